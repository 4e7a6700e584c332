// The 3x3 algebra of the solver's blocks. It is included once for doubles and once for each kind of
// lanes, where Vec3, Sym3 and Mat3 name the lane types: a template would not take on the
// instruction set of the code that uses it.

/// The matrix with `along` in the direction of the unit vector `n`, and `across` in the others.
BIGHT_ALGEBRA Sym3 axial(const Vec3& n, BIGHT_SCALAR_TYPE along, BIGHT_SCALAR_TYPE across) {
    const Vec3 k = (along - across) * n;
    return {k.x * n.x + across, k.y * n.y + across, k.z * n.z + across,
            k.x * n.y,          k.x * n.z,          k.y * n.z};
}

BIGHT_ALGEBRA Sym3 operator+(const Sym3& a, const Sym3& b) {
    return {a.xx + b.xx, a.yy + b.yy, a.zz + b.zz, a.xy + b.xy, a.xz + b.xz, a.yz + b.yz};
}

BIGHT_ALGEBRA Sym3 operator-(const Sym3& a, const Sym3& b) {
    return {a.xx - b.xx, a.yy - b.yy, a.zz - b.zz, a.xy - b.xy, a.xz - b.xz, a.yz - b.yz};
}

BIGHT_ALGEBRA Sym3 operator-(const Sym3& a) { return {-a.xx, -a.yy, -a.zz, -a.xy, -a.xz, -a.yz}; }

BIGHT_ALGEBRA Sym3 operator*(BIGHT_SCALAR_TYPE s, const Sym3& a) {
    return {s * a.xx, s * a.yy, s * a.zz, s * a.xy, s * a.xz, s * a.yz};
}

BIGHT_ALGEBRA Mat3 full(const Sym3& s) {
    return {{s.xx, s.xy, s.xz}, {s.xy, s.yy, s.yz}, {s.xz, s.yz, s.zz}};
}

BIGHT_ALGEBRA Mat3 operator+(const Mat3& a, const Mat3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

BIGHT_ALGEBRA Vec3 operator*(const Mat3& m, const Vec3& v) {
    return {dot(m.x, v), dot(m.y, v), dot(m.z, v)};
}

BIGHT_ALGEBRA Vec3 operator*(const Sym3& s, const Vec3& v) { return full(s) * v; }

BIGHT_ALGEBRA Mat3 operator*(const Mat3& m, const Sym3& s) { return {s * m.x, s * m.y, s * m.z}; }

/// mᵀ v.
BIGHT_ALGEBRA Vec3 transposed_times(const Mat3& m, const Vec3& v) {
    return v.x * m.x + v.y * m.y + v.z * m.z;
}

/// a bᵀ, where that is known to be symmetric.
BIGHT_ALGEBRA Sym3 symmetric_product(const Mat3& a, const Mat3& b) {
    return {dot(a.x, b.x), dot(a.y, b.y), dot(a.z, b.z),
            dot(a.x, b.y), dot(a.x, b.z), dot(a.y, b.z)};
}

/// By LDLᵀ. Stiffness exceeds inertia a millionfold, and cofactors would square that ratio.
BIGHT_ALGEBRA Sym3 inverse(const Sym3& s) {
    const BIGHT_SCALAR_TYPE first = 1.0 / s.xx;
    const BIGHT_SCALAR_TYPE yx = s.xy * first;
    const BIGHT_SCALAR_TYPE zx = s.xz * first;
    const BIGHT_SCALAR_TYPE second = 1.0 / (s.yy - yx * s.xy);
    const BIGHT_SCALAR_TYPE reduced = s.yz - yx * s.xz;
    const BIGHT_SCALAR_TYPE zy = reduced * second;
    const BIGHT_SCALAR_TYPE third = 1.0 / (s.zz - zx * s.xz - zy * reduced);
    const BIGHT_SCALAR_TYPE corner = yx * zy - zx;
    const BIGHT_SCALAR_TYPE yx_second = yx * second;
    const BIGHT_SCALAR_TYPE xz = corner * third;
    const BIGHT_SCALAR_TYPE zy_third = zy * third;
    return {first + yx * yx_second + corner * xz,
            second + zy * zy_third,
            third,
            -yx_second - corner * zy_third,
            xz,
            -zy_third};
}
