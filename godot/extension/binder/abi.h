// The part of Godot's C interface that the addon uses, as of Godot 4.4. Godot keeps it stable for
// all of version 4; `godot --dump-gdextension-interface` prints the whole.
#pragma once

#include <array>
#include <cstdint>

namespace godot {

// NOLINTBEGIN(performance-enum-size): the sizes are Godot's.
enum class Type : std::int32_t {
    nil = 0,
    boolean = 1,
    integer = 2,
    real = 3,
    string = 4,
    vector3 = 9,
    aabb = 16,
    transform3d = 18,
    string_name = 21,
    rid = 23,
    dictionary = 27,
    array = 28,
    packed_bytes = 29,
    packed_floats = 32,
    packed_vectors = 36,
};

enum class Level : std::int32_t { core, servers, scene, editor };

struct CallError {
    enum class Kind : std::int32_t { none, no_method, bad_argument, too_many, too_few };

    Kind kind;
    std::int32_t argument;
    std::int32_t expected;
};
// NOLINTEND(performance-enum-size)

using Arguments = const void* const*;
using Procedure = void (*)();
using GetProcedure = Procedure (*)(const char* name);

struct Initialization {
    Level minimum_level;
    void* userdata;
    void (*initialize)(void* userdata, Level level);
    void (*deinitialize)(void* userdata, Level level);
};

struct ClassInfo {
    bool is_virtual;
    bool is_abstract;
    bool is_exposed;
    bool is_runtime;
    const void* icon_path;
    std::array<Procedure, 11> property_and_lifetime_hooks;
    void* (*create)(void* userdata, bool notify);
    void (*destroy)(void* userdata, void* instance);
    std::array<Procedure, 4> reload_and_virtual_hooks;
    void* userdata;
};

struct PropertyInfo {
    Type type;
    const void* name;
    const void* class_name;
    std::uint32_t hint;
    const void* hint_string;
    std::uint32_t usage;
};

struct MethodInfo {
    const void* name;
    void* userdata;
    void (*call)(void* userdata, void* instance, Arguments variants, std::int64_t count,
                 void* result, CallError* error);
    void (*ptrcall)(void* userdata, void* instance, Arguments values, void* result);
    std::uint32_t flags;
    bool has_result;
    const PropertyInfo* result;
    std::int32_t result_metadata;
    std::uint32_t argument_count;
    const PropertyInfo* arguments;
    const std::int32_t* argument_metadata;
    std::uint32_t default_count;
    void* defaults;
};

/// Godot's functions, under Godot's names.
struct Interface {
    using Convert = void (*)(void* to, const void* from);
    using Construct = void (*)(void* to, Arguments arguments);
    using Destroy = void (*)(void* value);
    using Builtin = void (*)(const void* self, Arguments arguments, void* result, int count);

    void* library;

    void (*print_error)(const char* text, const char* function, const char* file, int line,
                        bool notify_editor);

    void (*variant_destroy)(void* variant);
    Type (*variant_get_type)(const void* variant);
    bool (*variant_can_convert_strict)(Type from, Type to);
    Convert (*get_variant_from_type_constructor)(Type type);
    Convert (*get_variant_to_type_constructor)(Type type);
    Construct (*variant_get_ptr_constructor)(Type type, int index);
    Destroy (*variant_get_ptr_destructor)(Type type);
    Builtin (*variant_get_ptr_builtin_method)(Type type, const void* name, std::int64_t hash);

    void (*string_new_with_utf8_chars)(void* to, const char* text);
    std::int64_t (*string_to_utf8_chars)(const void* self, char* to, std::int64_t room);
    void (*string_name_new_with_utf8_chars)(void* to, const char* text);
    void* (*packed_byte_array_operator_index)(void* self, std::int64_t index);
    const void* (*packed_byte_array_operator_index_const)(const void* self, std::int64_t index);
    const void* (*packed_float32_array_operator_index_const)(const void* self, std::int64_t index);
    void* (*packed_vector3_array_operator_index)(void* self, std::int64_t index);
    const void* (*packed_vector3_array_operator_index_const)(const void* self, std::int64_t index);
    void* (*dictionary_operator_index)(const void* self, const void* key);

    void* (*global_get_singleton)(const void* name);
    void* (*object_get_instance_from_id)(std::int64_t id);
    void (*object_set_instance)(void* object, const void* class_name, void* instance);
    void (*object_method_bind_ptrcall)(const void* method, void* object, Arguments arguments,
                                       void* result);

    void* (*classdb_construct_object2)(const void* class_name);
    const void* (*classdb_get_method_bind)(const void* class_name, const void* name,
                                           std::int64_t hash);
    void (*classdb_register_extension_class4)(void* library, const void* name, const void* parent,
                                              const ClassInfo* info);
    void (*classdb_register_extension_class_method)(void* library, const void* class_name,
                                                    const MethodInfo* info);
    void (*classdb_unregister_extension_class)(void* library, const void* name);
};

/// Looks the functions up. False if this Godot lacks one.
bool load_interface(GetProcedure get, void* library);

const Interface& api();

} // namespace godot
