#version 400 core
layout(triangles) in;
struct Bump {
    vec2 centre;
    float heights[2];
};
in Frame {
    mat3x2 places;
} frames[];
patch in Bump bump;
out vec4 eColor;

void main() {
    eColor = vec4(abs(bump.centre), bump.heights[gl_PrimitiveID], 1.0);
    gl_Position = vec4(frames[0].places * gl_TessCoord, 0.0, 1.0);
}

//! pixel -0.7 -0.7: 0.9 0.1 0.25
//! pixel 0.3 0.3: 0.1 0.9 0.75
