// The trace command: a primitive's emits, or the debugger's view of one stage or one pixel.
#include "inspect/debugger/debugger.h"
#include "inspect/inspect.h"
#include "native/cli/commands.h"

#include <stdio.h>

// Later ones are still counted, and --step reaches them.
enum { LISTED_STEPS = 10 * 1000 };

static const char *debug(hh_session *session) {
    const hh_options *options = session->options;
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_text json = {.arena = &session->messages};
    hh_debug_request request = {HH_SELECTED_DRAW,
                                {options->primitive, options->made, options->has_pixel,
                                 options->pixel[0], session->scene->height - 1 - options->pixel[1]},
                                options->stage,
                                (int)options->cause,
                                options->step,
                                .logged_steps = options->step < 0 ? LISTED_STEPS : 0,
                                .is_exact = true};
    hh_debuggee debuggee;
    bool is_printed =
        hh_open_debuggee(json.arena, session->scene, &debuggee, diagnostics) &&
        (options->has_pixel ? hh_print_pixel(&json, &debuggee, request, diagnostics)
                            : hh_print_debug_state(&json, NULL, &debuggee, &request, diagnostics));
    return is_printed ? json.chars : NULL;
}

bool hh_run_trace(hh_session *session) {
    const hh_options *options = session->options;
    if (!hh_open_with_contents(session, options->has_pixel || options->stage >= 0)) return false;
    const char *json = options->has_pixel || options->stage >= 0
                           ? debug(session)
                           : hh_scene_trace(&session->messages, session->scene, options->primitive,
                                            &session->diagnostics);
    if (json) puts(json);
    return json;
}
