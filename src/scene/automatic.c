// The values that the scene supplies to uniforms by their role.
#include "scene/state.h"

#include <cglm/box.h>
#include <cglm/cam.h>
#include <cglm/euler.h>
#include <cglm/mat4.h>
#include <string.h>

// The unit sphere fits the picture's shorter side, with a margin, from a distance of 3.
static const float tangent_of_half_view = 0.41421356F; // 45 degrees in all.

static void view_matrix(const hh_scene *scene, mat4 view) {
    glm_euler_xyz((vec3){glm_rad(scene->camera.pitch), glm_rad(-scene->camera.yaw), 0}, view);
    view[3][2] -= scene->camera.distance;
}

static void projection_matrix(const hh_scene *scene, mat4 projection) {
    // Depth is precise enough with a near plane in proportion to the distance. The far plane hardly
    // affects that, and so lies beyond any explosion.
    float near = scene->camera.distance / 50, far = 1e4F;
    float shorter = (float)(scene->width < scene->height ? scene->width : scene->height);
    float x = near * tangent_of_half_view * (float)scene->width / shorter;
    float y = near * tangent_of_half_view * (float)scene->height / shorter;
    glm_frustum(-x, x, -y, y, near, far, projection);
}

// The mesh is centred and scaled in its feed, so the model matrix is always the identity.
void hh_scene_matrix(const hh_scene *scene, hh_role role, mat4 matrix) {
    glm_mat4_identity(matrix);
    if (scene->camera.is_none) return;
    if (role & HH_ROLE_VIEW || role == HH_ROLE_NORMAL_MATRIX) view_matrix(scene, matrix);
    if (role == HH_ROLE_NORMAL_MATRIX) {
        glm_vec3_zero(matrix[3]);
    } else if (role & HH_ROLE_PROJECTION) {
        mat4 projection;
        projection_matrix(scene, projection);
        glm_mat4_mul(projection, matrix, matrix);
    }
}

// The top of the range stays itself, so that a scrubber can reach it.
static double wrapped(double time, const hh_parameter *clock) {
    if (!clock || !clock->has_range || (time >= clock->low && time <= clock->high)) return time;
    double period = clock->high - clock->low;
    return period > 0 ? time - period * floor((time - clock->low) / period) : clock->low;
}

double hh_scene_clock(const hh_scene *scene) {
    return wrapped(scene->time, scene->effect ? scene->effect->clock : NULL);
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
static void common_value(const hh_scene *scene, const hh_parameter *parameter, hh_role role,
                         mat4 value) {
    hh_scene_matrix(scene, role <= HH_ROLE_MODEL_VIEW_PROJECTION ? role : HH_NO_ROLE, value);
    if (role == HH_ROLE_TIME) value[0][0] = (float)wrapped(scene->time, parameter);
    if (role == HH_ROLE_VIEWPORT) {
        // A vec4 is x, y, width and height, as glViewport has them.
        float *size = value[0] + (parameter->type->rows == 4 ? 2 : 0);
        value[0][0] = 0;
        size[0] = (float)scene->width;
        size[1] = (float)scene->height;
    }
}

// Goes on from the common value.
static void rare_value(const hh_scene *scene, hh_binding binding, const hh_draw *draw, mat4 value) {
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
        hh_scene_matrix(scene, HH_ROLE_VIEW, value);
        glm_mat4_inv(value, value);
        glm_vec4_copy(value[3], vector);
        return;
    case HH_ROLE_BOUNDS_MIN:
    case HH_ROLE_BOUNDS_MAX:
        glm_vec4(bound_of(scene->state, draw, binding.role == HH_ROLE_BOUNDS_MAX), 1, vector);
        return;
    case HH_ROLE_VIEWPORT_MATRIX:
        if (scene->camera.is_none) return;
        value[0][0] = value[3][0] = (float)scene->width / 2;
        value[1][1] = value[3][1] = (float)scene->height / 2;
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

void hh_scene_supply(const hh_scene *scene, hh_effect *effect, const hh_draw *draw) {
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (!parameter->binding.role || parameter->is_set) continue;
        const hh_type *type = parameter->type;
        mat4 value;
        // The surface and the marks must lie where the effect's own shaders put the mesh.
        hh_binding binding = parameter->binding;
        if (effect != scene->effect) binding.role &= scene->effect->transform;
        common_value(scene, parameter, binding.role, value);
        if (!hh_is_common(binding)) rare_value(scene, binding, draw, value);
        for (int k = 0; k < type->words; k++)
            effect->parameters.values[parameter->offset + k] =
                hh_value_word(type->kind, value[k / type->rows][k % type->rows]);
    }
}
