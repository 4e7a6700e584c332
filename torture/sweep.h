// Whether centre lines cross as each point goes straight from one place to the next.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "trials/geometry.h"

namespace bight::torture {

struct Sweep {
    std::span<const Vec3> before{};
    std::span<const Vec3> after{};
    bool closed = false;
};

/// Two segments met. `first` is not greater than `second`.
struct Meeting {
    std::size_t first = 0; ///< The index of a sweep.
    std::size_t second = 0;
    std::size_t first_segment = 0;
    std::size_t second_segment = 0;
    int sign = 0; ///< Which way they passed. There and back again sum to 0.
};

/// Segments that share a point never count as meeting.
std::vector<Meeting> find_meetings(std::span<const Sweep> sweeps);

} // namespace bight::torture
