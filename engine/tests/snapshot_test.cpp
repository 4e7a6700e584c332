// Snapshots and copies go on exactly as the original would.
#include "../src/base/digest.h"
#include "rigging.h"
#include "trials/busy_world.h"

namespace bight::trials {
namespace {

using Bytes = std::vector<std::byte>;

/// The same handles and the same host, round a new world that has only read the snapshot.
BusyWorld reloaded(const BusyWorld& busy) {
    BusyWorld twin = busy;
    twin.world = World({.gravity = {}, .sleep = false, .max_substep = 0.01, .work_budget = 7});
    twin.world.restore(busy.world.snapshot());
    return twin;
}

void expect_twins_for(int frames, BusyWorld& busy, BusyWorld& twin) {
    for (int frame = 0; frame < frames; ++frame) {
        ASSERT_EQ(twin.world.hash(), busy.world.hash()) << "at frame " << busy.frame;
        drive(busy, 1);
        drive(twin, 1);
        ASSERT_EQ(twin.world.events().size(), busy.world.events().size())
            << "at frame " << busy.frame;
    }
    EXPECT_TRUE(twin.world.snapshot() == busy.world.snapshot()) << "at frame " << busy.frame;
}

TEST(Snapshot, TakenMidSwingWithAKnotAndAGrabGoesOnTheSameForTenSeconds) {
    BusyWorld busy = make_busy_world();
    drive(busy, 100);
    BusyWorld twin = reloaded(busy);
    EXPECT_EQ(twin.world.force(twin.grip), busy.world.force(busy.grip));
    EXPECT_EQ(twin.world.tension(twin.knotted, 1), busy.world.tension(busy.knotted, 1));
    EXPECT_EQ(twin.world.snags(twin.knotted).size(), busy.world.snags(busy.knotted).size());
    expect_twins_for(600, busy, twin);
}

TEST(Snapshot, AndACopyGoOnTheSameWheneverTheyAreTaken) {
    BusyWorld busy = make_busy_world();
    for (int round = 0; round < 40 && !HasFailure(); ++round) {
        BusyWorld twin = round % 3 == 2 ? busy : reloaded(busy);
        expect_twins_for(7, busy, twin);
    }
}

TEST(Snapshot, HoldsWhatWasAskedForTheNextStep) {
    BusyWorld busy = make_busy_world();
    drive(busy, 30);
    busy.world.move(busy.pin, {0.5, 1, 1.5});
    busy.world.reel(busy.planar, End::last, 0.1);
    busy.world.cut(busy.ring, 1);
    busy.world.remove(busy.weight);
    BusyWorld twin = reloaded(busy);
    EXPECT_FALSE(twin.world.contains(busy.weight));
    EXPECT_EQ(twin.world.add_weight({twin.ring}), busy.world.add_weight({busy.ring}));
    expect_twins_for(20, busy, twin);
}

TEST(Snapshot, RewindsAWorldThatHasRunOn) {
    BusyWorld busy = make_busy_world();
    drive(busy, 60);
    BusyWorld later = busy;
    drive(later, 45);
    later.world.remove(later.ring);
    later.world.restore(busy.world.snapshot());
    later.crate = busy.crate;
    later.frame = busy.frame;
    expect_twins_for(30, busy, later);
}

TEST(Snapshot, KeepsAPileAsleepAndWakesItTheSame) {
    Scene scene = make_trial("pile", 1).scene;
    scene.cables.resize(4);
    Playback pile(scene);
    World& world = pile.world();
    play(world, 6);
    ASSERT_TRUE(world.asleep(pile.cable(0)));

    World twin;
    twin.restore(world.snapshot());
    EXPECT_EQ(twin.step(frame_seconds).awake_points, world.step(frame_seconds).awake_points);
    for (World* each : {&world, &twin}) {
        pull(*each, pile.cable(0), 0, 30 * y_axis);
        play(*each, 0.5);
    }
    EXPECT_EQ(twin.hash(), world.hash());
}

/// The snapshot with one byte changed, and its checksum mended.
Bytes with_byte(Bytes snapshot, std::size_t at, int value) {
    snapshot[at] = static_cast<std::byte>(value);
    const std::size_t checked = snapshot.size() - sizeof(std::uint64_t);
    const std::uint64_t checksum = checksum_of(std::span(snapshot).first(checked));
    std::memcpy(&snapshot[checked], &checksum, sizeof checksum);
    return snapshot;
}

TEST(Snapshot, WithAnotherSolversWarmStartOpensWholeAndGoesOnAlike) {
    constexpr std::size_t warm_start_version_at = 12;
    BusyWorld busy = make_busy_world();
    drive(busy, 100);
    BusyWorld cold = busy;
    cold.world.restore(with_byte(busy.world.snapshot(), warm_start_version_at, 200));
    EXPECT_EQ(cold.world.hash(), busy.world.hash());
    EXPECT_EQ(cold.world.force(cold.grip), busy.world.force(busy.grip));
    EXPECT_FALSE(cold.world.snapshot() == busy.world.snapshot());

    drive(busy, 2);
    drive(cold, 2);
    for (const CableId cable : {busy.knotted, busy.ring, busy.planar}) {
        EXPECT_LT(drift_from(shape_of(busy.world, cable), cold.world, cable), 0.01);
    }
}

TEST(Snapshot, FromANewerReleaseIsRefusedAsSuch) {
    constexpr std::size_t version_at = 8;
    World world;
    try {
        world.restore(with_byte(world.snapshot(), version_at, 200));
        ADD_FAILURE() << "it was opened";
    } catch (const Error& error) {
        EXPECT_NE(std::string(error.what()).find("has version 200"), std::string::npos);
    }
}

TEST(Snapshot, ThatIsDamagedIsRefusedAndTheWorldIsKept) {
    BusyWorld busy = make_busy_world();
    drive(busy, 40);
    const Bytes whole = busy.world.snapshot();
    World world;
    hang(world, cord({}, x_axis));
    const Bytes before = world.snapshot();

    Dice dice(6);
    for (int round = 0; round < 300; ++round) {
        const int at = round < 64 ? round : dice.below(static_cast<int>(whole.size()));
        Bytes flipped = whole;
        flipped[at] ^= static_cast<std::byte>(1 << dice.below(8));
        ASSERT_THROW(world.restore(flipped), Error) << "bit flipped in byte " << at;
        ASSERT_THROW(world.restore(std::span(whole).first(at)), Error) << "cut at byte " << at;
    }
    Bytes longer = whole;
    longer.push_back({});
    EXPECT_THROW(world.restore(longer), Error);
    EXPECT_TRUE(world.snapshot() == before);
}

TEST(Copy, SharesNothingWithTheOriginal) {
    World world;
    const CableId cable = hang(world, cord({}, x_axis)).cable;
    const std::uint64_t start = world.hash();
    World copy = world;
    play(copy, 0.1);
    EXPECT_EQ(world.hash(), start);

    World moved = std::move(copy);
    copy = world;
    world.remove(cable);
    play(copy, 0.1);
    EXPECT_EQ(copy.hash(), moved.hash());
}

TEST(Hash, SeesPositionsVelocitiesAndLengths) {
    const auto hash_of = [](const CableDef& def) {
        World world;
        world.add_cable(def);
        return world.hash();
    };
    const Curve rod{{}, x_axis};
    const std::uint64_t plain = hash_of({.points = rod});
    EXPECT_EQ(hash_of({.points = rod}), plain);
    EXPECT_NE(hash_of({.points = {{}, {1, 1e-30, 0}}}), plain);
    EXPECT_NE(hash_of({.points = rod, .velocity = 1e-30 * z_axis}), plain);
    EXPECT_NE(hash_of({.points = rod, .rest_lengths = {1.001}}), plain);
}

} // namespace
} // namespace bight::trials
