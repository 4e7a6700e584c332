#include "rules/editor/draft.h"

#include <gtest/gtest.h>

#include "rules/bots/idiot.h"
#include "rules/editor/details.h"
#include "rules/editor/edits.h"
#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
#include "rules/error.h"
#include "rules/game/recording.h"
#include "rules/level/level_json.h"

namespace tangle::editor {
namespace {

TEST(Draft, ADragIsOneStep) {
    Draft draft(square_level());
    const std::string before = draft.text();
    for (const double x : {25, 30, 35}) {
        draft.preview([&](Level& level) { move_node(level, 0, {x, 40}); });
    }
    draft.commit();
    draft.commit();

    draft.undo();
    EXPECT_EQ(draft.text(), before);
    EXPECT_FALSE(draft.can_undo());
    draft.redo();
    EXPECT_EQ(draft.level().nodes[0].at, (Point{35, 40}));
    EXPECT_FALSE(draft.can_redo());
}

TEST(Draft, ARefusedEditChangesNothing) {
    Draft draft(square_level());
    const std::string before = draft.text();
    EXPECT_THROW(draft.preview([](Level& level) {
        for (int count = 0; count < max_nodes; ++count) {
            add_node(level, NodeKind::peg, {50, 50});
        }
    }),
                 Error);
    EXPECT_THROW(draft.preview([](Level& level) { set_slack(level, 0, 40); }), Error);
    EXPECT_EQ(draft.text(), before);
}

TEST(Draft, ASolutionOutlivesANewLookButNotANewShape) {
    Level solved = square_level();
    solved.solution = {{.hold = {.node = 3}, .path = {{40, 40}}}};
    Draft draft(solved);

    draft.preview([](Level& level) {
        level.title = "Box";
        paint_at(level, {50, 60}, 4, "#445566");
    });
    EXPECT_EQ(draft.level().solution.size(), 1U);

    draft.preview([](Level& level) { remove_node(level, 3); });
    EXPECT_TRUE(draft.level().solution.empty());
}

TEST(Draft, TighterRopesDrawTheTangleIn) {
    Level tangled = square_level();
    set_slack(tangled, -1, 2);
    tangled.nodes[0].start = Point{90, 140};
    Draft draft(tangled);
    ASSERT_EQ(obstacle(draft.level()), "");

    draft.preview([](Level& level) { set_slack(level, -1, 1.1); });
    EXPECT_EQ(obstacle(draft.level()), "");
    EXPECT_GT(distance(start_of(draft.level().nodes[0]), draft.level().nodes[0].at), 60);
}

TEST(Draft, SlackPulledThroughARingIsATangleAndTheRopeKeepsItsLength) {
    Level pulled;
    add_stroke(pulled, Polyline{{20, 30}, {80, 30}});
    place_node(pulled, NodeKind::ring, {40, 30}, 4);
    span_at(pulled, 0).length = 22;
    span_at(pulled, 1).length = 56;
    Draft draft(pulled);
    EXPECT_TRUE(is_tangled(draft.level()));

    draft.preview(untangle);
    EXPECT_FALSE(is_tangled(draft.level()));
    EXPECT_NEAR(draw_spans(draft.level())[0].length, 26, 0.1);
    EXPECT_NEAR(draw_spans(draft.level())[1].length, 52, 0.1);

    draft.preview([](Level& level) { move_node(level, 1, {90, 30}); });
    const std::vector<DrawnSpan> spans = draw_spans(draft.level());
    EXPECT_NEAR(spans[0].length + spans[1].length, 70 * usual_slack, 0.1);
}

TEST(Draft, SaysWhatKeepsALevelFromBeingPlayed) {
    Level level;
    EXPECT_EQ(obstacle(level), "Draw a rope first.");

    for (const Point corner : resampled(arc({50, 70}, 40, 0.8), 4)) {
        add_node(level, NodeKind::pin, corner);
    }
    level.ropes = {{.spans = {{.from = 0, .to = 1}}}};
    EXPECT_NE(obstacle(level).find("has no rope"), std::string::npos);

    for (int to = 2; to < 5; ++to) {
        for (int from = 0; from < to; ++from) {
            level.ropes.push_back({.spans = {{.from = from, .to = to}}});
        }
    }
    EXPECT_NE(obstacle(level).find("cross however they lay"), std::string::npos);
    level.ropes.pop_back();
    EXPECT_EQ(obstacle(level), "");
}

void edit_at_random(Level& level, Random& random) {
    const auto anywhere = [&] { return random.in_box({-5, -5}, {105, 165}); };
    const Point place = anywhere();
    const Part part = part_near(level, place, 12);

    switch (random.below(9)) {
    case 0:
    case 1:
        return add_stroke(level, Polyline{place, random.near(place, 40), random.near(place, 40)});
    case 2:
        return place_node(level, static_cast<NodeKind>(random.below(5)), place, 6);
    case 3:
        return part.span >= 0 ? bend_span(level, part.span, part.at, random.near(place, 20))
                              : move_node(level, part.node, anywhere());
    case 4:
        return paint_at(level, place, 2, "#445566");
    case 5:
        return set_slack(level, part.rope, random.between(1.05, 2));
    case 6:
        node_at(level, part.node).start = random.in_box(pin_min, pin_max);
        return;
    case 7:
        return add_detail(level, Polyline{place, random.near(place, 9), anywhere()}, "#445566");
    default:
        return erase_at(level, place, 12);
    }
}

TEST(Draft, AnyEditingLeavesADraftThatReadsBackAndUndoes) {
    int made = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Draft draft(Level{});
        const std::string empty = draft.text();

        for (int step = 0; step < 80; ++step) {
            try {
                draft.preview([&](Level& level) { edit_at_random(level, random); });
                draft.commit();
                ++made;
            } catch (const Error& refusal) {
                // A tool refuses in its own words. The reader's would mean that it broke the level.
                ASSERT_FALSE(std::string(refusal.what()).starts_with("the draft"))
                    << refusal.what();
            }
            ASSERT_EQ(write_level(read_draft(draft.text(), "draft")), draft.text());
        }
        while (draft.can_undo()) {
            draft.undo();
        }
        EXPECT_EQ(draft.text(), empty);
    }
    EXPECT_GT(made, 500);
}

TEST(Draft, ABeadThatWasLeftAgainstAPegStartsClearOfIt) {
    Level left = square_level();
    place_node(left, NodeKind::peg, {50, 60}, 4);
    left.nodes[2].kind = NodeKind::bead;
    Draft draft(left);
    left.nodes[2].start = Point{52, 61};
    ASSERT_NE(obstacle(left), "");

    draft.preview_start(left);
    EXPECT_EQ(obstacle(draft.level()), "");
    EXPECT_LT(distance(start_of(draft.level().nodes[2]), {50, 60}), pin_spacing + 0.1);
}

TEST(Draft, AnyBoardThatIsDrawnAndThenTangledByHandStaysPlayable) {
    int played = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Draft draft(square_level());
        for (int step = 0; step < 16; ++step) {
            try {
                draft.preview([&](Level& level) { edit_at_random(level, random); });
            } catch (const Error&) {
                continue;
            }
            obstacle(draft.level()).empty() ? draft.commit() : draft.cancel();
        }

        const Rampage rampage = run_amok(Board(draft.level()), seed, 2);
        if (rampage.fault.empty()) {
            draft.preview_start(starting_here(rampage.board));
            draft.commit();
            EXPECT_EQ(obstacle(draft.level()), "") << "seed " << seed;
            draft.preview(untangle);
            EXPECT_EQ(obstacle(draft.level()), "") << "seed " << seed;
            ++played;
        }
    }
    EXPECT_GT(played, 0);
}

} // namespace
} // namespace tangle::editor
