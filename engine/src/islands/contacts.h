#pragma once

#include <cstdint>
#include <vector>

#include "base/slots.h"
#include "base/table.h"

namespace bight {

struct ContactRow {
    enum : int {
        // Kept from substep to substep.
        force,            ///< N, along the normal.
        start_force,      ///< The same at the start of the substep, to go back to.
        slip,             ///< Three rows: the elastic part of its sliding, in m.
        reach = slip + 3, ///< m: the thickness, or less while a pair placed overlapping is parted.

        // Follow from the materials.
        thickness, ///< R, in m.
        mass,      ///< kg: of the lightest point involved.
        friction,

        // Measured at each iterate.
        normal,
        distance = normal + 3,
        share,
        other_share,
        moved, ///< Three rows: how the two sides have moved against each other in the substep.
        roll = moved + 3, ///< 1/m: the stiffness, per newton, of rolling on the other side.
        other_roll,
        carried, ///< m: how far a solid has moved along the normal in the substep.

        // The contact law, linearised at that iterate.
        stiffness, ///< N/m along the normal; zero if the contact is open.
        load,      ///< N: the force about which the law is linearised.
        push,      ///< N: the linearised law's force at this iterate.
        grip,      ///< N/m against sliding.
        trial_slip,
        count = trial_slip + 3,
    };
};

/// A contact, in terms that do not depend on any island's layout.
struct Touch {
    enum class Kind : std::uint8_t { pair, solid, crossing };

    Kind kind = Kind::pair;
    Slot cable = 0;
    int index = 0;       ///< A segment, or against a solid's face a point.
    Slot other = 0;      ///< A cable or a collider.
    int other_index = 0; ///< A segment, or a feature.
    double force = 0;
    double reach = 0;
    Vec3 slip{};
};

/// The contacts of one kind in an island. Spare lanes after the last hold contacts that stay open.
class Contacts {
public:
    struct Key {
        int own = 0;   ///< A segment, or against a solid's face a point.
        int other = 0; ///< A later segment, or a collider's slot.
        int feature = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Key key(int index) const { return {own[index], other[index], feature[index]}; }

    /// Adds a contact that carries no force yet, and returns its index.
    int add(Key key);

    /// Moves the last contact into its place.
    void remove(int index);

    void truncate(int size);

    std::vector<int> own;
    std::vector<int> other;
    std::vector<int> feature;
    Table<ContactRow> rows;

private:
    void open_lane(int index);

    int size_ = 0;
};

} // namespace bight
