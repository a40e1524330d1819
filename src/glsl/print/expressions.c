// Printing expressions, with only the brackets that they need.
#include "glsl/print/print.h"

// The binary operators lie between CONDITIONAL and PREFIX, in the order of their precedence.
enum { COMMA, ASSIGNMENT, CONDITIONAL, OR, AND = OR + 2, PREFIX = OR + 11, POSTFIX };

static int precedence(const hh_node *node) {
    switch (node->kind) {
    case HH_COMMA: return COMMA;
    case HH_ASSIGN: return ASSIGNMENT;
    case HH_CONDITIONAL: return CONDITIONAL;
    case HH_BINARY: return CONDITIONAL + hh_operations[node->op].precedence;
    case HH_UNARY: return PREFIX;
    default: return POSTFIX;
    }
}

// Prints `before`, then the node, in brackets if it binds less tightly than `least`.
static void part(hh_printer *printer, hh_text *out, const char *before, const hh_node *node,
                 int least) {
    bool needs_brackets = precedence(node) < least;
    hh_print(out, needs_brackets ? "%s(" : "%s", before);
    hh_print_expression(printer, out, node);
    if (needs_brackets) hh_print(out, ")");
}

void hh_print_operand(hh_printer *printer, hh_text *out, const hh_node *node) {
    part(printer, out, "", node, AND);
}

static void selection(hh_printer *printer, hh_text *out, const hh_node *node, bool is_target);

// For what is written to.
static void target(hh_printer *printer, hh_text *out, const hh_node *node) {
    if (node->kind == HH_VARIABLE)
        hh_print_expression(printer, out, node);
    else
        selection(printer, out, node, true);
}

static void application(hh_printer *printer, hh_text *out, const char *name, const hh_node *node) {
    bool wraps = node->kind == HH_CONSTRUCT && hh_holds_arrays(node->type);
    hh_print(out, "%s(", name);
    for (int i = 0; i < node->child_count; i++) {
        if (i) hh_print(out, ", ");
        if (node->kind == HH_CALL && hh_written_by(node, i))
            target(printer, out, node->children[i]);
        else
            part(printer, out, wraps ? hh_print_element_type(printer, node->type) : "",
                 node->children[i], wraps ? POSTFIX + 1 : ASSIGNMENT);
    }
    hh_print(out, ")");
}

// ES converts nothing, so a call that hands an int out to a float goes through an adapter.
static const char *adapted(hh_printer *printer, const hh_node *call, const char *callee) {
    hh_arena *arena = printer->arena;
    hh_text name = {.arena = arena}, list = name, before = name, arguments = name, after = name;
    hh_print(&name, "a%s", callee);
    for (int i = 0; i < call->child_count; i++) {
        const hh_variable *parameter = call->function->parameters.items[i];
        const char *type = hh_print_type(printer, call->children[i]->type), *comma = i ? ", " : "";
        bool converts = parameter->type->kind != call->children[i]->type->kind;
        hh_print(&list, "%s%s%s p%d", comma, hh_direction(parameter), type, i);
        hh_print(&arguments, "%s%c%d", comma, converts ? 'q' : 'p', i);
        if (!converts) continue;
        hh_print(&name, "x%d", i);
        hh_print(&before, "%s q%d; ", parameter->type->name, i);
        hh_print(&after, "p%d = %s(q%d); ", i, type, i);
    }
    if (!after.length) return callee;
    const char *result = hh_print_type(printer, call->type);
    if (hh_is_first_use(printer, name.chars))
        hh_print(&printer->module, "%s %s(%s) { %s%s r = %s(%s); %sreturn r; }\n", result,
                 name.chars, list.chars, before.chars, result, callee, arguments.chars,
                 after.chars);
    return name.chars;
}

static void call(hh_printer *printer, hh_text *out, const hh_node *node) {
    const hh_function *function = node->function;
    const char *name = function->name;
    if (!function->is_native && function->body)
        name = hh_print_function(printer, function);
    else if (function->op == HH_REINTERPRET && node->type->kind == HH_SAMPLER)
        name = "";
    application(printer, out, function->is_native ? name : adapted(printer, node, name), node);
}

