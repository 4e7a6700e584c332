// A link ties a place on a cable to something that moves: a joint to another place, and a tether
// to a point of a body. terms/springs.h has the spring.
#pragma once

#include "terms/nips.h"
#include "terms/springs.h"

namespace bight {

class Links : public Term {
public:
    void lay_out() { links_.clear(); }

    void add(const Joint& /*joint*/, const Site& site, Layout& /*layout*/) {
        links_.push_back({site.fixture, site.place, site.anchor, site.standoff, false});
    }

    void add(const Tether& tether, const Site& site, Layout& /*layout*/) {
        links_.push_back(
            {site.fixture, site.place, site.anchor, site.standoff, true, tether.anchor.offset});
    }

    void couple(Partition::Needs& needs) const {
        for (const Link& link : links_) {
            const int last = link.place.point + (link.place.share > 0 ? 1 : 0);
            const int other_last =
                link.other.point + (link.other.share > 0 || link.on_body ? 1 : 0);
            for (int point = link.place.point; point <= last; ++point) {
                for (int other = link.other.point; other <= other_last; ++other) {
                    needs.couplings.emplace_back(point, other);
                }
            }
        }
    }

    bool load(const Layout& layout, const Fixtures& fixtures) {
        bool moves = false;
        for (Link& link : links_) {
            visit_link(fixtures[link.fixture], [&](const auto& kind) {
                link.first_gap = kind.gap;
                link.last_pull = length(kind.spring.force);
                link.start_pull = -kind.spring.force;
                link.start_opening = kind.spring.opening;
            });
            const auto stiffness_at = [&](Spot spot) {
                return layout.member_at(spot.point).material.stiffness();
            };
            link.cable_stiffness = std::min(stiffness_at(link.place),
                                            link.on_body ? far_away : stiffness_at(link.other));
            link.mean_pull = {};
            moves |= link.first_gap != Vec3{};
        }
        return moves;
    }

    void begin() {
        first_ = true;
        for (Link& link : links_) {
            link.opening = link.start_opening;
            link.pull = link.start_pull;
        }
    }

    void assemble(const Layout& layout, const Motion& motion, const ContactSets& contacts,
                  LinearSystem& system) {
        for (Link& link : links_) {
            linearise(layout, motion, contacts, link);
            add_spring(link, system);
        }
        first_ = false;
    }

    void update(const LinearSystem& system, Errors& errors) {
        const VecView change = system.change();
        for (Link& link : links_) {
            const Vec3 turned = link.on_body ? change[link.other.point + 1] : Vec3{};
            const Vec3 swung = cross(turned, link.arm);
            link.gap += change.between(link.place.point, link.place.share) -
                        change.between(link.other.point, link.other.share) - swung;
            link.pull = -link.stiffness * link.gap;
            link.opening = length(link.gap);

            errors.too_long |=
                length(cross(link.turn, link.arm)) > longest_swing * length(link.arm);

            const double excess = link.stiffness * link.opening / link.cap - 1;
            errors.fixtures = std::max({errors.fixtures, excess / spring_overload,
                                        length(cross(turned, swung)) / 2 / tether_tolerance});
        }
    }

    void accept(const Substep& substep) {
        for (Link& link : links_) {
            link.start_pull = link.pull;
            link.mean_pull += (substep.to - substep.from) * link.held_pull();
            link.start_opening = link.opening;
        }
    }

    void commit(Fixtures& fixtures, const Progress& progress) const {
        for (const Link& link : links_) {
            visit_link(fixtures[link.fixture], [&](auto& kind) {
                kind.gap = link.gap_after(progress.seconds);
                kind.spring = {-link.mean_pull - (1 - progress.share) * link.sustained_pull(),
                               link.start_opening};
            });
        }
    }

    /// N: the sum of the tethers' sustained pulls on a body.
    [[nodiscard]] double pull_on(int travel) const {
        double pull = 0;
        for (const Link& link : links_) {
            pull += link.on_body && link.other.point == travel ? length(link.sustained_pull()) : 0;
        }
        return pull;
    }

private:
    /// m: a link that is far from its greatest force is as stiff as so much of its cable.
    static constexpr double link_length = 0.01;

    /// m: the error in a tether's place that linearising its body's turning may leave.
    static constexpr double tether_tolerance = 1e-4;

    /// rad that a tether may be carried round its body in a substep. In a longer one, the solution
    /// may have the body spin on by a whole turn rather than be held back.
    static constexpr double longest_swing = 1.5;

    /// m/s². Times its body's mass, the force with which a tether draws up a slack cable. It is too
    /// little for the body to wait for that cable; see solver/lag.h.
    static constexpr double drawing_acceleration = 2;

    /// m/s². The same for the first pull of one that closes the gap that it was made across.
    static constexpr double hoisting_acceleration = 200;

