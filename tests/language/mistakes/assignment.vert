#version 330 core
uniform float time;
in vec3 aPosition;
const float HALF = 0.5;
void set(out float x) { x = 1.0; }
void main() {
    time = 0.0;               //! error: cannot assign to uniform 'time'
    aPosition.x += 1.0;       //! error: cannot assign to input 'aPosition'
    HALF++;                   //! error: cannot assign to const 'HALF'
    set(time);                //! error: cannot assign to uniform 'time'
    set(1.0);                 //! error: not a variable
    gl_Position.xx = vec2(1); //! error: repeats a component
}
