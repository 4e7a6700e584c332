// Cables that have a rest shape, or that yield. This term has all their bending and twist, and
// their clamps. terms/shaped_rod.h has the equations.
#pragma once

#include "terms/shaped_rod.h"

namespace bight {

class Shapes : public Term {
public:
    void lay_out(const Layout& layout) {
        count_ = 0;
        for (const Member& member : layout.members) {
            if (member.material.has_shape()) {
                ensure_size(rods_, count_ + 1);
                rods_[count_++].lay_out(member);
            }
        }
    }

    void add(const OwnShape& /*shape*/, const Site& site, Layout& layout) {
        rod_at(site).add_shape(site.fixture, layout);
    }

    void add(const Pin& pin, const Site& site, Layout& layout) {
        if (pin.clamp && is_shaped(layout, site)) {
            rod_at(site).add_clamp(Clamping::at(layout, site, -1));
        }
    }

    void add(const Tether& tether, const Site& site, Layout& layout) {
        if (tether.clamp && is_shaped(layout, site)) {
            rod_at(site).add_clamp(Clamping::at(layout, site, site.anchor.point));
        }
    }

    void add(const Slider& slider, const Site& site, Layout& layout) {
        if (is_shaped(layout, site)) {
            const auto [entry, exit] = site.ends_of(slider);
            rod_at(site).add_run(entry, exit);
        }
    }

    void add(const Eyelet& /*eyelet*/, const Site& site, Layout& layout) {
        if (is_shaped(layout, site)) {
            rod_at(site).add_run(site.place.point, site.place.point);
        }
    }

    bool load(const Layout& layout, const Fixtures& fixtures) {
        bool moves = false;
        for (ShapedRod& rod : rods()) {
            moves |= rod.load(layout, fixtures);
        }
        return moves;
    }

    void begin(const Layout& layout, const Motion& motion) {
        for (ShapedRod& rod : rods()) {
            rod.begin(layout, motion);
        }
    }

    void assemble(const Layout& layout, const Motion& motion, LinearSystem& system) {
        for (ShapedRod& rod : rods()) {
            rod.assemble(layout, motion, system);
        }
    }

    [[nodiscard]] bool may_work() const { return count_ > 0; }
    [[nodiscard]] bool responds() const { return count_ > 0; }

    void respond(LinearSystem& system) {
        for (ShapedRod& rod : rods()) {
            rod.respond(system);
        }
    }

    void update(const LinearSystem& system, Motion& motion, Errors& errors) {
        for (ShapedRod& rod : rods()) {
            rod.update(system, motion, errors);
        }
    }

    void accept(const Layout& layout, const Motion& motion) {
        for (ShapedRod& rod : rods()) {
            rod.accept(layout, motion);
        }
    }

    void follow_shove(const Layout& layout, const Motion& motion) {
        for (ShapedRod& rod : rods()) {
            rod.follow_shove(layout, motion);
        }
    }

    void commit(Fixtures& fixtures, const Progress& progress) const {
        for (const ShapedRod& rod : std::span(rods_.data(), count_)) {
            rod.commit(fixtures, progress);
        }
    }

private:
    static bool is_shaped(const Layout& layout, const Site& site) {
        return layout.member_at(site.place.point).material.has_shape();
    }

    std::span<ShapedRod> rods() { return {rods_.data(), count_}; }

    ShapedRod& rod_at(const Site& site) {
        return *std::partition_point(rods().begin(), rods().end(), [&](const ShapedRod& rod) {
            return rod.member().end <= site.place.point;
        });
    }

    std::vector<ShapedRod> rods_; ///< Those beyond `count_` are kept for their buffers.
    std::size_t count_ = 0;
};

} // namespace bight
