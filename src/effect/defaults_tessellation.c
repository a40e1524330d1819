// A control shader for an evaluation shader that came alone, and the other way round.
#include "effect/defaults.h"
#include "effect/varyings.h"

const char *hh_default_input_name(hh_arena *arena, const hh_variable *model) {
    return hh_format(arena, "%s_in", model->block ? model->block : model->name);
}

// Whether a default stage takes in what this variable of its neighbour holds.
static bool is_passed(const hh_shader *beside, const hh_variable *variable) {
    bool is_evaluation = beside->stage == HH_TESS_EVALUATION;
    return hh_is_per_corner(beside->stage, variable) &&
           (is_evaluation ? variable->is_read
                          : variable->storage == HH_OUTPUT && variable->is_written);
}

static const char *corner_of(hh_arena *arena, const hh_variable *model, const char *index) {
    if (!model->block && !hh_is_builtin(model))
        return hh_format(arena, "%s[%s]", hh_default_input_name(arena, model), index);
    return hh_format(arena, "%s[%s].%s",
                     model->block ? hh_default_input_name(arena, model) : "gl_in", index,
                     model->name);
}

// A block is declared whole, as drivers want it.
static bool is_declared(const hh_shader *beside, const hh_variable *model) {
    if (model->block)
        return hh_is_per_corner(beside->stage, model) &&
               (model->storage == HH_OUTPUT) == (beside->stage == HH_TESS_CONTROL);
    return is_passed(beside, model) && !hh_is_builtin(model);
}

static hh_text start_with_inputs(hh_arena *arena, const hh_shader *beside) {
    const hh_variables *globals = &beside->globals;
    hh_text text = {.arena = arena};
    hh_append(&text, "", 0);
    for (int i = 0; i < globals->count; i++)
        if (is_declared(beside, globals->items[i]))
            hh_print_structs(&text, globals->items[i]->type);
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *model = globals->items[i];
        if (!is_declared(beside, model)) continue;
        const char *type = hh_type_name(arena, model->type->element),
                   *name = hh_default_input_name(arena, model);
        if (!model->block) {
            hh_print(&text, "in %s %s[];\n", type, name);
            continue;
        }
        if (!i || !hh_share_block(globals->items[i - 1], model))
            hh_print(&text, "in %s {\n", model->block);
        hh_print(&text, "    %s %s;\n", type, model->name);
        if (i + 1 == globals->count || !hh_share_block(model, globals->items[i + 1]))
            hh_print(&text, "} %s[];\n", name);
    }
    return text;
}

void hh_link_default_as(hh_arena *arena, hh_shader *shader, const hh_shader *beside) {
    for (int i = 0; i < beside->globals.count; i++) {
        const hh_variable *model = beside->globals.items[i];
        if (!is_declared(beside, model)) continue;
        const char *name = model->block ? model->link_name : hh_default_input_name(arena, model);
        for (int k = 0; k < shader->globals.count; k++) {
            hh_variable *input = shader->globals.items[k];
            if (input->storage != HH_INPUT || !hh_equal(input->link_name, name)) continue;
            input->name = model->name;
            input->link_name = model->link_name;
            input->location = model->location;
            input->place = model->place;
            shader->is_plain_core = false;
        }
    }
}

const char *hh_default_control_shader(hh_arena *arena, const hh_shader *evaluation,
                                      int patch_size) {
    hh_text text = start_with_inputs(arena, evaluation);
    hh_print_other_end(&text, evaluation, HH_INPUT, "[]");
    hh_print(&text, "layout(vertices = %d) out;\n\nvoid main() {\n    setLevels();\n", patch_size);
    for (int i = 0; i < evaluation->globals.count; i++) {
        const hh_variable *input = evaluation->globals.items[i];
        if (!is_passed(evaluation, input)) continue;
        hh_print(
            &text, "    %s%s = %s;\n", hh_is_builtin(input) ? "gl_out[gl_InvocationID]." : "",
            hh_name_at_other_end(arena, input, hh_is_builtin(input) ? "" : "[gl_InvocationID]"),
            corner_of(arena, input, "gl_InvocationID"));
    }
    hh_print(&text, "}\n");
    return hh_with_helpers(arena, hh_common_shader("default.tesc"), text.chars);
}

