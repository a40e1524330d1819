#version 330 core
// A long triangle strip whose loop carries state: a blade that bends further at each joint.
layout(triangles) in;
layout(triangle_strip, max_vertices = 32) out;

uniform int joints = 8;       // [1, 15]
uniform float height = 0.05;  // [0, 0.3]
uniform float time;
uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
out vec4 gColor;

void main() {
    vec3 p = (gl_in[0].gl_Position.xyz + gl_in[1].gl_Position.xyz) * 0.5;
    vec3 halfWidth = (gl_in[1].gl_Position.xyz - gl_in[0].gl_Position.xyz) * 0.2;
    vec3 direction = vNormal[0];
    vec3 wind = 0.15 * vec3(sin(time + 5.0 * p.y), -0.5, cos(time + 5.0 * p.x));

    for (int i = 0; i <= joints; i++) {
        float t = float(i) / float(joints);
        gColor = mix(vec4(0.05, 0.2, 0.05, 1), vec4(0.6, 0.9, 0.3, 1), t);
        gl_Position = uModelViewProjectionMatrix * vec4(p - (1.0 - t) * halfWidth, 1.0);
        EmitVertex();
        gl_Position = uModelViewProjectionMatrix * vec4(p + (1.0 - t) * halfWidth, 1.0);
        EmitVertex();

        p += direction * height / joints;
        direction = normalize(direction + wind);
    }
    EndPrimitive();
}
