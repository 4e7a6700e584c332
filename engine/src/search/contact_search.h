// Keeps one island's contacts up to date with its iterate.
#pragma once

#include "search/pair_search.h"
#include "search/solid_search.h"

namespace bight {

/// An island's neighbour lists.
struct Watch {
    PairWatch pairs;
    SolidWatch solids;

    void forget() {
        pairs.listed = false;
        solids.listed = false;
    }
};

class ContactSearch {
public:
    /// One thread's scratch memory.
    struct Buffers {
        PairSearch pairs;
        SolidSearch solids;
    };

    /// Starts a step, or goes on with one.
    ContactSearch(const SearchInput& input, ContactSets& contacts, Watch& watch, Buffers& buffers)
        : input_(input), contacts_(contacts), watch_(watch), buffers_(buffers) {
        buffers.pairs.fit(input.layout);
        buffers.solids.fit(input.layout, input.scenery);
        SolidWatcher::review(input.scenery, watch.solids);
    }

    void begin_substep() {
        buffers_.pairs.begin_substep();
        buffers_.solids.begin_substep();
        contacts_.on_bodies.clear();
        contacts_.bundles.clear();
        old_pairs_ = contacts_.pairs.size();
        old_solids_ = contacts_.solids.size();
    }

    /// Brings all contacts up to date with the iterate, and lists those that are not safe. Returns
    /// the worst error of the contact law.
    double detect() {
        assert(input_.motion.stage == Motion::Stage::guessed);
        const int known = contacts_.count();
        const double between_cables = buffers_.pairs.detect(input_, watch_.pairs, contacts_);
        input_.stopwatch.lap(&StageTimes::narrow_phase);
        const double against_solids = buffers_.solids.detect(input_, watch_.solids, contacts_);
        input_.stopwatch.lap(&StageTimes::narrow_phase);
        input_.meter.count_search(input_.scenery, contacts_.count() - known);
        return std::max(between_cables, against_solids);
    }

    /// Lists the unsafe ones among the known contacts of the points that are marked, and does
    /// nothing else. It is much cheaper than `detect`, but proves nothing. Returns `is_safe`.
    bool guard_known(std::span<const std::uint8_t> marked) {
        input_.meter.count_guarding(buffers_.pairs.guard_known(input_, contacts_.pairs, marked) +
                                    buffers_.solids.guard_known(input_, contacts_, marked));
        return is_safe();
    }

    // What the last `detect` or `guard_known` found.
    [[nodiscard]] std::span<const int> unsafe_pairs() const { return buffers_.pairs.unsafe(); }
    [[nodiscard]] std::span<const int> unsafe_solids() const { return buffers_.solids.unsafe(); }
    [[nodiscard]] bool is_safe() const { return unsafe_pairs().empty() && unsafe_solids().empty(); }
    const Placement& placement(Slot collider) {
        return buffers_.solids.placement(input_, collider);
    }

    /// The pairs of segments that lie across each other at the start of the substep, sorted.
    std::span<const Contacts::Key> crossings() {
        return buffers_.pairs.crossings(input_, watch_.pairs, contacts_.pairs);
    }

    /// Throws away the contacts that a failed substep found.
    void discard() {
        PairSearch::discard(watch_.pairs, contacts_.pairs, old_pairs_);
        SolidSearch::discard(input_.scenery, watch_.solids, contacts_.solids, old_solids_);
        restore_forces();
    }

    /// Gives the contacts the forces that they had at the start of the substep.
    void restore_forces() {
        for (Contacts* kind : {&contacts_.pairs, &contacts_.solids}) {
            if (kind->size() > 0) {
                std::copy_n(kind->rows[ContactRow::start_force], kind->size(),
                            kind->rows[ContactRow::force]);
            }
        }
    }

    /// Has the next substep find the contacts' forces anew.
    void forget_forces() {
        for (Contacts* kind : {&contacts_.pairs, &contacts_.solids}) {
            if (kind->size() > 0) {
                std::fill_n(kind->rows[ContactRow::start_force], kind->size(), 0.0);
            }
        }
        restore_forces();
    }

    /// Ends an accepted substep: notes the contacts that closed, and drops those that are open.
    void accept() {
        note_closed(Touch::Kind::pair, old_pairs_);
        note_closed(Touch::Kind::solid, old_solids_);
        PairSearch::accept(watch_.pairs, contacts_.pairs);
        SolidSearch::accept(input_.scenery, watch_.solids, contacts_.solids);
    }

private:
    void note_closed(Touch::Kind kind, int first) {
        const Contacts& found = contacts_.of(kind);
        for (int index = first; index < found.size(); ++index) {
            if (found.rows[ContactRow::stiffness][index] > 0) {
                contacts_.note_closed(input_.layout, kind, index);
            }
        }
    }

    SearchInput input_;
    ContactSets& contacts_;
    Watch& watch_;
    Buffers& buffers_;
    int old_pairs_ = 0; ///< The number of contacts that there were before the substep.
    int old_solids_ = 0;
};

} // namespace bight
