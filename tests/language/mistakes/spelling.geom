#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
uniform float uLength;
struct Light { vec3 direction; };
uniform Light uLight;
void main() {
    float a = uLenght;                 //! error: 'uLenght' is not declared; did you mean 'uLength'?
    float again = uLenght * 2.0;
    vec3 b = normalise(vec3(1));       //! error: did you mean 'normalize'?
    Vec3 c = b;                        //! error: did you mean 'vec3'?
    vec3 d = c + uLight.directon;      //! error: Light has no 'directon'; did you mean 'direction'?
    gl_position = vec4(d, 1.0);        //! error: did you mean 'gl_Position'?
    gl_Position = gl_in[0].gl_Postion; //! error: gl_in has no 'gl_Postion'; did you mean 'gl_Position'?
    emitVertex();                      //! error: did you mean 'EmitVertex'?
    EndPrimitive;                      //! error: 'EndPrimitive' is a function; call it
    helper();                          //! error: 'helper' is defined further down
}
void helper() {}
