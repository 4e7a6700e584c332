#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bight/definitions.h"
#include "bight/error.h"
#include "bight/executor.h"
#include "bight/fields.h"
#include "bight/reports.h"

namespace bight {

/// Cables, what holds them, and the solids that they meet.
///
/// A call with a bad value or a stale handle throws `Error` and changes nothing. A copy of a world
/// goes on exactly as the original would. A span is valid until the world is next changed. One
/// thread at a time may change a world; separate worlds share nothing.
class World {
public:
    explicit World(const WorldDef& def = {});
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Advances by `seconds`, more than 0 and at most 1.
    StepReport step(double seconds);

    /// What happened in the last step.
    [[nodiscard]] std::span<const Event> events() const;

    void set_gravity(Vec3 gravity);
    void set_wind(const Wind& wind);
    void set_air_density(double air_density);

    /// Changes `WorldDef::budget_ms`.
    void set_budget(double budget_ms);

    /// Steps on the executor's threads from now on, or with null on the caller's alone. The
    /// executor must outlive its use, and is no part of a snapshot.
    void set_executor(Executor* executor);

    CableId add_cable(const CableDef& def);
    PinId add_pin(const PinDef& def);
    GripId add_grip(const GripDef& def);
    WeightId add_weight(const WeightDef& def);
    JointId add_joint(const JointDef& def);
    EyeletId add_eyelet(const EyeletDef& def);
    SliderId add_slider(const SliderDef& def);
    TetherId add_tether(const TetherDef& def);
    BodyId add_body(const BodyDef& def);
    ColliderId add_collider(const ColliderDef& def);
    RegionId add_region(const RegionDef& def);

    /// Removes the thing that a handle of any kind names. A cable takes all that is fixed to it
    /// along, a slider all that is on it, and a body its tethers and colliders.
    template <class Tag> void remove(Handle<Tag> id);

    /// Whether a handle of any kind still names something.
    template <class Tag> [[nodiscard]] bool contains(Handle<Tag> id) const;

    /// Moves a grip's target, a pin or a solid smoothly to its new place during the next step.
    void move(GripId grip, Vec3 target);
    void move(PinId pin, Vec3 position);
    void move(ColliderId collider, const Pose& pose);

    /// Puts a solid or a body somewhere else at once, meeting nothing on the way.
    void teleport(ColliderId collider, const Pose& pose);
    void teleport(BodyId body, const BodyState& state);

    /// Turns a cable about the world's origin and then shifts it, at once, with its pins, grips and
    /// eyelets.
    void teleport(CableId cable, const Pose& motion);

    /// Changes part of a height field at once. Cables that lie on ground that rises are lifted with
    /// it.
    void set_heights(ColliderId collider, const HeightPatch& patch);

    /// Puts a region somewhere else, or changes all of it. Each wakes the cables that it reaches.
    void move(RegionId region, const Pose& pose);
    void update(RegionId region, const RegionDef& def);

    /// What a cable is made of: its definition without points, velocity, lengths or twist. Setting
    /// it ignores those and `closed`, and keeps the cable's speed and contacts. `planar` cannot
    /// change. Turning `keeps_shape` on makes the present shape the one that it keeps.
    [[nodiscard]] CableDef material(CableId cable) const;
    void set_material(CableId cable, const CableDef& material);

    /// Pushes a place during the next step: with so many N, or with so many N·s in all.
    void apply_force(CableId cable, double along, Vec3 force);
    void apply_impulse(CableId cable, double along, Vec3 impulse);

    /// Changes the velocities of the cables in reach, at once. Solids give no shelter.
    void blast(const Blast& blast);

    /// Says that a cable is known to be at rest, as when it was laid settled. Unless it stirs, it
    /// then sleeps after a thirtieth of a second instead of half of one.
    void let_sleep(CableId cable);

    /// Turns a clamped pin during the next step, about `rotation` and by its length, up to 3 rad.
    void turn(PinId pin, Vec3 rotation);

    void set_max_force(GripId grip, double max_force);
    void set_max_force(PinId pin, double max_force);
    void set_drive(SliderId slider, const SliderDrive& drive);
    [[nodiscard]] Wheel wheel(SliderId slider) const;

    /// Pays out `metres` of cable at one end during the next step, or winds it in if negative, down
    /// to one segment. What is fixed to that end stays on the end; the rest stays on its place.
    void reel(CableId cable, End end, double metres);

