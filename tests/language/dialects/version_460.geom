#version 460 core
layout(triangles, invocations = 2) in;
const int CORNERS = 3;
layout(line_strip, max_vertices = 2 * CORNERS) out;
struct Layer { sampler2D picture; float weight; };
layout(location = 3) uniform Layer uLayers[2];
layout(binding = 0) uniform usampler2D uCounts[2];
const vec2 GRID[][2] = {{{0, 1}, {2, 3}}, {vec2(4), vec2(5)},};
vec4 weigh(Layer layer) { return layer.weight * texture(layer.picture, vec2(0.5)); }
void main() {
    uint count = 1;
    precise float sum = GRID[gl_InvocationID][count][1];
    count += texelFetch(uCounts[gl_InvocationID], ivec2(0), 0).x;
    gl_Position = sum * count * weigh(uLayers[gl_InvocationID]);
    EmitVertex();
}
