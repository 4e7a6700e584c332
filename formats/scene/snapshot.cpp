#include "formats/scene/snapshot.h"

#include <algorithm>
#include <limits>

#include "formats/field.h"
#include "formats/json.h"
#include "formats/scene/trace.h"

namespace bight::formats {
namespace {

constexpr int newest_snapshot_version = 1;
constexpr std::string_view signature = "{\"bight_snapshot\":";

/// FNV-1a.
std::uint64_t digest(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

/// Of the cables' starting points alone, so that paths may be changed before a scene is resumed.
std::string scene_digest(const Scene& scene) {
    std::uint64_t hash = digest("");
    for (const Scene::Cable& cable : scene.cables) {
        hash = digest(trace_row(cable.def.points), hash);
    }
    return hash_text(hash);
}

template <class Id> Json write_handles(const std::vector<Id>& ids) {
    Json list = Json::array();
    for (const Id id : ids) {
        list.push_back(Json::array({id.index, id.generation}));
    }
    return list;
}

template <class Id> Id read_handle(Field field) {
    constexpr std::int64_t most = std::numeric_limits<std::uint32_t>::max();
    const std::vector<Field> parts = field.items(2, 2);
    return {static_cast<std::uint32_t>(parts[0].integer64(0, most)),
            static_cast<std::uint32_t>(parts[1].integer64(0, most))};
}

template <class Id> Id read_live_handle(Field field, const World& world) {
    const auto id = read_handle<Id>(field);
    if (!world.contains(id)) {
        field.fail("names nothing in the snapshot's world");
    }
    return id;
}

Strand read_strand(Field field, const World& world) {
    field.allow({"pieces", "first_length", "seam"});
    Strand strand;
    for (const Field piece : field["pieces"].items(1)) {
        strand.pieces.push_back(read_live_handle<CableId>(piece, world));
    }
    strand.first_length = field["first_length"].number(1e-9);
    strand.seam = field["seam"].number(0, strand.first_length);
    return strand;
}

/// A list that has one item for each of the scene's.
std::vector<Field> matching(Field list, std::size_t count, const Scene& scene) {
    std::vector<Field> items = list.items();
    if (items.size() != count) {
        list.fail("has " + std::to_string(items.size()) + ", but " + scene.source + " has " +
                  std::to_string(count));
    }
    return items;
}

} // namespace

std::string hash_text(std::uint64_t hash) {
    std::string text;
    for (unsigned digit = 16; digit-- > 0;) {
        text += "0123456789abcdef"[(hash >> (4 * digit)) & 15U];
    }
    return text;
}

std::string write_snapshot(const Scene& scene, const Playback& playback) {
    const std::vector<std::byte> state = playback.world.snapshot();
    const std::string_view body(reinterpret_cast<const char*>(state.data()), state.size());

    Json cables = Json::array();
    for (const Strand& strand : playback.strands) {
        cables.push_back(Json::object({{"pieces", write_handles(strand.pieces)},
                                       {"first_length", strand.first_length},
                                       {"seam", strand.seam}}));
    }
    const Json header = Json::object({{"bight_snapshot", newest_snapshot_version},
                                      {"scene", scene_digest(scene)},
                                      {"frame", playback.frame},
                                      {"cables", cables},
                                      {"colliders", write_handles(playback.colliders)},
                                      {"hands", write_handles(playback.grips)},
                                      {"sliders", write_handles(playback.sliders)},
                                      {"checksum", hash_text(digest(body))}});
    return json_text(header) + '\n' + std::string(body);
}

Playback read_snapshot(const Scene& scene, std::string_view bytes, std::string_view source) {
    if (!bytes.starts_with(signature)) {
        throw InputError(source, "is not a snapshot, or has been saved as text");
    }
    const std::size_t line_end = std::min(bytes.find('\n'), bytes.size() - 1);
    const std::string_view body = bytes.substr(line_end + 1);
    const Document header(bytes.substr(0, line_end + 1), source, scene_limits);
    const Field root = header.root();
    root.version("bight_snapshot", newest_snapshot_version);
    root.allow({"bight_snapshot", "scene", "frame", "cables", "colliders", "hands", "sliders",
                "checksum"});

    if (root["checksum"].text() != hash_text(digest(body))) {
        root.fail("is damaged or cut off: its checksum does not match");
    }
    if (root["scene"].text() != scene_digest(scene)) {
        root.fail("was made from a scene with other cables than " + scene.source);
    }

    Playback playback{.world = World(), .frame = root["frame"].integer(0, max_scene_frames)};
    try {
        playback.world.restore(std::as_bytes(std::span(body.data(), body.size())));
    } catch (const Error& error) {
        root.fail(error.what());
    }
    for (const Field cable : matching(root["cables"], scene.cables.size(), scene)) {
        playback.strands.push_back(read_strand(cable, playback.world));
    }
    for (const Field collider : matching(root["colliders"], scene.colliders.size(), scene)) {
        playback.colliders.push_back(read_live_handle<ColliderId>(collider, playback.world));
    }
    for (const Field hand : matching(root["hands"], scene.hands.size(), scene)) {
        playback.grips.push_back(read_handle<GripId>(hand));
    }
    for (const Field slider : root.items_or_none("sliders")) {
        playback.sliders.push_back(read_handle<SliderId>(slider));
    }
    return playback;
}

} // namespace bight::formats
