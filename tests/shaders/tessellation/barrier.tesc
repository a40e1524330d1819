#version 400 core
// Each invocation reads what the others wrote, and one shares a result with the whole patch.
layout(vertices = 4) out;
out int cSquare[];
patch out int pTotal;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    cSquare[gl_InvocationID] = gl_InvocationID * gl_InvocationID + gl_PrimitiveID;
    barrier();
    int next = cSquare[(gl_InvocationID + 1) % 4];
    if (gl_InvocationID == 2) pTotal = cSquare[0] + cSquare[1] + cSquare[2] + cSquare[3];
    barrier();
    cSquare[gl_InvocationID] = 100 * pTotal + next;
    gl_TessLevelOuter = float[](1, 1, 0, 0);
    gl_TessLevelInner = float[](0, 0);
}
