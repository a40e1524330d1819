#include "base/stages.h"

#include "base/text.h"

const hh_stage_info hh_stages[HH_NAMED_STAGE_COUNT] = {
    [HH_VERTEX] = {.name = "vertex",
                   .key = "vertex",
                   .extension = ".vert",
                   .script_type = "x-shader/x-vertex",
                   .spellings = {"vert", "vs", "vsh", "vertex", "vshader", "glslv"},
                   .clues = {"gl_Position"},
                   .is_required = true},
    [HH_TESS_CONTROL] = {.name = "tessellation control",
                         .key = "tessControl",
                         .extension = ".tesc",
                         .script_type = "x-shader/x-tess-control",
                         .spellings = {"tesc", "tcs", "tcsh", "tess_control", "tesscontrol",
                                       "tess_ctrl", "tessc", "tessellation_control", "tessctrl",
                                       "cont", "cs", "control", "tc", "tsc", "ctrl"},
                         .clues = {"gl_out", "gl_TessLevelOuter"},
                         .has_arrayed_inputs = true},
    [HH_TESS_EVALUATION] = {.name = "tessellation evaluation",
                            .key = "tessEvaluation",
                            .extension = ".tese",
                            .script_type = "x-shader/x-tess-evaluation",
                            .spellings = {"tese", "tes", "tesh", "tess_evaluation",
                                          "tessevaluation", "tess_eval", "tesse",
                                          "tessellation_evaluation", "tesseval", "eval", "es",
                                          "evaluation", "te", "tse"},
                            .clues = {"gl_TessCoord"},
                            .has_arrayed_inputs = true},
    [HH_GEOMETRY] = {.name = "geometry",
                     .key = "geometry",
                     .extension = ".geom",
                     .script_type = "x-shader/x-geometry",
                     .spellings = {"geom", "gs", "gsh", "geometry", "gshader", "glslg", "geo"},
                     .clues = {"EmitVertex", "EndPrimitive", "max_vertices"},
                     .has_arrayed_inputs = true},
    [HH_FRAGMENT] = {.name = "fragment",
                     .key = "fragment",
                     .extension = ".frag",
                     .script_type = "x-shader/x-fragment",
                     .spellings = {"frag", "fs", "fsh", "fragment", "fshader", "glslf"},
                     .clues = {"gl_FragColor", "gl_FragCoord", "discard"},
                     .is_required = true},

    [HH_STAGE_COUNT] = {.name = "compute",
                        .spellings = {"comp", "compute"},
                        .clues = {"local_size_x"}},
};

hh_stage hh_stage_keyed(const char *key) {
    hh_stage stage = 0;
    while (stage < HH_STAGE_COUNT && !hh_equal(key, hh_stages[stage].key) &&
           !hh_equal(key, hh_stages[stage].extension + 1))
        stage++;
    return stage;
}
