// What Godot calls when it loads the library.
#include "binder/class.h"
#include "lines.h"
#include "solver.h"

#ifdef _WIN32
#define BIGHT_GODOT_EXPORT __declspec(dllexport)
#else
#define BIGHT_GODOT_EXPORT __attribute__((visibility("default")))
#endif

namespace {

using bight::addon::Lines;
using bight::addon::Solver;

void add_solver() {
    using Bound = godot::Class<Solver>;
    Bound::add();
    Bound::method<&Solver::start>("start", "sleep", "max_substep", "work_budget", "threads");
    Bound::method<&Solver::set_flat>("set_flat", "pixels_per_metre");
    Bound::method<&Solver::set_budget>("set_budget", "milliseconds");
    Bound::method<&Solver::set_gravity>("set_gravity", "gravity");
    Bound::method<&Solver::changed_bodies>("changed_bodies");
    Bound::method<&Solver::sense>("sense", "jump");
    Bound::method<&Solver::cover>("cover", "seconds", "jump");
    Bound::method<&Solver::step>("step", "seconds", "jump");
    Bound::method<&Solver::capture>("capture");
    Bound::method<&Solver::draw>("draw", "blend");
    Bound::method<&Solver::stats>("stats");
    Bound::method<&Solver::add_cable>("add_cable", "def");
    Bound::method<&Solver::add_body>("add_body", "node", "def");
    Bound::method<&Solver::add_collider>("add_collider", "def");
    Bound::method<&Solver::add_scenery>("add_scenery", "def");
    Bound::method<&Solver::move_scenery>("move_scenery", "piece", "pose");
    Bound::method<&Solver::remove_scenery>("remove_scenery", "piece");
    Bound::method<&Solver::scenery_owner>("scenery_owner", "collider");
    Bound::method<&Solver::scenery_colliders>("scenery_colliders");
    Bound::method<&Solver::restore>("restore", "snapshot");
    Bound::method<&Solver::refusal>("refusal");
    Bound::method<&Solver::add_pin>("add_pin", "cable", "along");
    Bound::method<&Solver::add_grip>("add_grip", "cable", "along", "max_force");
    Bound::method<&Solver::add_weight>("add_weight", "cable", "along", "mass");
    Bound::method<&Solver::add_tether>("add_tether", "cable", "along", "body", "offset");
    Bound::method<&Solver::remove>("remove", "handle");
    Bound::method<&Solver::contains>("contains", "handle");
    Bound::method<&Solver::follow>("follow", "handle", "node", "span");
    Bound::method<&Solver::unfollow>("unfollow", "handle");
    Bound::method<&Solver::carry_weight>("carry_weight", "weight");
    Bound::method<&Solver::follow_solid>("follow_solid", "node", "rigid");
    Bound::method<&Solver::follow_collider>("follow_collider", "node", "collider", "local");
    Bound::method<&Solver::follow_body>("follow_body", "node", "body", "local");
    Bound::method<&Solver::teleport_solid>("teleport_solid", "node");
    Bound::method<&Solver::unfollow_solid>("unfollow_solid", "node");
    Bound::method<&Solver::show>("show", "cable", "radius", "first_mark", "shows_tension");
    Bound::method<&Solver::group>("group", "cable", "batch", "spacing");
    Bound::method<&Solver::let_sleep>("let_sleep", "cable");
    Bound::method<&Solver::set_wind>("set_wind", "def");
    Bound::method<&Solver::add_region>("add_region", "def");
    Bound::method<&Solver::add_joint>("add_joint", "cable", "along", "other", "other_along");
    Bound::method<&Solver::set_material>("set_material", "cable", "def");
    Bound::method<&Solver::move_region>("move_region", "region", "pose");
    Bound::method<&Solver::push>("push", "cable", "along", "force", "impulse");
    Bound::method<&Solver::blast>("blast", "centre", "radius", "impulse", "mask");
    Bound::method<&Solver::place_body>("place_body", "body", "pose", "velocity", "teleports");
    Bound::method<&Solver::set_thrust>("set_thrust", "body", "acceleration");
    Bound::method<&Solver::impulse_on>("impulse_on", "body");
    Bound::method<&Solver::add_slider>("add_slider", "cable", "along", "def");
    Bound::method<&Solver::set_drive>("set_drive", "slider", "def");
    Bound::method<&Solver::follow_wheel>("follow_wheel", "handle", "slider");
    Bound::method<&Solver::add_clamp>("add_clamp", "cable", "along", "body", "offset");
    Bound::method<&Solver::follow_turns>("follow_turns", "pin");
    Bound::method<&Solver::freeze>("freeze", "cable");
    Bound::method<&Solver::set_max_force>("set_max_force", "grip", "max_force");
    Bound::method<&Solver::reel>("reel", "cable", "at_start", "metres");
    Bound::method<&Solver::cut>("cut", "cable", "along");
    Bound::method<&Solver::teleport>("teleport", "cable", "motion");
    Bound::method<&Solver::points>("points", "cable");
    Bound::method<&Solver::centre_line>("centre_line", "cable");
    Bound::method<&Solver::length>("length", "cable");
    Bound::method<&Solver::twist>("twist", "cable");
    Bound::method<&Solver::closed>("closed", "cable");
    Bound::method<&Solver::asleep>("asleep", "cable");
    Bound::method<&Solver::position>("position", "cable", "along");
    Bound::method<&Solver::velocity>("velocity", "cable", "along");
    Bound::method<&Solver::tension>("tension", "cable", "along");
    Bound::method<&Solver::closest_along>("closest_along", "cable", "point");
    Bound::method<&Solver::snags>("snags", "cable");
    Bound::method<&Solver::drawn_position>("drawn_position", "cable", "along", "blend");
    Bound::method<&Solver::drawn_points>("drawn_points", "cable", "blend");
    Bound::method<&Solver::first_mark>("first_mark", "cable");
    Bound::method<&Solver::cable_of>("cable_of", "fixture");
    Bound::method<&Solver::along_of>("along_of", "fixture");
    Bound::method<&Solver::force_on>("force_on", "fixture");
    Bound::method<&Solver::pick>("pick", "origin", "direction", "padding", "max_distance", "mask");
    Bound::method<&Solver::snapshot>("snapshot");
    Bound::method<&Solver::state_hash>("state_hash");
    Bound::method<&Solver::save_frame>("save_frame");
    Bound::method<&Solver::restore_frame>("restore_frame", "frame");
    Bound::method<&Solver::drop_frame>("drop_frame", "frame");
    Bound::method<&Solver::forget_nodes>("forget_nodes");
}

void add_lines() {
    using Bound = godot::Class<Lines>;
    Bound::add();
    Bound::method<&Lines::length_of>("length_of", "line");
    Bound::method<&Lines::bounds_of>("bounds_of", "line");
    Bound::method<&Lines::bulge>("bulge", "line");
    Bound::method<&Lines::divided>("divided", "line", "pieces");
    Bound::method<&Lines::bowed>("bowed", "line", "sag");
    Bound::method<&Lines::bent>("bent", "line", "start", "end");
    Bound::method<&Lines::hung>("hung", "start", "end", "span", "give", "pieces");
}

void initialize(void* /*userdata*/, godot::Level level) {
    if (level == godot::Level::scene) {
        add_solver();
        add_lines();
    }
}

void deinitialize(void* /*userdata*/, godot::Level level) {
    if (level == godot::Level::scene) {
        godot::Class<Lines>::remove();
        godot::Class<Solver>::remove();
    }
}

} // namespace

extern "C" BIGHT_GODOT_EXPORT bool bight_godot_init(godot::GetProcedure get, void* library,
                                                    godot::Initialization* initialization) {
    *initialization = {godot::Level::scene, nullptr, initialize, deinitialize};
    return godot::load_interface(get, library);
}
