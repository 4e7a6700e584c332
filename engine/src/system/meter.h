// Counts the work that is done on an island, in nanoseconds of a reference processor.
//
// The count decides what lags, so it rests only on the physical state: never on a clock, a cache,
// or the threads. What the broad phase does depends on its lists, so it is charged to the contacts
// that it finds. bench/loads.py compares the count with the time really taken.
#pragma once

#include <cstdint>

#include "system/contacts.h"

namespace bight {

using Work = std::int64_t;

inline constexpr double work_in_a_millisecond = 1e6;

class Meter {
public:
    Meter(const Layout& layout, const ContactSets& contacts, Work& total)
        : layout_(layout), contacts_(contacts), total_(total) {}

    [[nodiscard]] Work total() const { return total_; }

    /// Gathering, loading and storing the island.
    void count_visit() { total_ += visit + point_visited * layout_.size; }

    /// Laying an island out again, and listing what is near it. Its partition may not be there yet.
    static Work laying_out(const Layout& layout, const ContactSets& contacts) {
        return island_laid_out + point_laid_out * layout.size + contact_laid_out * contacts.count();
    }

    /// The same, with ordering its separators.
    static Work rebuilding(const Layout& layout, const ContactSets& contacts) {
        return laying_out(layout, contacts) + product_ordered * layout.partition.products;
    }

    /// Keeping the lists of what is near a moving solid, in a mean step.
    static Work watching_mover(const Layout& layout) { return point_by_mover * layout.size; }

    /// Carrying an island along with a solid.
    static Work riding(const Layout& layout) { return point_visited * layout.size; }

    // Choosing a cable's resolution, and giving it that.
    static Work planning_points(int count) { return point_planned * count; }
    static Work moving_points(int count) { return point_moved * count; }

    /// Assembling, factorising and solving once.
    static Work iteration_on(const Layout& layout) {
        return iteration + point_solved * layout.size + point_in_flow * layout.points_in_flow +
               product * layout.partition.products;
    }
    void count_iteration() { total_ += iteration_on(layout_); }

    /// Takes back what a tassel's stride saves by being one of a flock. The count cannot depend on
    /// whether it really is.
    void count_flocking() { total_ -= flocking; }

    /// One round of conjugate gradients.
    void count_response() {
        total_ += point_responding * layout_.size + pair_responding * between_cables() +
                  block_responding * blocks() + bundled_responding * bundled();
    }

    /// Measuring the bundles at an iterate, and their part in the next assembly.
    void count_bundles() {
        total_ += bundled_measured * bundled() + pair_bundled * contacts_.pairs.size();
    }

    /// One search, which has added `found` contacts.
    void count_search(const Scenery& scenery, int found) {
        total_ += pair_searched * between_cables() + contact_found * found +
                  (contacts_.pairs.size() > 0 ? point_searched * layout_.size : 0);
        for (int index = 0; index < contacts_.solids.size(); ++index) {
            total_ += work_on(scenery.colliders[contacts_.solids.other[index]]);
        }
    }

    /// Guarding so many known contacts again.
    void count_guarding(int contacts) {
        total_ += point_searched * layout_.size + pair_searched * contacts;
    }

    /// About that of one more iteration.
    [[nodiscard]] Work next_iteration() const {
        return easiest_step(layout_, contacts_, 1) - easiest_step(layout_, contacts_, 0);
    }

    /// About that of a step that touches nothing.
    static Work step_in_the_clear(const Layout& layout, Work substeps) {
        return visit + point_visited * layout.size + substeps * iteration_on(layout);
    }

    /// About that of a step whose substeps all converge at once.
    static Work easiest_step(const Layout& layout, const ContactSets& contacts, Work substeps) {
        const Work search = pair_searched * (contacts.pairs.size() + contacts.crossings.size()) +
                            on_convex * contacts.solids.size();
        return step_in_the_clear(layout, substeps) + 2 * substeps * search;
    }

private:
    // ns, fitted to the frames of the benchmark's scenes; see docs/figures.md.
    static constexpr Work visit = 500;
    static constexpr Work point_visited = 50;
    static constexpr Work island_laid_out = 8000;
    static constexpr Work point_laid_out = 250;
    static constexpr Work contact_laid_out = 500;
    static constexpr Work product_ordered = 6;
    static constexpr Work point_planned = 40;
    static constexpr Work point_moved = 40;
    static constexpr Work iteration = 1200;
    static constexpr Work flocking = 1000;
    static constexpr Work point_solved = 47;
    static constexpr Work point_in_flow = 30;
    static constexpr Work product = 7;
    static constexpr Work point_responding = 20;
    static constexpr Work pair_responding = 4;
    static constexpr Work block_responding = 5;
    static constexpr Work point_searched = 25;
    static constexpr Work point_by_mover = 250;
    static constexpr Work pair_searched = 120;
    static constexpr Work bundled_measured = 60;
    static constexpr Work bundled_responding = 15;
    static constexpr Work pair_bundled = 15;
    static constexpr Work contact_found = 1700;
    static constexpr Work on_plane = 100;
    static constexpr Work on_convex = 200;
    static constexpr Work on_moving = 500;
    static constexpr Work on_surface = 400;

    /// A contact with a solid stands for the features round it that are watched.
    static Work work_on(const Collider& collider) {
        if (collider.geometry->endless()) {
            return on_plane;
        }
        if (!collider.geometry->convex()) {
            return on_surface;
        }
        return collider.moving || collider.body != no_slot ? on_moving : on_convex;
    }

    [[nodiscard]] Work between_cables() const {
        return contacts_.pairs.size() + contacts_.crossings.size();
    }
    [[nodiscard]] Work bundled() const { return count_of(contacts_.bundles.points); }
    [[nodiscard]] Work blocks() const { return count_of(layout_.partition.pattern.block_row); }

    const Layout& layout_;
    const ContactSets& contacts_;
    Work& total_;
};

} // namespace bight
