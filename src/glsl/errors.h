// Reporting mistakes. The macros keep messages, and the code that words them, out of the brief
// build.
//
// Nothing unwinds after an error. A faulty expression gets the invalid type, which silences the
// errors that follow from it. A syntax error parks the cursor at the end of the text, so that
// every rule returns at once, and the statement around it picks up again.
#pragma once

#include "glsl/compiler.h"

// Both return an expression of the invalid type.
hh_node *glsl_report(Compiler *c, const hh_place *place, const char *format, ...) HH_PRINTF(3);
hh_node *glsl_give_up(Compiler *c);
#define glsl_error(c, ...) (HH_BRIEF ? glsl_give_up(c) : glsl_report(c, __VA_ARGS__))
// An error after which nothing more is read, such as a passed limit.
#define glsl_refuse(c, ...) (glsl_error(c, __VA_ARGS__), HH_BRIEF ? (void)0 : glsl_stop(c))
#define glsl_warn(c, place, ...)                \
    (HH_BRIEF           ? (void)glsl_give_up(c) \
     : glsl_is_quiet(c) ? (void)0               \
                        : hh_warn_at((c)->diagnostics, *(place), __VA_ARGS__))

// Notes something that a GL 3.3 driver may not take. Returns whether to go on with it.
static inline bool glsl_leave_core(Compiler *c) {
    if (HH_BRIEF) glsl_give_up(c);
    c->shader->is_plain_core = false;
    return !HH_BRIEF;
}

// Whether the cursor is parked, so that whatever seems wrong is not the author's mistake.
static inline bool glsl_is_quiet(const Compiler *c) {
    return (!HH_BRIEF && c->lost_at) || c->has_stopped;
}

void glsl_stop(Compiler *c);
hh_node *glsl_invalid_node(Compiler *c);
// A type's name for the next error, which is dropped if the type is invalid.
const char *glsl_spell(Compiler *c, const hh_type *type);
void glsl_check_depth(Compiler *c, const hh_place *place, int depth);
// Notes the use of something that GLSL has from `version` on. We take it in any version.
void glsl_since(Compiler *c, const hh_place *place, int version, const char *what);

// undeclared.c

// "; did you mean 'x'?" for the closest word that has a meaning, or else "".
const char *glsl_suggest_word(Compiler *c, const char *text);
void glsl_undeclared(Compiler *c, const Token *name);
