#include "cli/level/svg.h"

#include "rules/geometry/polyline.h"
#include "rules/level/decimal.h"

namespace bight::cli {
namespace {

using tangle::decimal;
using tangle::NodeKind;
using tangle::Point;

const std::string paper = "#faf5ea";
const std::string ink = "#2b2b33";

std::string paint(const std::string& part, const std::string& colour) {
    constexpr std::size_t opaque_size = 7;
    std::string text =
        " " + part + "='" + (colour.empty() ? "none" : colour.substr(0, opaque_size)) + "'";
    if (colour.size() > opaque_size) {
        const double opacity = std::stoi(colour.substr(opaque_size), nullptr, 16) / 255.0;
        text += " " + part + "-opacity='" + decimal(opacity) + "'";
    }
    return text;
}

std::string shape(const std::string& path, const std::string& fill, const std::string& stroke,
                  double width) {
    return "<path d='" + path + "'" + paint("fill", fill) + paint("stroke", stroke) +
           " stroke-width='" + decimal(width) + "'/>\n";
}

std::string disc(Point centre, double radius, const std::string& fill, const std::string& stroke,
                 double width) {
    return shape(tangle::decor_path({}, {.circle = tangle::Circle{centre, radius}}), fill, stroke,
                 width);
}

std::string blank_board() { return shape("M0 0H100V160H0Z", paper, "", 0); }

std::string draw_node(NodeKind kind, Point at) {
    const double radius = tangle::radius_of(kind);
    switch (kind) {
    case NodeKind::anchor:
        return shape(tangle::svg_path({at - Point{2.4, 2.4}}) + "h4.8v4.8h-4.8Z", ink, "", 0);
    case NodeKind::peg:
        return disc(at, radius, "#c79a5b", "#7d5a2b", 0.5);
    case NodeKind::ring:
        return disc(at, radius - 0.5, "", "#6c7585", 1);
    case NodeKind::bead:
        return disc(at, radius, "#d98bb5", ink, 0.4);
    case NodeKind::pin:
        break;
    }
    return disc(at, radius - 0.3, "#ffffff", ink, 0.7);
}

/// It is drawn in short pieces, each with a pale edge, so that a coil shows which part is on top.
std::string draw_rope(const tangle::Polyline& curve, const std::string& colour) {
    constexpr std::ptrdiff_t piece = 8;
    std::string svg;
    for (std::ptrdiff_t first = 0; first + 1 < std::ssize(curve); first += piece) {
        const auto end = curve.begin() + std::min(first + piece + 1, std::ssize(curve));
        const auto rejoined = curve.begin() + std::max<std::ptrdiff_t>(first - 2, 0);
        svg += shape(tangle::svg_path({curve.begin() + first, end}), "", paper,
                     tangle::rope_width + 0.8);
        svg += shape(tangle::svg_path({rejoined, end}), "", colour, tangle::rope_width);
    }
    return svg;
}

std::string draw_grid() {
    std::string path;
    for (int at = 10; at < tangle::board_height; at += 10) {
        path += "M0 " + std::to_string(at) + "H100";
        path += at < tangle::board_width ? "M" + std::to_string(at) + " 0V160" : "";
    }
    return shape(path, "", "#00000020", 0.2);
}

std::string draw_decor(const tangle::Level& level, bool front) {
    std::string svg;
    for (const tangle::Decor& decor : level.decor) {
        if (decor.front == front) {
            svg += shape(tangle::decor_path(level, decor), decor.fill, decor.stroke, decor.width);
        }
    }
    return svg;
}

} // namespace

std::string draw_text(Point centre, const std::string& text, double size) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '<' || letter == '>' || letter == '&') {
            escaped += "&#" + std::to_string(static_cast<int>(letter)) + ";";
        } else {
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return "<text x='" + decimal(centre.x) + "' y='" + decimal(centre.y + size / 3) +
           "' font-size='" + decimal(size) + "'>" + escaped + "</text>\n";
}

std::string draw_board(const tangle::Board& board, bool labels) {
    const tangle::Level& level = board.level();
    std::string svg = blank_board() + (labels ? draw_grid() : "");
    std::string names;
    for (std::size_t span = 0; span < board.spans().size(); ++span) {
        svg +=
            draw_rope(board.curves()[span], tangle::rope_colour(level, board.spans()[span].rope));
        names += draw_text(tangle::point_along(board.curves()[span], 0.5) + Point{0, 3},
                           std::to_string(span), 4);
    }
    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        svg += draw_node(level.nodes[node].kind, board.nodes()[node]);
        names += draw_text(board.nodes()[node] - Point{0, 5}, level.nodes[node].name, 4);
    }
    for (const tangle::Marker& marker : board.markers()) {
        svg += disc(marker.crossing.at, 2, "", "#d1002d", 0.6);
    }
    return labels ? svg + names : svg;
}

std::string draw_reveal(const tangle::Level& level) {
    std::string svg = blank_board() + draw_decor(level, false);
    for (const tangle::DrawnSpan& span : tangle::draw_spans(level)) {
        svg += shape(tangle::svg_path(span.stroke), "", tangle::rope_colour(level, span.rope),
                     1.3 * tangle::rope_width);
    }
    return svg + draw_decor(level, true);
}

} // namespace bight::cli
