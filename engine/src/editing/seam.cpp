#include "editing/seam.h"

#include "editing/material_frames.h"
#include "editing/remesh.h"
#include "islands/membership.h"

namespace bight {

namespace {

/// In spacings: the room that a slider at rest needs beside it, for its leg and one segment more.
constexpr double room_for_leg = 3;

/// m between two places on a ring, the short way round.
double distance_round(const Cable& cable, double from, double to) {
    const double apart = std::abs(to - from);
    return std::min(apart, cable.length() - apart);
}

/// m of cable between a place and the nearest slider or eyelet. It is zero on a wheel.
double room_from_sliders(const State& state, Slot slot, double along) {
    const Cable& cable = state.cables[slot];
    double least = cable.length();
    for (const Slot index : cable.fixtures) {
        const auto* slider = std::get_if<Slider>(&state.fixtures[index]);
        if (slider != nullptr && along > slider->entry.along && along < slider->exit.along) {
            return 0;
        }
    }
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& place) {
        least = std::min(least, distance_round(cable, along, place.along));
    });
    return least;
}

/// Sees that no leg ends at the seam.
void pad_seam(State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    if (is_eyelet(state, cable, 1)) {
        insert_point(state, slot, {0, 0.5});
    }
    if (is_eyelet(state, cable, cable.segment_count() - 1)) {
        insert_point(state, slot, {cable.segment_count() - 1, 0.5});
    }
}

} // namespace

void move_seam(State& state, Slot slot, int point) {
    Cable& cable = state.cables[slot];
    dissolve(state, cable.island);
    const int count = cable.segment_count();
    const double seam = cable.arc[point];
    const auto turned = [&](int index) { return (index - point + count) % count; };

    note_frames(state, slot);
    cable.side = side_of(MaterialFrames(state, slot).at(seam));
    cable.seam = cable.users_along(seam);
    move_touches(state, slot, [&](Slot /*cable*/, int& index) { index = turned(index); });
    for (const Freed& freed : std::exchange(cable.freed, {})) {
        cable.free({freed.collider, turned(freed.point)});
    }
    state.for_anchors_of<Place>(slot, [&](Place& place) {
        if (place.cable == slot) {
            place.along += place.along < seam ? cable.length() - seam : -seam;
        }
    });
    state.for_anchors_of<SlidingPlace>(
        slot, [&](SlidingPlace& place) { place.point = turned(place.point); });
    for (const Slot index : cable.fixtures) {
        if (auto* own = std::get_if<OwnShape>(&state.fixtures[index])) {
            own->place.along = 0;
            own->shape.open_at(seam, cable.length());
        }
    }

    std::rotate(cable.nodes.begin(), cable.nodes.begin() + point, cable.nodes.end());
    std::rotate(cable.rest.begin(), cable.rest.begin() + point, cable.rest.end());
    if (cable.is_refined()) {
        std::rotate(cable.origins.begin(), cable.origins.begin() + point, cable.origins.end());
    }
    cable.publish();
    follow_sliding_points(state, slot);
}

double clear_seam_of(State& state, Slot slot, double along) {
    const Cable& cable = state.cables[slot];
    int best = 0;
    double most = -1;
    for (int point = 0; point < cable.segment_count(); ++point) {
        const double room = std::min(room_from_sliders(state, slot, cable.arc[point]),
                                     distance_round(cable, cable.arc[point], along));
        if (room > most) {
            most = room;
            best = point;
        }
    }
    const double told = cable.users_along(along);
    move_seam(state, slot, best);
    return cable.own_along(told);
}

void tend_seam(State& state, Slot slot, double seconds) {
    const Cable& cable = state.cables[slot];
    double fastest = 0;
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& place) {
        for (const int next : {place.point - 1, cable.after(place.point)}) {
            const Vec3 running = cable.nodes[next].velocity - cable.nodes[place.point].velocity;
            fastest = std::max(fastest, 2 * length(running) + place.headroom);
        }
    });

    // Of the points with room enough the one nearest to zero, or else the one with most room.
    const double wanted = room_for_leg * cable.spacing + seconds * fastest;
    int best = 0;
    std::pair merit{-far_away, 0.0};
    for (int point = 0; point < cable.segment_count(); ++point) {
        const std::pair own{std::min(room_from_sliders(state, slot, cable.arc[point]), wanted),
                            -distance_round(cable, cable.users_along(cable.arc[point]), 0)};
        if (own > merit) {
            merit = own;
            best = point;
        }
    }
    if (best != 0) {
        move_seam(state, slot, best);
    }
    pad_seam(state, slot);
}

} // namespace bight
