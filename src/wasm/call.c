#include "wasm/call.h"

#include "effect/describe.h"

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

void hh_print_diagnostic(hh_text *json, const hh_diagnostic *diagnostic) {
    hh_place place = diagnostic->place;
    hh_print(json, "\"stage\":\"%s\",\"line\":%d,\"column\":%d,\"severity\":\"%s\"",
             hh_stage_name(place.stage), place.line, place.column,
             diagnostic->severity == HH_ERROR ? "error" : "warning");
    hh_print_member(json, ",\"message\":", diagnostic->message);
}

static void reply(hh_call *call) {
    hh_text json = {.arena = &call->arena};
    hh_print(&json, "{\"result\":%s,\"diagnostics\":[",
             call->result.length ? call->result.chars : "null");
    for (int i = 0; i < call->diagnostics.list.count; i++) {
        hh_print(&json, i ? ",{" : "{");
        hh_print_diagnostic(&json, &call->diagnostics.list.items[i]);
        hh_print(&json, "}");
    }
    hh_print(&json, "]}");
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
