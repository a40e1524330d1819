#include "image/formats.h"

#include <assert.h>
#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

// More than any phone's camera has, and one gigabyte as bytes.
#define MOST_MEGAPIXELS 250
#define TEXT(number) #number
#define TEXT_OF(macro) TEXT(macro)

const char *hh_image_fault(hh_image_status status) {
    if (status == HH_IMAGE_TOO_LARGE)
        return "passes the limit of " TEXT_OF(MOST_MEGAPIXELS) " million pixels";
    if (status == HH_IMAGE_IS_WEBP) return "is WebP, which this build cannot read; use PNG";
    if (status == HH_IMAGE_LACKS_MEMORY) return "is too large for the memory that is left";
    static_assert(HH_MAX_VOLUME_SIDE == 2048 && HH_MAX_VOLUME_TEXELS == 512 * 256 * 256, "below");
    if (status == HH_IMAGE_TOO_DEEP)
        return "passes the limit for a volume: 2048 texels on a side, and 512x256x256 in all";
    if (status == HH_IMAGE_RAGGED_TABLE) return "is a table whose rows differ in length";
    if (status == HH_IMAGE_LONG_TABLE) return "passes the limit for a table: 4096 rows of 4096";
    if (status == HH_IMAGE_SEVERAL_TABLES)
        return "holds several tables; put each in a file of its own";
    return "is not an image in PNG, JPEG, WebP, GIF, BMP, TGA or glman's raw format, nor a "
           "table of numbers within 1 MB, or it is damaged";
}

static bool is_webp(const uint8_t *file, size_t size) {
    return size >= 12 && !memcmp(file, "RIFF", 4) && !memcmp(file + 8, "WEBP", 4);
}

static bool is_too_large(int width, int height) {
    return (double)width * height > MOST_MEGAPIXELS * 1e6;
}

static bool read_size(const uint8_t *file, size_t size, int *width, int *height) {
    return size <= INT_MAX && stbi_info_from_memory(file, (int)size, width, height, NULL);
}

bool hh_is_image(const uint8_t *file, size_t size) {
    return is_webp(file, size) || hh_is_raw_texture(file, size) ||
           hh_restate_bmp_header(file, size, (uint8_t[HH_BMP_HEADER_SIZE]){0}) ||
           read_size(file, size, NULL, NULL);
}

// stb takes zeros for what a BMP or a TGA lacks, so it reads through these, which notice.
typedef struct {
    const uint8_t *at, *end;
    const char *buffer; // stb's own, which it fills ahead of need.
    bool is_cut_off;
} Input;

static int read_input(void *context, char *out, int wanted) {
    Input *input = context;
    int size = input->end - input->at < wanted ? (int)(input->end - input->at) : wanted;
    if (!input->buffer) input->buffer = out;
    input->is_cut_off |= size < wanted && (!size || out != input->buffer);
    memcpy(out, input->at, (size_t)size);
    input->at += size;
    return size;
}

static void skip_input(void *context, int size) {
    Input *input = context;
    input->at += input->end - input->at < size ? input->end - input->at : size;
}

static int is_input_over(void *context) {
    return ((Input *)context)->at == ((Input *)context)->end;
}

static hh_image_status decode_with_stb(const uint8_t *file, size_t size, hh_pixels *pixels) {
    if (!read_size(file, size, &pixels->width, &pixels->height))
        return hh_decode_table(file, size, pixels);
    if (is_too_large(pixels->width, abs(pixels->height))) return HH_IMAGE_TOO_LARGE;
    const stbi_io_callbacks callbacks = {read_input, skip_input, is_input_over};
    Input input = {file, file + size};
    pixels->bytes =
        stbi_load_from_callbacks(&callbacks, &input, &pixels->width, &pixels->height, NULL, 4);
    bool is_read = pixels->bytes && hh_pixels_size(*pixels) && !input.is_cut_off;
    return is_read ? HH_IMAGE_READ : HH_IMAGE_UNREADABLE;
}

