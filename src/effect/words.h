// Reading the short texts that surround an effect: names, comments, pragmas and assignments.
#pragma once

#include "base/diagnostics.h"

// Moves past any spaces, and then past `character` if it comes next.
bool hh_take(const char **cursor, char character);

// Moves past any spaces, and takes what follows up to one of `stops`, less its last spaces.
const char *hh_take_until(hh_arena *arena, const char **cursor, const char *stops);

// Whether the text is just so many numbers, each within a float's range, with commas between.
bool hh_read_numbers(hh_arena *arena, const char *text, double *numbers, int count);

typedef struct {
    const char *name, *value;
} hh_setting;

// Takes the next NAME=VALUE. Spaces part one from the next, unless they stand by a comma or an
// equals sign. Returns false at the end. The value is empty if there is none.
bool hh_take_setting(hh_arena *arena, const char **cursor, hh_setting *setting);

// A name's letters, in lower case. A very long name is cut short.
typedef struct {
    char chars[48];
} hh_letters;
hh_letters hh_letters_of(const char *name);

// The last member in a name such as "lights[0].color", or else the whole name.
const char *hh_last_member(const char *name);

// Vocabularies are groups of words in lower case, as in "red crimson|blue navy".

// The first group with a word that occurs among the name's letters, counted from 1; or 0.
int hh_first_mention(const char *name, const char *vocabulary);

// If the letters are nothing but words of the vocabulary, a bit for each group used; or else -1.
int hh_groups_spelt(const char *letters, const char *vocabulary);
