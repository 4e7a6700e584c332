// A level's ropes as free-hanging catenaries: a guess at how a layout of pins will come to rest,
// thousands of times quicker than playing it. It is geometry alone, so it gives the same answers
// however the physics is tuned. It knows nothing of snags, or of ropes draped over pegs.
#pragma once

#include <vector>

#include "rules/crossings/crossings.h"

namespace tangle {

/// A place for each node.
using Layout = std::vector<Point>;

Layout starting_layout(const Level& level);

class Sketch {
public:
    explicit Sketch(const Level& level) : Sketch(level, draw_spans(level)) {}
    Sketch(const Level& level, std::vector<DrawnSpan> spans);

    /// Hangs the beads and ropes from a layout. The rest of the methods describe the result.
    void hang_from(const Layout& layout);

    [[nodiscard]] const std::vector<int>& pins() const { return pins_; }
    [[nodiscard]] const Layout& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<Polyline>& curves() const { return curves_; }

    std::span<const Crossing> crossings(double clearance = 0) {
        return finder_.find(curves_, nodes_, clearance);
    }

    /// The units by which spans would have to stretch beyond a share of their length, in all.
    [[nodiscard]] double overreach(double share) const;

    /// The units by which pins are nearer than `spacing` to other nodes, in all.
    [[nodiscard]] double crowding(double spacing) const;

    /// The units by which slack spans are too narrow, in all. A real rope is too stiff to fold as a
    /// chain does, and hooks out to one side or the other.
    [[nodiscard]] double pinched() const;

    /// How many spans run into a peg or the floor, where the sketch cannot say how they lie.
    [[nodiscard]] int obstructed() const;

    /// No move takes a peg into or out of a loop of spans. From now on `pegs_astray` counts the
    /// loops that go round a peg otherwise than they do among these curves.
    void keep_pegs_as_in(const std::vector<Polyline>& curves) { kept_turns_ = turns_of(curves); }
    [[nodiscard]] int pegs_astray() const { return pegs_astray(curves_); }
    [[nodiscard]] int pegs_astray(const std::vector<Polyline>& curves) const;

private:
    void drop_beads();
    [[nodiscard]] std::vector<int> turns_of(const std::vector<Polyline>& curves) const;

    std::vector<NodeKind> kinds_;
    std::vector<DrawnSpan> spans_;
    std::vector<int> pins_;
    std::vector<int> beads_;
    Polyline pegs_;
    std::vector<int> kept_turns_;
    Layout nodes_;
    std::vector<Polyline> curves_;
    CrossingFinder finder_;
};

} // namespace tangle
