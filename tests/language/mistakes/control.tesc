#version 400 core
layout(vertices = 3) out;
layout(vertices = 4) out; //! error: disagrees with an earlier layout
layout(quads) in;         //! error: 'quads' does not belong in this layout; a control shader has
in vec3 vNormal;          //! error: control shader's input is an array, with a value for each vertex
in vec3 vMany[33];        //! error: a patch has at most 32 vertices
in vec3 vColor[];
patch in float vSize; //! error: only a control shader's outputs and an evaluation shader's inputs
out vec3 cNormal;     //! error: output is an array, with a value for each vertex; write cNormal[]
out vec3 cFour[4];    //! error: the output patch has 3 vertices, but this takes it for 4
out vec3 cColor[];
out patch float cSize; //! warning: strict drivers need '#version 420' for qualifiers in this order

void main() {
    gl_Position = vec4(0);            //! error: write gl_out[gl_InvocationID].gl_Position
    cColor[0] = vec3(0);              //! error: each invocation sets only its own vertex
    gl_out[1].gl_Position.x++;        //! error: each invocation sets only its own vertex
    cColor[gl_InvocationID] = vColor; //! error: write vColor[gl_InvocationID]
    cSize = cColor[3].x;              //! error: index 3 is outside 0 to 2
    cSize = vColor[32].x;             //! error: index 32 is outside 0 to 31
    cSize = gl_TessCoord.x;           //! error: belongs in a tessellation evaluation shader
}
