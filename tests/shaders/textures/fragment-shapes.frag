#version 330 compatibility
#extension GL_ARB_texture_rectangle : enable
uniform sampler2D uFlat;
uniform sampler3D uSolid;
uniform samplerCube uSky;
uniform sampler2DRect uRectangle;
in vec2 gPlace;

void main() {
    vec4 stripes[4] = vec4[](texture2D(uFlat, gPlace), texture3D(uSolid, gPlace.xyx),
                             textureCube(uSky, vec3(gPlace - 0.5, 0.3)),
                             texture2DRect(uRectangle, gPlace * 64));
    gl_FragColor = stripes[clamp(int(gPlace.y * 4), 0, 3)];
}
