#include "rules/board/coils.h"

#include <algorithm>
#include <array>

#include "rules/board/feel.h"
#include "rules/board/hitches.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double least_spare = 2; ///< Units of slack that a new coil must leave its span.

// Where along its span a new coil comes to rest, from the end that it enters by.
constexpr double first_place = 0.5;
constexpr double second_place = 0.3;

double passed_on(double size) { return size > 0 ? size - feel::coil_loss : size + feel::coil_loss; }

/// Rope that is paid out at a span's end changes the shares at which a link is fixed. The coil also
/// turns to the side that it is held to.
void follow_link(LiveCoil& coil, const Rig& rig) {
    coil.share = coil.goal = std::clamp(rig.linked_at(coil.span, coil.held.span), 0.1, 0.9);
    coil.held.share = rig.linked_at(coil.held.span, coil.span);
    const Point foot = rig.place(foot_of(coil));
    const Point way = rig.place({.span = coil.span, .share = coil.share + 0.05}) - foot;
    coil.size = std::copysign(coil.size, cross(way, rig.place(coil.held) - foot));
}

} // namespace

Coils::Coils(const std::vector<DrawnSpan>& spans, const Pose& pose)
    : coils_(pose.coils), tight_(spans.size()) {
    for (const DrawnSpan& span : spans) {
        most_ += static_cast<int>(span.coils.size());
    }
}

void Coils::close(const std::vector<DrawnSpan>& spans, Rig& rig, bool at_start) {
    if (at_start) {
        close_clasps(spans, loops_, coils_, rig);
    }
    close_hitches(spans, loops_, coils_, rig);
}

/// The other coil of a clasp goes with it, off the nearer end of its span.
void Coils::let_go(LiveCoil& coil, Rig& rig) {
    if (!is_holding(coil)) {
        return;
    }
    rig.unlink(coil.span, coil.held.span);
    for (LiveCoil& other : coils_) {
        if (other.clasped && other.span == coil.held.span && other.held.span == coil.span) {
            other = {other.span, other.share, other.size, std::round(other.share)};
            other.shaken = true;
        }
    }
    coil.held = {};
    coil.clasped = false;
}

void Coils::throw_off(int span, double from, double to, std::span<const int> loose, Rig& rig) {
    for (LiveCoil& coil : coils_) {
        if (coil.span == span && (coil.share - from) * (to - coil.share) >= 0 &&
            (!coil.clasped || loose[coil.held.span] > 0)) {
            let_go(coil, rig);
            coil.next = -1;
            coil.shaken = true;
            coil.goal = is_leaving(coil) ? coil.goal : static_cast<double>(to > from);
        }
    }
}

void Coils::pull(const std::vector<DrawnSpan>& spans, const Rig& rig) {
    for (int span = 0; span < std::ssize(spans) && may_pull_ && !coils_.empty(); ++span) {
        const auto coil = std::find_if(coils_.begin(), coils_.end(), [&](const LiveCoil& one) {
            return one.span == span && one.share == one.goal && !is_holding(one);
        });
        const bool tight = coil != coils_.end() && rig.tension(span) > feel::coil_hold;
        tight_[span] = tight ? tight_[span] + 1 : 0;
        if (tight_[span] >= feel::coil_hold_ticks) {
            pull_out(spans, rig, *coil);
            may_pull_ = false;
            std::fill(tight_.begin(), tight_.end(), 0);
        }
    }
}

void Coils::pull_out(const std::vector<DrawnSpan>& spans, const Rig& rig, LiveCoil& coil) const {
    coil.goal = std::round(coil.share);
    const double size = std::abs(passed_on(coil.size));
    if (size < smallest_coil) {
        return;
    }
    double most = least_spare;
    for (const double end : {0.0, 1.0}) {
        const int node = end == 0 ? spans[coil.span].from : spans[coil.span].to;
        for (int span = 0; span < std::ssize(spans); ++span) {
            if (span != coil.span && (spans[span].from == node || spans[span].to == node) &&
                spare(spans, rig, span, size) > most) {
                most = spare(spans, rig, span, size);
                coil.next = span;
                coil.goal = end;
            }
        }
    }
}

void Coils::put_down(const std::vector<DrawnSpan>& spans, const Rig& rig, int pin, Point from) {
    for (int span = 0; span < std::ssize(spans) && std::ssize(coils_) < most_; ++span) {
        const DrawnSpan& own = spans[span];
        if (own.from != pin && own.to != pin) {
            continue;
        }
        const Point other = rig.node(own.from + own.to - pin);
        const double doubled = feel::doubled_share * own.length;
        if (distance(rig.node(pin), other) < doubled && distance(from, other) > 2 * doubled &&
            spare(spans, rig, span, feel::new_coil) > least_spare) {
            form(spans, span, pin, span % 2 == 0 ? feel::new_coil : -feel::new_coil);
            return;
        }
    }
}

