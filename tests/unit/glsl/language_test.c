// Runs the shaders under tests/language. Files with one stem are one program. Each diagnostic must
// be expected on its own line, by `//! error: part of its text` or `//! warning: ...`.
#include "build.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static const char *read_stage(hh_arena *arena, const char *stem, hh_stage stage) {
    FILE *file = fopen(hh_format(arena, "%s%s", stem, hh_stages[stage].extension), "rb");
    if (!file) return NULL;
    hh_text text = {.arena = arena};
    char piece[4096];
    for (size_t size; (size = fread(piece, 1, sizeof piece, file));) hh_append(&text, piece, size);
    fclose(file);
    return text.chars;
}

// Strikes out the diagnostic that an expectation names. Returns false if there is none.
static bool strike(Build *build, hh_stage stage, int line, const char *expectation) {
    hh_severity severity = *expectation == 'e' ? HH_ERROR : HH_WARNING;
    for (int i = 0; i < build->diagnostics.list.count; i++) {
        hh_diagnostic *each = &build->diagnostics.list.items[i];
        if (each->message && each->place.stage == stage && each->place.line == line &&
            each->severity == severity && strstr(each->message, strchr(expectation, ' ') + 1)) {
            each->message = NULL;
            return true;
        }
    }
    return false;
}

static int count_unmet(Build *build, const char *stem, hh_stage stage, const char *text) {
    static const char mark[] = " //! ";
    int unmet = 0;
    for (int line = 1; text && *text; text++) {
        line += *text == '\n';
        if (strncmp(text, mark, strlen(mark)) != 0) continue;
        const char *start = text + strlen(mark), *next = strstr(start, mark);
        size_t length = strcspn(start, "\n");
        if (next && next < start + length) length = (size_t)(next - start);
        const char *expectation = hh_copy_string(&build->arena, start, length);
        if (strike(build, stage, line, expectation)) continue;
        print_error("%s%s:%d: missing %s\n", stem, hh_stages[stage].extension, line, expectation);
        unmet++;
    }
    return unmet;
}

static int count_faults(Build *build, const char *stem) {
    const char *texts[HH_STAGE_COUNT];
    for (hh_stage stage = HH_VERTEX; stage < HH_STAGE_COUNT; stage++)
        texts[stage] = read_stage(&build->arena, stem, stage);
    build_texts(build, texts);
    int faults = 0;
    for (hh_stage stage = HH_VERTEX; stage < HH_STAGE_COUNT; stage++)
        faults += count_unmet(build, stem, stage, texts[stage]);
    for (int i = 0; i < build->diagnostics.list.count; i++) {
        const hh_diagnostic *each = &build->diagnostics.list.items[i];
        if (!each->message) continue;
        print_error("%s%s:%d: unexpected: %s\n", stem, hh_stages[each->place.stage].extension,
                    each->place.line, each->message);
        faults++;
    }
    return faults;
}

static void each_shader_gets_the_diagnostics_that_it_expects(void **state) {
    Build *build = *state;
    glob_t found;
    assert_int_equal(glob(HH_SOURCE_DIR "/tests/language/*/*.*", 0, NULL, &found), 0);
    int faults = 0;
    const char *last = "";
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *stem = found.gl_pathv[i];
        *strrchr(stem, '.') = 0;
        if (!hh_equal(stem, last)) faults += count_faults(build, stem);
        last = stem;
    }
    globfree(&found);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BUILD_TEST(each_shader_gets_the_diagnostics_that_it_expects)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
