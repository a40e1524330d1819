#include "glsl/read/preprocessor.h"

#include "base/stage_words.h"
#include "glsl/builtins/builtins.h"
#include "glsl/check/checks.h"
#include "glsl/check/errors.h"
#include "glsl/read/cursor.h"
#include "glsl/read/lexer.h"
#include "glsl/read/macros.h"

typedef struct {
    const Token *directive;
    bool is_active, is_settled, has_else; // Settled: no later branch can be taken.
} Condition;

typedef struct {
    Expander expander;
    Compiler *c;
    Tokens out;
    HH_LIST(Condition) conditions;
    const Token *first; // Of the stage's own file.
    const hh_files *files;
    Source *source;       // The file being read.
    int outer_conditions; // Those that were open where it was included.
    int included_tokens, prelude_tokens;
    bool is_in_other_stage; // After a line such as `#shader vertex` that names another.
} Preprocessor;

// A host program would define VERTEX_SHADER or its like for a file that holds several stages. We
// answer for such names in conditions only, so that code may use them for anything else. A name
// that the text defines anywhere, as an include guard does, is the author's.
static bool selects_this_stage(Compiler *c, const Name *name) {
    if (name->macro || name->kind != T_IDENTIFIER ||
        !hh_has_stage(hh_stage_of_macro(name->text, name->length), (int)c->shader->stage) ||
        glsl_name(&c->names, &c->owners.defined_macros, name->text)->is_marked)
        return false;
    glsl_leave_core(c);
    return true;
}

static bool is_defined(Compiler *c, const Name *name) {
    return name->macro || selects_this_stage(c, name);
}

// The parser's cursor serves here too, on a line of its own.
static void read_line(Preprocessor *p, const Token *directive, const Token *end) {
    Compiler *c = p->c;
    Tokens resolved = {0}, expanded = {0};
    for (const Token *token = directive + 1; token < end; token++) {
        Token copy = *token;
        if (hh_equal(token->name->text, "defined")) {
            int wrapped = token[1].name->kind == '(';
            const Token *name = token + 1 + wrapped;
            if (name + wrapped < end && (!wrapped || name[1].name->kind == ')')) {
                copy = glsl_number_token(c, token, is_defined(c, name->name));
                token = name + wrapped;
            } else {
                glsl_error(c, &token->place, "write defined(NAME)");
            }
        }
        HH_PUSH(&c->scratch, resolved, copy);
    }
    if (resolved.count)
        glsl_expand(&p->expander, resolved.items, resolved.items + resolved.count, &expanded);
    Token last = {.place = end[-1].place, .name = glsl_name(&c->names, NULL, "")};
    HH_PUSH(&c->scratch, expanded, last);
    c->end = &expanded.items[expanded.count - 1];
    c->cursor.token = c->has_stopped ? c->end : expanded.items;
}

// Evaluates operators that bind at least as tightly as `precedence`. Other names count as zero.
static uint32_t evaluate(Compiler *c, int precedence, bool is_live, bool *is_sound) {
    enum { UNARY = 100 };
    glsl_descend(c);
    const Name *name = glsl_next(c)->name;
    uint32_t value = 0;
    bool is_unsigned;
    if (name->kind == '(') {
        value = evaluate(c, 1, is_live, is_sound);
        *is_sound &= glsl_accept(c, ')');
    } else if (name->kind == '+' || name->kind == '-' || name->kind == '!' || name->kind == '~') {
        value = evaluate(c, UNARY, is_live, is_sound);
        if (name->kind != '+') value = name->kind == '!' ? !value : ~value + (name->kind == '-');
    } else if (name->kind == T_NUMBER) {
        *is_sound &= glsl_read_integer(name->text, &value, &is_unsigned);
    } else {
        *is_sound &= name->kind == T_IDENTIFIER || glsl_is_keyword(name->kind);
        value = selects_this_stage(c, name);
    }
    while (glsl_peek(c) != T_ASSIGNMENT && glsl_peek(c) != T_STEP &&
           hh_operations[c->cursor.token->name->op].precedence >= precedence) {
        hh_op op = glsl_next(c)->name->op;
        bool is_decided = op == (value ? HH_OR : HH_AND);
        uint32_t right =
            evaluate(c, hh_operations[op].precedence + 1, is_live && !is_decided, is_sound);
        *is_sound &= glsl_calculate(op, true, value, right, &value) || !is_live;
    }
    c->recursion--;
    return value;
}

