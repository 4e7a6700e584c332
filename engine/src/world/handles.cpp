// The calls that take a handle of more than one kind.
#include "editing/removal.h"
#include "stepping/fields.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

template <class Tag> void World::remove(Handle<Tag> id) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, id);
    if constexpr (std::is_same_v<Tag, CableTag>) {
        remove_cable(state, slot);
    } else if constexpr (std::is_same_v<Tag, ColliderTag>) {
        remove_collider(state, slot);
    } else if constexpr (std::is_same_v<Tag, BodyTag>) {
        remove_body(state, slot);
    } else if constexpr (std::is_same_v<Tag, RegionTag>) {
        stir_in_region(state, state.regions[slot]);
        state.regions.remove(slot);
        state.order_regions();
    } else {
        remove_fixture(state, slot);
    }
}

template <class Tag> bool World::contains(Handle<Tag> id) const {
    return names_something(impl_->state, id);
}

template <class Tag> CableId World::cable(Handle<Tag> id) const {
    const State& state = impl_->state;
    return state.cables.handle<CableId>(fixture_of(state, id).place.cable);
}

template <class Tag> double World::along(Handle<Tag> id) const {
    const Place& place = fixture_of(impl_->state, id).place;
    return impl_->state.cables[place.cable].users_along(place.along);
}

template <class Tag> Vec3 World::force(Handle<Tag> id) const {
    return fixture_of(impl_->state, id).spring.force;
}

template <class Tag> Vec3 World::torque(Handle<Tag> id) const {
    return fixture_of(impl_->state, id).clamp.value_or(Clamp{}).torque;
}

#define BIGHT_THING(Id)                                                                            \
    template void World::remove(Id);                                                               \
    template bool World::contains(Id) const;
#define BIGHT_FIXTURE(Id)                                                                          \
    BIGHT_THING(Id)                                                                                \
    template CableId World::cable(Id) const;                                                       \
    template double World::along(Id) const;

BIGHT_THING(CableId)
BIGHT_THING(ColliderId)
BIGHT_THING(BodyId)
BIGHT_THING(RegionId)
BIGHT_THING(JointId)
BIGHT_FIXTURE(PinId)
BIGHT_FIXTURE(GripId)
BIGHT_FIXTURE(WeightId)
BIGHT_FIXTURE(EyeletId)
BIGHT_FIXTURE(SliderId)
BIGHT_FIXTURE(TetherId)
template Vec3 World::force(PinId) const;
template Vec3 World::force(GripId) const;
template Vec3 World::force(JointId) const;
template Vec3 World::force(EyeletId) const;
template Vec3 World::force(TetherId) const;
template Vec3 World::torque(PinId) const;
template Vec3 World::torque(TetherId) const;

} // namespace bight
