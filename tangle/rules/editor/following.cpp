#include "rules/editor/following.h"

#include "rules/editor/course.h"
#include "rules/editor/paint.h"
#include "rules/editor/path_data.h"
#include "rules/geometry/polyline.h"

namespace tangle::editor {
namespace {

// In units.
constexpr double sample_spacing = 1.5;
constexpr double largest_whole = 30; ///< The diagonal of the largest detail that moves whole.
constexpr double on_a_stroke = 1.2;
constexpr double unmoved = 0.05;

/// How far each place of the picture has moved: a mean of the moves of the strokes' points, each
/// weighted by the inverse fourth power of its distance (Shepard's interpolation).
class Drift {
public:
    Drift(const Level& before, const Level& after) {
        const std::vector<Course> old_courses = courses_of(before);
        const std::vector<Course> new_courses = courses_of(after);
        for (std::size_t span = 0; span < old_courses.size(); ++span) {
            const std::vector<Polyline> old_legs = legs_of(old_courses[span]);
            const std::vector<Polyline> new_legs = legs_of(new_courses[span]);
            for (std::size_t leg = 0; leg < std::min(old_legs.size(), new_legs.size()); ++leg) {
                const int steps = 1 + static_cast<int>(arc_length(old_legs[leg]) / sample_spacing);
                add(resampled(old_legs[leg], steps), resampled(new_legs[leg], steps));
            }
        }
        for (std::size_t node = 0; node < before.nodes.size(); ++node) {
            add({before.nodes[node].at}, {after.nodes[node].at});
        }
    }

    [[nodiscard]] Point at(Point place) const {
        Point sum{};
        double weights = 0;
        for (std::size_t i = 0; i < places_.size(); ++i) {
            const double weight = 1 / square(squared_distance(places_[i], place) + square(unmoved));
            sum = sum + weight * shifts_[i];
            weights += weight;
        }
        return weights > 0 ? (1 / weights) * sum : sum;
    }

    /// Whether most of a line lies along the strokes.
    [[nodiscard]] bool edges(const Polyline& line) const {
        const auto is_on_stroke = [&](Point point) {
            return std::any_of(places_.begin(), places_.end(), [&](Point place) {
                return squared_distance(place, point) < square(on_a_stroke);
            });
        };
        const Polyline steps = resampled(line, 20);
        return std::count_if(steps.begin(), steps.end(), is_on_stroke) > 15;
    }

private:
    void add(const Polyline& from, const Polyline& to) {
        for (std::size_t i = 0; i < from.size(); ++i) {
            places_.push_back(from[i]);
            shifts_.push_back(to[i] - from[i]);
        }
    }

    Polyline places_;
    Polyline shifts_;
};

/// A detail that has moved whole, and takes along those that lie on it.
struct Carrier {
    Polyline edge{};
    Point shift{};
};

/// Gives whether it moved.
bool stretch(Contour& contour, const Drift& drift) {
    const Polyline line = flattened(contour);
    Polyline stretched;
    double most = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = 1 + static_cast<int>(distance(line[i - 1], line[i]) / sample_spacing);
        for (int step = i == 1 ? 0 : 1; step <= steps; ++step) {
            const Point point = mix(line[i - 1], line[i], 1.0 * step / steps);
            stretched.push_back(point + drift.at(point));
            most = std::max(most, distance(stretched.back(), point));
        }
    }
    if (most > unseen) {
        contour = contour_along(simplified(stretched, unseen), contour.closed);
    }
    return most > unseen;
}

} // namespace

void follow_strokes(const Level& before, Level& level) {
    if (level.decor.empty()) {
        return;
    }
    const Drift drift(before, level);
    const Enclosures shapes(draw_spans(before));
    std::vector<Carrier> carriers;

    for (Decor& decor : level.decor) {
        Outline outline = decor.region.empty() ? outline_of(before, decor) : Outline{};
        bool moved = false;
        for (Contour& contour : outline) {
            const Polyline line = flattened(contour);
            const Point middle = bounds(line).middle();
            const bool is_small = bounds(line).diagonal() < largest_whole;
            const auto carrier =
                std::find_if(carriers.begin(), carriers.end(), [&](const auto& own) {
                    return is_small && winding(own.edge, middle) != 0;
                });
            if (carrier == carriers.end() && !is_on_figure(contour, shapes)) {
                continue;
            }
            if (carrier == carriers.end() && !decor.circle && (!is_small || drift.edges(line))) {
                moved = stretch(contour, drift) || moved;
                continue;
            }

            const Point shift = carrier == carriers.end() ? drift.at(middle) : carrier->shift;
            if (!decor.fill.empty() && is_small) {
                carriers.push_back({line, shift});
            }
            if (length(shift) > unmoved) {
                for (Point& point : contour.points) {
                    point = point + shift;
                }
                moved = true;
            }
        }
        if (moved && decor.circle) {
            decor.circle->centre = bounds(outline).middle();
        } else if (moved) {
            decor.path = write_path(outline);
        }
    }
}

} // namespace tangle::editor
