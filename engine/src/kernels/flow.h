// The wind, and the drag and added mass of air or liquid; terms/fields.h has the equations.
#pragma once

#include "kernels/vectors.h"

namespace bight::BIGHT_TARGET {

/// Twice the share of critical damping that a segment has as a weather vane.
constexpr double vane_damping = 0.5;

/// As in `wind_at`.
BIGHT_INLINE Lanes gust_wave(const GustWave& wave, const Vecs& place) {
    constexpr double rounding = 0x1.8p52; // Adding it leaves no bits for a fraction.
    const Lanes cycles = dot(spread(wave.cycles_per_size), place) + wave.phase;
    const Lanes past_nearest = cycles - ((cycles + rounding) - rounding);
    const Lanes s = 2 * clamp_unit(past_nearest + where(past_nearest < 0, 1)) - 1;
    return 4 * s * (1 - abs(s));
}

/// Surrounds a cable with the world's air, which has drifted so far.
inline void sample_air(const WorldDef& world, Vec3 drift, const Motion& motion,
                       const Member& member, Table<FlowRow>& rows) {
    const Wind& wind = world.wind;
    const double strength = is_gusty(wind) ? wind.gustiness * length(wind.velocity) : 0;
    for (int at = member.first; at < member.end; at += lane_count) {
        Vecs flow = spread(wind.velocity);
        if (strength > 0) {
            const Vecs place =
                (1 / wind.gust_size) * (load(motion.vectors(Motion::now), at) - spread(drift));
            const Vecs eddy{gust_wave(gust_waves[0], place) + gust_wave(gust_waves[1], place),
                            gust_wave(gust_waves[2], place) + gust_wave(gust_waves[3], place),
                            gust_wave(gust_waves[4], place) + gust_wave(gust_waves[5], place)};
            assign(flow, flow + strength * eddy);
        }
        store(rows.vectors(FlowRow::velocity), at, flow);
        store(rows[FlowRow::density] + at, world.air_density);
        store(rows[FlowRow::liquid] + at, 0);
    }
}

/// What the flow does to one end of four segments.
struct EndInFlow {
    Vecs velocity;
    Vecs force;
    Syms stiffness;
    Lanes turning; ///< N by which the drag changes as the segment turns by a radian.
};

/// `way` is 1 for the segments' last ends, and -1 for their first. `tip` marks the cable's own.
BIGHT_INLINE EndInFlow end_in_flow(const Motion& motion, const Material& material,
                                   const Table<FlowRow>& rows, int segment, int way,
                                   const Mask& tip) {
    const int at = segment + (way > 0 ? 1 : 0);
    const double rate = 1 / motion.substep.implicit_seconds;
    const Vecs tangent = load(motion.vectors(Motion::tangent), segment);
    const Lanes half = 0.5 * load(motion[Motion::rest] + segment);
    const Vecs velocity =
        rate * (load(motion.vectors(Motion::now), at) - load(motion.vectors(Motion::base), at));
    const Vecs flow = load(rows.vectors(FlowRow::velocity), at) - velocity;
    const Lanes along = dot(flow, tangent);
    const Vecs across = flow - along * tangent;
    const Lanes speed = length(across);

    // A point takes more of its drag from the segment that is upwind of it, or ripples would grow
    // as the flow carries them along. A tip has no choice.
    const Lanes upwind = way * along / (length(flow) + coincident);
    const Lanes metres = select(tip, half, (1 + upwind) * half);

    // Each drag is in N for 1 m/s, at this speed.
    const Lanes scale =
        material.drag_coefficient * material.radius * load(rows[FlowRow::density] + at) * metres;
    const Lanes drag_across = scale * speed;
    const Lanes drag_along = material.drag_along * scale * abs(along);

    const Lanes carried = material.cross_section() * load(rows[FlowRow::liquid] + at) * half;
    const Vecs coasting = load(motion.vectors(Motion::velocity), at) +
                          motion.substep.history * load(motion.vectors(Motion::last_kick), at);
    const Vecs acceleration = rate * (velocity - coasting);
    const Vecs sideways = acceleration - dot(acceleration, tangent) * tangent;

    return {velocity, drag_across * across + (drag_along * along) * tangent - carried * sideways,
            rate * (axial(tangent, 2 * drag_along, drag_across + rate * carried) +
                    axial(across, scale / (speed + coincident), 0)),
            drag_across * abs(along)};
}

/// Adds what the flow does to one cable.
inline void assemble_flow(const Motion& motion, const Member& member, const Table<FlowRow>& rows,
                          LinearSystem& system) {
    const Material& material = member.material;
    const double rate = 1 / motion.substep.implicit_seconds;
    const double first_tip = member.closed ? -1 : member.first;
    const double last_tip = member.closed ? member.end : member.end - 2;

    Vecs force_before = spread({});
    Syms block_before = isotropic(0);
    for (int at = member.first; at < member.end; at += lane_count) {
        const Lanes segment = at + lanes_of(0, 1, 2, 3);
        const Mask real = segment < member.end - 1;
        const EndInFlow from = end_in_flow(motion, material, rows, at, -1, segment <= first_tip);
        const EndInFlow to = end_in_flow(motion, material, rows, at, 1, segment >= last_tip);

        // Flow along a slack segment makes a weather vane of it, which rings and sets the next one
        // ringing more, until rounding errors make the end flap. So the vane is damped.
        const Lanes damping =
            vane_damping * sqrt(2 * material.mass_per_metre * (from.turning + to.turning));
        const Syms viscosity = axial(load(motion.vectors(Motion::tangent), at), 0, damping);
        const Vecs pull = viscosity * (to.velocity - from.velocity);
        const Syms between = where(real, rate * viscosity);

        const Vecs force = where(real, to.force - pull);
        const Syms block = where(real, to.stiffness) + between;
        store(system.forces(), at,
              load(system.forces(), at) + where(real, from.force + pull) +
                  shifted(force_before, force));
        store(system.diagonal(), at,
              load(system.diagonal(), at) + where(real, from.stiffness) + between +
                  shifted(block_before, block));
        store(system.joining(), at, load(system.joining(), at) - between);
        assign(force_before, force);
        assign(block_before, block);
    }
}

} // namespace bight::BIGHT_TARGET
