// The values that pass between stages, as a default stage must know and declare them.
#pragma once

#include "glsl/tree/tree.h"

// What a value seems to be. The later ones make better pictures.
typedef enum {
    HH_MEANS_NOTHING,
    HH_MEANS_POSITION,
    HH_MEANS_OTHER,
    HH_MEANS_TEXCOORD,
    HH_MEANS_NORMAL,
    HH_MEANS_INTENSITY,
    HH_MEANS_COLOR
} hh_meaning;

hh_meaning hh_meaning_of(const char *name, const hh_type *type);

// An input or output that each vertex has, and that the pipeline itself does not read.
bool hh_is_varying(const hh_variable *variable, hh_storage storage);
bool hh_is_builtin(const hh_variable *variable);
bool hh_share_block(const hh_variable *a, const hh_variable *b);

// Declares the structs in a type that the text does not have yet, inner ones first.
void hh_print_structs(hh_text *text, const hh_type *type);

// Declares the other end of a shader's inputs or outputs. `brackets` is "[]" or "".
void hh_print_other_end(hh_text *text, const hh_shader *shader, hh_storage storage,
                        const char *brackets);

// How that text names one of them. `index` is such as "[0]", or "".
const char *hh_name_at_other_end(hh_arena *arena, const hh_variable *variable, const char *index);
