#include "glsl/builtins/table.h"

#include "glsl/glsl.h"

#include <string.h>

static int compare(const Row *row, const char *chars, size_t length) {
    if (row->length != length) return row->length < length ? -1 : 1;
    return memcmp(glsl_table_text + row->at, chars, length);
}

const Row *glsl_first_row(const char *chars, size_t length) {
    int low = 0, high = glsl_table_row_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare(&glsl_table_rows[middle], chars, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return &glsl_table_rows[low];
}

bool glsl_row_is(const Row *row, const char *chars, size_t length) {
    return row < glsl_table_rows + glsl_table_row_count && !compare(row, chars, length);
}

const char *glsl_row_definition(const Row *row, size_t *length) {
    const char *start = glsl_table_text + row->at, *end = start;
    while (start[-1] != '\n') start--;
    while (*end != '\n') end++;
    *length = (size_t)(end - start);
    return start;
}

// definition = type name { "," name } "(" parameters ")" ...
static const char *signature_of(hh_arena *arena, const Row *row, const char *name) {
    size_t length;
    const char *definition = glsl_row_definition(row, &length);
    hh_text text = {.arena = arena};
    hh_print(&text, "%.*s %s", (int)strcspn(definition, " "), definition, name);
    for (const char *at = strchr(definition, '('); at[-1] != ')'; at++)
        hh_print(&text, *at == ',' ? "%c " : "%c", *at);
    return text.chars;
}

hh_signatures hh_core_functions(hh_arena *arena) {
    hh_signatures list = {0};
    const char *last = "";
    for (int i = 0; i < glsl_table_row_count; i++) {
        const Row *row = &glsl_table_rows[i];
        if (!(row->flags & IS_FUNCTION) || row->flags & (IS_INTERNAL | IS_LEGACY | IS_LATER) ||
            glsl_row_is(row, last, strlen(last)))
            continue;
        last = hh_copy_string(arena, glsl_table_text + row->at, row->length);
        HH_PUSH(arena, list, (hh_signature){last, signature_of(arena, row, last)});
    }
    return list;
}
