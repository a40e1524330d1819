#version 400 core
layout(triangles, fractional_odd_spacing) in;

uniform mat4 uModelViewProjectionMatrix;

patch in float cShade;
out vec4 vColor;

void main() {
    vec3 at = gl_TessCoord;
    vColor = vec4(at.x * at.x, cShade, 1.0, 0.75);
    gl_Position = uModelViewProjectionMatrix * (at.x * gl_in[0].gl_Position +
                                                at.y * gl_in[1].gl_Position +
                                                at.z * gl_in[2].gl_Position);
}
