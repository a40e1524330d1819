// The part of a file that a draft has in memory, as its readers see it.
//
// A reader goes from the draft's `at` towards `end`. If it meets `end` while the file has more, it
// undoes the record in hand, leaves `at` on it and returns, to be called again with more bytes.
// Text is shown only up to the end of a line, so no word or OBJ statement is ever split.
#pragma once

#include "mesh/draft.h"

// This many bytes can be read from `end` on, and the first is a NUL.
enum { HH_WINDOW_PADDING = 8 };

static inline double hh_offset_in_file(const hh_draft *draft, const char *p) {
    return draft->window.offset + (double)(p - draft->start);
}

static inline double hh_left_in_file(const hh_draft *draft, const char *p) {
    return draft->window.file_size - hh_offset_in_file(draft, p);
}

// Whether what stands at `p` has yet to arrive.
static inline bool hh_must_wait(const hh_draft *draft, const char *p) {
    return p >= draft->end && hh_left_in_file(draft, draft->end) > 0;
}

// The line of `p` in a text file, or its offset in a binary one.
double hh_place_in_file(hh_draft *draft, const char *p);