// The control shader's output that is most like a value with this name and type, or NULL.
static const hh_variable *output_like(const hh_shader *control, const char *name,
                                      const hh_type *type) {
    const hh_variable *found = NULL;
    for (int i = control->globals.count; i--;) {
        const hh_variable *output = control->globals.items[i];
        if (!is_passed(control, output) || !hh_same_type(output->type->element, type)) continue;
        if (hh_equal(output->name, name)) return output;
        if (hh_meaning_of(output->name, type) == hh_meaning_of(name, type)) found = output;
    }
    return found;
}

typedef struct {
    hh_text starts, sums;
} Blends;

static void blend(Blends *blends, const char *target, const hh_variable *source) {
    hh_arena *arena = blends->starts.arena;
    const hh_type *type = source->type->element;
    if (type->kind != HH_FLOAT) {
        hh_print(&blends->starts, "    %s = %s;\n", target, corner_of(arena, source, "0"));
        return;
    }
    hh_print(&blends->starts, "    %s = %s(0.0);\n", target, type->name);
    hh_print(&blends->sums, "        %s += weight * %s;\n", target, corner_of(arena, source, "i"));
}

// With no shader of the author's after it, each varying goes on under its own name.
static void blend_varyings(hh_text *text, Blends *blends, const hh_shader *control,
                           const hh_shader *next) {
    hh_arena *arena = text->arena;
    if (next) hh_print_other_end(text, next, HH_INPUT, "");
    const hh_shader *named = next ? next : control;
    for (int i = 0; i < named->globals.count; i++) {
        const hh_variable *variable = named->globals.items[i];
        if (!hh_is_varying(variable, next ? HH_INPUT : HH_OUTPUT) || hh_is_builtin(variable))
            continue;
        const hh_type *type = hh_type_for_one_corner(named->stage, variable);
        const hh_variable *source = output_like(control, variable->name, type);
        if (!source) continue;
        if (!next) hh_print(text, "out %s %s;\n", hh_type_name(arena, type), variable->name);
        blend(blends, next ? hh_name_at_other_end(arena, variable, "") : variable->name, source);
    }
}

static bool sets_inner_levels(const hh_shader *control) {
    for (int i = 0; i < control->globals.count; i++)
        if (control->globals.items[i]->system == HH_TESS_LEVEL_INNER)
            return control->globals.items[i]->is_written;
    return false;
}

const char *hh_default_evaluation_shader(hh_arena *arena, const hh_shader *control,
                                         const hh_shader *next, bool is_projected) {
    int count = control->output_vertices, side = 2;
    while (side * side < count) side++;
    bool is_surface = sets_inner_levels(control), is_net = is_surface && side * side == count;
    is_surface &= count >= 3;

    hh_text text = start_with_inputs(arena, control);
    Blends blends = {{.arena = arena}, {.arena = arena}};
    hh_print(&blends.starts, "%s", "");
    hh_print(&blends.sums, "%s", "");
    blend_varyings(&text, &blends, control, next);
    // Many control shaders hand the position on in a variable of their own.
    const hh_variable *position = NULL;
    for (int rows = 4; !position && rows >= 2; rows--)
        position = output_like(control, "gl_Position", hh_numeric_type(HH_FLOAT, rows, 1));
    const hh_type *type = position ? position->type->element : hh_numeric_type(HH_FLOAT, 4, 1);
    if (position) blend(&blends, "point", position);

    static const char *const as_vec4[] = {
        [2] = "vec4(point, 0.0, 1.0)", "vec4(point, 1.0)", "point"};
    hh_print(
        &text,
        "%slayout(%s) in;\n\nvoid main() {\n    %s point;\n%s"
        "    for (int i = 0; i < %d; i++) {\n        float weight = weightIn%s(i, %d);\n%s    }\n"
        "    gl_Position = %s%s;\n}\n",
        is_projected ? "" : "uniform mat4 uModelViewProjectionMatrix;\n",
        is_net       ? "quads"
        : is_surface ? "triangles"
                     : "isolines",
        type->name, blends.starts.chars, is_surface && !is_net ? 3 : count,
        is_net       ? "Net"
        : is_surface ? "Triangle"
                     : "Curve",
        is_net ? side : count, blends.sums.chars,
        is_projected ? "" : "uModelViewProjectionMatrix * ", as_vec4[type->rows]);
    return hh_with_helpers(arena, hh_common_shader("default.tese"), text.chars);
}
