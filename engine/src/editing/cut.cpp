#include "editing/cut.h"

#include "editing/material_frames.h"
#include "editing/remesh.h"
#include "editing/seam.h"
#include "editing/shapes.h"
#include "editing/sliders.h"
#include "editing/thinning.h"
#include "islands/membership.h"
#include "model/tuning.h"

namespace bight {

namespace {

void open_ring(State& state, Slot slot, int point) {
    move_seam(state, slot, point);
    Cable& cable = state.cables[slot];
    for (const Freed& freed : std::vector(cable.freed)) {
        if (freed.point == 0) {
            cable.free({freed.collider, cable.segment_count()});
        }
    }
    cable.nodes.push_back(cable.nodes.front());
    if (cable.is_refined()) {
        cable.origins.push_back(Origin::user);
    }
    cable.closed = false;
    cable.seam = 0;
    cable.publish();
}

void share_fixtures(State& state, Slot slot, Slot beyond, int point, double seam) {
    for (const Slot index : std::exchange(state.cables[slot].fixtures, {})) {
        for_each_anchor<SlidingPlace>(state.fixtures[index], [&](SlidingPlace& place) {
            place.point -= place.point > point ? point : 0;
        });
        for_each_anchor<Place>(state.fixtures[index], [&](Place& place) {
            if (place.cable == slot && place.along > seam + coincident) {
                place = {beyond, place.along - seam, place.slider};
            }
            if (place.cable == slot || place.cable == beyond) {
                place.along = std::min(place.along, state.cables[place.cable].length());
                state.cables[place.cable].attach(index);
            }
        });
    }
}

Slot part(State& state, Slot slot, int point) {
    const Slot beyond = state.cables.add(state.cables[slot]);
    Cable& first = state.cables[slot];
    Cable& second = state.cables[beyond];
    const double seam = first.arc[point];

    if (first.is_refined()) {
        first.origins.resize(point + 1);
        second.origins.erase(second.origins.begin(), second.origins.begin() + point);
    }
    first.nodes.resize(point + 1);
    first.rest.resize(point);
    std::erase_if(first.freed, [&](const Freed& freed) { return freed.point > point; });
    first.to_reel[1] = 0;
    first.recent_touches.push_back({beyond});
    first.publish();

    second.nodes.erase(second.nodes.begin(), second.nodes.begin() + point);
    second.rest.erase(second.rest.begin(), second.rest.begin() + point);
    std::erase_if(second.freed, [&](const Freed& freed) { return freed.point < point; });
    for (Freed& freed : second.freed) {
        freed.point -= point;
    }
    second.to_reel[0] = 0;
    second.recent_touches.push_back({slot});
    second.fixtures.clear();
    second.just_woke = false;
    second.publish();

    share_fixtures(state, slot, beyond, point, seam);
    share_shape(state, slot, beyond);
    move_touches(state, slot, [&](Slot& cable, int& index) {
        if (index >= point) {
            cable = beyond;
            index -= point;
        }
    });
    state.loose_cables.push_back(beyond);
    return beyond;
}

/// Segments on the two sides of a cut were neighbours, and may overlap. The search takes a deep
/// overlap for one that was placed so. A shallow one is marked here, or it would throw the ends
/// apart.
void ease_ends_apart(State& state, Slot before, Slot beyond) {
    const Cable& first = state.cables[before];
    const Cable& second = state.cables[beyond];
    const double thickness = 2 * first.material.radius;
    for (int own = first.segment_count() - 1; own >= 0; --own) {
        const double room = thickness - (first.length() - first.arc[own + 1]);
        const int end = before == beyond ? own : second.segment_count();
        for (int other = 0; other < end && second.arc[other] < room; ++other) {
            const double distance = nearest(first.segment(own), second.segment(other)).distance;
            if (distance >= placed_overlapping * thickness && distance < thickness) {
                state.loose_touches.push_back(
                    {Touch::Kind::pair, before, own, beyond, other, 0, distance});
            }
        }
    }
}

} // namespace

Slot cut(State& state, Slot slot, double along) {
    fill_in(state, slot);
    Cable& cable = state.cables[slot];
    dissolve(state, cable.island);
    stir(state, slot);
    cable.feeds = {};

    // An eyelet or a slider cannot be at an end, so the cut goes just beyond it.
    Spot spot = cable.spot(place_to_cut(state, cable, along));
    if (spot.share == 0 && is_eyelet(state, cable, spot.point)) {
        spot.share =
            std::min(0.5, shortest_segment * cable.material.radius / cable.rest[spot.point]);
    }
    const int point = spot.share > 0 ? insert_point(state, slot, spot) : spot.point;

    note_frames(state, slot);
    const Vec3 side = side_of(MaterialFrames(state, slot).at(cable.arc[point]));
    Slot beyond = slot;
    if (cable.closed) {
        open_ring(state, slot, point);
    } else {
        beyond = part(state, slot, point);
    }
    state.cables[beyond].side = side;
    drop_sliver(state, slot, End::last);
    drop_sliver(state, beyond, End::first);
    ease_ends_apart(state, slot, beyond);
    return beyond;
}

} // namespace bight
