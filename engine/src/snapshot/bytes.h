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

class Writer {
public:
    template <class... Values> void operator()(const Values&... values) { (put(values), ...); }

    [[nodiscard]] static std::uint32_t version() { return snapshot_version; }

    /// For a number that may be `unlimited`.
    void limit(double value) { put(value); }
    template <class T> void make_room(const std::vector<T>& /*items*/, std::size_t /*count*/) {}

    std::vector<std::byte> bytes;

private:
    template <class T> void put(const T& value) {
        if constexpr (Plain<T>) {
            bytes.resize(bytes.size() + sizeof value);
            std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
        } else {
            fields(*this,
                   const_cast<T&>(value)); // NOLINT(*-const-cast): this direction only reads.
        }
    }

    void put(const std::shared_ptr<const Geometry>& geometry) { put(geometry->shape()); }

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
        for (const T& value : values) {
            put(value);
        }
    }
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
        check_range("a number", value, -far_away, far_away);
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

    void take(std::shared_ptr<const Geometry>& geometry) {
        Shape shape;
        take(shape);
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
};

} // namespace bight
