// Twist, and clamps. It is the isotropic rod of Bergou and others (Discrete Elastic Rods, 2008).
//
// Twist runs along a rod so fast that it is always even. So a span, which lies between two clamps
// or all round a ring, has just one angle Θ, and the energy C Θ² / 2L. A free end holds no twist. Θ
// changes as the angle between two vectors does: one that is carried along the span without
// turning, and one that is fixed at its far end. So writhe and twist trade exactly.
//
// The energy's Hessian has a part of rank one, which goes to conjugate gradients, and a part that
// is not definite. That is left out, and a spring on each segment bounds it where inertia does not.
//
// A clamp is a direction that the segments beside it are bent towards, as to a neighbour.
//
// A cable with a rest shape is not isotropic, and is left to terms/shapes.h.
#pragma once

#include <numbers>

#include "terms/clamping.h"

namespace bight {

class Rods : public Term {
public:
    void lay_out() {
        clamps_.clear();
        spans_.clear();
    }

    void add(const Pin& pin, const Site& site, Layout& layout) {
        if (pin.clamp) {
            add_clamp(layout, site, pin.place.along, -1);
        }
    }

    void add(const Tether& tether, const Site& site, Layout& layout) {
        if (tether.clamp) {
            add_clamp(layout, site, tether.place.along, site.anchor.point);
        }
    }

    void add(const OwnTwist& /*twist*/, const Site& site, Layout& layout) {
        spans_.push_back({site.fixture, layout.member_at(site.place.point)});
    }

    void couple(Partition::Needs& needs) const {
        for (const Held& clamp : clamps_) {
            for (const int segment : clamp.segments) {
                if (clamp.travel >= 0 && segment >= 0) {
                    needs.couplings.emplace_back(segment, clamp.travel + 1);
                    needs.couplings.emplace_back(segment + 1, clamp.travel + 1);
                }
            }
        }
    }

    bool load(const Fixtures& fixtures) {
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
        return moves;
    }

