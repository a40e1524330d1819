// What web/files/reader.ts calls. An instance of this module reads one mesh and is then dropped
// with all its memory, so only what the finishing can use again is freed.
#include "mesh/gltf.h"
#include "mesh/pack.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(name)))

static hh_arena arena;
static hh_diagnostics diagnostics = {.arena = &arena};
static hh_draft draft;

EXPORT("allocate") void *files_allocate(size_t size) {
    return malloc(size);
}

EXPORT("release") void files_release(void *block) {
    free(block);
}

// Each function that returns false or NULL has made its error the last message.
EXPORT("message") const char *files_message(int index) {
    return index < diagnostics.list.count ? diagnostics.list.items[index].message : NULL;
}

EXPORT("start") bool files_start(const char *name, const char *up, const char *normals) {
    hh_mesh_options options = {.name = name};
    if (!hh_mesh_option_up(&options, up, &diagnostics) ||
        !hh_mesh_option_normals(&options, normals, &diagnostics))
        return false;
    hh_draft_start(&draft, &options, &diagnostics);
    return true;
}

EXPORT("open") void files_open(double file_size) {
    hh_draft_open(&draft, file_size);
}

EXPORT("room") char *files_room(uint32_t size) {
    return hh_draft_room(&draft, size);
}

EXPORT("take") bool files_take(uint32_t size) {
    return hh_draft_take(&draft, size);
}

EXPORT("checkSize") bool files_check_size(double points, double triangles) {
    return hh_draft_check_size(&draft, points, triangles);
}

// Fills item `index` of a value of JSON, or with no parent makes the root. Returns that item.
EXPORT("setJson")
hh_json *files_set_json(hh_json *parent, size_t index, const char *key, const char *string,
                        double number, size_t count) {
    hh_json *json = parent ? &parent->items[index] : HH_NEW(&arena, hh_json, 1);
    *json = (hh_json){key, string, number, count, HH_NEW(&arena, hh_json, count)};
    return json;
}

EXPORT("addGltf")
bool files_add_gltf(const hh_json *document, const hh_span *buffers, size_t buffer_count) {
    return hh_draft_add_gltf(&draft, document, buffers, buffer_count);
}

EXPORT("step") bool files_step(void) {
    return hh_draft_step(&draft);
}

EXPORT("progress") double files_progress(void) {
    return hh_draft_progress(&draft);
}

// Returns the count of triangles, the count of pieces, and then each piece's address and size.
EXPORT("end") const void *files_end(void) {
    static struct {
        uint32_t triangles, piece_count;
        hh_pack pack;
    } result;
    _Static_assert(sizeof result == 2 * sizeof(uint32_t) + sizeof(hh_pack), "it has padding");
    hh_mesh *mesh = hh_draft_end(&draft);
    if (!mesh) return NULL;
    result.triangles = mesh->summary.triangle_count;
    result.piece_count = HH_COUNT(result.pack.pieces);
    hh_mesh_pack(mesh, &result.pack);
    return &result;
}
