// Reporting mistakes, and carrying on after them.
#include "glsl/compiler.h"

const hh_type glsl_void = {.kind = HH_VOID, .name = "void"};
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

hh_node *glsl_give_up(Compiler *c) {
    if (!c->has_stopped) hh_needs_full_build(c->diagnostics);
    glsl_stop(c);
    return glsl_invalid_node(c);
}

hh_node *glsl_report(Compiler *c, const hh_place *place, const char *format, ...) {
    if (c->is_echo || glsl_is_quiet(c)) {
        // The first error has said it.
    } else if (c->blames_bare_input) {
        const char *name = c->bare_input->variable->name;
        hh_fail_at(c->diagnostics, c->bare_input->place,
                   "'%s' is an array in a geometry shader; write %s[0]", name, name);
    } else {
        va_list arguments;
        va_start(arguments, format);
        hh_report(c->diagnostics, HH_ERROR, *place, format, arguments);
        va_end(arguments);
    }
    c->is_echo = c->blames_bare_input = false;
    if (c->diagnostics->error_count - c->earlier_errors >= HH_MAX_DIAGNOSTICS) glsl_stop(c);
    return glsl_invalid_node(c);
}

const char *glsl_spell(Compiler *c, const hh_type *type) {
    c->is_echo |= type == &glsl_invalid;
    c->blames_bare_input |= c->bare_input && c->bare_input->type == type;
    return hh_type_name(&c->scratch, type);
}

void glsl_check_depth(Compiler *c, const hh_place *place, int depth) {
    if (depth > HH_MAX_TREE_DEPTH)
        glsl_refuse(c, place, "this is more than %d levels deep; split it up", HH_MAX_TREE_DEPTH);
}

void glsl_since(Compiler *c, const hh_place *place, int version, const char *what) {
    if (c->cursor.binding || c->version >= version || !glsl_leave_core(c)) return;
    Name *feature = glsl_name(&c->names, &c->owners.features, what);
    if (c->is_lenient || feature->is_marked) return;
    feature->is_marked = true;
    glsl_warn(c, place, "strict drivers need '#version %d' for %s", version, what);
}

static bool has_meaning(const Name *name) {
    bool is_builtin =
        name->entries && !(name->entries->flags & (IS_INTERNAL | IS_RESERVED | IS_REFUSED));
    return is_builtin || name->symbol || name->macro || name->type || name->kind >= T_CONST;
}

const char *glsl_suggest_word(Compiler *c, const char *text) {
    glsl_learn_builtins(c);
    return glsl_suggest(&c->names, NULL, text, has_meaning);
}

// Habits from C, Cg and HLSL.
static const char *suggest_name(Compiler *c, const char *text) {
    static const char *const ours[] = {"mix",   "fract", "mod",  "abs",  "atan", "inversesqrt",
                                       "clamp", "vec2",  "vec3", "vec4", "mat3", "mat4"};
    int habit = glsl_word_index(
        "lerp frac fmod fabs atan2 rsqrt saturate float2 float3 float4 float3x3 float4x4 ", text);
    if (habit >= 0) return hh_format(&c->scratch, "; did you mean '%s'?", ours[habit]);
    if (glsl_word_index("PI M_PI ", text) >= 0)
        return hh_format(&c->scratch, "; add 'const float %s = 3.14159265;'", text);
    return glsl_suggest_word(c, text);
}

void glsl_undeclared(Compiler *c, const Token *name) {
    Name *word = name->name;
    unsigned flags = word->entries ? word->entries->flags : 0;
    unsigned stages = flags & IN_ANY_STAGE;
    if (HH_BRIEF) glsl_give_up(c);
    if (HH_BRIEF || word->is_marked) return;
    word->is_marked = true;
    if (flags & IS_REFUSED)
        glsl_error(c, &name->place,
                   "'%s' is not supported: Hedgehog draws one view, with no layers, viewport "
                   "arrays, cull distances, subroutines, storage buffers, images or doubles",
                   word->text);
    else if (glsl_entry(c, word))
        glsl_error(c, &name->place, "'%s' is a built-in %s, and cannot stand here", word->text,
                   flags & IS_FUNCTION ? "function" : "variable");
    else if (stages)
        glsl_error(c, &name->place, "'%s' belongs in a %s shader, not in a %s shader", word->text,
                   hh_stage_name(__builtin_ctz(stages)), hh_stage_name(c->shader->stage));
    else if (!c->has_lost_declarations)
        glsl_error(c, &name->place, "'%s' is not declared%s", word->text,
                   suggest_name(c, word->text));
}

void glsl_lose_place(Compiler *c) {
    if (HH_BRIEF) return;
    if (!c->lost_at) c->lost_at = c->cursor.token;
    c->cursor.token = c->end;
}

void glsl_syntax_error(Compiler *c, const char *expected) {
    const Token *token = c->cursor.token;
    if (token == c->end)
        glsl_error(c, &token->place, "expected %s before the end of the shader", expected);
    else
        glsl_error(c, &token->place, "expected %s before '%s'", expected, token->name->text);
    glsl_lose_place(c);
}

void glsl_recover(Compiler *c, const Token *start) {
    c->bare_input = NULL;
    if (HH_BRIEF || c->has_stopped || !c->lost_at) return;
    if (c->lost_at == c->end) {
        glsl_stop(c);
        return;
    }
    bool is_global = !c->cursor.function;
    int braces = 0, header_semicolons = start->name->kind == T_FOR ? 2 : 0;
    const Token *token = start;
    while (token != c->end) {
        int kind = token->name->kind;
        if (kind == '}' && !braces && !is_global && token > start) break;
        braces += (kind == '{') - (kind == '}');
        int following = (++token)->name->kind;
        bool ends = kind == ';' ? header_semicolons-- <= 0 : kind == '}';
        bool names_instance = kind == '}' && following == T_IDENTIFIER &&
                              (token[1].name->kind == ';' || token[1].name->kind == '[');
        if (ends && braces <= 0 && token > c->lost_at && following != T_ELSE && !names_instance)
            break;
    }
    c->has_lost_declarations |= is_global;
    c->cursor.token = token;
    c->lost_at = NULL;
}
