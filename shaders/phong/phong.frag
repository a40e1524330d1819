#version 330 core

uniform float uAmbient = 0.15;               // [0, 1] Ambient light
uniform float uDiffuse = 0.85;               // [0, 1] Diffuse light
uniform float uSpecular = 0.6;               // [0, 1] Highlight
uniform float uShininess = 40.0;             // [1, 200] Shininess
uniform vec3 uColor = vec3(0.15, 0.55, 0.8); // [color] Colour

in vec3 vPosition;
in vec3 vNormal;
out vec4 fColor;

const vec3 LIGHT = vec3(-2.0, 3.0, 1.0);

void main() {
    // Blending shortens a normal. The inside of an open mesh is lit too.
    vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
    vec3 toLight = normalize(LIGHT - vPosition);
    vec3 toEye = normalize(-vPosition);

    // A surface that faces the light catches more of it.
    float diffuse = max(dot(normal, toLight), 0.0);

    // A highlight is the light's mirror image, blurred. The dark side has none.
    float alignment = max(dot(reflect(-toLight, normal), toEye), 0.0);
    float specular = diffuse > 0.0 ? pow(alignment, uShininess) : 0.0;

    fColor = vec4((uAmbient + uDiffuse * diffuse) * uColor + uSpecular * specular, 1.0);
}
