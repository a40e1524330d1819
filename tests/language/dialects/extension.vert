varying vec3 normal;
attribute float weight;
void main() {
    normal = gl_NormalMatrix * gl_Normal * weight;
    gl_FrontColor = gl_Color * gl_LightSource[0].diffuse * gl_FrontMaterial.diffuse;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_TexCoord[2] = gl_Vertex;
    gl_Position = ftransform();
}
