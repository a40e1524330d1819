#include "expand/machine.h"

#include "base/brief.h"

#include <math.h>

// A loop with a huge body would take minutes to use up its rounds. This is about half a second.
static const double MAX_WORK_IN_ONE_RUN = 5e7;

static const float LARGEST_EXACT_ANGLE = 8192;

// Two registers are the same or lie apart, so a lane never reads what another has written.
#if HH_BRIEF
#define INDEPENDENT
#define SCALAR
#elif defined(__clang__)
#define INDEPENDENT \
    _Pragma("clang loop vectorize(assume_safety) interleave_count(4) unroll(disable)")
#define SCALAR _Pragma("clang loop vectorize(disable) unroll(disable)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#define SCALAR
#endif
// The brief build has no vectors, and mostly runs one lane.
#define EACH_LANE(...) \
    INDEPENDENT for (int n = 0; n < (HH_BRIEF ? lanes : HH_LANES); n++) __VA_ARGS__
// For what has no vector instruction.
#define EACH_LIVE_LANE SCALAR for (int n = 0; n < lanes; n++) if (mask->u[n])

#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__)
#define WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

__attribute__((noinline)) void hh_register_fill(hh_register *target, uint32_t bits) {
    int lanes = HH_LANES;
    EACH_LANE(target->u[n] = bits);
}

static float library_function(hh_op op, float a, float b) {
    switch (op) {
    case HH_SIN: return sinf(a);
    case HH_COS: return cosf(a);
    case HH_ASIN: return asinf(a);
    case HH_ACOS: return acosf(a);
    case HH_ATAN2: return atan2f(a, b);
    case HH_EXP2: return exp2f(a);
    case HH_LOG2: return log2f(a);
    default: return powf(a, b);
    }
}

// Lanes often agree, as when the operands come from uniforms, so the last answer is kept.
static void call_library(hh_op op, hh_register *result, const hh_register *a, const hh_register *b,
                         const hh_register *mask, int lanes) {
    uint32_t last_a = ~0U, last_b = ~0U;
    float answer = NAN;
    EACH_LIVE_LANE {
        if (a->u[n] != last_a || b->u[n] != last_b) answer = library_function(op, a->f[n], b->f[n]);
        last_a = a->u[n];
        last_b = b->u[n];
        result->f[n] = answer;
    }
}

// The sine of an angle plus some quarter turns, in a form that vectorises. Half turns are taken off
// in three exact steps, and Taylor's series is then good to a float's last place.
static inline float sine(float angle, float quarters) {
    float halves = nearbyintf(angle * 0.318309886F + 0.5F * quarters),
          turn = halves - 0.5F * quarters;
    float x = angle - turn * 3.140625F - turn * 9.67502594e-4F - turn * 1.50995799e-7F,
          square = x * x;
    float tail = 1 / 362880.0F + square * (-1 / 39916800.0F + square * (1 / 6227020800.0F));
    float value =
        x +
        x * square * (-1 / 6.0F + square * (1 / 120.0F + square * (-1 / 5040.0F + square * tail)));
    value = hh_clamped(value, -1, 1);
    return halves * 0.5F == floorf(halves * 0.5F) ? value : -value;
}

static void mend_large_angles(hh_op op, hh_register *result, const hh_register *angles, int lanes) {
    SCALAR for (int n = 0; n < lanes; n++) if (!(fabsf(angles->f[n]) < LARGEST_EXACT_ANGLE))
        result->f[n] = library_function(op, angles->f[n], 0);
}

static void read_texture(const hh_job *job, bool wants_size, hh_register *result,
                         const hh_register *sampler, const hh_register *at, int n) {
    static const hh_texture none;
    const hh_texture *texture =
        sampler->u[n] < (uint32_t)job->texture_count ? &job->textures[sampler->u[n]] : &none;
    const int size[3] = {texture->width, texture->height, texture->depth};
    size_t texel = 0;
    bool is_inside = !wants_size;
    SCALAR for (int axis = 2; axis >= 0; axis--) {
        result[axis].i[n] = size[axis];
        is_inside = is_inside && at[axis].u[n] < (uint32_t)size[axis];
        if (is_inside) texel = texel * (size_t)size[axis] + at[axis].u[n];
    }
    SCALAR for (size_t channel = 0; channel < 4 && !wants_size; channel++) result[channel].f[n] =
        is_inside ? (float)texture->pixels[texel * 4 + channel] / 255 : 0;
}

