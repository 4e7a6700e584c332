// Plays contact-heavy scenes with each instruction set and thread count that this build has, and
// prints one hash. Exits with 1 if two runs differ, or if they differ from a hash given as
// argument.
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

/// FNV-1a of the snapshot's bytes, so that snapshots too are the same on every platform.
std::uint64_t digest(std::uint64_t sum, const World& world) {
    sum ^= world.hash();
    for (const std::byte byte : world.snapshot()) {
        sum = (sum ^ static_cast<std::uint64_t>(byte)) * 0x100000001b3U;
    }
    return sum;
}

std::string play_all(InstructionSet instruction_set, Executor* executor) {
    const auto prepare = [&](World& world) {
        Diagnostics::use(world, instruction_set);
        world.set_executor(executor);
    };

    BusyWorld busy = make_busy_world();
    prepare(busy.world);
    drive(busy, frame_at(2));
    std::uint64_t sum = digest(0, busy.world);

    // One large island, many small ones, and a violent one.
    for (const char* name : {"pile", "curtain", "yank"}) {
        Playback playback(make_trial(name, 1).scene);
        prepare(playback.world());
        for (int frame = 0; frame < frame_at(0.75); ++frame) {
            playback.step();
        }
        sum = digest(sum, playback.world());
    }

    std::string hash(16, '0');
    std::snprintf(hash.data(), hash.size() + 1, "%016" PRIx64, sum);
    std::fprintf(stderr, "%s  %s, threads: %d\n", hash.c_str(),
                 Diagnostics::instruction_set_name(busy.world),
                 executor != nullptr ? executor->threads() : 1);
    return hash;
}

bool agrees_everywhere(const std::string& hash) {
    Backwards backwards;
    bool same = play_all(InstructionSet::baseline, &backwards) == hash;
#ifndef __EMSCRIPTEN__
    for (const int threads : {2, 4}) {
        ThreadPool pool(threads);
        same = play_all(InstructionSet::best, &pool) == hash && same;
    }
#endif
    return same;
}

} // namespace
} // namespace bight::trials

int main(int argc, char** argv) {
    using namespace bight::trials;
    const std::string hash = play_all(InstructionSet::best, nullptr);
    if (!agrees_everywhere(hash)) {
        std::fputs("The runs differ.\n", stderr);
        return 1;
    }
    std::puts(hash.c_str());
    if (argc > 1 && hash != argv[1]) {
        std::fprintf(stderr,
                     "The pinned hash is %s. If the physics was meant to change, run "
                     "engine/tests/determinism/pin.sh.\n",
                     argv[1]);
        return 1;
    }
    return 0;
}
