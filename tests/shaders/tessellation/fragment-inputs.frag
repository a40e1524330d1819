#version 400 core
// gl_PrimitiveID numbers the patches, and not their triangles.
flat in float eLevel;
out vec4 color;

void main() {
    color = vec4(gl_PrimitiveID / 4.0, eLevel / 5.0, 0.5, 1.0);
}

//! pixel -0.5 -0.5: 0 0.4 0.5
//! pixel 0.5 0.5: 0.75 1 0.5
//! pixel -0.8 0.5: background
