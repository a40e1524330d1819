#version 400 core

// With fractional spacing, new vertices slide out of old ones as the camera comes nearer.
layout(quads, fractional_odd_spacing, ccw) in;

uniform sampler2D uHeightMap;
uniform float uHeight = 0.7; // [0, 1.5] Height of the mountains
uniform mat4 uViewProjectionMatrix;

in vec3 cNormal[];
in vec2 cTexCoord[];

out vec2 eTexCoord;
out float eLevel;

#define BLEND(a, b, c, d) mix(mix(a, b, gl_TessCoord.x), mix(d, c, gl_TessCoord.x), gl_TessCoord.y)

void main() {
    vec3 point = BLEND(gl_in[0].gl_Position, gl_in[1].gl_Position,
                       gl_in[2].gl_Position, gl_in[3].gl_Position).xyz;
    vec3 up = BLEND(cNormal[0], cNormal[1], cNormal[2], cNormal[3]);
    eTexCoord = BLEND(cTexCoord[0], cTexCoord[1], cTexCoord[2], cTexCoord[3]);
    eLevel = gl_TessLevelInner[0];

    // Only now is there a vertex to lift. The map's middle grey stays at the old height.
    point += uHeight * (texture(uHeightMap, eTexCoord).r - 0.5) * up;
    gl_Position = uViewProjectionMatrix * vec4(point, 1.0);
}
