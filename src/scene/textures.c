// The pictures that samplers read: the user's own, or a built-in one for each shape.
#include "scene/state.h"

#include <stdlib.h>
#include <string.h>

// Squares over a wash of colour. The squares show stretching, and the wash shows which way is up
// and makes a smooth height field.
static void paint_squares(hh_texture *texture) {
    int side = texture->width, depth = texture->depth;
    uint8_t *pixel = texture->pixels;
    for (int i = 0; i < side * side * depth; i++) {
        int s = i % side * 256 / side, t = i / side % side * 256 / side;
        int r = (2 * (i / side / side) + 1) * 128 / depth;
        int light = (s ^ t ^ r) & 32 ? 255 : 190;
        *pixel++ = (uint8_t)(light * (85 + s) / 340);
        *pixel++ = (uint8_t)(light * (85 + t) / 340);
        *pixel++ = (uint8_t)(light * (85 + r) / 340);
        *pixel++ = 255;
    }
}

static hh_texture built_in_picture(hh_scene *scene, const hh_parameter *sampler) {
    hh_scene_state *state = scene->state;
    hh_texture_shape shape = sampler->type->shape;
    int side = sampler->is_height_map ? 256 : shape == HH_TEXTURE_2D ? 128 : 32;
    int depth = shape == HH_TEXTURE_2D ? 1 : shape == HH_TEXTURE_3D ? side : 6;
    hh_texture *texture = sampler->is_height_map ? &state->terrain : &state->pictures[shape];
    if (!texture->pixels) {
        *texture = (hh_texture){hh_next_serial(scene), shape, side, side, depth};
        texture->pixels = hh_alloc(&state->arena, hh_texture_size(texture));
        (sampler->is_height_map ? hh_paint_terrain : paint_squares)(texture);
        if (!hh_make_mipmaps(texture)) abort();
    }
    return *texture;
}

static hh_image **find_image(hh_scene_state *state, const char *sampler) {
    hh_image **link = &state->images;
    while (*link && !hh_equal((*link)->sampler, sampler)) link = &(*link)->next;
    return link;
}

void hh_scene_textures(hh_scene *scene, hh_draw *draw) {
    hh_scene_state *state = scene->state;
    const hh_parameters *parameters = &scene->effect->parameters;
    state->textures.count = 0;
    for (int i = 0; i < parameters->list.count; i++) {
        const hh_parameter *parameter = &parameters->list.items[i];
        if (parameter->type->kind != HH_SAMPLER) continue;
        hh_texture_shape shape = parameter->type->shape;
        const hh_image *image = shape == HH_TEXTURE_2D ? *find_image(state, parameter->name) : NULL;
        hh_texture texture = image ? image->texture : built_in_picture(scene, parameter);
        HH_PUSH(&state->arena, state->textures, texture);
    }
    draw->textures = state->textures.items;
    draw->texture_count = state->textures.count;
}

static bool check_image(const hh_effect *effect, const char *sampler, int width, int height,
                        hh_diagnostics *diagnostics) {
    if (width < 1 || height < 1 || width > HH_MAX_IMAGE_SIDE || height > HH_MAX_IMAGE_SIDE)
        return hh_fail(diagnostics, "the image is %dx%d, and the limit is %d pixels on a side",
                       width, height, HH_MAX_IMAGE_SIDE);
    for (int i = 0; i < effect->parameters.list.count; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (!hh_equal(parameter->name, sampler)) continue;
        if (parameter->type->kind == HH_SAMPLER && parameter->type->shape == HH_TEXTURE_2D)
            return true;
        return hh_fail(diagnostics, "%s is a %s, and only a 2D sampler takes an image", sampler,
                       parameter->type->name);
    }
    return hh_fail(diagnostics, "this effect has no sampler named '%s'", sampler);
}

// The image, its pixels and its name share one block.
static hh_image *copy_image(const char *sampler, int width, int height, const uint8_t *pixels) {
    hh_texture texture = {0, HH_TEXTURE_2D, width, height, 1};
    size_t row = 4 * (size_t)width, size = hh_texture_size(&texture),
           name_size = strlen(sampler) + 1;
    hh_image *image = malloc(sizeof *image + size + name_size);
    if (!image) return NULL;
    texture.pixels = (uint8_t *)(image + 1);
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(texture.pixels + y * row, pixels + ((size_t)height - 1 - y) * row, row);
    image->sampler = memcpy(texture.pixels + size, sampler, name_size);
    image->texture = texture;
    if (hh_make_mipmaps(&texture)) return image;
    free(image);
    return NULL;
}

bool hh_scene_set_image(hh_scene *scene, const char *sampler, int width, int height,
                        const uint8_t *pixels, hh_diagnostics *diagnostics) {
    hh_image **link = find_image(scene->state, sampler), *old = *link;
    hh_image *rest = old ? old->next : NULL;
    if (pixels) {
        if (!check_image(scene->effect, sampler, width, height, diagnostics)) return false;
        hh_image *image = copy_image(sampler, width, height, pixels);
        if (!image) return hh_fail(diagnostics, "there is not enough memory for the image");
        image->texture.serial = hh_next_serial(scene);
        image->next = rest;
        rest = image;
    }
    *link = rest;
    free(old);
    return true;
}
