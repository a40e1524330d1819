// Assimp is loaded only when a file needs it. Linked in, it would slow every start of the program.
#include "mesh/fill.h"
#include "mesh/matrix.h"
#include "native/import_scene.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <dlfcn.h>
#include <string.h>

_Static_assert(sizeof(struct aiVector3D) == sizeof(float[3]), "Assimp is built with doubles");

// Parents come first, so walking the tree needs no recursion however deep a file nests it.
typedef struct {
    const struct aiNode *node;
    hh_matrix matrix;
} Placed;

static Placed place(const struct aiNode *node, hh_matrix parent) {
    ai_real rows[4][4];
    memcpy(rows, &node->mTransformation, sizeof rows);
    hh_matrix own;
    for (int i = 0; i < 16; i++) own.cells[i] = rows[i % 4][i / 4];
    return (Placed){node, hh_multiply(parent, own)};
}

// Assimp gives colours that have no alpha an alpha of 0.
static void mend_alpha(const struct aiMesh *mesh) {
    struct aiColor4D *colors = mesh->mColors[0];
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        if (colors[i].a != 0) return;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) colors[i].a = 1;
}

// After sorting by type, all faces of a mesh have the same number of corners.
static bool add_mesh(hh_draft *draft, const struct aiMesh *mesh, const double matrix[16]) {
    static const hh_part_mode modes[] = {HH_PART_POINTS, HH_PART_POINTS, HH_PART_LINES,
                                         HH_PART_TRIANGLES};
    size_t corners = mesh->mNumFaces ? mesh->mFaces[0].mNumIndices : 0;
    if (corners > 3 || !mesh->mVertices) return hh_draft_fail(draft, "a mesh in it is not valid");
    uint32_t *indices = malloc((corners * mesh->mNumFaces + 1) * sizeof *indices), count = 0;
    const struct aiVector3D *uvw = mesh->mTextureCoords[0];
    float *texcoords = uvw ? malloc((mesh->mNumVertices + 1) * sizeof(float[2])) : NULL;
    bool is_added = (indices && (texcoords || !uvw)) || hh_draft_lacks_memory(draft);

    for (unsigned i = 0; indices && i < mesh->mNumFaces; i++)
        for (size_t k = 0; k < corners && mesh->mFaces[i].mNumIndices == corners; k++)
            indices[count++] = mesh->mFaces[i].mIndices[k];
    for (size_t i = 0; texcoords && i < mesh->mNumVertices; i++) {
        texcoords[2 * i] = uvw[i].x;
        texcoords[2 * i + 1] = uvw[i].y;
    }
    if (mesh->mColors[0]) mend_alpha(mesh);
    hh_part part = {.mode = modes[corners],
                    .matrix = matrix,
                    .vertex_count = mesh->mNumVertices,
                    .index_count = count,
                    .attributes = {(const float *)mesh->mVertices, (const float *)mesh->mNormals,
                                   texcoords, (const float *)mesh->mColors[0]},
                    .indices = indices};
    is_added = is_added && hh_draft_add_part(draft, &part);
    free(indices);
    free(texcoords);
    return is_added;
}

static bool add_scene(hh_draft *draft, const struct aiScene *scene) {
    HH_ARRAY(Placed) waiting = {0};
    if (scene->mRootNode && HH_RESERVE(draft, waiting, 1))
        waiting.items[waiting.count++] = place(scene->mRootNode, HH_IDENTITY);
    while (waiting.count && !draft->has_failed) {
        Placed placed = waiting.items[--waiting.count];
        const struct aiNode *node = placed.node;
        for (unsigned i = 0; i < node->mNumMeshes; i++)
            if (node->mMeshes[i] < scene->mNumMeshes)
                add_mesh(draft, scene->mMeshes[node->mMeshes[i]], placed.matrix.cells);
        if (!HH_RESERVE(draft, waiting, node->mNumChildren)) break;
        for (unsigned i = node->mNumChildren; i--;)
            waiting.items[waiting.count++] = place(node->mChildren[i], placed.matrix);
    }
    free(waiting.items);
    return !draft->has_failed;
}

void *hh_load_assimp(void) {
    return dlopen(HH_ASSIMP_LIBRARY, RTLD_LAZY);
}

bool hh_import_with_assimp(hh_draft *draft, const char *path) {
    void *library = hh_load_assimp();
    if (!library) return hh_draft_fail(draft, "this format needs Assimp: %s", dlerror());
#define FUNCTION(name) ((__typeof__(name) *)dlsym(library, #name))
    const struct aiScene *scene =
        FUNCTION(aiImportFile)(path, aiProcess_Triangulate | aiProcess_SortByPType);
    if (!scene) return hh_draft_fail(draft, "%s", FUNCTION(aiGetErrorString)());
    bool is_added = add_scene(draft, scene);
    FUNCTION(aiReleaseImport)(scene);
    return is_added;
}
