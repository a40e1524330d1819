// glTF's scene: the tree of nodes, their skins and their instances.
#include "mesh/gltf_document.h"

// Translation, rotation and scale.
static const struct {
    const char *of_node, *of_instances;
    size_t first, width;
} transform_parts[] = {
    {"translation", "TRANSLATION", 0, 3}, {"rotation", "ROTATION", 3, 4}, {"scale", "SCALE", 7, 3}};

typedef struct {
    double numbers[10];
} Transform;

static const Transform no_transform = {{0, 0, 0, 0, 0, 0, 1, 1, 1, 1}};

static hh_matrix matrix_of(const Transform *transform) {
    const double *t = transform->numbers, *s = t + 7, x = t[3], y = t[4], z = t[5], w = t[6];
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
    for (size_t i = 0; i < count && i < hh_json_length(array); i++)
        numbers[i] = hh_json_value(item(array, i));
}

static hh_matrix matrix_of_node(const hh_json *node) {
    Transform transform = no_transform;
    for (int i = 0; i < HH_COUNT(transform_parts); i++)
        read_numbers(hh_json_get(node, transform_parts[i].of_node),
                     transform.numbers + transform_parts[i].first, transform_parts[i].width);
    hh_matrix matrix = matrix_of(&transform);
    read_numbers(hh_json_get(node, "matrix"), matrix.cells, 16);
    return matrix;
}

// A joint may be anywhere in the file, so every node is placed before any is drawn.
typedef struct {
    const hh_json *json;
    hh_matrix world;
    bool is_child, is_hidden, is_drawn;
} Node;

typedef HH_LIST(Node *) Nodes;

static Node *node_at(Gltf *gltf, Node *nodes, const hh_json *index) {
    return entry(gltf, "nodes", index) ? &nodes[(size_t)size_of(index)] : NULL;
}

// Walks use a stack and no recursion, however deep the tree. The first node goes on top, so that
// meshes come in the file's order.
static void push_nodes(Gltf *gltf, Node *nodes, Nodes *stack, const hh_json *indices) {
    for (size_t i = hh_json_length(indices); i--;) {
        Node *node = node_at(gltf, nodes, item(indices, i));
        if (node) HH_PUSH(&gltf->draft->arena, *stack, node);
    }
}

static void push_roots(Gltf *gltf, Node *nodes, Nodes *stack) {
    for (size_t i = hh_json_length(hh_json_get(gltf->root, "nodes")); i--;)
        if (!nodes[i].is_child) HH_PUSH(&gltf->draft->arena, *stack, &nodes[i]);
}

static void refuse_repeated(Gltf *gltf, const Node *nodes, const Node *node) {
    hh_draft_fail(gltf->draft, "node %d is in the scene twice", (int)(node - nodes));
}

static Node *place_nodes(Gltf *gltf) {
    const hh_json *list = hh_json_get(gltf->root, "nodes");
    Node *nodes = HH_NEW(&gltf->draft->arena, Node, hh_json_length(list));
    Nodes stack = {0};
    for (size_t i = 0; i < hh_json_length(list); i++) {
        const hh_json *json = nodes[i].json = item(list, i);
        const hh_json *visible = hh_json_get(json, "extensions.KHR_node_visibility.visible");
        nodes[i].world = matrix_of_node(json);
        nodes[i].is_hidden = visible && hh_json_value(visible) == 0;
        for (push_nodes(gltf, nodes, &stack, hh_json_get(json, "children")); stack.count;) {
            Node *child = stack.items[--stack.count];
            if (child->is_child) refuse_repeated(gltf, nodes, child);
            child->is_child = true;
        }
    }
    for (push_roots(gltf, nodes, &stack); stack.count && !gltf->draft->has_failed;) {
        const Node *parent = stack.items[--stack.count];
        int first_child = stack.count;
        push_nodes(gltf, nodes, &stack, hh_json_get(parent->json, "children"));
        for (int i = first_child; i < stack.count; i++)
            stack.items[i]->world = hh_multiply(parent->world, stack.items[i]->world);
    }
    return nodes;
}

// The result is from malloc.
static hh_matrix *place_joints(Gltf *gltf, Node *nodes, const hh_json *skin) {
    const hh_json *indices = hh_json_get(skin, "joints");
    hh_gltf_array binds = hh_gltf_read_accessor(gltf, hh_json_get(skin, "inverseBindMatrices"), 16);
    if (binds.items && binds.count < hh_json_length(indices))
        hh_draft_fail(gltf->draft, "a skin has fewer inverse bind matrices than joints");
    hh_matrix *joints = calloc(hh_json_length(indices) + 1, sizeof *joints);
    if (!joints) hh_draft_lacks_memory(gltf->draft);
    for (size_t i = 0; joints && i < hh_json_length(indices) && !gltf->draft->has_failed; i++) {
        const Node *joint = node_at(gltf, nodes, item(indices, i));
        hh_matrix bind = HH_IDENTITY;
        for (size_t k = 0; binds.items && k < 16; k++)
            bind.cells[k] = ((const float *)binds.items)[16 * i + k];
        if (joint) joints[i] = hh_multiply(joint->world, bind);
    }
    free(binds.copy);
    return joints;
}

