#version 330 core
// Each attribute gets what its name asks for.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(location = 0) in vec3 aPosition;
layout(location = 0) in vec3 aNormal; //! warning: both at location 0
out float vValue;

void main() {
    vValue = aNormal.z;
    gl_Position = vec4(aPosition, 1.0);
}

//! column vValue: 1 1 1 1 1 1
