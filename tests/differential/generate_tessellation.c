// Drivers may differ in the last bits of gl_TessCoord, and in which corner of a triangle is first.
// So the evaluation shader computes only from the cell of the domain that its point is in, and the
// geometry shader numbers the corners by their cells.
#include "generator.h"

#include "base/stages.h"
#include "base/tessellation.h"

#include <string.h>

// No point of a pattern is within 1/500 of a cell's border, for the levels that put_levels gives.
#define CELL_OF(coordinate) \
    "int(dot(step(vec3(0.2472, 0.4943, 0.7548), vec3(" coordinate ")), vec3(1)))"

enum { MOST_OUTPUTS = 8 };

// An output of the control shader.
typedef struct {
    const char *name;
    int shape;
    enum { PER_VERTEX, PATCH, PATCH_ARRAY } kind; // An array has an element for each invocation.
    const char *member;                           // Follows the index.
} Output;

typedef struct {
    hh_arena *arena;
    Random *random;
    int patch_size, vertices;
    bool has_geometry, has_undefined_cases;
    // With no loop, and no level indexed by a variable, the driver can get the text as written.
    bool is_plain;
    HH_LIST(Output) outputs;
    int corners; // Of the primitives that the tessellator makes.
} Program;

static Generator generator_for(const Program *p) {
    Generator g = new_generator(p->arena, p->random, p->has_undefined_cases);
    g.has_no_loops = p->is_plain;
    return g;
}

static int random_size(Random *random) {
    static const int sizes[] = {1, 2, 3, 3, 3, 4, 4, 4, 5, 7, 16, HH_MAX_PATCH_VERTICES};
    return sizes[below(random, HH_COUNT(sizes))];
}

static void choose_outputs(Program *p) {
    static const Output all[MOST_OUTPUTS] = {
        {"gl_out", VEC4, PER_VERTEX, ".gl_Position"},
        {"cData", VEC2, PER_VERTEX, ""},
        {"cIndex", INT, PER_VERTEX, ""},
        {"cTurn", MAT2, PER_VERTEX, ""},
        {"pShade", FLOAT, PATCH},
        {"pList", INTS, PATCH},
        {"pStrand", STRAND, PATCH},
        {"pEach", VEC2, PATCH_ARRAY, ""},
    };
    // GL promises 30 places for a patch's variables, and an element may take a whole one.
    int count = p->vertices > 16 ? MOST_OUTPUTS - 1 : MOST_OUTPUTS;
    for (int i = 0; i < count; i++)
        if (below(p->random, 2)) HH_PUSH(p->arena, p->outputs, all[i]);
}

static void declare_outputs(Generator *g, const Program *p, const char *direction) {
    for (int i = 0; i < p->outputs.count; i++) {
        Output output = p->outputs.items[i];
        if (!strncmp(output.name, "gl_", 3)) continue;
        hh_print(&g->text, "%s%s %s %s", output.kind == PER_VERTEX ? "" : "patch ", direction,
                 shapes[output.shape].type, output.name);
        if (output.kind == PATCH_ARRAY) hh_print(&g->text, "[%d]", p->vertices);
        put(g, output.kind == PER_VERTEX ? "[];\n" : ";\n");
    }
}

static Variable any_element(const Program *p, Output output, const char *array) {
    if (output.kind == PATCH) return (Variable){output.name, output.shape};
    return (Variable){hh_format(p->arena, "%s[@[0;%d;(@I & 63) %% %d]]%s", array, p->vertices - 1,
                                p->vertices, output.member),
                      output.shape};
}

static Variable own_element(const Program *p, Output output) {
    const char *name = output.kind == PATCH ? output.name
                                            : hh_format(p->arena, "%s[gl_InvocationID]%s",
                                                        output.name, output.member);
    return (Variable){name, output.shape, .is_writable = true};
}

static void initialise(Generator *g, Variable variable) {
    put_line(g, hh_format(g->arena, "$ = %s;" NEEDED, shapes[variable.shape].value), variable.name);
}

static Scope open_one_invocation(Generator *g, const Program *p) {
    int invocation = chance(g, 60) ? 0 : below(g->random, p->vertices);
    put_line(g, "if (gl_InvocationID == $) {" AS_IT_IS, hh_format(g->arena, "%d", invocation));
    return open_block(g, false);
}

// Levels

