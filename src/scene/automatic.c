// The values that the scene supplies to uniforms by their role.
#include "scene/state.h"

#include <cglm/affine.h>
#include <cglm/box.h>
#include <cglm/cam.h>
#include <cglm/euler.h>
#include <cglm/mat4.h>
#include <string.h>

// An object in a picture of some size.
typedef struct {
    const hh_scene *scene;
    const hh_object *object;
    float width, height;
} Sight;

static void turn(const hh_camera *camera, mat4 matrix) {
    glm_euler_xyz((vec3){glm_rad(camera->pitch), glm_rad(-camera->yaw), 0}, matrix);
}

static void view_matrix(const Sight *sight, mat4 view) {
    if (sight->object->viewpoint) {
        memcpy(view, sight->object->viewpoint->view, sizeof(mat4));
    } else {
        turn(&sight->scene->camera, view);
        view[3][2] -= sight->scene->camera.distance;
    }
}

static void projection_matrix(const Sight *sight, mat4 projection) {
    // The unit sphere fits the picture's shorter side, with a margin, from the usual distance.
    static const hh_viewpoint usual = {
        .half_size = {0.41421356F, 0.41421356F}, // 45 degrees in all.
        .aspect = 1,
        .is_perspective = true,
        .is_fixed = true};
    const hh_camera *camera = &sight->scene->camera;
    const hh_viewpoint *from = sight->object->viewpoint ? sight->object->viewpoint : &usual;
    // Depth is precise enough with a near plane in proportion to the distance. The far plane hardly
    // affects that, and so lies beyond any explosion.
    float distance = from == &usual ? camera->distance : from->pivot + from->setback;
    float near = from->is_perspective ? distance / 50 : 1, far = 1e4F;
    float height = sight->height * from->aspect, shorter = glm_min(sight->width, height);
    float x = near * from->half_size[0] * sight->width / shorter;
    float y = near * from->half_size[1] * height / shorter;
    float middle = from->reach ? from->pivot : 0,
          half_depth = from->reach ? glm_max(from->reach / 2, 2 * glm_max(x, y)) : 1000;
    if (from->is_perspective)
        glm_frustum(-x, x, -y, y, near, far, projection);
    else
        glm_ortho(from->centre[0] - x, from->centre[0] + x, from->centre[1] - y,
                  from->centre[1] + y, middle - half_depth, middle + half_depth, projection);
    glm_translate_z(projection, -from->setback);
    if (from->is_fixed) return;

    mat4 round_pivot;
    turn(camera, round_pivot);
    glm_scale_uni(round_pivot, HH_USUAL_DISTANCE / camera->distance);
    glm_translate_z(round_pivot, from->pivot);
    round_pivot[3][2] -= from->pivot;
    glm_mat4_mul(projection, round_pivot, projection);
}

// The scene's own mesh is centred and scaled in its feed, and so needs no model matrix.
static void matrix_of(const Sight *sight, hh_role role, mat4 matrix) {
    glm_mat4_identity(matrix);
    if (sight->scene->camera.is_none) return;
    unsigned factors = role == HH_ROLE_NORMAL_MATRIX ? HH_ROLE_MODEL_VIEW : role;
    const float *transform = factors & HH_ROLE_MODEL ? sight->object->transform : NULL;
    mat4 factor;
    if (factors & HH_ROLE_VIEW) view_matrix(sight, matrix);
    if (transform) glm_mat4_mul(matrix, memcpy(factor, transform, sizeof factor), matrix);
    if (factors & HH_ROLE_PROJECTION) {
        projection_matrix(sight, factor);
        glm_mat4_mul(factor, matrix, matrix);
    }
    if (role != HH_ROLE_NORMAL_MATRIX) return;
    glm_vec3_zero(matrix[3]);
    if (!transform) return;
    glm_mat4_inv(matrix, matrix);
    glm_mat4_transpose(matrix);
}

void hh_viewpoint_matrix(const hh_viewpoint *viewpoint, int width, int height, mat4 matrix) {
    matrix_of(
        &(Sight){&(hh_scene){0}, &(hh_object){.viewpoint = viewpoint}, (float)width, (float)height},
        HH_ROLE_VIEW_PROJECTION, matrix);
}

static hh_role from_object(hh_role role) {
    return role & HH_ROLE_VIEW ? role | HH_ROLE_MODEL : role;
}

void hh_scene_matrix(const hh_scene *scene, hh_role role, mat4 matrix) {
    matrix_of(&(Sight){scene, scene->object, (float)scene->width, (float)scene->height},
              from_object(role), matrix);
}

// The top of the range stays itself, so that a scrubber can reach it.
static double wrapped(double time, const hh_parameter *clock) {
    if (!clock || !clock->has_range || (time >= clock->low && time <= clock->high)) return time;
    double period = clock->high - clock->low;
    return period > 0 ? time - period * floor((time - clock->low) / period) : clock->low;
}

double hh_scene_clock(const hh_scene *scene) {
    return wrapped(scene->time, scene->script ? scene->script->whole->clock : NULL);
}

