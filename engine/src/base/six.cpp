#include "base/six.h"

namespace bight {

namespace {

/// Jacobi's method converges quadratically, and takes about five.
constexpr int most_jacobi_sweeps = 12;

/// An entry off the diagonal is dropped below this share of the two diagonal entries beside it.
constexpr double negligible_entry = 1e-9;

/// a b aᵀ, for a symmetric b.
Mat6 sandwich(const Mat6& a, const Mat6& b) {
    Mat6 product;
    for (int row = 0; row < 6; ++row) {
        product[row] = a * (b * a[row]);
    }
    return product;
}

/// The matrix with the same eigenvectors, and `function` of each eigenvalue.
template <class Function> Mat6 mapped(const Spectrum& spectrum, const Function& function) {
    Mat6 result;
    for (int index = 0; index < 6; ++index) {
        add_outer(result, function(spectrum.values[index]), spectrum.vectors[index]);
    }
    return result;
}

void rotate_pair(Vec6& a, Vec6& b, double cosine, double sine) {
    const Vec6 old = a;
    a = cosine * old - sine * b;
    b = sine * old + cosine * b;
}

/// The Jacobi rotation that makes entry (p, q) zero.
void annihilate(Mat6& m, Mat6& vectors, int p, int q) {
    const double entry = m[p][q];
    const double cotangent = (m[q][q] - m[p][p]) / (2 * entry);
    const double tangent =
        (cotangent < 0 ? -1 : 1) / (std::abs(cotangent) + std::sqrt(square(cotangent) + 1));
    const double cosine = 1 / std::sqrt(square(tangent) + 1);
    const double at_p = m[p][p] - tangent * entry;
    const double at_q = m[q][q] + tangent * entry;

    rotate_pair(vectors[p], vectors[q], cosine, tangent * cosine);
    rotate_pair(m[p], m[q], cosine, tangent * cosine);
    m[p][p] = at_p;
    m[q][q] = at_q;
    m[p][q] = 0;
    m[q][p] = 0;
    for (int row = 0; row < 6; ++row) {
        m[row][p] = m[p][row];
        m[row][q] = m[q][row];
    }
}

} // namespace

Vec6 operator*(const Mat6& m, const Vec6& v) {
    Vec6 product;
    for (int row = 0; row < 6; ++row) {
        product[row] = dot(m[row], v);
    }
    return product;
}

double trace(const Mat6& m) {
    double sum = 0;
    for (int row = 0; row < 6; ++row) {
        sum += m[row][row];
    }
    return sum;
}

void add_outer(Mat6& m, double weight, const Vec6& v) {
    for (int row = 0; row < 6; ++row) {
        m[row] = m[row] + (weight * v[row]) * v;
    }
}

Spectrum spectrum_of(Mat6 symmetric) {
    Spectrum spectrum;
    for (int row = 0; row < 6; ++row) {
        spectrum.vectors[row][row] = 1;
    }

    bool diagonal = false;
    for (int sweep = 0; sweep < most_jacobi_sweeps && !diagonal; ++sweep) {
        diagonal = true;
        for (int p = 0; p < 6; ++p) {
            for (int q = p + 1; q < 6; ++q) {
                if (square(symmetric[p][q]) >
                    square(negligible_entry) * std::abs(symmetric[p][p] * symmetric[q][q])) {
                    annihilate(symmetric, spectrum.vectors, p, q);
                    diagonal = false;
                }
            }
        }
    }

    for (int row = 0; row < 6; ++row) {
        spectrum.values[row] = symmetric[row][row];
    }
    return spectrum;
}

// With R the square root of `from`, X = R⁻¹ (R `to` R)^½ R⁻¹.
Mat6 congruence_between(const Mat6& from, const Mat6& to) {
    const auto root = [](double value) { return std::sqrt(std::abs(value)); };
    const Spectrum spectrum = spectrum_of(from);
    const Mat6 middle = mapped(spectrum_of(sandwich(mapped(spectrum, root), to)), root);
    return sandwich(mapped(spectrum, [&](double value) { return 1 / root(value); }), middle);
}

} // namespace bight
