// Built-in functions: fitting a generic definition to a call, and making it for those types.
#include "glsl/builtins/builtins.h"
#include "glsl/builtins/samplers.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/nodes.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"
#include "glsl/read/vocabulary.h"
#include "glsl/read/word_lists.h"

#include <string.h>

// The sizes that a generic type can depend on. They follow the literal sizes, 1 to 4.
enum { N = 5, M, SIZE, TEXEL, PROJECTED };

// These two kinds are the binding's own.
enum { ANY_NUMBER = HH_INVALID + 1, ANY_INTEGER };

// For a sampler, `rows` is its use.
static const struct Generic {
    char name[14];
    uint8_t kind, rows, columns;
} generics[] = {
    {"genType", HH_FLOAT, N, 1},
    {"genIType", HH_INT, N, 1},
    {"genUType", HH_UINT, N, 1},
    {"genBType", HH_BOOL, N, 1},
    {"genNumber", ANY_NUMBER, N, 1},
    {"genInteger", ANY_INTEGER, N, 1},
    {"number", ANY_NUMBER, 1, 1},
    {"genTypeM", HH_FLOAT, M, 1},
    {"genITypeM", HH_INT, M, 1},
    {"mat", HH_FLOAT, N, M},
    {"matT", HH_FLOAT, M, N},
    {"projType", HH_FLOAT, PROJECTED, 1},
    {"size", HH_INT, SIZE, 1},
    {"texel", HH_FLOAT, TEXEL, 1},
    {"plainSampler", HH_SAMPLER, 0},
    {"sampler", HH_SAMPLER, FILTERS},
    {"offsetSampler", HH_SAMPLER, OFFSETS},
    {"projSampler", HH_SAMPLER, PROJECTS},
    {"fetchSampler", HH_SAMPLER, FETCHES},
    {"rectSampler", HH_SAMPLER, LEVELLESS},
    {"lodSampler", HH_SAMPLER, LEVELS},
};

static const struct Generic *find_generic(const Name *name) {
    for (int i = 0; i < HH_COUNT(generics); i++)
        if (hh_equal(generics[i].name, name->text)) return &generics[i];
    return NULL;
}

static int size_of(const Binding *binding, int size) {
    return size < N ? size : binding->sizes[size - N];
}

const hh_type *glsl_generic_type(const Binding *binding, const Name *name) {
    const struct Generic *generic = find_generic(name);
    if (!generic) return name->type;
    if (generic->kind == HH_SAMPLER)
        return generic->rows ? binding->sampler : glsl_as_sampler(binding->sampler)->plain;
    return hh_numeric_type(generic->kind < ANY_NUMBER ? generic->kind : binding->kind,
                           size_of(binding, generic->rows), size_of(binding, generic->columns));
}

static void bind_size(Binding *binding, int size, uint8_t value) {
    if (size >= N && !binding->sizes[size - N]) binding->sizes[size - N] = value;
}

// Learns what it can from an argument. Returns false if no binding could make it fit.
static bool bind(Binding *binding, const Name *wanted, const hh_type *given) {
    const struct Generic *generic = find_generic(wanted);
    if (glsl_as_sampler(given)) {
        const SamplerFacts *facts = glsl_as_sampler(given)->facts;
        binding->sampler = given;
        memcpy(binding->sizes, facts->sizes, sizeof facts->sizes);
        return !generic || (generic->kind == HH_SAMPLER && facts->uses & generic->rows);
    }
    if (!generic) return true;
    if (!given->rows || generic->kind == HH_SAMPLER) return false;
    if (generic->rows == PROJECTED && given->rows != 4 && given->rows != binding->sizes[0] + 1)
        return false;
    bind_size(binding, generic->rows, given->rows);
    bind_size(binding, generic->columns, given->columns);
    if (generic->kind == ANY_INTEGER && !glsl_is_integer(given)) return false;
    if (generic->kind >= ANY_NUMBER && given->kind > binding->kind) binding->kind = given->kind;
    return (generic->columns > 1) == (given->columns > 1);
}

static const Token *parameter_list(Compiler *c, Entry *entry) {
    const Token *token = glsl_load(c, entry);
    while (token->name->kind != '(') token++;
    return token;
}

// parameters = "(" [ [ "out" ] type name { "," [ "out" ] type name } ] ")"
static int fit(Compiler *c, Entry *entry, Nodes arguments, Binding *binding) {
    int cost = 0;
    *binding = (Binding){.kind = HH_INT};
    // The first pass binds, and the second prices each conversion.
    for (int pass = 0; pass < 2; pass++) {
        const Token *token = parameter_list(c, entry);
        for (int i = 0; i < arguments.count; i++, token += 3) {
            if (token->name->kind == ')' || token[1].name->kind == ')') return NO_CONVERSION;
            bool is_out = token[1].name->kind == T_OUT;
            token += is_out;
            const hh_type *given = arguments.items[i]->type;
            if (!pass && !bind(binding, token[1].name, given)) return NO_CONVERSION;
            if (!pass) continue;
            const hh_type *wanted = glsl_generic_type(binding, token[1].name);
            cost += glsl_conversion_cost(c, is_out ? wanted : given, is_out ? given : wanted);
        }
        if (token[!arguments.count].name->kind != ')') return NO_CONVERSION;
    }
    bool has_scalar = binding->sizes[0] == 1 || binding->sizes[1] == 1;
    return entry->flags & IS_VECTOR_ONLY && has_scalar ? NO_CONVERSION : cost;
}

typedef struct Instance {
    struct Instance *older;
    Binding binding;
    Function *function;
} Instance;

