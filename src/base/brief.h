// The brief build is the core cut down for an embed's first frame. It draws everyday shaders on
// small meshes by the instanced path. Anything else fails with HH_NEEDS_FULL_BUILD, having changed
// nothing, and the page then fetches the full build and tries again.
#pragma once

#include "base/diagnostics.h"

#ifndef HH_BRIEF
#define HH_BRIEF 0
#endif
#define HH_NEEDS_FULL_BUILD "this shader needs the full compiler"

static inline bool hh_needs_full_build(hh_diagnostics *diagnostics) {
    return hh_fail(diagnostics, HH_NEEDS_FULL_BUILD);
}