// An endless loop may hold a harmless one, so the blame goes to the innermost that has used most
// of the lane's rounds.
static bool blame_loop(hh_machine *machine, const hh_site *site) {
    const hh_register *rounds = &machine->registers[HH_ROUNDS_REGISTER];
    const hh_register *mask = &machine->registers[HH_MASK_REGISTER];
    int lanes = HH_LANES, worst = 0;
    uint32_t most = 0;
    EACH_LIVE_LANE if (rounds->u[n] > most) most = rounds->u[worst = n];
    while (site->loop && machine->registers[site->rounds_at_start].u[worst] > most / 2)
        site = site->loop;
    machine->too_long = site->node;
    return false;
}

WIDEST_VECTORS bool hh_machine_run(hh_machine *machine, int lanes) {
    const hh_code *code = machine->code;
    const hh_instruction *start = code->instructions.items, *end = start + code->instructions.count;
    hh_register *registers = machine->registers;
    hh_register *mask = &registers[HH_MASK_REGISTER], *rounds = &registers[HH_ROUNDS_REGISTER];
    double work_before = machine->work;
    machine->work += code->instructions.count;
    hh_register_fill(mask, 0);
    EACH_LANE(mask->u[n] = n < lanes);
    hh_register_fill(rounds, 0);

    for (const hh_instruction *next = start; next != end;) {
        const hh_instruction *at = next++;
        hh_register *d = registers + at->result;
        const hh_register *a = registers + at->a, *b = registers + at->b, *c;
        uint32_t any = 0;
        switch (at->opcode) {
        case OP_MOVE: EACH_LANE(d->u[n] = a->u[n]); break;
        case OP_SELECT:
            c = registers + at->c;
            EACH_LANE(d->u[n] = (b->u[n] & -c->u[n]) | (a->u[n] & (c->u[n] - 1)));
            break;
        case OP_FLOAT_ADD: EACH_LANE(d->f[n] = a->f[n] + b->f[n]); break;
        case OP_FLOAT_SUBTRACT: EACH_LANE(d->f[n] = a->f[n] - b->f[n]); break;
        case OP_FLOAT_MULTIPLY: EACH_LANE(d->f[n] = a->f[n] * b->f[n]); break;
        case OP_FLOAT_DIVIDE: EACH_LANE(d->f[n] = a->f[n] / b->f[n]); break;
        case OP_FLOAT_MULTIPLY_ADD:
            c = registers + at->c;
            EACH_LANE(d->f[n] = a->f[n] * b->f[n] + c->f[n]);
            break;
        case OP_ADD: EACH_LANE(d->u[n] = a->u[n] + b->u[n]); break;
        case OP_SUBTRACT: EACH_LANE(d->u[n] = a->u[n] - b->u[n]); break;
        case OP_MULTIPLY: EACH_LANE(d->u[n] = a->u[n] * b->u[n]); break;
        case OP_INT_DIVIDE:
            EACH_LIVE_LANE d->u[n] = b->i[n] ? (uint32_t)((int64_t)a->i[n] / b->i[n]) : 0;
            break;
        case OP_UINT_DIVIDE: EACH_LIVE_LANE d->u[n] = b->u[n] ? a->u[n] / b->u[n] : 0; break;
        case OP_SHIFT_LEFT: EACH_LIVE_LANE d->u[n] = a->u[n] << (b->u[n] & 31); break;
        case OP_INT_SHIFT_RIGHT: EACH_LIVE_LANE d->i[n] = a->i[n] >> (b->u[n] & 31); break;
        case OP_UINT_SHIFT_RIGHT: EACH_LIVE_LANE d->u[n] = a->u[n] >> (b->u[n] & 31); break;
        case OP_AND: EACH_LANE(d->u[n] = a->u[n] & b->u[n]); break;
        case OP_AND_NOT: EACH_LANE(d->u[n] = a->u[n] & ~b->u[n]); break;
        case OP_OR: EACH_LANE(d->u[n] = a->u[n] | b->u[n]); break;
        case OP_XOR: EACH_LANE(d->u[n] = a->u[n] ^ b->u[n]); break;
        case OP_FLOAT_LESS: EACH_LANE(d->u[n] = a->f[n] < b->f[n]); break;
        case OP_FLOAT_LESS_EQUAL: EACH_LANE(d->u[n] = a->f[n] <= b->f[n]); break;
        case OP_FLOAT_EQUAL: EACH_LANE(d->u[n] = a->f[n] == b->f[n]); break;
        case OP_INT_LESS: EACH_LANE(d->u[n] = a->i[n] < b->i[n]); break;
        case OP_UINT_LESS: EACH_LANE(d->u[n] = a->u[n] < b->u[n]); break;
        case OP_EQUAL: EACH_LANE(d->u[n] = a->u[n] == b->u[n]); break;
        case OP_INT_TO_FLOAT: EACH_LANE(d->f[n] = (float)a->i[n]); break;
        case OP_UINT_TO_FLOAT: EACH_LANE(d->f[n] = (float)a->u[n]); break;
        case OP_FLOAT_TO_INT: EACH_LANE(d->i[n] = hh_float_to_int(a->f[n])); break;
        case OP_FLOAT_TO_UINT:
            EACH_LIVE_LANE d->u[n] = (uint32_t)hh_clamped(a->f[n], 0, 0x1.fffffep31F);
            break;
        case OP_SQRT: EACH_LANE(d->f[n] = sqrtf(a->f[n])); break;
        case OP_FLOOR: EACH_LANE(d->f[n] = floorf(a->f[n])); break;
        case OP_ROUND_EVEN: EACH_LANE(d->f[n] = nearbyintf(a->f[n])); break;
        case OP_TRUNC: EACH_LANE(d->f[n] = truncf(a->f[n])); break;
        case OP_LIBRARY:
            if (!HH_BRIEF && at->c <= HH_COS) {
                hh_register angles = *a;
                float quarters = at->c == HH_COS;
                EACH_LANE(any |= mask->u[n] & !(fabsf(angles.f[n]) < LARGEST_EXACT_ANGLE));
                EACH_LANE(d->f[n] = sine(angles.f[n], quarters));
                machine->work += any ? lanes : 8;
                if (any) mend_large_angles((hh_op)at->c, d, &angles, lanes);
                break;
            }
            machine->work += lanes;
            call_library((hh_op)at->c, d, a, b, mask, lanes);
            break;
        case OP_GATHER:
            // A loop's counter is the usual index, and then one register holds all the answers.
            EACH_LANE(any |= b->u[n] ^ b->u[0]);
            if (any) {
                EACH_LIVE_LANE d->u[n] = a[b->i[n]].u[n];
            } else {
                c = a + b->i[0];
                EACH_LANE(d->u[n] = c->u[n]);
            }
            break;
        case OP_SCATTER: EACH_LIVE_LANE d[b->i[n]].u[n] = a->u[n]; break;
        case OP_TEXTURE_SIZE:
        case OP_TEXEL:
            if (HH_BRIEF) return false;
            machine->work += lanes;
            EACH_LIVE_LANE read_texture(machine->job, at->opcode == OP_TEXTURE_SIZE, d, a, b, n);
            break;
        case OP_JUMP:
            next = start + at->c;
            machine->work += (double)(at - next);
            break;
        case OP_JUMP_IF_IDLE:
            EACH_LANE(any |= mask->u[n]);
            if (any) break;
            next = start + at->c;
            machine->work -= (double)(next - at);
            break;
        case OP_ROUND:
            EACH_LANE(any |= (rounds->u[n] += mask->u[n]) > machine->most_rounds);
            if (any || machine->work - work_before > MAX_WORK_IN_ONE_RUN)
                return !HH_BRIEF && blame_loop(machine, code->sites.items[at->c]);
            break;
        case OP_EVENT:
            EACH_LANE(any |= mask->u[n]);
            if (any && machine->observe)
                machine->observe(machine->context, code->sites.items[at->c]);
            break;
        }
    }
    if (machine->work - work_before > machine->longest_run)
        machine->longest_run = machine->work - work_before;
    return true;
}
