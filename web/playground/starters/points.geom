#version 330 core
#pragma hedgehog title My points

// This runs once for each point, and may emit anything in its place.
layout(points) in;
layout(triangle_strip, max_vertices = 3) out;

// A uniform gets a control. Its comment gives the range and the label.
uniform float uSize = 0.03; // [0, 0.2] Size

// These are filled in by name, as is `uniform float uTime;` if you add it.
uniform mat4 uModelViewProjectionMatrix;

// Inputs are arrays, even though a point has only one vertex.
in vec4 vColor[];
out vec4 gColor;

void emit(vec2 offset) {
    vec3 position = gl_in[0].gl_Position.xyz + uSize * vec3(offset, 0.0);

    gColor = vColor[0];
    gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
    EmitVertex();
}

void main() {
    emit(vec2(-1.0, -1.0));
    emit(vec2(1.0, -1.0));
    emit(vec2(0.0, 1.0));
    EndPrimitive();
}
