#include "model/trend.h"

#include <gtest/gtest.h>

#include "trials/dice.h"

namespace bight::trials {
namespace {

constexpr Vec3 up{0, 1, 0};

/// Takes a step of a pin from which a load hangs, and returns its ramp.
double hoist(Trend& trend, double metres, double seconds) {
    const Vec3 move = metres * up;
    const Vec3 ramp = trend.trust(move, seconds, -up) * trend.ramp(move, seconds);
    trend = trend.after(move, ramp, seconds);
    return ramp.y;
}

TEST(Trend, NeverGoesBackwardsOrPastTheEndOfAStep) {
    Dice dice(1);
    Trend trend;
    double speed = 0;
    double acceleration = 0;
    for (int step = 0; step < 20000; ++step) {
        const double seconds = dice.scale_between(0.004, 0.1);
        acceleration = dice.chance(0.2) ? dice.between(-40, 40) : acceleration;
        speed =
            dice.chance(0.1) ? dice.below(2) * dice.between(-2, 2) : speed + acceleration * seconds;
        const double move = speed * seconds;
        ASSERT_LE(std::abs(hoist(trend, move, seconds)), (1 + 1e-12) * std::abs(move));
    }
}

TEST(Trend, ASnatchAndASuddenStopHaveNoRamp) {
    for (const double metres : {1e-4, 0.003, 0.1}) {
        Trend trend;
        for (const double share : {1, 1, 1, 0, 0}) {
            EXPECT_NEAR(hoist(trend, share * metres, 1.0 / 60), 0, 1e-15);
        }
    }
}

TEST(Trend, FollowsASteadyAccelerationExactlyInUnevenSteps) {
    Dice dice(2);
    for (const double acceleration : {-8.0, 3.0, 20.0}) {
        Trend trend;
        double speed = 10;
        for (int step = 0; step < 20; ++step) {
            const double seconds = dice.between(0.01, 0.03);
            const double curve = acceleration * seconds * seconds / 2;
            const double ramp = hoist(trend, speed * seconds + curve, seconds);
            speed += acceleration * seconds;
            EXPECT_TRUE(step < 3 || std::abs(ramp - curve) < 1e-12) << step;
        }
    }
}

} // namespace
} // namespace bight::trials
