#include "inspect/space.h"

#include <cglm/mat4.h>
#include <string.h>

hh_space hh_scene_space(const hh_scene *scene) {
    hh_role transform = scene->effect->transform;
    hh_space space;
    hh_scene_matrix(scene, transform, space.to_clip);
    hh_scene_matrix(scene, transform & HH_ROLE_PROJECTION, space.clip_to_eye);
    hh_scene_matrix(scene, transform & HH_ROLE_VIEW, space.from_eye);
    glm_mat4_inv(space.clip_to_eye, space.clip_to_eye);
    glm_mat4_inv(space.from_eye, space.from_eye);
    return space;
}

void hh_point_to_clip(const hh_space *space, const float point[3], vec4 clip) {
    glm_mat4_mulv((vec4 *)space->to_clip, (vec4){point[0], point[1], point[2], 1}, clip);
}

bool hh_point_from_clip(const hh_space *space, const vec4 clip, float point[3]) {
    vec4 eye;
    glm_mat4_mulv((vec4 *)space->clip_to_eye, (float *)clip, eye);
    // Unless the shader has divided by w itself, the eye's w is 1 but for the rounding of z. That
    // rounding is many times the position's own, and is best left out.
    if (fabsf(eye[3] - 1) > 0.01F) glm_vec4_divs(eye, eye[3], eye);
    glm_mat4_mulv3((vec4 *)space->from_eye, eye, 1, point);
    return isfinite(point[0] + point[1] + point[2]);
}

bool hh_clip_to_screen(const vec4 clip, vec2 screen) {
    screen[0] = (1 + clip[0] / clip[3]) / 2;
    screen[1] = (1 - clip[1] / clip[3]) / 2;
    return clip[3] > 0 && isfinite(screen[0] + screen[1]);
}

const float *hh_corner(const hh_feed *feed, uint32_t primitive, int corner) {
    size_t vertex = feed->indices[(size_t)primitive * feed->primitive + (size_t)corner];
    return feed->attributes[HH_ATTRIBUTE_POSITION] + 3 * vertex;
}

void hh_step_position(const hh_step *step, vec4 clip) {
    memcpy(clip, step->outputs.items[0].words, sizeof(vec4));
}

bool hh_step_point(const hh_space *space, const hh_step *step, vec3 point) {
    vec4 clip;
    hh_step_position(step, clip);
    return hh_point_from_clip(space, clip, point);
}

int hh_strip_length(const hh_trace *trace, int step) {
    const hh_step *steps = trace->steps.items;
    int length = 0;
    while (length < HH_TRIANGLES && length <= step && steps[step - length].is_emit &&
           steps[step - length].invocation == steps[step].invocation)
        length++;
    return length;
}

hh_trace *hh_trace_scene(hh_arena *arena, hh_scene *scene, uint32_t primitive, hh_draw *draw,
                         hh_diagnostics *diagnostics) {
    if (!hh_scene_check_mesh(scene, diagnostics) || !hh_scene_draw(scene, draw, diagnostics))
        return NULL;
    if (primitive < draw->count) return hh_trace_primitive(arena, draw, primitive, diagnostics);
    hh_fail(diagnostics, "there is no primitive %u: those of this mesh run from 0 to %u", primitive,
            draw->count - 1);
    return NULL;
}
