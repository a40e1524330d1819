#include "vm/machine.h"

#include "vm/machine_arithmetic.h"

// A loop with a huge body would take minutes to use up its iterations. This is about half a second.
static const double MAX_WORK_IN_ONE_RUN = 5e7;

enum { MASK = HH_MASK_REGISTER, ITERATIONS = HH_ITERATIONS_REGISTER };

// Whether any lane is on. Marks the mask as uniform when all lanes agree again.
HH_INLINE bool is_busy(hh_machine *machine) {
    const hh_register *mask = &machine->registers[MASK];
    if (!hh_varies(machine, MASK)) return mask->u[0];
    int width = HH_LANES, on = 0;
    EACH_LANE(on += mask->i[n]);
    if (on % HH_LANES == 0) hh_set_uniformity(machine, MASK, HH_FILLED);
    return on;
}

// How many instructions from `at` on make a row of a matrix, the same in all lanes, times a vector.
HH_INLINE int row_length(const hh_uniformity *uniformities, const hh_instruction *at,
                         const hh_instruction *end) {
    int length = 0;
    while (at + length != end && uniformities[at[length].a] != HH_VARIES &&
           at[length].opcode == (length ? OP_DOT_TERM : OP_FLOAT_MULTIPLY))
        length++;
    return length;
}

// Does them in one pass, which saves most of their loads and stores.
HH_INLINE void multiply_row(hh_register *registers, hh_uniformity *uniformities,
                            const hh_instruction *at, hh_register *d, bool has_fourth) {
    float m[4];
    const hh_register *v[4];
    for (int i = 0; i < (has_fourth ? 4 : 3); i++) {
        hh_widen_in(registers, uniformities, at[i].b);
        m[i] = registers[at[i].a].f[0];
        v[i] = &registers[at[i].b];
    }
    int width = HH_LANES;
    EACH_LANE({
        float sum = m[0] * v[0]->f[n] + m[1] * v[1]->f[n] + m[2] * v[2]->f[n];
        d->f[n] = has_fourth ? sum + m[3] * v[3]->f[n] : sum;
    })
}

// Runs arithmetic instructions from `at` on, and returns the first that is not one.
HH_INLINE const hh_instruction *run_first_lanes(hh_register *registers, const hh_instruction *at,
                                                const hh_instruction *end, int width) {
    for (; at != end && !at->leaves_inner_loop; at++)
        if (!at->is_masked || registers[MASK].u[0])
            compute(at->opcode, registers + at->result, registers + at->a, registers + at->b,
                    registers + at->c, true, width);
    return at;
}

// Likewise. It calls nothing, so that its few variables stay in the processor's registers.
HH_WIDEST_VECTORS __attribute__((noinline)) static const hh_instruction *
run_all_lanes(hh_register *registers, hh_uniformity *uniformities, const hh_instruction *at,
              const hh_instruction *end) {
    hh_register spare; // For a result that only some lanes may take.
    for (; at != end && !at->leaves_inner_loop; at++) {
        ptrdiff_t a = at->a, b = at->b, c = at->c;
        hh_uniformity uniformity_a = uniformities[a], uniformity_b = uniformities[b],
                      uniformity_c = uniformities[c];
        bool varies = (uniformity_a | uniformity_b | uniformity_c) == HH_VARIES;
        int length =
            varies && at->opcode == OP_FLOAT_MULTIPLY ? row_length(uniformities, at, end) : 0;
        const hh_instruction *first = at;
        if (length >= 3) at += length - 1;

        ptrdiff_t result = at->result;
        hh_register *d = registers + result;
        if (at->is_masked) {
            if (uniformities[MASK] == HH_VARIES)
                d = &spare;
            else if (!registers[MASK].u[0])
                continue;
        }
        if (!varies && d != &spare) {
            compute(at->opcode, d, registers + a, registers + b, registers + c, true, 1);
            uniformities[result] = HH_NARROW;
            continue;
        }
        if (length == 4) {
            multiply_row(registers, uniformities, first, d, true);
        } else if (length == 3) {
            multiply_row(registers, uniformities, first, d, false);
        } else {
            if (!(uniformity_a & uniformity_b & uniformity_c)) {
                hh_widen_in(registers, uniformities, a);
                hh_widen_in(registers, uniformities, b);
                hh_widen_in(registers, uniformities, c);
            }
            if (d == &spare && at->opcode == OP_MOVE)
                d = registers + a;
            else
                compute(at->opcode, d, registers + a, registers + b, registers + c,
                        uniformity_b == HH_VARIES, HH_LANES);
        }
        if (d != registers + result) {
            hh_widen_in(registers, uniformities, result);
            blend(registers + result, registers + result, d, registers + MASK, HH_LANES);
        }
        uniformities[result] = HH_VARIES;
    }
    return at;
}