    void begin(const Layout& layout, const Motion& motion) {
        aim_clamps(layout, motion, true);
        for (Span& span : spans_) {
            span.start_angle = span.count > 0 ? angle_of(motion, Motion::start, span) : 0;
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        aim_clamps(layout, motion, false);
        for (Held& clamp : clamps_) {
            add_bending(motion, clamp, system);
        }
        gradient_.clear();
        for (Span& span : spans_) {
            add_twisting(layout, motion, span, system);
            open_kinks(layout, motion, span, system);
        }
    }

    [[nodiscard]] bool responds() const { return !gradient_.empty(); }

    void respond(LinearSystem& system) const {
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

    void accept(const Layout& layout, const Motion& motion, const ContactSets& contacts) {
        // The accepted iterate has become the start, and a body's deflection with it.
        aim_clamps(layout, motion, false);
        for (Held& clamp : clamps_) {
            clamp.torque = bending_torque(motion, clamp);
        }
        for (Span& span : spans_) {
            span.start_twist = span.count > 0 ? twist_now(motion, span) : 0;
            if (span.count > 0 && span.from >= 0) {
                const double torque = torque_of(span, span.start_twist);
                clamps_[span.from].torque -= torque * per_turn(motion, span, false);
                clamps_[span.to].torque -= torque * per_turn(motion, span, true);
            }
        }
        for (Held& clamp : clamps_) {
            clamp.state.torque += (motion.substep.to - motion.substep.from) * clamp.torque;
        }
        touching_ = contacts.pairs.size() > 0;
    }

    void commit(Fixtures& fixtures, const Progress& progress) const {
        for (const Held& clamp : clamps_) {
            clamp.commit(fixtures, progress);
        }
        for (const Span& span : spans_) {
            Twist& twist = *twist_of(fixtures[span.fixture]);
            const double unwound = std::abs(twist.radians) - std::abs(span.start_twist);
            const double noise = least_unwinding * std::abs(twist.radians);
            twist = {span.start_twist, unwound,
                     !touching_ && unwound > std::max(twist.unwound, noise)};
        }
    }

private:
    /// The share of its twist by which a span must unwind in a step to be taken as buckling.
    static constexpr double least_unwinding = 1e-10;

    /// The least that 1 + cos is taken to be at a fold, where the curvature has no bound.
    static constexpr double sharpest_fold = 0.2;

    /// A point that bends by more than 60 degrees is opened, with so many times its EI over length.
    /// Twist would otherwise draw a loop into a kink, and escape through that.
    static constexpr double kink_cosine = 0.5;
    static constexpr double kink_stiffness = 40;

    /// rad: the most that a segment turns in one piece of `rough_change`.
    static constexpr double turn_of_a_piece = 0.05;

    /// The share of inertia below which the Hessian of rank one is left out.
    static constexpr double noticeable = 0.05;

    struct Held : Clamping {
        Member member{};
        double along = 0;
        Vec3 direction{}; ///< Towards the cable's last end, in the iterate.
        Vec3 side{};      ///< Across that.
        Vec3 torque{};    ///< N·m from the cable, in the last substep.
    };

    struct Span {
        Slot fixture = 0; ///< That keeps its twist: its first clamp, or the cable's own.
        Member member{};
        int from = -1; ///< Its clamps, or -1 if it is a whole ring.
        int to = -1;

        // For the step.
        int first = 0;          ///< Its first segment.
        int count = 0;          ///< Of segments. With 0 it holds no twist.
        double metres = 0;      ///< Its length.
        double start_twist = 0; ///< Θ at the start of the substep.
        double start_angle = 0; ///< `angle_of` then.

        // For the iterate.
        double stiffness = 0;  ///< N·m: C / L.
        int gradient_from = 0; ///< Its part of `gradient_`.
        int gradient_to = 0;

        /// Its segment with an index from 0, which on a ring may lie beyond the seam.
        [[nodiscard]] int segment(int index) const {
            const int past = first + index - (member.end - 1);
            return past >= 0 ? member.first + past : first + index;
        }
    };

    void add_clamp(const Layout& layout, const Site& site, double along, int travel) {
        const Member& member = layout.member_at(site.place.point);
        if (!member.material.has_shape()) {
            spans_.push_back({site.fixture, member, count_of(clamps_)});
            clamps_.push_back({Clamping::at(layout, site, travel), member, along});
        }
    }

    /// Finds where a span ends, and its segments.
    void join(Span& span) const {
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

    void aim_clamps(const Layout& layout, const Motion& motion, bool at_start) {
        for (Held& clamp : clamps_) {
            const Quat frame = clamp.frame(layout, motion, at_start);
            clamp.direction = along_of(frame);
            clamp.side = side_of(frame);
        }
    }

    static Vec3 direction_of(const Motion& motion, int row, int segment) {
        const Vec3 span = motion.segment(row, segment).span();
        return span / (length(span) + 1e-30);
    }

    /// The curvature binormal between two directions.
    static Vec3 curvature(Vec3 before, Vec3 after) {
        return (2 / std::max(1 + dot(before, after), sharpest_fold)) * cross(before, after);
    }

    /// The angle, at the span's far end, from a vector that was carried there to the one held
    /// there.
    [[nodiscard]] double angle_of(const Motion& motion, int row, const Span& span) const {
        const bool ring = span.from < 0;
        const Vec3 last = ring ? direction_of(motion, row, span.segment(span.count - 1))
                               : clamps_[span.to].direction;
        const Vec3 held = ring ? perpendicular(last) : clamps_[span.to].side;
        Vec3 direction = ring ? last : clamps_[span.from].direction;
        Vec3 side = ring ? held : clamps_[span.from].side;
        for (int index = 0; index <= span.count; ++index) {
            const Vec3 next =
                index < span.count ? direction_of(motion, row, span.segment(index)) : last;
            side -= (dot(side, next) / (1 + dot(direction, next) + 1e-14)) * (direction + next);
            direction = next;
        }
        const double angle = angle_between(side / (length(side) + 1e-30), held);
        return dot(cross(side, held), last) < 0 ? -angle : angle;
    }

    /// A segment as it was when the substep began. Accepting that has overwritten `Motion::start`.
    static Vec3 start_span(const Motion& motion, int segment) {
        const Vec3 span = motion.segment(Motion::start, segment).span();
        const bool accepted = motion.stage == Motion::Stage::accepted;
        return accepted ? span - motion.segment(Motion::last_move, segment).span() : span;
    }

    /// The change of Θ between two shares of the substep by the midpoint rule, without what the
    /// clamps do.
    static double change_between(const Motion& motion, const Span& span, double from, double to) {
        double change = 0;
        Vec3 last_middle;
        Vec3 last_turned;
        for (int index = span.from < 0 ? -1 : 0; index < span.count; ++index) {
            const int segment = span.segment(index < 0 ? span.count - 1 : index);
            const auto direction = [&](double share) {
                const Vec3 now = mix(start_span(motion, segment),
                                     motion.segment(Motion::now, segment).span(), share);
                return now / (length(now) + 1e-30);
            };
            const Vec3 middle = direction((from + to) / 2);
            const Vec3 turned = direction(to) - direction(from);
            change += dot(curvature(last_middle, middle), last_turned + turned) / 2;
            last_middle = middle;
            last_turned = turned;
        }
        return change;
    }

    /// The same for the whole substep. It tells how many whole turns there are, which an angle
    /// cannot. A violent substep is taken in pieces, and a gentle one cannot have any.
    static double rough_change(const Motion& motion, const Span& span) {
        double fastest = 0;
        double total = 0;
        for (int index = 0; index < span.count; ++index) {
            const int segment = span.segment(index);
            const Vec3 was = start_span(motion, segment);
            const double turned =
                length(direction_of(motion, Motion::now, segment) - was / (length(was) + 1e-30));
            fastest = std::max(fastest, turned);
            total += turned;
        }
        const int pieces = total >= 1 ? 1 + static_cast<int>(fastest / turn_of_a_piece) : 0;
        double change = 0;
        for (int piece = 0; piece < pieces; ++piece) {
            change += change_between(motion, span, 1.0 * piece / pieces, (piece + 1.0) / pieces);
        }
        return change;
    }

    [[nodiscard]] double twist_now(const Motion& motion, const Span& span) const {
        constexpr double turn = 2 * std::numbers::pi;
        const double change = angle_of(motion, Motion::now, span) - span.start_angle;
        return span.start_twist + change -
               turn * std::floor((change - rough_change(motion, span)) / turn + 0.5);
    }

    /// N·m. More than the limit would coil the cable tighter than its points can follow.
    static double torque_of(const Span& span, double twist) {
        const Material& material = span.member.material;
        const double most = material.bend_stiffness / span.member.spacing;
        return std::clamp(material.twist_stiffness * twist / span.metres, -most, most);
    }

    /// The gradient of Θ in the turning of the clamp at one of a span's ends.
    [[nodiscard]] Vec3 per_turn(const Motion& motion, const Span& span, bool far_end) const {
        const Vec3 own = clamps_[far_end ? span.to : span.from].direction;
        const Vec3 next =
            direction_of(motion, Motion::now, span.segment(far_end ? span.count - 1 : 0));
        return (far_end ? 1 : -1) * (own + cross(own, curvature(next, own)) / 2);
    }

    /// N·m: the stiffness of bending between a clamp and a segment beside it.
    static double clamp_weight(const Motion& motion, const Held& clamp, int segment) {
        return 2 * clamp.member.material.bend_stiffness / motion[Motion::rest][segment];
    }

    static Vec3 bending_torque(const Motion& motion, const Held& clamp) {
        Vec3 torque;
        for (const int segment : clamp.segments) {
            if (segment >= 0) {
                torque += clamp_weight(motion, clamp, segment) *
                          cross(clamp.direction, direction_of(motion, Motion::now, segment));
            }
        }
        return torque;
    }

    static void add_bending(const Motion& motion, const Held& clamp, LinearSystem& system) {
        const int turning = clamp.travel + 1;
        for (const int segment : clamp.segments) {
            if (segment < 0) {
                continue;
            }
            const double weight = clamp_weight(motion, clamp, segment);
            const double inverse = 1 / motion[Motion::stretched][segment];
            const Vec3 tangent = motion.vector(Motion::tangent, segment);
            const Vec3 across = clamp.direction - dot(clamp.direction, tangent) * tangent;
            system.add_between_ends(segment, (weight * inverse) * across,
                                    isotropic(weight * square(inverse)));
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

    static void open_kinks(const Layout& layout, const Motion& motion, const Span& span,
                           LinearSystem& system) {
        for (int index = span.from < 0 ? 0 : 1; index < span.count; ++index) {
            const int before = span.segment((index > 0 ? index : span.count) - 1);
            const int after = span.segment(index);
            const VecView tangents = motion.vectors(Motion::tangent);
            const double cosine = dot(tangents[before], tangents[after]);
            if (cosine >= kink_cosine) {
                continue;
            }
            const double weight = kink_stiffness * layout.properties[PropertyRow::bend][after];
            for (const auto& [own, other] : {std::pair(before, after), {after, before}}) {
                const double inverse = 1 / motion[Motion::stretched][own];
                const Vec3 across = tangents[other] - cosine * tangents[own];
                system.add_between_ends(own, (weight * (kink_cosine - cosine) * inverse) * across,
                                        isotropic(2 * weight * square(inverse)));
            }
        }
    }

    /// N: a tension that keeps each helical ripple's stiffness within a fifth of what the matrix
    /// has, so that one iteration is stable. Inertia alone does that unless the rod is very stiff.
    static double bounding_tension(const Material& material, const Substep& substep,
                                   double torque) {
        const double wavenumber = std::abs(torque) / material.bend_stiffness + 1e-30;
        const double inertia = substep.inertia * material.mass_per_metre;
        return std::max(6.25 * std::abs(torque) * wavenumber - inertia / (14 * square(wavenumber)),
                        0.0);
    }

    void add_twisting(const Layout& layout, const Motion& motion, Span& span,
                      LinearSystem& system) {
        span.gradient_from = count_of(gradient_);
        span.gradient_to = span.gradient_from;
        if (span.count == 0) {
            return;
        }
        const Material& material = span.member.material;
        const double torque = torque_of(span, twist_now(motion, span));
        const double tension = bounding_tension(material, motion.substep, torque);
        span.stiffness = material.twist_stiffness / span.metres;

        const bool ring = span.from < 0;
        const auto tangent = [&](int index) {
            if (!ring && (index < 0 || index == span.count)) {
                return clamps_[index < 0 ? span.from : span.to].direction;
            }
            return motion.vector(Motion::tangent, span.segment((index + span.count) % span.count));
        };
        double mobility = 0; // Of Θ, in 1/(kg·m²).
        Vec3 bend = curvature(tangent(-1), tangent(0));
        Vec3 last_gradient;
        for (int index = 0; index < span.count && !material.keeps_to_plane(); ++index) {
            const int segment = span.segment(index);
            const double inverse = 1 / motion[Motion::stretched][segment];
            const Vec3 next_bend = curvature(tangent(index), tangent(index + 1));
            const Vec3 gradient = (inverse / 2) * (bend + next_bend);
            system.add_between_ends(segment, -torque * gradient, isotropic(tension * inverse));
            gradient_.emplace_back(segment, -gradient);
            gradient_.emplace_back(segment + 1, gradient);

            const Vec3 on_point = gradient - std::exchange(last_gradient, gradient);
            mobility += ring && index == 0 ? 0
                                           : dot(on_point, on_point) /
                                                 layout.properties[PropertyRow::mass][segment];
            bend = next_bend;
        }

        for (const bool far_end : {false, true}) {
            const int travel = ring ? -1 : clamps_[far_end ? span.to : span.from].travel;
            if (travel >= 0) {
                const Vec3 gradient = per_turn(motion, span, far_end);
                system.forces().add(travel + 1, -torque * gradient);
                gradient_.emplace_back(travel + 1, gradient);
                mobility +=
                    dot(gradient, inverse(layout.body_at(travel).inertia.turning) * gradient);
            }
        }
        if (span.stiffness * mobility < noticeable * motion.substep.inertia) {
            gradient_.resize(span.gradient_from);
        }
        span.gradient_to = count_of(gradient_);
    }

    std::vector<Held> clamps_;
    std::vector<Span> spans_;

    /// Of each span's Θ in turn: points or bodies' turnings, and the gradient in each.
    std::vector<std::pair<int, Vec3>> gradient_;
    bool touching_ = false; ///< Whether cables touched in the last substep.
};

} // namespace bight
