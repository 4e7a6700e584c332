#pragma once

#include "kernels/broad_phase.h"
#include "kernels/gradients.h"
#include "kernels/motion.h"

namespace bight::BIGHT_TARGET {

constexpr Kernels kernels{
    .name = BIGHT_TARGET_NAME,
    .load_nodes = load_nodes,
    .predict = predict,
    .accept = accept,
    .store_nodes = store_nodes,
    .is_straight = is_straight,
    .measure_strays = measure_strays,
    .place_fixed_balls = place_fixed_balls,
    .list_pairs = list_pairs,
    .find_pair_contacts = find_pair_contacts,
    .measure_pair_contacts = measure_pair_contacts,
    .find_crossings = find_crossings,
    .linearise_solid_contacts = linearise_solid_contacts,
    .linearise_crossings = linearise_crossings,
    .update_contact_forces = update_contact_forces,
    .settle_slip = settle_slip,
    .assemble_cables = assemble_cables,
    .assemble_contacts = assemble_contacts,
    .move_points = move_points,
    .factorise = factorise,
    .solve = solve,
};

} // namespace bight::BIGHT_TARGET
