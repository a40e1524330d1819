#include "generator.h"

#include <string.h>

enum { MAX_DEPTH = 4, MAX_ITERATIONS = 125, ROUNDS_OF_A_LOOP = 5 };

static void start_line(Generator *g) {
    for (int i = 0; i < g->context.depth; i++) put(g, "    ");
    g->function.steps += g->context.rounds;
    g->function.lines++;
}

void put_line(Generator *g, const char *form, const char *name) {
    start_line(g);
    for (const char *at; (at = strchr(form, '$')); form = at + 1) {
        put(g, hh_copy_string(g->arena, form, (size_t)(at - form)));
        put(g, name);
    }
    put(g, form);
    put(g, "\n");
}

static const char *new_name(Generator *g, const char *stem) {
    return hh_format(g->arena, "%s%d", stem, g->name_count++);
}

static int random_shape(Generator *g) {
    return below(g->random, chance(g, 40) ? BOOL : chance(g, 50) ? VEC4 : SHAPE_COUNT);
}

// Decides whether the next value is steady, and returns that.
static bool choose_steady(Generator *g, int percent) {
    g->wants_steady = g->context.is_steady && (g->function.purity == PURE || chance(g, percent));
    return g->wants_steady;
}

static bool may_emit(const Generator *g) {
    return g->context.is_steady && g->function.purity == EMITTING;
}

Scope open_block(Generator *g, bool is_steady) {
    Scope outer = {g->context, g->variables.count};
    g->context.depth++;
    if (g->context.is_steady && !is_steady)
        g->context.is_steady = g->context.may_break = g->context.may_continue =
            g->context.may_return = false;
    return outer;
}

static void leave_scope(Generator *g, Scope outer) {
    g->context = outer.context;
    g->variables.count = outer.variable_count;
}

void close_block(Generator *g, Scope outer) {
    leave_scope(g, outer);
    put_line(g, "}", "");
}

static const char *declaration_of(Generator *g, const Shape *shape) {
    return leaves_undefined(g, 25) ? hh_format(g->arena, "%s $;", shape->type)
                                   : hh_format(g->arena, "%s $ = %s;", shape->type, shape->value);
}

void put_declaration(Generator *g) {
    Variable variable = {new_name(g, "v"), random_shape(g), choose_steady(g, 50), true};
    const Shape *shape = &shapes[variable.shape];
    put_line(g, declaration_of(g, shape), variable.name);
    HH_PUSH(g->arena, g->variables, variable);
}

// Returns NULL if it finds none. NO_SHAPE takes any.
static const Variable *find_writable(Generator *g, int shape) {
    int first = g->context.first_writable, count = g->variables.count - first;
    for (int tries = 0; count && tries < 30; tries++) {
        int span = chance(g, 50) && count > 4 ? 4 : count;
        const Variable *variable = &g->variables.items[first + count - 1 - below(g->random, span)];
        if (variable->is_writable && (g->context.is_steady || !variable->is_steady) &&
            (shape == NO_SHAPE || variable->shape == shape))
            return variable;
    }
    return NULL;
}

static void put_assignment(Generator *g) {
    // Each adds only a little, so that no run of them outgrows a float's exact range.
    static const char *const updates[PLAIN_SHAPES] = {
        [INT] = "@[++;--; += @k; += @i & 3; -= @I & 1; ^= @k];",
        [FLOAT] = "@[++; += @q; += @q; -= clamp(@f, -4.0, 4.0); *= -1.0];",
        [BOOL] = " = @b;",
        [VEC2] = "@[ += @q; += clamp(@v, -4.0, 4.0); -= vec2(@q, @k)];",
    };
    const Variable *target = find_writable(g, NO_SHAPE);
    if (!target) return;
    g->wants_steady = target->is_steady;
    const Shape *shape = &shapes[target->shape];
    int plain = below(g->random, PLAIN_SHAPES);
    while (!shape->parts[plain]) plain = (plain + 1) % PLAIN_SHAPES;
    const char *part = shape->parts[plain], *form;
    const Variable *twin = find_writable(g, target->shape);
    if (chance(g, 10) && twin && (twin->is_steady || !target->is_steady))
        form = hh_format(g->arena, "$ = %s;", twin->name);
    else if (chance(g, 10))
        form = hh_format(g->arena, "$ = %s;", shape->value);
    else if (plain == INT && leaves_undefined(g, 20))
        form = hh_format(g->arena, "$%s @[/;%%]= @I - 2;", part);
    else if (chance(g, 35))
        form = hh_format(g->arena, "$%s = %s;", part, shapes[plain].value);
    else
        form = hh_format(g->arena, "$%s%s", part, updates[plain]);
    put_line(g, form, target->name);
}

