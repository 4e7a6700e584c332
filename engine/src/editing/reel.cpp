#include "editing/reel.h"

#include "editing/remesh.h"
#include "editing/shapes.h"
#include "islands/membership.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// Returns how much of `wanted` there is before an eyelet or the other end.
double wind_in(const State& state, Cable& cable, End end, double wanted) {
    const double shortest = shortest_wound(cable.material.radius, cable.spacing);
    const int segments = cable.segment_count();
    std::vector<Feed>& feeds = cable.feeds[static_cast<int>(end)];
    double taken = 0;
    for (int steps = 0; steps < segments && taken < wanted; ++steps) {
        const int segment = end == End::first ? steps : segments - 1 - steps;
        const double metres = std::clamp(cable.rest[segment] - shortest, 0.0, wanted - taken);
        feeds.push_back({segment, -metres});
        taken += metres;
        if (is_eyelet(state, cable, end == End::first ? segment + 1 : segment)) {
            break;
        }
    }
    if (taken == 0) {
        feeds.clear();
    }
    return taken;
}

/// Returns the metres that were paid out at an end in a step that got so far, and leaves the rest.
double take_reeled(Cable& cable, End end, double reached, double seconds) {
    const std::vector<Feed>& feeds = cable.feeds[static_cast<int>(end)];
    const Feed feed = feeds.empty() ? Feed{} : feeds[0];
    const double share = feed.share_between(0, reached);
    double& metres = cable.to_reel[static_cast<int>(end)];
    Trend& trend = cable.winches[static_cast<int>(end)];
    const Vec3 move{metres, 0, 0};
    trend = reached == 1 && metres != 0 ? trend.after(move, feed.ramp * move, seconds) : Trend{};
    metres *= 1 - share;
    return share * move.x;
}

} // namespace

void plan_feeds(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    if (cable.to_reel[0] == 0 && cable.to_reel[1] == 0) {
        cable.winches = {};
        return;
    }
    double spare = cable.length() - cable.spacing / 2;
    for (const End end : {End::first, End::last}) {
        double& metres = cable.to_reel[static_cast<int>(end)];
        std::vector<Feed>& feeds = cable.feeds[static_cast<int>(end)];
        feeds.clear();
        if (metres > 0) {
            feeds.push_back({end == End::first ? 0 : cable.segment_count() - 1, metres});
        } else {
            const double wanted = std::min(-metres, spare);
            metres = wanted > coincident ? -wind_in(state, cable, end, wanted) : 0;
            spare += metres;
        }
        if (!feeds.empty()) {
            disturb(state, slot);
        }
    }
}

bool take_rest_lengths(State& state, Slot slot, double reached, double seconds) {
    Cable& cable = state.cables[slot];
    if (cable.next_rest == cable.rest && cable.feeds[0].empty() && cable.feeds[1].empty()) {
        return false;
    }
    const double old_length = cable.length();
    const double shift = take_reeled(cable, End::first, reached, seconds);
    take_reeled(cable, End::last, reached, seconds);
    cable.rest.swap(cable.next_rest);
    cable.measure();

    state.for_anchors_of<Place>(slot, [&](Place& place) {
        if (place.cable == slot && place.along > 0) {
            place.along = place.along >= old_length - coincident
                              ? cable.length()
                              : std::clamp(place.along + shift, 0.0, cable.length());
        }
    });
    follow_sliding_points(state, slot);
    reel_shape(state, slot, shift);
    return true;
}

} // namespace bight
