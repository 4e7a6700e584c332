#include "rules/editor/paint.h"

#include <gtest/gtest.h>

#include "rules/editor/details.h"
#include "rules/editor/edits.h"
#include "rules/editor/fills.h"
#include "rules/editor/parts.h"
#include "rules/editor/path_data.h"
#include "rules/editor/selection.h"
#include "rules/editor/sketches.h"

namespace tangle::editor {
namespace {

constexpr const char* blue = "#2e86de";

Box box_of(const Level& level, int detail) { return box_round(level, {.details = {detail}}); }

TEST(PathData, EveryCommandDrawsWhatItsGeometrySays) {
    const auto area_of = [](const std::string& data) {
        return area(flattened(read_path(data).at(0)));
    };
    EXPECT_NEAR(area_of("M10 10h20v10H10Z"), 200, 1e-9);
    EXPECT_NEAR(area_of("m10,10 20-0 0 1e1l-20 0z"), 200, 1e-9);
    EXPECT_NEAR(area_of("M0 0a20 10 30 1 0 .01 0Z"), M_PI * 200, 2);
    EXPECT_NEAR(area_of("M0 0A1 1 0 0140 0Z"), M_PI * 200, 2);
    EXPECT_NEAR(area_of("M0 0Q15 30 30 0Z"), 2.0 / 3 * 30 * 15, 1);

    EXPECT_NEAR(bounds(read_path("M0 0a10 10 0 0 1 20 0")).low.y, -10, 0.05);
    EXPECT_NEAR(bounds(read_path("M0 0a10 10 0 0 1 10 10")).high.x, 10, 0.05);
    EXPECT_NEAR(bounds(read_path("M0 0a10 10 0 1 1 10 10")).high.x, 20, 0.05);
    EXPECT_NEAR(bounds(read_path("M0 0q10 20 20 0t20 0")).low.y, -10, 0.05);
    EXPECT_NEAR(bounds(read_path("M0 0c0 8 20 8 20 0s20 -8 20 0")).low.y, -6, 0.05);
    EXPECT_EQ(read_path("M0 0h5v5zl-3 -3").at(1).points.back(), (Point{-3, -3}));
}

TEST(PathData, IsReadAsFarAsItsFirstError) {
    for (const char* data : {"", "L1 2", "M1", "5 5", "M1 1Z5", "M0 0L1e999 0", "e"}) {
        EXPECT_TRUE(read_path(data).empty()) << data;
    }
    EXPECT_EQ(write_path(read_path("M0 0h5v5L9")), "M0 0L5 0L5 5");
}

TEST(Paint, ATapDyesARopeOrFillsAShapeOrTheCloth) {
    Level level = square_level();
    add_stroke(level, Polyline{{20, 90}, {40, 70}});
    paint_at(level, {50, 91}, 2, "#112233");
    paint_at(level, {60, 60}, 2, "#000000");
    paint_at(level, {60, 50}, 2, "#445566");
    paint_at(level, {50, 140}, 2, "#dff1fb");

    EXPECT_EQ(level.ropes[0].colour, "#112233");
    ASSERT_EQ(level.decor.size(), 2U);
    EXPECT_TRUE(is_backdrop(level.decor[0]));
    EXPECT_EQ(level.decor[1].region.size(), 4U);
    EXPECT_EQ(colour_at(level, {30, 40}, 0), "#445566");
}

TEST(Paint, EachPaneAndEachHalfOfAWheelFillsAlone) {
    const std::vector<std::pair<Level, Polyline>> pictures{
        {drawn_by_hand(window_lines()), {{35, 55}, {65, 55}, {35, 95}, {65, 95}, {5, 5}}},
        {drawn_by_hand(car_lines()), {{29, 100}, {29, 110}, {71, 110}, {50, 80}, {71, 100}}}};
    for (auto [level, places] : pictures) {
        const auto colour = [](std::size_t index) { return "#11223" + std::to_string(index); };
        for (std::size_t i = 0; i < places.size(); ++i) {
            paint_at(level, places[i], 1, colour(i));
        }
        for (std::size_t i = 0; i < places.size(); ++i) {
            EXPECT_EQ(colour_at(level, places[i], 0), colour(i));
        }
    }
}

TEST(Paint, ATapAnywhereOnAShippedPictureShowsItsColourThere) {
    for (const Level& level : shipped_levels()) {
        Random random(1);
        for (int tap = 0; tap < 12; ++tap) {
            const Point place = random.in_box({10, 25}, {90, 140});
            Level painted = level;
            paint_at(painted, place, 0, "#010203");
            EXPECT_EQ(colour_at(painted, place, 0), "#010203")
                << level.title << " " << place.x << " " << place.y;
        }
    }
}

TEST(Paint, EachShapeOfTheFlowerTakesAColourAndNoOtherChanges) {
    const Level flower = shipped_level("17-flower");
    const Polyline shapes{{30, 132}, {70, 132}, {40, 74}, {60, 74}, {28, 56}, {72, 56}, {40, 38},
                          {60, 38},  {50, 24},  {23, 40}, {77, 40}, {23, 72}, {77, 72}};
    for (const Point tapped : shapes) {
        Level level = flower;
        paint_at(level, tapped, 1, blue);
        for (const Point place : shapes) {
            EXPECT_EQ(colour_at(level, place, 0),
                      place == tapped ? blue : colour_at(flower, place, 0))
                << tapped.x << " " << tapped.y << " changed " << place.x << " " << place.y;
        }
    }
}

TEST(Paint, EveryShippedDetailCanBeTouchedMovedAndErased) {
    for (Level level : shipped_levels()) {
        std::stable_partition(level.decor.begin(), level.decor.end(),
                              [](const Decor& decor) { return !decor.front; });
        for (int top = static_cast<int>(level.decor.size()) - 1; top >= 0; --top) {
            const Polyline edge = flattened(outline_of(level, level.decor[top]).at(0));
            Random random(1);
            bool touched = false;
            for (int tap = 0; tap < 50 && !touched; ++tap) {
                touched = detail_at(level, random.near(random.pick(edge), 1), 2) == top;
            }
            EXPECT_TRUE(touched) << level.title << " " << top;

            const Point middle = box_of(level, top).middle();
            const Point shift = towards(middle, {50, 80}, 3) - middle;
            level = edited(level,
                           [&](Level& own) { place(own, {.details = {top}}, {.shift = shift}); });
            EXPECT_LT(distance(box_of(level, top).middle(), middle + shift), 0.1) << level.title;
            erase(level, {.details = {top}});
        }
        EXPECT_TRUE(level.decor.empty());
    }
}

TEST(Paint, AFillFollowsItsRopesAndGoesWithThem) {
    Level level = square_level();
    paint_at(level, {50, 60}, 2, blue);
    place_node(level, NodeKind::pin, {50, 30}, 4);
    EXPECT_EQ(level.decor.at(0).region.size(), 5U);
    erase_at(level, {50, 30}, 4);
    add_stroke(level, Polyline{{10, 60}, {90, 60}});
    EXPECT_NEAR(area(region_edge(level, level.decor.at(0).region)), 3600, 60);
    erase_at(level, {50, 90}, 4);
    EXPECT_TRUE(level.decor.empty());
}

TEST(Paint, TheFlowersFaceFollowsItsHeartAndTheSceneryStays) {
    const Level flower = shipped_level("17-flower");
    const Level after = edited(flower, [](Level& own) {
        move_node(own, node_named(own, "heart"), {58, 50});
    });
    for (int detail = 0; detail < static_cast<int>(flower.decor.size()); ++detail) {
        const Decor& decor = flower.decor[detail];
        const Point shift = box_of(after, detail).middle() - box_of(flower, detail).middle();
        if (decor.region.empty()) {
            EXPECT_LT(distance(shift, decor.front ? Point{8, -6} : Point{}), 0.1) << detail;
        }
    }
}

TEST(Paint, AWallThatIsPaintedAsAPathStretchesWithItsRopes) {
    const Level house = shipped_level("03-house");
    const Level after = edited(house, [](Level& own) {
        move_node(own, node_named(own, "footL"), {8, 140});
    });
    EXPECT_EQ(colour_at(after, {13, 133}, 0), colour_at(house, {23, 126}, 0));
}

TEST(Paint, GrowsWithTheWholePicture) {
    Level level = square_level();
    add_line(level, Polyline{{40, 50}}, {.width = 3});
    place(level, pieces_in(level, {{0, 0}, {100, 160}}), {.about = {50, 60}, .scale = 0.5});
    EXPECT_EQ(level.decor.at(0).circle.value_or(Circle{}).centre, (Point{45, 55}));
    EXPECT_EQ(level.decor.at(0).circle.value_or(Circle{}).radius, 1.5);
}

TEST(Paint, GoesBehindOverOrInFrontAndCanBeRaisedAndLowered) {
    Level level = square_level();
    set_scenery(level, Scenery::meadow, "");
    paint_at(level, {50, 60}, 2, blue);
    add_figure(level, Figure::circle, {80, 60}, {90, 60},
               {.colour = "#ffd45e", .layer = Layer::behind});
    EXPECT_EQ(colour_at(level, {75, 60}, 0), blue);
    EXPECT_EQ(colour_at(level, {85, 60}, 0), "#ffd45e");

    Selection sun = raise(level, {.details = {detail_at(level, {85, 60}, 0)}});
    EXPECT_EQ(colour_at(level, {75, 60}, 0), "#ffd45e");
    EXPECT_EQ(colour_at(level, {80, 60}, 0), rope_colour(level, 0));
    sun = raise(level, sun);
    EXPECT_EQ(colour_at(level, {80, 60}, 0), "#ffd45e");
    for (int step = 0; step < 5; ++step) {
        sun = lower(level, sun);
    }
    EXPECT_EQ(colour_at(level, {75, 60}, 0), blue);
    EXPECT_EQ(colour_at(level, {85, 60}, 0), "#ffd45e");
}

TEST(Paint, AHorizonGoesBehindTheFigureAndNewSceneryReplacesIt) {
    Level level = square_level();
    paint_at(level, {50, 60}, 2, blue);
    add_shape(level, Polyline{{97, 70}, {3, 75}}, {.colour = "#a8dc8c"});
    EXPECT_EQ(colour_at(level, {1, 159}, 0), "#a8dc8c");
    EXPECT_EQ(colour_at(level, {50, 85}, 0), blue);

    set_scenery(level, Scenery::night, "");
    set_scenery(level, Scenery::plain, "#ffffff");
    EXPECT_EQ(level.decor.size(), 2U);
    EXPECT_EQ(colour_at(level, {1, 159}, 0), "#ffffff");
}

TEST(Paint, ALineHasItsWidthAndItsMirrorImage) {
    Level level;
    add_line(level, shaky(arc({25, 60}, 12, 0.5)), {.colour = blue, .width = 4}, {.mirror = true});
    for (const double x : {25, 75}) {
        EXPECT_EQ(colour_at(level, {x, 73}, 0), blue);
        EXPECT_EQ(colour_at(level, {x, 75.5}, 0), "");
    }
}

} // namespace
} // namespace tangle::editor
