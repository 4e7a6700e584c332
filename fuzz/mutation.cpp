#include "fuzz/mutation.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <vector>

#include "formats/json.h"
#include "rules/random.h"

namespace bight::fuzz {
namespace {

using formats::Json;
using tangle::Random;

double awkward_number(Random& random) {
    static const std::vector<double> sizes{0,   1e-300, 1e-12, 1e-9, 1e-6,   1e-3,   0.5,  1,    2,
                                           999, 1e4,    1e6,   1e9,  0x1p31, 0x1p32, 1e12, 1e300};
    return random.pick(sizes) * (random.chance(0.2) ? -1 : 1);
}

/// A value, and the list or object that holds it.
struct Place {
    Json* parent = nullptr;
    Json::iterator value;
};

void list_places(Json& json, std::vector<Place>& all) {
    for (auto part = json.begin(); json.is_structured() && part != json.end(); ++part) {
        all.push_back({&json, part});
        list_places(*part, all);
    }
}

std::string with_a_value_changed(Json root, Random& random) {
    std::vector<Place> all;
    list_places(root, all);
    if (all.empty()) {
        return "";
    }

    const Place place = random.pick(all);
    Json& value = *place.value;
    if (value.is_number() && random.chance(0.9)) {
        value =
            random.chance(0.5) ? awkward_number(random) : value.get<double>() + random.below(9) - 4;
    } else if (value.is_string() && random.chance(0.3)) {
        value = random.chance(0.5) ? "" : value.get<std::string>() + "\n\"<é";
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (random.chance(0.3)) {
        value = *random.pick(all).value;
    } else if (place.parent->is_array() && random.chance(0.5)) {
        place.parent->insert(place.value, Json(value));
    } else {
        place.parent->erase(place.value);
    }
    return formats::json_text(root);
}

std::string with_bytes_changed(std::string bytes, Random& random) {
    const double number = awkward_number(random);
    if (bytes.size() < sizeof number) {
        return bytes + static_cast<char>(random.next());
    }
    char& first = bytes[random.below(bytes.size() - sizeof number + 1)];
    if (random.chance(0.3)) {
        std::memcpy(&first, &number, sizeof number);
    } else if (random.chance(0.5)) {
        first = bytes[random.below(bytes.size())];
    } else {
        first = static_cast<char>(first ^ (1 << random.below(8)));
    }
    return bytes;
}

std::optional<Json> as_json(std::string_view input) {
    try {
        return input.starts_with('{') ? std::optional(formats::parse_json(input, "input"))
                                      : std::nullopt;
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::string mutated(std::string_view input, std::uint64_t seed) {
    Random random(seed);
    const std::optional<Json> json = as_json(input);
    return json ? with_a_value_changed(*json, random)
                : with_bytes_changed(std::string(input), random);
}

} // namespace bight::fuzz
