#include "solids/cylinder.h"

namespace bight {

namespace {

/// Enough to place the nearest point of a 10 m segment to a nanometre.
constexpr int bisections = 34;

Vec3 level_part(Vec3 a) { return {a.x, 0, a.z}; }

/// Away from the axis, at a point that is `distance` from it.
Vec3 outwards(Vec3 point, double distance) {
    return distance > coincident ? (1 / distance) * level_part(point) : Vec3{1, 0, 0};
}

/// Where a segment is nearest to the axis. For one that is parallel to it, that is the middle.
double innermost_share(const Segment& segment) {
    const Vec3 span = segment.span();
    const double across = dot(level_part(span), span);
    return across > 1e-12 * dot(span, span)
               ? clamp_unit(-dot(level_part(segment.from), span) / across)
               : 0.5;
}

Nearest from_drum(const Feature& drum, Vec3 point) {
    const double radial = off_axis(point);
    const Vec3 out = outwards(point, radial);
    const Vec3 up{0, point.y < 0 ? -1.0 : 1.0, 0};
    const double beside = radial - drum.radius;
    const double beyond = std::abs(point.y) - drum.u.y / 2;
    if (beside > 0 && beyond > 0) {
        const double distance = std::sqrt(square(beside) + square(beyond));
        return {(1 / distance) * (beside * out + beyond * up), distance};
    }
    return beside >= beyond ? Nearest{out, beside} : Nearest{up, beyond};
}

/// The nearest place between two shares of a segment, found by the sign of the distance's slope.
template <class FromPoint>
Nearest bisect(const Segment& segment, double first, double last, const FromPoint& from_point) {
    double low = first;
    double high = last;
    for (int round = 0; round < bisections && low < high; ++round) {
        const double middle = (low + high) / 2;
        (dot(from_point(segment.at(middle)).normal, segment.span()) > 0 ? high : low) = middle;
    }
    const double share = low == first ? first : high;
    Nearest found = from_point(segment.at(share));
    found.share = share;
    return found;
}

} // namespace

std::vector<Feature> features_of(const Cylinder& cylinder) {
    using Kind = Feature::Kind;
    const Vec3 up{0, cylinder.half_height, 0};
    std::vector<Feature> features{
        {.kind = Kind::drum, .origin = -up, .u = 2 * up, .radius = cylinder.radius}};
    for (const double end : {-1.0, 1.0}) {
        for (const Kind kind : {Kind::disc, Kind::first_rim, Kind::second_rim}) {
            features.push_back({.kind = kind,
                                .origin = end * up,
                                .normal = {0, end, 0},
                                .radius = cylinder.radius});
        }
    }
    return features;
}

[[gnu::flatten]] Nearest nearest_on_drum(const Feature& drum, const Segment& segment) {
    const auto from_point = [&](Vec3 point) { return from_drum(drum, point); };
    const double share = innermost_share(segment);
    Nearest found = from_point(segment.at(share));
    if (is_on_barrel(found)) {
        found.share = share;
        return found;
    }

    // The distance is convex, so its slope at an end says whether that end is the nearest.
    const bool rises = dot(from_point(segment.from).normal, segment.span()) >= 0;
    const bool falls = !rises && dot(from_point(segment.to).normal, segment.span()) <= 0;
    return bisect(segment, falls ? 1 : 0, rises ? 0 : 1, from_point);
}

Nearest from_circle(const Feature& feature, Vec3 point) {
    const Vec3 apart = point - feature.origin - feature.radius * outwards(point, off_axis(point));
    const double distance = length(apart);
    return {distance > coincident ? (1 / distance) * apart : feature.normal, distance};
}

[[gnu::flatten]] Nearest nearest_on_rim(const Feature& rim, const Segment& segment) {
    const auto from_point = [&](Vec3 point) { return from_circle(rim, point); };
    const double share = innermost_share(segment);
    const bool twice = share > 0 && share < 1 && off_axis(segment.at(share)) < rim.radius;
    if (rim.kind == Feature::Kind::first_rim) {
        return bisect(segment, 0, twice ? share : 1, from_point);
    }
    return twice ? bisect(segment, share, 1, from_point) : Nearest{rim.normal, 1e9};
}

Nearest bound_on_rim(const Feature& rim, const Segment& segment) {
    const auto gap = [](double value, double low, double high) {
        return std::max({low - value, value - high, 0.0});
    };
    const double from = off_axis(segment.from);
    const double to = off_axis(segment.to);
    const double least = std::min({from, to, off_axis(segment.at(innermost_share(segment)))});
    const double radial = gap(rim.radius, least, std::max(from, to));
    const double axial = gap(rim.origin.y, std::min(segment.from.y, segment.to.y),
                             std::max(segment.from.y, segment.to.y));
    return {from_circle(rim, segment.at(0.5)).normal, std::sqrt(square(radial) + square(axial))};
}

// One over the second derivative of the distance along the segment, bounded as for parallel rods.
double roll_on_cylinder(const Feature& feature, const Segment& segment, const Nearest& nearest) {
    const Vec3 span = segment.span();
    const Vec3 place = segment.at(nearest.share);
    const double radial = off_axis(place) + coincident;
    const double across = dot(level_part(span), span);
    const double least = 1e-4 * dot(span, span) + 1e-30;
    if (!feature.is_rim()) {
        return radial / (across + least);
    }
    const double round = across - square(dot(level_part(place), span) / radial);
    return nearest.distance / std::max(dot(span, span) - round * feature.radius / radial, least);
}

} // namespace bight
