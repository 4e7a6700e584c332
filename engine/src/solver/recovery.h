// The last resorts, for motion that Newton's method could not make safe.
//
// The points of an unsafe contact become a rigid impact zone, which moves as one by their mean
// move, or with the solid that it is against. Zones grow until all is safe (Provot, Collision and
// self-collision handling in cloth, 1997). A moving solid that no zone can get out of the way of
// is let go of; see solver/crushing.h.
#pragma once

#include "base/union_find.h"
#include "solver/island.h"

namespace bight {

class Recovery {
public:
    /// What a point must do to stay clear of a solid. Of two in one zone, the later here wins.
    enum class Footing : std::uint8_t { none, carried, still };

    /// One point, and if it names a zone, that zone's sums.
    struct ZonePoint {
        Vec3 wanted{};  ///< The move that it was going to make.
        Vec3 carried{}; ///< The move with which it keeps up with its solid.
        Footing footing = Footing::none;
        bool tried = false; ///< The zones have been moved since it got its footing.
        Footing zone_footing = Footing::none;
        Vec3 zone_move{};
        double zone_mass = 0;
    };

    /// One thread's scratch memory.
    struct Buffers {
        UnionFind zones;
        std::vector<ZonePoint> points;
        std::vector<std::uint8_t> doubted;
    };

    Recovery(const TermInput& input, Motion& motion, ContactSearch& search, Outcome& outcome,
             Buffers& buffers)
        : layout_(input.layout), scenery_(input.scenery), contacts_(input.contacts),
          motion_(motion), search_(search), outcome_(outcome), zones_(buffers.zones),
          points_(buffers.points), doubted_(buffers.doubted) {}

    /// Changes the iterate to one whose path is proved clear. Returns whether it had to change.
    bool make_safe();

    /// After solids have shoved some points of cables that stood still, has the rest of each cable
    /// follow them. Otherwise the segments beside those points would be stretched to breaking.
    /// Cables that cannot follow stay where they were, and let the solids go.
    void drag_along();

    /// Takes an iterate that is far out back towards the start, until no segment changes by much.
    /// Newton's step goes downhill, so a little of it is still progress.
    void shorten_step();

    /// Gives all of each cable's points its mean velocity, so that their own cannot tear it apart.
    void calm_cables();

    /// Whether the iterate has a very short segment far too long, and longer than it was.
    [[nodiscard]] bool draws_out_a_sliver() const;

private:
    void begin_zones();
    bool hold_against_solid(int contact);
    bool grow_zones();
    void move_zones();
    [[nodiscard]] bool draws_out_a_cable() const;
    [[nodiscard]] bool draws_out_a_segment() const;
    [[nodiscard]] bool is_drawn_sliver(const Member& member, int segment) const;
    void hold_slivers_together();
    void freeze();

    const Layout& layout_;
    const Scenery& scenery_;
    ContactSets& contacts_;
    Motion& motion_;
    ContactSearch& search_;
    Outcome& outcome_;
    UnionFind& zones_;
    std::vector<ZonePoint>& points_;
    std::vector<std::uint8_t>& doubted_; ///< For each point: it was unsafe, or has moved since.
};

} // namespace bight
