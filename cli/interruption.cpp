#include "cli/interruption.h"

#include <atomic>
#include <csignal>

namespace bight::cli {
namespace {

std::atomic<int> held_signal{0};

void hold(int signal) {
    held_signal = signal;
    std::signal(signal, SIG_DFL);
}

/// A signal that the caller ignores, as a shell does for a background job, stays ignored.
void handle(int signal, void (*handler)(int)) {
    if (std::signal(signal, handler) == SIG_IGN) {
        std::signal(signal, SIG_IGN);
    }
}

} // namespace

Interruption::Interruption() {
    handle(SIGINT, hold);
    handle(SIGTERM, hold);
}

Interruption::~Interruption() {
    handle(SIGINT, SIG_DFL);
    handle(SIGTERM, SIG_DFL);
    if (asked()) {
        std::raise(held_signal);
    }
}

bool Interruption::asked() { return held_signal != 0; }

} // namespace bight::cli
