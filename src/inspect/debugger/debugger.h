// The debugger's answers, as the JSON that web/core/debugger.ts types. It keeps no state: each
// request says where it stands, and the shaders are run again.
#pragma once

#include "inspect/debugger/lineage.h"
#include "inspect/debugger/pixel.h"

enum { HH_LAST_STAGE = -1, HH_CAUSES_STEP = -1 };

typedef struct {
    int draw; // As hh_draw_numbered takes it.
    hh_subject subject;
    int stage; // An hh_stage, or the last that the subject has.
    int cause;
    int step; // Or the one at which that cause gives the next stage its values.
    hh_motion motion;
    hh_breakpoints breakpoints;
    int logged_steps; // Also lists what so many steps did, from the first on.
    bool is_exact;    // An output or a step past the last is an error, and does not mean the last.
} hh_debug_request;

bool hh_print_debug_state(hh_text *json, const char *key, const hh_debuggee *debuggee,
                          const hh_debug_request *request, hh_diagnostics *diagnostics);

// Writes the members, without the braces.
void hh_print_pixel_history(hh_text *json, const hh_debuggee *debuggee,
                            const hh_pixel_history *history);

// The history of a pixel, and the request's answer for the fragment that shows
// there. The subject gives only the pixel.
bool hh_print_pixel(hh_text *json, const hh_debuggee *debuggee, hh_debug_request request,
                    hh_diagnostics *diagnostics);
