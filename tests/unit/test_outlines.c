/* The browser's round font is packed by tools/outlines.py. Unpacked, it must draw as the window's does. */
#include "unit.h"

#include "media/font.h"
#include "media/outlines.h"

#include <stdlib.h>

extern const Asset PACKED_FONT[];

enum {
    LAST_SYLLABLE = 0xD7A3,
    EVERY_NTH = 12, /* glyph is drawn, which is slow */
    EDGE = 128,
    QUARTER_PIXEL = EDGE / FIELD_REACH / 4, /* in a field's numbers */
};

/* `x` and `y` are from the pen, since two fields of one glyph may differ in size. */
static int distance_at(GlyphField field, int x, int y)
{
    int column = x - field.left, row = y - field.top;
    if (column < 0 || column >= field.width || row < 0 || row >= field.height)
        return 0;
    return field.distances[row * field.width + column];
}

/* Only a pixel that is all but on the edge may be inside one and outside the other. */
static void assert_same_shape(GlyphField whole, GlyphField packed)
{
    for (int y = whole.top; y < whole.top + whole.height; y++)
        for (int x = whole.left; x < whole.left + whole.width; x++) {
            int distance = distance_at(packed, x, y);
            if ((distance >= EDGE) != (distance_at(whole, x, y) >= EDGE))
                assert_in_range(distance, EDGE - QUARTER_PIXEL, EDGE + QUARTER_PIXEL);
        }
}

static void test_a_packed_font_keeps_its_widths_and_its_shapes(void **unused)
{
    Buffer unpacked = {0};
    font_install_assets(FONT_ASSETS);
    assert_true(font_install(FACE_CODE, unpack_outlines(PACKED_FONT[0].bytes, &unpacked)));
    int count = 0;
    for (uint32_t character = ' '; character <= LAST_SYLLABLE; character++) {
        Glyph whole = font_glyph(FACE_ROUND, character), packed = font_glyph(FACE_CODE, character);
        if (whole.face != FACE_ROUND)
            continue;
        assert_int_equal(packed.face, FACE_CODE);
        assert_true(packed.advance == whole.advance);
        if (count++ % EVERY_NTH)
            continue;
        GlyphField expected = font_distance_field(whole), found = font_distance_field(packed);
        assert_same_shape(expected, found);
        free(expected.distances);
        free(found.distances);
    }
    assert_true(count > 500);
    buffer_free(&unpacked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_a_packed_font_keeps_its_widths_and_its_shapes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