// The names of the functions that have no body, each where its hh_op puts it after HH_LESS.
#define PRIMITIVES                                                                             \
    "lessThan greaterThan lessThanEqual greaterThanEqual equal notEqual && || ^^ - not ~ sin " \
    "cos asin acos atan exp2 log2 pow sqrt floor roundEven trunc abs min max mix reinterpret " \
    "dot texels texelAt "

// definition = type name { "," name } parameters ( statements | [ "=" primitive ] ";" )
static Function *instantiate(Compiler *c, Entry *entry, const Binding *binding) {
    for (const Instance *made = entry->instances; made; made = made->older)
        if (made->binding.kind == binding->kind && made->binding.sampler == binding->sampler &&
            memcmp(made->binding.sizes, binding->sizes, sizeof binding->sizes) == 0)
            return made->function;
    Cursor outer = glsl_enter_table(c, parameter_list(c, entry), binding);
    Function *function = glsl_new_function(
        c, entry->name, glsl_generic_type(binding, entry->definition->tokens->name));
    hh_function *base = &function->base;
    base->is_builtin = true;
    base->is_native = !(entry->flags & (IS_BEYOND_CORE | IS_INTERNAL)) &&
                      !(binding->sampler && glsl_is_emulated_sampler(binding->sampler));
    glsl_parameters(c, function);
    if (glsl_peek(c) == '{')
        glsl_function_body(c, function);
    else
        base->op =
            HH_LESS + glsl_word_index(PRIMITIVES, glsl_accept(c, '=') ? c->cursor.token->name->text
                                                                      : base->name);
    glsl_close_scope(c);
    glsl_leave_table(c, &outer);
    Instance made = {entry->instances, *binding, function};
    entry->instances = hh_copy(&c->scratch, &made, sizeof made);
    return function;
}

static hh_node *call_with(Compiler *c, const Token *name, Function *function, hh_node *argument) {
    hh_node *node = glsl_wrap(c, HH_CALL, function->base.result, &name->place, argument);
    node->function = &function->base;
    return node;
}

static void check_offset(Compiler *c, Entry *entry, Nodes arguments) {
    const Token *parameter = parameter_list(c, entry);
    for (int i = 0; i < arguments.count; i++, parameter += 3)
        if (hh_equal(parameter[2].name->text, "offset") && !arguments.items[i]->is_constant)
            glsl_error(c, &arguments.items[i]->place, "a texture offset must be a constant");
}

// Stream 0 is the one that is drawn. Returns 0 to emit, 1 to end a strip, and -1 for other calls.
static int stream_call(Compiler *c, const Token *name, Nodes arguments) {
    int call = glsl_word_index("EmitStreamVertex EndStreamPrimitive ", name->name->text), stream;
    if (call >= 0 && glsl_constant_integer(c, arguments.items[0], "a stream", &stream) && stream)
        glsl_error(c, &name->place, "only stream 0 is supported: Hedgehog draws one view");
    return call;
}

static hh_node *call_best(Compiler *c, const Token *name, Nodes arguments, int least) {
    Entry *best = NULL;
    Binding binding, best_binding;
    for (Entry *entry = name->name->entries; entry; entry = entry->next) {
        int cost = glsl_can_use(c, entry) ? fit(c, entry, arguments, &binding) : NO_CONVERSION;
        if (cost < least) least = cost, best = entry, best_binding = binding;
    }
    if (!best) return NULL;
    if (glsl_is_quiet(c)) return glsl_invalid_node(c);
    glsl_note_use(c, name, best->flags);
    if (best_binding.sampler && !c->cursor.binding) check_offset(c, best, arguments);
    int emit = glsl_word_index("EmitVertex EndPrimitive ", name->name->text);
    if (emit < 0) emit = stream_call(c, name, arguments);
    if (emit >= 0) return glsl_leaf(c, HH_EMIT + emit, &glsl_void, &name->place);
    hh_node *node = glsl_call_function(c, instantiate(c, best, &best_binding), arguments, name);
    // A derivative depends on the pixel, whatever its argument.
    node->is_constant &= !(best->flags & IN_FRAGMENT);
    return node;
}

hh_node *glsl_call_builtin(Compiler *c, const Token *name, Nodes arguments, int cost) {
    hh_node *first = arguments.count ? arguments.items[0] : NULL;
    const Sampler *sampler = first ? glsl_as_sampler(first->type) : NULL;
    if (!sampler || sampler->kind == HH_FLOAT) return call_best(c, name, arguments, cost);

    // An integer sampler is read as its float twin, and gives the bytes of the texel.
    Function *cast = glsl_new_function(c, name, sampler->of_floats);
    cast->base.is_builtin = true;
    cast->base.op = HH_REINTERPRET;
    hh_variable *parameter = &glsl_new_variable(c, name, first->type, HH_PARAMETER)->base;
    parameter->copies_in = true;
    HH_PUSH(c->arena, cast->base.parameters, parameter);
    arguments.items[0] = call_with(c, name, cast, first);
    hh_node *node = call_best(c, name, arguments, cost);
    arguments.items[0] = first;
    if (!node || node->type->kind != HH_FLOAT || node->type->rows != 4) return node;
    Binding binding = {.kind = sampler->kind, .sizes = {4}};
    Entry *to_bytes = glsl_word(c, "texelBytes", strlen("texelBytes"))->entries;
    return call_with(c, name, instantiate(c, to_bytes, &binding), node);
}

void glsl_list_signatures(Compiler *c, const Name *name, hh_text *text) {
    for (Entry *entry = name->entries; entry; entry = entry->next) {
        if (!glsl_can_use(c, entry)) continue;
        hh_print(text, text->length ? " or (" : "(");
        for (const Token *token = parameter_list(c, entry) + 1; token->name->kind != ')'; token++)
            hh_print(text, token[-1].name->kind == '(' || token->name->kind == ',' ? "%s" : " %s",
                     token->name->text);
        hh_print(text, ")");
    }
}
