#include "terms/shaped_rod.h"

namespace bight {

namespace {

/// A hinge under a moment M gets this times M² l / EI of stiffness that `respond` leaves in. It
/// bounds the part of the Hessian that is not definite, so that one iteration is stable.
constexpr double geometric_margin = 4;

/// rad. A roll of more in one iteration calls for another, and is cut to the second.
constexpr double roll_tolerance = 0.1;
constexpr double largest_roll = 1;

/// A hinge that is bent from rest by more than so many radians is so many times stiffer beyond
/// that. Twist would otherwise draw a loop into a kink, and escape through it.
constexpr double kink_angle = 1;
constexpr double kink_stiffening = 30;

double bend_of(Vec3 strain) { return std::sqrt(square(strain.y) + square(strain.z)); }

/// rad/s. A cable that spins faster about its own length is not at rest.
constexpr double stirring_spin = 0.2;

} // namespace

void ShapedRod::lay_out(const Member& member) {
    member_ = member;
    segments_ = member.end - 1 - member.first;
    clamps_.clear();
    runs_.clear();
}

void ShapedRod::add_shape(Slot fixture, Layout& layout) {
    fixture_ = fixture;
    std::fill_n(layout.properties[PropertyRow::bend] + member_.first, segments_ + 1, 0.0);
}

void ShapedRod::add_hinge(int from, int to, double metres, Vec3 rest) {
    const Material& material = member_.material;
    hinges_.push_back({from, to, metres, material.bend_stiffness / metres,
                       material.shaped_twist_stiffness() / metres, rest});
    hinges_.back().by_leg = pieces_[to].leg >= 0 || (from < segments_ && pieces_[from].leg >= 0);
}

bool ShapedRod::load(const Layout& layout, const Fixtures& fixtures) {
    const RestShape& shape = std::get<OwnShape>(fixtures[fixture_]).shape;
    const double* rest = layout.properties[PropertyRow::rest] + member_.first;
    bool moves = false;
    pieces_.resize(segments_ + clamps_.size());
    arc_.assign(1, 0);
    std::size_t hint = 0;
    for (int segment = 0; segment < segments_; ++segment) {
        const double middle = arc_.back() + rest[segment] / 2;
        pieces_[segment].start = shape.grain_near(middle, hint);
        pieces_[segment].start.along = middle;
        pieces_[segment].leg = -1;
        if (Quat& frame = pieces_[segment].start.frame;
            segment > 0 && has_gone_round(pieces_[segment - 1].start.frame, frame)) {
            frame = frame * Quat{0, 0, 0, -1};
        }
        moves |= std::abs(pieces_[segment].start.spin) > stirring_spin;
        arc_.push_back(arc_.back() + rest[segment]);
    }

    shape.turns_at(arc_, member_.closed, turns_);
    shape_ = &shape;
    load_legs();
    hinges_.clear();
    for (int point = member_.closed ? 0 : 1; point < segments_; ++point) {
        const int before = (point > 0 ? point : segments_) - 1;
        add_hinge(before, point, (rest[before] + rest[point]) / 2, turns_[point]);
    }
    point_hinges_ = count_of(hinges_);

    for (int index = 0; index < count_of(clamps_); ++index) {
        Clamping& clamp = clamps_[index];
        moves |= clamp.load(fixtures);
        if (const auto [before, after] = clamp.segments;
            before != after && before >= 0 && after >= 0) {
            Hinge& bypassed = hinges_[after - member_.first - (member_.closed ? 0 : 1)];
            bypassed.bending = 0;
            bypassed.twisting = 0;
        }
        for (const int side : {0, 1}) {
            if (const int segment = clamp.segments[side] - member_.first; segment >= 0) {
                add_hinge(segments_ + index, segment, rest[segment] / 2, clamp.state.rest[side]);
                follow_clamp(clamp, side, hinges_.back());
            }
        }
    }
    clamp_hinges_ = count_of(hinges_) - point_hinges_;
    bypass_wheels();
    follow_trains();
    yielded_ = false;
    return moves;
}

void ShapedRod::begin(const Layout& layout, const Motion& motion) {
    if (has_link()) {
        note_start(layout, motion);
    }
    const Substep& substep = motion.substep;
    const Material& material = member_.material;
    const double seconds =
        substep.seconds / (1 + substep.seconds * (material.damping + material.internal_damping));
    for (Piece& piece : std::span(pieces_).first(segments_)) {
        piece.coast = std::clamp(seconds * piece.start.spin, -largest_roll, largest_roll);
        piece.rolled = piece.coast;
    }
}

void ShapedRod::place_pieces(const Layout& layout, const Motion& motion) {
    for (int segment = 0; segment < segments_; ++segment) {
        Piece& piece = pieces_[segment];
        const Vec3 span = motion.segment(Motion::now, member_.first + segment).span();
        piece.inverse = 1 / (length(span) + 1e-30);
        piece.tangent = piece.inverse * span;

        // The roll is measured as `crook_of` measures it.
        const double squared = square(piece.rolled) / 16;
        const double scale = 1 / (1 + squared);
        const Quat roll{scale * piece.rolled / 2, 0, 0, scale * (1 - squared)};
        piece.frame = aimed(piece.start.frame * roll, piece.tangent);
    }
    for (int index = 0; index < count_of(clamps_); ++index) {
        const Clamping& clamp = clamps_[index];
        pieces_[segments_ + index] = {.frame =
                                          clamp.frame(layout, motion, false) * clamp.state.grain};
    }
    measure_legs();
}

ShapedRod::Stress ShapedRod::stress_in(const Hinge& hinge) const {
    const Quat from = pieces_[hinge.from].frame;
    const Quat to = pieces_[hinge.to].frame;

    // Neighbours keep the signs of their quaternions in step, so that a hinge that is forced past
    // half a turn comes back the way it went, and sheds no twist.
    Quat turn = hinge.from < hinge.to ? conjugate(from) * to : relative(from, to);
    turn.w = std::max(turn.w, farthest_hinge);
    const Quat halfway = from * normalised({turn.x, turn.y, turn.z, 1 + turn.w});
    const Vec3 crook = crook_of(turn);
    Vec3 strain = crook - hinge.rest - hinge.beside;
    double weakening = 1;
    if (hinge.by_leg) {
        const Leg& before = leg_of(hinge.from);
        const Leg& after = leg_of(hinge.to);
        strain -= after.leaned - before.leaned + (before.grown + after.grown) * hinge.curvature;
        weakening = hinge.metres / (hinge.metres + (before.grown + after.grown) / 2);
    }
    const double bend = hinge.is_bypass() ? 0 : bend_of(strain);
    const double kinked = bend > kink_angle ? kink_stiffening * (1 - kink_angle / bend) : 0;
    const double bending = (1 + kinked) * hinge.bending;
    const Vec3 own{hinge.twisting * strain.x, bending * strain.y, bending * strain.z};
    const double scale = 2 / (1 + turn.w);
    return {strain,
            weakening * scale * rotate(halfway, own),
            along_of(halfway),
            length(crook),
            scale,
            weakening,
            halfway};
}

void ShapedRod::add_stress(Hinge& hinge) {
    const Stress stress = stress_in(hinge);
    const double kinked =
        !hinge.is_bypass() && bend_of(stress.strain) > kink_angle ? kink_stiffening : 0;
    const double bending = (1 + kinked) * stress.weakening * square(stress.scale) * hinge.bending;
    const double twisting = stress.weakening * square(stress.scale) * hinge.twisting;
    Piece& from = pieces_[hinge.from];
    Piece& to = pieces_[hinge.to];
    hinge.stiffness = axial(stress.axis, twisting, bending);
    hinge.per_from = hinge.stiffness * from.tangent;
    hinge.per_to = hinge.stiffness * to.tangent;

    const double moment = length(stress.moment);
    const double geometric =
        moment *
        (stress.angle + geometric_margin * moment / (bending > 0 ? bending : twisting + 1e-300));
    const double bound =
        bending + std::max(twisting - bending, 0.0) * std::min(square(stress.angle) / 4, 1.0);
    for (Piece* piece : {&from, &to}) {
        piece->bound += 2 * bound;
        piece->geometric += geometric / 2;
    }
    from.torque += stress.moment;
    to.torque -= stress.moment;
    if (hinge.by_leg) {
        add_leg_stress(hinge, stress);
    }

    rolling_.diagonal[hinge.to] += dot(to.tangent, hinge.per_to) + geometric / 2;
    if (hinge.from < segments_) {
        rolling_.diagonal[hinge.from] += dot(from.tangent, hinge.per_from) + geometric / 2;
        const double coupling = -dot(from.tangent, hinge.per_to);
        if (hinge.is_bypass()) {
            // That does not fit in a tridiagonal matrix, which gets a bound on it instead.
            rolling_.diagonal[hinge.from] += std::abs(coupling);
            rolling_.diagonal[hinge.to] += std::abs(coupling);
        } else {
            rolling_.before[hinge.to] = coupling;
        }
    }
}

Vec3 ShapedRod::moment_of_rolls(const Hinge& hinge) const {
    return rolls_[hinge.to] * hinge.per_to - rolls_[hinge.from] * hinge.per_from;
}

void ShapedRod::assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
    place_pieces(layout, motion);
    for (Piece& piece : pieces_) {
        piece.bound = 0;
        piece.geometric = 0;
        piece.torque = {};
    }
    rolling_.clear(segments_, member_.closed);
    for (Hinge& hinge : hinges_) {
        add_stress(hinge);
    }

