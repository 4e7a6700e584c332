// The algebra of base/blocks.inc without its z, and included in the same way. Where every z is
// zero, the two give the same bits.

struct Vec2 {
    BIGHT_SCALAR_TYPE x;
    BIGHT_SCALAR_TYPE y;
};

struct Sym2 {
    BIGHT_SCALAR_TYPE xx;
    BIGHT_SCALAR_TYPE yy;
    BIGHT_SCALAR_TYPE xy;
};

/// By rows.
struct Mat2 {
    Vec2 x;
    Vec2 y;
};

BIGHT_ALGEBRA Vec2 operator+(const Vec2& a, const Vec2& b) { return {a.x + b.x, a.y + b.y}; }
BIGHT_ALGEBRA Vec2 operator-(const Vec2& a, const Vec2& b) { return {a.x - b.x, a.y - b.y}; }
BIGHT_ALGEBRA Vec2 operator-(const Vec2& a) { return {-a.x, -a.y}; }
BIGHT_ALGEBRA Vec2 operator*(BIGHT_SCALAR_TYPE s, const Vec2& a) { return {s * a.x, s * a.y}; }
BIGHT_ALGEBRA BIGHT_SCALAR_TYPE dot(const Vec2& a, const Vec2& b) { return a.x * b.x + a.y * b.y; }

BIGHT_ALGEBRA Sym2 axial(const Vec2& n, BIGHT_SCALAR_TYPE along, BIGHT_SCALAR_TYPE across) {
    const Vec2 k = (along - across) * n;
    return {k.x * n.x + across, k.y * n.y + across, k.x * n.y};
}

BIGHT_ALGEBRA Sym2 operator+(const Sym2& a, const Sym2& b) {
    return {a.xx + b.xx, a.yy + b.yy, a.xy + b.xy};
}

BIGHT_ALGEBRA Sym2 operator-(const Sym2& a, const Sym2& b) {
    return {a.xx - b.xx, a.yy - b.yy, a.xy - b.xy};
}

BIGHT_ALGEBRA Sym2 operator-(const Sym2& a) { return {-a.xx, -a.yy, -a.xy}; }

BIGHT_ALGEBRA Mat2 full(const Sym2& s) { return {{s.xx, s.xy}, {s.xy, s.yy}}; }
BIGHT_ALGEBRA Mat2 operator+(const Mat2& a, const Mat2& b) { return {a.x + b.x, a.y + b.y}; }
BIGHT_ALGEBRA Vec2 operator*(const Mat2& m, const Vec2& v) { return {dot(m.x, v), dot(m.y, v)}; }
BIGHT_ALGEBRA Vec2 operator*(const Sym2& s, const Vec2& v) { return full(s) * v; }
BIGHT_ALGEBRA Mat2 operator*(const Mat2& m, const Sym2& s) { return {s * m.x, s * m.y}; }

BIGHT_ALGEBRA Vec2 transposed_times(const Mat2& m, const Vec2& v) { return v.x * m.x + v.y * m.y; }

BIGHT_ALGEBRA Sym2 symmetric_product(const Mat2& a, const Mat2& b) {
    return {dot(a.x, b.x), dot(a.y, b.y), dot(a.x, b.y)};
}

BIGHT_ALGEBRA Sym2 inverse(const Sym2& s) {
    const BIGHT_SCALAR_TYPE first = 1.0 / s.xx;
    const BIGHT_SCALAR_TYPE yx = s.xy * first;
    const BIGHT_SCALAR_TYPE second = 1.0 / (s.yy - yx * s.xy);
    const BIGHT_SCALAR_TYPE yx_second = yx * second;
    return {first + yx * yx_second, second, -yx_second};
}
