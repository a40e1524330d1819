// The checks that need the whole shader: what main reaches, and what the shader lacks.
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/read/vocabulary.h"

#include <string.h>

enum { READS = 1, WRITES = 2 };

typedef struct {
    Compiler *c;
    const hh_place *place; // The last one of the author's that the walk has passed.
    int nodes;             // So far, with every call inlined.
    bool emits;
} Walk;

static int walk(Walk *w, const hh_node *node, unsigned access, int depth);

// Walks each function once, and afterwards counts what it found. Returns the depth reached.
static int walk_call(Walk *w, Function *function, int depth) {
    const hh_function *base = &function->base;
    if (function->height) {
        w->nodes += function->inlined_nodes;
    } else if (function->is_entered) {
        glsl_error(w->c, w->place, "'%s' calls itself, and GLSL has no recursion; use a loop",
                   base->name);
    } else if (base->body) {
        int before = w->nodes;
        function->is_entered = true;
        function->height = walk(w, base->body, READS, depth + 1) - depth;
        function->inlined_nodes = w->nodes - before;
    } else if (!base->op) {
        glsl_error(w->c, w->place, "'%s' is declared but has no body", base->name);
    }
    return depth + function->height;
}

static unsigned child_access(const hh_node *node, int index, unsigned access) {
    if (node->kind == HH_CALL) {
        const hh_variable *parameter = node->function->parameters.items[index];
        return (parameter->copies_in ? READS : 0) | (parameter->copies_out ? WRITES : 0);
    }
    if (index) return READS;
    if (node->kind == HH_ASSIGN || node->kind == HH_POSTFIX)
        return node->op ? READS | WRITES : WRITES;
    return hh_is_selection(node) ? access : READS;
}

static bool is_within_limits(Walk *w, int depth) {
    glsl_check_depth(w->c, w->place, depth);
    if (w->nodes > HH_MAX_INLINED_NODES)
        glsl_refuse(w->c, w->place,
                    "with every call written out, the shader has more than %d operations",
                    HH_MAX_INLINED_NODES);
    return !w->c->has_stopped;
}

// Marks the variables that are read and written. Returns the depth reached.
static int walk(Walk *w, const hh_node *node, unsigned access, int depth) {
    int deepest = depth;
    if (node->place.line) w->place = &node->place;
    w->nodes++;
    if (!is_within_limits(w, depth)) return depth;
    w->emits |= node->kind == HH_EMIT;
    for (int i = 0; i < node->child_count; i++) {
        if (!node->children[i]) continue;
        int reached = walk(w, node->children[i], child_access(node, i, access), depth + 1);
        if (reached > deepest) deepest = reached;
    }
    if (node->kind == HH_VARIABLE) {
        node->variable->is_read |= access & READS;
        node->variable->is_written |= access & WRITES;
    } else if (node->kind == HH_DECLARE) {
        node->variable->is_written |= node->children[0] != NULL;
    } else if (node->kind == HH_CALL) {
        if (node->place.line) w->place = &node->place;
        int reached = walk_call(w, (Function *)node->function, depth);
        if (reached > deepest) deepest = reached;
    }
    is_within_limits(w, deepest);
    return deepest;
}

// In the EXT dialect the host program gave these.
static void require_layouts(Compiler *c, const hh_place *place) {
    hh_shader *shader = c->shader;
    if (!shader->input && !c->has_asked_for_layout)
        glsl_error(c, place,
                   "the geometry shader has no input layout; add a line such as "
                   "'layout(triangles) in;'");
    if (!shader->output || !shader->max_vertices_place.line)
        glsl_error(c, place,
                   "the geometry shader has no %s; add a line such as "
                   "'layout(triangle_strip, max_vertices = 3) out;'",
                   shader->output ? "max_vertices" : "output layout");
}

static void warn_of_output(Compiler *c, const hh_variable *position, bool emits) {
    const hh_shader *shader = c->shader;
    int components = 0;
    for (int i = 0; i < shader->globals.count && components < HH_MAX_VALUE_WORDS; i++) {
        const hh_variable *variable = shader->globals.items[i];
        if (variable->storage == HH_OUTPUT && variable->is_written)
            components += variable->type->words;
    }
    if (!emits)
        glsl_warn(c, &shader->main->place, "nothing is drawn, as EmitVertex() is never called");
    else if (!position->is_written)
        glsl_warn(c, &shader->main->place, "nothing is drawn, as gl_Position is never set");
    if (components * shader->max_vertices > HH_PORTABLE_OUTPUT_COMPONENTS)
        glsl_warn(c, &shader->max_vertices_place,
                  "%d vertices of %d components make %d, past the %d that GL guarantees; lower "
                  "max_vertices to %d to run on every driver",
                  shader->max_vertices, components, components * shader->max_vertices,
                  HH_PORTABLE_OUTPUT_COMPONENTS, HH_PORTABLE_OUTPUT_COMPONENTS / components);
}

// gl_FragColor, gl_FragData and the author's own outputs would all be the picture.
static void check_one_kind_of_color(Compiler *c) {
    const hh_variable *first = NULL;
    for (int i = 0; i < c->shader->globals.count; i++) {
        const hh_variable *output = c->shader->globals.items[i];
        if (output->storage != HH_OUTPUT || output->system || !output->is_written) continue;
        if (!first)
            first = output;
        else if (((const Variable *)first)->entry || ((const Variable *)output)->entry)
            glsl_error(c, &output->place, "set either '%s' or '%s', not both", first->name,
                       output->name);
    }
}

void glsl_finish(Compiler *c) {
    hh_shader *shader = c->shader;
    Token top = {.place = {shader->stage, 1, 1},
                 .name = glsl_word(c, "gl_Position", strlen("gl_Position"))};
    Variable *position = glsl_builtin_variable(c, &top);
    if (position) glsl_list_global(c, position);
    glsl_close_arrays(c, &top.place);
    if (!c->has_lost_declarations) {
        if (shader->stage == HH_GEOMETRY) require_layouts(c, &top.place);
        if (!shader->main || !shader->main->body)
            glsl_error(c, &top.place, "the %s shader has no 'void main()'",
                       hh_stage_name(shader->stage));
    }
    if (c->diagnostics->error_count > c->earlier_errors) return;

    Walk w = {.c = c, .place = &top.place};
    for (int i = 0; i < shader->globals.count; i++)
        if (shader->globals.items[i]->initializer && !shader->globals.items[i]->is_constant)
            walk(&w, shader->globals.items[i]->initializer, READS, 1);
    walk_call(&w, (Function *)shader->main, 0);
    if (shader->stage == HH_FRAGMENT) check_one_kind_of_color(c);
    if (shader->stage == HH_GEOMETRY) {
        if (!shader->invocations) shader->invocations = 1;
        warn_of_output(c, &position->base, w.emits);
    }
}
