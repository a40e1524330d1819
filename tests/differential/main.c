// differential_main [--tessellation] [--reduce] FIRST_SEED COUNT
//
// Generates a geometry shader or a tessellation program from each seed, and checks that the real
// stage, the executor, the plan and replay give the same output. --reduce shrinks each shader that
// differs.
#include "compare.h"

#include "support/direct.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int programs, differences, planned, with_output, overflowing, judged_from_source, undefined;
} Tally;

static void try_seed(uint64_t seed, bool tessellates, bool reduces, Tally *tally) {
    hh_arena arena = {0};
    const char *source =
        (tessellates ? generate_tessellation : generate_shader)(&arena, &(Random){seed});
    Outcome outcome = compare_ways(&arena, source, seed, WAY_COUNT);
    tally->programs++;
    tally->undefined += outcome.has_undefined_cases;
    tally->planned += outcome.has_plan;
    tally->with_output += outcome.has_output;
    tally->overflowing += outcome.overflows;
    tally->judged_from_source += outcome.judge_saw_source;
    if (outcome.difference) {
        tally->differences++;
        if (reduces && outcome.is_valid) {
            source = reduce_shader(&arena, source, seed, outcome);
            outcome = compare_ways(&arena, source, seed, outcome.way);
        }
        printf("Seed %llu: %s\n%s\n", (unsigned long long)seed, outcome.difference, source);
        fflush(stdout);
    }
    hh_arena_free(&arena);
}

int main(int argc, char **argv) {
    bool tessellates = argc > 1 && hh_equal(argv[1], "--tessellation");
    bool reduces = argc > 1 + tessellates && hh_equal(argv[1 + tessellates], "--reduce");
    if (argc != 3 + tessellates + reduces) {
        fprintf(stderr, "usage: %s [--tessellation] [--reduce] FIRST_SEED COUNT\n", argv[0]);
        return 2;
    }
    uint64_t first = strtoull(argv[argc - 2], NULL, 10), count = strtoull(argv[argc - 1], NULL, 10);
    start_gl(1, 0);

    Tally tally = {0};
    for (uint64_t seed = first; seed < first + count; seed++)
        try_seed(seed, tessellates, reduces, &tally);
    printf("%d programs, %d with a difference. %d have a plan, %d draw something, %d overflow, %d "
           "may do what is undefined, and the driver got %d as written.\n",
           tally.programs, tally.differences, tally.planned, tally.with_output, tally.overflowing,
           tally.undefined, tally.judged_from_source);

    // Agreement means little if the plan is seldom tried, or the tables are empty.
    enum { FAIR_SAMPLE = 40 };
    int one_planned_in = tessellates ? 10 : 2; // Most of those have no geometry shader.
    bool is_weak =
        tally.programs >= FAIR_SAMPLE && (tally.planned * one_planned_in < tally.programs ||
                                          tally.with_output * 5 < tally.programs * 4);
    if (is_weak) puts("Too few programs have a plan, or draw something.");
    return tally.differences || is_weak;
}
