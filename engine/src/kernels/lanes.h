// Four doubles, in as many of the processor's vectors as it takes. The including file names the
// instruction set with BIGHT_TARGET, and the doubles in a vector with BIGHT_WIDTH.
#pragma once

#include "kernels/shared.h"

#define BIGHT_INLINE inline __attribute__((always_inline))
#define BIGHT_UNROLL _Pragma("GCC unroll 16")
#define BIGHT_EACH_PART(result, value)                                                             \
    BIGHT_UNROLL for (int p = 0; p < parts; ++p) { (result).part[p] = (value); }

namespace bight::BIGHT_TARGET {

constexpr int width = BIGHT_WIDTH;
constexpr int parts = lane_count / width;

using Native = double __attribute__((vector_size(8 * width)));
using NativeBits = decltype(Native{} < Native{});
// Typedefs, because Clang ignores a lowered alignment in an alias.
typedef double Unaligned __attribute__((vector_size(8 * width), aligned(8)));
typedef float Narrow __attribute__((vector_size(4 * width), aligned(4)));
typedef double Half __attribute__((vector_size(16), aligned(8)));

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array's members have the baseline instruction set.
struct Mask {
    NativeBits part[parts];
};

struct Lanes {
    Native part[parts];

    Lanes() = default;
    BIGHT_INLINE Lanes(double value){// NOLINT(google-explicit-constructor)
                                     BIGHT_EACH_PART(*this, value - Native{})}

    BIGHT_INLINE double
    operator[](int lane) const {
        return part[lane / width][lane % width];
    }
    BIGHT_INLINE void set(int lane, double value) { part[lane / width][lane % width] = value; }
};
// NOLINTEND(modernize-avoid-c-arrays)

#define BIGHT_OPERATOR(Result, Operand, op)                                                        \
    BIGHT_INLINE Result operator op(const Operand& a, const Operand& b) {                          \
        Result result;                                                                             \
        BIGHT_EACH_PART(result, a.part[p] op b.part[p])                                            \
        return result;                                                                             \
    }

BIGHT_OPERATOR(Lanes, Lanes, +)
BIGHT_OPERATOR(Lanes, Lanes, -)
BIGHT_OPERATOR(Lanes, Lanes, *)
BIGHT_OPERATOR(Lanes, Lanes, /)
BIGHT_OPERATOR(Mask, Lanes, <)
BIGHT_OPERATOR(Mask, Lanes, >)
BIGHT_OPERATOR(Mask, Lanes, <=)
BIGHT_OPERATOR(Mask, Lanes, >=)
BIGHT_OPERATOR(Mask, Mask, &)
BIGHT_OPERATOR(Mask, Mask, |)

BIGHT_INLINE Lanes operator-(const Lanes& a) {
    Lanes result;
    BIGHT_EACH_PART(result, -a.part[p])
    return result;
}

BIGHT_INLINE Lanes select(const Mask& mask, const Lanes& yes, const Lanes& no) {
    Lanes result;
    BIGHT_EACH_PART(result, mask.part[p] ? yes.part[p] : no.part[p])
    return result;
}

/// The value where the mask is set, and zero elsewhere.
BIGHT_INLINE Lanes where(const Mask& mask, const Lanes& value) {
    Lanes result;
    BIGHT_EACH_PART(result, Native(mask.part[p] & NativeBits(value.part[p])))
    return result;
}

// The processors' own minimum and maximum disagree on NaN and on signed zeros. x86's are these.
BIGHT_INLINE Lanes min(const Lanes& a, const Lanes& b) {
    Lanes result;
#if BIGHT_WIDTH == 4
    result.part[0] = _mm256_min_pd(a.part[0], b.part[0]);
#elif BIGHT_WIDTH == 2 && defined(__SSE2__)
    BIGHT_EACH_PART(result, _mm_min_pd(a.part[p], b.part[p]))
#else
    result = select(a < b, a, b);
#endif
    return result;
}

BIGHT_INLINE Lanes max(const Lanes& a, const Lanes& b) {
    Lanes result;
#if BIGHT_WIDTH == 4
    result.part[0] = _mm256_max_pd(a.part[0], b.part[0]);
#elif BIGHT_WIDTH == 2 && defined(__SSE2__)
    BIGHT_EACH_PART(result, _mm_max_pd(a.part[p], b.part[p]))
#else
    result = select(a > b, a, b);
#endif
    return result;
}

BIGHT_INLINE Lanes abs(const Lanes& a) { return max(a, -a); }
BIGHT_INLINE Lanes clamp_unit(const Lanes& a) { return min(max(a, 0), 1); }

BIGHT_INLINE Lanes sqrt(const Lanes& a) {
    Lanes result;
#if BIGHT_WIDTH == 4
    result.part[0] = _mm256_sqrt_pd(a.part[0]);
#elif BIGHT_WIDTH == 1
    BIGHT_EACH_PART(result, Native{std::sqrt(a.part[p][0])})
#elif defined(__SSE2__)
    BIGHT_EACH_PART(result, _mm_sqrt_pd(a.part[p]))
#elif defined(__wasm_simd128__)
    BIGHT_EACH_PART(result, Native(wasm_f64x2_sqrt(v128_t(a.part[p]))))
#else
    BIGHT_EACH_PART(result, Native(vsqrtq_f64(float64x2_t(a.part[p]))))
#endif
    return result;
}

/// The natural logarithm of a value of 1 or more, to a millionth.
BIGHT_INLINE Lanes log(const Lanes& value) {
    constexpr std::int64_t fraction_bits = 0x000F'FFFF'FFFF'FFFF;
    constexpr std::int64_t one = 0x3FF0'0000'0000'0000;
    constexpr std::int64_t two_to_52 = 0x4330'0000'0000'0000;
    using Unsigned = std::uint64_t __attribute__((vector_size(8 * width)));

    Lanes mantissa;
    Lanes exponent;
    BIGHT_EACH_PART(mantissa, Native((NativeBits(value.part[p]) & fraction_bits) | one))
    BIGHT_EACH_PART(exponent, Native((Unsigned(value.part[p]) >> 52) | two_to_52))

    const Lanes s = (mantissa - std::numbers::sqrt2) / (mantissa + std::numbers::sqrt2);
    const Lanes ss = s * s;
    return (exponent - 0x1p52 - 1022.5) * std::numbers::ln2 +
           s * (2 + ss * (2.0 / 3 + ss * 0.4086));
}

/// One bit for each lane.
BIGHT_INLINE unsigned bits(const Mask& mask) {
#if BIGHT_WIDTH == 4
    return _mm256_movemask_pd(Native(mask.part[0]));
#elif BIGHT_WIDTH == 2 && defined(__SSE2__)
    return _mm_movemask_pd(Native(mask.part[0])) | _mm_movemask_pd(Native(mask.part[1])) << 2;
#elif BIGHT_WIDTH == 2 && defined(__wasm_simd128__)
    return wasm_i64x2_bitmask(v128_t(mask.part[0])) | wasm_i64x2_bitmask(v128_t(mask.part[1])) << 2;
#else
    unsigned result = 0;
    BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
        result |= static_cast<unsigned>(mask.part[lane / width][lane % width]) & (1U << lane);
    }
    return result;
#endif
}

