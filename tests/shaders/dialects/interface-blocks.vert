#version 330 core
in vec3 aPos;

out gl_PerVertex {
    vec4 gl_Position;
};
out Corner {
    vec2 place;
    flat int number;
} sent;

void main() {
    sent.place = aPos.xy + 0.5;
    sent.number = gl_VertexID;
    gl_Position = vec4(aPos, 1);
}