static void put_emit(Generator *g) {
    g->wants_steady = false;
    int vertices = g->emits_whole_strips ? g->strip_length + below(g->random, 2) : 1;
    while (vertices--) {
        for (int i = 0; i < g->output_count; i++) {
            Variable output = g->variables.items[g->first_output + i];
            if (!g->emits_whole_strips && !chance(g, i ? 30 : 85)) continue;
            put_line(g, hh_format(g->arena, "$ = %s;", shapes[output.shape].value), output.name);
        }
        put_line(g, "EmitVertex();", "");
    }
    if (g->emits_whole_strips) put_line(g, "EndPrimitive();", "");
}

static void put_return(Generator *g, const char *ending) {
    int result = g->function.result;
    g->wants_steady = g->function.result_is_steady;
    const char *value = result == NO_SHAPE ? "" : shapes[result].value;
    put_line(g, hh_format(g->arena, "return%s%s;$", *value ? " " : "", value), ending);
}

static void put_jump(Generator *g) {
    const char *jump = g->context.may_break && chance(g, 45)      ? "break;"
                       : g->context.may_continue && chance(g, 75) ? "continue;"
                                                                  : NULL;
    if (!jump && !g->context.may_return) return;
    // Real shaders often skip whole strips by the data.
    choose_steady(g, g->emits_whole_strips ? 70 : 100);
    put_line(g, "if (@b) {", "");
    Scope outer = open_block(g, true);
    put_statements(g, below(g->random, 2));
    if (jump)
        put_line(g, jump, "");
    else
        put_return(g, "");
    close_block(g, outer);
}

static void put_if(Generator *g) {
    bool is_guard = g->emits_whole_strips && may_emit(g) && chance(g, 60);
    bool is_steady = choose_steady(g, is_guard ? 0 : 65);
    for (int branch = 0; branch == 0 || (branch == 1 && chance(g, 40)); branch++) {
        put_line(g, branch ? "else {" : "if (@b) {", "");
        Scope outer = open_block(g, is_steady || is_guard);
        if (is_guard && chance(g, 80)) g->context.first_writable = g->variables.count;
        put_statements(g, 1 + below(g->random, 3));
        close_block(g, outer);
    }
}

static void put_switch(Generator *g) {
    bool is_steady = choose_steady(g, 65);
    put_line(g, "switch (@i & 3) {", "");
    int first = below(g->random, 4), count = 2 + below(g->random, 2);
    int default_at = below(g->random, 4);
    for (int i = 0; i < count; i++) {
        const char *label = hh_format(g->arena, "%d", (first + i) % 4);
        put_line(g, i == default_at ? "default: {" : "case $: {", label);
        Scope outer = open_block(g, is_steady);
        g->context.may_break = true;
        put_statements(g, 1 + below(g->random, 2));
        if (chance(g, 65)) put_line(g, "break;", "");
        close_block(g, outer);
    }
    put_line(g, "}", "");
}

// None runs more than ROUNDS_OF_A_LOOP rounds, whatever its body does. $ is the counter.
static const struct {
    int counter;
    const char *before, *head, *first, *tail;
} loops[] = {
    {INT, NULL, "for (int $ = 0; $ < @n; $++) {", NULL, "}"},
    {INT, NULL, "for (int $ = 0; $ < @k; ++$) {", NULL, "}"},
    {INT, NULL, "for (int $ = 0; $ <= @n; $ += @[1;1;2]) {", NULL, "}"},
    {INT, NULL, "for (int $ = @n; $ >= 0; $--) {", NULL, "}"},
    {FLOAT, NULL, "for (float $ = 0.0; $ <= @[0.5;1.0]; $ += 0.25) {", NULL, "}"},
    {INT, "int $;", "for ($ = 0; $ < @n; $++) {", NULL, "}"},
    {INT, "int $ = 0;", "for (;; $++) {", "if ($ >= @n) break;" NEEDED, "}"},
    {INT, "int $ = 0;", "while ($ < @n) {", "$++;" NEEDED, "}"},
    {INT, "int $ = @n;", "while ($-- > 0) {", NULL, "}"},
    {INT, "int $ = 0;", "do {", "$ += 1;" NEEDED, "} while ($ < @n);"},
    {INT, "int $ = 0;", "do {", NULL, "} while (++$ < @k && @b);"},
    // The last alone is left open by GLSL: its sum passes 1.0 by a rounding error.
    {INT, NULL, "for (float t$ = 0.6; t$ @[<;<=] 1.0; t$ += 0.1) {",
     "int $ = int(roundEven(t$ * 10.0));" NEEDED, "}"},
};

