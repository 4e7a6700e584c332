// JSON values, to write. `field.h` reads them.
//
//     Json level = {{"version", 1}, {"title", title}, {"ropes", Json::array()}};
//     level["ropes"].push_back({0.5, 2});
//     write_file(path, json_text(level));
#pragma once

#include <nlohmann/json.hpp>

#include "formats/json_fwd.h"
