// Plays the commands of piglit's shader_runner on hh_render.
#include "piglit.h"
#include "script.h"

#include "support/direct.h"

#include <epoxy/gl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PIXELS = WINDOW_SIZE * WINDOW_SIZE, MAX_NUMBERS = 16 };

typedef struct {
    uint8_t channels[4];
} Pixel;

typedef struct {
    hh_arena *arena;
    hh_diagnostics diagnostics;
    hh_path path;
    const char *texts[HH_STAGE_COUNT];
    hh_renderer *renderer;
    hh_draw draw;
    uint32_t *uniforms;
    VertexData vertices;
    int patch_size;
    double levels[HH_LEVELS]; // For a program with no control shader.
    double tolerance[4];
    bool has_checked; // A test that ends with no probe and no word on linking proves nothing.
    Pixel clear_color;
    Pixel *window; // What all draws since the last clear add up to.
    Pixel *layer;  // One draw.
} Test;

// A command gets the rest of its line, and returns what went wrong or NULL.
typedef const char *Command(Test *test, char *rest);

static const char *set_clear_color(Test *test, char *rest) {
    double color[4] = {0};
    read_numbers(rest, color, 4);
    for (int i = 0; i < 4; i++) test->clear_color.channels[i] = (uint8_t)lround(color[i] * 255);
    return NULL;
}

static const char *clear(Test *test, char *rest) {
    (void)rest;
    for (int i = 0; i < PIXELS; i++) test->window[i] = test->clear_color;
    return NULL;
}

// Hedgehog always clips by the distances and sizes points by the size that a shader writes.
static const char *enable(Test *test, char *rest) {
    (void)test, (void)rest;
    return NULL;
}

static const char *set_patch_size(Test *test, char *rest) {
    test->patch_size = (int)strtol(rest, NULL, 10);
    return NULL;
}

static const char *set_outer_levels(Test *test, char *rest) {
    read_numbers(rest, test->levels, HH_OUTER_LEVELS);
    return NULL;
}

static const char *set_inner_levels(Test *test, char *rest) {
    read_numbers(rest, test->levels + HH_OUTER_LEVELS, HH_INNER_LEVELS);
    return NULL;
}

static const char *set_tolerance(Test *test, char *rest) {
    read_numbers(rest, test->tolerance, 4);
    return NULL;
}

// Follows a path such as "[1].color" into a value, moving `offset` to what it names.
static const hh_type *follow(const hh_type *type, const char *path, int *offset) {
    while (type && *path) {
        size_t length = strcspn(path + 1, ".[");
        const hh_type *whole = type;
        type = NULL;
        if (*path == '[' && whole->kind == HH_ARRAY) {
            type = whole->element;
            *offset += (int)strtol(path + 1, NULL, 10) * type->words;
        }
        for (int i = 0; *path == '.' && whole->kind == HH_STRUCT && i < whole->length; i++) {
            hh_field field = whole->fields[i];
            if (strlen(field.name) != length || strncmp(field.name, path + 1, length) != 0)
                continue;
            type = field.type;
            *offset += field.offset;
        }
        path += 1 + length;
    }
    return type;
}

static const char *set_uniform(Test *test, char *rest) {
    strsep(&rest, " ");
    const char *name = strsep(&rest, " ");
    double numbers[MAX_NUMBERS];
    int count = read_numbers(rest, numbers, MAX_NUMBERS);
    hh_variables uniforms = test->draw.pipeline->program->uniforms;
    for (int i = 0; i < uniforms.count; i++) {
        size_t length = strlen(uniforms.items[i]->link_name);
        if (strncmp(name, uniforms.items[i]->link_name, length) != 0) continue;
        int offset = uniforms.items[i]->offset;
        const hh_type *type = follow(uniforms.items[i]->type, name + length, &offset);
        if (!type || type->words != count) continue;
        for (int word = 0; word < count; word++)
            test->uniforms[offset + word] = number_to_word(type->kind, numbers[word]);
        return NULL;
    }
    return "no such uniform";
}

static hh_attribute choose_attribute(void *context, const char *name) {
    const VertexData *vertices = context;
    for (hh_attribute attribute = 0; attribute < HH_ATTRIBUTE_COUNT; attribute++)
        if (vertices->names[attribute] && hh_equal(vertices->names[attribute], name))
            return attribute;
    // Piglit feeds a rectangle's corners to attribute 0.
    return vertices->feed.vertex_count ? HH_ATTRIBUTE_NONE : HH_ATTRIBUTE_POSITION;
}

// The size of a patch is a part of the program, so a draw of another size links it again. That
// leaves the uniforms where they were.
static bool link_stages(Test *test, int patch_size) {
    test->draw.pipeline = build_pipeline(test->arena, test->texts, patch_size, choose_attribute,
                                         &test->vertices, &test->diagnostics);
    test->draw.pipeline_serial++;
    return test->draw.pipeline != NULL;
}

static void set_default_levels(Test *test) {
    hh_variables uniforms = test->draw.pipeline->program->uniforms;
    for (int i = 0; i < uniforms.count; i++)
        for (int k = 0; k < HH_LEVELS && hh_equal(uniforms.items[i]->name, HOST_LEVELS); k++)
            test->uniforms[uniforms.items[i]->offset + k] =
                number_to_word(HH_FLOAT, test->levels[k]);
}

