#version 120
varying float light;

void main() {
    gl_FragColor = vec4(gl_Color.rgb * light, 1.0);
}
