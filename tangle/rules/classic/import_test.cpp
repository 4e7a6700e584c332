#include "rules/classic/import.h"

#include <gtest/gtest.h>

#include "formats/input_error.h"
#include "rules/classic/generator.h"

namespace tangle::classic {
namespace {

const std::vector<Line> envelope{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 4}};

Puzzle imported(const std::string& text) { return import_graph(text, "input").puzzle; }

void expect_envelopes(std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        SCOPED_TRACE(text);
        const Puzzle puzzle = imported(text);
        EXPECT_EQ(puzzle.lines, envelope);
        EXPECT_EQ(puzzle.start, start_circle(5));
        EXPECT_EQ(count_crossings(puzzle.lines, puzzle.solution), 0);
    }
}

void expect_refusal(const std::string& text, const std::string& cause) {
    try {
        imported(text);
        ADD_FAILURE() << "accepted: " << text.substr(0, 200);
    } catch (const bight::formats::InputError& error) {
        const std::string message = error.what();
        EXPECT_TRUE(message.starts_with("input: ")) << message;
        EXPECT_NE(message.find(cause), std::string::npos) << message;
        EXPECT_EQ(message.find('\n'), std::string::npos) << message;
    }
}

TEST(ImportId, ReadsAnIdHoweverItWasPasted) {
    const std::string id = "5:0-1,0-2,0-3,1-2,1-3,2-4";
    expect_envelopes({
        id,
        "  " + id + ",\r\n",
        "\xEF\xBB\xBF" + id,
        "#" + id,
        "5: 0-1, 0-2, 0-3, 1-2, 1-3, 2-4",
        "5:4-2,1-0,0-1,0-2,0-3,1-2,3-1,2-4",
        "5:0-1,0-2,0-\n3,1-2,\n1-3,2-4",
        "https://example.org:8080/puzzles/js/untangle.html#" + id,
        "https://example.org/untangle.html#5%3A0-1%2C0-2%2c0-3%2C1-2%2C1-3%2C2-4",
        "At 10:30 I got <https://example.org/untangle.html#" + id + ">, can you do it?",
        "Try " + id + " 2 of us gave up.\nSent on 2027-03-14",
    });
}

TEST(ImportId, KeepsEveryLineAndLonePointOfTheLargestGame) {
    const std::vector<Line> lines = generate(199, 4).lines;
    std::string id = "200:";
    for (const Line line : lines) {
        id += std::to_string(line.a) + "-" + std::to_string(line.b) + ",";
    }
    EXPECT_EQ(imported(id).lines, lines);
    EXPECT_EQ(imported(id).start.size(), 200U);
}

TEST(ImportId, NamesWhatIsWrong) {
    expect_refusal("5:0-1,2-5", "\"2-5\" is out of range: the points are 0 to 4");
    expect_refusal("5:0-1,2-2", "\"2-2\" is a loop");
    expect_refusal("5:0-2,1-3,2-", "\"2-\" is not a pair");
    expect_refusal("5:0-2,1-3,x-4,2-4", "breaks off at \"x-4,2-4\"");
    expect_refusal("5:0-2,1-3;2-4", "breaks off at \";2-4\"");
    expect_refusal("5:0-2,1-3 2-4", "2-4");
    expect_refusal("5:0-2,1-99999999999999999999", "is not a pair");
    expect_refusal("201:0-2,1-3", "4 to 200 points, and this has 201");
    expect_refusal("4:0-2,1-3\n4:0-2,1-3", "2 game IDs");
    expect_refusal("10#123456789", "Game > Specific");
    expect_refusal("https://example.org/untangle.html#10%23123456789", "random seed");
    expect_refusal("https://example.org/net.html#5x5:9a6c", "holds no game ID");
    expect_refusal(" \n", "no game ID, save or edge");
}

TEST(ImportId, RefusesWhatIsNotPlanar) {
    expect_refusal("5:0-1,0-2,0-3,0-4,1-2,1-3,1-4,2-3,2-4,3-4", "not planar");
    expect_refusal("6:0-3,0-4,0-5,1-3,1-4,1-5,2-3,2-4,2-5", "joined like K3,3");
}

TEST(ImportId, NeverStartsSolved) {
    const Import ring = import_graph("5:0-1,1-2,2-3,3-4,0-4", "input");
    EXPECT_GT(count_crossings(ring.puzzle.lines, ring.puzzle.start), 0);
    EXPECT_EQ(ring.notes.size(), 1U);
    expect_refusal("5:0-1,0-2,0-3,0-4", "nothing to untangle");
}

std::string record(std::string key, const std::string& value) {
    key.resize(8, ' ');
    return key + ":" + std::to_string(value.size()) + ":" + value + "\n";
}

std::string save(int position, const std::string& moves, const std::string& game = "Untangle") {
    return record("SAVEFILE", "Simon Tatham's Portable Puzzle Collection") +
           record("VERSION", "1") + record("GAME", game) + record("PARAMS", "5") +
           record("DESC", "0-1,0-2,0-3,1-2,1-3,2-4") +
           record("STATEPOS", std::to_string(position)) + moves;
}

TEST(ImportSave, ReadsAFreshSave) {
    std::string windows;
    for (const char letter : save(1, "")) {
        windows += letter == '\n' ? std::string(" \r\n") : std::string(1, letter);
    }
    expect_envelopes({save(1, ""), windows, "\uFEFF" + windows, "Here it is:\n" + save(1, "")});
}

