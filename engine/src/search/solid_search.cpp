#include "search/solid_search.h"

namespace bight {

namespace {

/// The cosine of the most that two faces may differ by for one to take over the other's contact.
constexpr double least_face_agreement = 0.9;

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
    if (!features.empty()) {
        index_.build(contacts.solids, input.layout.extent);
    }
    for (const int at : watcher_.look(input, placements_, index_, watch)) {
        const Contacts::Key key = features[at].key;
        const Encounter encounter(input, placements_, contacts.freed, key);
        const Nearest nearest = encounter.at_iterate();
        const bool reached = encounter.is_bounded_face() &&
                             nearest.distance < take_over_reach * radius[key.own] &&
                             contact_left_for(input, encounter, key.own, contacts) >= 0;
        if (reached || meets(encounter, nearest, key.own)) {
            (reached ? reached_ : found_).push_back(key);
            features[at] = features.back();
            features.pop_back();
        }
    }

    // Two faces may want the same contact, and the order of the watch must not decide.
    std::sort(reached_.begin(), reached_.end());
    for (Contacts::Key key : reached_) {
        take_over(input, key, contacts);
        const Encounter encounter(input, placements_, contacts.freed, key);
        if (meets(encounter, encounter.at_iterate(), key.own)) {
            found_.push_back(key);
        } else {
            features.push_back({key, -far_away});
        }
    }
    std::sort(found_.begin(), found_.end());

    Table<ContactRow>& rows = contacts.solids.rows;
    for (const Contacts::Key key : found_) {
        const int index = contacts.solids.add(key);
        const Encounter encounter(input, placements_, contacts.freed, key);
        contacts.describe(input.layout, input.scenery, Touch::Kind::solid, index);
        rows[ContactRow::reach][index] = first_reach(radius[key.own], encounter.at_start().distance,
                                                     input.motion.substep.easing);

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

    for (int index = 0; index < solids.size(); ++index) {
        const Encounter encounter(input, placements_, contacts.freed, solids.key(index));
        const double reach = solids.rows[ContactRow::reach][index];
        Nearest nearest = encounter.at_iterate();
        if (input.guarded && reach > least_guarded * solids.rows[ContactRow::thickness][index] &&
            !encounter.is_clear(reach, nearest)) {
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

void SolidSearch::discard(SolidWatch& watch, Contacts& solids, int kept) {
    for (int index = kept; index < solids.size(); ++index) {
        watch.features.push_back({solids.key(index), -1});
    }
    solids.truncate(kept);
}

void SolidSearch::accept(SolidWatch& watch, Contacts& solids) {
    for (int index = solids.size() - 1; index >= 0; --index) {
        if (solids.is_spent(index)) {
            watch.features.push_back({solids.key(index), -1});
            solids.remove(index);
        }
    }
}

} // namespace bight
