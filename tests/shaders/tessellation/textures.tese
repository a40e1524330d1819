#version 400 core
layout(quads) in;
uniform sampler2D uPhoto;
out vec4 eColor;

void main() {
    vec4 low = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
    vec4 high = mix(gl_in[2].gl_Position, gl_in[3].gl_Position, gl_TessCoord.x);
    gl_Position = mix(low, high, gl_TessCoord.y);
    eColor = vec4(gl_TessCoord.xy, 0.6, 1.0);
    eColor = texture(uPhoto, 0.25 + 0.5 * gl_TessCoord.xy);
}

//! tolerance: 0.01
//! count outputPrimitives: 80
