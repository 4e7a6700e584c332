#include "rules/classic/generator.h"
#include "rules/classic/import_checks.h"

namespace tangle::classic {
namespace {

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

} // namespace
} // namespace tangle::classic
