#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in vec3 vNormal[];
in Block { vec3 color; } gs_in[];
void main() {
    vec3 a = normalize(vNormal); //! error: 'vNormal' is an array in a geometry shader; write vNormal[0]
    vec3 b = vNormal;            //! error: write vNormal[0]
    float c = vNormal.x;         //! error: write vNormal[0]
    vec3 d = 2.0 * vNormal;      //! error: write vNormal[0]
    vec4 e = vec4(vNormal, 1.0); //! error: write vNormal[0]
    vec3 f = gs_in.color;        //! error: write gs_in[0].
    vec4 g = gl_in.gl_Position;  //! error: write gl_in[0].gl_Position
    vec4 h = gl_in[3].gl_Position; //! error: index 3 is outside 0 to 2; with layout(triangles) in, the shader gets three
    int n = gl_in.length; //! error: write gl_in.length(), with its parentheses
    vec3 whole[3] = vNormal;
}