// With no instances it is drawn once.
static void add_mesh(Gltf *gltf, const hh_json *mesh, hh_gltf_pose pose, const hh_json *instances) {
    const hh_json *primitives = hh_json_get(mesh, "primitives");
    if (!pose.morph_weights) pose.morph_weights = hh_json_get(mesh, "weights");
    hh_gltf_array parts[HH_COUNT(transform_parts)];
    size_t count = 1;
    for (int i = 0; i < HH_COUNT(parts); i++) {
        parts[i] =
            hh_gltf_read_accessor(gltf, hh_json_get(instances, transform_parts[i].of_instances),
                                  transform_parts[i].width);
        if (parts[i].count > count) count = parts[i].count;
    }
    hh_matrix world = pose.matrix;
    for (size_t instance = 0; instance < count && !gltf->draft->has_failed; instance++) {
        Transform transform = no_transform;
        for (int i = 0; i < HH_COUNT(parts); i++)
            for (size_t k = 0; instance < parts[i].count && k < transform_parts[i].width; k++)
                transform.numbers[transform_parts[i].first + k] =
                    ((const float *)parts[i].items)[instance * transform_parts[i].width + k];
        pose.matrix = hh_multiply(world, matrix_of(&transform));
        for (size_t i = 0; i < hh_json_length(primitives); i++)
            hh_gltf_add_primitive(gltf, item(primitives, i), &pose);
    }
    for (int i = 0; i < HH_COUNT(parts); i++) free(parts[i].copy);
}

static void add_node(Gltf *gltf, Node *nodes, const Node *node) {
    const hh_json *json = node->json;
    const hh_json *skin =
        hh_json_get(json, "skin") ? entry(gltf, "skins", hh_json_get(json, "skin")) : NULL;
    hh_matrix *joints = skin ? place_joints(gltf, nodes, skin) : NULL;
    hh_gltf_pose pose = {.matrix = node->world,
                         .morph_weights = hh_json_get(json, "weights"),
                         .joints = joints,
                         .joint_count = hh_json_length(hh_json_get(skin, "joints"))};
    add_mesh(gltf, entry(gltf, "meshes", hh_json_get(json, "mesh")), pose,
             hh_json_get(json, "extensions.EXT_mesh_gpu_instancing.attributes"));
    free(joints);
}

// A file with no scene is a library. It is shown whole: all its trees of nodes, or if they hold no
// mesh, all its meshes.
static void add_scene(Gltf *gltf) {
    hh_draft *draft = gltf->draft;
    const hh_json *chosen = hh_json_get(gltf->root, "scene"),
                  *meshes = hh_json_get(gltf->root, "meshes");
    const hh_json *scene =
        chosen ? entry(gltf, "scenes", chosen) : item(hh_json_get(gltf->root, "scenes"), 0);
    Node *nodes = place_nodes(gltf);
    Nodes stack = {0};
    if (scene)
        push_nodes(gltf, nodes, &stack, hh_json_get(scene, "nodes"));
    else
        push_roots(gltf, nodes, &stack);
    bool is_any_hidden = false;
    while (stack.count && !draft->has_failed) {
        Node *node = stack.items[--stack.count];
        if (node->is_drawn) refuse_repeated(gltf, nodes, node);
        node->is_drawn = true;
        is_any_hidden |= node->is_hidden;
        if (node->is_hidden) continue;
        if (hh_json_get(node->json, "mesh")) add_node(gltf, nodes, node);
        push_nodes(gltf, nodes, &stack, hh_json_get(node->json, "children"));
    }
    if (draft->points.count) return;
    if (is_any_hidden) hh_draft_fail(draft, "KHR_node_visibility hides all of its meshes");
    for (size_t i = 0; !scene && i < hh_json_length(meshes); i++)
        add_mesh(gltf, item(meshes, i), (hh_gltf_pose){HH_IDENTITY}, NULL);
}

// Extensions for materials, textures and lights change only what a shader does here.
static bool check_extensions(Gltf *gltf) {
    static const char *const known[] = {"_materials_",
                                        "_texture_",
                                        "_lights_",
                                        "_meshopt_compression",
                                        "KHR_draco_mesh_compression",
                                        "KHR_mesh_quantization",
                                        "KHR_node_visibility",
                                        "EXT_mesh_gpu_instancing"};
    const hh_json *required = hh_json_get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < hh_json_length(required); i++) {
        const char *name = hh_json_text(item(required, i));
        bool is_known = !name;
        for (int k = 0; k < HH_COUNT(known) && !is_known; k++) is_known = strstr(name, known[k]);
        if (!is_known)
            return hh_draft_fail(gltf->draft, "it needs the extension %s, which is not supported",
                                 name);
    }
    return true;
}

static bool check_buffers(Gltf *gltf, size_t count) {
    const hh_json *buffers = hh_json_get(gltf->root, "buffers");
    if (hh_json_length(buffers) != count)
        return hh_draft_fail(gltf->draft, "the file is not valid glTF: its buffers are not a list");
    for (size_t i = 0; i < hh_json_length(buffers); i++) {
        hh_span span = gltf->buffers[i];
        double length = size_of(hh_json_get(item(buffers, i), "byteLength"));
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
    const char *version = hh_json_text(hh_json_get(document, "asset.version"));
    if (!version || *version != '2') return hh_draft_fail(draft, "this is not glTF 2");
    if (!check_extensions(&gltf) || !check_buffers(&gltf, buffer_count)) return false;
    size_t view_count = hh_json_length(hh_json_get(document, "bufferViews"));
    gltf.decoded_views = HH_NEW(&draft->arena, hh_span, view_count);
    add_scene(&gltf);
    for (size_t i = 0; i < view_count; i++) free((void *)gltf.decoded_views[i].bytes);
    return !draft->has_failed;
}
