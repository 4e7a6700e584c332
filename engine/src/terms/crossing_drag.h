// The drag between planar cables where one lies across the other. Each crossing is a contact with
// no normal, and with a force that the two materials give. Crossings are found anew at the start of
// each substep, and one that was there before keeps its elastic slip.
#pragma once

#include "search/contact_search.h"
#include "terms/term.h"

namespace bight {

class Crossings : public Term {
public:
    void lay_out(const Layout& layout) {
        const auto drags = [](const Member& member) {
            return member.material.passes_over() && member.material.crossing_drag.stick > 0;
        };
        active_ = layout.members.size() > 1 &&
                  std::any_of(layout.members.begin(), layout.members.end(), drags);
    }

    void begin(const Layout& layout, const Motion& motion, const Scenery& scenery,
               ContactSearch& search, ContactSets& contacts) {
        if (!active_) {
            return;
        }
        Contacts& crossings = contacts.crossings;
        remember_slips(crossings);
        crossings.truncate(0);

        auto old = slips_.begin();
        for (const Contacts::Key key : search.crossings()) {
            const int index = crossings.add(key);
            contacts.describe(layout, scenery, Touch::Kind::crossing, index);
            measure(layout, motion, crossings, index);
            old = std::lower_bound(old, slips_.end(), Slip{key}, by_key);
            if (old != slips_.end() && old->key == key) {
                crossings.rows.vectors(ContactRow::slip).set(index, old->slip);
            } else {
                contacts.note_closed(layout, Touch::Kind::crossing, index);
            }
        }
    }

    void assemble(const Kernels& kernels, const Motion& motion, ContactSets& contacts) const {
        if (contacts.crossings.size() > 0) {
            kernels.linearise_crossings(motion, contacts.crossings);
        }
    }

private:
    struct Slip {
        Contacts::Key key{};
        Vec3 slip{};
    };

    static bool by_key(const Slip& a, const Slip& b) { return a.key < b.key; }
    static double turn(Vec3 a, Vec3 b) { return a.x * b.y - a.y * b.x; }

    /// N: what a crossing holds at a speed of slipping.
    static double holding_force(const CrossingDrag& one, const CrossingDrag& other, double speed) {
        const double stick = std::min(one.stick, other.stick);
        const double slip = std::min(one.slip, other.slip);
        const double slip_speed = std::min(one.slip_speed, other.slip_speed);
        if (speed >= slip_speed) {
            return slip_speed > 0 ? slip : stick;
        }
        return stick + (slip - stick) * square(speed / slip_speed);
    }

    /// Sets where a crossing lies on its two segments, and its force.
    static void measure(const Layout& layout, const Motion& motion, Contacts& crossings,
                        int index) {
        const Contacts::Key key = crossings.key(index);
        const Segment own = motion.segment(Motion::start, key.own);
        const Segment other = motion.segment(Motion::start, key.other);
        const double area = turn(own.span(), other.span());
        const double share = clamp_unit(turn(other.from - own.from, other.span()) / area);
        const double other_share = clamp_unit(turn(other.from - own.from, own.span()) / area);

        const double speed = length(motion.at(Motion::velocity, {key.own, share}) -
                                    motion.at(Motion::velocity, {key.other, other_share}));
        const double force =
            holding_force(layout.member_at(key.own).material.crossing_drag,
                          layout.member_at(key.other).material.crossing_drag, speed);

        crossings.rows[ContactRow::share][index] = share;
        crossings.rows[ContactRow::other_share][index] = other_share;
        crossings.rows[ContactRow::force][index] = force;
        crossings.rows[ContactRow::push][index] = force;
    }

    void remember_slips(const Contacts& crossings) {
        slips_.clear();
        for (int index = 0; index < crossings.size(); ++index) {
            slips_.push_back(
                {crossings.key(index), crossings.rows.vector(ContactRow::slip, index)});
        }
        std::sort(slips_.begin(), slips_.end(),
                  [](const Slip& a, const Slip& b) { return by_key(a, b); });
    }

    bool active_ = false;
    std::vector<Slip> slips_; ///< Of the last substep's crossings, sorted.
};

} // namespace bight
