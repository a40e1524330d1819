// What a stage shares with its neighbours: inputs, outputs, blocks and redeclared built-ins.
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/check/scopes.h"
#include "glsl/read/cursor.h"
#include "glsl/read/grammar.h"

// Returns the type, or the invalid one if it is no array.
static const hh_type *require_corners(Compiler *c, hh_storage storage, const hh_type *type,
                                      const char *name, const hh_place *place) {
    if (type->element) {
        glsl_add_corner_array(c, glsl_side(c, storage), type, place);
        return type;
    }
    if (type != &glsl_invalid)
        glsl_error(c, place,
                   "a %s shader's %s is an array, with a value for each vertex; write %s[]",
                   hh_stage_name(c->shader->stage), storage == HH_INPUT ? "input" : "output", name);
    return &glsl_invalid;
}

void glsl_check_interface(Compiler *c, Variable *variable) {
    hh_variable *base = &variable->base;
    if (!hh_is_input_or_output(base)) return;
    hh_stage stage = c->shader->stage;
    bool is_input = base->storage == HH_INPUT;
    unsigned kinds = glsl_kinds_in(base->type);
    bool is_outer = stage == (is_input ? HH_VERTEX : HH_FRAGMENT);
    if (kinds & 1U << HH_BOOL || (is_outer && kinds & 1U << HH_STRUCT) ||
        (is_outer && !is_input && hh_innermost_type(base->type)->columns > 1))
        glsl_error(c, &base->place, "this %s cannot be %s", is_input ? "input" : "output",
                   glsl_spell(c, base->type));
    else if (is_input && stage == HH_FRAGMENT && base->interpolation != HH_FLAT &&
             kinds & (1U << HH_INT | 1U << HH_UINT))
        glsl_error(c, &base->place, "an integer cannot be interpolated; declare '%s' as 'flat in'",
                   base->name);
    if (hh_is_per_corner(stage, base))
        base->type = require_corners(c, base->storage, base->type, base->name, &base->place);
}

void glsl_redeclare(Compiler *c, const Token *name, const Variable *wanted, bool is_in_block) {
    Side *side = glsl_side(c, wanted->base.storage);
    bool is_corner = is_in_block && side->per_vertex.type;
    Variable *builtin = is_corner ? glsl_corner_variable(c, name, wanted->base.storage)
                                  : glsl_builtin_variable(c, name);
    // Tools list gl_CullDistance whether or not the shader uses it, and only a use is refused.
    if (is_in_block && hh_equal(name->name->text, "gl_CullDistance")) return;
    if (!builtin || (is_in_block && !glsl_is_per_vertex(builtin))) {
        glsl_error(c, &name->place, "gl_PerVertex has no '%s'", name->name->text);
        return;
    }
    hh_type *type = (hh_type *)(is_corner ? builtin->base.type->element : builtin->base.type);
    const hh_type *written = wanted->base.type;
    bool is_open = type->element && !type->length;
    bool fits = is_open ? written->element == type->element &&
                              written->length <= HH_MAX_BUILTIN_LENGTH &&
                              (!written->length || written->length >= type->used_length)
                        : hh_identical_type(type, written);
    bool is_outside_block = !is_in_block && glsl_is_per_vertex(builtin);
    bool needs_block = hh_equal(name->name->text, "gl_ClipVertex") ||
                       hh_equal(name->name->text, "gl_FogFragCoord");
    if (!fits || builtin->base.storage != wanted->base.storage ||
        (is_outside_block && (side->redeclares_per_vertex || needs_block))) {
        glsl_error(c, &name->place, "'%s' is built in, and cannot be declared like this",
                   name->name->text);
        return;
    }
    if (is_open && written->length) {
        glsl_set_length(c, type, written->length, &name->place);
        type->used_length = 0;
    }
    side->uses_per_vertex |= is_outside_block;
    if (wanted->base.interpolation) builtin->base.interpolation = wanted->base.interpolation;
    builtin->is_redeclared = true;
}

typedef struct {
    const Token *name;
    Variable *variable;
} Member;

typedef HH_LIST(Member) Members;

// members = "{" { qualifiers type declarator { "," declarator } ";" } "}"
static Members members(Compiler *c, const Qualifiers *of_block) {
    Members list = {0};
    glsl_expect(c, '{');
    do {
        Qualifiers qualifiers = glsl_qualifiers(c);
        qualifiers.bits |= of_block->bits;
        const hh_type *type = glsl_type(c);
        for (const Token *name = glsl_expect_name(c); name; name = glsl_further_name(c)) {
            Member member = {name, glsl_declarator(c, &qualifiers, type, name)};
            hh_variable *base = &member.variable->base;
            if (base->initializer || base->type->samplers)
                glsl_error(c, &name->place, "a block holds no initialisers or samplers");
            if (base->storage == HH_UNIFORM) base->comment = glsl_line_comment(c, name);
            HH_PUSH(&c->scratch, list, member);
        }
        glsl_expect(c, ';');
    } while (glsl_peek(c) != '}' && glsl_peek(c) != T_END);
    glsl_expect(c, '}');
    return list;
}

