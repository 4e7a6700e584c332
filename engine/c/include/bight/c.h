/* Bight for C, and for any language that can call C. Each name mirrors one in the C++ headers,
 * which give the units and the meaning: `bight_add_cable` is `World::add_cable`.
 *
 * A function that returns `bool` returns whether it worked. If not, nothing has changed, and
 * `bight_last_error` says why. Results come back through the last arguments, any of which may be
 * null. Start each definition from its `bight_default_...`.
 *
 * The calls that take a definition or fill a report are in `c_sized.h`, which this includes. They
 * pass the struct's size along, so that a program built for one release can load any later one. */
#ifndef BIGHT_C_H
#define BIGHT_C_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(BIGHT_C_EXPORTS)
#define BIGHT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BIGHT_API __attribute__((visibility("default")))
#else
#define BIGHT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bight_world bight_world;

/** A handle of any kind. All zeros names nothing. */
typedef struct bight_id {
    uint32_t kind;
    uint32_t index;
    uint32_t generation;
} bight_id;

typedef struct bight_vec3 {
    double x, y, z;
} bight_vec3;

typedef struct bight_quat {
    double x, y, z, w;
} bight_quat;

typedef struct bight_pose {
    bight_vec3 position;
    bight_quat rotation;
} bight_pose;

typedef struct bight_wind {
    bight_vec3 velocity;
    double gustiness;
    double gust_size;
} bight_wind;

typedef struct bight_world_def {
    bight_vec3 gravity;
    bool sleep;
    double max_substep;
    int32_t work_budget;
    bight_wind wind;
    double air_density;
    double budget_ms;
} bight_world_def;

typedef struct bight_cable_def {
    const bight_vec3* points;
    size_t point_count;
    double radius;
    double mass_per_metre;
    double friction;
    double damping;
    double bend_stiffness;
    double give;
    double break_tension;
    bool closed;
    bool planar;
    double crossing_stick;
    double crossing_slip;
    double crossing_slip_speed;
    bight_vec3 velocity;
    uint32_t layer;
    uint32_t mask;
    const double* rest_lengths; /**< Null, or one for each segment. */
    double drag_coefficient;
    double drag_along;
    double gravity_scale;
    double internal_damping;
    double twist_stiffness;
    double twist;
    int64_t keeps_shape; /**< 0 or 1. */
    double yield_radius;
    double priority;
} bight_cable_def;

typedef struct bight_body_state {
    bight_pose pose;
    bight_vec3 velocity;
    bight_vec3 angular_velocity;
} bight_body_state;

typedef struct bight_body_def {
    bight_body_state state;
    double mass;
    bight_vec3 inertia;
    double gravity_scale;
} bight_body_def;

/** Each with the fields of `bight_collider_def` that it reads. */
enum bight_shape {
    BIGHT_PLANE,       /**< normal */
    BIGHT_SPHERE,      /**< radius */
    BIGHT_CAPSULE,     /**< a, b, radius */
    BIGHT_BOX,         /**< half_size */
    BIGHT_CYLINDER,    /**< radius, half_height */
    BIGHT_HULL,        /**< points */
    BIGHT_MESH,        /**< points, triangles, one_sided */
    BIGHT_HEIGHT_FIELD /**< heights, columns, rows, spacing_x, spacing_z */
};

typedef struct bight_collider_def {
    int32_t shape; /**< A `bight_shape`. */
    bight_vec3 normal;
    double radius;
    bight_vec3 a;
    bight_vec3 b;
    bight_vec3 half_size;
    double half_height;
    const bight_vec3* points;
    size_t point_count;
    const uint32_t* triangles; /**< Three indices for each. */
    size_t triangle_count;
    bight_pose pose;
    double friction;
    uint32_t layer;
    uint32_t mask;
    bight_id body;
    bight_vec3 surface_velocity;
    bight_vec3 surface_spin;
    int64_t rough;        /**< 0 or 1. */
    int64_t one_sided;    /**< 0 or 1. */
    const float* heights; /**< Row after row. NAN is a hole. */
    int32_t columns;
    int32_t rows;
    double spacing_x;
    double spacing_z;
} bight_collider_def;

