// A hold ties a place on a cable to a point of the world: a pin, a grip, or an eyelet's hold on
// its point. terms/springs.h has the spring.
#pragma once

#include "terms/springs.h"

namespace bight {

class Holds : public Term {
public:
    void lay_out() { holds_.clear(); }

    template <class Kind>
    requires std::is_same_v<decltype(Kind::anchor), WorldPoint>
    void add(const Kind& /*kind*/, const Site& site, Layout& /*layout*/) {
        holds_.push_back({site.fixture, site.place, site.standoff});
    }

    bool load(const Layout& layout, const Fixtures& fixtures) {
        bool moves = false;
        for (Hold& hold : holds_) {
            const Material& material = layout.member_at(hold.place.point).material;
            hold = {hold.fixture,
                    hold.place,
                    hold.standoff,
                    Law::rigid,
                    material.strongest_pin(),
                    material.stiffness() / pin_length,
                    material.fineness()};
            visit_held(fixtures[hold.fixture], [&](const auto& kind) {
                hold.anchor = kind.anchor;
                hold.start_opening = kind.spring.opening;
                hold.last_pull = length(kind.spring.force);
            });
            if (const Grip* grip = std::get_if<Grip>(&fixtures[hold.fixture])) {
                hold.law = Law::grip;
                hold.max_force = std::min(grip->max_force, hold.max_force);
            } else if (!is_rigid(fixtures[hold.fixture], material)) {
                hold.law = Law::slipping;
                hold.max_force = std::get<Pin>(fixtures[hold.fixture]).max_force;
            }
            moves |= hold.anchor.position != hold.anchor.target;
        }
        return moves;
    }

