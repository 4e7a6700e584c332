// All that the kernels use from outside their own files. It is included before the instruction set
// is raised, so that no function that others may call is compiled for AVX2.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numbers>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#include "kernels/kernels.h"
#include "model/tuning.h"
#include "system/guard.h"
