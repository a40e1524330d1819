// Feeds the machines: mesh to vertex shader, and vertex shader to geometry shader.
#include "expand/runner.h"

#include <stdlib.h>
#include <string.h>

static void load_attribute(hh_register *target, const hh_variable *input, const hh_feed *feed,
                           const hh_register *vertices) {
    const hh_type *type = input->type;
    const float *values =
        input->attribute < HH_ATTRIBUTE_COUNT ? feed->attributes[input->attribute] : NULL;
    size_t width = values ? (size_t)hh_attribute_width(input->attribute) : 0;
    for (int word = 0; word < type->words && type->kind <= HH_FLOAT; word++, target++) {
        bool is_one = type->columns > 1 ? word / type->rows == word % type->rows
                                        : word == 3 || input->attribute == HH_ATTRIBUTE_COLOR;
        if (type->columns == 1 && (size_t)word < width)
            for (int n = 0; n < HH_LANES; n++)
                target->f[n] = values[vertices->u[n] * width + (size_t)word];
        else
            for (int n = 0; n < HH_LANES; n++) target->f[n] = is_one;
        if (type->kind != HH_FLOAT)
            for (int n = 0; n < HH_LANES; n++) target->i[n] = hh_float_to_int(target->f[n]);
    }
}

static void load_vertices(const hh_machine *machine, const hh_register *vertices) {
    const hh_variables *globals = &machine->code->shader->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        if (input->storage != HH_INPUT || !input->is_read) continue;
        hh_register *target = hh_machine_variable(machine, input);
        if (input->system == HH_VERTEX_ID) *target = *vertices;
        if (!input->system) load_attribute(target, input, &machine->job->feed, vertices);
    }
}

// The stages may give gl_ClipDistance or gl_TexCoord different lengths.
static int words_fed(const hh_variable *input) {
    if (!input->source) return 0;
    int words = input->type->element->words, given = input->source->type->words;
    return given < words ? given : words;
}

static void keep_shaded(const hh_runner *runner, uint32_t *out, int lanes) {
    const hh_variables *globals = &runner->geometry.code->shader->globals;
    for (int i = 0; i < globals->count; i++) {
        for (int word = 0; word < words_fed(globals->items[i]); word++, out++) {
            const hh_register *value =
                hh_machine_variable(&runner->vertex, globals->items[i]->source) + word;
            for (int n = 0; n < lanes; n++) out[(size_t)n * runner->shaded_words] = value->u[n];
        }
    }
}

void hh_runner_share_vertices(hh_runner *runner) {
    const hh_job *job = runner->vertex.job;
    const hh_variables *globals = &runner->geometry.code->shader->globals;
    uint32_t count = job->feed.vertex_count;
    for (int i = 0; i < globals->count; i++)
        runner->shaded_words += (size_t)words_fed(globals->items[i]);
    if (!runner->shaded_words || (uint64_t)job->count * job->feed.primitive < 3 * (uint64_t)count)
        return;
    runner->shaded = calloc(count, runner->shaded_words * sizeof(uint32_t));
    for (uint32_t first = 0; runner->shaded && first < count; first += HH_LANES) {
        int lanes = count - first < HH_LANES ? (int)(count - first) : HH_LANES;
        hh_register vertices = {0};
        for (int n = 0; n < lanes; n++) vertices.u[n] = first + (uint32_t)n;
        load_vertices(&runner->vertex, &vertices);
        if (hh_machine_run(&runner->vertex, lanes)) {
            keep_shaded(runner, runner->shaded + first * runner->shaded_words, lanes);
        } else {
            // An endless loop is a fault only if a primitive uses this vertex, which then finds it.
            free(runner->shaded);
            runner->shaded = NULL;
        }
    }
}

static void load_corner(const hh_runner *runner, int corner, const hh_register *vertices,
                        const hh_register *primitives, const hh_register *invocations) {
    const hh_variables *globals = &runner->geometry.code->shader->globals;
    const uint32_t *shaded = HH_BRIEF ? NULL : runner->shaded;
    size_t stride = runner->shaded_words;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        if (input->storage != HH_INPUT) continue;
        hh_register *restrict target = hh_machine_variable(&runner->geometry, input);
        if (input->system == HH_PRIMITIVE_ID_IN) *target = *primitives;
        if (input->system == HH_INVOCATION_ID) *target = *invocations;
        if (!input->source) continue;
        target += (ptrdiff_t)corner * input->type->element->words;
        int words = words_fed(input);
        if (!shaded) {
            memcpy(target, hh_machine_variable(&runner->vertex, input->source),
                   sizeof *target * (size_t)words);
            continue;
        }
        for (int word = 0; word < words; word++, shaded++)
            for (int n = 0; n < HH_LANES; n++) target[word].u[n] = shaded[vertices->u[n] * stride];
    }
}

bool hh_runner_run(hh_runner *runner, uint32_t first_item, uint32_t stride, int lanes) {
    const hh_job *job = runner->vertex.job;
    uint32_t per_primitive = hh_items_per_primitive(job), corners = job->feed.primitive;
    hh_register primitives = {0}, invocations = {0}, vertices;
    for (int n = 0; n < lanes; n++) {
        uint32_t item = first_item + (uint32_t)n * stride;
        primitives.u[n] = per_primitive > 1 ? item / per_primitive : item;
        invocations.u[n] = item - primitives.u[n] * per_primitive;
    }
    for (uint32_t corner = 0; corner < corners; corner++) {
        for (int n = 0; n < HH_LANES; n++)
            vertices.u[n] = job->feed.indices[(size_t)primitives.u[n] * corners + corner];
        if (HH_BRIEF || !runner->shaded) {
            load_vertices(&runner->vertex, &vertices);
            if (!hh_run_or_fail(&runner->vertex, lanes, runner->diagnostics)) return false;
        }
        if (runner->geometry.code)
            load_corner(runner, (int)corner, &vertices, &primitives, &invocations);
    }
    if (!runner->geometry.code) return true;
    if (!hh_run_or_fail(&runner->geometry, lanes, runner->diagnostics)) return false;
    hh_runner_gather(runner, lanes);
    return true;
}
