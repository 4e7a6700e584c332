#include "binder/values.h"

#include <algorithm>
#include <new>

namespace godot {
namespace {

// Godot finds a method by its name and a hash of its signature.
constexpr Int size_hash = 3173160232;
constexpr Int resize_hash = 848867239;
constexpr Int push_back_hash = 3316032543;

Interface::Builtin builtin(Type type, const char* name, Int hash) {
    const StringName method(name);
    return api().variant_get_ptr_builtin_method(type, &method, hash);
}

template <class Item, class Packed, class Index>
std::span<const Item> read(const Packed& packed, Index index) {
    static const auto size = builtin(Packed::type, "size", size_hash);
    Int count = 0;
    size(&packed, nullptr, &count, 0);
    if (count == 0) {
        return {};
    }
    return {static_cast<const Item*>(index(&packed, 0)), static_cast<std::size_t>(count)};
}

template <class Item, class Packed, class Index>
void write(Packed& packed, Index index, std::span<const Item> items) {
    if (items.empty()) {
        return;
    }

    static const auto resize = builtin(Packed::type, "resize", resize_hash);
    const auto count = static_cast<Int>(items.size());
    const std::array<const void*, 1> arguments{&count};
    Int failure = 0;
    resize(&packed, arguments.data(), &failure, 1);
    if (failure != 0) {
        throw std::bad_alloc();
    }
    std::copy(items.begin(), items.end(), static_cast<Item*>(index(&packed, 0)));
}

} // namespace

String::String(const char* text) {
    rebuild([text](void* memory) { api().string_new_with_utf8_chars(memory, text); });
}

std::string String::utf8() const {
    const Int size = api().string_to_utf8_chars(this, nullptr, 0);
    std::string text(static_cast<std::size_t>(size), '\0');
    api().string_to_utf8_chars(this, text.data(), size);
    return text;
}

StringName::StringName(const char* text) {
    rebuild([text](void* memory) { api().string_name_new_with_utf8_chars(memory, text); });
}

PackedBytes::PackedBytes(std::span<const std::byte> bytes) {
    write(*this, api().packed_byte_array_operator_index, bytes);
}

std::span<const std::byte> PackedBytes::items() const {
    return read<std::byte>(*this, api().packed_byte_array_operator_index_const);
}

std::span<const float> PackedFloats::items() const {
    return read<float>(*this, api().packed_float32_array_operator_index_const);
}

PackedVectors::PackedVectors(std::span<const Vector3> vectors) {
    write(*this, api().packed_vector3_array_operator_index, vectors);
}

std::span<const Vector3> PackedVectors::items() const {
    return read<Vector3>(*this, api().packed_vector3_array_operator_index_const);
}

Variant& Dictionary::slot(const char* key) const {
    const Variant name{String(key)};
    return *static_cast<Variant*>(api().dictionary_operator_index(this, &name));
}

void Array::append(const Variant& value) {
    static const auto push_back = builtin(type, "push_back", push_back_hash);
    const std::array<const void*, 1> arguments{&value};
    push_back(this, arguments.data(), nullptr, 1);
}

} // namespace godot
