// A small tessellation program that is right, for tests to change one thing in.

const VERTEX = `#version 400 core
in vec3 aPosition;
out vec3 vPosition;
void main() { vPosition = aPosition; }
`;

const LEVELS = `if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = uLevel;
        gl_TessLevelOuter[1] = uLevel;
        gl_TessLevelOuter[2] = uLevel;
        gl_TessLevelInner[0] = uLevel;
    }`;

/** It blows each triangle of the mesh up onto a sphere. */
export function sphere({
  pragmas = "",
  vertices = 3,
  outputs = "",
  copy = "tcPosition[gl_InvocationID] = vPosition[gl_InvocationID];",
  levels = LEVELS,
  layout = "triangles",
  inputs = "",
  place = "vec3 p = normalize(blend);",
  more = {},
} = {}) {
  return {
    "a.vert": VERTEX,
    "a.tesc": `#version 400 core
${pragmas}
layout(vertices = ${vertices}) out;
uniform float uLevel = 2.0; // [0, 64] Level
in vec3 vPosition[];
out vec3 tcPosition[];
${outputs}
void main() {
    ${copy}
    ${levels}
}
`,
    "a.tese": `#version 400 core
layout(${layout}) in;
uniform mat4 uModelViewProjectionMatrix;
in vec3 tcPosition[];
${inputs}
void main() {
    vec3 blend = mat3(tcPosition[0], tcPosition[1], tcPosition[2]) * gl_TessCoord;
    ${place}
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
}
`,
    ...more,
  };
}

/** A geometry shader that passes triangles on, and then runs `rest`. */
export const passingOn = (rest = "") => ({
  "a.geom": `#version 400 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
    ${rest}
}
`,
});
