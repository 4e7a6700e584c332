// Rest is free, and scale is cheap.
#include <algorithm>

#include "bight/curves.h"
#include "trials/trials.h"

namespace bight::trials {
namespace {

CableDef spiral(int layer, Dice& dice) {
    const double growth = dice.near(0.45);
    const double sweep = dice.near(4.5 * pi, 0.1);
    const Vec3 centre{0.25 * cosine(1.7 * layer), 0.05 + 0.07 * layer, 0};
    Curve path;
    for (int i = 0; i < 300; ++i) {
        const double t = i / 299.0;
        const double angle = 2.4 * layer + sweep * t;
        path.push_back(centre + (0.25 + growth * t) * Vec3{cosine(angle), 0, sine(angle)});
    }

    CableDef cable = hawser(resample(path, 0.05));
    cable.points.resize(std::min<std::size_t>(cable.points.size(), 100));
    cable.friction = 0.5;
    cable.damping = 0.3;
    return cable;
}

Checks judge_pile(const Recording& run) {
    const Frame& settled = run.frames[frame_at(6)];
    double awake = 0;
    double moving_frames = 0;
    for (int frame = frame_at(6); frame < frame_at(7.9); ++frame) {
        awake = std::max<double>(awake, run.steps[frame].awake_points);
        moving_frames += run.frames[frame] == settled ? 0 : 1;
    }

    double height = 0;
    for (const Curve& cable : settled) {
        for (const Vec3 point : cable) {
            height = std::max(height, point.y);
        }
    }

    const double response =
        distance(run.frames[frame_at(8) + 2][0].back(), run.frames[frame_at(7.9)][0].back());
    return with_soundness({{"points awake at rest", awake, 0, 0},
                           {"frames of drift at rest", moving_frames, 0, 0},
                           {"pile height m", height, 0.08, 0.6},
                           {"response in two frames mm", 1000 * response, 1},
                           {"lifted m", run.frames.back()[0].back().y, 1.4}},
                          run);
}

Checks judge_curtain(const Recording& run) {
    double laziest = -unlimited;
    for (std::size_t rope = 0; rope < run.scene.cables.size(); ++rope) {
        double lowest = 0;
        for (const Frame& frame : run.frames) {
            lowest = std::min(lowest, frame[rope].back().y);
        }
        laziest = std::max(laziest, lowest);
    }
    return with_soundness({{.name = "lowest tip m", .value = laziest, .most = -1.4}}, run);
}

} // namespace

/// Twenty 5 m cables fall on each other and go to sleep. At 8 s a hand lifts the bottom one.
Trial pile(Dice& dice) {
    Scene scene{.seconds = 10, .colliders = {{.shape = Plane{}}}};
    for (int layer = 0; layer < 20; ++layer) {
        scene.cables.push_back(spiral(layer, dice));
    }
    const Curve& bottom = scene.cables[0].points;
    const Vec3 lifted = bottom.back() + 1.5 * y_axis;
    scene.hands = {{{0, static_cast<int>(bottom.size()) - 1},
                    500,
                    {{8, bottom.back() + 0.1 * y_axis}, {9.5, lifted}, {10, lifted}}}};
    return {scene, judge_pile};
}

Scene curtain_scene(int ropes, Dice& dice) {
    Scene scene{.seconds = 3};
    for (int rope = 0; rope < ropes; ++rope) {
        const Vec3 top = 0.5 * rope * z_axis;
        scene.cables.push_back(hawser(straight(top, top + dice.near(2) * x_axis, 32)));
        scene.pins.push_back({rope, 0});
    }
    return scene;
}

/// A hundred ropes swing down from the horizontal, each folding onto itself.
Trial curtain(Dice& dice) { return {curtain_scene(100, dice), judge_curtain}; }

} // namespace bight::trials
