#include "tubes.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bight::addon {
namespace {

/// Texels in a row of the texture, and segments in the tube's mesh: as in tube.gdshaderinc.
constexpr std::size_t row = 1024;
constexpr std::size_t chunk = 8;

/// The two end caps each take one segment of the mesh.
constexpr std::size_t caps = 2;

constexpr double most_copies = 100'000;

/// In radii: how far a chord may stray from the points that it stands for.
constexpr double tolerance = 0.2;

bool has_travelled(const TubePoint& point) { return point.travel != decltype(point.travel){}; }

} // namespace

void Tubes::show(const World& world, CableId cable, const Look& look) {
    hide(cable);
    const CableDef material = world.material(cable);
    const bool twists =
        material.twist_stiffness > 0 || material.keeps_shape || material.yield_radius > 0;
    Entry entry{Tube(world.closed(cable), look.first_mark), look, twists};
    capture(world, cable, entry, {});
    entries_.emplace(cable, std::move(entry));
}

void Tubes::hide(CableId cable) {
    if (const auto gone = entries_.extract(cable)) {
        changed_.try_emplace(gone.mapped().batch);
    }
}

void Tubes::group(CableId cable, Int batch, double spacing) {
    Entry& entry = entry_of(cable);
    changed_.try_emplace(std::exchange(entry.batch, batch));
    entry.spacing = spacing;
    entry.drawn = false;
}

Tubes::Entry& Tubes::entry_of(CableId cable) {
    const auto found = entries_.find(cable);
    if (found == entries_.end()) {
        throw Error("the cable is not drawn");
    }
    return found->second;
}

Tube& Tubes::of(CableId cable) { return entry_of(cable).tube; }

void Tubes::save(Marks& marks) const {
    marks.clear();
    for (const auto& [cable, entry] : entries_) {
        marks.emplace_back(cable, entry.tube.first_mark());
    }
}

void Tubes::rewind(const Marks& marks) {
    for (const auto& [cable, mark] : marks) {
        if (const auto found = entries_.find(cable); found != entries_.end()) {
            found->second.tube.set_first_mark(mark);
            found->second.resting = false;
        }
    }
    is_behind_ = true;
}

void Tubes::catch_up(const World& world, const Ties& ties) {
    capture(world, ties);
    for (auto& [cable, entry] : entries_) {
        entry.tube.stop();
    }
}

void Tubes::capture(const World& world, const Ties& ties) {
    is_behind_ = false;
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
    if (entry.twists) {
        entry.tube.orient(world.frames(cable));
    }
    if (entry.look.shows_tension) {
        const double end = world.length(cable);
        entry.tube.measure([&](double at) { return world.tension(cable, std::min(at, end)); });
    }
    entry.drawn = false;
}

godot::Array Tubes::draw(double blend) {
    for (auto& [cable, entry] : entries_) {
        if (entry.batch != 0 && (!entry.drawn || (!entry.resting && blend != blend_))) {
            const Look& look = entry.look;
            entry.tube.draw(blend, look.shows_tension ? 0 : tolerance * look.radius, entry.points);
            entry.bounds = entry.tube.bounds().grown(look.radius);
            entry.drawn = std::none_of(entry.points.begin(), entry.points.end(), has_travelled);
            changed_.try_emplace(entry.batch);
        }
    }
    blend_ = blend;

    changed_.erase(0);
    for (const auto& [cable, entry] : entries_) {
        if (const auto batch = changed_.find(entry.batch); batch != changed_.end()) {
            batch->second.push_back(&entry);
        }
    }

    godot::Array batches;
    for (const auto& [batch, members] : changed_) {
        if (!members.empty()) {
            batches.append(godot::Variant(pack_batch(batch, members)));
        }
    }
    changed_.clear();
    return batches;
}

std::size_t Tubes::count_instances(const Entry& entry) {
    if (entry.spacing == 0) {
        return (entry.points.size() - 1 + caps + chunk - 1) / chunk;
    }
    const double span = entry.points.back().mark - entry.points.front().mark;
    return static_cast<std::size_t>(std::min(std::ceil(span / entry.spacing) + 1, most_copies));
}

godot::Dictionary Tubes::pack_batch(Int batch, std::span<const Entry* const> members) {
    std::size_t instances = 0;
    for (const Entry* entry : members) {
        instances += count_instances(*entry);
    }

    Bounds bounds;
    std::size_t instance = 0;
    texels_.resize(instances);
    for (const Entry* entry : members) {
        const std::size_t first = texels_.size();
        const auto bytes = std::as_bytes(std::span(entry->points));
        texels_.resize(first + bytes.size() / sizeof(Texel));
        std::memcpy(&texels_[first], bytes.data(), bytes.size());

        const std::size_t count = count_instances(*entry);
        for (std::size_t piece = 0; piece < count; ++piece) {
            texels_[instance++] = {static_cast<float>(first),
                                   static_cast<float>(entry->points.size() - 1),
                                   entry->tube.closed() ? 1.0F : 0.0F, static_cast<float>(piece)};
        }
        bounds.add(entry->bounds);
    }
    // A texture that changes size is made anew, so its rows come in powers of two.
    texels_.resize(row * std::bit_ceil((texels_.size() + row - 1) / row));

    godot::Dictionary fields;
    fields.set("batch", batch);
    fields.set("texels", godot::PackedBytes(std::as_bytes(std::span(texels_))));
    fields.set("instances", static_cast<Int>(instances));
    fields.set("bounds", to_aabb(bounds));
    return fields;
}

} // namespace bight::addon
