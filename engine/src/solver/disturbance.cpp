#include "solver/disturbance.h"

#include "model/tuning.h"

namespace bight {

namespace {

/// In R: how far a cable may move against a sleeper. The force between them then changes e-fold.
constexpr double disturbing_move = contact_softness;

/// In radii. Only a blow or a shove moves a sleeper at all, and this is more than rounding.
constexpr double sleepers_move = 1e-5;

} // namespace

void find_disturbed(const TermInput& input, std::vector<Slot>& disturbed) {
    const Layout& layout = input.layout;
    const Motion& motion = input.motion;
    const auto is_beyond = [&](Spot spot, double metres) {
        const Vec3 move = motion.at(Motion::now, spot) - motion.at(Motion::resting, spot);
        return dot(move, move) > square(metres);
    };

    const Contacts& pairs = input.contacts.pairs;
    for (int index = 0; index < pairs.size(); ++index) {
        const Spot own{pairs.own[index], pairs.rows[ContactRow::share][index]};
        const Spot other{pairs.other[index], pairs.rows[ContactRow::other_share][index]};
        const double most = disturbing_move * pairs.rows[ContactRow::thickness][index];
        for (const auto& [mover, side] : {std::pair(own, other), std::pair(other, own)}) {
            if (const Member& met = layout.member_at(side.point);
                met.asleep && is_beyond(mover, most)) {
                disturbed.push_back(met.cable);
            }
        }
    }

    for (const Member& member : layout.members) {
        for (int point = member.first; member.asleep && point < member.end; ++point) {
            if (is_beyond({point}, sleepers_move * member.material.radius)) {
                disturbed.push_back(member.cable);
                break;
            }
        }
    }
}

void renew_resting_places(const Layout& layout, Motion& motion) {
    const VecRows resting = motion.vectors(Motion::resting);
    const double far = stirring_distance_for(layout.thinnest);
    for (int point = 0; point < layout.extent; ++point) {
        const Vec3 place = motion.vector(Motion::start, point);
        if (dot(place - resting[point], place - resting[point]) >= square(far)) {
            resting.set(point, place);
        }
    }
}

} // namespace bight
