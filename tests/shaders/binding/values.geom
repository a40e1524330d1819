#version 330 core
// Every surveyed name of the time, the viewport, the light, the camera and the bounds.
#pragma hedgehog mesh square
#pragma hedgehog camera 0,0,4
#pragma hedgehog time 1.5
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float time, gTime, uTime, Timer;
uniform vec2 viewportSize, WindowSize, WIN_SCALE;
uniform mat4 ViewportMatrix;
uniform vec3 lightPosition, gLightPos, lightDir, camera_position, gCameraPos;
uniform vec3 boundingBoxMin, boundingBoxMax;
out vec4 gSums;
out vec2 gLight;

void main() {
    gSums.x = time + gTime + uTime + Timer;
    gSums.y = viewportSize.x + WindowSize.y + WIN_SCALE.x + (ViewportMatrix * vec4(1)).x;
    gSums.z = camera_position.z + gCameraPos.z;
    gSums.w = distance(boundingBoxMin, boundingBoxMax);
    gLight = vec2(dot(normalize(lightPosition), lightDir), dot(normalize(gLightPos), lightDir));
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gSums.0 starts: 6
//! column gSums.1 starts: 384
//! column gSums.2 starts: 8
//! column gSums.3 starts: 2
//! column gLight.0 starts: 1
//! column gLight.1 starts: 1
