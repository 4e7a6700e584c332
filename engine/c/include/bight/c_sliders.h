/* Sliders and pulleys. Include `c.h`, not this.
 *
 * To put a pin, grip, weight, joint or tether on a slider, give the slider in place of its cable.
 * Its `along` is then ignored. */
#ifdef BIGHT_INLINE

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bight_slider_drive {
    double friction;
    double brake;
    double motor_speed;
    double motor_force;
} bight_slider_drive;

typedef struct bight_wheel {
    bight_vec3 centre;
    bight_vec3 axis;
    double radius;
} bight_wheel;

/** `drive` and `side` may be null, for their defaults. */
BIGHT_API bool bight_add_slider(bight_world* world, bight_id cable, double along, double radius,
                                const bight_slider_drive* drive, bool runs_out,
                                const bight_vec3* side, bight_id* slider);
BIGHT_API bool bight_set_drive(bight_world* world, bight_id slider, bight_slider_drive drive);
BIGHT_API bool bight_wheel_of(const bight_world* world, bight_id slider, bight_wheel* wheel);

#ifdef __cplusplus
}
#endif

#endif
