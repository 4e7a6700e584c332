// Vectors and blocks in lanes, and their ways in and out of a table's rows.
#pragma once

#include "kernels/lanes.h"

namespace bight::BIGHT_TARGET {

namespace wide {

struct Vec3 {
    Lanes x;
    Lanes y;
    Lanes z;
};

struct Sym3 {
    Lanes xx;
    Lanes yy;
    Lanes zz;
    Lanes xy;
    Lanes xz;
    Lanes yz;
};

struct Mat3 {
    Vec3 x;
    Vec3 y;
    Vec3 z;
};

BIGHT_INLINE Vec3 operator+(const Vec3& a, const Vec3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
BIGHT_INLINE Vec3 operator-(const Vec3& a, const Vec3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
BIGHT_INLINE Vec3 operator-(const Vec3& a) { return {-a.x, -a.y, -a.z}; }
BIGHT_INLINE Vec3 operator*(const Lanes& s, const Vec3& a) { return {s * a.x, s * a.y, s * a.z}; }
BIGHT_INLINE Lanes dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
BIGHT_INLINE Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
BIGHT_INLINE Lanes length(const Vec3& a) { return sqrt(dot(a, a)); }
BIGHT_INLINE Vec3 mix(const Vec3& a, const Vec3& b, const Lanes& t) { return a + t * (b - a); }

#define BIGHT_ALGEBRA BIGHT_INLINE
#define BIGHT_SCALAR_TYPE Lanes
#include "base/blocks.inc"
#undef BIGHT_SCALAR_TYPE
#undef BIGHT_ALGEBRA

} // namespace wide

using Vecs = wide::Vec3;
using Syms = wide::Sym3;
using Mats = wide::Mat3;

BIGHT_INLINE Vecs spread(Vec3 a) { return {a.x, a.y, a.z}; }
BIGHT_INLINE Syms isotropic(const Lanes& a) { return {a, a, a, 0, 0, 0}; }

// GCC would assign a whole block with a slow string move, or in halves that stall the next load.
BIGHT_INLINE void assign(Lanes& to, const Lanes& from){BIGHT_EACH_PART(to, from.part[p])}

BIGHT_INLINE void assign(Vecs& to, const Vecs& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
    assign(to.z, from.z);
}

BIGHT_INLINE void assign(Mats& to, const Mats& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
    assign(to.z, from.z);
}

BIGHT_INLINE void assign(Syms& to, const Syms& from) {
    assign(to.xx, from.xx);
    assign(to.yy, from.yy);
    assign(to.zz, from.zz);
    assign(to.xy, from.xy);
    assign(to.xz, from.xz);
    assign(to.yz, from.yz);
}

BIGHT_INLINE Vec3 lane_of(const Vecs& a, int lane) { return {a.x[lane], a.y[lane], a.z[lane]}; }

BIGHT_INLINE Sym3 lane_of(const Syms& a, int lane) {
    return {a.xx[lane], a.yy[lane], a.zz[lane], a.xy[lane], a.xz[lane], a.yz[lane]};
}

BIGHT_INLINE Mat3 lane_of(const Mats& a, int lane) {
    return {lane_of(a.x, lane), lane_of(a.y, lane), lane_of(a.z, lane)};
}

BIGHT_INLINE Vecs lanes_of(const std::array<Vec3, lane_count>& four) {
    return {lanes_of(four[0].x, four[1].x, four[2].x, four[3].x),
            lanes_of(four[0].y, four[1].y, four[2].y, four[3].y),
            lanes_of(four[0].z, four[1].z, four[2].z, four[3].z)};
}

BIGHT_INLINE Vec3 sum(const Vecs& a) { return {sum(a.x), sum(a.y), sum(a.z)}; }

BIGHT_INLINE Vecs where(const Mask& mask, const Vecs& a) {
    return {where(mask, a.x), where(mask, a.y), where(mask, a.z)};
}

BIGHT_INLINE Syms where(const Mask& mask, const Syms& a) {
    return {where(mask, a.xx), where(mask, a.yy), where(mask, a.zz),
            where(mask, a.xy), where(mask, a.xz), where(mask, a.yz)};
}

BIGHT_INLINE Vecs shifted(const Vecs& before, const Vecs& here) {
    return {shifted(before.x, here.x), shifted(before.y, here.y), shifted(before.z, here.z)};
}

BIGHT_INLINE Syms shifted(const Syms& before, const Syms& here) {
    return {shifted(before.xx, here.xx), shifted(before.yy, here.yy), shifted(before.zz, here.zz),
            shifted(before.xy, here.xy), shifted(before.xz, here.xz), shifted(before.yz, here.yz)};
}

BIGHT_INLINE Vecs load(VecView rows, int at) {
    return {load(rows.row(0) + at), load(rows.row(1) + at), load(rows.row(2) + at)};
}

BIGHT_INLINE void store(VecRows rows, int at, const Vecs& a) {
    store(rows.row(0) + at, a.x);
    store(rows.row(1) + at, a.y);
    store(rows.row(2) + at, a.z);
}

BIGHT_INLINE Syms load(SymRows rows, int at) {
    return {load(rows.row(0) + at), load(rows.row(1) + at), load(rows.row(2) + at),
            load(rows.row(3) + at), load(rows.row(4) + at), load(rows.row(5) + at)};
}

BIGHT_INLINE void store(SymRows rows, int at, const Syms& a) {
    store(VecRows{rows.row(0), rows.stride}, at, {a.xx, a.yy, a.zz});
    store(VecRows{rows.row(3), rows.stride}, at, {a.xy, a.xz, a.yz});
}

/// From each of four points to the next.
BIGHT_INLINE Vecs load_spans(VecView rows, int at) { return load(rows, at + 1) - load(rows, at); }

/// Four columns anywhere in a table.
struct Columns {
    std::ptrdiff_t a;
    std::ptrdiff_t b;
    std::ptrdiff_t c;
    std::ptrdiff_t d;
};

BIGHT_INLINE Columns columns_at(const int* four) { return {four[0], four[1], four[2], four[3]}; }

/// The values in those columns, and in the ones after them.
BIGHT_INLINE Ends gather(const double* row, const Columns& at) {
    return load_ends(row + at.a, row + at.b, row + at.c, row + at.d);
}

struct Segments {
    Vecs from;
    Vecs to;

    [[nodiscard]] BIGHT_INLINE Vecs at(const Lanes& share) const { return mix(from, to, share); }
    [[nodiscard]] BIGHT_INLINE Segment lane(int index) const {
        return {lane_of(from, index), lane_of(to, index)};
    }
};

BIGHT_INLINE Segments gather(VecView rows, const Columns& at) {
    const Ends x = gather(rows.row(0), at);
    const Ends y = gather(rows.row(1), at);
    const Ends z = gather(rows.row(2), at);
    return {{x.from, y.from, z.from}, {x.to, y.to, z.to}};
}

template <class Value> struct EndsOf {
    Value from;
    Value to;
};

BIGHT_INLINE EndsOf<Syms> gather(SymRows rows, const Columns& at) {
    const Segments first = gather(VecView{rows.row(0), rows.stride}, at);
    const Segments last = gather(VecView{rows.row(3), rows.stride}, at);
    return {{first.from.x, first.from.y, first.from.z, last.from.x, last.from.y, last.from.z},
            {first.to.x, first.to.y, first.to.z, last.to.x, last.to.y, last.to.z}};
}

/// The reverse of `gather`.
BIGHT_INLINE void scatter(double* row, const Columns& at, const Lanes& from, const Lanes& to) {
    store_ends(row + at.a, row + at.b, row + at.c, row + at.d, {from, to});
}

BIGHT_INLINE void scatter(VecRows rows, const Columns& at, const Vecs& from, const Vecs& to) {
    scatter(rows.row(0), at, from.x, to.x);
    scatter(rows.row(1), at, from.y, to.y);
    scatter(rows.row(2), at, from.z, to.z);
}

/// The smallest box round the vectors that it has been shown.
struct WideBounds {
    Vecs low;
    Vecs high;

    BIGHT_INLINE void grow(const Vecs& a) {
        low = {min(low.x, a.x), min(low.y, a.y), min(low.z, a.z)};
        high = {max(high.x, a.x), max(high.y, a.y), max(high.z, a.z)};
    }

    [[nodiscard]] BIGHT_INLINE Bounds narrowed() const {
        return {{least(low.x), least(low.y), least(low.z)},
                {most(high.x), most(high.y), most(high.z)}};
    }
};

BIGHT_INLINE WideBounds no_bounds() {
    return {{far_away, far_away, far_away}, {-far_away, -far_away, -far_away}};
}

} // namespace bight::BIGHT_TARGET
