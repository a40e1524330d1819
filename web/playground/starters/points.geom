#version 330 core
#pragma hedgehog title My points

// Runs once for each point, to emit its output.
layout(points) in;
layout(triangle_strip, max_vertices = 3) out;

// A uniform gets a control, with its comment's range.
uniform float uSize = 0.03; // [0, 0.2] Size

// Filled in by name, as `uniform float uTime;` would be.
uniform mat4 uModelViewProjectionMatrix;

// Inputs are arrays, though a point has only one vertex.
in vec4 vColor[];
out vec4 gColor;

void emit(vec2 offset) {
    vec4 p = gl_in[0].gl_Position;
    p.xy += uSize * offset;

    gColor = vColor[0];
    gl_Position = uModelViewProjectionMatrix * p;
    EmitVertex();
}

void main() {
    emit(vec2(-1.0, -1.0));
    emit(vec2(1.0, -1.0));
    emit(vec2(0.0, 1.0));
    EndPrimitive();
}
