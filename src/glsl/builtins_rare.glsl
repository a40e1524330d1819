// The core functions that course shaders seldom call, and so are left out of the brief build
// (base/brief.h). builtins.glsl explains the notation.

// Hyperbolic functions

// Near zero the exponentials cancel, so a series takes over.
internal genType nearZero(genType x, genType far, float third, float fifth) {
    return mix(far, x + x * x * x * (third + x * x * fifth), greaterThanAny(genType(.1), abs(x)));
}
genType sinh(genType x) { return nearZero(x, (exp(x) - exp(-x)) * .5, .16666667, .008333333); }
genType cosh(genType x) { return (exp(x) + exp(-x)) * .5; }
genType tanh(genType x) { x = clamp(x, -20., 20.); return sinh(x) / cosh(x); }
genType asinh(genType x) {
    return nearZero(x, sign(x) * log(abs(x) + sqrt(x * x + 1.)), -.16666667, .075);
}
genType acosh(genType x) { return log(x + sqrt(x * x - 1.)); }
genType atanh(genType x) { return nearZero(x, log((1. + x) / (1. - x)) * .5, .33333333, .2); }

// The parts of a float

genType modf(genType x, out genType y) { y = trunc(x); return x - y; }
internal genBType equalAny(genNumber x, genNumber y) = equal;
genBType isnan(genType x) {
    return greaterThanAny(floatBitsToInt(abs(x)), genIType(0x7F800000));
}
genBType isinf(genType x) { return equalAny(floatBitsToInt(abs(x)), genIType(0x7F800000)); }
genIType floatBitsToInt(genType x) = reinterpret;
genUType floatBitsToUint(genType x) = reinterpret;
genType intBitsToFloat(genIType x) = reinterpret;
genType uintBitsToFloat(genUType x) = reinterpret;

// Geometry

genType faceforward(genType n, genType i, genType y) { return dot(y, i) < 0. ? n : -n; }
genType refract(genType i, genType n, float eta) {
    float a = dot(n, i), b = 1. - eta * eta * (1. - a * a);
    return b < 0. ? genType(0) : eta * i - (eta * a + sqrt(b)) * n;
}

// Matrices

// Pads a value with zeros.
internal vec4 widen(float x) { return vec4(x, 0, 0, 0); }
internal vec4 widen(vec2 x) { return vec4(x, 0, 0); }
internal vec4 widen(vec3 x) { return vec4(x, 0); }
internal vec4 widen(vec4 x) { return x; }

mat matrixCompMult(mat x, mat y) {
    mat4 a = mat4(x), b = mat4(y);
    return mat(mat4(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]));
}
vectors mat outerProduct(genType x, genTypeM y) {
    vec4 a = widen(x), b = widen(y);
    return mat(mat4(a * b.x, a * b.y, a * b.z, a * b.w));
}
