// glTF's scene: the tree of nodes, their instances, and the primitives of their meshes.
#include "mesh/gltf_document.h"
#include "mesh/matrix.h"

static void add_primitive(Gltf *gltf, const hh_json *primitive, const hh_matrix *matrix) {
    static const char *const names[HH_ATTRIBUTE_COUNT] = {"POSITION", "NORMAL", "TEXCOORD_0",
                                                          "COLOR_0"};
    const hh_json *mode = get(primitive, "mode");
    hh_part part = {.mode = mode ? (hh_part_mode)fmin(size_of(mode), INT16_MAX) : HH_PART_TRIANGLES,
                    .matrix = matrix->cells};
    hh_gltf_array attributes[HH_ATTRIBUTE_COUNT],
        indices = hh_gltf_read_accessor(gltf, get(primitive, "indices"), 0);
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        attributes[i] = hh_gltf_read_accessor(gltf, get(get(primitive, "attributes"), names[i]),
                                              (size_t)hh_attribute_width(i));
        part.attributes[i] = attributes[i].items;
        if (attributes[i].items && attributes[i].count < attributes[0].count)
            hh_draft_fail(gltf->draft, "an attribute has fewer values than vertices");
    }
    // In glTF v runs down the image, and in GL up.
    float *texcoords = attributes[HH_ATTRIBUTE_TEXCOORD].items;
    for (size_t i = 0; i < attributes[HH_ATTRIBUTE_TEXCOORD].count; i++)
        texcoords[2 * i + 1] = 1 - texcoords[2 * i + 1];

    part.vertex_count = (uint32_t)attributes[0].count;
    part.index_count = (uint32_t)indices.count;
    part.indices = indices.items;
    if (part.vertex_count) hh_draft_add_part(gltf->draft, &part);
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) free(attributes[i].items);
    free(indices.items);
}

// Translation, rotation and scale.
static const struct {
    const char *of_node, *of_instances;
    size_t first, width;
} pose_parts[] = {
    {"translation", "TRANSLATION", 0, 3}, {"rotation", "ROTATION", 3, 4}, {"scale", "SCALE", 7, 3}};

typedef struct {
    double numbers[10];
} Pose;

static const Pose rest_pose = {{0, 0, 0, 0, 0, 0, 1, 1, 1, 1}};

static hh_matrix matrix_of_pose(const Pose *pose) {
    const double *t = pose->numbers, *s = t + 7, x = t[3], y = t[4], z = t[5], w = t[6];
    // clang-format off
    hh_matrix matrix = {{
        1 - 2 * (y * y + z * z), 2 * (x * y + z * w),     2 * (x * z - y * w),     0,
        2 * (x * y - z * w),     1 - 2 * (x * x + z * z), 2 * (y * z + x * w),     0,
        2 * (x * z + y * w),     2 * (y * z - x * w),     1 - 2 * (x * x + y * y), 0,
        t[0],                    t[1],                    t[2],                    1}};
    // clang-format on
    for (int i = 0; i < 12; i++) matrix.cells[i] *= s[i / 4];
    return matrix;
}

static void read_numbers(const hh_json *array, double *numbers, size_t count) {
    for (size_t i = 0; i < count && i < length_of(array); i++)
        numbers[i] = number_of(item(array, i));
}

static hh_matrix matrix_of_node(const hh_json *node) {
    Pose pose = rest_pose;
    for (int i = 0; i < HH_COUNT(pose_parts); i++)
        read_numbers(get(node, pose_parts[i].of_node), pose.numbers + pose_parts[i].first,
                     pose_parts[i].width);
    hh_matrix matrix = matrix_of_pose(&pose);
    read_numbers(get(node, "matrix"), matrix.cells, 16);
    return matrix;
}

