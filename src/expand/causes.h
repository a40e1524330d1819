// What a value can depend on, and which of those things differ from one frame to the next. Work
// whose causes are unchanged need not be done again.
#pragma once

#include "base/limits.h"
#include "expand/job.h"

// A set of the mesh and the program's uniforms.
typedef uint64_t hh_causes;

// All that can differ between the invocations of one draw: their inputs, and textures.
enum { HH_MESH_CAUSE = 1 };

// For an index into the program's uniforms. Sharing a bit can only cause needless work.
static inline hh_causes hh_uniform_cause(int index) {
    return (hh_causes)2 << index % 63;
}

// What is remembered of the last job. Zeroed, it matches none.
typedef struct {
    hh_arena arena;
    hh_serial pipeline_serial, feed_serial, texture_serials[HH_MAX_SAMPLERS];
    uint32_t *uniforms;
} hh_snapshot;

// Remembers a job, and returns what differs from the one before: everything, for another pipeline
// or mesh.
hh_causes hh_take_snapshot(hh_snapshot *snapshot, const hh_job *job);

#define HH_ALL_CAUSES (~(hh_causes)0)
