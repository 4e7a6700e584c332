// Four floats in one of the processor's vectors.
#pragma once

#include <cstring>

namespace tangle {

using Four = float __attribute__((vector_size(16)));
/// Each is all ones where a comparison holds, and zero elsewhere.
using FourFlags = decltype(Four{} < Four{});

inline Four four_of(float value) { return Four{value, value, value, value}; }

inline Four four_at(const float* first) {
    Four four;
    std::memcpy(&four, first, sizeof four);
    return four;
}

inline Four least(Four a, Four b) { return b < a ? b : a; }
inline Four most(Four a, Four b) { return a < b ? b : a; }

/// One bit for each flag, the lowest for the first.
inline unsigned bits_of(FourFlags flags) {
#if defined(__SSE2__)
    return __builtin_ia32_movmskps(Four(flags));
#elif defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i32x4(flags);
#else
    return (flags[0] & 1) | (flags[1] & 2) | (flags[2] & 4) | (flags[3] & 8);
#endif
}

} // namespace tangle
