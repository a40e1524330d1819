// An effect as JSON, typed in web/core/types.ts.
#pragma once

#include "effect/effect.h"

// Writes `before`, which holds the punctuation and the key, and then a JSON string or null.
void hh_print_member(hh_text *json, const char *before, const char *string);

const char *hh_json_bool(bool value);

// A scalar is bare, and a vector or a matrix is an array.
void hh_print_json_words(hh_text *json, const hh_type *type, const uint32_t *words);

void hh_describe_effect(hh_text *json, const hh_effect *effect);
