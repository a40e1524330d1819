// Built-in variables, constants and words. builtins.glsl explains the notation. Here there are also:
//
//   extension   a name for #extension, and a macro; a legacy one brings the legacy names
//   reserved    a word that core GLSL allows as no name
//   refused     something that one view cannot show, and that is refused by name
//
// An output of both the vertex and the geometry stage is a member of gl_PerVertex, so a geometry
// shader can read it as gl_in[i].gl_Name or as gl_NameIn[i].

vertex geometry out vec4 gl_Position;
vertex geometry out float gl_PointSize, gl_ClipDistance[];
vertex in int gl_VertexID, gl_InstanceID;
geometry in int gl_PrimitiveIDIn;
geometry later in int gl_InvocationID;
geometry flat out int gl_PrimitiveID;
fragment flat in int gl_PrimitiveID;
fragment in vec4 gl_FragCoord;
fragment in bool gl_FrontFacing;
fragment in vec2 gl_PointCoord;
fragment in float gl_ClipDistance[];
fragment out float gl_FragDepth;

// The least that GL 3.3 guarantees, so that every path sees the same values.

emulated const int gl_MaxVertexAttribs = 16, gl_MaxVertexUniformComponents = 1024,
    gl_MaxVaryingFloats = 60, gl_MaxVaryingComponents = 60, gl_MaxVertexOutputComponents = 64,
    gl_MaxGeometryInputComponents = 64, gl_MaxGeometryOutputComponents = 128,
    gl_MaxFragmentInputComponents = 128, gl_MaxVertexTextureImageUnits = 16,
    gl_MaxCombinedTextureImageUnits = 48, gl_MaxTextureImageUnits = 16,
    gl_MaxFragmentUniformComponents = 1024, gl_MaxDrawBuffers = 8, gl_MaxClipDistances = 8,
    gl_MaxGeometryTextureImageUnits = 16, gl_MaxGeometryOutputVertices = 256,
    gl_MaxGeometryTotalOutputComponents = 1024, gl_MaxGeometryUniformComponents = 1024,
    gl_MaxGeometryVaryingComponents = 64;
emulated const struct gl_DepthRangeParameters { float near, far, diff; } gl_DepthRange = {0, 1, 1};

// The compatibility profile

legacy const int gl_MaxLights = 8, gl_MaxClipPlanes = 8, gl_MaxTextureUnits = 2,
    gl_MaxTextureCoords = 8;

vertex legacy in vec4 gl_Vertex, gl_Color, gl_SecondaryColor, gl_MultiTexCoord0, gl_MultiTexCoord1,
    gl_MultiTexCoord2, gl_MultiTexCoord3, gl_MultiTexCoord4, gl_MultiTexCoord5, gl_MultiTexCoord6,
    gl_MultiTexCoord7;
vertex legacy in vec3 gl_Normal;
vertex legacy in float gl_FogCoord;
vertex geometry legacy out vec4 gl_FrontColor, gl_BackColor, gl_FrontSecondaryColor,
    gl_BackSecondaryColor, gl_ClipVertex, gl_TexCoord[];
vertex geometry legacy out float gl_FogFragCoord;
fragment legacy in vec4 gl_Color, gl_SecondaryColor, gl_TexCoord[];
fragment legacy in float gl_FogFragCoord;
fragment legacy out vec4 gl_FragColor, gl_FragData[];

legacy uniform mat4 gl_ModelViewMatrix, gl_ModelViewMatrixInverse, gl_ModelViewMatrixTranspose,
    gl_ModelViewMatrixInverseTranspose, gl_ProjectionMatrix, gl_ProjectionMatrixInverse,
    gl_ProjectionMatrixTranspose, gl_ProjectionMatrixInverseTranspose, gl_ModelViewProjectionMatrix,
    gl_ModelViewProjectionMatrixInverse, gl_ModelViewProjectionMatrixTranspose,
    gl_ModelViewProjectionMatrixInverseTranspose, gl_TextureMatrix[8];
legacy uniform mat3 gl_NormalMatrix;
legacy uniform float gl_NormalScale = 1;
legacy uniform vec4 gl_ClipPlane[8], gl_TextureEnvColor[8], gl_EyePlaneS[8], gl_EyePlaneT[8],
    gl_EyePlaneR[8], gl_EyePlaneQ[8], gl_ObjectPlaneS[8], gl_ObjectPlaneT[8], gl_ObjectPlaneR[8],
    gl_ObjectPlaneQ[8];

legacy uniform struct gl_MaterialParameters {
    vec4 emission, ambient, diffuse, specular;
    float shininess;
} gl_FrontMaterial, gl_BackMaterial;
legacy uniform struct gl_LightSourceParameters {
    vec4 ambient, diffuse, specular, position, halfVector;
    vec3 spotDirection;
    float spotExponent, spotCutoff, spotCosCutoff, constantAttenuation, linearAttenuation,
        quadraticAttenuation;
} gl_LightSource[8];
legacy uniform struct gl_LightModelParameters { vec4 ambient; } gl_LightModel;
legacy uniform struct gl_LightModelProducts {
    vec4 sceneColor;
} gl_FrontLightModelProduct, gl_BackLightModelProduct;
legacy uniform struct gl_LightProducts {
    vec4 ambient, diffuse, specular;
} gl_FrontLightProduct[8], gl_BackLightProduct[8];
legacy uniform struct gl_FogParameters { vec4 color; float density, start, end, scale; } gl_Fog;
legacy uniform struct gl_PointParameters {
    float size, sizeMin, sizeMax, fadeThresholdSize, distanceConstantAttenuation,
        distanceLinearAttenuation, distanceQuadraticAttenuation;
} gl_Point;

// Words

legacy extension GL_EXT_geometry_shader4, GL_ARB_geometry_shader4, GL_EXT_gpu_shader4,
    GL_ARB_compatibility, GL_ARB_texture_rectangle;
extension GL_EXT_geometry_shader, GL_ARB_gpu_shader5, GL_ARB_explicit_attrib_location,
    GL_ARB_explicit_uniform_location, GL_ARB_separate_shader_objects,
    GL_ARB_shading_language_420pack, GL_ARB_arrays_of_arrays, GL_ARB_uniform_buffer_object,
    GL_ARB_texture_multisample, GL_ARB_shader_bit_encoding;

reserved common, partition, active, asm, class, union, enum, typedef, template, this, goto, inline,
    noinline, volatile, public, static, extern, external, interface, long, short, half, fixed,
    unsigned, superp, input, output, filter, sizeof, cast, namespace, using;

refused gl_Layer, gl_ViewportIndex, EmitStreamVertex, EndStreamPrimitive, subroutine, buffer,
    readonly, writeonly, coherent, restrict, atomic_uint, image2D, image3D, double, dvec2, dvec3,
    dvec4, dmat2, dmat3, dmat4;
