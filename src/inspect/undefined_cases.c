#include "inspect/undefined_cases.h"

#include <math.h>

static bool gives(hh_evaluation *e, double one, double another) {
    e->others[0] = one;
    e->others[1] = another;
    return true;
}

static bool is_negative(hh_evaluation *e) {
    return e->x[0] < 0;
}

static bool is_below_one(hh_evaluation *e) {
    return e->x[0] < 1;
}

static bool is_beyond_one(hh_evaluation *e) {
    return fabs(e->x[0]) > 1;
}

static bool bad_logarithm(hh_evaluation *e) {
    return e->x[0] < 0 || (e->x[0] == 0 && gives(e, -INFINITY, -INFINITY));
}

static bool bad_inverse_root(hh_evaluation *e) {
    return e->x[0] < 0 || (e->x[0] == 0 && gives(e, INFINITY, INFINITY));
}

static bool bad_atanh(hh_evaluation *e) {
    return fabs(e->x[0]) >= 1;
}

// A GPU computes exp2(y * log2(x)), unless its compiler multiplies a small constant power out.
static bool bad_power(hh_evaluation *e) {
    return e->x[0] < 0 || (e->x[0] == 0 && e->x[1] <= 0);
}

static bool has_no_angle(hh_evaluation *e) {
    return e->x[0] == 0 && e->x[1] == 0 && gives(e, NAN, 1.5707963);
}

static bool bad_clamp(hh_evaluation *e) {
    return e->x[1] > e->x[2] && gives(e, e->x[1], e->x[1]);
}

static bool bad_edges(hh_evaluation *e) {
    return e->x[0] >= e->x[1] && gives(e, e->x[2] > e->x[0], e->x[2] >= e->x[1]);
}

static bool is_half(hh_evaluation *e) {
    return fabs(e->x[0] - trunc(e->x[0])) == 0.5 && gives(e, rint(e->x[0]), ceil(e->x[0]));
}

static bool is_no_int(hh_evaluation *e) {
    return !(e->x[0] >= INT32_MIN && e->x[0] <= INT32_MAX) && gives(e, INT32_MIN, 0);
}

static bool is_no_uint(hh_evaluation *e) {
    return !(e->x[0] > -1 && e->x[0] <= UINT32_MAX) && gives(e, 0, 0);
}

static bool divides_by_zero(hh_evaluation *e) {
    return e->x[1] == 0 && gives(e, -1, e->x[0]);
}

// Its sign follows the dividend on some drivers, and the divisor on others.
static bool bad_remainder(hh_evaluation *e) {
    double x = e->x[0], y = e->x[1];
    return divides_by_zero(e) ||
           ((x < 0 || y < 0) && gives(e, x - y * trunc(x / y), x - y * floor(x / y)));
}

// The result is the count. Some GPUs shift all the bits out.
static bool bad_shift(hh_evaluation *e) {
    return e->result != e->x[0] && gives(e, 31, 31);
}

// Drivers clamp the index, or read whatever lies there, for which any other element can stand.
static bool bad_index(hh_evaluation *e) {
    double last = e->x[1] - 1;
    return e->result != e->x[0] &&
           gives(e, e->x[0] < 0 ? 0 : last, e->result < last ? e->result + 1 : 0);
}

static bool is_rounded(hh_evaluation *e) {
    return e->result != e->x[0] && gives(e, e->x[0], e->x[0]);
}

static bool is_near_bound(hh_evaluation *e) {
    double gap = fabs(e->x[0] - e->x[1]);
    return gap > 0 && gap < fabs(e->result - e->x[1]) && gives(e, e->x[1], e->x[1]);
}

// A GPU need not have NaN or infinity, and fast arithmetic may assume that there is none.
static bool is_not_finite(hh_evaluation *e) {
    return !isfinite(e->result) && gives(e, 0, 0);
}

