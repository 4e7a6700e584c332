#include "rules/board/board.h"

#include <algorithm>

#include "rules/board/hitches.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr int pieces = 3;           ///< Of the smooth curve, for each simulated segment.
constexpr int settling_ticks = 180; ///< The most that a level's start is given to hang still.
constexpr int coil_segments = 4;    ///< More for each curve, on a board where it may have to coil.

// A hand closes a share of the way to the finger each tick, so that a pin does not overshoot.
constexpr double hand_eagerness = 0.6;
constexpr double hand_speed = 8;  ///< Units a tick, at most.
constexpr double hand_leash = 12; ///< Units ahead of what it holds, at most.
constexpr int placing_ticks = 15;
constexpr double placed = 0.3; ///< Units from its place at which a pin is put down.

constexpr double parting_speed = 0.4; ///< Units a tick, of pins that lie too close.
constexpr double spacing_tolerance = 0.2;

// A clear board wins after half a second if it is calm. One that still swings must stay clear for
// most of a long span's period, so that the far side of a swing is not taken for a win.
constexpr int win_ticks = 30;
constexpr int swinging_win_ticks = 80;
constexpr double calm_speed = 8; ///< Units/s.
constexpr int calm_ticks = 12;

// Ropes that drag on each other can creep for a long time; the board stops them.
constexpr double still_speed = 0.5; ///< Units/s.
constexpr int still_ticks = 20;
constexpr int longest_unrest = 6 * ticks_per_second;

// Curls wind in once the board is calm, and every so often until then, while there is time to
// finish before it stops.
constexpr int curl_interval = 80;
constexpr int last_curl = 3 * curl_interval;

constexpr int lock_ticks = 20; ///< A rope that whips round a peg for less than this is not locked.

const Level& validated(const Level& level) {
    validate(level);
    return level;
}

const Pose& fitting(const Board& board, const Pose& pose) {
    if (!board.fits(pose)) {
        throw Error("the positions are not those of this level's nodes and ropes");
    }
    return pose;
}

/// The most rope that a span can have, by drawing it in through rings.
double longest(const std::vector<DrawnSpan>& spans, std::size_t span) {
    while (span > 0 && spans[span - 1].runs_on) {
        --span;
    }
    double total = spans[span].length;
    while (spans[span].runs_on) {
        total += spans[++span].length;
    }
    return total;
}

} // namespace

Board::Board(const Level& level)
    : Board(
          std::make_shared<const Plan>(Plan{level, draw_spans(validated(level)), pegs_of(level)})) {
}

Board::Board(const Board& other, const Pose& pose) : Board(other.plan_, fitting(other, pose)) {
    can_win_ = other.can_win_;
    won_ = can_win_ && pose.won && count() == 0;
}

Board::Board(const std::shared_ptr<const Plan>& plan)
    : Board(plan, starting_pose(plan->level, plan->spans)) {
    for (int tick = 0; tick < settling_ticks && !frozen(); ++tick) {
        move_ropes();
        look();
    }
    if (coils_.can_form()) {
        coils_.close(spans(), rig_, true);
        look();
    }
    markers_ = {};
    markers_.update(find_crossings());
    lock_ = find_lock(level(), curves_);
    tick_ = 0;
    still_ = still_ticks;
}

Board::Board(const std::shared_ptr<const Plan>& plan, const Pose& pose)
    : plan_(plan), rig_(plan->level, plan->spans, pose), coils_(plan->spans, pose),
      windings_(plan->level, plan->spans, pose), ripples_(plan->spans.size()), nodes_(pose.nodes),
      finder_(plan->level, plan->spans) {
    for (int span = 0; span < std::ssize(spans()); ++span) {
        const auto most = static_cast<std::size_t>(longest(spans(), span) / feel::segment) +
                          (coils_.can_form() ? coil_segments : 1);
        const std::size_t segments =
            keeps_its_points(span) ? rig_.segments_in(spans()[span].length, true) : most;
        curves_.emplace_back(segments * pieces + 1);
    }
    look();
    markers_.update(find_crossings());
}

