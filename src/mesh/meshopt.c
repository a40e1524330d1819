// The three bitstreams, as appendix A of the extension gives them.
#include "mesh/meshopt.h"

#include "base/text.h"

#include <string.h>

// Past its end a stream gives zeros, so decoders check it only once, when they finish.
typedef struct {
    const uint8_t *bytes;
    size_t at, end;
} Stream;

static inline uint8_t byte_at(const Stream *stream, size_t at) {
    return at < stream->end ? stream->bytes[at] : 0;
}

static inline uint8_t next_byte(Stream *stream) {
    return byte_at(stream, stream->at++);
}

// Returns where the skipped bytes start.
static size_t skip(Stream *stream, size_t size) {
    stream->at += size;
    return stream->at - size;
}

static uint32_t next_varint(Stream *stream) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint8_t byte = next_byte(stream);
        value |= (uint32_t)(byte & 0x7F) << shift;
        if (byte < 0x80) break;
    }
    return value;
}

static inline uint32_t unzigzag(uint32_t value) {
    return value & 1 ? ~(value >> 1) : value >> 1;
}

// Attributes: blocks of elements, in which each byte of the element has its own run of deltas.

enum { GROUP = 16, MOST_BLOCK_ELEMENTS = 256, MOST_BLOCK_BYTES = 8192, MOST_STRIDE = 256 };
typedef enum { FEW_BITS, MANY_BITS, ALL_ZERO, LITERAL, VERSION_0 } Control;
typedef enum { BYTE_DELTAS, SHORT_DELTAS, WORD_XORS } ChannelMode;

// Entry `index` of a table of two-bit values.
static inline int two_bits(const Stream *stream, size_t table, size_t index) {
    return byte_at(stream, table + index / 4) >> (2 * (index % 4)) & 3;
}

// A delta with all its bits set stands for a whole byte that follows the group.
static void read_group(Stream *stream, int bits, uint8_t *deltas) {
    size_t packed = skip(stream, (size_t)bits * GROUP / 8);
    int all_set = (1 << bits) - 1;
    for (int i = 0; i < GROUP; i++) {
        int shift = bits == 1 ? i % 8 : 8 - bits - i * bits % 8;
        int delta = byte_at(stream, packed + (size_t)(i * bits / 8)) >> shift & all_set;
        deltas[i] = delta == all_set && bits % 8 ? next_byte(stream) : (uint8_t)delta;
    }
}

static void read_deltas(Stream *stream, Control control, size_t count, uint8_t *deltas) {
    static const int group_bits[][4] = {
        [FEW_BITS] = {0, 1, 2, 4}, [MANY_BITS] = {1, 2, 4, 8}, [VERSION_0] = {0, 2, 4, 8}};
    if (control == ALL_ZERO || control == LITERAL) {
        for (size_t i = 0; i < count; i++) deltas[i] = control == LITERAL ? next_byte(stream) : 0;
        return;
    }
    size_t groups = (count + GROUP - 1) / GROUP, header = skip(stream, (groups + 3) / 4);
    for (size_t i = 0; i < groups; i++)
        read_group(stream, group_bits[control][two_bits(stream, header, i)], deltas + i * GROUP);
}

// A channel is four bytes of the element. The high half of its mode is the XOR's rotation.
static inline uint32_t apply_delta(uint32_t previous, uint32_t delta, uint8_t mode) {
    int rotation = mode >> 4;
    if ((mode & 15) == WORD_XORS) return previous ^ (delta >> rotation | delta << (-rotation & 31));
    uint32_t value = 0, bits = mode == SHORT_DELTAS ? 16 : 8, mask = (1U << bits) - 1;
    for (uint32_t shift = 0; shift < 32; shift += bits)
        value |= (((previous >> shift) + unzigzag(delta >> shift & mask)) & mask) << shift;
    return value;
}

static bool decode_attributes(uint8_t *out, size_t count, size_t stride, Stream stream) {
    int version = next_byte(&stream) - 0xA0;
    if (version < 0 || version > 1 || !stride || stride % 4 || stride > MOST_STRIDE) return false;
    size_t channels = stride / 4, tail = stride + (version ? channels : 0);
    size_t least_tail = version ? 24 : 32, padded_tail = tail > least_tail ? tail : least_tail;
    if (stream.end <= padded_tail) return false;
    const uint8_t *baseline = stream.bytes + stream.end - tail;
    stream.end -= padded_tail;

    size_t block = MOST_BLOCK_BYTES / stride / GROUP * GROUP;
    if (block > MOST_BLOCK_ELEMENTS) block = MOST_BLOCK_ELEMENTS;
    for (size_t first = 0; first < count && stream.at <= stream.end; first += block) {
        size_t length = count - first < block ? count - first : block;
        size_t controls = skip(&stream, version ? channels : 0);
        for (size_t channel = 0; channel < channels; channel++) {
            uint8_t deltas[4][MOST_BLOCK_ELEMENTS];
            uint8_t mode = version ? baseline[stride + channel] : BYTE_DELTAS;
            if (mode > SHORT_DELTAS && (mode & 15) != WORD_XORS) return false;
            for (size_t i = 0; i < 4; i++)
                read_deltas(&stream, version ? two_bits(&stream, controls + channel, i) : VERSION_0,
                            length, deltas[i]);
            uint8_t *word = out + first * stride + 4 * channel;
            uint32_t value;
            memcpy(&value, first ? word - stride : baseline + 4 * channel, 4);
            for (size_t i = 0; i < length; i++, word += stride) {
                uint32_t delta = 0;
                for (int k = 0; k < 4; k++) delta |= (uint32_t)deltas[k][i] << 8 * k;
                value = apply_delta(value, delta, mode);
                memcpy(word, &value, 4);
            }
        }
    }
    return stream.at == stream.end;
}

