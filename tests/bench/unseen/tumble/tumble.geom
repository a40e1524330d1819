#version 330 core
// One triangle in, one out, with much arithmetic: each spins about its centre and is lit in full.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform mat4 model;
uniform mat4 view;
uniform mat4 projection;
uniform float time;
in vec2 vTexCoord[];
out vec3 FragPos;
out vec3 Normal;
out vec2 TexCoords;

mat3 rotation(vec3 axis, float angle) {
    float s = sin(angle), c = cos(angle), t = 1.0 - c;
    return mat3(t * axis.x * axis.x + c, t * axis.x * axis.y + axis.z * s, t * axis.z * axis.x - axis.y * s,
                t * axis.x * axis.y - axis.z * s, t * axis.y * axis.y + c, t * axis.y * axis.z + axis.x * s,
                t * axis.z * axis.x + axis.y * s, t * axis.y * axis.z - axis.x * s, t * axis.z * axis.z + c);
}

void main() {
    vec3 p[3];
    for (int i = 0; i < 3; i++) p[i] = gl_in[i].gl_Position.xyz;
    vec3 centre = (p[0] + p[1] + p[2]) / 3.0;
    vec3 normal = normalize(cross(p[1] - p[0], p[2] - p[0]));
    mat3 spin = rotation(normalize(p[1] - p[0]), sin(time + 6.0 * centre.y));
    for (int i = 0; i < 3; i++) {
        FragPos = vec3(model * vec4(centre + spin * (p[i] - centre), 1.0));
        Normal = mat3(transpose(inverse(model))) * spin * normal;
        TexCoords = vTexCoord[i];
        gl_Position = projection * view * vec4(FragPos, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