    /// Times its cable's tension, the most with which an open tether pulls besides. Any more would
    /// only crush the cable against the tether's own body, if that has got in the way.
    static constexpr double over_tension = 8;

    /// In radii: a tether that is open by no more, beyond its stretch, has its full strength.
    static constexpr double harmless_opening = 0.01;

    /// In EA: the first pull of a joint that has been torn open. It doubles while it is of use.
    static constexpr double drawing_strain = 1e-4;

    /// A cargo can make a steady pull seem a snatch, so a tether always closes a little.
    static constexpr double most_held_back = 0.95;

    struct Link {
        Slot fixture = 0;
        Spot place{};
        Spot other{};    ///< For a tether, its body's travel.
        Vec3 standoff{}; ///< As `Site::standoff`.
        bool on_body = false;
        Vec3 offset{}; ///< As `BodyPoint::offset`.

        // For the step.
        double cable_stiffness = 0; ///< N: the EA of the weaker cable.
        Vec3 first_gap{};           ///< As `Joint::gap`.
        double last_pull = 0;       ///< N: the mean of the last step.
        Vec3 mean_pull{};
        Vec3 start_pull{}; ///< At the start of the substep.
        double start_opening = 0;

        // For the iterate.
        Vec3 deferred{}; ///< See `deferred_opening`.
        Vec3 gap{};      ///< From where `place` should be to where it is.
        Vec3 arm{};      ///< From a tether's body, in world axes.
        Vec3 turn{};     ///< rad: that body's, in the substep.
        Vec3 pull{};     ///< N on the cable at `place`.
        double cap = 0;  ///< N: the most that it may pull with.
        double stiffness = 0;
        double opening = 0; ///< m: the length of `gap` after the last solution.

        [[nodiscard]] double max_force() const { return strongest_pin_strain * cable_stiffness; }
        [[nodiscard]] Vec3 held_pull() const { return capped_force(start_pull, max_force()); }

        /// As much of the latest pull as has lasted, and is no mere jerk of a light cable.
        [[nodiscard]] Vec3 sustained_pull() const {
            const Vec3 latest = held_pull();
            return latest - part_beyond(latest, std::max(last_pull, length(mean_pull)));
        }

        /// What is left of the gap that it was made across, so long into the step.
        [[nodiscard]] Vec3 gap_after(double seconds) const {
            const double size = length(first_gap);
            const double closed = closing_speed * seconds;
            return size > closed ? (1 - closed / size) * first_gap : Vec3{};
        }
    };

    template <class AnyFixture, class Visit>
    static void visit_link(AnyFixture& fixture, const Visit& visit) {
        if (auto* joint = std::get_if<Joint>(&fixture)) {
            visit(*joint);
        } else {
            visit(std::get<Tether>(fixture));
        }
    }

    void linearise(const Layout& layout, const Motion& motion, const ContactSets& contacts,
                   Link& link) const {
        Vec3 other;
        if (link.on_body) {
            const Pose pose = motion.pose(layout, link.other.point);
            link.arm = rotate(pose.rotation, link.offset);
            link.turn = motion.turn(layout, link.other.point);
            other = pose.position + link.arm;
        } else {
            other = motion.at(Motion::now, link.other);
        }
        link.gap =
            in_its_freedoms(layout, link,
                            motion.at(Motion::now, link.place) - link.standoff - other -
                                link.gap_after(motion.substep.to * motion.substep.step_seconds));
        if (first_) {
            // Two jointed cables may fly together at any speed.
            const double fastest = link.on_body ? fastest_pull : far_away;
            link.cap = link.max_force();
            link.deferred = link.on_body ? ease_catching_up(layout, motion, link)
                                         : torn_part(layout, motion, contacts.pairs, link);
            if (link.on_body) {
                limit_to_load(layout, motion, contacts, link);
            }
            link.deferred -=
                deferred_opening(layout, motion, link.place, link.deferred - link.gap, fastest);
        }
        link.gap -= link.deferred;
        link.stiffness =
            capped_stiffness(link.cable_stiffness / link_length, link.opening, link.cap);
    }

    /// N: the greater of the cable's tensions on the two sides of a link's place.
    static double tension_by(const Layout& layout, const Motion& motion, const Link& link) {
        const int point = link.place.point;
        const Member& member = layout.member_at(point);
        const double* tension = motion[Motion::start_tension];
        return std::max({tension[std::max(point - 1, member.first)],
                         tension[std::min(point, member.end - 2)], 0.0});
    }