// A node with no instances draws its mesh once, in the rest pose.
static void add_mesh(Gltf *gltf, const hh_json *node, hh_matrix world) {
    const hh_json *primitives = get(entry(gltf, "meshes", get(node, "mesh")), "primitives");
    const hh_json *instances = get(node, "extensions.EXT_mesh_gpu_instancing.attributes");
    hh_gltf_array parts[HH_COUNT(pose_parts)];
    size_t count = 1;
    for (int i = 0; i < HH_COUNT(parts); i++) {
        parts[i] = hh_gltf_read_accessor(gltf, get(instances, pose_parts[i].of_instances),
                                         pose_parts[i].width);
        if (parts[i].count > count) count = parts[i].count;
    }
    for (size_t instance = 0; instance < count && !gltf->draft->has_failed; instance++) {
        Pose pose = rest_pose;
        for (int i = 0; i < HH_COUNT(parts); i++)
            for (size_t k = 0; instance < parts[i].count && k < pose_parts[i].width; k++)
                pose.numbers[pose_parts[i].first + k] =
                    ((float *)parts[i].items)[instance * pose_parts[i].width + k];
        hh_matrix matrix = hh_multiply(world, matrix_of_pose(&pose));
        for (size_t i = 0; i < length_of(primitives); i++)
            add_primitive(gltf, item(primitives, i), &matrix);
    }
    for (int i = 0; i < HH_COUNT(parts); i++) free(parts[i].items);
}

// Needs no recursion, however deep the tree. Depth first, so that meshes come in the file's order.
static bool add_scene(Gltf *gltf) {
    typedef struct {
        const hh_json *nodes;
        size_t next;
        hh_matrix matrix;
    } Level;
    hh_draft *draft = gltf->draft;
    const hh_json *chosen = get(gltf->root, "scene");
    const hh_json *scene = item(get(gltf->root, "scenes"), (size_t)size_of(chosen));
    if (!scene) return hh_draft_fail(draft, "the file holds no scene");
    bool *is_seen = HH_NEW(&draft->arena, bool, length_of(get(gltf->root, "nodes")));
    HH_LIST(Level) levels = {0};
    HH_PUSH(&draft->arena, levels, (Level){get(scene, "nodes"), 0, HH_IDENTITY});
    while (levels.count && !draft->has_failed) {
        Level *level = &levels.items[levels.count - 1];
        const hh_json *index = item(level->nodes, level->next++);
        const hh_json *node = index ? entry(gltf, "nodes", index) : NULL;
        if (!node) {
            levels.count--;
            continue;
        }
        if (is_seen[(size_t)size_of(index)])
            return hh_draft_fail(draft, "node %g is in the scene twice", size_of(index));
        is_seen[(size_t)size_of(index)] = true;
        hh_matrix world = hh_multiply(level->matrix, matrix_of_node(node));
        if (get(node, "mesh")) add_mesh(gltf, node, world);
        HH_PUSH(&draft->arena, levels, (Level){get(node, "children"), 0, world});
    }
    return !draft->has_failed;
}

// Extensions for materials, textures and lights change only what a shader does here.
static bool check_extensions(Gltf *gltf) {
    static const char *const known[] = {"_materials_", "_texture_", "_lights_",
                                        "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"};
    const hh_json *required = get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < length_of(required); i++) {
        const char *name = string_of(item(required, i));
        bool is_known = !name;
        for (int k = 0; k < HH_COUNT(known) && !is_known; k++) is_known = strstr(name, known[k]);
        if (!is_known)
            return hh_draft_fail(gltf->draft, "it needs the extension %s, which is not supported",
                                 name);
    }
    return true;
}

static bool check_buffers(Gltf *gltf, size_t count) {
    const hh_json *buffers = get(gltf->root, "buffers");
    if (length_of(buffers) != count)
        return hh_draft_fail(gltf->draft, "the file is not valid glTF: its buffers are not a list");
    for (size_t i = 0; i < length_of(buffers); i++) {
        hh_span span = gltf->buffers[i];
        double length = size_of(get(item(buffers, i), "byteLength"));
        if (span.bytes && (double)span.size < length)
            return hh_draft_fail(gltf->draft, "the file is cut off: a buffer ends at byte %g of %g",
                                 (double)span.size, length);
        gltf->buffer_bytes += span.size;
    }
    return true;
}

bool hh_draft_add_gltf(hh_draft *draft, const hh_json *document, const hh_span *buffers,
                       size_t buffer_count) {
    Gltf gltf = {draft, document, buffers};
    const char *version = string_of(get(document, "asset.version"));
    if (!version || *version != '2') return hh_draft_fail(draft, "this is not glTF 2");
    return check_extensions(&gltf) && check_buffers(&gltf, buffer_count) && add_scene(&gltf);
}
