// The part of `ShapedRod` that follows cable through sliders and eyelets.
#include "terms/shaped_rod.h"

namespace bight {

void ShapedRod::load_legs() {
    legs_.clear();
    if (runs_.empty()) {
        return;
    }
    shape_->round_turns(arc_, member_.closed ? arc_.back() : 0, turns_);
    for (const auto& [entry, exit] : runs_) {
        for (Leg leg : {Leg{entry - 1, 1}, Leg{exit, -1}}) {
            leg.start_lean = lean_of(leg, arc_[leg.segment + 1] - arc_[leg.segment]).offset;
            pieces_[leg.segment].leg = count_of(legs_);
            legs_.push_back(leg);
        }
    }
}

/// The cable on a wheel is rigid in a step, so a hinge between the two legs bears its bend.
void ShapedRod::bypass_wheels() {
    for (const auto& [entry, exit] : runs_) {
        if (entry == exit) {
            continue;
        }
        Vec3 rest;
        for (int point = entry; point <= exit; ++point) {
            hinges_[point - (member_.closed ? 0 : 1)].bending = 0;
            rest += turns_[point];
        }
        const double metres = (arc_[exit] + arc_[exit + 1] - arc_[entry - 1] - arc_[entry]) / 2;
        add_hinge(entry - 1, exit, metres, rest);

        // Far from straight, `crook_of` would make it stiffer than a cable is round such a wheel.
        const Quat turn = relative(pieces_[entry - 1].start.frame, pieces_[exit].start.frame);
        hinges_.back().bending *= square((1 + turn.w) / 2);
        hinges_.back().twisting = 0;
    }
}

/// A leg's lean takes its far point to stay on the material. In a train that point slides too, and
/// a slider's two legs no longer keep their sum: the hinge between them makes up for that.
void ShapedRod::follow_trains() {
    for (const auto& [entry, exit] : runs_) {
        const bool in_train = (entry > 1 && pieces_[entry - 2].leg >= 0) ||
                              (exit + 1 < segments_ && pieces_[exit + 1].leg >= 0);
        for (int index = 0; in_train && index < count_of(hinges_); ++index) {
            if (Hinge& hinge = hinges_[index]; hinge.from == entry - 1 && hinge.to == exit) {
                hinge.curvature = hinge.rest / hinge.metres;
            }
        }
    }
}

/// A slider that comes near a clamp leaves the segment beside it longer or shorter than it was.
void ShapedRod::follow_clamp(const Clamping& clamp, int side, Hinge& hinge) const {
    if (runs_.empty() || clamp.segments[0] == clamp.segments[1]) {
        return;
    }
    const Leg own{hinge.to, side == 0 ? -1 : 1};
    hinge.beside = lean_of(own, 2 * hinge.metres).offset;

    // At an end, crooks may be reeled in through the clamp. This takes out the jump at each.
    if (clamp.segments[1 - side] < 0) {
        hinge.beside -= lean_of(own, member_.spacing).offset;
    }
}

/// The lean of a leg of some length, and its change with that length.
Bow ShapedRod::lean_of(const Leg& leg, double metres) const {
    // The margin leaves out a crook that lies on the leg's far point.
    const double from = arc_[leg.segment + (leg.way > 0 ? 0 : 1)] + leg.way * smallest_size;
    const Bow bow = shape_->bow(from, from + leg.way * metres, member_.closed ? arc_.back() : 0);
    const Vec3 mean = bow.offset / metres;
    return {leg.way * mean, leg.way / metres * (bow.slope - mean)};
}

void ShapedRod::measure_legs() {
    for (Leg& leg : legs_) {
        const double metres = std::min(1 / pieces_[leg.segment].inverse, arc_.back());
        const Bow lean = lean_of(leg, metres);
        leg.grown = metres - (arc_[leg.segment + 1] - arc_[leg.segment]);
        leg.leaned = lean.offset - leg.start_lean;
        leg.leaning = lean.slope;
        leg.push = 0;
    }
}

/// Any other piece is as a leg that never changes.
const ShapedRod::Leg& ShapedRod::leg_of(int piece) const {
    static constexpr Leg none{};
    return pieces_[piece].leg >= 0 ? legs_[pieces_[piece].leg] : none;
}

// A metre more of one piece changes u₀ by its leaning, and l by half a metre. In the Hessian the
// latter is like a strain that is less by (u - u₀) / 2l, and in the gradient by half of that.
void ShapedRod::add_leg_stress(Hinge& hinge, const Stress& stress) {
    const auto in_world = [&](Vec3 crook) { return rotate(stress.halfway, crook) / stress.scale; };
    const Vec3 spread = in_world(stress.weakening / (2 * hinge.metres) * stress.strain);
    hinge.per_growth = {in_world(leg_of(hinge.from).leaning - hinge.curvature) - spread,
                        -in_world(leg_of(hinge.to).leaning + hinge.curvature) - spread};
    push_legs(hinge, stress.moment);
    for (const int piece : {hinge.from, hinge.to}) {
        if (pieces_[piece].leg >= 0) {
            legs_[pieces_[piece].leg].push -= dot(stress.moment, spread) / 2;
        }
    }
}

Vec3 ShapedRod::bend_by_legs(const Hinge& hinge) const {
    return leg_of(hinge.from).growth * hinge.per_growth[0] +
           leg_of(hinge.to).growth * hinge.per_growth[1];
}

void ShapedRod::push_legs(const Hinge& hinge, Vec3 moment) {
    for (int side = 0; side < 2 && hinge.by_leg; ++side) {
        if (const int leg = pieces_[side == 0 ? hinge.from : hinge.to].leg; leg >= 0) {
            legs_[leg].push -= dot(moment, hinge.per_growth[side]);
        }
    }
}

/// Follows `find_rolls` for the solution.
void ShapedRod::report_shears(Motion& motion) {
    for (Piece& piece : pieces_) {
        piece.torque = piece.geometric * piece.turn;
    }
    add_resistance();
    for (const Leg& leg : legs_) {
        const Piece& piece = pieces_[leg.segment];
        const Vec3 force = leg.force - piece.inverse * cross(piece.torque, piece.tangent) +
                           leg.push * piece.tangent;
        motion.shears().add(member_.first + leg.segment + (leg.way > 0 ? 1 : 0), leg.way * force);
    }
}

} // namespace bight
