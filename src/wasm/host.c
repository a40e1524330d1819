// What every module borrows from the browser, which has it already: see web/core/host.ts.
#include "base/number.h"

#include <math.h>

#define IMPORT(module, name) __attribute__((import_module(module), import_name(name)))

IMPORT("numbers", "read") double host_read_number(const char *chars, size_t length);

double hh_read_any_number(const char *chars, size_t length) {
    return host_read_number(chars, length);
}

// Each function of the C library, for doubles and for floats, from the one of that name in Math.
#define UNARY(name)                                   \
    IMPORT("Math", #name) double host_##name(double); \
    double name(double x) {                           \
        return host_##name(x);                        \
    }                                                 \
    float name##f(float x) {                          \
        return (float)host_##name(x);                 \
    }
#define BINARY(name)                                          \
    IMPORT("Math", #name) double host_##name(double, double); \
    double name(double x, double y) {                         \
        return host_##name(x, y);                             \
    }                                                         \
    float name##f(float x, float y) {                         \
        return (float)host_##name(x, y);                      \
    }

UNARY(sin)
UNARY(cos)
UNARY(asin)
UNARY(acos)
UNARY(log2)
BINARY(atan2)
BINARY(pow)

double exp2(double x) {
    return host_pow(2, x);
}

float exp2f(float x) {
    return (float)host_pow(2, x);
}

// The page makes a fresh view of the memory for each use, so it need not be told.
void emscripten_notify_memory_growth(size_t index) {
    (void)index;
}
