// Shows a C++ class to Godot as a RefCounted, with typed methods.
#pragma once

#include <array>
#include <cstddef>
#include <exception>
#include <string>
#include <type_traits>
#include <utility>

#include "binder/calls.h"

namespace godot {

/// The two ways in which Godot calls a member function: with variants, and with typed pointers. No
/// exception may pass into Godot, so one is printed as an error, and the call gives a default.
template <auto Member, class Self, class Result, class... Args> struct Thunks {
    static constexpr auto arity = static_cast<std::int32_t>(sizeof...(Args));
    static constexpr Type result_type = type_of<Result>;
    static constexpr std::array<Type, sizeof...(Args)> argument_types{type_of<Args>...};

    static Result invoke(void* instance, const Args&... args) {
        try {
            return (static_cast<Self*>(instance)->*Member)(args...);
        } catch (const std::exception& error) {
            api().print_error((std::string("Bight: ") + error.what()).c_str(), "BightNative",
                              "addons/bight", 0, false);
            return Result();
        }
    }

    static void ptrcall(void* /*userdata*/, void* instance, Arguments values, void* result) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            if constexpr (std::is_void_v<Result>) {
                invoke(instance, *static_cast<const Args*>(values[I])...);
            } else {
                *static_cast<Result*>(result) =
                    invoke(instance, *static_cast<const Args*>(values[I])...);
            }
        }
        (std::index_sequence_for<Args...>{});
    }

    static void call(void* /*userdata*/, void* instance, Arguments variants, Int count,
                     void* result, CallError* error) {
        using Kind = CallError::Kind;
        if (count != arity) {
            *error = {count > arity ? Kind::too_many : Kind::too_few, 0, arity};
            return;
        }

        [&]<std::size_t... I>(std::index_sequence<I...>) {
            [[maybe_unused]] const auto at = [&](std::size_t i) -> const Variant& {
                return *static_cast<const Variant*>(variants[i]);
            };
            const std::array<bool, sizeof...(Args)> fits{at(I).template holds<Args>()...};
            for (std::int32_t i = 0; i < arity; ++i) {
                if (!fits.at(i)) {
                    *error = {Kind::bad_argument, i, static_cast<int>(argument_types.at(i))};
                    return;
                }
            }

            if constexpr (std::is_void_v<Result>) {
                invoke(instance, at(I).template as<Args>()...);
            } else {
                *static_cast<Variant*>(result) =
                    Variant(invoke(instance, at(I).template as<Args>()...));
            }
        }
        (std::index_sequence_for<Args...>{});
    }
};

template <auto Member, class Self, class Result, class... Args>
Thunks<Member, Self, Result, std::decay_t<Args>...> thunks_for(Result (Self::*)(Args...));

template <auto Member, class Self, class Result, class... Args>
Thunks<Member, Self, Result, std::decay_t<Args>...> thunks_for(Result (Self::*)(Args...) const);

/// `Self::class_name` is its name in Godot.
template <class Self> class Class {
public:
    static void add() {
        const StringName name(Self::class_name);
        const StringName parent(parent_name);
        const ClassInfo info{.is_exposed = true, .create = create, .destroy = destroy};
        api().classdb_register_extension_class4(api().library, &name, &parent, &info);
    }

    static void remove() {
        const StringName name(Self::class_name);
        api().classdb_unregister_extension_class(api().library, &name);
    }

    template <auto Member, class... Names> static void method(const char* name, Names... names) {
        using Calling = decltype(thunks_for<Member>(Member));
        constexpr std::size_t arity = sizeof...(Names);
        static_assert(arity == Calling::arity, "name each argument");

        const StringName class_name(Self::class_name);
        const StringName method_name(name);
        const StringName no_name("");
        const String no_hint;
        const auto describe = [&](Type type, const StringName& label) {
            return PropertyInfo{type, &label, &no_name, 0, &no_hint, default_usage};
        };

        const std::array<StringName, arity> labels{StringName(names)...};
        const std::array<std::int32_t, arity> metadata{};
        std::array<PropertyInfo, arity> arguments{};
        for (std::size_t i = 0; i != arity; ++i) {
            arguments.at(i) = describe(Calling::argument_types.at(i), labels.at(i));
        }

        const PropertyInfo result = describe(Calling::result_type, no_name);
        const MethodInfo info{.name = &method_name,
                              .call = Calling::call,
                              .ptrcall = Calling::ptrcall,
                              .flags = normal_method,
                              .has_result = Calling::result_type != Type::nil,
                              .result = &result,
                              .argument_count = arity,
                              .arguments = arguments.data(),
                              .argument_metadata = metadata.data()};
        api().classdb_register_extension_class_method(api().library, &class_name, &info);
    }

private:
    static constexpr const char* parent_name = "RefCounted";
    static constexpr std::uint32_t default_usage = 6;
    static constexpr std::uint32_t normal_method = 1;
    static constexpr Int postinitialize = 0;

    static void* create(void* /*userdata*/, bool notify) {
        const StringName name(Self::class_name);
        const StringName parent(parent_name);
        auto* object = static_cast<Object*>(api().classdb_construct_object2(&parent));
        api().object_set_instance(object, &name, new Self);
        if (notify) {
            calls().notification(object, postinitialize, false);
        }
        return object;
    }

    static void destroy(void* /*userdata*/, void* instance) { delete static_cast<Self*>(instance); }
};

} // namespace godot
