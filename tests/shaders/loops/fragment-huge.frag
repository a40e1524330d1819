#version 330 core
out vec4 result;

void main() {
    result = gl_FragCoord;
    for (int i = 0; i < 1000000000; i++) result = cos(result); //! error: loop
}
