#include "rules/board/windings.h"

#include <algorithm>

#include "rules/board/feel.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double slack_kept = 1; ///< Units that winding leaves a span, beyond a straight line.
constexpr double rope_kept = 4;  ///< Units: the least of a span that is ever left unwound.

/// Winding goes on for so many ticks after a curl has gone, so that a swing does not bring it back.
constexpr int overrun_ticks = 4;

int node_at(const DrawnSpan& span, int end) { return end == 0 ? span.from : span.to; }

/// The units of rope from one end of a curve to where it passes a point.
double rope_to(const Polyline& curve, int end, Point point) {
    return std::abs(end - nearest_on(curve, point).share) * arc_length(curve);
}

} // namespace

std::optional<Curl> curl_of(const Crossing& crossing, const std::vector<DrawnSpan>& spans,
                            const std::vector<Polyline>& curves) {
    const int span = crossing.span;
    const int other = crossing.over_span;
    if (other < 0 || other == span) {
        return std::nullopt;
    }
    std::optional<Curl> curl;
    double nearest = feel::curl_reach;
    for (const int end : {0, 1}) {
        const int node = node_at(spans[span], end);
        const int other_end = spans[other].from == node ? 0 : 1;
        const double gap =
            distance(end == 0 ? curves[span].front() : curves[span].back(), crossing.at);
        if (node_at(spans[other], other_end) == node && !runs_through(spans, span, end) &&
            !runs_through(spans, other, other_end) && gap < nearest) {
            nearest = gap;
            const bool slacker = rope_to(curves[span], end, crossing.at) >
                                 rope_to(curves[other], other_end, crossing.at);
            curl = slacker ? Curl{span, end, other} : Curl{other, other_end, span};
        }
    }
    return curl;
}

Windings::Windings(const Level& level, const std::vector<DrawnSpan>& spans, const Pose& pose)
    : reels_(spans.size()) {
    for (std::size_t span = 0; span < spans.size(); ++span) {
        reels_[span].takes_coils = !is_fixed(level.nodes[spans[span].from].kind) ||
                                   !is_fixed(level.nodes[spans[span].to].kind);
    }
    for (std::size_t span = 0; span < pose.wound.size(); ++span) {
        reels_[span].wound = pose.wound[span];
    }
}

void Windings::add(int span, int end, double units) {
    reels_[span].wound[end] += units;
    reels_[span].unwinding = false;
}

bool Windings::can_take(const std::vector<DrawnSpan>& spans, const Rig& rig,
                        const Curl& curl) const {
    const double chord = distance(rig.node(spans[curl.span].from), rig.node(spans[curl.span].to));
    return at(curl.span)[curl.end] < feel::most_wound &&
           rig.length(curl.span) - feel::winding_speed > std::max(chord + slack_kept, rope_kept);
}

void Windings::take(const Curl& curl) {
    Reel& reel = reels_[curl.span];
    reel.curl = curl;
    reel.taking = overrun_ticks;
}

void Windings::keep_taking(std::span<const Curl> curls) {
    for (const Curl& curl : curls) {
        if (reels_[curl.span].taking > 0 && reels_[curl.span].curl == curl) {
            take(curl);
        }
    }
}

void Windings::stop_taking() {
    for (Reel& reel : reels_) {
        reel.taking = 0;
    }
}

void Windings::unwind(const std::vector<DrawnSpan>& spans, int node) {
    for (int span = 0; span < std::ssize(spans); ++span) {
        if (taken(span) > 0 && (spans[span].from == node || spans[span].to == node)) {
            reels_[span].unwinding = true;
        }
    }
}

void Windings::pull(Rig& rig) {
    for (int span = 0; span < std::ssize(reels_); ++span) {
        Reel& reel = reels_[span];
        const bool tight = taken(span) > 0 && rig.tension(span) > feel::coil_hold;
        reel.tight = tight ? reel.tight + 1 : 0;
        reel.unwinding = reel.unwinding || reel.tight >= feel::coil_hold_ticks;
    }
}

void Windings::step(const std::vector<DrawnSpan>& spans, Rig& rig) {
    for (int span = 0; span < std::ssize(reels_); ++span) {
        Reel& reel = reels_[span];
        if (reel.unwinding) {
            let_out(span, rig);
        } else if (reel.taking > 0 && can_take(spans, rig, reel.curl)) {
            --reel.taking;
            reel.wound[reel.curl.end] += feel::winding_speed;
            rig.pay_out(span, reel.curl.end == 1, -feel::winding_speed);
        } else {
            reel.taking = 0;
        }
    }
}

void Windings::let_out(int span, Rig& rig) {
    Reel& reel = reels_[span];
    for (const int end : {0, 1}) {
        if (const double units = std::min(reel.wound[end], feel::unwinding_speed); units > 0) {
            reel.wound[end] -= units;
            rig.pay_out(span, end == 1, units);
        }
    }
    reel.unwinding = taken(span) > 0;
}

bool Windings::taking() const {
    return std::any_of(reels_.begin(), reels_.end(),
                       [](const Reel& reel) { return reel.taking > 0; });
}

bool Windings::moving() const {
    return taking() || std::any_of(reels_.begin(), reels_.end(),
                                   [](const Reel& reel) { return reel.unwinding; });
}

std::vector<Wound> Windings::all() const {
    std::vector<Wound> wound;
    for (int span = 0; span < std::ssize(reels_); ++span) {
        if (taken(span) > 0) {
            wound.resize(reels_.size());
            wound[span] = at(span);
        }
    }
    return wound;
}

bool windings_fit(const std::vector<DrawnSpan>& spans, const Pose& pose) {
    if (!pose.wound.empty() && pose.wound.size() != spans.size()) {
        return false;
    }
    for (int span = 0; span < std::ssize(pose.wound); ++span) {
        for (const int end : {0, 1}) {
            const double units = pose.wound[span][end];
            if (units < 0 || (units > 0 && runs_through(spans, span, end))) {
                return false;
            }
        }
        if (hanging_length(pose, span, spans[span].length) <= 0) {
            return false;
        }
    }
    return true;
}

} // namespace tangle
