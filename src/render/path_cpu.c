// The cpu path: the executor's output is streamed to the GPU a chunk at a time.
#include "cpu/expand.h"
#include "cpu/primitives.h"
#include "render/call.h"

typedef struct {
    const Call *call;
    uint32_t next_primitive;
} Stream;

static void draw_chunk(const Call *call, const hh_chunk *chunk) {
    hh_renderer *renderer = call->renderer;
    const Program *program = call->memo->program;
    int words = hh_streamed_words(call->draw->pipeline, program->variant);
    uint32_t length = chunk->vertex_count * (uint32_t)words;
    if (hh_has_wide_vertices(call->draw->pipeline, program->variant)) {
        hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &renderer->wide_vertices, GL_NEAREST);
        hh_fill_texture(chunk->vertices, length, 1, GL_UNSIGNED_INT);
    } else {
        hh_fill_buffer(GL_ARRAY_BUFFER, &renderer->streamed_vertices, chunk->vertices,
                       sizeof(uint32_t) * length, GL_STREAM_DRAW);
        hh_point_at_words(words);
    }
    Assembly assembly = hh_assembly_of(program, call->draw);
    hh_fill_indices(&renderer->streamed_indices, assembly, chunk->indices, chunk->index_count,
                    GL_STREAM_DRAW);
    glDrawElements(assembly.mode, (GLsizei)hh_assembled_count(assembly, chunk->index_count),
                   GL_UNSIGNED_INT, NULL);
}

static bool take_chunk(void *context, const hh_chunk *chunk) {
    Stream *stream = context;
    const Call *call = stream->call;
    hh_arena scratch = {0};
    hh_chunk drawn =
        call->memo->program->variant.options & HH_HAS_PRIMITIVE_WORD
            ? hh_separate_primitives(&scratch, call->draw, chunk, stream->next_primitive)
            : *chunk;
    if (drawn.index_count) draw_chunk(call, &drawn);
    stream->next_primitive +=
        chunk->index_count / (uint32_t)hh_output_primitive(call->draw).corners;
    hh_arena_free(&scratch);
    return true;
}

bool hh_draw_cpu(Call *call) {
    return hh_expand(call->draw, &(hh_sink){take_chunk, &(Stream){call, call->draw->first}},
                     call->counts, call->diagnostics);
}
