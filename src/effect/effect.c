#include "effect/effect.h"

#include "effect/defaults.h"
#include "effect/files.h"
#include "effect/patches.h"
#include "effect/pragmas.h"

#include <string.h>

typedef struct {
    hh_effect *effect;
    hh_arena *arena;
    const hh_host *host;
    hh_overrides overrides;
    hh_diagnostics *diagnostics;
} Builder;

// Puts the role that a bind pragma gives, if one does, in place of the guess.
static bool override(Builder *builder, const char *name, const hh_type *type, bool is_attribute,
                     hh_binding *binding) {
    bool is_overridden = false;
    for (int i = 0; i < builder->overrides.count; i++) {
        hh_override *each = &builder->overrides.items[i];
        if (!hh_equal(each->setting.name, name)) continue;
        *binding = hh_guess_binding(each->setting.value, type, is_attribute);
        if (!binding->role && !hh_equal(each->setting.value, "none") && !each->is_used)
            hh_fail_at(builder->diagnostics, each->place, "'%s' is not a role for the %s %s",
                       each->setting.value, hh_type_name(builder->arena, type), name);
        is_overridden = each->is_used = true;
    }
    return is_overridden;
}

static void add_parameters(Builder *builder, hh_parameters *parameters,
                           const hh_variable *uniform) {
    int first = parameters->list.count;
    hh_parameters_add(builder->arena, parameters, uniform);
    for (int i = first; i < parameters->list.count; i++) {
        hh_parameter *parameter = &parameters->list.items[i];
        parameter->is_bound =
            override(builder, parameter->name, parameter->type, false, &parameter->binding);
    }
}

// The roles of those parameters that a stage really reads, a bit for each. Inverses undo a
// transform and do not count.
static unsigned roles_read(const hh_parameters *parameters, const hh_shader *shader) {
    unsigned roles = 0;
    for (int i = 0; shader && i < shader->globals.count; i++) {
        const hh_variable *variable = shader->globals.items[i];
        if (variable->storage != HH_UNIFORM || !variable->is_read) continue;
        for (int k = 0; k < parameters->list.count; k++) {
            const hh_parameter *parameter = &parameters->list.items[k];
            hh_binding binding = parameter->binding;
            if (binding.role && !binding.is_inverse &&
                hh_equal(parameter->uniform->link_name, variable->link_name))
                roles |= 1U << binding.role;
        }
    }
    return roles;
}

// With no input named like a position, it is the one at location 0, or else the first vec3 or vec4.
static int fitness_for_position(const hh_variable *input) {
    if (!hh_role_fits(HH_ROLE_POSITION, input->type, true)) return 0;
    return input->location == 0 ? 3 : input->type->rows >= 3 ? 2 : 1;
}

hh_attribute hh_attribute_by_role(const hh_vertex_input *input) {
    hh_role role = input->binding.role;
    return role ? (hh_attribute)(role - HH_ROLE_POSITION) : HH_ATTRIBUTE_NONE;
}

static void bind_inputs(Builder *builder) {
    hh_effect *effect = builder->effect;
    hh_shader *vertex = effect->program.stages[HH_VERTEX];
    int best = -1, best_fitness = 0;
    for (int i = 0; i < vertex->globals.count; i++) {
        hh_variable *variable = vertex->globals.items[i];
        if (variable->storage != HH_INPUT || variable->system != HH_ORDINARY) continue;
        hh_binding binding = hh_guess_binding(variable->name, variable->type, true);
        bool is_settled = override(builder, variable->name, variable->type, true, &binding);
        int fitness = binding.role == HH_ROLE_POSITION ? 4
                      : binding.role || is_settled     ? 0
                                                       : fitness_for_position(variable);
        if (fitness > best_fitness) {
            best = effect->inputs.count;
            best_fitness = fitness;
        }
        HH_PUSH(builder->arena, effect->inputs, (hh_vertex_input){variable, binding});
    }
    if (best >= 0) effect->inputs.items[best].binding.role = HH_ROLE_POSITION;

    for (int i = 0; i < effect->inputs.count; i++) {
        hh_variable *variable = effect->inputs.items[i].variable;
        variable->attribute = builder->host->attribute_of(&effect->inputs.items[i]);
        // Zeros for a size or a direction would leave the picture blank. A uniform has a value that
        // shows something, and a control.
        if (variable->attribute == HH_ATTRIBUTE_NONE && variable->is_read) {
            variable->storage = HH_UNIFORM;
            vertex->is_plain_core = false;
        }
    }
}

