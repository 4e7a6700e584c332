#pragma once

#include <cstdint>
#include <vector>

#include "model/scenery.h"
#include "model/touch.h"
#include "model/tuning.h"
#include "system/bundles.h"
#include "system/layout.h"

namespace bight {

struct ContactRow {
    enum : int {
        // Kept from substep to substep.
        force,            ///< N, along the normal.
        start_force,      ///< The same at the start of the substep, to go back to.
        slip,             ///< Three rows: the elastic part of its sliding, in m.
        reach = slip + 3, ///< m: the distance at which its force starts. That is the thickness,
        ///< or less while two things that were placed overlapping are eased apart.
        step_reach, ///< The same at the start of the step, or `far_away` if it is newer than that.

        // Follow from the materials.
        thickness, ///< R, in m.
        mass,      ///< kg: of the lightest point involved.
        friction,

        // Measured at each iterate.
        normal,                ///< Three rows: from the other side to its own.
        distance = normal + 3, ///< m between centre lines, or from one to a solid's surface.
        share,                 ///< Of the way along its own segment.
        other_share,           ///< Of the way along the other segment.
        moved, ///< Three rows: how the two sides have moved against each other in the substep.
        roll = moved + 3, ///< 1/m: the stiffness, per newton, of rolling on the other side.
        other_roll,       ///< The same for the other segment.
        carried,          ///< m: how far a solid has moved along the normal in the substep.

        // The contact law, linearised at that iterate.
        stiffness,       ///< N/m along the normal; zero if the contact is open.
        load,            ///< N: the force about which the law is linearised.
        push,            ///< N: the linearised law's force at this iterate.
        shear_stiffness, ///< N/m against sliding.
        trial_slip,      ///< Three rows: what `slip` would be if it stuck.
        count = trial_slip + 3,
    };
};

/// The contacts of one kind in an island. Spare lanes after the last hold contacts that stay open.
class Contacts {
public:
    struct Key {
        int own = 0;   ///< A segment, or against a solid's face a point.
        int other = 0; ///< A later segment, or a collider's slot.
        int feature = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Key key(int index) const { return {own[index], other[index], feature[index]}; }

    /// Whether a contact has no force, and is not one that is still being eased apart.
    [[nodiscard]] bool is_spent(int index) const {
        return rows[ContactRow::stiffness][index] == 0 &&
               rows[ContactRow::reach][index] >= rows[ContactRow::thickness][index];
    }

    /// Whether its two sides were far enough apart to have a right side for the guard to keep.
    [[nodiscard]] bool is_guarded(int index) const {
        return rows[ContactRow::reach][index] > least_guarded * rows[ContactRow::thickness][index];
    }

    /// Adds a contact that carries no force yet, and returns its index.
    int add(Key key);

    /// Moves the last contact into its place.
    void remove(int index);

    void truncate(int size);

    /// Notes the reaches, at the start of a step.
    void begin_step() {
        if (size_ > 0) {
            std::copy_n(rows[ContactRow::reach], size_, rows[ContactRow::step_reach]);
        }
    }

    /// Goes back to those contacts and reaches, for a step that is to be taken again. A reach that
    /// grew as two things parted would crush them where they started.
    void undo_step();

    std::vector<int> own;
    std::vector<int> other;
    std::vector<int> feature;
    Table<ContactRow> rows;

private:
    void open_lane(int index);

    int size_ = 0;
};

/// Finds contacts by their keys.
class ContactIndex {
public:
    /// Lists the contacts by their own side. Contacts that are added later are not found.
    void build(const Contacts& contacts, int extent) {
        contacts_ = &contacts;
        first_.assign(extent, -1);
        ensure_size(next_, contacts.own.size());
        for (int index = 0; index < contacts.size(); ++index) {
            next_[index] = std::exchange(first_[contacts.own[index]], index);
        }
    }

    [[nodiscard]] bool has(Contacts::Key key) const {
        int index = first_[key.own];
        while (index >= 0 &&
               (contacts_->other[index] != key.other || contacts_->feature[index] != key.feature)) {
            index = next_[index];
        }
        return index >= 0;
    }

    [[nodiscard]] bool has_any(int own) const { return first_[own] >= 0; }

    /// Calls `visit(index)` for each contact of a point or segment.
    template <class Visit> void for_each_of(int own, const Visit& visit) const {
        for (int index = first_[own]; index >= 0; index = next_[index]) {
            visit(index);
        }
    }

private:
    const Contacts* contacts_ = nullptr;
    std::vector<int> first_; ///< For each point: the start of a list through `next_`.
    std::vector<int> next_;
};

/// A contact with a solid that is on a body.
struct BodyContact {
    int index = 0;  ///< Among the contacts with solids.
    int travel = 0; ///< The body's first freedom.
    Vec3 arm{};     ///< From the body's centre, at the iterate.

    /// How the body's side moves with these values of its freedoms.
    [[nodiscard]] Vec3 body_side(VecView rows) const {
        return rows[travel] + cross(rows[travel + 1], arm);
    }
};

/// All of an island's contacts.
struct ContactSets {
    Contacts pairs;
    Contacts solids;
    Contacts crossings;
    std::vector<BodyContact> on_bodies; ///< As of the last search in this substep.
    Bundles bundles;                    ///< Of `pairs`, in this substep.
    std::vector<Freed> freed;           ///< The points that pass through solids. Sorted.

    /// The contacts between two sleepers, which the solver leaves alone; see islands/sleepers.h.
    std::vector<Touch> dormant;

    /// Contacts that closed in this step, without most repeats of the same two things.
    std::vector<Touch> closed;

    Contacts& of(Touch::Kind kind) {
        return kind == Touch::Kind::pair ? pairs : kind == Touch::Kind::solid ? solids : crossings;
    }

    [[nodiscard]] const Contacts& of(Touch::Kind kind) const {
        return kind == Touch::Kind::pair ? pairs : kind == Touch::Kind::solid ? solids : crossings;
    }

    [[nodiscard]] int count() const { return pairs.size() + solids.size() + crossings.size(); }

    [[nodiscard]] Touch touch(const Layout& layout, Touch::Kind kind, int index) const;

    /// The reverse. Both its sides must be in the layout.
    void add(const Layout& layout, const Touch& touch);

    /// Sets what a contact takes from the materials on its two sides.
    void describe(const Layout& layout, const Scenery& scenery, Touch::Kind kind, int index);

    /// Adds a contact to `closed`.
    void note_closed(const Layout& layout, Touch::Kind kind, int index);
};

} // namespace bight
