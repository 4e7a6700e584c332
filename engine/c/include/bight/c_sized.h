/* The calls whose structs may gain fields in a later release. Include `c.h`, not this.
 *
 * Call the short names from C. From another language, call the `_sized` ones, and give the size of
 * each struct as your binding declares it. The library reads and writes no further than that, and
 * gives the fields beyond it their defaults. It refuses a struct that is larger than its own. */
#ifdef BIGHT_INLINE

#ifdef __cplusplus
extern "C" {
#endif

BIGHT_API void bight_default_world_def_sized(bight_world_def* def, size_t def_size);
BIGHT_API void bight_default_cable_def_sized(bight_cable_def* def, size_t def_size);
BIGHT_API void bight_default_body_def_sized(bight_body_def* def, size_t def_size);
BIGHT_API void bight_default_collider_def_sized(bight_collider_def* def, size_t def_size);
BIGHT_API void bight_default_ray_sized(bight_ray* ray, size_t ray_size);

BIGHT_API bight_world* bight_create_world_sized(const bight_world_def* def, size_t def_size);
BIGHT_API bool bight_step_sized(bight_world* world, double seconds, bight_step_report* report,
                                size_t report_size);
BIGHT_API bool bight_add_cable_sized(bight_world* world, const bight_cable_def* def,
                                     size_t def_size, bight_id* cable);
BIGHT_API bool bight_add_body_sized(bight_world* world, const bight_body_def* def, size_t def_size,
                                    bight_id* body);
BIGHT_API bool bight_add_collider_sized(bight_world* world, const bight_collider_def* def,
                                        size_t def_size, bight_id* collider);
BIGHT_API bool bight_describe_sized(const bight_world* world, bight_id cable,
                                    bight_cable_info* info, size_t info_size);
BIGHT_API bool bight_sample_at_sized(const bight_world* world, bight_id cable, double along,
                                     bight_sample* sample, size_t sample_size);
BIGHT_API bool bight_pick_sized(const bight_world* world, const bight_ray* ray, size_t ray_size,
                                bight_ray_hit* hit, size_t hit_size);
BIGHT_API bool bight_events_sized(const bight_world* world, bight_event* out, size_t item_size,
                                  size_t capacity, size_t* count);
BIGHT_API bool bight_snags_sized(const bight_world* world, bight_id cable, bight_snag* out,
                                 size_t item_size, size_t capacity, size_t* count);

BIGHT_INLINE bight_world_def bight_default_world_def(void) {
    bight_world_def def;
    bight_default_world_def_sized(&def, sizeof def);
    return def;
}

BIGHT_INLINE bight_cable_def bight_default_cable_def(void) {
    bight_cable_def def;
    bight_default_cable_def_sized(&def, sizeof def);
    return def;
}

BIGHT_INLINE bight_body_def bight_default_body_def(void) {
    bight_body_def def;
    bight_default_body_def_sized(&def, sizeof def);
    return def;
}

BIGHT_INLINE bight_collider_def bight_default_collider_def(void) {
    bight_collider_def def;
    bight_default_collider_def_sized(&def, sizeof def);
    return def;
}

BIGHT_INLINE bight_ray bight_default_ray(void) {
    bight_ray ray;
    bight_default_ray_sized(&ray, sizeof ray);
    return ray;
}

/** Returns null on failure. A null `def` means the defaults. */
BIGHT_INLINE bight_world* bight_create_world(const bight_world_def* def) {
    return bight_create_world_sized(def, sizeof *def);
}

BIGHT_INLINE bool bight_step(bight_world* world, double seconds, bight_step_report* report) {
    return bight_step_sized(world, seconds, report, sizeof *report);
}

BIGHT_INLINE bool bight_add_cable(bight_world* world, const bight_cable_def* def, bight_id* cable) {
    return bight_add_cable_sized(world, def, sizeof *def, cable);
}

BIGHT_INLINE bool bight_add_body(bight_world* world, const bight_body_def* def, bight_id* body) {
    return bight_add_body_sized(world, def, sizeof *def, body);
}

BIGHT_INLINE bool bight_add_collider(bight_world* world, const bight_collider_def* def,
                                     bight_id* collider) {
    return bight_add_collider_sized(world, def, sizeof *def, collider);
}

BIGHT_INLINE bool bight_describe(const bight_world* world, bight_id cable, bight_cable_info* info) {
    return bight_describe_sized(world, cable, info, sizeof *info);
}

BIGHT_INLINE bool bight_sample_at(const bight_world* world, bight_id cable, double along,
                                  bight_sample* sample) {
    return bight_sample_at_sized(world, cable, along, sample, sizeof *sample);
}

BIGHT_INLINE bool bight_pick(const bight_world* world, const bight_ray* ray, bight_ray_hit* hit) {
    return bight_pick_sized(world, ray, sizeof *ray, hit, sizeof *hit);
}

/* Lists, as in `c.h`. */
BIGHT_INLINE bool bight_events(const bight_world* world, bight_event* out, size_t capacity,
                               size_t* count) {
    return bight_events_sized(world, out, sizeof *out, capacity, count);
}

BIGHT_INLINE bool bight_snags(const bight_world* world, bight_id cable, bight_snag* out,
                              size_t capacity, size_t* count) {
    return bight_snags_sized(world, cable, out, sizeof *out, capacity, count);
}

#ifdef __cplusplus
}
#endif

#endif
