// Work on a whole mesh, as sweeps over its vertices or its triangles. It goes in short steps,
// between which a page can take input.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    // Works on the items from `first` up to `end`. The ranges come in order, and a mesh with no
    // items gets one empty range. Returns false for lack of memory.
    bool (*run)(void *context, uint32_t first, uint32_t end);
    enum { HH_OVER_TRIANGLES, HH_OVER_VERTICES } over;
    uint32_t cost; // Of an item: 1 for one that takes up to about 50 nanoseconds.
} hh_sweep;

// Starts as zero.
typedef struct {
    int done;        // How many sweeps are over.
    uint32_t cursor; // How far the next has got.
} hh_sweep_progress;

struct hh_mesh;

// Takes one step through the first `count` sweeps, and returns whether there is more to do. After a
// lack of memory it returns false with fewer done, and a later call tries that step again.
bool hh_sweep_step(const struct hh_mesh *mesh, const hh_sweep *sweeps, int count,
                   hh_sweep_progress *progress, void *context);
