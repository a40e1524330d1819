#version 330 core
// The default vertex shader feeds each input by its name.
#pragma hedgehog mesh square
#pragma hedgehog camera 0,0,4
in vec2 vTexCoord;
in vec3 vNormal;
flat in int vCount;
out vec4 color;

void main() {
    color = vec4(vTexCoord, vNormal.z * float(vCount > 0), 1.0);
}

//! pixel 0 0: 0.5 0.5 1