// A frame starts by clearing, and a test's draws add up. So each is drawn over a colour that no
// test uses, and whatever it covers is copied to the window.
static const char *draw(Test *test, hh_feed feed, int instances) {
    static const Pixel untouched = {{3, 5, 7, 11}};
    int patch_size = feed.primitive.kind == HH_PATCHES ? feed.primitive.corners : 0;
    if (patch_size != test->draw.pipeline->program->patch_size && !link_stages(test, patch_size))
        return first_error(test->arena, &test->diagnostics);
    set_default_levels(test);
    test->draw.extra_instances = (uint32_t)instances - 1;
    test->draw.feed = feed;
    test->draw.feed_serial++;
    test->draw.count = hh_input_count(&test->draw);
    hh_pass pass = {{true, true}, {&test->draw, 1}};
    hh_frame frame = {.picture = {&pass, 1}, .width = WINDOW_SIZE, .height = WINDOW_SIZE};
    for (int i = 0; i < 4; i++) pass.clear.color[i] = (float)untouched.channels[i] / 255;
    if (!hh_render(test->renderer, &frame, test->path, &(hh_progress){0}, &test->diagnostics))
        return first_error(test->arena, &test->diagnostics);
    glReadPixels(0, 0, WINDOW_SIZE, WINDOW_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, test->layer);
    for (int i = 0; i < PIXELS; i++)
        if (memcmp(&test->layer[i], &untouched, sizeof untouched) != 0)
            test->window[i] = test->layer[i];
    return NULL;
}

// `rest` is the mode, the first vertex, the count, and perhaps the number of instances.
static const char *draw_arrays(Test *test, char *rest) {
    const char *mode = strsep(&rest, " ");
    double range[3] = {0, 0, 1};
    read_numbers(rest, range, 3);
    hh_feed feed = test->vertices.feed;
    if (!assemble(test->arena, &feed, mode, test->patch_size, (int)range[0], (int)range[1]))
        return "unknown mode";
    return draw(test, feed, (int)range[2]);
}

// `rest` is "ortho" if it is in pixels, "patch" if it is one, the number of instances if they are
// counted, and then a corner and a size.
static const char *draw_rectangle(Test *test, const char *rest, bool is_counted) {
    bool is_in_pixels = strstr(rest, "ortho"), is_patch = strstr(rest, "patch");
    double scale = is_in_pixels ? 2.0 / WINDOW_SIZE : 1, shift = is_in_pixels ? -1 : 0;
    double numbers[5] = {1}, *rect = numbers + 1;
    read_numbers(rest + strcspn(rest, "-.0123456789"), is_counted ? numbers : rect, 4 + is_counted);
    float corners[4][3] = {0};
    for (int i = 0; i < 4; i++) {
        corners[i][0] = (float)((rect[0] + (i & 1) * rect[2]) * scale + shift);
        corners[i][1] = (float)((rect[1] + (i >> 1) * rect[3]) * scale + shift);
    }
    hh_feed feed = {.attributes = {[HH_ATTRIBUTE_POSITION] = corners[0]}};
    assemble(test->arena, &feed, is_patch ? "GL_PATCHES" : "GL_TRIANGLE_STRIP", 4, 0, 4);
    return draw(test, feed, (int)numbers[0]);
}

static const char *draw_rect(Test *test, char *rest) {
    return draw_rectangle(test, rest, false);
}

static const char *draw_rects(Test *test, char *rest) {
    return draw_rectangle(test, rest, true);
}

// `rest` is "rgb" or "rgba", then `place_count` numbers of `rect`, then the colour.
static const char *probe(Test *test, char *rest, double rect[4], int place_count, double scale) {
    int channels = (int)strlen(strsep(&rest, " "));
    double numbers[8], *color = numbers + place_count;
    if (read_numbers(rest, numbers, 8) != place_count + channels) return "cannot read it";
    for (int i = 0; i < place_count; i++)
        rect[i] = fmin(floor(numbers[i] * scale), i < 2 ? WINDOW_SIZE - 1 : WINDOW_SIZE);
    test->has_checked = true;
    for (int y = (int)rect[1]; y < rect[1] + rect[3]; y++)
        for (int x = (int)rect[0]; x < rect[0] + rect[2]; x++) {
            const uint8_t *seen = test->window[y * WINDOW_SIZE + x].channels;
            for (int i = 0; i < channels; i++)
                if (fabs(seen[i] / 255.0 - color[i]) > test->tolerance[i])
                    return hh_format(test->arena, "pixel (%d, %d) is %d %d %d %d", x, y, seen[0],
                                     seen[1], seen[2], seen[3]);
        }
    return NULL;
}

static const char *probe_all(Test *test, char *rest) {
    return probe(test, rest, (double[]){0, 0, WINDOW_SIZE, WINDOW_SIZE}, 0, 1);
}

static const char *probe_rect(Test *test, char *rest) {
    return probe(test, rest, (double[4]){0}, 4, 1);
}

