#pragma once

#include "model/tuning.h"
#include "search/placements.h"
#include "solids/cylinder.h"
#include "system/guard.h"

namespace bight {

/// A point or segment of a cable, and a feature, in the solid's frame.
class Encounter {
public:
    Encounter(const SearchInput& input, Placements& placements, const std::vector<Freed>& freed,
              Contacts::Key key)
        : collider_(input.scenery.colliders[key.other]), geometry_(*collider_.geometry),
          feature_(geometry_.feature(key.feature, made_)), frame_(&collider_.frame),
          seconds_(input.motion.substep.seconds), freed_(is_freed(freed, key, feature_.is_rod())) {
        if (collider_.moving || collider_.body != no_slot) {
            const Placement& placement = placements.of(input, key.other);
            start_frame_ = &placement.start;
            frame_ = &placement.now;
        }
        const VecView start = input.motion.vectors(Motion::start);
        const VecView now = input.motion.vectors(Motion::now);
        own_.start.from = own_.start.to = start_frame_->point_in(start[key.own]);
        own_.now.from = own_.now.to = frame_->point_in(now[key.own]);
        if (feature_.is_rod()) {
            own_.start.to = start_frame_->point_in(start[key.own + 1]);
            own_.now.to = frame_->point_in(now[key.own + 1]);
        }
        freed_ = freed_ || (geometry_.one_sided() && starts_behind());
    }

    [[nodiscard]] Nearest at_start() const { return measure(own_.start); }
    [[nodiscard]] Nearest at_iterate() const { return measure(own_.now); }

    /// m from a segment to a cylinder at the start of the substep, if that is nearest to an end.
    [[nodiscard]] double start_distance_from_end() const {
        if (feature_.kind != Feature::Kind::drum) {
            return out_of_reach;
        }
        const Nearest found = feature_.nearest_to(own_.start);
        return is_on_barrel(found) ? out_of_reach : found.distance;
    }

    /// `nearest` comes in as `at_iterate`, and becomes the last safe geometry if the path is not
    /// clear.
    [[nodiscard]] bool is_clear(double reach, Nearest& nearest) const {
        const double floor = guard_floor * reach;
        if (freed_ || feature_.is_rim()) {
            return true;
        }
        if (feature_.is_rod()) {
            const Vec3 normal = nearest.normal;
            const double back = std::min({dot(normal, own_.start.from), dot(normal, own_.start.to),
                                          dot(normal, own_.now.from), dot(normal, own_.now.to)});
            if (back - feature_.support(normal) - geometry_.radius() > floor) {
                return true;
            }
            // What was placed in the end of a cylinder has no right side, and the disc eases it
            // out.
            if (feature_.kind == Feature::Kind::drum &&
                feature_.nearest_to(own_.start).distance < least_guarded * reach) {
                return true;
            }
        } else {
            // The way into a convex solid is through the front of a face.
            const double from = feature_.height(own_.start.from);
            const double to = feature_.height(own_.now.from);
            if (std::min(from, to) > floor || std::max(from, to) < -floor ||
                (geometry_.convex() && from < 0)) {
                return true;
            }
        }
        return path_is_clear(own_, feature_, geometry_.radius(), reach, nearest);
    }

    /// Sets what a contact measures at each iterate.
    void write(const Nearest& nearest, Table<ContactRow>& rows, int index) const {
        const Vec3 moved = own_.now.at(nearest.share) - own_.start.at(nearest.share);
        rows.vectors(ContactRow::normal).set(index, frame_->direction_out(nearest.normal));
        rows.vectors(ContactRow::moved)
            .set(index, frame_->direction_out(moved) - conveyed(nearest));
        rows[ContactRow::carried][index] = carried(nearest);
        rows[ContactRow::distance][index] = nearest.distance;
        rows[ContactRow::share][index] = nearest.share;
        rows[ContactRow::roll][index] = nearest.share > 0 && nearest.share < 1 ? roll(nearest) : 0;
    }

    /// m from a face's plane, on either side, at the start of the substep.
    [[nodiscard]] double start_height() const {
        return feature_.is_rod() ? out_of_reach : std::abs(feature_.height(own_.start.from));
    }

    [[nodiscard]] bool is_bounded_face() const {
        return !feature_.is_rod() && !geometry_.endless();
    }

