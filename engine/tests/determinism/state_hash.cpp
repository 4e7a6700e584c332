// Plays contact-heavy scenes with each instruction set and thread count that this build has, and
// prints one hash, or exits with 1 if two runs differ. A slow build can be given `--threads N`, to
// play them only once.
#include <cinttypes>
#include <cstdio>
#include <string>

#include "bight/diagnostics.h"
#include "trials/busy_world.h"
#include "trials/trials.h"

#ifndef __EMSCRIPTEN__
#include "bight/thread_pool.h"
#endif

namespace bight::trials {
namespace {

using InstructionSet = Diagnostics::InstructionSet;

/// Runs tasks last to first on the caller's thread, as a host's own scheduler is free to.
class Backwards final : public Executor {
public:
    [[nodiscard]] int threads() const override { return 3; }

    void run(int count, Task task, void* context) override {
        for (int index = count - 1; index >= 0; --index) {
            task(context, index);
        }
    }
};

/// Two FNV-1a hashes: one of the cables' motion, and one of the snapshots' bytes. A new layout of
/// snapshots changes only the second, so the first shows whether the physics has changed.
struct Hashes {
    std::uint64_t motion = 0;
    std::uint64_t snapshots = 0;

    void add(const World& world) {
        constexpr std::uint64_t prime = 0x100000001b3U;
        motion = (motion ^ world.hash()) * prime;
        for (const std::byte byte : world.snapshot()) {
            snapshots = (snapshots ^ static_cast<std::uint64_t>(byte)) * prime;
        }
    }
};

/// Fifty cables lie across fifty others: so many points and contacts that threads share every loop.
Scene mat() {
    Scene scene{.colliders = {{.shape = Plane{}}}};
    for (int cable = 0; cable < 50; ++cable) {
        const double aside = 0.1 * cable;
        scene.cables.push_back(hawser(straight({0, 0.02, aside}, {5, 0.02, aside}, 101)));
        scene.cables.push_back(hawser(straight({aside, 0.059, 0}, {aside, 0.059, 5}, 101)));
    }
    return scene;
}

/// Enough tassels for flocks on several threads, and a cord that lands on rough ground.
World garden() {
    World world;
    HeightField ground{40, 10, 0.05, 0.05};
    for (int sample = 0; sample < ground.columns * ground.rows; ++sample) {
        ground.heights.push_back(0.002F * static_cast<float>(sample * sample % 11));
    }
    world.add_collider({.shape = ground});
    world.add_cable({.points = straight({-0.9, 0.05, -0.1}, {0.9, 0.1, 0.1}, 19)});
    for (int index = 0; index < 100; ++index) {
        const Vec3 hook{0, 2, 1.0 * index};
        world.add_pin(
            {world.add_cable({.points = straight(hook, hook + Vec3{0.002 * index, -0.7, 0}, 8)})});
    }
    return world;
}

std::string play_all(InstructionSet instruction_set, Executor* executor) {
    const auto prepare = [&](World& world) {
        Diagnostics::use(world, instruction_set);
        world.set_executor(executor);
    };

    BusyWorld busy = make_busy_world();
    prepare(busy.world);
    drive(busy, frame_at(2));
    Hashes hashes;
    hashes.add(busy.world);

    const auto play = [&](const Scene& scene, int frames) {
        Playback playback(scene);
        prepare(playback.world());
        for (int frame = 0; frame < frames; ++frame) {
            playback.step();
        }
        hashes.add(playback.world());
    };

    // One large island, many small ones, and a violent one.
    for (const char* name : {"pile", "curtain", "yank"}) {
        play(make_trial(name, 1).scene, frame_at(0.75));
    }
    play(mat(), 1);

    World outside = garden();
    prepare(outside);
    for (int frame = 0; frame < 20; ++frame) {
        outside.step(frame_seconds);
    }
    hashes.add(outside);

    std::string hash(33, '0');
    std::snprintf(hash.data(), hash.size() + 1, "%016" PRIx64 "-%016" PRIx64, hashes.motion,
                  hashes.snapshots);
    std::fprintf(stderr, "%s  %s, threads: %d\n", hash.c_str(),
                 Diagnostics::instruction_set_name(busy.world),
                 executor != nullptr ? executor->threads() : 1);
    return hash;
}

std::string play_on_threads([[maybe_unused]] int threads) {
#ifdef __EMSCRIPTEN__
    return play_all(InstructionSet::best, nullptr);
#else
    ThreadPool pool(threads);
    return play_all(InstructionSet::best, &pool);
#endif
}

/// Empty if two runs differ.
std::string play_every_way() {
    Backwards backwards;
    const std::string hash = play_all(InstructionSet::best, nullptr);
    bool same = play_all(InstructionSet::baseline, &backwards) == hash;
#ifndef __EMSCRIPTEN__
    same = play_on_threads(2) == hash && same;
    same = play_on_threads(4) == hash && same;
#endif
    return same ? hash : "";
}

} // namespace
} // namespace bight::trials

int main(int argc, char** argv) {
    using namespace bight::trials;
    const bool once = argc == 3 && std::string(argv[1]) == "--threads";
    const std::string hash = once ? play_on_threads(std::stoi(argv[2])) : play_every_way();
    if (hash.empty()) {
        std::fputs("The runs differ.\n", stderr);
        return 1;
    }
    std::puts(hash.c_str());
    return 0;
}
