#version 330 core
in vec4 aPosition;

void main() {
    gl_Position = aPosition;
    while (gl_VertexID == 1201 && gl_Position.w > 0.0) gl_Position.x = -gl_Position.x; //! error: loop
}
