// Errors and warnings as plain data. The core collects them; its callers show them.
#pragma once

#include "base/stages.h"
#include "base/text.h"

// A place in an author's text, counted from 1 and in characters. Line 0 means no place.
typedef struct {
    hh_stage stage;
    int line, column;
    const char *file; // Its name among the effect's files. NULL in a default stage.
} hh_place;

// Whether both are on one line of one file, in whichever stages.
bool hh_same_line(hh_place a, hh_place b);

// For a message that stands at `from`: "line 12", or "line 12 of noise.glsl" in another file.
const char *hh_line_name(hh_arena *arena, hh_place place, hh_place from);

typedef enum { HH_ERROR, HH_WARNING } hh_severity;

typedef struct {
    hh_severity severity;
    hh_place place;
    const char *message;
} hh_diagnostic;

// Start with `hh_diagnostics diagnostics = {.arena = arena}`.
typedef struct {
    hh_arena *arena;
    HH_LIST(hh_diagnostic) list; // At most HH_MAX_DIAGNOSTICS of each severity.
    int error_count;             // Counts those past the limit too.
} hh_diagnostics;

// Both errors return false, so that a failing function can end with `return hh_fail(...)`.
bool hh_fail(hh_diagnostics *diagnostics, const char *format, ...) HH_PRINTF(2);
bool hh_fail_at(hh_diagnostics *diagnostics, hh_place place, const char *format, ...) HH_PRINTF(3);
void hh_warn_at(hh_diagnostics *diagnostics, hh_place place, const char *format, ...) HH_PRINTF(3);
void hh_report(hh_diagnostics *diagnostics, hh_severity severity, hh_place place,
               const char *format, va_list arguments);
