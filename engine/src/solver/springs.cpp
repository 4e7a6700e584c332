#include "solver/springs.h"

#include "model/tuning.h"
#include "solver/body_forces.h"

namespace bight {

namespace {

/// N/m.
constexpr double pin_stiffness = 1e11;
constexpr double link_stiffness = 2e8;

/// m: how far a grip, or a pin that can slip, gives under its greatest force.
constexpr double grip_give = 1e-3;
constexpr double pin_give = 1e-4;

/// The share by which a force may exceed its limit.
constexpr double overload = 0.05;

/// m: the error in a tether's place that its body's turning may leave.
constexpr double tether_tolerance = 1e-4;

double limit_of(const Attachment& attachment) {
    return attachment.is_rigid() ? strongest_pin : attachment.amount;
}

double capped(double stiffness, double error) {
    return error * stiffness > strongest_pin ? strongest_pin / error : stiffness;
}

void add_force(Workspace& work, Spot spot, Vec3 force) {
    const VecRows forces = work.vectors(WorkRow::force);
    forces.add(spot.point, (1 - spot.share) * force);
    if (spot.share > 0) {
        forces.add(spot.point + 1, spot.share * force);
    }
}

void add_stiffness(Workspace& work, Spot spot, double stiffness) {
    const SymRows diagonal = work.rows.matrices(WorkRow::diagonal);
    diagonal.add(spot.point, isotropic(square(1 - spot.share) * stiffness));
    if (spot.share > 0) {
        diagonal.add(spot.point + 1, isotropic(square(spot.share) * stiffness));
        work.rows.matrices(WorkRow::joining)
            .add(spot.point, isotropic(spot.share * (1 - spot.share) * stiffness));
    }
}

void couple(Workspace& work, Spot spot, int other, const Mat3& block) {
    work.couple_points(spot.point, other, (1 - spot.share) * block);
    if (spot.share > 0) {
        work.couple_points(spot.point + 1, other, spot.share * block);
    }
}

Vec3 value_at(Workspace& work, int row, Spot spot) {
    return work.vectors(row).between(spot.point, spot.share);
}

Vec3 beyond(Vec3 way, double most) {
    return dot(way, way) > square(most) ? (1 - most / length(way)) * way : Vec3{};
}

/// The part of a spring's opening, at the first guess, that it does not try to close in this
/// substep. So a short enough substep can always be solved.
Vec3 waiver(Workspace& work, const Attachment& attachment, Spot spot, Vec3 opening) {
    const Vec3 coasted = value_at(work, WorkRow::now, spot) - value_at(work, WorkRow::start, spot);
    const Vec3 too_fast = attachment.kind == Attachment::Kind::joint
                              ? Vec3{}
                              : beyond(coasted + opening, fastest_pull * work.substep.seconds);
    const double leeway = work.substep.leeway * work.state->cables[attachment.cable].spacing;
    return too_fast + beyond(opening - too_fast, leeway);
}

void assemble(Workspace& work, Hold& hold, bool first) {
    const Attachment& attachment = work.state->attachments[hold.attachment];
    const Vec3 place = work.substep.to == 1
                           ? attachment.target
                           : mix(attachment.position, attachment.target, work.substep.to);
    hold.offset = place + hold.slipped - value_at(work, WorkRow::now, hold.spot);
    double give = pin_give;
    if (attachment.kind == Attachment::Kind::grip) {
        const double kept = grip_relaxation / (grip_relaxation + work.substep.seconds);
        hold.offset -= kept * (mix(attachment.position, attachment.target, work.substep.from) -
                               value_at(work, WorkRow::start, hold.spot));
        give = (1 - kept) * grip_give;
    }
    hold.offset.z *= 1 - work.island->properties[PropertyRow::flat][hold.spot.point];
    hold.waived = first ? waiver(work, attachment, hold.spot, hold.offset) : hold.waived;
    hold.offset -= hold.waived;

    hold.stiffness =
        attachment.is_rigid()
            ? capped(pin_stiffness, hold.error)
            : std::min(attachment.amount / std::max(length(hold.offset), give), pin_stiffness);
    add_force(work, hold.spot, hold.stiffness * hold.offset);
    add_stiffness(work, hold.spot, hold.stiffness);
}

void assemble_turning(Workspace& work, const Link& link, Vec3 pull) {
    const int turning = link.other.point + 1;
    const Mat3 lever = crossing(link.arm);
    const double swing = length(link.pull) / (length(link.arm) + coincident);
    work.vectors(WorkRow::force).add(turning, cross(pull, link.arm));
    work.rows.matrices(WorkRow::diagonal)
        .add(turning, (link.stiffness + swing) * symmetric_product(lever, lever));
    couple(work, link.spot, turning, link.stiffness * lever);
    couple(work, link.other, turning, -link.stiffness * lever);
}

void assemble(Workspace& work, Link& link, bool first) {
    const Attachment& attachment = work.state->attachments[link.attachment];
    Vec3 other;
    if (link.tether) {
        const Pose pose = pose_of(work, attachment.other);
        link.arm = rotate(pose.rotation, attachment.position);
        other = pose.position + link.arm;
    } else {
        other = value_at(work, WorkRow::now, link.other);
    }
    link.gap = value_at(work, WorkRow::now, link.spot) - other -
               gap_after(attachment.gap, work.substep.to * work.step_seconds);
    const double* flat = work.island->properties[PropertyRow::flat];
    link.gap.z *= 1 - flat[link.spot.point] * flat[link.other.point];
    link.waived = first ? -waiver(work, attachment, link.spot, -link.gap) : link.waived;
    link.gap -= link.waived;
    link.stiffness = capped(link_stiffness, link.error);

    const Vec3 pull = -link.stiffness * link.gap;
    const Mat3 block = full(isotropic(-link.stiffness));
    add_force(work, link.spot, pull);
    add_force(work, link.other, -pull);
    add_stiffness(work, link.spot, link.stiffness);
    add_stiffness(work, link.other, link.stiffness);
    couple(work, link.spot, link.other.point, (1 - link.other.share) * block);
    if (link.other.share > 0) {
        couple(work, link.spot, link.other.point + 1, link.other.share * block);
    }
    if (link.tether) {
        assemble_turning(work, link, pull);
    }
}

double update(Workspace& work, Hold& hold) {
    hold.offset -= value_at(work, WorkRow::change, hold.spot);
    hold.pull = hold.stiffness * hold.offset;
    hold.error = length(hold.offset);
    const double limit = limit_of(work.state->attachments[hold.attachment]);
    return limit > 0 ? (hold.stiffness * hold.error / limit - 1) / overload : 0;
}

double update(Workspace& work, Link& link) {
    const Vec3 turned = link.tether ? work.vectors(WorkRow::change)[link.other.point + 1] : Vec3{};
    const Vec3 swung = cross(turned, link.arm);
    link.gap += value_at(work, WorkRow::change, link.spot) -
                value_at(work, WorkRow::change, link.other) - swung;
    link.pull = -link.stiffness * link.gap;
    link.error = length(link.gap);
    return std::max((link.stiffness * link.error / strongest_pin - 1) / overload,
                    length(cross(turned, swung)) / 2 / tether_tolerance);
}

} // namespace

Vec3 gap_after(Vec3 gap, double seconds) {
    const double size = length(gap);
    const double closed = closing_speed * seconds;
    return size > closed ? (1 - closed / size) * gap : Vec3{};
}

bool load_springs(Workspace& work) {
    bool moves = false;
    for (Hold& hold : work.island->holds) {
        const Attachment& attachment = work.state->attachments[hold.attachment];
        hold = {.attachment = hold.attachment, .spot = hold.spot, .start_error = attachment.error};
        moves |= attachment.position != attachment.target;
    }
    for (Link& link : work.island->links) {
        const Attachment& attachment = work.state->attachments[link.attachment];
        link.mean_pull = {};
        link.start_pull = -attachment.force;
        link.start_error = attachment.error;
        moves |= attachment.gap != Vec3{};
    }
    return moves;
}

void restart_springs(Workspace& work) {
    for (Hold& hold : work.island->holds) {
        hold.error = hold.start_error;
        hold.pull = {};
    }
    for (Link& link : work.island->links) {
        link.error = link.start_error;
        link.pull = link.start_pull;
    }
}

void assemble_springs(Workspace& work, bool first) {
    for (Hold& hold : work.island->holds) {
        assemble(work, hold, first);
    }
    for (Link& link : work.island->links) {
        assemble(work, link, first);
    }
}

double update_springs(Workspace& work) {
    double worst = 0;
    for (Hold& hold : work.island->holds) {
        worst = std::max(worst, update(work, hold));
    }
    for (Link& link : work.island->links) {
        worst = std::max(worst, update(work, link));
    }
    return worst;
}

void accept_springs(Workspace& work) {
    const double share = work.substep.to - work.substep.from;
    for (Hold& hold : work.island->holds) {
        const Attachment& attachment = work.state->attachments[hold.attachment];
        hold.mean_pull += share * hold.pull;
        hold.start_error = hold.error;
        if (attachment.kind == Attachment::Kind::pin && !attachment.is_rigid() &&
            hold.error > pin_give && length(hold.pull) >= (1 - overload) * attachment.amount) {
            hold.slipped -= (1 - pin_give / hold.error) * hold.offset;
        }
    }
    for (Link& link : work.island->links) {
        link.mean_pull += share * link.pull;
        link.start_pull = link.pull;
        link.start_error = link.error;
    }
}

} // namespace bight
