#include "rules/editor/path_data.h"

#include <array>
#include <cctype>
#include <cstdlib>
#include <numbers>

#include "rules/level/decimal.h"

namespace tangle::editor {
namespace {

/// A number beyond this is an error. It would be far off the board, and might not be finite.
constexpr double largest_number = 10'000;

/// Follows the grammar of SVG 1.1, section 8.3.9.
class PathReader {
public:
    explicit PathReader(const std::string& data) : next_(data.c_str()) {}

    Outline read() {
        char command = 0;
        while (skip_gaps()) {
            const bool named = std::isalpha(static_cast<unsigned char>(*next_)) != 0;
            command = named ? *next_++ : command;
            const auto kind = static_cast<char>(std::toupper(command));
            origin_ = kind == command ? Point{} : pen_;
            if ((outline_.empty() && kind != 'M') || (kind == 'Z' && !named) || !obey(kind)) {
                break;
            }
            last_kind_ = kind;
            if (kind == 'M') {
                command = command == 'M' ? 'L' : 'l';
            }
        }
        std::erase_if(outline_, [](const Contour& contour) { return contour.points.size() < 2; });
        return outline_;
    }

private:
    /// Gives whether anything is left.
    bool skip_gaps() {
        while (*next_ == ',' || std::isspace(static_cast<unsigned char>(*next_)) != 0) {
            ++next_;
        }
        return *next_ != 0;
    }

    /// Reads so many numbers. An arc's two flags are one digit each, and need no gap after them.
    bool take(int count, bool is_arc = false) {
        for (int i = 0; i < count; ++i) {
            skip_gaps();
            if (is_arc && (i == 3 || i == 4) && (*next_ == '0' || *next_ == '1')) {
                numbers_[i] = *next_++ - '0';
                continue;
            }
            char* end = nullptr;
            numbers_[i] = std::strtod(next_, &end);
            if (end == next_ || !(std::abs(numbers_[i]) <= largest_number)) {
                return false;
            }
            next_ = end;
        }
        return true;
    }

    [[nodiscard]] Point point(int first) const {
        return origin_ + Point{numbers_[first], numbers_[first + 1]};
    }

    /// The last handle, mirrored in the pen, if the last curve was of one of these kinds.
    [[nodiscard]] Point smooth_handle(std::string_view kinds) const {
        return kinds.find(last_kind_) == std::string_view::npos ? pen_ : 2 * pen_ - handle_;
    }

    bool obey(char kind) {
        constexpr std::string_view kinds = "ZHVMLTSQCA";
        constexpr std::array counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        const std::size_t index = kinds.find(kind);
        if (index == std::string_view::npos || !take(counts[index], kind == 'A')) {
            return false;
        }
        switch (kind) {
        case 'M':
            pen_ = point(0);
            outline_.push_back({.points = {pen_}});
            break;
        case 'Z':
            outline_.back().closed = true;
            pen_ = outline_.back().points.front();
            outline_.push_back({.points = {pen_}});
            break;
        case 'H':
            line_to({origin_.x + numbers_[0], pen_.y});
            break;
        case 'V':
            line_to({pen_.x, origin_.y + numbers_[0]});
            break;
        case 'L':
            line_to(point(0));
            break;
        case 'T':
            quadratic_to(smooth_handle("QT"), point(0));
            break;
        case 'Q':
            quadratic_to(point(0), point(2));
            break;
        case 'S':
            cubic_to(smooth_handle("CS"), point(0), point(2));
            break;
        case 'C':
            cubic_to(point(0), point(2), point(4));
            break;
        default:
            arc_to(point(5));
        }
        return true;
    }

    void cubic_to(Point first, Point second, Point end) {
        outline_.back().points.insert(outline_.back().points.end(), {first, second, end});
        handle_ = second;
        pen_ = end;
    }

    void line_to(Point end) { cubic_to(pen_, end, end); }

    void quadratic_to(Point handle, Point end) {
        cubic_to(mix(pen_, handle, 2.0 / 3), mix(end, handle, 2.0 / 3), end);
        handle_ = handle;
    }

    /// Works where the ellipse is the unit circle, and draws it a quarter turn at most at a time.
    void arc_to(Point end) {
        constexpr double pi = std::numbers::pi;
        constexpr double negligible = 1e-6;
        Point radii{std::abs(numbers_[0]), std::abs(numbers_[1])};
        if (std::min({radii.x, radii.y, distance(pen_, end)}) < negligible) {
            line_to(end);
            return;
        }
        const Point along{std::cos(numbers_[2] * pi / 180), std::sin(numbers_[2] * pi / 180)};
        const Point across{-along.y, along.x};
        const Point middle = mix(pen_, end, 0.5);
        Point half{dot(pen_ - middle, along) / radii.x, dot(pen_ - middle, across) / radii.y};

        // Radii that are too small to span the ends grow until they do.
        const double growth = std::max(1.0, length(half));
        radii = growth * radii;
        half = (1 / growth) * half;
        const bool is_large = numbers_[3] != 0;
        const bool clockwise = numbers_[4] != 0;
        const double offset = std::sqrt(std::max(0.0, 1 / dot(half, half) - 1));
        const Point centre = (is_large != clockwise ? offset : -offset) * Point{half.y, -half.x};
        const auto on_board = [&](Point unit) {
            return middle + (radii.x * (centre.x + unit.x)) * along +
                   (radii.y * (centre.y + unit.y)) * across;
        };

        const double small = 2 * std::asin(std::min(1.0, length(half)));
        const double sweep = (clockwise ? 1 : -1) * (is_large ? 2 * pi - small : small);
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (0.51 * pi))));
        const double step = sweep / pieces;
        const double handle = 4.0 / 3 * std::tan(step / 4);
        Point from = half - centre;
        for (int piece = 1; piece <= pieces; ++piece) {
            const Point to = std::cos(step) * from + std::sin(step) * Point{-from.y, from.x};
            cubic_to(on_board(from + handle * Point{-from.y, from.x}),
                     on_board(to - handle * Point{-to.y, to.x}),
                     piece == pieces ? end : on_board(to));
            from = to;
        }
    }

    const char* next_;
    std::array<double, 7> numbers_{};
    Point origin_{}; ///< What the present command's numbers are measured from.
    Point pen_{};
    Point handle_{};
    char last_kind_ = 'M';
    Outline outline_;
};

std::string as_pair(Point point) { return decimal(point.x) + " " + decimal(point.y); }

} // namespace

Outline read_path(const std::string& data) { return PathReader(data).read(); }

std::string write_path(const Outline& outline) {
    std::string data;
    for (const Contour& contour : outline) {
        const Polyline& points = contour.points;
        data += "M" + as_pair(points.front());
        for (std::size_t i = 0; i + 3 < points.size(); i += 3) {
            const bool straight = points[i] == points[i + 1] && points[i + 2] == points[i + 3];
            data +=
                straight ? "L" : "C" + as_pair(points[i + 1]) + " " + as_pair(points[i + 2]) + " ";
            data += as_pair(points[i + 3]);
        }
        data += contour.closed ? "Z" : "";
    }
    return data;
}

} // namespace tangle::editor