    /// A joint that a shove has torn open closes at `closing_speed`, or it would fire its cables at
    /// each other. A strand may have got between them, so its pull is limited as a tether's is.
    /// Returns the part of the opening that is left for later.
    static Vec3 torn_part(const Layout& layout, const Motion& motion, const Contacts& pairs,
                          Link& link) {
        const Vec3 behind =
            unexplained_opening(layout, motion, link, motion.at(Motion::start, link.other));
        if (behind == Vec3{}) {
            return {};
        }
        const double pull = length(link.start_pull);
        const double useful = length(link.start_pull + push_of_strands(pairs, link.place));
        link.cap = std::min(link.cap, drawing_strain * link.cable_stiffness +
                                          2 * (useful < pull / 2 ? useful : pull));
        link.opening = std::min(link.opening, length(link.gap - behind));
        return behind;
    }

    /// How far a link starts the substep open, beyond its stretch and what it may close in that
    /// time.
    static Vec3 unexplained_opening(const Layout& layout, const Motion& motion, const Link& link,
                                    Vec3 other) {
        const Substep& substep = motion.substep;
        const Vec3 opening = motion.at(Motion::start, link.place) - link.standoff - other -
                             link.gap_after(substep.from * substep.step_seconds);
        const Vec3 stretch = (-link_length / link.cable_stiffness) * link.held_pull();
        return part_beyond(in_its_freedoms(layout, link, opening - stretch),
                           closing_speed * substep.seconds);
    }

    /// The share of `closing_speed` that a tether does without. In a snatch, closing would be work
    /// against the whole pull, and would throw the body back.
    static double held_back(const Layout& layout, const Link& link) {
        const Vec3 pulled =
            inverse(layout.body_at(link.other.point).inertia.travel) * link.start_pull;
        const double snatch = dot(pulled, pulled) / square(snatching_acceleration);
        return std::min(snatch / (1 + snatch), most_held_back);
    }

    /// A tether may be farther open than its pull explains: its body went on while the cable
    /// lagged, or tore it open. At full strength it would then fling the body back. So a slack
    /// cable is drawn up with a weak force, and a taut one at up to `closing_speed`.
    /// Returns the part of the opening that is left for later.
    static Vec3 ease_catching_up(const Layout& layout, const Motion& motion, Link& link) {
        const Vec3 behind = unexplained_opening(
            layout, motion, link,
            transform(motion.start_pose(layout, link.other.point), link.offset));
        const double drawing = drawing_acceleration * layout.body_at(link.other.point).mass;
        if (behind == Vec3{}) {
            return {};
        }
        if (length(link.start_pull) > drawing / 2) {
            const Vec3 later = behind + (held_back(layout, link) * closing_speed *
                                         motion.substep.seconds / length(behind)) *
                                            behind;
            link.opening = std::min(link.opening, length(link.gap - later));
            return later;
        }
        link.cap = std::min(link.cap, drawing);
        link.opening = length(link.gap);
        return {};
    }

    /// A tether's own body may hold it open, or a strand that lies between them. Most of its pull
    /// then comes straight back, and carries nothing. So while it is open, it pulls with little
    /// more than its cable's tension, or with twice what was of use in the last substep: the load
    /// on a pulley, a joint or a stiff rod shows in no tension at its place.
    static void limit_to_load(const Layout& layout, const Motion& motion,
                              const ContactSets& contacts, Link& link) {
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

    /// A link between planar things has no opening out of their plane.
    static Vec3 in_its_freedoms(const Layout& layout, const Link& link, Vec3 gap) {
        const double* flat = layout.properties[PropertyRow::flat];
        return {gap.x, gap.y, gap.z * (1 - flat[link.place.point] * flat[link.other.point])};
    }

    static void add_spring(const Link& link, LinearSystem& system) {
        const Vec3 pull = -link.stiffness * link.gap;
        const Mat3 block = full(isotropic(-link.stiffness));
        system.add_force(link.place, pull);
        system.add_force(link.other, -pull);
        system.add_stiffness(link.place, link.stiffness);
        system.add_stiffness(link.other, link.stiffness);
        system.couple(link.place, link.other.point, (1 - link.other.share) * block);
        if (link.other.share > 0) {
            system.couple(link.place, link.other.point + 1, link.other.share * block);
        }
        if (link.on_body) {
            add_turning(link, pull, system);
        }
    }

    static void add_turning(const Link& link, Vec3 pull, LinearSystem& system) {
        const int turning = link.other.point + 1;
        const Mat3 lever = crossing(link.arm);
        const double geometric = length(link.pull) / (length(link.arm) + coincident);
        system.forces().add(turning, cross(pull, link.arm));
        system.diagonal().add(turning,
                              (link.stiffness + geometric) * symmetric_product(lever, lever));
        system.couple(link.place, turning, link.stiffness * lever);
        system.couple(link.other, turning, -link.stiffness * lever);
    }

    std::vector<Link> links_;
    bool first_ = true; ///< Whether the iterate is the first guess.
};

} // namespace bight
