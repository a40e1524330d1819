#version 400 compatibility
uniform vec4 v;
uniform sampler2D picture;
uniform sampler2DRect rectangle;
uniform sampler2DRectShadow rectangleShadow;
uniform usamplerBuffer numbers;
uniform sampler2DMS samples;
uniform sampler2DMSArray sampleLayers;
uniform sampler2DArrayShadow layerShadows;
uniform sampler1DArrayShadow lineShadows;
void main() {
    ivec2 at = ivec2(v) % textureSize(rectangle) % textureSize(samples) % textureSize(numbers);
    vec4 sum = texture2DRect(rectangle, v.xy) + textureProjOffset(rectangle, v.xyz, ivec2(1));
    sum += texelFetch(rectangle, at) + texelFetchOffset(rectangle, at, ivec2(1));
    sum += shadow2DRectProj(rectangleShadow, v) + texelFetch(numbers, at.x);
    sum += texelFetch(samples, at, 3) + texelFetch(sampleLayers, ivec3(at, 1), 3);
    sum += texture(layerShadows, v) + texture(lineShadows, v.xyz, 1.);
    sum += texture2D(picture, v.xy, 1.) + texture2DProj(picture, v, 1.);
    sum += texture2DProjLod(picture, v, 1.) + texture2DGradARB(picture, v.xy, v.xy, v.zw);
    sum += textureOffset(picture, v.xy, ivec2(1), 1.) + textureProjOffset(picture, v, ivec2(1), 1.);
    sum += texture2DOffset(picture, v.xy, ivec2(1)) + texelFetch2DRect(rectangle, at);
    sum += shadow2DRectProjGradOffset(rectangleShadow, v, v.xy, v.zw, ivec2(1));
    sum += textureGatherOffset(picture, v.xy, textureSize2DRect(rectangle)) + fwidthFine(v);
    gl_FragColor = sum + dFdxFine(gl_FragCoord) + fwidth(gl_FragCoord) + gl_DepthRange.far;
}
