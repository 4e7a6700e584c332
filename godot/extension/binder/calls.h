// The methods of Godot's classes that the extension calls.
#pragma once

#include <array>
#include <type_traits>

#include "binder/values.h"

namespace godot {

struct Object;

/// The object that an instance id names, or null once it has been freed.
inline Object* find_object(Int id) {
    return static_cast<Object*>(api().object_get_instance_from_id(id));
}

inline Object* singleton(const char* name) {
    const StringName key(name);
    return static_cast<Object*>(api().global_get_singleton(&key));
}

template <class Signature> class Method;

template <class Result, class... Args> class Method<Result(Args...)> {
public:
    /// `hash` is the signature's, from `godot --dump-extension-api`. Later Godots honour old ones.
    Method(const char* owner, const char* name, Int hash) {
        const StringName class_name(owner);
        const StringName method_name(name);
        bind_ = api().classdb_get_method_bind(&class_name, &method_name, hash);
        if (bind_ == nullptr) {
            throw std::runtime_error(std::string("this Godot lacks ") + owner + "." + name);
        }
    }

    Result operator()(Object* self, const Args&... args) const {
        const std::array<const void*, sizeof...(Args) + 1> pointers{&args...};
        if constexpr (std::is_void_v<Result>) {
            api().object_method_bind_ptrcall(bind_, self, pointers.data(), nullptr);
        } else {
            Result result{};
            api().object_method_bind_ptrcall(bind_, self, pointers.data(), &result);
            return result;
        }
    }

private:
    const void* bind_ = nullptr;
};

struct Calls {
    static constexpr const char* state = "PhysicsDirectBodyState3D";

    Method<void(Int, bool)> notification{"Object", "notification", 4023243586};
    Method<Transform3D()> global_transform{"Node3D", "get_global_transform", 3229777777};
    Method<void(Transform3D)> set_global_transform{"Node3D", "set_global_transform", 2952846383};

    Method<Object*(Rid)> body_state{"PhysicsServer3D", "body_get_direct_state", 3029727957};
    Method<Int(Rid)> body_mode{"PhysicsServer3D", "body_get_mode", 2488819728};

    Method<double()> inverse_mass{state, "get_inverse_mass", 1740695150};
    Method<Vector3()> inverse_inertia{state, "get_inverse_inertia", 3360562783};
    Method<Vector3()> linear_velocity{state, "get_linear_velocity", 3360562783};
    Method<Vector3()> angular_velocity{state, "get_angular_velocity", 3360562783};
    Method<void(Vector3)> apply_central_force{state, "apply_central_force", 2007698547};
    Method<void(Vector3)> apply_torque{state, "apply_torque", 3460891852};
    Method<void(bool)> set_sleep_state{state, "set_sleep_state", 2586408642};
};

struct Calls2D {
    static constexpr const char* state = "PhysicsDirectBodyState2D";

    Method<Transform2D()> global_transform{"CanvasItem", "get_global_transform", 3814499831};

    Method<Object*(Rid)> body_state{"PhysicsServer2D", "body_get_direct_state", 1191931871};
    Method<Int(Rid)> body_mode{"PhysicsServer2D", "body_get_mode", 3261702585};

    Method<double()> inverse_mass{state, "get_inverse_mass", 1740695150};
    Method<double()> inverse_inertia{state, "get_inverse_inertia", 1740695150};
    Method<Vector2()> linear_velocity{state, "get_linear_velocity", 3341600327};
    Method<double()> angular_velocity{state, "get_angular_velocity", 1740695150};
    Method<void(Vector2)> apply_central_force{state, "apply_central_force", 3862383994};
    Method<void(double)> apply_torque{state, "apply_torque", 373806689};
    Method<void(bool)> set_sleep_state{state, "set_sleep_state", 2586408642};
};

inline const Calls2D& calls_2d() {
    static const Calls2D methods;
    return methods;
}

inline const Calls& calls() {
    static const Calls methods;
    return methods;
}

} // namespace godot
