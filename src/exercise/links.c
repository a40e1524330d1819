#include "exercise/links.h"

#include "base/base64.h"
#include "base/json.h"
#include "exercise/exercise.h"
#include "exercise/host.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT_OF_FILES = 2, FORMAT_OF_SCENES = 3, NEWEST_SHADERS = FORMAT_OF_SCENES };
enum { MOST_SHADER_BYTES = 1024 * 1024 };
// Browsers take a little more.
enum { MOST_EXERCISE_CHARS = 1000 * 1000 };

static const char DAMAGED[] =
    "the link is damaged or too large; it may have been cut short when it "
    "was copied";

bool hh_is_link(const char *text) {
    return hh_starts_with(text, "http://") || hh_starts_with(text, "https://");
}

static const char *unescaped(hh_arena *arena, const char *text, size_t length) {
    char *out = hh_alloc(arena, length + 1), *end = out;
    for (size_t i = 0; i < length; i++) {
        char digits[3] = {0};
        if (text[i] == '%' && i + 2 < length) memcpy(digits, text + i + 1, 2);
        bool is_escape = strspn(digits, "0123456789abcdefABCDEF") == 2;
        *end++ = (char)(is_escape ? strtol(digits, NULL, 16) : text[i] == '+' ? ' ' : text[i]);
        i += is_escape ? 2 : 0;
    }
    return out;
}

static void read_query(hh_arena *arena, const char *url, hh_share_link *link) {
    for (const char *at = url + strcspn(url, "?#"); *at && *at != '#';) {
        size_t name = strcspn(++at, "=&#"), pair = strcspn(at, "&#"), skip = name + (name < pair);
        if (name)
            HH_PUSH(
                arena, link->query,
                (hh_setting){unescaped(arena, at, name), unescaped(arena, at + skip, pair - skip)});
        at += pair;
    }
}

// fragment = FORMAT "." the zlib form in base64
static hh_span unpack(hh_arena *arena, const char *fragment, int newest, size_t most,
                      hh_diagnostics *diagnostics) {
    char *data;
    long format = strtol(fragment, &data, 10);
    if (format > newest) {
        hh_fail(diagnostics, "the link is from a newer Hedgehog; this one reads up to format %d",
                newest);
        return (hh_span){0};
    }
    hh_span bytes = hh_inflate(arena, hh_read_base64(arena, hh_span_of(data)), most);
    if (!bytes.bytes) hh_fail(diagnostics, DAMAGED);
    return bytes;
}

// `start` is all that comes between the site and the format.
static const char *pack(hh_arena *arena, const char *site, const char *start, int format,
                        hh_span bytes) {
    hh_text link = {.arena = arena};
    hh_print(&link, "%.*s%s%d.", (int)strcspn(site, "?#"), site, start, format);
    hh_print_base64(&link, hh_deflate(arena, bytes), true);
    return link.chars;
}

hh_span hh_read_data_url(hh_arena *arena, const char *url) {
    const char *data = url && hh_starts_with(url, "data:") ? strchr(url, ',') : NULL;
    return data ? hh_read_base64(arena, hh_span_of(data)) : (hh_span){0};
}

void hh_describe_assets(hh_text *json, const hh_files *assets) {
    hh_json_begin_object(json, "assets");
    for (const hh_file *file = assets->items; file < assets->items + assets->count; file++) {
        hh_text url = {.arena = json->arena};
        hh_print(&url, "data:;base64,");
        hh_print_base64(&url, (hh_span){file->text, file->length}, false);
        hh_json_string(json, file->name, url.chars);
    }
    hh_json_end_object(json);
}

hh_files hh_assets_from_json(hh_arena *arena, const hh_json *root) {
    const hh_json *object = hh_json_get(root, "assets");
    hh_files assets = {0};
    for (size_t i = 0; i < hh_json_length(object); i++) {
        hh_span bytes = hh_read_data_url(arena, object->items[i].string);
        if (bytes.bytes && object->items[i].key)
            HH_PUSH(arena, assets, (hh_file){object->items[i].key, bytes.bytes, bytes.size});
    }
    return assets;
}

bool hh_files_from_json(hh_arena *arena, const hh_json *object, hh_files *files) {
    for (size_t i = 0; i < hh_json_length(object); i++) {
        const hh_json *each = &object->items[i];
        if (!each->key || !each->string) return false;
        HH_PUSH(arena, *files, (hh_file){each->key, each->string, strlen(each->string)});
    }
    return true;
}

void hh_describe_files(hh_text *json, const char *key, const hh_files *files) {
    hh_json_begin_object(json, key);
    for (const hh_file *file = files->items; file < files->items + files->count; file++)
        hh_json_chars(json, file->name, file->text, file->length);
    hh_json_end_object(json);
}

bool hh_read_link(hh_arena *arena, const char *url, hh_share_link *link,
                  hh_diagnostics *diagnostics) {
    static const char prefix[] = "#shaders=";
    *link = (hh_share_link){0};
    read_query(arena, url, link);
    const char *fragment = strstr(url, prefix), *fault;
    if (!fragment) return true;
    hh_span text =
        unpack(arena, fragment + strlen(prefix), NEWEST_SHADERS, MOST_SHADER_BYTES, diagnostics);
    if (!text.bytes) return false;
    const hh_json *root = hh_parse_json(arena, text, &fault);
    // Format 1 has the text by stage.
    const char *texts[HH_STAGE_COUNT];
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        texts[stage] = hh_json_text(hh_json_get(root, hh_stages[stage].key));
    link->files = hh_files_of_stages(arena, texts);
    link->assets = hh_assets_from_json(arena, root);
    link->images = hh_json_get(root, "images");
    return (root && hh_files_from_json(arena, hh_json_get(root, "files"), &link->files)) ||
           hh_fail(diagnostics, DAMAGED);
}

const char *hh_link_to_files(hh_arena *arena, const char *site, const hh_files *files,
                             const hh_setup *view) {
    hh_text json = {.arena = arena};
    hh_json_begin_object(&json, NULL);
    hh_describe_files(&json, "files", files);
    hh_json_end_object(&json);
    // Neither a built-in mesh's name nor a camera has anything to escape.
    const char *start = hh_format(arena, "?camera=%s%s%s#shaders=", view->camera,
                                  *view->mesh ? "&mesh=" : "", view->mesh);
    int format = hh_find_scene_file(files) ? FORMAT_OF_SCENES : FORMAT_OF_FILES;
    return pack(arena, site, start, format, (hh_span){json.chars, json.length});
}

const char *hh_link_to_exercise(hh_arena *arena, const char *site, hh_span exercise,
                                hh_diagnostics *diagnostics) {
    const char *link = pack(arena, site, "#exercise=", HH_EXERCISE_FORMAT, exercise);
    if (strlen(link) <= MOST_EXERCISE_CHARS) return link;
    hh_fail(diagnostics,
            "this exercise is too large for a link, which holds 1 MB; publish its file");
    return NULL;
}

hh_span hh_exercise_in_link(hh_arena *arena, const char *url, hh_diagnostics *diagnostics) {
    static const char prefix[] = "#exercise=";
    const char *fragment = strstr(url, prefix);
    if (fragment)
        return unpack(arena, fragment + strlen(prefix), HH_EXERCISE_FORMAT, HH_MAX_EXERCISE_BYTES,
                      diagnostics);
    hh_fail(diagnostics, "the link holds no exercise; if it names a file, download that");
    return (hh_span){0};
}
