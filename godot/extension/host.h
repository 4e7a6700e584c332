// Godot's nodes and rigid bodies, 3D or 2D, in the engine's terms.
#pragma once

#include "binder/calls.h"
#include "convert.h"

namespace bight::addon {

class Host {
public:
    struct Heft {
        Int mode = 0;
        double inverse_mass = 0;
        Vec3 inverse_inertia{};
    };

    /// For Node3Ds and PhysicsServer3D.
    Host() = default;

    /// For Node2Ds and PhysicsServer2D. Their x is the engine's x, and their y is its -y.
    explicit Host(double pixels_per_metre) : pixels_(pixels_per_metre) {}

    [[nodiscard]] godot::Transform3D transform(godot::Object* node) const;
    [[nodiscard]] Heft weigh(godot::Rid body) const;

    /// A body's velocities, with no pose.
    [[nodiscard]] BodyState motion(godot::Rid body) const;

    void push(godot::Rid body, Vec3 force, Vec3 torque) const;
    void wake(godot::Rid body) const;

private:
    [[nodiscard]] bool is_flat() const { return pixels_ > 0; }
    [[nodiscard]] godot::Object* state_of(godot::Rid body) const;

    double pixels_ = 0;
};

} // namespace bight::addon
