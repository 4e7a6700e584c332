#include "solver/lag.h"

#include <cmath>
#include <numbers>

namespace bight {

namespace {

/// m/s². Cables bear a body if they pull on it with more than this times its mass.
constexpr double bearing_acceleration = 2.5;

/// m/s². Contacts that push a body this hard have caught it, though they have only just begun to.
constexpr double catching_acceleration = 100;

double pull_of_contacts(const TermInput& input, Slot body) {
    const Contacts& solids = input.contacts.solids;
    double pull = 0;
    for (int index = 0; index < solids.size(); ++index) {
        if (input.scenery.colliders[solids.other[index]].body == body) {
            pull += solids.rows[ContactRow::start_force][index];
        }
    }
    return pull;
}

/// Shortens a contact's reach, until it overlaps by little more than its force accounts for.
void ease(Table<ContactRow>& rows, int index) {
    const double thickness = rows[ContactRow::thickness][index];
    const double softness = contact_softness * thickness;
    const double first_force = square(contact_frequency) * rows[ContactRow::mass][index] * softness;
    const int doublings = std::ilogb(1 + rows[ContactRow::start_force][index] / first_force);
    const double overlap = std::numbers::ln2 * doublings * softness + harmless_overlap * thickness;
    double& reach = rows[ContactRow::reach][index];
    reach = std::min(reach, std::max(rows[ContactRow::distance][index] + overlap,
                                     placed_overlapping * thickness));
}

/// Cancels the course, so that place and velocity stay as they are.
void wait(const Course::Parabola& course, int freedom, Motion& motion) {
    const Substep& substep = motion.substep;
    motion.vectors(Motion::now).add(freedom, course.at(substep.from) - course.at(substep.to));
    motion.vectors(Motion::velocity)
        .add(freedom, (-2 * substep.seconds / square(substep.step_seconds)) * course.curve);
}

/// Cancels the cables' steady pull, which is part of the course.
void go_free(Vec3 steady_acceleration, int freedom, Motion& motion) {
    const double seconds = motion.substep.seconds;
    const Vec3 kick = -seconds * steady_acceleration;
    motion.vectors(Motion::now)
        .add(freedom, seconds * (motion.vector(Motion::velocity, freedom) + kick / 2));
    motion.vectors(Motion::velocity).add(freedom, kick);
}

} // namespace

bool may_be_shoved(const TermInput& input) {
    bool near = !input.layout.bodies.empty();
    for (const Member& member : input.layout.members) {
        if (near || input.scenery.mobile_solids.empty()) {
            break;
        }
        Bounds bounds;
        for (int point = member.first; point < member.end; ++point) {
            bounds.grow(input.motion.vector(Motion::start, point));
        }
        input.scenery.mobile_index.search(
            bounds.widened(2 * member.material.radius),
            [&](Slot slot) { near |= input.scenery.colliders[slot].moving; });
    }
    return near;
}

bool starts_drawn_out(const TermInput& input) {
    const Layout& layout = input.layout;
    const Motion& motion = input.motion;
    const double* rest = motion[layout.changes_length ? Motion::start_rest : Motion::rest];
    const double* axial = layout.properties[PropertyRow::tensile];
    for (int segment = 0; segment < layout.extent; ++segment) {
        const Vec3 span = motion.segment(Motion::start, segment).span();
        if (axial[segment] > 0 &&
            dot(span, span) > square((1 + drawn_out_strain) * rest[segment]) &&
            axial[segment] * (length(span) / rest[segment] - 1 - drawn_out_strain) >
                motion[Motion::start_tension][segment]) {
            return true;
        }
    }
    return false;
}

void take_back_quickening(const Layout& layout, Motion& motion) {
    double gain = 0;
    for (int point = 0; point < layout.extent; ++point) {
        const Vec3 kick = motion.vector(Motion::last_kick, point);
        gain += layout.properties[PropertyRow::mass][point] *
                dot(kick, motion.vector(Motion::velocity, point) - kick / 2);
    }
    for (int point = 0; gain > 0 && point < layout.extent; ++point) {
        motion.vectors(Motion::velocity).add(point, -motion.vector(Motion::last_kick, point));
        motion.vectors(Motion::last_kick).set(point, {});
    }
}

void carry_bodies_through_lag(const TermInput& input, const Terms& terms, Motion& motion,
                              std::vector<Slot>& waited) {
    int travel = input.layout.extent;
    for (const BodyMember& body : input.layout.bodies) {
        const double push = pull_of_contacts(input, body.body);
        const double pull =
            terms.pull_of_tethers(travel) + std::min(push, length(body.steady_force));
        if (pull > bearing_acceleration * body.mass || push > catching_acceleration * body.mass) {
            wait(body.course.travel, travel, motion);
            wait(body.course.turning, travel + 1, motion);
            waited.push_back(body.body);
        } else {
            go_free(inverse(body.inertia.travel) * body.steady_force, travel, motion);
            go_free(inverse(body.inertia.turning) * body.steady_torque, travel + 1, motion);
        }
        travel += 2;
    }
}

void ease_sunken_contacts(const TermInput& input, bool between_cables) {
    for (const BodyContact& contact : input.contacts.on_bodies) {
        ease(input.contacts.solids.rows, contact.index);
    }
    for (int index = 0; between_cables && index < input.contacts.pairs.size(); ++index) {
        ease(input.contacts.pairs.rows, index);
    }
}

} // namespace bight
