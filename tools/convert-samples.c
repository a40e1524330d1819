// Packs a sample model for the native program to embed. Usage: convert-samples IN.obj OUT.mesh
#include "mesh/pack.h"
#include "mesh/read.h"

#include <stdio.h>

enum { LARGEST_SAMPLE = 1 << 20 };

static bool write_packed(const hh_mesh *mesh, const char *path) {
    FILE *out = fopen(path, "wb");
    if (!out) return false;
    hh_pack pack;
    hh_mesh_pack(mesh, &pack);
    bool is_written = true;
    for (int i = 0; i < HH_COUNT(pack.pieces); i++)
        if (pack.pieces[i].size)
            is_written &= fwrite(pack.pieces[i].bytes, pack.pieces[i].size, 1, out) == 1;
    return fclose(out) == 0 && is_written;
}

int main(int argc, char **argv) {
    static char text[LARGEST_SAMPLE + 1];
    FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL;
    size_t size = in ? fread(text, 1, LARGEST_SAMPLE, in) : 0;
    if (!in || fclose(in) != 0 || size == LARGEST_SAMPLE) {
        fputs("usage: convert-samples IN.obj OUT.mesh, with an input of less than 1 MB\n", stderr);
        return 2;
    }

    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_mesh_options options = {.name = argv[1], .normals = HH_NORMALS_SMOOTH};
    hh_mesh *mesh = hh_mesh_read(text, size, &options, &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++)
        fprintf(stderr, "%s\n", diagnostics.list.items[i].message);
    bool is_written = mesh && write_packed(mesh, argv[2]);
    if (mesh && !is_written) perror(argv[2]);
    hh_mesh_free(mesh);
    hh_arena_free(&arena);
    return !is_written;
}
