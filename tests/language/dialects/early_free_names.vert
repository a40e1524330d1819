// With no #version this is GLSL 1.10, where these words are not yet keywords.
uniform float smooth;
void main() {
    vec4 centroid = gl_Vertex, flat = centroid * smooth;
    gl_Position = flat + centroid;
}
