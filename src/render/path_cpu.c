// The cpu path: the executor's output is streamed to the GPU a chunk at a time.
#include "expand/expand.h"
#include "render/pass.h"

static bool draw_chunk(void *context, const hh_chunk *chunk) {
    const Draw *draw = context;
    int words = draw->job->pipeline->columns.count;
    GLuint *streams = draw->pass->streams;
    hh_fill_buffer(GL_ARRAY_BUFFER, &streams[0], chunk->vertices,
                   sizeof(uint32_t) * chunk->vertex_count * (size_t)words, GL_STREAM_DRAW);
    hh_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &streams[1], chunk->indices,
                   sizeof(uint32_t) * chunk->index_count, GL_STREAM_DRAW);
    hh_point_at_words(words);
    glDrawElements(hh_gl_primitive(hh_geometry_of(draw->job)->output), (GLsizei)chunk->index_count,
                   GL_UNSIGNED_INT, NULL);
    return true;
}

bool hh_cpu_can_draw(const hh_job *job, hh_diagnostics *diagnostics) {
    // WebGL's longest stride is 255 bytes.
    enum { MOST_WORDS = 63 };
    int words = job->pipeline->columns.count;
    return words <= MOST_WORDS ||
           hh_fail_at(diagnostics, hh_geometry_of(job)->main->place,
                      "this shader's vertices hold %d components, and the cpu path can draw %d",
                      words, MOST_WORDS);
}

bool hh_draw_cpu(Draw *draw) {
    return hh_expand(draw->job, &(hh_sink){draw_chunk, draw}, draw->counts, draw->diagnostics);
}
