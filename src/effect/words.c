#include "effect/words.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

static bool is_space(char character) {
    return character && (unsigned char)character <= ' ';
}

static const char *past_spaces(const char *text) {
    while (is_space(*text)) text++;
    return text;
}

bool hh_take(const char **cursor, char character) {
    *cursor = past_spaces(*cursor);
    if (**cursor != character) return false;
    if (character) ++*cursor;
    return true;
}

const char *hh_take_until(hh_arena *arena, const char **cursor, const char *stops) {
    const char *start = past_spaces(*cursor), *end = start;
    // strchr finds the NUL too, and a space among the stops stands for every kind of space.
    while (!strchr(stops, is_space(*end) ? ' ' : *end)) end++;
    *cursor = end;
    while (end > start && is_space(end[-1])) end--;
    return hh_copy_string(arena, start, (size_t)(end - start));
}

bool hh_read_numbers(hh_arena *arena, const char *text, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (i) hh_take(&text, ',');
        const char *digits = hh_take_until(arena, &text, ",");
        numbers[i] = hh_read_number(digits, strlen(digits));
        if (!isfinite((float)numbers[i])) return false;
    }
    return !*text;
}

bool hh_take_setting(hh_arena *arena, const char **cursor, hh_setting *setting) {
    if (hh_take(cursor, '\0')) return false;
    setting->name = hh_take_until(arena, cursor, " =");
    bool has_value = hh_take(cursor, '=');
    const char *start = *cursor;
    while (has_value) {
        hh_take_until(arena, cursor, " ,");
        has_value = hh_take(cursor, ',');
    }
    const char *value = hh_copy_string(arena, start, (size_t)(*cursor - start));
    setting->value = hh_take_until(arena, &value, "");
    return true;
}

hh_letters hh_letters_of(const char *name) {
    hh_letters letters = {0};
    for (size_t count = 0; *name && count < sizeof letters.chars - 1; name++) {
        char lower = (char)(*name | ('a' - 'A'));
        if (lower >= 'a' && lower <= 'z') letters.chars[count++] = lower;
    }
    return letters;
}

const char *hh_last_member(const char *name) {
    for (const char *at = name; *at; at++)
        if (*at == '.') name = at + 1;
    return name;
}

typedef struct {
    const char *chars;
    size_t length;
    int group;
} Word;

// Start with `Word word = {vocabulary}`.
static bool next_word(Word *word) {
    word->chars += word->length;
    if (!*word->chars) return false;
    word->group += *word->chars == '|';
    word->chars += word->length > 0;
    const char *end = word->chars;
    while (*end >= 'a' && *end <= 'z') end++;
    word->length = (size_t)(end - word->chars);
    return true;
}

int hh_first_mention(const char *name, const char *vocabulary) {
    hh_letters letters = hh_letters_of(name);
    for (Word word = {.chars = vocabulary}; next_word(&word);)
        for (const char *at = letters.chars; *at; at++)
            if (*at == *word.chars && !strncmp(at, word.chars, word.length)) return word.group + 1;
    return 0;
}

int hh_groups_spelt(const char *letters, const char *vocabulary) {
    if (!*letters) return 0;
    for (Word word = {.chars = vocabulary}; next_word(&word);) {
        if (*letters != *word.chars || strncmp(letters, word.chars, word.length) != 0) continue;
        int rest = hh_groups_spelt(letters + word.length, vocabulary);
        if (rest >= 0) return rest | 1 << word.group;
    }
    return -1;
}
