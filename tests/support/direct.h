// Running shaders through the core with no scene, for tests that choose every input themselves.
#pragma once

#include "native/canvas.h"
#include "render/render.h"

// Starts headless GL with a square canvas bound, or ends the program.
hh_canvas start_gl(int side, int samples);

// Ends the program if the file cannot be read.
char *read_text(hh_arena *arena, const char *path);

typedef hh_attribute attribute_chooser(void *context, const char *input_name);

// The uniform that holds the levels of a program with no control shader: four outer, two inner.
#define HOST_LEVELS "hostLevels"

// Compiles and links the stages whose texts are not NULL. A patch size of zero is inferred.
// Returns NULL after an error.
const hh_pipeline *build_pipeline(hh_arena *arena, const char *const texts[HH_STAGE_COUNT],
                                  int patch_size, attribute_chooser *choose, void *context,
                                  hh_diagnostics *diagnostics);

// The uniform words of a program, holding its initialisers and zeros elsewhere.
uint32_t *initial_uniforms(hh_arena *arena, const hh_program *program);

uint32_t number_to_word(hh_kind kind, double number);

// One row of the pipeline's columns for each corner of each primitive, as transform feedback gives.
typedef struct {
    HH_LIST(uint32_t) words;
    int row_count;
} captured_rows;

bool capture_rows(hh_arena *arena, hh_renderer *renderer, const hh_draw *draw, hh_path path,
                  captured_rows *rows, hh_diagnostics *diagnostics);

// Takes the surface and the marks out of a scene's frame, and returns the draw that is left.
hh_draw *leave_only_effect(hh_frame *frame);

// Such as "geometry:3:5: no such name", or NULL if there is no error.
const char *first_error(hh_arena *arena, const hh_diagnostics *diagnostics);
