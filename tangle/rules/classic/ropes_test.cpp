#include "rules/classic/with_ropes.h"

#include <gtest/gtest.h>

#include "rules/classic/generator.h"
#include "rules/classic/graph.h"
#include "rules/classic/import.h"
#include "rules/classic/rope_picture.h"
#include "rules/error.h"
#include "rules/level/drawing.h"

namespace tangle::classic {
namespace {

std::vector<Line> lines_of(const Level& level) {
    std::vector<Line> lines;
    for (const DrawnSpan& span : draw_spans(level)) {
        lines.push_back(
            {std::stoi(level.nodes[span.from].name), std::stoi(level.nodes[span.to].name)});
    }
    tidy(lines);
    return lines;
}

TEST(ClassicRopes, ThePictureIsAPlaneDrawingOfTheSameGraphWithRoomForItsPins) {
    for (int points = 6; points <= max_rope_points; ++points) {
        const Puzzle puzzle = generate(points, 1);
        const Level picture = rope_picture(puzzle, 0);
        EXPECT_NO_THROW(validate(picture));
        ASSERT_EQ(lines_of(picture), puzzle.lines);
        EXPECT_EQ(draw_spans(picture).size(), puzzle.lines.size());

        Layout layout;
        for (const Node& pin : picture.nodes) {
            layout.push_back(on_table(10 * pin.at.x, 10 * pin.at.y));
            for (const Node& other : picture.nodes) {
                EXPECT_TRUE(&pin == &other || distance(pin.at, other.at) > pin_spacing);
            }
        }
        EXPECT_EQ(count_crossings(puzzle.lines, layout), 0);
    }
}

TEST(ClassicRopes, ALevelStartsTangledAndItsSolutionWins) {
    const Puzzle puzzle = import_graph("6:0-1,0-2,0-4,1-2,1-4,2-5", "input").puzzle;
    const Level level = with_ropes(puzzle);
    EXPECT_EQ(lines_of(level), puzzle.lines);
    EXPECT_GT(Board(level).count(), 0);
    EXPECT_TRUE(wins(Board(level), level.solution));
}

TEST(ClassicRopes, EvenTheSparsestGraphsTangle) {
    for (const char* edges : {"hall kitchen\nhall stairs\nkitchen garden", "0-1 2-3", "0-1 1-2 3-4",
                              "0-1 1-2 2-3 3-4", "0-1 0-2 0-3 3-4"}) {
        SCOPED_TRACE(edges);
        const Level level = with_ropes(import_graph(edges, "input").puzzle);
        EXPECT_GT(Board(level).count(), 0);
        EXPECT_TRUE(wins(Board(level), level.solution));
    }
}

TEST(ClassicRopes, AreRefusedForMoreThanTwelvePoints) {
    EXPECT_THROW(with_ropes(generate(max_rope_points + 1, 1)), Error);
}

} // namespace
} // namespace tangle::classic
