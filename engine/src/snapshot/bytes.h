// The two directions of snapshot/fields.h and snapshot/warm_start.h.
#pragma once

#include <cstring>
#include <span>

#include "model/soundness.h"
#include "snapshot/warm_start.h"

namespace bight {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Lies in memory just as in a snapshot, so a list of them is copied whole.
template <class T>
concept Packed = std::is_same_v<T, Vec3> || std::is_same_v<T, float> ||
    std::is_same_v<T, std::array<std::uint32_t, 3>>;

class Writer {
public:
    template <class... Values> void operator()(const Values&... values) { (put(values), ...); }

    [[nodiscard]] static std::uint32_t version() { return snapshot_version; }

    /// For a number that may be `unlimited`.
    void limit(double value) { put(value); }
    template <class T> void make_room(const std::vector<T>& /*items*/, std::size_t /*count*/) {}

    [[nodiscard]] std::span<const std::byte> written() const { return {bytes_.data(), size_}; }

    std::vector<std::byte> finish() {
        bytes_.resize(size_);
        return std::move(bytes_);
    }

private:
    [[gnu::always_inline]] void put_bytes(const void* from, std::size_t count) {
        if (size_ + count > bytes_.size()) {
            bytes_.resize(size_ + count + std::size_t{4096});
        }
        std::memcpy(bytes_.data() + size_, from, count);
        size_ += count;
    }

    template <class T> void put(const T& value) {
        if constexpr (Plain<T>) {
            put_bytes(&value, sizeof value);
        } else {
            fields(*this,
                   const_cast<T&>(value)); // NOLINT(*-const-cast): this direction only reads.
        }
    }

    void put(const std::shared_ptr<const Geometry>& geometry) {
        if (geometry->heights() != nullptr) {
            put(Shape(geometry->heights()->whole()));
        } else {
            put(geometry->shape());
        }
    }

    template <class... Kinds> void put(const std::variant<Kinds...>& value) {
        put(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& kind) { this->put(kind); }, value);
    }

    template <class T> void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }

    template <class T, std::size_t size> void put(const std::array<T, size>& values) {
        for (const T& value : values) {
            put(value);
        }
    }

    template <class T> void put(const std::vector<T>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        if (Packed<T> && !values.empty()) {
            put_bytes(values.data(), values.size() * sizeof(T));
            return;
        }
        for (const T& value : values) {
            put(value);
        }
    }

    std::vector<std::byte> bytes_;
    std::size_t size_ = 0;
};

/// Throws `Error` where the bytes run out, or hold a number that is not finite.
class Reader {
public:
    Reader(std::span<const std::byte> bytes, std::uint32_t version)
        : bytes_(bytes), version_(version) {}

    [[nodiscard]] std::uint32_t version() const { return version_; }

    template <class... Values> void operator()(Values&... values) { (take(values), ...); }

    void limit(double& value) { take_bytes(value); }

    template <class T> void make_room(std::vector<T>& items, std::size_t count) {
        check_count("things of one kind", count, 0, most_things);
        items.resize(count);
    }

    /// Where it reads a shape that one of these has, it shares that one's geometry.
    void share_geometry_of(std::span<const Collider> colliders) { known_ = colliders; }

    [[nodiscard]] bool at_end() const { return bytes_.empty(); }

private:
    template <class T> void take_bytes(T& value) {
        if (bytes_.size() < sizeof value) {
            refuse("contents", "end too soon");
        }
        std::memcpy(&value, bytes_.data(), sizeof value);
        bytes_ = bytes_.subspan(sizeof value);
    }

    void take(double& value) {
        take_bytes(value);
        if (!(std::abs(value) <= far_away)) {
            check_range("a number", value, -far_away, far_away);
        }
    }

    void take(bool& value) {
        std::uint8_t byte = 0;
        take_bytes(byte);
        value = byte != 0;
    }

    template <class T> void take(T& value) {
        if constexpr (Plain<T>) {
            take_bytes(value);
        } else {
            fields(*this, value);
        }
    }

    template <class T> void take(std::optional<T>& value) {
        bool present = false;
        take(present);
        if (present) {
            take(value.emplace());
        }
    }

    template <class T, std::size_t size> void take(std::array<T, size>& values) {
        for (T& value : values) {
            take(value);
        }
    }

    // A list grows only as its items are read, so a false length costs no memory.
    template <class T> void take(std::vector<T>& values) {
        std::uint32_t count = 0;
        take(count);
        while (values.size() < count) {
            take(values.emplace_back());
        }
    }

    // Only shapes have these, and `Geometry` checks them.
    template <Packed T> void take(std::vector<T>& values) {
        std::uint32_t count = 0;
        take(count);
        if (bytes_.size() / sizeof(T) < count) {
            refuse("contents", "end too soon");
        }
        values.resize(count);
        const std::span<std::byte> to = std::as_writable_bytes(std::span(values));
        std::copy_n(bytes_.begin(), to.size(), to.begin());
        bytes_ = bytes_.subspan(to.size());
    }

    template <class T> static bool same_bytes(const std::vector<T>& a, const std::vector<T>& b) {
        return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0;
    }

    /// Whether both are the same hull or mesh, which take long to prepare.
    static bool is_known_as(const Shape& shape, const Shape& known) {
        if (shape.index() != known.index()) {
            return false;
        }
        if (const Mesh* mesh = std::get_if<Mesh>(&shape)) {
            return mesh->one_sided == std::get<Mesh>(known).one_sided &&
                   same_bytes(mesh->vertices, std::get<Mesh>(known).vertices) &&
                   same_bytes(mesh->triangles, std::get<Mesh>(known).triangles);
        }
        return same_bytes(std::get<Hull>(shape).points, std::get<Hull>(known).points);
    }

    void take(std::shared_ptr<const Geometry>& geometry) {
        Shape shape;
        take(shape);
        if (std::holds_alternative<Mesh>(shape) || std::holds_alternative<Hull>(shape)) {
            // They mostly come in the same order as before.
            for (std::size_t tried = 0; tried < known_.size(); ++tried) {
                const auto& known = known_[next_known_++ % known_.size()].geometry;
                if (known && is_known_as(shape, known->shape())) {
                    geometry = known;
                    return;
                }
            }
        }
        geometry = std::make_shared<Geometry>(std::move(shape));
    }

    template <class... Kinds> void take(std::variant<Kinds...>& value) {
        std::uint8_t kind = 0;
        take(kind);
        if (kind >= sizeof...(Kinds)) {
            refuse("a shape or an attachment", "is of no known kind");
        }
        std::size_t index = 0;
        ((index++ == kind ? take(value.template emplace<Kinds>()) : void()), ...);
    }

    std::span<const std::byte> bytes_;
    std::uint32_t version_;
    std::span<const Collider> known_;
    std::size_t next_known_ = 0;
};

} // namespace bight
