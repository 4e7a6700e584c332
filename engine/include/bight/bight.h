// Everything public in Bight.
#pragma once

#include "bight/curves.h"
#include "bight/world.h"
