#version 330 compatibility
out vec3 vFacing;
out vec4 vProjected;

void main() {
    vFacing = gl_NormalMatrix * gl_Normal;
    vProjected = ftransform();
    gl_FrontColor = gl_Color * vec4(1, 0.5, 0.25, 1);
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = gl_ModelViewMatrix * gl_Vertex;
}
