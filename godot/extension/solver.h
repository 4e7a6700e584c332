// BightNative: one world of the engine, as the addon's scripts see it. It is no part of the addon's
// public surface. Handles are integers, nodes are instance ids, and all the work that a tick does
// for each cable, point, fixture or solid happens on this side. Each method is listed in
// entry.cpp, and in the addon's solver.gd.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "bight/thread_pool.h"
#include "bight/world.h"
#include "covers.h"
#include "followers.h"
#include "scenery.h"
#include "solids.h"
#include "tubes.h"

namespace bight::addon {

class Solver {
public:
    static constexpr const char* class_name = "BightNative";

    using Array = godot::Array;
    using Dictionary = godot::Dictionary;
    using Transform3D = godot::Transform3D;
    using Vector3 = godot::Vector3;

    /// Starts an empty world. 0 threads means one for each processor.
    void start(bool sleep, double max_substep, Int work_budget, Int threads);
    /// Makes it a world of 2D nodes and bodies from the next start on; see `Host`.
    void set_flat(double pixels_per_metre);
    void set_budget(double milliseconds);
    void set_gravity(Vector3 gravity);
    void set_wind(const Dictionary& def);

    // A tick, in order. See `Solids::changed`, `Followers::sense` and `Covers::update`.
    [[nodiscard]] Array changed_bodies() const;
    Array sense(double jump);
    Dictionary cover(double seconds, double jump);
    Array step(double seconds, double jump);
    void capture();

    Array draw(double blend);
    [[nodiscard]] Dictionary stats() const;

    // These give 0 or false for what a user's scene can get wrong, and `refusal` then says why.
    Int add_cable(const Dictionary& def);
    Int add_body(Int node, const Dictionary& def);
    Int add_collider(const Dictionary& def);
    Int add_slider(Int cable, double along, const Dictionary& def);
    Int add_region(const Dictionary& def);
    Int add_joint(Int cable, double along, Int other, double other_along);
    bool set_material(Int cable, const Dictionary& def);
    Int add_scenery(const Dictionary& def);
    bool restore(const godot::PackedBytes& snapshot);
    [[nodiscard]] godot::String refusal() const;

    // A pin or a tether may be given a slider in place of the cable.
    Int add_pin(Int cable, double along);
    Int add_grip(Int cable, double along, double max_force);
    Int add_weight(Int cable, double along, double mass);
    Int add_tether(Int cable, double along, Int body, Vector3 offset);
    /// A clamped pin, or with a body a clamped tether.
    Int add_clamp(Int cable, double along, Int body, Vector3 offset);
    void remove(Int handle);
    [[nodiscard]] bool contains(Int handle) const;

    // See `Scenery`.
    void move_scenery(Int piece, const Transform3D& pose);
    void remove_scenery(Int piece);
    [[nodiscard]] Int scenery_owner(Int collider) const;
    [[nodiscard]] Array scenery_colliders() const;

    void follow(Int handle, Int node, double span);
    void follow_turns(Int pin);
    void follow_wheel(Int handle, Int slider);
    void unfollow(Int handle);
    void carry_weight(Int weight);
    void follow_solid(Int node, godot::Rid rigid);
    void follow_collider(Int node, Int collider, const Transform3D& local);
    void follow_body(Int node, Int body, const Transform3D& local);
    void teleport_solid(Int node);
    void unfollow_solid(Int node);
    void show(Int cable, double radius, double first_mark, bool shows_tension);
    void group(Int cable, Int batch, double spacing);

    void set_drive(Int slider, const Dictionary& def);
    void move_region(Int region, const Transform3D& pose);
    void push(Int cable, double along, Vector3 force, Vector3 impulse);
    void blast(Vector3 centre, double radius, double impulse, Int mask);

    // For a body that a script moves, and that is not followed.
    void place_body(Int body, const Transform3D& pose, Vector3 velocity, bool teleports);
    void set_thrust(Int body, Vector3 acceleration);
    [[nodiscard]] Vector3 impulse_on(Int body) const;

    /// Pins every point of a cable where it is, and gives the pins.
    Array freeze(Int cable);
    void let_sleep(Int cable);
    void set_max_force(Int grip, double max_force);
    void reel(Int cable, bool at_start, double metres);
    Int cut(Int cable, double along);
    void teleport(Int cable, const Transform3D& motion);

    // `along` is clamped to the cable.
    [[nodiscard]] godot::PackedVectors points(Int cable) const;
    [[nodiscard]] godot::PackedVectors centre_line(Int cable) const;
    [[nodiscard]] double length(Int cable) const;
    [[nodiscard]] double twist(Int cable) const;
    [[nodiscard]] bool closed(Int cable) const;
    [[nodiscard]] bool asleep(Int cable) const;
    [[nodiscard]] Vector3 position(Int cable, double along) const;
    [[nodiscard]] Vector3 velocity(Int cable, double along) const;
    [[nodiscard]] double tension(Int cable, double along) const;
    [[nodiscard]] double closest_along(Int cable, Vector3 point) const;
    [[nodiscard]] Array snags(Int cable) const;
    Vector3 drawn_position(Int cable, double along, double blend);
    /// The smoothed centre line as it is drawn. A ring's ends on its first point.
    godot::PackedVectors drawn_points(Int cable, double blend);
    double first_mark(Int cable);

    [[nodiscard]] Int cable_of(Int fixture) const;
    [[nodiscard]] double along_of(Int fixture) const;
    [[nodiscard]] Vector3 force_on(Int fixture) const;

    [[nodiscard]] Dictionary pick(Vector3 origin, Vector3 direction, double padding,
                                  double max_distance, Int mask) const;
    [[nodiscard]] godot::PackedBytes snapshot() const;
    [[nodiscard]] Int state_hash() const;

    /// Copies all that a tick changes, and gives a number for the copy.
    Int save_frame();
    /// Unless `forget_nodes` follows, nothing may have been added or removed since it was saved.
    void restore_frame(Int frame);
    void drop_frame(Int frame);
    void forget_nodes();

private:
    template <class Attempt> auto unless_refused(const Attempt& attempt);
    [[nodiscard]] double clamped(Int cable, double along) const;

    /// Brings them up to date with a frame that has been restored.
    Tubes& current_tubes();

    struct Frame {
        World world;
        Followers followers;
        Solids solids;
        Covers covers;
        Scenery scenery;
        Tubes::Marks marks;
    };
    using Frames = std::map<Int, Frame>;

    std::unique_ptr<ThreadPool> pool_;
    World world_;
    Host host_;
    Followers followers_;
    Solids solids_;
    Covers covers_;
    Scenery scenery_;
    Tubes tubes_;
    StepReport report_;
    double step_microseconds_ = 0;
    std::string refusal_;
    Frames frames_;
    Frames spare_frames_; ///< Saving into one of these allocates next to nothing.
    Int last_frame_ = 0;
};

} // namespace bight::addon
