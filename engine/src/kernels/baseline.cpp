// The kernels, for the vectors that every processor of the build's kind has.
#include "kernels/shared.h"

#define BIGHT_TARGET baseline
#if defined(BIGHT_SCALAR)
#define BIGHT_TARGET_NAME "scalar"
#define BIGHT_WIDTH 1
#elif defined(__SSE2__)
#define BIGHT_TARGET_NAME "SSE2"
#define BIGHT_WIDTH 2
#elif defined(__wasm_simd128__)
#define BIGHT_TARGET_NAME "SIMD128"
#define BIGHT_WIDTH 2
#elif defined(__aarch64__)
#define BIGHT_TARGET_NAME "NEON"
#define BIGHT_WIDTH 2
#else
#define BIGHT_TARGET_NAME "scalar"
#define BIGHT_WIDTH 1
#endif

#include "kernels/all.h"

const bight::Kernels& bight::baseline_kernels() { return baseline::kernels; }
