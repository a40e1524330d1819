// Reads one file into a welded mesh with normals, and prints the cost as JSON.
// Usage: bench_mesh hedgehog|assimp FILE
#include "native/import.h"
#include "native/import_process.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// getrusage would also count the process that started this one.
static long peak_bytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    long kilobytes = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);)
        if (sscanf(line, "VmHWM: %ld", &kilobytes) == 1) break;
    if (status) fclose(status);
    return 1024 * kilobytes;
}

static unsigned read_with_hedgehog(const char *path) {
    hh_arena arena = {0};
    hh_mesh *mesh = hh_open_mesh(path, &(hh_mesh_options){0}, &(hh_diagnostics){.arena = &arena});
    return mesh ? mesh->summary.triangle_count : 0;
}

static unsigned read_with_assimp(void *library, const char *path) {
    __typeof__(aiImportFile) *import = dlsym(library, "aiImportFile");
    const struct aiScene *scene =
        import(path, aiProcess_Triangulate | aiProcess_DropNormals | aiProcess_GenSmoothNormals |
                         aiProcess_JoinIdenticalVertices);
    return scene && scene->mMeshes[0]->mNormals ? scene->mMeshes[0]->mNumFaces : 0;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    void *library = NULL;
    if (!strcmp(argv[1], "assimp") && !(library = hh_load_assimp())) return 1;
    long bytes_before = peak_bytes();
    clock_t start = clock();
    unsigned triangles = library ? read_with_assimp(library, argv[2]) : read_with_hedgehog(argv[2]);
    printf("{\"triangles\": %u, \"milliseconds\": %.1f, \"bytes\": %ld}\n", triangles,
           1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC, peak_bytes() - bytes_before);
    return !triangles;
}
