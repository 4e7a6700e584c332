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
    entry.tube.capture(world.centre_line(cable), world.centre_line_lengths(cable), ties);
    if (entry.look.shows_tension) {
        const double end = world.length(cable);
        entry.tube.measure([&](double at) { return world.tension(cable, std::min(at, end)); });
    }
    entry.drawn = false;
    keep_in_bounds(entry);
}

void Tubes::keep_in_bounds(Entry& entry) {
    const Bounds needed = entry.tube.bounds().grown(entry.look.radius);
    const bool fits =
        entry.bounds.encloses(needed) && needed.grown(2 * bounds_slack).encloses(entry.bounds);
    godot::Object* node = fits ? nullptr : godot::find_object(entry.look.node);
    if (node != nullptr) {
        entry.bounds = needed.grown(bounds_slack);
        godot::calls().set_custom_aabb(node, to_aabb(entry.bounds));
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
