// glTF's accessors: arrays of any type, strided, quantised or sparse, in a view of a buffer.
#include "mesh/gltf_document.h"

enum { INT8 = 5120, UINT8, INT16, UINT16, UINT32 = 5125, FLOAT32 };

typedef struct {
    const char *bytes;
    size_t stride;
} Elements;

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
    size_t width;
    void *out;
} Accessor;

// Finds `count` elements of `size` bytes where `place` says, by its bufferView and byteOffset.
static bool locate(Gltf *gltf, const Accessor *accessor, const hh_json *place, size_t count,
                   size_t size, Elements *elements) {
    hh_span span = hh_gltf_read_view(gltf, hh_json_get(place, "bufferView"));
    if (!span.bytes) return false;
    const hh_json *view = entry(gltf, "bufferViews", hh_json_get(place, "bufferView"));
    double offset = size_of(hh_json_get(place, "byteOffset"));
    double stride = fmax(size_of(hh_json_get(view, "byteStride")), (double)size);
    if (offset + (count ? (double)(count - 1) * stride + (double)size : 0) > (double)span.size)
        return hh_draft_fail(gltf->draft,
                             "accessor %g counts %g, which is more than its buffer "
                             "view holds",
                             accessor->index, (double)count);
    *elements = (Elements){.bytes = span.bytes + (size_t)offset, .stride = (size_t)stride};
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

static bool lie_as_wanted(const Accessor *accessor, Elements elements) {
    bool is_wanted_type = accessor->width
                              ? accessor->type == FLOAT32 && accessor->components == accessor->width
                              : accessor->type == UINT32 && accessor->components == 1;
    return is_wanted_type && elements.stride == 4 * accessor->components;
}

static void read_elements(const Accessor *accessor, Elements elements) {
    if (lie_as_wanted(accessor, elements))
        memcpy(accessor->out, elements.bytes, accessor->count * elements.stride);
    else
        for (size_t i = 0; i < accessor->count; i++)
            read_element(accessor, i, elements.bytes ? elements.bytes + i * elements.stride : NULL);
}

static bool is_index_type(double type) {
    return type == UINT8 || type == UINT16 || type == UINT32;
}

static bool read_sparse(Gltf *gltf, const Accessor *accessor, const hh_json *sparse) {
    size_t count = (size_t)size_of(hh_json_get(sparse, "count"));
    double type = size_of(hh_json_get(sparse, "indices.componentType"));
    if (!is_index_type(type))
        return hh_draft_fail(gltf->draft, "accessor %g has a wrong type", accessor->index);
    Elements indices = {0}, values = {0};
    if (!locate(gltf, accessor, hh_json_get(sparse, "indices"), count, component_size(type),
                &indices) ||
        !locate(gltf, accessor, hh_json_get(sparse, "values"), count,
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

hh_gltf_array hh_gltf_read_accessor(Gltf *gltf, const hh_json *index, size_t width) {
    const hh_json *json =
        index && !gltf->draft->has_failed ? entry(gltf, "accessors", index) : NULL;
    if (!json) return (hh_gltf_array){0};
    const char *shape = hh_json_text(hh_json_get(json, "type"));
    double type = size_of(hh_json_get(json, "componentType"));
    Accessor accessor = {.index = size_of(index),
                         .count = (size_t)size_of(hh_json_get(json, "count")),
                         .component_size = component_size(type),
                         .is_normalized = hh_json_value(hh_json_get(json, "normalized")) == 1,
                         .width = width};
    static const struct {
        const char *name;
        size_t components;
    } shapes[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    for (size_t i = 0; shape && i < HH_COUNT(shapes); i++)
        if (hh_equal(shape, shapes[i].name)) accessor.components = shapes[i].components;
    size_t size = accessor.components * accessor.component_size;
    if (!size || (!width && !is_index_type(type))) {
        hh_draft_fail(gltf->draft, "accessor %g has a wrong type", accessor.index);
        return (hh_gltf_array){0};
    }
    accessor.type = (int)type;

    // One with no view starts as zeros, and so could claim any count.
    if (!hh_json_get(json, "bufferView") && accessor.count > gltf->buffer_bytes) {
        hh_draft_fail(gltf->draft, "accessor %g counts %g, which is more than the file could hold",
                      accessor.index, (double)accessor.count);
        return (hh_gltf_array){0};
    }
    Elements elements = {0};
    if ((hh_json_get(json, "bufferView") &&
         !locate(gltf, &accessor, json, accessor.count, size, &elements)) ||
        !hh_draft_check_size(gltf->draft, width ? (double)accessor.count : 0,
                             width ? 0 : (double)accessor.count / 3))
        return (hh_gltf_array){0};
    bool is_aligned = (uintptr_t)elements.bytes % sizeof(float) == 0;
    if (lie_as_wanted(&accessor, elements) && is_aligned && !hh_json_get(json, "sparse"))
        return (hh_gltf_array){accessor.count, accessor.components, elements.bytes};
    if (!(accessor.out = malloc((accessor.count + 1) * (width ? width : 1) * sizeof(float)))) {
        hh_draft_lacks_memory(gltf->draft);
        return (hh_gltf_array){0};
    }
    read_elements(&accessor, elements);
    if (hh_json_get(json, "sparse")) read_sparse(gltf, &accessor, hh_json_get(json, "sparse"));
    return (hh_gltf_array){accessor.count, accessor.components, accessor.out, accessor.out};
}

float *hh_gltf_own_floats(Gltf *gltf, hh_gltf_array *array, size_t width) {
    if (array->copy || !array->items) return array->copy;
    size_t size = array->count * width * sizeof(float);
    if ((array->copy = malloc(size + 1)))
        array->items = memcpy(array->copy, array->items, size);
    else
        hh_draft_lacks_memory(gltf->draft);
    return array->copy;
}
