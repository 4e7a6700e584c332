#include "formats/picture/faces.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace bight::formats {
namespace {

constexpr int round_sides = 48;

/// Twice the signed area of a triangle in the picture.
double area(Vec3 a, Vec3 b, Vec3 c) { return cross(b - a, c - a).z; }

/// The convex hull in the picture, by Andrew's monotone chain.
Face outline(std::vector<Vec3> points) {
    std::sort(points.begin(), points.end(),
              [](Vec3 a, Vec3 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    Face hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec3 point : points) {
            while (hull.size() >= start + 2 &&
                   area(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

/// The unit vector `side` steps round a circle in x and y.
Vec3 spoke(int side) {
    const double angle = 2 * std::numbers::pi * side / round_sides;
    return {std::cos(angle), std::sin(angle), 0};
}

struct FaceMaker {
    const Pose& pose;
    const Camera& camera;

    [[nodiscard]] Vec3 seen(Vec3 local) const { return camera.project(transform(pose, local)); }

    std::vector<Face> operator()(const Plane& plane) const {
        const Vec3 normal = rotate(pose.rotation, plane.normal / length(plane.normal));
        const Vec3 middle = camera.centre() - dot(camera.centre() - pose.position, normal) * normal;
        const Vec3 across = cross(normal, std::abs(normal.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{1, 0, 0});
        const Vec3 u = (0.5 * Camera::width / camera.pixels_per_metre() / length(across)) * across;
        const Vec3 v = cross(normal, u);
        return {{camera.project(middle + u + v), camera.project(middle + u - v),
                 camera.project(middle - u - v), camera.project(middle - u + v)}};
    }

    std::vector<Face> operator()(const Sphere& sphere) const {
        return (*this)(Capsule{{}, {}, sphere.radius});
    }

    std::vector<Face> operator()(const Capsule& capsule) const {
        std::vector<Vec3> rims;
        for (int side = 0; side < round_sides; ++side) {
            const Vec3 out = capsule.radius * camera.pixels_per_metre() * spoke(side);
            rims.insert(rims.end(), {seen(capsule.a) + out, seen(capsule.b) + out});
        }
        return {outline(rims)};
    }

    std::vector<Face> operator()(const Box& box) const {
        const Vec3 half = box.half_size;
        return prism({{half.x, 0, half.z},
                      {half.x, 0, -half.z},
                      {-half.x, 0, -half.z},
                      {-half.x, 0, half.z}},
                     half.y);
    }

    std::vector<Face> operator()(const Cylinder& cylinder) const {
        std::vector<Vec3> waist;
        for (int side = 0; side < round_sides; side += 2) {
            waist.push_back(cylinder.radius * Vec3{spoke(side).x, 0, spoke(side).y});
        }
        return prism(waist, cylinder.half_height);
    }

    std::vector<Face> operator()(const Hull& hull) const {
        std::vector<Vec3> corners;
        for (const Vec3 point : hull.points) {
            corners.push_back(seen(point));
        }
        return {outline(corners)};
    }

    std::vector<Face> operator()(const Mesh& mesh) const {
        std::vector<Face> faces;
        for (const auto& corners : mesh.triangles) {
            faces.push_back({seen(mesh.vertices[corners[0]]), seen(mesh.vertices[corners[1]]),
                             seen(mesh.vertices[corners[2]])});
        }
        return faces;
    }

    /// A large field is drawn from every so many samples, since a pixel would cover several.
    std::vector<Face> operator()(const HeightField& field) const {
        const int stride = 1 + std::max(field.columns, field.rows) / Camera::width;
        const auto corner = [&](int column, int row) {
            column = std::min(column, field.columns - 1);
            row = std::min(row, field.rows - 1);
            return seen({(column - 0.5 * (field.columns - 1)) * field.spacing_x,
                         field.heights[row * field.columns + column],
                         (row - 0.5 * (field.rows - 1)) * field.spacing_z});
        };
        std::vector<Face> faces;
        for (int row = 0; row + 1 < field.rows; row += stride) {
            for (int column = 0; column + 1 < field.columns; column += stride) {
                for (const int way : {0, stride}) {
                    const Face face{corner(column + way, row + way), corner(column, row + stride),
                                    corner(column + stride, row)};
                    if (!std::isnan(length(face[0] + face[1] + face[2]))) {
                        faces.push_back(face);
                    }
                }
            }
        }
        return faces;
    }

    /// Only the faces that the viewer sees, so that their order does not matter.
    [[nodiscard]] std::vector<Face> prism(const std::vector<Vec3>& waist,
                                          double half_height) const {
        const Vec3 up{0, half_height, 0};
        std::vector<Face> faces(2);
        for (std::size_t at = 0; at < waist.size(); ++at) {
            const Vec3 a = waist[at];
            const Vec3 b = waist[(at + 1) % waist.size()];
            faces[0].push_back(seen(a + up));
            faces[1].push_back(seen(a - up));
            faces.push_back({seen(a + up), seen(b + up), seen(b - up), seen(a - up)});
        }
        std::erase_if(faces, [&](const Face& face) {
            const Vec3 normal = cross(face[1] - face[0], face[2] - face[0]);
            return normal.z * dot(normal, face[0] - seen({})) < 0;
        });
        return faces;
    }
};

} // namespace

std::vector<Face> faces_of(const Shape& shape, const Pose& pose, const Camera& camera) {
    return std::visit(FaceMaker{pose, camera}, shape);
}

DepthMap::DepthMap() : nearest_(std::size_t{Camera::width} * Camera::height, -unlimited) {}

void DepthMap::add(const Face& face) {
    for (std::size_t at = 2; at < face.size(); ++at) {
        add_triangle(face[0], face[at - 1], face[at]);
    }
}

void DepthMap::add_triangle(Vec3 a, Vec3 b, Vec3 c) {
    const double whole = area(a, b, c);
    if (!(std::abs(whole) > 1e-9)) {
        return;
    }
    const auto pixel = [](double at, int size) {
        return static_cast<int>(std::clamp(at, 0.0, size - 1.0));
    };
    const int left = pixel(std::min({a.x, b.x, c.x}), Camera::width);
    const int right = pixel(std::max({a.x, b.x, c.x}), Camera::width);
    const int top = pixel(std::min({a.y, b.y, c.y}), Camera::height);
    const int bottom = pixel(std::max({a.y, b.y, c.y}), Camera::height);

    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const Vec3 p{x + 0.5, y + 0.5, 0};
            const Vec3 shares = Vec3{area(p, b, c), area(a, p, c), area(a, b, p)} / whole;
            if (std::min({shares.x, shares.y, shares.z}) >= 0) {
                double& nearest = nearest_[y * Camera::width + x];
                nearest = std::max(nearest, dot(shares, {a.z, b.z, c.z}));
            }
        }
    }
}

bool DepthMap::hides(Vec3 projected) const {
    const bool inside = projected.x >= 0 && projected.x < Camera::width && projected.y >= 0 &&
                        projected.y < Camera::height;
    return inside &&
           nearest_[static_cast<int>(projected.y) * Camera::width + static_cast<int>(projected.x)] >
               projected.z;
}

} // namespace bight::formats
