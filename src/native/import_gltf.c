// The geometry of glTF 2.0. Assimp 5.2 misreads quantised attributes and drops faces with a bad
// index, both silently, so it gets only the files that need its Draco decoder.
#include "mesh/fill.h"
#include "native/import_scene.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { INT8 = 5120, UINT8, INT16, UINT16, UINT32 = 5125, FLOAT32 };

typedef struct {
    const char *bytes;
    size_t size;
    size_t stride; // Of a buffer view, or 0.
} Span;

typedef struct {
    hh_draft *draft;
    const char *path;
    json_t *root;
    Span *buffers;
    size_t buffer_bytes;
    HH_LIST(char *) owned;
} Gltf;

// A dotted path of keys. Missing anywhere gives NULL, which Jansson's functions all take.
static json_t *get(json_t *object, const char *path) {
    for (size_t length;; path += length + 1) {
        length = strcspn(path, ".");
        object = json_object_getn(object, path, length);
        if (!path[length]) return object;
    }
}

// Counts, offsets and indices. One that is not valid comes out too large for any check to pass.
static double size_of(const json_t *value) {
    double number = json_number_value(value);
    return !value || (json_is_number(value) && number >= 0 && number == floor(number))
               ? fmin(number, 0x1p48)
               : 0x1p48;
}

static json_t *entry(Gltf *gltf, const char *list, const json_t *index) {
    json_t *found = json_array_get(get(gltf->root, list), (size_t)size_of(index));
    if (index && found) return found;
    hh_draft_fail(gltf->draft, "there is no entry %g in its %s", json_number_value(index), list);
    return NULL;
}

static bool lists(const json_t *names, const char *name) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *listed = json_string_value(json_array_get(names, i));
        if (listed && hh_equal(listed, name)) return true;
    }
    return false;
}

static Span decode_base64(Gltf *gltf, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // One more than each digit's.
    for (int i = 0; digits[i]; i++) values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    char *bytes = malloc(strlen(text) / 4 * 3 + 3);
    HH_PUSH(&gltf->draft->arena, gltf->owned, bytes);
    if (!bytes) hh_draft_lacks_memory(gltf->draft);
    size_t size = 0;
    for (uint32_t bits = 0, held = 0; bytes && *text; text++) {
        if (!values[(uint8_t)*text]) continue;
        bits = bits << 6 | (values[(uint8_t)*text] - 1U);
        if ((held += 6) >= 8) bytes[size++] = (char)(bits >> (held -= 8));
    }
    return (Span){bytes, size};
}

static Span load_beside(Gltf *gltf, const char *uri) {
    const char *slash = strrchr(gltf->path, '/');
    hh_text path = {.arena = &gltf->draft->arena};
    hh_append(&path, gltf->path, slash ? (size_t)(slash + 1 - gltf->path) : 0);
    for (; *uri; uri++) {
        char digits[3] = {uri[1], (char)(uri[1] ? uri[2] : 0)};
        bool is_escape = *uri == '%' && strspn(digits, "0123456789abcdefABCDEF") == 2;
        hh_print(&path, "%c", is_escape ? (int)strtol(digits, NULL, 16) : *uri);
        uri += is_escape ? 2 : 0;
    }
    // A name in a file must not make us wait on a pipe or read a device without end.
    struct stat status;
    bool is_special = stat(path.chars, &status) == 0 && !S_ISREG(status.st_mode);
    size_t size = 0;
    char *bytes = is_special ? NULL : hh_read_whole_file(path.chars, &size);
    if (!bytes)
        hh_draft_fail(gltf->draft, "it needs %s: %s", path.chars,
                      is_special ? "Not a regular file" : strerror(errno));
    HH_PUSH(&gltf->draft->arena, gltf->owned, bytes);
    return (Span){bytes, size};
}

static bool load_buffers(Gltf *gltf, Span own) {
    const json_t *buffers = get(gltf->root, "buffers");
    gltf->buffers = HH_NEW(&gltf->draft->arena, Span, json_array_size(buffers));
    for (size_t i = 0; i < json_array_size(buffers) && !gltf->draft->has_failed; i++) {
        json_t *buffer = json_array_get(buffers, i);
        const char *uri = json_string_value(get(buffer, "uri"));
        // With no address, it may only describe what an optional extension decodes to.
        if (!uri && get(buffer, "extensions")) continue;
        Span span = !uri ? own
                    : !strncmp(uri, "data:", 5) && strchr(uri, ',')
                        ? decode_base64(gltf, strchr(uri, ','))
                        : load_beside(gltf, uri);
        double length = size_of(get(buffer, "byteLength"));
        if ((double)span.size < length)
            hh_draft_fail(gltf->draft, "the file is cut off: a buffer ends at byte %g of %g",
                          (double)span.size, length);
        gltf->buffers[i] = span;
        gltf->buffer_bytes += span.size;
    }
    return !gltf->draft->has_failed;
}

