#include "unit.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/rng.h"
#include "cabinet/controls/bindings.h"
#include "front/terminal/keyboard.h"
#include "media/canvas.h"
#include "media/text.h"
#include "runs/memory_store.h"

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

static void test_ctrl_c_and_ctrl_z_go_by_the_letter_on_the_key(void **unused)
{
    assert_int_equal(report_of("\x1b[?1u", false).kind, REPORT_NOTHING); /* Zellij, which has no releases */
    assert_int_equal(report_of("\x1b[99;5u", false).kind, REPORT_INTERRUPT);
    assert_int_equal(report_of("\x1b[122;5u", false).kind, REPORT_SUSPEND);
    assert_int_equal(report_of("\x1b[99::105;5u", true).kind, REPORT_INTERRUPT); /* Dvorak's C */
    assert_int_equal(report_of("\x1b[122::47;5u", true).kind, REPORT_SUSPEND);   /* its Z */
    assert_int_equal(report_of("\x1b[106::99;5u", true).kind, REPORT_PRESS); /* its J, where C usually is */
    assert_int_equal(report_of("\x1b[12618::99;5u", true).kind, REPORT_INTERRUPT); /* ㅊ */
    assert_int_equal(report_of("\x1b[99;5:3u", true).kind, REPORT_RELEASE);
}

/* A cabinet at a terminal, with a clock that the test moves. */
static struct {
    MemoryStore memory;
    Cabinet *cabinet;
    Keyboard keyboard;
    double now;
} desk;

static int64_t no_clock(void)
{
    return 0;
}

static int clear_desk(void **unused)
{
    if (desk.cabinet)
        cabinet_destroy(desk.cabinet);
    memory_store_free(&desk.memory);
    desk.cabinet = NULL;
    desk.keyboard = (Keyboard){0};
    return 0;
}

static void open_game(const char *game)
{
    Launch launch;
    font_install_assets(FONT_ASSETS);
    assert_true(launch_read((LaunchWords){.game = game, .seed = "3"}, &launch, &(Problem){0}));
    desk.cabinet =
        cabinet_create((Host){&desk.memory.store, ENGLISH, .clock = no_clock, .is_terminal = true});
    cabinet_set_device(desk.cabinet, DEVICE_KEYBOARD, true);
    cabinet_launch(desk.cabinet, &launch, (Span){0});
}

static void send_and_wait(const char *bytes, bool reports_releases, int milliseconds)
{
    InputReport report = report_of(bytes, reports_releases);
    keyboard_pass_on(&desk.keyboard, desk.cabinet, &report, desk.now);
    for (int waited = 0; waited < milliseconds; waited += 10) {
        desk.now += 0.01;
        keyboard_catch_up(&desk.keyboard, desk.cabinet, desk.now);
        cabinet_frame(desk.cabinet, 0.01);
    }
}

static void assert_described(const char *part)
{
    Buffer json = {0};
    cabinet_describe(desk.cabinet, true, &json);
    assert_mentions(buffer_text(&json), part);
    buffer_free(&json);
}

static void test_space_held_on_a_mac_drops_one_piece(void **unused)
{
    open_game("blocks");
    send_and_wait("\r", false, 1500);
    send_and_wait(" ", false, 500);
    for (int repeat = 0; repeat < 12; repeat++)
        send_and_wait(" ", false, repeat == 5 ? 140 : 90); /* one of them comes late */
    send_and_wait("\x1b[D", false, 500);
    assert_described("\"pieces\":1,");
}

static void test_each_deliberate_space_drops_a_piece_in_its_turn(void **unused)
{
    open_game("blocks");
    send_and_wait("\r", false, 1500);
    send_and_wait(" ", false, 20);
    assert_described("\"pieces\":1,"); /* the first is never kept waiting */
    send_and_wait("\x1b[D", false, 500);
    for (int press = 0; press < 3; press++)
        send_and_wait(" ", false, 400);
    assert_described("\"pieces\":4,");
    send_and_wait(" ", false, 20);
    send_and_wait("\x1b[D", false, 20);
    assert_described("\"pieces\":5,"); /* another key shows that it was no repeat */
}

static void test_keys_with_ctrl_are_shortcuts_unless_ctrl_is_bound(void **unused)
{
    static const char ctrl_down[] = "\x1b[57442;5u", ctrl_p[] = "\x1b[112;5u";
    open_game("blocks");
    send_and_wait(ctrl_p, true, 20);
    assert_described("\"phase\":\"running\"");
    clear_desk(NULL);

    static Settings settings;
    bind_key(&settings, (KeySlot){.button = BUTTON_PAUSE}, KEY_LEFT_CTRL, false);
    settings_save(&settings, &desk.memory.store);
    open_game("blocks");
    send_and_wait(ctrl_down, true, 20);
    assert_described("\"phase\":\"paused\"");
    send_and_wait(ctrl_p, true, 20);
    assert_described("\"phase\":\"running\"");
}

