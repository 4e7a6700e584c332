#include "islands/lay_out.h"

#include <atomic>
#include <tuple>

#include "islands/sleepers.h"
#include "model/tuning.h"

namespace bight {

namespace {

using Row = PropertyRow;

/// Two joints share a place if they are less than this share of a segment apart.
constexpr double same_place_share = 0.01;

/// rad/s: the least pitch, as a cantilever, of a cable that counts as a rod that can ring.
constexpr double lowest_ringing = 2;

/// Following a ring takes short substeps. They are for a cable that its user has left undamped, or
/// has made a rod of in some other way than by its stiffness.
bool can_ring(const State& state, const Cable& cable) {
    const Material& material = cable.material;
    const double pitch_squared = square(3.516) * material.bend_stiffness / material.mass_per_metre /
                                 square(square(cable.length()));
    const auto is_clamp = [&](Slot slot) { return clamp_of(state.fixtures[slot]) != nullptr; };
    return pitch_squared > square(lowest_ringing) &&
           (material.damping == 0 || material.internal_damping == 0 || material.has_shape() ||
            std::any_of(cable.fixtures.begin(), cable.fixtures.end(), is_clamp));
}

/// A tassel has at most so many points.
constexpr int most_tassel_points = 16;

/// Counts the layouts that have been made, in all worlds.
std::atomic<std::uint64_t> editions = 0;

bool is_tassel(const State& state, const Cable& cable) {
    const Material& material = cable.material;
    const auto is_simple = [&](Slot slot) {
        const Pin* pin = std::get_if<Pin>(&state.fixtures[slot]);
        return pin != nullptr ? !pin->clamp : std::holds_alternative<Weight>(state.fixtures[slot]);
    };
    return count_of(cable.nodes) <= most_tassel_points && !cable.closed && !material.planar &&
           !material.has_shape() && material.twist_stiffness == 0 &&
           material.break_tension == unlimited &&
           std::all_of(cable.fixtures.begin(), cable.fixtures.end(), is_simple);
}

/// Copies what the solver needs of each cable as a whole, and sums it up.
void read_members(const State& state, Layout& layout) {
    layout.collides = false;
    layout.breakable = false;
    layout.changes_length = false;
    layout.uniform = true;
    layout.rings = false;
    layout.tassels = layout.bodies.empty();
    layout.false_stiffness = 0;
    layout.cable_mass = 0;
    layout.points_in_flow = 0;
    layout.priority = -unlimited;
    layout.thinnest = far_away;
    layout.least_damping = far_away;

    Filter common{~0U, ~0U};
    for (Member& member : layout.members) {
        const Cable& cable = state.cables[member.cable];
        const Material& material = cable.material;
        member.material = material;
        member.spacing = cable.spacing;
        member.finest = cable.is_resampled()
                            ? *std::min_element(cable.rest.begin(), cable.rest.end())
                            : cable.spacing;
        layout.priority = std::max(layout.priority, material.priority);
        layout.thinnest = std::min(layout.thinnest, material.radius);
        layout.least_damping = std::min(layout.least_damping, material.damping);
        member.length = cable.length();
        member.plane = cable.nodes[0].position.z;

        common = {common.layer & material.layer, common.mask & material.mask};
        layout.uniform &= !material.passes_over();
        layout.collides |= !material.passes_over();
        layout.cable_mass += material.mass_per_metre * cable.length();
        layout.points_in_flow += material.drag_coefficient > 0 ? member.end - member.first : 0;
        layout.breakable |= material.break_tension != unlimited;

        const bool rings = can_ring(state, cable);
        layout.rings |= rings;
        layout.tassels = layout.tassels && is_tassel(state, cable);

        // The bound is like a tension of 4 EI / l², against an inertia of m L² / 12.
        if (rings || !material.keeps_to_plane()) {
            layout.false_stiffness +=
                48 * material.bend_stiffness / square(member.spacing) / member.length;
        }
    }
    layout.false_stiffness /= layout.cable_mass;
    layout.uniform &= common.meets(common);
}

// Where each kind of anchor lies among an island's points.
Spot spot_in(const State& state, const Layout& layout, const Place& place) {
    const Spot spot = state.cables[place.cable].spot(place.along);
    return {layout.member_for(place.cable).first + spot.point, spot.share};
}

Spot spot_in(const State& /*state*/, const Layout& layout, const SlidingPlace& place) {
    return {layout.member_for(place.cable).first + place.point};
}

Spot spot_in(const State& /*state*/, const Layout& layout, const BodyPoint& point) {
    return {layout.freedom_of(point.body)};
}

Spot spot_in(const State& /*state*/, const Layout& /*layout*/, const WorldPoint& /*point*/) {
    return {};
}
Spot spot_in(const State& /*state*/, const Layout& /*layout*/, NoAnchor /*none*/) { return {}; }

void write_properties(const State& state, const Member& member, Table<Row>& rows) {
    const Cable& cable = state.cables[member.cable];
    bool merged = cable.is_thinned();
    state.for_anchors_of<SlidingPlace>(member.cable,
                                       [&](const SlidingPlace& /*place*/) { merged = true; });
    const Material& material = cable.material;
    const int segments = cable.segment_count();
    const double axial = 1 / material.compliance();

    for (int index = 0; index < round_up(segments + 1); ++index) {
        const int point = member.first + index;
        const double after = index < segments ? cable.rest[index] : 0;
        const double before = index > 0 && index <= segments ? cable.rest[index - 1] : 0;
        const bool seam = cable.closed && (index == 0 || index == segments);
        const double span = (seam ? cable.rest.front() + cable.rest.back() : before + after) / 2;
        const bool bends = seam || (before > 0 && after > 0);

        rows[Row::mass][point] = material.mass_per_metre * (before + after) / 2;
        rows[Row::damping][point] = material.damping;
        rows[Row::flat][point] = material.keeps_to_plane() ? 1 : 0;
        rows[Row::radius][point] = material.radius;
        rows[Row::rest][point] = after > 0 ? after : 1;
        rows[Row::tensile][point] = after > 0 ? axial : 0;
        rows[Row::bend][point] = bends ? material.bend_stiffness / span : 0;
        rows[Row::buckling_load][point] = bends ? buckling_acceleration * material.mass_per_metre +
                                                      material.bend_stiffness / square(span)
                                                : far_away;

        // One that is thinned, or has legs, keeps the viscosity that it has at its user's spacing.
        const double fineness =
            merged && span > cable.spacing ? square(square(cable.spacing / span)) : 1;
        rows[Row::bend_damping][point] = bends
                                             ? material.internal_damping * material.mass_per_metre *
                                                   span * span * span * fineness
                                             : 0;
    }
}

/// `Cable::arc`, with each segment as short as it may get in the step.
void measure_shortest(const State& state, Slot slot, std::vector<double>& arc) {
    const Cable& cable = state.cables[slot];
    arc.assign(1, 0);
    arc.insert(arc.end(), cable.rest.begin(), cable.rest.end());
    for (const std::vector<Feed>& feeds : cable.feeds) {
        for (const Feed& feed : feeds) {
            arc[feed.segment + 1] += std::min(feed.metres, 0.0);
        }
    }
    state.for_anchors_of<SlidingPlace>(slot, [&](const SlidingPlace& place) {
        arc[place.point] = 0;
        arc[place.point + 1] = 0;
    });
    std::partial_sum(arc.begin(), arc.end(), arc.begin());
}

void drop_exempt_contacts(const Layout& layout, Contacts& contacts) {
    for (int index = contacts.size() - 1; index >= 0; --index) {
        const Contacts::Key key = contacts.key(index);
        const Exemption& exemption = layout.exemptions[key.own];
        if (key.other < exemption.until ||
            (key.other >= exemption.from_seam && key.other < exemption.end) ||
            (!layout.uniform && layout.meeting(key.own, key.other) != Meeting::collide)) {
            contacts.remove(index);
        }
    }
}

/// Returns the least length of cable between two segments that may touch.
double exempt_neighbours(const Cable& cable, const std::vector<double>& arc, const Member& member,
                         Layout& layout) {
    const int segments = cable.segment_count();
    const double gap =
        cable.material.passes_over() ? far_away : self_contact_gap * cable.material.radius;
    double least = far_away;
    int until = 0;
    int from_seam = 0;

    for (int index = 0; index < round_up(segments + 1); ++index) {
        if (index < segments) {
            until = std::max(until, index + 1);
            while (until < segments && arc[until] - arc[index + 1] <= gap) {
                ++until;
            }
            if (until < segments) {
                least = std::min(least, arc[until] - arc[index + 1]);
            }
            while (from_seam < segments &&
                   (!cable.closed || arc.back() - arc[from_seam + 1] + arc[index] > gap)) {
                ++from_seam;
            }
        }
        layout.exemptions[member.first + index] = {member.first + until, member.first + from_seam,
                                                   member.end};
    }
    return least;
}

bool is_one_place(Spot earlier, Spot later) {
    return earlier.point == later.point && later.share - earlier.share < same_place_share;
}

/// Marks the segments within a distance of a joint, so that those of its other cables pass them.
void exempt_near_junction(Layout& layout, Spot spot, double reach, int junction) {
    const Member& member = layout.member_at(spot.point);
    const double* rest = layout.properties[Row::rest];
    const int segments = member.end - 1 - member.first;

    for (const int direction : {1, -1}) {
        const int start = spot.point - member.first - (direction < 0 ? 1 : 0);
        double covered = direction * -spot.share * rest[spot.point];
        for (int step = 0; step < segments && covered < reach; ++step) {
            const int index = start + direction * step;
            if (!member.closed && (index < 0 || index >= segments)) {
                break;
            }
            const int segment = member.first + (index + segments) % segments;
            std::array<int, 2>& junctions = layout.exemptions[segment].junctions;
            junctions[junctions[0] < 0 || junctions[0] == junction ? 0 : 1] = junction;
            covered += rest[segment];
        }
    }
}

const Slider* slider_under(const State& state, const Place& place) {
    return place.slider != no_slot ? &std::get<Slider>(state.fixtures[place.slider]) : nullptr;
}

bool same(const Exemption& a, const Exemption& b) {
    return a.until == b.until && a.from_seam == b.from_seam && a.junctions == b.junctions &&
           a.leg == b.leg;
}

void read_feeds_and_freed(const Cable& cable, const Member& member, Island& island) {
    for (const std::vector<Feed>& feeds : cable.feeds) {
        for (const Feed& feed : feeds) {
            island.terms.add(island.layout,
                             Feed{member.first + feed.segment, feed.metres, feed.ramp});
        }
    }
    for (const Freed& freed : cable.freed) {
        island.contacts.freed.push_back({freed.collider, member.first + freed.point});
        if (cable.closed && freed.point == 0) {
            island.contacts.freed.push_back({freed.collider, member.end - 1});
        }
    }
}

/// Fills in what follows the cables' points: the bodies, and the padding.
void finish_properties(const State& state, Layout& layout) {
    for (int row = 0; row < Row::count; ++row) {
        std::fill(layout.properties[row] + layout.extent, layout.properties[row] + layout.size + 1,
                  row == Row::rest ? 1 : 0);
    }
    for (const BodyMember& member : layout.bodies) {
        layout.properties[Row::mass][layout.freedom_of(member.body)] =
            state.bodies[member.body].mass;
    }
    layout.total_mass = std::accumulate(layout.properties[Row::mass],
                                        layout.properties[Row::mass] + layout.extent, 0.0);
}

} // namespace

void number_points(const State& state, Island& island) {
    Layout& layout = island.layout;
    island.layout.edition = 0;
    layout.member_of.clear();
    layout.thinned = false;
    for (int index = 0; index < count_of(layout.members); ++index) {
        Member& member = layout.members[index];
        const Cable& cable = state.cables[member.cable];
        layout.thinned |= cable.is_thinned();
        member.closed = cable.closed;
        member.first = count_of(layout.member_of);
        member.end = member.first + cable.segment_count() + 1;
        layout.member_of.resize(round_up(member.end), index);
    }
    layout.extent = count_of(layout.member_of);
    layout.size = layout.extent + round_up(2 * count_of(layout.bodies));
    layout.properties.reserve(layout.size);
    island.watch.pairs.balls.reserve(layout.extent);
    island.watch.solids.balls.reserve(layout.extent);
    island.watch.forget();
    island.stale = true;
}

void LayoutMaker::refresh(const State& state, Island& island) {
    Layout& layout = island.layout;
    ContactSets& contacts = island.contacts;
    old_exemptions_ = layout.exemptions;
    layout.exemptions.resize(layout.extent);
    read_members(state, layout);
    set_sleepers_aside(state, island);
    island.terms.lay_out(layout);
    contacts.freed.clear();
    joint_ends_.clear();
    island.rebuilt = false;

    for (const Member& member : layout.members) {
        const Cable& cable = state.cables[member.cable];
        island.rebuilt |= cable.pace.rebuilt;
        write_properties(state, member, layout.properties);
        measure_shortest(state, member.cable, arc_);
        const double gap = exempt_neighbours(cable, arc_, member, layout);
        const bool lone = layout.members.size() == 1 && !cable.closed;
        layout.straight_enough = lone ? 2.01 * cable.material.radius / gap : 2;
        add_fixtures(state, member, island);
        read_feeds_and_freed(cable, member, island);
    }
    std::sort(contacts.freed.begin(), contacts.freed.end());

    finish_properties(state, layout);
    find_junctions(layout);
    plan(island);
    drop_exempt_contacts(layout, contacts.pairs);
    for (const Touch::Kind kind : touch_kinds) {
        for (int index = 0; index < contacts.of(kind).size(); ++index) {
            contacts.describe(layout, state, kind, index);
        }
    }

    island.watch.pairs.listed &=
        std::equal(old_exemptions_.begin(), old_exemptions_.end(), layout.exemptions.begin(),
                   layout.exemptions.end(), same);
    island.stale = false;
    island.layout.edition = ++editions;
    island.outcome.plain = false;
}

void LayoutMaker::add_fixtures(const State& state, const Member& member, Island& island) {
    Layout& layout = island.layout;
    for (const Slot slot : state.cables[member.cable].fixtures) {
        const auto add = [&]<class Kind>(const Kind& kind) {
            // A fixture between two cables is added once, with the cable of its place.
            if (kind.place.cable != member.cable) {
                return;
            }
            Site site{slot, spot_in(state, layout, kind.place), spot_in(state, layout, kind.anchor),
                      state.standoff_of(kind.place)};
            const auto add_junction = [&](Spot other, double thickness) {
                const int joint = count_of(joint_ends_) / 2;
                joint_ends_.push_back({site.place, joint, thickness});
                joint_ends_.push_back({other, joint, thickness});
            };

            if constexpr (std::is_same_v<decltype(Kind::anchor), Place>) {
                site.standoff -= state.standoff_of(kind.anchor);
                add_junction(site.anchor, member.material.radius +
                                              state.cables[kind.anchor.cable].material.radius +
                                              length(site.standoff) / 2);
                joint_ends_[joint_ends_.size() - 2].slider = slider_under(state, kind.place);
                joint_ends_.back().slider = slider_under(state, kind.anchor);
            } else if constexpr (std::is_same_v<Kind, Slider>) {
                add_junction(site.place, kind.reach / 2);
                const bool narrow = kind.radius < touching_legs / 2 * member.material.radius;
                for (int point = site.place.point; narrow && point < member.end; ++point) {
                    ++layout.exemptions[point].leg;
                }
            }
            island.terms.add(layout, kind, site);
        };
        std::visit(add, state.fixtures[slot]);
    }
}

/// A segment can lie by only two junctions. So cables that hang from sliders that have gathered, as
/// on a curtain's pole, share one.
void LayoutMaker::gather_hangers(Layout& layout) {
    const JointEnd* last = nullptr;
    for (const JointEnd& end : joint_ends_) {
        if (end.slider == nullptr) {
            continue;
        }
        if (last != nullptr && last->slider->place.cable == end.slider->place.cable &&
            end.slider->place.along - last->slider->place.along < end.slider->reach) {
            const int one = junctions_.group(last->joint);
            const int two = junctions_.group(end.joint);
            junctions_.join(one, two);
            layout.nooses[std::min(one, two)] |= layout.nooses[std::max(one, two)];
        }
        last = &end;
    }
}

void LayoutMaker::find_junctions(Layout& layout) {
    const int joints = count_of(joint_ends_) / 2;
    std::sort(joint_ends_.begin(), joint_ends_.end(), [](const JointEnd& a, const JointEnd& b) {
        return std::tie(a.spot.point, a.spot.share, a.joint) <
               std::tie(b.spot.point, b.spot.share, b.joint);
    });

    junctions_.reset(joints);
    for (std::size_t at = 1; at < joint_ends_.size(); ++at) {
        const JointEnd& before = joint_ends_[at - 1];
        const JointEnd& here = joint_ends_[at];
        if (is_one_place(before.spot, here.spot)) {
            junctions_.join(before.joint, here.joint);
        }
    }

    layout.nooses.assign(joints, 0);
    last_ends_.assign(joints, nullptr);
    for (const JointEnd& end : joint_ends_) {
        const int junction = junctions_.group(end.joint);
        const JointEnd* last = std::exchange(last_ends_[junction], &end);
        if (last != nullptr && !is_one_place(last->spot, end.spot) &&
            layout.member_of[last->spot.point] == layout.member_of[end.spot.point]) {
            layout.nooses[junction] = 1;
        }
    }

    gather_hangers(layout);

    layout.uniform &= joint_ends_.empty();
    layout.junctions.clear();
    auto end = joint_ends_.begin();
    for (Member& member : layout.members) {
        member.junctions_from = count_of(layout.junctions);
        for (; end != joint_ends_.end() && end->spot.point < member.end; ++end) {
            layout.junctions.push_back(junctions_.group(end->joint));
            exempt_near_junction(layout, end->spot, 2 * end->thickness, layout.junctions.back());
        }
        member.junctions_to = count_of(layout.junctions);
    }
}

void LayoutMaker::plan(Island& island) {
    Layout& layout = island.layout;
    needs_.size = layout.size;
    needs_.cables.clear();
    needs_.still.clear();
    needs_.seams.clear();
    needs_.couplings.clear();
    needs_.freedoms.clear();

    for (const Member& member : layout.members) {
        (member.asleep ? needs_.still : needs_.cables).emplace_back(member.first, member.end);
        if (member.closed && !member.asleep) {
            needs_.seams.emplace_back(member.first, member.end - 1);
        }
    }
    for (int freedom = 0; freedom < 2 * count_of(layout.bodies); ++freedom) {
        needs_.freedoms.push_back(layout.extent + freedom);
    }
    island.terms.couple(layout, needs_);
    needs_.uncut = layout.tassels;
    partitioner_.plan(needs_, layout.partition);
}

} // namespace bight
