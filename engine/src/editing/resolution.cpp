#include "editing/resolution.h"

#include <tuple>

#include "editing/pinches.h"
#include "editing/shapes.h"
#include "islands/membership.h"
#include "islands/touches.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// A bend is refined so many times farther than it needs, so that this need not be done every step.
constexpr double refined_reach = 2;

/// A segment is left alone until it is so many times as long as its bend wants.
constexpr double tolerated_excess = 1.25;

/// Points are looked at for merging every so many steps, and whenever their cable is refined.
constexpr std::uint64_t steps_between_merges = 8;

/// s. A cable that has been quiet for so long keeps its points. A bend that only just needs them
/// would else be merged and split in turn, and never sleep.
constexpr double settling_seconds = 0.06;

/// So many cables have their turn in the same step. A heap is then laid out again seldom, and a
/// large world does not do it all at once.
constexpr Slot cables_in_a_turn = 128;

/// In radii: how far merging may move the centre line where it is free, and where it is touched.
constexpr double free_shortcut = 0.25;
constexpr double touched_shortcut = 0.02;

/// The share of their length that merged segments may lose by becoming straight, and so push back
/// out in the next substep: at rest, more for each m/s of their speed, and at most.
constexpr double still_shortening = 0.002;
constexpr double shortening_by_speed = 0.01;
constexpr double most_shortening = 0.04;

/// rad: the most twist in segments of a shaped cable that are merged. It goes to the points beside
/// them, where over half a turn could not be told from less the other way.
constexpr double most_merged_twist = 0.5;

/// Calls `visit(segment, from, to)` with the shares of each segment that lie between two places. On
/// a ring they may lie beyond its ends.
template <class Visit>
void for_segments_between(const Cable& cable, double from, double to, const Visit& visit) {
    for (int lap = cable.closed ? -1 : 0; lap <= (cable.closed ? 1 : 0); ++lap) {
        const double low = from + lap * cable.length();
        const double high = to + lap * cable.length();
        const auto beyond = std::upper_bound(cable.arc.begin() + 1, cable.arc.end(), low);
        for (int segment = static_cast<int>(beyond - cable.arc.begin()) - 1;
             segment < cable.segment_count() && cable.arc[segment] < high; ++segment) {
            visit(segment, (low - cable.arc[segment]) / cable.rest[segment],
                  (high - cable.arc[segment]) / cable.rest[segment]);
        }
    }
}

bool may_merge(const State& state, Slot slot) {
    return (state.steps + slot / cables_in_a_turn) % steps_between_merges == 0 &&
           state.cables[slot].pace.quiet < settling_seconds;
}

bool is_too_coarse(const Cable& cable, const Bend& bend) {
    bool coarse = false;
    for_segments_between(cable, bend.along - bend.before, bend.along + bend.after,
                         [&](int segment, double /*from*/, double /*to*/) {
                             coarse |= cable.rest[segment] > tolerated_excess * bend.segment;
                         });
    return coarse;
}

/// Whether the points between two lie so near the straight line that they can go.
bool is_straight_between(const Cable& cable, int first, int last, double shortcut) {
    const Segment chord{cable.nodes[first].position, cable.nodes[cable.after(last - 1)].position};
    double path = length(cable.segment(first).span());
    for (int point = first + 1; point < last; ++point) {
        const Vec3 place = cable.nodes[point].position;
        if (nearest({place, place}, chord).distance > shortcut * cable.material.radius) {
            return false;
        }
        path += length(cable.segment(point).span());
    }
    const double speed = length(cable.nodes[first + 1].velocity);
    return length(chord.span()) >
           (1 - std::min(still_shortening + shortening_by_speed * speed, most_shortening)) * path;
}

/// Whether a segment lies deep in the other leg of a hairpin. The two are too near along the cable
/// to collide. A piece of the segment would not be, and under load it could never come out.
bool lies_in_hairpin(const Cable& cable, int segment) {
    const int count = cable.segment_count();
    const double exempt = self_contact_gap * cable.material.radius;
    const Segment own = cable.segment(segment);
    for (const int way : {1, -1}) {
        double gap = 0;
        for (int steps = 1; steps < count && gap <= exempt; ++steps) {
            const int other = (segment + way * steps + count) % count;
            if (!cable.closed && other != segment + way * steps) {
                break;
            }
            const double colliding = 1 - (exempt - gap) / cable.rest[segment];
            const Segment piece = way > 0 ? Segment{own.from, own.at(colliding)}
                                          : Segment{own.at(1 - colliding), own.to};
            if (steps > 1 && colliding > 0 &&
                nearest(piece, cable.segment(other)).distance <
                    placed_overlapping * 2 * cable.material.radius) {
                return true;
            }
            gap += cable.rest[other];
        }
    }
    return false;
}

} // namespace

