// Fast motion keeps its energy, and friction takes what Coulomb's law says.
#include "sweeps.h"

namespace bight::trials {
namespace {

/// Whirls a load at up to 50 g for two seconds, and returns the share of its speed that is left.
double speed_kept(World& world, Setting& setting, double height) {
    const double reach = std::max(setting.dice.scale_between(0.3, 3), 3 * setting.spacing);
    const double speed = std::sqrt(setting.dice.between(5, 50) * g * reach);
    const Vec3 pin = height * y_axis;
    CableDef def = setting.cable(line(pin, pin + reach * x_axis, setting.spacing));
    def.velocity = speed * z_axis;
    const CableId cable =
        hang(world, def, setting.mass_per_metre * reach * setting.dice.scale_between(30, 3000))
            .cable;

    run(world, setting, 0.3);
    const double before = length(world.velocity(cable, world.length(cable)));
    EXPECT_GT(before, 0.95 * speed);
    run(world, setting, 2);
    return length(world.velocity(cable, world.length(cable))) / before;
}

TEST(Energy, AWhirledLoadKeepsItsSpeed) {
    sweep(12, [](Setting& setting) {
        World world(weightless);
        EXPECT_NEAR(speed_kept(world, setting, 0), 0.965, 0.04);
    });
}

TEST(Energy, ALoadWhirledOnIceKeepsItsSpeed) {
    sweep(8, [](Setting& setting) {
        World world;
        world.add_collider({.shape = Plane{}, .friction = 0});
        EXPECT_NEAR(speed_kept(world, setting, setting.radius), 0.965, 0.04);
    });
}

TEST(Energy, APendulumKeepsItsSwingUnderUpToFiftyG) {
    sweep(12, [](Setting& setting) {
        const double gravity = g * setting.dice.scale_between(1, 50);
        const double reach = std::max(setting.dice.between(1, 3), 3 * setting.spacing);
        World world({.gravity = -gravity * y_axis});
        const CableDef def = setting.cable(
            line({}, reach * Vec3{sine(pi / 3), -cosine(pi / 3), 0}, setting.spacing));
        const CableId cable = hang(world, def, 50 * reach * setting.mass_per_metre).cable;
        run(world, setting, 3 * 2 * pi * std::sqrt(reach / gravity));

        const Vec3 velocity = world.velocity(cable, world.length(cable));
        const double energy =
            dot(velocity, velocity) / 2 + gravity * (last_point(world, cable).y + reach);
        EXPECT_NEAR(energy / (gravity * reach / 2), 0.96, 0.05) << gravity / g << " g";
    });
}

// Calkin and March, On the dynamics of a falling chain, 1989: 0.85 of the time of free fall if the
// chain keeps its energy, and all of it if the fold loses that.
TEST(Energy, TheTipOfAFoldedChainBeatsFreeFall) {
    for (const int rate : {30, 60, 240}) {
        for (const double size : {0.5, 1.0, 3.0}) {
            const double whole = 2 * size;
            const Curve fold =
                arc(size * Vec3{0.02, -0.969, 0}, -0.02 * size * x_axis, -0.02 * size * y_axis, pi);
            World world;
            const CableId cable =
                hang(world,
                     {.points = resample(with_ends({}, fold, 0.04 * size * x_axis), 0.01 * size),
                      .radius = 0.002 * size,
                      .damping = 0})
                    .cable;

            // By then a chain that keeps its energy has dropped 0.73 of its length, and a stone
            // 0.64.
            const double seconds = 0.8 * std::sqrt(2 * whole / g);
            const int steps = static_cast<int>(std::lround(seconds * rate));
            for (int step = 0; step < steps; ++step) {
                world.step(seconds / steps);
            }
            EXPECT_GT(-last_point(world, cable).y / whole, 0.72)
                << rate << " Hz, " << whole << " m";
        }
    }
}

Mesh grid(double side, int cells) {
    Mesh mesh;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            mesh.vertices.push_back(side *
                                    Vec3{1.0 * row / cells - 0.5, 0, 1.0 * column / cells - 0.5});
            const auto at = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
            if (row > 0 && column > 0) {
                mesh.triangles.push_back({at, at - 1, at - cells - 2});
                mesh.triangles.push_back({at, at - cells - 2, at - cells - 1});
            }
        }
    }
    return mesh;
}

TEST(Friction, ACableSkidsAsFarOverTrianglesOrTilesAsOverAPlane) {
    sweep(8, [](Setting& setting) {
        const double speed = setting.dice.between(1.5, 3);
        const auto skid = [&](const std::vector<ColliderDef>& floor) {
            World world;
            for (const ColliderDef& part : floor) {
                world.add_collider(part);
            }
            const Vec3 start{-0.6, setting.radius, -0.5};
            CableDef def = setting.cable(
                line(start, start + 0.5 * z_axis, std::min(setting.spacing, 0.25)), 0.5);
            def.velocity = speed * unit({1, 0, 0.4});
            const CableId cable = world.add_cable(def);

            // From when it has settled on the floor, as a share of what Coulomb's law gives.
            run(world, setting, 0.07);
            const Vec3 from = centroid(world.points(cable));
            const Vec3 velocity = world.velocity(cable, 0.25);
            run(world, setting, 0.8);
            return distance(centroid(world.points(cable)), from) / (dot(velocity, velocity) / g);
        };

        std::vector<ColliderDef> tiles;
        for (int tile = -10; tile < 10; ++tile) {
            tiles.push_back({Box{{0.05, 0.1, 1}}, {{0.1 * tile, -0.1, 0}}});
        }
        const double on_plane = skid({{Plane{}}});
        EXPECT_NEAR(on_plane, 1, 0.03);
        EXPECT_NEAR(skid({{grid(2, 20 + setting.dice.below(60))}}) / on_plane, 1, 0.02);
        EXPECT_NEAR(skid(tiles) / on_plane, 1, 0.04);
    });
}

TEST(Friction, TwoLayersThatTurnWithADrumDoNotDragOnEachOther) {
    constexpr double core = 0.1;
    World world(weightless);
    const ColliderId drum = world.add_collider({Capsule{-z_axis, z_axis, core}});

    // Elastic rings: two side by side, and one in the groove between them.
    const auto add_ring = [&](double radius, double z) {
        CableDef def{.points = circle(z * z_axis, radius * x_axis, radius * y_axis, 48),
                     .damping = 0,
                     .give = 1e-3,
                     .closed = true};
        def.rest_lengths.assign(48, 0.9 * 2 * pi * radius / 48);
        return world.add_cable(def);
    };
    const CableId inner = add_ring(core + 0.01, -0.01);
    add_ring(core + 0.01, 0.01);
    const CableId outer = add_ring(core + 0.027, 0);
    play(world, 0.5);
    play(world, 3, [&](double time) { world.move(drum, {{}, turn(z_axis, 2 * time * time)}); });

    const Vec3 one = first_point(world, inner);
    const Vec3 other = first_point(world, outer);
    EXPECT_NEAR(std::atan2(cross(one, other).z, one.x * other.x + one.y * other.y), 0, 0.05);
}

} // namespace
} // namespace bight::trials
