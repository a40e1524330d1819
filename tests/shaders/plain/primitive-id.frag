#version 330 core
// With no geometry shader GL numbers the primitives itself, afresh in each instance.
out vec4 color;

void main() {
    color = vec4(gl_PrimitiveID == 0, gl_PrimitiveID == 1, gl_FrontFacing, 1.0);
}
