#version 400 core

layout(quads, equal_spacing, ccw) in;

uniform bool uTinted = true; // A colour for each patch
uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

out vec3 ePosition;
out vec3 eNormal;
out vec3 eColor;

// The four cubic Bernstein polynomials, which always add up to 1.
vec4 weights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

// Their derivatives.
vec4 slopes(float t) {
    float s = 1.0 - t;
    return 3.0 * vec4(-s * s, s * s - 2.0 * s * t, 2.0 * s * t - t * t, t * t);
}

// The sum of the control points, each weighted by its column and by its row.
vec3 blend(vec4 columns, vec4 rows) {
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            sum += rows[row] * columns[column] * gl_in[4 * row + column].gl_Position.xyz;
        }
    }
    return sum;
}

void main() {
    vec3 point = blend(weights(gl_TessCoord.x), weights(gl_TessCoord.y));

    // Where an edge shrinks to a point, as on the lid, a tangent is zero. So look just inside.
    vec2 inside = clamp(gl_TessCoord.xy, 0.02, 0.98);
    vec3 alongU = blend(slopes(inside.x), weights(inside.y));
    vec3 alongV = blend(weights(inside.x), slopes(inside.y));
    eNormal = uNormalMatrix * normalize(cross(alongU, alongV));

    vec3 hue = abs(2.0 * fract(0.382 * float(gl_PrimitiveID) + vec3(0.0, 0.33, 0.67)) - 1.0);
    eColor = uTinted ? 0.35 + 0.6 * hue : vec3(0.85, 0.82, 0.75);

    ePosition = (uModelViewMatrix * vec4(point, 1.0)).xyz;
    gl_Position = uProjectionMatrix * vec4(ePosition, 1.0);
}
