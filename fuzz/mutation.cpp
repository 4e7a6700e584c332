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

void list_values(const Json& json, std::vector<const Json*>& all) {
    all.push_back(&json);
    if (const auto* items = json.get_if<Json::Array>()) {
        for (const Json& item : *items) {
            list_values(item, all);
        }
    } else if (const auto* members = json.get_if<Json::Object>()) {
        for (const Json::Member& member : *members) {
            list_values(member.value, all);
        }
    }
}

/// What stands in a value's place: nothing, another value, or in a list several.
Json::Array replacements(const Json& value, const Json& another, Random& random) {
    const auto* whole = value.get_if<std::int64_t>();
    const auto* number = value.get_if<double>();
    if ((whole != nullptr || number != nullptr) && random.chance(0.9)) {
        const double old = whole != nullptr ? static_cast<double>(*whole) : *number;
        return {random.chance(0.5) ? awkward_number(random) : old + random.below(9) - 4};
    }
    if (const auto* text = value.get_if<std::string>(); text != nullptr && random.chance(0.3)) {
        return {random.chance(0.5) ? "" : *text + "\n\"<é"};
    }
    if (const auto* truth = value.get_if<bool>()) {
        return {!*truth};
    }
    if (random.chance(0.3)) {
        return Json::Array(1, another);
    }
    return Json::Array(2 * static_cast<std::size_t>(random.below(2)), value);
}

Json::Array with_replaced(const Json& json, const Json* old, const Json::Array& fresh) {
    if (&json == old) {
        return fresh;
    }
    Json copy = json;
    if (const auto* items = json.get_if<Json::Array>()) {
        copy = Json::array();
        for (const Json& item : *items) {
            for (Json& kept : with_replaced(item, old, fresh)) {
                copy.push_back(std::move(kept));
            }
        }
    } else if (const auto* members = json.get_if<Json::Object>()) {
        copy = Json::object();
        for (const Json::Member& member : *members) {
            for (Json& kept : with_replaced(member.value, old, fresh)) {
                copy[member.name] = std::move(kept);
            }
        }
    }
    return Json::Array(1, copy);
}

std::string with_a_value_changed(const Json& root, Random& random) {
    std::vector<const Json*> all;
    list_values(root, all);
    const Json* old = random.pick(all);
    const Json* another = random.pick(all);
    const Json::Array result = with_replaced(root, old, replacements(*old, *another, random));
    return result.empty() ? "" : result.front().dump();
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
        return input.starts_with('{') ? std::optional(Json::parse(input, "input")) : std::nullopt;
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
