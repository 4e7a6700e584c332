#include "trials/topology.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "trials/dice.h"

namespace bight::trials {
namespace {

struct Crossing {
    double first; ///< The segment's index, and the share of the way along it.
    double second;
    bool first_on_top;
    int sign;
};

Curve drawing(std::span<const Vec3> points, Vec3 origin, int view) {
    const Quat facing = Dice(77 + view).rotation();
    Curve seen;
    seen.reserve(points.size() + 1);
    for (const Vec3 point : points) {
        seen.push_back(rotate(facing, point - origin));
    }
    seen.push_back(seen.front());
    return seen;
}

/// Positive if `point` is drawn to the left of the line from `a` to `b`.
double side(Vec3 a, Vec3 b, Vec3 point) { return cross(b - a, point - a).z; }

bool spans_meet(double a0, double a1, double b0, double b1) {
    return std::max(a0, a1) >= std::min(b0, b1) && std::max(b0, b1) >= std::min(a0, a1);
}

/// Given one curve twice, finds each of its own crossings once.
std::vector<Crossing> crossings(const Curve& a, const Curve& b) {
    const bool same = &a == &b;
    std::vector<Crossing> found;
    for (std::size_t i = 0; i + 1 < a.size(); ++i) {
        const std::size_t stop = b.size() - (same && i == 0 ? 2 : 1);
        for (std::size_t j = same ? i + 2 : 0; j < stop; ++j) {
            if (!spans_meet(a[i].x, a[i + 1].x, b[j].x, b[j + 1].x)) {
                continue;
            }
            const double a0 = side(b[j], b[j + 1], a[i]);
            const double a1 = side(b[j], b[j + 1], a[i + 1]);
            const double b0 = side(a[i], a[i + 1], b[j]);
            const double b1 = side(a[i], a[i + 1], b[j + 1]);
            if ((a0 > 0) == (a1 > 0) || (b0 > 0) == (b1 > 0)) {
                continue;
            }
            const double s = a0 / (a0 - a1);
            const double t = b0 / (b0 - b1);
            found.push_back({static_cast<double>(i) + s, static_cast<double>(j) + t,
                             mix(a[i], a[i + 1], s).z > mix(b[j], b[j + 1], t).z, a0 > 0 ? 1 : -1});
        }
    }
    return found;
}

/// A crumpled loop has hundreds of crossings, too many for a determinant in floating point.
constexpr std::int64_t prime = 2147483647;

using Matrix = std::vector<std::vector<std::int64_t>>;

std::int64_t reciprocal(std::int64_t value) {
    std::int64_t result = 1;
    for (std::int64_t power = prime - 2; power > 0; power /= 2) {
        result = power % 2 == 1 ? result * value % prime : result;
        value = value * value % prime;
    }
    return result;
}

/// The size of the determinant of the first `size` rows and columns.
std::int64_t determinant(Matrix rows, std::size_t size) {
    std::int64_t product = 1;
    for (std::size_t k = 0; k < size; ++k) {
        std::size_t pivot = k;
        while (pivot < size && rows[pivot][k] == 0) {
            ++pivot;
        }
        if (pivot == size) {
            return 0;
        }
        std::swap(rows[k], rows[pivot]);
        product = product * rows[k][k] % prime;

        const std::int64_t scale = reciprocal(rows[k][k]);
        for (std::size_t row = k + 1; row < size; ++row) {
            const std::int64_t factor = rows[row][k] * scale % prime;
            for (std::size_t column = k; factor != 0 && column < size; ++column) {
                rows[row][column] = (rows[row][column] - factor * rows[k][column]) % prime;
            }
        }
    }
    return std::min(std::abs(product), prime - std::abs(product));
}

} // namespace

int linking_number(std::span<const Vec3> first, std::span<const Vec3> second, int view) {
    const Curve a = drawing(first, first.front(), view);
    const Curve b = drawing(second, first.front(), view);
    int sum = 0;
    for (const Crossing& crossing : crossings(a, b)) {
        sum += crossing.first_on_top ? crossing.sign : 0;
    }
    return sum;
}

/// Any first minor of the colouring matrix: a row for each crossing, a column for each arc between
/// two underpasses, with 2 for the arc on top and -1 for the two that end below.
std::int64_t knot_determinant(std::span<const Vec3> loop, int view) {
    const Curve seen = drawing(loop, loop.front(), view);
    std::vector<std::pair<double, double>> under_and_over;
    for (const Crossing& crossing : crossings(seen, seen)) {
        under_and_over.push_back(crossing.first_on_top
                                     ? std::pair{crossing.second, crossing.first}
                                     : std::pair{crossing.first, crossing.second});
    }
    std::sort(under_and_over.begin(), under_and_over.end());

    const std::size_t count = under_and_over.size();
    Matrix colouring(count, std::vector<std::int64_t>(count));
    for (std::size_t row = 0; row < count; ++row) {
        const auto next_under = std::lower_bound(under_and_over.begin(), under_and_over.end(),
                                                 std::pair{under_and_over[row].second, 0.0});
        colouring[row][static_cast<std::size_t>(next_under - under_and_over.begin()) % count] += 2;
        colouring[row][row] -= 1;
        colouring[row][(row + 1) % count] -= 1;
    }
    return count < 3 ? 1 : determinant(std::move(colouring), count - 1);
}

Curve closed_far_away(std::span<const Vec3> points) {
    constexpr double reach = 1000;
    const Vec3 axis = unit(points.back() - points.front());
    Curve loop(points.begin(), points.end());
    loop.push_back(points.back() + reach * axis);
    loop.push_back(points.front() + reach * cross(axis, {0.31, 0.83, -0.47}));
    loop.push_back(points.front() - reach * axis);
    return loop;
}

Curve torus_knot(int p, int q, double from, double to) {
    constexpr int count = 400;
    Curve points;
    for (int i = 0; i < count; ++i) {
        const double t = from + (to - from) * i / count;
        const double ring = 2 + cosine(q * t);
        points.push_back({ring * cosine(p * t), ring * sine(p * t), sine(q * t)});
    }
    return points;
}

Curve overhand_knot() {
    Curve knot = torus_knot(2, 3, 0.45, 2 * pi - 0.45);
    for (Vec3& point : knot) {
        point = 0.15 * Vec3{point.x, point.y, 1.2 * point.z};
    }
    return with_ends(knot.front() + 1.5 * z_axis, knot, knot.back() - 1.5 * z_axis);
}

} // namespace bight::trials
