// A snapshot is a signature, its version, the warm start's version, the physical state, the warm
// start, and a checksum of all that.
#include "base/digest.h"
#include "snapshot/revival.h"
#include "snapshot/version_1.h"
#include "world/impl.h"

namespace bight {

namespace {

using Signature = std::array<char, 8>;
constexpr Signature signature{'B', 'I', 'G', 'H', 'T', 'S', 'N', 'P'};

std::vector<StoredIsland> stored_islands(const State& state) {
    std::vector<StoredIsland> islands;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Slot index = state.cables[slot].island;
        if (index == no_slot || state.islands[index].layout.members[0].cable != slot) {
            continue;
        }
        const Island& island = state.islands[index];
        StoredIsland& stored = islands.emplace_back();
        stored.asleep = island.asleep;
        for (const Member& member : island.layout.members) {
            stored.cables.push_back(member.cable);
            if (!island.asleep && state.cables[member.cable].asleep) {
                stored.sleepers.push_back(member.cable);
            }
        }
        stored.dormant = island.contacts.dormant;
        for (const BodyMember& member : island.layout.bodies) {
            stored.bodies.push_back(member.body);
        }
        for (const Touch::Kind kind : touch_kinds) {
            for (int contact = 0; contact < island.contacts.of(kind).size(); ++contact) {
                stored.touches.push_back(island.contacts.touch(island.layout, kind, contact));
            }
        }
    }
    return islands;
}

/// A reader of what lies between the version and the checksum.
Reader contents_of(std::span<const std::byte> snapshot) {
    constexpr std::size_t head = sizeof signature + sizeof snapshot_version;
    std::uint64_t checksum = 0;
    Signature found{};
    std::uint32_t found_version = 0;
    if (snapshot.size() >= head + sizeof checksum) {
        Reader{snapshot, 0}(found, found_version);
        Reader{snapshot.last(sizeof checksum), 0}(checksum);
    }

    if (found != signature) {
        refuse("snapshot", "is not a Bight snapshot");
    }
    if (found_version < 1 || found_version > snapshot_version) {
        refuse("snapshot", "has version " + std::to_string(found_version) +
                               ", and this Bight reads only versions 1 to " +
                               std::to_string(snapshot_version));
    }
    const std::span<const std::byte> checked = snapshot.first(snapshot.size() - sizeof checksum);
    if (checksum != checksum_of(checked)) {
        refuse("snapshot", "is damaged or cut short: its checksum is wrong");
    }
    return {checked.subspan(head), found_version};
}

/// Returns whether it had a warm start that this solver can use.
bool read_contents(Reader& reader, State& state, std::vector<StoredIsland>& islands) {
    if (reader.version() == 1) {
        read_version_1(reader, state, islands);
    } else {
        std::uint32_t warm_start = 0;
        reader(warm_start, state);
        if (warm_start != warm_start_version) {
            return false;
        }
        warm_start_fields(reader, state, islands);
    }
    if (!reader.at_end()) {
        refuse("contents", "go on past their end");
    }
    return true;
}

} // namespace

std::vector<std::byte> World::snapshot() const {
    Writer writer;
    std::vector<StoredIsland> islands = stored_islands(impl_->state);
    writer(signature, snapshot_version, warm_start_version, impl_->state);
    warm_start_fields(writer, impl_->state, islands);
    writer(checksum_of(writer.written()));
    return writer.finish();
}

void World::restore(std::span<const std::byte> snapshot) {
    Reader reader = contents_of(snapshot);
    reader.share_geometry_of(impl_->state.colliders.items);
    State state;
    try {
        std::vector<StoredIsland> islands;
        const bool warm = read_contents(reader, state, islands);
        revive(state, islands);
        if (!warm) {
            start_cold(state);
        }
    } catch (const Error& error) {
        refuse("snapshot", std::string("is damaged: ") + error.what());
    }
    impl_->state = std::move(state);
}

} // namespace bight
