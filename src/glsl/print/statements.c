// Printing statements and functions.
#include "glsl/print/print.h"

#include <assert.h>

// Deeper code is not indented further, so that the text grows linearly.
enum { DEEPEST_INDENT = 10 };

typedef struct {
    hh_printer *printer;
    hh_text out;
    int depth;
    bool is_main; // The only function that is printed as void.
} Body;

static const char *direction(const hh_variable *parameter) {
    return !parameter->copies_out ? "" : parameter->copies_in ? "inout " : "out ";
}

static void indent(Body *body) {
    for (int i = 0; i < body->depth && i < DEEPEST_INDENT; i++) hh_append(&body->out, "    ", 4);
}

// Prints `before`, then the expression if there is one.
static void phrase(Body *body, const char *before, const hh_node *expression) {
    hh_print(&body->out, "%s", before);
    if (expression) hh_print_expression(body->printer, &body->out, expression);
}

static void statement(Body *body, const hh_node *node);

// The children from `first` on and then the line `last`, if there is one, in braces.
static void braces(Body *body, const hh_node *node, int first, hh_place place, const char *last) {
    hh_print(&body->out, "{");
    hh_end_line(&body->out, place);
    body->depth++;
    for (int i = first; i < node->child_count; i++) statement(body, node->children[i]);
    if (last) {
        indent(body);
        hh_print(&body->out, "%s\n", last);
    }
    body->depth--;
    indent(body);
    hh_print(&body->out, "}");
}

static void loop(Body *body, const hh_node *node) {
    assert(!node->tests_last);
    phrase(body, "for (; ", node->children[0]);
    phrase(body, node->children[0] ? "; " : "true; ", node->children[2]);
    hh_print(&body->out, ") ");
    braces(body, node->children[1], 0, node->place, NULL);
}

// ES wants a statement after the last label, and none without a label. Direct3D always takes a
// case that stands alone, so every switch gets a default.
static const char *last_line_of_switch(const hh_node *node) {
    for (int i = 1; i < node->child_count; i++)
        if (node->children[i]->kind == HH_CASE && !node->children[i]->children[0]) return "break;";
    return node->child_count > 1 ? "break; default: break;" : "default: break;";
}

static void statement(Body *body, const hh_node *node) {
    hh_printer *printer = body->printer;
    const hh_node *first = hh_child(node, 0);
    const char *end = ";";
    if (node->kind == HH_DECLARE && node->variable->is_constant) return;
    indent(body);
    switch (node->kind) {
    case HH_BLOCK:
        braces(body, node, 0, (hh_place){0}, NULL);
        end = "";
        break;
    case HH_DECLARE:
        hh_print(&body->out, "%s %s", hh_print_type(printer, node->variable->type),
                 hh_print_variable(printer, node->variable));
        if (!first) break;
        hh_print(&body->out, " = ");
        hh_print_initializer(printer, &body->out, first);
        break;
    case HH_IF:
        phrase(body, "if (", first);
        for (int i = 1; hh_child(node, i); i++) {
            hh_print(&body->out, i == 1 ? ") " : " else ");
            braces(body, node->children[i], 0, node->place, NULL);
        }
        end = "";
        break;
    case HH_LOOP:
        loop(body, node);
        end = "";
        break;
    case HH_SWITCH:
        phrase(body, "switch (", first);
        hh_print(&body->out, ") ");
        braces(body, node, 1, node->place, last_line_of_switch(node));
        end = "";
        break;
    case HH_CASE:
        phrase(body, first ? "case " : "default", first);
        end = ":";
        break;
    case HH_BREAK: phrase(body, "break", NULL); break;
    case HH_CONTINUE: phrase(body, "continue", NULL); break;
    case HH_DISCARD: phrase(body, "discard", NULL); break;
    case HH_RETURN:
        phrase(body, first ? "return " : body->is_main ? "return" : "return true", first);
        break;
    default: phrase(body, "", node);
    }
    hh_print(&body->out, "%s", end);
    hh_end_line(&body->out, *end ? node->place : (hh_place){0});
}

const char *hh_print_main_body(hh_printer *printer, const hh_function *main) {
    Body body = {.printer = printer, .out.arena = printer->arena, .is_main = true};
    braces(&body, main->body, 0, main->place, NULL);
    return body.out.chars;
}

const char *hh_print_function(hh_printer *printer, const hh_function *function) {
    // Functions and variables are numbered apart, so their prefixes differ in case.
    const char *name =
        hh_printed_name(printer->arena, (char)(hh_stage_prefix(printer->stage) - 'a' + 'A'),
                        (unsigned)function->id, function->name);
    if (!hh_is_first_use(printer, name)) return name;
    Body body = {.printer = printer, .out.arena = printer->arena};
    hh_print(&body.out, "\n%s %s(", hh_print_type(printer, function->result), name);
    for (int i = 0; i < function->parameters.count; i++) {
        const hh_variable *parameter = function->parameters.items[i];
        hh_print(&body.out, "%s%s%s %s", i ? ", " : "", direction(parameter),
                 hh_print_type(printer, parameter->type), hh_print_variable(printer, parameter));
    }
    hh_print(&body.out, ") ");
    braces(&body, function->body, 0, function->place,
           function->result->kind == HH_VOID ? "return true;" : NULL);
    hh_print(&printer->module, "%s\n", body.out.chars);
    return name;
}
