#include "native/cli/usage.h"

#include <stdio.h>

const hh_option_usage hh_option_usages[] = {
    [HH_OPTION_OUTPUT] = {"output", "FILE", "Where to write; - is stdout", 'o'},
    [HH_OPTION_PRIMITIVE] = {"primitive", "N", "The input primitive, counted from 0"},
    [HH_OPTION_PIXEL] = {"pixel", "X,Y", "A pixel, counted from the top left"},
    [HH_OPTION_STAGE] = {"stage", "STAGE", "vert, tesc, tese, geom or frag"},
    [HH_OPTION_MADE] = {"made", "N", "Which of the primitives that the input makes (0)"},
    [HH_OPTION_CAUSE] = {"cause", "N", "Which of the stage's runs that went into that one (0)"},
    [HH_OPTION_STEP] = {"step", "N", "Give the variables at this step"},
    [HH_OPTION_SHOW] = {"show", "VARIABLE", "Draw a variable as colour"},
    [HH_OPTION_OBJECT] = {"object", "N", "The object of a scene file, counted from 0"},
    [HH_OPTION_PASS] = {"pass", "N[,PICTURE[,LAYER]]",
                        "Stop there, and show 0 to 3, depth or stencil"},
    [HH_OPTION_MESH] = {"mesh", "NAME|FILE",
                        "A built-in mesh, or an OBJ, STL, PLY, OFF or glTF file"},
    [HH_OPTION_UP] = {"up", "x|y|z", "The axis that points up in the mesh's file (y)"},
    [HH_OPTION_NORMALS] = {"normals", "KIND", "auto, smooth, flat, or a crease angle in degrees"},
    [HH_OPTION_PRESET] = {"preset", "NAME", "Start from one of the effect's presets"},
    [HH_OPTION_SET] = {"set", "NAME=VALUE", "Set a uniform, to 2, true or 1,0,0; repeatable"},
    [HH_OPTION_TEXTURE] = {"texture", "NAME=FILE",
                           "Give a sampler an image, a folder of them or a table; repeatable"},
    [HH_OPTION_CAMERA] = {"camera", "YAW,PITCH,DISTANCE",
                          "Degrees, degrees, mesh radii; or none, for no matrices"},
    [HH_OPTION_SIZE] = {"size", "WxH", "The picture's size in pixels (1280x720)"},
    [HH_OPTION_TIME] = {"time", "SECONDS", "Hold the clock at this time"},
    [HH_OPTION_PATH] = {"path", "stage|instanced|cpu", "What runs the vertex and geometry shaders"},
    [HH_OPTION_STARTER] = {"starter", "FOLDER", "Write an exercise's task and starter there"},
    [HH_OPTION_SHEET] = {"sheet", "FILE.html", "Also write a sheet of thumbnails"},
    [HH_OPTION_SITE] = {"site", "URL", "The playground that links lead to"},
    [HH_OPTION_JSON] = {"json", NULL, "Print JSON"},
    [HH_OPTION_HELP] = {"help", NULL, "Show help", 'h'},
    [HH_OPTION_VERSION] = {"version", NULL, "Show the version"},
};

#define BIT(option) (1u << HH_OPTION_##option)

enum {
    MESH_READING = BIT(UP) | BIT(NORMALS),
    SCENE = MESH_READING | BIT(OBJECT) | BIT(MESH) | BIT(PRESET) | BIT(SET) | BIT(TEXTURE) |
            BIT(CAMERA) | BIT(SIZE) | BIT(TIME) | BIT(PATH),
};

