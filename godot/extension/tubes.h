// All of a world's tubes, in the one texture that their shader reads.
#pragma once

#include <map>
#include <vector>

#include "bight/world.h"
#include "convert.h"
#include "tube.h"

namespace bight::addon {

using Ties = std::map<CableId, std::vector<Tie>>;

class Tubes {
public:
    /// Points in a row of the texture; `ROW` in tube.gdshaderinc is twice this, in texels.
    static constexpr std::size_t row = 512;

    struct Look {
        Int node = 0; ///< The instance whose culling bounds are kept right.
        double radius = 0;
        double first_mark = 0;
        bool shows_tension = false;
    };

    /// Starts a cable's tube, or starts it afresh after a cut or a teleport.
    void show(const World& world, CableId cable, const Look& look);

    /// Takes a tick's result.
    void capture(const World& world, const Ties& ties);

    /// Empty if the last frame still stands. Otherwise `texels`, and `moved`: the `cable`, `first`
    /// point and number of `segments` of each tube that lies elsewhere in the texture now.
    godot::Dictionary draw(double blend);

    void hide(CableId cable) { entries_.erase(cable); }

    Tube& of(CableId cable);

private:
    struct Entry {
        Tube tube;
        Look look;
        Bounds bounds{};
        std::size_t first = 0;
        std::size_t size = 0;
        bool resting = false; ///< Its last two ticks are the same.
        bool drawn = false;   ///< The texture holds its last tick, at `blend_`.
    };

    static void capture(const World& world, CableId cable, Entry& entry, std::span<const Tie> ties);
    static void keep_in_bounds(Entry& entry);
    godot::Array arrange();

    std::map<CableId, Entry> entries_;
    std::vector<TubePoint> points_;
    double blend_ = 1;
};

} // namespace bight::addon
