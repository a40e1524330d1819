#version 120
uniform sampler2D picture;
varying float shade;
void main() {
    gl_FragColor = shade * gl_Color * texture2D(picture, gl_TexCoord[0].st);
}
