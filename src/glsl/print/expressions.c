// Printing expressions, with only the brackets that they need.
#include "glsl/print/print.h"

// The binary operators lie between CONDITIONAL and PREFIX, in the order of their precedence.
enum { COMMA, ASSIGNMENT, CONDITIONAL, OR, PREFIX = OR + 11, POSTFIX };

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
    if (*before || needs_brackets) hh_print(out, needs_brackets ? "%s(" : "%s", before);
    hh_print_expression(printer, out, node);
    if (needs_brackets) hh_print(out, ")");
}

void hh_print_initializer(hh_printer *printer, hh_text *out, const hh_node *node) {
    part(printer, out, "", node, ASSIGNMENT);
}

static void application(hh_printer *printer, hh_text *out, const char *name, const hh_node *node) {
    bool wraps = node->kind == HH_CONSTRUCT && hh_holds_arrays(node->type);
    hh_print(out, "%s(", name);
    for (int i = 0; i < node->child_count; i++) {
        if (i) hh_print(out, ", ");
        if (wraps) hh_print(out, "%s(", hh_print_element_type(printer, node->type));
        hh_print_initializer(printer, out, node->children[i]);
        if (wraps) hh_print(out, ")");
    }
    hh_print(out, ")");
}

static const char *callee(hh_printer *printer, const hh_function *function) {
    if (!function->is_native && function->body) return hh_print_function(printer, function);
    // Samplers of one shape are printed as one type.
    bool is_cast = function->op == HH_REINTERPRET && function->result->kind == HH_SAMPLER;
    return is_cast ? "" : function->name;
}

static void selection(hh_printer *printer, hh_text *out, const hh_node *node) {
    const hh_type *whole = node->children[0]->type;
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
        hh_print_expression(printer, out, children[0]);
        hh_print(out, " %s=", spelling);
        part(printer, out, " ", children[1], ASSIGNMENT);
        break;
    case HH_POSTFIX:
        hh_print_expression(printer, out, children[0]);
        hh_print(out, "%s%s", spelling, spelling);
        break;
    case HH_CONDITIONAL:
        part(printer, out, "", children[0], OR);
        part(printer, out, " ? ", children[1], ASSIGNMENT);
        part(printer, out, " : ", children[2], ASSIGNMENT);
        break;
    case HH_COMMA:
        part(printer, out, "", children[0], COMMA);
        part(printer, out, ", ", children[1], ASSIGNMENT);
        break;
    case HH_CONSTRUCT: application(printer, out, hh_print_type(printer, node->type), node); break;
    case HH_CALL: application(printer, out, callee(printer, node->function), node); break;
    case HH_BARRIER: hh_print(out, "barrier()"); break;
    case HH_EMIT: hh_print(out, "hh_emit()"); break;
    case HH_END_PRIMITIVE: hh_print(out, "hh_end()"); break;
    default: selection(printer, out, node);
    }
}
