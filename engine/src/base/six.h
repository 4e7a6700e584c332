// Vectors and matrices over the six freedoms of a rigid body: three of travel, three of turning.
#pragma once

#include <array>

#include "base/linear.h"

namespace bight {

struct Vec6 {
    std::array<double, 6> values{};

    double& operator[](int index) { return values[index]; }
    double operator[](int index) const { return values[index]; }
    [[nodiscard]] Vec3 linear() const { return {values[0], values[1], values[2]}; }
    [[nodiscard]] Vec3 angular() const { return {values[3], values[4], values[5]}; }
};

inline Vec6 stacked(Vec3 linear, Vec3 angular) {
    return {{linear.x, linear.y, linear.z, angular.x, angular.y, angular.z}};
}

inline Vec6 operator+(const Vec6& a, const Vec6& b) {
    return stacked(a.linear() + b.linear(), a.angular() + b.angular());
}

inline Vec6 operator-(const Vec6& a, const Vec6& b) {
    return stacked(a.linear() - b.linear(), a.angular() - b.angular());
}

inline Vec6 operator*(double s, const Vec6& a) { return stacked(s * a.linear(), s * a.angular()); }

inline double dot(const Vec6& a, const Vec6& b) {
    return dot(a.linear(), b.linear()) + dot(a.angular(), b.angular());
}

inline double length(const Vec6& a) { return std::sqrt(dot(a, a)); }

/// By rows.
using Mat6 = std::array<Vec6, 6>;

Vec6 operator*(const Mat6& m, const Vec6& v);
double trace(const Mat6& m);

/// Adds `weight` v vᵀ.
void add_outer(Mat6& m, double weight, const Vec6& v);

/// A symmetric matrix as its eigenvalues and unit eigenvectors.
struct Spectrum {
    Vec6 values{};
    Mat6 vectors{};
};

Spectrum spectrum_of(Mat6 symmetric);

/// The symmetric positive definite X with X `from` X = `to`, for two such matrices.
Mat6 congruence_between(const Mat6& from, const Mat6& to);

} // namespace bight