static size_t component_size(double type) {
    return type == INT8 || type == UINT8       ? 1
           : type == INT16 || type == UINT16   ? 2
           : type == UINT32 || type == FLOAT32 ? 4
                                               : 0;
}

static double read_component(const char *bytes, int type, bool is_normalized) {
    union {
        int8_t i8;
        uint8_t u8;
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } raw;
    switch (type) {
    case FLOAT32: memcpy(&raw, bytes, 4); return raw.f32;
    case UINT32: memcpy(&raw, bytes, 4); return raw.u32;
    case UINT16: memcpy(&raw, bytes, 2); return is_normalized ? raw.u16 / 65535.0 : raw.u16;
    case INT16:
        memcpy(&raw, bytes, 2);
        return is_normalized ? fmax(raw.i16 / 32767.0, -1) : raw.i16;
    case UINT8: memcpy(&raw, bytes, 1); return is_normalized ? raw.u8 / 255.0 : raw.u8;
    default: memcpy(&raw, bytes, 1); return is_normalized ? fmax(raw.i8 / 127.0, -1) : raw.i8;
    }
}

typedef struct {
    double index; // For messages.
    size_t count, components, component_size;
    int type;
    bool is_normalized;
    // Each element is read as `width` floats, or with a width of 0 as one index.
    size_t width;
    void *out;
} Accessor;

// Finds `count` elements of `size` bytes where `place` says, by its bufferView and byteOffset.
static bool locate(Gltf *gltf, const Accessor *accessor, json_t *place, size_t count, size_t size,
                   Span *span) {
    json_t *view = entry(gltf, "bufferViews", get(place, "bufferView"));
    if (!view || !entry(gltf, "buffers", get(view, "buffer"))) return false;
    Span buffer = gltf->buffers[(size_t)size_of(get(view, "buffer"))];
    double start = size_of(get(view, "byteOffset")), length = size_of(get(view, "byteLength"));
    if (!buffer.bytes || start + length > (double)buffer.size)
        return hh_draft_fail(gltf->draft, "buffer view %g runs past the end of its buffer",
                             size_of(get(place, "bufferView")));
    double offset = size_of(get(place, "byteOffset"));
    double stride = fmax(size_of(get(view, "byteStride")), (double)size);
    if (offset + (count ? (double)(count - 1) * stride + (double)size : 0) > length)
        return hh_draft_fail(gltf->draft,
                             "accessor %g counts %g, which is more than its buffer "
                             "view holds",
                             accessor->index, (double)count);
    *span = (Span){.bytes = buffer.bytes + (size_t)(start + offset), .stride = (size_t)stride};
    return true;
}

// What an element lacks reads as in GL, from (0, 0, 0, 1). With no `bytes` it is all zeros.
static void read_element(const Accessor *accessor, size_t element, const char *bytes) {
    if (!accessor->width)
        ((uint32_t *)accessor->out)[element] =
            bytes ? (uint32_t)read_component(bytes, accessor->type, false) : 0;
    for (size_t i = 0; i < accessor->width; i++) {
        double value = i == 3 && i >= accessor->components;
        if (bytes && i < accessor->components)
            value = read_component(bytes + i * accessor->component_size, accessor->type,
                                   accessor->is_normalized);
        ((float *)accessor->out)[element * accessor->width + i] = (float)value;
    }
}

static bool is_index_type(double type) {
    return type == UINT8 || type == UINT16 || type == UINT32;
}

static bool read_sparse(Gltf *gltf, const Accessor *accessor, json_t *sparse) {
    size_t count = (size_t)size_of(get(sparse, "count"));
    double type = size_of(get(sparse, "indices.componentType"));
    if (!is_index_type(type))
        return hh_draft_fail(gltf->draft, "accessor %g has a wrong type", accessor->index);
    Span indices = {0}, values = {0};
    if (!locate(gltf, accessor, get(sparse, "indices"), count, component_size(type), &indices) ||
        !locate(gltf, accessor, get(sparse, "values"), count,
                accessor->components * accessor->component_size, &values))
        return false;
    for (size_t i = 0; i < count; i++) {
        double element = read_component(indices.bytes + i * indices.stride, (int)type, false);
        if (element >= (double)accessor->count)
            return hh_draft_fail(gltf->draft, "sparse index %g of accessor %g is out of range",
                                 element, accessor->index);
        read_element(accessor, (size_t)element, values.bytes + i * values.stride);
    }
    return true;
}

