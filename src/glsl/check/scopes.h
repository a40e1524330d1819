// Declared names. Each name points at its innermost symbol, so a look-up is one step.
#pragma once

#include "glsl/compiler.h"

void glsl_open_scope(Compiler *c);
void glsl_close_scope(Compiler *c);
Symbol *glsl_lookup(const Compiler *c, const Name *name);
Symbol *glsl_declare(Compiler *c, const Token *name);
// Gives a meaning to one of the names of a struct or a block.
void glsl_declare_in(Compiler *c, const void *owner, const Token *name, void *value);
Variable *glsl_new_variable(Compiler *c, const Token *name, const hh_type *type,
                            hh_storage storage);
void glsl_list_global(Compiler *c, Variable *variable);
