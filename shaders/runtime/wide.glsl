// A vertex too wide for attributes lies in a texture, a word to a texel.
uniform usampler2D hh_list;

uint hh_word(int word) {
    int at = gl_VertexID * HH_WORDS + word;
    return texelFetch(hh_list, ivec2(at & 4095, at >> 12), 0).x;
}

uvec4 hh_words(int first) {
    return uvec4(hh_word(first), hh_word(first + 1), hh_word(first + 2), hh_word(first + 3));
}
