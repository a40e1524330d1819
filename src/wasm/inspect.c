// The exports that only inspect.wasm has, which web/core/inspect.ts calls.
#include "inspect/inspect.h"

#include "base/limits.h"
#include "effect/describe.h"
#include "effect/editing.h"
#include "wasm/call.h"

static hh_arena *const arena = &hh_this_call.arena;
static hh_diagnostics *const diagnostics = &hh_this_call.diagnostics;
static hh_text *const result = &hh_this_call.result;

HH_EXPORT("trace") void hh_web_trace(hh_view *view, double primitive) {
    if (!hh_has_effect_and_mesh(view) || !hh_check_count("the primitive", primitive)) return;
    const char *json = hh_scene_trace(arena, view->scene, (uint32_t)primitive, diagnostics);
    if (json) hh_print(result, "%s", json);
}

HH_EXPORT("pick") void hh_web_pick(hh_view *view, float x, float y) {
    int primitive = hh_has_effect_and_mesh(view) ? hh_scene_pick(view->scene, x, y) : -1;
    if (primitive >= 0) hh_print(result, "%d", primitive);
}

HH_EXPORT("select") void hh_web_select(hh_view *view, double primitive, bool is_alone, int steps) {
    if (hh_has_effect_and_mesh(view) && hh_check_count("the primitive", primitive))
        hh_scene_select(view->scene, &(hh_selection){(uint32_t)primitive, is_alone, steps},
                        diagnostics);
}

HH_EXPORT("unmark") void hh_web_unmark(hh_view *view) {
    hh_scene_select(view->scene, NULL, diagnostics);
}

HH_EXPORT("explain") void hh_web_explain(hh_view *view) {
    hh_explanations found = {.diagnostics = diagnostics};
    if (!hh_has_effect_and_mesh(view) || !hh_scene_explain(view->scene, &found)) return;
    hh_print(result, "{\"explanations\":[");
    for (int i = 0; i < found.list.count; i++) {
        const hh_explanation *each = &found.list.items[i];
        hh_print(result, "%s{\"kind\":\"%s\"", i ? "," : "", each->kind);
        hh_print_diagnostic(result, &diagnostics->list.items[each->diagnostic]);
        hh_print(result, each->primitive < 0 ? ",\"primitive\":null" : ",\"primitive\":%d",
                 each->primitive);
        if (each->fix)
            hh_print(result, ",\"fix\":{\"label\":\"%s\",\"keyword\":\"%s\",\"value\":\"%s\"}}",
                     each->fix->label, each->fix->keyword, each->fix->value);
        else
            hh_print(result, ",\"fix\":null}");
    }
    const hh_effect *effect = view->scene->effect;
    if (!effect->pipeline->chain.count) {
        hh_print(result, "],\"budget\":null}");
        return;
    }
    hh_print(result,
             "],\"budget\":{\"asked\":%d,\"maxVertices\":%d,\"components\":%d,"
             "\"maxComponents\":%d}}",
             found.most_asked, effect->program.stages[HH_GEOMETRY]->max_vertices,
             hh_output_components(effect), HH_PORTABLE_OUTPUT_COMPONENTS);
}

HH_EXPORT("translate") void hh_web_translate(hh_view *view, hh_path path) {
    if (!hh_has_effect(view)) return;
    const hh_pipeline *pipeline = view->scene->effect->pipeline;
    hh_translation translation = hh_translate(arena, pipeline, path, HH_GLSL_ES_300);
    hh_print_member(result, "{\"vertex\":", translation.stages[HH_VERTEX].text);
    hh_print_member(result, ",\"fragment\":", translation.stages[HH_FRAGMENT].text);
    if (!hh_takes_strategy(pipeline, HH_REPLAY)) {
        hh_print(result, ",\"replay\":null}");
        return;
    }
    hh_print_member(result, ",\"replay\":{\"reason\":", hh_replay_reason(arena, pipeline));
    hh_print_place(result, hh_amplifier_of(pipeline)->replay_place);
    hh_print(result, "}}");
}

HH_EXPORT("sources") void hh_web_sources(hh_view *view) {
    if (hh_has_effect(view)) hh_print_sources(result, view->scene->effect);
}

HH_EXPORT("bindings") void hh_web_bindings(hh_view *view) {
    if (hh_has_effect(view)) hh_print_bindings(result, view->scene->effect);
}

HH_EXPORT("completions") void hh_web_completions(void) {
    hh_print_completions(result);
}

HH_EXPORT("findings") void hh_web_findings(hh_view *view) {
    const hh_findings *findings =
        hh_has_effect_and_mesh(view) ? hh_scene_findings(view->scene, diagnostics) : NULL;
    if (!findings) return;
    for (hh_finding_kind kind = 0; kind < HH_FINDING_KINDS; kind++)
        hh_print(result, "%s{\"kind\":\"%s\",\"label\":\"%s\",\"count\":%u}", kind ? "," : "[",
                 hh_finding_key(kind), hh_finding_label(kind), findings->kinds[kind].count);
    hh_print(result, "]");
}

HH_EXPORT("markFinding") void hh_web_mark_finding(hh_view *view, const char *key) {
    hh_finding_kind kind = 0;
    while (kind < HH_FINDING_KINDS && !hh_equal(key, hh_finding_key(kind))) kind++;
    if (kind == HH_FINDING_KINDS) {
        hh_fail(diagnostics, "unknown kind of finding '%s'", key);
        return;
    }
    hh_defect_places places;
    if (!hh_has_effect_and_mesh(view) ||
        !hh_scene_mark_finding(view->scene, kind, &places, diagnostics))
        return;
    hh_print_member(result, "{\"camera\":",
                    places.camera.is_none ? NULL : hh_camera_text(arena, &places.camera));
    hh_print(result, ",\"primitives\":[");
    for (int i = 0; i < places.count; i++) hh_print(result, i ? ",%u" : "%u", places.triangles[i]);
    hh_print(result, "]}");
}