static void collect_parameters(Builder *builder) {
    static const uint8_t order[] = {HH_TESS_CONTROL, HH_TESS_EVALUATION, HH_GEOMETRY, HH_VERTEX,
                                    HH_FRAGMENT};
    hh_effect *effect = builder->effect;
    const hh_variables *uniforms = &effect->program.uniforms;
    for (int turn = 0; turn < HH_STAGE_COUNT; turn++)
        for (int i = 0; i < uniforms->count; i++)
            if (uniforms->items[i]->place.stage == order[turn])
                add_parameters(builder, &effect->parameters, uniforms->items[i]);
    if (effect->program.patch_size) hh_mark_tessellation_parameters(effect);
    hh_parameters_start(builder->arena, &effect->parameters, effect->program.uniform_words);

    for (int i = 0; i < builder->overrides.count; i++) {
        const hh_override *each = &builder->overrides.items[i];
        if (!each->is_used)
            hh_warn_at(builder->diagnostics, each->place, "there is no '%s' to bind",
                       each->setting.name);
    }
}

static hh_role transform_of(unsigned roles) {
    unsigned transform = 0;
    for (unsigned role = HH_ROLE_MODEL; role <= HH_ROLE_MODEL_VIEW_PROJECTION; role++)
        if (roles >> role & 1 && role != HH_ROLE_NORMAL_MATRIX) transform |= role;
    return (hh_role)(transform & HH_ROLE_VIEW_PROJECTION);
}

// The roles that one of the author's shaders reads. The effect's own parameters come only with
// linking, which needs the default stages.
static unsigned roles_before_linking(Builder *builder, const hh_shader *shader) {
    hh_parameters parameters = {0};
    for (int i = 0; shader && i < shader->globals.count; i++)
        if (shader->globals.items[i]->storage == HH_UNIFORM)
            add_parameters(builder, &parameters, shader->globals.items[i]);
    return roles_read(&parameters, shader);
}

static const char *default_vertex_shader(Builder *builder, const hh_shader *next) {
    hh_shader *const *stages = builder->effect->program.stages;
    unsigned roles = roles_before_linking(builder, stages[HH_TESS_EVALUATION]) |
                     roles_before_linking(builder, stages[HH_GEOMETRY]);
    if (!transform_of(roles)) roles |= roles_before_linking(builder, next);
    unsigned in_world_space = 1U << HH_ROLE_LIGHT_POSITION | 1U << HH_ROLE_LIGHT_DIRECTION |
                              1U << HH_ROLE_CAMERA_POSITION;
    hh_needs needs = next->stage == HH_FRAGMENT
                         ? (hh_needs){.wants_world_space = roles & in_world_space}
                         : (hh_needs){.applied = transform_of(roles),
                                      .turns_normals = roles >> HH_ROLE_NORMAL_MATRIX & 1};
    return hh_default_vertex_shader(builder->arena, next, needs);
}

// The first of the author's shaders after a stage, or else the default fragment shader or NULL.
static const hh_shader *shader_after(const hh_effect *effect, hh_stage stage) {
    do stage++;
    while (stage != HH_FRAGMENT && (!effect->program.stages[stage] || effect->is_default[stage]));
    return effect->program.stages[stage];
}

