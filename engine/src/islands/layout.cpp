#include "islands/layout.h"

#include <tuple>

#include "model/tuning.h"

namespace bight {

namespace {

using Row = PropertyRow;

Spot spot_in(const State& state, const Island& island, Slot slot, double along) {
    const Spot spot = state.cables[slot].spot(along);
    return {island.member_for(slot).first + spot.point, spot.share};
}

void write_properties(const Cable& cable, const Member& member, Table<Row>& rows) {
    const Material& material = cable.material;
    const int segments = cable.segment_count();
    const double axial = 1 / (1 / axial_stiffness + material.give);

    for (int index = 0; index < round_up(segments + 1); ++index) {
        const int point = member.first + index;
        const double after = index < segments ? cable.rest[index] : 0;
        const double before = index > 0 && index <= segments ? cable.rest[index - 1] : 0;
        const bool seam = cable.closed && (index == 0 || index == segments);
        const double span = (seam ? cable.rest.front() + cable.rest.back() : before + after) / 2;
        const bool bends = seam || (before > 0 && after > 0);

        rows[Row::mass][point] = material.mass_per_metre * (before + after) / 2;
        rows[Row::damping][point] = material.damping;
        rows[Row::flat][point] = material.planar ? 1 : 0;
        rows[Row::radius][point] = material.radius;
        rows[Row::rest][point] = after > 0 ? after : 1;
        rows[Row::tensile][point] = after > 0 ? axial : 0;
        rows[Row::bend][point] = bends ? material.bend_stiffness / span : 0;
        rows[Row::borne][point] =
            bends ? borne_push * material.mass_per_metre + material.bend_stiffness / square(span)
                  : far_away;
        rows[Row::bend_damping][point] =
            bends ? bending_damping * material.mass_per_metre * span * span * span : 0;
    }
}

/// `Cable::arc`, with each segment as short as it may get in the step.
void measure_shortest(const State& state, const Cable& cable, std::vector<double>& arc) {
    arc.assign(1, 0);
    arc.insert(arc.end(), cable.rest.begin(), cable.rest.end());
    for (const std::vector<Feed>& feeds : cable.feeds) {
        for (const Feed& feed : feeds) {
            arc[feed.segment + 1] += std::min(feed.metres, 0.0);
        }
    }
    for (const Slot slot : cable.attachments) {
        if (const Attachment& eyelet = state.attachments[slot];
            eyelet.kind == Attachment::Kind::eyelet) {
            arc[eyelet.point] = 0;
            arc[eyelet.point + 1] = 0;
        }
    }
    std::partial_sum(arc.begin(), arc.end(), arc.begin());
}

void drop_exempt_contacts(const State& state, Island& island) {
    Contacts& contacts = island.pair_contacts;
    for (int index = contacts.size() - 1; index >= 0; --index) {
        const Contacts::Key key = contacts.key(index);
        const Exemption& exemption = island.exemptions[key.own];
        if (key.other < exemption.until ||
            (key.other >= exemption.from_seam && key.other < exemption.end) ||
            (!island.uniform &&
             meeting_of(state, island, key.own, key.other) != Meeting::collide)) {
            contacts.remove(index);
        }
    }
}

/// Returns the least length of cable between two segments that may touch.
double exempt_neighbours(const Cable& cable, const std::vector<double>& arc, const Member& member,
                         Island& island) {
    const int segments = cable.segment_count();
    const double gap = cable.material.planar ? far_away : self_contact_gap * cable.material.radius;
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
        island.exemptions[member.first + index] = {member.first + until, member.first + from_seam,
                                                   member.end};
    }
    return least;
}

/// Marks the segments within a distance of a joint, so that those of its other cables pass them.
void exempt_near_hub(Island& island, Spot spot, double reach, int hub) {
    const Member& member = island.member_at(spot.point);
    const double* rest = island.properties[Row::rest];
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
            std::array<int, 2>& hubs = island.exemptions[segment].hubs;
            hubs[hubs[0] < 0 || hubs[0] == hub ? 0 : 1] = hub;
            covered += rest[segment];
        }
    }
}

