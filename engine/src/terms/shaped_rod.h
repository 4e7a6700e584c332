// The mechanics of one cable that has a rest shape: Kirchhoff's rod, with a material frame on each
// segment (Bergou and others, Discrete Elastic Rods, 2008).
//
// A hinge joins two pieces, each a segment or a clamp. With u the `crook_of` the rotation between
// their frames, its energy is (u - u₀)ᵀ K (u - u₀) / 2l, where K = diag(GJ, EI, EI). If the second
// piece turns by δφ more than the first, δu = (1 + |u|² / 16) Rᵀ δφ, where R is the frame halfway.
// That gives the exact torques, and the Hessian of Gauss and Newton.
//
// A segment turns with its two points, and rolls about itself. The rolls are eliminated here by a
// tridiagonal solve, so the linear system has only points. Its matrix gets a spring on each segment
// that bounds the Hessian, and `respond` takes the difference back.
//
// The leg of a slider grows and shrinks as cable runs through. The u₀ and l of its hinges follow
// its length in the iterate, so that a slider runs along the shape without straining it.
// terms/shaped_legs.cpp has that part, and terms/shaped_link.cpp keeps twist from slipping out.
#pragma once

#include "base/tridiagonal.h"
#include "terms/clamping.h"
#include "terms/writhe.h"

namespace bight {

class ShapedRod {
public:
    // These follow the hooks of terms/term.h.

    void lay_out(const Member& member);
    void add_shape(Slot fixture, Layout& layout);
    void add_clamp(const Clamping& clamping) { clamps_.push_back(clamping); }

    /// The cable runs through a slider or an eyelet, which it meets and leaves at these points.
    void add_run(int entry, int exit) {
        runs_.emplace_back(entry - member_.first, exit - member_.first);
    }

    bool load(const Layout& layout, const Fixtures& fixtures);
    void begin(const Layout& layout, const Motion& motion);
    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system);
    void respond(LinearSystem& system);
    void update(const LinearSystem& system, Motion& motion, Errors& errors);
    void accept(const Layout& layout, const Motion& motion);
    void follow_shove(const Layout& layout, const Motion& motion);
    void commit(Fixtures& fixtures, const Progress& progress) const;

    [[nodiscard]] const Member& member() const { return member_; }

private:
    /// The least cosine of half a hinge's angle. Its energy has no bound at a whole turn, so one
    /// that is found beyond this has gone right round.
    static constexpr double farthest_hinge = -0.9;

    static bool has_gone_round(Quat from, Quat to) {
        return (conjugate(from) * to).w < farthest_hinge;
    }

    struct Piece {
        Grain start{};     ///< At the start of the substep.
        double coast = 0;  ///< rad that it would roll in the substep if left alone.
        double rolled = 0; ///< rad that it has rolled in the iterate.
        int leg = -1;      ///< Its index in `legs_`, if it is one.

        Quat frame{};
        Vec3 tangent{};       ///< Zero for a clamp, which does not roll.
        double inverse = 0;   ///< 1/m: of its length.
        double bound = 0;     ///< N·m: the stiffness of its turning that `respond` takes back.
        double geometric = 0; ///< N·m: and that which stays, for what Gauss and Newton leave out.
        Vec3 turn{};          ///< rad: a change of its direction.
        Vec3 torque{};        ///< N·m.
    };

    /// A segment beside a slider. Its lean is its direction at rest, in the axes of a crook.
    struct Leg {
        int segment = 0;
        int way = 0;       ///< 1 if it leads to its slider, and -1 if it leads away.
        Vec3 start_lean{}; ///< rad, at the start of the step.

        // For the iterate.
        double grown = 0; ///< m, since the start of the step.
        Vec3 leaned{};    ///< rad, likewise.
        Vec3 leaning{};   ///< rad/m: the change of its lean with its length.
        Vec3 force{};     ///< N on its later end.

        // For the moves that `find_rolls` was given.
        double growth = 0; ///< m.
        double push = 0;   ///< N that would lengthen it.
    };

    struct Hinge {
        int from = 0; ///< Its two pieces.
        int to = 0;
        double metres = 0;   ///< l.
        double bending = 0;  ///< N·m: EI / l, or 0 where something else bears the bend.
        double twisting = 0; ///< N·m: GJ / l, likewise.
        Vec3 rest{};         ///< u₀, at the start of the step.
        Vec3 beside{};       ///< At a clamp: what moving the points beside it has added to that.
        bool by_leg = false; ///< Whether either piece is a leg.
        Vec3 curvature{};    ///< rad/m at rest, at a slider that may be in a train. Otherwise 0.

