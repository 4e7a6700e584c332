// Cable runs through an eyelet or a slider only from the one segment on each side, its leg. A leg
// is made long enough for the speed that the cable had, so a snatch can use it up, and would then
// be stopped dead. This term notes such legs, for the step to be taken again with longer ones.
#pragma once

#include "terms/term.h"

namespace bight {

class SpentLegs : public Term {
public:
    struct Leg {
        Slot fixture = 0;
        int way = 0;     ///< -1 if it lies towards the cable's first end, and 1 if not.
        int segment = 0; ///< In the layout.
        bool spent = false;
    };

    void lay_out() { legs_.clear(); }

    void add(const Eyelet& /*eyelet*/, const Site& site, Layout& /*layout*/) {
        legs_.push_back({site.fixture, -1, site.place.point - 1});
        legs_.push_back({site.fixture, 1, site.place.point});
    }

    void add(const Slider& slider, const Site& site, Layout& /*layout*/) {
        const auto [entry, exit] = site.ends_of(slider);
        legs_.push_back({site.fixture, -1, entry - 1});
        legs_.push_back({site.fixture, 1, exit});
    }

    bool load() {
        for (Leg& leg : legs_) {
            leg.spent = false;
        }
        return false;
    }

    void accept(const Layout& layout, const Motion& motion) {
        for (Leg& leg : legs_) {
            const double shortest =
                shortest_segment * layout.properties[PropertyRow::radius][leg.segment];
            const double had = layout.properties[PropertyRow::rest][leg.segment] - shortest;
            const double left = motion[Motion::rest][leg.segment] - shortest;
            leg.spent |= had > spent_share * shortest && left < spent_share * had;
        }
    }

    [[nodiscard]] std::span<const Leg> all() const { return legs_; }

private:
    /// A leg is spent if less than this share of it is left. A slider's stops a little early.
    static constexpr double spent_share = 0.1;

    std::vector<Leg> legs_;
};

} // namespace bight
