#version 330 core
uniform mat4 uMatrix;
uniform float time;
in vec3 aPosition;
const float HALF = 0.5;
void main() {
    gl_Position = aPosition;           //! error: must be vec4, not vec3; convert it with vec4(..., 1.0)
    vec3 a = gl_Position;              //! error: 'a' must be vec3, not vec4; take part of it with .xyz
    vec4 b = uMatrix * aPosition;      //! error: '*' cannot take mat4 and vec3; make a vec4 with
    int c = 1.5;                       //! error: convert it with int(...)
    float d = time % 2.0;              //! error: use mod(x, y)
    float e = time ^ 2;                //! error: use pow(x, y)
    bool f = aPosition < a;            //! error: use lessThan
    uint g = 1u + 1;                   //! error: convert one side
    vec4 h = vec4(aPosition);          //! error: vec4 takes 4 components, but this gives 3
    vec2 i = vec2(1, 2, 3);            //! error: vec2 takes 2 components, but this gives 3
    float j = aPosition.w;             //! error: vec3 has no 'w'
    float k = dot(a, b);               //! error: 'dot' takes (genType x, genType y), not (vec3, vec4)
    float l = (float) c;               //! error: GLSL has no casts; write float(x)
    if (c = 1) {}                      //! error: write '==' to compare
    if (c) {}                          //! error: the condition must be bool, not int
    c *= 0.5;                          //! error: gives float here, which does not fit in int
}
