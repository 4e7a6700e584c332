/* Hangs 10 kg from a rope, through the C interface, and prints the tension. */
#include <math.h>
#include <stdio.h>

#include <bight/c.h>

int main(void) {
    const bight_vec3 points[] = {{0, 2, 0}, {0, 1.5, 0}, {0, 1, 0}};
    bight_cable_def def = bight_default_cable_def();
    def.points = points;
    def.point_count = 3;

    bight_world* world = bight_create_world(NULL);
    bight_id rope;
    bool ok = bight_add_cable(world, &def, &rope) &&
              bight_add_pin(world, rope, 0, INFINITY, NULL, NULL) &&
              bight_add_weight(world, rope, 1, 10, NULL);
    for (int frame = 0; ok && frame < 60; ++frame) {
        ok = bight_step(world, 1.0 / 60, NULL);
    }

    bight_sample upper;
    ok = ok && bight_sample_at(world, rope, 0.25, &upper);
    if (ok) {
        printf("tension %.0f N\n", upper.tension);
    } else {
        fprintf(stderr, "%s\n", bight_last_error());
    }
    bight_destroy_world(world);
    return ok ? 0 : 1;
}
