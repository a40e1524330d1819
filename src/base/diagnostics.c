#include "base/diagnostics.h"

#include "base/limits.h"

static bool same_file(hh_place a, hh_place b) {
    return a.file && b.file ? hh_equal(a.file, b.file) : a.file == b.file && a.stage == b.stage;
}

bool hh_same_line(hh_place a, hh_place b) {
    return a.line == b.line && same_file(a, b);
}

const char *hh_line_name(hh_arena *arena, hh_place place, hh_place from) {
    if (same_file(place, from)) return hh_format(arena, "line %d", place.line);
    if (place.file) return hh_format(arena, "line %d of %s", place.line, place.file);
    return hh_format(arena, "line %d of the %s shader", place.line, hh_stage_name(place.stage));
}

void hh_report(hh_diagnostics *diagnostics, hh_severity severity, hh_place place,
               const char *format, va_list arguments) {
    int earlier = severity == HH_ERROR ? diagnostics->error_count++
                                       : diagnostics->list.count - diagnostics->error_count;
    if (earlier >= HH_MAX_DIAGNOSTICS || diagnostics->error_count > HH_MAX_DIAGNOSTICS) return;
    hh_text message = {.arena = diagnostics->arena};
    hh_print_list(&message, format, arguments);
    // A diagnostic outlives an effect that failed.
    if (place.file) place.file = hh_format(diagnostics->arena, "%s", place.file);
    HH_PUSH(diagnostics->arena, diagnostics->list, (hh_diagnostic){severity, place, message.chars});
}

bool hh_fail(hh_diagnostics *diagnostics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hh_report(diagnostics, HH_ERROR, (hh_place){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool hh_fail_at(hh_diagnostics *diagnostics, hh_place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hh_report(diagnostics, HH_ERROR, place, format, arguments);
    va_end(arguments);
    return false;
}

void hh_warn_at(hh_diagnostics *diagnostics, hh_place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    hh_report(diagnostics, HH_WARNING, place, format, arguments);
    va_end(arguments);
}