static uint32_t evaluate_line(Preprocessor *p, const Token *directive, const Token *end,
                              bool may_go_on) {
    bool is_sound = true;
    read_line(p, directive, end);
    uint32_t value = evaluate(p->c, 1, true, &is_sound);
    if (!is_sound || (glsl_peek(p->c) != T_END && !may_go_on))
        glsl_error(p->c, &directive->place, "#%s needs an expression of whole numbers",
                   directive->name->text);
    return value;
}

static bool is_version(const char *number, bool is_es) {
    static const char *const of_es[] = {"300", "310", "320"};
    static const char *const others[] = {"100", "110", "120", "130", "140", "150", "330",
                                         "400", "410", "420", "430", "440", "450", "460"};
    return (is_es ? HH_FIND_WORD(of_es, number) : HH_FIND_WORD(others, number)) >= 0;
}

// version = "#version" number [ "core" | "compatibility" | "es" ]
static void read_version(Preprocessor *p, const Token *directive, const Token *end) {
    enum { CORE, COMPATIBILITY, ES };
    static const char *const profiles[] = {
        [CORE] = "core", [COMPATIBILITY] = "compatibility", [ES] = "es"};
    Compiler *c = p->c;
    int words = (int)(end - directive) - 1;
    int profile = words > 1 ? HH_FIND_WORD(profiles, end[-1].name->text) : CORE;
    uint32_t number;
    bool is_unsigned;
    if (p->out.count > p->prelude_tokens || c->version) {
        glsl_error(c, &directive->place, "#version must come first, and only once%s",
                   c->version ? GLSL_STAGES_ADVICE : "");
    } else if (!words || words > 2 || profile < 0 ||
               !is_version(directive[1].name->text, profile == ES)) {
        glsl_error(c, &directive->place, "unknown version; write '#version 330 core'");
    } else {
        glsl_read_integer(directive[1].name->text, &number, &is_unsigned);
        c->version = (int)number;
        c->has_legacy_names = number < 150 || profile == COMPATIBILITY;
        c->is_lenient = c->has_legacy_names || profile == ES;
        glsl_predefine(c, "__VERSION__", c->version);
        if (number >= 150) glsl_predefine(c, profile == ES ? "GL_ES" : "GL_core_profile", 1);
        uint32_t newest_plain = hh_is_tessellation_stage(c->shader->stage) ? 400 : 330;
        if (c->is_lenient || number > newest_plain || directive != p->first + 1) glsl_leave_core(c);
        if (profile == COMPATIBILITY) glsl_predefine(c, "GL_compatibility_profile", 1);
    }
}

// extension = "#extension" name ":" ( "require" | "enable" | "warn" | "disable" )
static void read_extension(Compiler *c, const Token *directive, const Token *end) {
    enum { REQUIRE, ENABLE, WARN, DISABLE };
    static const char *const behaviours[] = {
        [REQUIRE] = "require", [ENABLE] = "enable", [WARN] = "warn", [DISABLE] = "disable"};
    const Token *name = directive + 1;
    int behaviour = HH_FIND_WORD(behaviours, end[-1].name->text);
    if (end - directive != 4 || name[1].name->kind != ':' || behaviour < 0) {
        glsl_error(c, &directive->place, "write '#extension NAME : enable'");
    } else if (behaviour == DISABLE || hh_equal(name->name->text, "GL_GOOGLE_include_directive") ||
               hh_equal(name->name->text, "GL_ARB_shading_language_include")) {
        return;
    } else if (name->name->entries && name->name->entries->flags & IS_EXTENSION) {
        c->is_lenient = true;
        c->has_legacy_names |= name->name->entries->flags & IS_LEGACY;
    } else if (behaviour == REQUIRE) {
        glsl_error(c, &name->place, "the extension %s is not supported", name->name->text);
    } else if (behaviour == ENABLE) {
        glsl_warn(c, &name->place, "the extension %s is not supported", name->name->text);
    }
}