bool Board::apply(const Command& command) {
    if (won_ || command.finger < 0 || command.finger >= finger_count) {
        return false;
    }
    Finger& finger = fingers_[command.finger];
    if (command.kind == Command::Kind::grab) {
        Hold hold = command.hold;
        if (held(command.finger) || !can_hold(hold)) {
            return false;
        }
        for (int other = 0; other < finger_count; ++other) {
            if (fingers_[other].placing > 0 &&
                (other == command.finger || fingers_[other].hold.node == hold.node)) {
                lift(other);
            }
        }
        hold.share = std::round(hold.share * share_parts) / share_parts;
        rig_.grip(command.finger, hold);
        const Point at = rig_.gripped(command.finger);
        finger = {.down = true,
                  .hold = hold,
                  .from = at,
                  .asked = at,
                  .sense = ShakeSense(at),
                  .wanted = at,
                  .hand = at};
        coils_.begin_pull();
        windings_.stop_taking();
        untouched_ = clear_ = calm_ = still_ = 0;
        return true;
    }

    if (!held(command.finger)) {
        return false;
    }
    if (command.kind == Command::Kind::drag) {
        if (!std::isfinite(command.to.x) || !std::isfinite(command.to.y)) {
            return false;
        }
        const Point edge{rope_width, rope_width};
        const Point to = rounded(command.to, place_parts);
        finger.asked = to;
        finger.wanted = is_pin(finger.hold.node)
                            ? clamp(to, pin_min, pin_max)
                            : clamp(to, edge, Point{board_width, board_height} - edge);
    } else if (is_pin(finger.hold.node)) {
        finger.placing = placing_ticks;
    } else {
        lift(command.finger);
    }
    return true;
}

void Board::step() {
    if (at_rest()) {
        return;
    }
    if (frozen()) {
        ++tick_;
        ++calm_;
    } else {
        move_ropes();
        look();
        if (calm_ == calm_ticks) {
            coils_.close(spans(), rig_, false);
        }
    }
    judge();
    wind_curls();
}

void Board::step_unwatched() {
    if (held(0) || held(1)) {
        move_ropes();
        unwatched_ = true;
    } else {
        step();
    }
}

void Board::watch() {
    if (unwatched_) {
        look();
        judge();
    }
}

void Board::move_ropes() {
    for (int finger = 0; finger < finger_count; ++finger) {
        if (fingers_[finger].down) {
            move_finger(finger);
        }
    }
    space_pins();
    ripples_.step(spans(), rig_, coils_);
    if (touched() && !ripples_.any()) {
        coils_.pull(spans(), rig_);
        windings_.pull(rig_);
    }
    coils_.step(spans(), rig_, windings_);
    windings_.step(spans(), rig_);
    rig_.step();

    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        nodes_[node] = rig_.node(static_cast<int>(node));
    }
    ++tick_;
    untouched_ = touched() ? 0 : untouched_ + 1;
}

void Board::move_finger(int index) {
    Finger& finger = fingers_[index];
    const Point at = rig_.gripped(index);
    if (finger.placing > 0 && (finger.placing-- == 1 || distance(at, finger.wanted) < placed)) {
        lift(index);
        return;
    }
    if (finger.sense.follow(finger.asked)) {
        ripples_.start(spans(), finger.hold);
        finger.shook = true;
    }
    if (finger.hold.node >= 0 && !finger.shook &&
        distance(finger.asked, finger.from) > feel::unwinding_carry) {
        windings_.unwind(spans(), finger.hold.node);
    }

    const double gap = distance(finger.hand, finger.wanted);
    finger.hand = towards(finger.hand, finger.wanted, std::min(hand_speed, hand_eagerness * gap));
    finger.hand = towards(at, finger.hand, hand_leash);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (level().nodes[node].kind == NodeKind::peg) {
            const double room =
                finger.hold.node >= 0 ? pin_spacing : radius_of(NodeKind::peg) + 2 * rope_width;
            finger.hand = outside(finger.hand, nodes_[node], room);
        }
    }
    rig_.pull(index, finger.hand);
}

void Board::lift(int finger) {
    rig_.let_go(finger);
    if (is_pin(fingers_[finger].hold.node) && !ripples_.any()) {
        coils_.put_down(spans(), rig_, fingers_[finger].hold.node, fingers_[finger].from);
    }
    fingers_[finger] = {};
}

