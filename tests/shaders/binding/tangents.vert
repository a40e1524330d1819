#version 330 core
in vec3 aPosition, aNormal, aBitangent;
in vec2 aTexCoord;
in vec4 aTangent, aColor;
out vec4 vTangent;
out vec3 vBitangent, vColor;

void main() {
    vTangent = aTangent;
    vBitangent = aBitangent;
    vColor = aColor.rgb * vec3(aTexCoord, aNormal.z);
    gl_Position = vec4(aPosition, 1);
}
