#version 330 core
out vec4 result;

void main() {
    result = gl_FragCoord;
    for (int j = 0; j < 200; j++) for (int i = 0; i < 200; i++) result = cos(result); //! error: loop
}
