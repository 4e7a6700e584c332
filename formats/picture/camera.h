#pragma once

#include <span>

#include "bight/math.h"

namespace bight::formats {

/// Degrees round the y axis from the front, and above the horizon.
struct View {
    double turn = 25;
    double tilt = 20;
};

/// A parallel projection that fits some points into the picture.
class Camera {
public:
    static constexpr int width = 960;
    static constexpr int height = 720;

    /// `margin` is the metres to leave round each point.
    Camera(View view, std::span<const Vec3> points, double margin);

    /// In pixels: right and down from the top left corner, and towards the viewer.
    [[nodiscard]] Vec3 project(Vec3 point) const;

    [[nodiscard]] double pixels_per_metre() const { return scale_; }

    /// The point of the world in the middle of the picture.
    [[nodiscard]] Vec3 centre() const { return centre_; }

private:
    [[nodiscard]] Vec3 turned(Vec3 offset) const;

    Vec3 right_;
    Vec3 up_;
    Vec3 towards_;
    Vec3 centre_;
    double scale_ = 1;
};

} // namespace bight::formats
