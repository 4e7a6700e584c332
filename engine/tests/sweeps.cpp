#include "sweeps.h"

#include <cstdlib>
#include <sstream>

namespace bight::trials {

CableDef Setting::cable(Curve points, double friction) const {
    return {.points = std::move(points),
            .radius = radius,
            .mass_per_metre = mass_per_metre,
            .friction = friction,
            .damping = 0};
}

void sweep(int seeds, const std::function<void(Setting&)>& check) {
    const char* asked = std::getenv("SWEEP_SEEDS");
    for (int seed = 1; seed <= (asked != nullptr ? std::stoi(asked) : seeds); ++seed) {
        Setting setting{Dice(seed), 1.0 / (30 << seed % 4)};
        setting.radius = setting.dice.scale_between(0.003, 0.03);
        setting.spacing = setting.radius * setting.dice.scale_between(1, 50);
        setting.mass_per_metre =
            pi * setting.radius * setting.radius * setting.dice.scale_between(200, 6000);

        std::ostringstream text;
        text << "seed " << seed << ": " << 1 / setting.tick << " Hz, radius " << setting.radius
             << ", " << setting.spacing / setting.radius << " radii apart, "
             << setting.mass_per_metre << " kg/m";
        SCOPED_TRACE(text.str());
        check(setting);
    }
}

void run(World& world, const Setting& setting, double seconds,
         const std::function<void(double)>& after) {
    int lagged = 0;
    for (int step = 1; step <= std::lround(seconds / setting.tick); ++step) {
        lagged += world.step(setting.tick).lagged ? 1 : 0;
        if (after) {
            after(step * setting.tick);
        }
    }
    EXPECT_EQ(lagged, 0) << "steps lagged";
}

Curve round_a_bend(const Setting& setting, Vec3 first, const Curve& bend, Vec3 last) {
    Curve path = line(first, bend.front(), setting.spacing);
    for (const Curve& part :
         {resample(bend, setting.radius), line(bend.back(), last, setting.spacing)}) {
        path.insert(path.end(), part.begin() + 1, part.end());
    }
    return path;
}

Shape sharp_shape(Dice& dice, const Box& box) {
    const std::array<Shape, 3> shapes{box, hull_of(box), mesh_of(box)};
    return shapes[dice.below(3)];
}

} // namespace bight::trials
