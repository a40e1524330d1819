// A table of numbers as text: an initialiser copied from a host program, whose inner braces make
// the rows, or lines of numbers such as a CSV file has.
#include "image/formats.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    float *numbers;
    int count, rows, width;
    int row_start;
    bool is_ragged;
} Table;

static void end_row(Table *table) {
    int width = table->count - table->row_start;
    if (!width) return;
    table->is_ragged |= table->rows && width != table->width;
    table->width = width;
    table->row_start = table->count;
    table->rows++;
}

static const char *after_comment(const char *at) {
    if (at[0] == '#' || (at[0] == '/' && at[1] == '/')) return at + strcspn(at, "\n");
    const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    return end ? end + 2 : at;
}

static const char *first_brace(const char *at) {
    while (*at && *at != '{') at = after_comment(at) > at ? after_comment(at) : at + 1;
    return *at ? at : NULL;
}

static hh_image_status read_table(const char *at, Table *table) {
    const char *brace = first_brace(at);
    char row_end = brace ? '}' : '\n';
    for (at = brace ? brace : at; *(at = after_comment(at));) {
        if (brace && *at == ';' && first_brace(at)) return HH_IMAGE_SEVERAL_TABLES;
        if (*at == row_end) end_row(table);
        if (isspace((unsigned char)*at) || strchr(",;{}", *at)) {
            at++;
            continue;
        }
        char *end;
        double number = strtod(at, &end);
        if (end == at || !(fabs(number) <= FLT_MAX)) return HH_IMAGE_UNREADABLE;
        table->numbers[table->count++] = (float)number;
        at = end + strspn(end, "fFuU");
    }
    end_row(table);
    return table->count ? HH_IMAGE_READ : HH_IMAGE_UNREADABLE;
}

static hh_image_status store_table(const Table *table, hh_pixels *pixels) {
    if (table->is_ragged) return HH_IMAGE_RAGGED_TABLE;
    if (table->width > HH_MAX_IMAGE_SIDE || table->rows > HH_MAX_IMAGE_SIDE)
        return HH_IMAGE_LONG_TABLE;
    hh_image_status status = hh_new_image(table->width, table->rows, pixels);
    pixels->is_table = true;
    for (int row = 0; row < table->rows && status == HH_IMAGE_READ; row++)
        memcpy(hh_row_from_bottom(*pixels, row), table->numbers + (size_t)row * table->width,
               sizeof(float) * (size_t)table->width);
    return status;
}

hh_image_status hh_decode_table(const uint8_t *file, size_t size, hh_pixels *pixels) {
    if (size > HH_MAX_TABLE_BYTES || memchr(file, 0, size)) return HH_IMAGE_UNREADABLE;
    char *text = calloc(size + 1, 1);
    Table table = {malloc(sizeof(float) * (size + 1))};
    hh_image_status status = text && table.numbers ? read_table(memcpy(text, file, size), &table)
                                                   : HH_IMAGE_LACKS_MEMORY;
    if (status == HH_IMAGE_READ) status = store_table(&table, pixels);
    free(text);
    free(table.numbers);
    return status;
}
