#include "native/whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

// A pipe has no size to go by.
char *hh_read_to_end(FILE *file, size_t *size) {
    struct stat status;
    size_t room = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)
                      ? (size_t)status.st_size + 1
                      : BUFSIZ;
    *size = 0;
    for (char *bytes = NULL;; room *= 2) {
        char *grown = realloc(bytes, room);
        if (grown) *size += fread(grown + *size, 1, room - *size, file);
        if (!grown || ferror(file)) {
            free(grown ? grown : bytes);
            return NULL;
        }
        bytes = grown;
        if (*size == room) continue;
        bytes[*size] = 0;
        return bytes;
    }
}

char *hh_read_whole_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    char *bytes = hh_read_to_end(file, size);
    int error = errno;
    fclose(file);
    errno = error;
    return bytes;
}
