// Printing types, variables and values.
#include "glsl/print/print.h"

#include <math.h>
#include <string.h>

// WebGL allows 1024 characters, and the number alone makes a name unique.
enum { LONGEST_NAME = 40 };

struct hh_declared {
    const char *name;
    struct hh_declared *next;
};

bool hh_is_first_use(hh_printer *printer, const char *name) {
    struct hh_declared **bucket = &printer->declared[hh_hash_text(0, name) % HH_PRINTER_BUCKETS];
    for (const struct hh_declared *entry = *bucket; entry; entry = entry->next)
        if (hh_equal(entry->name, name)) return false;
    *bucket = hh_copy(printer->arena, &(struct hh_declared){name, *bucket}, sizeof **bucket);
    return true;
}

const char *hh_printed_name(hh_arena *arena, char prefix, unsigned number, const char *name) {
    // Every use of a name comes here, so this is worth doing without hh_print.
    char chars[LONGEST_NAME] = {prefix};
    size_t length = 2;
    for (unsigned rest = number / 10; rest; rest /= 10) length++;
    for (size_t i = length - 1; i > 0; i--, number /= 10) chars[i] = (char)('0' + number % 10);
    chars[length++] = '_';
    // Two underscores in a row are an error in WebGL.
    for (; *name && length < LONGEST_NAME; name++)
        if (*name != '_' || chars[length - 1] != '_') chars[length++] = *name;
    return hh_copy_string(arena, chars, length);
}

const char *hh_printed_uniform(hh_arena *arena, const hh_variable *uniform) {
    const char *member = strrchr(uniform->link_name, '.');
    return hh_printed_name(arena, 'u', (unsigned)uniform->offset,
                           member ? member + 1 : uniform->link_name);
}

char hh_stage_prefix(hh_stage stage) {
    static const char prefixes[HH_STAGE_COUNT] = {[HH_VERTEX] = 'v',
                                                  [HH_TESS_CONTROL] = 'c',
                                                  [HH_TESS_EVALUATION] = 'e',
                                                  [HH_GEOMETRY] = 'g',
                                                  [HH_FRAGMENT] = 'f'};
    return prefixes[stage];
}

const char *hh_printed_variable(hh_arena *arena, hh_stage stage, const hh_variable *variable) {
    return hh_printed_name(arena, hh_stage_prefix(stage), (unsigned)variable->id, variable->name);
}

// Stages must spell a shared struct alike, so its name comes from what it holds.
static const char *declare_struct(hh_printer *printer, const char *name, const char *fields) {
    name = hh_printed_name(printer->arena, 's', hh_hash_text(hh_hash_text(0, name), fields), name);
    if (hh_is_first_use(printer, name))
        hh_print(&printer->module, "struct %s {%s };\n", name, fields);
    return name;
}

const char *hh_print_element_type(hh_printer *printer, const hh_type *array) {
    const char *name = hh_print_type(printer, array->element);
    if (!hh_holds_arrays(array)) return name;
    return declare_struct(printer, "Row", hh_format(printer->arena, " %s e;", name));
}

const char *hh_print_type(hh_printer *printer, const hh_type *type) {
    static const char *const samplers[] = {[HH_TEXTURE_2D] = "sampler2D",
                                           [HH_TEXTURE_3D] = "sampler3D",
                                           [HH_TEXTURE_CUBE] = "samplerCube",
                                           [HH_TEXTURE_2D_ARRAY] = "sampler2DArray"};
    hh_text fields = {.arena = printer->arena};
    switch (type->kind) {
    // WebGL forbids void in ?: and beside a comma, so every function returns something.
    case HH_VOID: return "bool";
    case HH_SAMPLER: return samplers[type->shape];
    case HH_ARRAY:
        return hh_format(printer->arena, "%s[%d]", hh_print_element_type(printer, type),
                         type->length);
    case HH_STRUCT:
        for (int i = 0; i < type->length; i++)
            hh_print(&fields, " %s %s;", hh_print_type(printer, type->fields[i].type),
                     hh_printed_name(printer->arena, 'm', (unsigned)i, type->fields[i].name));
        return declare_struct(printer, type->name && *type->name != '<' ? type->name : "",
                              fields.chars);
    default: return type->name;
    }
}

