// The table of built-ins, and its variables. builtins.glsl explains the notation.
//
// Reading the table only notes where each name is defined. A definition is parsed when a shader
// first uses it.
#include "base/embedded.h"
#include "glsl/compiler.h"

extern const hh_embedded_file hh_builtin_table[];

enum { ANY_STAGE = IN_VERTEX | IN_GEOMETRY | IN_FRAGMENT };

// Gives each name that the definition at `token` declares an entry. Returns the next definition.
static const Token *read_definition(Compiler *c, const Token *token) {
    unsigned flags = 0;
    for (int flag; (flag = glsl_word_index(ENTRY_FLAGS, token->name->text)) >= 0; token++)
        flags |= 1U << flag;
    const Token *start = token, *header_end = token;
    while (header_end->name->kind != '(' && header_end->name->kind != ';' &&
           header_end->name->kind != '=')
        header_end++;
    if (header_end->name->kind == '(') flags |= IS_FUNCTION;

    Entry *first = NULL;
    for (int depth = 0;; token++) {
        int kind = token->name->kind, following = token[1].name->kind;
        depth += (kind == '{' || kind == '(') - (kind == '}' || kind == ')');
        if (depth) continue;
        if (kind == ';' || (kind == '}' && flags & IS_FUNCTION)) return token + 1;
        if (kind != T_IDENTIFIER || following == T_IDENTIFIER ||
            (first && token[-1].name->kind == '=') || (flags & IS_FUNCTION && token > header_end))
            continue;
        Entry *entry = HH_NEW(&c->scratch, Entry, 1), **slot = &token->name->entries;
        if (!first) first = entry;
        entry->first = first;
        entry->flags = flags;
        entry->start = start;
        entry->name = token;
        while (*slot) slot = &(*slot)->next;
        *slot = entry;
        if (flags & IS_EXTENSION) glsl_predefine(c, token->name->text, 1);
    }
}

void glsl_read_table(Compiler *c) {
    for (const hh_embedded_file *file = hh_builtin_table; file->name; file++) {
        const Token *token = glsl_lex(c, file->bytes, file->size, true).items;
        while (token->name->kind != T_END) token = read_definition(c, token);
    }
}

bool glsl_can_use(const Compiler *c, const Entry *entry) {
    unsigned hidden =
        IS_REFUSED | IS_RESERVED | IS_EXTENSION | (c->cursor.binding ? 0 : IS_INTERNAL);
    return !(entry->flags & hidden) &&
           (!(entry->flags & ANY_STAGE) || entry->flags & 1U << c->shader->stage);
}

Entry *glsl_entry(const Compiler *c, const Name *name) {
    Entry *entry = name->entries;
    while (entry && !glsl_can_use(c, entry)) entry = entry->next;
    return entry;
}

void glsl_note_use(Compiler *c, const Token *name, unsigned flags) {
    if (c->cursor.binding) return;
    if (!(flags & (IS_LEGACY | IS_LATER | IS_EMULATED)) || !glsl_leave_core(c)) return;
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

static bool names_struct(const Entry *entry) {
    return entry->name[1].name->kind == '{';
}

// Parses a variable's definition. For the name of a struct, it only finds the type.
static Variable *make_variable(Compiler *c, Entry *entry) {
    static const Binding no_generics;
    Cursor outer = glsl_enter_table(c, entry->start, &no_generics);
    Qualifiers qualifiers = glsl_qualifiers(c);
    if (!entry->first->type) entry->first->type = glsl_type(c);
    Variable *variable = NULL;
    if (!names_struct(entry)) {
        c->cursor.token = entry->name + 1;
        variable = glsl_declarator(c, &qualifiers, entry->first->type, entry->name);
        variable->entry = entry;
        variable->base.system =
            (hh_system_value)(1 + glsl_word_index("gl_Position gl_PointSize gl_ClipDistance "
                                                  "gl_PrimitiveID gl_PrimitiveIDIn "
                                                  "gl_InvocationID gl_VertexID gl_InstanceID "
                                                  "gl_FragCoord gl_FrontFacing gl_PointCoord "
                                                  "gl_FragDepth ",
                                                  variable->base.name));
        if (variable->base.system == HH_PRIMITIVE_ID) variable->base.interpolation = HH_FLAT;
    }
    glsl_leave_table(c, &outer);
    return variable;
}

const hh_type *glsl_builtin_struct(Compiler *c, const Name *name) {
    Entry *entry = glsl_entry(c, name);
    if (!entry || !names_struct(entry) || !glsl_leave_core(c)) return NULL;
    if (!entry->type) make_variable(c, entry);
    return entry->type;
}

Variable *glsl_builtin_variable(Compiler *c, const Token *name) {
    Entry *entry = glsl_entry(c, name->name);
    if (!entry || entry->flags & IS_FUNCTION || names_struct(entry)) return NULL;
    glsl_note_use(c, name, entry->flags);
    if (!entry->variable) {
        hh_variable *base = &(entry->variable = make_variable(c, entry))->base;
        base->place = name->place;
        if (!HH_BRIEF && c->shader->stage == HH_FRAGMENT &&
            glsl_word_index("gl_Color gl_SecondaryColor ", base->name) >= 0)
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

Variable *glsl_corner_variable(Compiler *c, const Token *name) {
    Entry *entry = glsl_entry(c, name->name);
    if (!is_per_vertex(entry)) return NULL;
    glsl_note_use(c, name, entry->flags);
    if (!entry->corner_variable) {
        hh_variable *base = &(entry->corner_variable = make_variable(c, entry))->base;
        base->place = name->place;
        base->storage = HH_INPUT;
        base->type = glsl_array(c, base->type, 0, &name->place);
        glsl_add_corner_array(c, base->type, &base->place);
    }
    return entry->corner_variable;
}
