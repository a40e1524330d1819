#include "inspect/debugger/show.h"

#include "glsl/tree/rewrite.h"
#include "inspect/values_json.h"

#include <string.h>

static const hh_type *floats(int count) {
    return hh_numeric_type(HH_FLOAT, count, 1);
}

static hh_node *constant(hh_builder *b, int count, const float *values) {
    uint32_t words[4];
    memcpy(words, values, (size_t)count * sizeof *words);
    return hh_build_value(b, floats(count), words);
}

static hh_node *number(hh_builder *b, float value) {
    return constant(b, 1, &value);
}

// The lists of a shader that is being copied are still the original's.
static hh_variable *add_global(hh_builder *b, hh_storage storage, const hh_type *type,
                               const char *name) {
    hh_variable *variable = hh_build_variable(b, storage, type, name);
    variable->is_read = storage != HH_OUTPUT;
    variable->is_written = storage != HH_INPUT;
    hh_variables globals = {0};
    for (int i = 0; i < b->shader->globals.count; i++)
        HH_PUSH(b->arena, globals, b->shader->globals.items[i]);
    HH_PUSH(b->arena, globals, variable);
    b->shader->globals = globals;
    b->shader->is_plain_core = false;
    return variable;
}

static const hh_type *array_of(hh_builder *b, const hh_type *element, int length) {
    hh_type array = {HH_ARRAY, .words = element->words * length, .length = length,
                     .element = element, .depth = 1};
    return hh_copy(b->arena, &array, sizeof array);
}

static hh_node *system_input(hh_builder *b, hh_system_value system, const hh_type *type) {
    const hh_variable *known = hh_system_input(b->shader, system);
    if (known) return hh_build_reference(b, known);
    hh_variable *input = add_global(b, HH_INPUT, type, hh_system_values[system].name);
    input->system = system;
    return hh_build_reference(b, input);
}

static hh_node *own_invocation(hh_builder *b) {
    return system_input(b, HH_INVOCATION_ID, hh_scalar_type(HH_INT));
}

// Adds the variable that takes the value out of a stage, with a w of 1 once it has one. Returns the
// part of it that one invocation writes.
static hh_node *add_carrier(hh_builder *b, const hh_variable **carrier) {
    hh_stage stage = b->shader->stage;
    bool is_array = stage == HH_TESS_CONTROL;
    *carrier = add_global(b, stage == HH_FRAGMENT ? HH_GLOBAL : HH_OUTPUT,
                          is_array ? array_of(b, floats(4), b->shader->output_vertices) : floats(4),
                          hh_format(b->arena, "shown_by_%s", hh_stages[stage].key));
    hh_node *whole = hh_build_reference(b, *carrier);
    return is_array ? hh_build_index(b, whole, own_invocation(b)) : whole;
}

static hh_node *with_first(hh_builder *b, hh_node *block, hh_node *statement) {
    hh_nodes statements = {0};
    HH_PUSH(b->arena, statements, statement);
    for (int i = 0; i < block->child_count; i++) HH_PUSH(b->arena, statements, block->children[i]);
    return hh_build_block(b, statements.items, statements.count);
}

static void start_main_with(hh_builder *b, hh_node *statement) {
    hh_function *main = hh_copy(b->arena, b->shader->main, sizeof *main);
    main->id = b->shader->function_count++;
    main->body = with_first(b, main->body, statement);
    b->shader->main = main;
}

// Taking the value

typedef struct {
    const char *name;
    int line;
    hh_node *carrier;
    const hh_variable *found;
} Taker;

static bool is_wanted(const Taker *taker, const hh_variable *variable, hh_place place) {
    return variable && hh_is_numeric(variable->type) && variable->type->columns == 1 &&
           hh_equal(hh_shown_name(variable), taker->name) &&
           (!taker->line || place.line == taker->line);
}

static hh_node *take(hh_builder *b, Taker *taker, const hh_variable *variable) {
    taker->found = variable;
    hh_node *value = hh_build_reference(b, variable), *parts[4];
    int rows = variable->type->rows;
    for (int i = 0; i < 4; i++)
        parts[i] = i < 3 && (i < rows || rows == 1)
                       ? hh_build_conversion(b, floats(1),
                                             rows > 1 ? hh_build_component(b, value, i) : value)
                       : number(b, i == 3);
    return hh_build_assign(b, taker->carrier, hh_build_construct(b, floats(4), parts, 4));
}

