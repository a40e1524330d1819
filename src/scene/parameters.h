// The uniforms of a program, as values that a user can see and set.
#pragma once

#include "scene/roles.h"

// A scalar, vector, matrix or sampler. A struct or an array gives one for each that it holds.
typedef struct {
    const char *name;  // Such as "uDetail" or "uLights[0].color".
    const char *label; // From the comment; empty if there is none.
    const hh_type *type;
    const hh_variable *uniform;
    int offset; // Its first word among the program's.
    hh_binding binding;
    double low, high; // For a control. Only a declared range refuses values.
    bool has_range;
    bool is_color;
    bool is_set; // By the user, whose value comes before an automatic one.
} hh_parameter;

typedef struct {
    HH_LIST(hh_parameter) list;
    int word_count;
    uint32_t *defaults;
    uint32_t *values;
} hh_parameters;

// A word of a value as a number.
double hh_word_value(hh_kind kind, uint32_t word);

// Writes the words as `--set` takes them, such as "1,0,0" or "true".
void hh_print_words(hh_text *text, const hh_type *type, const uint32_t *words);
