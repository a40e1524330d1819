// What web/files/reader.ts calls. An instance of this module reads one mesh and is then dropped
// with all its memory, so only what would pile up along the way is freed.
#include "mesh/draft.h"
#include "mesh/pack.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(name)))

static hh_arena arena;
static hh_diagnostics diagnostics = {.arena = &arena};
static hh_draft draft;
static char *file;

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

EXPORT("headSize") int files_head_size(void) {
    return HH_HEAD_SIZE;
}

EXPORT("checkHead") bool files_check_head(char *head, double file_size) {
    head[HH_HEAD_SIZE] = 0;
    return hh_draft_check_head(&draft, head, file_size);
}

EXPORT("open") void files_open(char *bytes, size_t size) {
    file = bytes;
    bytes[size] = 0;
    hh_draft_open(&draft, bytes, size);
}

EXPORT("checkSize") bool files_check_size(double points, double triangles) {
    return hh_draft_check_size(&draft, points, triangles);
}

EXPORT("addPart")
bool files_add_part(hh_part_mode mode, uint32_t vertex_count, uint32_t index_count,
                    const double *matrix, const uint32_t *indices, const float *positions,
                    const float *normals, const float *texcoords, const float *colors) {
    return hh_draft_add_part(&draft, &(hh_part){mode,
                                                matrix,
                                                vertex_count,
                                                index_count,
                                                {positions, normals, texcoords, colors},
                                                indices});
}

EXPORT("step") bool files_step(void) {
    if (!hh_draft_needs_file(&draft)) {
        free(file);
        file = NULL;
    }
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
