// What the tests of the importers share.
#pragma once

#include <gtest/gtest.h>

#include "formats/input_error.h"
#include "rules/classic/import.h"

namespace tangle::classic {

inline const std::vector<Line> envelope{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 4}};

inline Puzzle imported(const std::string& text) { return import_graph(text, "input").puzzle; }

inline void expect_envelopes(std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        SCOPED_TRACE(text);
        const Puzzle puzzle = imported(text);
        EXPECT_EQ(puzzle.lines, envelope);
        EXPECT_EQ(puzzle.start, start_circle(5));
        EXPECT_EQ(count_crossings(puzzle.lines, puzzle.solution), 0);
    }
}

inline void expect_refusal(const std::string& text, const std::string& cause) {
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

} // namespace tangle::classic
