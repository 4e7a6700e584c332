// Air, liquid, and gravity other than the world's. The forces are those of Morison's equation.
//
// A point stands for half of the segment on each side of it. Let w be the flow past it, split into
// its parts across and along that segment. A metre feels the drag ρ C r (|w⊥| w⊥ + k |w∥| w∥), for
// the radius r and the share k of `drag_along`. In a liquid it is also buoyed by the weight of what
// it displaces, and must take that much liquid along when it accelerates sideways. So a cork rises
// at no more than g.
//
// What surrounds each point is sampled once a substep, at the first guess. A point enters a region
// gradually, over its own thickness, and the stiffness of that keeps a floating cable calm.
#pragma once

#include "model/wind.h"
#include "terms/term.h"

namespace bight {

class Fields : public Term {
public:
    void lay_out(const Layout& layout) {
        wanted_ = std::any_of(layout.members.begin(), layout.members.end(), feels_without_regions);
    }

    void begin(const Layout& layout, const Motion& motion, const Scenery& scenery,
               const Kernels& kernels, const WorldDef& world) {
        in_flow_.clear();
        loaded_.clear();
        if (!wanted_ && scenery.region_order.empty()) {
            return;
        }
        for (const Member& member : layout.members) {
            find_regions(motion, scenery, member);
            if (near_.empty() && !feels_without_regions(member)) {
                continue;
            }
            in_flow_.push_back(&member);
            flow_.reserve(layout.extent + 1);
            if (near_.empty() && member.material.gravity_scale == 1) {
                const Vec3 drift = drift_of(world.wind, scenery.air_drift, motion.substep);
                kernels.sample_air(world, drift, motion, member, flow_);
                continue;
            }

            loaded_.push_back(&member);
            ensure_size(samples_, layout.extent);
            for (int point = member.first; point < member.end; ++point) {
                samples_[point] = sample(layout, motion, world, scenery.air_drift, point);
                const Medium& medium = samples_[point].medium;
                flow_.vectors(FlowRow::velocity).set(point, medium.flow);
                flow_[FlowRow::density][point] = medium.density;
                flow_[FlowRow::liquid][point] = medium.liquid;
            }
        }
    }

    void assemble(const Layout& layout, const Motion& motion, const Kernels& kernels,
                  LinearSystem& system) const {
        for (const Member* member : loaded_) {
            for (int point = member->first; point < member->end; ++point) {
                add_load(layout, motion, point, system);
            }
        }
        for (const Member* member : in_flow_) {
            kernels.assemble_flow(motion, *member, flow_, system);
        }
    }

    [[nodiscard]] bool may_work(const WorldDef& world) const {
        return !loaded_.empty() || (!in_flow_.empty() && world.wind.velocity != Vec3{});
    }

private:
    /// What surrounds a point.
    struct Medium {
        Vec3 gravity{};
        Vec3 flow{};        ///< m/s.
        double density = 0; ///< kg/m³, of air and liquid together.
        double liquid = 0;  ///< kg/m³, of the liquid alone.
        double damping = 0; ///< 1/s.
    };

    struct Sample {
        Medium medium{};
        Vec3 position{};  ///< Where it was taken.
        Vec3 load{};      ///< N: weight and buoyancy, less the weight in the world's gravity.
        Sym3 stiffness{}; ///< N/m by which the load falls as the point moves.
    };

    static bool feels_without_regions(const Member& member) {
        return member.material.drag_coefficient > 0 || member.material.gravity_scale != 1;
    }

    static Vec3 velocity_of(const Motion& motion, int point) {
        return (motion.vector(Motion::now, point) - motion.vector(Motion::base, point)) /
               motion.substep.implicit_seconds;
    }

    /// m that a wind has carried its gusts by the end of the substep.
    static Vec3 drift_of(const Wind& wind, Vec3 before_step, const Substep& substep) {
        return before_step + (substep.to * substep.step_seconds) * wind.velocity;
    }

