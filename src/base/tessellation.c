#include "base/tessellation.h"

const char *const hh_domain_layouts[] = {
    [HH_DOMAIN_TRIANGLES] = "triangles",
    [HH_DOMAIN_QUADS] = "quads",
    [HH_DOMAIN_ISOLINES] = "isolines",
};

const char *const hh_spacing_layouts[] = {
    [HH_EQUAL_SPACING] = "equal_spacing",
    [HH_FRACTIONAL_EVEN] = "fractional_even_spacing",
    [HH_FRACTIONAL_ODD] = "fractional_odd_spacing",
};
