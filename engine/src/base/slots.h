#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "bight/handles.h"

namespace bight {

/// The index of an object among its kind. It stays the same for as long as the object lives.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = ~0U;

/// Objects behind handles. A slot's generation is odd while it is in use.
template <class T> struct Slots {
    std::vector<T> items;
    std::vector<std::uint32_t> generations;
    std::vector<Slot> vacant;
    std::uint64_t additions = 0; ///< How often `add` has been called.

    Slot add(T item) {
        if (vacant.empty()) {
            vacant.push_back(size());
            items.emplace_back();
            generations.push_back(0);
        }
        const Slot slot = vacant.back();
        vacant.pop_back();
        items[slot] = std::move(item);
        ++generations[slot];
        ++additions;
        return slot;
    }

    void remove(Slot slot) {
        assert(used(slot));
        items[slot] = T{};
        ++generations[slot];
        vacant.push_back(slot);
    }

    [[nodiscard]] Slot size() const { return static_cast<Slot>(items.size()); }
    [[nodiscard]] bool empty() const { return items.size() == vacant.size(); }
    [[nodiscard]] bool used(Slot slot) const { return slot < size() && generations[slot] % 2 == 1; }

    template <class Tag> [[nodiscard]] bool has(Handle<Tag> id) const {
        return used(id.index) && generations[id.index] == id.generation;
    }

    template <class Id> [[nodiscard]] Id handle(Slot slot) const {
        return {slot, generations[slot]};
    }

    /// Calls `visit(item)` for each slot that is in use.
    template <class Visit> void for_each(const Visit& visit) {
        for (Slot slot = 0; slot < size(); ++slot) {
            if (used(slot)) {
                visit(items[slot]);
            }
        }
    }

    T& operator[](Slot slot) { return items[slot]; }
    const T& operator[](Slot slot) const { return items[slot]; }
};

} // namespace bight
