// The lanes of base/spaces.h, for the kernels that are written once for space and for the plane.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

namespace wide {
#define BIGHT_ALGEBRA BIGHT_INLINE
#define BIGHT_SCALAR_TYPE Lanes
#include "base/plane_blocks.inc"
#undef BIGHT_SCALAR_TYPE
#undef BIGHT_ALGEBRA

BIGHT_INLINE Lanes length(const Vec2& a) { return sqrt(dot(a, a)); }
} // namespace wide

using PlaneVecs = wide::Vec2;
using PlaneSyms = wide::Sym2;
using PlaneMats = wide::Mat2;

struct Spatial : InSpace {
    using Vecs = wide::Vec3;
    using Syms = wide::Sym3;
    using Mats = wide::Mat3;
    static constexpr bool has_z = true;

    static BIGHT_INLINE Vecs zero() { return {0, 0, 0}; }
    static BIGHT_INLINE Vecs part_of(const wide::Vec3& a) { return a; }
    static BIGHT_INLINE Syms isotropic(const Lanes& a) { return BIGHT_TARGET::isotropic(a); }
    static BIGHT_INLINE Separators<InSpace>& separators(LinearSystem& system) {
        return system.separators;
    }
};

struct Planar : InPlane {
    using Vecs = PlaneVecs;
    using Syms = PlaneSyms;
    using Mats = PlaneMats;
    static constexpr bool has_z = false;

    static BIGHT_INLINE Vecs zero() { return {0, 0}; }
    static BIGHT_INLINE Vecs part_of(const wide::Vec3& a) { return {a.x, a.y}; }
    static BIGHT_INLINE Syms isotropic(const Lanes& a) { return {a, a, 0}; }
    static BIGHT_INLINE Separators<InPlane>& separators(LinearSystem& system) {
        return system.plane_separators;
    }
};

BIGHT_INLINE void assign(PlaneVecs& to, const PlaneVecs& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
}

BIGHT_INLINE void assign(PlaneMats& to, const PlaneMats& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
}

BIGHT_INLINE void assign(PlaneSyms& to, const PlaneSyms& from) {
    assign(to.xx, from.xx);
    assign(to.yy, from.yy);
    assign(to.xy, from.xy);
}

BIGHT_INLINE Vec2 lane_of(const PlaneVecs& a, int lane) { return {a.x[lane], a.y[lane]}; }

BIGHT_INLINE Sym2 lane_of(const PlaneSyms& a, int lane) {
    return {a.xx[lane], a.yy[lane], a.xy[lane]};
}

BIGHT_INLINE Mat2 lane_of(const PlaneMats& a, int lane) {
    return {lane_of(a.x, lane), lane_of(a.y, lane)};
}

BIGHT_INLINE PlaneVecs lanes_of(const std::array<Vec2, lane_count>& four) {
    return {lanes_of(four[0].x, four[1].x, four[2].x, four[3].x),
            lanes_of(four[0].y, four[1].y, four[2].y, four[3].y)};
}

BIGHT_INLINE PlaneVecs where(const Mask& mask, const PlaneVecs& a) {
    return {where(mask, a.x), where(mask, a.y)};
}

BIGHT_INLINE PlaneSyms where(const Mask& mask, const PlaneSyms& a) {
    return {where(mask, a.xx), where(mask, a.yy), where(mask, a.xy)};
}

BIGHT_INLINE PlaneVecs shifted(const PlaneVecs& before, const PlaneVecs& here) {
    return {shifted(before.x, here.x), shifted(before.y, here.y)};
}

BIGHT_INLINE PlaneSyms shifted(const PlaneSyms& before, const PlaneSyms& here) {
    return {shifted(before.xx, here.xx), shifted(before.yy, here.yy), shifted(before.xy, here.xy)};
}

BIGHT_INLINE PlaneSyms load(PlaneSymRows rows, int at) {
    return {load(rows.xx() + at), load(rows.yy() + at), load(rows.xy() + at)};
}

BIGHT_INLINE void store(PlaneSymRows rows, int at, const PlaneSyms& a) {
    store(rows.xx() + at, a.xx);
    store(rows.yy() + at, a.yy);
    store(rows.xy() + at, a.xy);
}

BIGHT_INLINE PlaneVecs load(PlaneView rows, int at) {
    return {load(rows.row(0) + at), load(rows.row(1) + at)};
}

BIGHT_INLINE void store(PlaneRows rows, int at, const PlaneVecs& a) {
    store(rows.row(0) + at, a.x);
    store(rows.row(1) + at, a.y);
}

BIGHT_INLINE PlaneVecs load_spans(PlaneView rows, int at) {
    return load(rows, at + 1) - load(rows, at);
}

BIGHT_INLINE EndsOf<PlaneVecs> gather(PlaneView rows, const Columns& at) {
    const Ends x = gather(rows.row(0), at);
    const Ends y = gather(rows.row(1), at);
    return {{x.from, y.from}, {x.to, y.to}};
}

BIGHT_INLINE EndsOf<PlaneSyms> gather(PlaneSymRows rows, const Columns& at) {
    const Ends xx = gather(rows.xx(), at);
    const Ends yy = gather(rows.yy(), at);
    const Ends xy = gather(rows.xy(), at);
    return {{xx.from, yy.from, xy.from}, {xx.to, yy.to, xy.to}};
}

BIGHT_INLINE void scatter(PlaneRows rows, const Columns& at, const PlaneVecs& from,
                          const PlaneVecs& to) {
    scatter(rows.row(0), at, from.x, to.x);
    scatter(rows.row(1), at, from.y, to.y);
}

} // namespace bight::BIGHT_TARGET