// Not counting the blocks in a statement, nor the functions that it calls.
static const hh_variable *wanted_write(const Taker *taker, const hh_node *node) {
    if (!node || node->kind == HH_BLOCK || node->kind == HH_SWITCH) return NULL;
    if (node->kind == HH_DECLARE && is_wanted(taker, node->variable, node->place))
        return node->variable;
    for (int i = 0; i < node->child_count; i++) {
        const hh_node *child = node->children[i];
        const hh_variable *written = child ? hh_written_by(node, i) : NULL;
        if (written && is_wanted(taker, written, child->place)) return written;
        if ((written = wanted_write(taker, child))) return written;
    }
    return NULL;
}

static hh_node *take_in_list(hh_rewriter *r, const hh_node *original, hh_node *list) {
    Taker *taker = r->context;
    hh_builder *b = &r->build;
    hh_nodes children = {0};
    for (int i = 0; original == r->function->body && i < r->function->parameters.count; i++) {
        const hh_variable *parameter = r->function->parameters.items[i];
        if (is_wanted(taker, parameter, parameter->place))
            HH_PUSH(b->arena, children, take(b, taker, parameter));
    }
    for (int i = 0; i < list->child_count; i++) {
        HH_PUSH(b->arena, children, list->children[i]);
        bool is_statement = (i || list->kind == HH_BLOCK) && list->children[i]->kind != HH_LOOP;
        const hh_variable *written = is_statement ? wanted_write(taker, list->children[i]) : NULL;
        if (written) HH_PUSH(b->arena, children, take(b, taker, written));
    }
    hh_node model = *list;
    model.children = children.items;
    model.child_count = children.count;
    return children.count == list->child_count ? list : hh_make_node(b->arena, &model);
}

static hh_node *take_values(hh_rewriter *r, hh_node *original) {
    if (r->function->is_builtin) return original;
    hh_node *node = hh_rewrite_children(r, original);
    if (node->kind == HH_BLOCK || node->kind == HH_SWITCH) return take_in_list(r, original, node);
    // A counter is taken as each iteration sees it.
    const hh_variable *counter = node->kind == HH_LOOP ? wanted_write(r->context, node) : NULL;
    if (!counter) return node;
    hh_node *body = with_first(&r->build, node->children[1], take(&r->build, r->context, counter));
    return hh_with_child(r->build.arena, node, 1, body);
}

// Leaves the builder with the rewritten shader. Returns the variable, or NULL if there is none.
static const hh_variable *add_taking(hh_builder *b, const char *name, int line, hh_node *carrier) {
    Taker taker = {name, line, carrier};
    const hh_shader *shader =
        hh_rewrite_shader(b->arena, b->shader, ~(hh_contents)0, take_values, &taker);
    *b = hh_start_building(b->arena, shader);
    for (int i = 0; !taker.found && !line && i < shader->globals.count; i++) {
        const hh_variable *global = shader->globals.items[i];
        if (global->is_read && is_wanted(&taker, global, global->place))
            start_main_with(b, take(b, &taker, global));
    }
    return taker.found;
}

// Handing it on

static hh_node *weighted(hh_builder *b, hh_node *corners, int corner) {
    int count = corners->type->length;
    bool is_triangle = b->shader->stage == HH_TESS_EVALUATION && count == 3 &&
                       b->shader->tess_mode.domain == HH_DOMAIN_TRIANGLES;
    hh_node *weight = is_triangle
                          ? hh_build_component(b, system_input(b, HH_TESS_COORD, floats(3)), corner)
                          : number(b, 1 / (float)count);
    return hh_build_binary(
        b, HH_MULTIPLY, weight,
        hh_build_index(b, corners, hh_build_literal(b, HH_INT, (uint32_t)corner)));
}

