#version 330 core
// The default, made to suit the shader after it.

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;

in vec3 aMeshPosition;
in vec3 aMeshNormal;
in vec4 aMeshColor;
in vec4 aMeshTexCoord;

vec4 positionInWorldSpace() {
    return vec4(aMeshPosition, 1.0);
}

vec4 positionInEyeSpace() {
    return uModelViewMatrix * positionInWorldSpace();
}

vec4 positionInClipSpace() {
    return uProjectionMatrix * positionInEyeSpace();
}

vec4 normalInWorldSpace() {
    return vec4(aMeshNormal, 0.0);
}

vec4 normalInEyeSpace() {
    return uModelViewMatrix * normalInWorldSpace();
}

float lightOnVertex() {
    return 0.3 + 0.7 * abs(dot(normalInEyeSpace().xyz, normalize(vec3(-0.4, 0.6, 0.7))));
}

vec4 colorUnderLight() {
    return vec4(lightOnVertex() * vec3(1.0, 0.9, 0.7) * aMeshColor.rgb, 1.0);
}
