// A world with one of everything in it, in motion.
#pragma once

#include "bight/world.h"

namespace bight::trials {

/// It is built and driven without the maths library, so it has the same bits on every platform.
struct BusyWorld {
    World world;
    CableId knotted;
    CableId ring;
    CableId winched;
    CableId planar;
    PinId pin;
    GripId grip;
    WeightId weight;
    JointId joint;
    EyeletId eyelet;
    SliderId pulley;
    TetherId tether;
    BodyId body;
    ColliderId paddle;
    BodyState crate;
    int frame = 0;
};

BusyWorld make_busy_world();

/// Moves the grip, the paddle, the winch and the body, and steps, `frames` times.
void drive(BusyWorld& busy, int frames);

} // namespace bight::trials
