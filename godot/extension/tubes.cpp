#include "tubes.h"

#include <algorithm>

#include "binder/calls.h"

namespace bight::addon {
namespace {

/// Points. Room is given in blocks, so that reeling one cable seldom moves the others.
constexpr std::size_t block = 8;

/// m. Culling bounds are this loose, so that Godot need not hear of every small move.
constexpr double bounds_slack = 0.25;

std::size_t round_up(std::size_t count, std::size_t step) {
    return (count + step - 1) / step * step;
}

Bounds grown(const Bounds& bounds, double by) {
    return {bounds.low - Vec3{by, by, by}, bounds.high + Vec3{by, by, by}};
}

bool encloses(const Bounds& outer, const Bounds& inner) {
    const Vec3 below = inner.low - outer.low;
    const Vec3 above = outer.high - inner.high;
    return std::min({below.x, below.y, below.z, above.x, above.y, above.z}) >= 0;
}

} // namespace

void Tubes::show(const World& world, CableId cable, const Look& look) {
    Entry entry{Tube(world.closed(cable), look.first_mark), look};
    capture(world, cable, entry, {});
    entries_.insert_or_assign(cable, std::move(entry));
}

Tube& Tubes::of(CableId cable) {
    const auto found = entries_.find(cable);
    if (found == entries_.end()) {
        throw Error("the cable is not drawn");
    }
    return found->second.tube;
}

void Tubes::capture(const World& world, const Ties& ties) {
    for (auto& [cable, entry] : entries_) {
        const bool asleep = world.asleep(cable);
        if (asleep && entry.resting) {
            continue;
        }

        const auto tied = ties.find(cable);
        capture(world, cable, entry, tied == ties.end() ? std::span<const Tie>{} : tied->second);
        entry.resting = asleep;
        if (asleep) {
            entry.tube.stop();
        }
    }
}

void Tubes::capture(const World& world, CableId cable, Entry& entry, std::span<const Tie> ties) {
    entry.tube.capture(world.points(cable), world.rest_lengths(cable), ties);
    if (entry.look.shows_tension) {
        const double end = world.length(cable);
        entry.tube.measure([&](double at) { return world.tension(cable, std::min(at, end)); });
    }
    entry.drawn = false;
    keep_in_bounds(entry);
}

void Tubes::keep_in_bounds(Entry& entry) {
    const Bounds needed = grown(entry.tube.bounds(), entry.look.radius);
    const bool fits =
        encloses(entry.bounds, needed) && encloses(grown(needed, 2 * bounds_slack), entry.bounds);
    godot::Object* node = fits ? nullptr : godot::find_object(entry.look.node);
    if (node != nullptr) {
        entry.bounds = grown(needed, bounds_slack);
        const auto& [low, high] = entry.bounds;
        godot::calls().set_custom_aabb(node, {to_godot(low), to_godot(high - low)});
    }
}

godot::Array Tubes::arrange() {
    godot::Array moved;
    std::size_t first = 0;
    for (auto& [cable, entry] : entries_) {
        if (entry.first != first || entry.size != entry.tube.size()) {
            entry.first = first;
            entry.size = entry.tube.size();
            entry.drawn = false;

            godot::Dictionary place;
            place.set("cable", pack(cable));
            place.set("first", static_cast<Int>(first));
            place.set("segments", static_cast<Int>(entry.size - 1));
            moved.append(godot::Variant(place));
        }
        first += round_up(entry.size, block);
    }
    points_.resize(round_up(first, row));
    return moved;
}

godot::Dictionary Tubes::draw(double blend) {
    const godot::Array moved = arrange();

    bool changed = false;
    for (auto& [cable, entry] : entries_) {
        if (!entry.drawn || (!entry.resting && blend != blend_)) {
            entry.tube.draw(blend, std::span(points_).subspan(entry.first, entry.size));
            entry.drawn = true;
            changed = true;
        }
    }
    blend_ = blend;

    godot::Dictionary frame;
    if (changed) {
        frame.set("texels", godot::PackedBytes(std::as_bytes(std::span(points_))));
        frame.set("moved", moved);
    }
    return frame;
}

} // namespace bight::addon
