// Lifts and cranes, whose speed the game changes from step to step.
#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

/// A load on a short cable, which is hoisted by a pin, a grip, or a winch at either end.
class Lift {
public:
    Lift(Setting& setting, double travel)
        : tick_(setting.dice.chance(0.6) ? 1.0 / 30 : setting.tick),
          drive_(static_cast<Drive>(setting.dice.below(4))) {
        Dice& dice = setting.dice;
        const double drop = dice.between(0.5, 2) + (winds() ? travel : 0);
        const double mass = dice.scale_between(50, 300) * drop * setting.mass_per_metre;
        const bool body = drive_ == Drive::last_end || dice.chance(0.5);
        CableDef def = setting.cable(line({}, -drop * y_axis, std::max(setting.spacing, 0.05)));
        def.planar = !body && drive_ != Drive::grip && dice.chance(0.4);
        hung_ = hang(world(), def, body ? 0 : mass);
        if (body) {
            host_.tie(hung_.cable,
                      host_.add({.state = {{-drop * y_axis}}, .mass = mass, .inertia = mass}));
        }
        if (drive_ == Drive::grip) {
            world().remove(hung_.pin);
            grip_ = world().add_grip({.cable = hung_.cable, .max_force = 10 * mass * g});
        }
        for (int step = 0; step * tick_ < 0.5; ++step) {
            host_.tick(tick_);
        }
        weight_ = pull();
        length_ = world().length(hung_.cable);
    }

    [[nodiscard]] double tick() const { return tick_; }
    World& world() { return host_.world(); }

    /// Takes a step, and returns the load's acceleration as the top of the cable feels it.
    double hoist_by(double metres) {
        height_ += metres;
        if (winds()) {
            world().reel(hung_.cable, drive_ == Drive::first_end ? End::first : End::last, -metres);
        } else if (drive_ == Drive::pin) {
            world().move(hung_.pin, height_ * y_axis);
        } else {
            world().move(grip_, height_ * y_axis);
        }
        EXPECT_FALSE(host_.tick(tick_).lagged);
        EXPECT_NEAR(world().length(hung_.cable), length_ - (winds() ? height_ : 0), 1e-9);
        if (drive_ == Drive::pin) {
            EXPECT_NEAR(first_point(world(), hung_.cable).y, height_, 1e-5);
        }
        return (pull() / weight_ - 1) * g;
    }

private:
    enum class Drive : std::uint8_t { pin, grip, first_end, last_end };

    [[nodiscard]] bool winds() const { return drive_ >= Drive::first_end; }

    double pull() {
        return -(drive_ == Drive::grip ? world().force(grip_) : world().force(hung_.pin)).y;
    }

    double tick_;
    Drive drive_;
    Host host_;
    Hanging hung_{};
    GripId grip_{};
    double height_ = 0;
    double weight_ = 0;
    double length_ = 0;
};

TEST(Ramp, ALiftThatBrakesSmoothlyByLessThanGravityDoesNotRattleItsLoad) {
    sweep(32, [](Setting& setting) {
        const double hardest = setting.dice.between(3, 7);
        const double rate = pi / setting.dice.between(0.6, 0.9);
        const auto height = [&](double time) {
            return hardest / rate * (time - std::sin(rate * time) / rate);
        };
        Lift lift(setting, height(2 * pi / rate));
        const double tick = lift.tick();
        for (int step = 1; (step + 2) * tick < 2 * pi / rate; ++step) {
            const double time = step * tick;
            const double felt = lift.hoist_by(height(time) - height(time - tick));
            if (rate * time > pi) {
                ASSERT_NEAR(felt, hardest * std::sin(rate * (time - tick / 2)), 0.15 * g) << time;
            }
        }
    });
}

// As with `move_toward`. A real load would ring too when the brake comes on.
TEST(Ramp, ALoadSoonHangsSteadilyUnderABrakeThatComesOnAtOnce) {
    sweep(32, [](Setting& setting) {
        const double braking = setting.dice.between(3, 6);
        const double top_speed = 0.8 * braking;
        Lift lift(setting, 1.6 * top_speed);
        const double tick = lift.tick();
        for (int step = 1; step * tick < 1.2; ++step) {
            lift.hoist_by(std::min(step * tick * braking, top_speed) * tick);
        }
        double error = 0;
        for (int step = 1; (step + 1) * tick < 0.8; ++step) {
            const double felt = lift.hoist_by((top_speed - step * tick * braking) * tick);
            error += step * tick > 0.4 ? std::abs(felt + braking) * tick / 0.4 : 0;
        }
        EXPECT_LT(error, 0.1 * g);
    });
}

// It hangs under a box that sinks ever faster, or down the front of one that speeds up.
TEST(Ramp, APinThatIsCarriedWithASolidIsNotPressedIntoIt) {
    sweep(16, [](Setting& setting) {
        setting.tick = 1.0 / 30;
        const Vec3 way = setting.dice.chance(0.5) ? x_axis : -y_axis;
        const Vec3 top = (1 + setting.radius + setting.dice.between(0, 3e-4)) * way;
        World world;
        const ColliderId box = world.add_collider({.shape = Box{{1, 1, 1}}});
        const PinId pin = hang(world, setting.cable(line(top, top - 0.5 * y_axis, 0.05))).pin;
        const double weight = 0.5 * setting.mass_per_metre * g;
        run(world, setting, 1, [&](double time) {
            EXPECT_LT(length(world.force(pin)), 5 * weight) << time;
            world.move(box, {4 * time * time * way});
            world.move(pin, top + 4 * time * time * way);
        });
    });
}

TEST(Ramp, GoesOnTheSameFromASnapshot) {
    World world;
    const auto [cable, pin] = hang(world, cord({}, -2 * y_axis), 20);
    const auto hoist = [&, winch = cable, top = pin](World& which, double time) {
        which.move(top, time * time * y_axis);
        which.reel(winch, End::first, -time * frame_seconds);
    };
    play(world, 0.5, [&](double time) { hoist(world, time); });
    World twin;
    twin.restore(world.snapshot());
    for (World* which : {&world, &twin}) {
        play(*which, 0.1, [&](double time) { hoist(*which, 0.5 + time); });
    }
    EXPECT_EQ(world.snapshot(), twin.snapshot());
}

} // namespace
} // namespace bight::trials