static const char *probe_pixel(Test *test, char *rest) {
    return probe(test, rest, (double[]){0, 0, 1, 1}, 2, 1);
}

static const char *probe_relative(Test *test, char *rest) {
    return probe(test, rest, (double[]){0, 0, 1, 1}, 2, WINDOW_SIZE);
}

static const char *probe_relative_rect(Test *test, char *rest) {
    return probe(test, rest, (double[4]){0}, 4, WINDOW_SIZE);
}

static const char *note_linked(Test *test, char *rest) {
    (void)rest;
    test->has_checked = true;
    return NULL;
}

static const char *run_command(Test *test, const char *line) {
    // Where one name starts another, the longer comes first.
    static const struct {
        const char *start;
        Command *run;
    } commands[] = {
        {"clear color ", set_clear_color},
        {"clear", clear},
        {"enable GL_CLIP_PLANE", enable},
        {"enable GL_PROGRAM_POINT_SIZE", enable},
        {"uniform ", set_uniform},
        {"patch parameter vertices ", set_patch_size},
        {"patch parameter default level outer ", set_outer_levels},
        {"patch parameter default level inner ", set_inner_levels},
        {"tolerance ", set_tolerance},
        {"draw arrays instanced ", draw_arrays},
        {"draw arrays ", draw_arrays},
        {"draw instanced rect ", draw_rects},
        {"draw rect ", draw_rect},
        {"probe all ", probe_all},
        {"probe rect ", probe_rect},
        {"probe ", probe_pixel},
        {"relative probe rect ", probe_relative_rect},
        {"relative probe ", probe_relative},
        {"link success", note_linked},
    };
    for (int i = 0; i < HH_COUNT(commands); i++) {
        size_t length = strlen(commands[i].start);
        if (strncmp(line, commands[i].start, length) == 0)
            return commands[i].run(test, hh_format(test->arena, "%s", line + length));
    }
    return "unknown command";
}

// Piglit puts the version that a test requires before each shader that states none.
static const char *stage_text(hh_arena *arena, const char *script, hh_stage stage) {
    const char *text =
        find_section(arena, script, hh_format(arena, "[%s shader]", hh_stage_name(stage)));
    if (stage == HH_VERTEX && strstr(script, "\n[vertex shader passthrough]"))
        text = read_text(arena, HH_SOURCE_DIR "/tests/conformance/passthrough.vert");
    if (!text && !hh_stages[stage].is_required) return NULL;
    if (text && strstr(text, "#version ")) return text;
    return hh_format(arena, "#version 150%s\n%s",
                     strstr(script, "GL COMPAT") ? " compatibility" : "",
                     text ? text : "void main() {}");
}

// The fixed-function matrices start as the identity.
static void set_fixed_matrices(Test *test) {
    hh_variables uniforms = test->draw.pipeline->program->uniforms;
    for (int i = 0; i < uniforms.count; i++) {
        const hh_variable *uniform = uniforms.items[i];
        int size = uniform->type->columns;
        for (int k = 0; size > 1 && k < size && strncmp(uniform->name, "gl_", 3) == 0; k++)
            test->uniforms[uniform->offset + k * size + k] = number_to_word(HH_FLOAT, 1);
    }
}

static const char *run_commands(Test *test, char *commands) {
    for (const char *line; (line = take_line(&commands));) {
        const char *fault = run_command(test, line);
        if (fault) return hh_format(test->arena, "%s: %s", line, fault);
    }
    return test->has_checked ? NULL : "it checks nothing";
}

const char *run_shader_test(hh_arena *arena, const char *text, hh_path path) {
    const double tolerance = 3.0 / 256; // Piglit's, for 8 bits a channel.
    Test test = {
        .arena = arena,
        .diagnostics = {.arena = arena},
        .path = path,
        .draw =
            {
                .width = WINDOW_SIZE,
                .height = WINDOW_SIZE,
                .point_size = 1,
                .state.depth_test = HH_DEPTH_ALWAYS, // Piglit draws with no depth test.
            },
        .patch_size = 3,
        .levels = {1, 1, 1, 1, 1, 1},
        .tolerance = {tolerance, tolerance, tolerance, tolerance},
    };
    char *vertex_data = find_section(arena, text, "[vertex data]");
    if (vertex_data && !read_vertex_data(arena, vertex_data, &test.vertices))
        return "its vertex data does not fit a mesh";

    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        test.texts[stage] = stage_text(arena, text, stage);
    bool is_linked = link_stages(&test, 0);
    char *commands = find_section(arena, text, "[test]");
    if (strstr(commands, "link error")) return is_linked ? WRONGLY_ACCEPTED : NULL;
    if (!is_linked) return first_error(arena, &test.diagnostics);

    test.draw.uniforms = test.uniforms = initial_uniforms(arena, test.draw.pipeline->program);
    set_fixed_matrices(&test);
    test.window = HH_NEW(arena, Pixel, PIXELS);
    test.layer = HH_NEW(arena, Pixel, PIXELS);
    test.renderer = hh_renderer_new();
    const char *fault = run_commands(&test, commands);
    hh_renderer_free(test.renderer);
    return fault;
}
