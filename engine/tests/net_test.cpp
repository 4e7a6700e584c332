// Cables that are tied to many others, whose separators make a large sparse system.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Net, HangsItsWholeWeightEvenlyOnItsPins) {
    for (const bool planar : {false, true}) {
        constexpr int ropes = 11;
        constexpr double mesh = 0.1;
        constexpr double side = mesh * (ropes - 1);
        World world(sleepless);
        std::array<std::vector<CableId>, 2> ways;
        std::vector<PinId> pins;
        for (int at = 0; at < ropes; ++at) {
            CableDef down = calm_cord({mesh * at, 0, 0}, {mesh * at, -side, 0});
            CableDef across = calm_cord({0, -mesh * at, 0}, {side, -mesh * at, 0});
            down.planar = across.planar = planar;
            const Hanging hanging = hang(world, down, 1);
            pins.push_back(hanging.pin);
            ways[0].push_back(hanging.cable);
            ways[1].push_back(world.add_cable(across));
        }
        for (int down = 0; down < ropes; ++down) {
            for (int across = 0; across < ropes; ++across) {
                world.add_joint({ways[0][down], mesh * across, ways[1][across], mesh * down});
            }
        }
        play(world, 1.5);

        Vec3 total;
        for (int at = 0; at < ropes; ++at) {
            total += world.force(pins[at]);
            EXPECT_NEAR(world.force(pins[at]).y, world.force(pins[ropes - 1 - at]).y, 0.01);
        }
        EXPECT_TRUE(close(total, -g * ropes * (1 + 2 * 0.1 * side) * y_axis, 0.1));
        // Only an exact solve of so stiff a system needs no second iteration.
        const StepReport report = world.step(frame_seconds);
        EXPECT_EQ(report.iterations, report.substeps);
    }
}

} // namespace
} // namespace bight::trials
