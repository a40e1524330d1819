// The GL objects behind one pass of a frame, and the ways to draw it.
#pragma once

#include "base/limits.h"
#include "cpu/template.h"
#include "glsl/print/print.h"
#include "lower/translate.h"
#include "pipeline/compiled.h"
#include "render/gl.h"

// A mesh's arrays are its attributes, then its indices. Each has the texture unit of its number.
enum { INDEX_ARRAY = HH_ATTRIBUTE_COUNT, MESH_ARRAYS };
// A program that reads the cache reads no attribute.
enum { CACHE_UNIT = 0, LIST_UNIT = MESH_ARRAYS, FIRST_SAMPLER_UNIT };

// These two are in shaders/runtime too. Every device has textures of this width.
enum { TEXTURE_ROW = 4096, INVOCATION_SHIFT = 13 };

// The entries that one draw takes from a census, and the lists that are kept: 17 MB in all.
enum { LIST_ENTRIES = 16 * TEXTURE_ROW, KEPT_LISTS = 64 };

// The most primitives in one entry. They follow one another in a strip, and share vertices.
enum { LONGEST_RUN = 8 };

// Drawing this many vertices takes about as long as waiting for a census.
enum { FEW_VERTICES = 256 * 1024 };

// The uniforms that translation adds and each draw sets.
typedef enum {
    BATCH_UNIFORM,
    RANGE_UNIFORM,
    MASKS_UNIFORM,
    SIZES_UNIFORM,
    RUN_UNIFORM,
    OWN_UNIFORMS
} OwnUniform;

typedef struct {
    hh_leaf leaf;
    GLint location;
} Uniform;

// One invocation's vertices, repeated so that an instance is large enough to fill the GPU.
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
    // GL takes a flat output from a primitive's last corner, which Metal and Direct3D can only
    // imitate slowly. So such a program is drawn with that corner first, where the context can.
    bool provokes_first;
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

typedef struct {
    GLuint texture;
    uint32_t first_invocation, entries;
} List;

// A range of a draw's invocations: one for each invocation of each primitive.
typedef struct {
    uint32_t first, count;
} Range;

typedef struct {
    Program program;
    // The invocations last drawn, those in the tallies, and those in the lists and the counts. Each
    // range is emptied when their emits may have changed.
    Range drawn, counted, listed;
    int run_extra; // The primitives in a run of replay, less one.
    List lists[KEPT_LISTS];
    int list_count;
    hh_counts counts;
    double listed_per_invocation; // Vertices, as last measured.
    hh_arena arena;
    struct Tally *tallies;
    uint32_t most_tallies, *entries;
} Census;

// Zeroed, it holds nothing.
typedef struct {
    Program program;
    Mesh mesh;
    hh_serial texture_serials[HH_MAX_SAMPLERS];
    GLuint textures[HH_MAX_SAMPLERS];
    Feedback feedback;

    // What hh_pass_update keeps up to date.
    hh_snapshot snapshot;
    hh_arena template_arena;
    hh_template template;
    int slots;        // The primitives that an invocation could make, if it is replayed.
    hh_effort effort; // Beyond the template's.
    double cost;      // The vertices drawn for each primitive, as last measured.
    uint32_t turn;

    // The instanced path's.
    Program cache_filler;
    Feedback cache_buffer;
    GLuint cache;
    bool is_cache_filled;
    Census census;

    // The cpu path's: vertices and indices, and vertices too wide for a buffer.
    GLuint streams[2], wide_vertices;
} Pass;

// One call's work on a pass.
typedef struct {
    Pass *pass;
    const hh_draw *draw;
    hh_counts *counts;
    hh_diagnostics *diagnostics;
    bool skips_counts;          // Where they would cost anything.
    uint32_t captured_vertices; // What a program that captures has put in the feedback buffer.
} Call;

// changes.c. The first step of a frame or a capture. Fails on an endless loop, for which it looks
// harder in a frame at rest.
bool hh_pass_update(Pass *pass, const hh_draw *draw, bool is_at_rest, bool needs_cost,
                    hh_diagnostics *diagnostics);
