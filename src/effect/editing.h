// What an editor needs to know about an effect. The JSON is typed in web/core/types.ts.
#pragma once

#include "effect/effect.h"

// The text that each stage runs, defaults included.
void hh_print_sources(hh_text *json, const hh_effect *effect);

// Each uniform and attribute that has a role or could have one, with the roles that fit it.
void hh_print_bindings(hh_text *json, const hh_effect *effect);

// The built-in functions, and a name for each thing that the scene supplies.
void hh_print_completions(hh_text *json);
