#version 400 core
// The default, made to suit the shader after it.

uniform float uOuterLevel = 8.0; // [0, 64] Outer tessellation level
uniform float uInnerLevel = 8.0; // [0, 64] Inner tessellation level

void setLevels() {
    for (int i = 0; i < 4; i++) gl_TessLevelOuter[i] = uOuterLevel;
    for (int i = 0; i < 2; i++) gl_TessLevelInner[i] = uInnerLevel;
}
