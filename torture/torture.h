// A seeded soak: random tangles among thin and moving solids, attacked as hard as a game could.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace bight::torture {

struct Fault {
    enum class Kind : std::uint8_t {
        passed_through,
        not_a_number,
        explosion,
        hang,
        gained_energy,
        lasting_lag
    };

    Kind kind = Kind::passed_through;
    std::string cause{};
};

enum class Ordeal : std::uint8_t {
    gentle,  ///< Nothing pulls with over 1 kN or moves faster than 20 m/s.
    brutal,  ///< Up to 100 kN and 200 m/s.
    starved, ///< Brutal, with so small a work budget that much of the motion is never solved.
};

struct Outcome {
    std::optional<Fault> fault{}; ///< The first, at which the scene stopped.
    Ordeal ordeal = Ordeal::gentle;
    bool let_go = false;  ///< The engine announced that a solid let go of a cable.
    bool slipped = false; ///< See `Inspector::saw_slip`.
    int points = 0;
    int steps = 0;
    int lagged_steps = 0;
    int doubtful_steps = 0; ///< See `Inspector::doubtful_steps`.
    double seconds = 0;     ///< Simulated.
};

/// From this seed on, scenes also have joints, eyelets, bodies, and cables that break or are
/// planar. After the attack they are left alone, and must gain no energy and stop lagging.
inline constexpr std::uint64_t first_geared_seed = 1'000'000;

/// From this seed on, they also have twist, rest shapes, yield, clamps, sliders, wind, water,
/// blasts and materials that change. A ring with twist must keep its link.
inline constexpr std::uint64_t first_rigged_seed = 2'000'000;

struct Options {
    bool brutal = false; ///< Makes the scene brutal at the default budget, whatever its seed.
    bool guarded = true;
};

/// Attacks one scene for two seconds. A seed gives the same scene and outcome on every platform.
Outcome torture(std::uint64_t seed, const Options& options = {});

/// What is in a seed's scene, in a few lines.
std::string describe(std::uint64_t seed, const Options& options = {});

class Tally {
public:
    void add(const Outcome& outcome);

    [[nodiscard]] std::int64_t faults() const;

    /// The share of the gentle scenes' steps that lagged.
    [[nodiscard]] double gentle_lag() const;

    /// A table with a column for each ordeal.
    [[nodiscard]] std::string table() const;

private:
    struct Sums {
        std::int64_t scenes = 0;
        std::int64_t steps = 0;
        std::int64_t lagged_steps = 0;
        std::int64_t doubtful_steps = 0;
        std::int64_t let_go = 0;
        std::int64_t slipped = 0;
        std::array<std::int64_t, 6> faults{};
    };

    std::array<Sums, 3> sums_{}; ///< By `Ordeal`.
};

} // namespace bight::torture
