#include "snapshot/version_1.h"

namespace bight {

namespace {

void read_node(Reader& reader, Node& node) {
    reader(node.position, node.velocity, node.last_move, node.last_kick, node.resting,
           node.tension);
}

void read_cable(Reader& reader, Cable& cable) {
    std::uint32_t nodes = 0;
    reader(cable.material, cable.closed, cable.spacing, nodes);
    while (cable.nodes.size() < nodes) {
        read_node(reader, cable.nodes.emplace_back());
    }
    Pace& pace = cable.pace;
    reader(cable.rest, cable.freed, cable.recent_touches, cable.to_reel, pace.last_substep,
           pace.halvings, pace.easy_substeps, pace.quiet, cable.just_woke, cable.misplaced);
}

Fixture read_fixture(Reader& reader) {
    std::uint8_t kind = 0;
    Place place;
    Place other; // A joint's second place. For a tether, `cable` is its body.
    int point = 0;
    int running = 0;
    WorldPoint held; // For a tether, `position` is its offset.
    Vec3 gap;
    Spring spring;
    double amount = 0;
    reader(kind, place, other, point, running, held, gap, spring.opening, spring.force);
    reader.limit(amount);

    const std::array<Fixture, 6> by_kind{Pin{place, held, amount, spring},
                                         Grip{place, held, amount, spring},
                                         Weight{place, {}, amount},
                                         Joint{place, other, gap, spring},
                                         Eyelet{{place, point}, held, amount, running, spring},
                                         Tether{place, {other.cable, held.position}, gap, spring}};
    if (kind >= by_kind.size()) {
        refuse("an attachment", "is of no known kind");
    }
    return by_kind[kind];
}

void read_body(Reader& reader, Body& body) {
    reader(body.mass, body.gravity_scale, body.host, body.pose, body.resting);
    for (Freedom* freedom : {&body.travel, &body.turning}) {
        read_node(reader, freedom->deflection);
        reader(freedom->expected_velocity, freedom->surprise, freedom->load);
    }
    reader(body.last_step);
    for (double* moment : {&body.inertia.x, &body.inertia.y, &body.inertia.z}) {
        reader.limit(*moment);
    }

    // Version 1 expected the last surprise to go on, as the bias does now.
    body.reaction.bias = stacked(body.travel.surprise, {});
}

/// Version 1 numbered the features of meshes otherwise, and its cylinders were prisms. Contacts
/// with those are dropped, and their cables wake to find them again.
void drop_renumbered_contacts(State& state, std::vector<StoredIsland>& islands) {
    const auto is_renumbered = [&](const Touch& touch) {
        if (touch.kind != Touch::Kind::solid || !state.colliders.used(touch.other)) {
            return false;
        }
        const Shape& shape = state.colliders[touch.other].geometry->shape();
        return std::holds_alternative<Cylinder>(shape) || std::holds_alternative<Mesh>(shape);
    };
    std::erase_if(state.loose_touches, is_renumbered);
    for (StoredIsland& island : islands) {
        if (std::erase_if(island.touches, is_renumbered) > 0) {
            island.asleep = false;
        }
    }
}

} // namespace

void read_version_1(Reader& reader, State& state, std::vector<StoredIsland>& islands) {
    reader(state.settings, state.steps);
    slot_fields(reader, state.cables, [&](Cable& cable) { read_cable(reader, cable); });
    slot_fields(reader, state.fixtures, [&](Fixture& fixture) { fixture = read_fixture(reader); });
    reader(state.colliders);
    slot_fields(reader, state.bodies, [&](Body& body) { read_body(reader, body); });
    reader(state.misplaced_solids, state.loose_touches, islands);
    drop_renumbered_contacts(state, islands);
}

} // namespace bight
