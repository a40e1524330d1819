#version 400 core
#pragma hedgehog vertices 4
#pragma hedgehog instances 2304
#pragma hedgehog camera 20,18,2.5

// One tile of a 48 by 48 sea for each instance.
out vec3 worldPos;

void main() {
    const vec2 corners[4] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1));
    vec2 tile = vec2(gl_InstanceID % 48, gl_InstanceID / 48);
    vec2 p = (tile + corners[gl_VertexID] - 24.0) / 8.0;
    worldPos = vec3(p.x, 0.0, p.y);
}
