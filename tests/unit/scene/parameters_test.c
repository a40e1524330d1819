#include "fixture.h"

static const char declarations[] = "uniform int uDetail = 1;  // [0, 4] Subdivision level\n"
                                   "uniform float uStep = 0.1; /* [ 0 , 0.3 ] */\n"
                                   "uniform vec3 uTip = vec3(1, .8, .3); // [color] At the tip\r\n"
                                   "uniform bool uOn = false; // [see above] A switch\n"
                                   "uniform uint uSeed = 7u;\n"
                                   "uniform mat2 uTurn = mat2(0, 1, -1, 0);\n"
                                   "struct Lamp { float power; vec2 at; };\n"
                                   "uniform Lamp uLamps[2];\n"
                                   "uniform sampler2D uPicture;";

TEST(reads_the_default_the_range_and_the_label) {
    use_declarations(declarations);
    assert_string_equal(value_of("uDetail"), "1");
    assert_string_equal(parameter("uDetail")->label, "Subdivision level");
    assert_true(parameter("uDetail")->has_range && parameter("uDetail")->high == 4);
    assert_true(parameter("uStep")->has_range && parameter("uStep")->high == 0.3);
    assert_string_equal(value_of("uTip"), "1,0.8,0.3");
    assert_true(parameter("uTip")->is_color);
    assert_string_equal(parameter("uTip")->label, "At the tip");
    assert_string_equal(value_of("uTurn"), "0,1,-1,0");
    assert_false(parameter("uOn")->has_range);
    assert_string_equal(parameter("uOn")->label, "[see above] A switch");
}

TEST(lists_the_geometry_shaders_parameters_first) {
    use_shaders("uniform float uEarly; in vec4 p; void main() { gl_Position = p * uEarly; }",
                passing_through("uniform float uMine;"), NULL);
    assert_string_equal(scene->effect->parameters.list.items[0].name, "uMine");
}

TEST(sets_every_kind_of_value) {
    use_declarations(declarations);
    assert_true(try_set(" uDetail=4 uStep = 0.3\tuTip=0, 1 ,2e0 uOn=true uSeed=4294967295 "
                        "uTurn=1,2,3,4 uLamps[1].at=-5,.5 "));
    assert_string_equal(value_of("uDetail"), "4");
    assert_string_equal(value_of("uStep"), "0.3");
    assert_string_equal(value_of("uTip"), "0,1,2");
    assert_string_equal(value_of("uOn"), "true");
    assert_string_equal(value_of("uSeed"), "4294967295");
    assert_string_equal(value_of("uTurn"), "1,2,3,4");
    assert_string_equal(value_of("uLamps[1].at"), "-5,0.5");
    assert_false(parameter("uLamps[0].at")->is_set);
    assert_true(try_set("uOn=0"));
    assert_string_equal(value_of("uOn"), "false");
}

TEST(sets_a_whole_array_or_struct) {
    use_declarations(declarations);
    assert_true(try_set("uLamps=1,2,3,4,5,6 uLamps[0]=7,8,9"));
    assert_string_equal(value_of("uLamps[0].power"), "7");
    assert_string_equal(value_of("uLamps[1].at"), "5,6");
}

TEST(names_the_cause_of_a_refusal) {
    static const char *const cases[][2] = {
        {"uDetail=5", "uDetail must be a whole number from 0 to 4, not '5'"},
        {"uDetail=1.5", "a whole number from 0 to 4"},
        {"uStep=0.31", "uStep must be a number from 0 to 0.3"},
        {"uStep=nan", "not 'nan'"},
        {"uTip=1,1e39,1", "within the range of vec3"},
        {"uTip=1,,1", "uTip must be a number, not ''"},
        {"uSeed=-1", "within the range of uint"},
        {"uOn=2", "true or false"},
        {"uTip=1,0", "uTip takes 3 values with commas between, not 2"},
        {"uStep=0,1", "uStep takes 1 value, not 2"},
        {"uDetail", "uDetail was given no value"},
        {"uDetial=1", "unknown parameter 'uDetial'; this effect has uDetail, uStep"},
        {"uLamp=1", "unknown parameter"},
        {"uLamps[2].power=1", "unknown parameter"},
        {"=1", "unknown parameter ''"},
        {"uPicture=1", "an image"},
    };
    use_declarations(declarations);
    for (int i = 0; i < HH_COUNT(cases); i++) {
        assert_false(try_set(cases[i][0]));
        assert_only_diagnostic(0, cases[i][1]);
    }
}