enum bight_end { BIGHT_FIRST_END, BIGHT_LAST_END };

typedef struct bight_step_report {
    bool lagged;
    int32_t awake_points;
    int32_t contacts;
    int32_t substeps;
    int32_t iterations;
    double work_ms;
} bight_step_report;

enum bight_event_kind {
    BIGHT_TOUCHED,
    BIGHT_BROKE,
    BIGHT_SLEPT,
    BIGHT_WOKE,
    BIGHT_LET_GO,
    BIGHT_RAN_OUT
};

typedef struct bight_event {
    int32_t kind; /**< A `bight_event_kind`. */
    bight_id cable;
    double along;
    bight_vec3 position;
    bight_id other; /**< For `BIGHT_RAN_OUT`, the slider. */
    bight_id collider;
} bight_event;

typedef struct bight_cable_info {
    double length;
    bool closed;
    bool asleep;
} bight_cable_info;

/** One place on a cable. */
typedef struct bight_sample {
    bight_vec3 position;
    bight_vec3 velocity;
    double tension;
} bight_sample;

typedef struct bight_ray {
    bight_vec3 origin;
    bight_vec3 direction;
    double max_distance;
    double padding;
    uint32_t mask;
} bight_ray;

typedef struct bight_ray_hit {
    bight_id cable; /**< All zeros if the ray hit nothing. */
    double along;
    double distance;
    bight_vec3 position;
} bight_ray_hit;

typedef struct bight_snag {
    double along;
    bight_vec3 position;
    double force;
    bight_id other;
    bight_id collider;
} bight_snag;

/** `run` calls `task(context, i)` for each `i` below `count`, and returns when all have. */
typedef struct bight_executor {
    int32_t threads;
    void (*run)(void* user, int count, void (*task)(void* context, int index), void* context);
    void* user;
} bight_executor;

/** The release of the library that was loaded, as "major.minor.patch". */
BIGHT_API const char* bight_version(void);

/** Why this thread's last call failed. Valid until its next failure. */
BIGHT_API const char* bight_last_error(void);

/* Worlds. Copying one returns null on failure. Assigning to one leaves it its own executor. */
BIGHT_API bight_world* bight_copy_world(const bight_world* world);
BIGHT_API bool bight_assign_world(bight_world* world, const bight_world* from);
BIGHT_API void bight_destroy_world(bight_world* world);
BIGHT_API bool bight_set_gravity(bight_world* world, bight_vec3 gravity);
BIGHT_API bool bight_set_budget(bight_world* world, double budget_ms);
BIGHT_API bool bight_set_executor(bight_world* world, const bight_executor* executor);
BIGHT_API bool bight_hash(const bight_world* world, uint64_t* hash);
BIGHT_API bool bight_restore(bight_world* world, const void* snapshot, size_t size);

/* Adding and removing. A pin's `max_force` may be INFINITY, and its `position` null. */
BIGHT_API bool bight_add_pin(bight_world* world, bight_id cable, double along, double max_force,
                             const bight_vec3* position, bight_id* pin);
BIGHT_API bool bight_add_grip(bight_world* world, bight_id cable, double along, double max_force,
                              bight_id* grip);
BIGHT_API bool bight_add_weight(bight_world* world, bight_id cable, double along, double mass,
                                bight_id* weight);
BIGHT_API bool bight_add_joint(bight_world* world, bight_id cable, double along, bight_id other,
                               double other_along, bight_id* joint);
BIGHT_API bool bight_add_eyelet(bight_world* world, bight_id cable, double along, double friction,
                                bight_id* eyelet);
BIGHT_API bool bight_add_tether(bight_world* world, bight_id cable, double along, bight_id body,
                                bight_vec3 offset, bight_id* tether);
