// What scenes from `first_rigged_seed` on have besides their gear: twist, rest shapes, yield,
// clamps, sliders, wind, water, blasts, and materials that change in play.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bight/world.h"
#include "torture/torture.h"
#include "trials/dice.h"

namespace bight::torture {

struct Layout;
struct Rack;

class Rigging {
public:
    /// Makes rods of some of a layout's cables, before they are put in the world.
    void stiffen(Rack& rack, Layout& layout);

    /// Adds the rest, once the cables are there.
    void rig(Rack& rack);

    /// Turns clamps, sets off blasts and changes materials, for a step of so many seconds.
    void attack(Rack& rack, double seconds);

    /// Takes away all that holds energy which `Aftermath` cannot see, or that could add any.
    void call_off(Rack& rack);

    /// Link is twist and writhe together, and changes only if a ring passes through itself. Call
    /// this after every step.
    std::optional<Fault> inspect(const Rack& rack);

    /// J: the most that all this can have given the cables so far.
    [[nodiscard]] double energy_supplied() const { return energy_supplied_; }

    /// A line for each thing, each after a line break.
    [[nodiscard]] const std::string& description() const { return description_; }

private:
    struct Crank {
        PinId pin{};
        Vec3 spin{}; ///< rad/s.
    };

    struct Ring {
        std::size_t victim = 0;
        double link = 0; ///< In turns.
    };

    void add_crank(Rack& rack, std::size_t index);
    void add_slider(Rack& rack, std::size_t index, trials::Dice& dice);
    void add_weather(Rack& rack);
    void note(const std::string& line) { description_ += "\n  " + line; }

    bool active_ = false;
    std::vector<Crank> cranks_;
    std::vector<SliderId> sliders_;
    std::vector<Ring> rings_;
    RegionId water_{};
    double power_ = 0; ///< W, at most, from cranks, motors and the weather.
    double energy_supplied_ = 0;
    double next_link_check_ = 0; ///< s.
    std::string description_;
};

} // namespace bight::torture
