#version 330 core

uniform vec3 uTint = vec3(0.42, 0.46, 0.54);

in vec3 vNormal;
in vec3 vColor;
out vec4 pictureColor;

void main() {
    pictureColor = vec4(vColor, 1.0);
    // Marks have no normal, and are not lit.
    if (length(vNormal) > 0.0) {
        vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
        float key = max(dot(normal, normalize(vec3(-0.4, 0.6, 0.7))), 0.0);
        float rim = pow(1.0 - min(abs(normal.z), 1.0), 3.0);
        float light = 0.3 + 0.15 * normal.z + 0.6 * key + 0.25 * pow(key, 24.0) + 0.3 * rim;
        pictureColor.rgb *= light * uTint;
    }
}
