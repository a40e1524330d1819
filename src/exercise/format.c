// A published exercise as JSON, and back. Its file may come from anywhere, so nothing is trusted.
#include "base/json.h"
#include "base/limits.h"
#include "base/number.h"
#include "exercise/exercise.h"
#include "exercise/host.h"
#include "exercise/links.h"
#include "exercise/png.h"

#include <math.h>

// Well within the tolerance, and within what makes a triangle degenerate.
enum { DECIMALS = 5, MOST_CASES = 200 };

static void write_geometry(hh_text *json, const hh_geometry *geometry, uint32_t inputs) {
    hh_json_number(json, "corners", hh_corners(geometry->kind));
    hh_json_begin_array(json, "made");
    for (uint32_t i = 0; i < inputs; i++) hh_json_number(json, NULL, geometry->made[i]);
    hh_json_end_array(json);
    hh_json_begin_array(json, "words");
    for (const float *word = geometry->corners; word < hh_corner_of(geometry, geometry->count, 0);
         word++) {
        char digits[HH_NUMBER_SIZE + 1] = {0};
        if (fabsf(*word) < 1e6F && hh_write_rounded(digits, *word, DECIMALS))
            hh_json_written(json, NULL, digits);
        else
            hh_json_number(json, NULL, *word);
    }
    hh_json_end_array(json);
}

static void write_case(hh_text *json, const hh_criteria *criteria, const hh_case *each) {
    const hh_setup *setup = &each->setup;
    hh_json_begin_object(json, NULL);
    hh_json_string(json, "name", each->name);
    hh_json_string(json, "varied", each->varied);
    hh_describe_setup(json, setup);
    hh_json_number(json, "inputs", setup->inputs);
    hh_json_number(json, "first", setup->first);
    hh_json_number(json, "count", setup->count);
    hh_json_number(json, "primitives", each->expected.cost.primitives);
    hh_json_number(json, "work", round(each->expected.cost.work));
    if (criteria->has_geometry)
        write_geometry(json, &each->expected.geometry, setup->count ? setup->count : setup->inputs);
    if (criteria->has_picture)
        hh_json_string(json, "picture", hh_png_url(json->arena, each->expected.picture));
    hh_json_end_object(json);
}

hh_span hh_write_exercise(hh_arena *arena, const hh_exercise *exercise) {
    const hh_target *target = &exercise->target;
    const hh_criteria *criteria = &target->criteria;
    hh_text text = {.arena = arena}, *json = &text;
    hh_json_begin_object(json, NULL);
    hh_json_number(json, "hedgehogExercise", HH_EXERCISE_FORMAT);
    hh_json_string(json, "title", exercise->title);
    hh_json_string(json, "lesson", exercise->lesson);
    hh_describe_files(json, "starter", &exercise->starter);
    hh_json_begin_array(json, "stages");
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (hh_has_stage(exercise->stages, (int)stage))
            hh_json_string(json, NULL, hh_stages[stage].key);
    hh_json_end_array(json);
    hh_describe_assets(json, &exercise->assets.files);
    hh_json_boolean(json, "judgesGeometry", criteria->has_geometry);
    hh_json_boolean(json, "judgesPicture", criteria->has_picture);
    hh_json_begin_object(json, "outputs");
    for (int i = 0; i < criteria->outputs.count; i++)
        hh_json_number(json, criteria->outputs.items[i].name, criteria->outputs.items[i].words);
    hh_json_end_object(json);
    hh_json_boolean(json, "undoesView", criteria->transform & HH_ROLE_VIEW);
    hh_json_boolean(json, "undoesProjection", criteria->transform & HH_ROLE_PROJECTION);
    hh_json_begin_object(json, "opening");
    hh_describe_setup(json, &target->opening);
    hh_json_end_object(json);
    hh_json_string(json, "poster", exercise->poster);
    hh_json_begin_array(json, "cases");
    for (int i = 0; i < target->cases.count; i++)
        write_case(json, criteria, &target->cases.items[i]);
    hh_json_end_array(json);
    hh_json_end_object(json);
    hh_print(json, "\n");
    return (hh_span){text.chars, text.length};
}

typedef struct {
    hh_arena *arena;
    bool is_damaged;
} Reader;

static const char *text_at(Reader *reader, const hh_json *object, const char *key) {
    const char *text = hh_json_text(hh_json_get(object, key));
    reader->is_damaged |= !text;
    return text ? text : "";
}

static double whole_number(Reader *reader, const hh_json *value, double most) {
    double number = hh_json_value(value);
    bool is_sound = number >= 0 && number <= most && number == floor(number);
    reader->is_damaged |= !is_sound;
    return is_sound ? number : 0;
}

static uint32_t count_at(Reader *reader, const hh_json *object, const char *key, uint32_t most) {
    return (uint32_t)whole_number(reader, hh_json_get(object, key), most);
}

static hh_setup read_setup(Reader *reader, const hh_json *object) {
    hh_setup setup = {text_at(reader, object, "mesh"), text_at(reader, object, "camera"),
                      text_at(reader, object, "values"),
                      hh_json_value(hh_json_get(object, "time"))};
    reader->is_damaged |= !isfinite((float)setup.time);
    return setup;
}

static float read_word(const hh_json *word) {
    if (word->string && hh_equal(word->string, "inf")) return INFINITY;
    return word->string && hh_equal(word->string, "-inf") ? -INFINITY : (float)word->number;
}