void Board::space_pins() {
    const int count = static_cast<int>(nodes_.size());
    for (int pin = 0; pin < count; ++pin) {
        if (!is_pin(pin) || in_hand(pin)) {
            continue;
        }
        Point wanted = nodes_[pin];
        for (int other = 0; other < count; ++other) {
            if (other != pin && !in_hand(other) && level().nodes[other].kind != NodeKind::bead) {
                // The offset parts two pins that lie in one place, or in a line with an edge.
                const double side = pin < other ? 0.01 : -0.01;
                wanted = outside(wanted, nodes_[other] + Point{side, side}, pin_spacing);
            }
        }
        wanted = clamp(wanted, pin_min, pin_max);
        if (distance(wanted, nodes_[pin]) > spacing_tolerance) {
            rig_.shift(pin, towards(nodes_[pin], wanted, parting_speed));
        }
    }
}

void Board::wind_curls() {
    if (windings_.taking()) {
        windings_.keep_taking(curls());
    } else if (0 < untouched_ && untouched_ <= last_curl &&
               (calm_ == calm_ticks || untouched_ % curl_interval == 0)) {
        for (const Curl& curl : curls()) {
            windings_.take(curl);
            ripples_.loosen(curl.span);
        }
    }
}

void Board::look() {
    unwatched_ = false;
    double farthest = 0;
    for (int span = 0; span < std::ssize(curves_); ++span) {
        Polyline& curve = curves_[span];
        trace(span);
        if (keeps_its_points(span) && smoothed_.size() == curve.size()) {
            next_curve_.swap(smoothed_);
        } else {
            next_curve_.resize(curve.size());
            resample(smoothed_, next_curve_);
        }
        for (std::size_t i = 0; i < curve.size(); i += pieces) {
            farthest = std::max(farthest, squared_distance(next_curve_[i], curve[i]));
        }
        curve.swap(next_curve_);
    }

    // The curves may be stale in the tick in which the last finger lifts.
    const bool left_alone =
        untouched_ > 1 && !ripples_.any() && !coils_.moving() && !windings_.moving();
    const double speed = std::sqrt(farthest) * ticks_per_second;
    calm_ = left_alone && speed < calm_speed ? calm_ + 1 : 0;
    still_ = left_alone && speed < still_speed ? still_ + 1 : 0;
}

/// Leaves the span's smooth curve, with its coils, in `smoothed_`.
void Board::trace(int span) {
    rig_.trace(span, traced_);
    smooth(traced_, pieces, smoothed_);
    if (coils_.draw(spans(), rig_, span, smoothed_, plan_->pegs, traced_)) {
        smoothed_.swap(traced_);
    }
}

std::span<const Crossing> Board::find_crossings() {
    const std::span<const Crossing> found = finder_.find(curves_, nodes_);
    crossings_.assign(found.begin(), found.end());
    thread(coils_.loops(), coils(), crossings_);
    for (std::size_t coil = 0; coil < coils().size(); ++coil) {
        const int span = coils()[coil].span;
        crossings_.push_back(
            {.at = coils_.loops()[coil].neck, .span = span, .over_span = span, .steepness = 1});
    }
    return crossings_;
}

void Board::judge() {
    const std::span<const Crossing> crossings = find_crossings();
    markers_.update(crossings);
    lock_ = find_lock(level(), curves_);
    locked_ = lock_ ? locked_ + 1 : 0;
    clear_ = can_win_ && !touched() && crossings.empty() ? clear_ + 1 : 0;
    won_ = clear_ >= (calm_ >= calm_ticks ? win_ticks : swinging_win_ticks);
}

double Board::length(int span) const {
    return rig_.length(span) + coils_.taken(spans(), span) + windings_.taken(span);
}

std::vector<Curl> Board::curls() const {
    std::vector<Curl> found;
    for (const Marker& marker : markers()) {
        const std::optional<Curl> curl = curl_of(marker.crossing, spans(), curves_);
        if (curl && marker.missing == 0 && !coils_.involve(curl->span) &&
            windings_.can_take(spans(), rig_, *curl)) {
            found.push_back(*curl);
        }
    }
    return found;
}

