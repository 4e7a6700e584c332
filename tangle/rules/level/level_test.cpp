#include <gtest/gtest.h>

#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using boards::level_text;

const std::string two_nodes = R"("a": {"at": [20, 50]}, "b": {"at": [60, 50]})";
const std::string one_rope = R"({"path": ["a", "b"]})";

std::string refusal(const std::string& text) {
    try {
        read_level(text, "kite.json");
    } catch (const bight::formats::InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Level, AFileOfVersion1OpensAndIsWrittenBackAsItWas) {
    const std::string text = boards::sample("level-1.json");
    const Level level = read_level(text);
    EXPECT_EQ(write_level(level), text);
    EXPECT_EQ(level.title, "Every \"field\" <é>");
    EXPECT_EQ(level.nodes[2].kind, NodeKind::ring);
    EXPECT_TRUE(level.ropes[0].spans[1].through[0].sharp);
    EXPECT_TRUE(level.key[0].keep);
}

TEST(Level, TheManualsExampleIsALevel) {
    const std::string manual = bight::formats::read_file("docs/levels.md");
    const std::size_t first = manual.find("```json") + 7;
    EXPECT_EQ(read_level(manual.substr(first, manual.find("```", first) - first)).title, "Kite");
}

TEST(Level, ASpanIsItsSlackTimesAsLongAsItIsDrawn) {
    const auto spans = draw_spans(
        boards::level_of(two_nodes, one_rope + R"(, {"path": ["a", [40, 30], "b"], "slack": 1},
                                  {"path": ["a", [20, 80, "sharp"], "b"], "slack": 2},
                                  {"path": ["a", 77, "b"]})"));
    EXPECT_DOUBLE_EQ(spans[0].length, 52);
    EXPECT_NEAR(spans[1].length, 20 * M_PI, 0.1);
    EXPECT_DOUBLE_EQ(spans[2].length, 160);
    EXPECT_DOUBLE_EQ(spans[3].length, 77);
}

TEST(Level, ASmoothRopeRoundFourNodesIsACircle) {
    const Level level = boards::level_of(
        R"("n": {"at": [50, 20]}, "e": {"at": [80, 50]}, "s": {"at": [50, 80]}, "w": {"at": [20, 50]})",
        R"({"path": ["n", "e", "s", "w", "n"], "smooth": true})");
    for (const DrawnSpan& span : draw_spans(level)) {
        for (const Point point : span.stroke) {
            EXPECT_NEAR(distance(point, {50, 50}), 30, 0.05);
        }
    }
}

TEST(Level, ARefusalNamesTheFileTheFieldAndTheCause) {
    const std::string peg = R"(, "peg": {"kind": "peg", "at": [40, 90]})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"format": "tangle-save"})", "format: expected \"tangle-level\""},
        {R"({"format": "tangle-level", "version": 3, "new": 1})", "version: "},
        {level_text(two_nodes, R"({"path": ["a", "bb"]})"),
         "ropes[0].path[1]: no node is named \"bb\""},
        {level_text(two_nodes, R"({"path": ["a", [1, 2]]})"), "ropes[0].path: must begin and end"},
        {level_text(two_nodes, R"({"path": ["a", 30, "b"]})"), "is 30 long, but must reach 40"},
        {level_text(two_nodes, R"({"path": ["a", 0.001, "b"]})"),
         "ropes[0].path[1]: expected a number from 0.01"},
        {level_text(two_nodes, one_rope, R"(, "decor": [{"circle": [9, 9, 0.001]}])"),
         "decor[0].circle[2]: expected a number of at least 0.01"},
        {level_text(two_nodes, R"({"path": ["a", "a"]}, )" + one_rope),
         "is 0 long, and must be 6 to 400"},
        {level_text(two_nodes, R"({"path": ["a", "b"], "colour": "red"})"),
         "ropes[0].colour: expected a colour"},
        {level_text(two_nodes, R"({"path": ["a", "b"], "slak": 2})"), "did you mean \"slack\""},
        {level_text(two_nodes + peg, R"({"path": ["a", "b", "peg"]})"),
         "nothing can be tied to the peg"},
        {level_text(two_nodes + R"(, "c": {"at": [9, 9]})", one_rope),
         "nodes.c: no rope is tied to it"},
        {level_text(R"("a": {"at": [2, 50]}, "b": {"at": [60, 50]})", one_rope),
         "nodes.a: a pin must be within"},
        {level_text(two_nodes + R"(, "peg": {"kind": "peg", "at": [21, 50]})", one_rope),
         "starts inside the peg"},
        {level_text("", ""), "ropes: a level needs 1 to 60 spans"},
        {level_text(two_nodes, one_rope, R"(, "solution": [{"span": 1}])"),
         "solution[0]: must hold"},
        {level_text(two_nodes, one_rope, R"(, "decor": [{"path": "M0 0'/><b>"}])"),
         "decor[0].path: expected SVG"},
        {level_text(two_nodes, one_rope, R"(, "decor": [{"fill": "#000000"}])"),
         "decor[0]: needs one of"},
    };
    for (const auto& [text, cause] : cases) {
        const std::string message = refusal(text);
        EXPECT_EQ(message.rfind("kite.json: ", 0), 0U) << message;
        EXPECT_NE(message.find(cause), std::string::npos) << message;
    }
}

TEST(Level, StrokesThatWouldFillTheMemoryAreRefusedBeforeTheyAreDrawn) {
    const auto zigzags = [](int ropes, int turns, const std::string& turn) {
        std::string path;
        for (int count = 0; count < turns; ++count) {
            path += turn;
        }
        std::string all = one_rope;
        for (int count = 0; count < ropes; ++count) {
            all += R"(, {"path": ["a", )" + path + R"("b"]})";
        }
        return refusal(level_text(two_nodes, all));
    };
    const std::string cause =
        "kite.json: ropes: the limit of the strokes is 4000 points and 40000 units in all";
    EXPECT_EQ(zigzags(1, 20, "[-999, 0], [999, 0], "), cause);
    EXPECT_EQ(zigzags(11, 190, "[30, 50], [31, 50], "), cause);
}

TEST(Level, ADraftNeedNotBePlayable) {
    const std::string text = level_text(two_nodes, "");
    EXPECT_EQ(read_draft(write_level(read_draft(text))).nodes.size(), 2U);
    EXPECT_NE(refusal(text), "accepted");
}

} // namespace
} // namespace tangle
