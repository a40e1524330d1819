// Hands the page what an effect emits, as one block that the page copies and then releases.
#include "scene/describe.h"
#include "scene/export.h"
#include "wasm/call.h"

#include <stdlib.h>
#include <string.h>

// 256 MB as floats. The page holds a copy beside the block, and phones have little room.
enum { MAX_VALUES = 64 << 20 };

static hh_diagnostics *const diagnostics = &hh_this_call.diagnostics;
static hh_text *const result = &hh_this_call.result;

typedef struct {
    char *bytes;
    size_t size, capacity;
} Block;

static bool append(void *context, const char *bytes, size_t size) {
    Block *block = context;
    if (block->size + size > block->capacity) {
        block->capacity = (block->size + size) / 2 * 3 + 3;
        char *grown = realloc(block->bytes, block->capacity);
        if (!grown) return hh_fail(diagnostics, "the output is too large to hold");
        block->bytes = grown;
    }
    memcpy(block->bytes + block->size, bytes, size);
    block->size += size;
    return true;
}

static bool rewrite_start(void *context, const char *bytes, size_t size) {
    memcpy(((Block *)context)->bytes, bytes, size);
    return true;
}

static bool capture(void *path, const hh_job *job, const hh_sink *sink, hh_diagnostics *problems) {
    return hh_capture(job, *(hh_path *)path, sink, problems);
}

HH_EXPORT("export")
void hh_web_export(hh_view *view, hh_export_format format, hh_path path, double first,
                   double count) {
    if (count > UINT32_MAX) count = UINT32_MAX;
    if (!hh_has_effect_and_mesh(view) || !hh_check_count("first", first) ||
        !hh_check_count("count", count))
        return;
    Block block = {0};
    hh_export request = {
        .format = format,
        .first = (uint32_t)first,
        .count = (uint32_t)count,
        .runner = {capture, &path},
        .output = {append, rewrite_start, &block},
        .max_values = MAX_VALUES,
    };
    if (!hh_scene_export(view->scene, &request, diagnostics)) {
        free(block.bytes);
        return;
    }
    const hh_pipeline *pipeline = view->scene->effect->pipeline;
    hh_print(result, "{\"at\":%u,\"size\":%u,\"columns\":", (unsigned)(uintptr_t)block.bytes,
             (unsigned)block.size);
    for (int i = 0; i < pipeline->columns.count; i++)
        hh_print_member(result, i ? "," : "[", pipeline->columns.items[i].name);
    hh_print(result, "]}");
}

HH_EXPORT("release") void hh_web_release(void *bytes) {
    free(bytes);
}
