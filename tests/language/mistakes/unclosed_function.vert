#version 330 core
float twice(float x) {
    return 2.0 * x;

void main() { //! error: the function on line 2 lacks its closing '}'
}