    const Material& material = member_.material;
    const double spin_inertia =
        motion.substep.inertia * material.mass_per_metre * square(material.radius) / 2;
    rolls_.assign(pieces_.size(), 0);
    if (!material.keeps_to_plane()) {
        for (int segment = 0; segment < segments_; ++segment) {
            const Piece& piece = pieces_[segment];
            const double inertia = spin_inertia * motion[Motion::rest][member_.first + segment];
            rolling_.diagonal[segment] += inertia + 1e-12 * rolling_.diagonal[segment];
            rolls_[segment] =
                dot(piece.torque, piece.tangent) + inertia * (piece.coast - piece.rolled);
        }
        rolling_.factorise();
        rolling_.solve(rolls_);
        for (const Hinge& hinge : hinges_) {
            pieces_[hinge.from].torque += moment_of_rolls(hinge);
            pieces_[hinge.to].torque -= moment_of_rolls(hinge);
            push_legs(hinge, moment_of_rolls(hinge));
        }
    }
    free_rolls_ = rolls_;

    for (int segment = 0; segment < segments_; ++segment) {
        const Piece& piece = pieces_[segment];
        const double stiffness = (piece.bound + piece.geometric) * square(piece.inverse);
        system.add_between_ends(member_.first + segment,
                                piece.inverse * cross(piece.torque, piece.tangent),
                                axial(piece.tangent, 0, stiffness));
    }
    for (Leg& leg : legs_) {
        const Piece& piece = pieces_[leg.segment];
        system.add_between_ends(member_.first + leg.segment, leg.push * piece.tangent, {});
        leg.force = piece.inverse * cross(piece.torque, piece.tangent) + leg.push * piece.tangent;
    }
    for (int index = 0; index < count_of(clamps_); ++index) {
        if (const int travel = clamps_[index].travel; travel >= 0) {
            Piece& piece = pieces_[segments_ + index];
            piece.bound *=
                std::max(material.shaped_twist_stiffness() / material.bend_stiffness, 1.0);
            system.forces().add(travel + 1, piece.torque);
            system.diagonal().add(travel + 1, isotropic(piece.bound + piece.geometric));
        }
    }
}

