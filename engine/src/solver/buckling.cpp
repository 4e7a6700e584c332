#include "solver/buckling.h"

#include "base/digest.h"
#include "model/tuning.h"

namespace bight {

namespace {

/// rad: the kink that the moments would make. A point that is bent by more needs none.
constexpr double first_kink = 0.2;

/// From -1 to 1, by a point's number on its cable.
Vec3 scatter(int point) {
    Digest digest;
    digest.add(static_cast<std::uint64_t>(point));
    digest.add(std::uint64_t{0});
    const auto part = [&](int shift) {
        return static_cast<double>(digest.value() >> shift & 255) / 128 - 1;
    };
    return {part(40), part(48), 0};
}

void bend_point(Workspace& work, const Member& member, int point) {
    const Table<PropertyRow>& properties = work.island->properties;
    const double* tension = work.rows[WorkRow::tension];
    const double push =
        -std::max(tension[point - 1], tension[point]) - properties[PropertyRow::borne][point];
    if (push <= 0) {
        return;
    }
    const Vec3 tangent = work.vectors(WorkRow::tangent)[point];
    if (length(tangent - work.vectors(WorkRow::tangent)[point - 1]) > first_kink) {
        return;
    }

    const double* rest = work.rows[WorkRow::rest];
    const Vec3 side = perpendicular(tangent);
    const Vec3 weights = scatter(point - member.first);
    const Vec3 way = weights.x * side +
                     (1 - properties[PropertyRow::flat][point]) * weights.y * cross(tangent, side);
    const Vec3 moment = (first_kink * push * std::min(rest[point - 1], rest[point])) * way;
    const VecRows forces = work.vectors(WorkRow::force);
    forces.add(point - 1, -moment / rest[point - 1]);
    forces.add(point, moment / rest[point - 1] + moment / rest[point]);
    forces.add(point + 1, -moment / rest[point]);
}

} // namespace

void start_buckling(Workspace& work) {
    for (const Member& member : work.island->members) {
        for (int point = member.first + 1; point < member.end - 1; ++point) {
            bend_point(work, member, point);
        }
    }
}

} // namespace bight
