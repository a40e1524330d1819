// Printing statements and functions.
#include "glsl/print/print.h"

// Deeper code is not indented further, so that the text grows linearly.
enum { DEEPEST_INDENT = 10 };

enum { LARGEST_ZEROED = 64 };

typedef struct {
    hh_printer *printer;
    hh_text out;
    int depth;
} Body;

const char *hh_direction(const hh_variable *parameter) {
    return !parameter->copies_out ? "" : parameter->copies_in ? "inout " : "out ";
}

static void indent(Body *body) {
    for (int i = 0; i < body->depth && i < DEEPEST_INDENT; i++) hh_print(&body->out, "    ");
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

static void approach(Body *body, const hh_node *node) {
    hh_printer *printer = body->printer;
    hh_approach way = printer->approach(printer, node);
    hh_print(&body->out, "%s", way.before);
    if (!way.silent) return;
    hh_node *const *parts = way.silent->children;
    const hh_node *test = node->tests_last ? NULL : parts[0];
    const hh_node *step = parts[node->tests_last ? 0 : 2];
    hh_print(&body->out, "for (uint hh_left = %s; hh_left > 0u", way.iterations);
    // These iterations are known to happen, so the test matters only for what it changes.
    if (test && test->has_effects) {
        hh_print(&body->out, " && ");
        hh_print_operand(printer, &body->out, test);
    }
    phrase(body, step ? "; hh_left--, " : "; hh_left--", step);
    hh_print(&body->out, ") ");
    braces(body, parts[1], 0, node->place, NULL);
    hh_print(&body->out, " %s\n", way.after);
    indent(body);
}

// Every loop becomes a `for`, since llvmpipe 22 and NVIDIA each miscompile a do-while whose test is
// compound. One that seeks has a single iteration, so that its break and continue keep their
// meaning.
static void loop(Body *body, const hh_node *node) {
    hh_printer *printer = body->printer;
    hh_text *out = &body->out;
    const hh_node *test = node->children[0], *step = node->children[2];
    bool numbers_iterations = node->seek || node->tests_last;
    if (node->seek) {
        approach(body, node);
        // No later iteration needs the step, and NVIDIA would run it even after a break.
        if (!hh_first_of_kind(step, HH_EMIT)) step = NULL;
    }
    hh_print(out, numbers_iterations ? "for (int hh_round = 0; " : "for (; ");
    if (printer->before_test) hh_print(out, "%s && ", printer->before_test);
    if (numbers_iterations)
        hh_print(out, node->tests_last ? "(hh_round == 0 || " : "hh_round < 1 && ");
    if (test)
        hh_print_operand(printer, out, test);
    else
        hh_print(out, "true");
    if (node->tests_last) hh_print(out, node->seek ? ") && hh_round < 1" : ")");
    if (printer->after_test) hh_print(out, " && %s", printer->after_test);
    phrase(body, !numbers_iterations ? "; " : step ? "; hh_round++, " : "; hh_round++", step);
    hh_print(out, ") ");
    braces(body, node->children[1], 0, node->place, NULL);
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
        (first->kind == HH_COMMA ? hh_print_operand : hh_print_expression)(printer, &body->out,
                                                                           first);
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
        // ES wants a statement after the last label, and none without a label.
        braces(body, node, 1, node->place, node->child_count > 1 ? "break;" : "default: break;");
        end = "";
        break;
    case HH_CASE:
        phrase(body, first ? "case " : "default", first);
        end = ":";
        break;
    case HH_BREAK: phrase(body, "break", NULL); break;
    case HH_CONTINUE: phrase(body, "continue", NULL); break;
    case HH_DISCARD: phrase(body, "discard", NULL); break;
    case HH_RETURN: phrase(body, first ? "return " : "return true", first); break;
    default: phrase(body, "", node);
    }
    hh_print(&body->out, "%s", end);
    hh_end_line(&body->out, *end ? node->place : (hh_place){0});
}

const char *hh_print_function(hh_printer *printer, const hh_function *function) {
    // Functions and variables are numbered apart, so their prefixes differ in case.
    const char *name = hh_printed_name(printer->arena, "VGF"[printer->stage],
                                       (unsigned)function -> id, function -> name);
    if (!hh_is_first_use(printer, name)) return name;
    Body body = {.printer = printer, .out.arena = printer->arena};
    hh_print(&body.out, "\n%s %s(", hh_print_type(printer, function->result), name);
    for (int i = 0; i < function->parameters.count; i++) {
        const hh_variable *parameter = function->parameters.items[i];
        hh_print(&body.out, "%s%s%s %s", i ? ", " : "", hh_direction(parameter),
                 hh_print_type(printer, parameter->type), hh_print_variable(printer, parameter));
    }
    hh_print(&body.out, ") ");
    braces(&body, function->body, 0, function->place,
           function->result->kind == HH_VOID ? "return true;" : NULL);
    hh_print(&printer->module, "%s\n", body.out.chars);
    return name;
}

void hh_print_entry(hh_printer *printer, const char *name, const hh_shader *shader,
                    const hh_function *main) {
    hh_text out = {.arena = printer->arena};
    hh_print(&out, "\nvoid %s() {\n", name);
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *global = shader->globals.items[i];
        // Authors lean on a global starting at zero, but zeroing a large one would take pages.
        bool is_set = global->initializer || global->storage == HH_OUTPUT ||
                      global->type->words <= LARGEST_ZEROED;
        if (!hh_is_reset(global) || !is_set) continue;
        hh_print(&out, "    %s = ", hh_print_variable(printer, global));
        if (global->initializer)
            hh_print_operand(printer, &out, global->initializer);
        else if (global->system == HH_FRAG_DEPTH)
            hh_print(&out, "gl_FragCoord.z");
        else
            hh_print_value(printer, &out, global->type, NULL);
        hh_print(&out, ";");
        hh_end_line(&out, global->place);
    }
    hh_print(&out, "    %s();\n}\n", hh_print_function(printer, main));
    hh_print(&printer->module, "%s", out.chars);
}
