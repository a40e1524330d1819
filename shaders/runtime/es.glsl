#version 300 es
// Phones really use the lower precisions that ES would default to.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArray;
