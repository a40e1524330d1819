#include "support/primitive_sets.h"

#include <stdint.h>
#include <stdlib.h>

static const size_t NOBODY = SIZE_MAX;

typedef struct {
    const PrimitiveSets *sets;
    size_t *partners; // For each of theirs, the one of ours that has it.
    size_t *visits;   // For each of theirs, the last search that asked for it.
    size_t last;      // The latest of theirs to be taken: the next is usually near.
} Matching;

static bool is_same_primitive(const PrimitiveSets *s, size_t ours, size_t theirs) {
    size_t corners = (size_t)s->corners;
    for (size_t turn = 0; turn < (corners == 3 ? 3 : 1); turn++) {
        size_t i = 0;
        for (; i < corners; i++) {
            size_t a = ours * corners + i, b = theirs * corners + (i + turn) % corners;
            if (!s->is_same_vertex((const char *)s->ours + a * s->vertex_size,
                                   (const char *)s->theirs + b * s->vertex_size, s->context))
                break;
        }
        if (i == corners) return true;
    }
    return false;
}

// Sameness has a tolerance and so is not transitive: one that is taken may have to be given up.
static bool find_partner(Matching *m, size_t ours, size_t search) {
    size_t count = m->sets->count;
    for (size_t i = 0; i < count; i++) {
        size_t theirs = (m->last + (i % 2 ? i / 2 + 1 : count - i / 2)) % count;
        if (m->partners[theirs] == NOBODY && is_same_primitive(m->sets, ours, theirs)) {
            m->partners[m->last = theirs] = ours;
            return true;
        }
    }
    for (size_t theirs = 0; theirs < count; theirs++) {
        if (m->visits[theirs] == search || !is_same_primitive(m->sets, ours, theirs)) continue;
        m->visits[theirs] = search;
        if (find_partner(m, m->partners[theirs], search)) {
            m->partners[theirs] = ours;
            return true;
        }
    }
    return false;
}

size_t first_unmatched(const PrimitiveSets *sets) {
    size_t count = sets->count, ours = 0;
    size_t *memory = malloc((2 * count + 1) * sizeof *memory);
    if (!memory) abort();
    for (size_t i = 0; i < 2 * count; i++) memory[i] = NOBODY;
    Matching matching = {sets, memory, memory + count};
    while (ours < count && find_partner(&matching, ours, ours)) ours++;
    free(memory);
    return ours;
}
