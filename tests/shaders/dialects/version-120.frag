#version 120
varying vec3 shade;

void main() {
    gl_FragColor = vec4(shade.r, gl_TexCoord[0].t, gl_Color.b, 1);
}
