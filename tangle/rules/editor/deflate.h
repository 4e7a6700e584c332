// Raw DEFLATE (RFC 1951) and CRC-32, from Boost, whose headers stay in deflate.cpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tangle::editor {

std::string deflated(std::string_view bytes);

/// Nothing if the stream is damaged or unfinished, or would give more than `max_bytes`.
std::optional<std::string> inflated(std::string_view stream, std::size_t max_bytes);

std::uint32_t checksum(std::string_view bytes);

} // namespace tangle::editor
