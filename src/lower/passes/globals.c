// One GPU invocation runs the vertex shader for each corner, and ES takes only constants as the
// initialisers of globals. So a new main sets the globals, and then calls the author's.
#include "lower/passes/passes.h"

static hh_node *first_value(hh_builder *b, const hh_variable *global) {
    if (global->initializer) return global->initializer;
    if (global->system == HH_FRAG_DEPTH)
        return hh_build_component(
            b, hh_build_external(b, hh_numeric_type(HH_FLOAT, 4, 1), "gl_FragCoord"), 2);
    return hh_build_zeros(b, global->type);
}

const hh_shader *hh_lower_globals(hh_arena *arena, const hh_shader *shader,
                                  const hh_lowering *lowering) {
    (void)lowering;
    hh_builder b = hh_start_building(arena, shader);
    hh_nodes statements = {0};
    for (int i = 0; i < shader->globals.count; i++) {
        const hh_variable *global = shader->globals.items[i];
        b.place = global->place;
        hh_node *value = hh_is_reset(shader, global) ? first_value(&b, global) : NULL;
        if (value)
            HH_PUSH(arena, statements, hh_build_assign(&b, hh_build_reference(&b, global), value));
    }
    b.place = (hh_place){0};
    // barrier() may stand in no function but main.
    HH_PUSH(arena, statements,
            shader->stage == HH_TESS_CONTROL ? shader->main->body
                                             : hh_build_call(&b, shader->main, NULL, 0));
    b.shader->main = hh_build_function(&b, &hh_void, "shader");
    b.shader->main->body = hh_build_block(&b, statements.items, statements.count);
    return b.shader;
}
