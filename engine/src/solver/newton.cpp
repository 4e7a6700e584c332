#include "solver/newton.h"

namespace bight {

namespace {

/// Newton's method gives up on a substep after so many iterations.
constexpr int most_iterations = 6;
constexpr int most_clear_iterations = 2;

/// The `Errors` below which it stops.
constexpr double strain_tolerance = 2e-3;
constexpr double law_tolerance = 0.05;
constexpr double excess_tolerance = 0.1;

/// The `Errors` that are still accepted after the last iteration.
constexpr double loose_strain = 1e-2;
constexpr double loose_law = 0.15;
constexpr double loose_fixtures = 50;

/// Friction between cables that is then out by more than this may have driven the cables, if their
/// kinetic energy has grown by more than the factor below.
constexpr double loose_excess = 0.3;
constexpr double loose_quickening = 1.01;

/// A cable is helped to buckle only after an iteration with less strain than this. With more, it is
/// turning aside by itself, and the push may be one that the solution has not.
constexpr double buckling_strain = 2e-5;

/// An iterate with more strain than this is not worth the search for its contacts.
constexpr double wild_strain = 4;

/// 1/s: the share of the kinetic energy that unsolved forces may give, over what air drag takes.
/// What they take is lost in a tangle's friction, and would cost as much again to mend.
constexpr double tolerated_gain = 0.1;

/// The same, either way, among planar crossings. Those are stiff however small their load.
constexpr double tolerated_planar_drift = 0.02;

/// m/s. The cables count as moving at this speed besides. Their weights do not, or a heavy one that
/// hardly moves would let light cables be driven.
constexpr double least_speed = 1;

/// Whether forces that are left out do more work than that. A planar island's have no z.
bool drives(const Layout& layout, VecView forces, VecView velocities, bool either_way) {
    const double* mass = layout.properties[PropertyRow::mass];
    double power = 0;
    double energy = layout.cable_mass * square(least_speed) / 2;
    for (int point = 0; point < layout.extent; ++point) {
        const Vec3 velocity = velocities[point];
        Vec3 force = forces[point];
        force.z = layout.planar() ? 0 : force.z;
        power += dot(force, velocity);
        energy += mass[point] * dot(velocity, velocity) / 2;
    }
    return either_way ? std::abs(power) > (tolerated_planar_drift + layout.least_damping) * energy
                      : -power > (tolerated_gain + layout.least_damping) * energy;
}

class TermResponses final : public OutsideBlocks {
public:
    TermResponses(const Newton& newton, Work limit) : newton_(newton), limit_(limit) {}
    void respond() override {
        newton_.terms.respond(newton_.input, newton_.system);
        newton_.meter.count_response();
    }

    // Through the preconditioner, stiff contacts hide the error in the motion of a whole knot or
    // mat, which would then gain or lose energy.
    [[nodiscard]] bool residual_drives(bool late) const override {
        return drives(newton_.input.layout, newton_.system.residual(),
                      newton_.motion.vectors(Motion::velocity),
                      !late && newton_.input.contacts.crossings.size() > 0);
    }

    bool gives_up() override { return gave_up = newton_.meter.total() >= limit_; }

