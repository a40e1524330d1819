#version 330 core
float lost(float x) { x *= 2.0; } //! error: 'lost' must return float
void early() { return 1.0; }      //! error: 'early' is void, so it returns no value
float twice(float x) { return x; }
float twice(float y) { return y; } //! error: 'twice' is already defined on line 4
int twice(float x);                //! error: disagrees with its declaration
float pick(float a, int b) { return a; }
float pick(int a, float b) { return b; }
void main() {
    twice(vec2(1), 2); //! error: 'twice' takes (float), not (vec2, int)
    pick(1, 1);        //! error: fits more than one 'pick'
}
