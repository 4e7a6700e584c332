// The kernels for AVX2, picked at run time. On Windows, GCC does not align its stack for 32-byte
// vectors, so there they need an assembler that makes every move an unaligned one.
#include "kernels/shared.h"

#if defined(__x86_64__) && !defined(BIGHT_SCALAR) && (!defined(_WIN32) || defined(BIGHT_UNALIGNED))

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi")
#endif

#define BIGHT_TARGET avx2
#define BIGHT_TARGET_NAME "AVX2"
#define BIGHT_WIDTH 4
#include "kernels/all.h"

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const bight::Kernels& bight::best_kernels() {
    const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
    return supported ? avx2::kernels : baseline_kernels();
}

#else

const bight::Kernels& bight::best_kernels() { return baseline_kernels(); }

#endif