Vec3 ShapedRod::bend_by_moves(const Hinge& hinge) const {
    const Vec3 bent = pieces_[hinge.to].turn - pieces_[hinge.from].turn;
    return hinge.by_leg ? bent + bend_by_legs(hinge) : bent;
}

/// Sets each piece's `turn` by the moves of the points and bodies, and `rolls_` to go with that.
void ShapedRod::find_rolls(VecView moves) {
    const bool planar = member_.material.keeps_to_plane();
    for (int segment = 0; segment < segments_; ++segment) {
        Piece& piece = pieces_[segment];
        Vec3 move = moves[member_.first + segment + 1] - moves[member_.first + segment];
        move.z = planar ? 0 : move.z;
        piece.turn = piece.inverse * cross(piece.tangent, move);
        if (piece.leg >= 0) {
            legs_[piece.leg].growth = dot(piece.tangent, move);
        }
    }
    for (int index = 0; index < count_of(clamps_); ++index) {
        const int travel = clamps_[index].travel;
        pieces_[segments_ + index].turn = travel >= 0 ? moves[travel + 1] : Vec3{};
    }

    std::fill(rolls_.begin(), rolls_.end(), 0.0);
    if (planar) {
        return;
    }
    for (const Hinge& hinge : hinges_) {
        const Vec3 bent = bend_by_moves(hinge);
        rolls_[hinge.from] += dot(hinge.per_from, bent);
        rolls_[hinge.to] -= dot(hinge.per_to, bent);
    }
    rolling_.solve(rolls_);
}

/// Adds the Hessian, times the moves that `find_rolls` was given, to the pieces' torques. The legs'
/// pushes become what those moves add to them.
void ShapedRod::add_resistance() {
    for (Leg& leg : legs_) {
        leg.push = 0;
    }
    for (const Hinge& hinge : hinges_) {
        const Vec3 moment = hinge.stiffness * bend_by_moves(hinge) + moment_of_rolls(hinge);
        pieces_[hinge.from].torque -= moment;
        pieces_[hinge.to].torque += moment;
        push_legs(hinge, moment);
    }
}