void Refiner::adapt(State& state, double seconds, Work most) {
    bends_.clear();
    find_bends(state, seconds, bends_);
    std::sort(bends_.begin(), bends_.end());
    list_jobs(state);

    int island = -1;
    first_touch_ = 0;
    const Work before = work_;
    laying_out_ = 0;
    for (const Job job : jobs_) {
        if (std::exchange(island, job.island) != job.island) {
            if (work_ - before + laying_out_ > most) {
                return;
            }
            first_touch_ = count_of(state.loose_touches);
        }
        const auto first = std::partition_point(
            bends_.begin(), bends_.end(), [&](const Bend& bend) { return bend.cable < job.cable; });
        const auto end = std::find_if(first, bends_.end(),
                                      [&](const Bend& bend) { return bend.cable != job.cable; });
        const std::span<Bend> bends(bends_.data() + (first - bends_.begin()), end - first);
        ration_bends(state.cables[job.cable], bends);
        adapt_cable(state, job.cable, bends);
    }
}

void Refiner::respace(State& state, Slot slot, std::span<const Spot> spots) {
    const Cable& cable = state.cables[slot];
    spots_.assign(spots.begin(), spots.end());
    new_point_.assign(cable.nodes.size(), 0);
    for (int index = 0; index < count_of(spots); ++index) {
        if (spots[index].share == 0) {
            new_point_[spots[index].point] = index;
        }
    }
    for (int old = 1; old < count_of(new_point_); ++old) {
        new_point_[old] = std::max(new_point_[old], new_point_[old - 1]);
    }
    first_touch_ = cable.island == no_slot ? 0 : count_of(state.loose_touches);
    rebuild(state, slot);
}

void Refiner::list_jobs(const State& state) {
    jobs_.clear();
    const auto add = [&](Slot slot) {
        const Slot home = state.cables[slot].island;
        jobs_.push_back(
            {home == no_slot ? -1 : static_cast<int>(state.islands[home].layout.members[0].cable),
             slot});
    };
    for (const Bend& bend : bends_) {
        if (jobs_.empty() || jobs_.back().cable != bend.cable) {
            add(bend.cable);
        }
    }
    for_each_awake_cable(state, [&](Slot slot) {
        if (may_merge(state, slot) && state.cables[slot].is_refined()) {
            add(slot);
        }
    });
    std::sort(jobs_.begin(), jobs_.end());
    jobs_.erase(std::unique(jobs_.begin(), jobs_.end()), jobs_.end());
}

void Refiner::adapt_cable(State& state, Slot slot, std::span<const Bend> bends) {
    Cable& cable = state.cables[slot];
    const auto too_coarse = [&](const Bend& bend) { return is_too_coarse(cable, bend); };
    if (!may_merge(state, slot) && std::none_of(bends.begin(), bends.end(), too_coarse)) {
        return;
    }
    if (cable.is_thinned() || cable.asleep) {
        // Nothing slides on it, and it is filled in or woken as soon as something might.
        return;
    }
    work_ += Meter::planning_points(count_of(cable.nodes));
    make_wishes(cable, bends);
    mark_fixed(state, slot);
    const bool changes = plan(cable);
    note_wanted(cable);
    if (changes && spots_.size() <= most_cable_points) {
        rebuild(state, slot);
    }
}

void Refiner::make_wishes(const Cable& cable, std::span<const Bend> bends) {
    wishes_.assign(cable.segment_count(), {});
    for (const Bend& bend : bends) {
        for_segments_between(cable, bend.along - refined_reach * bend.before,
                             bend.along + refined_reach * bend.after,
                             [&](int segment, double from, double to) {
                                 Wish& wish = wishes_[segment];
                                 wish = {std::min(wish.longest, bend.segment),
                                         std::min(wish.from, std::max(from, 0.0)),
                                         std::max(wish.to, std::min(to, 1.0))};
                             });
    }
}

void Refiner::mark_fixed(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    for (const Slot fixture : cable.fixtures) {
        if (const auto* slider = std::get_if<Slider>(&state.fixtures[fixture])) {
            // A pulley's wheel keeps the points that it has.
            std::fill(wishes_.begin() + slider->entry.point, wishes_.begin() + slider->exit.point,
                      Wish{.fixed = true});
        }
    }
    if (!cable.is_refined()) {
        return;
    }
    if (const RestShape* shape = shape_of(state, cable)) {
        std::size_t hint = 0;
        Quat before = shape->grains[0].frame;
        for (int segment = 0; segment < cable.segment_count(); ++segment) {
            const Quat frame = shape->grain_near(cable.along({segment, 0.5}), hint).frame;
            wishes_[segment].twist =
                std::abs(roll_of(relative(std::exchange(before, frame), frame)));
        }
    }
    const auto fix_point = [&](int point) {
        wishes_[std::min(point, cable.segment_count() - 1)].fixed = true;
    };

    // A straight line between two points that lie on a face stays on it.
    const auto mark = [&](const Touch& touch) {
        if (is_pinched(state, touch)) {
            fix_point(touch.index);
        } else if (touch.kind != Touch::Kind::crossing && !is_on_point(state, touch)) {
            wishes_[touch.index].touched = true;
        }
    };
    for_each_touch_on(state, slot, mark, first_touch_);
    for (const Freed& freed : cable.freed) {
        fix_point(freed.point);
    }
    state.for_anchors_of<Place>(slot, [&](const Place& place) {
        const Spot spot = cable.spot(place.along);
        if (place.cable == slot && (spot.share > 0 || cable.is_added(spot.point))) {
            fix_point(spot.point);
        }
    });
}

