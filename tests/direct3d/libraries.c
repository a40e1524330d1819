// What the test programs take from libraries that are not built for Windows here.
#include "native/builtin_meshes.h"
#include "native/import.h"
#include "posix.h"

#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

hh_mesh *hh_open_mesh(const char *name, const hh_mesh_options *options,
                      hh_diagnostics *diagnostics) {
    (void)options;
    hh_mesh *mesh = hh_builtin_mesh(name, diagnostics);
    if (!mesh) hh_fail(diagnostics, "only built-in meshes open here, and '%s' is none", name);
    return mesh;
}

int alphasort(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

int scandir(const char *path, struct dirent ***entries, int (*keeps)(const struct dirent *),
            entry_order *order) {
    DIR *folder = opendir(path);
    if (!folder) return -1;
    int count = 0;
    *entries = NULL;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!keeps(entry)) continue;
        *entries = realloc(*entries, (size_t)(count + 1) * sizeof **entries);
        struct dirent *copy = malloc(sizeof *copy);
        if (!*entries || !copy) abort();
        (*entries)[count++] = memcpy(copy, entry, sizeof *copy);
    }
    closedir(folder);
    qsort(*entries, (size_t)count, sizeof **entries, (int (*)(const void *, const void *))order);
    return count;
}
