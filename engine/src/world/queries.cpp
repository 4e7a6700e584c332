// Reading a cable's state.
#include "base/digest.h"
#include "editing/material_frames.h"
#include "editing/shapes.h"
#include "editing/sliders.h"
#include "model/soundness.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

const Cable& cable_in(const State& state, CableId id) { return state.cables[slot_of(state, id)]; }

Spot spot_on(const Cable& cable, double along) {
    return cable.spot(along_in("along", cable, along));
}

} // namespace

std::span<const Vec3> World::points(CableId cable) const {
    const Cable& found = cable_in(impl_->state, cable);
    return found.is_resampled() ? found.users_points : found.points;
}

std::span<const double> World::rest_lengths(CableId cable) const {
    const Cable& found = cable_in(impl_->state, cable);
    if (found.is_thinned()) {
        return found.thinning.rest;
    }
    return found.is_refined() ? found.users_rest : found.rest;
}

std::span<const Vec3> World::centre_line(CableId cable) const {
    return cable_in(impl_->state, cable).points;
}

std::span<const double> World::centre_line_lengths(CableId cable) const {
    return cable_in(impl_->state, cable).rest;
}

double World::length(CableId cable) const { return cable_in(impl_->state, cable).length(); }
bool World::closed(CableId cable) const { return cable_in(impl_->state, cable).closed; }
bool World::asleep(CableId cable) const { return cable_in(impl_->state, cable).asleep; }

Vec3 World::position(CableId cable, double along) const {
    const Cable& found = cable_in(impl_->state, cable);
    return found.node_at(spot_on(found, along)).position;
}

Vec3 World::velocity(CableId cable, double along) const {
    const Cable& found = cable_in(impl_->state, cable);
    return found.node_at(spot_on(found, along)).velocity;
}

double World::tension(CableId cable, double along) const {
    const Cable& found = cable_in(impl_->state, cable);
    const double place = off_wheels(impl_->state, found, along_in("along", found, along));
    return found.nodes[std::min(found.spot(place).point, found.segment_count() - 1)].tension;
}

double World::twist(CableId cable) const {
    const State& state = impl_->state;
    const Cable& found = cable_in(state, cable);
    if (found.material.has_shape()) {
        return twist_in_shape(state, cable.index);
    }
    double own = 0;
    double clamped = 0;
    for (const Slot slot : found.fixtures) {
        if (const Twist* twist = twist_of(state.fixtures[slot])) {
            (clamp_of(state.fixtures[slot]) != nullptr ? clamped : own) += twist->radians;
        }
    }

    // Until its first step, an open cable's own twist includes what its clamps have taken.
    return own != 0 ? own : clamped;
}

Quat World::frame(CableId cable, double along) const {
    const Cable& found = cable_in(impl_->state, cable);
    checked_along("along", found, along);
    return MaterialFrames(impl_->state, cable.index)
        .at(found.own_along(std::clamp(along, 0.0, found.length())));
}

std::vector<Quat> World::frames(CableId cable) const {
    const Cable& found = cable_in(impl_->state, cable);
    const MaterialFrames material(impl_->state, cable.index);
    std::vector<Quat> frames;
    frames.reserve(found.arc.size());
    for (const double along : found.arc) {
        frames.push_back(material.at(along));
    }
    return frames;
}

std::uint64_t World::hash() const {
    Digest digest;
    for (const Cable& cable : impl_->state.cables.items) {
        digest.add(std::uint64_t{cable.nodes.size()});
        for (const Node& node : cable.nodes) {
            for (const Vec3 value : {node.position, node.velocity}) {
                digest.add(value.x);
                digest.add(value.y);
                digest.add(value.z);
            }
        }
        for (const double rest : cable.rest) {
            digest.add(rest);
        }
    }
    return digest.value();
}

} // namespace bight