static const char *default_text(Builder *builder, hh_stage stage, const hh_shader *beside) {
    const hh_effect *effect = builder->effect;
    hh_shader *const *stages = effect->program.stages;
    switch (stage) {
    case HH_VERTEX: return default_vertex_shader(builder, beside);
    case HH_TESS_CONTROL:
        return hh_default_control_shader(builder->arena, beside, effect->program.patch_size);
    case HH_TESS_EVALUATION: {
        unsigned roles = roles_before_linking(builder, stages[HH_VERTEX]) |
                         roles_before_linking(builder, stages[HH_GEOMETRY]);
        return hh_default_evaluation_shader(builder->arena, beside, shader_after(effect, stage),
                                            transform_of(roles) & HH_ROLE_PROJECTION);
    }
    default: return hh_default_fragment_shader(builder->arena, beside);
    }
}

// A default stage is made to suit the shader beside it.
static bool compile_default(Builder *builder, hh_stage stage) {
    hh_program *program = &builder->effect->program;
    const hh_shader *beside = stage == HH_FRAGMENT          ? hh_last_vertex_stage(program)
                              : stage == HH_TESS_EVALUATION ? program->stages[HH_TESS_CONTROL]
                              : stage == HH_VERTEX && program->patch_size
                                  ? program->stages[HH_TESS_CONTROL]
                                  : shader_after(builder->effect, stage);
    const char *text = default_text(builder, stage, beside);
    // Its warnings, such as for an old name that its neighbour made it use, would point at text
    // that the author has never seen.
    hh_diagnostics own = {.arena = builder->arena};
    program->stages[stage] =
        hh_compile(builder->arena, stage, text, strlen(text), hh_evaluate, &own);
    if (!program->stages[stage])
        return hh_fail_at(
            builder->diagnostics, beside->main->place,
            "this shader needs a %s shader of its own; the default cannot serve it (%s)",
            hh_stage_name(stage), own.list.items[0].message);
    if (hh_is_tessellation_stage(stage))
        hh_link_default_as(builder->arena, program->stages[stage], beside);
    return true;
}

// The outer stages come last, as they must suit the inner ones.
static bool compile_defaults(Builder *builder) {
    static const uint8_t order[] = {HH_TESS_CONTROL, HH_TESS_EVALUATION, HH_VERTEX, HH_FRAGMENT};
    for (int i = 0; i < HH_COUNT(order); i++)
        if (builder->effect->is_default[order[i]] && !compile_default(builder, order[i]))
            return false;
    return true;
}

static const char *suitable_mesh(const hh_shader *geometry, hh_role applied) {
    switch (geometry ? geometry->input : HH_TRIANGLES) {
    // Shapes built round points in clip space are large, and many would merge into one patch.
    case HH_POINTS: return applied || geometry->output == HH_POINTS ? "points" : "cube";
    case HH_LINES: return "helix";
    case HH_LINES_ADJACENCY: return "curve";
    default: return "bunny";
    }
}

// Early, while an explosion is still in view.
double hh_opening_time(const hh_parameter *clock) {
    return clock && clock->has_range ? clock->low + (clock->high - clock->low) / 5 : 1;
}

static unsigned roles_in(const hh_effect *effect, hh_stage stage) {
    return roles_read(&effect->parameters, effect->program.stages[stage]);
}

void hh_find_transforms(hh_effect *effect) {
    // A control shader's matrices measure edges, and seldom move them.
    unsigned later = roles_in(effect, HH_TESS_EVALUATION) | roles_in(effect, HH_GEOMETRY);
    effect->transform = transform_of(roles_in(effect, HH_VERTEX) | later);
    effect->chain_transform = transform_of(later);
}

