#include "solver/crushing.h"

namespace bight {

namespace {

/// In R: the overlap at which a moving solid is let go of in a nip, and the least at which a
/// contact counts as part of one.
constexpr double nipping_overlap = 0.11;
constexpr double pressed_overlap = 0.05;

/// The cosine between the normals of a nip's two sides is below this.
constexpr double facing = -0.3;

/// The two sides close on each other by at least this share of what the moving one advances.
constexpr double least_closing = 0.05;

/// An iterate that is no solution may have any force. It crushes only where the last solution had
/// this share of the crushing force already.
constexpr double foretold_share = 0.1;

bool overlaps_by(const Contacts& contacts, int index, double share) {
    const double reach = contacts.rows[ContactRow::reach][index];
    return reach - contacts.rows[ContactRow::distance][index] > share * reach;
}

} // namespace

void let_go(const Layout& layout, int contact, ContactSets& contacts, Outcome& outcome) {
    Contacts& solids = contacts.solids;
    const Contacts::Key key = solids.key(contact);
    const Member& member = layout.member_at(key.own);
    const auto free_point = [&](int point) {
        const Freed freed{static_cast<Slot>(key.other), point};
        const auto place = std::lower_bound(contacts.freed.begin(), contacts.freed.end(), freed);
        if (place == contacts.freed.end() || *place != freed) {
            contacts.freed.insert(place, freed);
            outcome.let_go.push_back(freed);
        }
    };

    const int point = key.own + (solids.rows[ContactRow::share][contact] > 0.5 ? 1 : 0);
    free_point(point);
    if (member.closed && (point == member.first || point == member.end - 1)) {
        free_point(member.first + member.end - 1 - point);
    }
    solids.rows[ContactRow::force][contact] = 0;
    solids.rows[ContactRow::start_force][contact] = 0;
}

bool Crushing::let_go_of_crushers(const TermInput& input, bool trusted, Outcome& outcome) {
    const Contacts& solids = input.contacts.solids;
    bool any = false;
    bool stacked = false;
    nipped_.clear();
    for (int index = 0; index < solids.size(); ++index) {
        if (!input.scenery.colliders[solids.other[index]].moving) {
            continue;
        }
        const double crushing = input.layout.member_at(solids.own[index]).material.crushing_force();
        if (solids.rows[ContactRow::force][index] > crushing &&
            (trusted || solids.rows[ContactRow::start_force][index] > foretold_share * crushing)) {
            let_go(input.layout, index, input.contacts, outcome);
            any = true;
        }
        if (overlaps_by(solids, index, nipping_overlap)) {
            if (!std::exchange(stacked, true)) {
                find_stacks(input);
            }
            if (is_nipped(input, index)) {
                nipped_.push_back(index);
            }
        }
    }

    if (!nipped_.empty()) {
        ease(input);
    }
    for (const int index : nipped_) {
        let_go(input.layout, index, input.contacts, outcome);
    }
    return any || !nipped_.empty();
}

void Crushing::find_stacks(const TermInput& input) {
    const Contacts& pairs = input.contacts.pairs;
    const Contacts& solids = input.contacts.solids;
    stacks_.reset(input.layout.extent);
    for (int index = 0; index < pairs.size(); ++index) {
        if (overlaps_by(pairs, index, pressed_overlap)) {
            for (const int point :
                 {pairs.own[index] + 1, pairs.other[index], pairs.other[index] + 1}) {
                stacks_.join(pairs.own[index], point);
            }
        }
    }

    pressed_.clear();
    for (int index = 0; index < solids.size(); ++index) {
        if (overlaps_by(solids, index, pressed_overlap)) {
            // A body yields, and so makes no nip.
            if (input.scenery.colliders[solids.other[index]].body == no_slot) {
                pressed_.push_back({0, solids.other[index], index});
            }
            if (solids.rows[ContactRow::share][index] > 0) {
                stacks_.join(solids.own[index], solids.own[index] + 1);
            }
        }
    }
    for (Pressed& pressed : pressed_) {
        pressed.stack = stacks_.group(solids.own[pressed.contact]);
    }
    std::sort(pressed_.begin(), pressed_.end());
}

bool Crushing::is_nipped(const TermInput& input, int contact) {
    const Contacts& solids = input.contacts.solids;
    const Table<ContactRow>& rows = solids.rows;
    const Vec3 normal = rows.vector(ContactRow::normal, contact);

    // Both solids are followed from one place, so that the parts of a rigid thing never close.
    const Vec3 place = input.motion.vector(Motion::start, solids.own[contact]);
    const auto advance_of = [&](int slot) {
        const Collider& solid = input.scenery.colliders[slot];
        return solid.moving ? dot(solid.move_at(place), normal) : 0;
    };
    const double advance = advance_of(solids.other[contact]);
    const auto opposes = [&](Pressed other) {
        return dot(normal, rows.vector(ContactRow::normal, other.contact)) < facing &&
               advance - advance_of(solids.other[other.contact]) >
                   least_closing * std::abs(advance);
    };
    const auto first_of = [&](int stack, int collider) {
        return std::lower_bound(pressed_.begin(), pressed_.end(), Pressed{stack, collider, 0});
    };

    // The stack's contacts with other solids lie before and after those with this one.
    const int stack = stacks_.group(solids.own[contact]);
    const int collider = solids.other[contact];
    return rows[ContactRow::carried][contact] > 0 &&
           (std::any_of(first_of(stack, 0), first_of(stack, collider), opposes) ||
            std::any_of(first_of(stack, collider + 1), first_of(stack + 1, 0), opposes));
}

void Crushing::ease(const TermInput& input) {
    nipped_stacks_.clear();
    for (const int index : nipped_) {
        nipped_stacks_.push_back(stacks_.group(input.contacts.solids.own[index]));
    }
    std::sort(nipped_stacks_.begin(), nipped_stacks_.end());

    for (Contacts* contacts : {&input.contacts.pairs, &input.contacts.solids}) {
        Table<ContactRow>& rows = contacts->rows;
        for (int index = 0; index < contacts->size(); ++index) {
            if (overlaps_by(*contacts, index, pressed_overlap) &&
                std::binary_search(nipped_stacks_.begin(), nipped_stacks_.end(),
                                   stacks_.group(contacts->own[index]))) {
                const double least = placed_overlapping * rows[ContactRow::thickness][index];
                double& reach = rows[ContactRow::reach][index];
                reach = std::min(reach, std::max(rows[ContactRow::distance][index], least));
                rows[ContactRow::force][index] = 0;
                rows[ContactRow::start_force][index] = 0;
            }
        }
    }
}

} // namespace bight
