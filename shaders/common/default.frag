#version 330 core
// The default, made to suit the shader before it.

out vec4 pictureColor;

void showColor(vec3 color) {
    pictureColor = vec4(color, 1.0);
}

void showColorWithAlpha(vec4 color) {
    pictureColor = color;
}

void showIntensity(float light) {
    showColor((0.15 + 0.85 * light) * vec3(1.0, 0.75, 0.4));
}

void showPlain() {
    showIntensity(1.0);
}

void showNormal(vec3 normal) {
    showIntensity(abs(dot(normal, normalize(vec3(-0.4, 0.6, 0.7)))) / max(length(normal), 1e-9));
}

void showTexCoord(vec2 st) {
    showColor(vec3(0.25 + 0.75 * st, 0.6));
}

uniform vec2 uScreenResolution;
// The slope of the depth gives a triangle's normal.
void showFacet() {
    float depth = log(gl_FragCoord.w);
    vec2 slope = vec2(dFdx(depth), dFdy(depth)) * min(uScreenResolution.x, uScreenResolution.y);
    showNormal(vec3(-slope, 0.8));
}
