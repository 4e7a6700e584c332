#pragma once

#include <vector>

#include "bight/definitions.h"
#include "formats/picture/camera.h"

namespace bight::formats {

/// A convex polygon, as `Camera::project` gives its corners.
using Face = std::vector<Vec3>;

/// The faces to draw a solid with. A rounded one is its outline, and a plane is a patch of it.
std::vector<Face> faces_of(const Shape& shape, const Pose& pose, const Camera& camera);

/// Which pixels are covered by faces, and how near.
class DepthMap {
public:
    DepthMap();

    void add(const Face& face);
    [[nodiscard]] bool hides(Vec3 projected) const;

private:
    void add_triangle(Vec3 a, Vec3 b, Vec3 c);

    std::vector<double> nearest_;
};

} // namespace bight::formats
