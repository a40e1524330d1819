// The commands that place the light, and look from it.
#include "scene/glib/reader.h"
#include "scene/state.h"

#include <cglm/vec3.h>

typedef struct SavedCamera {
    hh_viewpoint viewpoint;
    bool has_own_camera, has_look_at;
} SavedCamera;

static bool read_light(Reader *reader, int unused) {
    (void)unused;
    double numbers[4] = {[3] = 25};
    if (glib_take_numbers(reader, numbers, 3, 4) < 0) return false;
    if ((float)numbers[3] <= 0) return glib_misused(reader, "its reach must be more than 0");
    reader->light =
        (hh_light){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}, (float)numbers[3]};
    return reader->has_light = true;
}

static bool read_from_light(Reader *reader, int unused) {
    (void)unused;
    double numbers[3] = {0};
    if (glib_take_numbers(reader, numbers, glib_peek(reader) ? 3 : 0, 3) < 0) return false;
    const hh_script_target *drawn = hh_first_target_of(reader->destination);
    if (!reader->has_light || !drawn || !drawn->texture.width)
        return hh_fail_at(reader->diagnostics, glib_place(reader), "this needs %s before it",
                          reader->has_light ? "a RenderTo, of a target with a size of its own,"
                                            : "a line 'Light X Y Z'");
    vec3 target = {(float)numbers[0], (float)numbers[1], (float)numbers[2]}, ahead;
    glm_vec3_sub(target, reader->light.position, ahead);
    if (!(glm_vec3_norm2(ahead) > 0))
        return glib_misused(reader, "the light cannot look at its own place");
    SavedCamera camera = {reader->viewpoint, reader->has_own_camera, reader->has_look_at};
    if (!reader->saved_camera)
        reader->saved_camera = hh_copy(reader->arena, &camera, sizeof camera);
    glib_look(&reader->viewpoint, reader->light.position, target,
              ahead[0] || ahead[2] ? GLM_YUP : GLM_ZUP);
    reader->viewpoint.reach = reader->light.reach;
    reader->viewpoint.is_fixed = reader->has_look_at = true;
    reader->has_own_camera = false;
    reader->next.viewpoint = NULL;
    return true;
}

void glib_leave_light(Reader *reader) {
    const SavedCamera *camera = reader->saved_camera;
    if (!camera) return;
    reader->viewpoint = camera->viewpoint;
    reader->has_own_camera = camera->has_own_camera;
    reader->has_look_at = camera->has_look_at;
    reader->next.viewpoint = NULL;
    reader->saved_camera = NULL;
}

void glib_give_light(Reader *reader, hh_object *object) {
    if (reader->saved_camera && object->viewpoint) {
        const hh_texture *texture = &hh_first_target_of(reader->destination)->texture;
        mat4 matrix;
        hh_viewpoint_matrix(object->viewpoint, texture->width, texture->height, matrix);
        reader->light.matrix = hh_copy(reader->arena, matrix, sizeof matrix);
    }
    hh_parameters *parameters = &object->effect->parameters;
    if (reader->has_light)
        hh_fill_in_light(&reader->light, object->effect, parameters, parameters->values);
}

const Command glib_light_commands[] = {
    {"Light", read_light, "X Y Z [REACH]"},
    {"FromLight", read_from_light, "[AT_X Y Z]"},
    {0},
};