constexpr unsigned all_lanes = (1U << lane_count) - 1;

/// Takes the lowest bit out of a set, and returns its number.
BIGHT_INLINE int take_lane(unsigned& lanes) {
    const int lane = __builtin_ctz(lanes);
    lanes &= lanes - 1;
    return lane;
}

BIGHT_INLINE double sum(const Lanes& a) { return (a[0] + a[2]) + (a[1] + a[3]); }
BIGHT_INLINE double least(const Lanes& a) {
    return std::min(std::min(a[0], a[2]), std::min(a[1], a[3]));
}
BIGHT_INLINE double most(const Lanes& a) {
    return std::max(std::max(a[0], a[2]), std::max(a[1], a[3]));
}

BIGHT_INLINE Lanes load(const double* from) {
    Lanes result;
    BIGHT_EACH_PART(result, *reinterpret_cast<const Unaligned*>(from + p * width))
    return result;
}

BIGHT_INLINE void store(double* to, const Lanes& value) {
    BIGHT_UNROLL for (int p = 0; p < parts; ++p) {
        *reinterpret_cast<Unaligned*>(to + p * width) = value.part[p];
    }
}

BIGHT_INLINE Lanes load_floats(const float* from) {
    Lanes result;
    BIGHT_EACH_PART(
        result, __builtin_convertvector(*reinterpret_cast<const Narrow*>(from + p * width), Native))
    return result;
}

BIGHT_INLINE void store_floats(float* to, const Lanes& value) {
    BIGHT_UNROLL for (int p = 0; p < parts; ++p) {
        *reinterpret_cast<Narrow*>(to + p * width) = __builtin_convertvector(value.part[p], Narrow);
    }
}

BIGHT_INLINE Lanes lanes_of(double a, double b, double c, double d) {
#if BIGHT_WIDTH == 4
    Lanes result;
    result.part[0] = Native{a, b, c, d};
    return result;
#else
    Lanes result = a;
    result.set(1, b);
    result.set(2, c);
    result.set(3, d);
    return result;
#endif
}

/// The last lane of `before`, and then the first three of `here`.
BIGHT_INLINE Lanes shifted(const Lanes& before, const Lanes& here) {
    Lanes result;
#if BIGHT_WIDTH == 4
    result.part[0] = __builtin_shufflevector(before.part[0], here.part[0], 3, 4, 5, 6);
#elif BIGHT_WIDTH == 2
    result.part[0] = __builtin_shufflevector(before.part[1], here.part[0], 1, 2);
    result.part[1] = __builtin_shufflevector(here.part[0], here.part[1], 1, 2);
#else
    result = lanes_of(before[3], here[0], here[1], here[2]);
#endif
    return result;
}

