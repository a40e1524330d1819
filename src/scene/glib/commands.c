// Going through the commands of a scene file, in order.
#include "effect/file_names.h"
#include "effect/files.h"
#include "effect/pragmas.h"
#include "scene/glib/reader.h"

#include <math.h>
#include <string.h>

// Words that are pragmas too

static const char *take_rest(Reader *reader) {
    reader->next_word = reader->line->words.count;
    return reader->line->rest;
}

static const char *keyword_of(const Reader *reader) {
    char *keyword = hh_format(reader->arena, "%s", reader->line->words.items->text);
    for (char *at = keyword; *at; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    return keyword;
}

static bool read_presentation(Reader *reader, int unused) {
    (void)unused;
    hh_diagnostics problems = {.arena = reader->arena};
    hh_read_presentation(reader->script->whole, keyword_of(reader), take_rest(reader), &problems);
    return !problems.error_count ||
           hh_fail_at(reader->diagnostics, glib_place(reader), "%s", problems.list.items->message);
}

// Presets are read once all the controls are known.
static bool skip(Reader *reader, int unused) {
    (void)unused;
    return take_rest(reader);
}

static bool read_format(Reader *reader, int unused) {
    (void)unused;
    reader->has_stopped =
        !hh_check_format(take_rest(reader), glib_place(reader), reader->diagnostics);
    return !reader->has_stopped;
}

static bool read_camera(Reader *reader, int unused) {
    reader->has_own_camera = true;
    reader->next.viewpoint = NULL;
    return !glib_peek(reader) || read_presentation(reader, unused);
}

static bool read_mesh(Reader *reader, int unused) {
    if (glib_peek(reader) && !read_presentation(reader, unused)) return false;
    // A mesh gives patches of one size at a time, but its triangles serve any number of objects.
    return glib_add_object(reader, glib_material(reader, NO_EXTRA, hh_corners(HH_TRIANGLES)), NULL,
                           false);
}

static bool read_note(Reader *reader, int unused) {
    (void)unused;
    const char *earlier = reader->script->note, *note = take_rest(reader);
    enum { LONGEST = 4000 };
    if (!earlier || strlen(earlier) < LONGEST)
        reader->script->note = earlier ? hh_format(reader->arena, "%s %s", earlier, note) : note;
    return true;
}

static const Command own_commands[] = {
    {"Title", read_presentation, "TEXT"},
    {"Order", read_presentation, "NUMBER"},
    {"Time", read_presentation, "SECONDS"},
    {"Preset", skip, "NAME UNIFORM=VALUE ..."},
    {"Format", read_format, "1"},
    {"Camera", read_camera, "[YAW,PITCH,DISTANCE]"},
    {"Mesh", read_mesh, "[NAME]"},
    {"MessageBox", read_note, "TEXT"},
    {"Verbose", skip, ""},
    // The course's examples have these, and its manual does not.
    {"Clamp", skip, ""},
    {"PointSizeMode", skip, "NUMBER"},
    {0},
};

static const Command *const tables[] = {
    glib_view_commands,   glib_shape_commands, glib_program_commands,  glib_texture_commands,
    glib_target_commands, glib_light_commands, glib_particle_commands, own_commands};

const Command *glib_command_named(const hh_scene_word *word) {
    for (int i = 0; i < HH_COUNT(tables); i++)
        for (const Command *command = tables[i]; command->name; command++)
            if (hh_is_scene_word(word, command->name)) return command;
    return NULL;
}

// How many letters two words share at their starts and at their ends.
static size_t likeness(const char *a, const char *b) {
    size_t a_length = strlen(a), b_length = strlen(b), start = 0, end = 0;
    size_t shorter = a_length < b_length ? a_length : b_length;
    while (start < shorter && hh_equal_in_any_case(a + start, b + start, 1)) start++;
    while (start + end < shorter &&
           hh_equal_in_any_case(a + a_length - 1 - end, b + b_length - 1 - end, 1))
        end++;
    return start + end;
}

static bool fail_unknown(Reader *reader) {
    const char *word = reader->line->words.items->text, *nearest = NULL;
    size_t best = strlen(word) / 2;
    for (int i = 0; i < HH_COUNT(tables); i++) {
        for (const Command *command = tables[i]; command->name; command++) {
            if (likeness(word, command->name) <= best) continue;
            best = likeness(word, command->name);
            nearest = command->name;
        }
    }
    return hh_fail_at(reader->diagnostics, glib_place(reader), "'%s' is not a command; %s", word,
                      nearest ? hh_format(reader->arena, "did you mean %s?", nearest)
                              : "start a comment with #");
}

static bool read_stray_uniforms(Reader *reader) {
    if (!reader->line->follows_comment)
        hh_warn_at(reader->diagnostics, glib_place(reader),
                   "'%s' is taken for a uniform of %s; end the line before it with \\",
                   reader->line->words.items->text, reader->program.name);
    reader->next_word = 0;
    return glib_read_uniforms(reader);
}

static bool read_command(Reader *reader) {
    const Command *command = glib_command_named(reader->line->words.items);
    hh_setting_key key = hh_setting_named(keyword_of(reader));
    bool is_after_program = reader->program.name && !reader->program.materials.count;
    if (is_after_program && key == HH_SETTING_COUNT && glib_looks_like_uniform(reader->line))
        return read_stray_uniforms(reader);
    if (command) return command->read(reader, command->variant);
    if (key == HH_SETTING_COUNT) return fail_unknown(reader);
    return hh_read_setting(reader->arena, &reader->settings, key, take_rest(reader),
                           glib_place(reader), reader->diagnostics);
}

static void start_line(Reader *reader, int index) {
    reader->line = &reader->lines.items[index];
    reader->next_word = 1;
}

static void read_commands(Reader *reader) {
    for (int i = 0; i < reader->lines.count && !reader->has_stopped; i++) {
        start_line(reader, i);
        const hh_scene_word *extra = read_command(reader) ? glib_peek(reader) : NULL;
        if (extra)
            hh_warn_at(reader->diagnostics, extra->place, "%s takes no more; this is ignored",
                       reader->line->words.items->text);
    }
    if (reader->begun)
        hh_fail_at(reader->diagnostics, reader->begun->words.items->place,
                   "this glBegin has no glEnd");
}

// An object with stages between the usual two is what a scene is most often about.
static int most_telling_object(const hh_script *script) {
    for (int i = script->objects.count; i--;)
        if (hh_program_input(&script->objects.items[i].effect->program).kind) return i;
    return script->objects.count - 1;
}

static void finish(Reader *reader) {
    hh_script *script = reader->script;
    hh_preset *opening = &script->whole->opening;
    // The screen is cleared with the last background, as in every frame of glman's but its first.
    script->passes.items[0].clear = hh_screen_clear(reader->background);
    script->first_selected = most_telling_object(script);
    if (!opening->mesh) opening->mesh = hh_script_has_mesh(script) ? "bunny" : "triangle";
    glib_finish_targets(reader);
    glib_finish_controls(reader);
    if (script->more->simulations.count) hh_give_clock(script);
    for (int i = 0; i < reader->lines.count; i++) {
        start_line(reader, i);
        if (hh_is_scene_word(reader->line->words.items, "Preset")) read_presentation(reader, 0);
    }
}

static bool read_scene(hh_script *script, hh_diagnostics *diagnostics) {
    int earlier_errors = diagnostics->error_count;
    const char *name = hh_base_name(script->file->name);
    script->whole->opening = (hh_preset){
        .name = hh_copy_string(&script->arena, name, (size_t)(strrchr(name, '.') - name)),
        .assignments = "",
        .camera = "0,0,3",
        .time = NAN};
    Reader reader = {.arena = &script->arena,
                     .script = script,
                     .diagnostics = diagnostics,
                     .lines = hh_read_scene_lines(&script->arena, script->file),
                     .settings = {.state = {.blend = HH_BLEND_ALPHA}},
                     .timer_period = 10};
    glib_start_view(&reader);
    glib_start_textures(&reader);
    read_commands(&reader);
    if (diagnostics->error_count == earlier_errors) glib_check_seeded(&reader);
    if (diagnostics->error_count > earlier_errors) return false;
    if (!script->objects.count)
        return hh_fail_at(diagnostics,
                          (hh_place){.line = 1, .column = 1, .file = script->file->name},
                          "this scene draws nothing; end it with a shape, such as Sphere");
    finish(&reader);
    return diagnostics->error_count == earlier_errors;
}

static hh_script *read_lone_program(const hh_files *files, hh_diagnostics *diagnostics) {
    int first = diagnostics->list.count;
    hh_script *script = hh_script_of_program(files, diagnostics);
    if (script) hh_host_lone_program(script, first, diagnostics);
    return script;
}

hh_script *hh_read_script(const hh_files *files, hh_diagnostics *diagnostics) {
    int index = -1;
    for (int i = 0; i < files->count; i++) {
        if (!hh_is_scene_file(files->items[i].name)) continue;
        if (index >= 0) {
            hh_fail(diagnostics, "'%s' and '%s' are both scenes; open one of them",
                    files->items[index].name, files->items[i].name);
            return NULL;
        }
        index = i;
    }
    if (index < 0) return read_lone_program(files, diagnostics);

    hh_script *script = hh_script_new();
    hh_add_passes(script);
    hh_effect *whole = HH_NEW(&script->arena, hh_effect, 1);
    script->whole = whole;
    script->file = &files->items[index];
    if (hh_accept_files(&whole->arena, files, &whole->files, diagnostics)) {
        script->file = &whole->files.items[index];
        if (read_scene(script, diagnostics)) return script;
    }
    hh_script_free(script);
    return NULL;
}
