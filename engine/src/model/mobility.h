// How readily the host moves a body when the cables pull on it.
//
// A free body accelerates by the pull over its mass. One that carries others, is jointed, or rests
// on something accelerates less, down to not at all, and differently in each direction. The host
// does not say which, so it is estimated from the last few steps.
//
// Vectors here are in body units: per unit of the body's own mass, with turning scaled by its radii
// of gyration. A free body's mobility is then the identity, and any other lies between that and 0.
#pragma once

#include <optional>

#include "base/six.h"

namespace bight {

struct MobilityEstimate {
    Mat6 pulls{};   ///< The sum of Δpull Δpullᵀ over past steps, which fade.
    Mat6 answers{}; ///< The same sum for the change of acceleration that followed each.

    /// Takes in one step: how the pull changed, and how the acceleration did.
    void observe(const Vec6& pull_change, Vec6 acceleration_change);

    /// m/s²: the root mean square of the pull's latest changes.
    [[nodiscard]] double unrest() const;

    /// The mobility's principal directions, and its value in each. Nothing if the body seems free.
    [[nodiscard]] std::optional<Spectrum> spectrum() const;
};

} // namespace bight
