/* Wind, regions, pushes, materials and nearness. Include `c.h`, not this. The `_sized` calls work
 * as `c_sized.h` explains. */
#ifdef BIGHT_INLINE

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bight_region_def {
    bight_pose pose;
    bool has_gravity; /**< If not, the five fields after it are ignored. */
    bool gravity_adds;
    bight_vec3 gravity_uniform;
    double gravity_pull;
    bight_vec3 gravity_centre;
    double gravity_unit_distance;
    bool has_wind;
    bight_wind wind;
    double density;
    double damping;
    int32_t priority;
    uint32_t mask;
} bight_region_def;

typedef struct bight_nearest_place {
    bight_id cable; /**< All zeros if there is none. */
    double along;
    double distance;
    bight_vec3 position;
} bight_nearest_place;

BIGHT_API bool bight_set_wind(bight_world* world, bight_wind wind);
BIGHT_API bool bight_set_air_density(bight_world* world, double air_density);
BIGHT_API bool bight_move_region(bight_world* world, bight_id region, bight_pose pose);
BIGHT_API bool bight_apply_force(bight_world* world, bight_id cable, double along,
                                 bight_vec3 force);
BIGHT_API bool bight_apply_impulse(bight_world* world, bight_id cable, double along,
                                   bight_vec3 impulse);
BIGHT_API bool bight_let_sleep(bight_world* world, bight_id cable);
BIGHT_API bool bight_blast(bight_world* world, bight_vec3 centre, double radius, double impulse,
                           uint32_t mask);

/** Looks on one cable, or if `cable` is all zeros on any in the layers of `mask`. */
BIGHT_API bool bight_nearest(const bight_world* world, bight_id cable, bight_vec3 point,
                             uint32_t mask, bight_nearest_place* place);

BIGHT_API void bight_default_region_def_sized(bight_region_def* def, size_t def_size);
BIGHT_API bool bight_add_region_sized(bight_world* world, const bight_region_def* def,
                                      size_t def_size, const bight_collider_def* volumes,
                                      size_t volume_size, size_t volume_count, bight_id* region);
BIGHT_API bool bight_update_region_sized(bight_world* world, bight_id region,
                                         const bight_region_def* def, size_t def_size,
                                         const bight_collider_def* volumes, size_t volume_size,
                                         size_t volume_count);
BIGHT_API bool bight_material_sized(const bight_world* world, bight_id cable,
                                    bight_cable_def* material, size_t material_size);
BIGHT_API bool bight_set_material_sized(bight_world* world, bight_id cable,
                                        const bight_cable_def* material, size_t material_size);
BIGHT_API bool bight_cables_in_sized(const bight_world* world, const bight_collider_def* volume,
                                     size_t volume_size, uint32_t mask, bight_id* out,
                                     size_t capacity, size_t* count);

BIGHT_INLINE bight_region_def bight_default_region_def(void) {
    bight_region_def def;
    bight_default_region_def_sized(&def, sizeof def);
    return def;
}

/** A volume is the shape and the pose of a collider's definition. */
BIGHT_INLINE bool bight_add_region(bight_world* world, const bight_region_def* def,
                                   const bight_collider_def* volumes, size_t volume_count,
                                   bight_id* region) {
    return bight_add_region_sized(world, def, sizeof *def, volumes, sizeof *volumes, volume_count,
                                  region);
}

BIGHT_INLINE bool bight_update_region(bight_world* world, bight_id region,
                                      const bight_region_def* def,
                                      const bight_collider_def* volumes, size_t volume_count) {
    return bight_update_region_sized(world, region, def, sizeof *def, volumes, sizeof *volumes,
                                     volume_count);
}

BIGHT_INLINE bool bight_material(const bight_world* world, bight_id cable,
                                 bight_cable_def* material) {
    return bight_material_sized(world, cable, material, sizeof *material);
}

BIGHT_INLINE bool bight_set_material(bight_world* world, bight_id cable,
                                     const bight_cable_def* material) {
    return bight_set_material_sized(world, cable, material, sizeof *material);
}

/** A list, as in `c.h`. */
BIGHT_INLINE bool bight_cables_in(const bight_world* world, const bight_collider_def* volume,
                                  uint32_t mask, bight_id* out, size_t capacity, size_t* count) {
    return bight_cables_in_sized(world, volume, sizeof *volume, mask, out, capacity, count);
}

#ifdef __cplusplus
}
#endif

#endif
