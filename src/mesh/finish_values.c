// Normals, texture coordinates and colours, from a draft's channels to a mesh's vertices.
#include "mesh/finish.h"

// How many copies of a vertex are searched for one with the same value. Missing one costs only
// another copy, and the bound keeps the time linear where a million faces meet.
enum { MOST_COPIES_SEARCHED = 16 };

// What is not finite stays as it is, for the findings to show. Returns whether any has a direction:
// exporters that have no normals often write zeros.
static bool normalize_normals(float *values, uint32_t count) {
    bool is_any_given = false;
    for (float *normal = values; normal < values + count; normal += 3) {
        double square = hh_dot(hh_load(normal), hh_load(normal));
        is_any_given |= square != 0 && !hh_is_missing(normal);
        if (square > 0 && square < INFINITY && fabs(square - 1) > 1e-6)
            hh_store(normal, hh_unit(hh_load(normal)));
    }
    return is_any_given;
}

// Colours that come as floats run to 1 in some files and to 255 in others.
static void rescale_colors(float *values, uint32_t count) {
    bool run_to_255[2] = {false}; // For the colour, and for alpha.
    for (uint32_t i = 0; i < count; i++)
        run_to_255[i % 4 == 3] |= values[i] >= 2 && values[i] < INFINITY;
    for (uint32_t i = 0; i < count; i++)
        if (run_to_255[i % 4 == 3]) values[i] /= 255;
}

// White, the corner of the texture, or a tangent that is yet to be made.
static void replace_not_finite(float *values, uint32_t count, hh_attribute attribute) {
    for (uint32_t i = 0; i < count; i++)
        if (!isfinite(values[i])) values[i] = attribute == HH_ATTRIBUTE_COLOR;
}

static bool take_channel(hh_draft *draft, hh_attribute attribute) {
    hh_mesh *mesh = draft->mesh;
    hh_channel *channel = &draft->channels[attribute];
    if (!channel->values.count) return true;
    if (attribute == HH_ATTRIBUTE_NORMAL &&
        (draft->options.normals != HH_NORMALS_AUTO ||
         !normalize_normals(channel->values.items, channel->values.count))) {
        HH_DISCARD(channel->values);
        HH_DISCARD(channel->indices);
        return true;
    }
    if (attribute == HH_ATTRIBUTE_COLOR)
        rescale_colors(channel->values.items, channel->values.count);

    uint32_t length = mesh->summary.vertex_count * (uint32_t)hh_attribute_width(attribute);
    if (channel->indices.count) {
        if (!HH_PAD(draft, channel->indices, 3 * mesh->summary.triangle_count)) return false;
        mesh->attributes[attribute] = (float *)hh_new_indices(length);
        if (!mesh->attributes[attribute]) return hh_draft_lacks_memory(draft);
    } else {
        if (!HH_PAD(draft, channel->values, length)) return false;
        mesh->attributes[attribute] = channel->values.items;
        channel->values.items = NULL;
        HH_DISCARD(channel->values);
    }
    if (attribute != HH_ATTRIBUTE_NORMAL) {
        replace_not_finite(mesh->attributes[attribute], length, attribute);
        replace_not_finite(channel->values.items, channel->values.count, attribute);
    }
    return true;
}

bool hh_finish_point_values(hh_draft *draft) {
    for (hh_attribute attribute = HH_ATTRIBUTE_NORMAL; attribute < HH_ATTRIBUTE_COUNT; attribute++)
        if (!take_channel(draft, attribute)) return false;
    return true;
}

// A vertex that a corner has taken has a chain of copies, the newest first.
enum { END_OF_CHAIN = 0 };

typedef struct {
    uint32_t original, value, next;
} Copy;

typedef struct {
    hh_draft *draft;
    const hh_channel *channel;
    size_t width;
    float *vertex_values;
    uint32_t *held_indices; // For each vertex: the index of the value that it holds, if any.
    uint32_t *chains; // For each vertex: HH_NO_INDEX until it is taken, then a copy's index + 1.
    HH_ARRAY(Copy) copies;
} Splitter;

static inline bool are_equal(const float *a, const float *b, size_t width) {
    for (size_t i = 0; i < width; i++)
        if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i]))) return false;
    return true;
}

