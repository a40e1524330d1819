#include "fuzz/mesh_fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return fuzz_reader("fuzz.off", bytes, size);
}