// The text from one token to the end of its line, less a closing comment.
static const char *rest_of_line(Preprocessor *p, const Token *first, const Token *end) {
    if (first >= end) return "";
    size_t length = (size_t)(end[-1].offset - first->offset) + end[-1].name->length;
    return hh_copy_string(p->c->arena, p->source->file->text + first->offset, length);
}

typedef enum {
    IF,
    IFDEF,
    IFNDEF,
    ELIF,
    ELSE,
    ENDIF,
    DEFINE,
    UNDEF,
    VERSION,
    EXTENSION,
    PRAGMA,
    LINE,
    ERROR,
    INCLUDE
} Directive;

static const char *const directives[] = {
    [IF] = "if",           [IFDEF] = "ifdef",         [IFNDEF] = "ifndef", [ELIF] = "elif",
    [ELSE] = "else",       [ENDIF] = "endif",         [DEFINE] = "define", [UNDEF] = "undef",
    [VERSION] = "version", [EXTENSION] = "extension", [PRAGMA] = "pragma", [LINE] = "line",
    [ERROR] = "error",     [INCLUDE] = "include",
};

static bool opens_condition(int kind) {
    return kind == IF || kind == IFDEF || kind == IFNDEF;
}

static bool is_active(const Preprocessor *p) {
    return !p->is_in_other_stage &&
           (!p->conditions.count || p->conditions.items[p->conditions.count - 1].is_active);
}

static bool has_name(Compiler *c, const Token *directive, const Token *end) {
    int kind = directive[1].name->kind;
    if (directive + 1 < end && (kind == T_IDENTIFIER || kind == T_TYPE || glsl_is_keyword(kind)))
        return true;
    glsl_error(c, &directive->place, "#%s needs a name", directive->name->text);
    return false;
}

static void read_condition(Preprocessor *p, Directive kind, const Token *directive,
                           const Token *end) {
    Compiler *c = p->c;
    if (opens_condition(kind)) {
        Condition opened = {.directive = directive, .is_settled = !is_active(p)};
        HH_PUSH(&c->scratch, p->conditions, opened);
    }
    bool is_open = p->conditions.count > p->outer_conditions;
    Condition *top = is_open ? &p->conditions.items[p->conditions.count - 1] : NULL;
    if (!top || (top->has_else && kind != ENDIF)) {
        glsl_error(c, &directive->place, "this #%s has no #if", directive->name->text);
        return;
    }
    if (kind == ENDIF) p->conditions.count--;
    top->has_else = kind == ELSE;
    if (top->is_settled || kind == ENDIF)
        top->is_active = false;
    else if (kind == IF || kind == ELIF)
        top->is_active = evaluate_line(p, directive, end, false);
    else
        top->is_active = kind == ELSE || (has_name(c, directive, end) &&
                                          is_defined(c, directive[1].name) == (kind == IFDEF));
    top->is_settled |= top->is_active;

    // A driver has other extensions than we have, and might take another branch.
    for (; directive < end; directive++)
        if (hh_starts_with(directive->name->text, "GL_")) glsl_leave_core(c);
}

static void read_pragma(Preprocessor *p, const Token *directive, const Token *end) {
    const Token *first = directive + 1;
    if (first == end) return;
    p->source->is_once |= hh_equal(first->name->text, "once");
    if (!hh_equal(first->name->text, "hedgehog")) return;
    hh_pragma pragma = {.text = rest_of_line(p, first + 1, end),
                        .place = first[first + 1 < end].place,
                        .start = directive[-1].offset,
                        .end = end[-1].offset + (int)end[-1].name->length};
    HH_PUSH(p->c->arena, p->c->shader->pragmas, pragma);
}

static void read_file(Preprocessor *p, Source *source);

