#include "rules/board/shake.h"

#include <algorithm>

#include "rules/board/feel.h"

namespace tangle {
namespace {

constexpr double least_stroke = 2.5; ///< Units: ten pixels on a phone, and more than a tremble.
constexpr int slowest_stroke = 15;   ///< Ticks, which makes 2 Hz.
constexpr int turns_of_a_shake = 3;
constexpr int quickest_stroke = 4; ///< Ticks. A slanting shake turns on both axes at about once.

bool is_tied_to(const DrawnSpan& span, int node) { return span.from == node || span.to == node; }

} // namespace

bool ShakeSense::Axis::follow(double at) {
    ++ticks;
    if ((at - farthest) * way > 0) {
        farthest = at;
    }
    if (std::abs(at - farthest) < least_stroke) {
        return false;
    }
    if (way != 0) {
        turns = ticks <= slowest_stroke ? turns + 1 : 1;
    }
    way = at > farthest ? 1 : -1;
    farthest = at;
    ticks = 0;
    return turns >= turns_of_a_shake;
}

bool ShakeSense::follow(Point at) {
    const bool across = axes_[0].follow(at.x);
    const bool down = axes_[1].follow(at.y);
    if (++rested_ < quickest_stroke || !(across || down)) {
        return false;
    }
    rested_ = 0;
    return true;
}

std::vector<int> spans_shaken_by(const std::vector<DrawnSpan>& spans, const Hold& hold) {
    const int first = hold.node >= 0 ? hold.node : spans[hold.span].from;
    const int last = hold.node >= 0 ? hold.node : spans[hold.span].to;
    std::vector<int> shaken;
    for (int span = 0; span < std::ssize(spans); ++span) {
        if (is_tied_to(spans[span], first) || is_tied_to(spans[span], last)) {
            shaken.push_back(span);
        }
    }
    return shaken;
}

void Ripples::start(const std::vector<DrawnSpan>& spans, const Hold& hold) {
    side_ = -side_;
    if (hold.node >= 0) {
        spread(spans, hold.node, {.span = -1, .side = side_});
        return;
    }
    for (const int way : {-1, 1}) {
        ripples_.push_back({hold.span, hold.share, way, side_, true});
    }
}

void Ripples::spread(const std::vector<DrawnSpan>& spans, int node, const Ripple& from) {
    for (int span = 0; span < std::ssize(spans); ++span) {
        if (span != from.span && is_tied_to(spans[span], node)) {
            const bool forwards = spans[span].from == node;
            ripples_.push_back({span, forwards ? 0.0 : 1.0, forwards ? 1 : -1, from.side});
        }
    }
}

void Ripples::step(const std::vector<DrawnSpan>& spans, Rig& rig, Coils& coils) {
    std::vector<Ripple> running;
    running.swap(ripples_);
    for (Ripple ripple : running) {
        const double from = ripple.share;
        ripple.share += ripple.way * feel::ripple_speed / rig.length(ripple.span);
        coils.throw_off(ripple.span, from, ripple.share, loose_, rig);
        loosen(ripple.span);

        if (0 < ripple.share && ripple.share < 1) {
            if (coils.can_form()) {
                rig.flick({.span = ripple.span, .share = ripple.share},
                          ripple.side * feel::ripple_force);
            }
            ripples_.push_back(ripple);
        } else if (ripple.spreads) {
            const DrawnSpan& span = spans[ripple.span];
            spread(spans, ripple.way > 0 ? span.to : span.from, ripple);
        }
    }

    for (int span = 0; span < std::ssize(loose_); ++span) {
        if (loose_[span] > 0) {
            rig.set_sticking(span, --loose_[span] == 0);
        }
    }
}

void Ripples::loosen(int span) { loose_[span] = feel::loose_ticks; }

bool Ripples::any() const {
    return !ripples_.empty() ||
           std::any_of(loose_.begin(), loose_.end(), [](int ticks) { return ticks > 0; });
}

} // namespace tangle
