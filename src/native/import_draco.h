// KHR_draco_mesh_compression, natively.
#pragma once

#include "mesh/gltf.h"

#include <jansson.h>

// Rewrites a document so that its primitives use plain data. `buffers` has a span for each of the
// document's buffers. Returns the bytes, from malloc, of one more that it lists last; or none if
// nothing is compressed, or after an error.
hh_span hh_undo_draco(hh_draft *draft, json_t *document, const hh_span *buffers);