// include = "#include" ( '"' path '"' | "<" path ">" )
static void read_include(Preprocessor *p, const Token *directive) {
    Compiler *c = p->c;
    const hh_file *from = p->source->file;
    const hh_place *place = &directive->place;
    // A driver takes no includes, so it gets the stage printed from the tree.
    glsl_leave_core(c);
    const char *path =
        hh_read_include_path(&c->scratch, from->text + directive->offset + directive->name->length);
    const hh_file *file =
        path && from->name ? hh_find_include(&c->scratch, p->files, from->name, path) : NULL;
    if (!path) {
        glsl_error(c, place, "write '#include \"FILE\"'");
    } else if (!file) {
        glsl_error(c, place, "there is no '%s' among this effect's files", path);
    } else if (hh_check_text(file, c->shader->stage, c->diagnostics)) {
        Source *source = glsl_lex_file(c, file);
        if (source->is_once) return;
        p->included_tokens += source->tokens.count;
        // A file with a guard may be entered once more, and is then empty.
        if (source->open_count > 1)
            glsl_refuse(c, place, "'%s' includes itself; put '#pragma once' at its top",
                        file->name);
        else if (p->included_tokens > HH_MAX_INCLUDED_TOKENS)
            glsl_refuse(c, place, "the includes come to more than %d words and marks",
                        HH_MAX_INCLUDED_TOKENS);
        else
            read_file(p, source);
    }
}

static void start_section(Preprocessor *p, hh_stage_set named) {
    p->is_in_other_stage = !hh_has_stage(named, (int)p->c->shader->stage);
    glsl_leave_core(p->c);
}

// section = ( "#shader" | "#type" ) stage
static void read_section(Preprocessor *p, const Token *directive, const Token *end) {
    Compiler *c = p->c;
    const Name *name = directive[1].name;
    hh_stage_set named = directive + 1 < end ? hh_stage_of_heading(name->text, name->length) : 0;
    if (!named)
        glsl_error(c, &directive->place, "#%s needs a stage, such as '%s'", directive->name->text,
                   hh_stage_name(c->shader->stage));
    start_section(p, named);
}

static void read_directive(Preprocessor *p, const Token *directive, const Token *end) {
    Compiler *c = p->c;
    const Token *first = directive + 1;
    static const char *const reserved[] = {"defined", "__LINE__", "__FILE__", "__VERSION__"};
    int kind = HH_FIND_WORD(directives, directive->name->text);
    if (opens_condition(kind) || kind == ELIF || kind == ELSE || kind == ENDIF) {
        read_condition(p, kind, directive, end);
        return;
    }
    if (hh_is_heading(directive->name->text, directive->name->length) && !p->conditions.count) {
        read_section(p, directive, end);
        return;
    }
    if (!is_active(p)) return;
    switch (kind) {
    case DEFINE:
    case UNDEF:
        if (!has_name(c, directive, end)) break;
        if (hh_starts_with(first->name->text, "GL_") ||
            HH_FIND_WORD(reserved, first->name->text) >= 0)
            glsl_error(c, &first->place, "'%s' is a reserved word; choose another name",
                       first->name->text);
        else if (kind == DEFINE)
            glsl_define(c, first, end);
        else
            first->name->macro = NULL;
        break;
    case VERSION:
        // An include may have one of its own, for the sake of an editor.
        if (p->source->tokens.items == p->first || !(c->version || p->out.count))
            read_version(p, directive, end);
        break;
    case EXTENSION:
        glsl_leave_core(c);
        read_extension(c, directive, end);
        break;
    case PRAGMA: read_pragma(p, directive, end); break;
    case INCLUDE: read_include(p, directive); break;
    case LINE:
        glsl_leave_core(c);
        // Only __LINE__ follows it. Places stay true to the text, since an editor points at them.
        p->expander.line_shift = (int)(evaluate_line(p, directive, end, true) % (1U << 30)) -
                                 directive->place.line - (c->version >= 330);
        break;
    case ERROR: glsl_error(c, &directive->place, "#error %s", rest_of_line(p, first, end)); break;
    default: glsl_error(c, &directive->place, "GLSL has no #%s", directive->name->text);
    }
}