HH_INLINE const hh_instruction *run_arithmetic(hh_machine *machine, const hh_instruction *at,
                                               const hh_instruction *end) {
    return machine->lanes == 1 ? run_first_lanes(machine->registers, at, end, 1)
                               : run_all_lanes(machine->registers, machine->uniformities, at, end);
}

static void move(hh_machine *machine, int to, int from, bool is_masked) {
    hh_instruction only = {OP_MOVE, to, from, from, from, is_masked};
    run_arithmetic(machine, &only, &only + 1);
}

// The distinct offsets of the lanes, as a set of bits, or 0 if there are more than a few.
HH_INLINE uint32_t few_offsets(const hh_machine *machine, const hh_instruction *at) {
    if (at->c + HH_MOST_STEP_BACK >= 32 || at->result == at->b) return 0;
    const hh_register *offsets = &machine->registers[at->b];
    uint32_t set = 0;
    int width = HH_LANES;
    LANE_BY_LANE set |= 1U << (offsets->i[n] + HH_MOST_STEP_BACK);
    return __builtin_popcount(set) <= 4 ? set : 0;
}

// Offsets are in range even in the lanes that are off. `few` is as from few_offsets.
HH_INLINE void gather(hh_machine *machine, const hh_instruction *at, uint32_t few) {
    const hh_register *offsets = &machine->registers[at->b];
    hh_register *d = &machine->registers[at->result];
    int width = HH_LANES;
    if (!few)
        for (int n = 0; n < width; n++) d->u[n] = hh_lane(machine, at->a + offsets->i[n], n);
    for (uint32_t left = few; left; left &= left - 1) {
        int offset = __builtin_ctz(left) - HH_MOST_STEP_BACK;
        const hh_register *source = &machine->registers[at->a + offset];
        hh_widen(machine, at->a + offset);
        if (left == few) {
            EACH_LANE(d->u[n] = source->u[n]);
        } else {
            EACH_LANE({
                uint32_t kept = d->u[n], picked = source->u[n];
                d->u[n] = offsets->i[n] == offset ? picked : kept;
            })
        }
    }
    hh_set_uniformity(machine, at->result, HH_VARIES);
}

// Runs a gather, and the following ones with the same offsets. Returns the next instruction.
HH_INLINE const hh_instruction *gather_words(hh_machine *machine, const hh_instruction *at,
                                             const hh_instruction *end) {
    int offsets = at->b;
    if (!hh_varies(machine, offsets)) {
        move(machine, at->result, at->a + machine->registers[offsets].i[0], false);
        return at + 1;
    }
    uint32_t few = few_offsets(machine, at);
    do gather(machine, at++, few);
    while (few && at != end && at->opcode == OP_GATHER && at->b == offsets &&
           at->result != offsets);
    return at;
}

static void scatter(hh_machine *machine, const hh_instruction *at) {
    if (!hh_varies(machine, at->b)) {
        move(machine, at->result + machine->registers[at->b].i[0], at->a, true);
        return;
    }
    for (int n = 0; n < machine->lanes; n++) {
        if (!hh_lane(machine, MASK, n)) continue;
        int to = at->result + (int)hh_lane(machine, at->b, n);
        hh_widen(machine, to);
        machine->registers[to].u[n] = hh_lane(machine, at->a, n);
        hh_set_uniformity(machine, to, HH_VARIES);
    }
}

