#include "effect/pass_through.h"

#include <string.h>

static const char *const qualifiers[] = {
    [HH_SMOOTH] = "", [HH_FLAT] = "flat ", [HH_NOPERSPECTIVE] = "noperspective "};

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_in_word(char c) {
    return is_capital(c) || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

// The next place where `word` stands alone and is no member's name, or NULL.
static const char *find_word(const char *text, const char *from, const char *word) {
    for (const char *at = strstr(from, word); at; at = strstr(at + 1, word))
        if ((at == text || (!is_in_word(at[-1]) && at[-1] != '.')) && !is_in_word(at[strlen(word)]))
            return at;
    return NULL;
}

static bool is_taken(const hh_files *files, const char *name) {
    for (int i = 0; i < files->count; i++)
        if (find_word(files->items[i].text, files->items[i].text, name)) return true;
    return false;
}

// vNormal and normal both give gNormal.
static const char *output_name(hh_arena *arena, const hh_files *files, const char *input) {
    bool has_prefix = input[0] == 'v' && (is_capital(input[1]) || input[1] == '_');
    char *stem = hh_format(arena, "g%s", input + has_prefix);
    if (stem[1] >= 'a' && stem[1] <= 'z') stem[1] = (char)(stem[1] - 'a' + 'A');
    const char *name = stem;
    for (int number = 2; is_taken(files, name); number++)
        name = hh_format(arena, "%s%d", stem, number);
    return name;
}

static void rename_in(hh_arena *arena, hh_file *file, const char *old, const char *new) {
    hh_text out = {.arena = arena};
    const char *rest = file->text;
    for (const char *at; (at = find_word(file->text, rest, old)); rest = at + strlen(old))
        hh_print(&out, "%.*s%s", (int)(at - rest), rest, new);
    hh_print(&out, "%s", rest);
    *file = (hh_file){file->name, out.chars, out.length};
}

// What the author's fragment shader reads. A default one will fit itself to the vertex outputs.
static hh_variables varyings_of(hh_arena *arena, const hh_effect *effect) {
    bool is_default = effect->is_default[HH_FRAGMENT];
    const hh_shader *shader = effect->program.stages[is_default ? HH_VERTEX : HH_FRAGMENT];
    hh_variables varyings = {0};
    for (int i = 0; i < shader->globals.count; i++) {
        hh_variable *variable = shader->globals.items[i];
        bool is_fed = variable->storage == HH_INPUT && variable->source;
        if ((is_default ? variable->storage == HH_OUTPUT : is_fed) &&
            strncmp(variable->name, "gl_", 3) != 0)
            HH_PUSH(arena, varyings, variable);
    }
    return varyings;
}

typedef struct {
    hh_text inputs, outputs, copies;
} Parts;

// A block keeps its name on both sides, so nothing is renamed.
static void pass_member(Parts *parts, const hh_variables *varyings, int index) {
    const hh_variable *member = varyings->items[index];
    const char *block = member->block;
    const char *before = index ? varyings->items[index - 1]->block : NULL;
    const char *after = index + 1 < varyings->count ? varyings->items[index + 1]->block : NULL;
    const char *line =
        hh_format(parts->copies.arena, "    %s%s %s;\n", qualifiers[member->interpolation],
                  hh_type_name(parts->copies.arena, member->type), member->name);
    if (!before || !hh_equal(before, block)) {
        hh_print(&parts->inputs, "in %s {\n", block);
        hh_print(&parts->outputs, "out %s {\n", block);
    }
    hh_print(&parts->inputs, "%s", line);
    hh_print(&parts->outputs, "%s", line);
    if (!after || !hh_equal(after, block)) {
        hh_print(&parts->inputs, "} in%s[];\n", block);
        hh_print(&parts->outputs, "} out%s;\n", block);
    }
    hh_print(&parts->copies, "        out%s.%s = in%s[i].%s;\n", block, member->name, block,
             member->name);
}

static void pass_variable(Parts *parts, const hh_variable *variable, const char *output) {
    const char *qualifier = qualifiers[variable->interpolation], *type = variable->type->name;
    hh_print(&parts->inputs, "%sin %s %s[];\n", qualifier, type, variable->name);
    hh_print(&parts->outputs, "%sout %s %s;\n", qualifier, type, output);
    hh_print(&parts->copies, "        %s = %s[i];\n", output, variable->name);
}

static hh_file shader_of(const char *name, Parts *parts) {
    hh_text text = {.arena = parts->copies.arena};
    hh_print(&text,
             "#version 330 core\n\n"
             "// Runs once for each triangle, to emit its output.\n"
             "layout(triangles) in;\n"
             "layout(triangle_strip, max_vertices = 3) out;\n\n"
             "// Inputs are arrays, with an element for each corner.\n"
             "%s%s\n"
             "void main() {\n"
             "    for (int i = 0; i < 3; i++) {\n"
             "%s"
             "        gl_Position = gl_in[i].gl_Position;\n"
             "        EmitVertex();\n"
             "    }\n"
             "    EndPrimitive();\n"
             "}\n",
             parts->inputs.chars, parts->outputs.chars, parts->copies.chars);
    return (hh_file){name, text.chars, text.length};
}

bool hh_add_pass_through(hh_arena *arena, const hh_effect *effect, const char *name,
                         hh_files *edited, hh_diagnostics *diagnostics) {
    if (effect->program.stages[HH_GEOMETRY] || hh_find_file(&effect->files, name))
        return hh_fail(diagnostics, "there is already a geometry shader, or a file '%s'", name);
    *edited = (hh_files){0};
    for (int i = 0; i < effect->files.count; i++) HH_PUSH(arena, *edited, effect->files.items[i]);
    const char *vertex_file = effect->program.stages[HH_VERTEX]->file;
    const char *fragment_file = effect->program.stages[HH_FRAGMENT]->file;
    bool share_a_file = vertex_file && fragment_file && hh_equal(vertex_file, fragment_file);

    hh_text empty = {.arena = arena};
    Parts parts = {empty, empty, empty};
    hh_print(&parts.inputs, "%s", "");
    hh_print(&parts.outputs, "%s", "");
    hh_print(&parts.copies, "%s", "");
    hh_variables varyings = varyings_of(arena, effect);
    for (int i = 0; i < varyings.count; i++) {
        const hh_variable *variable = varyings.items[i];
        bool has_structs = hh_innermost_type(variable->type)->kind == HH_STRUCT;
        if (has_structs || (!variable->block && (share_a_file || hh_is_aggregate(variable->type))))
            return hh_fail(diagnostics,
                           "'%s' cannot be passed on for you; put it in an interface block, as in "
                           "out Data { ... }, with no struct",
                           variable->name);
        if (variable->block) {
            pass_member(&parts, &varyings, i);
            continue;
        }
        const char *output = output_name(arena, edited, variable->name);
        pass_variable(&parts, variable, output);
        for (int k = 0; fragment_file && k < edited->count; k++) {
            hh_file *file = &edited->items[k];
            if (hh_equal(file->name, fragment_file) || hh_equal(file->name, variable->place.file))
                rename_in(arena, file, variable->name, output);
        }
    }
    HH_PUSH(arena, *edited, shader_of(name, &parts));
    return true;
}