const hh_command_usage hh_command_usages[] = {
    [HH_COMMAND_VIEW] = {"view",
                         "[view] [EFFECT]",
                         "Open a window; reload the shaders when they are saved",
                         {"EFFECT"},
                         false,
                         SCENE,
                         0,
                         "Drag, or W A S D   Orbit              Up, Down      Choose a parameter\n"
                         "Wheel, or + -      Zoom               Left, Right   Change it\n"
                         "Space              Play or pause      E M P         Next effect, mesh, "
                         "preset\n"
                         ", .                Step the clock     G             Next path\n"
                         "R                  Reset              Q, Escape     Quit\n"
                         "Shift goes backwards. Drop a shader, a folder, a mesh or an image on "
                         "the window."},
    [HH_COMMAND_RENDER] =
        {"render",
         "render EFFECT -o OUT.png",
         "Draw a picture, with no display needed",
         {"EFFECT"},
         true,
         SCENE | BIT(OUTPUT) | BIT(SHOW) | BIT(STAGE) | BIT(PASS),
         BIT(OUTPUT),
         "The default path is stage. --pass shows a pass's target, as it is after\n"
         "--object if that is given; `list EFFECT` numbers both.",
         .formats = 1 << HH_PNG},
    [HH_COMMAND_EXPAND] = {"expand",
                           "expand EFFECT [-o FILE]",
                           "Write the shader's output as CSV, OBJ or PLY",
                           {"EFFECT"},
                           true,
                           SCENE | BIT(OUTPUT),
                           0,
                           "FILE ends in .csv, .obj or .ply; without it, CSV goes to stdout.\n"
                           "The default path is cpu, which needs no GL.",
                           .formats = 1 << HH_CSV | 1 << HH_OBJ | 1 << HH_PLY},
    [HH_COMMAND_TRACE] =
        {"trace",
         "trace EFFECT --primitive N",
         "Print every step for one primitive or pixel, as JSON",
         {"EFFECT"},
         true,
         SCENE | BIT(PRIMITIVE) | BIT(PIXEL) | BIT(STAGE) | BIT(MADE) | BIT(CAUSE) | BIT(STEP),
         0,
         "A step is an emit, or with --stage a line. --pixel, in place of --primitive,\n"
         "lists the fragments there, and follows the one that shows.\n"
         "The steps come from the CPU executor on every path."},
    [HH_COMMAND_CHECK] = {"check",
                          "check EFFECT... [--json]",
                          "Report errors and likely mistakes",
                          {"EFFECT"},
                          true,
                          SCENE | BIT(JSON),
                          0,
                          "Runs the shaders on a sample of the mesh. With --path stage or\n"
                          "instanced it also has the GL driver compile and draw them.",
                          .repeats = true},
    [HH_COMMAND_TRANSLATE] = {"translate",
                              "translate EFFECT",
                              "Print the generated WebGL2 shaders",
                              {"EFFECT"},
                              true,
                              SCENE,
                              0,
                              "The default path is instanced."},
    [HH_COMMAND_INFO] = {"info",
                         "info MESH [--json]",
                         "Print a mesh's counts and defects",
                         {"MESH"},
                         true,
                         MESH_READING | BIT(JSON),
                         0,
                         "Edges are counted after welding by position."},
    [HH_COMMAND_LIST] = {"list",
                         "list [EFFECT] [--json]",
                         "List the built-in effects, their parameters and meshes",
                         {"EFFECT"},
                         false,
                         BIT(JSON),
                         0,
                         "With an EFFECT, which may be your own, lists just that."},
    [HH_COMMAND_COMPARE] = {"compare",
                            "compare REFERENCE ANSWER",
                            "Say whether an answer draws what a reference does",
                            {"REFERENCE", "ANSWER"},
                            true,
                            BIT(JSON),
                            0,
                            "Each is an EFFECT, and REFERENCE may also be an exercise.\n"
                            "The exit status is 0 if they match, and 3 if not."},
    [HH_COMMAND_EXERCISE] =
        {"exercise",
         "exercise EXERCISE [-o FILE]",
         "Publish an exercise, or start on one",
         {"EXERCISE"},
         true,
         BIT(OUTPUT) | BIT(SITE) | BIT(STARTER),
         0,
         "EXERCISE is a folder or a zip with lesson.md, starter/ and solution/, or a\n"
         "published file or link. What is published holds none of the solution's text.\n"
         "With --site, prints a link that holds the exercise.",
         .formats = 1 << HH_JSON},
    [HH_COMMAND_GRADE] =
        {"grade",
         "grade EXERCISE SUBMISSION...",
         "Mark a class's answers, as CSV",
         {"EXERCISE", "SUBMISSION"},
         true,
         BIT(OUTPUT) | BIT(SHEET) | BIT(SITE) | BIT(JSON),
         0,
         "A SUBMISSION is a shader, a folder, a zip, a link, a text that lists links, or a\n"
         "course platform's zip of them all. With the exercise's own folder, answers are\n"
         "also run on cases that were not published.",
         true,
         1 << HH_CSV},
};

static void print_options(unsigned wanted) {
    puts("\nOptions:");
    for (int i = 0; i < HH_OPTION_COUNT; i++) {
        const hh_option_usage *option = &hh_option_usages[i];
        if (!(wanted >> i & 1)) continue;
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        width += printf("--%s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", 31 - width, "", option->help);
    }
}

void hh_print_help(const hh_command_usage *command) {
    if (command) {
        printf("Usage: hedgehog %s [OPTIONS]\n\n%s.\n%s\n", command->synopsis, command->summary,
               command->details);
        print_options(command->options | BIT(HELP));
        return;
    }
    puts("Hedgehog runs GLSL geometry shaders.\n\nUsage: hedgehog COMMAND [OPTIONS]");
    for (int i = 0; i < HH_COMMAND_COUNT; i++)
        printf("  %-30s%s\n", hh_command_usages[i].synopsis, hh_command_usages[i].summary);
    puts("\nEFFECT is a built-in name, a folder with one program, or the path of a shader.\n"
         "Its other stages lie beside it, as in fur.vert and fur.frag, or toon_vs.glsl and\n"
         "toon_fs.glsl. Any set of stages will do. So will a share link, or an exported zip.");
    print_options(~0u);
    puts("\nExit status: 0 for success, 1 for bad input, 2 for bad usage, 3 for a mismatch.");
}