bool same(const Exemption& a, const Exemption& b) {
    return a.until == b.until && a.from_seam == b.from_seam && a.hubs == b.hubs;
}

void read_feeds_and_freed(const Cable& cable, const Member& member, Island& island) {
    for (const std::vector<Feed>& feeds : cable.feeds) {
        for (const Feed& feed : feeds) {
            island.feeds.push_back({member.first + feed.segment, feed.metres});
        }
    }
    for (const Freed& freed : cable.freed) {
        island.freed.push_back({freed.collider, member.first + freed.point});
        if (cable.closed && freed.point == 0) {
            island.freed.push_back({freed.collider, member.end - 1});
        }
    }
}

/// Fills in what follows the cables' points: the bodies, and the padding.
void finish_properties(const State& state, Island& island) {
    for (int row = 0; row < Row::count; ++row) {
        std::fill(island.properties[row] + island.extent, island.properties[row] + island.size + 1,
                  row == Row::rest ? 1 : 0);
    }
    for (const BodyMember& member : island.bodies) {
        island.properties[Row::mass][island.freedom_of(member.body)] =
            state.bodies[member.body].mass;
    }
    island.total_mass = std::accumulate(island.properties[Row::mass],
                                        island.properties[Row::mass] + island.extent, 0.0);
}

} // namespace

void Layout::number_points(const State& state, Island& island) {
    island.member_of.clear();
    for (int index = 0; index < count_of(island.members); ++index) {
        Member& member = island.members[index];
        const Cable& cable = state.cables[member.cable];
        member.closed = cable.closed;
        member.first = count_of(island.member_of);
        member.end = member.first + cable.segment_count() + 1;
        island.member_of.resize(round_up(member.end), index);
    }
    island.extent = count_of(island.member_of);
    island.size = island.extent + round_up(2 * count_of(island.bodies));
    island.properties.reserve(island.size);
    island.watch.balls.reserve(island.extent);
    island.watch.pairs_listed = false;
    island.watch.solids_listed = false;
    island.stale = true;
}

void Layout::refresh(const State& state, Island& island) {
    old_exemptions_ = island.exemptions;
    island.exemptions.resize(island.extent);
    island.holds.clear();
    island.links.clear();
    island.eyelets.clear();
    island.feeds.clear();
    island.freed.clear();
    island.collides = false;
    island.drags = false;
    island.breakable = false;
    island.uniform = true;
    island.stiffest = 0;
    island.cable_mass = 0;

    Filter common{~0U, ~0U};
    for (const Member& member : island.members) {
        const Cable& cable = state.cables[member.cable];
        const Material& material = cable.material;
        write_properties(cable, member, island.properties);
        measure_shortest(state, cable, arc_);
        const double gap = exempt_neighbours(cable, arc_, member, island);
        const bool lone = island.members.size() == 1 && !cable.closed;
        island.straight_enough = lone ? 2.01 * material.radius / gap : 2;

        common = {common.layer & material.filter.layer, common.mask & material.filter.mask};
        island.uniform &= !material.planar;
        island.collides |= !material.planar;
        island.drags |= material.planar && material.crossing_drag.stick > 0;
        island.cable_mass += material.mass_per_metre * cable.length();
        island.breakable |= material.break_tension != unlimited;
        island.stiffest =
            std::max(island.stiffest, material.bend_stiffness / material.mass_per_metre /
                                          square(square(cable.spacing)));

        read_attachments(state, member, island);
        read_feeds_and_freed(cable, member, island);
    }
    std::sort(island.freed.begin(), island.freed.end());
    island.uniform &= common.meets(common);

    finish_properties(state, island);
    find_hubs(state, island);
    plan(island);
    drop_exempt_contacts(state, island);
    for (const Touch::Kind kind : touch_kinds) {
        for (int index = 0; index < contacts_of(island, kind).size(); ++index) {
            describe_contact(state, island, kind, index);
        }
    }

    island.drags &= island.members.size() > 1;
    island.watch.pairs_listed &=
        std::equal(old_exemptions_.begin(), old_exemptions_.end(), island.exemptions.begin(),
                   island.exemptions.end(), same);
    island.stale = false;
}

