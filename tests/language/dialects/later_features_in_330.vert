#version 330 core
uniform float step;
uniform sampler2D pictures[2];
layout(binding = 1) uniform sampler2D other; //! warning: strict drivers need '#version 420' for binding
layout(location = 2) out vec3 normal;        //! warning: '#version 410' for this layout(location)
out flat int id;                             //! warning: for qualifiers in this order
varying float shade;                         //! warning: 'varying' works here, but core GLSL no longer has it
void main() {
    float grid[2][2];                        //! warning: for an array of arrays
    vec2 pair = {1, 2};                      //! warning: for an initialiser in braces
    const float twice = 2 * step;            //! warning: for a const whose value is not a constant
    normal = twice.xxx;                      //! warning: for a swizzle of a scalar
    id = pair.length();                      //! warning: for length() of a vector
    shade = fma(step(0.5, step), 2.0, 1f);   //! warning: '#version 400' for fma
    gl_Position = texture(pictures[id], pair); //! warning: for a variable index into samplers
}
