#include "scene/export.h"

#include "expand/expand.h"
#include "mesh/write.h"
#include "scene/defaults.h"
#include "scene/digits.h"
#include "scene/space.h"

#include <stdlib.h>
#include <string.h>

enum { PENDING_SIZE = 64 * 1024 };

typedef struct {
    const hh_export *request;
    const hh_pipeline *pipeline;
    hh_diagnostics *diagnostics;
    size_t column_count;
    void *room; // For the vertices of one chunk.
    size_t room_size;

    // Of a table: rows are gathered, since a write for each would take most of the time.
    char *pending;
    size_t pending_length;

    // Of a mesh file.
    hh_writer writer;
    hh_space space;
    size_t color_column;
} Exporter;

static void *make_room(Exporter *exporter, size_t size) {
    if (size >= exporter->room_size) {
        free(exporter->room);
        exporter->room_size = size + 1;
        exporter->room = malloc(exporter->room_size);
    }
    if (!exporter->room) hh_fail(exporter->diagnostics, "there is not enough memory");
    return exporter->room;
}

static bool flush(Exporter *exporter) {
    const hh_output *output = &exporter->request->output;
    size_t length = exporter->pending_length;
    exporter->pending_length = 0;
    return !length || output->write(output->context, exporter->pending, length);
}

static bool put(Exporter *exporter, const char *bytes, size_t size) {
    while (size) {
        if (exporter->pending_length == PENDING_SIZE && !flush(exporter)) return false;
        size_t room = PENDING_SIZE - exporter->pending_length, part = size < room ? size : room;
        memcpy(exporter->pending + exporter->pending_length, bytes, part);
        exporter->pending_length += part;
        bytes += part;
        size -= part;
    }
    return true;
}

// Returns the end of the row.
static char *write_row(const Exporter *exporter, const uint32_t *words, char *out) {
    bool is_text = exporter->request->format == HH_EXPORT_CSV;
    for (size_t i = 0; i < exporter->column_count; i++) {
        hh_kind kind = exporter->pipeline->columns.items[i].kind;
        double value = hh_word_value(kind, words[i]);
        float single = (float)value;
        if (is_text) {
            out += kind == HH_FLOAT ? hh_write_float(out, single) : hh_write_number(out, value);
            *out++ = i + 1 < exporter->column_count ? ',' : '\n';
        } else {
            memcpy(out, &single, sizeof single);
            out += sizeof single;
        }
    }
    return out;
}

// Strips use a vertex up to three times, so each is written once and then copied.
static bool take_rows(void *context, const hh_chunk *chunk) {
    Exporter *exporter = context;
    size_t count = chunk->vertex_count, longest_row = exporter->column_count * HH_NUMBER_SIZE;
    char **rows = make_room(exporter, (count + 1) * sizeof *rows + count * longest_row);
    if (!rows) return false;
    rows[0] = (char *)(rows + count + 1);
    for (size_t i = 0; i < count; i++)
        rows[i + 1] = write_row(exporter, chunk->vertices + i * exporter->column_count, rows[i]);
    for (uint32_t i = 0; i < chunk->index_count; i++) {
        char **row = rows + chunk->indices[i];
        if (!put(exporter, row[0], (size_t)(row[1] - row[0]))) return false;
    }
    return true;
}

static bool take_geometry(void *context, const hh_chunk *chunk) {
    Exporter *exporter = context;
    size_t count = chunk->vertex_count;
    float *positions = make_room(exporter, count * (3 + 4) * sizeof *positions);
    if (!positions) return false;
    float *colors = positions + 3 * count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *words = chunk->vertices + i * exporter->column_count;
        vec4 clip;
        memcpy(clip, words, sizeof clip);
        hh_point_from_clip(&exporter->space, clip, positions + 3 * i);
        if (!exporter->writer.has_colors) continue;
        memcpy(colors + 4 * i, words + exporter->color_column, 3 * sizeof *colors);
        colors[4 * i + 3] = 1;
    }
    return hh_writer_add(&exporter->writer, positions, colors, chunk->indices, chunk->index_count);
}

