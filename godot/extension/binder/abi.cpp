#include "binder/abi.h"

namespace godot {
namespace {

Interface& table() {
    static Interface functions{};
    return functions;
}

} // namespace

bool load_interface(GetProcedure get, void* library) {
    bool complete = true;
    const auto load = [&]<class Function>(Function& function, const char* name) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
        function = reinterpret_cast<Function>(get(name));
        complete = complete && function != nullptr;
    };

    Interface& to = table();
    to.library = library;
    load(to.print_error, "print_error");
    load(to.variant_destroy, "variant_destroy");
    load(to.variant_get_type, "variant_get_type");
    load(to.variant_can_convert_strict, "variant_can_convert_strict");
    load(to.get_variant_from_type_constructor, "get_variant_from_type_constructor");
    load(to.get_variant_to_type_constructor, "get_variant_to_type_constructor");
    load(to.variant_get_ptr_constructor, "variant_get_ptr_constructor");
    load(to.variant_get_ptr_destructor, "variant_get_ptr_destructor");
    load(to.variant_get_ptr_builtin_method, "variant_get_ptr_builtin_method");
    load(to.string_new_with_utf8_chars, "string_new_with_utf8_chars");
    load(to.string_to_utf8_chars, "string_to_utf8_chars");
    load(to.string_name_new_with_utf8_chars, "string_name_new_with_utf8_chars");
    load(to.packed_byte_array_operator_index, "packed_byte_array_operator_index");
    load(to.packed_byte_array_operator_index_const, "packed_byte_array_operator_index_const");
    load(to.packed_float32_array_operator_index_const, "packed_float32_array_operator_index_const");
    load(to.packed_vector3_array_operator_index, "packed_vector3_array_operator_index");
    load(to.packed_vector3_array_operator_index_const, "packed_vector3_array_operator_index_const");
    load(to.dictionary_operator_index, "dictionary_operator_index");
    load(to.global_get_singleton, "global_get_singleton");
    load(to.object_get_instance_from_id, "object_get_instance_from_id");
    load(to.object_set_instance, "object_set_instance");
    load(to.object_method_bind_ptrcall, "object_method_bind_ptrcall");
    load(to.classdb_construct_object2, "classdb_construct_object2");
    load(to.classdb_get_method_bind, "classdb_get_method_bind");
    load(to.classdb_register_extension_class4, "classdb_register_extension_class4");
    load(to.classdb_register_extension_class_method, "classdb_register_extension_class_method");
    load(to.classdb_unregister_extension_class, "classdb_unregister_extension_class");
    return complete;
}

const Interface& api() { return table(); }

} // namespace godot
