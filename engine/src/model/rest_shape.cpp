#include "model/rest_shape.h"

#include "base/checks.h"
#include "base/table.h"

namespace bight {

namespace {

/// So many crooks are kept beyond each end, where nothing bends them, to continue the shape from.
constexpr int spare_crooks = 3;

/// The first crook beyond a mark.
template <class Crooks> auto crook_beyond(Crooks& crooks, double mark) {
    return std::upper_bound(crooks.begin(), crooks.end(), mark,
                            [](double own, const Crook& crook) { return own < crook.mark; });
}

/// Appends crooks in a direction until enough lie beyond `end`. Each bend is as far round the cable
/// from the last as that was from the one before.
void continue_helix(std::vector<Crook>& crooks, int way, double end, double closest) {
    const Crook before = crooks[crooks.size() - 2];
    Crook crook = crooks.back();
    const double stride = std::max(std::abs(crook.mark - before.mark), closest);
    const double cosine = before.turn.y * crook.turn.y + before.turn.z * crook.turn.z;
    const double sine = cross(before.turn, crook.turn).x;
    const Quat roll = square(cosine) + square(sine) > 1e-16
                          ? frame_of({1, 0, 0}, unit({0, cosine, sine}))
                          : Quat{};
    while (way * (crook.mark - end) < (spare_crooks - 0.5) * stride &&
           crooks.size() < 4 * most_cable_points) {
        crook = {crook.mark + way * stride, rotate(roll, crook.turn)};
        crooks.push_back(crook);
    }
}

/// The crook with an index that on a ring may lie beyond its seam. Beyond the ends of an open cable
/// it is the last.
Crook crook_at(std::span<const Crook> crooks, int index, double lap) {
    const int count = count_of(crooks);
    if (lap == 0) {
        return crooks[std::clamp(index, 0, count - 1)];
    }
    const int laps = (index + 2 * count) / count - 2;
    const Crook& crook = crooks[index - laps * count];
    return {crook.mark + laps * lap, crook.turn};
}

/// From the straight line between two crooks to the smooth curve, which is Hermite's cubic.
Bow bulge_at(std::span<const Crook> crooks, double mark, double lap) {
    if (crooks.empty()) {
        return {};
    }
    const int next = static_cast<int>(crook_beyond(crooks, mark) - crooks.begin());
    const Crook from = crook_at(crooks, next - 1, lap);
    const Crook to = crook_at(crooks, next, lap);
    const double metres = to.mark - from.mark;
    if (metres < smallest_size) {
        return {};
    }

    // Each crook's turn is shared by the lines beside it, in proportion to their lengths.
    const Vec3 leaving = metres / (to.mark - crook_at(crooks, next - 2, lap).mark) * from.turn;
    const Vec3 meeting = metres / (crook_at(crooks, next + 1, lap).mark - from.mark) * to.turn;
    const double done = (mark - from.mark) / metres;
    const double left = 1 - done;
    return {-metres * done * left * (left * leaving + done * meeting),
            left * (2 * done - left) * leaving + done * (done - 2 * left) * meeting};
}

} // namespace

void RestShape::round_turns(std::span<const double> arc, double lap,
                            std::vector<Vec3>& turns) const {
    const std::size_t last = arc.size() - 1;
    Vec3 before = bulge_at(crooks, first_mark, lap).offset;
    for (std::size_t point = 1; point <= last; ++point) {
        const Vec3 offset = bulge_at(crooks, first_mark + arc[point], lap).offset;
        const Vec3 slope = (offset - std::exchange(before, offset)) / (arc[point] - arc[point - 1]);
        turns[point - 1] += slope;
        turns[point % last] -= slope;
    }
    turns.front() = lap > 0 ? turns.front() : Vec3{};
}

Bow RestShape::bow(double from, double to, double lap) const {
    const Bow there = bulge_at(crooks, first_mark + to, lap);
    Bow bow{there.offset - bulge_at(crooks, first_mark + from, lap).offset,
            to < from ? -there.slope : there.slope};
    const auto last = crook_beyond(crooks, first_mark + std::max(from, to));
    for (auto crook = crook_beyond(crooks, first_mark + std::min(from, to)); crook < last;
         ++crook) {
        bow.offset += std::abs(first_mark + to - crook->mark) * crook->turn;
        bow.slope += crook->turn;
    }
    return bow;
}

void RestShape::turns_at(std::span<const double> arc, bool closed, std::vector<Vec3>& turns) const {
    turns.assign(arc.size(), {});
    std::size_t segment = 0;
    for (auto crook = crook_beyond(crooks, first_mark - smallest_size);
         crook != crooks.end() && (closed || crook->mark - first_mark < arc.back()); ++crook) {
        const double along = std::min(crook->mark - first_mark, arc.back());
        while (arc[segment + 1] < along) {
            ++segment;
        }
        const double share = clamp_unit((along - arc[segment]) / (arc[segment + 1] - arc[segment]));
        turns[segment] += (1 - share) * crook->turn;
        turns[segment + 1] += share * crook->turn;
    }
    turns.front() = closed ? turns.front() + turns.back() : Vec3{};
    turns.back() = {};
}

void RestShape::set_turns(std::span<const double> arc, bool closed, std::span<const Vec3> turns) {
    const auto first = closed ? crooks.begin() : crook_beyond(crooks, first_mark + smallest_size);
    const auto last = crook_beyond(crooks, first_mark + arc.back() - smallest_size);
    const std::size_t first_point = closed ? 0 : 1;
    auto crook = crooks.insert(crooks.erase(first, closed ? crooks.end() : std::max(first, last)),
                               arc.size() - 1 - first_point, {});
    for (std::size_t point = first_point; point + 1 < arc.size(); ++point) {
        const double margin = closed ? 0 : smallest_size;
        *crook++ = {first_mark + std::min(std::max(arc[point], margin), arc.back() - margin),
                    turns[point]};
    }
}

const Grain& RestShape::grain_near(double along, std::size_t& hint) const {
    while (hint + 1 < grains.size() &&
           grains[hint + 1].along - along < along - grains[hint].along) {
        ++hint;
    }
    return grains[hint];
}

void RestShape::extend(double length, double closest) {
    if (crooks.size() < 2) {
        return;
    }
    continue_helix(crooks, 1, first_mark + length, closest);
    std::reverse(crooks.begin(), crooks.end());
    continue_helix(crooks, -1, first_mark, closest);
    std::reverse(crooks.begin(), crooks.end());
}

void RestShape::keep_part(double from, double to) {
    const auto last = crook_beyond(crooks, first_mark + to);
    crooks.erase(last + std::min<std::ptrdiff_t>(spare_crooks, crooks.end() - last), crooks.end());
    first_mark += from;
    const auto first = crook_beyond(crooks, first_mark);
    crooks.erase(crooks.begin(),
                 first - std::min<std::ptrdiff_t>(spare_crooks, first - crooks.begin()));

    std::size_t hint = 0;
    const Grain middle = grain_near((from + to) / 2, hint);
    std::erase_if(grains,
                  [&](const Grain& grain) { return grain.along < from || grain.along > to; });
    if (grains.empty()) {
        grains.push_back(middle);
    }
    for (Grain& grain : grains) {
        grain.along -= from;
    }
}

void RestShape::open_at(double seam, double length) {
    const auto turn_round = [&](auto& list, auto distance) {
        const auto before = [&](const auto& item) { return item.*distance < seam; };
        const auto first = std::partition_point(list.begin(), list.end(), before);
        for (auto& item : list) {
            item.*distance = std::min(item.*distance + (before(item) ? length : 0) - seam, length);
        }
        std::rotate(list.begin(), first, list.end());
    };

    // The hinge at the old seam becomes one like the others, whose quaternions' signs are in step.
    const double sign = (conjugate(grains.back().frame) * grains.front().frame).w < 0 ? -1 : 1;
    for (Grain& grain : grains) {
        grain.frame = grain.frame * Quat{0, 0, 0, grain.along < seam ? sign : 1};
    }
    turn_round(crooks, &Crook::mark);
    turn_round(grains, &Grain::along);
}

} // namespace bight
