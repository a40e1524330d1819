// The sections of a .shader_test file, and its vertices as Hedgehog's feeds.
#pragma once

#include "base/text.h"
#include "mesh/feed.h"

// The text under a heading such as "[test]", or NULL.
char *find_section(hh_arena *arena, const char *script, const char *heading);

// Cuts the next line that is not blank or a comment out of `*text`, or returns NULL.
char *take_line(char **text);

// Reads numbers, whatever brackets and commas part them, and returns how many there were.
int read_numbers(const char *text, double *numbers, int most);

// Each column of "[vertex data]" takes the place of one attribute of a mesh.
typedef struct {
    const char *names[HH_ATTRIBUTE_COUNT];
    hh_feed feed; // Without primitives.
} VertexData;

// Returns false if there are more columns than a mesh has attributes.
bool read_vertex_data(hh_arena *arena, char *section, VertexData *data);

// Gives the feed the separate primitives of glDrawArrays. Returns false for an unknown mode.
bool assemble(hh_arena *arena, hh_feed *feed, const char *mode, int patch_size, int first,
              int count);
