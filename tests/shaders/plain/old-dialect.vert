#version 120
#pragma hedgehog mesh sphere
varying float light;

void main() {
    light = abs(normalize(gl_NormalMatrix * gl_Normal).z);
    gl_FrontColor = vec4(0.0, 1.0, 0.5, 1.0);
    gl_Position = ftransform();
}

//! pixel 0 0: 0 1 0.5