static void redeclare_per_vertex(Compiler *c, const Token *name, Members list, hh_storage storage,
                                 const Token *instance, const hh_type *shape) {
    Side *side = glsl_side(c, storage);
    bool is_output = storage == HH_OUTPUT, is_array = side->per_vertex.type;
    bool is_named_well = is_array
                             ? instance && shape->element &&
                                   hh_equal(instance->name->text, is_output ? "gl_out" : "gl_in")
                             : is_output && !instance;
    if (!is_named_well)
        glsl_error(c, &name->place,
                   "write 'in gl_PerVertex {...} gl_in[];' or 'out gl_PerVertex {...}%s;'",
                   c->outputs.per_vertex.type ? " gl_out[]" : "");
    else if (side->uses_per_vertex || side->redeclares_per_vertex)
        glsl_error(c, &name->place, "declare gl_PerVertex once, before any use of its members");
    else if (is_array)
        glsl_add_corner_array(c, side, side->per_vertex.type = shape, &instance->place);
    for (int i = 0; is_named_well && i < list.count; i++)
        glsl_redeclare(c, list.items[i].name, list.items[i].variable, true);
    side->redeclares_per_vertex = is_named_well;
}

// Gives a member the dimensions of its block's instance.
static const hh_type *spread(Compiler *c, const hh_type *shape, const hh_type *member,
                             const hh_place *place) {
    if (!shape->element) return shape == &glsl_invalid ? shape : member;
    const hh_type *element = spread(c, shape->element, member, place);
    return element == &glsl_invalid
               ? element
               : glsl_array(c, element, shape->fits_patch ? 0 : shape->length, place);
}

// block = name members [ name dimensions ]
void glsl_block(Compiler *c, const Qualifiers *qualifiers) {
    const Token *name = glsl_next(c);
    const char *text = name->name->text;
    Members list = members(c, qualifiers);
    const Token *instance = glsl_at_name(c) ? glsl_next(c) : NULL;
    Block *block = HH_NEW(&c->scratch, Block, 1);
    block->type = hh_scalar_type(HH_BOOL);
    if (instance) block->type = glsl_dimensions(c, block->type);

    hh_stage stage = c->shader->stage;
    hh_storage storage = list.count ? list.items->variable->base.storage : HH_GLOBAL;
    bool is_allowed = storage == HH_UNIFORM || (storage == HH_INPUT && stage != HH_VERTEX) ||
                      (storage == HH_OUTPUT && stage != HH_FRAGMENT);
    if (!is_allowed) {
        glsl_error(c, &name->place, "a %s shader cannot have this block", hh_stage_name(stage));
    } else if (hh_equal(text, "gl_PerVertex")) {
        redeclare_per_vertex(c, name, list, storage, instance, block->type);
        return;
    }
    glsl_declare_in(c, &c->owners.blocks[storage], name, block);
    if (storage == HH_UNIFORM) glsl_leave_core(c);
    if (list.count && hh_is_per_corner(stage, &list.items->variable->base))
        block->type = require_corners(c, storage, block->type,
                                      instance              ? instance->name->text
                                      : storage == HH_INPUT ? "} gs_in"
                                                            : "} outputs",
                                      &(instance ? instance : name)->place);
    if (instance) glsl_declare(c, instance)->block = block;

    for (int i = 0; i < list.count; i++) {
        Variable *variable = list.items[i].variable;
        hh_variable *base = &variable->base;
        base->block = text;
        if (base->is_patch != list.items->variable->base.is_patch)
            glsl_error(c, &base->place,
                       "write 'patch' before the whole block, not before a member");
        base->type = spread(c, block->type, base->type, &base->place);
        // Members are matched in order, so each needs only a number of its own.
        if (base->location < 0 && qualifiers->location >= 0)
            base->location = qualifiers->location + i;
        if (instance) {
            glsl_declare_in(c, block, list.items[i].name, variable);
            base->link_name = hh_format(c->arena, "%s.%s", text, base->name);
        } else {
            glsl_declare(c, list.items[i].name)->variable = variable;
        }
        glsl_check_interface(c, variable);
        glsl_list_global(c, variable);
    }
}
