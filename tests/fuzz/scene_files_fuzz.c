// Any set of files is grouped, compiled and edited. A form feed parts one file from the next, and
// the first line of each is its name.
#include "effect/editing_pragmas.h"
#include "effect/file_groups.h"
#include "effect/files.h"

#include <stdlib.h>
#include <string.h>

static hh_files split(hh_arena *arena, char *text) {
    hh_files files = {0};
    for (char *name; (name = strsep(&text, "\f"));) {
        char *body = name;
        strsep(&body, "\n");
        if (body && !hh_find_file(&files, name))
            HH_PUSH(arena, files, (hh_file){name, body, strlen(body)});
    }
    return files;
}

static void compile_and_edit(hh_arena *arena, const hh_files *files) {
    hh_diagnostics diagnostics = {.arena = arena};
    hh_effect *effect = hh_effect_new(files, &diagnostics);
    if (!effect != (diagnostics.error_count > 0)) abort();
    for (int i = 0; i < diagnostics.list.count; i++) {
        const char *file = diagnostics.list.items[i].place.file;
        if (file && !hh_find_file(files, file)) abort();
    }
    hh_files edited;
    if (effect && hh_set_pragma(arena, effect, "time", "7", &edited, &diagnostics)) {
        hh_effect *again = hh_effect_new(&edited, &diagnostics);
        if (!again || again->opening.time != 7) abort();
        hh_effect_free(again);
    }
    hh_effect_free(effect);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    hh_arena arena = {0};
    hh_files files = split(&arena, hh_copy_string(&arena, (const char *)bytes, size));
    hh_files_wanted_by(&arena, &files);
    hh_file_groups groups = {0};
    hh_group_files(&arena, &files, &groups, &(hh_diagnostics){.arena = &arena});
    if (groups.count) compile_and_edit(&arena, &groups.items->files);
    if (files.count) {
        hh_files program = hh_program_of_first(&arena, &files);
        compile_and_edit(&arena, &program);
    }
    hh_arena_free(&arena);
    return 0;
}
