#include "render/pace.h"

#include <math.h>
#include <stdbool.h>

enum {
    FIRST_SPEED = 25000,
    LEAST_BUDGET = 1000,
    // A scene this small may take this long, since a slow device then spends its time on pixels.
    SMALL_SCENE = 200000,
    SMALL_SCENE_TIME = 250,
    USUAL_SLICE_TIME = 40,
};

static double assumed(double speed) {
    return speed > 0 ? speed : FIRST_SPEED;
}

double hh_slice_budget(double speed, double time) {
    double small = fmin(assumed(speed) * SMALL_SCENE_TIME, SMALL_SCENE);
    return fmax(fmax(assumed(speed) * time, small), LEAST_BUDGET);
}

double hh_learn_speed(double speed, double vertices, double time, double frame_speed) {
    speed = assumed(speed);
    // A small slice may have spent its time on overheads, so it cannot show the device to be slow.
    bool is_small =
        vertices < hh_slice_budget(speed, USUAL_SLICE_TIME) / 2 && time < SMALL_SCENE_TIME;
    // One hiccup, such as a shader being compiled, must not starve the next frames.
    double least = is_small ? speed : speed / 8;
    double measured = vertices > 0 ? fmin(vertices / time, frame_speed) : 0;
    return fmin(fmax(measured, least), speed * 4);
}
