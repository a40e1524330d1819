#include "glsl/builtins/builtins.h"

#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/read/grammar.h"
#include "glsl/read/lexer.h"
#include "glsl/read/macros.h"

void glsl_find_entries(Compiler *c, Name *word) {
    Entry **slot = &word->entries;
    for (const Row *row = glsl_first_row(word->text, word->length);
         glsl_row_is(row, word->text, word->length); row++) {
        Entry *entry = *slot = HH_NEW(&c->scratch, Entry, 1);
        entry->row = row;
        entry->flags = row->flags;
        slot = &entry->next;
        if (row->flags & IS_EXTENSION) glsl_predefine(c, word->text, 1);
    }
}

const Token *glsl_load(Compiler *c, Entry *entry) {
    if (entry->name) return entry->name;
    size_t length;
    const char *text = glsl_row_definition(entry->row, &length);
    // The names of one definition share it, since it may declare a struct.
    Name *key = glsl_name(&c->names, text, "");
    if (!key->value) {
        Definition definition = {.tokens = glsl_lex(c, text, length).items};
        key->value = hh_copy(&c->scratch, &definition, sizeof definition);
    }
    entry->definition = key->value;
    const Token *name = entry->definition->tokens;
    while (text + name->offset != glsl_table_text + entry->row->at) name++;
    return entry->name = name;
}

bool glsl_can_use(const Compiler *c, const Entry *entry) {
    unsigned hidden =
        IS_REFUSED | IS_RESERVED | IS_EXTENSION | (c->cursor.binding ? 0 : IS_INTERNAL);
    return !(entry->flags & hidden) &&
           (!(entry->flags & IN_ANY_STAGE) || entry->flags & 1U << c->shader->stage);
}

Entry *glsl_entry(const Compiler *c, const Name *name) {
    Entry *entry = name->entries;
    while (entry && !glsl_can_use(c, entry)) entry = entry->next;
    return entry;
}

void glsl_note_use(Compiler *c, const Token *name, unsigned flags) {
    if (c->cursor.binding) return;
    if (!(flags & IS_BEYOND_CORE)) return;
    glsl_leave_core(c);
    if (flags & IS_LATER) glsl_since(c, &name->place, 400, name->name->text);
    // GLSL 1.50 still has most of these names, though drivers for a core context may not.
    if (flags & IS_LEGACY && !c->has_legacy_names && !c->has_warned_of_legacy) {
        c->has_warned_of_legacy = true;
        glsl_warn(c, &name->place, "'%s' works here, but core GLSL no longer has it",
                  name->name->text);
    }
}

Cursor glsl_enter_table(Compiler *c, const Token *token, const Binding *binding) {
    Cursor outer = c->cursor;
    glsl_open_scope(c);
    c->cursor = (Cursor){.token = token, .binding = binding, .floor = c->scope_depth};
    return outer;
}

void glsl_leave_table(Compiler *c, const Cursor *outer) {
    glsl_close_scope(c);
    c->cursor = *outer;
    if (c->has_stopped) c->cursor.token = c->end;
}

static hh_system_value system_value_named(const char *name) {
    for (hh_system_value value = 0; value < HH_SYSTEM_VALUE_COUNT; value++)
        if (hh_equal(name, hh_system_values[value].name)) return value;
    return HH_ORDINARY;
}

static void set_system_value(const Compiler *c, hh_variable *variable) {
    hh_system_value system = system_value_named(variable->name);
    if (system == HH_PRIMITIVE_ID && hh_is_tessellation_stage(c->shader->stage))
        system = HH_PRIMITIVE_ID_IN;
    if (system == HH_PRIMITIVE_ID) variable->interpolation = HH_FLAT;
    variable->is_patch = system == HH_TESS_LEVEL_OUTER || system == HH_TESS_LEVEL_INNER;
    variable->system = system;
}

// Parses a variable's definition. For the name of a struct, it only finds the type.
static Variable *make_variable(Compiler *c, Entry *entry) {
    static const Binding no_generics;
    const Token *name = glsl_load(c, entry);
    Definition *definition = entry->definition;
    Cursor outer = glsl_enter_table(c, definition->tokens, &no_generics);
    Qualifiers qualifiers = glsl_qualifiers(c);
    if (!definition->type) definition->type = glsl_type(c);
    Variable *variable = NULL;
    if (!(entry->flags & IS_STRUCT)) {
        c->cursor.token = name + 1;
        variable = glsl_declarator(c, &qualifiers, definition->type, name);
        variable->entry = entry;
        set_system_value(c, &variable->base);
    }
    glsl_leave_table(c, &outer);
    return variable;
}

const hh_type *glsl_builtin_struct(Compiler *c, const Name *name) {
    Entry *entry = glsl_entry(c, name);
    if (!entry || !(entry->flags & IS_STRUCT)) return NULL;
    glsl_leave_core(c);
    if (!entry->definition) make_variable(c, entry);
    return entry->definition->type;
}

Variable *glsl_builtin_variable(Compiler *c, const Token *name) {
    Entry *entry = glsl_entry(c, name->name);
    if (!entry || entry->flags & (IS_FUNCTION | IS_STRUCT)) return NULL;
    glsl_note_use(c, name, entry->flags);
    if (!entry->variable) {
        hh_variable *base = &(entry->variable = make_variable(c, entry))->base;
        base->place = name->place;
        if (c->shader->stage == HH_FRAGMENT &&
            (hh_equal(base->name, "gl_Color") || hh_equal(base->name, "gl_SecondaryColor")))
            base->link_name = hh_format(c->arena, "gl_Front%s", base->name + 3);
    }
    return entry->variable;
}

// gl_PerVertex holds what a vertex shader can write.
static bool is_per_vertex(const Entry *entry) {
    return entry && entry->flags & IN_VERTEX && entry->flags & IN_GEOMETRY;
}

bool glsl_is_per_vertex(const Variable *variable) {
    return is_per_vertex(variable->entry);
}

Variable *glsl_corner_variable(Compiler *c, const Token *name, hh_storage storage) {
    Entry *entry = name->name->entries;
    while (entry && !is_per_vertex(entry)) entry = entry->next;
    if (!entry) return NULL;
    glsl_note_use(c, name, entry->flags);
    Variable **variable = storage == HH_INPUT ? &entry->in_gl_in : &entry->in_gl_out;
    if (!*variable) {
        hh_variable *base = &(*variable = make_variable(c, entry))->base;
        base->place = name->place;
        base->storage = storage;
        base->type = glsl_array(c, base->type, 0, &name->place);
        glsl_add_corner_array(c, glsl_side(c, storage), base->type, &base->place);
    }
    return *variable;
}