// Points `vertex` at one that has its position and this value.
static inline bool choose_vertex(Splitter *splitter, uint32_t *vertex, uint32_t value_index) {
    size_t width = splitter->width;
    const float *values = splitter->channel->values.items, *value = values + value_index * width;
    float *held = splitter->vertex_values + *vertex * width;
    uint32_t *chain = &splitter->chains[*vertex];
    if (*chain == HH_NO_INDEX) {
        for (size_t i = 0; i < width; i++) held[i] = value[i];
        *chain = END_OF_CHAIN;
        splitter->held_indices[*vertex] = value_index;
        return true;
    }
    if (are_equal(held, value, width)) return true;

    uint32_t link = *chain;
    for (int searched = 0; link != END_OF_CHAIN; searched++) {
        const Copy *copy = &splitter->copies.items[link - 1];
        if (are_equal(values + copy->value * width, value, width)) break;
        link = searched < MOST_COPIES_SEARCHED ? copy->next : END_OF_CHAIN;
    }
    if (link == END_OF_CHAIN) {
        if (!HH_RESERVE(splitter->draft, splitter->copies, 1)) return false;
        splitter->copies.items[splitter->copies.count++] = (Copy){*vertex, value_index, *chain};
        link = *chain = splitter->copies.count;
    }
    *vertex = splitter->draft->mesh->summary.vertex_count + link - 1;
    return true;
}

static bool append_copies(const Splitter *splitter, hh_attribute split) {
    hh_mesh *mesh = splitter->draft->mesh;
    const Copy *copies = splitter->copies.items;
    size_t first = mesh->summary.vertex_count, count = splitter->copies.count;
    for (hh_attribute attribute = 0; attribute < HH_ATTRIBUTE_COUNT; attribute++) {
        if (!mesh->attributes[attribute]) continue;
        size_t width = (size_t)hh_attribute_width(attribute);
        float *values = realloc(mesh->attributes[attribute], (first + count) * width * 4);
        if (!values) return false;
        mesh->attributes[attribute] = values;
        for (size_t i = 0; i < count; i++) {
            const float *source = attribute == split
                                      ? splitter->channel->values.items + copies[i].value * width
                                      : values + copies[i].original * width;
            for (size_t k = 0; k < width; k++) values[(first + i) * width + k] = source[k];
        }
    }
    uint32_t *welded = realloc(mesh->welded, (first + count) * sizeof *welded);
    if (!welded) return false;
    mesh->welded = welded;
    for (size_t i = 0; i < count; i++) welded[first + i] = welded[copies[i].original];
    mesh->summary.vertex_count += (uint32_t)count;
    return true;
}

// The first corner at a vertex takes it, so the file's vertices keep their indices. A corner with
// no value of its own needs the one that its vertex has, and so goes before all others.
static bool split_vertices(hh_draft *draft, hh_attribute attribute) {
    hh_mesh *mesh = draft->mesh;
    hh_channel *channel = &draft->channels[attribute];
    const uint32_t *indices = channel->indices.items, corner_count = channel->indices.count;
    Splitter splitter = {.draft = draft,
                         .channel = channel,
                         .width = (size_t)hh_attribute_width(attribute),
                         .vertex_values = mesh->attributes[attribute],
                         .chains = hh_new_indices((size_t)2 * mesh->summary.vertex_count)};
    if (!splitter.chains) return hh_draft_lacks_memory(draft);
    splitter.held_indices = splitter.chains + mesh->summary.vertex_count;
    for (uint32_t corner = 0; corner < corner_count; corner++)
        if (indices[corner] == HH_NO_INDEX) splitter.chains[mesh->triangles[corner]] = END_OF_CHAIN;
    for (uint32_t corner = 0; corner < corner_count; corner++)
        if (indices[corner] != splitter.held_indices[mesh->triangles[corner]] &&
            indices[corner] != HH_NO_INDEX &&
            !choose_vertex(&splitter, &mesh->triangles[corner], indices[corner]))
            break;
    free(splitter.chains);
    HH_DISCARD(channel->indices);

    if (!draft->has_failed && splitter.copies.count && !append_copies(&splitter, attribute))
        hh_draft_lacks_memory(draft);
    free(splitter.copies.items);
    HH_DISCARD(channel->values);
    return !draft->has_failed;
}

bool hh_finish_corner_values(hh_draft *draft) {
    for (hh_attribute attribute = HH_ATTRIBUTE_NORMAL; attribute < HH_ATTRIBUTE_COUNT; attribute++)
        if (draft->channels[attribute].indices.count && !split_vertices(draft, attribute))
            return false;
    return true;
}
