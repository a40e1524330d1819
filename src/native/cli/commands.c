// The commands on one effect or mesh that can do without GL.
#include "native/cli/commands.h"

#include "cpu/expand.h"
#include "export/export.h"
#include "native/assets.h"
#include "native/cli/with_gl.h"
#include "native/folders.h"
#include "native/info.h"
#include "scene/passes/passes.h"

#include <string.h>

static bool open_scene(hh_session *session) {
    return hh_session_open(session, session->options->operand);
}

// The output may not take the place of a file that it is made from.
bool hh_open_output(hh_session *session, hh_output_file *file) {
    const hh_options *options = session->options;
    const char *input =
        hh_is_same_file(session->mesh_name, options->output) ? "the input mesh" : NULL;
    for (int i = 0; i < options->textures.count; i++)
        if (hh_is_same_file(strchr(options->textures.items[i], '=') + 1, options->output))
            input = "an input image";
    if (hh_is_asset_file(session->scene, &session->shaders, options->output))
        input = session->scene->script->file ? "a file of the scene"
                                             : "named for a sampler, which reads it";
    if (!input) return hh_output_open(file, options->output, &session->diagnostics);
    hh_fail(&session->diagnostics, "'%s' is %s; write the output to another file", options->output,
            input);
    return false;
}

bool hh_open_with_contents(hh_session *session, bool of_every_object) {
    if (!open_scene(session)) return false;
    const hh_script *script = session->scene->script;
    bool needs_frame = hh_reads_contents(session->scene->object);
    for (int i = 0; of_every_object && i < script->objects.count; i++)
        needs_frame |= hh_reads_contents(&script->objects.items[i]);
    return !needs_frame || hh_draw_with_gl(session);
}

// expand

typedef struct {
    hh_path path;
    hh_counts counts;
} Expansion;

static bool run_draw(void *context, const hh_draw *draw, const hh_sink *sink,
                     hh_diagnostics *diagnostics) {
    Expansion *expansion = context;
    expansion->counts = (hh_counts){0};
    if (expansion->path == HH_PATH_CPU)
        return hh_expand(draw, sink, &expansion->counts, diagnostics);
    // A GPU does not tell what it dropped.
    return hh_expand(draw, NULL, &expansion->counts, diagnostics) &&
           hh_capture_with_gl(draw, expansion->path, sink, diagnostics);
}

bool hh_run_expand(hh_session *session) {
    static const hh_export_format formats[] = {
        [HH_CSV] = HH_EXPORT_CSV, [HH_OBJ] = HH_EXPORT_OBJ, [HH_PLY] = HH_EXPORT_PLY};
    const hh_options *options = session->options;
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_output_file file;
    Expansion expansion = {options->path};
    hh_export request = {.format = formats[options->format],
                         .count = UINT32_MAX,
                         .runner = {run_draw, &expansion},
                         .output = {hh_output_write, hh_output_rewrite_start, &file}};
    if (!hh_open_with_contents(session, false) ||
        (options->path != HH_PATH_CPU && !hh_start_gl(diagnostics)) ||
        !hh_open_output(session, &file) ||
        !hh_output_close(&file, hh_scene_export(session->scene, &request, diagnostics)))
        return false;

    const hh_effect *effect = session->scene->effect;
    const char *notice = hh_overflow_notice(&session->messages, session->scene, &expansion.counts);
    if (notice)
        hh_warn_at(diagnostics, effect->program.stages[HH_GEOMETRY]->max_vertices_place, "%s",
                   notice);
    return true;
}

// The rest

bool hh_run_translate(hh_session *session) {
    if (!open_scene(session)) return false;
    const hh_pipeline *pipeline = session->scene->effect->pipeline;
    hh_path path = session->options->path;
    hh_translation translation = hh_translate(&session->messages, pipeline, path,
                                              path == HH_PATH_STAGE ? HH_GLSL_330 : HH_GLSL_ES_300);
    if (path == HH_PATH_INSTANCED && hh_takes_strategy(pipeline, HH_REPLAY))
        printf("// Strategy: replay. %s\n", hh_replay_reason(&session->messages, pipeline));
    else if (path == HH_PATH_INSTANCED && hh_is_planned(pipeline))
        puts("// Strategy: plan.");
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (translation.stages[stage].text)
            printf("// ---- %s shader ----\n%s\n", hh_stage_name(stage),
                   translation.stages[stage].text);
    return true;
}

bool hh_run_info(hh_session *session) {
    return hh_session_set_mesh(session, session->options->operand) &&
           hh_print_mesh_info(session->scene->mesh, session->options->as_json,
                              &session->diagnostics);
}
