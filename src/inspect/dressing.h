// Changing how a frame is shown, and leaving what its shaders make as it is.
#pragma once

#include "inspect/debugger/show.h"
#include "scene/scene.h"

// A pipeline that shows the variable, in place of the one with that serial. NULL if it cannot.
typedef struct {
    hh_serial original_serial, serial;
    const hh_pipeline *pipeline;
} hh_recoloring;

// Zeroed, it changes nothing.
typedef struct {
    float line_width; // The least, in pixels.

    // Private. The variable that is shown as colour, and what was last made for it.
    hh_arena arena;
    int object;
    hh_shown_variable shown;
    hh_serial compiled_serial;
    HH_LIST(hh_recoloring) recolorings; // A program has another pipeline for each set of particles.
} hh_dressing;

// Shows a variable of that object's program, or with NULL, none. Edits to the shaders keep it for
// as long as they have such a variable.
void hh_show_variable(hh_dressing *dressing, int object, const hh_shown_variable *shown);

// Changes the draws that go to the screen, and recolours those in a target that is looked at. The
// arena is for scratch.
void hh_dress_frame(hh_arena *arena, hh_scene *scene, hh_dressing *dressing, hh_frame *frame);
