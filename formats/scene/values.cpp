#include "formats/scene/values.h"

#include <cmath>
#include <limits>

namespace bight::formats {
namespace {

Quat normalised(Quat q, Field field) {
    const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (size < 1e-6) {
        field.fail("a rotation cannot be all zeros; no rotation is [0, 0, 0, 1]");
    }
    return {q.x / size, q.y / size, q.z / size, q.w / size};
}

} // namespace

Vec3 read_vector(Field field) {
    const auto xyz = field.numbers<3>(-max_extent, max_extent);
    return {xyz[0], xyz[1], xyz[2]};
}

Vec3 read_vector_or(Field object, std::string_view name, Vec3 fallback) {
    const auto field = object.find(name);
    return field ? read_vector(*field) : fallback;
}

std::vector<Vec3> read_vectors(Field field, std::size_t least, std::size_t most) {
    std::vector<Vec3> vectors;
    for (const Field item : field.items(least, most)) {
        vectors.push_back(read_vector(item));
    }
    return vectors;
}

Quat read_rotation(Field field) {
    const auto xyzw = field.numbers<4>(-max_extent, max_extent);
    return normalised({xyzw[0], xyzw[1], xyzw[2], xyzw[3]}, field);
}

std::uint32_t read_bits_or(Field object, std::string_view name, std::uint32_t fallback) {
    constexpr std::int64_t all = std::numeric_limits<std::uint32_t>::max();
    const auto field = object.find(name);
    return field ? static_cast<std::uint32_t>(field->integer64(0, all)) : fallback;
}

Path read_path(Field field, Quat rotation, bool may_turn) {
    Path path;
    for (const Field row : field.items(2)) {
        Path::Stop stop;
        if (may_turn && row.items().size() > 4) {
            const auto n = row.numbers<8>(-max_extent, max_extent);
            stop = {n[0], {{n[1], n[2], n[3]}, normalised({n[4], n[5], n[6], n[7]}, row)}};
        } else {
            const auto n = row.numbers<4>(-max_extent, max_extent);
            stop = {n[0], {{n[1], n[2], n[3]}, rotation}};
        }
        if (!path.stops.empty() && stop.time < path.stops.back().time) {
            row.fail("its time is earlier than that of the row before");
        }
        path.stops.push_back(stop);
    }
    return path;
}

} // namespace bight::formats
