#version 430 core
// Varyings that meet by location and not by name, and uniforms with a location or a binding.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 3) in vec2 place[];
layout(location = 1) out vec3 fromGeometry;
layout(location = 7) uniform float uGain = 0.5;
layout(binding = 2) uniform sampler2D uPhoto;

void main() {
    float blue = texelFetch(uPhoto, ivec2(0, 0), 0).b;
    for (int i = 0; i < 3; i++) {
        fromGeometry = vec3(place[i], fma(blue, uGain, 0.25));
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 0.75 0.25 0.75
