// What an effect emits, as a table or as a mesh file.
#pragma once

#include "scene/scene.h"

// Runs a draw into a sink: hh_capture on some path, which the scene cannot call itself.
typedef struct {
    bool (*run)(void *context, const hh_draw *draw, const hh_sink *sink,
                hh_diagnostics *diagnostics);
    void *context;
} hh_draw_runner;

// Takes a file a piece at a time. Returning false, with an error of its own reported, stops it.
typedef struct {
    bool (*write)(void *context, const char *bytes, size_t size);
    // Writes over the start of the file, last of all: OBJ and PLY give their counts there.
    bool (*rewrite_start)(void *context, const char *bytes, size_t size);
    void *context;
} hh_output;

typedef enum {
    HH_EXPORT_CSV,    // A header, then a row for each corner of each output primitive.
    HH_EXPORT_FLOATS, // The same rows as 32-bit floats, with no header.
    HH_EXPORT_OBJ,    // This and PLY undo the camera and the centring, to overlay the mesh's file.
    HH_EXPORT_PLY,
} hh_export_format;

typedef struct {
    hh_export_format format;
    uint32_t first, count; // Input primitives. The count is cut to the mesh: UINT32_MAX means all.
    hh_draw_runner runner; // Zeroed: the CPU executor.
    hh_output output;
    double max_values; // Refuses an output of more numbers than this. 0 means no limit.
} hh_export;

// An export under way, for a caller that has other things to do meanwhile. It keeps the values, the
// camera and the time that the scene had at its start, and fails if the effect or the mesh changes.
typedef struct hh_exporter hh_exporter;

// Returns NULL after an error.
hh_exporter *hh_export_start(hh_scene *scene, const hh_export *request,
                             hh_diagnostics *diagnostics);

// Writes the output of up to so many input primitives, and says what part of all is now written. At
// 1 the file is complete.
bool hh_export_step(hh_exporter *exporter, uint32_t primitives, double *fraction,
                    hh_diagnostics *diagnostics);

// Takes NULL too.
void hh_export_free(hh_exporter *exporter);

// All of that at once.
bool hh_scene_export(hh_scene *scene, const hh_export *request, hh_diagnostics *diagnostics);
