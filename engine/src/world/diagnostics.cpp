// The switches and gauges that this project's own tests and benchmarks use.
#include "model/tuning.h"
#include "terms/folds.h"
#include "world/impl.h"

namespace bight {

void Diagnostics::use(World& world, InstructionSet instruction_set) {
    world.impl_->stepper.switches.kernels =
        instruction_set == InstructionSet::best ? &best_kernels() : &baseline_kernels();
}

const char* Diagnostics::instruction_set_name(const World& world) {
    return world.impl_->stepper.switches.kernels->name;
}

void Diagnostics::disable_guard(World& world) { world.impl_->stepper.switches.guarded = false; }

int Diagnostics::count_flocked(const World& world) {
    const State& state = world.impl_->state;
    return static_cast<int>(
        std::count_if(state.awake_islands.begin(), state.awake_islands.end(),
                      [&](Slot slot) { return state.islands[slot].outcome.flocked; }));
}

// A force that grows e-fold over a distance has done no more work than their product.
double Diagnostics::contact_energy(const World& world) {
    const State& state = world.impl_->state;
    double energy = 0;
    for (const Slot slot : state.awake_islands) {
        for (const Touch::Kind kind : {Touch::Kind::pair, Touch::Kind::solid}) {
            const Contacts& contacts = state.islands[slot].contacts.of(kind);
            for (int index = 0; index < contacts.size(); ++index) {
                energy += contacts.rows[ContactRow::force][index] * contact_softness *
                          contacts.rows[ContactRow::thickness][index];
            }
        }
    }
    return energy;
}

double Diagnostics::fold_energy(const World& world, CableId id) {
    const Cable& cable = world.impl_->state.cables[id.index];
    const int segments = cable.material.passes_over() ? cable.segment_count() : 0;
    double energy = 0;
    for (int point = cable.closed ? 0 : 1; point < segments; ++point) {
        const int before = (point + segments - 1) % segments;
        energy += 2 * cable.material.bend_stiffness / (cable.rest[before] + cable.rest[point]) *
                  Folds::energy_of(dot(cable.direction(before), cable.direction(point)));
    }
    return energy;
}

double Diagnostics::drawn_out_energy(const World& world, CableId id) {
    const Cable& cable = world.impl_->state.cables[id.index];
    const double axial = 1 / cable.material.compliance();
    double energy = 0;
    for (int segment = 0; segment < cable.segment_count(); ++segment) {
        const double rest = cable.rest[segment];
        const double strain = length(cable.segment(segment).span()) / rest - 1;
        const double shown = std::max(cable.nodes[segment].tension / axial, 0.0);
        energy += strain > shown + drawn_out_strain
                      ? axial * rest * (square(strain) - square(shown)) / 2
                      : 0;
    }
    return energy;
}

std::vector<Diagnostics::Opening> Diagnostics::openings(const World& world) {
    const State& state = world.impl_->state;
    std::vector<Opening> openings;
    for (Slot slot = 0; slot < state.fixtures.size(); ++slot) {
        const Fixture* fixture = state.fixtures.used(slot) ? &state.fixtures[slot] : nullptr;
        if (const auto* joint = std::get_if<Joint>(fixture)) {
            openings.push_back(
                {length(state.position_of(joint->place) - state.position_of(joint->anchor)),
                 length(joint->spring.force)});
        } else if (const auto* eyelet = std::get_if<Eyelet>(fixture)) {
            openings.push_back({length(state.position_of(eyelet->place) - eyelet->anchor.position),
                                length(eyelet->spring.force)});
        }
    }
    return openings;
}

void Diagnostics::stop_winches(World& world, CableId id) {
    world.impl_->state.cables[id.index].to_reel = {};
}

void Diagnostics::time_stages(World& world, double (*clock)()) {
    world.impl_->stepper.switches.clock = clock;
}

StageTimes Diagnostics::stage_times(const World& world) {
    return world.impl_->stepper.stage_times();
}

} // namespace bight
