// A link ties a place on a cable to something that moves: a joint to another place, and a tether
// to a point of a body. terms/springs.h has the spring, and terms/open_links.h how a gap closes.
#pragma once

#include "terms/open_links.h"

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

    [[nodiscard]] bool is_torn() const {
        return std::any_of(links_.begin(), links_.end(),
                           [](const Link& link) { return link.deferred != Vec3{} || link.draws; });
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
    /// m: the error in a tether's place that linearising its body's turning may leave.
    static constexpr double tether_tolerance = 1e-4;

    /// rad that a tether may be carried round its body in a substep. In a longer one, the solution
    /// may have the body spin on by a whole turn rather than be held back.
    static constexpr double longest_swing = 1.5;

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
