#version 330 core
// Its loop sends it to the cache.
in vec3 aPosition;
uniform int count = 2; // [0, 4]
uniform float time;
out float vWave;

void main() {
    vWave = 0.0;
    for (int i = 1; i <= count; i++) vWave += sin(i * 5.0 * aPosition.x + time);
    gl_Position = vec4(aPosition, 1.0);
}
