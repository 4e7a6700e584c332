// All of a world's tubes, in batches. A batch is one draw call, and has one texture for its shader
// to read: a texel for each instance of the mesh, and then the points of its cables.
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
    struct Look {
        double radius = 0;
        double first_mark = 0;
        bool shows_tension = false;
    };

    /// Starts a cable's tube in no batch, or starts it afresh after a cut or a teleport.
    void show(const World& world, CableId cable, const Look& look);
    void hide(CableId cable);

    /// Puts a tube in a batch, or with 0 in none. `spacing` is the m from one copy of a mesh to the
    /// next, or 0 for the tube's own mesh.
    void group(CableId cable, Int batch, double spacing);

    /// Takes a tick's result.
    void capture(const World& world, const Ties& ties);

    /// Each tube's first mark, which is all of it that the world does not know.
    using Marks = std::vector<std::pair<CableId, double>>;
    void save(Marks& marks) const;

    /// Goes back to those marks. The tubes are then behind, until a capture or `catch_up`.
    void rewind(const Marks& marks);
    [[nodiscard]] bool is_behind() const { return is_behind_; }

    /// Takes the cables as they are, with nothing drawn on the way there.
    void catch_up(const World& world, const Ties& ties);

    /// For each batch that has changed since the last frame: its number as `batch`, its `texels`,
    /// the count of its `instances`, and its `bounds`.
    godot::Array draw(double blend);

    Tube& of(CableId cable);

private:
    struct Entry {
        Tube tube;
        Look look;
        bool twists = false;
        Int batch = 0;
        double spacing = 0;
        std::vector<TubePoint> points{};
        Bounds bounds{};
        bool resting = false; ///< Its last two ticks are the same.
        bool drawn = false;   ///< `points` are of its last tick, at `blend_`, and have no travel.
    };

    using Texel = std::array<float, 4>;

    static void capture(const World& world, CableId cable, Entry& entry, std::span<const Tie> ties);
    static std::size_t count_instances(const Entry& entry);
    Entry& entry_of(CableId cable);
    godot::Dictionary pack_batch(Int batch, std::span<const Entry* const> members);

    std::map<CableId, Entry> entries_;
    /// The batches that must be packed again, each with room to list its members.
    std::map<Int, std::vector<const Entry*>> changed_;
    std::vector<Texel> texels_;
    double blend_ = 1;
    bool is_behind_ = false;
};

} // namespace bight::addon
