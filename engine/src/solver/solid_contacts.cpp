#include "solver/solid_contacts.h"

#include "kernels/kernels.h"
#include "model/tuning.h"
#include "solver/guard.h"
#include "solver/solid_watch.h"

namespace bight {

namespace {

/// The distance of a feature that a cable cannot meet where it is.
constexpr double out_of_reach = 1e9;

bool is_freed(const Island& island, Contacts::Key key, bool rod) {
    const auto freed = [&](int point) {
        return std::binary_search(island.freed.begin(), island.freed.end(),
                                  Freed{static_cast<Slot>(key.other), point});
    };
    return !island.freed.empty() && (freed(key.own) || (rod && freed(key.own + 1)));
}

/// A point or segment of a cable, and a feature, in the solid's frame.
class Encounter {
public:
    Encounter(Workspace& work, Contacts::Key key)
        : collider_(work.state->colliders[key.other]), geometry_(*collider_.geometry),
          feature_(geometry_.features()[key.feature]), frame_(&collider_.frame),
          freed_(is_freed(*work.island, key, feature_.is_rod())) {
        if (collider_.moving || collider_.body != no_slot) {
            const Placement& placement = placement_of(work, key.other);
            start_frame_ = &placement.start;
            frame_ = &placement.now;
        }
        const VecRows start = work.vectors(WorkRow::start);
        const VecRows now = work.vectors(WorkRow::now);
        own_.start.from = own_.start.to = start_frame_->point_in(start[key.own]);
        own_.now.from = own_.now.to = frame_->point_in(now[key.own]);
        if (feature_.is_rod()) {
            own_.start.to = start_frame_->point_in(start[key.own + 1]);
            own_.now.to = frame_->point_in(now[key.own + 1]);
        }
    }

    [[nodiscard]] Nearest at_start() const { return measure(own_.start); }
    [[nodiscard]] Nearest at_iterate() const { return measure(own_.now); }

    /// `nearest` comes in as `at_iterate`, and becomes the last safe geometry if the path is not
    /// clear.
    [[nodiscard]] bool is_clear(double reach, Nearest& nearest) const {
        const double floor = guard_floor * reach;
        if (freed_) {
            return true;
        }
        if (feature_.is_rod()) {
            const Vec3 normal = nearest.normal;
            const double back = std::min({dot(normal, own_.start.from), dot(normal, own_.start.to),
                                          dot(normal, own_.now.from), dot(normal, own_.now.to)});
            if (back - feature_.support(normal) - geometry_.radius() > floor) {
                return true;
            }
        } else {
            // The way into a convex solid is through the front of a face.
            const double from = feature_.height(own_.start.from);
            const double to = feature_.height(own_.now.from);
            if (std::min(from, to) > floor || std::max(from, to) < -floor ||
                (geometry_.convex() && from < 0)) {
                return true;
            }
        }
        return path_is_clear(own_, feature_, geometry_.radius(), reach, nearest);
    }

    void write(const Nearest& nearest, Table<ContactRow>& rows, int index) const {
        const Vec3 moved = own_.now.at(nearest.share) - own_.start.at(nearest.share);
        rows.vectors(ContactRow::normal).set(index, frame_->direction_out(nearest.normal));
        rows.vectors(ContactRow::moved).set(index, frame_->direction_out(moved));
        rows[ContactRow::carried][index] = carried(nearest);
        rows[ContactRow::distance][index] = nearest.distance;
        rows[ContactRow::share][index] = nearest.share;
        rows[ContactRow::roll][index] = nearest.share > 0 && nearest.share < 1 ? roll(nearest) : 0;
    }

    /// Above or below a face's plane.
    [[nodiscard]] double start_height() const {
        return feature_.is_rod() ? out_of_reach : std::abs(feature_.height(own_.start.from));
    }

    [[nodiscard]] bool on_body() const { return collider_.body != no_slot; }

private:
    // Beside a face, the rod along its edge or the next face takes over.
    [[nodiscard]] Nearest measure(const Segment& own) const {
        if (freed_) {
            return {{0, 1, 0}, out_of_reach};
        }
        if (feature_.is_rod()) {
            Nearest found = feature_.nearest_to(own);
            found.distance -= geometry_.radius();
            return found;
        }
        const double height = feature_.height(own.from);
        if (!feature_.covers(own.from)) {
            return {feature_.normal, out_of_reach};
        }
        if (height >= 0) {
            return {feature_.normal, height};
        }
        if (!geometry_.convex()) {
            return {-feature_.normal, -height};
        }
        return {feature_.normal, geometry_.leaves_by(feature_, own.from) ? height : out_of_reach};
    }

    [[nodiscard]] double carried(const Nearest& nearest) const {
        if (start_frame_ == frame_) {
            return 0;
        }
        const Vec3 place = own_.now.at(nearest.share);
        return dot(frame_->point_out(place) - start_frame_->point_out(place),
                   frame_->direction_out(nearest.normal));
    }

