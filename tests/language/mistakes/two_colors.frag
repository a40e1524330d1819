#version 130
out vec4 color;
void main() {
    color = vec4(1);
    gl_FragColor = vec4(0); //! error: set either 'color' or 'gl_FragColor', not both
}
