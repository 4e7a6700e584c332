// Times a twisted rod in Bight and in MuJoCo, and prints a row of cells for each.
#include "bench/twisted_rod.h"

#include <cstdio>
#include <ctime>
#include <optional>

#include "bight/bight.h"

namespace bight::bench {
namespace {

constexpr double pi = std::numbers::pi;
constexpr int most_mujoco_steps = 256;
constexpr double most_error = 0.05;

enum class Kind : std::uint8_t { plain, twisted, shaped };

class BightRod final : public TwistedRod {
public:
    BightRod(int segments, Kind kind) : world_({.sleep = false}) {
        const double area = pi * radius * radius;
        const double moment = area * radius * radius / 4;
        rod_ = world_.add_cable({.points = line({}, {metres, 0, 0}, metres / segments),
                                 .radius = radius,
                                 .mass_per_metre = density * area,
                                 .bend_stiffness = young * moment,
                                 .twist_stiffness = kind == Kind::plain ? 0 : 2 * shear * moment,
                                 .keeps_shape = kind == Kind::shaped});
        world_.add_pin({.cable = rod_, .clamped = true});
        end_ = world_.add_pin({.cable = rod_, .along = metres, .clamped = true});
    }

    bool step(double time) override {
        world_.turn(end_, {turn_at(time + frame) - turn_at(time), 0, 0});
        world_.move(end_, {end_at(time + frame), 0, 0});
        return !world_.step(frame).lagged;
    }

    [[nodiscard]] Quat middle() const override { return world_.frame(rod_, metres / 2); }

private:
    World world_;
    CableId rod_{};
    PinId end_{};
};

struct Run {
    double ms = 0;    ///< Of processor time, for each frame.
    double error = 0; ///< A share of the right turn.
};

std::optional<Run> play(TwistedRod& rod) {
    Run run;
    const std::clock_t start = std::clock();
    for (int frame = 0; frame < TwistedRod::frames; ++frame) {
        if (frame == TwistedRod::wound_frame) {
            run.error = std::abs(
                2 * std::atan2(std::abs(rod.middle().x), std::abs(rod.middle().w)) / pi - 1);
        }
        if (!rod.step(frame * TwistedRod::frame)) {
            return std::nullopt;
        }
    }
    run.ms = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / TwistedRod::frames;
    return run;
}

/// Returns whether it was played right. Quick runs are repeated, and the quickest counts.
template <class Make>
bool report(const char* name, int segments, int steps, bool twists, Make make) {
    std::optional<Run> best = play(*make());
    if (best && twists && best->error > most_error) {
        return false;
    }
    for (int again = 0; best && best->ms < 1 && again < 20; ++again) {
        best->ms = std::min(best->ms, play(*make()).value_or(*best).ms);
    }
    if (best) {
        std::printf("%s\t%d\t%d\t%.3g\t", name, segments, steps, best->ms);
        twists ? std::printf("%.1f%%\n", 100 * best->error) : std::printf("-\n");
    }
    return best.has_value();
}

bool compare(int segments) {
    for (const auto& [name, kind] : {std::pair("Bight, without twist", Kind::plain),
                                     {"Bight", Kind::twisted},
                                     {"Bight, with a rest shape", Kind::shaped}}) {
        const auto make = [segments, kind = kind] {
            return std::make_unique<BightRod>(segments, kind);
        };
        if (!report(name, segments, 1, kind != Kind::plain, make)) {
            return false;
        }
    }
    for (int steps = 1; steps <= most_mujoco_steps && make_mujoco_cable(segments, 1); steps *= 2) {
        if (report("MuJoCo", segments, steps, true,
                   [&] { return make_mujoco_cable(segments, steps); })) {
            break;
        }
    }
    return true;
}

} // namespace
} // namespace bight::bench

int main() try {
    if (bight::bench::compare(25) && bight::bench::compare(51)) {
        return 0;
    }
    std::fputs("Bight lagged, or was wrong.\n", stderr);
    return 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
