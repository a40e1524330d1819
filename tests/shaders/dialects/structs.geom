#version 330 core
// Structs as uniforms, locals, parameters, results and outputs.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

struct Lamp {
    vec3 glow;
    float gains[2];
};
struct Look {
    vec2 warm;
    float cool;
};

uniform Lamp uLamps[2] =
    Lamp[](Lamp(vec3(1, 0, 0), float[](0.25, 1)), Lamp(vec3(0, 1, 1), float[](0.5, 0.75)));
out Look gLook;

Look under(Lamp lamp) {
    vec3 light = lamp.glow * lamp.gains[1];
    return Look(light.rg, lamp == uLamps[0] ? 0.5 : light.b);
}

void main() {
    for (int i = 0; i < 3; i++) {
        gLook = under(uLamps[gl_PrimitiveIDIn]);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 1 0 0.5
//! pixel -0.25 0.25: 0 0.75 0.75
