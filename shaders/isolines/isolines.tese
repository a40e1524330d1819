#version 400 core

layout(isolines, equal_spacing) in;

uniform float uLength = 0.13;               // [0, 1] Length of a hair
uniform float uDroop = 0.5;                 // [0, 2] Droop
uniform vec3 uDark = vec3(0.95, 0.6, 0.25); // [color] Darkest hair
uniform vec3 uFair = vec3(1.0, 0.9, 0.68);  // [color] Fairest hair
uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

in vec3 cNormal[];
out vec3 eColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

// Weights for the three corners. Two strides that never fall into step spread the roots over a
// square, and its far half is folded back onto the triangle.
vec3 rootWeights(float hair) {
    vec2 st = fract(0.3 + hair * vec2(0.7549, 0.5698));
    if (st.x + st.y > 1.0) st = 1.0 - st;
    return vec3(1.0 - st.x - st.y, st);
}

void main() {
    // gl_TessCoord.x runs along a line, and y says which line: 0, 1/n, 2/n and so on.
    float along = gl_TessCoord.x;
    float hair = round(gl_TessCoord.y * gl_TessLevelOuter[0]);

    vec3 w = rootWeights(hair);
    vec4 root = w.x * gl_in[0].gl_Position + w.y * gl_in[1].gl_Position +
                w.z * gl_in[2].gl_Position;
    vec3 n = uNormalMatrix * (w.x * cNormal[0] + w.y * cNormal[1] + w.z * cNormal[2]);
    n /= max(length(n), 0.01);

    // No vertex can see the one before it, so a hair is a formula: a parabola, in eye space.
    vec3 offset = along * n - uDroop * along * along * vec3(0.0, 1.0, 0.0);
    vec3 point = (uModelViewMatrix * root).xyz + uLength * offset;
    gl_Position = uProjectionMatrix * vec4(point, 1.0);

    // A hair takes the light that falls on its root, and is darker deep in the coat.
    float light = (0.35 + 0.7 * max(dot(n, TO_LIGHT), 0.0)) * mix(0.55, 1.1, along);
    eColor = light * mix(uDark, uFair, fract(0.618 * hair));
}
