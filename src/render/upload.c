// Meshes and pictures on their way to the GPU. Each goes once, and only if a shader reads it.
#include "render/pass.h"

// Safe on every device, and the shift in shaders/runtime/pull.glsl.
enum { ROW = 4096 };

static const float WHITE[4] = {1, 1, 1, 1}, ORIGIN[4] = {0, 0, 0, 1};

void hh_bind_buffer(GLenum target, GLuint *buffer) {
    if (!*buffer) glGenBuffers(1, buffer);
    glBindBuffer(target, *buffer);
}

void hh_fill_buffer(GLenum target, GLuint *buffer, const void *data, size_t size, GLenum usage) {
    hh_bind_buffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, usage);
}

void hh_point_at_words(int words) {
    for (int first = 0; first < words; first += 4) {
        glEnableVertexAttribArray((GLuint)first / 4);
        glVertexAttribIPointer((GLuint)first / 4, words - first < 4 ? words - first : 4,
                               GL_UNSIGNED_INT, words * (GLsizei)sizeof(uint32_t),
                               hh_gl_offset((size_t)first));
    }
}

// Returns whether the texture is new, and so must be filled.
static bool bind_texture(GLenum target, int unit, GLuint *texture, GLint filter) {
    bool is_new = !*texture;
    if (is_new) glGenTextures(1, texture);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, *texture);
    if (!is_new) return false;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    return true;
}

static void fill_picture(GLenum target, const hh_texture *texture) {
    int width = texture->width, height = texture->height;
    if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY) {
        glTexImage3D(target, 0, GL_RGBA8, width, height, texture->depth, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texture->pixels);
        return;
    }
    for (int face = 0; face < texture->depth; face++)
        glTexImage2D(target == GL_TEXTURE_2D ? target
                                             : GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face,
                     0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture->pixels + (size_t)face * 4 * (size_t)(width * height));
    if (target == GL_TEXTURE_2D) return;
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void hh_bind_samplers(Pass *pass, const hh_job *job) {
    static const GLenum targets[] = {GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP,
                                     GL_TEXTURE_2D_ARRAY};
    for (int i = 0; i < job->texture_count; i++) {
        const hh_texture *texture = &job->textures[i];
        if (pass->texture_serials[i] != texture->serial) {
            glDeleteTextures(1, &pass->textures[i]);
            pass->textures[i] = 0;
            pass->texture_serials[i] = texture->serial;
        }
        if (bind_texture(targets[texture->shape], MESH_ARRAYS + i, &pass->textures[i], GL_LINEAR))
            fill_picture(targets[texture->shape], texture);
    }
}

// Forgets a mesh that is not the one with this serial.
static void keep_only(Mesh *mesh, hh_serial serial) {
    if (mesh->serial == serial) return;
    glDeleteTextures(MESH_ARRAYS, mesh->textures);
    glDeleteBuffers(MESH_ARRAYS, mesh->buffers);
    *mesh = (Mesh){.serial = serial};
}

static bool is_attribute(const hh_variable *global) {
    return global->storage == HH_INPUT && global->is_read && !global->system;
}

static bool bind_array(Mesh *mesh, int array, const void *values, uint32_t texels, int width) {
    static const GLenum formats[2][4][2] = {
        {{0}, {GL_RG32F, GL_RG}, {GL_RGB32F, GL_RGB}, {GL_RGBA32F, GL_RGBA}},
        {{GL_R32UI, GL_RED_INTEGER}, {GL_RG32UI, GL_RG_INTEGER}, {GL_RGB32UI, GL_RGB_INTEGER}},
    };
    if (!bind_texture(GL_TEXTURE_2D, array, &mesh->textures[array], GL_NEAREST)) return true;
    GLint rows = (GLint)(texels / ROW), rest = (GLint)(texels % ROW), most_rows = ROW;
    if (rows >= ROW) glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_rows);
    if (rows >= most_rows) {
        keep_only(mesh, 0);
        return false;
    }
    const GLenum *format = formats[array == INDEX_ARRAY][width - 1];
    GLenum type = array == INDEX_ARRAY ? GL_UNSIGNED_INT : GL_FLOAT;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format[0], rows ? ROW : rest, rows + 1, 0, format[1],
                 type, NULL);
    if (rows) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ROW, rows, format[1], type, values);
    if (rest)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, rest, 1, format[1], type,
                        (const uint32_t *)values + (size_t)rows * ROW * (size_t)width);
    return true;
}

