#include "rules/editor/draft.h"

#include <gtest/gtest.h>

#include "rules/bots/idiot.h"
#include "rules/editor/details.h"
#include "rules/editor/edits.h"
#include "rules/editor/fills.h"
#include "rules/editor/parts.h"
#include "rules/editor/selection.h"
#include "rules/editor/sketches.h"
#include "rules/editor/start.h"
#include "rules/editor/verdict.h"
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
    EXPECT_THROW(draft.preview([](Level& level) { set_rope_slack(level, 0, 40); }), Error);
    EXPECT_EQ(draft.text(), before);
}

/// Two pins on a rope that hangs across another. Carrying one well clear wins in any physics.
Level one_move_level() {
    Level level = drawn_by_hand({{{15, 40}, {85, 40}}, {{30, 100}, {70, 100}}});
    level.nodes[0].kind = level.nodes[1].kind = NodeKind::anchor;
    level.nodes[2].start = Point{52, 52};
    level.solution = {{.hold = {.node = 2}, .path = {{30, 110}}}};
    return level;
}

TEST(Draft, ASolutionOutlivesASmallEditAndIsKnownToWinOnlyIfItDoes) {
    const Level level = one_move_level();
    ASSERT_TRUE(solution_wins(level));
    EXPECT_TRUE(solution_wins(edited(level, [](Level& own) { move_node(own, 1, {86, 38}); })));
    EXPECT_TRUE(solution_wins(edited(level, [](Level& own) { set_slack(own, 1.35); })));

    const Level drooping = edited(level, [](Level& own) { set_rope_slack(own, 0, 2.6); });
    EXPECT_EQ(drooping.solution.size(), 1U);
    EXPECT_FALSE(solution_wins(drooping));
}

TEST(Draft, RecordedMovesHoldTheSameThingsAfterAnEdit) {
    Level level = square_level();
    const int far_corner = node_near(level, {20, 90}, 1);
    level.solution = {{.hold = {.node = node_near(level, {80, 30}, 1)}},
                      {.hold = {.node = far_corner}},
                      {.hold = {.span = 2, .share = 0.75}}};
    const auto check = [&](const Level& after) {
        const Hold rope = after.solution.back().hold;
        EXPECT_LT(distance(point_along(draw_spans(after)[rope.span].stroke, rope.share), {35, 90}),
                  1);
        EXPECT_LT(distance(after.nodes[after.solution.end()[-2].hold.node].at, {20, 90}), 1);
        EXPECT_NO_THROW(validate(after));
    };
    check(edited(level, [](Level& own) { place_node(own, NodeKind::pin, {50, 90}, 4); }));
    check(edited(level, [](Level& own) { place_node(own, NodeKind::anchor, {80, 30}, 4); }));
    check(edited(level, [](Level& own) { erase_at(own, {80, 30}, 4); }));
    check(edited(level, [](Level& own) { erase_at(own, {80, 90}, 4); }));
    check(edited(level, [](Level& own) { erase_at(own, {20, 30}, 4); }));
    check(edited(level, [](Level& own) { erase_at(own, {50, 30}, 4); }));
}

TEST(Draft, NudgingAPieceOfAShippedLevelChangesNoOtherRope) {
    for (const Level& level : shipped_levels()) {
        for (const int node : {0, static_cast<int>(level.nodes.size()) - 1}) {
            const Level after = edited(level, [&](Level& own) {
                reshape(own, [&] { shift_node(own, node, {0, -0.5}); });
            });
            ASSERT_EQ(obstacle_words(after), "") << level.title;
            EXPECT_EQ(after.solution.size(), level.solution.size()) << level.title;
            EXPECT_EQ(after.claims, level.claims) << level.title;

            const std::vector<DrawnSpan> was = draw_spans(level);
            const std::vector<DrawnSpan> is = draw_spans(after);
            for (std::size_t span = 0; span < was.size(); ++span) {
                EXPECT_NEAR(is[span].length / was[span].length, 1, 0.08) << level.title;
                EXPECT_EQ(is[span].lie.empty(), was[span].lie.empty()) << level.title;
                EXPECT_LT(distance(start_of(after.nodes[is[span].to]),
                                   start_of(level.nodes[was[span].to])),
                          2.5)
                    << level.title;
            }
        }
    }
}

