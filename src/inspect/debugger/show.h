// Showing a variable as colour. The program's trees are rewritten, and the author's text is not.
#pragma once

#include "scene/scene.h"

// A scalar or a vector. The stages after its own hand it on to the fragments: a triangular patch
// interpolates it, and any other patch or a geometry shader gives each vertex the mean of its
// inputs.
typedef struct {
    hh_stage stage;
    const char *name;
    int line; // Takes the value that this line gives it. With 0, the last that any line gives.
    // A scalar runs from dark blue to yellow between these. A vector's x, y and z are red, green
    // and blue. NaN is magenta, and where no such line has run the picture is grey.
    float low, high;
} hh_shown_variable;

// NULL after an error. With `low` equal to `high` the colour is the value itself, and its alpha
// says whether there is one.
const hh_pipeline *hh_pipeline_showing(hh_arena *arena, const hh_pipeline *pipeline,
                                       const hh_shown_variable *shown, hh_diagnostics *diagnostics);

// Whether the picture has the colours that a pass or an object draws. Those in a target count only
// while it is looked at: to any pass that reads it, they would be wrong data.
bool hh_is_pass_in_sight(const hh_scene *scene, int pass);
bool hh_is_in_sight(const hh_scene *scene, const hh_object *object);
// Such as "writes no colours".
const char *hh_why_out_of_sight(hh_arena *arena, const hh_scene *scene, const hh_object *object);

// Sets `low` and `high` from a sample of each object in sight that has this one's program. Fails
// if there is none.
bool hh_measure_shown(hh_scene *scene, const hh_object *object, hh_shown_variable *shown,
                      hh_diagnostics *diagnostics);

// Whether the stage has a scalar or a vector of that name.
bool hh_can_show(const hh_pipeline *pipeline, hh_stage stage, const char *name);

// The last stage that has one, or else the fragment shader.
hh_stage hh_stage_showing(const hh_pipeline *pipeline, const char *name);
