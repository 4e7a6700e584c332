// Twist, and clamps. It is the isotropic rod of Bergou and others (Discrete Elastic Rods, 2008).
//
// Twist runs along a rod so fast that it is always even. So a span, which lies between two clamps
// or all round a ring, has just one angle Θ, and the energy C Θ² / 2L. A free end holds no twist. Θ
// changes as the clamps roll, and by the area that the curve of the span's directions sweeps on the
// unit sphere (Fuller, 1978). So writhe and twist trade exactly.
//
// The energy's Hessian has a part of rank one, which goes to conjugate gradients, and a part that
// is not definite. That is left out, and a spring on each segment bounds it where inertia does not.
//
// A clamp is a direction that the segments beside it are bent towards, as to a neighbour.
//
// A cable with a rest shape is not isotropic, and is left to terms/shapes.h.
#pragma once

#include "terms/clamping.h"
#include "terms/stiff_bending.h"
#include "terms/writhe.h"

namespace bight {

class Rods : public Term {
public:
    void lay_out(const Layout& layout) {
        bending_.lay_out(layout);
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

    bool load(const Fixtures& fixtures) { return !spans_.empty() && load_spans(fixtures); }

    void begin(const Layout& layout, const Motion& motion) {
        for (Held& clamp : clamps_) {
            clamp.start_frame = clamp.frame(layout, motion, true);
        }
        if (spans_.empty()) {
            return;
        }
        ensure_size(start_points_, layout.extent);
        for (int point = 0; point < layout.extent; ++point) {
            start_points_[point] = motion.vector(Motion::start, point);
        }
        if (!has_start_) {
            find_directions(layout, motion, Motion::start);
            start_directions_.swap(directions_);
            has_start_ = true;
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        for (Held& clamp : clamps_) {
            clamp.aim(layout, motion);
            add_bending(motion, clamp, system);
        }
        gradient_.clear();
        for (Span& span : spans_) {
            add_twisting(layout, motion, span, system);
        }
    }

    [[nodiscard]] bool responds() const { return !gradient_.empty(); }
    void respond(LinearSystem& system) const;

    [[nodiscard]] bool may_work() const { return !clamps_.empty() || !spans_.empty(); }

    void accept(const Layout& layout, const Motion& motion, const ContactSets& contacts) {
        if (!spans_.empty()) {
            accept_spans(layout, motion);
            touching_ = contacts.pairs.size() > 0;
        }
    }

    void follow_shove(const Layout& layout, const Motion& motion);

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

    struct Held : Clamping {
        Member member{};
        double along = 0;
        Quat start_frame{}; ///< In the world, at the start of the substep.
        Vec3 direction{};   ///< Towards the cable's last end, in the iterate.
        double rolled = 0;  ///< rad about that, since the start of the substep.

        void aim(const Layout& layout, const Motion& motion);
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

    void add_clamp(const Layout& layout, const Site& site, double along, int travel);
    void join(Span& span) const;
    bool load_spans(const Fixtures& fixtures);
    void find_directions(const Layout& layout, const Motion& motion, int row);
    template <class Directions>
    [[nodiscard]] double twist_with(const Directions& directions, const Span& span) const;
    static double torque_of(const Span& span, double twist);
    [[nodiscard]] Vec3 per_turn(const Motion& motion, const Span& span, bool far_end) const;
    static Vec3 bending_torque(const Motion& motion, const Held& clamp);
    static void add_bending(const Motion& motion, const Held& clamp, LinearSystem& system);
    void add_twisting(const Layout& layout, const Motion& motion, Span& span, LinearSystem& system);
    double add_twisting_forces(const Motion& motion, const Span& span, double torque,
                               LinearSystem& system);
    [[nodiscard]] double twist_after_move(const Layout& layout, const Motion& motion,
                                          const Span& span) const;
    [[nodiscard]] SegmentMove move_of(const Motion& motion, int segment) const;
    void accept_spans(const Layout& layout, const Motion& motion);

    StiffBending bending_; ///< A copy of that term, to ask whether it responds.
    std::vector<Held> clamps_;
    std::vector<Span> spans_;

    /// A copy of `Motion::start`, which has moved on by the time that a substep is accepted.
    std::vector<Vec3> start_points_;

    /// Of each segment that is in a span: at the start of the substep, and in the one accepted.
    std::vector<Vec3> start_directions_;
    std::vector<Vec3> directions_;
    bool has_start_ = false; ///< Whether the first of those has been found in this step.

    /// Of each span's Θ in turn: points or bodies' turnings, and the gradient in each.
    std::vector<std::pair<int, Vec3>> gradient_;
    bool touching_ = false; ///< Whether cables touched in the last substep.
};

} // namespace bight
