#include "glsl/check/errors.h"

const hh_type glsl_invalid = {.kind = HH_INVALID, .words = 1, .name = "?"};

hh_node *glsl_invalid_node(Compiler *c) {
    hh_node *node = HH_NEW(c->arena, hh_node, 1);
    node->type = &glsl_invalid;
    node->is_constant = true;
    return node;
}

void glsl_stop(Compiler *c) {
    c->has_stopped = true;
    c->cursor.token = c->end;
}

static void blame_bare_array(Compiler *c, const hh_node *node) {
    const char *name = node->variable->name;
    hh_stage stage = c->shader->stage;
    if (hh_is_per_corner(stage, node->variable))
        hh_fail_at(c->diagnostics, node->place, "'%s' is an array in a %s shader; write %s[%s]",
                   name, hh_stage_name(stage), name,
                   stage == HH_TESS_CONTROL ? "gl_InvocationID" : "0");
    else
        hh_fail_at(c->diagnostics, node->place,
                   "only the inputs of geometry and tessellation shaders, and a control shader's "
                   "outputs, have a value for each vertex; declare '%s' without []",
                   name);
}

hh_node *glsl_error(Compiler *c, const hh_place *place, const char *format, ...) {
    if (c->is_echo || glsl_is_quiet(c)) {
        // The first error has said it.
    } else if (c->blames_bare_array) {
        blame_bare_array(c, c->bare_array);
    } else {
        va_list arguments;
        va_start(arguments, format);
        hh_report(c->diagnostics, HH_ERROR, *place, format, arguments);
        va_end(arguments);
    }
    c->is_echo = c->blames_bare_array = false;
    if (c->diagnostics->error_count - c->earlier_errors >= HH_MAX_DIAGNOSTICS) glsl_stop(c);
    return glsl_invalid_node(c);
}

void glsl_warn(Compiler *c, const hh_place *place, const char *format, ...) {
    if (glsl_is_quiet(c)) return;
    va_list arguments;
    va_start(arguments, format);
    hh_report(c->diagnostics, HH_WARNING, *place, format, arguments);
    va_end(arguments);
}

const char *glsl_spell(Compiler *c, const hh_type *type) {
    c->is_echo |= type == &glsl_invalid;
    c->blames_bare_array |= c->bare_array && c->bare_array->type == type;
    return hh_type_name(&c->scratch, type);
}

void glsl_check_depth(Compiler *c, const hh_place *place, int depth) {
    if (depth > HH_MAX_TREE_DEPTH)
        glsl_refuse(c, place, "this is more than %d levels deep; split it up", HH_MAX_TREE_DEPTH);
}

void glsl_since(Compiler *c, const hh_place *place, int version, const char *what) {
    if (c->cursor.binding || c->version >= version) return;
    glsl_leave_core(c);
    Name *feature = glsl_name(&c->names, &c->owners.features, what);
    if (c->is_lenient || feature->is_marked) return;
    feature->is_marked = true;
    glsl_warn(c, place, "strict drivers need '#version %d' for %s", version, what);
}
