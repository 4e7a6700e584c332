#pragma once

namespace bight::cli {

/// Holds back Ctrl-C and SIGTERM while it lives, so that half-written files can be removed first.
/// Declare it before them. The program then ends by that signal; a second one ends it at once.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    [[nodiscard]] static bool asked();
};

} // namespace bight::cli
