#include "system/bundles.h"

#include <utility>

#include "system/contacts.h"

namespace bight {

namespace {

/// In radii. Places that touch are in one bundle if no more cable than this lies between them.
constexpr double longest_gap = 4;

/// Fewer contacts than this only lie across each other, and are no knot.
constexpr int least_contacts = 8;

/// A heap is no bundle, because it cannot turn. In one, solids that do not turn bear more than this
/// share of what the cables bear between them.
constexpr double most_grounded = 0.1;

/// rad/s: a solid that turns more slowly than this counts as not turning.
constexpr double least_spin = 0.05;

/// A tangle whose substep is halved more often is being wrenched. Left free to turn, it would take
/// half as much work again, and friction's torque is small beside the forces on it.
constexpr int most_bundle_halvings = 2;

/// A turn counts by half if this share of its motion, squared, is across the cables, and fully from
/// twice that. Turns of rope round a line show less, and keep their hold on it.
constexpr double least_shown = 0.25;

/// rad in a substep: more is not a turn, but a bundle that is torn apart.
constexpr double fastest_bundle_turn = 1;

bool is_turning(const Layout& layout, const Motion& motion, const Collider& collider) {
    const Substep& substep = motion.substep;
    if (collider.body != no_slot) {
        return length(motion.turn(layout, layout.freedom_of(collider.body))) >
               least_spin * substep.seconds;
    }
    return collider.moving && length(collider.turn) > least_spin * substep.step_seconds;
}

/// f / shown, where f rises smoothly from 0 to 1 as shown / inertia passes `least_shown`. Each
/// round takes f to 3f² - 2f³, which makes that rise steeper.
Sym3 faded_inverse(const Sym3& shown, const Sym3& inertia) {
    Sym3 faded = inverse(shown + least_shown * inertia);
    for (int round = 0; round < 6; ++round) {
        const Mat3 share = full(faded) * shown;
        const Sym3 squared = symmetric_product(share, full(faded));
        faded = 3 * squared - 2 * symmetric_product(share, full(squared));
    }
    return faded;
}

} // namespace

// The fit is by least squares, over a travel and a turn. `shown` is its matrix once the travel is
// eliminated, and `inertia` is what that would be if motion along the cables counted too.
void Bundle::measure(const Motion& motion, std::span<BundlePoint> points) {
    const VecView now = motion.vectors(Motion::now);
    const VecView start = motion.vectors(Motion::start);
    double weight = 0;
    Vec3 middle;
    for (const BundlePoint& point : points) {
        weight += point.weight;
        middle += point.weight * now[point.index];
    }
    middle = middle / weight;

    Sym3 arms;
    Sym3 tangents;
    Sym3 levers;
    Mat3 coupling;
    for (BundlePoint& point : points) {
        const Vec3 place = now[point.index];
        const Vec3 behind = place - now[point.before];
        const Vec3 ahead = now[point.after] - place;
        const Vec3 way = behind / (length(behind) + 1e-30) + ahead / (length(ahead) + 1e-30);
        point.arm = place - middle;
        point.tangent = way / (length(way) + 1e-30);

        const Vec3 lever = cross(point.arm, point.tangent);
        arms = arms + axial(point.arm, point.weight, 0);
        tangents = tangents + axial(point.tangent, point.weight, 0);
        levers = levers + axial(lever, point.weight, 0);
        coupling = coupling + outer(point.weight * lever, point.tangent);
    }

    constexpr double ignored = 1 - lengthwise_weight;
    const double size = arms.xx + arms.yy + arms.zz;
    const Sym3 inertia = isotropic((1 + 1e-9) * size + 1e-30) - arms;
    const Mat3 mixed = -ignored * coupling;
    const Mat3 hidden = mixed * inverse(isotropic(weight) - ignored * tangents);
    const Sym3 shown = inertia - ignored * levers - symmetric_product(hidden, mixed);
    drift_ = transposed(hidden);

    lightness_ = faded_inverse(shown, inertia);

    // The arms are those at the end of the turn, and each round brings them nearer to its middle.
    turn = {};
    for (int round = 0; round < 3; ++round) {
        turn = turn_by(points, [&](int index) {
            const Vec3 move = now[index] - start[index];
            return move + cross(turn, move) / 2;
        });
        turn = turn / std::max(length(turn) / fastest_bundle_turn, 1.0);
    }
}

void Bundle::add_torque(std::span<const BundlePoint> points, Vec3 torque, VecRows forces) const {
    const Vec3 spin = lightness_ * torque;
    const Vec3 travel = drift_ * spin;
    for (const BundlePoint& point : points) {
        forces.add(point.index, across(point, cross(spin, point.arm) - travel));
    }
}

void Bundles::find(const Layout& layout, const Motion& motion, const Scenery& scenery,
                   const Contacts& pairs, const Contacts& solids) {
    if (pairs.size() < least_contacts) {
        return;
    }
    find_runs(layout, pairs);
    join_runs(pairs);
    ground_runs(layout, motion, scenery, solids);
    for (Run& run : runs_) {
        const bool wound = run.wound > most_grounded * run.pressed;
        const bool is_free = run.grounded < most_grounded * run.pressed &&
                             motion.substep.halvings <= most_bundle_halvings;
        if (run.contacts >= least_contacts && (wound || is_free)) {
            run.bundle = count_of(all);
            Bundle& bundle = all.emplace_back();
            bundle.wound = wound;
            bundle.is_free = is_free;
        }
    }
    if (!all.empty()) {
        list_points(layout);
    }
}

void Bundles::find_runs(const Layout& layout, const Contacts& pairs) {
    of_segment_.assign(layout.extent, -1);
    for (int index = 0; index < pairs.size(); ++index) {
        if (pairs.rows[ContactRow::force][index] > 0) {
            of_segment_[pairs.own[index]] = 0;
            of_segment_[pairs.other[index]] = 0;
        }
    }

    runs_.clear();
    const double* rest = layout.properties[PropertyRow::rest];
    for (const Member& member : layout.members) {
        double gap = unlimited;
        for (int segment = member.first; segment < member.end - 1; ++segment) {
            if (of_segment_[segment] < 0) {
                gap += rest[segment];
                continue;
            }
            if (gap > longest_gap * member.material.radius) {
                runs_.push_back({.first = segment, .end = segment});
            }
            for (Run& run = runs_.back(); run.end <= segment; ++run.end) {
                of_segment_[run.end] = count_of(runs_) - 1;
            }
            gap = 0;
        }
    }
}

// A group's sums are kept in its first run.
void Bundles::join_runs(const Contacts& pairs) {
    groups_.reset(count_of(runs_));
    for (int index = 0; index < pairs.size(); ++index) {
        if (const double force = pairs.rows[ContactRow::force][index]; force > 0) {
            const int own = of_segment_[pairs.own[index]];
            groups_.join(own, of_segment_[pairs.other[index]]);
            ++runs_[own].contacts;
            runs_[own].pressed += force;
        }
    }
    for (int index = 0; index < count_of(runs_); ++index) {
        Run& run = runs_[index];
        run.first_run = groups_.group(index);
        if (run.first_run != index) {
            runs_[run.first_run].contacts += std::exchange(run.contacts, 0);
            runs_[run.first_run].pressed += run.pressed;
        }
    }
}

void Bundles::ground_runs(const Layout& layout, const Motion& motion, const Scenery& scenery,
                          const Contacts& solids) {
    for (int index = 0; index < solids.size(); ++index) {
        if (const int run = of_segment_[solids.own[index]]; run >= 0) {
            Run& group = runs_[runs_[run].first_run];
            const bool spins = is_turning(layout, motion, scenery.colliders[solids.other[index]]);
            (spins ? group.wound : group.grounded) += solids.rows[ContactRow::force][index];
        }
    }
}

void Bundles::list_points(const Layout& layout) {
    for (Run& run : runs_) {
        run.bundle = runs_[run.first_run].bundle;
        std::fill(of_segment_.begin() + run.first, of_segment_.begin() + run.end, run.bundle);
        if (run.bundle >= 0) {
            all[run.bundle].to += run.end - run.first + 1;
        }
    }

    int count = 0;
    for (Bundle& bundle : all) {
        bundle.from = count;
        count += std::exchange(bundle.to, count);
    }
    points.resize(count);

    const double* rest = layout.properties[PropertyRow::rest];
    for (const Run& run : runs_) {
        const Member& member = layout.member_at(run.first);
        const int last = member.end - 1;
        for (int point = run.first; point <= run.end && run.bundle >= 0; ++point) {
            const int before = point > member.first ? point - 1 : member.closed ? last - 1 : point;
            const int after = point < last ? point + 1 : member.closed ? member.first + 1 : point;
            const double weight =
                ((point > run.first ? rest[point - 1] : 0) + (point < run.end ? rest[point] : 0)) /
                2;
            points[all[run.bundle].to++] = {point, before, after, weight};
        }
    }
}

void Bundles::measure(const Motion& motion, const Contacts& pairs) {
    for (Bundle& bundle : all) {
        if (bundle.is_free) {
            bundle.measure(motion, {points.data() + bundle.from, points.data() + bundle.to});
        }
    }
    turns.reserve(round_up(pairs.size()));
    const VecRows rows = turns.vectors(TurnRow::turn);
    for (int index = 0; index < round_up(pairs.size()); ++index) {
        const int bundle =
            index < pairs.size() ? holding(pairs.own[index], pairs.other[index]) : -1;
        rows.set(index, bundle < 0 ? Vec3{} : all[bundle].turn);
        turns[TurnRow::wound][index] = bundle >= 0 && all[bundle].wound ? 1 : 0;
    }
}

} // namespace bight
