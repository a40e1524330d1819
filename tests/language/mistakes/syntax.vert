#version 330 core
uniform float uFirst //! error: expected ';' after 'uFirst'
uniform float uSecond;
void main() {
    float a = (uFirst + uSecond; //! error: expected ')' before ';'
    float b = a * ;              //! error: expected a value before ';'
    for (int i = 0, i < 3, i++) { //! error: 'i' is already declared //! error: expected ';' before '<'
        b += a;
    }
    if (a > b); { //! warning: this ';' ends the 'if'
        a = b //! error: expected ';' after 'b'
    }
    else a = 0.0; //! error: this 'else' has no 'if'
    float c = 1.2.3; //! error: '1.2.3' is not a 32-bit int, uint or float
    int d = 4294967296; //! error: is not a 32-bit
}
} //! error: this '}' has no '{'
