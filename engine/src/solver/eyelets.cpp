#include "solver/eyelets.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// The tension before an eyelet less the tension after it, as a linear function.
struct Imbalance {
    double value = 0;
    double per_slide = 0;           ///< N that it falls by for each metre that runs.
    std::array<Vec3, 3> per_move{}; ///< Of the point before, the eyelet's own, and the one after.
};

Imbalance imbalance_at(Workspace& work, int point) {
    const double* rest = work.rows[WorkRow::rest];
    const double* lengths = work.rows[WorkRow::stretched];
    const VecRows tangents = work.vectors(WorkRow::tangent);
    const double* start_tension = work.rows[WorkRow::start_tension];
    const double creep = work.substep.creep;
    const double axial = (1 + creep) * work.island->properties[PropertyRow::tensile][point];
    const double before = axial / rest[point - 1];
    const double after = axial / rest[point];
    const Vec3 first = -before * tangents[point - 1];
    const Vec3 last = -after * tangents[point];
    return {before * (lengths[point - 1] - rest[point - 1]) -
                after * (lengths[point] - rest[point]) -
                creep * (start_tension[point - 1] - start_tension[point]),
            before + after,
            {first, -first - last, last}};
}

double friction_of(const Workspace& work, const Eyelet& eyelet) {
    return work.state->attachments[eyelet.attachment].amount;
}

void slide(Workspace& work, Eyelet& eyelet, double metres) {
    eyelet.slid += metres;
    for (const int side : {-1, 0}) {
        double& rest = work.rows[WorkRow::rest][eyelet.point + side];
        rest += side < 0 ? metres : -metres;
        work.rows[WorkRow::inverse_rest][eyelet.point + side] = 1 / rest;
    }
}

/// m that can run in the direction of a slide, before a segment is as short as it may be.
double spare_cable(Workspace& work, const Eyelet& eyelet, double slide) {
    const double shortest =
        shortest_segment * work.island->properties[PropertyRow::radius][eyelet.point];
    const double left = work.rows[WorkRow::rest][slide > 0 ? eyelet.point : eyelet.point - 1];
    return std::max(left - shortest, 0.0);
}

bool update(Workspace& work, Eyelet& eyelet) {
    const Imbalance imbalance = imbalance_at(work, eyelet.point);
    const double friction = friction_of(work, eyelet);
    double difference = imbalance.value;
    for (int at = 0; at < 3; ++at) {
        difference +=
            dot(imbalance.per_move[at], work.vectors(WorkRow::change)[eyelet.point - 1 + at]);
    }

    if (eyelet.running == 0) {
        const int pulled = difference > 0 ? 1 : -1;
        if (spare_cable(work, eyelet, pulled) < coincident ||
            std::abs(difference) <= 1.01 * friction + 1e-6) {
            return true;
        }
        eyelet.running = pulled;
        return false;
    }

    const double wanted = (difference - eyelet.running * friction) / imbalance.per_slide;
    if (friction > 0 && eyelet.blocked == 0 && eyelet.running * (eyelet.slid + wanted) < 0) {
        slide(work, eyelet, -eyelet.slid);
        eyelet.running = 0;
        return false;
    }

    const double spare = spare_cable(work, eyelet, wanted);
    if (std::abs(wanted) <= spare) {
        slide(work, eyelet, wanted);
        return true;
    }
    eyelet.blocked = wanted > 0 ? 1 : -1;
    eyelet.running = 0;
    slide(work, eyelet, eyelet.blocked * spare);
    return false;
}

} // namespace

void load_eyelets(Workspace& work) {
    for (Eyelet& eyelet : work.island->eyelets) {
        eyelet.start_running = work.state->attachments[eyelet.attachment].running;
    }
}

void restart_eyelets(Workspace& work) {
    for (Eyelet& eyelet : work.island->eyelets) {
        eyelet.running = eyelet.start_running;
        eyelet.blocked = 0;
        eyelet.slid = 0;
    }
}

void assemble_eyelets(Workspace& work) {
    const VecRows forces = work.vectors(WorkRow::force);
    for (const Eyelet& eyelet : work.island->eyelets) {
        if (eyelet.running == 0) {
            continue;
        }
        const Imbalance imbalance = imbalance_at(work, eyelet.point);
        const double surplus =
            (imbalance.value - eyelet.running * friction_of(work, eyelet)) / imbalance.per_slide;
        const int first = eyelet.point - 1;
        for (int row = 0; row < 3; ++row) {
            forces.add(first + row, surplus * imbalance.per_move[row]);
            for (int column = 0; column <= row; ++column) {
                const double weight = (row == column ? -0.5 : -1) / imbalance.per_slide;
                work.couple_points(first + row, first + column,
                                   weight *
                                       outer(imbalance.per_move[row], imbalance.per_move[column]));
            }
        }
    }
}

bool update_eyelets(Workspace& work) {
    bool right = true;
    for (Eyelet& eyelet : work.island->eyelets) {
        right &= update(work, eyelet);
    }
    return right;
}

void accept_eyelets(Workspace& work) {
    for (Eyelet& eyelet : work.island->eyelets) {
        eyelet.start_running = eyelet.running;
    }
}

} // namespace bight