// Drops stray characters, and refuses deep brackets before the parser can recurse into them.
static void screen(Compiler *c, Tokens *tokens) {
    int kept = 0, depth = 0;
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        int kind = token->name->kind;
        if (kind == '(' || kind == '[' || kind == '{') depth++;
        if (depth && (kind == ')' || kind == ']' || kind == '}')) depth--;
        if (depth > HH_MAX_NESTING && !c->has_stopped)
            glsl_refuse(c, &token->place, "brackets nest more than %d deep", HH_MAX_NESTING);
        if (kind == T_STRAY && !c->has_stopped) glsl_report_stray(c, token);
        if (kind != T_STRAY) tokens->items[kept++] = *token;
        // GL_EXT_gpu_shader4 spells uint in two words.
        if (c->has_legacy_names && hh_equal(token->name->text, "unsigned") &&
            token[1].name->type == hh_scalar_type(HH_INT)) {
            tokens->items[kept - 1].name = glsl_name(&c->names, NULL, "uint");
            i++;
        }
    }
    tokens->count = kept;
}

static void note_definitions(Compiler *c, const Token *token) {
    for (; token->name->kind != T_END; token++)
        if (token->name->kind == '#' && hh_equal(token[1].name->text, "define"))
            glsl_name(&c->names, &c->owners.defined_macros, token[2].name->text)->is_marked = true;
}

static hh_stage_set banner_at(const Source *source, const Token *token) {
    return token->place.column == 1 ? hh_stage_of_banner(source->file->text + token->offset) : 0;
}

static void read_file(Preprocessor *p, Source *source) {
    Compiler *c = p->c;
    Preprocessor outer = *p;
    p->source = source;
    p->outer_conditions = p->conditions.count;
    p->expander.line_shift = 0;
    source->open_count++;
    note_definitions(c, source->tokens.items);
    for (const Token *token = source->tokens.items;
         token->name->kind != T_END && !c->has_stopped;) {
        const Token *start = token++;
        hh_stage_set banner = banner_at(source, start);
        bool is_directive = banner || start->name->kind == '#';
        while (token->name->kind != T_END &&
               !(token->starts_line &&
                 (is_directive || token->name->kind == '#' || banner_at(source, token))))
            token++;
        if (!is_directive && is_active(p)) glsl_expand(&p->expander, start, token, &p->out);
        if (banner)
            start_section(p, banner);
        else if (is_directive && token > start + 1)
            read_directive(p, start + 1, token);
    }
    if (p->conditions.count > p->outer_conditions)
        glsl_error(c, &p->conditions.items[p->outer_conditions].directive->place,
                   "this #if has no #endif");
    source->open_count--;
    p->conditions.count = p->outer_conditions;
    p->source = outer.source;
    p->outer_conditions = outer.outer_conditions;
    p->expander.line_shift = outer.expander.line_shift;
    p->is_in_other_stage = outer.is_in_other_stage;
}

void glsl_preprocess(Compiler *c, const hh_file *file, const hh_files *files) {
    Source *own = glsl_lex_file(c, file);
    Preprocessor p = {.expander = {.c = c, .budget = HH_MAX_MACRO_TOKENS},
                      .c = c,
                      .first = own->tokens.items,
                      .files = files};
    HH_START_LIST(&c->scratch, p.out, own->tokens.count);
    glsl_predefine(c, "__LINE__", 0);
    glsl_predefine(c, "__FILE__", 0);
    glsl_predefine(c, "GL_FRAGMENT_PRECISION_HIGH", 1);
    glsl_predefine(c, "__VERSION__", 110);
    if (file->prelude) {
        glsl_leave_core(c);
        read_file(&p, glsl_lex_file(c, file->prelude));
        p.prelude_tokens = p.out.count;
    }
    read_file(&p, own);

    HH_PUSH(&c->scratch, p.out, own->tokens.items[own->tokens.count - 1]);
    screen(c, &p.out);
    c->end = &p.out.items[p.out.count - 1];
    c->cursor.token = p.out.items;
}
