// A weight adds its mass to the points on either side of its place.
#pragma once

#include "terms/term.h"

namespace bight {

struct Weights : Term {
    static void add(const Weight& weight, const Site& site, Layout& layout) {
        double* masses = layout.properties[PropertyRow::mass];
        masses[site.place.point] += (1 - site.place.share) * weight.mass;
        if (site.place.share > 0) {
            masses[site.place.point + 1] += site.place.share * weight.mass;
        }
    }
};

} // namespace bight
