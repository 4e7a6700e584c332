// Adding cables, and changing them whole.
#include "editing/cut.h"
#include "editing/removal.h"
#include "editing/shapes.h"
#include "editing/sliders.h"
#include "editing/thinning.h"
#include "editing/twist.h"
#include "islands/membership.h"
#include "model/soundness.h"
#include "model/tuning.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

/// rad. A cable with a rest shape keeps its twist in the turn from each segment to the next, and
/// half a turn could not be told from less the other way.
constexpr double most_twist_in_a_segment = 2;

Material material_of(const CableDef& def) {
    Material material;
    for_each_material_field(
        [](const MaterialField& /*field*/, auto& own, auto given) { own = given; }, material, def);
    check_material(material);
    return material;
}

std::vector<Node> nodes_of(const CableDef& def) {
    check_count("points", def.points.size(), def.closed ? 3 : 2, most_cable_points);
    check_speed("velocity", def.velocity);
    std::vector<Node> nodes;
    nodes.reserve(def.points.size());
    for (const Vec3 point : def.points) {
        check_place("points", point);
        Node node{.position = point, .velocity = def.velocity};
        if (def.planar) {
            node.position.z = def.points[0].z;
            node.velocity.z = 0;
        }
        node.resting = node.position;
        nodes.push_back(node);
    }
    return nodes;
}

std::vector<double> rest_lengths_of(const CableDef& def, const Cable& cable) {
    const std::size_t segments = def.points.size() - (def.closed ? 0 : 1);
    std::vector<double> rest = def.rest_lengths;
    if (!rest.empty() && rest.size() != segments) {
        refuse("rest_lengths", "there must be one for each of the " + std::to_string(segments) +
                                   " segments, not " + std::to_string(rest.size()));
    }
    for (const double metres : rest) {
        check_size("rest_lengths", metres);
    }
    for (int index = 0; rest.size() < segments; ++index) {
        rest.push_back(length(cable.segment(index).span()));
        if (rest.back() < smallest_size) {
            refuse("points", "numbers " + std::to_string(index) + " and " +
                                 std::to_string(cable.after(index)) + " are in the same place");
        }
    }
    return rest;
}

std::vector<Node> moved_nodes(const Cable& cable, const Pose& motion) {
    std::vector<Node> nodes = cable.nodes;
    for (Node& node : nodes) {
        node.position = transform(motion, node.position);
        node.resting = node.position;
        for (Vec3* direction : {&node.velocity, &node.last_move, &node.last_kick}) {
            *direction = rotate(motion.rotation, *direction);
            direction->z = cable.material.planar ? 0 : direction->z;
        }
        check_place("motion", node.position);
        if (cable.material.planar) {
            if (std::abs(node.position.z - nodes[0].position.z) > cable.material.radius) {
                refuse("motion", "would turn a planar cable out of its plane");
            }
            node.position.z = nodes[0].position.z;
        }
    }
    return nodes;
}

bool is_same_material(const Material& one, const Material& other) {
    bool same = true;
    for_each_material_field([&](const MaterialField& /*field*/, auto a, auto b) { same &= a == b; },
                            one, other);
    return same;
}

/// Drops a loose cable's contacts with what it no longer meets. A thinner cable's start nearer.
void review_touches(State& state, Slot slot) {
    std::erase_if(state.loose_touches, [&](Touch& touch) {
        const bool solid = touch.kind == Touch::Kind::solid;
        if (touch.cable != slot && (solid || touch.other != slot)) {
            return false;
        }
        const Cable& own = state.cables[touch.cable];
        const double other = solid ? 0 : state.cables[touch.other].material.radius;
        touch.reach = std::min(touch.reach, own.material.radius + other);
        return solid ? !own.material.filter().meets(state.colliders[touch.other].filter)
                     : meeting_of(own, state.cables[touch.other]) == Meeting::none;
    });
}

} // namespace

CableId World::add_cable(const CableDef& def) {
    State& state = impl_->state;
    check_room("cables", state.cables);
    Cable cable;
    const Material material = material_of(def);
    cable.material = material;
    check_factor("twist", def.twist);
    if (def.twist != 0 && def.twist_stiffness == 0 && !material.has_shape()) {
        refuse("twist", "needs a twist_stiffness");
    }
    cable.closed = def.closed;
    cable.pace.placed = true;
    cable.nodes = nodes_of(def);
    cable.rest = rest_lengths_of(def, cable);
    cable.publish();
    cable.take_tension_from_strain();
    cable.spacing = cable.length() / cable.segment_count();
    cable.carry_side();
    if (const double most = most_twist_in_a_segment * cable.length() / cable.longest;
        material.has_shape() && std::abs(def.twist) > most) {
        refuse("twist", "can be at most " + to_text(most) + " with so few points in a rest shape");
    }

    // It starts straight at rest, and takes its shape as any other cable would.
    cable.material.keeps_shape = false;
    cable.material.yield_radius = 0;
    const Slot slot = state.cables.add(std::move(cable));
    state.loose_cables.push_back(slot);
    if (material.has_shape()) {
        change_material(state, slot, material);
        wind_shape(state, slot, def.twist);
    } else {
        provide_twist(state, slot, def.twist);
    }
    return state.cables.handle<CableId>(slot);
}

