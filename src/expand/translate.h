// The shaders that GL is given for each path.
#pragma once

#include "expand/pipeline.h"

typedef enum { HH_PATH_INSTANCED, HH_PATH_CPU, HH_PATH_STAGE } hh_path;

typedef enum { HH_GLSL_ES_300, HH_GLSL_330 } hh_language;

typedef struct {
    const char *text;          // NULL for a stage that the path does without.
    HH_LIST(hh_place) origins; // For each line, the author's. Empty if the text is the author's.
} hh_translated_stage;

typedef struct {
    hh_translated_stage stages[HH_STAGE_COUNT];
    bool is_authors_text;
} hh_translation;

// The stage path is always HH_GLSL_330. A program with no geometry shader is the same on all paths.
hh_translation hh_translate(hh_arena *arena, const hh_pipeline *pipeline, hh_path path,
                            hh_language language);
