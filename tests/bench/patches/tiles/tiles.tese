#version 400 core
layout(quads, fractional_even_spacing) in;

uniform mat4 uModelViewProjectionMatrix;

in vec2 cGround[];
out vec3 eNormal;

void main() {
    vec2 p = mix(mix(cGround[0], cGround[1], gl_TessCoord.x),
                 mix(cGround[2], cGround[3], gl_TessCoord.x), gl_TessCoord.y);
    vec2 s = sin(9.0 * p), c = cos(9.0 * p);
    eNormal = vec3(-0.5 * c.x * s.y, -0.5 * s.x * c.y, 1.0);
    gl_Position = uModelViewProjectionMatrix * vec4(p.x, 0.05 * s.x * s.y, p.y, 1.0);
}
