// Explaining a tessellated program. patches.c judges the levels and what the control shader leaves
// unwritten, and each of the other files one kind of mistake.
#pragma once

#include "cpu/patch_trace.h"
#include "inspect/explainer.h"

// Takes the place of hh_survey, and then explains what lies before the evaluation shader.
void hh_survey_patches(hh_explainer *explainer);

// Calls `look` while the explainer's draw is the evaluation of one patch, unless that is discarded.
void hh_look_into_patch(hh_explainer *explainer, uint32_t patch,
                        void (*look)(hh_explainer *explainer, void *context), void *context);

// After an error it is empty, and the explainer has failed.
const hh_control_trace *hh_control_trace_of(hh_explainer *explainer, uint32_t patch);

// Such as "gl_TessLevelInner[1]".
const char *hh_level_name(hh_arena *arena, int level);

// These need the levels that the shader gives.
void hh_explain_races(hh_explainer *explainer);
void hh_explain_cracks(hh_explainer *explainer);

void hh_explain_patch_size(hh_explainer *explainer);
void hh_explain_winding(hh_explainer *explainer);
