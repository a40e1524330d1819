// The small C library that the modules link moves one byte at a time inside realloc and calloc.
// Here each of these is one instruction.
#include <string.h>

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}
