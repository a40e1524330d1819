#include "fixture.h"

#include "effect/words.h"

// Every name in the list has the role, for a float type of this size.
static void assert_role(const char *role, int rows, int columns, bool is_attribute,
                        const char *names) {
    while (*names) {
        const char *name = hh_take_until(&arena, &names, " ");
        const hh_type *type = hh_numeric_type(HH_FLOAT, rows, columns);
        const char *found = hh_binding_name(&arena, hh_guess_binding(name, type, is_attribute));
        if (!hh_equal(found, role)) fail_msg("%s is %s, not %s", name, found, role);
    }
}

TEST(knows_matrices_by_the_names_that_courses_use) {
    assert_role("model", 4, 4, false, "model ModelMatrix gWorld m_matrix uModelMatrix");
    assert_role("view", 4, 4, false, "view ViewMatrix v_matrix u_view Matrices.view");
    assert_role("projection", 4, 4, false,
                "projection proj proj_matrix projectionMatrix uProjectionMatrix mProj P "
                "gl_ProjectionMatrix cameraToClipMatrix");
    assert_role("modelView", 4, 4, false,
                "modelview mv_matrix uMV ModelViewMatrix uModelViewMatrix gl_ModelViewMatrix");
    assert_role("modelViewProjection", 4, 4, false,
                "modelViewProjectionMatrix MVP mvpMatrix gWVP ciModelViewProjection m_pvm "
                "uModelViewProjectionMatrix matWorldViewProj");
    assert_role("viewProjection", 4, 4, false, "gVP uViewProjectionMatrix");
    assert_role("modelViewProjectionInverse", 4, 4, false, "modelViewProjectionMatrixInverse");
    assert_role("modelViewInverse", 4, 4, false, "uModelViewMatrixInverse invModelView");
    assert_role("modelViewInverseTranspose", 4, 4, false, "gl_ModelViewMatrixInverseTranspose");
    assert_role("normalMatrix", 3, 3, false,
                "normalMatrix norm_matrix uNormalMatrix gl_NormalMatrix");
    assert_role("normalMatrix", 4, 4, false, "norm_matrix");
    assert_role("viewportMatrix", 4, 4, false, "ViewportMatrix");
}

TEST(knows_the_other_uniforms) {
    assert_role("time", 1, 1, false, "time gTime uTime Timer iTime elapsedTime");
    assert_role("viewport", 2, 1, false, "viewportSize WindowSize WIN_SCALE u_resolution");
    assert_role("lightPosition", 3, 1, false, "lightPosition gLightPos light.position lightPosEye");
    assert_role("lightDirection", 3, 1, false, "lightDir uLightDirection");
    assert_role("lightDirectionInverse", 3, 1, false, "dirLight.direction");
    assert_role("cameraPosition", 3, 1, false, "camera_position gCameraPos viewPos gEyeWorldPos");
    assert_role("boundsMin", 3, 1, false, "boundingBoxMin");
    assert_role("boundsMax", 3, 1, false, "boundingBoxMax");
}

TEST(knows_attributes) {
    assert_role("position", 3, 1, true,
                "vertex aVertex position aPos pos VertexPosition vertPos in_position gl_Vertex "
                "vertexPosition_modelspace vertexCoord");
    assert_role("normal", 3, 1, true, "normal aNormal vertNormal VertexNormal gl_Normal");
    assert_role("texCoord", 2, 1, true, "texCoord aTexCoords aTexCoord0 inUV gl_MultiTexCoord0");
    assert_role("color", 4, 1, true, "color aColor gl_Color vertexColour");
}

TEST(leaves_a_name_alone_that_only_contains_a_known_word) {
    assert_role("none", 4, 4, false, "lightSpaceMatrix textureMatrix spin map bones");
    assert_role("none", 1, 1, false, "uTimeStep timeScale lifetime uNormalLength uSize");
    assert_role("none", 3, 1, false, "lightColor uMin uPosition normal uDirection");
    assert_role("tangent", 4, 1, true, "aTangent in_tangent vertexTangent_modelspace");
    assert_role("bitangent", 3, 1, true, "aBitangent aBiTangent inBinormal");
    assert_role("none", 3, 1, true, "aRectangle instancePosition aOffset");
}

TEST(needs_the_type_to_fit) {
    assert_role("none", 1, 1, false, "projection lightPosition viewport");
    assert_role("none", 3, 1, false, "time model");
}

TEST(reads_back_the_name_of_every_role) {
    for (hh_role role = HH_ROLE_MODEL; role < HH_ROLE_COUNT; role++) {
        const char *name = hh_binding_name(&arena, (hh_binding){role});
        int rows = role == HH_ROLE_TIME ? 1 : 4, columns = role <= HH_ROLE_VIEWPORT_MATRIX ? 4 : 1;
        assert_role(name, rows, columns, role >= HH_ROLE_POSITION, name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SCENE(knows_matrices_by_the_names_that_courses_use),
        WITH_SCENE(knows_the_other_uniforms),
        WITH_SCENE(knows_attributes),
        WITH_SCENE(leaves_a_name_alone_that_only_contains_a_known_word),
        WITH_SCENE(needs_the_type_to_fit),
        WITH_SCENE(reads_back_the_name_of_every_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
