// Reading a geometry shader's output back from the GPU.
#include "cpu/expand.h"
#include "render/pass.h"
#include "render/render.h"

#include <string.h>

// About the most that one draw may write.
enum { BUFFER_WORDS = 2 * 1024 * 1024 };

static size_t most_vertices_per_primitive(const hh_shader *shader) {
    return (size_t)(shader->max_vertices ? shader->max_vertices : 1) * shader->output *
           (size_t)shader->invocations;
}

static void capture_stage(Call *call) {
    const hh_shader *shader = hh_geometry_of(call->draw);
    hh_begin_feedback(&call->pass->feedback, shader->output,
                      most_vertices_per_primitive(shader) * call->draw->count *
                          (size_t)call->draw->pipeline->columns.count,
                      true);
    call->captured_vertices = hh_stage_count_written(call) * shader->output;
}

// Feedback also records the slots that an invocation leaves empty. Their last word, hh_exists, is
// zero.
static uint32_t drop_empty_slots(uint32_t *vertices, uint32_t count, size_t words) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *vertex = vertices + i * (words + 1);
        if (vertex[words]) memmove(vertices + kept++ * words, vertex, words * sizeof *vertex);
    }
    return kept;
}

static bool capture_range(Call *call, hh_path path, const hh_sink *sink) {
    if (!hh_pass_check_loops(call)) return false;
    if (HH_HAS_STAGE && path == HH_PATH_STAGE)
        capture_stage(call);
    else if (!hh_draw_instanced(call))
        return false;
    else if (!call->captured_vertices)
        return true;

    hh_end_feedback();
    hh_arena scratch = {0};
    size_t columns = (size_t)call->draw->pipeline->columns.count,
           words = hh_captured_words(call->draw->pipeline, path);
    uint32_t count = call->captured_vertices, *vertices = HH_NEW(&scratch, uint32_t, count * words);
    hh_read_feedback(vertices, count * words);
    if (words > columns) count = drop_empty_slots(vertices, count, columns);
    uint32_t *indices = HH_NEW(&scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) indices[i] = i;
    bool goes_on =
        !count || sink->take(sink->context, &(hh_chunk){vertices, count, indices, count});
    hh_arena_free(&scratch);
    return goes_on;
}

bool hh_capture(const hh_draw *draw, hh_path path, const hh_sink *sink,
                hh_diagnostics *diagnostics) {
    hh_counts counts = {0};
    if (path == HH_PATH_CPU) return hh_expand(draw, sink, &counts, diagnostics);
    size_t words_per_primitive = most_vertices_per_primitive(hh_geometry_of(draw)) *
                                 ((size_t)draw->pipeline->columns.count + 1);
    uint32_t range = (uint32_t)(BUFFER_WORDS / words_per_primitive) + 1;
    // Feedback takes one draw, and so one list of a census.
    uint32_t in_one_list =
        (uint32_t)((LIST_ENTRIES - 1) / (most_vertices_per_primitive(hh_geometry_of(draw)) /
                                         hh_geometry_of(draw)->output));
    if (path == HH_PATH_INSTANCED && range > in_one_list) range = in_one_list;
    hh_target target = {
        .path = path, .captures = true, .starts_midway = draw->first || draw->count > range};

    GLuint framebuffer = HH_HAS_STAGE ? hh_native_need_framebuffer() : 0;
    Pass pass = {0};
    bool is_well = hh_pass_update(&pass, draw, true, false, diagnostics) &&
                   hh_pass_prepare(&pass, draw, target, diagnostics);
    if (is_well) {
        hh_program_use(&pass.program, draw);
        hh_bind_samplers(&pass, draw);
    }
    hh_draw part = *draw;
    for (uint32_t left = draw->count; left && is_well;
         left -= part.count, part.first += part.count) {
        part.count = left < range ? left : range;
        is_well = capture_range(&(Call){&pass, &part, &counts, diagnostics, true}, path, sink);
    }
    hh_pass_free(&pass);
    if (HH_HAS_STAGE) hh_native_drop_framebuffer(framebuffer);
    return is_well;
}
