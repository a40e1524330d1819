// The GL objects behind one pass of a frame, and the ways to draw it.
#pragma once

#include "base/limits.h"
#include "expand/job.h"
#include "expand/translate.h"
#include "glsl/print.h"
#include "render/gl.h"

// A mesh's arrays are its attributes, then its indices. Each has the texture unit of its number.
enum { INDEX_ARRAY = HH_ATTRIBUTE_COUNT, MESH_ARRAYS };
// A program that reads the cache reads no attribute.
enum { CACHE_UNIT = 0, LIST_UNIT = MESH_ARRAYS, FIRST_SAMPLER_UNIT };

// These three are in shaders/runtime too. Every device has textures of this width.
enum { TEXTURE_ROW = 4096, ITEM_SHIFT = 13, WANTED_SHIFT = 2 };

// The primitives that one draw takes from a census.
enum { LIST_ENTRIES = 16 * TEXTURE_ROW };

// The uniforms that translation adds and each draw sets.
typedef enum {
    BATCH_UNIFORM,
    RANGE_UNIFORM,
    MASKS_UNIFORM,
    SIZES_UNIFORM,
    OWN_UNIFORMS
} OwnUniform;

typedef struct {
    hh_leaf leaf;
    GLint location;
} Uniform;

// One item's vertices, repeated so that an instance is large enough to fill the GPU.
typedef struct {
    hh_arena arena;
    hh_chunk shape; // What it was made from.
    int words;
    uint32_t copies;
    GLuint buffers[2]; // Vertices, indices.
} Batch;

typedef struct {
    hh_arena arena;
    hh_serial serial;
    hh_target target;
    GLuint name, vertex_array;
    bool is_authors_text;
    HH_LIST(Uniform) uniforms;
    GLint own_locations[OWN_UNIFORMS];
    Batch batch;
} Program;

// The mesh on the GPU: textures for the instanced path, and buffers for the others.
typedef struct {
    hh_serial serial;
    GLuint textures[MESH_ARRAYS], buffers[MESH_ARRAYS];
} Mesh;

typedef struct {
    GLuint name;
    size_t words;
} Feedback;

// Zeroed, it holds nothing.
typedef struct {
    Program program, census, cache_filler;
    Mesh mesh;
    hh_serial texture_serials[HH_MAX_SAMPLERS];
    GLuint textures[HH_MAX_SAMPLERS], list, cache;
    GLuint streams[2]; // The cpu path's vertices and indices.
    Feedback feedback, cache_buffer;
    // Memory for a census.
    hh_arena room_arena;
    void *room;
    size_t room_size;
    // As last measured: the vertices drawn for each primitive, and the primitives that replay made.
    double cost, made_per_item;
} Pass;

// One call's work on a pass.
typedef struct {
    Pass *pass;
    const hh_job *job;
    hh_counts *counts;
    hh_diagnostics *diagnostics;
    bool skips_counts;          // Where they would cost anything.
    uint32_t captured_vertices; // What a program that captures has put in the feedback buffer.
} Draw;

// pass.c. Compiles what the job needs on its path, and fills the cache if it has one.
bool hh_pass_prepare(Pass *pass, const hh_job *job, hh_target target, hh_diagnostics *diagnostics);
// Finds every loop that the GPU would cut short in this draw, unless the draw itself reports them.
bool hh_pass_check_loops(const Draw *draw);
void hh_pass_free(Pass *pass);

// program.c. Does nothing if the program is already the one wanted.
bool hh_program_update(Program *program, const hh_job *job, hh_target target,
                       hh_diagnostics *diagnostics);
void hh_program_use(const Program *program, const hh_job *job);
void hh_program_free(Program *program);
void hh_set_pair(const Program *program, OwnUniform uniform, uint32_t x, uint32_t y);

// driver_log.c. Reports the first error of a log as the author's, and returns false.
bool hh_report_log(const hh_translation *translation, hh_stage stage, const char *log,
                   hh_place fallback, hh_diagnostics *diagnostics);
