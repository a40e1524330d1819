#version 400 core
// Only one point of one patch never ends.
layout(triangles) in;
uniform mat4 uModelViewProjectionMatrix;
out vec4 eColor;

void main() {
    vec4 place = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
    vec3 direction = normalize(place.xyz);
    eColor = vec4(0.6 + 0.4 * direction, 1.0);
    gl_Position = uModelViewProjectionMatrix * vec4(direction, 1.0);
    while (gl_PrimitiveID == 301 && gl_TessCoord.x == 1.0) eColor = 1.0 - eColor; //! error: loop
}
