#include "model/region.h"

#include "model/soundness.h"

namespace bight {

namespace {

constexpr std::size_t most_volumes = 10'000;

/// In unit distances: a pull grows no more nearer to its centre than this.
constexpr double core_of_pull = 0.1;

/// Two surfaces face each other if the cosine between their normals is less.
constexpr double seam_cosine = -0.99;

void check_effects(const RegionDef& def) {
    if (def.gravity) {
        check_speed("gravity uniform", def.gravity->uniform);
        check_speed("gravity pull", {def.gravity->pull});
        check_place("gravity centre", def.gravity->centre);
        check_range("gravity unit_distance", def.gravity->unit_distance, 0, farthest_place);
    }
    if (def.wind) {
        check_wind(*def.wind);
    }
    check_amount("density", def.density);
    check_amount("damping", def.damping);
}

/// Outside an edge or a corner it is the distance to the plane of one face, which is near enough.
Depth depth_in(const Geometry& geometry, Vec3 point) {
    if (geometry.radius() > 0) {
        const Nearest axis = geometry.features()[0].nearest_to({point, point});
        return {geometry.radius() - axis.distance, axis.normal};
    }
    if (geometry.features()[0].kind == Feature::Kind::drum) {
        const Nearest surface = geometry.features()[0].nearest_to({point, point});
        return {-surface.distance, surface.normal};
    }
    Depth least{far_away};
    for (const Feature& face : geometry.features()) {
        if (!face.is_rod() && -face.height(point) < least.metres) {
            least = {-face.height(point), face.normal};
        }
    }
    return least;
}

} // namespace

Geometry geometry_inside(std::string_view field, const Shape& shape) {
    if (std::holds_alternative<Mesh>(shape)) {
        refuse(field, "a mesh has no inside; give a hull, or several");
    }
    if (std::holds_alternative<HeightField>(shape)) {
        refuse(field, "a height field has no inside; give a hull, or several");
    }
    return Geometry(shape);
}

void Region::build() {
    check_count("volumes", def.volumes.size(), 1, most_volumes);
    check_effects(def);
    checked_pose("pose", def.pose);
    parts_.clear();
    for (const Volume& volume : def.volumes) {
        checked_pose("volumes pose", volume.pose);
        parts_.push_back({std::make_shared<Geometry>(geometry_inside("volumes", volume.shape))});
    }
    place();
}

void Region::place() {
    bounds_ = {};
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        Part& part = parts_[index];
        const Geometry& geometry = *part.geometry;
        part.frame = Frame(def.pose * def.volumes[index].pose);
        part.bounds =
            geometry.endless() ? geometry.bounds() : bounds_out(part.frame, geometry.bounds());
        bounds_.grow(part.bounds);
    }
}

bool Region::may_reach(const Bounds& box) const {
    const auto reaches = [&](const Part& part) {
        bool found = !part.geometry->endless() && part.bounds.meets(box);
        if (part.geometry->endless()) {
            part.geometry->search(bounds_in(part.frame, box),
                                  [&](int /*index*/, const Feature& /*face*/) { found = true; });
        }
        return found;
    };
    return bounds_.meets(box) && std::any_of(parts_.begin(), parts_.end(), reaches);
}

Depth Region::depth_of(Vec3 point, double margin) const {
    const Bounds near = bounds_of(point, point).widened(margin);
    Depth deepest;
    for (const Part& part : parts_) {
        if (!part.bounds.meets(near)) {
            continue;
        }
        Depth depth = depth_in(*part.geometry, part.frame.point_in(point));
        depth.outward = part.frame.direction_out(depth.outward);

        // Where two volumes meet face to face, the seam is no surface of the region.
        if (dot(depth.outward, deepest.outward) < seam_cosine &&
            depth.metres + deepest.metres > -coincident) {
            return {far_away, depth.outward};
        }
        deepest = depth.metres > deepest.metres ? depth : deepest;
    }
    return deepest;
}

Vec3 Region::gravity_at(Vec3 point) const {
    const RegionGravity& gravity = *def.gravity;
    if (gravity.pull == 0) {
        return gravity.uniform;
    }
    const Vec3 inward = transform(def.pose, gravity.centre) - point;
    const double distance = length(inward) + coincident;
    const double falloff = gravity.unit_distance > 0
                               ? square(std::max(distance / gravity.unit_distance, core_of_pull))
                               : 1;
    return gravity.uniform + (gravity.pull / falloff / distance) * inward;
}

} // namespace bight
