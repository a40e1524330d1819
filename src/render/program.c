// Compiling a translation, telling the author what the driver said, and setting uniforms.
#include "expand/compiled.h"
#include "render/pass.h"

#include <string.h>

enum { LOG_SIZE = 2048, GEOMETRY_SHADER = 0x8DD9 };

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Drops the prefixes, such as g12_, that printing gave the author's names.
static const char *in_authors_names(hh_arena *arena, const char *log) {
    hh_text text = {.arena = arena, .chars = ""};
    for (const char *c = log; *c && *c != '\n'; c++) {
        const char *end = c + 1;
        while (is_digit(*end)) end++;
        if (end > c + 1 && *end == '_' && (c == log || c[-1] < '0' || c[-1] == '`'))
            c = end;
        else
            hh_append(&text, c, 1);
    }
    return text.chars;
}

// Drivers write "ERROR: 0:12: ...", "0:12(5): error: ..." or "0(12) : error C1008: ...".
static bool report_log(const hh_translation *translation, hh_stage stage, const char *log,
                       hh_place fallback, hh_diagnostics *diagnostics) {
    const char *start = log;
    for (const char *c = log; *c; c++) {
        if (*c == '\n') start = c + 1;
        if (strncmp(c + 1, "rror", 4) != 0 && strncmp(c + 1, "RROR", 4) != 0) continue;
        log = start;
        break;
    }
    const char *c = log;
    while (*c && *c != '\n' && !(c[0] == '0' && (c[1] == ':' || c[1] == '(') && is_digit(c[2])))
        c++;
    hh_place place = {stage, 0, 1};
    if (*c == '0') {
        for (c += 2; is_digit(*c); c++) place.line = place.line * 10 + *c - '0';
        while (*c && *c < 'A' && *c != '\'') c++;
        log = c;
        if (!translation->is_authors_text)
            place = hh_printed_place(translation->stages[stage].text, place.line);
    }
    return hh_fail_at(diagnostics, place.line ? place : fallback,
                      "the graphics driver refused this shader: %s",
                      in_authors_names(diagnostics->arena, log));
}

static void name_feedback(Program *program, const hh_pipeline *pipeline) {
    hh_arena *arena = &program->arena;
    HH_LIST(const char *) names = {0};
    for (int i = 0; program->target.captures && i < pipeline->outputs.count; i++) {
        const hh_variable *output = pipeline->outputs.items[i];
        bool by_author = program->is_authors_text || output->system == HH_POSITION;
        hh_leaves leaves = hh_list_leaves(arena, output->link_name, output->type,
                                          by_author ? HH_AUTHORS_FIELDS | HH_WHOLE_ARRAYS : 0);
        for (int j = 0; j < leaves.count; j++)
            HH_PUSH(arena, names,
                    by_author
                        ? leaves.items[j].path
                        : hh_format(arena, "hh_out%d",
                                    hh_first_column(pipeline, output) + leaves.items[j].offset));
    }
    if (program->target.path == HH_PATH_INSTANCED && pipeline->replay_reason)
        HH_PUSH(arena, names, "hh_census");
    if (names.count)
        glTransformFeedbackVaryings(program->name, names.count, names.items,
                                    GL_INTERLEAVED_ATTRIBS);
}

static bool compile_and_link(Program *program, const hh_pipeline *pipeline, hh_arena *scratch,
                             hh_diagnostics *diagnostics) {
    static const GLenum kinds[] = {GL_VERTEX_SHADER, GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    hh_translation translation = hh_translate_for(scratch, pipeline, program->target);
    program->is_authors_text = HH_HAS_STAGE && translation.is_authors_text;
    program->name = glCreateProgram();
    GLuint shaders[HH_STAGE_COUNT] = {0};
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!translation.stages[stage].text) continue;
        shaders[stage] = glCreateShader(kinds[stage]);
        glShaderSource(shaders[stage], 1, &translation.stages[stage].text, NULL);
        glCompileShader(shaders[stage]);
        glAttachShader(program->name, shaders[stage]);
    }
    name_feedback(program, pipeline);
    glLinkProgram(program->name);

    // Asking waits for the compiler, so only a failed link asks after each stage.
    GLint is_linked = 0;
    glGetProgramiv(program->name, GL_LINK_STATUS, &is_linked);
    bool is_told = is_linked;
    char log[LOG_SIZE] = "";
    hh_place main_place = hh_last_vertex_stage(pipeline->program)->main->place;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!shaders[stage]) continue;
        GLint is_compiled = 1;
        if (!is_told) glGetShaderiv(shaders[stage], GL_COMPILE_STATUS, &is_compiled);
        if (!is_compiled) {
            glGetShaderInfoLog(shaders[stage], LOG_SIZE, NULL, log);
            report_log(&translation, stage, log, main_place, diagnostics);
            is_told = true;
        }
        glDeleteShader(shaders[stage]);
    }
    if (is_told) return is_linked;
    glGetProgramInfoLog(program->name, LOG_SIZE, NULL, log);
    return report_log(&translation, HH_VERTEX, log, main_place, diagnostics);
}

