#include "formats/picture/picture.h"

#include <algorithm>
#include <array>

#include "bight/curves.h"
#include "formats/picture/faces.h"

namespace bight::formats {
namespace {

/// Okabe and Ito's colours, which stay distinct with any kind of colour blindness.
constexpr std::array cable_colours{"#d55e00", "#0072b2", "#009e73",
                                   "#e69f00", "#cc79a7", "#56b4e9"};

constexpr double thinnest_cable = 2; ///< Pixels.
constexpr double edge_width = 1;     ///< Pixels of dark on each side, which show over and under.

/// A bit of cable so short that it has one depth, with the bits before and after it.
struct Piece {
    std::array<Vec3, 4> path;
    double width = 0;
    const char* colour = nullptr;
};

std::string tenths(double value) { return number_text(std::round(value * 10) / 10); }

std::string points_text(std::span<const Vec3> points) {
    std::string text;
    for (const Vec3 point : points) {
        text += (text.empty() ? "" : " ") + tenths(point.x) + "," + tenths(point.y);
    }
    return text;
}

std::string element(const std::string& name,
                    std::initializer_list<std::pair<const char*, std::string>> attributes) {
    std::string text = "<" + name;
    for (const auto& attribute : attributes) {
        text += std::string(" ") + attribute.first + "=\"" + attribute.second + "\"";
    }
    return text + "/>\n";
}

std::string stroke(std::span<const Vec3> points, const char* colour, double width) {
    return element(
        "polyline",
        {{"points", points_text(points)}, {"stroke", colour}, {"stroke-width", tenths(width)}});
}

Camera frame_cables(const Scene& scene, const Playback& playback, View view) {
    std::vector<Vec3> points;
    double margin = 0.01;
    for (std::size_t index = 0; index < scene.cables.size(); ++index) {
        margin = std::max(margin, scene.cables[index].def.radius);
        for (const CableId piece : playback.strands[index].pieces) {
            const std::span<const Vec3> own = playback.world.points(piece);
            points.insert(points.end(), own.begin(), own.end());
        }
    }
    return {view, points, margin};
}

/// Lit from the viewer's upper left.
std::string shade(const Face& face) {
    constexpr Vec3 light{-0.36, -0.8, 0.48};
    const Vec3 normal = face.size() < 3 ? Vec3{} : cross(face[1] - face[0], face[2] - face[0]);
    const double facing = dot(normal, light) / std::max(length(normal), 1e-9);
    const double lit = normal.z < 0 ? -facing : facing;
    return "hsl(215,12%," + tenths(72 + 14 * lit) + "%)";
}

std::string draw_solids(const Scene& scene, double time, const Camera& camera, DepthMap& depths) {
    std::string svg;
    std::vector<std::pair<double, Face>> faces;
    for (const Scene::Collider& collider : scene.colliders) {
        const Pose pose = collider.path.stops.empty() ? collider.def.pose : collider.path.at(time);
        for (Face& face : faces_of(collider.def.shape, pose, camera)) {
            if (std::holds_alternative<Plane>(collider.def.shape)) {
                svg += element("polygon", {{"points", points_text(face)}, {"fill", "#ebe6da"}});
                continue;
            }
            depths.add(face);
            double depth = 0;
            for (const Vec3 corner : face) {
                depth += corner.z / static_cast<double>(face.size());
            }
            faces.emplace_back(depth, std::move(face));
        }
    }

    std::stable_sort(faces.begin(), faces.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [depth, face] : faces) {
        svg += element("polygon", {{"points", points_text(face)}, {"fill", shade(face)}});
    }
    return "<g stroke=\"#8a919c\">\n" + svg + "</g>\n";
}

/// Liquids are blue and other regions yellow, and what is in them shows through.
std::string draw_regions(const Scene& scene, const Camera& camera) {
    std::string svg;
    for (const RegionDef& region : scene.regions) {
        const char* colour = region.density > 0 ? "#2b8fd6" : "#d6b22b";
        for (const Volume& volume : region.volumes) {
            const Pose pose{region.pose.position + volume.pose.position, volume.pose.rotation};
            for (const Face& face : faces_of(volume.shape, pose, camera)) {
                svg += element("polygon", {{"points", points_text(face)},
                                           {"fill", colour},
                                           {"fill-opacity", "0.16"},
                                           {"stroke", colour}});
            }
        }
    }
    return svg;
}

/// An arrow in the top left corner.
std::string draw_wind(Vec3 velocity, const Camera& camera) {
    if (velocity == Vec3{}) {
        return {};
    }
    const Vec3 way = (camera.project(velocity / length(velocity)) - camera.project({})) /
                     camera.pixels_per_metre();
    const Vec3 side{-way.y, way.x, 0};
    const Vec3 tip = Vec3{56, 56, 0} + 36 * way;
    return stroke(
        std::array{tip - 72 * way, tip, tip - 14 * way + 8 * side, tip, tip - 14 * way - 8 * side},
        "#2b8fd6", 3);
}

void cut_into_pieces(const World& world, CableId cable, const Camera& camera, Piece look,
                     std::vector<Piece>& pieces) {
    constexpr double piece_length = 6; // Pixels.
    const std::span<const Vec3> points = world.centre_line(cable);
    const double segment =
        camera.pixels_per_metre() * world.length(cable) / static_cast<double>(points.size());
    const auto parts = static_cast<int>(std::clamp(segment / piece_length, 1.0, 16.0));

    std::vector<Vec3> curve;
    smooth(points, parts, world.closed(cable), curve);
    const auto last = static_cast<std::ptrdiff_t>(curve.size()) - 1;
    const auto at = [&](std::ptrdiff_t index) {
        return camera.project(
            curve[world.closed(cable) ? (index + last) % last : std::clamp(index, {}, last)]);
    };
    for (std::ptrdiff_t index = 0; index < last; ++index) {
        look.path = {at(index - 1), at(index), at(index + 1), at(index + 2)};
        pieces.push_back(look);
    }
}

std::string draw_cables(const Scene& scene, const Playback& playback, const Camera& camera,
                        const DepthMap& depths) {
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < scene.cables.size(); ++index) {
        const double width = 2 * scene.cables[index].def.radius * camera.pixels_per_metre();
        const Piece look{.width = std::max(width, thinnest_cable),
                         .colour = cable_colours[index % cable_colours.size()]};
        for (const CableId cable : playback.strands[index].pieces) {
            cut_into_pieces(playback.world, cable, camera, look, pieces);
        }
    }
    std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
        return a.path[1].z + a.path[2].z < b.path[1].z + b.path[2].z;
    });

    std::string hidden;
    std::string shown;
    for (const Piece& piece : pieces) {
        if (depths.hides(mix(piece.path[1], piece.path[2], 0.5))) {
            hidden += stroke(piece.path, piece.colour, piece.width);
        } else {
            // The colour reaches into both neighbours, to cover the ends of the dark edge.
            shown +=
                stroke(std::span(piece.path).subspan(1, 2), "#222", piece.width + 2 * edge_width);
            shown += stroke(piece.path, piece.colour, piece.width);
        }
    }
    return "<g opacity=\"0.2\">\n" + hidden + "</g>\n" + shown;
}

