#version 330 core
uniform int uCount = 3;
float sized[];
int total = 2 * uCount;
float twice(float);
void split(const in float x, out int whole, inout float[2] parts) {
    whole = int(x);
    parts[1] = modf(x, parts[0]);
}
void main(void) {
    struct { int count; } local;
    float length = length(vec2(3, 4)), parts[2];
    while (bool more = total-- > 0) local.count += int(more);
    for (int i = 0; bool more = i < uCount; i += int(more)) sized[2] += twice(i);
    do {
        switch (total) {
        case 0: continue;
        default: { int total = total; local.count = total; }
        case 1: break;
        }
    } while (++total < 2);
    for (;;) if (total > 0) break; else total++;
    split(length, length, parts);
    gl_Position = vec4(sized[0], local.count, (total++, parts[1]), float[2](1, 2)[total]);
}
float twice(float x) { return 2 * x; }
