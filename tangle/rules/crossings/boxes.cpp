#include "rules/crossings/boxes.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace tangle {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

float least_of(Four four) {
    return std::min(std::min(four[0], four[1]), std::min(four[2], four[3]));
}
float most_of(Four four) {
    return std::max(std::max(four[0], four[1]), std::max(four[2], four[3]));
}

Box round_all(const FourBoxes& boxes) {
    return {least_of(boxes.left), least_of(boxes.top), most_of(boxes.right), most_of(boxes.bottom)};
}

Piece piece_of(const Polyline& curve, int first, float margin) {
    const int last = static_cast<int>(curve.size()) - 1;
    Piece piece{.first = first, .count = std::min(segments_per_piece, last - first)};
    for (int i = 0; i <= segments_per_piece; ++i) {
        const Point point = curve[std::min(first + i, last)];
        piece.x[i] = static_cast<float>(point.x);
        piece.y[i] = static_cast<float>(point.y);
    }
    piece.box = round_all(piece.segment_boxes(margin));
    return piece;
}

} // namespace

void Cover::fit(const std::vector<Polyline>& curves, float margin) {
    spans_.clear();
    pieces_.clear();
    fours_.clear();
    for (const Polyline& curve : curves) {
        add_span(curve, margin);
    }
    met_.resize(pieces_.size());
}

void Cover::add_span(const Polyline& curve, float margin) {
    const FourBoxes none{four_of(endless), four_of(endless), four_of(-endless), four_of(-endless)};
    Covered span{.first_piece = pieces_.size(), .first_four = fours_.size()};
    for (int first = 0; first + 1 < std::ssize(curve); first += segments_per_piece) {
        const Box& box = pieces_.emplace_back(piece_of(curve, first, margin)).box;
        const std::size_t lane = span.pieces++ % 4;
        FourBoxes& four = lane == 0 ? fours_.emplace_back(none) : fours_.back();
        four.left[lane] = box.left;
        four.top[lane] = box.top;
        four.right[lane] = box.right;
        four.bottom[lane] = box.bottom;
    }

    FourBoxes all = none;
    for (const FourBoxes& four : std::span(fours_).subspan(span.first_four)) {
        all = {least(all.left, four.left), least(all.top, four.top), most(all.right, four.right),
               most(all.bottom, four.bottom)};
    }
    span.whole = round_all(all);
    spans_.push_back(span);
}

std::span<const Piece* const> Cover::meeting(const Box& box, int span) {
    const Covered& covered = spans_[span];
    std::size_t count = 0;
    if (overlap(box, covered.whole)) {
        for (std::size_t at = 0; at < covered.pieces; at += 4) {
            for (unsigned met = fours_[covered.first_four + at / 4].meeting(box); met != 0;
                 met &= met - 1) {
                met_[count++] = &pieces_[covered.first_piece + at + std::countr_zero(met)];
            }
        }
    }
    return {met_.data(), count};
}

} // namespace tangle
