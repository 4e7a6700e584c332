// The curves in floats, as they are drawn, and the boxes that say which parts of them may meet.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/crossings/four.h"
#include "rules/point.h"

namespace tangle {

inline constexpr int segments_per_piece = 4;

struct Box {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

struct FourBoxes {
    Four left{};
    Four top{};
    Four right{};
    Four bottom{};

    /// A bit for each that overlaps `box`.
    [[nodiscard]] unsigned meeting(const Box& box) const {
        return bits_of((left <= box.right) & (right >= box.left) & (top <= box.bottom) &
                       (bottom >= box.top));
    }
};

inline bool overlap(const Box& a, const Box& b) {
    return bits_of(Four{a.left, a.top, b.left, b.top} <=
                   Four{b.right, b.bottom, a.right, a.bottom}) == 15;
}

/// Up to four consecutive segments of a span. The last of a span repeats its end.
struct Piece {
    std::array<float, segments_per_piece + 1> x{};
    std::array<float, segments_per_piece + 1> y{};
    int first = 0; ///< Among the segments of its span.
    int count = 0;
    Box box{};

    [[nodiscard]] FourBoxes segment_boxes(float margin) const {
        const Four from_x = four_at(x.data());
        const Four from_y = four_at(y.data());
        const Four to_x = four_at(&x[1]);
        const Four to_y = four_at(&y[1]);
        return {least(from_x, to_x) - margin, least(from_y, to_y) - margin,
                most(from_x, to_x) + margin, most(from_y, to_y) + margin};
    }
};

/// Boxes at two scales: one round each span, and within it one round each piece.
class Cover {
public:
    /// The boxes reach `margin` beyond the curves.
    void fit(const std::vector<Polyline>& curves, float margin);

    [[nodiscard]] const Box& whole(int span) const { return spans_[span].whole; }
    [[nodiscard]] std::span<const Piece> of(int span) const {
        return std::span(pieces_).subspan(spans_[span].first_piece, spans_[span].pieces);
    }

    /// The pieces of a span whose boxes overlap `box`, in order. They last until the next call.
    std::span<const Piece* const> meeting(const Box& box, int span);

private:
    struct Covered {
        Box whole{};
        std::size_t first_piece = 0;
        std::size_t pieces = 0;
        std::size_t first_four = 0;
    };

    void add_span(const Polyline& curve, float margin);

    std::vector<Covered> spans_;
    std::vector<Piece> pieces_;
    std::vector<FourBoxes> fours_; ///< The pieces' boxes again. Each span begins a new four.
    std::vector<const Piece*> met_;
};

} // namespace tangle