// Triangles: a code for each, which names recent edges and vertices, or new vertices.

enum { RECENT = 16, NEXT_VERTEX = 0, BEFORE_LAST = 13, AFTER_LAST = 14, SPELLED_OUT = 15 };

typedef struct {
    Stream data;
    uint32_t next, last;
    uint32_t edges[RECENT][2], edge_count, vertices[RECENT], vertex_count;
} Triangles;

static void push_edge(Triangles *state, uint32_t from, uint32_t to) {
    uint32_t *edge = state->edges[state->edge_count++ % RECENT];
    edge[0] = from;
    edge[1] = to;
}

static bool is_new_vertex(uint32_t code) {
    return code == NEXT_VERTEX || code == SPELLED_OUT;
}

static uint32_t new_vertex(Triangles *state, uint32_t code) {
    if (code == NEXT_VERTEX) return state->next++;
    if (code == SPELLED_OUT) return state->last += unzigzag(next_varint(&state->data));
    return code == BEFORE_LAST ? --state->last : ++state->last;
}

static void read_joined_triangle(Triangles *state, uint32_t code, uint32_t corners[3]) {
    memcpy(corners, state->edges[(state->edge_count - 1 - code / 16) % RECENT],
           sizeof(uint32_t[2]));
    uint32_t third = code % 16;
    if (third == NEXT_VERTEX || third >= BEFORE_LAST)
        corners[2] = state->vertices[state->vertex_count++ % RECENT] = new_vertex(state, third);
    else
        corners[2] = state->vertices[(state->vertex_count - 1 - third) % RECENT];
}

static void read_lone_triangle(Triangles *state, uint32_t code, const uint8_t *table,
                               uint32_t corners[3]) {
    bool is_in_table = code < 0xFE;
    uint32_t others = is_in_table ? table[code % 16] : next_byte(&state->data);
    if (!is_in_table && !others) state->next = 0;
    const uint32_t codes[3] = {code == 0xFF ? SPELLED_OUT : NEXT_VERTEX, others / 16, others % 16};
    for (int i = 0; i < 3; i++)
        corners[i] = is_new_vertex(codes[i])
                         ? new_vertex(state, codes[i])
                         : state->vertices[(state->vertex_count - codes[i]) % RECENT];
    for (int i = 0; i < 3; i++)
        if (is_new_vertex(codes[i])) state->vertices[state->vertex_count++ % RECENT] = corners[i];
    push_edge(state, corners[1], corners[0]);
}

static bool decode_triangles(uint8_t *out, size_t count, size_t stride, Stream stream) {
    enum { TABLE_SIZE = 16 };
    if (next_byte(&stream) != 0xE1 || count % 3 || stream.end < 1 + count / 3 + TABLE_SIZE)
        return false;
    Triangles state = {.data = {stream.bytes, 1 + count / 3, stream.end - TABLE_SIZE}};
    for (size_t first = 0; first < count; first += 3) {
        uint32_t code = next_byte(&stream), corners[3];
        if (code < 0xF0)
            read_joined_triangle(&state, code, corners);
        else
            read_lone_triangle(&state, code, stream.bytes + state.data.end, corners);
        push_edge(&state, corners[2], corners[1]);
        push_edge(&state, corners[0], corners[2]);
        for (size_t i = 0; i < 3; i++) memcpy(out + (first + i) * stride, &corners[i], stride);
    }
    return state.data.at == state.data.end;
}

// Other indices: each is a step from one of two earlier ones.
static bool decode_indices(uint8_t *out, size_t count, size_t stride, Stream stream) {
    enum { PADDING = 4 };
    if (next_byte(&stream) != 0xD1) return false;
    uint32_t last[2] = {0};
    for (size_t i = 0; i < count && stream.at < stream.end; i++) {
        uint32_t code = next_varint(&stream);
        last[code & 1] += unzigzag(code >> 1);
        memcpy(out + i * stride, &last[code & 1], stride);
    }
    return stream.at + PADDING == stream.end;
}

bool hh_meshopt_decode(uint8_t *out, hh_meshopt_layout layout, const uint8_t *bytes, size_t size) {
    Stream stream = {bytes, 0, size};
    if (!layout.mode) return false;
    if (hh_equal(layout.mode, "ATTRIBUTES"))
        return decode_attributes(out, layout.count, layout.stride, stream) &&
               hh_meshopt_unfilter(out, layout);
    if (layout.stride != 2 && layout.stride != 4) return false;
    if (hh_equal(layout.mode, "TRIANGLES"))
        return decode_triangles(out, layout.count, layout.stride, stream);
    return hh_equal(layout.mode, "INDICES") &&
           decode_indices(out, layout.count, layout.stride, stream);
}
