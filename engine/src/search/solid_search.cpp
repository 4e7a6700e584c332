#include "search/solid_search.h"

#include "search/encounter.h"

namespace bight {

void SolidSearch::find_contacts(const SearchInput& input, SolidWatch& watch,
                                ContactSets& contacts) {
    const double* radius = input.layout.properties[PropertyRow::radius];
    std::vector<WatchedFeature>& features = watch.features;

    found_.clear();
    for (int at = count_of(features) - 1; at >= 0; --at) {
        if (watcher_.is_surely_clear(watch, features[at])) {
            continue;
        }
        const Contacts::Key key = features[at].key;
        const Encounter encounter(input, placements_, contacts.freed, key);
        Nearest nearest = encounter.at_iterate();
        if (nearest.distance < radius[key.own] ||
            (input.guarded && !encounter.is_clear(radius[key.own], nearest))) {
            found_.push_back(key);
            features[at] = features.back();
            features.pop_back();
        }
    }
    std::sort(found_.begin(), found_.end());

    Table<ContactRow>& rows = contacts.solids.rows;
    for (const Contacts::Key key : found_) {
        const int index = contacts.solids.add(key);
        const Encounter encounter(input, placements_, contacts.freed, key);
        contacts.describe(input.layout, input.scenery, Touch::Kind::solid, index);
        rows[ContactRow::reach][index] =
            first_reach(radius[key.own], encounter.at_start().distance);

        // A point that slides on from the next face brings its weight, and so its friction.
        const double sunk = rows[ContactRow::reach][index] - encounter.start_height();
        rows[ContactRow::force][index] =
            square(contact_frequency) * rows[ContactRow::mass][index] *
            std::clamp(sunk, 0.0, 2 * contact_softness * radius[key.own]);
    }
}

double SolidSearch::detect(const SearchInput& input, SolidWatch& watch, ContactSets& contacts) {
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

void SolidSearch::accept(SolidWatch& watch, Contacts& solids) {
    for (int index = solids.size() - 1; index >= 0; --index) {
        if (solids.rows[ContactRow::stiffness][index] == 0) {
            watch.features.push_back({solids.key(index), -1});
            solids.remove(index);
        }
    }
}

} // namespace bight
