#pragma once

#include <array>
#include <cstdint>
#include <tuple>

#include "base/slots.h"
#include "bight/math.h"

namespace bight {

/// A contact as it is kept outside the solver: in terms that do not depend on any island's layout.
struct Touch {
    enum class Kind : std::uint8_t {
        pair,     ///< Two segments that collide.
        solid,    ///< A segment or a point, and a feature of a collider.
        crossing, ///< Two segments of planar cables, where one lies across the other.
    };

    Kind kind = Kind::pair;
    Slot cable = 0;
    int index = 0;       ///< A segment, or against a solid's face a point.
    Slot other = 0;      ///< A cable or a collider.
    int other_index = 0; ///< The other cable's segment, or the collider's feature.

    // As in `ContactRow`.
    double force = 0;
    double reach = 0;
    Vec3 slip{};
};

inline constexpr std::array touch_kinds{Touch::Kind::pair, Touch::Kind::solid,
                                        Touch::Kind::crossing};

inline bool in_order(const Touch& a, const Touch& b) {
    return std::tie(a.kind, a.cable, a.index, a.other, a.other_index) <
           std::tie(b.kind, b.cable, b.index, b.other, b.other_index);
}

/// A touch between two cables, with the other as its own.
inline Touch from_other_side(Touch touch) {
    std::swap(touch.cable, touch.other);
    std::swap(touch.index, touch.other_index);
    return touch;
}

} // namespace bight