static float *bound_of(hh_scene_state *state, const hh_draw *draw, bool is_high) {
    if (state->bounds_serial != draw->feed_serial) {
        state->bounds_serial = draw->feed_serial;
        float *positions = (float *)draw->feed.attributes[HH_ATTRIBUTE_POSITION];
        glm_aabb_invalidate(state->bounds);
        if (!positions)
            memcpy(state->bounds, (vec3[]){{-1, -1, -1}, {1, 1, 1}}, sizeof state->bounds);
        for (size_t i = 0; positions && i < draw->feed.vertex_count; i++) {
            glm_vec3_minv(state->bounds[0], positions + 3 * i, state->bounds[0]);
            glm_vec3_maxv(state->bounds[1], positions + 3 * i, state->bounds[1]);
        }
    }
    return state->bounds[is_high];
}

// A vector or a scalar comes as the first column of `value`, which starts as the identity.
static void common_value(const Sight *sight, const hh_parameter *parameter, hh_role role,
                         mat4 value) {
    matrix_of(sight, role <= HH_ROLE_MODEL_VIEW_PROJECTION ? role : HH_NO_ROLE, value);
    if (role == HH_ROLE_TIME)
        value[0][0] = (float)(wrapped(sight->scene->time, parameter) /
                              (parameter->is_phase ? parameter->high : 1));
    if (role == HH_ROLE_VIEWPORT) {
        // A vec4 is x, y, width and height, as glViewport has them.
        float *size = value[0] + (parameter->type->rows == 4 ? 2 : 0);
        value[0][0] = 0;
        size[0] = sight->width;
        size[1] = sight->height;
    }
}

// Goes on from the common value.
static void rare_value(const Sight *sight, hh_binding binding, const hh_draw *draw, mat4 value) {
    const hh_scene *scene = sight->scene;
    // Above the mesh, and to the left as the opening camera sees it.
    vec3 to_light = {-0.1F, 0.7F, 0.7071068F};
    float *vector = value[0];
    switch (binding.role) {
    case HH_ROLE_LIGHT_POSITION:
        glm_vec3_scale(to_light, 5, vector);
        vector[3] = 1;
        return;
    case HH_ROLE_LIGHT_DIRECTION:
        glm_vec3_scale(to_light, binding.is_inverse ? -1 : 1, vector);
        return;
    case HH_ROLE_CAMERA_POSITION:
        matrix_of(sight, HH_ROLE_VIEW, value);
        glm_mat4_inv(value, value);
        glm_vec4_copy(value[3], vector);
        return;
    case HH_ROLE_BOUNDS_MIN:
    case HH_ROLE_BOUNDS_MAX:
        glm_vec4(bound_of(scene->state, draw, binding.role == HH_ROLE_BOUNDS_MAX), 1, vector);
        return;
    case HH_ROLE_COLOR: memcpy(vector, sight->object->color, sizeof(vec4)); return;
    case HH_ROLE_VIEWPORT_MATRIX:
        if (scene->camera.is_none) return;
        value[0][0] = value[3][0] = sight->width / 2;
        value[1][1] = value[3][1] = sight->height / 2;
        value[2][2] = value[3][2] = 0.5F;
        break;
    case HH_ROLE_TIME:
    case HH_ROLE_VIEWPORT:
        for (int i = 0; binding.is_inverse && i < 4; i++) vector[i] = vector[i] ? 1 / vector[i] : 0;
        return;
    default: break;
    }
    if (binding.is_inverse) glm_mat4_inv(value, value);
    if (binding.is_transposed) glm_mat4_transpose(value);
}

static void follow_controls(const hh_scene *scene, const hh_object *object) {
    const hh_parameters *controls = &scene->script->whole->parameters;
    hh_parameters *own = &object->effect->parameters;
    for (int i = 0; i < object->links.count; i++) {
        const hh_parameter *from = &controls->list.items[object->links.items[i].control];
        hh_parameter *to = &own->list.items[object->links.items[i].parameter];
        to->is_set = from->is_set;
        memcpy(own->values + to->offset, controls->values + from->offset,
               sizeof(uint32_t) * (size_t)to->type->words);
    }
}

void hh_scene_supply(const hh_scene *scene, const hh_object *object, hh_effect *effect,
                     const hh_draw *draw) {
    Sight sight = {scene, object, (float)draw->width, (float)draw->height};
    if (effect == object->effect) follow_controls(scene, object);
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (!parameter->binding.role || (parameter->is_set && !parameter->word)) continue;
        const hh_type *type = parameter->type;
        mat4 value;
        // The surface and the marks must lie where the effect's own shaders put the mesh.
        hh_binding binding = parameter->binding;
        if (effect != object->effect) binding.role &= from_object(object->effect->transform);
        common_value(&sight, parameter, binding.role, value);
        if (!hh_is_common(binding)) rare_value(&sight, binding, draw, value);
        for (int k = 0; k < type->words; k++)
            effect->parameters.values[parameter->offset + k] =
                hh_value_word(type->kind, value[k / type->rows][k % type->rows]);
    }
}
