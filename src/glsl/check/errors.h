// Reporting mistakes.
//
// Nothing unwinds after an error. A faulty expression gets the invalid type, which silences the
// errors that follow from it. A syntax error parks the cursor at the end of the text, so that
// every rule returns at once, and the statement around it picks up again.
#pragma once

#include "glsl/compiler.h"

// Returns an expression of the invalid type.
hh_node *glsl_error(Compiler *c, const hh_place *place, const char *format, ...) HH_PRINTF(3);
// An error after which nothing more is read, such as a passed limit.
#define glsl_refuse(c, ...) (glsl_error(c, __VA_ARGS__), glsl_stop(c))
void glsl_warn(Compiler *c, const hh_place *place, const char *format, ...) HH_PRINTF(3);

// Notes something that a GL 3.3 driver may not take.
static inline void glsl_leave_core(Compiler *c) {
    c->shader->is_plain_core = false;
}

// Whether the cursor is parked, so that whatever seems wrong is not the author's mistake.
static inline bool glsl_is_quiet(const Compiler *c) {
    return c->lost_at || c->has_stopped;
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

// Ends a message on a second #version or main.
#define GLSL_STAGES_ADVICE \
    "; if these are several stages, start each with a line like '#shader vertex'"