    [[nodiscard]] double roll(const Nearest& nearest) const {
        const Vec3 span = own_.now.span();
        const double per_own = 1 / (dot(span, span) + 1e-30);
        const double lever = std::max(nearest.distance + geometry_.radius(), 0.0) * per_own;
        if (nearest.other_share <= 0 || nearest.other_share >= 1) {
            return lever;
        }
        const double parallel =
            square(dot(span, feature_.u)) * per_own / (dot(feature_.u, feature_.u) + 1e-30);
        return lever / (1.0001 - parallel);
    }

    const Collider& collider_;
    const Geometry& geometry_;
    const Feature& feature_;
    const Frame* frame_;
    const Frame* start_frame_ = frame_;
    bool freed_;
    Sweep own_;
};

void find_contacts(Workspace& work) {
    Island& island = *work.island;
    const double* radius = island.properties[PropertyRow::radius];
    std::vector<WatchedFeature>& features = island.watch.features;
    const bool drifting = !island.watch.solids.empty();

    work.found.clear();
    for (int at = count_of(features) - 1; at >= 0; --at) {
        const Contacts::Key key = features[at].key;
        const float drift = drifting ? work.solid_drifts[key.other] : 0;
        if (features[at].slack >= work.segment_strays[key.own] + drift) {
            continue;
        }
        const Encounter encounter(work, key);
        Nearest nearest = encounter.at_iterate();
        if (nearest.distance < radius[key.own] ||
            (work.guarded && !encounter.is_clear(radius[key.own], nearest))) {
            work.found.push_back(key);
            features[at] = features.back();
            features.pop_back();
        }
    }
    std::sort(work.found.begin(), work.found.end());

    Contacts& contacts = island.solid_contacts;
    for (const Contacts::Key key : work.found) {
        const int index = contacts.add(key);
        const Encounter encounter(work, key);
        describe_contact(*work.state, island, Touch::Kind::solid, index);
        contacts.rows[ContactRow::reach][index] =
            first_reach(radius[key.own], encounter.at_start().distance);

        // A point that slides on from the next face brings its weight, and so its friction.
        const double sunk = contacts.rows[ContactRow::reach][index] - encounter.start_height();
        contacts.rows[ContactRow::force][index] =
            square(contact_frequency) * contacts.rows[ContactRow::mass][index] *
            std::clamp(sunk, 0.0, 2 * contact_softness * radius[key.own]);
    }
}

} // namespace

double detect_solids(Workspace& work) {
    work.unsafe_solids.clear();
    work.body_contacts.clear();
    if (work.state->colliders.empty()) {
        return 0;
    }
    ++work.stamp;
    watch_solids(work);
    find_contacts(work);

    Contacts& contacts = work.island->solid_contacts;
    for (int index = 0; index < contacts.size(); ++index) {
        const Encounter encounter(work, contacts.key(index));
        const double reach = contacts.rows[ContactRow::reach][index];
        Nearest nearest = encounter.at_iterate();
        if (work.guarded && reach > least_guarded * contacts.rows[ContactRow::thickness][index] &&
            !encounter.is_clear(reach, nearest)) {
            work.unsafe_solids.push_back(index);
        }
        encounter.write(nearest, contacts.rows, index);
        if (encounter.on_body()) {
            work.body_contacts.push_back(index);
        }
    }
    return work.kernels->linearise_solid_contacts(work);
}

void drop_open_solids(Workspace& work) {
    Island& island = *work.island;
    Contacts& contacts = island.solid_contacts;
    for (int index = contacts.size() - 1; index >= 0; --index) {
        if (contacts.rows[ContactRow::stiffness][index] == 0) {
            island.watch.features.push_back({contacts.key(index), -1});
            contacts.remove(index);
        }
    }
}

void let_go(Workspace& work, int contact) {
    Island& island = *work.island;
    Contacts& contacts = island.solid_contacts;
    const Contacts::Key key = contacts.key(contact);
    const Member& member = island.member_at(key.own);
    const auto free_point = [&](int point) {
        const Freed freed{static_cast<Slot>(key.other), point};
        const auto place = std::lower_bound(island.freed.begin(), island.freed.end(), freed);
        if (place == island.freed.end() || *place != freed) {
            island.freed.insert(place, freed);
            island.outcome.let_go.push_back(freed);
        }
    };

    const int point = key.own + (contacts.rows[ContactRow::share][contact] > 0.5 ? 1 : 0);
    free_point(point);
    if (member.closed && (point == member.first || point == member.end - 1)) {
        free_point(member.first + member.end - 1 - point);
    }
    contacts.rows[ContactRow::force][contact] = 0;
    contacts.rows[ContactRow::start_force][contact] = 0;
}

bool let_go_of_crushers(Workspace& work) {
    const Contacts& contacts = work.island->solid_contacts;
    bool any = false;
    for (int index = 0; index < contacts.size(); ++index) {
        if (contacts.rows[ContactRow::force][index] > crushing_force &&
            work.state->colliders[contacts.other[index]].moving) {
            let_go(work, index);
            any = true;
        }
    }
    return any;
}

} // namespace bight
