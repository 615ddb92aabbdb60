#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "cabinet/keys.h"
#include "front/terminal/reports.h"
#include "media/canvas.h"

static InputReport report_of(const char *bytes, bool reports_releases)
{
    Span rest = span_of(bytes);
    InputReport report;
    assert_true(take_report(&rest, true, reports_releases, &report));
    assert_int_equal(rest.size, 0);
    return report;
}

static void test_plain_keys_and_jamo_are_strokes_of_the_keys_they_sit_on(void **unused)
{
    static const char *const keys[][2] = {{"x", "KeyX"},
                                          {"Z", "KeyZ"},
                                          {" ", "Space"},
                                          {"\r", "Enter"},
                                          {"\x1b", "Escape"},
                                          {"/", "Slash"},
                                          {".", "Period"},
                                          {"\x7f", "Backspace"},
                                          {"\x1b[A", "ArrowUp"},
                                          {"\x1bOB", "ArrowDown"},
                                          {"\x1b[1;2C", "ArrowRight"},
                                          {"\x1b[D", "ArrowLeft"},
                                          {"\x1b[3~", "Delete"},
                                          {"ㅌ", "KeyX"},
                                          {"ㅋ", "KeyZ"},
                                          {"ㅊ", "KeyC"},
                                          {"ㄴ", "KeyS"},
                                          {"ㄱ", "KeyR"},
                                          {"ㅔ", "KeyP"},
                                          {"ㅡ", "KeyM"},
                                          {"ㅣ", "KeyL"},
                                          {"ㅎ", "KeyG"},
                                          {"ㅏ", "KeyK"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        InputReport report = report_of(keys[i][0], false);
        assert_int_equal(report.kind, REPORT_STROKE);
        assert_int_equal(report.keys[0], key_named(keys[i][1]));
    }
    InputReport syllable = report_of("톃", false);
    assert_true(syllable.keys[0] == key_named("KeyX") && syllable.keys[1] == key_named("KeyU")
                && syllable.keys[2] == key_named("KeyG"));
}

static void test_the_kitty_protocol_gives_presses_and_releases_by_position(void **unused)
{
    assert_int_equal(report_of("\x1b[?31u", false).kind, REPORT_HAS_RELEASES);
    assert_int_equal(report_of("\x1b[D", true).kind, REPORT_PRESS);
    assert_int_equal(report_of("\x1b[1;1:3D", true).kind, REPORT_RELEASE);
    assert_int_equal(report_of("\x1b[32;1:2u", true).kind, REPORT_REPEAT);
    assert_int_equal(report_of("\x1b[119::122;1;119u", true).keys[0], key_named("KeyZ")); /* AZERTY's W */
    assert_int_equal(report_of("\x1b[57441;2u", true).keys[0], key_named("ShiftLeft"));
    assert_int_equal(report_of("\x1b[99;5u", true).kind, REPORT_INTERRUPT);
    assert_int_equal(report_of("\x1b[122;5u", true).kind, REPORT_SUSPEND);
}

static void test_half_a_sequence_or_a_character_waits_for_the_rest(void **unused)
{
    static const char *const halves[] = {"\x1b", "\x1b[", "\x1b[<0;12", "\xe3\x85"};
    for (int i = 0; i < COUNT_OF(halves); i++)
        assert_false(take_report(&(Span){halves[i], strlen(halves[i])}, false, false, &(InputReport){0}));
    InputReport drag = report_of("\x1b[<32;12;5M", false);
    assert_true(drag.kind == REPORT_POINTER && drag.phase == POINTER_MOVE && drag.column == 11
                && drag.row == 4);
    assert_int_equal(report_of("\x1b[O", false).kind, REPORT_BLUR);
}

static void test_any_bytes_are_used_up_and_name_only_real_keys(void **unused)
{
    static const char likely[] = "\x1b\x1b\x1b[[[;;:<?0123456789uMmA~\xe3\x85\x8c\xff";
    Rng rng = rng_start(1, 0);
    char bytes[200];
    for (int round = 0; round < seed_count(2000); round++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = likely[rng_below(&rng, sizeof likely)];
        Span rest = {bytes, sizeof bytes};
        for (InputReport report; take_report(&rest, true, round % 2, &report);)
            assert_in_range(report.keys[0], 0, KEY_COUNT - 1);
        assert_int_equal(rest.size, 0);
    }
}

static void test_text_on_a_canvas_cannot_steer_or_leave_half_a_character(void **unused)
{
    static Canvas canvas;
    canvas_clear(&canvas);
    assert_int_equal(canvas_text(&canvas, 0, 0, "\x1b[2J가나■", (Pen){0}), 10);
    assert_int_equal(canvas.cells[0][0].character, '?');
    canvas_text(&canvas, 5, 0, "다", (Pen){0});
    assert_true(canvas.cells[0][4].character == ' ' && canvas.cells[0][7].character == ' ');
    canvas_text(&canvas, CANVAS_COLUMNS - 1, 0, "라", (Pen){0});
    assert_int_equal(canvas.cells[0][CANVAS_COLUMNS - 1].character, ' ');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_plain_keys_and_jamo_are_strokes_of_the_keys_they_sit_on),
        cmocka_unit_test(test_the_kitty_protocol_gives_presses_and_releases_by_position),
        cmocka_unit_test(test_half_a_sequence_or_a_character_waits_for_the_rest),
        cmocka_unit_test(test_any_bytes_are_used_up_and_name_only_real_keys),
        cmocka_unit_test(test_text_on_a_canvas_cannot_steer_or_leave_half_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
