// A scene in mid-play, as a file: one line of JSON, and then the bytes of `World::snapshot`.
#pragma once

#include <string>
#include <string_view>

#include "formats/scene/player.h"

namespace bight::formats {

inline constexpr std::size_t max_snapshot_bytes = 1024 * mebibyte;

std::string write_snapshot(const Scene& scene, const Playback& playback);

/// Throws `InputError` if the file is damaged, or was made from another scene.
Playback read_snapshot(const Scene& scene, std::string_view bytes, std::string_view source);

/// Sixteen hexadecimal digits, since not every reader of JSON keeps 64 bits of a number.
std::string hash_text(std::uint64_t hash);

} // namespace bight::formats
