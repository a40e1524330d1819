#version 330 core
#define LEVEL 2
#if LEVEL * 3 + 1 == 7 && defined LEVEL && !defined(OTHER) && UNDEFINED == 0 && -1 < 0
#  if 0
     Anything “at all” may be skipped: $ @ '
#    bogus
#    if 1 / 0
#    endif
#  elif 0x10 >> 4 || 1 / 0
     const int first = 1;
#  elif 1
#    error a branch has been taken already
#  else
#    error likewise
#  endif
#endif
#ifndef GL_ES
const int second = 2; /* A comment
# may span lines. */
#endif
#
#pragma optimize(on)
void main() {
    gl_Position = vec4(first + second);
}
