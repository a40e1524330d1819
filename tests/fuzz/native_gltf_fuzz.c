#include "native/import_scene.h"
#include "unit/mesh/soundness.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_draft draft;
    hh_draft_start(&draft, &(hh_mesh_options){0}, &diagnostics);
    // Nothing lies under this path, so no name in the input can open a file.
    hh_import_gltf(&draft, "/dev/null/fuzz.gltf", hh_copy_string(&arena, (const char *)bytes, size),
                   size);
    hh_mesh *mesh = hh_draft_complete(&draft);
    if (diagnostics.error_count != !mesh) abort();
    if (mesh && mesh_fault(mesh, HH_NORMALS_AUTO, &diagnostics)) abort();
    hh_mesh_free(mesh);
    hh_arena_free(&arena);
    return 0;
}
