// The state of the window, shared by its drawing (view.c), its controls and its reloading.
#pragma once

#include "native/canvas.h"
#include "native/cli/session.h"
#include "render/render.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

typedef struct {
    hh_session *session;
    GLFWwindow *window;
    hh_path path;

    bool is_open; // Until the effect first compiles there is no scene to show or control.

    // What the user is doing.
    bool is_playing, is_dragging;
    double pointer[2];
    int control; // Counts the numbers that the arrow keys can change.
    int preset;  // The last one applied, or -1.

    // What has to be done about it.
    bool is_stale;    // The picture no longer shows the scene.
    bool is_exposed;  // The window no longer shows the picture.
    bool is_untried;  // The effect is new, and is taken back if it does not draw.
    bool has_problem; // The last thing asked for failed, and the terminal says why.

    // The watched shaders, as hashes of their text.
    const char *watched;
    uint64_t loaded_text, seen_text;
} hh_viewer;

// Has the keyboard, the mouse and dropped files act on the viewer.
void hh_attach_controls(hh_viewer *viewer);

// Writes the parameter that the arrow keys change, with its value.
void hh_print_control(hh_text *text, const hh_viewer *viewer);

// Switches to another effect, and watches its files.
bool hh_viewer_open(hh_viewer *viewer, const char *effect);

// Opens the effect as the command line asks, and watches its files. A fault in its text is no
// failure: the viewer then stays empty until a save mends it.
bool hh_viewer_start(hh_viewer *viewer, const char *effect);

// Call it a few times a second. Loads the shaders again once they have changed and are at rest.
void hh_reload_saved_shaders(hh_viewer *viewer);
