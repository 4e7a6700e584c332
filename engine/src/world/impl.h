#pragma once

#include "bight/world.h"
#include "stepping/stepper.h"

namespace bight {

struct World::Impl {
    State state;
    Stepper stepper;
};

} // namespace bight