static hh_geometry read_geometry(Reader *reader, const hh_json *object, int words,
                                 uint32_t inputs) {
    static const hh_topology kinds[] = {HH_POINTS, HH_POINTS, HH_LINES, HH_TRIANGLES};
    const hh_json *made = hh_json_get(object, "made"), *all = hh_json_get(object, "words");
    hh_geometry geometry = {kinds[count_at(reader, object, "corners", 3)], words, 0,
                            HH_NEW(reader->arena, float, hh_json_length(all)),
                            HH_NEW(reader->arena, uint32_t, hh_json_length(made))};
    double count = 0;
    for (size_t i = 0; i < hh_json_length(made); i++)
        count += geometry.made[i] = (uint32_t)whole_number(reader, &made->items[i], UINT32_MAX);
    for (size_t i = 0; i < hh_json_length(all); i++) {
        geometry.corners[i] = read_word(&all->items[i]);
        if (i % (size_t)words < HH_POSITION_WORDS)
            reader->is_damaged |= !(fabsf(geometry.corners[i]) <= 1);
    }
    reader->is_damaged |= hh_json_length(made) != inputs ||
                          count * hh_corners(geometry.kind) * words != (double)hh_json_length(all);
    geometry.count = reader->is_damaged ? 0 : (uint32_t)count;
    return geometry;
}

static hh_case read_case(Reader *reader, const hh_criteria *criteria, const hh_json *object) {
    hh_case each = {text_at(reader, object, "name"), hh_json_text(hh_json_get(object, "varied")),
                    read_setup(reader, object)};
    hh_setup *setup = &each.setup;
    setup->inputs = count_at(reader, object, "inputs", HH_MAX_DRAW_INVOCATIONS);
    setup->first = count_at(reader, object, "first", setup->inputs);
    setup->count = count_at(reader, object, "count", setup->inputs - setup->first);
    each.expected.cost = (hh_cost){count_at(reader, object, "primitives", HH_THOROUGH_PRIMITIVES),
                                   count_at(reader, object, "work", INT32_MAX)};
    if (criteria->has_geometry)
        each.expected.geometry = read_geometry(reader, object, hh_corner_words(criteria),
                                               setup->count ? setup->count : setup->inputs);
    if (criteria->has_picture) {
        hh_pixels picture = hh_read_png_url(reader->arena, text_at(reader, object, "picture"));
        reader->is_damaged |=
            picture.width != HH_CASE_SIDE || picture.height != HH_CASE_SIDE || setup->count;
        each.expected.picture = picture;
    }
    return each;
}

// With no list, the solution may have any.
static hh_stage_set read_stages(const hh_json *list) {
    if (!list) return (1U << HH_STAGE_COUNT) - 1;
    hh_stage_set stages = 0;
    for (size_t i = 0; i < hh_json_length(list); i++)
        if (list->items[i].string) stages |= 1U << hh_stage_keyed(list->items[i].string);
    return stages;
}

static hh_criteria read_criteria(Reader *reader, const hh_json *root) {
    hh_criteria criteria = {count_at(reader, root, "judgesGeometry", 1),
                            count_at(reader, root, "judgesPicture", 1)};
    criteria.transform = (count_at(reader, root, "undoesView", 1) ? HH_ROLE_VIEW : 0) |
                         (count_at(reader, root, "undoesProjection", 1) ? HH_ROLE_PROJECTION : 0);
    const hh_json *outputs = hh_json_get(root, "outputs");
    for (size_t i = 0; i < hh_json_length(outputs) && !reader->is_damaged; i++) {
        const hh_json *each = &outputs->items[i];
        int words = (int)whole_number(reader, each, HH_MAX_VERTEX_COMPONENTS);
        HH_PUSH(reader->arena, criteria.outputs, (hh_judged_output){each->key, words});
        reader->is_damaged |=
            !each->key || !words || hh_corner_words(&criteria) > HH_MAX_VERTEX_COMPONENTS;
    }
    reader->is_damaged |= !criteria.has_geometry && !criteria.has_picture;
    return criteria;
}

bool hh_read_exercise(hh_arena *arena, hh_span file, hh_exercise *exercise,
                      hh_diagnostics *diagnostics) {
    const char *fault;
    const hh_json *root =
        file.size <= HH_MAX_EXERCISE_BYTES ? hh_parse_json(arena, file, &fault) : NULL;
    double format = hh_json_value(hh_json_get(root, "hedgehogExercise"));
    if (format > HH_EXERCISE_FORMAT)
        return hh_fail(diagnostics, "the exercise needs a newer Hedgehog; this one reads format %d",
                       HH_EXERCISE_FORMAT);
    if (format != HH_EXERCISE_FORMAT)
        return hh_fail(diagnostics, "this is not an exercise's file, or it is cut off");

    Reader reader = {arena};
    const char *poster = hh_json_text(hh_json_get(root, "poster"));
    *exercise = (hh_exercise){text_at(&reader, root, "title"), text_at(&reader, root, "lesson"),
                              .poster = hh_is_png_url(poster) ? poster : NULL};
    hh_target *target = &exercise->target;
    target->criteria = read_criteria(&reader, root);
    target->opening = read_setup(&reader, hh_json_get(root, "opening"));
    exercise->stages = read_stages(hh_json_get(root, "stages"));
    const hh_json *cases = hh_json_get(root, "cases");
    reader.is_damaged |=
        !hh_files_from_json(arena, hh_json_get(root, "starter"), &exercise->starter) ||
        !hh_json_length(cases) || hh_json_length(cases) > MOST_CASES;
    for (size_t i = 0; i < hh_json_length(cases) && !reader.is_damaged; i++)
        HH_PUSH(arena, target->cases, read_case(&reader, &target->criteria, &cases->items[i]));
    hh_files assets = hh_assets_from_json(arena, root);
    if (reader.is_damaged || assets.count > HH_MAX_SCENE_ASSETS)
        return hh_fail(diagnostics, "the exercise's file is damaged");
    return hh_open_assets(arena, assets, &exercise->assets, diagnostics);
}
