#version 330 core
in vec3 vertex, aVertex, position, aPos, pos, VertexPosition, vertPos;
in vec4 in_position;
in vec3 normal, aNormal, vertNormal, VertexNormal;
in vec2 texCoord, aTexCoords, inUV;
in vec4 aColor;
out vec4 sums;

void main() {
    sums.x = (vertex + aVertex + position + aPos + pos + VertexPosition + vertPos).x;
    sums.y = (normal + aNormal + vertNormal + VertexNormal).z;
    sums.z = (texCoord + aTexCoords + inUV).t;
    sums.w = aColor.g;
    gl_Position = in_position;
}
