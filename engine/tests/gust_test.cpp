// The kernels work out gusts in lanes, and regions work them out a point at a time.
#include <gtest/gtest.h>

#include "kernels/kernels.h"
#include "model/wind.h"
#include "trials/dice.h"

namespace bight::trials {
namespace {

TEST(Gusts, AreTheSameInLanesAsAtOnePoint) {
    constexpr int points = 64;
    Layout layout;
    layout.extent = layout.size = points;
    layout.members.push_back({.end = points});
    Motion motion;
    motion.fit(layout);
    Table<FlowRow> rows;
    rows.reserve(points);

    Dice dice(1);
    const auto within = [&](double reach) {
        return Vec3{dice.between(-reach, reach), dice.between(-reach, reach),
                    dice.between(-reach, reach)};
    };
    for (const Kernels* kernels : {&baseline_kernels(), &best_kernels()}) {
        for (const double reach : {0.1, 30.0, 1e4, 1e7}) {
            for (const double gustiness : {0.0, 0.3, 1.0}) {
                const WorldDef world{.wind = {within(20), gustiness, dice.between(0.5, 40)}};
                const Vec3 drift = within(reach);
                for (int point = 0; point < points; ++point) {
                    motion.vectors(Motion::now).set(point, within(reach));
                }
                kernels->sample_air(world, drift, motion, layout.members[0], rows);

                // One divides by the gusts' size, and the other multiplies by its inverse.
                const double rounding = 1e-13 * (1 + reach) * length(world.wind.velocity);
                for (int point = 0; point < points; ++point) {
                    const Vec3 wanted =
                        wind_at(world.wind, drift, motion.vector(Motion::now, point));
                    ASSERT_LE(length(rows.vector(FlowRow::velocity, point) - wanted), rounding)
                        << kernels->name << ", " << reach << ", " << gustiness;
                }
            }
        }
    }
}

} // namespace
} // namespace bight::trials