static bool is_outside(hh_evaluation *e) {
    return (e->x[0] < 0 || e->x[0] >= e->x[1]) && gives(e, 1, 1);
}

#define DOMAIN_OF(name, test, where, cure) \
    { "safe_" name, test, "undefined", name "($1) is undefined " where "; here it gives $=", cure }
#define COUNTER(function, is_undefined)                                                        \
    {                                                                                          \
        function, is_undefined, "undefined",                                                   \
            "steps of $3 add up to $1, not $2, so rounding decides how often this loop runs; " \
            "here that "                                                                       \
            "counts as $2",                                                                    \
            "count with an int, and work the float out from that"                              \
    }
#define INDEX(name)                                                          \
    {                                                                        \
        name, bad_index, "index",                                            \
            "the index is $1, but there are only $2 elements; here [$=] is " \
            "taken",                                                         \
            "keep it in range, as with (i + 1) % $2"                         \
    }

static const hh_undefined_case cases[] = {
    DOMAIN_OF("sqrt", is_negative, "below 0", "write sqrt(max(x, 0.0))"),
    DOMAIN_OF("inversesqrt", bad_inverse_root, "at 0 and below", "write max(x, 1e-20) inside it"),
    DOMAIN_OF("log", bad_logarithm, "at 0 and below", "write max(x, 1e-20) inside it"),
    DOMAIN_OF("log2", bad_logarithm, "at 0 and below", "write max(x, 1e-20) inside it"),
    DOMAIN_OF("acosh", is_below_one, "below 1", "write acosh(max(x, 1.0))"),
    DOMAIN_OF("asin", is_beyond_one, "outside -1 to 1", "write asin(clamp(x, -1.0, 1.0))"),
    DOMAIN_OF("acos", is_beyond_one, "outside -1 to 1", "write acos(clamp(x, -1.0, 1.0))"),
    DOMAIN_OF("atanh", bad_atanh, "unless it lies between -1 and 1", "clamp its argument"),
    {"safe_pow", bad_power, "undefined",
     "pow($1, $2) is undefined, as for any negative base, and for 0 to a power of 0 or less; here "
     "it gives $=",
     "multiply it out, or keep the base above 0 with max"},
    {"safe_atan", has_no_angle, "undefined",
     "atan(0, 0) is undefined; here it gives $=", "test for that case first"},
    {"safe_clamp", bad_clamp, "undefined",
     "clamp($1, $2, $3) is undefined, as its minimum is above its maximum; here it gives $=",
     "the order is clamp(x, low, high)"},
    {"safe_smoothstep", bad_edges, "undefined",
     "smoothstep($1, $2, $3) is undefined, as its first edge is not below its second; here it "
     "gives $=",
     "for a falling curve write 1.0 - smoothstep(low, high, x)"},
    {"safe_round", is_half, "undefined",
     "round($1) may go either way; here it gives $=", "write floor(x + 0.5) or roundEven(x)"},
    {"safe_int", is_no_int, "undefined",
     "$1 does not fit in an int; here it becomes $=", "clamp it first"},
    {"safe_uint", is_no_uint, "undefined", "$1 does not fit in a uint; here it becomes $=",
     "convert a negative number through int, as in uint(int(x))"},
    {"safe_divide", divides_by_zero, "undefined",
     "$1 / 0 is undefined; here it gives $=", "test the divisor first"},
    {"safe_remainder", bad_remainder, "undefined",
     "$1 % $2 is undefined, as for any negative number or a divisor of 0; here it gives $=",
     "keep both sides positive, as in (i + 2) % 3 for (i - 1) % 3"},
    {"safe_shift", bad_shift, "undefined",
     "a shift by $1 bits is undefined; here it is by $=", "keep the count from 0 to 31"},
    INDEX("safe_index"),
    INDEX("safe_cycle"),
    COUNTER("safe_counter", is_rounded),
    COUNTER("safe_lowered", is_near_bound),
    COUNTER("safe_raised", is_near_bound),
    {"normalize", is_not_finite, "nan", "this normalizes a zero vector; here that gives NaN",
     "test its length first"},
    {"inverse", is_not_finite, "nan", "this matrix has no inverse; here that gives NaN or infinity",
     "look for a scale of 0"},
    {"mod", is_not_finite, "nan", "mod($1, $2) divides by zero; here it gives NaN",
     "test the divisor first"},
    {"texelFetch", is_outside, "undefined",
     "this fetches texel $1, but level $3 has only $2 that way; here it gives zeros",
     "clamp the coordinates to textureSize - 1", .needs_level = true},
};