// WebGL allows neither ?: nor a comma on a struct or an array. There the value goes round by a
// global: `take(c ? put(a) : put(b))`.
static void choice_or_sequence(hh_printer *printer, hh_text *out, const hh_node *node) {
    const char *put = "";
    int least = ASSIGNMENT;
    if (hh_is_aggregate(node->type)) {
        const char *type = hh_print_type(printer, node->type);
        const char *held =
            hh_format(printer->arena, "hh_held_%c%d_%d", *hh_stage_name(printer->stage),
                      node->place.line, node->place.column);
        while (!hh_is_first_use(printer, held)) held = hh_format(printer->arena, "%sx", held);
        hh_print(&printer->module,
                 "%s %s;\nbool %s_put(%s v) { %s = v; return true; }\n%s %s_take(bool b) { return "
                 "%s; }\n",
                 type, held, held, type, held, type, held, held);
        hh_print(out, "%s_take((", held);
        put = hh_format(printer->arena, "%s_put", held);
        least = POSTFIX + 1;
    }
    part(printer, out, "", node->children[0], node->kind == HH_COMMA ? COMMA : OR);
    for (int i = 1; i < node->child_count; i++) {
        hh_print(out, node->kind == HH_COMMA ? ", " : i == 1 ? " ? " : " : ");
        part(printer, out, put, node->children[i], least);
    }
    if (*put) hh_print(out, "))");
}

// A GPU keeps an array in slow memory if any index into it is worked out at run time, as it is in a
// loop that seeks. A short one stays in registers if its elements are chosen by comparisons.
static bool pick(hh_printer *printer, hh_text *out, const hh_node *node) {
    enum { LONGEST = 8 };
    const hh_node *array = node->children[0];
    int length = array->type->length;
    if (node->kind != HH_INDEX || node->children[1]->is_constant || array->kind != HH_VARIABLE ||
        array->variable->storage == HH_UNIFORM || array->type->kind != HH_ARRAY ||
        length > LONGEST || !hh_is_numeric(node->type))
        return false;
    const char *type = node->type->name, *name = hh_print_variable(printer, array->variable);
    hh_text head = {.arena = printer->arena}, body = head;
    hh_print(&head, "%s hh_pick(int i", type);
    part(printer, out, "hh_pick(int", node->children[1], POSTFIX + 1);
    for (int i = 0; i < length; i++) {
        hh_print(out, ", %s[%d]", name, i);
        hh_print(&head, ", %s a%d", type, i);
        hh_print(&body, i < length - 1 ? "i == %d ? a%d : " : "a%d", i, i);
    }
    hh_print(out, ")");
    if (hh_is_first_use(printer, head.chars))
        hh_print(&printer->module, "%s) { return %s; }\n", head.chars, body.chars);
    return true;
}

static void selection(hh_printer *printer, hh_text *out, const hh_node *node, bool is_target) {
    const hh_type *whole = node->children[0]->type;
    if (is_target)
        target(printer, out, node->children[0]);
    else if (pick(printer, out, node))
        return;
    else
        part(printer, out, "", node->children[0], POSTFIX);
    if (node->kind == HH_INDEX) {
        part(printer, out, "[", node->children[1], COMMA);
        hh_print(out, hh_holds_arrays(whole) ? "].e" : "]");
    } else if (node->kind == HH_FIELD) {
        hh_print(out, ".%s",
                 hh_printed_name(printer->arena, 'm', (unsigned)node->field,
                                 whole->fields[node->field].name));
    } else {
        for (int i = 0; i < node->type->words; i++)
            hh_print(out, i ? "%c" : ".%c", "xyzw"[node->swizzle[i]]);
    }
}

void hh_print_expression(hh_printer *printer, hh_text *out, const hh_node *node) {
    hh_node *const *children = node->children;
    const char *spelling = node->op ? hh_operations[node->op].spelling : "";
    switch (node->kind) {
    case HH_LITERAL: hh_print_value(printer, out, node->type, &node->bits); break;
    case HH_VARIABLE: hh_print(out, "%s", hh_print_variable(printer, node->variable)); break;
    case HH_UNARY: part(printer, out, spelling, children[0], POSTFIX); break;
    case HH_BINARY:
        part(printer, out, "", children[0], precedence(node));
        hh_print(out, " %s", spelling);
        part(printer, out, " ", children[1], precedence(node) + 1);
        break;
    case HH_ASSIGN:
        target(printer, out, children[0]);
        hh_print(out, " %s=", spelling);
        part(printer, out, " ", children[1], ASSIGNMENT);
        break;
    case HH_POSTFIX:
        target(printer, out, children[0]);
        hh_print(out, "%s%s", spelling, spelling);
        break;
    case HH_CONDITIONAL:
    case HH_COMMA: choice_or_sequence(printer, out, node); break;
    case HH_CONSTRUCT: application(printer, out, hh_print_type(printer, node->type), node); break;
    case HH_CALL: call(printer, out, node); break;
    case HH_EMIT: hh_print(out, "hh_emit()"); break;
    case HH_END_PRIMITIVE: hh_print(out, "hh_end()"); break;
    default: selection(printer, out, node, false);
    }
}
