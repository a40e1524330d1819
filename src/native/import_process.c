// Assimp is loaded only when a file needs it. Linked in, it would slow every start of the program.
// The child process writes each mesh to a pipe, followed by its arrays. If it fails, it writes the
// reason and nothing else.
#include "native/import_process.h"

#include "native/whole_file.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

_Static_assert(sizeof(struct aiVector3D) == sizeof(float[3]), "Assimp is built with doubles");
_Static_assert(AI_MAX_NUMBER_OF_COLOR_SETS >= HH_ASSIMP_COLOR_SETS, "Assimp has fewer colours");

// Processor time. The slowest readers, for IFC and Collada, take a few seconds for a megabyte.
enum { LEAST_SECONDS = 10, BYTES_PER_SECOND = 50 * 1000 };
enum { REFUSED = 3 }; // The child's exit status.

typedef struct {
    void *address; // Of a pointer in a mesh.
    size_t size;
} Array;

enum { ARRAY_COUNT = 7 + HH_ASSIMP_COLOR_SETS };

static void list_arrays(hh_assimp_mesh *mesh, Array arrays[ARRAY_COUNT]) {
    size_t column = mesh->vertex_count * sizeof(float);
    *arrays++ = (Array){&mesh->face_sizes, mesh->face_count * sizeof(uint32_t)};
    *arrays++ = (Array){&mesh->indices, mesh->index_count * sizeof(uint32_t)};
    *arrays++ = (Array){&mesh->positions, 3 * column};
    *arrays++ = (Array){&mesh->normals, 3 * column};
    *arrays++ = (Array){&mesh->tangents, 3 * column};
    *arrays++ = (Array){&mesh->bitangents, 3 * column};
    *arrays++ = (Array){&mesh->texcoords, 3 * column};
    for (int i = 0; i < HH_ASSIMP_COLOR_SETS; i++)
        *arrays++ = (Array){&mesh->colors[i], 4 * column};
}

// The child. It ends with _exit, and so frees nothing.

_Noreturn static void refuse(FILE *out, const char *lead, const char *reason) {
    fprintf(out, "%s%.*s", lead, (int)strcspn(reason, "\n"), reason);
    fflush(out);
    _exit(REFUSED);
}

// Some readers only log that they met the end of the file or skipped a face, and go on.
static void watch_log(const char *message, char *out) {
    static const char *const losses[] = {
        // clang-format off
        "Unexpected EOF", "Unexpected end of file",
        "Vertex index", "vertex list", "UNREAL: vertex index", "MDC vertex index",
        "Invalid vertex reference", "Invalid vertex index. It", ": Face has an invalid index",
        "LWOB: face index", "face record", "IRRMESH: Index",
        "DXF: more than 4 indices",
        // clang-format on
    };
    const char *text = strstr(message, ": ");
    for (int i = 0; text && i < HH_COUNT(losses); i++)
        if (strstr(text, losses[i])) refuse((FILE *)out, "it is cut off or damaged: ", text + 2);
}

static void write_mesh(FILE *out, const struct aiMesh *source, hh_matrix matrix) {
    hh_assimp_mesh mesh = {.matrix = matrix,
                           .vertex_count = source->mVertices ? source->mNumVertices : 0,
                           .face_count = source->mNumFaces,
                           .positions = (float *)source->mVertices,
                           .normals = (float *)source->mNormals,
                           .tangents = (float *)source->mTangents,
                           .bitangents = (float *)source->mBitangents,
                           .texcoords = (float *)source->mTextureCoords[0]};
    for (int i = 0; i < HH_ASSIMP_COLOR_SETS; i++) mesh.colors[i] = (float *)source->mColors[i];
    size_t index_count = 0;
    for (unsigned i = 0; i < mesh.face_count; i++) index_count += source->mFaces[i].mNumIndices;
    mesh.face_sizes = malloc((mesh.face_count + index_count + 1) * sizeof(uint32_t));
    if (!mesh.face_sizes || index_count > INT32_MAX) abort();
    mesh.indices = mesh.face_sizes + mesh.face_count;
    for (unsigned i = 0; i < mesh.face_count; i++) {
        mesh.face_sizes[i] = source->mFaces[i].mNumIndices;
        for (unsigned k = 0; k < mesh.face_sizes[i]; k++)
            mesh.indices[mesh.index_count++] = source->mFaces[i].mIndices[k];
    }
    Array arrays[ARRAY_COUNT];
    list_arrays(&mesh, arrays);
    fwrite(&mesh, sizeof mesh, 1, out);
    for (int i = 0; i < ARRAY_COUNT; i++)
        if (*(void **)arrays[i].address)
            fwrite(*(void **)arrays[i].address, 1, arrays[i].size, out);
    free(mesh.face_sizes);
}

