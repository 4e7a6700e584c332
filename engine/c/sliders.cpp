// The calls of c_sliders.h.
#include "calls.h"

using namespace bight;
using namespace bight::c;

namespace {

SliderDrive drive_of(const bight_slider_drive& drive) {
    return {drive.friction, drive.brake, drive.motor_speed, drive.motor_force};
}

} // namespace

bool bight_add_slider(bight_world* world, bight_id cable, double along, double radius,
                      const bight_slider_drive* drive, bool runs_out, const bight_vec3* side,
                      bight_id* slider) {
    return attempt([&] {
        const SliderDef def{handle<CableId>(cable),
                            along,
                            radius,
                            drive != nullptr ? drive_of(*drive) : SliderDrive{},
                            runs_out,
                            side != nullptr ? from_c(*side) : Vec3{}};
        put(slider, to_c(of(world).add_slider(def)));
    });
}

bool bight_set_drive(bight_world* world, bight_id slider, bight_slider_drive drive) {
    return attempt([&] { of(world).set_drive(handle<SliderId>(slider), drive_of(drive)); });
}

bool bight_wheel_of(const bight_world* world, bight_id slider, bight_wheel* wheel) {
    return attempt([&] {
        const Wheel found = of(world).wheel(handle<SliderId>(slider));
        put(wheel, {to_c(found.centre), to_c(found.axis), found.radius});
    });
}
