#include "glsl/read/word_lists.h"

int glsl_word_index(const char *list, const char *word) {
    for (int index = 0; *list; index++) {
        const char *rest = word;
        while (*list != ' ' && *list == *rest) list++, rest++;
        if (*list == ' ' && !*rest) return index;
        while (*list++ != ' ') {
        }
    }
    return -1;
}

const char *glsl_next_word(hh_arena *arena, const char **list) {
    const char *word = *list;
    while (*(*list)++ != ' ') {
    }
    return hh_copy_string(arena, word, (size_t)(*list - word - 1));
}

bool glsl_starts_with(const char *text, const char *prefix) {
    while (*prefix && *prefix == *text) prefix++, text++;
    return !*prefix;
}
