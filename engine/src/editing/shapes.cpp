#include "editing/shapes.h"

#include <numbers>

#include "editing/material_frames.h"
#include "editing/removal.h"
#include "editing/twist.h"

namespace bight {

namespace {

int segment_before(const Cable& cable, int point) {
    return (point > 0 ? point : cable.segment_count()) - 1;
}

double middle_of(const Cable& cable, int segment) { return cable.along({segment, 0.5}); }

void extend_shape(const Cable& cable, RestShape& shape) {
    if (cable.material.keeps_shape && !cable.closed) {
        shape.extend(cable.length(), cable.spacing / 2);
    }
}

/// Rolls the material by nothing at the first point, and by `radians` at the last.
void roll_evenly(const Cable& cable, RestShape& shape, double radians) {
    for (Grain& grain : shape.grains) {
        grain.frame = grain.frame * roll_by(radians * grain.along / cable.length());
    }
}

/// Takes so much twist out of the rest shape, evenly, which leaves the cable twisted by as much.
void untwist_rest(const Cable& cable, RestShape& shape, double radians) {
    std::vector<Vec3> turns;
    shape.turns_at(cable.arc, cable.closed, turns);
    for (int point = 0; point < cable.segment_count(); ++point) {
        const double metres = (cable.rest[segment_before(cable, point)] + cable.rest[point]) / 2;
        turns[point].x -= radians * metres / cable.length();
    }
    shape.set_turns(cable.arc, cable.closed, turns);
}

void take_present_shape(const Cable& cable, RestShape& shape) {
    std::vector<Vec3> turns(cable.arc.size());
    for (int point = 0; point < cable.segment_count(); ++point) {
        const Quat before = shape.grains[segment_before(cable, point)].frame;
        const Quat turn = relative(before, shape.grains[point].frame);
        turns[point] = crook_of(turn);
        if (point > 0) {
            shape.grains[point].frame =
                normalised(before * turn); // The same rotation, with its sign in step.
        }
    }
    shape.set_turns(cable.arc, cable.closed, turns);
}

/// A straight rest shape, with the material as it lies.
RestShape straight_shape(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    const MaterialFrames frames(state, slot);
    RestShape shape;
    for (int segment = 0; segment < cable.segment_count(); ++segment) {
        shape.grains.push_back({middle_of(cable, segment), frames.of_segment(segment)});
    }

    // A ring's frame may jump at its seam, where a hinge would take that for twist.
    if (cable.closed && !cable.material.keeps_to_plane()) {
        const double jump = roll_of(relative(frames.at(cable.length()), frames.at(0)));
        roll_evenly(cable, shape, jump);
        untwist_rest(cable, shape, -jump);
    }
    return shape;
}

/// Hands the twist of a cable that is losing its shape to its clamps, or to the ring as a whole.
/// Returns the ring's.
double gather_twist(State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    const MaterialFrames frames(state, slot);
    double unclamped = 0;
    for (int point = cable.closed ? 0 : 1; point < cable.segment_count(); ++point) {
        Twist* twist = twist_before(state, slot, cable.arc[point]);
        (twist != nullptr ? twist->radians : unclamped) += frames.roll_before(point);
    }
    return cable.closed ? unclamped : 0;
}

void remove_own_fixtures(State& state, Slot slot) {
    for (const Slot index : std::vector(state.cables[slot].fixtures)) {
        if (is_cables_own(state.fixtures[index])) {
            remove_fixture(state, index);
        }
    }
}

void give_shape(State& state, Slot slot, const Material& material) {
    RestShape shape = straight_shape(state, slot);
    remove_own_fixtures(state, slot);
    Cable& cable = state.cables[slot];
    cable.material = material;
    if (material.keeps_shape) {
        take_present_shape(cable, shape);
        extend_shape(cable, shape);
    }
    cable.attach(state.fixtures.add(OwnShape{{slot}, {}, std::move(shape)}));

    for (const Slot index : cable.fixtures) {
        Fixture& fixture = state.fixtures[index];
        if (Clamp* clamp = clamp_of(fixture)) {
            const Quat carrier = carrier_of(state, fixture);
            const Vec3 direction = along_of(carrier * clamp->frame);
            clamp->twist = {};
            fit_clamp_to_shape(state, place_of(fixture), carrier, *clamp);

            // A cable that is straight at rest is still bent where the clamp bent it.
            if (!material.keeps_shape) {
                const Quat held = carrier * clamp->frame;
                clamp->grain = relative(held, aimed(held * clamp->grain, direction));
            }
        }
    }
}

void take_shape_away(State& state, Slot slot, const Material& material) {
    Cable& cable = state.cables[slot];
    cable.side = side_of(MaterialFrames(state, slot).at(0));
    const double twist = material.twist_stiffness > 0 ? gather_twist(state, slot) : 0;
    remove_own_fixtures(state, slot);
    cable.material = material;
    provide_twist(state, slot, twist);
}

} // namespace

void change_material(State& state, Slot slot, const Material& material) {
    Cable& cable = state.cables[slot];
    if (material.has_shape() &&
        (!cable.material.has_shape() || material.keeps_shape != cable.material.keeps_shape)) {
        give_shape(state, slot, material);
    } else if (cable.material.has_shape() && !material.has_shape()) {
        take_shape_away(state, slot, material);
    } else {
        cable.material = material;
        provide_twist(state, slot, 0);
    }
}

// A ring's frames must meet, so they take only the whole turns.
void wind_shape(State& state, Slot slot, double radians) {
    constexpr double turn = 2 * std::numbers::pi;
    const Cable& cable = state.cables[slot];
    RestShape& shape = *shape_of(state, cable);
    if (radians == 0 || cable.material.keeps_to_plane()) {
        return;
    }
    const double rolled = cable.closed ? turn * std::floor(radians / turn + 0.5) : radians;
    roll_evenly(cable, shape, rolled);
    if (cable.closed) {
        untwist_rest(cable, shape, radians - rolled);
        ripple_ring(state.cables[slot]);
    }
}

void fit_clamp_to_shape(const State& state, const Place& place, Quat carrier, Clamp& clamp) {
    const Cable& cable = state.cables[place.cable];
    const MaterialFrames frames(state, place.cable);
    const Spot spot = cable.spot(place.along);
    const int count = cable.segment_count();
    Quat held = frames.of_segment(std::min(spot.point, count - 1));
    clamp.rest = {};

    if (spot.share == 0 && (cable.closed || (spot.point > 0 && spot.point < count))) {
        std::vector<Vec3> turns;
        shape_of(state, cable)->turns_at(cable.arc, cable.closed, turns);
        const Quat half = blend({}, turn_of(turns[spot.point]), 0.5);
        held = blend(frames.of_segment(segment_before(cable, spot.point)), held, 0.5);
        clamp.rest = {-crook_of(half), crook_of(half)};
    } else if (spot.share == 0 && count > 1) {
        // At an end, the twist of the hinge beside it goes on through the half segment to the
        // clamp.
        std::vector<Vec3> turns;
        shape_of(state, cable)->turns_at(cable.arc, cable.closed, turns);
        const int inner = spot.point == 0 ? 1 : count - 1;
        const double rate = (frames.roll_before(inner) - roll_of(turn_of(turns[inner]))) /
                            (cable.rest[inner - 1] + cable.rest[inner]);
        held =
            held * roll_by(spot.point == 0 ? -rate * cable.rest.front() : rate * cable.rest.back());
    }
    const Quat flaw = rotation_by({0, 0, clamp_flaw});
    clamp.grain = relative(carrier * clamp.frame, held * flaw);
}

double twist_in_shape(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    const MaterialFrames frames(state, slot);
    std::vector<Vec3> turns;
    shape_of(state, cable)->turns_at(cable.arc, cable.closed, turns);
    double radians = 0;
    for (int point = cable.closed ? 0 : 1; point < cable.segment_count(); ++point) {
        radians += frames.roll_before(point) - roll_of(turn_of(turns[point]));
    }

    // The half segments at clamped ends.
    for (const Slot index : cable.fixtures) {
        const Fixture& fixture = state.fixtures[index];
        const Clamp* clamp = clamp_of(fixture);
        const Spot spot = cable.spot(place_of(fixture).along);
        const bool first = spot.point == 0 && spot.share == 0;
        if (clamp != nullptr && !cable.closed && (first || spot.point == cable.segment_count())) {
            const Quat held = carrier_of(state, fixture) * clamp->frame * clamp->grain;
            const Quat own = frames.of_segment(first ? 0 : spot.point - 1);
            radians += (first ? 1 : -1) * (roll_of(relative(held, own)) -
                                           roll_of(turn_of(clamp->rest[first ? 1 : 0])));
        }
    }
    return radians;
}

void reel_shape(State& state, Slot slot, double metres) {
    const Cable& cable = state.cables[slot];
    if (RestShape* shape = shape_of(state, cable)) {
        shape->first_mark -= metres;
        extend_shape(cable, *shape);
    }
}

void share_shape(State& state, Slot slot, Slot beyond) {
    RestShape* whole = shape_of(state, state.cables[slot]);
    if (whole == nullptr) {
        return;
    }
    const double seam = state.cables[slot].length();
    RestShape part = *whole;
    whole->keep_part(0, seam);
    part.keep_part(seam, seam + state.cables[beyond].length());
    state.cables[beyond].attach(state.fixtures.add(OwnShape{{beyond}, {}, std::move(part)}));
}

} // namespace bight