static bool run(Exporter *exporter, const hh_job *job, bool (*take)(void *, const hh_chunk *)) {
    const hh_runner *runner = &exporter->request->runner;
    hh_sink sink = {take, exporter};
    return runner->run ? runner->run(runner->context, job, &sink, exporter->diagnostics)
                       : hh_expand(job, &sink, &(hh_counts){0}, exporter->diagnostics);
}

static bool export_table(Exporter *exporter, const hh_job *job) {
    hh_arena arena = {0};
    hh_text header = {.arena = &arena};
    for (size_t i = 0; exporter->request->format == HH_EXPORT_CSV && i < exporter->column_count;
         i++)
        hh_print(&header, "%s%c", exporter->pipeline->columns.items[i].name,
                 i + 1 < exporter->column_count ? ',' : '\n');
    exporter->pending = hh_alloc(&arena, PENDING_SIZE);
    bool is_written = put(exporter, header.chars, header.length) && run(exporter, job, take_rows) &&
                      flush(exporter);
    hh_arena_free(&arena);
    return is_written;
}

static bool export_geometry(Exporter *exporter, const hh_scene *scene, const hh_job *job) {
    const hh_output *output = &exporter->request->output;
    const hh_shader *geometry = scene->effect->program.stages[HH_GEOMETRY];
    const hh_variable *color = hh_color_output(geometry);
    for (hh_variable **each = job->pipeline->outputs.items; color && *each != color; each++)
        exporter->color_column += (size_t)(*each)->type->words;
    exporter->space = hh_scene_space(scene);
    hh_writer *writer = &exporter->writer;
    *writer = (hh_writer){
        .format = exporter->request->format == HH_EXPORT_OBJ ? HH_WRITE_OBJ : HH_WRITE_PLY,
        .primitive = geometry->output,
        .has_colors = color,
        .mesh = scene->mesh,
        .placement = hh_scene_placement(scene),
        .write = output->write,
        .context = output->context,
    };

    char header[HH_WRITER_HEADER_SIZE];
    if (!output->write(output->context, header, hh_writer_header(writer, header)) ||
        !run(exporter, job, take_geometry) || !hh_writer_finish(writer))
        return false;
    if (writer->skipped)
        hh_warn_at(exporter->diagnostics, (hh_place){0},
                   "%g primitives are left out, since a position in each is NaN or infinite",
                   (double)writer->skipped);
    return output->rewrite_start(output->context, header, hh_writer_header(writer, header));
}

// Refuses before any work, where counting is enough to show that the output is too large.
static bool check_size(const hh_export *request, const hh_job *job, hh_diagnostics *diagnostics) {
    if (request->max_values == 0) return true;
    hh_counts counts = {0};
    if (!hh_expand(job, NULL, &counts, diagnostics)) return false;
    double rows = counts.output_primitives * job->pipeline->program->stages[HH_GEOMETRY]->output;
    double values = rows * (request->format >= HH_EXPORT_OBJ ? 4 : job->pipeline->columns.count);
    return values <= request->max_values ||
           hh_fail(diagnostics,
                   "the output is too large to hold: %g numbers, and the limit is %g; ask for "
                   "fewer primitives, or use the command line",
                   values, request->max_values);
}

bool hh_scene_export(hh_scene *scene, const hh_export *request, hh_diagnostics *diagnostics) {
    hh_job job;
    if (!hh_scene_job(scene, &job, diagnostics)) return false;
    if (request->first > job.count)
        return hh_fail(diagnostics, "the range starts at primitive %u, and the mesh has only %u",
                       request->first, job.count);
    job.first = request->first;
    job.count = request->count < job.count - job.first ? request->count : job.count - job.first;
    if (!check_size(request, &job, diagnostics)) return false;

    Exporter exporter = {.request = request, .pipeline = job.pipeline, .diagnostics = diagnostics};
    exporter.column_count = (size_t)job.pipeline->columns.count;
    bool is_written = request->format >= HH_EXPORT_OBJ ? export_geometry(&exporter, scene, &job)
                                                       : export_table(&exporter, &job);
    free(exporter.room);
    return is_written;
}
