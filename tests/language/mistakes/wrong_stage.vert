#version 330 core
void main() {
    EmitVertex();                       //! error: 'EmitVertex' belongs in a geometry shader, not in a vertex shader
    gl_Position = gl_FragCoord;         //! error: belongs in a fragment shader
    gl_Position = gl_in[0].gl_Position; //! error: 'gl_in' belongs in a geometry shader
    discard;                            //! error: belongs in a fragment shader
    break;                              //! error: belongs in a loop
}