static const float *missing_value(hh_attribute attribute) {
    return attribute == HH_ATTRIBUTE_COLOR ? WHITE : ORIGIN;
}

bool hh_bind_mesh_textures(const Draw *draw) {
    const hh_feed *feed = &draw->job->feed;
    Mesh *mesh = &draw->pass->mesh;
    keep_only(mesh, draw->job->feed_serial);
    bool is_read[HH_ATTRIBUTE_COUNT + 1] = {0};
    const hh_variables *globals = &draw->job->pipeline->program->stages[HH_VERTEX]->globals;
    for (int i = 0; i < globals->count; i++)
        if (is_attribute(globals->items[i])) is_read[globals->items[i]->attribute] = true;

    int per_texel = hh_indices_per_texel(feed->primitive);
    bool fits =
        bind_array(mesh, INDEX_ARRAY, feed->indices,
                   feed->primitive_count * (feed->primitive / (uint32_t)per_texel), per_texel);
    GLint masks[HH_ATTRIBUTE_COUNT];
    for (hh_attribute attribute = 0; attribute < HH_ATTRIBUTE_COUNT; attribute++) {
        const float *values = feed->attributes[attribute];
        masks[attribute] = values ? -1 : 0;
        if (is_read[attribute]) {
            fits =
                fits && bind_array(mesh, (int)attribute, values ? values : missing_value(attribute),
                                   values ? feed->vertex_count : 1, hh_attribute_width(attribute));
        } else {
            // WebGL checks the type of every texture in a sampler array, read or not.
            glActiveTexture(GL_TEXTURE0 + attribute);
            glBindTexture(GL_TEXTURE_2D, 0);
        }
    }
    hh_set_uniform(draw->pass->program.masks_location, 'i', 4, 1, 1, masks);
    return fits ||
           hh_fail(draw->diagnostics,
                   "this mesh is too large for this device's textures; the cpu path can draw it");
}

static void bind_filled(GLenum target, GLuint *buffer, const void *words, size_t count) {
    if (*buffer)
        glBindBuffer(target, *buffer);
    else
        hh_fill_buffer(target, buffer, words, count * sizeof(uint32_t), GL_STATIC_DRAW);
}

void hh_bind_mesh_buffers(const Draw *draw) {
    const hh_feed *feed = &draw->job->feed;
    const Program *program = &draw->pass->program;
    Mesh *mesh = &draw->pass->mesh;
    keep_only(mesh, draw->job->feed_serial);
    bind_filled(GL_ELEMENT_ARRAY_BUFFER, &mesh->buffers[INDEX_ARRAY], feed->indices,
                (size_t)feed->primitive_count * feed->primitive);
    const hh_variables *globals = &draw->job->pipeline->program->stages[HH_VERTEX]->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        if (!is_attribute(input)) continue;
        hh_attribute attribute = input->attribute;
        GLint location = HH_HAS_STAGE && program->is_authors_text
                             ? hh_stage_attribute(program, input)
                             : (GLint)attribute;
        if (location < 0) continue;
        if (attribute == HH_ATTRIBUTE_NONE || !feed->attributes[attribute]) {
            glDisableVertexAttribArray((GLuint)location);
            glVertexAttrib4fv((GLuint)location, missing_value(attribute));
            continue;
        }
        int width = hh_attribute_width(attribute);
        bind_filled(GL_ARRAY_BUFFER, &mesh->buffers[attribute], feed->attributes[attribute],
                    (size_t)feed->vertex_count * (size_t)width);
        glEnableVertexAttribArray((GLuint)location);
        glVertexAttribPointer((GLuint)location, width, GL_FLOAT, GL_FALSE, 0, NULL);
    }
}

void hh_pass_free(Pass *pass) {
    hh_program_free(&pass->program);
    keep_only(&pass->mesh, 0);
    glDeleteTextures(HH_MAX_SAMPLERS, pass->textures);
    glDeleteBuffers(2, pass->batch.buffers);
    glDeleteBuffers(2, pass->census_batch.buffers);
    glDeleteBuffers(2, pass->streams);
    glDeleteBuffers(1, &pass->feedback);
    hh_arena_free(&pass->batch.arena);
    hh_arena_free(&pass->census_batch.arena);
    *pass = (Pass){0};
}