    void begin() {
        first_ = true;
        for (Hold& hold : holds_) {
            hold.opening = hold.start_opening;
            hold.pull = {};
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        for (Hold& hold : holds_) {
            linearise(layout, motion, hold);
            system.add_force(hold.place, hold.stiffness * hold.offset);
            system.add_stiffness(hold.place, hold.stiffness);
        }
        first_ = false;
    }

    void update(const LinearSystem& system, Errors& errors) {
        for (Hold& hold : holds_) {
            hold.offset -= system.change().between(hold.place.point, hold.place.share);
            hold.pull = hold.stiffness * hold.offset;
            hold.opening = length(hold.offset);
            if (hold.max_force > 0) {
                const double excess = hold.stiffness * hold.opening / hold.max_force - 1;
                errors.fixtures = std::max(errors.fixtures, excess / spring_overload);
            }
        }
    }

    [[nodiscard]] bool may_work() const {
        return std::any_of(holds_.begin(), holds_.end(),
                           [](const Hold& hold) { return hold.law == Law::grip; });
    }

    [[nodiscard]] bool is_torn() const {
        return std::any_of(holds_.begin(), holds_.end(), [](const Hold& hold) {
            return hold.law == Law::rigid && hold.deferred != Vec3{};
        });
    }

    void accept(const Substep& substep) {
        for (Hold& hold : holds_) {
            const double give = hold.fineness * pin_give;
            hold.mean_pull += (substep.to - substep.from) * capped_force(hold.pull, hold.max_force);
            hold.start_opening = hold.opening;
            if (hold.law == Law::slipping && hold.opening > give &&
                length(hold.pull) >= (1 - spring_overload) * hold.max_force) {
                hold.slipped -= (1 - give / hold.opening) * hold.offset;
            }
        }
    }

    void commit(Fixtures& fixtures, const Progress& progress) const {
        for (const Hold& hold : holds_) {
            visit_held(fixtures[hold.fixture], [&](auto& kind) {
                const Vec3 move = hold.anchor.target - hold.anchor.position;
                kind.anchor = {hold.anchor_at(progress.share) + hold.slipped,
                               hold.anchor.target + hold.slipped};
                if (progress.share == 1 && move != Vec3{}) {
                    kind.anchor.trend =
                        hold.anchor.trend.after(move, hold.anchor.ramp, progress.seconds);
                }
                kind.spring = {-hold.mean_pull, hold.start_opening};
            });
        }
    }

private:
    /// m: a pin that is far from its greatest force is as stiff as so much of its cable.
    static constexpr double pin_length = 2e-5;

    /// m: how far a grip, or a pin that can slip, gives under its greatest force.
    static constexpr double grip_give = 1e-3;
    static constexpr double pin_give = 1e-4;

    /// s. A pin that has been torn from its place goes back in about this time. If it did so in one
    /// substep, however short, it would fire its cable off.
    static constexpr double catching_up_seconds = 1.0 / 125;

    enum class Law : std::uint8_t {
        rigid,    ///< It holds as hard as anything can.
        slipping, ///< Past its greatest force, its anchor is dragged along.
        grip,     ///< It is damped, and goes on pulling towards its target.
    };

    struct Hold {
        Slot fixture = 0;
        Spot place{};
        Vec3 standoff{}; ///< As `Site::standoff`.

        // For the step.
        Law law = Law::rigid;
        double max_force = 0;
        double stiffest = 0; ///< N/m.
        double fineness = 1; ///< As `Material::fineness`.
        WorldPoint anchor{};
        Vec3 slipped{}; ///< How far the anchor has been dragged.
        Vec3 mean_pull{};
        double last_pull = 0;     ///< N: the mean of the last step.
        double start_opening = 0; ///< `opening` at the start of the substep.

        // For the iterate.
        Vec3 deferred{}; ///< See `deferred_opening`.
        Vec3 offset{};   ///< From the cable to where it is held.
        Vec3 pull{};     ///< N on the cable.
        double stiffness = 0;
        double opening = 0; ///< m: the length of `offset` after the last solution.

        [[nodiscard]] Vec3 anchor_at(double share) const {
            return share == 1 ? anchor.target
                              : mix(anchor.position, anchor.target, share) +
                                    lead_of_ramp(share) * anchor.ramp;
        }
    };

    template <class AnyFixture, class Visit>
    static void visit_held(AnyFixture& fixture, const Visit& visit) {
        std::visit(
            [&](auto& kind) {
                if constexpr (std::is_same_v<decltype(kind.anchor), WorldPoint>) {
                    visit(kind);
                }
            },
            fixture);
    }

    /// How far from its place a pin that was torn from there is still to be after the substep.
    /// Loose cable is drawn back quickly. A load is not, since it would fly on at that speed.
    static Vec3 torn_part(const Layout& layout, const Motion& motion, const Hold& hold) {
        const Substep& substep = motion.substep;
        Vec3 behind =
            hold.anchor_at(substep.from) - (motion.at(Motion::start, hold.place) - hold.standoff);
        behind.z *= 1 - layout.properties[PropertyRow::flat][hold.place.point];
        if (dot(behind, behind) <= square(least_closing_speed * substep.seconds)) {
            return {};
        }
        const Member& member = layout.member_at(hold.place.point);
        const double mass = layout.mass_with_bodies();

        // m/s at which loose cable goes back, and the N that takes, which are no sign of a load.
        const double quick = length(behind) / catching_up_seconds;
        const double drawing =
            member.material.mass_per_metre * member.length * quick / catching_up_seconds;
        const double pull = std::clamp(hold.start_opening * hold.stiffest,
                                       std::min(hold.last_pull, hold.max_force), hold.max_force);
        return left_open(behind, closing_speed + layout.cable_mass / mass * quick,
                         pull / (straining_acceleration * mass + drawing), substep);
    }

    void linearise(const Layout& layout, const Motion& motion, Hold& hold) const {
        const Substep& substep = motion.substep;
        const auto held_at = [&](int row) { return motion.at(row, hold.place) - hold.standoff; };
        hold.offset = hold.anchor_at(substep.to) + hold.slipped - held_at(Motion::now);
        double give = hold.fineness * pin_give;
        if (hold.law == Law::grip) {
            // It aims to close only part of the gap that it had at the start, which damps it.
            const double kept = grip_relaxation / (grip_relaxation + substep.seconds);
            hold.offset -= kept * (hold.anchor_at(substep.from) - held_at(Motion::start));
            give = (1 - kept) * hold.fineness * grip_give;
        }
        hold.offset.z *= 1 - layout.properties[PropertyRow::flat][hold.place.point];
        if (first_) {
            hold.deferred = hold.law == Law::rigid ? torn_part(layout, motion, hold) : Vec3{};
            hold.deferred += deferred_opening(layout, motion, hold.place,
                                              hold.offset - hold.deferred, fastest_pull);
        }
        hold.offset -= hold.deferred;

        hold.stiffness =
            hold.law == Law::rigid
                ? capped_stiffness(hold.stiffest, hold.opening, hold.max_force)
                : std::min(hold.max_force / std::max(length(hold.offset), give), hold.stiffest);
    }

    std::vector<Hold> holds_;
    bool first_ = true; ///< Whether the iterate is the first guess.
};

} // namespace bight