static void find_uniforms(Program *program, const hh_variables *uniforms) {
    hh_arena *arena = &program->arena;
    for (int i = 0; i < uniforms->count; i++) {
        const hh_variable *uniform = uniforms->items[i];
        bool by_author = program->is_authors_text;
        hh_leaves leaves =
            hh_list_leaves(arena, by_author ? uniform->name : hh_printed_uniform(arena, uniform),
                           uniform->type, HH_WHOLE_ARRAYS | (by_author ? HH_AUTHORS_FIELDS : 0));
        for (int j = 0; j < leaves.count; j++) {
            Uniform found = {leaves.items[j],
                             glGetUniformLocation(program->name, leaves.items[j].path)};
            found.leaf.offset += uniform->offset;
            if (found.location >= 0) HH_PUSH(arena, program->uniforms, found);
        }
    }
    program->batch_location = glGetUniformLocation(program->name, "hh_batch");
    program->masks_location = glGetUniformLocation(program->name, "hh_masks");
    program->sizes_location = glGetUniformLocation(program->name, "hh_sizes");
    static const GLint units[MESH_ARRAYS] = {0, 1, 2, 3, 4};
    glUseProgram(program->name);
    hh_set_uniform(glGetUniformLocation(program->name, "hh_attributes"), 'i', 1, 1,
                   HH_ATTRIBUTE_COUNT, units);
    hh_set_uniform(glGetUniformLocation(program->name, "hh_indices"), 'i', 1, 1, 1,
                   &units[INDEX_ARRAY]);
}

bool hh_program_update(Program *program, const hh_job *job, hh_target target,
                       hh_diagnostics *diagnostics) {
    if (program->name && program->serial == job->pipeline_serial &&
        program->target.path == target.path &&
        program->target.starts_midway == target.starts_midway)
        return true;
    hh_program_free(program);
    if (HH_HAS_STAGE && target.path == HH_PATH_STAGE && !hh_stage_can_run(job, diagnostics))
        return false;
    program->serial = job->pipeline_serial;
    program->target = target;
    program->target.language = hh_context_language();
    hh_arena scratch = {0};
    bool is_linked = compile_and_link(program, job->pipeline, &scratch, diagnostics);
    hh_arena_free(&scratch);
    if (!is_linked) {
        hh_program_free(program);
        return false;
    }
    find_uniforms(program, &job->pipeline->program->uniforms);
    glGenVertexArrays(1, &program->vertex_array);
    return true;
}

void hh_program_free(Program *program) {
    glDeleteProgram(program->name);
    glDeleteVertexArrays(1, &program->vertex_array);
    hh_arena_free(&program->arena);
    *program = (Program){0};
}

void hh_program_use(const Program *program, const hh_job *job) {
    glUseProgram(program->name);
    glBindVertexArray(program->vertex_array);
    for (int i = 0; i < program->uniforms.count; i++) {
        const hh_leaf *leaf = &program->uniforms.items[i].leaf;
        const uint32_t *words = job->uniforms + leaf->offset;
        uint32_t units[HH_MAX_SAMPLERS];
        bool is_sampler = leaf->type->kind == HH_SAMPLER;
        for (int j = 0; is_sampler && j < leaf->count; j++) units[j] = MESH_ARRAYS + words[j];
        hh_set_uniform(program->uniforms.items[i].location, "iiiufi"[leaf->type->kind],
                       is_sampler ? 1 : leaf->type->rows, leaf->type->columns, leaf->count,
                       is_sampler ? units : words);
    }
    hh_set_uniform(program->sizes_location, 'f', 2, 1, 1,
                   (const float[]){job->point_size, (float)job->height});
    if (HH_HAS_STAGE) hh_stage_set_state(program, job);
}