/// The last three lanes of `here`, and then the first of `after`.
BIGHT_INLINE Lanes advanced(const Lanes& here, const Lanes& after) {
    Lanes result;
#if BIGHT_WIDTH == 4
    result.part[0] = __builtin_shufflevector(here.part[0], after.part[0], 1, 2, 3, 4);
#elif BIGHT_WIDTH == 2
    result.part[0] = __builtin_shufflevector(here.part[0], here.part[1], 1, 2);
    result.part[1] = __builtin_shufflevector(here.part[1], after.part[0], 1, 2);
#else
    result = lanes_of(here[1], here[2], here[3], after[0]);
#endif
    return result;
}

/// Four neighbouring pairs of doubles: the first of each, and the second of each.
struct Ends {
    Lanes from;
    Lanes to;
};

BIGHT_INLINE Ends load_ends(const double* a, const double* b, const double* c, const double* d) {
    Ends ends;
#if BIGHT_WIDTH == 4
    const Native even = _mm256_loadu2_m128d(c, a);
    const Native odd = _mm256_loadu2_m128d(d, b);
    ends.from.part[0] = _mm256_unpacklo_pd(even, odd);
    ends.to.part[0] = _mm256_unpackhi_pd(even, odd);
#elif BIGHT_WIDTH == 2
    const Native first = *reinterpret_cast<const Half*>(a);
    const Native second = *reinterpret_cast<const Half*>(b);
    const Native third = *reinterpret_cast<const Half*>(c);
    const Native fourth = *reinterpret_cast<const Half*>(d);
    ends.from.part[0] = __builtin_shufflevector(first, second, 0, 2);
    ends.from.part[1] = __builtin_shufflevector(third, fourth, 0, 2);
    ends.to.part[0] = __builtin_shufflevector(first, second, 1, 3);
    ends.to.part[1] = __builtin_shufflevector(third, fourth, 1, 3);
#else
    ends = {lanes_of(a[0], b[0], c[0], d[0]), lanes_of(a[1], b[1], c[1], d[1])};
#endif
    return ends;
}

BIGHT_INLINE void store_ends(double* a, double* b, double* c, double* d, const Ends& ends) {
#if BIGHT_WIDTH == 4
    _mm256_storeu2_m128d(c, a, _mm256_unpacklo_pd(ends.from.part[0], ends.to.part[0]));
    _mm256_storeu2_m128d(d, b, _mm256_unpackhi_pd(ends.from.part[0], ends.to.part[0]));
#elif BIGHT_WIDTH == 2
    const Lanes& from = ends.from;
    const Lanes& to = ends.to;
    *reinterpret_cast<Half*>(a) = __builtin_shufflevector(from.part[0], to.part[0], 0, 2);
    *reinterpret_cast<Half*>(b) = __builtin_shufflevector(from.part[0], to.part[0], 1, 3);
    *reinterpret_cast<Half*>(c) = __builtin_shufflevector(from.part[1], to.part[1], 0, 2);
    *reinterpret_cast<Half*>(d) = __builtin_shufflevector(from.part[1], to.part[1], 1, 3);
#else
    int lane = 0;
    for (double* pair : {a, b, c, d}) {
        pair[0] = ends.from[lane];
        pair[1] = ends.to[lane++];
    }
#endif
}

/// Swaps lanes and values, as the rows and columns of a 4x4 matrix.
BIGHT_INLINE void transpose(Lanes& a, Lanes& b, Lanes& c, Lanes& d) {
#if BIGHT_WIDTH == 4
    const Native ab_even = _mm256_unpacklo_pd(a.part[0], b.part[0]);
    const Native ab_odd = _mm256_unpackhi_pd(a.part[0], b.part[0]);
    const Native cd_even = _mm256_unpacklo_pd(c.part[0], d.part[0]);
    const Native cd_odd = _mm256_unpackhi_pd(c.part[0], d.part[0]);
    a.part[0] = _mm256_insertf128_pd(ab_even, _mm256_castpd256_pd128(cd_even), 1);
    b.part[0] = _mm256_insertf128_pd(ab_odd, _mm256_castpd256_pd128(cd_odd), 1);
    c.part[0] = _mm256_permute2f128_pd(ab_even, cd_even, 0x31);
    d.part[0] = _mm256_permute2f128_pd(ab_odd, cd_odd, 0x31);
#else
    const Lanes first = lanes_of(a[0], b[0], c[0], d[0]);
    const Lanes second = lanes_of(a[1], b[1], c[1], d[1]);
    const Lanes third = lanes_of(a[2], b[2], c[2], d[2]);
    d = lanes_of(a[3], b[3], c[3], d[3]);
    a = first;
    b = second;
    c = third;
#endif
}

} // namespace bight::BIGHT_TARGET