bool hh_report_link_log(const hh_translation *translation, const char *log, hh_place fallback,
                        hh_diagnostics *diagnostics);

// upload.c
void hh_bind_samplers(Pass *pass, const hh_job *job);
bool hh_bind_mesh_textures(const Draw *draw);
void hh_bind_mesh_buffers(Mesh *mesh, const Program *program, const hh_job *job);
void hh_mesh_keep_only(Mesh *mesh, hh_serial serial);
// These two make the object first if its name is 0. A texture's then returns true.
bool hh_bind_texture(GLenum target, int unit, GLuint *texture, GLint filter);
void hh_fill_buffer(GLenum target, GLuint *buffer, const void *data, size_t size, GLenum usage);
// Fills the bound 2D texture with an array, TEXTURE_ROW texels to a row.
void hh_fill_texture(const void *values, uint32_t texels, int width, GLenum type);
// Feeds hh_words0 and those after it from the bound array buffer.
void hh_point_at_words(int words);

// feedback.c. Between the first two, draws go into the buffer and not to the screen.
void hh_begin_feedback(Feedback *buffer, hh_primitive primitive, size_t words, bool is_read_back);
void hh_end_feedback(void);
void hh_read_feedback(void *out, size_t words);

// batch.c. A shape with no indices is drawn unindexed.
void hh_draw_batch(Program *program, const hh_chunk *shape, int words, hh_primitive primitive,
                   uint32_t item, uint32_t count);

// A file for each path. The pass's program is in use.
bool hh_draw_direct(Draw *draw);
bool hh_draw_cpu(Draw *draw);
bool hh_draw_instanced(Draw *draw);
bool hh_has_few_slots(const hh_job *job);
// Replays `slots` primitives of each item. With a `list_base` other than -1, the items are entries
// of the bound list.
void hh_draw_slots(Draw *draw, uint32_t slots, uint32_t item, uint32_t count, int list_base);

// census.c
bool hh_census_pays(const Draw *draw);
bool hh_draw_by_census(Draw *draw, uint32_t item, uint32_t count);

// cache.c
bool hh_cache_pays(const hh_job *job);
bool hh_fill_cache(Pass *pass, const hh_job *job, hh_diagnostics *diagnostics);

// stage.c
// Fails if the driver cannot run the job, and sets in `target` what it needs to run it safely.
bool hh_stage_prepare(const hh_job *job, hh_target *target, hh_diagnostics *diagnostics);
void hh_stage_set_state(const Program *program, const hh_job *job);
GLint hh_stage_attribute(const Program *program, const hh_variable *input);
// Draws, and returns how many primitives reached the feedback buffer.
uint32_t hh_stage_count_written(Draw *draw);
// The language in which this context gets the instanced and cpu paths.
hh_language hh_native_language(void);
// GL refuses even a discarded draw without a complete framebuffer, and a headless context has none.
// Binds one if need be, and returns what hh_native_drop_framebuffer takes.
GLuint hh_native_need_framebuffer(void);
void hh_native_drop_framebuffer(GLuint framebuffer);

static inline GLenum hh_gl_primitive(hh_primitive primitive) {
    // ES has no names for the two with adjacency, 0xA and 0xC.
    static const uint8_t modes[] = {
        [HH_LINES] = GL_LINES, GL_TRIANGLES, 0xA, [HH_TRIANGLES_ADJACENCY] = 0xC};
    return modes[primitive];
}

static inline const hh_shader *hh_geometry_of(const hh_job *job) {
    return job->pipeline->program->stages[HH_GEOMETRY];
}

// What a capture records for each vertex. Replay adds hh_exists.
static inline size_t hh_captured_words(const hh_pipeline *pipeline, hh_path path) {
    return (size_t)pipeline->columns.count + (path == HH_PATH_INSTANCED && pipeline->replay_reason);
}

static inline const void *hh_gl_offset(size_t words) {
    return (const void *)(words * sizeof(uint32_t)); // NOLINT(performance-no-int-to-ptr): GL's way
}
