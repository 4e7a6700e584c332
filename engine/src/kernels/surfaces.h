// Looks through the edges and faces of still surfaces; see search/surface_watch.h.
#pragma once

#include "kernels/pairs.h"

namespace bight::BIGHT_TARGET {

/// Four edges, and the segments that they are near.
struct EdgeLanes {
    template <class Edge>
    BIGHT_INLINE EdgeLanes(const Edge& a, const Edge& b, const Edge& c, const Edge& d)
        : own{a.key.own, b.key.own, c.key.own, d.key.own} {
        const auto pair_at = [](const Edge& near, int offset) {
            return reinterpret_cast<const double*>(&near.edge) + offset;
        };
        const Ends first = load_ends(pair_at(a, 0), pair_at(b, 0), pair_at(c, 0), pair_at(d, 0));
        const Ends second = load_ends(pair_at(a, 2), pair_at(b, 2), pair_at(c, 2), pair_at(d, 2));
        const Ends third = load_ends(pair_at(a, 4), pair_at(b, 4), pair_at(c, 4), pair_at(d, 4));
        assign(edge.from, Vecs{first.from, first.to, second.from});
        assign(edge.to, Vecs{second.to, third.from, third.to});
    }

    Columns own;
    Segments edge;
};

/// Of the edges from `first` on, keeps those that their segments' balls can reach.
inline void sift_edges(const Layout& layout, SolidWatch& watch, int first) {
    const VecView centres = watch.balls.vectors(BallRow::centre);
    const double* sizes = watch.balls[BallRow::size];
    const double* radius = layout.properties[PropertyRow::radius];
    WatchedEdge* edges = watch.edges.data();
    const int last = count_of(watch.edges) - 1;

    int kept = first;
    for (int at = first; at <= last; at += lane_count) {
        const EdgeLanes four(edges[at], edges[std::min(at + 1, last)],
                             edges[std::min(at + 2, last)], edges[std::min(at + 3, last)]);
        const Lanes clearance = length(nearests(gather(centres, four.own), four.edge).apart) -
                                1.001 * gather(radius, four.own).from;
        const Ends size = gather(sizes, four.own);
        const unsigned near = bits(clearance < max(size.from, size.to));
        for (int lane = 0; lane < std::min(lane_count, last + 1 - at); ++lane) {
            edges[kept] = edges[at + lane];
            edges[kept].clearance = static_cast<float>(clearance[lane]);
            kept += static_cast<int>(near >> lane & 1);
        }
    }
    watch.edges.resize(kept);
}

/// Adds the edges that a segment may overlap, or may not have kept clear of, to `doubtful`.
inline void look_at_edges(const PairInput& input, SolidWatch& watch, Looks& looks,
                          std::vector<Contacts::Key>& doubtful) {
    const VecView start = input.motion.vectors(Motion::start);
    const VecView now = input.motion.vectors(Motion::now);
    const double* radii = input.layout.properties[PropertyRow::radius];
    const float* travels = looks.travels.data();
    const float* strays = looks.strays.segments.data();
    WatchedEdge* edges = watch.edges.data();
    const auto is_due = [=, looked = looks.looked](WatchedEdge& near) {
        const float left = near.clearance - strays[near.key.own];
        near.due = looked ? near.due : left;
        return std::max(near.due - travels[near.key.own], left) < 0;
    };
    const int count = list_looks(watch.edges, looks.due, 0, count_of(watch.edges), is_due);

    for (int at = 0; at < count; at += lane_count) {
        const int* index = &looks.due[at];
        const EdgeLanes four(edges[index[0]], edges[index[1]], edges[index[2]], edges[index[3]]);
        const Segments own = gather(now, four.own);
        const Vecs apart = nearests(own, four.edge).apart;
        const Lanes distance = length(apart);
        const Lanes gap = min(gap_along(apart, own, four.edge),
                              gap_along(apart, gather(start, four.own), four.edge)) /
                          (distance + 1e-30);
        const Lanes radius = gather(radii, four.own).from;
        const Lanes spare = 0.999 * min(distance - 1.001 * radius, gap - sure_gap * radius);
        BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
            WatchedEdge& near = edges[index[lane]];
            near.due = static_cast<float>(spare[lane]) + 0.9999F * travels[near.key.own];
        }
        for (unsigned lanes = bits(spare <= 0) & lanes_before(count, at); lanes != 0;) {
            doubtful.push_back(edges[index[take_lane(lanes)]].key);
        }
    }
}

