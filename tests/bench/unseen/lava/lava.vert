#version 330 core
in vec3 aPosition;
in vec3 aNormal;
uniform float uTime;
out vec3 vNormal;
out float vHeat;

float hash(vec3 p) {
    return fract(dot(fract(p * 0.1031), fract(p.yzx * 0.3183) + 19.19));
}

float noise(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 o = vec2(0.0, 1.0);
    return mix(mix(mix(hash(i), hash(i + o.yxx), f.x), mix(hash(i + o.xyx), hash(i + o.yyx), f.x), f.y),
               mix(mix(hash(i + o.xxy), hash(i + o.yxy), f.x), mix(hash(i + o.xyy), hash(i + o.yyy), f.x), f.y), f.z);
}

void main() {
    vec3 p = 4.0 * aPosition + vec3(0.0, 0.3 * uTime, 0.0);
    float sum = 0.0, weight = 0.5;
    for (int octave = 0; octave < 5; octave++) {
        sum += weight * noise(p);
        p *= 2.0;
        weight *= 0.5;
    }
    vHeat = sum;
    vNormal = aNormal;
    gl_Position = vec4(aPosition + 0.03 * (sum - 0.5) * aNormal, 1.0);
}
