// Runs register code over a batch of invocations, one lane each.
#pragma once

#include "expand/code.h"
#include "expand/job.h"

// Wide enough to hide the cost of decoding an instruction, and narrow enough that a typical
// shader's registers stay in the first-level cache.
enum { HH_LANES = 64 };

typedef union {
    uint32_t u[HH_LANES];
    int32_t i[HH_LANES];
    float f[HH_LANES];
} hh_register;

typedef struct hh_machine hh_machine;

struct hh_machine {
    const hh_code *code;
    const hh_job *job; // For its textures. NULL for a constant expression.
    hh_register *registers;
    void (*observe)(void *context, const hh_site *site); // May be NULL.
    void *context;
    uint32_t most_rounds;    // Of loops, in one run.
    double work;             // Instructions run so far; a slow one counts once a lane.
    double longest_run;      // In the same measure.
    const hh_node *too_long; // The loop that stopped a run.
};

// Makes the registers, and fills those of the constants and of the job's uniforms.
void hh_machine_start(hh_machine *machine, hh_arena *arena, const hh_code *code, const hh_job *job);

// Runs the first `lanes` lanes. Returns false if one passes the budget for loops.
bool hh_machine_run(hh_machine *machine, int lanes);

// The first register of a global.
static inline hh_register *hh_machine_variable(const hh_machine *machine,
                                               const hh_variable *variable) {
    return machine->registers + machine->code->homes.items[variable->id];
}

void hh_register_fill(hh_register *target, uint32_t bits);

// GLSL leaves a conversion out of range undefined, but C must not meet one. NaN gives `low`.
static inline float hh_clamped(float value, float low, float high) {
    value = value > low ? value : low;
    return value < high ? value : high;
}

static inline int32_t hh_float_to_int(float value) {
    return (int32_t)hh_clamped(value, -0x1p31F, 0x1.fffffep30F);
}
