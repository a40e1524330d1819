#include "patch_tables.h"

#include "cpu/tessellator.h"
#include "effect/parameters.h"
#include "support/primitive_sets.h"

#include <math.h>
#include <string.h>

typedef struct {
    const hh_column *columns;
    int width;
    double *tolerances;
} Layout;

static bool is_same_row(const void *ours, const void *theirs, void *context) {
    const Layout *layout = context;
    for (int i = 0; i < layout->width; i++) {
        double a = hh_word_value(layout->columns[i].kind, ((const uint32_t *)ours)[i]);
        double b = hh_word_value(layout->columns[i].kind, ((const uint32_t *)theirs)[i]);
        if (!(fabs(a - b) <= layout->tolerances[i])) return false;
    }
    return true;
}

static void print_row(hh_text *text, const Layout *layout, const uint32_t *row) {
    hh_print(text, "\n ");
    for (int i = 0; i < layout->width; i++)
        hh_print(text, " %s=%g", layout->columns[i].name,
                 hh_word_value(layout->columns[i].kind, row[i]));
}

const char *patch_difference(hh_arena *arena, const hh_draw *draw, const captured_rows *got,
                             const captured_rows *wanted) {
    Layout layout = {draw->pipeline->columns.items, draw->pipeline->columns.count};
    layout.tolerances = HH_NEW(arena, double, layout.width);
    int patch_column = 0, corners = hh_output_primitive(draw).corners;
    for (int i = 0; i < layout.width; i++) {
        if (strstr(layout.columns[i].name, "Coord")) layout.tolerances[i] = 4.0 / HH_TESS_ONE;
        if (strstr(layout.columns[i].name, "Patch")) patch_column = i;
    }

    size_t size = (size_t)corners * (size_t)layout.width, total = (size_t)wanted->words.count;
    for (size_t start = 0, end; start < total; start = end) {
        const uint32_t *ours = got->words.items + start, *theirs = wanted->words.items + start;
        for (end = start + size; end < total; end += size)
            if (theirs[end - start + patch_column] != theirs[patch_column]) break;
        PrimitiveSets sets = {
            ours,        theirs,  (end - start) / size, corners, layout.width * sizeof *ours,
            is_same_row, &layout,
        };
        size_t lone = first_unmatched(&sets);
        if (lone == sets.count) continue;

        hh_text text = {.arena = arena};
        hh_print(&text, "gives a primitive that patch %u lacks:", theirs[patch_column]);
        for (int i = 0; i < corners; i++)
            print_row(&text, &layout, ours + lone * size + (size_t)i * layout.width);
        hh_print(&text, "\nThe judge's patch starts with:");
        print_row(&text, &layout, theirs);
        return hh_format(arena, "%s\n", text.chars);
    }
    return NULL;
}
