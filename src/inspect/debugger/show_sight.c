// Which objects can show a variable as colour.
#include "inspect/debugger/show.h"
#include "scene/passes/passes.h"
#include "scene/state.h"

static bool writes_colors(const hh_object *object) {
    enum { RED_GREEN_AND_BLUE = 7 };
    return ~object->effect->settings.state.masked_channels & RED_GREEN_AND_BLUE;
}

bool hh_is_in_sight(const hh_scene *scene, const hh_object *object) {
    if (scene->state->marks.is_alone) return object == scene->object;
    const hh_destination *destination = scene->script->passes.items[object->pass].destination;
    return !object->is_left_out && writes_colors(object) && !hh_first_target_of(destination);
}
