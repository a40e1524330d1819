#include "image/file.h"

// cmocka needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// A picture whose pixels have these values in all four channels.
static hh_pixels grey(int width, int height, int depth, const char *values) {
    hh_pixels pixels = {width, height, depth};
    pixels.bytes = malloc(hh_pixels_size(pixels));
    for (size_t i = 0; i < hh_pixels_size(pixels); i++) pixels.bytes[i] = (uint8_t)values[i / 4];
    return pixels;
}

static void assert_grey(hh_pixels pixels, int width, const char *values) {
    assert_int_equal(pixels.width, width);
    assert_int_equal(hh_pixels_size(pixels), 4 * strlen(values));
    for (size_t i = 0; i < hh_pixels_size(pixels); i++)
        assert_int_equal(pixels.bytes[i], (uint8_t)values[i / 4]);
    free(pixels.bytes);
}

TEST(each_orientation_stands_the_picture_upright) {
    static const char *const upright[] = {"",       "abcdef", "cbafed", "fedcba", "defabc",
                                          "adbecf", "daebfc", "fcebda", "cfbead"};
    for (int orientation = 1; orientation <= 8; orientation++) {
        hh_pixels pixels = grey(3, 2, 1, "abcdef");
        assert_int_equal(hh_fit_image(&pixels, orientation, 3), HH_IMAGE_READ);
        assert_grey(pixels, orientation > 4 ? 2 : 3, upright[orientation]);
    }
}

TEST(shrinking_weighs_each_pixel_by_its_share) {
    hh_pixels row = grey(3, 1, 1, "\x03\x06\xFF"), column = grey(1, 3, 1, "\x03\x06\xFF");
    assert_int_equal(hh_fit_image(&row, 1, 2), HH_IMAGE_READ);
    assert_grey(row, 2, "\x04\xAC");
    assert_int_equal(hh_fit_image(&column, 1, 2), HH_IMAGE_READ);
    assert_grey(column, 1, "\x04\xAC");

    hh_pixels cube = grey(2, 2, 2, "\1\1\1\1\2\2\2\2"), point = grey(1, 1, 1, "?");
    assert_true(hh_shrink(cube, point));
    assert_grey(point, 1, "\2");
    free(cube.bytes);
}

#define LITTLE_EXIF              \
    "II*\0\x08\0\0\0\2\0"        \
    "\x0F\1\2\0\1\0\0\0\3\0\0\0" \
    "\x12\1\3\0\1\0\0\0\7\0\0\0"

TEST(the_orientation_is_taken_once_and_a_file_cut_short_has_none) {
    static const char jpeg[] = "\xFF\xD8\xFF\xE0\0\4JF\xFF\xFF\xE1\0\x2A"
                               "Exif\0\0" LITTLE_EXIF;
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\1IHDR.sum.\0\0\0\x22"
                              "eXIf" LITTLE_EXIF;
    static const char webp[] = "RIFF....WEBPVP8X\1\0\0\0..EXIF\x22\0\0\0" LITTLE_EXIF;
    const struct {
        const char *bytes;
        size_t size;
    } files[] = {{jpeg, sizeof jpeg - 1}, {png, sizeof png - 1}, {webp, sizeof webp - 1}};
    for (int i = 0; i < 3; i++) {
        for (size_t size = 1; size <= files[i].size; size++) {
            uint8_t *file = memcpy(malloc(size), files[i].bytes, size);
            assert_int_equal(hh_take_orientation(file, size), size == files[i].size ? 7 : 1);
            assert_int_equal(hh_take_orientation(file, size), 1);
            free(file);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_orientation_stands_the_picture_upright),
        cmocka_unit_test(shrinking_weighs_each_pixel_by_its_share),
        cmocka_unit_test(the_orientation_is_taken_once_and_a_file_cut_short_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