// The vertices for each input primitive, at one for every corner of the output.
double hh_cost_of_replay(const hh_draw *draw, const hh_counts *counts);

// pass.c. Compiles what the draw needs on its path, and fills the cache if it has one.
bool hh_pass_prepare(Pass *pass, const hh_draw *draw, hh_target target,
                     hh_diagnostics *diagnostics);
// Finds every loop that the GPU would cut short in this draw, unless the draw itself reports them.
bool hh_pass_check_loops(const Call *call);
void hh_pass_free(Pass *pass);

// program.c. Does nothing if the program is already the one wanted.
bool hh_program_update(Program *program, const hh_draw *draw, hh_target target,
                       hh_diagnostics *diagnostics);
void hh_program_use(const Program *program, const hh_draw *draw);
void hh_program_free(Program *program);
void hh_set_pair(const Program *program, OwnUniform uniform, uint32_t x, uint32_t y);
void hh_set_run_extra(const Program *program, int run_extra);

// driver_log.c. Reports the first error of a log as the author's, and returns false.
bool hh_report_log(const hh_translation *translation, hh_stage stage, const char *log,
                   hh_place fallback, hh_diagnostics *diagnostics);
bool hh_report_link_log(const hh_translation *translation, const char *log, hh_place fallback,
                        hh_diagnostics *diagnostics);

// upload.c
void hh_bind_samplers(Pass *pass, const hh_draw *draw);
bool hh_bind_mesh_textures(const Call *call);
void hh_bind_mesh_buffers(Mesh *mesh, const Program *program, const hh_draw *draw);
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
                   Range invocations);

// A file for each path. The pass's program is in use.
bool hh_draw_direct(Call *call);
bool hh_draw_cpu(Call *call);
bool hh_draw_instanced(Call *call);
// Draws the template of each entry of the bound list, or its run. Returns the vertices.
double hh_draw_entries(Call *call, const List *list, int run_extra);
// Without a list: the template, or a slot for each corner of all that replay could make.
uint32_t hh_vertices_per_invocation(const Pass *pass, const hh_draw *draw);

// census.c and census_lists.c. The first says whether the second is the quicker way to draw.
bool hh_census_pays(const Call *call);
bool hh_draw_by_census(Call *call);
// Takes the census that a draw will need. Reading one waits for all that the GPU was given before.
bool hh_count_ahead(const Call *call);
void hh_census_free(Census *census);

// cache.c
bool hh_cache_pays(const hh_draw *draw);
bool hh_fill_cache(Pass *pass, const hh_draw *draw, hh_diagnostics *diagnostics);

// stage.c
// Fails if the driver cannot run the draw, and sets in `target` what it needs to run it safely.
bool hh_stage_prepare(const hh_draw *draw, hh_target *target, hh_diagnostics *diagnostics);
void hh_stage_set_state(const Program *program, const hh_draw *draw);
GLint hh_stage_attribute(const Program *program, const hh_variable *input);
// Draws, and returns how many primitives reached the feedback buffer.
uint32_t hh_stage_count_written(Call *call);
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

static inline const hh_shader *hh_geometry_of(const hh_draw *draw) {
    return draw->pipeline->program->stages[HH_GEOMETRY];
}

// The corner, in a list of primitives, that a program draws in the place of this one.
static inline uint32_t hh_drawn_corner(const Program *program, hh_primitive primitive,
                                       uint32_t corner) {
    if (!program->provokes_first) return corner;
    return corner % primitive ? corner - 1 : corner + primitive - 1;
}

static inline Range hh_invocations_of(const hh_draw *draw) {
    uint32_t per_primitive = hh_invocations_per_primitive(draw);
    return (Range){draw->first * per_primitive, draw->count * per_primitive};
}

// What a capture records for each vertex. Where slots can be empty, hh_exists follows.
static inline size_t hh_captured_words(const hh_pipeline *pipeline, hh_path path) {
    return (size_t)pipeline->columns.count +
           (path == HH_PATH_INSTANCED && hh_output_varies(pipeline));
}

static inline const void *hh_gl_offset(size_t words) {
    return (const void *)(words * sizeof(uint32_t)); // NOLINT(performance-no-int-to-ptr): GL's way
}