        // For the iterate.
        Sym3 stiffness{}; ///< N·m, in world axes.
        Vec3 per_from{};  ///< That times the tangent of each piece.
        Vec3 per_to{};
        std::array<Vec3, 2> per_growth{}; ///< rad/m: the turn that a longer piece is as good as.

        /// Whether it joins the two legs of a pulley, across the wheel.
        [[nodiscard]] bool is_bypass() const { return to > from + 1; }
    };

    /// A hinge as it stands.
    struct Stress {
        Vec3 strain{}; ///< u - u₀.
        Vec3 moment{}; ///< N·m, in world axes: on the first piece, and against the second.
        Vec3 axis{};   ///< Along the cable.
        double angle = 0;
        double scale = 1;
        double weakening = 1; ///< Its l at the start of the step, over its l now.
        Quat halfway{};
    };

    // Legs.
    void load_legs();
    void bypass_wheels();
    void follow_trains();
    void follow_clamp(const Clamping& clamp, int side, Hinge& hinge) const;
    [[nodiscard]] Bow lean_of(const Leg& leg, double metres) const;
    void measure_legs();
    [[nodiscard]] const Leg& leg_of(int piece) const;
    void add_leg_stress(Hinge& hinge, const Stress& stress);
    [[nodiscard]] Vec3 bend_by_legs(const Hinge& hinge) const;
    void push_legs(const Hinge& hinge, Vec3 moment);
    void report_shears(Motion& motion);

    // The link: twist and writhe together.
    [[nodiscard]] bool has_link() const;
    void note_start(const Layout& layout, const Motion& motion);
    [[nodiscard]] SegmentMove move_of(const Motion& motion, int piece) const;
    [[nodiscard]] Quat start_frame(int piece) const;
    [[nodiscard]] bool is_folded() const;
    void find_chain(int clamp);
    template <class Frames> [[nodiscard]] double twist_of_chain(const Frames& frame_of) const;
    [[nodiscard]] double twist_owed(const Layout& layout, const Motion& motion) const;
    void wind_chain(double turns);
    void unwind_hinges();
    void keep_link(const Layout& layout, const Motion& motion);

    void add_hinge(int from, int to, double metres, Vec3 rest);
    void place_pieces(const Layout& layout, const Motion& motion);
    [[nodiscard]] Stress stress_in(const Hinge& hinge) const;
    [[nodiscard]] bool has_slipped_a_turn() const;
    void add_stress(Hinge& hinge);
    void find_rolls(VecView moves);
    [[nodiscard]] Vec3 bend_by_moves(const Hinge& hinge) const;
    void add_resistance();
    [[nodiscard]] Vec3 moment_of_rolls(const Hinge& hinge) const;
    void yield(Hinge& hinge, Vec3 strain);

    Member member_{};
    Slot fixture_ = 0;
    int segments_ = 0;
    std::vector<Clamping> clamps_;
    std::vector<std::pair<int, int>> runs_;
    const RestShape* shape_ = nullptr; ///< For the step.
    std::vector<Leg> legs_;

    std::vector<Piece> pieces_; ///< The segments, and then the clamps.
    std::vector<Hinge> hinges_; ///< Those at the points, then at the clamps, then across wheels.
    int point_hinges_ = 0;
    int clamp_hinges_ = 0;
    std::vector<double> arc_; ///< As `Cable::arc`, at the start of the step.
    std::vector<Vec3> turns_; ///< At rest, at each point.
    bool yielded_ = false;    ///< In this step.

    // If it `has_link`.
    std::vector<Segment> starts_;    ///< Each piece at the start of the substep.
    std::vector<Quat> clamp_starts_; ///< Each clamp's frame then.
    std::vector<int> chain_;         ///< The pieces that share one link, in order.

    Tridiagonal rolling_;            ///< The Hessian in the rolls.
    std::vector<double> free_rolls_; ///< rad that each piece would roll if no point moved.
    std::vector<double> rolls_;      ///< rad more, for the moves that `find_rolls` was given.
};

} // namespace bight