// Returns false if a lane has used up its iterations.
HH_INLINE bool count_iteration(hh_machine *machine) {
    hh_register *mask = &machine->registers[MASK], *iterations = &machine->registers[ITERATIONS];
    uint32_t most = machine->environment.most_iterations, any = 0;
    if (!hh_varies(machine, MASK) && !hh_varies(machine, ITERATIONS)) {
        hh_set_uniformity(machine, ITERATIONS, HH_NARROW);
        return (iterations->u[0] += mask->u[0]) <= most;
    }
    hh_widen(machine, MASK);
    hh_widen(machine, ITERATIONS);
    hh_set_uniformity(machine, ITERATIONS, HH_VARIES);
    int width = HH_LANES;
    EACH_LANE(any |= (iterations->u[n] += mask->u[n]) > most);
    return !any;
}

// An endless loop may contain a finite one, so this reports the innermost loop that has used more
// than half of the lane's iterations.
static bool blame_loop(hh_machine *machine, const hh_site *site) {
    int worst = 0;
    uint32_t most = 0;
    for (int n = 0; n < machine->lanes; n++)
        if (hh_lane(machine, MASK, n) && hh_lane(machine, ITERATIONS, n) > most)
            most = hh_lane(machine, ITERATIONS, worst = n);
    while (site->loop && hh_lane(machine, site->iterations_at_start, worst) > most / 2)
        site = site->loop;
    machine->too_long = site->node;
    return false;
}

HH_INLINE void start_run(hh_machine *machine, int lanes) {
    machine->work += machine->code->instructions.count;
    hh_set_same(machine, MASK, 1);
    if (lanes > 1 && lanes < HH_LANES) {
        for (int n = 0; n < HH_LANES; n++) machine->registers[MASK].u[n] = n < lanes;
        hh_set_uniformity(machine, MASK, HH_VARIES);
    }
    hh_set_same(machine, ITERATIONS, 0);
}

HH_WIDEST_VECTORS bool hh_machine_run(hh_machine *machine, int lanes) {
    const hh_code *code = machine->code;
    const hh_instruction *start = code->instructions.items, *end = start + code->instructions.count;
    double work_before = machine->work;
    machine->lanes = lanes;
    if (!lanes) return true;
    if (!machine->resumes_at) start_run(machine, lanes);
    const hh_instruction *next = start + machine->resumes_at;
    for (machine->resumes_at = 0; next != end;) {
        if (!next->leaves_inner_loop) {
            next = run_arithmetic(machine, next, end);
            continue;
        }
        const hh_instruction *at = next++;
        switch (at->opcode) {
        case OP_LIBRARY: hh_run_library(machine, at); break;
        case OP_GATHER: next = gather_words(machine, at, end); break;
        case OP_SCATTER: scatter(machine, at); break;
        case OP_JUMP:
            next = start + at->c;
            machine->work += (double)(at - next);
            break;
        case OP_JUMP_IF_IDLE:
            if (is_busy(machine)) break;
            next = start + at->c;
            machine->work -= (double)(next - at);
            break;
        case OP_ITERATION:
            if (!count_iteration(machine) || machine->work - work_before > MAX_WORK_IN_ONE_RUN)
                return blame_loop(machine, code->sites.items[at->c]);
            break;
        case OP_EVENT: {
            const hh_site *site = code->sites.items[at->c];
            if (site->kind == HH_AT_BARRIER) {
                machine->resumes_at = (int)(next - start);
                return true;
            }
            if (hh_is_watched_site(site))
                code->watcher->observe(code->watcher->context, machine, site);
            else if (machine->observe && is_busy(machine))
                machine->observe(machine->context, site);
            break;
        }
        default: hh_run_texture(machine, at);
        }
    }
    if (code->watcher) code->watcher->work += machine->work - work_before;
    if (machine->work - work_before > machine->longest_run)
        machine->longest_run = machine->work - work_before;
    return true;
}