    /// Whether the feature is a face that the point is no longer over.
    [[nodiscard]] bool has_left_face() const {
        return !feature_.is_rod() && !feature_.covers(own_.now.from);
    }

    /// A face's normal in the world, on the side where the point started.
    [[nodiscard]] Vec3 face_normal() const {
        return frame_->direction_out(feature_.height(own_.start.from) < 0 ? -feature_.normal
                                                                          : feature_.normal);
    }

    [[nodiscard]] Slot body() const { return collider_.body; }

    static bool is_freed(const std::vector<Freed>& freed, Contacts::Key key, bool rod) {
        const auto has = [&](int point) {
            return std::binary_search(freed.begin(), freed.end(),
                                      Freed{static_cast<Slot>(key.other), point});
        };
        return !freed.empty() && (has(key.own) || (rod && has(key.own + 1)));
    }

private:
    /// m: the distance of a feature that a cable cannot meet where it is.
    static constexpr double out_of_reach = 1e9;

    // Beside a face, the rod along its edge or the next face takes over.
    [[nodiscard]] Nearest measure(const Segment& own) const {
        if (freed_) {
            return {{0, 1, 0}, out_of_reach};
        }
        if (feature_.is_rod()) {
            Nearest found = feature_.nearest_to(own);
            found.distance -= geometry_.radius();
            if (feature_.is_rim() ? is_behind_rim(feature_, own.at(found.share), found.normal)
                                  : feature_.kind == Feature::Kind::drum && !is_on_barrel(found)) {
                found.distance = out_of_reach;
            }
            return found;
        }
        const double height = feature_.height(own.from);
        if (!feature_.covers(own.from)) {
            return {feature_.normal, out_of_reach};
        }
        if (height >= 0) {
            return {feature_.normal, height};
        }
        if (!geometry_.convex()) {
            return {-feature_.normal, -height};
        }
        return {feature_.normal, geometry_.leaves_by(feature_, own.from) ? height : out_of_reach};
    }

    [[nodiscard]] bool starts_behind() const {
        if (!feature_.is_rod()) {
            return feature_.height(own_.start.from) < 0;
        }
        // A cable that hangs straight down from a rim is beside it, and not yet behind.
        constexpr double beside = 0.2;
        return dot(feature_.nearest_to(own_.start).normal, feature_.normal) < -beside;
    }

    /// How far a conveyor's surface goes in the substep, in world axes.
    [[nodiscard]] Vec3 conveyed(const Nearest& nearest) const {
        if (!collider_.is_conveyor()) {
            return {};
        }
        const Vec3 arm = frame_->direction_out(own_.now.at(nearest.share));
        const Vec3 velocity = collider_.surface_velocity + cross(collider_.surface_spin, arm);
        const Vec3 normal = frame_->direction_out(nearest.normal);
        return seconds_ * (velocity - dot(velocity, normal) * normal);
    }

    /// As `ContactRow::carried`.
    [[nodiscard]] double carried(const Nearest& nearest) const {
        if (start_frame_ == frame_) {
            return 0;
        }
        const Vec3 place = own_.now.at(nearest.share);
        return dot(frame_->point_out(place) - start_frame_->point_out(place),
                   frame_->direction_out(nearest.normal));
    }

    /// As `ContactRow::roll`.
    [[nodiscard]] double roll(const Nearest& nearest) const {
        if (feature_.kind != Feature::Kind::rod) {
            return roll_on_cylinder(feature_, own_.now, nearest);
        }
        const Vec3 span = own_.now.span();
        const double per_own = 1 / (dot(span, span) + 1e-30);
        const double lever = std::max(nearest.distance + geometry_.radius(), 0.0) * per_own;
        if (nearest.other_share <= 0 || nearest.other_share >= 1) {
            return lever;
        }
        const double parallel =
            square(dot(span, feature_.u)) * per_own / (dot(feature_.u, feature_.u) + 1e-30);
        return lever / (1.0001 - parallel);
    }

    const Collider& collider_;
    const Geometry& geometry_;
    std::optional<Feature> made_;
    const Feature& feature_;
    const Frame* frame_;
    const Frame* start_frame_ = frame_;
    double seconds_;
    bool freed_; ///< The cable passes freely through the feature in this substep.
    Sweep own_;
};

} // namespace bight
