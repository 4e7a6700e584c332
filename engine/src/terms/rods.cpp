#include "terms/rods.h"

#include <numbers>

namespace bight {

namespace {

/// The least that 1 + cos is taken to be at a fold, where the curvature has no bound.
constexpr double sharpest_fold = 0.2;

/// A point that bends by more than 60 degrees is opened, with so many times its EI over length.
/// Twist would otherwise draw a loop into a kink, and escape through that.
constexpr double kink_cosine = 0.5;
constexpr double kink_stiffness = 40;

/// The share of inertia below which the Hessian of rank one is left out.
constexpr double noticeable = 0.05;

Vec3 direction_of(const Motion& motion, int row, int segment) {
    const Vec3 span = motion.segment(row, segment).span();
    return (1 / (length(span) + 1e-30)) * span;
}

/// The curvature binormal between two directions.
Vec3 curvature(Vec3 before, Vec3 after) {
    return (2 / std::max(1 + dot(before, after), sharpest_fold)) * cross(before, after);
}

/// N·m: the stiffness of bending between a clamp and a segment beside it.
double clamp_weight(const Motion& motion, const Material& material, int segment) {
    return 2 * material.bend_stiffness / motion[Motion::rest][segment];
}

void open_kink(const Motion& motion, int before, int after, LinearSystem& system) {
    const VecView tangents = motion.vectors(Motion::tangent);
    const double cosine = dot(tangents[before], tangents[after]);
    const double weight = kink_stiffness * system.layout().properties[PropertyRow::bend][after];
    for (const auto& [own, other] : {std::pair(before, after), {after, before}}) {
        const double inverse = 1 / motion[Motion::stretched][own];
        const Vec3 across = tangents[other] - cosine * tangents[own];
        system.add_between_ends(own, (weight * (kink_cosine - cosine) * inverse) * across,
                                isotropic(2 * weight * square(inverse)));
    }
}

/// N: a tension that keeps each helical ripple's stiffness within a fifth of what the matrix
/// has, so that one iteration is stable. Inertia alone does that unless the rod is very stiff.
double bounding_tension(const Material& material, const Substep& substep, double torque) {
    const double wavenumber = std::abs(torque) / material.bend_stiffness + 1e-30;
    const double inertia = substep.inertia * material.mass_per_metre;
    return std::max(6.25 * std::abs(torque) * wavenumber - inertia / (14 * square(wavenumber)),
                    0.0);
}

} // namespace

void Rods::Held::aim(const Layout& layout, const Motion& motion) {
    const Quat now = frame(layout, motion, false);
    direction = along_of(now);
    rolled = now == start_frame ? 0 : roll_of(relative(start_frame, now));
}

void Rods::add_clamp(const Layout& layout, const Site& site, double along, int travel) {
    const Member& member = layout.member_at(site.place.point);
    if (!member.material.has_shape()) {
        spans_.push_back({site.fixture, member, count_of(clamps_)});
        clamps_.push_back({Clamping::at(layout, site, travel), member, along});
    }
}

/// Finds where a span ends, and its segments.
void Rods::join(Span& span) const {
    const Member& member = span.member;
    const int segments = member.end - 1 - member.first;
    span.to = -1;
    span.metres = member.length;
    bool clamped = false;
    for (int other = 0; other < count_of(clamps_); ++other) {
        clamped |= clamps_[other].member.cable == member.cable;
        if (span.from < 0 || clamps_[other].member.cable != member.cable) {
            continue;
        }
        double metres = clamps_[other].along - clamps_[span.from].along;
        metres += member.closed && metres <= 0 ? member.length : 0;
        if (metres > 0 && (span.to < 0 || metres < span.metres)) {
            span.to = other;
            span.metres = metres;
        }
    }

    span.first = span.from < 0 ? member.first : clamps_[span.from].segments[1];
    span.count = span.from < 0 && member.closed && !clamped ? segments : 0;
    if (span.to >= 0 && span.first >= 0 && clamps_[span.to].segments[0] >= 0) {
        span.count = clamps_[span.to].segments[0] + 1 - span.first;
        const double end = clamps_[span.to].along;
        span.count += end > 0 && end <= clamps_[span.from].along ? segments : 0;
    }
    if (member.material.twist_stiffness == 0) {
        span.count = 0;
    }
}

bool Rods::load_spans(const Fixtures& fixtures) {
    bool moves = false;
    for (Held& clamp : clamps_) {
        moves |= clamp.load(fixtures);
    }
    for (Span& span : spans_) {
        const Twist& twist = *twist_of(fixtures[span.fixture]);
        join(span);
        span.start_twist = twist.radians;
        moves |= twist.quickening;
    }
    has_start_ = false;
    return moves;
}

void Rods::find_directions(const Layout& layout, const Motion& motion, int row) {
    ensure_size(directions_, layout.extent);
    for (const Span& span : spans_) {
        for (int index = 0; index < span.count; ++index) {
            directions_[span.segment(index)] = direction_of(motion, row, span.segment(index));
        }
    }
}

/// Θ, if the segments have turned to these directions since the start of the substep.
template <class Directions>
double Rods::twist_with(const Directions& directions, const Span& span) const {
    const bool ring = span.from < 0;
    const int last = span.segment(span.count - 1);
    Vec3 was = ring ? start_directions_[last] : along_of(clamps_[span.from].start_frame);
    Vec3 now = ring ? directions[last] : clamps_[span.from].direction;
    double change = 0;
    for (int index = 0; index < span.count; ++index) {
        const int segment = span.segment(index);
        const Vec3 next = directions[segment];
        change += swept_area(was, start_directions_[segment], now, next);
        was = start_directions_[segment];
        now = next;
    }
    if (!ring) {
        const Held& end = clamps_[span.to];
        change += swept_area(was, along_of(end.start_frame), now, end.direction) + end.rolled -
                  clamps_[span.from].rolled;
    }
    return span.start_twist + change;
}

/// N·m. More than the limit would coil the cable tighter than its points can follow.
double Rods::torque_of(const Span& span, double twist) {
    const Material& material = span.member.material;
    const double most = material.bend_stiffness / span.member.spacing;
    return std::clamp(material.twist_stiffness * twist / span.metres, -most, most);
}

/// The gradient of Θ in the turning of the clamp at one of a span's ends.
Vec3 Rods::per_turn(const Motion& motion, const Span& span, bool far_end) const {
    const Vec3 own = clamps_[far_end ? span.to : span.from].direction;
    const Vec3 next = direction_of(motion, Motion::now, span.segment(far_end ? span.count - 1 : 0));
    return (far_end ? 1 : -1) * (own + cross(own, curvature(next, own)) / 2);
}

Vec3 Rods::bending_torque(const Motion& motion, const Held& clamp) {
    Vec3 torque;
    for (const int segment : clamp.segments) {
        if (segment >= 0) {
            torque += clamp_weight(motion, clamp.member.material, segment) *
                      cross(clamp.direction, direction_of(motion, Motion::now, segment));
        }
    }
    return torque;
}

void Rods::add_bending(const Motion& motion, const Held& clamp, LinearSystem& system) {
    const int turning = clamp.travel + 1;
    for (const int segment : clamp.segments) {
        if (segment < 0) {
            continue;
        }
        const double weight = clamp_weight(motion, clamp.member.material, segment);
        const double inverse = 1 / motion[Motion::stretched][segment];
        const Vec3 tangent = motion.vector(Motion::tangent, segment);
        const Vec3 across = clamp.direction - dot(clamp.direction, tangent) * tangent;

        // It has no stiffness along the segment, which may be a slider's leg.
        system.add_between_ends(segment, (weight * inverse) * across,
                                axial(tangent, 0, weight * square(inverse)));
        if (clamp.travel >= 0) {
            const Mat3 block = (weight * inverse) * crossing(clamp.direction);
            system.diagonal().add(turning, axial(clamp.direction, 0, weight));
            system.couple(segment + 1, turning, block);
            system.couple(segment, turning, -1 * block);
        }
    }
    if (clamp.travel >= 0) {
        system.forces().add(turning, bending_torque(motion, clamp));
    }
}

/// Appends the points' part of the gradient of Θ. Returns its mobility, in 1/(kg·m²).
double Rods::add_twisting_forces(const Motion& motion, const Span& span, double torque,
                                 LinearSystem& system) {
    const bool ring = span.from < 0;
    const Material& material = span.member.material;
    const VecView tangents = motion.vectors(Motion::tangent);
    const VecRows forces = system.forces();
    const double* lengths = motion[Motion::stretched];
    const double* inverse_rests = motion[Motion::inverse_rest];
    const double tension = bounding_tension(material, motion.substep, torque);

    double mobility = 0;
    double bent = 0; // m·rad².
    const auto add_at = [&](int point, int segment, Vec3 gradient) {
        forces.add(point, -torque * gradient);
        gradient_.emplace_back(point, gradient);
        mobility += inverse_rests[segment] * dot(gradient, gradient);
    };

    // Each segment has a gradient in its span, and a point has the difference of two of those.
    int segment = span.segment(0);
    Vec3 tangent = tangents[segment];
    Vec3 bend = curvature(
        ring ? tangents[span.segment(span.count - 1)] : clamps_[span.from].direction, tangent);
    Vec3 first_gradient;
    Vec3 last_gradient;
    for (int index = 1; index <= span.count; ++index) {
        const bool at_clamp = index == span.count && !ring;
        const int next = span.segment(index < span.count ? index : 0);
        const Vec3 next_tangent = at_clamp ? clamps_[span.to].direction : tangents[next];
        if (!at_clamp && dot(tangent, next_tangent) < kink_cosine) {
            open_kink(motion, segment, next, system);
        }
        const Vec3 next_bend = curvature(tangent, next_tangent);
        const double inverse = 1 / lengths[segment];
        const Vec3 gradient = (inverse / 2) * (bend + next_bend);
        bent += lengths[segment] * dot(bend + next_bend, bend + next_bend) / 4;
        if (tension > 0) {
            system.add_between_ends(segment, {}, isotropic(tension * inverse));
        }
        if (ring && index == 1) {
            first_gradient = gradient;
        } else {
            add_at(segment, segment, last_gradient - gradient);
        }
        if (index == span.count) {
            add_at(segment + 1, segment, gradient - first_gradient);
        }
        last_gradient = gradient;
        bend = next_bend;
        tangent = next_tangent;
        segment = next;
    }

    // The matrix's bound on bending holds the points back too, unless that is taken out again.
    mobility /= material.mass_per_metre;
    return bending_.responds(system.layout(), motion.substep)
               ? mobility
               : std::min(mobility, motion.substep.inertia * bent / (2 * material.bend_stiffness));
}

void Rods::add_twisting(const Layout& layout, const Motion& motion, Span& span,
                        LinearSystem& system) {
    span.gradient_from = count_of(gradient_);
    span.gradient_to = span.gradient_from;
    if (span.count == 0) {
        return;
    }
    const Material& material = span.member.material;
    const double torque = torque_of(span, twist_with(motion.vectors(Motion::tangent), span));
    span.stiffness = material.twist_stiffness / span.metres;

    // In a plane, twist can do nothing to the points.
    double mobility =
        add_twisting_forces(motion, span, material.keeps_to_plane() ? 0 : torque, system);
    if (material.keeps_to_plane()) {
        mobility = 0;
        gradient_.resize(span.gradient_from);
    }

    for (const bool far_end : {false, true}) {
        const int travel = span.from < 0 ? -1 : clamps_[far_end ? span.to : span.from].travel;
        if (travel >= 0) {
            const Vec3 gradient = per_turn(motion, span, far_end);
            system.forces().add(travel + 1, -torque * gradient);
            gradient_.emplace_back(travel + 1, gradient);
            mobility += dot(gradient, inverse(layout.body_at(travel).inertia.turning) * gradient);
        }
    }
    if (span.stiffness * mobility < noticeable * motion.substep.inertia) {
        gradient_.resize(span.gradient_from);
    }
    span.gradient_to = count_of(gradient_);
}

void Rods::respond(LinearSystem& system) const {
    for (const Span& span : spans_) {
        double twisted = 0;
        for (int at = span.gradient_from; at < span.gradient_to; ++at) {
            twisted += dot(gradient_[at].second, system.direction()[gradient_[at].first]);
        }
        for (int at = span.gradient_from; at < span.gradient_to; ++at) {
            system.response().add(gradient_[at].first,
                                  (span.stiffness * twisted) * gradient_[at].second);
        }
    }
}

SegmentMove Rods::move_of(const Motion& motion, int segment) const {
    return {{start_points_[segment], start_points_[segment + 1]},
            motion.segment(Motion::now, segment)};
}

/// Θ after a move that is kept. In a step that was not solved, a segment can be turned right over,
/// and parts of a cable that are too near each other to collide can be forced through each other.
/// Each changes the writhe by two turns that `twist_with` does not see.
double Rods::twist_after_move(const Layout& layout, const Motion& motion, const Span& span) const {
    if (span.count == 0) {
        return 0;
    }
    const int bends = span.count - (span.from < 0 ? 0 : 1);
    bool kinked = false;
    for (int index = 0; index < bends; ++index) {
        kinked |= dot(directions_[span.segment(index)],
                      start_directions_[span.segment(index + 1)]) < kink_cosine;
    }
    int jumps = 0;
    if (kinked && !span.member.material.keeps_to_plane()) {
        for (int index = 0; index < bends; ++index) {
            jumps += spheres_swept(move_of(motion, span.segment(index)),
                                   move_of(motion, span.segment(index + 1)));
        }
        jumps -= count_passings(
            layout, span.count, span.from < 0, [&](int index) { return span.segment(index); },
            [&](int segment) { return move_of(motion, segment); });
    }
    return twist_with(directions_, span) + 4 * std::numbers::pi * jumps;
}

void Rods::accept_spans(const Layout& layout, const Motion& motion) {
    const double share = motion.substep.to - motion.substep.from;
    for (Held& clamp : clamps_) {
        clamp.aim(layout, motion);
        clamp.state.torque += share * bending_torque(motion, clamp);
    }
    find_directions(layout, motion, Motion::now);
    for (Span& span : spans_) {
        span.start_twist = twist_after_move(layout, motion, span);
        if (span.count > 0 && span.from >= 0) {
            const double torque = share * torque_of(span, span.start_twist);
            clamps_[span.from].state.torque -= torque * per_turn(motion, span, false);
            clamps_[span.to].state.torque -= torque * per_turn(motion, span, true);
        }
    }
    start_directions_.swap(directions_);
}

void Rods::follow_shove(const Layout& layout, const Motion& motion) {
    begin(layout, motion);
    for (Held& clamp : clamps_) {
        // A body goes on turning, and a pin waits.
        clamp.direction = along_of(clamp.start_frame);
        clamp.rolled = 0;
        if (clamp.travel >= 0) {
            clamp.aim(layout, motion);
        }
    }
    find_directions(layout, motion, Motion::now);
    for (Span& span : spans_) {
        span.start_twist = twist_after_move(layout, motion, span);
    }
}

} // namespace bight
