#include "native/cli/output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A draft can be gigabytes, so an interrupted command takes its own away.
static const char *volatile open_draft;

static void discard_draft_and_die(int number) {
    if (open_draft) unlink(open_draft);
    signal(number, SIG_DFL);
    raise(number);
}

static void watch_signals(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM, SIGABRT, SIGXFSZ};
    for (int i = 0; i < HH_COUNT(numbers); i++)
        if (signal(numbers[i], discard_draft_and_die) == SIG_IGN) signal(numbers[i], SIG_IGN);
}

static bool fail(const hh_output_file *file) {
    return hh_fail(file->diagnostics, "cannot write '%s': %s", file->name, strerror(errno));
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static FILE *open_draft_of(hh_output_file *file, mode_t mode) {
    hh_arena *arena = file->diagnostics->arena;
    file->destination = realpath(file->name, HH_NEW(arena, char, PATH_MAX));
    if (!file->destination) file->destination = file->name;
    const char *slash = strrchr(file->destination, '/');
    int folder_length = slash ? (int)(slash + 1 - file->destination) : 0;
    file->draft = hh_format(arena, "%.*s.hedgehog-XXXXXX", folder_length, file->destination);

    watch_signals();
    int descriptor = mkstemp(file->draft);
    if (descriptor < 0) return NULL;
    open_draft = file->draft;
    fchmod(descriptor, mode); // Some file systems have no modes, which is no reason to fail.
    return fdopen(descriptor, "wb");
}

bool hh_output_open(hh_output_file *file, const char *name, hh_diagnostics *diagnostics) {
    *file = (hh_output_file){.name = name, .diagnostics = diagnostics};
    struct stat old;
    if (hh_equal(name, "-")) {
        file->name = "stdout";
        file->stream = stdout;
    } else if (stat(name, &old)) {
        file->stream = open_draft_of(file, new_file_mode());
    } else if (!S_ISREG(old.st_mode)) {
        file->stream = fopen(name, "wb");
    } else if (!access(name, W_OK)) {
        file->stream = open_draft_of(file, old.st_mode & 0777);
    }
    return file->stream || fail(file);
}

bool hh_output_write(void *file, const char *bytes, size_t size) {
    const hh_output_file *output = file;
    return fwrite(bytes, 1, size, output->stream) == size || fail(output);
}

bool hh_output_rewrite_start(void *file, const char *bytes, size_t size) {
    const hh_output_file *output = file;
    return fseek(output->stream, 0, SEEK_SET) ? fail(output) : hh_output_write(file, bytes, size);
}

bool hh_output_close(hh_output_file *file, bool is_complete) {
    bool is_flushed = !(file->stream == stdout ? fflush(stdout) : fclose(file->stream));
    if (is_complete && (!is_flushed || (file->draft && rename(file->draft, file->destination))))
        is_complete = fail(file);
    if (!is_complete && file->draft) unlink(file->draft);
    open_draft = NULL;
    return is_complete;
}
