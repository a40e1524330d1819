// Vectors of doubles. cglm has only floats, whose products overflow or vanish in some files' units.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

#define HH_PI 3.14159265358979323846

typedef struct {
    double x, y, z;
} hh_vector;

static inline hh_vector hh_load(const float *v) {
    return (hh_vector){v[0], v[1], v[2]};
}

static inline void hh_store(float *out, hh_vector v) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

// a + b * scale
static inline hh_vector hh_add_scaled(hh_vector a, hh_vector b, double scale) {
    return (hh_vector){a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale};
}

static inline hh_vector hh_subtract(hh_vector a, hh_vector b) {
    return hh_add_scaled(a, b, -1);
}

static inline hh_vector hh_scale(hh_vector v, double scale) {
    return (hh_vector){v.x * scale, v.y * scale, v.z * scale};
}

static inline double hh_dot(hh_vector a, hh_vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hh_vector hh_cross(hh_vector a, hh_vector b) {
    return (hh_vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double hh_length(hh_vector v) {
    return sqrt(hh_dot(v, v));
}

// Gives +z for a vector with no direction.
static inline hh_vector hh_unit(hh_vector v) {
    double length = hh_length(v);
    return length > 0 ? hh_scale(v, 1 / length) : (hh_vector){0, 0, 1};
}

// The cross product of a triangle's edges, or zero if rounding its corners could explain it all.
static inline hh_vector hh_area_vector(hh_vector a, hh_vector b, hh_vector c) {
    hh_vector ab = hh_subtract(b, a), ac = hh_subtract(c, a), cross = hh_cross(ab, ac);
    // An error on one axis moves the components of the product on the other two.
    hh_vector size = {fabs(ab.x) + fabs(ac.x), fabs(ab.y) + fabs(ac.y), fabs(ab.z) + fabs(ac.z)};
    hh_vector reach = {fabs(a.x) + size.x, fabs(a.y) + size.y, fabs(a.z) + size.z};
    bool is_noise = fabs(cross.x) <= FLT_EPSILON * (reach.y * size.z + reach.z * size.y) &&
                    fabs(cross.y) <= FLT_EPSILON * (reach.z * size.x + reach.x * size.z) &&
                    fabs(cross.z) <= FLT_EPSILON * (reach.x * size.y + reach.y * size.x);
    return is_noise ? (hh_vector){0} : cross;
}