// A multiple of 1/4. Now and then it is out of range, or discards the patch.
static const char *level_form(Generator *g, const Program *p, bool is_inner) {
    if (chance(g, 2)) return is_inner ? "@[0.0;-1.0]" : "@[0.0;-2.0;float(@i & 1)]";
    if (!p->has_geometry && chance(g, 3)) return is_inner ? "@[13.0;17.0]" : "@[17.0;64.0;100.0]";
    if (chance(g, 15)) return "@[1.0;1.0;@k]";
    if (chance(g, 25)) return "float(1 + (@i & 3))";
    return p->has_geometry ? "0.25 + mod(@f, 4.0)" : "0.25 + mod(@f, 8.0)";
}

static void put_level_lines(Generator *g, const Program *p) {
    if (chance(g, 15)) {
        const char *outer = level_form(g, p, false), *inner = level_form(g, p, true);
        put_line(g, "gl_TessLevelOuter = float[4]($, $, $, $);" AS_IT_IS, outer);
        put_line(g, "gl_TessLevelInner = float[2]($, $);" AS_IT_IS, inner);
        return;
    }
    if (!p->is_plain && chance(g, 25))
        put_line(g, "for (int e = 0; e < 4; e++) gl_TessLevelOuter[e] = $;" AS_IT_IS,
                 "0.25 + mod(@f + e, 4.0)");
    else
        for (int i = 0; i < HH_OUTER_LEVELS; i++)
            put_line(g, hh_format(g->arena, "gl_TessLevelOuter[%d] = $;" AS_IT_IS, i),
                     level_form(g, p, false));
    for (int i = 0; i < HH_INNER_LEVELS; i++)
        put_line(g, hh_format(g->arena, "gl_TessLevelInner[%d] = $;" AS_IT_IS, i),
                 level_form(g, p, true));
}

// All invocations write the same levels, from the uniforms alone or from the patch too.
static void put_common_levels(Generator *g, const Program *p) {
    Generator narrow = *g;
    narrow.functions.count = narrow.variables.count = narrow.input_count = 0;
    narrow.variables.items = NULL;
    bool reads_patch = chance(g, 50);
    for (int i = 0; i < g->first_input + (reads_patch ? g->input_count : 0); i++)
        if (!g->variables.items[i].is_writable)
            HH_PUSH(g->arena, narrow.variables, g->variables.items[i]);
    put_level_lines(&narrow, p);
    g->text = narrow.text;
}

static void put_levels(Generator *g, const Program *p) {
    g->wants_steady = false;
    if (chance(g, 35)) {
        put_common_levels(g, p);
    } else if (!p->is_plain && p->vertices >= HH_OUTER_LEVELS && chance(g, 40)) {
        put_line(g, "if (gl_InvocationID < 4) gl_TessLevelOuter[gl_InvocationID] = $;" AS_IT_IS,
                 level_form(g, p, false));
        put_line(g, "if (gl_InvocationID < 2) gl_TessLevelInner[gl_InvocationID] = $;" AS_IT_IS,
                 level_form(g, p, true));
    } else {
        Scope outer = open_one_invocation(g, p);
        put_level_lines(g, p);
        close_block(g, outer);
    }
}

static Variable any_level(const Program *p) {
    return (Variable){p->is_plain
                          ? "@[gl_TessLevelOuter[0];gl_TessLevelOuter[3];gl_TessLevelInner[1]]"
                          : "@[gl_TessLevelOuter[@3];gl_TessLevelOuter[1];gl_TessLevelInner[@1]]",
                      FLOAT};
}

// The control shader

static const Variable invocation = {"gl_InvocationID", INT};

// The code between two barriers. Each output is either written, by one invocation for each part of
// it, or read by all. The first phase writes them all.
static void put_phase(Generator *g, const Program *p, bool is_first) {
    bool is_written[MOST_OUTPUTS];
    for (int i = 0; i < p->outputs.count; i++) {
        Output output = p->outputs.items[i];
        is_written[i] = is_first || chance(g, 40);
        Variable known =
            is_written[i] ? own_element(p, output) : any_element(p, output, output.name);
        if (is_written[i] && output.kind == PATCH)
            known = invocation;
        else if (is_first)
            initialise(g, known);
        g->variables.items[g->first_output + i] = known;
    }
    // What was read from the others must reach an output, here or after the next barrier.
    for (int i = 0; !is_first && i < p->outputs.count; i++) {
        if (is_written[i]) continue;
        Variable shared = g->variables.items[g->first_output + i];
        Variable copy = {hh_format(g->arena, "s%d", g->name_count++), shared.shape, false, true};
        put_line(g, hh_format(g->arena, "%s $ = %s;", shapes[copy.shape].type, shared.name),
                 copy.name);
        HH_PUSH(g->arena, g->variables, copy);
    }
    put_statements(g, 1 + below(g->random, 3));

    for (int i = 0; i < p->outputs.count; i++) {
        Variable own = own_element(p, p->outputs.items[i]);
        if (!is_written[i]) continue;
        if (p->outputs.items[i].kind != PATCH) {
            if (!is_first) initialise(g, own);
            continue;
        }
        Scope outer = open_one_invocation(g, p);
        if (is_first) initialise(g, own);
        HH_PUSH(g->arena, g->variables, own);
        put_statements(g, 1 + below(g->random, 2));
        close_block(g, outer);
    }
}

