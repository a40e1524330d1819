// A primitive of glTF's meshes: its attributes, morphed and skinned as the file is at rest.
#include "mesh/gltf_document.h"

static const char *const attribute_names[HH_ATTRIBUTE_COUNT] = {
    [HH_ATTRIBUTE_POSITION] = "POSITION",   [HH_ATTRIBUTE_NORMAL] = "NORMAL",
    [HH_ATTRIBUTE_TEXCOORD] = "TEXCOORD_0", [HH_ATTRIBUTE_COLOR] = "COLOR_0",
    [HH_ATTRIBUTE_TANGENT] = "TANGENT",
};

// Empty if the attribute is missing, and after an error.
static hh_gltf_array read_attribute(Gltf *gltf, const hh_json *index, size_t width,
                                    size_t vertex_count) {
    hh_gltf_array values = hh_gltf_read_accessor(gltf, index, width);
    if (values.items && values.count < vertex_count)
        hh_draft_fail(gltf->draft, "an attribute has fewer values than vertices");
    if (!gltf->draft->has_failed) return values;
    free(values.copy);
    return (hh_gltf_array){0};
}

static void morph(Gltf *gltf, hh_gltf_array *values, hh_attribute attribute, const hh_json *targets,
                  const hh_json *weights) {
    size_t width = (size_t)hh_attribute_width(attribute);
    for (size_t target = 0; values->items && target < hh_json_length(targets); target++) {
        float weight = (float)hh_json_value(item(weights, target));
        if (weight == 0) continue;
        const hh_json *index = hh_json_get(item(targets, target), attribute_names[attribute]);
        hh_gltf_array moves = read_attribute(gltf, index, width, values->count);
        float *moved = moves.items ? hh_gltf_own_floats(gltf, values, width) : NULL;
        for (size_t i = 0; moved && i < values->count * width; i++)
            if (i % width < moves.components) moved[i] += weight * ((const float *)moves.items)[i];
        free(moves.copy);
    }
}

// In glTF v runs down the image, and in GL up.
static void flip_texcoords(Gltf *gltf, hh_gltf_array *values) {
    float *texcoords = hh_gltf_own_floats(gltf, values, 2);
    for (size_t i = 0; texcoords && i < values->count; i++)
        texcoords[2 * i + 1] = 1 - texcoords[2 * i + 1];
}

// Gathers JOINTS_n and WEIGHTS_n. The result is from malloc, or NULL if there are none.
static hh_influence *read_influences(Gltf *gltf, const hh_json *attributes,
                                     const hh_gltf_pose *pose, hh_part *part) {
    enum { PER_SET = 4 };
    hh_arena *arena = &gltf->draft->arena;
    size_t sets = 0, count = part->vertex_count;
    while (hh_json_get(attributes, hh_format(arena, "JOINTS_%d", (int)sets))) sets++;
    if (!sets) return NULL;
    hh_influence *influences = calloc(count, sets * PER_SET * sizeof *influences);
    if (!influences) hh_draft_lacks_memory(gltf->draft);
    for (size_t set = 0; influences && set < sets; set++) {
        hh_gltf_array joints = read_attribute(
            gltf, hh_json_get(attributes, hh_format(arena, "JOINTS_%d", (int)set)), PER_SET, count);
        hh_gltf_array weights =
            read_attribute(gltf, hh_json_get(attributes, hh_format(arena, "WEIGHTS_%d", (int)set)),
                           PER_SET, count);
        for (size_t i = 0; joints.items && weights.items && i < count * PER_SET; i++) {
            float joint = ((const float *)joints.items)[i],
                  weight = ((const float *)weights.items)[i];
            if (!(weight > 0) || i % PER_SET >= weights.components) continue;
            if (joint >= 0 && joint < (float)pose->joint_count)
                influences[(i / PER_SET * sets + set) * PER_SET + i % PER_SET] =
                    (hh_influence){&pose->joints[(size_t)joint], weight};
            else
                hh_draft_fail(gltf->draft, "joint %g is out of range: its skin has %g", joint,
                              (double)pose->joint_count);
        }
        free(joints.copy);
        free(weights.copy);
    }
    part->influences = influences;
    part->influences_per_vertex = (uint32_t)(sets * PER_SET);
    return influences;
}

void hh_gltf_add_primitive(Gltf *gltf, const hh_json *primitive, const hh_gltf_pose *pose) {
    const hh_json *mode = hh_json_get(primitive, "mode"),
                  *named = hh_json_get(primitive, "attributes");
    if (size_of(mode) > HH_PART_TRIANGLE_FAN) {
        hh_draft_fail(gltf->draft, "%g is not a mode of drawing", hh_json_value(mode));
        return;
    }
    hh_gltf_array indices = hh_gltf_read_accessor(gltf, hh_json_get(primitive, "indices"), 0);
    hh_part part = {.mode = mode ? (hh_part_mode)size_of(mode) : HH_PART_TRIANGLES,
                    .matrix = pose->matrix,
                    .index_count = (uint32_t)indices.count,
                    .indices = indices.items};
    hh_gltf_array attributes[HH_ATTRIBUTE_COUNT] = {0};
    for (hh_attribute i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        if (!attribute_names[i]) continue;
        attributes[i] = read_attribute(gltf, hh_json_get(named, attribute_names[i]),
                                       (size_t)hh_attribute_width(i), part.vertex_count);
        morph(gltf, &attributes[i], i, hh_json_get(primitive, "targets"), pose->morph_weights);
        if (i == HH_ATTRIBUTE_TEXCOORD) flip_texcoords(gltf, &attributes[i]);
        part.attributes[i] = attributes[i].items;
        part.vertex_count = (uint32_t)attributes[HH_ATTRIBUTE_POSITION].count;
    }
    if (part.vertex_count) {
        hh_influence *influences = pose->joints ? read_influences(gltf, named, pose, &part) : NULL;
        hh_draft_add_part(gltf->draft, &part);
        free(influences);
    }
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) free(attributes[i].copy);
    free(indices.copy);
}
