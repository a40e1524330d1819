#include "native/import.h"

#include "base/embedded.h"
#include "mesh/fill.h"
#include "mesh/matrix.h"
#include "mesh/pack.h"
#include "mesh/scan.h"
#include "mesh/shapes.h"
#include "native/import_scene.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

extern const hh_embedded_file hh_sample_meshes[];

const char *hh_builtin_mesh_name(int index) {
    int shape_count = 0;
    while (hh_shape_name(shape_count)) shape_count++;
    if (index < shape_count) return hh_shape_name(index);
    const hh_embedded_file *sample = hh_sample_meshes;
    for (index -= shape_count; index && sample->name; index--) sample++;
    return sample->name;
}

static hh_mesh *open_builtin(const char *name, hh_diagnostics *diagnostics) {
    for (const hh_embedded_file *sample = hh_sample_meshes; sample->name; sample++) {
        if (!hh_equal(name, sample->name)) continue;
        void *block = malloc(sample->size);
        if (!block) abort();
        return hh_mesh_unpack(memcpy(block, sample->bytes, sample->size), sample->size,
                              diagnostics);
    }
    return hh_shape(name);
}

// Sends a built-in mesh down a file's road, for the options to act on it too.
static void add_builtin(hh_draft *draft, hh_mesh *mesh) {
    const hh_matrix identity = HH_IDENTITY;
    hh_primitive primitive = mesh->summary.triangle_count    ? HH_TRIANGLES
                             : mesh->summary.polyline_length ? HH_LINES
                                                             : HH_POINTS;
    hh_feed feed;
    if (!hh_mesh_feed(mesh, primitive, HH_AS_IN_FILE, &feed, draft->diagnostics)) abort();
    hh_part part = {.mode = primitive == HH_TRIANGLES ? HH_PART_TRIANGLES
                            : primitive == HH_LINES   ? HH_PART_LINES
                                                      : HH_PART_POINTS,
                    .matrix = identity.cells,
                    .vertex_count = feed.vertex_count,
                    .index_count = feed.primitive_count * primitive,
                    .indices = feed.indices};
    memcpy(part.attributes, mesh->attributes, sizeof part.attributes);
    hh_draft_add_part(draft, &part);
}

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

// A pipe has no size to go by.
static char *read_all(FILE *file, size_t *size) {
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
    char *bytes = read_all(file, size);
    int error = errno;
    fclose(file);
    errno = error;
    return bytes;
}

// Asking Assimp would mean loading it, so it gets each extension that we do not know.
static bool is_for_assimp(const char *path) {
    static const char *const ours[] = {"obj", "stl", "ply", "gltf", "glb", "txt"};
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    for (int i = 0; i < HH_COUNT(ours); i++)
        if (hh_has_extension(name, ours[i])) return false;
    return strchr(name, '.');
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
    char *bytes = read_all(file, &size);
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
    else if (is_for_assimp(path))
        hh_import_with_assimp(draft, path);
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
    hh_mesh *builtin = open_builtin(name_or_path, diagnostics);
    if (builtin && options->up == HH_Y_UP && options->normals == HH_NORMALS_AUTO) return builtin;

    hh_draft draft;
    hh_draft_start(&draft, options, diagnostics);
    draft.options.name = name_or_path;
    if (!builtin) return open_file(&draft, name_or_path);
    add_builtin(&draft, builtin);
    hh_mesh_free(builtin);
    return hh_draft_complete(&draft);
}