/// The slack that a span would have left with one more coil, or less than 0 if it can have none.
double Coils::spare(const std::vector<DrawnSpan>& spans, const Rig& rig, int span,
                    double size) const {
    int count = 1;
    double taken = size;
    for (const LiveCoil& coil : coils_) {
        // To make a coil, rope is drawn in at the span's end, and a link must not go with it.
        if (coil.held.span == span || (coil.span == span && is_holding(coil))) {
            return -1;
        }
        if (coil.span == span) {
            ++count;
            taken += std::abs(coil.size);
        }
    }
    const double chord = distance(rig.node(spans[span].from), rig.node(spans[span].to));
    const double unwound = rig.length(span) + this->taken(spans, span);
    return can_coil(spans, span, count, taken) ? unwound - taken - chord : -1;
}

void Coils::form(const std::vector<DrawnSpan>& spans, int span, int node, double size) {
    const double end = spans[span].from == node ? 0 : 1;
    const auto from_end = [&](double share) { return std::abs(end - share); };
    double goal = first_place;
    for (LiveCoil& other : coils_) {
        if (other.span == span && !is_leaving(other)) {
            other.goal = from_end(1 - second_place);
            goal = from_end(second_place);
        }
    }
    coils_.push_back({.span = span, .share = end, .size = size, .goal = goal});
}

void Coils::step(const std::vector<DrawnSpan>& spans, Rig& rig, Windings& windings) {
    std::vector<LiveCoil> gone;
    for (LiveCoil& coil : coils_) {
        const double rope = spans[coil.span].length;
        const double before = width_of(coil, rope);
        if (is_holding(coil)) {
            follow_link(coil, rig);
        }
        const double stride = (is_leaving(coil) ? feel::coil_run : feel::coil_creep) / rope;
        coil.share = std::clamp(coil.goal, coil.share - stride, coil.share + stride);
        const double freed = before - width_of(coil, rope);
        if (coil.shaken && freed > 0 && windings.takes_coils(coil.span)) {
            windings.add(coil.span, static_cast<int>(coil.goal), freed);
        } else if (freed != 0) {
            rig.pay_out(coil.span, coil.share > 0.5, freed);
        }
        if (is_leaving(coil) && coil.share == coil.goal) {
            gone.push_back(coil);
        }
    }
    std::erase_if(coils_,
                  [](const LiveCoil& coil) { return is_leaving(coil) && coil.share == coil.goal; });

    for (const LiveCoil& coil : gone) {
        const double size = passed_on(coil.size);
        if (coil.next >= 0 && spare(spans, rig, coil.next, std::abs(size)) > 0) {
            const DrawnSpan& left = spans[coil.span];
            form(spans, coil.next, coil.goal == 0 ? left.from : left.to, size);
        }
    }
}

bool Coils::moving() const {
    return std::any_of(coils_.begin(), coils_.end(),
                       [](const LiveCoil& coil) { return coil.share != coil.goal; });
}

bool Coils::involve(int span) const {
    return std::any_of(coils_.begin(), coils_.end(), [&](const LiveCoil& coil) {
        return coil.span == span || coil.held.span == span;
    });
}

double Coils::taken(const std::vector<DrawnSpan>& spans, int span) const {
    return taken_by(coils_, span, spans[span].length);
}

bool Coils::draw(const std::vector<DrawnSpan>& spans, const Rig& rig, int span,
                 const Polyline& curve, std::span<const Point> pegs, Polyline& coiled) {
    std::array<Loop, max_span_coils> own{};
    std::size_t count = 0;
    for (const LiveCoil& coil : coils_) {
        if (coil.span == span) {
            own[count++] = {coil.share,
                            std::copysign(width_of(coil, spans[span].length), coil.size),
                            is_holding(coil) ? std::optional(rig.place(coil.held)) : std::nullopt};
        }
    }
    loops_.resize(coils_.size());
    if (count == 0) {
        return false;
    }

    coil_up(curve, std::span(own).first(count), pegs, coiled);
    for (std::size_t coil = 0, next = 0; coil < coils_.size(); ++coil) {
        if (coils_[coil].span == span) {
            loops_[coil] = own[next++];
        }
    }
    return true;
}

bool coils_fit(const std::vector<DrawnSpan>& spans, const std::vector<LiveCoil>& coils) {
    std::vector<int> counts(spans.size());
    std::vector<double> taken(spans.size());
    const auto fits = [&](const LiveCoil& coil) {
        if (coil.span < 0 || std::max(coil.span, coil.next) >= std::ssize(spans)) {
            return false;
        }
        taken[coil.span] += std::abs(coil.size);
        return std::abs(coil.size) >= smallest_coil &&
               can_coil(spans, coil.span, ++counts[coil.span], taken[coil.span]);
    };
    return std::all_of(coils.begin(), coils.end(), fits) && hitches_fit(spans, coils);
}

void coil_up(const Polyline& curve, std::span<Loop> loops, std::span<const Point> pegs,
             Polyline& coiled) {
    draw_loops(curve, loops, pegs, radius_of(NodeKind::peg) + rope_width / 2, coiled);
    const Point edge{rope_width / 2, rope_width / 2};
    for (Point& point : std::span(coiled).subspan(1, coiled.size() - 2)) {
        point = clamp(point, edge, Point{board_width, board_height} - edge);
    }
}

} // namespace tangle