// Stops once it is past the limit, for which the parent will refuse it.
static void write_node(FILE *out, const struct aiScene *scene, const struct aiNode *node,
                       hh_matrix parent, double *vertex_count) {
    ai_real rows[4][4];
    memcpy(rows, &node->mTransformation, sizeof rows);
    hh_matrix own;
    for (int i = 0; i < 16; i++) own.cells[i] = rows[i % 4][i / 4];
    hh_matrix world = hh_multiply(parent, own);
    for (unsigned i = 0; i < node->mNumMeshes && *vertex_count <= HH_MAX_POINTS; i++) {
        if (node->mMeshes[i] >= scene->mNumMeshes) abort();
        write_mesh(out, scene->mMeshes[node->mMeshes[i]], world);
        *vertex_count += scene->mMeshes[node->mMeshes[i]]->mNumVertices;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        write_node(out, scene, node->mChildren[i], world, vertex_count);
}

void *hh_load_assimp(void) {
    return dlopen(HH_ASSIMP_LIBRARY, RTLD_LAZY);
}

// No step of Assimp's own follows the reading: its triangulation drops faces that it cannot cut.
_Noreturn static void run_child(FILE *out, const char *path, const char *glb, size_t size) {
    rlim_t seconds = LEAST_SECONDS + size / BYTES_PER_SECOND;
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (!out || !freopen("/dev/null", "w", stderr)) abort();
    void *library = hh_load_assimp();
    if (!library) refuse(out, "this format needs Assimp: ", dlerror());
#define FUNCTION(name) ((__typeof__(name) *)dlsym(library, #name))
    FUNCTION(aiAttachLogStream)(&(struct aiLogStream){watch_log, (char *)out});
    const struct aiScene *scene = path ? FUNCTION(aiImportFile)(path, 0)
                                       : FUNCTION(aiImportFileFromMemory)(glb, size, 0, "glb");
    if (!scene) refuse(out, "", FUNCTION(aiGetErrorString)());
    // For a skeleton alone, Assimp makes up a mesh.
    if (scene->mFlags & AI_SCENE_FLAGS_INCOMPLETE) refuse(out, "", "the file holds no mesh");
    if (scene->mRootNode) write_node(out, scene, scene->mRootNode, HH_IDENTITY, &(double){0});
    _exit(fflush(out) != 0);
}

// The parent.

// Of the child's pointers, only whether they are NULL still counts.
static void find_meshes(hh_draft *draft, hh_assimp_scene *scene) {
    for (char *at = scene->block; at < scene->block + scene->block_size;) {
        hh_assimp_mesh mesh;
        memcpy(&mesh, at, sizeof mesh);
        at += sizeof mesh;
        Array arrays[ARRAY_COUNT];
        list_arrays(&mesh, arrays);
        for (int i = 0; i < ARRAY_COUNT; i++) {
            if (!*(void **)arrays[i].address) continue;
            *(void **)arrays[i].address = at;
            at += arrays[i].size;
        }
        HH_PUSH(&draft->arena, scene->meshes, mesh);
    }
}

hh_assimp_scene hh_run_assimp(hh_draft *draft, const char *path, const char *glb, size_t size) {
    hh_assimp_scene scene = {0};
    int ends[2], status = 0;
    if (pipe(ends) != 0) {
        hh_draft_fail(draft, "%s", strerror(errno));
        return scene;
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        run_child(fdopen(ends[1], "wb"), path, glb, size);
    }
    close(ends[1]);
    FILE *in = child > 0 ? fdopen(ends[0], "rb") : NULL;
    if (in) scene.block = hh_read_to_end(in, &scene.block_size);
    if (!scene.block) hh_draft_fail(draft, "%s", strerror(errno));
    if (in)
        fclose(in);
    else
        close(ends[0]);
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;

    if (draft->has_failed) return scene;
    if (status == 0)
        find_meshes(draft, &scene);
    else if (WIFEXITED(status) && WEXITSTATUS(status) == REFUSED)
        hh_draft_fail(draft, "%s", scene.block);
    else
        hh_draft_fail(draft, "it may be cut off or damaged: Assimp %s while reading it",
                      WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU ? "hung" : "crashed");
    return scene;
}
