#include "fixture.h"

#include "export/export.h"
#include "mesh/read.h"
#include "mesh/shapes.h"

#include <string.h>

hh_arena arena;
hh_diagnostics diagnostics;
hh_scene *scene;

static void forget_diagnostics(void) {
    diagnostics = (hh_diagnostics){.arena = &arena};
}

static void assert_succeeded(bool succeeded) {
    if (!succeeded) fail_msg("%s", diagnostics.list.items[0].message);
}

int set_up(void **state) {
    (void)state;
    forget_diagnostics();
    scene = hh_scene_new();
    use_shape("triangle");
    return 0;
}

int tear_down(void **state) {
    (void)state;
    hh_scene_free(scene);
    hh_arena_free(&arena);
    return 0;
}

bool try_shaders(const char *vertex, const char *geometry, const char *fragment, bool is_edit) {
    const char *texts[HH_STAGE_COUNT] = {
        [HH_VERTEX] = vertex, [HH_GEOMETRY] = geometry, [HH_FRAGMENT] = fragment};
    for (int stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (texts[stage]) texts[stage] = hh_format(&arena, "#version 330\n%s", texts[stage]);
    hh_files files = hh_files_of_stages(&arena, texts);
    forget_diagnostics();
    return hh_scene_set_effect(scene, &files, is_edit, &diagnostics);
}

bool try_set(const char *assignments) {
    forget_diagnostics();
    return hh_scene_set_parameters(scene, assignments, false, &diagnostics);
}

void use_shaders(const char *vertex, const char *geometry, const char *fragment) {
    assert_succeeded(try_shaders(vertex, geometry, fragment, false));
}

const char *passing_through(const char *declarations) {
    return hh_format(&arena,
                     "%s\nlayout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
                     "void main() { for (int i = 0; i < 3; i++) {"
                     " gl_Position = gl_in[i].gl_Position; EmitVertex(); } }\n",
                     declarations);
}

void use_declarations(const char *declarations) {
    use_shaders(NULL, passing_through(declarations), NULL);
}

void use_shape(const char *name) {
    hh_scene_set_mesh(scene, hh_shape(name));
}

void use_obj(const char *text) {
    hh_mesh *mesh = hh_mesh_read(text, strlen(text), &(hh_mesh_options){"test.obj"}, &diagnostics);
    assert_succeeded(mesh);
    hh_scene_set_mesh(scene, mesh);
}

void use_camera(const char *text) {
    assert_succeeded(hh_camera_read(&scene->camera, text, &diagnostics));
}

hh_frame frame(void) {
    hh_frame made;
    assert_succeeded(hh_scene_frame(scene, &made, &diagnostics));
    return made;
}

hh_draw effect_draw(void) {
    const hh_draw *draw = frame().picture.items->draws.items;
    return draw->is_helper ? draw[1] : draw[0];
}

hh_draw surface_draw(void) {
    const hh_draw *first = frame().picture.items->draws.items;
    return first->is_helper ? *first : (hh_draw){0};
}

hh_draw marks_draw(hh_topology topology) {
    hh_frame made = frame();
    for (const hh_pass *pass = made.picture.items; pass < made.picture.items + made.picture.count;
         pass++)
        for (int i = 0; i < pass->draws.count; i++) {
            hh_draw draw = pass->draws.items[i];
            if (draw.is_helper && !draw.feed.attributes[HH_ATTRIBUTE_NORMAL] &&
                draw.feed.primitive.kind == topology)
                return draw;
        }
    return (hh_draw){0};
}

const hh_parameter *parameter(const char *name) {
    const hh_parameters *parameters = &scene->effect->parameters;
    for (int i = 0; i < parameters->list.count; i++)
        if (hh_equal(parameters->list.items[i].name, name)) return &parameters->list.items[i];
    fail_msg("there is no parameter %s", name);
    return parameters->list.items;
}

static const uint32_t *words_of(const char *name) {
    return effect_draw().uniforms + parameter(name)->offset;
}

const char *value_of(const char *name) {
    hh_text text = {.arena = &arena};
    hh_print_words(&text, parameter(name)->type, words_of(name));
    return text.chars;
}

float component_of(const char *name, int index) {
    return (float)hh_word_value(parameter(name)->type->kind, words_of(name)[index]);
}

bool append_to_text(void *text, const char *bytes, size_t size) {
    hh_append(text, bytes, size);
    return true;
}

Table expanded(void) {
    hh_text bytes = {.arena = &arena};
    hh_export request = {HH_EXPORT_FLOATS, 0, UINT32_MAX, .output = {append_to_text, NULL, &bytes}};
    assert_succeeded(hh_scene_export(scene, &request, &diagnostics));
    int columns = scene->effect->pipeline->columns.count;
    return (Table){(const float *)bytes.chars, (int)(bytes.length / sizeof(float)) / columns,
                   columns};
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) fail_msg("'%s' is not in: %s", part, text ? text : "NULL");
}
