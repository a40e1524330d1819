#version 150
// Stands before every generated shader. Its arithmetic is exact on the runner's meshes.
uniform float uStep;
in vec3 aPosition;
in vec2 aTexCoord;
out vec2 vData;
flat out int vIndex;

void main() {
    gl_Position = vec4(aPosition + uStep, 1);
    vData = aTexCoord;
    vIndex = gl_VertexID + 24 * gl_InstanceID;
}
