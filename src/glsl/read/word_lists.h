// Small sets of words, written as one string: "points lines triangles ".
#pragma once

#include "base/text.h"

// Where `word` stands in a list of words that each end with a space, or -1.
int glsl_word_index(const char *list, const char *word);

// Returns the first word of such a list, and moves on to the next.
const char *glsl_next_word(hh_arena *arena, const char **list);

bool glsl_starts_with(const char *text, const char *prefix);
