#include "base/checks.h"

#include <array>
#include <cstdio>

#include "base/rotation.h"
#include "bight/definitions.h"
#include "bight/error.h"

namespace bight {

void refuse(std::string_view field, std::string_view cause) {
    throw Error(std::string(field) + ": " + std::string(cause));
}

std::string to_text(double value) {
    if (std::isnan(value)) {
        return "NaN";
    }
    std::array<char, 32> text{};
    const int size = std::snprintf(text.data(), text.size(), "%.8g", value);
    return {text.data(), static_cast<std::size_t>(size)};
}

void check_range(std::string_view field, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        refuse(field, "must be from " + to_text(least) + " to " + to_text(most) + ", not " +
                          to_text(value));
    }
}

void check_count(std::string_view field, std::size_t count, std::size_t least, std::size_t most) {
    if (count < least || count > most) {
        refuse(field, "there must be from " + std::to_string(least) + " to " +
                          std::to_string(most) + ", not " + std::to_string(count));
    }
}

void check_amount(std::string_view field, double value) {
    check_range(field, value, 0, largest_amount);
}

void check_factor(std::string_view field, double value) { check_range(field, value, -1e6, 1e6); }

void check_positive(std::string_view field, double value) {
    check_range(field, value, 1 / largest_amount, largest_amount);
}

void check_limit(std::string_view field, double value) {
    if (value != unlimited) {
        check_positive(field, value);
    }
}

void check_size(std::string_view field, double value) {
    check_range(field, value, smallest_size, farthest_place);
}

void check_place(std::string_view field, Vec3 place) {
    for (const double coordinate : {place.x, place.y, place.z}) {
        check_range(field, coordinate, -farthest_place, farthest_place);
    }
}

void check_direction(std::string_view field, Vec3 direction) {
    check_place(field, direction);
    if (length(direction) < 1 / largest_amount) {
        refuse(field, "must not be zero");
    }
}

Pose checked_pose(std::string_view field, const Pose& pose) {
    check_place(field, pose.position);
    const double size = norm_squared(pose.rotation);
    if (!(size > 1 / largest_amount && size < largest_amount)) {
        refuse(field, "its rotation must be finite and not zero");
    }
    return {pose.position, normalised(pose.rotation)};
}

} // namespace bight