BIGHT_API bool bight_remove(bight_world* world, bight_id id);
BIGHT_API bool bight_contains(const bight_world* world, bight_id id, bool* contained);

/* Changing. */
BIGHT_API bool bight_move(bight_world* world, bight_id grip_or_pin, bight_vec3 target);
BIGHT_API bool bight_move_collider(bight_world* world, bight_id collider, bight_pose pose);
BIGHT_API bool bight_teleport(bight_world* world, bight_id cable_or_collider, bight_pose pose);
BIGHT_API bool bight_teleport_body(bight_world* world, bight_id body, bight_body_state state);
BIGHT_API bool bight_update_body(bight_world* world, bight_id body, bight_body_state state);
BIGHT_API bool bight_set_thrust(bight_world* world, bight_id body, bight_vec3 acceleration);
BIGHT_API bool bight_set_heights(bight_world* world, bight_id collider, int32_t column, int32_t row,
                                 int32_t columns, int32_t rows, const float* heights);
BIGHT_API bool bight_set_max_force(bight_world* world, bight_id grip_or_pin, double max_force);
BIGHT_API bool bight_reel(bight_world* world, bight_id cable, int32_t end, double metres);
BIGHT_API bool bight_cut(bight_world* world, bight_id cable, double along, bight_id* beyond);

/* Reading. */
BIGHT_API bool bight_place(const bight_world* world, bight_id fixture, bight_id* cable,
                           double* along);
BIGHT_API bool bight_force(const bight_world* world, bight_id fixture, bight_vec3* force);
BIGHT_API bool bight_impulse(const bight_world* world, bight_id body, bight_vec3* linear,
                             bight_vec3* angular);

/* Twist. A clamp is a pin or a tether that is `clamped`; with no body, give all zeros for it. */
BIGHT_API bool bight_add_clamp(bight_world* world, bight_id cable, double along, bight_id body,
                               bight_vec3 offset, bight_id* pin_or_tether);
BIGHT_API bool bight_turn(bight_world* world, bight_id pin, bight_vec3 rotation);
BIGHT_API bool bight_torque(const bight_world* world, bight_id pin_or_tether, bight_vec3* torque);
BIGHT_API bool bight_twist(const bight_world* world, bight_id cable, double* twist);
BIGHT_API bool bight_frame(const bight_world* world, bight_id cable, double along,
                           bight_quat* frame);

/* Lists. Each fills `out` with at most `capacity` items, and sets `count` to how many there are,
 * which may be more. A null `out` only counts. */
BIGHT_API bool bight_points(const bight_world* world, bight_id cable, bight_vec3* out,
                            size_t capacity, size_t* count);
BIGHT_API bool bight_rest_lengths(const bight_world* world, bight_id cable, double* out,
                                  size_t capacity, size_t* count);
BIGHT_API bool bight_centre_line(const bight_world* world, bight_id cable, bight_vec3* out,
                                 size_t capacity, size_t* count);
BIGHT_API bool bight_centre_line_lengths(const bight_world* world, bight_id cable, double* out,
                                         size_t capacity, size_t* count);
BIGHT_API bool bight_frames(const bight_world* world, bight_id cable, bight_quat* out,
                            size_t capacity, size_t* count);
BIGHT_API bool bight_snapshot(const bight_world* world, uint8_t* out, size_t capacity,
                              size_t* count);
BIGHT_API bool bight_resample(const bight_vec3* points, size_t point_count, double spacing,
                              bool closed, bight_vec3* out, size_t capacity, size_t* count);
BIGHT_API bool bight_smooth(const bight_vec3* points, size_t point_count, int32_t pieces,
                            bool closed, bight_vec3* out, size_t capacity, size_t* count);

#ifdef __cplusplus
}
#endif

#define BIGHT_INLINE static inline
#include "bight/c_fields.h"
#include "bight/c_sized.h"
#include "bight/c_sliders.h"
#undef BIGHT_INLINE

#endif