CableDef World::material(CableId cable) const {
    const Cable& found = impl_->state.cables[slot_of(impl_->state, cable)];
    CableDef def{.closed = found.closed};
    for_each_material_field(
        [](const MaterialField& /*field*/, auto& told, auto own) { told = own; }, def,
        found.material);
    return def;
}

void World::set_material(CableId cable, const CableDef& material) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, cable);
    Cable& changed = state.cables[slot];
    const Material wanted = material_of(material);
    if (wanted.planar != changed.material.planar) {
        refuse("planar", "cannot change once a cable has been made");
    }
    if (is_same_material(wanted, changed.material)) {
        return;
    }

    fill_in(state, slot);
    dissolve(state, changed.island);
    stir(state, slot);
    if (wanted.radius > changed.material.radius || wanted.layer != changed.material.layer ||
        wanted.mask != changed.material.mask) {
        changed.misplaced = true;
        changed.pace.placed = true;
    }
    changed.pace.reserve = far_away;
    change_material(state, slot, wanted);
    review_touches(state, slot);
}

void World::teleport(CableId cable, const Pose& motion) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, cable);
    const Pose checked = checked_pose("motion", motion);
    Cable& moved = state.cables[slot];
    moved.nodes = moved_nodes(moved, checked);
    moved.publish();
    moved.freed.clear();
    moved.misplaced = true;
    moved.pace.placed = true;
    forget_contacts_of_cable(state, slot);
    stir(state, slot);

    moved.side = rotate(checked.rotation, moved.side);
    if (RestShape* shape = shape_of(state, moved)) {
        for (Grain& grain : shape->grains) {
            grain.frame = normalised(checked.rotation * grain.frame);
        }
    }
    turn_wheels(state, slot, checked.rotation);
    for (const Slot index : moved.fixtures) {
        state.measure_gap(state.fixtures[index]);
        if (Pin* pin = std::get_if<Pin>(&state.fixtures[index]); pin != nullptr && pin->clamp) {
            pin->clamp->frame = normalised(checked.rotation * pin->clamp->frame);
        }
        for_each_anchor<WorldPoint>(state.fixtures[index], [&](WorldPoint& point) {
            point = {transform(checked, point.position), transform(checked, point.target)};
        });
    }
}

void World::let_sleep(CableId cable) {
    // s: long enough for a cable that is falling to stir.
    constexpr double trial = 0.03;
    Pace& pace = impl_->state.cables[slot_of(impl_->state, cable)].pace;
    pace.quiet = asleep(cable) ? pace.quiet : std::max(pace.quiet, time_to_sleep - trial);
}

void World::reel(CableId cable, End end, double metres) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, cable);
    Cable& reeled = state.cables[slot];
    if (reeled.closed) {
        refuse("cable", "is closed, and so has no end to reel");
    }
    if (end != End::first && end != End::last) {
        refuse("end", "must be first or last");
    }
    check_range("metres", metres, -farthest_place, farthest_place);
    const double points = count_of(reeled.nodes) + (std::max(reeled.to_reel[0], 0.0) +
                                                    std::max(reeled.to_reel[1], 0.0) + metres) /
                                                       reeled.spacing;
    if (metres > 0 && points > most_cable_points) {
        refuse("metres",
               "would give the cable over " + std::to_string(most_cable_points) + " points");
    }

    const bool wound_up = metres < 0 && reeled.length() <= reeled.spacing / 2 + coincident &&
                          reeled.to_reel[static_cast<int>(end)] <= 0;
    if (metres != 0 && !wound_up) {
        reeled.to_reel[static_cast<int>(end)] += metres;
        stir(state, slot);
    }
}

CableId World::cut(CableId cable, double along) {
    State& state = impl_->state;
    const Slot slot = slot_of(state, cable);
    const Cable& whole = state.cables[slot];
    const double place = along_in("along", whole, along);
    if (!whole.closed && (place < smallest_size || place > whole.length() - smallest_size)) {
        refuse("along", "must lie between the cable's ends, 0 and " + to_text(whole.length()));
    }
    check_room("cables", state.cables);
    return state.cables.handle<CableId>(bight::cut(state, slot, place));
}

} // namespace bight
