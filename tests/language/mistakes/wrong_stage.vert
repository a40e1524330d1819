#version 330 core
void main() {
    gl_Position(0, 0, 0, 1); //! error: 'gl_Position' is a built-in variable, and cannot stand here
    EmitVertex();                       //! error: 'EmitVertex' belongs in a geometry shader, not in a vertex shader
    gl_Position = gl_FragCoord;         //! error: belongs in a fragment shader
    gl_Position = gl_in[0].gl_Position; //! error: 'gl_in' belongs in a geometry shader
    discard;                            //! error: belongs in a fragment shader
    break;                              //! error: belongs in a loop
}
