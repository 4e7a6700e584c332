// A snapshot is a signature, a version, the fields of snapshot/fields.h, and a checksum of all
// that.
#include "base/digest.h"
#include "islands/layout.h"
#include "snapshot/bytes.h"
#include "snapshot/revival.h"
#include "world/impl.h"

namespace bight {

namespace {

using Signature = std::array<char, 8>;
constexpr Signature signature{'B', 'I', 'G', 'H', 'T', 'S', 'N', 'P'};
constexpr std::uint32_t version = 1;

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    Digest digest;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        digest.add(word);
    }
    return digest.value();
}

std::vector<StoredIsland> stored_islands(const State& state) {
    std::vector<StoredIsland> islands;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Slot index = state.cables[slot].island;
        if (index == no_slot || state.islands[index].members[0].cable != slot) {
            continue;
        }
        const Island& island = state.islands[index];
        StoredIsland& stored = islands.emplace_back();
        stored.asleep = island.asleep;
        for (const Member& member : island.members) {
            stored.cables.push_back(member.cable);
        }
        for (const BodyMember& member : island.bodies) {
            stored.bodies.push_back(member.body);
        }
        for (const Touch::Kind kind : touch_kinds) {
            for (int contact = 0; contact < contacts_of(island, kind).size(); ++contact) {
                stored.touches.push_back(touch_of(island, kind, contact));
            }
        }
    }
    return islands;
}

/// What lies between the version and the checksum.
std::span<const std::byte> contents_of(std::span<const std::byte> snapshot) {
    constexpr std::size_t head = sizeof signature + sizeof version;
    std::uint64_t checksum = 0;
    Signature found{};
    std::uint32_t found_version = 0;
    if (snapshot.size() >= head + sizeof checksum) {
        Reader{snapshot}(found, found_version);
        Reader{snapshot.last(sizeof checksum)}(checksum);
    }

    if (found != signature) {
        refuse("snapshot", "is not a Bight snapshot");
    }
    if (found_version != version) {
        refuse("snapshot", "has version " + std::to_string(found_version) +
                               ", and this Bight reads only version " + std::to_string(version));
    }
    const std::span<const std::byte> checked = snapshot.first(snapshot.size() - sizeof checksum);
    if (checksum != checksum_of(checked)) {
        refuse("snapshot", "is damaged or cut short: its checksum is wrong");
    }
    return checked.subspan(head);
}

} // namespace

std::vector<std::byte> World::snapshot() const {
    Writer writer;
    writer(signature, version, impl_->state, stored_islands(impl_->state));
    writer(checksum_of(writer.bytes));
    return std::move(writer.bytes);
}

void World::restore(std::span<const std::byte> snapshot) {
    Reader reader(contents_of(snapshot));
    State state;
    try {
        std::vector<StoredIsland> islands;
        reader(state, islands);
        if (!reader.at_end()) {
            refuse("contents", "go on past their end");
        }
        revive(state, islands);
    } catch (const Error& error) {
        refuse("snapshot", std::string("is damaged: ") + error.what());
    }
    impl_->state = std::move(state);
}

} // namespace bight
