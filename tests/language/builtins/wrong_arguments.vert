#version 330 core
uniform samplerCube cube;
uniform sampler2D picture;
uniform ivec2 uOffset;
void main() {
    textureProj(cube, vec4(1));     //! error: 'textureProj' takes
    texture(picture, vec3(1));      //! error: not (sampler2D, vec3)
    texture(picture, vec2(1), 1.0); //! error: not (sampler2D, vec2, float)
    textureOffset(picture, vec2(1), uOffset); //! error: a texture offset must be a constant
    textureSize(uOffset, 0);        //! error: not (ivec2, int)
    lessThan(1.0, 2.0);             //! error: not (float, float)
    cross(vec2(1), vec2(1));        //! error: 'cross' takes (vec3 x, vec3 y)
    widen(1.0);                     //! error: 'widen' is not declared
}
