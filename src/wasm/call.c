#include "wasm/call.h"

#include "base/json.h"

#include <stdlib.h>

__attribute__((import_module("page"), import_name("reply"))) void page_reply(const char *json,
                                                                             size_t length);

hh_call hh_this_call = {
    .diagnostics.arena = &hh_this_call.arena,
    .result.arena = &hh_this_call.arena,
};

// A mesh may be too large for the memory, and may be kept, so arguments are not in the arena.
typedef struct {
    char *bytes;
    size_t size;
} Argument;

static HH_LIST(Argument) arguments;

HH_EXPORT("argument") char *hh_web_argument(size_t size) {
    char *bytes = malloc(size + 1);
    if (bytes) {
        bytes[size] = '\0';
        HH_PUSH(&hh_this_call.arena, arguments, (Argument){bytes, size});
    } else {
        hh_fail(&hh_this_call.diagnostics, "there is not enough memory");
    }
    return bytes;
}

static Argument *find_argument(const void *bytes) {
    Argument *argument = arguments.items;
    while (argument->bytes != bytes) argument++;
    return argument;
}

size_t hh_argument_size(const void *argument) {
    return argument ? find_argument(argument)->size : 0;
}

void *hh_keep_argument(const void *argument) {
    find_argument(argument)->bytes = NULL;
    return (void *)argument;
}

hh_files hh_argument_files(void) {
    hh_files files = {0};
    for (int i = 0; i + 1 < arguments.count; i += 2) {
        Argument name = arguments.items[i], text = arguments.items[i + 1];
        HH_PUSH(&hh_this_call.arena, files, (hh_file){name.bytes, text.bytes, text.size});
    }
    return files;
}

void hh_print_place(hh_text *json, hh_place place) {
    hh_json_string(json, "stage", hh_stages[place.stage].key);
    hh_json_string(json, "file", place.file);
    hh_json_number(json, "line", place.line);
    hh_json_number(json, "column", place.column);
}

void hh_print_diagnostic(hh_text *json, const hh_diagnostic *diagnostic) {
    hh_print_place(json, diagnostic->place);
    hh_json_string(json, "severity", diagnostic->severity == HH_ERROR ? "error" : "warning");
    hh_json_string(json, "message", diagnostic->message);
}

static void reply(hh_call *call) {
    hh_text json = {.arena = &call->arena};
    hh_json_begin_object(&json, NULL);
    hh_json_written(&json, "result", call->result.length ? call->result.chars : "null");
    hh_json_begin_array(&json, "diagnostics");
    for (int i = 0; i < call->diagnostics.list.count; i++) {
        hh_json_begin_object(&json, NULL);
        hh_print_diagnostic(&json, &call->diagnostics.list.items[i]);
        hh_json_end_object(&json);
    }
    hh_json_end_array(&json);
    hh_json_end_object(&json);
    page_reply(json.chars, json.length);
}

HH_EXPORT("finish") void hh_web_finish(void) {
    hh_call *call = &hh_this_call;
    if (call->result.length || call->diagnostics.list.count) reply(call);
    while (arguments.count) free(arguments.items[--arguments.count].bytes);
    arguments.items = NULL;
    hh_arena_free(&call->arena);
    *call = (hh_call){.diagnostics.arena = &call->arena, .result.arena = &call->arena};
}

bool hh_has_effect(const hh_view *view) {
    return view->scene->effect ||
           hh_fail(&hh_this_call.diagnostics, "there is no %s yet", "effect");
}

bool hh_has_effect_and_mesh(const hh_view *view) {
    return hh_has_effect(view) &&
           (view->scene->mesh || hh_fail(&hh_this_call.diagnostics, "there is no %s yet", "mesh"));
}

bool hh_check_count(const char *what, double value) {
    return (value >= 0 && value <= UINT32_MAX && value == (uint32_t)value) ||
           hh_fail(&hh_this_call.diagnostics, "%s must be a whole number from 0 up, not %g", what,
                   value);
}
