#version 330 core
// Shatter: whole faces fly out along their normals, tumbling as they go.

#pragma hedgehog title Shatter
#pragma hedgehog order 10
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,3
#pragma hedgehog time 0.4

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float uSpeed = 0.3;   // [0, 2] Speed
uniform float uScatter = 0.8; // [0, 1] How much the speeds differ
uniform float uSpin = 1.5;    // [0, 10] Spin in radians a second
uniform float uTime;          // [0, 4] Time
uniform mat4 uViewMatrix;
uniform mat4 uProjectionMatrix;

out vec3 gNormal;

// The unit normal of a triangle, or zero if it has no area to speak of.
vec3 faceNormal(vec3 edge1, vec3 edge2) {
    vec3 n = cross(edge1, edge2);
    return length(n) > 1e-6 * length(edge1) * length(edge2) ? normalize(n) : vec3(0.0);
}

// A number in [0, 1) that looks random, but is the same for a triangle in every frame.
float luck(int triangle) {
    uint bits = uint(triangle) * 2654435769u; // 2^32 over the golden ratio
    return float(bits >> 8) / 16777216.0;
}

// Rodrigues' formula, for a unit axis.
vec3 rotate(vec3 v, vec3 axis, float angle) {
    return mix(dot(v, axis) * axis, v, cos(angle)) + sin(angle) * cross(axis, v);
}

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 edge1 = gl_in[1].gl_Position.xyz - v0;
    vec3 edge2 = gl_in[2].gl_Position.xyz - v0;
    vec3 center = v0 + (edge1 + edge2) / 3.0;
    vec3 normal = faceNormal(edge1, edge2);

    // All three corners share one flight and one turn, so the shard stays rigid.
    float pace = 1.0 - uScatter * luck(gl_PrimitiveIDIn);
    vec3 flight = pace * uSpeed * uTime * normal;
    vec3 axis = length(edge1) > 0.0 ? normalize(edge1) : vec3(1.0, 0.0, 0.0);
    float angle = pace * uSpin * uTime;

    for (int i = 0; i < 3; i++) {
        vec3 corner = center + flight + rotate(gl_in[i].gl_Position.xyz - center, axis, angle);
        gNormal = mat3(uViewMatrix) * rotate(normal, axis, angle);
        gl_Position = uProjectionMatrix * (uViewMatrix * vec4(corner, 1.0));
        EmitVertex();
    }
    EndPrimitive();
}
