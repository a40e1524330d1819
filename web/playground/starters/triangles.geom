#version 330 core
#pragma hedgehog title My effect
#pragma hedgehog mesh torus

// This runs once for each triangle, and may emit anything in its place.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

// A uniform gets a control. Its comment gives the range and the label.
uniform float uOffset = 0.0; // [0, 0.5] Distance along the normal

// These are filled in by name, as is `uniform float uTime;` if you add it.
uniform mat4 uModelViewProjectionMatrix;

// Inputs are arrays, with one element for each corner.
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        vec3 position = gl_in[i].gl_Position.xyz + uOffset * vNormal[i];

        gColor = vColor[i];
        gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
