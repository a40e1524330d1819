#version 330 core

uniform sampler2D uHeightMap;
uniform bool uShowLevels = false; // Colour by level

in vec2 eTexCoord;
in float eLevel;
out vec4 fColor;

const vec3 TO_SUN = normalize(vec3(-0.6, 0.6, 0.4));

float heightAt(vec2 offset) {
    return textureLod(uHeightMap, eTexCoord + offset / 128.0, 0.0).r;
}

void main() {
    // The slope comes from the map and not from the triangles, so distant hills keep their shading.
    float east = heightAt(vec2(1.0, 0.0)) - heightAt(vec2(-1.0, 0.0));
    float north = heightAt(vec2(0.0, 1.0)) - heightAt(vec2(0.0, -1.0));
    vec3 normal = normalize(vec3(-east, 0.1, north));

    float height = heightAt(vec2(0.0));
    vec3 color = mix(vec3(0.3, 0.5, 0.22), vec3(0.55, 0.47, 0.38), smoothstep(0.2, 0.5, height));
    color = mix(color, vec3(0.95), smoothstep(0.65, 0.8, height));
    if (uShowLevels) color = mix(vec3(0.2, 0.4, 1.0), vec3(1.0, 0.3, 0.15), log2(eLevel) / 4.0);

    fColor = vec4((0.35 + 0.75 * max(dot(normal, TO_SUN), 0.0)) * color, 1.0);
}
