#include "tube.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace bight::addon {
namespace {

constexpr double tiny = 1e-12;

/// A Hermite piece with unit tangents strays at most this share of its length from its chord's box.
constexpr double max_bulge = 0.25;

/// rad. The shader cannot draw a segment with much more twist than this.
constexpr double most_drawn_twist = 1;

/// The share of a raised limit of twist that is left after a frame.
constexpr double twist_kept = 0.995;

Vec3 unit(Vec3 v, Vec3 otherwise) {
    const double square = dot(v, v);
    return square > tiny ? v * (1 / std::sqrt(square)) : otherwise;
}

/// The unit vector across `tangent` that is nearest to `v`.
Vec3 across(Vec3 v, Vec3 tangent) {
    const Vec3 flat = v - dot(v, tangent) * tangent;
    const double square = dot(flat, flat);
    if (square > tiny) {
        return flat * (1 / std::sqrt(square));
    }
    return unit(cross(tangent, std::abs(tangent.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0}), {});
}

/// Parallel transport: turns `normal` by the least rotation that takes `from` to `to`.
Vec3 carry(Vec3 normal, Vec3 from, Vec3 to) {
    const double agreement = 1 + dot(from, to);
    return agreement > 1e-6 ? normal - dot(normal, to) / agreement * (from + to) : normal;
}

/// The limit is an angle, given by its `cosine`.
Vec3 limit_twist(Vec3 normal, Vec3 untwisted, Vec3 tangent, double cosine) {
    if (dot(normal, untwisted) >= cosine) {
        return normal;
    }
    const Vec3 side = cross(tangent, untwisted);
    const double sine = std::sqrt(1 - cosine * cosine);
    return cosine * untwisted + std::copysign(sine, dot(normal, side)) * side;
}

std::array<float, 3> floats(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// Keeps the ends and every so many points. `bend` is the greatest turn at a point, in rad, times
/// the longest segment: a chord over n segments strays by n² / 8 of that at most.
/// `twist` is the most that a segment has.
void thin(std::vector<TubePoint>& points, double bend, double tolerance, double twist) {
    std::size_t stride = Tube::max_stride;
    while (stride > 1 && (static_cast<double>(stride * stride) * bend / 8 >= tolerance ||
                          static_cast<double>(stride) * twist > most_drawn_twist)) {
        stride /= 2;
    }
    const std::size_t last = points.size() - 1;
    const std::size_t kept = (last + stride - 1) / stride;
    for (std::size_t i = 1; i <= kept; ++i) {
        points[i] = points[std::min(i * stride, last)];
    }
    points.resize(kept + 1);
}

} // namespace

void Tube::capture(std::span<const Vec3> points, std::span<const double> rest_lengths,
                   std::span<const Tie> ties) {
    const bool is_first = points_.empty();
    renumber(rest_lengths);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        points_[i].before = points_[i].now;
        points_[i].now = points[i < points.size() ? i : 0];
    }
    shift(ties);
    if (is_first) {
        for (Point& point : points_) {
            point.before = point.shown = point.now;
        }
    }
}

void Tube::orient(std::span<const Quat> frames) {
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const Vec3 side = rotate(frames[i], {0, 1, 0});
        points_[i].side_before = is_oriented_ ? points_[i].side_now : side;
        points_[i].side_now = side;
    }
    is_oriented_ = true;
}

void Tube::stop() {
    for (Point& point : points_) {
        point.before = point.now;
        point.side_before = point.side_now;
    }
}

/// When the points change, as by reeling, each new point takes its history from the same material
/// in the old ones.
void Tube::renumber(std::span<const double> rest_lengths) {
    const std::size_t count = rest_lengths.size() + 1;
    bool same = points_.size() == count && points_.front().mark == first_mark_;
    for (std::size_t i = 1; same && i < count; ++i) {
        same = points_[i].mark == points_[i - 1].mark + rest_lengths[i - 1];
    }
    if (same) {
        return;
    }

    spare_.clear();
    spare_.reserve(count);
    double mark = first_mark_;
    for (std::size_t i = 0; i < count; ++i) {
        mark += i == 0 ? 0 : rest_lengths[i - 1];
        spare_.push_back(points_.empty() ? Point{.mark = mark} : at_mark(mark));
    }
    if (!points_.empty()) {
        // A segment has the twist of all that it replaces. Were that let out at once, the cable
        // would be seen to roll.
        const double merged =
            static_cast<double>(points_.size() - 1) / static_cast<double>(count - 1);
        twist_limit_ = std::clamp(twist_limit_ * merged, max_twist, most_drawn_twist);
        spare_.front().now = points_.front().now;
        spare_.back().now = points_.back().now;
        spare_.front().shown = points_.front().shown;
        spare_.back().shown = points_.back().shown;
    }
    points_.swap(spare_);
}

