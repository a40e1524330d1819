// The vertex shaders of the instanced and cpu paths, and of a program with no geometry shader.
#include "expand/module.h"

static const char *load_state(hh_printer *printer, const hh_node *loop) {
    Module *module = printer->context;
    const hh_seek *seek = &module->pipeline->compiled->plan.seeks.items[loop->seek - 1];
    hh_text out = {.arena = printer->arena, .chars = ""};
    for (int i = 0, word = seek->first_word; i < seek->carried.count;
         word += seek->carried.items[i++]->type->words)
        hh_print(&out, "%s", hh_module_unpack(module, seek->carried.items[i], word));
    return out.chars;
}

static void assign_corner(Module *module, int corner, const char *input, const hh_leaf *output,
                          int number) {
    (void)corner;
    (void)number;
    hh_module_line(module, "%s = %s;", input, output->path);
}

// One run of this shader makes one vertex of the geometry shader's output.
static const char *instanced_shader(Module *module) {
    const hh_pipeline *pipeline = module->pipeline;
    const hh_shader *shader = pipeline->program->stages[HH_GEOMETRY];
    hh_print(
        &module->printer.module,
        "const int HH_INPUTS = %d, HH_PER_TEXEL = %d, HH_CORNERS = %d, HH_MAX_VERTICES = %d;\n",
        shader->input, hh_indices_per_texel(shader->input), shader->output, shader->max_vertices);
    hh_module_declare(module, "layout(location = 0) in uvec4 hh_words0");
    hh_module_include(module, "pull.glsl");
    hh_module_include(module, pipeline->replay_reason ? "replay.glsl" : "plan.glsl");
    hh_module_keep(module);

    hh_module_load_item(module);
    for (int corner = 0; corner < (int)shader->input; corner++) {
        hh_module_load_vertex(module, hh_format(module->arena, "hh_vertex(primitive, %d)", corner));
        hh_module_run(module, HH_VERTEX, NULL);
        hh_module_copy_corner(module, corner, assign_corner);
    }
    module->printer.before_test = "!hh_done";
    module->printer.load_state = load_state;
    hh_module_run(module, HH_GEOMETRY,
                  pipeline->replay_reason ? NULL : pipeline->compiled->plan.main);
    return hh_module_function(module, "hh_run(int item)");
}

// Passes on what the executor emitted, or runs a vertex shader that has no geometry shader.
static const char *direct_shader(Module *module) {
    const hh_pipeline *pipeline = module->pipeline;
    hh_module_keep(module);
    if (pipeline->program->stages[HH_GEOMETRY]) {
        for (int i = 0; i < pipeline->outputs.count; i++) {
            const hh_variable *output = pipeline->outputs.items[i];
            hh_module_line(module, "%s",
                           hh_module_unpack(module, output, hh_first_column(pipeline, output)));
        }
    } else {
        hh_module_load_vertex(module, NULL);
        hh_module_run(module, HH_VERTEX, NULL);
    }
    hh_module_line(module, "hh_keep();");
    return hh_module_function(module, "main()");
}

hh_translation hh_translate_for(hh_arena *arena, const hh_pipeline *pipeline, hh_target target) {
    if (!pipeline->program->stages[HH_GEOMETRY]) target.path = HH_PATH_CPU;
    if (HH_HAS_STAGE && target.path == HH_PATH_STAGE)
        return hh_translate_for_stage(arena, pipeline, target);
    Module *module = hh_module_start(arena, pipeline, target);
    hh_translation translation = {0};
    translation.stages[HH_VERTEX].text =
        target.path == HH_PATH_CPU ? direct_shader(module) : instanced_shader(module);
    translation.stages[HH_FRAGMENT].text = hh_fragment_module(arena, pipeline, target);
    return translation;
}
