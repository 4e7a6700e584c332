#include <gtest/gtest.h>

#include "bight/bight.h"
#include "bight/thread_pool.h"

// Runs the C++ blocks of docs/engine.md in order, and checks what the page says of them.
TEST(Guide, ItsExamplesDoWhatItSays) {
#include "guide.inc"

    EXPECT_NEAR(held, 51, 1);
    EXPECT_EQ(curve.size(), 40U * 4 + 1);
    EXPECT_TRUE(hit);
    EXPECT_NEAR(crate.pose.position.y, 1, 0.02);
    EXPECT_NEAR(world.length(hoist) + world.length(offcut), 1.5, 1e-6);
    EXPECT_NEAR(passed_on, 3, 0.1);
    EXPECT_GT(stays_up, 0.3);
    EXPECT_NEAR(bight::length(stripe), 1, 1e-9);
    EXPECT_NEAR(climbed, 2, 0.2);
    EXPECT_EQ(replay.hash(), world.hash());
    EXPECT_NE(refusal.find("radius"), std::string::npos);
}
