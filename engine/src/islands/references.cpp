#include "islands/references.h"

#include "islands/state.h"

namespace bight {

std::span<const References::Reference> References::to(const State& state, Kind kind, Slot slot) {
    const std::array edition{state.steps + 1, state.cables.additions, state.fixtures.additions};
    if (std::exchange(edition_, edition) != edition) {
        gather(state);
    }
    const auto first = std::lower_bound(sorted_.begin(), sorted_.end(), Reference{kind, slot, 0});
    const auto end = std::upper_bound(first, sorted_.end(), Reference{kind, slot, no_slot});
    return {sorted_.data() + (first - sorted_.begin()), static_cast<std::size_t>(end - first)};
}

void References::add(Kind kind, Slot to, Slot from) {
    const Reference reference{kind, to, from};
    if (sorted_.empty() || sorted_.back() != reference) {
        sorted_.push_back(reference);
    }
}

void References::gather(const State& state) {
    sorted_.clear();
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        for (const RecentTouch& known : state.cables[slot].recent_touches) {
            add(known.solid ? Kind::cable_to_collider : Kind::cable_to_cable, known.slot, slot);
        }
        for (const Freed& freed : state.cables[slot].freed) {
            add(Kind::cable_to_collider, freed.collider, slot);
        }
    }
    for (const Island& island : state.islands) {
        const Contacts& contacts = island.contacts.solids;
        for (int index = 0; index < contacts.size(); ++index) {
            add(Kind::cable_to_collider, contacts.other[index],
                island.layout.member_at(contacts.own[index]).cable);
        }
    }
    for (Slot slot = 0; slot < state.fixtures.size(); ++slot) {
        for_each_anchor<BodyPoint>(state.fixtures[slot], [&](const BodyPoint& point) {
            add(Kind::fixture_to_body, point.body, slot);
        });
    }
    std::sort(sorted_.begin(), sorted_.end());
    sorted_.erase(std::unique(sorted_.begin(), sorted_.end()), sorted_.end());
}

} // namespace bight
