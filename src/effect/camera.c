#include "effect/camera.h"

#include "effect/words.h"

#include <math.h>

static const float nearest = 0.01F, farthest = 1000;

bool hh_camera_read(hh_camera *camera, const char *text, hh_diagnostics *diagnostics) {
    if (hh_equal(text, "none")) {
        camera->is_none = true;
        return true;
    }
    double numbers[3];
    if (!hh_read_numbers(diagnostics->arena, text, numbers, 3) || numbers[2] < nearest ||
        numbers[2] > farthest)
        return hh_fail(diagnostics,
                       "the camera must be none or YAW,PITCH,DISTANCE with a distance from %g to "
                       "%g, not '%s'",
                       nearest, farthest, text);
    *camera = (hh_camera){(float)numbers[0], (float)numbers[1], (float)numbers[2], false};
    return true;
}

const char *hh_camera_text(hh_arena *arena, const hh_camera *camera) {
    return hh_format(arena, camera->is_none ? "none" : "%g,%g,%g", camera->yaw, camera->pitch,
                     camera->distance);
}

static float clamped(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

void hh_camera_move(hh_camera *camera, float right, float down, float zoom) {
    const float degrees_per_side = 200;
    if (!isfinite(right + down + zoom)) return;
    float yaw = camera->yaw - right * degrees_per_side;
    camera->yaw = yaw - 360 * rintf(yaw / 360);
    camera->pitch = clamped(camera->pitch + down * degrees_per_side, -90, 90);
    camera->distance = clamped(camera->distance * zoom, nearest, farthest);
}
