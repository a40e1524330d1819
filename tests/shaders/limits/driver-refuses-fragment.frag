#version 330 compatibility

float shade(float x) {
    float slope = 0.5;

    return slope * x / 666.25; //! error: spoilt
}

void main() {
    gl_FragColor = vec4(shade(gl_FragCoord.x));
}
