#include "rules/game/playhead.h"

#include <utility>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

/// Seconds. After a longer gap, as when the page was hidden, play goes on from where it stopped.
constexpr double longest_frame = 0.1;

/// Frames of 1/60 s must each give one tick, however they are rounded.
constexpr double rounding = 1e-6;

/// Ticks by which a frame at 120 Hz may miss half of one: some browsers time it in whole ms.
constexpr double jitter = 0.05;

/// Ticks a frame by which play may drift from real time, so that 119.88 Hz needs no catching up.
constexpr double drift = 0.001;

constexpr std::size_t marker_size = 6;
constexpr std::size_t finger_size = 5;

template <class... Numbers> void append(std::vector<float>& array, Numbers... numbers) {
    (array.push_back(static_cast<float>(numbers)), ...);
}

void append_points(std::vector<float>& array, const Polyline& points) {
    std::size_t next = array.size();
    array.resize(next + 2 * points.size());
    for (const Point point : points) {
        array[next++] = static_cast<float>(point.x);
        array[next++] = static_cast<float>(point.y);
    }
}

void blend(const std::vector<float>& before, float share, std::vector<float>& shown) {
    for (std::size_t i = 0; i < shown.size(); ++i) {
        shown[i] = before[i] + share * (shown[i] - before[i]);
    }
}

/// Blends the places of the records that begin with the same `key` numbers in both arrays. Those
/// are in the same order in each.
void blend_records(const std::vector<float>& before, float share, std::size_t size, std::size_t key,
                   std::vector<float>& shown) {
    for (std::size_t i = 0, next = 0; i < shown.size(); i += size) {
        for (std::size_t j = next; j < before.size(); j += size) {
            if (std::equal(&shown[i], &shown[i + key], &before[j])) {
                for (const std::size_t axis : {key, key + 1}) {
                    shown[i + axis] += (1 - share) * (before[j + axis] - shown[i + axis]);
                }
                next = j + size;
                break;
            }
        }
    }
}

} // namespace

Playhead::Playhead(const Level& level) : game_(level) {
    capture();
    before_ = after_;
}

bool Playhead::grab(int finger, const Hold& hold) {
    catch_up();
    if (!game_.grab(finger, hold)) {
        return false;
    }
    drags_[finger] = {.from = game_.board().held_at(finger)};
    capture();
    return true;
}

void Playhead::drag(int finger, Point to) {
    if (finger >= 0 && finger < finger_count && std::isfinite(to.x) && std::isfinite(to.y)) {
        drags_[finger].to = to;
    }
}

void Playhead::release(int finger) {
    if (finger < 0 || finger >= finger_count) {
        return;
    }
    catch_up();
    if (const auto to = std::exchange(drags_[finger].to, std::nullopt)) {
        game_.drag(finger, *to);
    }
    game_.release(finger);
    capture();
}

void Playhead::perform(const std::vector<Move>& moves) {
    catch_up();
    game_.perform(moves);
}

void Playhead::advance(double seconds) {
    catch_up();
    const double ticks = seconds > 0 ? std::min(seconds, longest_frame) * ticks_per_second : 0;
    const bool half_tick = std::abs(ticks - 0.5) < jitter && game_.dragging();
    if (half_tick) {
        pass_half_tick(ticks);
    } else {
        owed_ += ticks;
    }

    for (int left = static_cast<int>(owed_ + rounding); left > 0; --left) {
        for (int finger = 0; finger < finger_count; ++finger) {
            Drag& drag = drags_[finger];
            if (drag.to) {
                drag.from = mix(drag.from, *drag.to, 1.0 / left);
                game_.drag(finger, drag.from);
                drag.to = left > 1 ? drag.to : std::nullopt;
            }
        }
        owed_ -= 1;
        if (half_tick && owed_ == 0) {
            game_.step_unwatched();
        } else {
            game_.step();
        }
        if (!game_.board().unwatched()) {
            capture_tick();
        }
    }

    lead_ = game_.at_rest() || game_.board().unwatched() ? 1 : std::max(owed_, 0.0);
    shown_is_stale_ = true;
}

// Leaves `owed_` an exact multiple of a half, which is within half a tick of real time.
void Playhead::pass_half_tick(double ticks) {
    const double real = owed_ + spare_ + ticks;
    const double next_half = std::round(2 * owed_ + 1) / 2;
    const double halves_missed = std::trunc(2 * (real - next_half));
    owed_ = next_half + halves_missed / 2;
    spare_ = real - owed_;
    spare_ -= std::clamp(spare_, -drift, drift);
}

void Playhead::catch_up() {
    if (game_.board().unwatched()) {
        game_.watch();
        capture_tick();
        lead_ = 0;
    }
}

void Playhead::capture_tick() {
    std::swap(before_, after_);
    capture();
}

const Frame& Playhead::frame() {
    if (std::exchange(shown_is_stale_, false)) {
        const auto share = static_cast<float>(lead_);
        shown_ = after_;
        if (share < 1) {
            blend(before_.points, share, shown_.points);
            blend(before_.nodes, share, shown_.nodes);
            blend_records(before_.markers, share, marker_size, 1, shown_.markers);
            blend_records(before_.fingers, share, finger_size, 3, shown_.fingers);
        }
    }
    return shown_;
}

void Playhead::capture() {
    const Board& board = game_.board();
    Frame& frame = after_;
    shown_is_stale_ = true;
    for (std::vector<float>* array : {&frame.points, &frame.nodes, &frame.markers, &frame.fingers,
                                      &frame.shaken, &frame.wound}) {
        array->clear();
    }

    for (const Polyline& curve : board.curves()) {
        append_points(frame.points, curve);
    }
    append_points(frame.nodes, board.nodes());
    for (const Marker& marker : board.markers()) {
        const Crossing& crossing = marker.crossing;
        append(frame.markers, marker.id, crossing.at.x, crossing.at.y, crossing.span,
               crossing.over_span, crossing.over_node);
    }
    for (int span = 0; span < std::ssize(board.spans()); ++span) {
        append(frame.shaken, board.shaken(span));
        append(frame.wound, board.windings().at(span)[0], board.windings().at(span)[1]);
    }
    for (int finger = 0; finger < finger_count; ++finger) {
        const std::optional<Hold> hold = board.held(finger);
        const Point at = hold ? board.held_at(finger) : Point{};
        const Hold what = hold.value_or(Hold{});
        append(frame.fingers, hold.has_value(), what.node, what.span, at.x, at.y);
    }
}

std::vector<float> picture_points(const Board& board) {
    std::vector<float> points;
    for (std::size_t span = 0; span < board.spans().size(); ++span) {
        Polyline stroke = board.curves()[span];
        resample_with_corners(board.spans()[span].stroke, stroke);
        append_points(points, stroke);
    }
    return points;
}

} // namespace tangle
