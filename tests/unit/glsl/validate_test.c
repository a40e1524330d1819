// The validator names the rule that a broken tree breaks.
#include "build.h"

#include "glsl/tree/query.h"
#include "glsl/tree/validate.h"

static const char text[] = "uniform int uCount;"
                           "float half_of(float x) { return x / 2.0; }"
                           "void main() {"
                           "    float sum = 0.0;"
                           "    for (int i = 0; i < uCount; i++) {"
                           "        if (i == 2) break;"
                           "        sum += half_of(gl_Position.z);"
                           "    }"
                           "}";

static hh_node *first(const hh_shader *shader, hh_node_kind kind) {
    return (hh_node *)hh_first_of_kind(shader->main->body, kind);
}

static void lose_a_type(hh_shader *shader) {
    first(shader, HH_LITERAL)->type = NULL;
}

static void lose_a_condition(hh_shader *shader) {
    first(shader, HH_IF)->children[0] = NULL;
}

static void put_a_statement_in_an_expression(hh_shader *shader) {
    first(shader, HH_ASSIGN)->children[1] = first(shader, HH_BREAK);
}

static void lose_an_argument(hh_shader *shader) {
    first(shader, HH_CALL)->child_count = 0;
}

static void mix_int_with_float(hh_shader *shader) {
    first(shader, HH_BINARY)->children[1] = first(shader, HH_LITERAL);
}

static void swizzle_past_the_end(hh_shader *shader) {
    first(shader, HH_SWIZZLE)->swizzle[0] = 4;
}

static void return_nothing(hh_shader *shader) {
    first(shader, HH_RETURN)->children[0] = NULL;
}

static void hide_an_effect(hh_shader *shader) {
    first(shader, HH_ASSIGN)->has_effects = false;
}

static void break_outside_the_loop(hh_shader *shader) {
    shader->main->body->children[0] = first(shader, HH_BREAK);
}

static void discard_a_vertex(hh_shader *shader) {
    first(shader, HH_BREAK)->kind = HH_DISCARD;
}

static void use_before_declaring(hh_shader *shader) {
    hh_node **statements = shader->main->body->children, *declaration = statements[0];
    statements[0] = statements[1];
    statements[1] = declaration;
}

static void use_the_callers_local(hh_shader *shader) {
    first(shader, HH_RETURN)->children[0]->children[0]->variable =
        first(shader, HH_DECLARE)->variable;
}

static void write_to_a_uniform(hh_shader *shader) {
    first(shader, HH_POSTFIX)->children[0]->variable = shader->globals.items[0];
}

static void share_an_id(hh_shader *shader) {
    first(shader, HH_CALL)->function->id = shader->main->id;
}

static void recurse(hh_shader *shader) {
    hh_node *call = first(shader, HH_CALL);
    first(shader, HH_RETURN)->children[0] = call;
}

static void miscount_loops(hh_shader *shader) {
    shader->loop_count = 0;
}

static void each_kind_of_damage_is_named(void **state) {
    static const struct {
        void (*damage)(hh_shader *shader);
        const char *rule;
    } cases[] = {
        {lose_a_type, "a node has a type"},
        {lose_a_condition, "a node has the children of its kind"},
        {put_a_statement_in_an_expression, "a node has the children of its kind"},
        {lose_an_argument, "a node has the children of its kind"},
        {mix_int_with_float, "types agree"},
        {swizzle_past_the_end, "types agree"},
        {return_nothing, "types agree"},
        {hide_an_effect, "a node's summary is up to date"},
        {break_outside_the_loop, "a jump or an emit stands where it can"},
        {discard_a_vertex, "a jump or an emit stands where it can"},
        {use_before_declaring, "a local is used in its scope"},
        {use_the_callers_local, "a local is used in its scope"},
        {write_to_a_uniform, "a target can be written to"},
        {share_an_id, "each function has its own id"},
        {recurse, "no function calls itself"},
        {miscount_loops, "an id is below the shader's count"},
    };
    Build *build = *state;
    for (int i = 0; i < HH_COUNT(cases); i++) {
        assert_true(build_stages(build, text, NULL, NULL));
        hh_shader *shader = build->program.stages[HH_VERTEX];
        assert_null(hh_validate(shader).rule);
        cases[i].damage(shader);
        const char *rule = hh_validate(shader).rule;
        assert_string_equal(rule ? rule : "none", cases[i].rule);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {BUILD_TEST(each_kind_of_damage_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