/// The end of the longest run of segments from `first` that can become one.
int Refiner::end_of_merge(const Cable& cable, int first) const {
    int end = first + 1;
    double longest = wishes_[first].fixed ? 0 : wishes_[first].longest;
    bool touched = wishes_[first].touched;
    double twist = 0;
    for (; cable.is_refined() && end < cable.segment_count() &&
           cable.origins[end] == Origin::unwanted;
         ++end) {
        longest = std::min(longest, wishes_[end].fixed ? 0 : wishes_[end].longest);
        touched |= wishes_[end].touched;
        twist += wishes_[end].twist;
        if (cable.arc[end + 1] - cable.arc[first] > longest || twist > most_merged_twist ||
            !is_straight_between(cable, first, end + 1,
                                 touched ? touched_shortcut : free_shortcut)) {
            break;
        }
    }
    return end;
}

bool Refiner::plan(const Cable& cable) {
    const int segments = cable.segment_count();
    bool changed = false;
    spots_.clear();
    new_point_.resize(segments + 1);
    for (int first = 0; first < segments;) {
        const int end = end_of_merge(cable, first);
        std::fill(new_point_.begin() + first, new_point_.begin() + end, count_of(spots_));
        spots_.push_back({first, 0});
        changed |= end > first + 1;

        // Of an even division of a long segment, only the points that are wanted are made.
        const Wish& wish = wishes_[first];
        if (cable.rest[first] > tolerated_excess * wish.longest && !cable.has_slack(first) &&
            (cable.material.keeps_to_plane() || !lies_in_hairpin(cable, first))) {
            const double pieces = std::ceil(cable.rest[first] / wish.longest);
            const double last = std::min(std::ceil(wish.to * pieces), pieces - 1);
            for (double cut = std::max(std::floor(wish.from * pieces), 1.0); cut <= last; ++cut) {
                spots_.push_back({first, cut / pieces});
                changed = true;
            }
        }
        first = end;
    }
    new_point_[segments] = count_of(spots_);
    if (!cable.closed) {
        spots_.push_back({segments, 0});
    }
    return changed;
}

void Refiner::note_wanted(Cable& cable) const {
    for (int point = 1; point < cable.segment_count(); ++point) {
        if (cable.is_added(point)) {
            const bool wanted = std::min(wishes_[point - 1].longest, wishes_[point].longest) <
                                cable.rest[point - 1] + cable.rest[point];
            cable.origins[point] = wanted ? Origin::wanted : Origin::unwanted;
        }
    }
}

void Refiner::rebuild(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    if (cable.island != no_slot) {
        const Island& island = state.islands[cable.island];
        laying_out_ += Meter::laying_out(island.layout, island.contacts);
        disband(state, cable.island);
    }
    work_ += Meter::moving_points(count_of(cable.nodes) + count_of(spots_));

    nodes_.clear();
    rest_.clear();
    origins_.clear();
    for (const Spot spot : spots_) {
        nodes_.push_back(cable.node_at(spot));
        origins_.push_back(spot.share > 0       ? Origin::wanted
                           : cable.is_refined() ? cable.origins[spot.point]
                                                : Origin::user);
    }
    for (int index = 0; index < new_point_.back(); ++index) {
        const Spot from = spots_[index];
        const Spot to =
            index + 1 < count_of(spots_) ? spots_[index + 1] : Spot{cable.segment_count(), 0};
        double rest = (to.share - from.share) * cable.rest[from.point];
        for (int segment = from.point; segment < to.point; ++segment) {
            rest += cable.rest[segment];
        }
        rest_.push_back(rest);
    }
    share_out_momentum(state, slot);

    // A new point is free of a solid if the point on either side of it is.
    for (const Freed freed : std::exchange(cable.freed, {})) {
        const int count = count_of(nodes_);
        const int first = freed.point > 0 ? new_point_[freed.point - 1] + 1 : 0;
        const int end = freed.point < cable.segment_count() ? new_point_[freed.point + 1] : count;
        for (int point = first; point < end; ++point) {
            cable.free({freed.collider, point});
        }
    }
    state.for_anchors_of<SlidingPlace>(
        slot, [&](SlidingPlace& place) { place.point = new_point_[place.point]; });
    const int first_spread = renumber_touches(state, slot);

    cable.nodes.assign(nodes_.begin(), nodes_.end());
    cable.rest.assign(rest_.begin(), rest_.end());
    cable.origins.assign(origins_.begin(), origins_.end());
    cable.publish();
    keep_only_pinches(state, first_spread);
}