/// Spreads each tie's offset over the cable as far as the next tie, or the end.
void Tube::shift(std::span<const Tie> ties) {
    if (ties.empty()) {
        return;
    }

    const Tie end{points_.back().mark - first_mark_};
    Tie behind{};
    std::size_t next = 0;
    for (Point& point : points_) {
        const double along = point.mark - first_mark_;
        for (; next < ties.size() && ties[next].along <= along + 1e-9; ++next) {
            behind = ties[next];
        }
        const Tie& ahead = next < ties.size() ? ties[next] : end;
        const double share = (along - behind.along) / std::max(ahead.along - behind.along, 1e-6);
        point.now += mix(behind.offset, ahead.offset, std::clamp(share, 0.0, 1.0));
    }
}

Tube::Point Tube::at_mark(double mark) const {
    const auto after = std::partition_point(points_.begin() + 1, points_.end() - 1,
                                            [mark](const Point& p) { return p.mark < mark; });
    const Point& a = *(after - 1);
    const Point& b = *after;
    const double t = std::clamp((mark - a.mark) / std::max(b.mark - a.mark, tiny), 0.0, 1.0);
    return {mix(a.before, b.before, t),
            mix(a.now, b.now, t),
            mix(a.shown, b.shown, t),
            mix(a.normal, b.normal, t),
            mix(a.side_before, b.side_before, t),
            mix(a.side_now, b.side_now, t),
            mark};
}

Vec3 Tube::position(double along, double blend) const {
    const Point point = at_mark(points_.front().mark + along);
    return mix(point.before, point.now, blend);
}

std::vector<Vec3> Tube::positions(double blend) const {
    std::vector<Vec3> line;
    line.reserve(points_.size());
    for (const Point& point : points_) {
        line.push_back(mix(point.before, point.now, blend));
    }
    return line;
}

void Tube::draw(double blend, double tolerance, std::vector<TubePoint>& out) {
    out.resize(points_.size());
    const std::size_t last = points_.size() - 1;
    const auto at = [&](std::size_t i) { return mix(points_[i].before, points_[i].now, blend); };
    tangents_.clear();
    twist_limit_ = std::max(twist_limit_ * twist_kept, max_twist);
    const double cosine = std::cos(twist_limit_);

    Vec3 here = at(0);
    const Vec3 opening = unit(at(1) - here, {0, 1, 0});
    Vec3 arriving = closed_ ? unit(here - at(last - 1), opening) : opening;
    Vec3 last_tangent{};
    double sharpest_square = 0;
    double longest_square = 0;
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec3 next = at(std::min(i + 1, last));
        const Vec3 leaving = closed_ && i == last ? opening : unit(next - here, arriving);
        const Vec3 tangent = unit(arriving + leaving, leaving);

        Point& point = points_[i];
        if (is_oriented_) {
            point.normal = across(mix(point.side_before, point.side_now, blend), tangent);
        } else if (i == 0) {
            point.normal = across(point.normal, tangent);
        } else {
            const Vec3 untwisted = carry(points_[i - 1].normal, last_tangent, tangent);
            const bool has_own = !closed_ && point.normal != Vec3{};
            point.normal =
                has_own ? limit_twist(across(point.normal, tangent), untwisted, tangent, cosine)
                        : untwisted;
        }
        const auto travel = floats(here - std::exchange(point.shown, here));
        out[i] = {floats(here),
                  static_cast<float>(point.mark),
                  floats(point.normal),
                  static_cast<float>(point.tension),
                  {travel[0], travel[1], travel[2], 0}};
        sharpest_square = std::max(sharpest_square, dot(leaving - arriving, leaving - arriving));
        longest_square = std::max(longest_square, dot(next - here, next - here));

        if (closed_) {
            tangents_.push_back(tangent);
        }
        here = next;
        arriving = leaving;
        last_tangent = tangent;
    }

    if (is_oriented_) {
        return;
    }
    if (closed_) {
        close_seam(out);
    }
    thin(out, std::sqrt(sharpest_square * longest_square), tolerance, twist_limit_);
}

/// A normal carried round a ring comes back turned. Every segment takes a share of that turn.
void Tube::close_seam(std::span<TubePoint> out) {
    const Vec3 start = points_.front().normal;
    const Vec3 end = points_.back().normal;
    const double gap = std::atan2(dot(cross(end, start), tangents_.back()), dot(end, start));
    seam_ += std::remainder(gap - seam_, 2 * std::numbers::pi);

    const double turn = seam_ / static_cast<double>(points_.size() - 1);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        const double angle = turn * static_cast<double>(i);
        const Vec3 normal = points_[i].normal;
        const Vec3 side = cross(tangents_[i], normal);
        out[i].normal = floats(std::cos(angle) * normal + std::sin(angle) * side);
    }
}

Bounds Tube::bounds() const {
    Bounds bounds;
    Vec3 behind = points_.front().now;
    double longest_square = 0;
    for (const Point& point : points_) {
        bounds.add(point.before);
        bounds.add(point.now);
        longest_square = std::max(longest_square, dot(point.now - behind, point.now - behind));
        behind = point.now;
    }
    return bounds.grown(max_bulge * std::sqrt(longest_square));
}

} // namespace bight::addon
