// The formats that we leave to Assimp.
#include "mesh/fill.h"
#include "mesh/vector.h"
#include "native/import_process.h"
#include "native/import_scene.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// A format is here only if a file that is cut off can be told from a whole one. Where Assimp does
// not tell, the format has an end mark.
static const struct {
    const char *extensions, *end_mark;
} formats[] = {
    {"3d uc 3ds prj 3mf amf b3d blend cob scn dae zae fbx hmp ifczip iqm irrmesh lwo lxo md2 md3 "
     "mdc mdl mesh ms3d ndo ogex pk3 q3o q3s sib ter x x3d xgl zgl xml"},
    {"ac ac3d acc", "kids 0"},
    {"ase ask md5mesh", "\n}"},
    {"dxf", "EOF"},
    {"ifc step stp", "END-ISO-10303-21;"},
    {"smd", "end"},
};

static const char refused_formats[] =
    // Assimp takes part of one of these for the whole, or they hold no surface.
    "nff enff raw pmx lws mot irr bvh csm vta md5anim md5camera "
    // It reads none of these, and people try them.
    "3dm abc c4d dwg iges igs jt m3d max skp usd usda usdc usdz vrml wrl x3db";

static bool has_any_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(path, '.');
    for (const char *p = extensions; dot && *p; p += strspn(p, " ")) {
        size_t length = strcspn(p, " ");
        if (strlen(dot + 1) == length && !strncasecmp(dot + 1, p, length)) return true;
        p += length;
    }
    return false;
}

static int format_of(const char *path) {
    for (int i = 0; i < HH_COUNT(formats); i++)
        if (has_any_extension(path, formats[i].extensions)) return i;
    return -1;
}

bool hh_is_for_assimp(const char *path) {
    return format_of(path) >= 0 || has_any_extension(path, refused_formats);
}

static bool ends_with(FILE *file, size_t size, const char *mark) {
    char tail[1024];
    if (fseek(file, size > sizeof tail ? (long)(size - sizeof tail) : 0, SEEK_SET) != 0)
        return false;
    size_t end = 0, length = strlen(mark);
    // Leaving out zeros turns UTF-16 into plain text.
    for (int c; end < sizeof tail && (c = fgetc(file)) != EOF;)
        if (c) tail[end++] = (char)c;
    while (end && !isgraph((unsigned char)tail[end - 1])) end--;
    return end >= length && !strncasecmp(tail + end - length, mark, length);
}

// Assimp gives colours that have no alpha an alpha of 0.
static void mend_alpha(float *colors, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (colors[4 * i + 3] != 0) return;
    for (size_t i = 0; i < count; i++) colors[4 * i + 3] = 1;
}

// From malloc, with the handedness of the file's bitangents. NULL if it has none.
static float *tangents_of(hh_draft *draft, const hh_assimp_mesh *mesh) {
    if (!mesh->normals || !mesh->tangents || !mesh->bitangents) return NULL;
    float *tangents = malloc((mesh->vertex_count + 1) * sizeof(float[4]));
    if (!tangents) hh_draft_lacks_memory(draft);
    for (size_t i = 0; tangents && i < mesh->vertex_count; i++) {
        hh_vector tangent = hh_load(mesh->tangents + 3 * i);
        hh_vector across = hh_cross(hh_load(mesh->normals + 3 * i), tangent);
        hh_store(tangents + 4 * i, tangent);
        tangents[4 * i + 3] = hh_dot(across, hh_load(mesh->bitangents + 3 * i)) < 0 ? -1 : 1;
    }
    return tangents;
}

static void add_mesh(hh_draft *draft, const hh_assimp_mesh *mesh) {
    if (!mesh->vertex_count && !mesh->index_count) return;
    for (size_t i = 0; mesh->texcoords && i < mesh->vertex_count; i++)
        memmove(mesh->texcoords + 2 * i, mesh->texcoords + 3 * i, sizeof(float[2]));
    if (mesh->colors[0]) mend_alpha(mesh->colors[0], mesh->vertex_count);
    float *tangents = tangents_of(draft, mesh);
    hh_draft_add_part(draft, &(hh_part){.mode = HH_PART_FACES,
                                        .matrix = mesh->matrix,
                                        .vertex_count = mesh->vertex_count,
                                        .index_count = mesh->index_count,
                                        .attributes = {[HH_ATTRIBUTE_POSITION] = mesh->positions,
                                                       [HH_ATTRIBUTE_NORMAL] = mesh->normals,
                                                       [HH_ATTRIBUTE_TEXCOORD] = mesh->texcoords,
                                                       [HH_ATTRIBUTE_COLOR] = mesh->colors[0],
                                                       [HH_ATTRIBUTE_TANGENT] = tangents},
                                        .indices = mesh->indices,
                                        .face_sizes = mesh->face_sizes});
    free(tangents);
}

bool hh_import_with_assimp(hh_draft *draft, const char *path, FILE *file, size_t size) {
    int format = format_of(path);
    if (format < 0)
        return hh_draft_fail(draft, "this format is not supported; convert it to glTF or PLY");
    const char *mark = formats[format].end_mark;
    if (mark && !ends_with(file, size, mark))
        return hh_draft_fail(draft, "the file is cut off: it does not end with '%s'",
                             mark + (*mark == '\n'));
    hh_assimp_scene scene = hh_run_assimp(draft, path, NULL, size);
    for (int i = 0; i < scene.meshes.count; i++) add_mesh(draft, &scene.meshes.items[i]);
    free(scene.block);
    return !draft->has_failed;
}