static hh_node *received(hh_builder *b, const hh_program *program, const hh_variable *source) {
    hh_stage stage = b->shader->stage;
    int count = stage == HH_GEOMETRY          ? hh_corners(b->shader->input)
                : stage == HH_TESS_CONTROL    ? program->patch_size
                : stage == HH_TESS_EVALUATION ? source->type->length
                                              : 0;
    hh_variable *input =
        add_global(b, HH_INPUT, count ? array_of(b, floats(4), count) : floats(4), source->name);
    input->source = source;
    hh_node *whole = hh_build_reference(b, input);
    if (!count) return whole;
    if (stage == HH_TESS_CONTROL && b->shader->output_vertices <= count)
        return hh_build_index(b, whole, own_invocation(b));
    hh_node *sum = weighted(b, whole, 0);
    for (int i = 1; i < count; i++) sum = hh_build_binary(b, HH_ADD, sum, weighted(b, whole, i));
    return sum;
}

// Colouring

static hh_node *if_less(hh_builder *b, hh_node *value, float bound, hh_node *then,
                        hh_node *otherwise) {
    return hh_build_conditional(b, hh_build_binary(b, HH_LESS, value, number(b, bound)), then,
                                otherwise);
}

// Its brightness rises all the way, so it reads without its hues.
static hh_node *ramp(hh_builder *b, hh_node *t) {
    static const float stops[][3] = {{0.12F, 0.14F, 0.55F}, {0.05F, 0.62F, 0.6F}, {1, 0.92F, 0.2F}};
    hh_node *halves[2];
    for (int half = 0; half < 2; half++) {
        float slope[3];
        for (int i = 0; i < 3; i++) slope[i] = 2 * (stops[half + 1][i] - stops[half][i]);
        hh_node *from_middle = hh_build_binary(b, HH_SUBTRACT, t, number(b, 0.5F));
        halves[half] =
            hh_build_binary(b, HH_ADD, constant(b, 3, stops[1]),
                            hh_build_binary(b, HH_MULTIPLY, from_middle, constant(b, 3, slope)));
    }
    return if_less(
        b, t, 0, constant(b, 3, stops[0]),
        if_less(b, t, 0.5F, halves[0], if_less(b, t, 1, halves[1], constant(b, 3, stops[2]))));
}

// By its bits, since a driver may take any comparison of floats to hold no NaN.
static hh_node *is_nan(hh_builder *b, hh_node *value) {
    hh_node *bits = hh_build_native_call(b, hh_scalar_type(HH_UINT), "floatBitsToUint", &value, 1);
    bits->function->op = HH_REINTERPRET;
    bits = hh_build_binary(b, HH_BIT_AND, bits, hh_build_literal(b, HH_UINT, 0x7fffffff));
    return hh_build_binary(b, HH_GREATER, bits, hh_build_literal(b, HH_UINT, 0x7f800000));
}

static hh_node *color_for(hh_builder *b, hh_node *carried, int rows,
                          const hh_shown_variable *shown) {
    if (shown->low == shown->high) return carried;
    hh_node *parts[3], *has_nan = NULL;
    for (int i = 0; i < 3; i++) {
        hh_node *part = hh_build_component(b, carried, i);
        has_nan = has_nan ? hh_build_binary(b, HH_OR, has_nan, is_nan(b, part)) : is_nan(b, part);
        part = hh_build_binary(b, HH_SUBTRACT, part, number(b, shown->low));
        parts[i] = i < rows
                       ? hh_build_binary(b, HH_DIVIDE, part, number(b, shown->high - shown->low))
                       : number(b, 0);
    }
    hh_node *color = rows == 1 ? ramp(b, parts[0]) : hh_build_construct(b, floats(3), parts, 3);
    color = hh_build_conditional(b, has_nan, constant(b, 3, (float[]){1, 0, 1}), color);
    color = if_less(b, hh_build_component(b, carried, 3), 0.99F,
                    constant(b, 3, (float[]){0.32F, 0.32F, 0.32F}), color);
    return hh_build_construct(b, floats(4), HH_NODES(color, number(b, 1)));
}

static bool is_color(const hh_variable *variable) {
    return variable->storage == HH_OUTPUT && !variable->system;
}

static hh_node *refer_to_stand_ins(hh_rewriter *r, hh_node *node) {
    hh_variable **stand_ins = r->context; // By id.
    if (node->kind != HH_VARIABLE || !is_color(node->variable)) return hh_rewrite_children(r, node);
    return hh_build_reference(&r->build, stand_ins[node->variable->id]);
}

