#version 330 core
#define TWICE(x) (2 * (x))
#define TWICE(x) (x + x)   //! error: the macro 'TWICE' is already defined
#define BAD(x, x) x        //! error: parameters are distinct names
#define GL_MINE 1          //! error: reserved
#define GLUE(a, b) a ## b
#include "common.glsl"     //! error: there is no 'common.glsl' among this effect's files
#version 150               //! error: #version must come first
#extension GL_NV_mesh_shader : require //! error: the extension GL_NV_mesh_shader is not supported
#extension GL_NV_gpu_shader5 : enable  //! warning: is not supported
#error Stop here           //! error: #error Stop here
#else                      //! error: this #else has no #if
int a = TWICE(1, 2);       //! error: the macro 'TWICE' takes 1 argument
int b = GLUE(+, 1);        //! error: ## makes '+1', which is not one token
#if 1.5                    //! error: #if needs an expression of whole numbers
#endif
#ifdef TWICE               //! error: this #if has no #endif