void Layout::read_attachments(const State& state, const Member& member, Island& island) {
    const Cable& cable = state.cables[member.cable];
    for (const Slot slot : cable.attachments) {
        const Attachment& attachment = state.attachments[slot];
        if (attachment.cable != member.cable) {
            continue;
        }
        const Spot spot = spot_in(state, island, member.cable, attachment.along);

        switch (attachment.kind) {
        case Attachment::Kind::pin:
        case Attachment::Kind::grip:
            island.holds.push_back({slot, spot});
            break;
        case Attachment::Kind::weight:
            island.properties[Row::mass][spot.point] += (1 - spot.share) * attachment.amount;
            if (spot.share > 0) {
                island.properties[Row::mass][spot.point + 1] += spot.share * attachment.amount;
            }
            break;
        case Attachment::Kind::joint:
            island.links.push_back(
                {slot, spot, spot_in(state, island, attachment.other, attachment.other_along)});
            break;
        case Attachment::Kind::tether:
            island.links.push_back({slot, spot, {island.freedom_of(attachment.other)}, true});
            break;
        case Attachment::Kind::eyelet:
            island.holds.push_back({slot, {member.first + attachment.point}});
            island.eyelets.push_back({slot, member.first + attachment.point});
            break;
        }
    }
}

// A hub is a set of joints that share places.
void Layout::find_hubs(const State& state, Island& island) {
    joint_ends_.clear();
    for (int index = 0; index < count_of(island.links); ++index) {
        const Link& link = island.links[index];
        if (!link.tether) {
            joint_ends_.push_back({link.spot, index});
            joint_ends_.push_back({link.other, index});
        }
    }
    std::sort(joint_ends_.begin(), joint_ends_.end(), [](const JointEnd& a, const JointEnd& b) {
        return std::tie(a.spot.point, a.spot.share, a.link) <
               std::tie(b.spot.point, b.spot.share, b.link);
    });

    hubs_.reset(count_of(island.links));
    for (std::size_t at = 1; at < joint_ends_.size(); ++at) {
        const JointEnd& before = joint_ends_[at - 1];
        const JointEnd& here = joint_ends_[at];
        if (before.spot.point == here.spot.point && here.spot.share - before.spot.share < 0.01) {
            hubs_.join(before.link, here.link);
        }
    }

    island.uniform &= joint_ends_.empty();
    island.member_hubs.clear();
    auto end = joint_ends_.begin();
    for (Member& member : island.members) {
        member.hubs_from = count_of(island.member_hubs);
        for (; end != joint_ends_.end() && end->spot.point < member.end; ++end) {
            const Attachment& joint = state.attachments[island.links[end->link].attachment];
            const double thickness = state.cables[joint.cable].material.radius +
                                     state.cables[joint.other].material.radius;
            island.member_hubs.push_back(hubs_.group(end->link));
            exempt_near_hub(island, end->spot, 2 * thickness, island.member_hubs.back());
        }
        member.hubs_to = count_of(island.member_hubs);
    }
}

void Layout::plan(Island& island) {
    needs_.size = island.size;
    needs_.cables.clear();
    needs_.seams.clear();
    needs_.couplings.clear();
    needs_.freedoms.clear();

    for (const Member& member : island.members) {
        needs_.cables.emplace_back(member.first, member.end);
        if (member.closed) {
            needs_.seams.emplace_back(member.first, member.end - 1);
        }
    }
    for (const BodyMember& member : island.bodies) {
        const int travel = island.freedom_of(member.body);
        needs_.freedoms.insert(needs_.freedoms.end(), {travel, travel + 1});
        needs_.couplings.emplace_back(travel, travel + 1);
    }
    for (const Link& link : island.links) {
        const int last = link.spot.point + (link.spot.share > 0 ? 1 : 0);
        const int other_last = link.other.point + (link.other.share > 0 || link.tether ? 1 : 0);
        for (int point = link.spot.point; point <= last; ++point) {
            for (int other = link.other.point; other <= other_last; ++other) {
                needs_.couplings.emplace_back(point, other);
            }
        }
    }
    for (const Eyelet& eyelet : island.eyelets) {
        needs_.couplings.emplace_back(eyelet.point - 1, eyelet.point);
        needs_.couplings.emplace_back(eyelet.point - 1, eyelet.point + 1);
    }
    partitioner_.plan(needs_, island.partition);
}

