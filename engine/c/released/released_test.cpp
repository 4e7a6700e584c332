// A program of release 0.1.0, run against today's library. `c.h` here is that release's header, and
// must never change.
#include <array>
#include <cmath>
#include <cstdint>

#include <gtest/gtest.h>

#include "c.h"

namespace {

/// A struct with bytes after it that the library must not write, nor read: they make no number.
template <class Struct> struct Fenced {
    Struct value{};
    std::array<std::int32_t, 16> fence = unbroken();

    static std::array<std::int32_t, 16> unbroken() {
        std::array<std::int32_t, 16> bytes{};
        bytes.fill(-1);
        return bytes;
    }

    ~Fenced() { EXPECT_EQ(fence, unbroken()); }
};

TEST(Release010, GetsItsDefaults) {
    EXPECT_EQ(Fenced<bight_world_def>{bight_default_world_def()}.value.gravity.y, -9.81);
    EXPECT_EQ(Fenced<bight_cable_def>{bight_default_cable_def()}.value.mask, UINT32_MAX);
    EXPECT_EQ(Fenced<bight_body_def>{bight_default_body_def()}.value.gravity_scale, 1);
    EXPECT_EQ(Fenced<bight_collider_def>{bight_default_collider_def()}.value.mask, UINT32_MAX);
    EXPECT_EQ(Fenced<bight_ray>{bight_default_ray()}.value.mask, UINT32_MAX);
}

/// A cable about to fall on two bars.
class Release010Scene : public testing::Test {
protected:
    void SetUp() override {
        const Fenced<bight_world_def> def{bight_default_world_def()};
        world = bight_create_world(&def.value);
        ASSERT_NE(world, nullptr) << bight_last_error();
        for (const double x : {0.5, 1.5}) {
            Fenced<bight_collider_def> bar{bight_default_collider_def()};
            bar.value.shape = BIGHT_CAPSULE;
            bar.value.a = {x, -0.12, -1};
            bar.value.b = {x, -0.12, 1};
            bar.value.radius = 0.1;
            ASSERT_TRUE(bight_add_collider(world, &bar.value, nullptr)) << bight_last_error();
        }

        std::array<bight_vec3, 41> points{};
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i].x = 0.05 * static_cast<double>(i);
        }
        Fenced<bight_cable_def> rope{bight_default_cable_def()};
        rope.value.points = points.data();
        rope.value.point_count = points.size();
        ASSERT_TRUE(bight_add_cable(world, &rope.value, &cable)) << bight_last_error();
    }

    ~Release010Scene() override { bight_destroy_world(world); }

    bight_world* world = nullptr;
    bight_id cable{};
};

TEST_F(Release010Scene, AddsABody) {
    Fenced<bight_body_def> body{bight_default_body_def()};
    EXPECT_TRUE(bight_add_body(world, &body.value, nullptr)) << bight_last_error();
    body.value.gravity_scale = NAN;
    EXPECT_FALSE(bight_add_body(world, &body.value, nullptr));
}

TEST_F(Release010Scene, ReadsReports) {
    Fenced<bight_cable_info> info;
    ASSERT_TRUE(bight_describe(world, cable, &info.value));
    EXPECT_NEAR(info.value.length, 2, 1e-9);

    Fenced<bight_sample> sample;
    ASSERT_TRUE(bight_sample_at(world, cable, 1, &sample.value));
    EXPECT_NEAR(sample.value.position.x, 1, 1e-9);

    Fenced<bight_ray> ray{bight_default_ray()};
    ray.value.origin = {1, 1, 0};
    ray.value.direction = {0, -1, 0};
    Fenced<bight_ray_hit> hit;
    ASSERT_TRUE(bight_pick(world, &ray.value, &hit.value));
    EXPECT_NEAR(hit.value.position.x, 1, 1e-6);

    Fenced<bight_step_report> report;
    ASSERT_TRUE(bight_step(world, 1.0 / 60, &report.value));
    EXPECT_EQ(report.value.awake_points, 41);
}

TEST_F(Release010Scene, ReadsListsAtItsOwnStride) {
    Fenced<std::array<bight_event, 2>> events;
    std::size_t count = 0;
    for (int step = 0; step < 30 && count < 2; ++step) {
        ASSERT_TRUE(bight_step(world, 1.0 / 60, nullptr));
        ASSERT_TRUE(bight_events(world, events.value.data(), 2, &count));
    }
    ASSERT_GE(count, 2U);
    EXPECT_EQ(events.value[1].kind, BIGHT_TOUCHED);
    EXPECT_EQ(events.value[0].collider.index + events.value[1].collider.index, 1U);

    for (int step = 0; step < 60; ++step) {
        ASSERT_TRUE(bight_step(world, 1.0 / 60, nullptr));
    }
    Fenced<std::array<bight_snag, 2>> snags;
    ASSERT_TRUE(bight_snags(world, cable, snags.value.data(), 2, &count));
    ASSERT_GE(count, 2U);
    EXPECT_NEAR(snags.value[0].position.x + snags.value[1].position.x, 2, 0.2);
}

} // namespace
