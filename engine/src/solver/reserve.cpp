#include "solver/reserve.h"

namespace bight {

namespace {

/// What the reserve may hold besides, for contacts, friction and the integrator's overshoot: a
/// share of the kinetic energy, and so many J/kg.
constexpr double unseen_share = 0.02;
constexpr double unseen_energy = 0.05;

/// A body's travel and turning, or their rates, or a force and a torque.
struct Both {
    Vec3 travel;
    Vec3 turning;
};

Both operator*(const MassMatrix& mass, const Both& motion) {
    return {mass.travel * motion.travel + transposed_times(mass.coupling, motion.turning),
            mass.turning * motion.turning + mass.coupling * motion.travel};
}

double dot(const Both& a, const Both& b) {
    return dot(a.travel, b.travel) + dot(a.turning, b.turning);
}

/// A body's velocity and spin, after a share of the step.
Both velocity_of(const Layout& layout, const Motion& motion, int travel, double share) {
    const Course& course = layout.body_at(travel).course;
    const auto rate = [&](const Course::Parabola& path, int freedom) {
        return (path.drift + 2 * share * path.curve) / motion.substep.step_seconds +
               motion.vector(Motion::velocity, freedom);
    };
    return {rate(course.travel, travel), rate(course.turning, travel + 1)};
}

/// Calls `visit(body, travel)` with each body and its first freedom.
template <class Visit> void for_each_body(const Layout& layout, const Visit& visit) {
    for (int index = 0; index < count_of(layout.bodies); ++index) {
        visit(layout.bodies[index], layout.extent + 2 * index);
    }
}

/// J, after a share of the step.
double kinetic_energy(const Layout& layout, const Motion& motion, double share) {
    double twice = 0;
    for (int point = 0; point < layout.extent; ++point) {
        const Vec3 velocity = motion.vector(Motion::velocity, point);
        twice += layout.properties[PropertyRow::mass][point] * dot(velocity, velocity);
    }
    for_each_body(layout, [&](const BodyMember& body, int travel) {
        const Both velocity = velocity_of(layout, motion, travel, share);
        twice += dot(velocity, body.inertia * velocity);
    });
    return twice / 2;
}

/// J in bending, and in the stretch that the tensions show, at the start of the substep.
double strain_energy(const Layout& layout, const Motion& motion) {
    const double* rest = motion[layout.changes_length ? Motion::start_rest : Motion::rest];
    double twice = 0;
    for (const Member& member : layout.members) {
        const auto slope = [&](int segment) {
            return motion.segment(Motion::start, segment).span() / rest[segment];
        };
        Vec3 before = slope(member.closed ? member.end - 2 : member.first);
        for (int segment = member.first; segment < member.end - 1; ++segment) {
            const Vec3 here = slope(segment);
            twice +=
                square(motion[Motion::start_tension][segment]) * rest[segment] /
                    layout.properties[PropertyRow::tensile][segment] +
                layout.properties[PropertyRow::bend][segment] * dot(here - before, here - before);
            before = here;
        }
    }
    return twice / 2;
}

/// Of all that the host does to a body, gravity included.
Both outside_force(const BodyMember& body, const Substep& substep) {
    const Both bent = body.inertia * Both{body.course.travel.curve, body.course.turning.curve};
    const double rate = 2 / square(substep.step_seconds);
    return {rate * bent.travel - body.steady_force, rate * bent.turning - body.steady_torque};
}

/// W that the reserve is given, so that what was torn open can lift its load as it closes. A load
/// that nothing holds back needs none, and would keep whatever speed it was given.
double mending_power(const Layout& layout, const Substep& substep, Vec3 gravity) {
    double weight = layout.total_mass * length(gravity);
    for (const BodyMember& body : layout.bodies) {
        weight += length(outside_force(body, substep).travel);
    }
    return closing_speed * std::min(weight, straining_acceleration * layout.mass_with_bodies());
}

/// J that gravity, and all that the host does to the bodies, have given in the accepted substep.
double outside_work(const Layout& layout, const Motion& motion, Vec3 gravity) {
    const Substep& substep = motion.substep;
    double work = 0;
    for (int point = 0; point < layout.extent; ++point) {
        work += layout.properties[PropertyRow::mass][point] *
                dot(gravity, motion.vector(Motion::last_move, point));
    }
    for_each_body(layout, [&](const BodyMember& body, int travel) {
        const auto moved = [&](const Course::Parabola& path, int freedom) {
            return path.at(substep.to) - path.at(substep.from) +
                   motion.vector(Motion::last_move, freedom);
        };
        const Course& course = body.course;
        const Both move{moved(course.travel, travel), moved(course.turning, travel + 1)};
        work += dot(outside_force(body, substep), move);
    });
    return work;
}

/// Calls `visit(freedom, kick)` with what the cables, and not gravity, did to each velocity.
template <class Visit>
void for_each_kick(const Layout& layout, const Motion& motion, Vec3 gravity, const Visit& visit) {
    const double seconds = motion.substep.seconds;
    for (int point = 0; point < layout.extent; ++point) {
        Vec3 kick = motion.vector(Motion::last_kick, point) - seconds * gravity;
        kick.z *= 1 - layout.properties[PropertyRow::flat][point];
        visit(point, kick);
    }
    for_each_body(layout, [&](const BodyMember& body, int travel) {
        visit(travel, motion.vector(Motion::last_kick, travel) +
                          seconds * (inverse(body.inertia.travel) * body.steady_force));
        visit(travel + 1, motion.vector(Motion::last_kick, travel + 1) +
                              seconds * (inverse(body.inertia.turning) * body.steady_torque));
    });
}

void add_kicks(const Layout& layout, Vec3 gravity, double share, Motion& motion) {
    for_each_kick(layout, motion, gravity, [&](int freedom, Vec3 kick) {
        motion.vectors(Motion::velocity).add(freedom, share * kick);
    });
}

/// Takes back the least share of the kicks that brings the kinetic energy down by `excess`, or as
/// near to that as any does. The energy is a parabola in that share.
void take_back(const Layout& layout, Vec3 gravity, double energy, double excess, Motion& motion) {
    const auto fall_after_half = [&] {
        add_kicks(layout, gravity, -0.5, motion);
        return energy - kinetic_energy(layout, motion, motion.substep.to);
    };
    const double halfway = fall_after_half();
    const double whole = fall_after_half();
    const double slope = 4 * halfway - whole;
    const double curve = slope - whole;

    double share = 0;
    if (slope > 0 && curve > 0) {
        const double root = std::sqrt(std::max(square(slope) - 4 * curve * excess, 0.0));
        share = std::min((slope - root) / (2 * curve), 1.0);
    }
    add_kicks(layout, gravity, 1 - share, motion);
}

/// Whether two things that were placed overlapping are still being eased apart.
bool is_easing(const Contacts& contacts) {
    const double* reach = contacts.rows[ContactRow::reach];
    const double* thickness = contacts.rows[ContactRow::thickness];
    for (int index = 0; index < contacts.size(); ++index) {
        if (reach[index] < placed_overlapping * thickness[index]) {
            return true;
        }
    }
    return false;
}

/// A lone tassel that touches nothing must step just as it would in a flock, which has no reserve.
bool could_flock(const TermInput& input) {
    return input.layout.tassels && input.layout.members.size() == 1 && input.contacts.count() == 0;
}

} // namespace

void Reserve::be_wary() {
    if (!could_flock(input_)) {
        outcome_.pace.wary = wary_seconds;
    }
}

bool Reserve::is_worked_on() const {
    return outcome_.worked_on || input_.layout.sleepers || terms_.may_work(input_);
}

void Reserve::open() {
    const Layout& layout = input_.layout;
    const Motion& motion = input_.motion;
    Pace& pace = outcome_.pace;
    if (is_easing(input_.contacts.solids) || is_easing(input_.contacts.pairs) ||
        terms_.is_torn(input_)) {
        be_wary();
    }
    open_ = pace.wary > 0 && !could_flock(input_) && !is_worked_on();
    if (!open_) {
        pace.reserve = far_away;
        return;
    }
    kinetic_ = kinetic_energy(layout, motion, motion.substep.from);
    const double mass = layout.mass_with_bodies();
    const double held =
        strain_energy(layout, motion) + unseen_share * kinetic_ + unseen_energy * mass;
    pace.reserve =
        std::min(pace.reserve, held) +
        mending_power(layout, motion.substep, input_.world.gravity) * motion.substep.seconds;
}

bool Reserve::settle(Motion& motion) {
    if (!open_) {
        return true;
    }
    const Layout& layout = input_.layout;
    const Vec3 gravity = input_.world.gravity;
    const double kinetic = kinetic_energy(layout, motion, motion.substep.to);
    const double gain = kinetic - kinetic_ - outside_work(layout, motion, gravity);

    double& reserve = outcome_.pace.reserve;
    const double excess = gain - reserve;
    reserve = std::max(-excess, 0.0);
    if (excess > 0) {
        take_back(layout, gravity, kinetic, excess, motion);
    }
    return excess <= 0;
}

} // namespace bight
