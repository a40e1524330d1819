// What to say of a name that means nothing here.
#include "glsl/builtins/builtins.h"
#include "glsl/check/errors.h"
#include "glsl/read/vocabulary.h"
#include "glsl/read/word_lists.h"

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
    if (word->is_marked) return;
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
