#include "formats/picture/camera.h"

#include <algorithm>
#include <numbers>

namespace bight::formats {

Camera::Camera(View view, std::span<const Vec3> points, double margin) {
    const double turn = view.turn * std::numbers::pi / 180;
    const double tilt = view.tilt * std::numbers::pi / 180;
    right_ = {std::cos(turn), 0, -std::sin(turn)};
    towards_ = {std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
    up_ = cross(towards_, right_);

    Vec3 low = points.empty() ? Vec3{} : turned(points.front());
    Vec3 high = low;
    for (const Vec3 point : points) {
        const Vec3 p = turned(point);
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }

    constexpr double filled_share = 0.84;
    const Vec3 middle = mix(low, high, 0.5);
    centre_ = middle.x * right_ + middle.y * up_ + middle.z * towards_;
    scale_ = filled_share * std::min(width / (high.x - low.x + 2 * margin),
                                     height / (high.y - low.y + 2 * margin));
}

Vec3 Camera::turned(Vec3 offset) const {
    return {dot(offset, right_), dot(offset, up_), dot(offset, towards_)};
}

Vec3 Camera::project(Vec3 point) const {
    const Vec3 p = scale_ * turned(point - centre_);
    return {0.5 * width + p.x, 0.5 * height - p.y, p.z};
}

} // namespace bight::formats