Contacts& contacts_of(Island& island, Touch::Kind kind) {
    if (kind == Touch::Kind::pair) {
        return island.pair_contacts;
    }
    return kind == Touch::Kind::solid ? island.solid_contacts : island.crossings;
}

const Contacts& contacts_of(const Island& island, Touch::Kind kind) {
    if (kind == Touch::Kind::pair) {
        return island.pair_contacts;
    }
    return kind == Touch::Kind::solid ? island.solid_contacts : island.crossings;
}

Touch touch_of(const Island& island, Touch::Kind kind, int index) {
    const Contacts& contacts = contacts_of(island, kind);
    const Contacts::Key key = contacts.key(index);
    const Member& own = island.member_at(key.own);
    Touch touch{kind,
                own.cable,
                key.own - own.first,
                static_cast<Slot>(key.other),
                key.feature,
                contacts.rows[ContactRow::start_force][index],
                contacts.rows[ContactRow::reach][index],
                contacts.rows.vector(ContactRow::slip, index)};
    if (kind != Touch::Kind::solid) {
        const Member& other = island.member_at(key.other);
        touch.other = other.cable;
        touch.other_index = key.other - other.first;
    }
    return touch;
}

void describe_contact(const State& state, Island& island, Touch::Kind kind, int index) {
    Contacts& contacts = contacts_of(island, kind);
    const Contacts::Key key = contacts.key(index);
    const Material& material = state.cables[island.member_at(key.own).cable].material;
    const double* masses = island.properties[Row::mass];

    double thickness = material.radius;
    double mass = masses[key.own];
    double friction = 0;
    if (kind == Touch::Kind::solid) {
        const Collider& collider = state.colliders[key.other];
        friction = collider.friction;
        if (collider.geometry->features()[key.feature].is_rod()) {
            mass = std::min(mass, masses[key.own + 1]);
        }
    } else {
        const Material& other = state.cables[island.member_at(key.other).cable].material;
        thickness += other.radius;
        friction = other.friction;
        mass = std::min({mass, masses[key.own + 1], masses[key.other], masses[key.other + 1]});
    }

    contacts.rows[ContactRow::thickness][index] = thickness;
    contacts.rows[ContactRow::mass][index] = mass;
    contacts.rows[ContactRow::friction][index] =
        kind == Touch::Kind::crossing ? 1 : std::sqrt(material.friction * friction);
}

Meeting meeting_of(const State& state, const Island& island, const Member& one, const Member& two) {
    const Meeting meeting = meeting_of(state.cables[one.cable], state.cables[two.cable]);
    const auto hubs = island.member_hubs.begin();
    const bool excused =
        meeting == Meeting::drag &&
        std::find_first_of(hubs + one.hubs_from, hubs + one.hubs_to, hubs + two.hubs_from,
                           hubs + two.hubs_to) != hubs + one.hubs_to;
    return excused ? Meeting::none : meeting;
}

Meeting meeting_of(const State& state, const Island& island, int own, int other) {
    const Meeting meeting =
        meeting_of(state, island, island.member_at(own), island.member_at(other));
    if (meeting != Meeting::collide) {
        return meeting;
    }
    const std::array<int, 2>& theirs = island.exemptions[other].hubs;
    for (const int hub : island.exemptions[own].hubs) {
        if (hub >= 0 && (hub == theirs[0] || hub == theirs[1])) {
            return Meeting::none;
        }
    }
    return meeting;
}

} // namespace bight
