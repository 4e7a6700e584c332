#include "trials/trials.h"

#include <array>
#include <string>
#include <utility>

#include "bight/curves.h"

namespace bight::trials {
namespace {

struct Entry {
    std::string_view name;
    Trial (*make)(Dice&);
};

constexpr std::array entries{
    Entry{"yank", yank},
    Entry{"overhand", overhand},
    Entry{"strike", strike},
    Entry{"thin_post", thin_post},
    Entry{"fall_together", fall_together},
    Entry{"nudge", nudge},
    Entry{"catenary", catenary},
    Entry{"swing", swing},
    Entry{"heavy", heavy},
    Entry{"cantilever", cantilever},
    Entry{"haul", haul},
    Entry{"sling", sling},
    Entry{"tow", tow},
    Entry{"crown", crown},
    Entry{"capstan_holds", capstan_holds},
    Entry{"capstan_slips", capstan_slips},
    Entry{"ledge_holds", ledge_holds},
    Entry{"ledge_slips", ledge_slips},
    Entry{"skid", skid},
    Entry{"coast", coast},
    Entry{"pile", pile},
    Entry{"curtain", curtain},
};

} // namespace

std::vector<std::string_view> trial_names() {
    std::vector<std::string_view> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) {
        names.push_back(entry.name);
    }
    return names;
}

Trial make_trial(std::string_view name, std::uint64_t seed) {
    for (const Entry& entry : entries) {
        if (entry.name == name) {
            Dice dice(seed);
            return entry.make(dice);
        }
    }
    throw Error("no trial is called \"" + std::string(name) + '"');
}

CableDef hawser(Curve points) {
    return {.points = std::move(points), .radius = 0.02, .mass_per_metre = 0.5, .friction = 0.3};
}

CableDef hawser_ring(Vec3 centre, Vec3 u, Vec3 v, int count) {
    CableDef ring = hawser(circle(centre, 0.5 * u, 0.5 * v, count));
    ring.closed = true;
    return ring;
}

double period_of(std::span<const double> samples, double interval) {
    std::vector<double> zeros;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        if ((samples[i] > 0) != (samples[i + 1] > 0)) {
            zeros.push_back(static_cast<double>(i) + samples[i] / (samples[i] - samples[i + 1]));
        }
    }
    if (zeros.size() < 3) {
        return 0;
    }
    return 2 * interval * (zeros.back() - zeros.front()) / static_cast<double>(zeros.size() - 1);
}

} // namespace bight::trials
