#version 330 core
in int id;                 //! error: declare 'id' as 'flat in'
in bool isSet;             //! error: this input cannot be bool
out vec4 color = vec4(1);  //! error: cannot have an initialiser
struct Twins { int a, a; }; //! error: 'a' is already declared
uniform int uCount;
uniform int uTwice = 2 * uCount; //! error: a uniform's initialiser must be constant
float weights[uCount];     //! error: an array's size must be a constant
float slopes[int(dFdx(1.0))]; //! error: an array's size must be a constant
float none[0];             //! error: at least 1
const float PI;            //! error: needs a value
float gl_Mine;             //! error: names that start with gl_ are reserved
float input;               //! error: 'input' is a reserved word
sampler2D picture;         //! error: a sampler must be a uniform
void main() {
    uniform float uLocal;  //! error: a variable inside a function cannot be 'uniform'
    float a, a;            //! error: already declared in this scope
    switch (uCount) {
    case 1:
    case 2 - 1:            //! error: already has a 'case 1'
    case uCount:           //! error: a case label must be a constant
        break;
    }
}
