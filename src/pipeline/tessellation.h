#pragma once

#include "pipeline/pipeline.h"

// For a pipeline that is otherwise complete.
const hh_tessellation *hh_cut_at_tessellation(hh_arena *arena, const hh_pipeline *pipeline);
