#version 330 core
uniform uMatrix;   //! error: 'uMatrix' has no type
uniform uBones[4]; //! error: 'uBones' has no type
uniform mat uView; //! error: 'mat' is not declared
void main() {
    const count = 3; //! error: 'count' has no type
    gl_Position = uMatrix * uBones[count] * vec4(1);
}
