#pragma once

#include "bight/diagnostics.h"

namespace bight {

/// Times the solver's stages for the benchmark. Without a clock it does nothing.
struct Stopwatch {
    double (*clock)() = nullptr;
    double last_lap = 0;
    StageTimes times;

    void start() { last_lap = clock != nullptr ? clock() : 0; }

    /// Books the time since the last lap to a stage.
    void lap(double StageTimes::*stage) {
        if (clock != nullptr) {
            const double time = clock();
            times.*stage += time - last_lap;
            last_lap = time;
        }
    }
};

} // namespace bight
