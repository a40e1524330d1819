// Which objects can show a variable as colour.
#include "inspect/debugger/show.h"
#include "scene/passes/passes.h"
#include "scene/state.h"

static bool writes_colors(const hh_object *object) {
    enum { RED_GREEN_AND_BLUE = 7 };
    return ~object->effect->settings.state.masked_channels & RED_GREEN_AND_BLUE;
}

static bool has_target(const hh_script *script, int pass) {
    return hh_first_target_of(script->passes.items[pass].destination);
}

bool hh_is_pass_in_sight(const hh_scene *scene, int pass) {
    const hh_script *script = scene->script;
    bool may_peek = script->more && !scene->state->marks.is_alone;
    hh_peek peek = may_peek ? hh_peek_of(script->more) : (hh_peek){0};
    if (!peek.is_on) return !has_target(script, pass);
    bool are_on_screen = !has_target(script, pass) && !has_target(script, peek.pass);
    return peek.picture == 0 && (pass == peek.pass || (pass < peek.pass && are_on_screen));
}

bool hh_is_in_sight(const hh_scene *scene, const hh_object *object) {
    if (scene->state->marks.is_alone && object == scene->object) return true;
    return !object->is_left_out && writes_colors(object) &&
           hh_is_pass_in_sight(scene, object->pass);
}

const char *hh_why_out_of_sight(hh_arena *arena, const hh_scene *scene, const hh_object *object) {
    const hh_script *script = scene->script;
    if (hh_steps_particles(script, object)) return "only steps particles";
    if (!writes_colors(object) || !hh_has_picture(&script->passes.items[object->pass], 0))
        return "writes no colours";
    return has_target(script, object->pass)
               ? hh_format(arena, "is drawn into a target; look at the colours of pass %d",
                           object->pass)
               : "is not in this picture; look at the finished frame";
}
