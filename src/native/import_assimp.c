// Assimp is loaded only when a file needs it. Linked in, it would slow every start of the program.
#include "native/import_assimp.h"

#include "mesh/fill.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <dlfcn.h>

#ifndef HH_ASSIMP_LIBRARY
#define HH_ASSIMP_LIBRARY "libassimp.so.5"
#endif

_Static_assert(sizeof(struct aiVector3D) == sizeof(float[3]), "Assimp is built with doubles");

// Parents come first, so walking the tree needs no recursion however deep a file nests it.
typedef struct {
    const struct aiNode *node;
    double matrix[16];
} Placed;

static Placed place(const struct aiNode *node, const double parent[16]) {
    Placed placed = {.node = node};
    const ai_real *rows = &node->mTransformation.a1;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                placed.matrix[4 * column + row] += parent[4 * k + row] * rows[4 * k + column];
    return placed;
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
    static const double identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    HH_ARRAY(Placed) waiting = {0};
    if (scene->mRootNode && HH_RESERVE(draft, waiting, 1))
        waiting.items[waiting.count++] = place(scene->mRootNode, identity);
    while (waiting.count && !draft->has_failed) {
        Placed placed = waiting.items[--waiting.count];
        const struct aiNode *node = placed.node;
        for (unsigned i = 0; i < node->mNumMeshes; i++)
            if (node->mMeshes[i] < scene->mNumMeshes)
                add_mesh(draft, scene->mMeshes[node->mMeshes[i]], placed.matrix);
        if (!HH_RESERVE(draft, waiting, node->mNumChildren)) break;
        for (unsigned i = node->mNumChildren; i--;)
            waiting.items[waiting.count++] = place(node->mChildren[i], placed.matrix);
    }
    free(waiting.items);
    return !draft->has_failed;
}

bool hh_import_with_assimp(hh_draft *draft, const char *path) {
    void *library = dlopen(HH_ASSIMP_LIBRARY, RTLD_LAZY);
    if (!library) return hh_draft_fail(draft, "this format needs Assimp: %s", dlerror());
#define FUNCTION(name) ((__typeof__(name) *)dlsym(library, #name))
    const struct aiScene *scene =
        FUNCTION(aiImportFile)(path, aiProcess_Triangulate | aiProcess_SortByPType);
    if (!scene) return hh_draft_fail(draft, "%s", FUNCTION(aiGetErrorString)());
    bool is_added = add_scene(draft, scene);
    FUNCTION(aiReleaseImport)(scene);
    return is_added;
}
