#include "editing/bends.h"

#include "islands/touches.h"

namespace bight {

namespace {

/// Over the radius of a bend: the segments that it wants. The pull then ripples by a few percent.
constexpr double fine_segment = 0.5;

/// The same round another cable, which gives way a little to each point that passes.
constexpr double cable_segment = 0.85;

/// rad: the least that a cable must turn round something for that to be a bend.
constexpr double least_bend = 0.3;

/// The same for a cable on a solid that bears less than the weight of `light_radii` of itself. Its
/// pull is then right in the mean, and ripples by no more than that weight.
constexpr double least_light_bend = 0.75;
constexpr double light_radii = 150;

/// m/s², to turn a cable's mass into a scale for its tension, whatever the world's gravity.
constexpr double usual_gravity = 10;

/// In radii. A cable is taut if it bears the weight of so much of itself, and of a segment.
constexpr double taut_radii = 20;

/// Cables in a heap bend round each other everywhere, and hardly slide. So round another cable, a
/// segment of up to `heap_segment` times the bend's radius will do, unless the cable bears the
/// weight of `hauling_radii` of itself.
constexpr double heap_segment = 2;
constexpr double hauling_radii = 1000;

/// The most that `obliquity` may be: a cable that lies along another follows that one's bends.
constexpr double most_obliquity = 4;

/// The share of a contact's force that the cable's own tension must account for.
constexpr double least_tension_share = 0.4;

/// 1/s: the most points that may slide through a bend. Each takes about one substep.
constexpr double most_point_rate = 4000;

/// m/s: a bend allows for cable that starts to slide so fast, in either direction.
constexpr double sudden_slide = 1;

/// m/s: the most that it allows for on account of a pin, grip or winch alone.
constexpr double fastest_foreseen = 10;

/// The most points that a bend keeps ready on one side: for a slide that may start, and in all.
constexpr double most_sudden_points = 16;
constexpr double most_sliding_points = 160;

/// Once a cable has or needs so many added points, its bends get fewer unless they haul.
constexpr double affordable_points = 128;

/// 1/s: the most work that a cable's bends may need, as their points times the rate at which those
/// slide through the fastest.
constexpr double affordable_work = 2e5;

/// The same for the points that it has been given, times two for each halving of its substep. A
/// thrashed tangle is better coarse than late.
constexpr double affordable_halved_points = 2048;

double weight_of(const Material& material, double metres) {
    return usual_gravity * material.mass_per_metre * metres;
}

double taut_tension(const Cable& cable) {
    return weight_of(cable.material, std::max(taut_radii * cable.material.radius, cable.spacing));
}

double hauling_tension(const Cable& cable) {
    return weight_of(cable.material, hauling_radii * cable.material.radius);
}

/// A quick test of a whole cable, which spares a heap the look at each of its contacts.
bool may_bend_round_cables(const Cable& cable) {
    const bool coarse = cable.spacing > 2 * heap_segment * cable.material.radius;
    const double least = coarse ? taut_tension(cable) : hauling_tension(cable);
    return std::any_of(cable.nodes.begin(), cable.nodes.end(),
                       [&](const Node& node) { return node.tension > least; });
}

/// m/s at which a pin, grip or winch is about to move the cable.
double driven_speed(const State& state, Slot slot, double seconds) {
    const Cable& cable = state.cables[slot];
    double metres = std::max(std::abs(cable.to_reel[0]), std::abs(cable.to_reel[1]));
    state.for_anchors_of<WorldPoint>(slot, [&](const WorldPoint& point) {
        metres = std::max(metres, length(point.target - point.position));
    });
    return std::min(metres / seconds, fastest_foreseen);
}

/// The velocity of a touch's other side.
Vec3 other_velocity(const State& state, const Touch& touch, const Nearest& nearest,
                    double seconds) {
    if (touch.kind != Touch::Kind::solid) {
        return state.cables[touch.other].node_at({touch.other_index, nearest.other_share}).velocity;
    }
    const Collider& collider = state.colliders[touch.other];
    const Vec3 place = state.cables[touch.cable].segment(touch.index).at(nearest.share);
    if (collider.body != no_slot) {
        const BodyState& host = state.bodies[collider.body].host;
        return host.velocity + cross(host.angular_velocity, place - host.pose.position);
    }
    return collider.move_at(place) / seconds;
}

/// The segment that lies `metres` beyond one end of another, and is at least the next one.
int segment_beyond(const Cable& cable, int segment, int way, double metres) {
    const int count = cable.segment_count();
    for (int steps = 0; steps < count && metres > 0; ++steps) {
        const bool at_end = segment + way < 0 || segment + way >= count;
        if (at_end && !cable.closed) {
            break;
        }
        segment += at_end ? way * (1 - count) : way;
        metres -= cable.rest[segment];
    }
    return segment;
}

Vec3 direction_of(const Cable& cable, int segment) {
    const Vec3 span = cable.segment(segment).span();
    return span / (length(span) + coincident);
}

/// How many times wider the bend round another cable is for crossing it at a slant (Euler's
/// theorem).
double obliquity(const State& state, const Touch& touch) {
    const double cosine = dot(direction_of(state.cables[touch.cable], touch.index),
                              direction_of(state.cables[touch.other], touch.other_index));
    return 1 / std::max(1 - square(cosine), 1 / most_obliquity);
}

/// Adds the bend of a touch's own side, if it has one there.
void add_bend(const State& state, const Touch& touch, double seconds, std::vector<Bend>& bends) {
    const Cable& cable = state.cables[touch.cable];
    const Material& material = cable.material;

    // A long segment can be a lever on an edge, and have little tension of its own.
    const double tension =
        std::max({cable.nodes[segment_beyond(cable, touch.index, -1, coincident)].tension,
                  cable.nodes[touch.index].tension,
                  cable.nodes[segment_beyond(cable, touch.index, 1, coincident)].tension});
    if (tension < taut_tension(cable) || is_on_point(state, touch)) {
        return;
    }

    // A stiff cable makes a wider bend than what it lies on.
    const bool solid = touch.kind == Touch::Kind::solid;
    const double thickness =
        material.radius + (solid
                               ? state.colliders[touch.other].geometry->radius_of(touch.other_index)
                               : state.cables[touch.other].material.radius);
    const double radius = std::max(thickness * (solid ? 1 : obliquity(state, touch)),
                                   std::sqrt(material.bend_stiffness / tension));
    const bool in_heap = !solid && tension < hauling_tension(cable);
    const double segment = (solid ? fine_segment : in_heap ? heap_segment : cable_segment) * radius;
    if (cable.longest <= segment && !cable.is_refined()) {
        return;
    }

    const bool light = solid && !material.keeps_to_plane() &&
                       tension < weight_of(material, light_radii * material.radius);
    const double least = light ? least_light_bend : least_bend;
    const Vec3 change = direction_of(cable, segment_beyond(cable, touch.index, -1, radius)) -
                        direction_of(cable, segment_beyond(cable, touch.index, 1, radius));
    if (dot(change, change) < square(0.999 * least)) {
        return;
    }
    const Nearest nearest = nearest_of(state, touch);
    const Vec3 normal =
        solid ? rotate(state.world_pose(state.colliders[touch.other]).rotation, nearest.normal)
              : nearest.normal;
    const double turn = dot(normal, change);
    if (turn < least || turn * tension < least_tension_share * touch.force) {
        return;
    }

    const Spot spot{touch.index, nearest.share};
    const double slide =
        dot(cable.node_at(spot).velocity - other_velocity(state, touch, nearest, seconds),
            direction_of(cable, touch.index));

    // Most meetings of cables are over in a moment, so they are refined by halves, step by step.
    const double by_halves = solid ? 0 : 0.51 * cable.rest[touch.index];
    const double wanted = std::max({segment, by_halves, std::abs(slide) / most_point_rate});

    const double sudden =
        std::max(sudden_slide, solid ? driven_speed(state, touch.cable, seconds) : 0);
    const double either_way = std::min(seconds * sudden, most_sudden_points * wanted);
    const auto reach = [&](double speed) {
        return radius +
               std::clamp(seconds * speed + either_way, either_way, most_sliding_points * wanted);
    };
    bends.push_back({touch.cable, cable.along(spot), reach(slide), reach(-slide), wanted, tension,
                     std::abs(slide)});
}

void add_bends(const State& state, const Touch& touch, double seconds, std::vector<Bend>& bends) {
    if (touch.kind == Touch::Kind::crossing || touch.force <= 0) {
        return;
    }
    add_bend(state, touch, seconds, bends);
    if (touch.kind == Touch::Kind::pair) {
        add_bend(state, from_other_side(touch), seconds, bends);
    }
}

void add_bends(const State& state, const Island& island, double seconds, std::vector<Bend>& bends) {
    const ContactSets& contacts = island.contacts;
    for (int index = 0; index < contacts.solids.size(); ++index) {
        const Contacts::Key key = contacts.solids.key(index);
        if (state.colliders[key.other].geometry->feature(key.feature).is_rod()) {
            add_bends(state, contacts.touch(island.layout, Touch::Kind::solid, index), seconds,
                      bends);
        }
    }

    const std::vector<Member>& members = island.layout.members;
    const auto may_bend = [&](const Member& member) {
        return may_bend_round_cables(state.cables[member.cable]);
    };
    if (contacts.pairs.size() > 0 && std::any_of(members.begin(), members.end(), may_bend)) {
        for (int index = 0; index < contacts.pairs.size(); ++index) {
            add_bends(state, contacts.touch(island.layout, Touch::Kind::pair, index), seconds,
                      bends);
        }
    }
}

/// The points that bends need, which are sorted by `along`.
double points_for(std::span<const Bend> bends) {
    double points = 0;
    double covered = -far_away;
    for (const Bend& bend : bends) {
        const double from = std::max(bend.along - bend.before, covered);
        covered = std::max(bend.along + bend.after, covered);
        points += std::max(covered - from, 0.0) / bend.segment;
    }
    return points;
}

} // namespace

void ration_bends(const Cable& cable, std::span<Bend> bends) {
    const double added =
        cable.is_refined() ? count_of(cable.nodes) - count_of(cable.users_points) : 0;
    const double excess = std::max(points_for(bends), added) / affordable_points;
    double rate = 0;
    for (Bend& bend : bends) {
        const double idle = hauling_tension(cable) / bend.tension;
        bend.segment *= std::max(std::min(excess, 2 * idle), 1.0);
        rate = std::max(rate, bend.slide / bend.segment);
    }

    const double coarser =
        std::sqrt(std::max(points_for(bends) * rate / affordable_work,
                           std::ldexp(added, cable.pace.halvings) / affordable_halved_points));
    for (Bend& bend : bends) {
        bend.segment *= std::max(coarser, 1.0);
    }
}

void find_bends(const State& state, double seconds, std::vector<Bend>& bends) {
    for (const Slot slot : state.awake_islands) {
        add_bends(state, state.islands[slot], seconds, bends);
    }
    for (const Touch& touch : state.loose_touches) {
        add_bends(state, touch, seconds, bends);
    }
}

} // namespace bight
