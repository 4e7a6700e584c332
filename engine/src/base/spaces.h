// The two forms of the linear system. An island that cannot leave its plane is solved without z,
// in blocks of four numbers instead of nine.
#pragma once

#include <array>

#include "base/table.h"

namespace bight {

#define BIGHT_ALGEBRA inline
#define BIGHT_SCALAR_TYPE double
#include "base/plane_blocks.inc"
#undef BIGHT_SCALAR_TYPE
#undef BIGHT_ALGEBRA

inline Mat2 transposed(const Mat2& m) { return {{m.x.x, m.y.x}, {m.x.y, m.y.y}}; }
inline Sym2 symmetrised(const Mat2& m) { return {2 * m.x.x, 2 * m.y.y, m.x.y + m.y.x}; }

/// A `VecView`, of which only x and y are read.
struct PlaneView {
    VecView whole;

    [[nodiscard]] const double* row(int axis) const { return whole.row(axis); }
    Vec2 operator[](int i) const { return {row(0)[i], row(1)[i]}; }
};

/// `VecRows`, of which only x and y are read and written.
struct PlaneRows {
    VecRows whole;

    operator PlaneView() const { return {whole}; }
    [[nodiscard]] double* row(int axis) const { return whole.row(axis); }
    Vec2 operator[](int i) const { return {row(0)[i], row(1)[i]}; }

    void set(int i, Vec2 value) const {
        row(0)[i] = value.x;
        row(1)[i] = value.y;
    }
};

/// `SymRows`, of which only xx, yy and xy are read and written.
struct PlaneSymRows {
    SymRows whole;

    [[nodiscard]] double* xx() const { return whole.row(0); }
    [[nodiscard]] double* yy() const { return whole.row(1); }
    [[nodiscard]] double* xy() const { return whole.row(3); }
    Sym2 operator[](int i) const { return {xx()[i], yy()[i], xy()[i]}; }
};

struct InSpace {
    /// A block of the separators' system, by columns. Each is padded with zero to four lanes.
    using Block = std::array<std::array<double, lane_count>, 3>;
    using Vec = Vec3;
    using Sym = Sym3;
    using Mat = Mat3;
    using Vectors = VecRows;
    using Matrices = SymRows;

    template <class Rows> static Rows of(Rows rows) { return rows; }
};

struct InPlane {
    using Block = std::array<std::array<double, 2>, 2>;
    using Vec = Vec2;
    using Sym = Sym2;
    using Mat = Mat2;
    using Vectors = PlaneRows;
    using Matrices = PlaneSymRows;

    static PlaneView of(VecView rows) { return {rows}; }
    static PlaneRows of(VecRows rows) { return {rows}; }
    static PlaneSymRows of(SymRows rows) { return {rows}; }
};

} // namespace bight