/// Adds the faces that a point may be over and within reach of, or may not have kept clear of.
inline void look_at_faces(const PairInput& input, const SolidWatch& watch,
                          const ContactIndex& contacts, std::vector<Contacts::Key>& doubtful) {
    const VecView start = input.motion.vectors(Motion::start);
    const VecView now = input.motion.vectors(Motion::now);
    const WatchedFace* near = watch.faces.data();
    for (const WatchedFace* end = near + watch.faces.size(); near != end;) {
        const int point = near->key.own;
        const Vec3 centre = watch.balls.vector(BallRow::centre, point);
        const Vecs from = spread(start[point] - centre);
        const Vecs to = spread(now[point] - centre);
        const double radius = input.layout.properties[PropertyRow::radius][point];
        const double rounding = 1e-3 * radius + 1e-6 * watch.balls[BallRow::size][point];
        const double height = (contacts.has_any(point) ? take_over_reach : 1) * radius;
        const Lanes reach = lanes_of(0, 0, 0, height) + rounding;
        const Lanes sure = sure_gap * radius + rounding;
        constexpr unsigned own_plane = 1U << 3;

        for (; near != end && near->key.own == point; ++near) {
            const Vecs normals{load_floats(near->planes[0].data()),
                               load_floats(near->planes[1].data()),
                               load_floats(near->planes[2].data())};
            const Lanes offsets = load_floats(near->planes[3].data());
            const Lanes before = dot(normals, from) + offsets;
            const Lanes after = dot(normals, to) + offsets;
            const unsigned apart = bits(after > reach) | (bits(-after > reach) & own_plane);
            const unsigned parted =
                bits(min(before, after) > sure) | (bits(-max(before, after) > sure) & own_plane);
            if (std::min(apart, parted) == 0) {
                doubtful.push_back(near->key);
            }
        }
    }
}

inline void look_at_surfaces(const PairInput& input, SolidWatch& watch, Looks& looks,
                             const ContactIndex& contacts, std::vector<Contacts::Key>& doubtful) {
    look_at_edges(input, watch, looks, doubtful);
    look_at_faces(input, watch, contacts, doubtful);
}

/// Does for contacts with edges what an `Encounter` does, and sets their bytes of `measured`. It
/// leaves those that one plane does not prove safe, or that may have started behind their edge.
inline void measure_edge_contacts(const Motion& motion, std::span<const TouchedEdge> edges,
                                  Contacts& contacts, std::uint8_t* measured) {
    const int last = count_of(edges) - 1;
    for (int at = 0; at <= last; at += lane_count) {
        const TouchedEdge& a = edges[at];
        const TouchedEdge& b = edges[std::min(at + 1, last)];
        const TouchedEdge& c = edges[std::min(at + 2, last)];
        const TouchedEdge& d = edges[std::min(at + 3, last)];
        const EdgeLanes four(a, b, c, d);
        const Columns index{a.index, b.index, c.index, d.index};
        const Segments start = gather(motion.vectors(Motion::start), four.own);
        const Segments now = gather(motion.vectors(Motion::now), four.own);
        const Nearests found = nearests(now, four.edge);
        const Lanes distance = length(found.apart);
        const Lanes gap =
            min(gap_along(found.apart, now, four.edge), gap_along(found.apart, start, four.edge));
        const Lanes reach = gather(contacts.rows[ContactRow::reach], index).from;
        unsigned plain = bits((gap > guard_floor * reach * distance) & (distance > coincident));

        const Vecs outward = lanes_of(std::array{a.outward, b.outward, c.outward, d.outward});
        if (bits(dot(outward, outward) > 0) != 0) {
            plain &= bits(dot(nearests(start, four.edge).apart, outward) >= 0);
        }

        const Vecs normal = (1 / (distance + 1e-30)) * found.apart;
        const Vecs moved = now.at(found.share) - start.at(found.share);
        const Lanes parallel = found.alignment * found.alignment * found.per_own * found.per_other;
        const Lanes roll =
            where(inside(found.share), distance * found.per_own /
                                           (1 - where(inside(found.other_share), parallel - 1e-4)));
        BIGHT_UNROLL for (int lane = 0; lane < lane_count; ++lane) {
            const int contact = edges[std::min(at + lane, last)].index;
            contacts.rows.vectors(ContactRow::normal).set(contact, lane_of(normal, lane));
            contacts.rows.vectors(ContactRow::moved).set(contact, lane_of(moved, lane));
            contacts.rows[ContactRow::carried][contact] = 0;
            contacts.rows[ContactRow::distance][contact] = distance[lane];
            contacts.rows[ContactRow::share][contact] = found.share[lane];
            contacts.rows[ContactRow::roll][contact] = roll[lane];
            measured[contact] = plain >> lane & 1;
        }
    }
}

} // namespace bight::BIGHT_TARGET