    /// The medium with a region laid over it, at a point that is a share of the way in.
    static Medium overlaid(Medium medium, const Region& region, double share, Vec3 position,
                           const Substep& substep) {
        const RegionDef& def = region.def;
        if (def.gravity) {
            const Vec3 replaced = def.gravity->adds ? Vec3{} : medium.gravity;
            medium.gravity += share * (region.gravity_at(position) - replaced);
        }
        const Wind wind = def.wind.value_or(Wind{});
        const Vec3 flow = wind_at(wind, drift_of(wind, region.drift, substep), position);
        if (def.density > 0) {
            medium.density += share * (def.density - medium.density);
            medium.liquid += share * (def.density - medium.liquid);

            // By mass, or a gale would drag a floating cable as if the water blew along with it.
            medium.flow = mix(medium.flow, flow, share * def.density / medium.density);
        } else if (def.wind && medium.density > 0) {
            const double air = 1 - medium.liquid / medium.density;
            medium.flow = mix(medium.flow, flow, share * air);
        }
        medium.damping += share * def.damping;
        return medium;
    }

    void find_regions(const Motion& motion, const Scenery& scenery, const Member& member) {
        near_.clear();
        if (scenery.region_order.empty()) {
            return;
        }
        Bounds bounds;
        for (int point = member.first; point < member.end; ++point) {
            bounds.grow(motion.vector(Motion::now, point));
        }
        bounds = bounds.widened(member.material.radius + member.spacing);
        for (const Slot slot : scenery.region_order) {
            const Region& region = scenery.regions[slot];
            if ((region.def.mask & member.material.layer) != 0 && region.may_reach(bounds)) {
                near_.push_back(&region);
            }
        }
    }

    [[nodiscard]] Sample sample(const Layout& layout, const Motion& motion, const WorldDef& world,
                                Vec3 air_drift, int point) const {
        const Member& member = layout.member_at(point);
        const Material& material = member.material;
        const Vec3 position = motion.vector(Motion::now, point);
        const bool first = point == member.first;
        const bool last = point == member.end - 1;
        const Vec3 before = first ? Vec3{} : motion.segment(Motion::now, point - 1).span();
        const Vec3 after = last ? Vec3{} : motion.segment(Motion::now, point).span();

        const double* rest = motion[Motion::rest];
        const double metres = ((first ? 0 : rest[point - 1]) + (last ? 0 : rest[point])) / 2;
        const double mass = layout.properties[PropertyRow::mass][point];
        const auto weight_in = [&](const Medium& medium) {
            const double displaced = medium.liquid * material.cross_section() * metres;
            return (material.gravity_scale * (mass - displaced)) * medium.gravity;
        };

        const Vec3 drift = drift_of(world.wind, air_drift, motion.substep);
        Medium medium{world.gravity, wind_at(world.wind, drift, position), world.air_density};
        Sym3 stiffness;
        for (const Region* region : near_) {
            const Depth depth = region->depth_of(position, material.radius + metres / 2);
            const double rise =
                std::abs(dot(before, depth.outward)) + std::abs(dot(after, depth.outward));
            const double thickness = 2 * material.radius + std::min(rise / 2, metres);
            const double share = clamp_unit(0.5 + depth.metres / thickness);
            if (share == 0) {
                continue;
            }
            if (share < 1) {
                const Medium inside = overlaid(medium, *region, 1, position, motion.substep);
                const double expelling = dot(weight_in(inside) - weight_in(medium), depth.outward);
                stiffness =
                    stiffness + axial(depth.outward, std::max(expelling, 0.0) / thickness, 0);
            }
            medium = overlaid(medium, *region, share, position, motion.substep);
        }
        return {medium, position, weight_in(medium) - mass * world.gravity, stiffness};
    }

    void add_load(const Layout& layout, const Motion& motion, int point,
                  LinearSystem& system) const {
        const Sample& at = samples_[point];
        const double viscosity = at.medium.damping * layout.properties[PropertyRow::mass][point];
        const Vec3 moved = motion.vector(Motion::now, point) - at.position;
        system.forces().add(point, at.load - at.stiffness * moved -
                                       viscosity * velocity_of(motion, point));
        system.diagonal().add(point, at.stiffness +
                                         isotropic(viscosity / motion.substep.implicit_seconds));
    }

    bool wanted_ = false;                ///< Whether a cable needs this term even with no region.
    std::vector<const Member*> in_flow_; ///< Those that it acts on in the substep.
    std::vector<const Member*> loaded_;  ///< Those of them that feel more than the world's air.
    std::vector<const Region*> near_;    ///< To the cable that is being sampled, in their order.
    std::vector<Sample> samples_;        ///< For each point of the loaded cables.
    Table<FlowRow> flow_;
};

} // namespace bight
