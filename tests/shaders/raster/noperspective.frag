#version 330 core
noperspective in float gOnScreen;
smooth in float gInSpace;
out vec4 result;

void main() {
    result = vec4(gOnScreen, gInSpace, 1, 1);
}
