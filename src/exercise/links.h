// The playground's links, as web/element/link.ts writes them, and an exercise's.
#pragma once

#include "base/files.h"
#include "base/json_tree.h"
#include "compare/trial.h"
#include "effect/words.h"

typedef struct {
    HH_LIST(hh_setting) query; // Unescaped.
    hh_files files;            // None unless it has edited shaders.
    hh_files assets;           // Those of a scene's images and models that the link holds.
    const hh_json *images;     // Data URLs by sampler, or NULL.
} hh_share_link;

bool hh_is_link(const char *text);

bool hh_read_link(hh_arena *arena, const char *url, hh_share_link *link,
                  hh_diagnostics *diagnostics);

// A link that opens these files at `site`, which is the address of a playground, with the mesh and
// the camera of `view`.
const char *hh_link_to_files(hh_arena *arena, const char *site, const hh_files *files,
                             const hh_setup *view);

// One that holds an exercise's whole file. NULL if it would be too long.
const char *hh_link_to_exercise(hh_arena *arena, const char *site, hh_span exercise,
                                hh_diagnostics *diagnostics);

// The file in such a link. No bytes after an error.
hh_span hh_exercise_in_link(hh_arena *arena, const char *url, hh_diagnostics *diagnostics);

// No bytes for NULL, or for any other kind of URL.
hh_span hh_read_data_url(hh_arena *arena, const char *url);

// The member `assets`, an object of data URLs by path, and back. Any other URL is passed over.
void hh_describe_assets(hh_text *json, const hh_files *assets);
hh_files hh_assets_from_json(hh_arena *arena, const hh_json *root);

// An object of texts by name, as files. False for anything else.
bool hh_files_from_json(hh_arena *arena, const hh_json *object, hh_files *files);
void hh_describe_files(hh_text *json, const char *key, const hh_files *files);
