// GL's fixed-function state.
#pragma once

#include "pipeline/frame.h"

// Sets all of it but the polygon mode, which each path sees to.
void hh_set_render_state(hh_render_state state);

void hh_clear_target(const hh_clear *clear);
