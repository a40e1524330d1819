// Formats that hold a tree of nodes. Each importer adds every mesh of the scene to a draft, in its
// place, and reports its errors there.
#pragma once

#include "mesh/draft.h"

// glTF and GLB. `bytes` are those of the file at `path`, with a NUL after them.
bool hh_import_gltf(hh_draft *draft, const char *path, const char *bytes, size_t size);

// FBX, Collada and many more.
bool hh_import_with_assimp(hh_draft *draft, const char *path);

// A handle for dlsym, or NULL with the reason in dlerror.
void *hh_load_assimp(void);

// Returns the bytes from malloc with a NUL after them, or NULL with errno set.
char *hh_read_whole_file(const char *path, size_t *size);

// Column by column. cglm's floats would lose a scene that lies far from the origin.
typedef struct {
    double cells[16];
} hh_matrix;

#define HH_IDENTITY ((hh_matrix){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})

static inline hh_matrix hh_multiply(hh_matrix a, hh_matrix b) {
    hh_matrix product = {0};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.cells[4 * column + row] += a.cells[4 * k + row] * b.cells[4 * column + k];
    return product;
}
