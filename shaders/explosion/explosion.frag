#version 330 core

in float gBrightness;
out vec4 fColor;

const vec3 EMBER = vec3(0.55, 0.12, 0.08);
const vec3 FLAME = vec3(1.0, 0.5, 0.12);
const vec3 SPARK = vec3(1.0, 0.93, 0.68);

// There was no room to emit a colour, so one number picks it here, from a ramp.
void main() {
    vec3 color = mix(EMBER, FLAME, smoothstep(0.0, 0.7, gBrightness));
    fColor = vec4(mix(color, SPARK, smoothstep(0.7, 1.0, gBrightness)), 1.0);
}