const hh_undefined_case *hh_undefined_case_of(const hh_node *call) {
    if (!call->function->is_builtin || !call->place.line) return NULL;
    for (const hh_undefined_case *each = cases; each < cases + HH_COUNT(cases); each++)
        if (hh_equal(each->function, call->function->name))
            return each->needs_level && !call->function->is_native ? NULL : each;
    return NULL;
}

// A scalar operand stands for every component.
static double operand(const hh_machine *machine, const hh_site *site, int lane, int index,
                      int component) {
    const hh_variable *parameter = site->node->function->parameters.items[index];
    const hh_scope *scope = site->scope;
    while (scope->variable != parameter) scope = scope->outer;
    int word = component % parameter->type->words;
    return hh_word_value(parameter->type->kind,
                         hh_lane(machine, scope->first_register + word, lane));
}

// Leaves the operands at the first coordinate that lies outside, if one does.
static void read_fetch(const hh_machine *machine, const hh_site *site, int lane, hh_evaluation *e) {
    const hh_texture *texture =
        &machine->environment.textures[(size_t)operand(machine, site, lane, 0, 0)];
    hh_pixels level = hh_texture_level(texture, (int)e->x[2]);
    const int sizes[4] = {level.width, level.height, level.depth};
    for (int axis = 0; axis < site->node->children[1]->type->rows; axis++) {
        e->x[0] = operand(machine, site, lane, 1, axis);
        e->x[1] = sizes[axis];
        if (is_outside(e)) return;
    }
}

// An operand that is not finite was made so by an earlier fault.
static bool has_finite_operands(const hh_machine *machine, const hh_site *site, int lane) {
    for (int i = 0; i < site->node->child_count; i++)
        for (int word = 0; word < site->node->children[i]->type->words; word++)
            if (!isfinite(operand(machine, site, lane, i, word))) return false;
    return true;
}

bool hh_evaluate_case(const hh_undefined_case *of, const hh_machine *machine, const hh_site *site,
                      int lane, int component, hh_evaluation *evaluation) {
    const hh_node *call = site->node;
    *evaluation = (hh_evaluation){
        .result = hh_word_value(call->type->kind, hh_lane(machine, site->value + component, lane)),
        .others = {NAN, NAN}};
    // Most calls are of these, and have a finite result.
    if (of->is_undefined == is_not_finite &&
        (isfinite(evaluation->result) || !has_finite_operands(machine, site, lane)))
        return false;
    for (int i = 0; i < call->child_count; i++)
        evaluation->x[i] = operand(machine, site, lane, i, component);
    if (of->needs_level) read_fetch(machine, site, lane, evaluation);
    return of->is_undefined(evaluation);
}

const char *hh_describe_case(hh_arena *arena, const hh_undefined_case *of,
                             const hh_evaluation *evaluation) {
    hh_text text = {.arena = arena};
    const char *form = hh_format(arena, "%s, but real drivers differ; %s", of->fault, of->cure);
    for (; *form; form++) {
        if (*form != '$')
            hh_append(&text, form, 1);
        else if (*++form == '=')
            hh_print(&text, "%g", evaluation->result);
        else
            hh_print(&text, "%g", evaluation->x[*form - '1']);
    }
    return text.chars;
}
