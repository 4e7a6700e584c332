#include "formats/scene/strand.h"

#include <algorithm>

namespace bight::formats {

Strand::Spot Strand::find(const World& world, double along) const {
    double whole = 0;
    for (const CableId piece : pieces) {
        whole += world.length(piece);
    }

    double left = (along < seam ? along + first_length : along) - seam;
    left *= whole / first_length;
    for (const CableId piece : pieces) {
        if (left <= world.length(piece)) {
            return {piece, left};
        }
        left -= world.length(piece);
    }
    return {pieces.back(), world.length(pieces.back())};
}

bool Strand::follow(const Event& event) {
    const auto piece = std::find(pieces.begin(), pieces.end(), event.cable);
    if (piece == pieces.end()) {
        return false;
    }
    if (event.kind == Event::Kind::broke) {
        if (event.other && event.other != event.cable) {
            pieces.insert(piece + 1, event.other);
        } else {
            seam = event.along;
        }
    }
    return true;
}

} // namespace bight::formats