static void test_the_letter_that_starts_the_typing_is_typed_once(void **unused)
{
    static const char *const letters[] = {"ㅂ", "밥", "e", "\x1b[113;1;113u"};
    open_game("castle");
    for (int i = 0; i < COUNT_OF(letters); i++) {
        cabinet_set_typing(desk.cabinet, false);
        send_and_wait(letters[i], true, 100);
    }
    assert_described("\"text\":\"ㅂ밥eq\"");
}

static void type_keys(const char *bytes)
{
    Span rest = span_of(bytes);
    for (InputReport report; take_report(&rest, true, false, &report);)
        keyboard_pass_on(&desk.keyboard, desk.cabinet, &report, desk.now);
    cabinet_frame(desk.cabinet, 0.1);
}

static const char *typed_line(void)
{
    return buffer_text(&cabinet_field(desk.cabinet, &(bool){false})->edit.text);
}

static void test_a_line_is_edited_as_in_a_shell(void **unused)
{
    static const char *const cases[][2] = {
        {"by\x1b[Du", "buy"},
        {"횃불 사\x1b[D\x1b[D\x1b[D\x1b[3~", "횃 사"},
        {"buy torch\x17sword", "buy sword"}, /* Ctrl-W */
        {"buy torch\x1b[D\x15t", "th"},      /* Ctrl-U */
        {"north\x01go \x05!", "go north!"},  /* Ctrl-A and Ctrl-E */
        {"buy torch\x1b[1;5D\x0b"
         "axe",
         "buy axe"},                                  /* Ctrl-Left and Ctrl-K */
        {"b\x1b[Ha\x1b[4~c\x1b[1~>\x1bOF<", ">abc<"}, /* Home and End, both ways */
        {"buy torch\x1b[119;5u", "buy "},             /* Ctrl-W by the kitty protocol */
    };
    open_game("castle");
    type_keys("");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        type_keys(cases[i][0]);
        assert_string_equal(typed_line(), cases[i][1]);
        type_keys("\x05\x15");
    }
}

static void test_up_recalls_earlier_lines_and_down_the_one_in_hand(void **unused)
{
    static const char up[] = "\x1b[A", down[] = "\x1b[B";
    static const char *const steps[][2] = {{up, "지도"},   {up, "look"},   {up, "Mina"}, {up, "Mina"},
                                           {down, "look"}, {down, "지도"}, {down, "bu"}, {down, "bu"}};
    open_game("castle");
    type_keys("");
    type_keys("Mina\rlook\rlook\r\r지도\rbu");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        type_keys(steps[i][0]);
        assert_string_equal(typed_line(), steps[i][1]);
    }
    type_keys("\x15");
    for (int i = 0; i < 120; i++)
        type_keys(text_format("mirror %d\r", i).text);
    for (int i = 0; i < 150; i++)
        type_keys("\x10"); /* Ctrl-P */
    assert_string_equal(typed_line(), "mirror 20");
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
    assert_int_equal(report_of("\x1b[I", false).kind, REPORT_FOCUS);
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
        cmocka_unit_test(test_ctrl_c_and_ctrl_z_go_by_the_letter_on_the_key),
        cmocka_unit_test_setup_teardown(test_space_held_on_a_mac_drops_one_piece, clear_desk, clear_desk),
        cmocka_unit_test_setup_teardown(test_each_deliberate_space_drops_a_piece_in_its_turn, clear_desk,
                                        clear_desk),
        cmocka_unit_test_setup_teardown(test_keys_with_ctrl_are_shortcuts_unless_ctrl_is_bound, clear_desk,
                                        clear_desk),
        cmocka_unit_test_setup_teardown(test_the_letter_that_starts_the_typing_is_typed_once, clear_desk,
                                        clear_desk),
        cmocka_unit_test_setup_teardown(test_a_line_is_edited_as_in_a_shell, clear_desk, clear_desk),
        cmocka_unit_test_setup_teardown(test_up_recalls_earlier_lines_and_down_the_one_in_hand, clear_desk,
                                        clear_desk),
        cmocka_unit_test(test_half_a_sequence_or_a_character_waits_for_the_rest),
        cmocka_unit_test(test_any_bytes_are_used_up_and_name_only_real_keys),
        cmocka_unit_test(test_text_on_a_canvas_cannot_steer_or_leave_half_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