TEST(sets_all_or_none) {
    use_declarations(declarations);
    assert_true(try_set("uDetail=2"));
    assert_false(hh_scene_set_parameters(scene, "uDetail=3 uTip=0,0,x", true, &diagnostics));
    assert_string_equal(value_of("uDetail"), "2");
    assert_string_equal(value_of("uTip"), "1,0.8,0.3");
}

TEST(takes_values_back) {
    use_declarations(declarations);
    assert_true(try_set("uDetail=2 uStep=0.2 uOn=1"));
    assert_true(try_set("uDetail=default"));
    assert_string_equal(value_of("uDetail"), "1");
    assert_false(parameter("uDetail")->is_set);
    assert_true(hh_scene_set_parameters(scene, "uStep=0.25", true, &diagnostics));
    assert_string_equal(value_of("uOn"), "false");
    assert_string_equal(value_of("uStep"), "0.25");
}

TEST(an_edit_keeps_the_users_values_that_still_fit) {
    use_declarations("uniform int a = 1; uniform int b = 1; uniform vec2 c; uniform int d = 1;");
    assert_true(try_set("a=3 b=3 c=1,2 d=7"));
    const char *edited = passing_through("uniform float a = 1.0;\n"
                                         "uniform int b = 1; // [0, 2]\n"
                                         "uniform vec3 c = vec3(9); uniform int d = 5;");
    assert_true(try_shaders(NULL, edited, NULL, true));
    assert_string_equal(value_of("a"), "3");
    assert_string_equal(value_of("b"), "1");
    assert_string_equal(value_of("c"), "9,9,9");
    assert_string_equal(value_of("d"), "5");

    assert_true(try_shaders(NULL, edited, NULL, false));
    assert_string_equal(value_of("a"), "1");
}

TEST(the_user_comes_before_the_scene_and_the_scene_before_the_initialiser) {
    use_declarations("uniform float uTime = 9.0;");
    scene->time = 2;
    assert_string_equal(value_of("uTime"), "2");
    assert_true(try_set("uTime=4"));
    assert_string_equal(value_of("uTime"), "4");
    assert_true(try_set("uTime=default"));
    assert_string_equal(value_of("uTime"), "2");
}

TEST(a_uniform_that_nobody_supplies_starts_at_something_visible) {
    use_declarations("uniform mat3 bones; uniform vec4 diffuse; uniform float normal_length;\n"
                     "uniform int sides; uniform int n; uniform bool shows;\n"
                     "uniform vec3 lightColor; uniform float uFloorY;\n"
                     "uniform float far; // [10, 20]");
    assert_string_equal(value_of("lightColor"), "1,1,1");
    assert_true(parameter("uFloorY")->low < -1);
    assert_string_equal(value_of("bones"), "1,0,0,0,1,0,0,0,1");
    assert_true(parameter("diffuse")->is_color);
    assert_string_equal(value_of("diffuse"), "0.95,0.7,0.35,1");
    assert_string_equal(value_of("normal_length"), "0.1");
    assert_string_equal(value_of("sides"), "8");
    assert_string_equal(value_of("n"), "1");
    assert_string_equal(value_of("shows"), "true");
    assert_string_equal(value_of("far"), "15");
}

TEST(a_suggested_range_holds_the_default_and_refuses_nothing) {
    use_declarations("uniform float uFall = -3.0;");
    assert_true(parameter("uFall")->low < -3 && parameter("uFall")->high > 0);
    assert_true(try_set("uFall=1e6"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(reads_the_default_the_range_and_the_label),
        WITH_SCENE(lists_the_geometry_shaders_parameters_first),
        WITH_SCENE(sets_every_kind_of_value),
        WITH_SCENE(sets_a_whole_array_or_struct),
        WITH_SCENE(names_the_cause_of_a_refusal),
        WITH_SCENE(sets_all_or_none),
        WITH_SCENE(takes_values_back),
        WITH_SCENE(an_edit_keeps_the_users_values_that_still_fit),
        WITH_SCENE(the_user_comes_before_the_scene_and_the_scene_before_the_initialiser),
        WITH_SCENE(a_uniform_that_nobody_supplies_starts_at_something_visible),
        WITH_SCENE(a_suggested_range_holds_the_default_and_refuses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
