#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
struct Frame { vec3 axes[2]; mat2 turn; };
in Corner { vec3 normal; Frame frame; flat int id; } corners[];
out Pixel { noperspective vec3 normal; flat uint id; } pixel;
layout(std140) uniform Camera { mat4 view; } eye;
void main() {
    pixel.normal = corners[corners.length() - 1].frame.axes[1] + corners[0].normal;
    pixel.id = uint(corners[1].id);
    gl_Position = eye.view * gl_in[0].gl_Position * gl_in[0].gl_ClipDistance[0];
    EmitVertex();
}
