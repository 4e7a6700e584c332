#pragma once

#include "kernels/broad_phase.h"
#include "kernels/cable_forces.h"
#include "kernels/contact_forces.h"
#include "kernels/flow.h"
#include "kernels/gradients.h"
#include "kernels/motion.h"
#include "kernels/surfaces.h"

namespace bight::BIGHT_TARGET {

constexpr Kernels kernels{
    .name = BIGHT_TARGET_NAME,
    .load_nodes = load_nodes,
    .predict = predict,
    .foresee_jolt = foresee_jolt,
    .accept = accept,
    .has_stirred = has_stirred,
    .store_nodes = store_nodes,
    .is_straight = is_straight,
    .measure_strays = measure_strays,
    .renew_fixed_balls = renew_fixed_balls,
    .list_pairs = list_pairs,
    .measure_travels = measure_travels,
    .find_pair_contacts = find_pair_contacts,
    .measure_pair_contacts = measure_pair_contacts,
    .find_crossings = find_crossings,
    .sift_edges = sift_edges,
    .look_at_surfaces = look_at_surfaces,
    .measure_edge_contacts = measure_edge_contacts,
    .linearise_solid_contacts = linearise_solid_contacts,
    .linearise_crossings = linearise_crossings,
    .update_contact_forces = update_contact_forces,
    .settle_slip = settle_slip,
    .measure_cables = measure_cables,
    .assemble_cables = assemble_cables,
    .remove_false_inertia = remove_false_inertia,
    .move_points = move_points,
    .sample_air = sample_air,
    .assemble_flow = assemble_flow,
    .assemble_contacts = assemble_contacts,
    .add_contact_responses = add_contact_responses,
    .factorise = factorise,
    .solve = solve,
};

} // namespace bight::BIGHT_TARGET
