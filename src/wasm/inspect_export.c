// Hands the page what an effect emits, a step at a time, so that it can stay responsive.
#include "base/json.h"
#include "export/export.h"
#include "wasm/call.h"

#include <stdlib.h>
#include <string.h>

// 256 MB as floats. The page holds it all, and phones have little room.
enum { MAX_VALUES = 64 << 20 };

static hh_diagnostics *const diagnostics = &hh_this_call.diagnostics;
static hh_text *const result = &hh_this_call.result;

typedef struct {
    char *bytes;
    size_t size, capacity;
} Block;

typedef struct {
    hh_exporter *exporter;
    hh_renderer *renderer;
    hh_path path;
    Block piece; // What has been written since the page last took it.
    Block start; // What belongs over the start of the file.
} Export;

static bool append(Block *block, const char *bytes, size_t size) {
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

static bool write_piece(void *export, const char *bytes, size_t size) {
    return append(&((Export *)export)->piece, bytes, size);
}

static bool rewrite_start(void *export, const char *bytes, size_t size) {
    return append(&((Export *)export)->start, bytes, size);
}

static bool capture(void *context, const hh_draw *draw, const hh_sink *sink,
                    hh_diagnostics *problems) {
    const Export *export = context;
    return hh_capture(export->renderer, draw, export->path, sink, problems);
}

HH_EXPORT("endExport") void hh_web_end_export(Export *export) {
    hh_export_free(export->exporter);
    free(export->piece.bytes);
    free(export->start.bytes);
    free(export);
}

HH_EXPORT("startExport")
void hh_web_start_export(hh_view *view, hh_export_format format, hh_path path, double first,
                         double count) {
    if (count > UINT32_MAX) count = UINT32_MAX;
    if (!hh_has_effect_and_mesh(view) || !hh_check_count("first", first) ||
        !hh_check_count("count", count))
        return;
    Export *export = calloc(1, sizeof *export);
    if (!export) {
        hh_fail(diagnostics, "there is not enough memory");
        return;
    }
    export->renderer = view->renderer;
    export->path = path;
    hh_export request = {
        .format = format,
        .first = (uint32_t)first,
        .count = (uint32_t)count,
        .runner = {capture, export},
        .output = {write_piece, rewrite_start, export},
        .max_values = MAX_VALUES,
    };
    export->exporter = hh_export_start(view->scene, &request, diagnostics);
    if (!export->exporter) {
        hh_web_end_export(export);
        return;
    }
    const hh_pipeline *pipeline = view->scene->effect->pipeline;
    hh_json_begin_object(result, NULL);
    hh_json_number(result, "handle", (uintptr_t) export);
    hh_json_begin_array(result, "columns");
    for (int i = 0; i < pipeline->columns.count; i++)
        hh_json_string(result, NULL, pipeline->columns.items[i].name);
    hh_json_end_array(result);
    hh_json_end_object(result);
}

static void print_block(const char *key, const Block *block) {
    hh_json_begin_array(result, key);
    hh_json_number(result, NULL, (uintptr_t)block->bytes);
    hh_json_number(result, NULL, block->size);
    hh_json_end_array(result);
}

// The piece is good until the next step.
HH_EXPORT("stepExport") void hh_web_step_export(Export *export, double primitives) {
    double fraction = 0;
    uint32_t count = primitives < UINT32_MAX ? (uint32_t)primitives : UINT32_MAX;
    if (!hh_export_step(export->exporter, count, &fraction, diagnostics)) return;
    hh_json_begin_object(result, NULL);
    hh_json_number(result, "fraction", fraction);
    print_block("piece", &export->piece);
    print_block("start", &export->start);
    hh_json_end_object(result);
    export->piece.size = 0;
}