TEST(Draft, ARopeStaysOverItsPegThroughEveryEdit) {
    Level level = drawn_by_hand({{{25, 70}, {75, 70}}, {{20, 140}, {80, 140}}});
    place_node(level, NodeKind::peg, {50, 45}, 4);
    span_at(level, 0).length = 100;
    span_at(level, 0).lie = {{35, 40}, {50, 34}, {65, 40}};

    const std::vector<Draft::Edit> edits{[](Level& own) {
                                             move_node(own, 2, {10, 120});
                                         },
                                         [](Level& own) {
                                             move_node(own, 0, {32, 80});
                                         },
                                         [](Level& own) {
                                             move_node(own, 4, {54, 35});
                                         },
                                         [](Level& own) { set_rope_slack(own, 0, 1.05); },
                                         [](Level& own) {
                                             place_node(own, NodeKind::bead, {33, 70}, 4);
                                         },
                                         [](Level& own) {
                                             add_stroke(own, Polyline{{75, 70}, {80, 140}});
                                         },
                                         [](Level& own) {
                                             erase_at(own, {50, 140}, 4);
                                         }};
    for (std::size_t edit = 0; edit < edits.size(); ++edit) {
        const Level after = edited(level, edits[edit]);
        ASSERT_EQ(obstacle_words(after), "") << edit;
        const Board board(after);
        const Point peg = start_of(after.nodes[node_named(after, level.nodes[4].name)]);
        const auto lies_on_peg = [&](const Polyline& curve) {
            return nearest_on(curve, peg - Point{0, 5}).distance < 4;
        };
        EXPECT_TRUE(std::any_of(board.curves().begin(), board.curves().end(), lies_on_peg)) << edit;
    }
}

TEST(Draft, ANewRopeComesToTheTangleAndLeavesItAsItWas) {
    const Level level = one_move_level();
    const Level after = edited(level, [](Level& own) {
        add_stroke(own, Polyline{{30, 100}, {20, 125}});
    });
    EXPECT_EQ(obstacle_words(after), "");
    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        EXPECT_EQ(start_of(after.nodes[node]), start_of(level.nodes[node]));
    }
}

TEST(Draft, TighterRopesDrawTheTangleIn) {
    Level tangled = square_level();
    set_slack(tangled, 2);
    tangled.nodes[0].start = Point{90, 140};
    Draft draft(tangled);
    ASSERT_EQ(obstacle_words(draft.level()), "");

    draft.preview([](Level& level) { set_slack(level, 1.1); });
    EXPECT_EQ(obstacle_words(draft.level()), "");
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

    draft.commit();
    draft.preview([](Level& level) { move_node(level, 1, {90, 30}); });
    const std::vector<DrawnSpan> spans = draw_spans(draft.level());
    EXPECT_NEAR(spans[0].length + spans[1].length, 70 * usual_slack, 0.1);
}

void edit_at_random(Level& level, Random& random) {
    const auto anywhere = [&] { return random.in_box({-5, -5}, {105, 165}); };
    const Point place = anywhere();
    const Part part = part_near(level, place, 12);

    switch (random.below(12)) {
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
        return set_rope_slack(level, part.rope, random.between(1.05, 2));
    case 6:
        node_at(level, part.node).start = random.in_box(pin_min, pin_max);
        return;
    case 7:
        return add_line(level, Polyline{place, random.near(place, 9), anywhere()}, {});
    case 8:
        return add_figure(level, static_cast<Figure>(random.below(5)), place, anywhere(), {});
    case 9:
    case 10: {
        const Box box = bounds(Polyline{place, anywhere()});
        return editor::place(
            level, random.chance(0.5) ? pieces_in(level, box) : paint_in(level, box),
            {place, random.near({}, 30), random.between(0.2, 3), random.chance(0.5)});
    }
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
    ASSERT_NE(obstacle_words(left), "");

    draft.preview_start(left);
    EXPECT_EQ(obstacle_words(draft.level()), "");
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
            obstacle(draft.level()) ? draft.cancel() : draft.commit();
        }

        const Rampage rampage = run_amok(Board(draft.level()), seed, 2);
        if (rampage.fault.empty()) {
            draft.preview_start(starting_here(rampage.board));
            draft.commit();
            EXPECT_EQ(obstacle_words(draft.level()), "") << "seed " << seed;
            draft.preview(untangle);
            EXPECT_EQ(obstacle_words(draft.level()), "") << "seed " << seed;
            ++played;
        }
    }
    EXPECT_GT(played, 0);
}

} // namespace
} // namespace tangle::editor