hh_image_status hh_decode_image(const uint8_t *file, size_t size, hh_pixels *pixels) {
    *pixels = (hh_pixels){.depth = 1};
    if (is_webp(file, size)) return HH_IMAGE_IS_WEBP;
    if (hh_is_raw_texture(file, size)) return hh_decode_raw_texture(file, size, pixels);
    uint8_t header[HH_BMP_HEADER_SIZE];
    size_t start = hh_restate_bmp_header(file, size, header);
    if (!start) return decode_with_stb(file, size, pixels);
    uint8_t *restated = malloc(sizeof header + size - start);
    if (!restated) return HH_IMAGE_LACKS_MEMORY;
    memcpy(restated, header, sizeof header);
    memcpy(restated + sizeof header, file + start, size - start);
    hh_image_status status = decode_with_stb(restated, sizeof header + size - start, pixels);
    free(restated);
    return status;
}

hh_image_status hh_new_image(int width, int height, hh_pixels *pixels) {
    return hh_new_volume(width, height, 1, pixels);
}

hh_image_status hh_new_volume(int width, int height, int depth, hh_pixels *pixels) {
    *pixels = (hh_pixels){width, height, depth};
    if (depth > 1 && !hh_fits_volume(width, height, depth)) return HH_IMAGE_TOO_DEEP;
    if (is_too_large(width, height)) return HH_IMAGE_TOO_LARGE;
    pixels->bytes = malloc(hh_pixels_size(*pixels));
    return pixels->bytes ? HH_IMAGE_READ : HH_IMAGE_LACKS_MEMORY;
}

static int scaled(int side, int64_t from, int to) {
    return (int)(((int64_t)side * to + from - 1) / from);
}

static bool shrink(hh_pixels *pixels, int longest_side) {
    enum { SHORTEST_STRIP = 6 };
    int longest = pixels->width > pixels->height ? pixels->width : pixels->height;
    int shortest = pixels->width + pixels->height - longest, squares = longest / shortest;
    if (pixels->depth > longest) longest = pixels->depth;
    if (longest <= longest_side) return true;
    // A strip of faces or slices stays a whole number of squares.
    if (longest % shortest == 0 && squares >= SHORTEST_STRIP && squares <= longest_side)
        longest_side -= longest_side % squares;
    hh_pixels small;
    bool is_done =
        hh_new_volume(scaled(pixels->width, longest, longest_side),
                      scaled(pixels->height, longest, longest_side),
                      scaled(pixels->depth, longest, longest_side), &small) == HH_IMAGE_READ &&
        hh_shrink(*pixels, small);
    free(pixels->bytes);
    *pixels = small;
    return is_done;
}

static bool turn(hh_pixels *pixels, int orientation) {
    // What each does to the file's own axes: it may reverse them, and then swap them.
    static const struct {
        bool reverses_x, reverses_y, swaps;
    } turns[] = {[2] = {1, 0, 0}, [3] = {1, 1, 0}, [4] = {0, 1, 0}, [5] = {0, 0, 1},
                 [6] = {0, 1, 1}, [7] = {1, 1, 1}, [8] = {1, 0, 1}};
    if (orientation == 1) return true;
    bool swaps = turns[orientation].swaps;
    int width = pixels->width, height = pixels->height;
    hh_pixels upright;
    if (hh_new_image(swaps ? height : width, swaps ? width : height, &upright) != HH_IMAGE_READ)
        return false;
    const uint8_t *from = pixels->bytes;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++, from += 4) {
            int x = turns[orientation].reverses_x ? width - 1 - column : column;
            int y = turns[orientation].reverses_y ? height - 1 - row : row;
            memcpy(upright.bytes + 4 * (size_t)(swaps ? x * height + y : y * width + x), from, 4);
        }
    }
    free(pixels->bytes);
    *pixels = upright;
    return true;
}

hh_image_status hh_fit_image(hh_pixels *pixels, int orientation, int longest_side) {
    if (pixels->is_table || pixels->has_floats) return HH_IMAGE_READ;
    return shrink(pixels, longest_side) && turn(pixels, orientation) ? HH_IMAGE_READ
                                                                     : HH_IMAGE_LACKS_MEMORY;
}