static void start_stage(Generator *g, hh_stage stage) {
    hh_print(&g->text, STAGE_HEADING, hh_stage_name(stage));
    if (stage == HH_GEOMETRY) return;
    put(g, "#version 400" NEEDED "\n");
    if (g->has_undefined_cases) put(g, UNDEFINED_MARK "\n");
}

static const char *control_shader(const Program *p) {
    Generator generator = generator_for(p), *g = &generator;
    start_stage(g, HH_TESS_CONTROL);
    hh_print(&g->text, "layout(vertices = %d) out;" AS_IT_IS "\n", p->vertices);
    put_globals(g);
    const char *corner =
        hh_format(g->arena, "[@[0;%d;(@I & 63) %% gl_PatchVerticesIn]]", p->patch_size - 1);
    const Variable inputs[] = {
        {"@[gl_PrimitiveID;gl_PrimitiveID;gl_PatchVerticesIn]", INT},
        {hh_format(g->arena, "gl_in%s.gl_Position", corner), VEC4},
        {hh_format(g->arena, "vData%s", corner), VEC2},
        {hh_format(g->arena, "vIndex%s", corner), INT},
    };
    g->first_input = g->variables.count;
    g->input_count = HH_COUNT(inputs);
    HH_PUSH(g->arena, g->variables, inputs[0]);
    put_interface(g, "in", inputs + 1, g->input_count - 1);
    HH_PUSH(g->arena, g->variables, invocation);
    if (p->vertices <= p->patch_size)
        HH_PUSH(g->arena, g->variables, (Variable){"gl_in[gl_InvocationID].gl_Position", VEC4});
    declare_outputs(g, p, "out");
    put_helpers(g, 0);

    put(g, "\nvoid main() {\n");
    Scope outer = open_function(g, (Function){"main", QUIET, NO_SHAPE});
    g->context.may_return = false;
    g->first_output = g->variables.count;
    // One place for each output, and the last for the levels.
    for (int i = 0; i <= p->outputs.count; i++) HH_PUSH(g->arena, g->variables, invocation);
    put_declaration(g);
    int phases = chance(g, 35) ? 1 : 2 + below(g->random, 3), of_levels = below(g->random, phases);
    for (int phase = 0; phase < phases; phase++) {
        if (phase) put_line(g, "barrier();" AS_IT_IS, "");
        if (phase > of_levels)
            g->variables.items[g->first_output + p->outputs.count] = any_level(p);
        g->function.lines /= 2;
        put_phase(g, p, phase == 0);
        if (phase == of_levels) put_levels(g, p);
    }
    g->context.may_return = true;
    put_statements(g, below(g->random, 3));
    close_block(g, outer);
    return g->text.chars;
}

// The evaluation shader

static void put_evaluation_layout(Generator *g, Program *p) {
    bool is_lines = chance(g, 22), is_points = chance(g, 15);
    p->corners = is_points ? 1 : is_lines ? 2 : 3;
    put(g, is_lines ? "layout(isolines" : "layout(@[triangles;quads]");
    put(g, "@[;, equal_spacing;, fractional_even_spacing;, fractional_odd_spacing]@[;, ccw;, cw]");
    put(g, is_points ? ", point_mode) in;" AS_IT_IS "\n" : ") in;" AS_IT_IS "\n");
}