static void choose_opening(hh_effect *effect) {
    hh_find_transforms(effect);
    unsigned roles = 0;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) roles |= roles_in(effect, stage);
    if (roles >> HH_ROLE_TIME & 1)
        for (int i = effect->parameters.list.count; i--;)
            if (effect->parameters.list.items[i].binding.role == HH_ROLE_TIME)
                effect->clock = &effect->parameters.list.items[i];

    const hh_shader *geometry = effect->program.stages[HH_GEOMETRY];
    effect->opening = (hh_preset){
        .assignments = "",
        .mesh = effect->program.patch_size ? hh_suit_patches(effect)
                                           : suitable_mesh(geometry, effect->chain_transform),
        .camera = "25,15,3",
        .time = hh_opening_time(effect->clock),
    };
}

static bool build(Builder *builder) {
    hh_effect *effect = builder->effect;
    hh_diagnostics *diagnostics = builder->diagnostics;
    int earlier_errors = diagnostics->error_count;
    if (!hh_compile_stages(builder->arena, &effect->files, builder->host->stages, &effect->program,
                           diagnostics))
        return false;
    effect->program.patch_size = hh_infer_patch_size(&effect->program);
    if (effect->program.patch_size && builder->host->patch_size)
        effect->program.patch_size = builder->host->patch_size;
    effect->implied.patch_size = (uint32_t)effect->program.patch_size;
    bool has_shader = false;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        has_shader |= effect->program.stages[stage] != NULL;
        bool is_needed = hh_stages[stage].is_required ||
                         (hh_is_tessellation_stage(stage) && effect->program.patch_size);
        effect->is_default[stage] = is_needed && !effect->program.stages[stage];
    }
    if (!has_shader)
        return hh_fail(diagnostics, "there is no shader: every stage is missing or empty");
    if (!hh_read_early_pragmas(effect, &builder->overrides, diagnostics)) return false;
    if (!compile_defaults(builder)) return false;
    bind_inputs(builder);
    if (!hh_link(builder->arena, &effect->program, diagnostics)) return false;
    collect_parameters(builder);
    choose_opening(effect);
    effect->settings = effect->implied;
    hh_read_pragmas(effect, diagnostics);
    if (diagnostics->error_count > earlier_errors) return false;
    effect->pipeline = hh_pipeline_build(builder->arena, &effect->program, diagnostics);
    if (effect->pipeline) effect->patches = hh_find_patch_layout(effect);
    return effect->pipeline;
}

// Takes the arena over.
static hh_effect *make(hh_arena arena, hh_files files, const hh_host *host,
                       hh_diagnostics *diagnostics) {
    hh_effect *effect = HH_NEW(&arena, hh_effect, 1);
    *effect = (hh_effect){.arena = arena, .files = files};
    if (build(&(Builder){effect, &effect->arena, host, .diagnostics = diagnostics})) return effect;
    hh_effect_free(effect);
    return NULL;
}

hh_effect *hh_effect_hosted(const hh_files *files, const hh_host *host,
                            hh_diagnostics *diagnostics) {
    return make((hh_arena){0}, *files, host, diagnostics);
}

hh_effect *hh_effect_new(const hh_files *files, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    hh_files copies = {0};
    hh_host host = {.attribute_of = hh_attribute_by_role};
    if (hh_accept_files(&arena, files, &copies, diagnostics) &&
        hh_choose_stages(&copies, host.stages, diagnostics))
        return make(arena, copies, &host, diagnostics);
    hh_arena_free(&arena);
    return NULL;
}

hh_effect *hh_effect_surface(hh_diagnostics *diagnostics) {
    const char *texts[HH_STAGE_COUNT] = {[HH_VERTEX] = hh_common_shader("surface.vert"),
                                         [HH_FRAGMENT] = hh_common_shader("surface.frag")};
    hh_files files = hh_files_of_stages(diagnostics->arena, texts);
    return hh_effect_new(&files, diagnostics);
}

void hh_effect_free(hh_effect *effect) {
    if (!effect) return;
    hh_arena arena = effect->arena;
    hh_arena_free(&arena);
}
