// The two kinds of piglit test. Each function returns what went wrong, or NULL for a pass.
#pragma once

#include "render/render.h"

// One stage, which says in its head whether a compiler must accept it.
const char *run_compiler_test(hh_arena *arena, hh_stage stage, const char *text);

// A .shader_test file: shaders, vertex data, and commands that draw and probe. Needs a current GL
// context whose framebuffer is WINDOW_SIZE square.
const char *run_shader_test(hh_arena *arena, const char *text, hh_path path);

// What both return for a shader that piglit wants refused.
#define WRONGLY_ACCEPTED "accepted, though piglit expects an error"

enum { WINDOW_SIZE = 250 };
