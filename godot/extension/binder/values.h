// Godot's values as C++ types. Each has the layout that Godot's pointer calls use, in a build of
// Godot with single precision.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "binder/abi.h"

namespace godot {

using Int = std::int64_t;

struct Vector2 {
    float x = 0;
    float y = 0;
};

struct Transform2D {
    Vector2 x{1, 0};
    Vector2 y{0, 1};
    Vector2 origin{};
};

struct Vector3 {
    static constexpr Type type = Type::vector3;

    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(const Vector3&, const Vector3&) = default;
};

struct Transform3D {
    static constexpr Type type = Type::transform3d;

    std::array<Vector3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vector3 origin{};

    friend bool operator==(const Transform3D&, const Transform3D&) = default;
};

struct Aabb {
    static constexpr Type type = Type::aabb;

    Vector3 position{};
    Vector3 size{};
};

struct Rid {
    static constexpr Type type = Type::rid;

    std::uint64_t id = 0;
};

template <class T> inline constexpr Type type_of = T::type;
template <> inline constexpr Type type_of<void> = Type::nil;
template <> inline constexpr Type type_of<bool> = Type::boolean;
template <> inline constexpr Type type_of<Int> = Type::integer;
template <> inline constexpr Type type_of<double> = Type::real;

/// A value whose bytes only Godot understands. It may be moved bytewise.
template <Type Kind, std::size_t Words = 1> class Opaque {
public:
    static constexpr Type type = Kind;

    Opaque() {
        static const auto construct = api().variant_get_ptr_constructor(Kind, 0);
        construct(this, nullptr);
    }

    Opaque(const Opaque&) = delete;
    Opaque& operator=(const Opaque&) = delete;
    Opaque(Opaque&& other) noexcept : Opaque() { words_.swap(other.words_); }

    Opaque& operator=(Opaque&& other) noexcept {
        words_.swap(other.words_);
        return *this;
    }

    ~Opaque() { destroy(); }

    /// Replaces the value with what `construct` builds in the raw memory that it is given.
    template <class Construct> void rebuild(const Construct& construct) {
        destroy();
        construct(this);
    }

private:
    void destroy() {
        static const auto destructor = api().variant_get_ptr_destructor(Kind);
        destructor(this);
    }

    std::array<void*, Words> words_{};
};

struct String : Opaque<Type::string> {
    String() = default;
    explicit String(const char* text);

    [[nodiscard]] std::string utf8() const;
};

struct StringName : Opaque<Type::string_name> {
    explicit StringName(const char* text);
};

struct PackedBytes : Opaque<Type::packed_bytes, 2> {
    PackedBytes() = default;
    explicit PackedBytes(std::span<const std::byte> bytes);

    [[nodiscard]] std::span<const std::byte> items() const;
};

struct PackedFloats : Opaque<Type::packed_floats, 2> {
    [[nodiscard]] std::span<const float> items() const;
};

struct PackedVectors : Opaque<Type::packed_vectors, 2> {
    PackedVectors() = default;
    explicit PackedVectors(std::span<const Vector3> vectors);

    [[nodiscard]] std::span<const Vector3> items() const;
};

class Variant {
public:
    Variant() = default;

    template <class T> explicit Variant(const T& value) {
        static const auto wrap = api().get_variant_from_type_constructor(type_of<T>);
        wrap(this, &value);
    }

    Variant(const Variant&) = delete;
    Variant(Variant&&) = delete;
    Variant& operator=(const Variant&) = delete;

    Variant& operator=(Variant&& other) noexcept {
        words_.swap(other.words_);
        return *this;
    }

    ~Variant() { api().variant_destroy(this); }

    template <class T> [[nodiscard]] bool holds() const {
        const Type held = api().variant_get_type(this);
        return held != Type::nil && api().variant_can_convert_strict(held, type_of<T>);
    }

    /// The value, which `holds` must have vouched for.
    template <class T> [[nodiscard]] T as() const {
        static const auto unwrap = api().get_variant_to_type_constructor(type_of<T>);
        T value{};
        if constexpr (std::is_trivially_destructible_v<T>) {
            unwrap(&value, this);
        } else {
            value.rebuild([this](void* memory) { unwrap(memory, this); });
        }
        return value;
    }

private:
    std::array<std::uint64_t, 3> words_{};
};

/// A dictionary with strings for keys.
class Dictionary : public Opaque<Type::dictionary> {
public:
    template <class T> void set(const char* key, const T& value) { slot(key) = Variant(value); }

    template <class T> [[nodiscard]] T get(const char* key) const {
        const Variant& value = slot(key);
        if (!value.holds<T>()) {
            throw std::invalid_argument(std::string(key) + " is missing, or of the wrong type");
        }
        return value.as<T>();
    }

    template <class T> [[nodiscard]] bool has(const char* key) const {
        return slot(key).holds<T>();
    }

    template <class T> [[nodiscard]] T get(const char* key, const T& otherwise) const {
        return has<T>(key) ? get<T>(key) : otherwise;
    }

private:
    [[nodiscard]] Variant& slot(const char* key) const;
};

struct Array : Opaque<Type::array> {
    void append(const Variant& value);
};

} // namespace godot