TEST(ImportSave, PlaysOnlyTheMovesInForce) {
    // Five points have a board of three tiles, and a circle of 9/7 tiles about its middle.
    const std::string moves =
        record("MOVE", "P4:96,96/64") + record("MOVE", "P1:21,39/14") + record("MOVE", "P2:0,0/1");
    Layout expected = start_circle(5);
    expected[4] = {0, 0};
    expected[1] = {0, start_radius};
    EXPECT_EQ(imported(save(3, moves)).start, expected);
}

TEST(ImportSave, RestartAndSolveAreMoves) {
    const std::string restarted = record("MOVE", "P4:96,96/64") + record("RESTART", "0-1");
    expect_envelopes({save(3, restarted)});

    const Layout start = imported(save(2, record("SOLVE", "S;P0:3,3/2;P1:3,3/2"))).start;
    EXPECT_EQ(start[0], (Point{0, 0}));
    EXPECT_EQ(start[1], (Point{0, 0}));
}

TEST(ImportSave, NamesWhatIsWrong) {
    expect_refusal(save(1, "", "Light Up"), "a save of \"Light Up\", not of Untangle");
    expect_refusal(save(3, record("MOVE", "P4:1,1/1")), "cut short");
    expect_refusal(save(2, record("MOVE", "P5:1,1/1")), "out of range");
    expect_refusal(save(2, record("MOVE", "P4:1,1/0")), "out of range");
    expect_refusal(save(2, record("MOVE", "P4:1")), "is not like P3:148,115/64");
    expect_refusal(save(1, "MOVE    :3:P4:1,1/1"), "not the length it states");

    const std::string whole = save(2, record("MOVE", "P4:1,1/1"));
    for (std::size_t size = 10; size + 1 < whole.size(); ++size) {
        expect_refusal(whole.substr(0, size), "save");
    }
}

TEST(ImportEdges, ReadsListsAsPeopleAndProgramsWriteThem) {
    expect_envelopes({
        "0 1\n0 2\n0 3\n1 2\n1 3\n2 4\n",
        "1\t2\r\n1\t3\r\n1\t4\r\n2\t3\r\n2\t4\r\n3\t5\r\n\r\n",
        "# made at 12:10-11\n0 1 {}\n0 2 {'weight': 2}\n0 3 {}\n1 2 # roof\n1 3\n2 4\n",
        "My graph,,\nSource,Target,Weight\n0,1,2.5\n0,2,1\n0,3,1\n1,2,1\n1,3,1\n2,4,1\n,,\n",
        "\"from\";\"to\"\n\"a\";\"b\"\na;c\na;\"New York\"\nb;c\nb;New York\nc;e\n",
        "a -- b;\na -- c;\na -> d\nb - c\nb-d\nc e\n",
        "5 6\n1 2\n1 3\n1 4\n2 3\n2 4\n3 5\n",
        "5 6\n1.0 2.0\n1.0 3.0\n1.0 4.0\n2.0 3.0\n2.0 4.0\n3.0 5.0\n",
        "weight,to,from\n,b,a\n1,c,a\n1,d,a\n1,c,b\n1,d,b\n1,e,c\n",
        "Here:\n```csv\n0.0,1.00E+00\n0,02\n0,3\n1,2\n1,3\n2,4\n```\nEnjoy",
        "0-1,0-2,0-3\n1-2 1-3 2-4",
        "[[0, 1], [0, 2], [0, 3],\n [1, 2], [1, 3], [2, 4]]",
        "(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 4)",
    });
}

TEST(ImportEdges, NamesTheLineAtFault) {
    expect_refusal("0 1\n0 2\n7\n1 3\n", "line 3, \"7\": expected");
    expect_refusal("0 1\n\n2 2\n1 3\n", "line 3, \"2 2\": it is a loop");
    expect_refusal("0 1 2 3\n1 2 3\n2 4\n", "give one edge a line");
    expect_refusal("0,1\n#REF!,2\n1,3\n2,3\n", "line 2");
    expect_refusal("a,b,1\na,,2\nb,c,3\n", "line 2");
    expect_refusal("0 1\n1 2\n", "this has 3");
    expect_refusal("// mine\n{\"format\": \"tangle-classic\"}", "not JSON");
    expect_refusal("0 1\n0 2\n1 3\n2 3\nTotal 4\n", "line 5");
}

TEST(ImportEdges, PointsOutNamesThatMayBeOne) {
    EXPECT_EQ(import_graph("hall a\nb c\nHall b\nhall c", "input").notes.at(0),
              "\"hall\" and \"Hall\" were taken as two points.");

    for (const std::string slip : {"cafe\u0301", "ｃａｆé", "<b>café</b>", "\x1b[1mcafé\x1b[0m"}) {
        EXPECT_EQ(import_graph("café,a\nb,c\n" + slip + ",b\ncafé,c", "input").notes.size(), 1U);
    }
    EXPECT_TRUE(import_graph("東,西\n南,北\n東,南\n西,北", "input").notes.empty());
}

TEST(ImportEdges, LooksOnlyAShortWayForTheEndOfATag) {
    const std::string name = "<" + std::string(1000, 'x') + ">a";
    EXPECT_TRUE(import_graph("a,d\nb,c\n" + name + ",b\na,c", "input").notes.empty());
    expect_refusal(std::string(1'000'000, '<'), "expected a game ID");
}

TEST(ImportEdges, RefusesPastItsLimits) {
    std::string chain;
    std::string repeats;
    for (int point = 0; point < 50'000; ++point) {
        chain += point < 300 ? std::to_string(point) + " " + std::to_string(point + 1) + "\n" : "";
        repeats += "0 1\n";
    }
    expect_refusal(chain, "at most 200 points");
    expect_refusal(std::string(2'000'000, ','), "1 MiB");
    expect_refusal(repeats, "at most 40000 edges");
}

} // namespace
} // namespace tangle::classic