static void put_loop(Generator *g) {
    if (g->has_no_loops || g->context.rounds * ROUNDS_OF_A_LOOP > MAX_ITERATIONS) return;
    int kind = below(g->random, HH_COUNT(loops) - !g->has_undefined_cases);
    Variable counter = {new_name(g, "i"), loops[kind].counter, choose_steady(g, 85), false};
    if (loops[kind].before) put_line(g, loops[kind].before, counter.name);
    // A call in the head runs in every round.
    g->context.rounds *= ROUNDS_OF_A_LOOP;
    put_line(g, loops[kind].head, counter.name);
    Scope outer = open_block(g, counter.is_steady);
    g->context.may_break = g->context.may_continue = true;
    if (loops[kind].first) put_line(g, loops[kind].first, counter.name);
    HH_PUSH(g->arena, g->variables, counter);
    put_statements(g, 1 + below(g->random, 3));
    if (may_emit(g) && chance(g, 50)) put_emit(g);
    put_statements(g, below(g->random, 2));
    leave_scope(g, outer);
    g->wants_steady = counter.is_steady;
    put_line(g, loops[kind].tail, counter.name);
    g->context.rounds /= ROUNDS_OF_A_LOOP;
    if (loops[kind].before) HH_PUSH(g->arena, g->variables, counter);
}

// Finds another variable for each parameter that copies out, since GLSL leaves open the order in
// which they are copied.
static bool find_targets(Generator *g, const Function *callee, const char **targets) {
    for (int i = 0; i < callee->parameter_count; i++) {
        if (!callee->copies_out[i]) continue;
        const Variable *target = find_writable(g, callee->parameters[i].shape);
        if (!target || target->is_steady != callee->parameters[i].is_steady) return false;
        for (int j = 0; j < i; j++)
            if (targets[j] == target->name) return false;
        targets[i] = target->name;
    }
    return true;
}

static bool put_call(Generator *g) {
    if (!g->functions.count || g->function.purity == PURE) return false;
    const Function *callee = &g->functions.items[below(g->random, g->functions.count)];
    const char *targets[MAX_PARAMETERS] = {0};
    if (callee->purity == PURE || (callee->purity == EMITTING && !may_emit(g)) ||
        !find_targets(g, callee, targets) || !afford_call(g, callee))
        return false;

    // The call stands alone, initialises a variable, or runs only if && or ?: lets it.
    Variable result = {new_name(g, "r"), callee->result,
                       callee->result_is_steady && g->context.is_steady, true};
    bool keeps_result = result.shape != NO_SHAPE && chance(g, 80);
    bool is_optional = keeps_result && result.shape < PLAIN_SHAPES && chance(g, 40);
    g->wants_steady = callee->purity == EMITTING;
    start_line(g);
    if (keeps_result) hh_print(&g->text, "%s %s = ", shapes[result.shape].type, result.name);
    if (is_optional) put(g, result.shape == BOOL ? "@b @[&&;||] " : "@b ? ");
    hh_print(&g->text, "%s(", callee->name);
    for (int i = 0; i < callee->parameter_count; i++) {
        g->wants_steady = callee->parameters[i].is_steady;
        put(g, i ? ", " : "");
        put(g, targets[i] ? targets[i] : shapes[callee->parameters[i].shape].value);
    }
    put(g, ")");
    if (is_optional && result.shape != BOOL)
        hh_print(&g->text, " : %s(1)", shapes[result.shape].type);
    put(g, ";\n");
    if (keeps_result) HH_PUSH(g->arena, g->variables, result);
    return true;
}

static void put_statement(Generator *g) {
    enum { LINES_OF_A_FUNCTION = 45 };
    bool may_nest = g->context.depth < MAX_DEPTH && g->function.lines < LINES_OF_A_FUNCTION;
    bool is_in_loop = g->context.may_break || g->context.may_continue;
    if (chance(g, 30) && put_call(g)) return;
    if (may_nest && chance(g, g->context.depth == 1 ? 30 : 18))
        put_loop(g);
    else if (may_nest && chance(g, 15))
        put_if(g);
    else if (may_nest && chance(g, 5))
        put_switch(g);
    else if (may_nest && chance(g, is_in_loop ? 22 : 6))
        put_jump(g);
    else if (may_emit(g) && chance(g, 30))
        put_emit(g);
    else if (may_emit(g) && !g->emits_whole_strips && chance(g, 12))
        put_line(g, "EndPrimitive();", "");
    else if (chance(g, 25))
        put_declaration(g);
    else
        put_assignment(g);
}

