// The programmable stages. This table is all that the core, the command line and the page know of
// their names.
#pragma once

#include <stdbool.h>

// In the order of the pipeline.
typedef enum { HH_VERTEX, HH_GEOMETRY, HH_FRAGMENT, HH_STAGE_COUNT } hh_stage;

typedef struct {
    const char *name;
    const char *extension;   // Of the files that we write.
    bool has_arrayed_inputs; // Each input has an element for each corner of a primitive.
    bool is_required;        // A program that lacks it gets a default.
} hh_stage_info;

extern const hh_stage_info hh_stages[HH_STAGE_COUNT];

static inline const char *hh_stage_name(hh_stage stage) {
    return hh_stages[stage].name;
}