    bool gave_up = false;

private:
    const Newton& newton_;
    Work limit_;
};

bool is_solved(const Errors& errors) {
    return errors.strain < strain_tolerance && errors.law < law_tolerance &&
           errors.excess < excess_tolerance && errors.fixtures < 1;
}

/// Whether cables that press on each other may have been sped up by an error in their friction.
bool may_be_driven(const TermInput& input, const Errors& errors) {
    if (errors.pair_excess < loose_excess) {
        return false;
    }
    const Layout& layout = input.layout;
    double before = 0;
    for (int point = 0; point < layout.extent; ++point) {
        const Vec3 velocity = input.motion.vector(Motion::velocity, point);
        before += layout.properties[PropertyRow::mass][point] * dot(velocity, velocity);
    }
    const Jolt jolt = input.kernels.foresee_jolt(layout, input.motion, 0, layout.extent);
    return jolt.speed > loose_quickening * before;
}

} // namespace

void Newton::guess(Vec3 gravity) {
    const Layout& layout = input.layout;
    input.kernels.predict(layout, gravity, motion);
    if (layout.changes_length) {
        std::copy_n(motion[Motion::start_rest], layout.extent, motion[Motion::rest]);
    }
    search.begin_substep();
    stopwatch.lap(&StageTimes::update);
    terms.begin(input, motion, search);
}

bool Newton::solve_linear_system(Work limit) {
    meter.count_iteration();
    input.kernels.measure_cables(input.layout, motion);
    system.clear();
    terms.assemble(input, system);
    stopwatch.lap(&StageTimes::assembly);

    input.kernels.factorise(system, input.crew);
    stopwatch.lap(&StageTimes::factorisation);

    TermResponses responses(*this, limit);
    input.kernels.solve(motion.substep, system, terms.responds(input) ? &responses : nullptr,
                        input.crew);
    stopwatch.lap(&StageTimes::solve);
    return !responses.gave_up;
}

Errors Newton::take_solution() {
    Errors errors;
    terms.update(input, system, motion, errors);
    errors.strain = input.kernels.move_points(system, motion);
    motion.compressed &= errors.strain < buckling_strain;
    stopwatch.lap(&StageTimes::update);
    return errors;
}

bool Newton::solve_at_once() {
    solve_linear_system();
    return is_solved(take_solution()) && !motion.compressed;
}

Attempt Newton::solve_in_the_clear() {
    for (int iteration = 1;; ++iteration) {
        solve_linear_system();
        const Errors errors = take_solution();
        if (is_solved(errors) && !motion.compressed) {
            search.detect();
            const bool clear = input.contacts.count() == 0;
            return {clear ? Verdict::converged : Verdict::rough, iteration, errors.strain};
        }
        if (iteration == most_clear_iterations || !(errors.strain < wild_strain)) {
            return {Verdict::rough, iteration, errors.strain};
        }
    }
}

Attempt Newton::solve(Patience patience) {
    // Where nothing touches, the chance of a new contact is not worth a second search.
    if (input.contacts.pairs.size() + input.contacts.solids.size() > 0) {
        search.detect();
    }

    int buckling_rounds = 0;
    for (int iteration = 1;; ++iteration) {
        buckling_rounds += motion.compressed ? 1 : 0;
        if (meter.total() >= patience.limit || !solve_linear_system(patience.limit)) {
            motion.stage = Motion::Stage::guessed;
            return {Verdict::unsafe, iteration, 0, true};
        }
        Errors errors = take_solution();
        if (!(errors.strain < wild_strain)) {
            return {Verdict::wild, iteration, errors.strain};
        }
        errors.law = search.detect();
        if (errors.too_long) {
            return {search.is_safe() ? Verdict::rough : Verdict::unsafe, iteration, errors.strain};
        }

        // A cable that is pushed too hard gets more iterations, in which to start buckling.
        if (search.is_safe() && is_solved(errors) &&
            (buckling_rounds >= Buckling::rounds || !motion.compressed)) {
            return {Verdict::converged, iteration, errors.strain};
        }
        const bool near = errors.strain < loose_strain && errors.law < loose_law &&
                          errors.fixtures < loose_fixtures;
        if (iteration == most_iterations ||
            (iteration >= patience.iterations && meter.total() >= patience.work &&
             (!patience.must_land || (near && search.is_safe())))) {
            const bool cut_short = iteration < most_iterations;
            const Verdict if_safe = near ? Verdict::converged : Verdict::rough;
            return {search.is_safe() ? if_safe : Verdict::unsafe, iteration, errors.strain,
                    cut_short, !cut_short && may_be_driven(input, errors)};
        }
    }
}

} // namespace bight