static void print_scalar(hh_text *out, hh_kind kind, uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    if (kind == HH_BOOL)
        hh_print(out, bits ? "true" : "false");
    else if (kind != HH_FLOAT)
        hh_print(out, kind == HH_UINT ? "%uu" : bits >> 31 ? "int(%uu)" : "%u", bits);
    else if (!isfinite(value))
        hh_print(out, "uintBitsToFloat(%uu)", bits);
    else {
        const char *digits = hh_format(out->arena, "%g", (double)value);
        const char *point = strchr(digits, '.') || strchr(digits, 'e') ? "" : ".0";
        hh_print(out, value < 0 ? "(%s%s)" : "%s%s", digits, point);
    }
}

void hh_print_value(hh_printer *printer, hh_text *out, const hh_type *type, const uint32_t *words) {
    if (type->kind == HH_VOID) {
        hh_print(out, "true");
        return;
    }
    bool is_numeric = hh_is_numeric(type);
    if (is_numeric && type->words == 1) {
        print_scalar(out, type->kind, words ? *words : 0);
        return;
    }
    hh_print(out, "%s(", hh_print_type(printer, type));
    int count = is_numeric && !words ? 1 : hh_argument_count(type);
    for (int i = 0; i < count; i++) {
        const hh_type *part = hh_argument_type(type, i);
        if (i) hh_print(out, ", ");
        if (hh_holds_arrays(type)) hh_print(out, "%s(", hh_print_element_type(printer, type));
        hh_print_value(printer, out, part, words);
        if (hh_holds_arrays(type)) hh_print(out, ")");
        if (words) words += part->words;
    }
    hh_print(out, ")");
}

const char *hh_print_variable(hh_printer *printer, const hh_variable *variable) {
    if (variable->is_external) return variable->name;
    bool is_uniform = variable->storage == HH_UNIFORM;
    const char *name = is_uniform ? hh_printed_uniform(printer->arena, variable)
                                  : hh_printed_variable(printer->arena, printer->stage, variable);
    bool is_local = hh_is_local(variable) && !variable->is_constant;
    if (is_local || !hh_is_first_use(printer, name)) return name;

    // A constant is printed by value, since its initialiser may call what is a helper in ES.
    hh_text value = {.arena = printer->arena, .chars = ""};
    if (variable->is_constant) {
        hh_print(&value, " = ");
        hh_print_value(printer, &value, variable->type, variable->value);
    }
    hh_print(&printer->module, "%s%s %s%s;",
             is_uniform     ? "uniform "
             : value.length ? "const "
                            : "",
             hh_print_type(printer, variable->type), name, value.chars);
    hh_end_line(&printer->module, variable->place);
    return name;
}

static void add_leaves(hh_arena *arena, hh_leaves *leaves, hh_leaf part, unsigned style) {
    const hh_type *type = part.type;
    if (type->kind == HH_STRUCT) {
        for (int i = 0; i < type->length; i++) {
            const hh_field *field = &type->fields[i];
            const char *name = style & HH_AUTHORS_FIELDS
                                   ? field->name
                                   : hh_printed_name(arena, 'm', (unsigned)i, field->name);
            add_leaves(arena, leaves,
                       (hh_leaf){hh_format(arena, "%s.%s", part.path, name), field->type,
                                 part.offset + field->offset, 1},
                       style);
        }
    } else if (type->kind != HH_ARRAY && (type->columns <= 1 || style & HH_WHOLE_ARRAYS)) {
        HH_PUSH(arena, *leaves, part);
    } else if (style & HH_WHOLE_ARRAYS && !hh_is_aggregate(type->element)) {
        HH_PUSH(arena, *leaves, (hh_leaf){part.path, type->element, part.offset, type->length});
    } else {
        const hh_type *element = hh_indexed_type(type);
        for (int i = 0; i * element->words < type->words; i++) {
            const char *path =
                hh_format(arena, hh_holds_arrays(type) ? "%s[%d].e" : "%s[%d]", part.path, i);
            add_leaves(arena, leaves, (hh_leaf){path, element, part.offset + i * element->words, 1},
                       style);
        }
    }
}

hh_leaves hh_list_leaves(hh_arena *arena, const char *name, const hh_type *type, unsigned style) {
    hh_leaves leaves = {0};
    add_leaves(arena, &leaves, (hh_leaf){name, type, 0, 1}, style);
    return leaves;
}
