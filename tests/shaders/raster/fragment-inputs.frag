#version 330 core
layout(origin_upper_left) in vec4 gl_FragCoord;
uniform vec2 uViewportSize;
out vec4 result;

void main() {
    result = vec4(gl_FrontFacing, gl_FragCoord.xy / uViewportSize, 1);
}
