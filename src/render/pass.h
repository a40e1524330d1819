// The GL objects behind one pass of a frame, and the ways to draw it.
#pragma once

#include "base/limits.h"
#include "expand/job.h"
#include "expand/translate.h"
#include "glsl/print.h"
#include "render/gl.h"

// A mesh's arrays are its attributes, then its indices. Each has the texture unit of its number.
enum { INDEX_ARRAY = HH_ATTRIBUTE_COUNT, MESH_ARRAYS };

// The low bits of hh_census, in shaders/runtime/replay.glsl, count the primitives made.
enum { CENSUS_MADE_BITS = 11, CENSUS_MADE_MASK = (1 << CENSUS_MADE_BITS) - 1 };

typedef struct {
    hh_leaf leaf;
    GLint location;
} Uniform;

typedef struct {
    hh_arena arena;
    hh_serial serial;
    hh_target target;
    GLuint name, vertex_array;
    bool is_authors_text;
    HH_LIST(Uniform) uniforms;
    GLint batch_location, masks_location, sizes_location;
} Program;

// The mesh on the GPU: textures for the instanced path, and buffers for the others.
typedef struct {
    hh_serial serial;
    GLuint textures[MESH_ARRAYS], buffers[MESH_ARRAYS];
} Mesh;

// One item's vertices, repeated so that an instance is large enough to fill the GPU.
typedef struct {
    hh_arena arena;
    hh_chunk shape; // What it was made from.
    int words;
    uint32_t copies;
    GLuint buffers[2]; // Vertices, indices.
} Batch;

// Zeroed, it holds nothing.
typedef struct {
    Program program;
    Mesh mesh;
    hh_serial texture_serials[HH_MAX_SAMPLERS];
    GLuint textures[HH_MAX_SAMPLERS];
    Batch batch, census_batch;
    GLuint streams[2], feedback; // Buffers that each draw fills anew.
    double cost;                 // Vertices drawn for each primitive, as last measured.
} Pass;

// One call's work on a pass.
typedef struct {
    Pass *pass;
    const hh_job *job;
    hh_counts *counts;
    hh_diagnostics *diagnostics;
    uint32_t captured_vertices; // What a program that captures has put in the feedback buffer.
} Draw;

// program.c. Does nothing if the program is already the one wanted.
bool hh_program_update(Program *program, const hh_job *job, hh_target target,
                       hh_diagnostics *diagnostics);
void hh_program_use(const Program *program, const hh_job *job);
void hh_program_free(Program *program);

// upload.c
void hh_bind_samplers(Pass *pass, const hh_job *job);
bool hh_bind_mesh_textures(const Draw *draw);
void hh_bind_mesh_buffers(const Draw *draw);
// Binds a buffer, making it first if its name is 0.
void hh_bind_buffer(GLenum target, GLuint *buffer);
void hh_fill_buffer(GLenum target, GLuint *buffer, const void *data, size_t size, GLenum usage);
// Feeds hh_words0 and those after it from the bound array buffer.
void hh_point_at_words(int words);
void hh_pass_free(Pass *pass);

// feedback.c. Between the two, draws go into the pass's feedback buffer and not to the screen.
void hh_begin_feedback(Pass *pass, hh_primitive primitive, size_t words);
// Returns the first `words` of that buffer.
uint32_t *hh_end_feedback(hh_arena *arena, size_t words);

// A file for each path. The program is in use.
bool hh_draw_direct(Draw *draw);
bool hh_draw_instanced(Draw *draw);
bool hh_draw_cpu(Draw *draw);

// stage.c
bool hh_stage_can_run(const hh_job *job, hh_diagnostics *diagnostics);
void hh_stage_set_state(const Program *program, const hh_job *job);
GLint hh_stage_attribute(const Program *program, const hh_variable *input);
hh_language hh_native_language(void);
// GL refuses even a discarded draw without a complete framebuffer, and a headless context has none.
// Binds one if need be, and returns what hh_native_drop_framebuffer takes.
GLuint hh_native_need_framebuffer(void);
void hh_native_drop_framebuffer(GLuint framebuffer);
// Draws, and returns how many primitives reached the feedback buffer.
uint32_t hh_stage_count_written(Draw *draw);

// The language in which this context gets the instanced and cpu paths.
static inline hh_language hh_context_language(void) {
    return HH_HAS_STAGE ? hh_native_language() : HH_GLSL_ES_300;
}

static inline GLenum hh_gl_primitive(hh_primitive primitive) {
    // ES has no names for the two with adjacency, 0xA and 0xC.
    static const uint8_t modes[] = {
        [HH_LINES] = GL_LINES, GL_TRIANGLES, 0xA, [HH_TRIANGLES_ADJACENCY] = 0xC};
    return modes[primitive];
}

static inline const hh_shader *hh_geometry_of(const hh_job *job) {
    return job->pipeline->program->stages[HH_GEOMETRY];
}

static inline const void *hh_gl_offset(size_t words) {
    return (const void *)(words * sizeof(uint32_t)); // NOLINT(performance-no-int-to-ptr): GL's way
}

static inline void hh_set_batch(const Draw *draw, uint32_t first_item,
                                uint32_t items_per_instance) {
    hh_set_uniform(draw->pass->program.batch_location, 'i', 2, 1, 1,
                   (const uint32_t[]){first_item, items_per_instance});
}
