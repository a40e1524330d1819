#include "native/import.h"

#include "mesh/scan.h"
#include "native/builtin_meshes.h"
#include "native/import_scene.h"
#include "native/whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void fail_to_open(hh_draft *draft, const char *path, int error) {
    if (error != ENOENT || strpbrk(path, "./")) {
        hh_draft_fail(draft, "%s", strerror(error));
        return;
    }
    hh_text names = {.arena = &draft->arena};
    for (int i = 0; hh_builtin_mesh_name(i); i++)
        hh_print(&names, "%s%s", i ? ", " : "", hh_builtin_mesh_name(i));
    hh_draft_fail(draft, "unknown mesh; name a file, or one of %s", names.chars);
}

// A file that is named as glTF and is not goes to our readers, which can say what it is.
static bool is_gltf(const char *path, const char *bytes) {
    return !strncmp(bytes, "glTF", 4) ||
           (hh_has_extension(path, "gltf") && *hh_skip_space(bytes) == '{');
}

static void read_in_pieces(hh_draft *draft, FILE *file, size_t size) {
    hh_draft_open(draft, (double)size);
    for (size_t piece = 1; size && piece; size -= piece) {
        char *room = hh_draft_room(draft, HH_PIECE_SIZE);
        if (!room) return;
        piece = fread(room, 1, size < HH_PIECE_SIZE ? size : HH_PIECE_SIZE, file);
        if (ferror(file)) hh_draft_fail(draft, "%s", strerror(errno));
        hh_draft_take(draft, (uint32_t)piece);
    }
}

// glTF points all over its file, and a pipe does not tell its size, so these are loaded whole.
static void read_whole(hh_draft *draft, FILE *file, const char *path) {
    size_t size = 0;
    char *bytes = hh_read_to_end(file, &size);
    if (!bytes)
        hh_draft_fail(draft, "%s", strerror(errno));
    else if (is_gltf(path, bytes))
        hh_import_gltf(draft, path, bytes, size);
    else
        hh_draft_read(draft, bytes, size, HH_PIECE_SIZE);
    free(bytes);
}

static void read_file(hh_draft *draft, FILE *file, const char *path) {
    struct stat status;
    char head[256] = {0};
    bool is_plain = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
                    pread(fileno(file), head, sizeof head - 1, 0) > 0 && !is_gltf(path, head);
    if (!is_plain)
        read_whole(draft, file, path);
    else if (hh_is_for_assimp(path))
        hh_import_with_assimp(draft, path, file, (size_t)status.st_size);
    else
        read_in_pieces(draft, file, (size_t)status.st_size);
}

static hh_mesh *open_file(hh_draft *draft, const char *path) {
    FILE *file = fopen(path, "rb");
    if (file) {
        read_file(draft, file, path);
        fclose(file);
    } else {
        fail_to_open(draft, path, errno);
    }
    return hh_draft_complete(draft);
}

hh_mesh *hh_open_mesh(const char *name_or_path, const hh_mesh_options *options,
                      hh_diagnostics *diagnostics) {
    hh_mesh *builtin = hh_builtin_mesh(name_or_path, diagnostics);
    if (builtin && options->up == HH_Y_UP && options->normals == HH_NORMALS_AUTO) return builtin;

    hh_draft draft;
    hh_draft_start(&draft, options, diagnostics);
    draft.options.name = name_or_path;
    if (!builtin) return open_file(&draft, name_or_path);
    hh_draft_add_builtin(&draft, builtin);
    hh_mesh_free(builtin);
    return hh_draft_complete(&draft);
}
