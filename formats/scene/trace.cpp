#include "formats/scene/trace.h"

#include <cstdint>
#include <cstring>

namespace bight::formats {
namespace {

void append_little_endian(std::string& bytes, std::uint32_t value, unsigned size) {
    for (unsigned at = 0; at < size; ++at) {
        bytes += static_cast<char>(value >> (8 * at));
    }
}

} // namespace

std::string trace_header(std::size_t rows, std::size_t points) {
    using namespace std::string_literals;
    std::string bytes = "\x93NUMPY\x01\x00"s;
    std::string layout = "{'descr': '<f4', 'fortran_order': False, 'shape': (" +
                         std::to_string(rows) + ", " + std::to_string(points) + ", 3), }";

    constexpr std::size_t alignment = 64;
    constexpr unsigned length_bytes = 2;
    while ((bytes.size() + length_bytes + layout.size() + 1) % alignment != 0) {
        layout += ' ';
    }
    layout += '\n';
    append_little_endian(bytes, static_cast<std::uint32_t>(layout.size()), length_bytes);
    return bytes + layout;
}

std::string trace_row(std::span<const Vec3> points) {
    std::string bytes;
    bytes.reserve(points.size() * 3 * sizeof(float));
    for (const Vec3 point : points) {
        for (const double coordinate : {point.x, point.y, point.z}) {
            const auto single = static_cast<float>(coordinate);
            std::uint32_t bits = 0;
            std::memcpy(&bits, &single, sizeof bits);
            append_little_endian(bytes, bits, sizeof bits);
        }
    }
    return bytes;
}

} // namespace bight::formats