// The straight line between two points that stay has a momentum of its own. What the points that go
// had beyond that is handed to those two.
void Refiner::share_out_momentum(const State& state, Slot slot) {
    const Cable& cable = state.cables[slot];
    const double density = cable.material.mass_per_metre;
    const int count = count_of(nodes_);
    masses_.assign(count, 0);
    for (int segment = 0; segment < count_of(rest_); ++segment) {
        masses_[segment] += density * rest_[segment] / 2;
        masses_[(segment + 1) % count] += density * rest_[segment] / 2;
    }
    for (const Slot fixture : cable.fixtures) {
        if (const auto* weight = std::get_if<Weight>(&state.fixtures[fixture])) {
            const Spot spot = cable.spot(weight->place.along);
            masses_[new_point_[spot.point]] += (1 - spot.share) * weight->mass;
            masses_[new_point_[spot.point + (spot.share > 0 ? 1 : 0)] % count] +=
                spot.share * weight->mass;
        }
    }

    for (int old = 1; old < cable.segment_count(); ++old) {
        const int first = new_point_[old];
        if (spots_[first].point == old) {
            continue;
        }
        const int second = (first + 1) % count;
        const Node& gone = cable.nodes[old];
        const Node& a = cable.nodes[spots_[first].point];
        const Node& b = cable.nodes[spots_[second].point];
        const double share = (cable.arc[old] - cable.arc[spots_[first].point]) / rest_[first];
        const double mass = density * (cable.rest[old - 1] + cable.rest[old]) / 2;
        for (const auto motion : {&Node::velocity, &Node::last_move, &Node::last_kick}) {
            const Vec3 surplus = mass * (gone.*motion - mix(a.*motion, b.*motion, share));
            nodes_[first].*motion += ((1 - share) / masses_[first]) * surplus;
            nodes_[second].*motion += (share / masses_[second]) * surplus;
        }
    }
}

// A contact goes to the piece of its segment that it lies on. If it is pinched, the other pieces
// may be too, and must not be taken for new; see editing/pinches.h.
int Refiner::renumber_touches(State& state, Slot slot) {
    struct Pieces {
        int first;
        int own;
        int end;
    };
    const auto pieces_of = [&](const Touch& side) -> Pieces {
        if (side.cable != slot) {
            return {side.index, side.index, side.index + 1};
        }
        int own = new_point_[side.index];
        const int end =
            std::max(new_point_[std::min(side.index + 1, count_of(new_point_) - 1)], own + 1);
        if (is_on_point(state, side)) {
            return {side.index > 0 ? std::min(new_point_[side.index - 1] + 1, own) : 0, own, end};
        }
        const int first = own;
        const double share = end > first + 1 ? nearest_of(state, side).share : 0;
        while (own + 1 < end && spots_[own + 1].share < share) {
            ++own;
        }
        return {first, own, end};
    };

    std::vector<Touch>& touches = state.loose_touches;
    const auto has_lost_a_side = [&](const Touch& touch) {
        const auto is_gone = [&](Slot on, int index) {
            return on == slot && spots_[new_point_[index]].point != index;
        };
        return is_gone(touch.cable, touch.index) ||
               (touch.kind != Touch::Kind::solid && is_gone(touch.other, touch.other_index));
    };
    touches.erase(std::remove_if(touches.begin() + first_touch_, touches.end(), has_lost_a_side),
                  touches.end());
    const int old_count = count_of(touches);
    for (int at = first_touch_; at < old_count; ++at) {
        const bool solid = touches[at].kind == Touch::Kind::solid;
        if (touches[at].cable != slot && (solid || touches[at].other != slot)) {
            continue;
        }
        Touch touch = touches[at];
        const Pieces own = pieces_of(touch);
        const Pieces other =
            solid ? Pieces{touch.other_index, touch.other_index, touch.other_index + 1}
                  : pieces_of(from_other_side(touch));
        const bool split = own.end > own.first + 1 || other.end > other.first + 1;
        const bool pinched = split && is_pinched(state, touch);
        touches[at].index = own.own;
        touches[at].other_index = other.own;
        for (touch.index = own.first; pinched && touch.index < own.end; ++touch.index) {
            for (touch.other_index = other.first; touch.other_index < other.end;
                 ++touch.other_index) {
                touches.push_back(touch);
            }
        }
    }

    return old_count;
}

} // namespace bight
