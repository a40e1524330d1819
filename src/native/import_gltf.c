// Finds the JSON and the buffers of a glTF file, for mesh/gltf.h. Assimp 5.2 misreads quantised
// attributes and drops faces with a bad index, both silently, so it serves only to decode Draco.
#include "mesh/fill.h"
#include "mesh/gltf.h"
#include "native/import_draco.h"
#include "native/import_scene.h"
#include "native/whole_file.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    hh_draft *draft;
    const char *path;
    json_t *root;
    HH_LIST(char *) owned;
} Gltf;

static hh_span decode_base64(Gltf *gltf, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // One more than each digit's.
    for (int i = 0; digits[i]; i++) values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    char *bytes = malloc(strlen(text) / 4 * 3 + 3);
    HH_PUSH(&gltf->draft->arena, gltf->owned, bytes);
    if (!bytes) hh_draft_lacks_memory(gltf->draft);
    size_t size = 0;
    for (uint32_t bits = 0, held = 0; bytes && *text; text++) {
        if (!values[(uint8_t)*text]) continue;
        bits = bits << 6 | (values[(uint8_t)*text] - 1U);
        if ((held += 6) >= 8) bytes[size++] = (char)(bits >> (held -= 8));
    }
    return (hh_span){bytes, size};
}

static hh_span load_beside(Gltf *gltf, const char *uri) {
    const char *slash = strrchr(gltf->path, '/');
    hh_text path = {.arena = &gltf->draft->arena};
    hh_append(&path, gltf->path, slash ? (size_t)(slash + 1 - gltf->path) : 0);
    for (; *uri; uri++) {
        char digits[3] = {uri[1], (char)(uri[1] ? uri[2] : 0)};
        bool is_escape = *uri == '%' && strspn(digits, "0123456789abcdefABCDEF") == 2;
        hh_print(&path, "%c", is_escape ? (int)strtol(digits, NULL, 16) : *uri);
        uri += is_escape ? 2 : 0;
    }
    // A name in a file must not make us wait on a pipe or read a device without end.
    struct stat status;
    bool is_special = stat(path.chars, &status) == 0 && !S_ISREG(status.st_mode);
    size_t size = 0;
    char *bytes = is_special ? NULL : hh_read_whole_file(path.chars, &size);
    if (!bytes)
        hh_draft_fail(gltf->draft, "it needs %s: %s", path.chars,
                      is_special ? "Not a regular file" : strerror(errno));
    HH_PUSH(&gltf->draft->arena, gltf->owned, bytes);
    return (hh_span){bytes, size};
}

// Leaves room for one more.
static hh_span *load_buffers(Gltf *gltf, const json_t *buffers, hh_span own) {
    hh_span *spans = HH_NEW(&gltf->draft->arena, hh_span, json_array_size(buffers) + 1);
    for (size_t i = 0; i < json_array_size(buffers) && !gltf->draft->has_failed; i++) {
        const json_t *buffer = json_array_get(buffers, i);
        const char *uri = json_string_value(json_object_get(buffer, "uri"));
        if (uri && !strncmp(uri, "data:", 5) && strchr(uri, ','))
            spans[i] = decode_base64(gltf, strchr(uri, ','));
        else if (uri)
            spans[i] = load_beside(gltf, uri);
        else if (i == 0)
            spans[i] = own;
    }
    return spans;
}

// Jansson limits the depth. The strings stay its own.
static hh_json convert(hh_arena *arena, const char *key, json_t *value) {
    size_t count = json_array_size(value) + json_object_size(value);
    hh_json json = {key, json_string_value(value), NAN, count, HH_NEW(arena, hh_json, count)};
    if (json_is_number(value) || json_is_boolean(value))
        json.number = json_is_true(value) ? 1 : json_number_value(value);
    void *member = json_object_iter(value);
    for (size_t i = 0; i < count; i++, member = json_object_iter_next(value, member))
        json.items[i] =
            member ? convert(arena, json_object_iter_key(member), json_object_iter_value(member))
                   : convert(arena, NULL, json_array_get(value, i));
    return json;
}

static bool import_document(Gltf *gltf, hh_span own_buffer) {
    hh_draft *draft = gltf->draft;
    const json_t *buffers = json_object_get(gltf->root, "buffers");
    hh_span *spans = load_buffers(gltf, buffers, own_buffer);
    if (draft->has_failed) return false;
    hh_span *decoded = &spans[json_array_size(buffers)];
    *decoded = hh_undo_draco(draft, gltf->root, spans);
    HH_PUSH(&draft->arena, gltf->owned, (char *)decoded->bytes);
    hh_json document = convert(&draft->arena, NULL, gltf->root);
    return !draft->has_failed &&
           hh_draft_add_gltf(draft, &document, spans, json_array_size(buffers));
}

// A GLB is a header of 12 bytes, and then chunks that each begin with their size and their type.
static bool split_glb(hh_draft *draft, hh_span file, hh_span chunks[2]) {
    size_t at = 12;
    chunks[1] = (hh_span){"", 0};
    for (int i = 0; i < 2 && (i == 0 || at < file.size); i++) {
        uint32_t size = 0;
        if (at + 8 <= file.size) memcpy(&size, file.bytes + at, sizeof size);
        if (at + 8 + size > file.size)
            return hh_draft_fail(draft, "at byte %g: the file is cut off", (double)file.size);
        chunks[i] = (hh_span){file.bytes + at + 8, size};
        at += 8 + (size_t)size;
    }
    return true;
}

bool hh_import_gltf(hh_draft *draft, const char *path, const char *bytes, size_t size) {
    size_t mark = strncmp(bytes, "\xEF\xBB\xBF", 3) ? 0 : 3;
    hh_span chunks[2] = {{bytes + mark, size - mark}};
    if (!strncmp(bytes, "glTF", 4) && !split_glb(draft, chunks[0], chunks)) return false;

    json_error_t error;
    Gltf gltf = {.draft = draft, .path = path};
    gltf.root = json_loadb(chunks[0].bytes, chunks[0].size,
                           JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, &error);
    if (!gltf.root)
        return hh_draft_fail(draft, "line %d: the file is cut off or is not valid glTF: %s",
                             error.line, error.text);
    bool is_imported = import_document(&gltf, chunks[1]);
    for (int i = 0; i < gltf.owned.count; i++) free(gltf.owned.items[i]);
    json_decref(gltf.root);
    return is_imported;
}