void put_statements(Generator *g, int count) {
    while (count--) put_statement(g);
}

Scope open_function(Generator *g, Function function) {
    g->function = function;
    Scope outer = open_block(g, function.purity != QUIET);
    g->context.may_return = true;
    if (function.purity == PURE) g->context.first_writable = g->variables.count;
    return outer;
}

static void put_helper(Generator *g, bool emits) {
    Purity purity = emits ? EMITTING : chance(g, 50) ? QUIET : PURE;
    int result = purity == PURE  ? below(g->random, PLAIN_SHAPES)
                 : chance(g, 50) ? random_shape(g)
                                 : NO_SHAPE;
    Function *function = &g->function;
    Scope outer = open_function(g, (Function){new_name(g, "f"), purity, result});
    function->result_is_steady = choose_steady(g, 50);
    function->parameter_count = below(g->random, MAX_PARAMETERS + 1);
    hh_print(&g->text, "\n%s %s(", result == NO_SHAPE ? "void" : shapes[result].type,
             function->name);
    bool copies_in[MAX_PARAMETERS] = {0};
    for (int i = 0; i < function->parameter_count; i++) {
        Variable parameter = {new_name(g, "p"), random_shape(g), choose_steady(g, 50), true};
        function->parameters[i] = parameter;
        function->copies_out[i] = purity != PURE && parameter.shape <= VEC4 && chance(g, 40);
        copies_in[i] = !function->copies_out[i] || chance(g, 60);
        const char *qualifier = !copies_in[i] ? "out " : function->copies_out[i] ? "inout " : "";
        hh_print(&g->text, "%s%s%s %s", i ? ", " : "", qualifier, shapes[parameter.shape].type,
                 parameter.name);
    }
    put(g, ") {\n");
    for (int i = 0; i < function->parameter_count; i++) {
        Variable parameter = function->parameters[i];
        g->wants_steady = parameter.is_steady;
        const char *start = hh_format(g->arena, "$ = %s;" NEEDED, shapes[parameter.shape].value);
        if (!copies_in[i] && !leaves_undefined(g, 50)) put_line(g, start, parameter.name);
        HH_PUSH(g->arena, g->variables, parameter);
    }
    put_statements(g, 1 + below(g->random, 3));
    if (purity == EMITTING) put_emit(g);
    if (result != NO_SHAPE) {
        bool is_optional = leaves_undefined(g, 25);
        g->wants_steady = function->result_is_steady;
        if (is_optional) put_line(g, "if (@b)" NEEDED, "");
        put_return(g, NEEDED);
    }
    close_block(g, outer);
    HH_PUSH(g->arena, g->functions, g->function);
}

void put_helpers(Generator *g, int emitting_percent) {
    for (int count = below(g->random, 4); count--;) put_helper(g, chance(g, emitting_percent));
}

// Returns whether the shader has several invocations.
static bool put_layouts(Generator *g, int corners) {
    static const struct {
        const char *name;
        int corners;
    } inputs[] = {{"points", 1},
                  {"lines", 2},
                  {"triangles", 3},
                  {"lines_adjacency", 4},
                  {"triangles_adjacency", 6}};
    static const char *const outputs[] = {"points", "line_strip", "triangle_strip"};
    int input = below(g->random, HH_COUNT(inputs));
    if (corners) input = corners - 1;
    g->corners = inputs[input].corners;
    g->strip_length = 1 + below(g->random, HH_COUNT(outputs));
    bool has_invocations = chance(g, 6), is_tight = chance(g, g->emits_whole_strips ? 15 : 45);
    put(g, has_invocations ? "#version 400\n" : "#version @[150;330]\n");
    if (g->has_undefined_cases) put(g, UNDEFINED_MARK "\n");
    hh_print(&g->text, "layout(%s", inputs[input].name);
    put(g, has_invocations ? ", invocations = @[2;3]) in;\n" : ") in;\n");
    hh_print(&g->text, "layout(%s, max_vertices = %d) out;\n", outputs[g->strip_length - 1],
             is_tight ? g->strip_length + below(g->random, 9) : 16 + below(g->random, 80));
    return has_invocations;
}

