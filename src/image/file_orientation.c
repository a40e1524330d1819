// Cameras store a picture as their sensor saw it, and say in its EXIF data which way is up.
#include "image/file.h"

#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
    bool is_big_endian;
} Block;

// Zero past the end.
static uint64_t number_at(Block block, uint64_t at, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size && at + size <= block.size; i++)
        number = number << 8 | block.bytes[at + (block.is_big_endian ? i : size - 1 - i)];
    return number;
}

static bool holds(Block block, uint64_t at, const char *text) {
    return at + strlen(text) <= block.size && !memcmp(block.bytes + at, text, strlen(text));
}

// Empty if it is not all there.
static Block part(Block block, uint64_t at, uint64_t size) {
    return at + size <= block.size ? (Block){block.bytes + at, (size_t)size} : (Block){0};
}

// segment = 0xFF marker length data, where the length counts itself.
static Block exif_of_jpeg(Block file) {
    enum { APP1 = 0xE1, START_OF_SCAN = 0xDA, FILL = 0xFF };
    file.is_big_endian = true;
    for (uint64_t at = 2; number_at(file, at, 1) == FILL;) {
        uint64_t marker = number_at(file, at + 1, 1), length = number_at(file, at + 2, 2);
        if (marker == START_OF_SCAN || length < 2) break;
        if (marker == APP1 && holds(file, at + 4, "Exif")) return part(file, at + 4, length - 2);
        at += marker == FILL ? 1 : 2 + length;
    }
    return (Block){0};
}

// chunk = length type data checksum
static Block exif_of_png(Block file) {
    file.is_big_endian = true;
    for (uint64_t at = 8; at < file.size; at += 12 + number_at(file, at, 4))
        if (holds(file, at + 4, "eXIf")) return part(file, at + 8, number_at(file, at, 4));
    return (Block){0};
}

// chunk = type length data, padded to an even size.
static Block exif_of_webp(Block file) {
    for (uint64_t at = 12; at < file.size; at += 8 + (number_at(file, at + 4, 4) + 1) / 2 * 2)
        if (holds(file, at, "EXIF")) return part(file, at + 8, number_at(file, at + 4, 4));
    return (Block){0};
}

// The data is a TIFF file. Its first directory is a count, and entries of a tag, a type, a count
// and a value.
static int take_from_exif(Block exif) {
    enum { LEAD_SIZE = 6, ENTRY_SIZE = 12, VALUE_AT = 8, ORIENTATION = 0x112 };
    if (holds(exif, 0, "Exif") && exif.size > LEAD_SIZE)
        exif = part(exif, LEAD_SIZE, exif.size - LEAD_SIZE);
    exif.is_big_endian = holds(exif, 0, "MM");
    uint64_t directory = number_at(exif, 4, 4);
    for (uint64_t i = 0; i < number_at(exif, directory, 2); i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE,
                 value = number_at(exif, entry + VALUE_AT, 2);
        if (number_at(exif, entry, 2) != ORIENTATION || value < 1 || value > 8) continue;
        exif.bytes[entry + VALUE_AT + exif.is_big_endian] = 1;
        return (int)value;
    }
    return 1;
}

int hh_take_orientation(uint8_t *file, size_t size) {
    Block block = {file, size};
    if (holds(block, 0, "\xFF\xD8")) return take_from_exif(exif_of_jpeg(block));
    if (holds(block, 0, "\x89PNG")) return take_from_exif(exif_of_png(block));
    if (holds(block, 8, "WEBP")) return take_from_exif(exif_of_webp(block));
    return 1;
}