// Gives a count of 0 and no array for an `index` of NULL, and after an error. Free `out` anyway.
static Accessor read_accessor(Gltf *gltf, const json_t *index, size_t width) {
    json_t *json = index && !gltf->draft->has_failed ? entry(gltf, "accessors", index) : NULL;
    if (!json) return (Accessor){0};
    const char *shape = json_string_value(get(json, "type"));
    double type = size_of(get(json, "componentType"));
    Accessor accessor = {.index = size_of(index),
                         .count = (size_t)size_of(get(json, "count")),
                         .component_size = component_size(type),
                         .is_normalized = json_is_true(get(json, "normalized")),
                         .width = width};
    static const char *const shapes[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (size_t i = 0; shape && i < HH_COUNT(shapes); i++)
        if (hh_equal(shape, shapes[i])) accessor.components = i + 1;
    size_t size = accessor.components * accessor.component_size;
    if (!size || (!width && !is_index_type(type))) {
        hh_draft_fail(gltf->draft, "accessor %g has a wrong type", accessor.index);
        return (Accessor){0};
    }
    accessor.type = (int)type;

    // One with no view starts as zeros, and so could claim any count.
    if (!get(json, "bufferView") && accessor.count > gltf->buffer_bytes) {
        hh_draft_fail(gltf->draft, "accessor %g counts %g, which is more than the file could hold",
                      accessor.index, (double)accessor.count);
        return (Accessor){0};
    }
    Span span = {0};
    if ((get(json, "bufferView") && !locate(gltf, &accessor, json, accessor.count, size, &span)) ||
        !hh_draft_check_size(gltf->draft, width ? (double)accessor.count : 0,
                             width ? 0 : (double)accessor.count / 3))
        return (Accessor){0};
    if (!(accessor.out = malloc((accessor.count + 1) * (width ? width : 1) * sizeof(float)))) {
        hh_draft_lacks_memory(gltf->draft);
        return (Accessor){0};
    }
    for (size_t i = 0; i < accessor.count; i++)
        read_element(&accessor, i, span.bytes ? span.bytes + i * span.stride : NULL);
    if (get(json, "sparse")) read_sparse(gltf, &accessor, get(json, "sparse"));
    return accessor;
}

static void add_primitive(Gltf *gltf, json_t *primitive, const hh_matrix *matrix) {
    static const char *const names[HH_ATTRIBUTE_COUNT] = {"POSITION", "NORMAL", "TEXCOORD_0",
                                                          "COLOR_0"};
    const json_t *mode = get(primitive, "mode");
    hh_part part = {.mode = mode ? (hh_part_mode)fmin(size_of(mode), INT16_MAX) : HH_PART_TRIANGLES,
                    .matrix = matrix->cells};
    Accessor attributes[HH_ATTRIBUTE_COUNT],
        indices = read_accessor(gltf, get(primitive, "indices"), 0);
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        attributes[i] = read_accessor(gltf, get(get(primitive, "attributes"), names[i]),
                                      (size_t)hh_attribute_width(i));
        part.attributes[i] = attributes[i].out;
        if (attributes[i].out && attributes[i].count < attributes[0].count)
            hh_draft_fail(gltf->draft, "an attribute has fewer values than vertices");
    }
    // In glTF v runs down the image, and in GL up.
    float *texcoords = attributes[HH_ATTRIBUTE_TEXCOORD].out;
    for (size_t i = 0; i < attributes[HH_ATTRIBUTE_TEXCOORD].count; i++)
        texcoords[2 * i + 1] = 1 - texcoords[2 * i + 1];

    part.vertex_count = (uint32_t)attributes[0].count;
    part.index_count = (uint32_t)indices.count;
    part.indices = indices.out;
    if (part.vertex_count) hh_draft_add_part(gltf->draft, &part);
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) free(attributes[i].out);
    free(indices.out);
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

static void read_numbers(const json_t *array, double *numbers, size_t count) {
    for (size_t i = 0; i < count && i < json_array_size(array); i++)
        numbers[i] = json_number_value(json_array_get(array, i));
}

static hh_matrix matrix_of_node(json_t *node) {
    Pose pose = rest_pose;
    for (int i = 0; i < HH_COUNT(pose_parts); i++)
        read_numbers(get(node, pose_parts[i].of_node), pose.numbers + pose_parts[i].first,
                     pose_parts[i].width);
    hh_matrix matrix = matrix_of_pose(&pose);
    read_numbers(get(node, "matrix"), matrix.cells, 16);
    return matrix;
}