void put_interface(Generator *g, const char *qualifier, const Variable *variables, int count) {
    for (int i = 0; i < count; i++) {
        HH_PUSH(g->arena, g->variables, variables[i]);
        const char *name = variables[i].name;
        if (!strncmp(name, "gl_", 3)) continue;
        bool is_flat = variables[i].shape == INT && !variables[i].is_steady;
        int length = (int)strcspn(name, "[");
        hh_print(&g->text, "%s%s %s %.*s%s;\n", is_flat ? "flat " : "", qualifier,
                 shapes[variables[i].shape].type, length, name, name[length] ? "[]" : "");
    }
}

void put_globals(Generator *g) {
    static const Variable uniforms[] = {
        {"uCount", INT, true}, {"uLevel", INT, true}, {"uStep", FLOAT, true},
        {"uOn", BOOL, true},   {"uAxis", VEC4, true}, {"uList", INTS, true},
    };
    put(g, "struct Strand { int count; vec2 tip; float widths[2]; };\n");
    put_interface(g, "uniform", uniforms, HH_COUNT(uniforms));
    g->function = (Function){.purity = EMITTING};
    // An initialiser is constant, or reads uniforms as many course shaders do.
    int uniforms_end = g->variables.count;
    for (int count = below(g->random, 4); count--;) {
        Variable global = {new_name(g, "g"), random_shape(g), chance(g, 50), true};
        int known = g->variables.count;
        g->variables.count = chance(g, 15) ? uniforms_end : 0;
        put_line(g, declaration_of(g, &shapes[global.shape]), global.name);
        g->variables.count = known;
        HH_PUSH(g->arena, g->variables, global);
    }
}

void start_geometry_shader(Generator *g, int corners, const Variable *inputs, int input_count) {
    static const Variable outputs[] = {
        {"gl_Position", VEC4, false, true},
        {"gShade", FLOAT, false, true},
        {"gIndex", INT, false, true},
        {"gPlace", VEC2, false, true},
    };
    g->emits_whole_strips = chance(g, 18);
    bool has_invocations = put_layouts(g, corners);
    put_globals(g);
    if (has_invocations) HH_PUSH(g->arena, g->variables, (Variable){"gl_InvocationID", INT});
    g->first_input = g->variables.count;
    g->input_count = input_count;
    put_interface(g, "in", inputs, g->input_count);
    g->first_output = g->variables.count;
    g->output_count = 1 + below(g->random, HH_COUNT(outputs));
    put_interface(g, "out", outputs, g->output_count);
}

// Lets only some primitives on to the emits, by returning early or by a branch that is left open.
static bool put_gate(Generator *g) {
    choose_steady(g, 10);
    bool is_branch = chance(g, 40);
    put_line(g, is_branch ? "if (@b) {" : "if (@b) return;", "");
    return is_branch;
}

void put_emitting_main(Generator *g, const char *opening) {
    put(g, "\nvoid main() {\n");
    put(g, opening);
    Scope outer = open_function(g, (Function){"main", EMITTING, NO_SHAPE});
    for (int i = 0; i < g->output_count; i++) {
        Variable output = g->variables.items[g->first_output + i];
        if (leaves_undefined(g, 20)) continue;
        put_line(g,
                 hh_format(g->arena, "$ = %s(@[@q;vData[0].x]);" NEEDED, shapes[output.shape].type),
                 output.name);
    }
    for (int count = 1 + below(g->random, 3); count--;) put_declaration(g);
    bool is_in_branch = chance(g, 15) && put_gate(g);
    put_statements(g, 1 + below(g->random, 2));
    put_loop(g);
    put_statements(g, 1 + below(g->random, 3));
    for (int count = g->emits_whole_strips ? 1 : below(g->random, 4); count--;) put_emit(g);
    if (is_in_branch) put_line(g, "}", "");
    close_block(g, outer);
}

Generator new_generator(hh_arena *arena, Random *random, bool has_undefined_cases) {
    Generator g = {
        .arena = arena,
        .random = random,
        .text = {.arena = arena},
        .context = {.is_steady = true, .rounds = 1},
        .has_undefined_cases = has_undefined_cases,
    };
    g.slip_percent = chance(&g, 35) ? 0 : chance(&g, 55) ? 15 : 80;
    return g;
}

const char *generate_shader(hh_arena *arena, Random *random) {
    static const Variable inputs[] = {
        {"gl_PrimitiveIDIn", INT},
        {"gl_in[@c].gl_Position", VEC4},
        {"vData[@c]", VEC2},
        {"vIndex[@c]", INT},
    };
    Generator g = new_generator(arena, random, random->state % 2);
    start_geometry_shader(&g, 0, inputs, HH_COUNT(inputs));
    put_helpers(&g, 55);
    put_emitting_main(&g, "");
    return g.text.chars;
}
