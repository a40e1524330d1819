// The settings of an effect that stand in its `#pragma hedgehog` lines.
#pragma once

#include "effect/effect.h"
#include "effect/words.h"

// One NAME=ROLE of a bind pragma.
typedef struct {
    hh_setting setting;
    hh_place place;
    bool is_used;
} hh_override;

typedef HH_LIST(hh_override) hh_overrides;

// Reads what must be known before linking: the format, and the bindings.
bool hh_read_early_pragmas(hh_effect *effect, hh_overrides *overrides, hh_diagnostics *diagnostics);

// Reads the rest, once the effect has its parameters. A bad line is ignored, with a warning,
// unless it is a setting of the draw.
void hh_read_pragmas(hh_effect *effect, hh_diagnostics *diagnostics);
