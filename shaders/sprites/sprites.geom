#version 330 core
// Sprites: each point becomes a square that always faces the camera.

#pragma hedgehog title Sprites
#pragma hedgehog order 8
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,2.9

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

uniform float uRadius = 0.028; // [0, 0.15] Radius of a sprite
uniform mat4 uProjectionMatrix;

in vec3 vColor[];
out vec3 gColor;
out vec2 gCorner;

// The offset is added before the projection, so distant sprites come out smaller.
void emitCorner(vec2 corner) {
    gColor = vColor[0];
    gCorner = corner;
    gl_Position = uProjectionMatrix * (gl_in[0].gl_Position + vec4(uRadius * corner, 0.0, 0.0));
    EmitVertex();
}

// A strip zigzags: it does not walk round the square.
void main() {
    emitCorner(vec2(-1.0, -1.0));
    emitCorner(vec2(1.0, -1.0));
    emitCorner(vec2(-1.0, 1.0));
    emitCorner(vec2(1.0, 1.0));
    EndPrimitive();
}