// A node with no instances draws its mesh once, in the rest pose.
static void add_mesh(Gltf *gltf, json_t *node, hh_matrix world) {
    const json_t *primitives = get(entry(gltf, "meshes", get(node, "mesh")), "primitives");
    json_t *instances = get(node, "extensions.EXT_mesh_gpu_instancing.attributes");
    Accessor parts[HH_COUNT(pose_parts)];
    size_t count = 1;
    for (int i = 0; i < HH_COUNT(parts); i++) {
        parts[i] =
            read_accessor(gltf, get(instances, pose_parts[i].of_instances), pose_parts[i].width);
        if (parts[i].count > count) count = parts[i].count;
    }
    for (size_t instance = 0; instance < count && !gltf->draft->has_failed; instance++) {
        Pose pose = rest_pose;
        for (int i = 0; i < HH_COUNT(parts); i++)
            for (size_t k = 0; instance < parts[i].count && k < parts[i].width; k++)
                pose.numbers[pose_parts[i].first + k] =
                    ((float *)parts[i].out)[instance * parts[i].width + k];
        hh_matrix matrix = hh_multiply(world, matrix_of_pose(&pose));
        for (size_t i = 0; i < json_array_size(primitives); i++)
            add_primitive(gltf, json_array_get(primitives, i), &matrix);
    }
    for (int i = 0; i < HH_COUNT(parts); i++) free(parts[i].out);
}

// Needs no recursion, however deep the tree. Depth first, so that meshes come in the file's order.
static bool add_scene(Gltf *gltf) {
    typedef struct {
        const json_t *nodes;
        size_t next;
        hh_matrix matrix;
    } Level;
    hh_draft *draft = gltf->draft;
    const json_t *chosen = get(gltf->root, "scene");
    json_t *scene = json_array_get(get(gltf->root, "scenes"), (size_t)size_of(chosen));
    if (!scene) return hh_draft_fail(draft, "the file holds no scene");
    bool *is_seen = HH_NEW(&draft->arena, bool, json_array_size(get(gltf->root, "nodes")));
    HH_LIST(Level) levels = {0};
    HH_PUSH(&draft->arena, levels, (Level){get(scene, "nodes"), 0, HH_IDENTITY});
    while (levels.count && !draft->has_failed) {
        Level *level = &levels.items[levels.count - 1];
        const json_t *index = json_array_get(level->nodes, level->next++);
        json_t *node = index ? entry(gltf, "nodes", index) : NULL;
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
    const json_t *required = get(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        bool is_known = !name;
        for (int k = 0; k < HH_COUNT(known) && !is_known; k++) is_known = strstr(name, known[k]);
        if (!is_known)
            return hh_draft_fail(gltf->draft, "it needs the extension %s, which %s", name,
                                 strstr(name, "meshopt") ? "only the browser version reads"
                                                         : "is not supported");
    }
    return true;
}

static bool import_document(Gltf *gltf, Span own_buffer) {
    const char *version = json_string_value(get(gltf->root, "asset.version"));
    if (!version || *version != '2') return hh_draft_fail(gltf->draft, "this is not glTF 2");
    const json_t *required = get(gltf->root, "extensionsRequired");
    if (!lists(required, "KHR_draco_mesh_compression"))
        return check_extensions(gltf) && load_buffers(gltf, own_buffer) && add_scene(gltf);
    if (lists(required, "KHR_mesh_quantization"))
        return hh_draft_fail(gltf->draft, "only the browser version reads Draco together with "
                                          "KHR_mesh_quantization");
    return hh_import_with_assimp(gltf->draft, gltf->path);
}

// A GLB is a header of 12 bytes, and then chunks that each begin with their size and their type.
static bool split_glb(hh_draft *draft, Span file, Span chunks[2]) {
    size_t at = 12;
    for (int i = 0; i < 2 && (i == 0 || at < file.size); i++) {
        uint32_t size = 0;
        if (at + 8 <= file.size) memcpy(&size, file.bytes + at, sizeof size);
        if (at + 8 + size > file.size)
            return hh_draft_fail(draft, "at byte %g: the file is cut off", (double)file.size);
        chunks[i] = (Span){file.bytes + at + 8, size};
        at += 8 + (size_t)size;
    }
    return true;
}

bool hh_import_gltf(hh_draft *draft, const char *path, const char *bytes, size_t size) {
    size_t mark = strncmp(bytes, "\xEF\xBB\xBF", 3) ? 0 : 3;
    Span chunks[2] = {{bytes + mark, size - mark}};
    if (!strncmp(bytes, "glTF", 4) && !split_glb(draft, chunks[0], chunks)) return false;

    json_error_t error;
    Gltf gltf = {.draft = draft, .path = path};
    gltf.root = json_loadb(chunks[0].bytes, chunks[0].size,
                           JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, &error);
    if (!gltf.root)
        return hh_draft_fail(draft, "line %d: the file is cut off or is not valid glTF: %s",
                             error.line, error.text);
    bool is_imported = import_document(&gltf, chunks[1]);
    for (int i = 0; i < gltf.owned.count; i++) free(gltf.owned.items[i]);
    json_decref(gltf.root);
    return is_imported;
}
