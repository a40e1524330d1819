// One picture as plain data.
#pragma once

#include "pipeline/draw.h"

// Zeroed, it clears nothing.
typedef struct {
    bool clears_color, clears_depth;
    float color[4];
} hh_clear;

typedef struct {
    hh_clear clear;
    HH_LIST(hh_draw) draws;
} hh_pass;

typedef struct {
    // These have no side effects, so they can be drawn in slices, previewed and drawn again.
    HH_LIST(hh_pass) picture;
    int width, height;
} hh_frame;
