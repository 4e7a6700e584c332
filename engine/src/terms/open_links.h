// How a joint or a tether closes a gap that its pull does not explain, without firing or crushing
// anything. Each function is called at a substep's first guess.
#pragma once

#include "terms/link.h"
#include "terms/nips.h"

namespace bight {

/// m/s². Times its body's mass, the force with which a tether draws up a slack cable. It is too
/// little for the body to wait for that cable; see solver/lag.h.
inline constexpr double drawing_acceleration = 2;

/// m/s². The same for the first pull of one that closes the gap that it was made across.
inline constexpr double hoisting_acceleration = 200;

/// Times its cable's tension, the most with which an open tether pulls besides. Any more would
/// only crush the cable against the tether's own body, if that has got in the way.
inline constexpr double over_tension = 8;

/// In radii: a tether that is open by no more, beyond its stretch, has its full strength.
inline constexpr double harmless_opening = 0.01;

/// In EA: the first pull of a joint that has been torn open. It doubles while it is of use.
inline constexpr double drawing_strain = 1e-4;

/// N: the greater of the cable's tensions on the two sides of a link's place.
inline double tension_by(const Layout& layout, const Motion& motion, const Link& link) {
    const int point = link.place.point;
    const Member& member = layout.member_at(point);
    const double* tension = motion[Motion::start_tension];
    return std::max({tension[std::max(point - 1, member.first)],
                     tension[std::min(point, member.end - 2)], 0.0});
}

/// How far a link starts the substep open, beyond its stretch.
inline Vec3 unexplained_opening(const Layout& layout, const Motion& motion, const Link& link,
                                Vec3 other) {
    const Substep& substep = motion.substep;
    const Vec3 opening = motion.at(Motion::start, link.place) - link.standoff - other -
                         link.gap_after(substep.from * substep.step_seconds);
    const Vec3 stretch = (-link_length / link.cable_stiffness) * link.held_pull();
    return in_its_freedoms(layout, link, opening - stretch);
}

/// A joint that a shove has torn open closes at up to `closing_speed`, or it would fire its cables
/// at each other. A strand may have got between them, so its pull is limited as a tether's is.
/// Returns the part of the opening that is left for later.
inline Vec3 torn_part(const Layout& layout, const Motion& motion, const Contacts& pairs,
                      Link& link) {
    const double pull = length(link.start_pull);
    const Vec3 behind = left_open(
        unexplained_opening(layout, motion, link, motion.at(Motion::start, link.other)),
        closing_speed, link.recent_pull() / (straining_acceleration * layout.mass_with_bodies()),
        motion.substep);
    if (behind == Vec3{}) {
        return {};
    }
    const double useful = length(link.start_pull + push_of_strands(pairs, link.place));
    link.cap = std::min(link.cap, drawing_strain * link.cable_stiffness +
                                      2 * (useful < pull / 2 ? useful : pull));
    link.opening = std::min(link.opening, length(link.gap - behind));
    return behind;
}

/// A tether may be farther open than its pull explains: its body went on while the cable
/// lagged, or tore it open. At full strength it would then fling the body back. So a slack
/// cable is drawn up with a weak force, and a taut one at up to `closing_speed`.
/// Returns the part of the opening that is left for later.
inline Vec3 ease_catching_up(const Layout& layout, const Motion& motion, Link& link) {
    const BodyMember& body = layout.body_at(link.other.point);
    const Vec3 lug = transform(motion.start_pose(layout, link.other.point), link.offset);
    const Vec3 opening = unexplained_opening(layout, motion, link, lug);
    const double lightness =
        length(inverse(body.inertia.travel) * opening) / (length(opening) + coincident);
    const Vec3 behind =
        left_open(opening, closing_speed, lightness * link.recent_pull() / straining_acceleration,
                  motion.substep);
    const double drawing = drawing_acceleration * body.mass;
    link.draws = behind != Vec3{} && length(link.start_pull) <= drawing / 2;
    if (link.draws) {
        link.cap = std::min(link.cap, drawing);
        link.opening = length(link.gap);
        return {};
    }
    if (behind != Vec3{}) {
        link.opening = std::min(link.opening, length(link.gap - behind));
    }
    return behind;
}

/// A tether's own body may hold it open, or a strand that lies between them. Most of its pull
/// then comes straight back, and carries nothing. So while it is open, it pulls with little
/// more than its cable's tension, or with twice what was of use in the last substep: the load
/// on a pulley, a joint or a stiff rod shows in no tension at its place.
inline void limit_to_load(const Layout& layout, const Motion& motion, const ContactSets& contacts,
                          Link& link) {
    const double mass = layout.body_at(link.other.point).mass;
    const double pull = length(link.start_pull);
    const double needed =
        drawing_acceleration * mass + over_tension * tension_by(layout, motion, link);
    const auto against = [&](Vec3 push) {
        return std::max(-dot(push, link.start_pull) / pull, 0.0);
    };
    const double wasted =
        pull > needed / 2
            ? against(push_of_body(layout, motion, contacts, link.place, link.other.point))
            : 0;
    const double most = std::max(needed, 2 * (pull - wasted));

    // A stiff rod may be levered against the body with no strand between, and must hold.
    const bool nips =
        wasted > pull / 2 && against(push_of_strands(contacts.pairs, link.place)) > pull / 2;
    const double radius = layout.member_at(link.place.point).material.radius;
    const double stretch = pull * link_length / link.cable_stiffness;
    const bool open =
        link.deferred != Vec3{} || link.start_opening > 2 * stretch + harmless_opening * radius;
    if (length(link.first_gap) > radius && wasted <= pull / 2) {
        link.cap = std::min(link.cap, std::max(most, hoisting_acceleration * mass));
    } else if (nips || open) {
        link.cap = std::min(link.cap, most);
    }

    // A cable that is caught round the body has a tension of the tether's own making. Only what
    // the body is left with is a load.
    if (open) {
        const Vec3 net = link.start_pull + whole_push_of_body(contacts, link.other.point);
        link.cap = length(net) < pull / 2
                       ? std::min(link.cap, drawing_acceleration * mass + 2 * length(net))
                       : link.cap;
    }
}

} // namespace bight
