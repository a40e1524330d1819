// What an effect emits, as a table or as a mesh file.
#pragma once

#include "scene/scene.h"

// Runs a job into a sink: hh_capture on some path, which the scene cannot call itself.
typedef struct {
    bool (*run)(void *context, const hh_job *job, const hh_sink *sink, hh_diagnostics *diagnostics);
    void *context;
} hh_runner;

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
    hh_runner runner;      // Zeroed: the CPU executor.
    hh_output output;
    double max_values; // Refuses an output of more numbers than this. 0 means no limit.
} hh_export;

bool hh_scene_export(hh_scene *scene, const hh_export *request, hh_diagnostics *diagnostics);
