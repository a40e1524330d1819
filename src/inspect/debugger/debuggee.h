// A scene as the debugger sees it: its draws, with all that the executor needs to run them.
#pragma once

#include "scene/scene.h"

typedef struct {
    hh_scene *scene;
    hh_frame frame; // Only the passes that draw on the screen.
    hh_draw selected;
} hh_debuggee;

// Gives a draw the targets and particles that it reads. Fails unless the scene can read them.
bool hh_fill_contents(hh_arena *arena, const hh_scene *scene, hh_draw *draw,
                      hh_diagnostics *diagnostics);

// Fails where that does. It is good until the scene changes, or makes another frame.
bool hh_open_debuggee(hh_arena *arena, hh_scene *scene, hh_debuggee *debuggee,
                      hh_diagnostics *diagnostics);

enum { HH_SELECTED_DRAW = -1 };

// Draws are counted through all the frame's passes. NULL past the last.
const hh_draw *hh_draw_numbered(const hh_debuggee *debuggee, int number);

// The scene with that draw's object selected, for reading only. A helper leaves it as it is.
hh_scene hh_scene_of_draw(const hh_debuggee *debuggee, const hh_draw *draw);

static inline int hh_object_number(const hh_debuggee *debuggee, const hh_draw *draw) {
    return (int)(hh_scene_of_draw(debuggee, draw).object - debuggee->scene->script->objects.items);
}
