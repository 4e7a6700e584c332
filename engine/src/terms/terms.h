// The list of the solver's terms, and the calls that go to each in turn; see terms/term.h.
#pragma once

#include "terms/bodies.h"
#include "terms/buckling.h"
#include "terms/bundle_friction.h"
#include "terms/cables.h"
#include "terms/contact.h"
#include "terms/crossing_drag.h"
#include "terms/eyelets.h"
#include "terms/fields.h"
#include "terms/folds.h"
#include "terms/holds.h"
#include "terms/leg_bending.h"
#include "terms/links.h"
#include "terms/pushes.h"
#include "terms/reeling.h"
#include "terms/rods.h"
#include "terms/shapes.h"
#include "terms/slack.h"
#include "terms/sliders.h"
#include "terms/spent_legs.h"
#include "terms/stiff_bending.h"
#include "terms/stubs.h"
#include "terms/weights.h"

namespace bight {

/// `Cables` comes first, because it sets the rows that the others add to, and `Crossings` and
/// `BundleFriction` before `Contact`, which reads the slips that they set. `Sliders` takes what
/// `Reeling` has left, and reads the shears of `LegBending` and `Shapes`. `SpentLegs` sees the legs
/// before `Slack` and `Sliders` take back what they lent. Any other order changes only rounding.
using TermList = std::tuple<Cables, Crossings, BundleFriction, Contact, StiffBending, Buckling,
                            Folds, Bodies, Holds, Links, SpentLegs, Slack, Eyelets, Reeling,
                            LegBending, Weights, Fields, Pushes, Rods, Shapes, Sliders, Stubs>;

/// What every hook of a substep is offered.
struct TermInput {
    const Layout& layout;
    const Motion& motion;
    const Scenery& scenery;
    const Kernels& kernels;
    ContactSets& contacts;
    Crew& crew;
    const WorldDef& world;
};

/// The calls of each step are flattened: on a small island, calling every term would cost more than
/// its work.
class Terms {
public:
    void lay_out(const Layout& layout) {
        each([&]<class T>(T& term) { call_hook(term, &T::lay_out, layout); });
    }

    /// Gives a fixture or a feed to the terms that take it.
    template <class... Parts> void add(Layout& layout, const Parts&... parts) {
        [[maybe_unused]] const int takers = std::apply(
            [&](auto&... term) { return (0 + ... + int{offer(term, layout, parts...)}); }, terms_);
        assert(takers > 0 && "no term takes this kind of fixture");
    }

    void couple(const Layout& layout, Partition::Needs& needs) {
        each([&]<class T>(T& term) { call_hook(term, &T::couple, layout, needs); });
    }

    [[gnu::flatten]] bool load(const Layout& layout, const Fixtures& fixtures) {
        bool moves = false;
        each([&]<class T>(T& term) { moves |= call_hook(term, &T::load, layout, fixtures); });
        return moves;
    }

    [[gnu::flatten]] void begin(const TermInput& input, Motion& motion, ContactSearch& search) {
        each([&]<class T>(T& term) { call(term, &T::begin, input, motion, search); });
    }

    [[gnu::flatten]] void assemble(const TermInput& input, LinearSystem& system) {
        each([&]<class T>(T& term) { call(term, &T::assemble, input, system); });
    }

    [[gnu::flatten]] bool responds(const TermInput& input) {
        bool any = false;
        each([&]<class T>(T& term) { any |= call(term, &T::responds, input); });
        return any;
    }

    void respond(const TermInput& input, LinearSystem& system) {
        each([&]<class T>(T& term) {
            if (call(term, &T::responds, input)) {
                call(term, &T::respond, input, system);
            }
        });
    }

    [[gnu::flatten]] void update(const TermInput& input, const LinearSystem& system, Motion& motion,
                                 Errors& errors) {
        each([&]<class T>(T& term) { call(term, &T::update, input, system, motion, errors); });
    }

    [[gnu::flatten]] void accept(const TermInput& input, Motion& motion) {
        each([&]<class T>(T& term) { call(term, &T::accept, input, motion); });
    }

    bool may_work(const TermInput& input) {
        bool any = false;
        each([&]<class T>(T& term) { any |= call(term, &T::may_work, input); });
        return any;
    }

    bool is_torn(const TermInput& input) {
        bool any = false;
        each([&]<class T>(T& term) { any |= call(term, &T::is_torn, input); });
        return any;
    }

    void follow_recovery(const TermInput& input, Motion& motion) {
        each([&]<class T>(T& term) { call(term, &T::follow_recovery, input, motion); });
    }

    void follow_shove(const TermInput& input) {
        each([&]<class T>(T& term) { call(term, &T::follow_shove, input); });
    }

    [[gnu::flatten]] void commit(Fixtures& fixtures, const Progress& progress) {
        each([&]<class T>(T& term) { call_hook(term, &T::commit, fixtures, progress); });
    }

    /// N on the body whose first freedom is `travel`.
    [[nodiscard]] double pull_of_tethers(int travel) const {
        return std::get<Links>(terms_).pull_on(travel);
    }

    [[nodiscard]] std::span<const SpentLegs::Leg> legs() const {
        return std::get<SpentLegs>(terms_).all();
    }

private:
    template <class T, class... Parts>
    static bool offer(T& term, Layout& layout, const Parts&... parts) {
        constexpr bool takes = requires { term.add(parts..., layout); };
        if constexpr (takes) {
            term.add(parts..., layout);
        }
        return takes;
    }

    template <class Visit> void each(const Visit& visit) {
        std::apply([&](auto&... term) { (visit(term), ...); }, terms_);
    }

    template <class T, class Hook, class... More>
    static auto call(T& term, Hook hook, const TermInput& input, More&... more) {
        return call_hook(term, hook, more..., input.layout, input.motion, input.motion.substep,
                         input.scenery, input.kernels, input.contacts, input.crew, input.world);
    }

    TermList terms_;
};

} // namespace bight
