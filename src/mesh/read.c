#include "mesh/finish.h"
#include "mesh/scan.h"

#include <stdlib.h>
#include <string.h>

static bool (*const finishing_steps[])(hh_draft *) = {
    hh_finish_positions,    hh_finish_polygons,      hh_finish_topology, hh_finish_welding,
    hh_finish_point_values, hh_start_normals,        hh_sum_normals,     hh_find_rough_vertices,
    hh_finish_normals,      hh_finish_corner_values,
};

bool hh_mesh_option_up(hh_mesh_options *options, const char *text, hh_diagnostics *diagnostics) {
    static const char *const axes[] = {[HH_X_UP] = "x", [HH_Y_UP] = "y", [HH_Z_UP] = "z"};
    for (int axis = 0; axis < HH_COUNT(axes); axis++) {
        if (!hh_is_word(text, axes[axis])) continue;
        options->up = axis;
        return true;
    }
    return hh_fail(diagnostics, "the up axis must be x, y or z, not '%s'", text);
}

bool hh_mesh_option_normals(hh_mesh_options *options, const char *text,
                            hh_diagnostics *diagnostics) {
    static const char *const names[] = {"auto", "smooth", "flat"};
    for (int normals = 0; normals < HH_COUNT(names); normals++) {
        if (!hh_is_word(text, names[normals])) continue;
        options->normals = normals;
        return true;
    }
    double degrees = NAN;
    if (!hh_scan_number(text, &degrees) || !(degrees >= 0 && degrees <= 180))
        return hh_fail(diagnostics,
                       "normals must be auto, smooth, flat or a crease angle from 0 "
                       "to 180 degrees, not '%s'",
                       text);
    options->normals = degrees ? HH_NORMALS_CREASE : HH_NORMALS_FLAT;
    options->crease_degrees = (float)degrees;
    return true;
}

void hh_draft_start(hh_draft *draft, const hh_mesh_options *options, hh_diagnostics *diagnostics) {
    *draft = (hh_draft){.options = *options, .diagnostics = diagnostics};
    if (!options->name) draft->options.name = "mesh";
}

bool hh_has_extension(const char *name, const char *lower_case) {
    const char *dot = strrchr(name, '.');
    return dot && strlen(dot + 1) == strlen(lower_case) && hh_is_word(dot + 1, lower_case);
}

// What people most often get when a download or a save goes wrong.
static const char *mistaken_for_a_mesh(const char *bytes, const char *end) {
    static const struct {
        const char *start, *verdict;
    } signatures[] = {
        {"<", "this is a web page or XML, not a mesh; if you downloaded it, get the raw file"},
        {"version https://git-lfs", "this is a Git LFS pointer, not a mesh; run git lfs pull"},
        {"PK\3\4", "this is a zip archive; unpack it first"},
        {"\x1F\x8B", "this is a gzip archive; unpack it first"},
        {"\xFF\xFE", "this is UTF-16 text; save it as UTF-8"},
        {"\xFE\xFF", "this is UTF-16 text; save it as UTF-8"},
    };
    const char *first = hh_skip_space(bytes);
    if (first == end) return "the file is empty";
    for (int i = 0; i < HH_COUNT(signatures); i++) {
        size_t length = strlen(signatures[i].start);
        if (!strncmp(bytes, signatures[i].start, length) ||
            !strncmp(first, signatures[i].start, length))
            return signatures[i].verdict;
    }
    return NULL;
}

static bool choose_format(hh_draft *draft) {
    const char *bytes = draft->start, *first = hh_skip_space(bytes), *name = draft->options.name;
    if (draft->end - bytes < HH_STL_HEADER_SIZE && hh_must_wait(draft, draft->end)) return false;
    // A binary STL may begin with anything, so it is looked for first.
    bool is_stl = hh_is_whole_binary_stl(draft);
    if (!is_stl && hh_must_wait(draft, hh_skip_line(first) + 1)) return false;
    const char *mistake = is_stl ? NULL : mistaken_for_a_mesh(bytes, draft->end);
    if (mistake) return hh_draft_fail(draft, "%s", mistake);
    if (!is_stl && (hh_is_word(first, "ply") || hh_has_extension(name, "ply")))
        return hh_open_ply(draft);
    if (is_stl || hh_is_word(first, "solid") || hh_has_extension(name, "stl"))
        return hh_open_stl(draft);
    if (hh_is_off(first) || hh_has_extension(name, "off")) return hh_open_off(draft);
    return hh_open_obj(draft);
}

void hh_draft_open(hh_draft *draft, double file_size) {
    draft->window.file_size = file_size;
    draft->parse = choose_format;
    // An empty file has no first piece.
    if (hh_draft_room(draft, 0)) hh_draft_take(draft, 0);
}

void hh_draft_read(hh_draft *draft, const char *bytes, size_t size, uint32_t piece_size) {
    hh_draft_open(draft, (double)size);
    for (size_t done = 0; done < size; done += piece_size) {
        if (piece_size > size - done) piece_size = (uint32_t)(size - done);
        char *room = hh_draft_room(draft, piece_size);
        if (!room) return;
        memcpy(room, bytes + done, piece_size);
        hh_draft_take(draft, piece_size);
    }
}

bool hh_draft_step(hh_draft *draft) {
    if (draft->has_failed || draft->finishing_step == HH_COUNT(finishing_steps)) return false;
    if (draft->parse) return hh_draft_fail(draft, "the file changed while it was being read");
    bool is_taken = finishing_steps[draft->finishing_step](draft);
    draft->finishing_step += !draft->cursor;
    return is_taken;
}

double hh_draft_progress(const hh_draft *draft) {
    const double parsing_share = 0.7;
    if (draft->parse) return parsing_share * draft->window.offset / draft->window.file_size;
    return parsing_share + (1 - parsing_share) * draft->finishing_step / HH_COUNT(finishing_steps);
}

hh_mesh *hh_draft_end(hh_draft *draft) {
    for (int i = 0; i < HH_ATTRIBUTE_COUNT; i++) {
        free(draft->channels[i].values.items);
        free(draft->channels[i].indices.items);
    }
    free(draft->window.bytes.items);
    free(draft->points.items);
    free(draft->corners.items);
    free(draft->polylines.items);
    free(draft->polygons.items);
    free(draft->strays.items);
    free(draft->smoothing_groups.items);
    free(draft->face.items);
    free(draft->batch.items);
    free(draft->point_table.items);
    hh_end_normals(draft);
    hh_arena_free(&draft->arena);

    hh_mesh *mesh = draft->mesh;
    bool is_finished = !draft->has_failed && draft->finishing_step == HH_COUNT(finishing_steps);
    *draft = (hh_draft){0};
    if (is_finished) return mesh;
    hh_mesh_free(mesh);
    return NULL;
}

hh_mesh *hh_draft_complete(hh_draft *draft) {
    while (hh_draft_step(draft)) continue;
    return hh_draft_end(draft);
}

hh_mesh *hh_mesh_read(const char *bytes, size_t size, const hh_mesh_options *options,
                      hh_diagnostics *diagnostics) {
    hh_draft draft;
    hh_draft_start(&draft, options, diagnostics);
    hh_draft_read(&draft, bytes, size, HH_PIECE_SIZE);
    return hh_draft_complete(&draft);
}
