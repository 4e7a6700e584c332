#include "search/solid_search.h"

#include "search/surface_watch.h"

namespace bight {

namespace {

/// The cosine of the most that two faces may differ by for one to take over the other's contact.
constexpr double least_face_agreement = 0.9;

/// Has the watch look at a feature that is no longer in contact.
void watch_again(const Scenery& scenery, Contacts::Key key, float clearance, SolidWatch& watch) {
    if (!is_still_surface(scenery.colliders[key.other])) {
        watch.features.push_back({key, clearance});
    }
}

/// A surface that has just become mobile may have a feature in two lists.
void sort_without_repeats(std::vector<Contacts::Key>& keys) {
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

} // namespace

[[gnu::noinline]] void SolidSearch::find_contacts(const SearchInput& input, SolidWatch& watch,
                                                  ContactSets& contacts) {
    const double* radius = input.layout.properties[PropertyRow::radius];
    std::vector<WatchedFeature>& features = watch.features;

    const auto meets = [&](const Encounter& encounter, Nearest nearest, int own) {
        return nearest.distance < radius[own] ||
               (input.guarded && !encounter.is_clear(radius[own], nearest));
    };
    found_.clear();
    reached_.clear();
    if (!watch.is_empty()) {
        index_.build(contacts.solids, input.layout.extent);
    }
    const auto find = [&](Contacts::Key key) {
        const Encounter encounter(input, placements_, contacts.freed, key);
        const Nearest nearest = encounter.at_iterate();
        const bool reached = encounter.is_bounded_face() &&
                             nearest.distance < take_over_reach * radius[key.own] &&
                             contact_left_for(input, encounter, key.own, contacts) >= 0;
        if (!reached && !meets(encounter, nearest, key.own)) {
            return false;
        }
        (reached ? reached_ : found_).push_back(key);
        return true;
    };
    for (const int at : watcher_.look(input, placements_, index_, contacts.freed, watch)) {
        if (find(features[at].key)) {
            features[at] = features.back();
            features.pop_back();
        }
    }
    for (const Contacts::Key key : watcher_.on_surfaces()) {
        if (!index_.has(key)) {
            find(key);
        }
    }

    // Two faces may want the same contact, and the order of the watch must not decide.
    sort_without_repeats(reached_);
    for (Contacts::Key key : reached_) {
        take_over(input, key, contacts);
        const Encounter encounter(input, placements_, contacts.freed, key);
        if (meets(encounter, encounter.at_iterate(), key.own)) {
            found_.push_back(key);
        } else {
            watch_again(input.scenery, key, -far_away, watch);
        }
    }
    sort_without_repeats(found_);

    Table<ContactRow>& rows = contacts.solids.rows;
    for (const Contacts::Key key : found_) {
        const int index = contacts.solids.add(key);
        const Encounter encounter(input, placements_, contacts.freed, key);
        contacts.describe(input.layout, input.scenery, Touch::Kind::solid, index);
        rows[ContactRow::reach][index] =
            first_reach(radius[key.own], encounter.at_start().distance, input.motion.substep);

        // A point that starts sunk into a face's plane brings its weight, and so its friction.
        const double sunk = rows[ContactRow::reach][index] - encounter.start_height();
        rows[ContactRow::force][index] =
            square(contact_frequency) * rows[ContactRow::mass][index] *
            std::clamp(sunk, 0.0, 2 * contact_softness * radius[key.own]);
    }
}

int SolidSearch::contact_left_for(const SearchInput& input, const Encounter& face, int point,
                                  const ContactSets& contacts) {
    const Contacts& solids = contacts.solids;
    int found = -1;
    index_.for_each_of(point, [&](int index) {
        const Encounter old(input, placements_, contacts.freed, solids.key(index));
        if (old.has_left_face() &&
            dot(old.face_normal(), face.face_normal()) > least_face_agreement) {
            found = index;
        }
    });
    return found;
}

void SolidSearch::take_over(const SearchInput& input, Contacts::Key& key, ContactSets& contacts) {
    Contacts& solids = contacts.solids;
    const Encounter face(input, placements_, contacts.freed, key);
    const int found = contact_left_for(input, face, key.own, contacts);
    if (found < 0) {
        return;
    }

    std::swap(solids.other[found], key.other);
    std::swap(solids.feature[found], key.feature);
    if (solids.other[found] != key.other) {
        contacts.describe(input.layout, input.scenery, Touch::Kind::solid, found);
        contacts.note_closed(input.layout, Touch::Kind::solid, found);
    }
}

[[gnu::noinline, gnu::flatten]] void SolidSearch::measure_edges(const SearchInput& input,
                                                                ContactSets& contacts) {
    Contacts& solids = contacts.solids;
    measured_.assign(solids.size(), 0);
    edges_.clear();
    for (int index = 0; index < solids.size(); ++index) {
        const Contacts::Key key = solids.key(index);
        const Collider& collider = input.scenery.colliders[key.other];
        if (!collider.geometry->is_surface_edge(key.feature) || collider.moving ||
            collider.body != no_slot || collider.is_conveyor() ||
            Encounter::is_freed(contacts.freed, key, true)) {
            continue;
        }
        const Geometry& geometry = *collider.geometry;
        const Segment edge = geometry.surface_edge(key.feature);
        const Frame& frame = collider.frame;
        edges_.push_back({{frame.point_out(edge.from), frame.point_out(edge.to)}, {}, key, index});
        if (geometry.one_sided()) {
            edges_.back().outward = frame.direction_out(geometry.feature(key.feature).normal);
        }
    }
    if (!edges_.empty()) {
        input.kernels.measure_edge_contacts(input.motion, edges_, solids, measured_.data());
    }
}

[[gnu::flatten]] double SolidSearch::detect(const SearchInput& input, SolidWatch& watch,
                                            ContactSets& contacts) {
    unsafe_.clear();
    contacts.on_bodies.clear();
    if (input.scenery.colliders.empty()) {
        return 0;
    }
    Contacts& solids = contacts.solids;
    placements_.forget();
    watcher_.cover(input, placements_, solids, watch);
    find_contacts(input, watch, contacts);
    measure_edges(input, contacts);

    for (int index = 0; index < solids.size(); ++index) {
        if (measured_[index] != 0) {
            continue;
        }
        const Encounter encounter(input, placements_, contacts.freed, solids.key(index));
        double& reach = solids.rows[ContactRow::reach][index];
        Nearest nearest = encounter.at_iterate();

        // A segment that is sunk into a cylinder's end can come to the barrel from within.
        if (const double thickness = solids.rows[ContactRow::thickness][index];
            nearest.distance < placed_overlapping * thickness) {
            reach = std::min(reach, first_reach(thickness, encounter.start_distance_from_end(),
                                                input.motion.substep));
        }
        if (input.guarded && solids.is_guarded(index) && !encounter.is_clear(reach, nearest)) {
            unsafe_.push_back(index);
        }
        encounter.write(nearest, solids.rows, index);

        if (encounter.body() != no_slot) {
            const int travel = input.layout.freedom_of(encounter.body());
            const Vec3 place = input.motion.at(Motion::now, {solids.own[index], nearest.share});
            contacts.on_bodies.push_back(
                {index, travel, place - input.motion.pose(input.layout, travel).position});
        }
    }
    return input.kernels.linearise_solid_contacts(input.motion.substep, solids);
}

int SolidSearch::guard_known(const SearchInput& input, const ContactSets& contacts,
                             std::span<const std::uint8_t> marked) {
    const Contacts& solids = contacts.solids;
    unsafe_.clear();
    int count = 0;
    for (int index = 0; index < solids.size(); ++index) {
        const Contacts::Key key = solids.key(index);
        const double reach = solids.rows[ContactRow::reach][index];
        if ((marked[key.own] | marked[key.own + 1]) == 0 || !solids.is_guarded(index)) {
            continue;
        }
        ++count;
        const Encounter encounter(input, placements_, contacts.freed, key);
        if (Nearest nearest = encounter.at_iterate(); !encounter.is_clear(reach, nearest)) {
            unsafe_.push_back(index);
        }
    }
    return count;
}

void SolidSearch::discard(const Scenery& scenery, SolidWatch& watch, Contacts& solids, int kept) {
    for (int index = kept; index < solids.size(); ++index) {
        watch_again(scenery, solids.key(index), -1, watch);
    }
    solids.truncate(kept);
}

void SolidSearch::accept(const Scenery& scenery, SolidWatch& watch, Contacts& solids) {
    for (int index = solids.size() - 1; index >= 0; --index) {
        if (solids.is_spent(index)) {
            watch_again(scenery, solids.key(index), -1, watch);
            solids.remove(index);
        }
    }
}

} // namespace bight
