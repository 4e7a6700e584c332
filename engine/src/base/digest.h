#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

namespace bight {

/// A 64-bit hash, against accidents and not against forgers.
class Digest {
public:
    void add(std::uint64_t word) {
        value_ = (value_ ^ word) * 0x9E37'79B9'7F4A'7C15;
        value_ ^= value_ >> 29;
    }

    void add(double number) {
        std::uint64_t word = 0;
        std::memcpy(&word, &number, sizeof word);
        add(word);
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

inline std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    Digest digest;
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        digest.add(word);
    }
    if (!bytes.empty()) {
        word = 0;
        std::memcpy(&word, bytes.data(), bytes.size());
        digest.add(word);
    }
    return digest.value();
}

} // namespace bight
