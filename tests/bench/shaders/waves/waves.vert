#version 330 core
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aNormal;

uniform mat4 model;
uniform mat4 view;
uniform float time;

out VS_OUT {
    vec3 normal;
    float height;
} vs_out;

// Eight octaves of warped sine waves.
float swell(vec3 p) {
    float sum = 0.0;
    float amplitude = 0.5;
    for (int octave = 0; octave < 8; octave++) {
        p += 0.3 * sin(p.yzx + time);
        sum += amplitude * sin(p.x) * cos(p.y) * sin(p.z + 1.0);
        p = 1.6 * p.zxy;
        amplitude *= 0.5;
    }
    return sum;
}

void main() {
    const float h = 0.05;
    vec3 p = 4.0 * aPos;
    float here = swell(p);
    vec3 slope = (vec3(swell(p + vec3(h, 0, 0)), swell(p + vec3(0, h, 0)), swell(p + vec3(0, 0, h))) - here) / h;

    vs_out.normal = mat3(view * model) * normalize(aNormal - 0.2 * slope);
    vs_out.height = here;
    gl_Position = view * model * vec4(aPos + 0.05 * here * aNormal, 1.0);
}
