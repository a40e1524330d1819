// bench_scene EFFECT MESH   Prints the CPU time that each of the inspector's questions takes.
#include "export/export.h"
#include "inspect/inspect.h"
#include "native/import.h"
#include "native/report.h"

#include <stdio.h>
#include <time.h>

enum { EXPORTED_PRIMITIVES = 20000 };

static bool count_bytes(void *total, const char *bytes, size_t size) {
    (void)bytes;
    *(double *)total += (double)size;
    return true;
}

// Milliseconds since the last call.
static double lap(clock_t *start) {
    clock_t before = *start;
    *start = clock();
    return 1000.0 * (double)(*start - before) / CLOCKS_PER_SEC;
}

static bool measure(hh_scene *scene, hh_diagnostics *diagnostics) {
    hh_frame frame;
    if (!hh_scene_frame(scene, &frame, diagnostics)) return false;
    clock_t start = clock();
    int picked = hh_scene_pick(scene, 0.5F, 0.5F);
    printf("pick %.2f ms", lap(&start));
    hh_selection selection = {picked < 0 ? 0 : (uint32_t)picked, true, 10};
    if (!hh_scene_select(scene, &selection, diagnostics)) return false;
    printf(", select %.2f ms", lap(&start));
    hh_scene_select(scene, NULL, diagnostics);
    if (!hh_scene_explain(scene, &(hh_explanations){.diagnostics = diagnostics})) return false;
    printf(", explain %.2f ms", lap(&start));

    double bytes = 0;
    hh_export request = {HH_EXPORT_CSV, 0, EXPORTED_PRIMITIVES,
                         .output = {.write = count_bytes, .context = &bytes}};
    if (!hh_scene_export(scene, &request, diagnostics)) return false;
    printf(", CSV %.0f MB/s\n", bytes / 1000 / lap(&start));
    return true;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_shader_files shaders = {0};
    hh_scene *scene = hh_scene_new();
    hh_scene_set_mesh(scene, hh_open_mesh(arguments[2], &(hh_mesh_options){0}, &diagnostics));
    bool is_measured = scene->mesh &&
                       hh_read_shaders(&arena, arguments[1], &shaders, &diagnostics) &&
                       hh_scene_set_effect(scene, &shaders.files, false, &diagnostics) &&
                       measure(scene, &diagnostics);
    hh_print_diagnostics(&diagnostics, &shaders);
    hh_scene_free(scene);
    hh_arena_free(&arena);
    return !is_measured;
}