// The author's colours become plain globals, since one of them may have the first target.
static void set_colors_aside(hh_builder *b) {
    hh_variable **stand_ins = HH_NEW(b->arena, hh_variable *, b->shader->variable_count);
    hh_variables globals = {0};
    for (int i = 0; i < b->shader->globals.count; i++) {
        hh_variable *global = b->shader->globals.items[i];
        if (is_color(global)) {
            global = hh_copy(b->arena, global, sizeof *global);
            stand_ins[global->id] = global;
            global->name = global->link_name = hh_format(b->arena, "unshown%d", global->id);
            global->storage = HH_GLOBAL;
            global->location = -1;
        }
        HH_PUSH(b->arena, globals, global);
    }
    b->shader->globals = globals;
    *b = hh_start_building(b->arena, hh_rewrite_shader(b->arena, b->shader, ~(hh_contents)0,
                                                       refer_to_stand_ins, stand_ins));
}

// The author's main may return early, so it is called from a new one.
static void end_with_color(hh_builder *b, hh_node *color) {
    set_colors_aside(b);
    hh_variable *output = add_global(b, HH_OUTPUT, floats(4), "shown");
    output->location = 0;
    hh_function *main = hh_build_function(b, &hh_void, "main");
    main->body =
        hh_build_block(b, HH_NODES(hh_build_call(b, b->shader->main, NULL, 0),
                                   hh_build_assign(b, hh_build_reference(b, output), color)));
    b->shader->main = main;
}

// A pipeline that takes particles goes on doing so. The rewriting has kept its inputs' ids.
static const hh_pipeline *build_like(hh_arena *arena, const hh_pipeline *original,
                                     const hh_program *program, hh_diagnostics *diagnostics) {
    const hh_pipeline *built = hh_pipeline_build(arena, program, diagnostics);
    if (!built || !original->word_in_particle) return built;
    hh_pipeline *reader = hh_copy(arena, built, sizeof *built);
    reader->word_in_particle = original->word_in_particle;
    reader->attributes = original->attributes;
    return reader;
}

const hh_pipeline *hh_pipeline_showing(hh_arena *arena, const hh_pipeline *pipeline,
                                       const hh_shown_variable *shown,
                                       hh_diagnostics *diagnostics) {
    hh_program *program = hh_copy(arena, pipeline->program, sizeof *program);
    const hh_variable *found = NULL, *source = NULL;
    for (hh_stage stage = shown->stage; stage < HH_STAGE_COUNT; stage++) {
        if (!program->stages[stage] || (stage != shown->stage && !found)) continue;
        hh_builder b = hh_start_building(arena, program->stages[stage]);
        hh_node *value =
            source ? received(&b, program, source) : hh_build_value(&b, floats(4), NULL);
        hh_node *carrier = add_carrier(&b, &source);
        if (stage == shown->stage) {
            found = add_taking(&b, shown->name, shown->line, carrier);
            // An edit may have moved the line.
            if (!found) found = add_taking(&b, shown->name, 0, carrier);
        }
        start_main_with(&b, hh_build_assign(&b, carrier, value));
        if (stage == HH_FRAGMENT && found)
            end_with_color(&b, color_for(&b, carrier, found->type->rows, shown));
        program->stages[stage] = b.shader;
    }
    if (found) return build_like(arena, pipeline, program, diagnostics);
    hh_fail(diagnostics, "the %s shader uses no scalar or vector called '%s'",
            hh_stage_name(shown->stage), shown->name);
    return NULL;
}

bool hh_can_show(const hh_pipeline *pipeline, hh_stage stage, const char *name) {
    if (!pipeline->stages[stage].shader) return false;
    hh_arena scratch = {0};
    hh_builder b = hh_start_building(&scratch, pipeline->stages[stage].shader);
    const hh_variable *carrier;
    bool has_it = add_taking(&b, name, 0, add_carrier(&b, &carrier));
    hh_arena_free(&scratch);
    return has_it;
}

hh_stage hh_stage_showing(const hh_pipeline *pipeline, const char *name) {
    for (int stage = HH_FRAGMENT; stage >= 0; stage--)
        if (hh_can_show(pipeline, (hh_stage)stage, name)) return (hh_stage)stage;
    return HH_FRAGMENT;
}