void ShapedRod::respond(LinearSystem& system) {
    find_rolls(system.direction());
    for (Piece& piece : pieces_) {
        piece.torque = -piece.bound * piece.turn;
    }
    add_resistance();

    const VecRows response = system.response();
    Vec3 before;
    for (int segment = 0; segment < segments_; ++segment) {
        const Piece& piece = pieces_[segment];
        const Vec3 force = piece.inverse * cross(piece.torque, piece.tangent);
        response.add(member_.first + segment, std::exchange(before, force) - force);
    }
    response.add(member_.end - 1, before);
    for (const Leg& leg : legs_) {
        response.add(member_.first + leg.segment, leg.push * pieces_[leg.segment].tangent);
        response.add(member_.first + leg.segment + 1, -leg.push * pieces_[leg.segment].tangent);
    }
    for (int index = 0; index < count_of(clamps_); ++index) {
        if (const int travel = clamps_[index].travel; travel >= 0) {
            response.add(travel + 1, pieces_[segments_ + index].torque);
        }
    }
}

void ShapedRod::update(const LinearSystem& system, Motion& motion, Errors& errors) {
    find_rolls(system.change());
    for (int segment = 0; segment < segments_; ++segment) {
        const double roll = free_rolls_[segment] + rolls_[segment];
        if (std::isfinite(roll)) {
            pieces_[segment].rolled += std::clamp(roll, -largest_roll, largest_roll);
            errors.fixtures = std::max(errors.fixtures, std::abs(roll) / roll_tolerance);
        }
    }
    if (!legs_.empty()) {
        report_shears(motion);
    }
}

/// What strain there is beyond the yield limit becomes the rest shape. It is done once a substep,
/// so that a quick bend meets more resistance, and is spread over more cable, than a slow one.
void ShapedRod::yield(Hinge& hinge, Vec3 strain) {
    const Material& material = member_.material;
    const double twist = strain.x * material.shaped_twist_stiffness() / material.bend_stiffness;
    const double most = hinge.metres / material.yield_radius;
    if (const double angle = length(Vec3{twist, strain.y, strain.z}); angle > most) {
        hinge.rest += (1 - most / angle) * strain;
        yielded_ = true;
    }
}

/// Whether a hinge between segments has gone past half a turn in this substep.
bool ShapedRod::has_slipped_a_turn() const {
    return std::any_of(hinges_.begin(), hinges_.begin() + point_hinges_, [&](const Hinge& hinge) {
        const Piece& from = pieces_[hinge.from];
        const Piece& to = pieces_[hinge.to];
        return (conjugate(from.start.frame) * to.start.frame).w *
                   (conjugate(from.frame) * to.frame).w <
               0;
    });
}

void ShapedRod::accept(const Layout& layout, const Motion& motion) {
    place_pieces(layout, motion);

    // The rolls of a substep that was accepted without being solved may be anything.
    if (has_slipped_a_turn()) {
        for (Piece& piece : pieces_) {
            piece.rolled = 0;
        }
        place_pieces(layout, motion);
    }
    if (has_link()) {
        keep_link(layout, motion);
    }
    double along = 0;
    for (int segment = 0; segment < segments_; ++segment) {
        Piece& piece = pieces_[segment];
        const double rest = motion[Motion::rest][member_.first + segment];
        piece.start = {along + rest / 2, piece.frame, piece.rolled / motion.substep.seconds};
        along += rest;
    }

    const bool yields = member_.material.yield_radius > 0;
    for (int index = yields ? 0 : point_hinges_; index < point_hinges_ + clamp_hinges_; ++index) {
        Hinge& hinge = hinges_[index];
        const Stress stress = stress_in(hinge);
        if (yields) {
            yield(hinge, stress.strain);
        }
        if (index < point_hinges_) {
            turns_[hinge.to] = hinge.rest;
            continue;
        }
        Clamping& clamp = clamps_[hinge.from - segments_];
        clamp.state.torque += (motion.substep.to - motion.substep.from) * stress.moment;
        for (const int side : {0, 1}) {
            if (clamp.segments[side] == member_.first + hinge.to) {
                clamp.state.rest[side] = hinge.rest;
            }
        }
    }
}

void ShapedRod::commit(Fixtures& fixtures, const Progress& progress) const {
    RestShape& shape = std::get<OwnShape>(fixtures[fixture_]).shape;
    shape.grains.resize(segments_);
    for (int segment = 0; segment < segments_; ++segment) {
        shape.grains[segment] = pieces_[segment].start;
    }
    if (yielded_) {
        shape.set_turns(arc_, member_.closed, turns_);
    }
    for (const Clamping& clamp : clamps_) {
        clamp.commit(fixtures, progress);
    }
}

} // namespace bight
