// Copies variables out of a machine's first lane, for a trace.
#pragma once

#include "cpu/trace.h"
#include "vm/machine.h"

// Every step holds all the locals, so a runaway loop over a large array must be stopped.
enum { HH_MAX_TRACED_WORDS = 16 * 1000 * 1000 };

typedef struct {
    hh_arena *arena;
    hh_machine *machine;
    size_t words; // Recorded so far.
} hh_recorder;

static inline bool hh_is_full(const hh_recorder *recorder) {
    return recorder->words > HH_MAX_TRACED_WORDS;
}

// Fails if it is full.
bool hh_check_recorded(const hh_recorder *recorder, hh_diagnostics *diagnostics);

void hh_record_value(hh_recorder *recorder, hh_traced_values *values, const hh_variable *variable,
                     const hh_register *registers);
void hh_record_globals(hh_recorder *recorder, hh_traced_values *values, hh_storage storage);

// The inputs or outputs that have an element for each corner, into a list for each corner.
void hh_record_corners(hh_recorder *recorder, hh_traced_values *corners, hh_storage storage);

// In order of declaration, without those that an inner one hides.
hh_traced_values hh_record_locals(hh_recorder *recorder, const hh_site *site);
