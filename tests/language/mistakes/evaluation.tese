#version 400 core
layout(quads, equal_spacing, cw) in;
layout(isolines) in;               //! error: disagrees with an earlier layout
layout(fractional_odd_spacing) in; //! error: disagrees with an earlier layout
layout(ccw) in;                    //! error: disagrees with an earlier layout
patch out float eSize;             //! error: only a control shader's outputs

void main() {
    gl_TessLevelOuter[0] = 1;            //! error: cannot assign to input
    gl_Position = gl_out[0].gl_Position; //! error: belongs in a tessellation control shader
    barrier();                           //! error: belongs in a tessellation control shader
}
