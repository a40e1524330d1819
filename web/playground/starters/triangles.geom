#version 330 core
#pragma hedgehog title My effect
#pragma hedgehog mesh torus

// Runs once for each triangle, to emit its output.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

// A uniform gets a control, with its comment's range.
uniform float uOffset = 0.0; // [0, 0.5] Offset

// Filled in by name, as `uniform float uTime;` would be.
uniform mat4 uModelViewProjectionMatrix;

// Inputs are arrays, with an element for each corner.
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        vec4 p = gl_in[i].gl_Position;
        p.xyz += uOffset * vNormal[i];

        gColor = vColor[i];
        gl_Position = uModelViewProjectionMatrix * p;
        EmitVertex();
    }
    EndPrimitive();
}
