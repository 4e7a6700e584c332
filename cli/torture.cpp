#include "cli/torture.h"

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <cinttypes>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include "cli/interruption.h"
#include "cli/progress.h"
#include "torture/torture.h"

namespace bight::cli {
namespace {

/// Seconds of processor time after which a scene has hung. Most take less than one.
constexpr int patience = 600;

struct Soak {
    std::uint64_t first = 0;
    int scenes = 100;
    bool verbose = false;
    bool unguarded = false;
    bool brutal = false;

    [[nodiscard]] torture::Options options() const { return {brutal, !unguarded}; }
};

std::array<char, 64> last_words{};

void say_last_words(int /*signal*/) {
    const bool said = write(STDOUT_FILENO, last_words.data(), std::strlen(last_words.data())) > 0;
    _exit(said ? exit_failed : exit_bad_input);
}

/// A step that never returns cannot be judged afterwards, so a timer names its seed.
void watch_for_hang(std::uint64_t seed) {
    std::snprintf(last_words.data(), last_words.size(), "seed %" PRIu64 ": hung\n", seed);
    std::signal(SIGVTALRM, say_last_words);
    const itimerval timer{.it_value = {.tv_sec = patience}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

void report(std::uint64_t seed, const torture::Outcome& outcome, const Soak& request) {
    std::printf("seed %" PRIu64 ": %s at %.3f s, step %d; %d lagged%s\n", seed,
                outcome.fault ? outcome.fault->cause.c_str() : "sound", outcome.seconds,
                outcome.steps, outcome.lagged_steps, outcome.let_go ? "; a solid let go" : "");
    if (request.verbose) {
        std::printf("  %s\n", torture::describe(seed, request.options()).c_str());
    }
    std::fflush(stdout);
}

int soak(const Soak& request) {
    const Interruption interruption;
    Progress progress("scenes", request.scenes);
    torture::Tally tally;
    std::uint64_t seed = request.first;
    for (int done = 0; done < request.scenes && !Interruption::asked(); ++done, ++seed) {
        progress.show(done);
        watch_for_hang(seed);
        const torture::Outcome outcome = torture::torture(seed, request.options());
        tally.add(outcome);
        if (outcome.fault || request.verbose) {
            progress.erase();
            report(seed, outcome, request);
        }
    }

    progress.erase();
    std::printf("%sTo go on: --first %" PRIu64 "\n", tally.table().c_str(), seed);
    std::fflush(stdout);
    return tally.faults() == 0 ? exit_ok : exit_failed;
}

} // namespace

void add_torture(Command bight) {
    const auto request = std::make_shared<Soak>();
    const Command command =
        bight.subcommand("torture", "Attack random tangles, and check that nothing passes through");
    command.option("--first", request->first, "The first scene's seed (0)").value_name("SEED");
    command.option("--scenes", request->scenes, "How many to play (100)", 1).value_name("N");
    command.flag("--verbose", request->verbose, "Describe every scene, not only the failures");
    command.flag("--brutal", request->brutal, "Make every scene brutal, at the default budget");
    command.flag("--no-guard", request->unguarded, "Turn the guard off, to see the checks fire");
    command.footer(
        "Even seeds are gentle: up to 1 kN and 20 m/s. Odd ones are brutal: up to 100 kN and\n"
        "200 m/s, and nine in ten of those are starved of work as well. Seeds from 1000000 on\n"
        "add joints, eyelets, bodies, breaking and planar cables, and check energy and lag after\n"
        "the attack. Seeds from 2000000 on add twist, rest shapes, clamps, sliders, wind and\n"
        "water. Ctrl-C prints the figures so far.\n\n"
        "Example, to play one scene again:\n  bight torture --first 41 --scenes 1 --verbose");
    command.on_run([request] { return soak(*request); });
}

} // namespace bight::cli