/// A slider without a wheel is a small ring.
std::string draw_slider(const Wheel& wheel, const Camera& camera) {
    const Vec3 at = camera.project(wheel.centre);
    std::string svg = element(
        "circle", {{"cx", tenths(at.x)}, {"cy", tenths(at.y)}, {"r", "4"}, {"fill", "#f0e442"}});
    if (wheel.radius > 0) {
        const Vec3 side =
            cross(wheel.axis, std::abs(wheel.axis.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0});
        const Vec3 spoke = wheel.radius / length(side) * side;
        std::vector<Vec3> rim = circle(wheel.centre, spoke, cross(wheel.axis, spoke), 32);
        for (Vec3& point : rim) {
            point = camera.project(point);
        }
        svg = element("polygon",
                      {{"points", points_text(rim)}, {"fill", "#999"}, {"opacity", "0.35"}}) +
              svg;
    }
    return svg;
}

std::string draw_fixtures(const Scene& scene, const Playback& playback, const Camera& camera) {
    std::string svg;
    const auto mark = [&](Scene::Place place, double radius, const char* fill) {
        const auto spot = playback.strands[place.cable].find(playback.world, place.along);
        const Vec3 at = camera.project(playback.world.position(spot.cable, spot.along));
        svg += element(
            "circle",
            {{"cx", tenths(at.x)}, {"cy", tenths(at.y)}, {"r", tenths(radius)}, {"fill", fill}});
    };
    for (const Scene::Weight& weight : scene.weights) {
        mark(weight.place, 12, "#777");
    }
    for (const SliderId slider : playback.sliders) {
        if (playback.world.contains(slider)) {
            svg += draw_slider(playback.world.wheel(slider), camera);
        }
    }
    for (const Scene::Pin& pin : scene.pins) {
        mark(pin.place, 5, "#222");
    }
    for (std::size_t index = 0; index < scene.hands.size(); ++index) {
        if (playback.grips[index]) {
            mark(scene.hands[index].place, 8, "#fff");
        }
    }
    return "<g stroke=\"#222\" stroke-width=\"2\">\n" + svg + "</g>\n";
}

} // namespace

std::string draw_picture(const Scene& scene, const Playback& playback, View view) {
    const Camera camera = frame_cables(scene, playback, view);
    DepthMap depths;

    std::string svg = "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " +
                      std::to_string(Camera::width) + " " + std::to_string(Camera::height) +
                      "\" fill=\"none\" stroke-linejoin=\"round\">\n";
    svg += element("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fbf9f4"}});
    svg += draw_solids(scene, playback.frame / scene.frame_rate, camera, depths);
    svg += draw_cables(scene, playback, camera, depths);
    svg += draw_regions(scene, camera) + draw_wind(scene.world.wind.velocity, camera);
    svg += draw_fixtures(scene, playback, camera);
    return svg + "</svg>\n";
}

} // namespace bight::formats