    /// Cuts a cable, and returns the part beyond `along`, with all that was fixed to it. A ring
    /// opens there instead, and is returned itself.
    CableId cut(CableId cable, double along);

    /// Tells the engine where the host's physics has put a body. Each tick: call this, `step`,
    /// apply `impulse` to the host's body, and then let the host step.
    void update(BodyId body, const BodyState& state);
    [[nodiscard]] Impulse impulse(BodyId body) const;

    /// Says that the host will accelerate a body by so many m/s² from now on, besides gravity and
    /// the cables: a thruster, or a character's legs. What the engine is not told, it learns late.
    void set_thrust(BodyId body, Vec3 acceleration);

    /// Where the points that a cable was made with are now, and the unstretched lengths between
    /// them. Reeling, cutting and eyelets change their number.
    [[nodiscard]] std::span<const Vec3> points(CableId cable) const;
    [[nodiscard]] std::span<const double> rest_lengths(CableId cable) const;

    /// A cable's true centre line, to draw it by, and the unstretched lengths of its segments. It
    /// has more than `points` where the engine needs them, as round an edge, and fewer on a long,
    /// smooth span. Their number may change in any step.
    [[nodiscard]] std::span<const Vec3> centre_line(CableId cable) const;
    [[nodiscard]] std::span<const double> centre_line_lengths(CableId cable) const;

    [[nodiscard]] double length(CableId cable) const; ///< m, unstretched.
    [[nodiscard]] bool closed(CableId cable) const;
    [[nodiscard]] bool asleep(CableId cable) const;
    [[nodiscard]] Vec3 position(CableId cable, double along) const;
    [[nodiscard]] Vec3 velocity(CableId cable, double along) const;
    [[nodiscard]] double tension(CableId cable, double along) const; ///< N; negative if pushed.

    /// The cable that a pin, grip, weight, eyelet, slider or tether is now on, and where along it.
    template <class Tag> [[nodiscard]] CableId cable(Handle<Tag> id) const;
    template <class Tag> [[nodiscard]] double along(Handle<Tag> id) const;

    /// The force, in N, with which the cable pulled on a pin, grip, eyelet or tether in the last
    /// step. For a joint it is the pull of `cable` on `other`.
    template <class Tag> [[nodiscard]] Vec3 force(Handle<Tag> id) const;

    /// The torque, in N·m, of the cable on a clamped pin or tether in the last step.
    template <class Tag> [[nodiscard]] Vec3 torque(Handle<Tag> id) const;

    /// rad of right-handed twist in a cable, beyond what it has at rest.
    [[nodiscard]] double twist(CableId cable) const;

    /// The material frame of any cable, to draw it by. Its x axis points towards the cable's last
    /// end, and its y and z axes turn with the material. `frames` has one for each point of
    /// `centre_line`, and takes no longer than one call of `frame`. For a ring it has one more, at
    /// the ring's length, since the material need not match across the splice.
    [[nodiscard]] Quat frame(CableId cable, double along) const;
    [[nodiscard]] std::vector<Quat> frames(CableId cable) const;

    /// The nearest cable that a ray hits.
    [[nodiscard]] std::optional<RayHit> pick(const Ray& ray) const;

    /// The nearest place to a point, on one cable or on any in the layers of `mask`.
    [[nodiscard]] NearestPlace nearest(CableId cable, Vec3 point) const;
    [[nodiscard]] std::optional<NearestPlace> nearest(Vec3 point, std::uint32_t mask = ~0U) const;

    /// The cables that reach into a sphere, a box or another volume, in the order of their handles.
    [[nodiscard]] std::vector<CableId> cables_in(const Volume& volume,
                                                 std::uint32_t mask = ~0U) const;

    /// Where a cable is caught, the hardest first. Merely lying on something does not count.
    [[nodiscard]] std::vector<Snag> snags(CableId cable) const;

    /// The whole state. A world restored from it goes on the same to the bit, on any platform.
    [[nodiscard]] std::vector<std::byte> snapshot() const;
    void restore(std::span<const std::byte> snapshot);

    /// A digest of the positions, velocities and lengths of all cables, to compare runs by.
    [[nodiscard]] std::uint64_t hash() const;

private:
    friend struct Diagnostics;
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bight