static const char *evaluation_shader(Program *p) {
    static const Variable outputs[] = {
        {"gl_Position", VEC4, false, true},
        {"eShade", FLOAT, false, true},
        {"eIndex", INT, false, true},
    };
    Generator generator = generator_for(p), *g = &generator;
    start_stage(g, HH_TESS_EVALUATION);
    put_evaluation_layout(g, p);
    put_globals(g);
    declare_outputs(g, p, "in");
    g->first_input = g->variables.count;
    HH_PUSH(g->arena, g->variables, (Variable){"@[gl_PrimitiveID;gl_PatchVerticesIn]", INT});
    HH_PUSH(g->arena, g->variables, any_level(p));
    for (int i = 0; i < p->outputs.count; i++) {
        Output output = p->outputs.items[i];
        const char *array = hh_equal(output.name, "gl_out") ? "gl_in" : output.name;
        HH_PUSH(g->arena, g->variables, any_element(p, output, array));
    }
    g->input_count = g->variables.count - g->first_input;
    put(g, "out vec3 eCoord;\nout vec2 vData;\nflat out int ePatch;\nflat out int eCell;\n");
    int before_outputs = g->variables.count;
    put_interface(g, "out", outputs, HH_COUNT(outputs));
    g->variables.count = before_outputs;
    put_helpers(g, 0);

    put(g, "\nvoid main() {\n");
    Scope outer = open_function(g, (Function){"main", QUIET, NO_SHAPE});
    g->wants_steady = false;
    put_line(g, "eCoord = gl_TessCoord;" NEEDED, "");
    put_line(g, "ePatch = gl_PrimitiveID;" NEEDED, "");
    // The geometry shader reads it from whichever corner is first.
    initialise(g, (Variable){"vData", VEC2});
    put_line(g, "ivec2 cell = ivec2(" CELL_OF("eCoord.x") ", " CELL_OF("eCoord.y") ");" AS_IT_IS,
             "");
    put_line(g, "eCell = cell.x + 4 * cell.y;" NEEDED, "");
    HH_PUSH(g->arena, g->variables, (Variable){"cell", IVEC2});
    HH_PUSH(g->arena, g->variables, (Variable){"eCell", INT});
    for (int i = 0; i < HH_COUNT(outputs); i++) {
        initialise(g, outputs[i]);
        HH_PUSH(g->arena, g->variables, outputs[i]);
    }
    put_declaration(g);
    put_statements(g, 1 + below(g->random, 4));
    // Every input has some say in the output.
    for (int i = 0; i < g->input_count; i++) {
        Variable input = g->variables.items[g->first_input + i];
        const char *const *parts = shapes[input.shape].parts;
        put_line(g, "eShade += $;",
                 hh_format(g->arena, "%s%s", input.name, parts[parts[FLOAT] ? FLOAT : INT]));
    }
    put_line(g, "gl_Position += mod(vec4(@V, @F, @I), 32.0);", "");
    close_block(g, outer);
    return g->text.chars;
}

// The geometry shader

static const char *const corner_of_triangle =
    "int cells(int i) { return 256 * eCell[i] + 16 * eCell[(i + 1) % 3] + eCell[(i + 2) % 3]; "
    "}" AS_IT_IS "\n"
    "int corner(int i) { int f = cells(1) < cells(0) ? 1 : 0; return ((i & 3) + (cells(2) < "
    "cells(f) ? 2 : f)) % 3; }" AS_IT_IS "\n";

static const char *geometry_shader(const Program *p) {
    Generator generator = generator_for(p), *g = &generator;
    const char *corner = p->corners == 3 ? "[corner(@c)]" : "[@c]";
    const Variable inputs[] = {
        {"ePatch[@c]", INT},
        {"gl_PrimitiveIDIn", INT},
        {"vData[@c]", VEC2},
        {hh_format(g->arena, "gl_in%s.gl_Position", corner), VEC4},
        {hh_format(g->arena, "eShade%s", corner), FLOAT},
        {hh_format(g->arena, "eIndex%s", corner), INT},
        {hh_format(g->arena, "eCell%s", corner), INT},
    };
    start_stage(g, HH_GEOMETRY);
    start_geometry_shader(g, p->corners, inputs, HH_COUNT(inputs));
    put(g, "in vec3 eCoord[];\nout float gCoord;\nflat out int gPatch;\n");
    if (p->corners == 3) put(g, corner_of_triangle);
    put_helpers(g, 55);
    put_emitting_main(g,
                      hh_format(g->arena,
                                "    gPatch = ePatch[0];" NEEDED "\n"
                                "    gCoord = dot(eCoord[0]%s, vec3(0.2, 0.13, 0));" AS_IT_IS "\n",
                                p->corners == 3   ? " + eCoord[1] + eCoord[2]"
                                : p->corners == 2 ? " + eCoord[1]"
                                                  : ""));
    return g->text.chars;
}

const char *generate_tessellation(hh_arena *arena, Random *random) {
    Program p = {arena, random, .has_undefined_cases = random->state % 4 == 3};
    p.patch_size = random_size(random);
    p.vertices = below(random, 2) ? p.patch_size : random_size(random);
    p.has_geometry = below(random, 3) == 0;
    p.is_plain = below(random, 2);
    choose_outputs(&p);
    const char *control = control_shader(&p), *evaluation = evaluation_shader(&p);
    return hh_format(arena, PATCH_HEADING "%d\n%s%s%s", p.patch_size, control, evaluation,
                     p.has_geometry ? geometry_shader(&p) : "");
}