Pose Board::pose() const {
    Pose pose{.nodes = nodes_,
              .spans = std::vector<Polyline>(curves_.size()),
              .coils = coils(),
              .wound = windings_.all(),
              .won = won_};
    for (std::size_t span = 0; span < curves_.size(); ++span) {
        rig_.trace(static_cast<int>(span), pose.spans[span]);
        pose.lengths.push_back(length(static_cast<int>(span)));
    }
    return pose;
}

bool Board::fits(const Pose& pose) const {
    if (pose.nodes.size() != nodes_.size() || pose.spans.size() != spans().size() ||
        pose.lengths.size() != spans().size()) {
        return false;
    }
    double surplus = 0;
    for (std::size_t span = 0; span < spans().size(); ++span) {
        surplus += pose.lengths[span] - spans()[span].length;
        if (pose.spans[span].size() < 2 || pose.lengths[span] <= 0 ||
            (!spans()[span].runs_on && std::abs(surplus) > 0.01)) {
            return false;
        }
    }
    return (pose.coils.empty() || coils_.can_form()) && coils_fit(spans(), pose.coils) &&
           windings_fit(spans(), pose);
}

std::optional<Hold> Board::pick(Point point, double reach) const {
    std::optional<Hold> best;
    double nearest = reach;
    for (int node = 0; node < static_cast<int>(nodes_.size()); ++node) {
        const double gap = distance(nodes_[node], point);
        if (gap <= nearest && can_hold({.node = node})) {
            best = Hold{.node = node};
            nearest = gap;
        }
    }
    if (best) {
        return best;
    }

    for (int span = 0; span < static_cast<int>(curves_.size()); ++span) {
        const Nearest on_span = nearest_on(curves_[span], point);
        if (on_span.distance <= nearest) {
            best = Hold{.span = span, .share = on_span.share};
            nearest = on_span.distance;
        }
    }
    if (best && coils_.taken(spans(), best->span) > 0) {
        // Shares are of the rope that is not in coils.
        Polyline line;
        rig_.trace(best->span, line);
        best->share = nearest_on(line, point).share;
    }
    return best;
}

bool Board::can_hold(const Hold& hold) const {
    if (hold.node < 0) {
        return hold.span >= 0 && hold.span < static_cast<int>(curves_.size()) && hold.share >= 0 &&
               hold.share <= 1;
    }
    const auto holds_it = [&](const Finger& finger) {
        return finger.down && finger.placing == 0 && finger.hold.node == hold.node;
    };
    return hold.node < static_cast<int>(nodes_.size()) &&
           !is_fixed(level().nodes[hold.node].kind) &&
           std::none_of(fingers_.begin(), fingers_.end(), holds_it);
}

std::optional<Hold> Board::held(int finger) const {
    const Finger& own = fingers_[finger];
    return own.down && own.placing == 0 ? std::optional(own.hold) : std::nullopt;
}

bool Board::touched() const { return fingers_[0].down || fingers_[1].down; }

std::optional<Lock> Board::lock() const {
    return locked_ >= lock_ticks || frozen() ? lock_ : std::nullopt;
}

double Board::winning() const {
    // While the ropes swing it slows down, and so never has to run backwards.
    const double share = static_cast<double>(clear_) / swinging_win_ticks;
    return won_ ? 1 : 1 - square(1 - share);
}

bool Board::at_rest() const {
    return won_ || (frozen() && (count() > 0 || !can_win_) && !markers_.lingering());
}

/// Whether only winding can change the span's simulated points, as no ring or coil can.
bool Board::keeps_its_points(int span) const {
    return !coils_.can_form() && longest(spans(), span) == spans()[span].length;
}

bool Board::is_pin(int node) const {
    return node >= 0 && level().nodes[node].kind == NodeKind::pin;
}

bool Board::in_hand(int node) const {
    return std::any_of(fingers_.begin(), fingers_.end(), [&](const Finger& finger) {
        return finger.down && finger.hold.node == node;
    });
}

bool Board::frozen() const { return still_ >= still_ticks || untouched_ >= longest_unrest; }

} // namespace tangle
