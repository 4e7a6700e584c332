// A world's life, and its step.
#include "islands/membership.h"
#include "model/soundness.h"
#include "model/tuning.h"
#include "world/impl.h"

namespace bight {

namespace {

/// s. A shorter step would turn rounding into velocity, so it changes nothing.
constexpr double shortest_step = 1e-6;

} // namespace

World::World(const WorldDef& def) : impl_(std::make_unique<Impl>()) {
    check_settings(def);
    impl_->state.settings = def;
}

World::World(const World& other) { *this = other; }

World& World::operator=(const World& other) {
    if (this == &other) {
        return *this;
    }
    if (!impl_) {
        impl_ = std::make_unique<Impl>();
    }
    impl_->state = other.impl_->state;
    impl_->stepper.switches = other.impl_->stepper.switches;
    return *this;
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

StepReport World::step(double seconds) {
    if (!(seconds > 0 && seconds <= 1)) {
        refuse("seconds", "must be more than 0 and at most 1, not " + to_text(seconds));
    }
    impl_->state.events.clear();
    return seconds < shortest_step ? StepReport{} : impl_->stepper.step(impl_->state, seconds);
}

std::span<const Event> World::events() const { return impl_->state.events; }

void World::set_gravity(Vec3 gravity) {
    check_gravity(gravity);
    State& state = impl_->state;
    if (std::exchange(state.settings.gravity, gravity) == gravity) {
        return;
    }
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        if (state.cables.used(slot)) {
            stir(state, slot);
        }
    }
}

void World::set_budget(double budget_ms) {
    check_budget(budget_ms);
    impl_->state.settings.budget_ms = budget_ms;
}

void World::set_executor(Executor* executor) { impl_->stepper.executor = executor; }

} // namespace bight
