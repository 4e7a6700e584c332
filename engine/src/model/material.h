// What a cable is made of.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <string_view>

#include "base/checks.h"
#include "bight/definitions.h"
#include "model/tuning.h"

namespace bight {

/// The layers that a thing is in, and those that it collides with.
struct Filter {
    std::uint32_t layer = 1;
    std::uint32_t mask = ~0U;

    [[nodiscard]] bool meets(const Filter& other) const {
        return (layer & other.mask) != 0 && (other.layer & mask) != 0;
    }
};

/// The fields are those of `CableDef`, which gives their units. A field that an older snapshot
/// lacks keeps its value here.
struct Material {
    double radius = 0;
    double mass_per_metre = 0;
    double friction = 0;
    double damping = 0;
    double bend_stiffness = 0;
    double give = 0;
    double break_tension = 0;
    bool planar = false;
    CrossingDrag crossing_drag{};
    std::uint32_t layer = 1;
    std::uint32_t mask = ~0U;
    double drag_coefficient = 0;
    double drag_along = 0.02;
    double gravity_scale = 1;
    double internal_damping = 4;
    double twist_stiffness = 0;
    bool keeps_shape = false;
    double yield_radius = 0;
    double priority = 0;

    [[nodiscard]] Filter filter() const { return {layer, mask}; }

    [[nodiscard]] double cross_section() const { return std::numbers::pi * (radius * radius); }

    /// N: EA, without `give`.
    [[nodiscard]] double stiffness() const {
        return std::clamp(everyday_stiffness, least_specific_stiffness * mass_per_metre,
                          most_specific_stiffness * mass_per_metre);
    }

    /// 1/N: the strain that a newton of tension causes.
    [[nodiscard]] double compliance() const { return 1 / stiffness() + give; }

    [[nodiscard]] double crushing_force() const { return crushing_strain * stiffness(); }
    [[nodiscard]] double strongest_pin() const { return strongest_pin_strain * stiffness(); }

    /// What lengths that suit everyday cables are multiplied by for this one. It is at most 1.
    [[nodiscard]] double fineness() const { return std::min(radius / everyday_radius, 1.0); }

    /// Whether it may be curved at rest.
    [[nodiscard]] bool has_shape() const { return keeps_shape || yield_radius > 0; }

    /// N·m²: GJ if it `has_shape`. Without any, each bend could swing round freely.
    [[nodiscard]] double shaped_twist_stiffness() const {
        return twist_stiffness > 0 ? twist_stiffness : 0.75 * bend_stiffness;
    }

    /// Whether it is so stiff that it keeps its curve between points that are so far apart.
    [[nodiscard]] bool is_rod(double spacing) const {
        const double rate = least_rod_pitch * spacing * spacing;
        return bend_stiffness > mass_per_metre * rate * rate;
    }

    /// Whether its bending follows it through an eyelet; see terms/leg_bending.h. A limp planar
    /// cable keeps the limit on its folds there instead.
    [[nodiscard]] bool bends_through_eyelets(double spacing) const {
        return keeps_to_plane() ? is_rod(spacing) : bend_stiffness > 0;
    }

    /// Whether its points stay at one z.
    [[nodiscard]] bool keeps_to_plane() const { return planar; }

    /// Whether it lies across itself, and across others of its kind, instead of colliding.
    [[nodiscard]] bool passes_over() const { return planar; }
};

struct MaterialField {
    std::string_view name;
    void (*check)(std::string_view, double) = nullptr; ///< Null if every value is sound.
    std::uint32_t since = 1; ///< The first version of snapshots that has it.
};

/// The one list of a material's fields, which serves to copy, check and store them. It calls
/// `visit(field, value...)` with that field of each of the materials or definitions given.
/// Snapshots have them in this order, so a new one goes at the end.
template <class Visit, class... Holders>
void for_each_material_field(const Visit& visit, Holders&... of) {
    using Field = MaterialField;
    visit(Field{"radius", check_size}, of.radius...);
    visit(Field{"mass_per_metre", check_positive}, of.mass_per_metre...);
    visit(Field{"friction", check_amount}, of.friction...);
    visit(Field{"damping", check_amount}, of.damping...);
    visit(Field{"bend_stiffness", check_amount}, of.bend_stiffness...);
    visit(Field{"give", check_amount}, of.give...);
    visit(Field{"planar"}, of.planar...);
    visit(Field{"crossing_drag stick", check_amount}, of.crossing_drag.stick...);
    visit(Field{"crossing_drag slip", check_amount}, of.crossing_drag.slip...);
    visit(Field{"crossing_drag slip_speed", check_amount}, of.crossing_drag.slip_speed...);
    visit(Field{"layer"}, of.layer...);
    visit(Field{"mask"}, of.mask...);
    visit(Field{"break_tension", check_limit}, of.break_tension...);
    visit(Field{"drag_coefficient", check_amount, 2}, of.drag_coefficient...);
    visit(Field{"drag_along", check_amount, 2}, of.drag_along...);
    visit(Field{"gravity_scale", check_factor, 2}, of.gravity_scale...);
    visit(Field{"internal_damping", check_amount, 2}, of.internal_damping...);
    visit(Field{"twist_stiffness", check_amount, 2}, of.twist_stiffness...);
    visit(Field{"keeps_shape", nullptr, 2}, of.keeps_shape...);
    visit(Field{"yield_radius", check_amount, 2}, of.yield_radius...);
    visit(Field{"priority", check_factor, 2}, of.priority...);
}

/// What two cables do where they meet.
enum class Meeting : std::uint8_t { none, collide, drag };

/// For two different cables, joints aside. `z_apart` is the distance between their planes, if both
/// have one.
inline Meeting meeting_of(const Material& a, const Material& b, double z_apart) {
    if (!a.filter().meets(b.filter())) {
        return Meeting::none;
    }
    if (!a.passes_over() || !b.passes_over()) {
        return Meeting::collide;
    }
    const bool drags = std::min(a.crossing_drag.stick, b.crossing_drag.stick) > 0;
    return drags && std::abs(z_apart) < a.radius + b.radius ? Meeting::drag : Meeting::none;
}

} // namespace bight
