// The forces and impulses that the host applies. An impulse is a force that lasts one step, so that
// the cable round a light point takes it up too.
#pragma once

#include "terms/term.h"

namespace bight {

class Pushes : public Term {
public:
    void lay_out() { pushes_.clear(); }

    void add(const Push& /*push*/, const Site& site, Layout& /*layout*/) {
        pushes_.push_back({site});
    }

    bool load(const Fixtures& fixtures) {
        for (Applied& applied : pushes_) {
            applied.push = std::get<Push>(fixtures[applied.site.fixture]);
        }
        return !pushes_.empty();
    }

    void assemble(const Substep& substep, LinearSystem& system) const {
        for (const auto& [site, push] : pushes_) {
            system.add_force(site.place, push.force + push.impulse / substep.step_seconds);
        }
    }

    void commit(Fixtures& fixtures) const {
        for (const Applied& applied : pushes_) {
            std::get<Push>(fixtures[applied.site.fixture]).spent = true;
        }
    }

private:
    struct Applied {
        Site site{};
        Push push{};
    };

    std::vector<Applied> pushes_;
};

} // namespace bight
