#version 400 core
layout(isolines) in;
in int cSquare[];
patch in int pTotal;
flat out int eValue;
out vec4 eColor;

void main() {
    vec4 low = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
    vec4 high = mix(gl_in[2].gl_Position, gl_in[3].gl_Position, gl_TessCoord.x);
    gl_Position = mix(low, high, gl_TessCoord.y);
    eColor = vec4(gl_TessCoord.xy, 0.6, 1.0);
    eValue = cSquare[2];
    gl_Position.y += 0.01 * pTotal;
}

//! column eValue: 1409 1409 1810 1810 2211 2211 2612 2612
