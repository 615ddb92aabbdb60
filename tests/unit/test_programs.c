/* The playground's programs: keeping them, the shelf, links and backups. */
#include "driving.h"

#include "base/utf8.h"
#include "cabinet/playground/keeping.h"
#include "donghyun/link.h"
#include "runs/backup.h"
#include "runs/puzzle_bests.h"

#define SUM "나는 동현이냐?\n뿡뿡 꽥꽥꽥꽥 ㅋㅋ 합 Sum 🐶\n동현이구나\n"

/* What version 1 writes for SUM, named "합 2" and with the input "3 -4". */
static const char GOLDEN_LINK[] = "dh1YBDEV2X00AWHHVPPVTVYBDEVXL1umVYOJXWBWX003VXj04wE9Fof";

static Buffer scratch, copied;
static Programs programs;

static int start_on_the_desk(void **unused)
{
    start_on_the_menu(unused);
    cabinet_open_playground(cabinet);
    return 0;
}

static const char *code_in(const Cabinet *copy)
{
    return buffer_text(&copy->playground->code.edit.text);
}

static void type_in(Cabinet *copy, const char *code)
{
    edit_replace_all(&copy->playground->code.edit, span_of(code));
}

static void write_in(Cabinet *copy, const char *code)
{
    now++;
    type_in(copy, code);
    playground_save(copy);
}

static void type_and_submit(const char *text)
{
    edit_replace_all(&cabinet->field->edit, span_of(text));
    cabinet_submit(cabinet);
    wait(1);
}

static Cabinet *second_tab(void)
{
    Cabinet *copy = new_copy((LaunchWords){0});
    cabinet_open_playground(copy);
    return copy;
}

static const char *notice_in(const Cabinet *copy)
{
    return copy->notice.text.text[ENGLISH];
}

/* Every stored program, newest first, as "name=code;". Only the start of a long code is given. */
static const char *stored(void)
{
    Buffer file = {0};
    programs_load(&programs, &memory.store);
    buffer_clear(&scratch);
    for (size_t i = 0; i < programs.count; i++) {
        KeptProgram program;
        ProgramText text;
        assert_true(program_load(&memory.store, programs.list[i].file_name, &file, &program, &text));
        buffer_printf(&scratch, "%s=%.*s;", program.name.text, (int)(text.code.size < 7 ? text.code.size : 6),
                      text.code.data);
    }
    buffer_free(&file);
    return buffer_text(&scratch);
}

static bool refuse_to_write(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    return fail(problem, "가득 참", "the disk is full");
}

static void show_shelf(void)
{
    open_shelf(cabinet);
    wait(1);
}

/* ---- Keeping ---- */

static void test_a_program_saves_itself_and_is_there_next_time(void **unused)
{
    type_in(cabinet, "mine");
    edit_insert(&cabinet->playground->input.edit, span_of("1 2"));
    wait_seconds(2);
    assert_string_equal(stored(), "Hello=mine;");
    now++;
    open_playground_on_program(cabinet, "Other", span_of("other"));
    show_shelf();
    press("program-1");

    Cabinet *after_a_kill = second_tab();
    assert_string_equal(code_in(after_a_kill), "mine");
    assert_string_equal(buffer_text(&after_a_kill->playground->input.edit.text), "1 2");
    cabinet_destroy(after_a_kill);
}

static void test_typing_that_never_stops_is_saved_too(void **unused)
{
    for (int i = 0; i < 12; i++) {
        type_in(cabinet, text_format("try %d", i).text);
        for (int frame = 0; frame < 6; frame++)
            cabinet_frame(cabinet, 5.0 / 60);
    }
    assert_mentions(stored(), "Hello=try");
}

static int read_byte_of_span(void *context)
{
    Span *input = context;
    if (input->size == 0)
        return -1;
    unsigned char byte = (unsigned char)input->data[0];
    *input = span_after(*input, 1);
    return byte;
}

static void test_the_examples_run_in_both_languages(void **unused)
{
    const char *const outputs[] = {"Hi\n5", "42", "1", "5\n4\n3\n2\n1\n",
                                   "7\n14\n21\n28\n35\n42\n49\n56\n63\n"};
    for (Language language = KOREAN; language < LANGUAGE_COUNT; language++) {
        for (int i = 0; i < COUNT_OF(outputs); i++) {
            cabinet->ui.language = language;
            assert_true(show_example(cabinet, i));
            ProgramText text = text_on_desk(cabinet->playground);
            Machine *machine = donghyun_start(text.code, STEP_LIMIT, read_byte_of_span, &text.input);
            assert_int_equal(donghyun_run(machine, 100000), FINISHED);
            assert_string_equal(buffer_text(&donghyun_report(machine)->output), outputs[i]);
            donghyun_free(machine);
        }
    }
}

static void test_nothing_that_arrives_replaces_a_program_of_its_name(void **unused)
{
    write_in(cabinet, "mine");
    now++;
    cabinet_receive_file(cabinet, "Hello.dh.txt",
                         span_of("\xef\xbb\xbf"
                                 "file\r\n나는 동현이냐?"));
    assert_string_equal(code_in(cabinet), "file\n나는 동현이냐?");
    write_in(cabinet, "file");
    now++;
    link_write((LinkedProgram){.name = span_of("Hello"), .code = span_of("link")}, &copied, &(Problem){0});
    cabinet_open_link(cabinet, buffer_span(&copied));
    cabinet_open_link(cabinet, buffer_span(&copied));
    now++;
    show_shelf();
    press("examples");
    press("example-0");
    assert_string_equal(stored(), "Hello (4)=나는;Hello (3)=link;Hello (2)=file;Hello=mine;");
}

static void test_two_copies_that_edit_one_program_keep_a_text_each(void **unused)
{
    Cabinet *other = second_tab();
    write_in(other, "first");
    cabinet_gain_focus(cabinet);
    assert_string_equal(code_in(cabinet), "first"); /* it had no changes, so it follows */

    write_in(other, "theirs");
    write_in(cabinet, "ours");
    assert_mentions(notice_in(cabinet), "Both are in My programs, and this one is now \"Hello (2)\"");
    assert_string_equal(stored(), "Hello (2)=ours;Hello=theirs;");
    cabinet_gain_focus(other);
    write_in(other, "more");
    assert_string_equal(stored(), "Hello=more;Hello (2)=ours;");
    cabinet_destroy(other);
}

/* As two tabs may, since each has its own copy of the store. */
static void test_two_copies_that_save_at_once_keep_a_text_each(void **unused)
{
    KeptProgram theirs = cabinet->playground->keeping->shown;
    write_in(cabinet, "ours");
    assert_true(program_save(&memory.store, &theirs, (ProgramText){.code = span_of("theirs")}));
    cabinet_gain_focus(cabinet);
    assert_mentions(notice_in(cabinet), "Both are in My programs");
    assert_string_equal(stored(), "Hello (2)=ours;Hello=theirs;");
}

static void test_a_failed_save_spares_the_last_and_keeps_the_text_on_the_desk(void **unused)
{
    write_in(cabinet, "good");
    memory.store.write = refuse_to_write;
    write_in(cabinet, "newer");
    show_shelf();
    assert_mentions(notice_in(cabinet), "the disk is full");
    assert_mentions(label_of("program-0"), "Could not be saved");
    press("new");
    drop_golden("home-1.backup");
    assert_false(show_puzzle_program(cabinet, 1, "1. One", (Span){0}));
    assert_string_equal(code_in(cabinet), "newer");
    assert_string_equal(stored(), "Hello=good;");

    memory.store.write = memory_store().store.write;
    assert_true(playground_save(cabinet));
    assert_string_equal(stored(), "Hello=newer;");
}

static void test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(void **unused)
{
    FileFormat newer = PROGRAM_FORMAT;
    newer.version++;
    store_save(&memory.store, "program-7-new.dat", &newer, span_of("?"));
    store_write(&memory.store, "program-8-bad.dat", span_of("ORKSLprg"));
    show_shelf();
    assert_mentions(notice_in(cabinet), "program-8-bad.dat could not be read and was set aside");
    assert_true(memory.store.read(&memory.store, "program-7-new.dat", &scratch));
    assert_false(shows("program-1"));
}

static void test_answers_follow_the_programs_and_two_that_clash_are_told_apart(void **unused)
{
    Cabinet *other = second_tab();
    assert_true(show_puzzle_program(cabinet, 3, "3. Three", span_of("9")));
    assert_true(show_puzzle_program(other, 3, "3. Three", span_of("9")));
    assert_string_equal(stored(), "Hello=나는;"); /* a look at a puzzle keeps nothing */
    write_in(cabinet, "ours");
    assert_true(show_example(cabinet, FIRST_EXAMPLE));
    show_shelf();
    assert_mentions(label_of("program-0"), "Hello, ");
    assert_string_equal(label_of("answers"), "Answers to puzzles");
    assert_mentions(label_of("program-1"), "3. Three, ");

    write_in(other, "theirs");
    assert_mentions(notice_in(other), "Both are in My programs");
    cabinet_gain_focus(cabinet);
    assert_mentions(label_of("program-1"), "3. Three (2), ");
    assert_mentions(label_of("program-1"), "6 letters, newest");
    assert_mentions(label_of("program-2"), "4 letters, older");
    press("program-2");
    assert_string_equal(code_in(cabinet), "ours");
    assert_int_equal(cabinet->playground->puzzle, 3);
    cabinet_destroy(other);
}

/* ---- The shelf ---- */

static void test_a_new_program_has_the_caret_between_its_two_statements(void **unused)
{
    show_shelf();
    press("new");
    edit_insert(&cabinet->playground->code.edit, span_of("뿡뿡"));
    assert_string_equal(code_in(cabinet), "나는 동현이냐?\n뿡뿡\n동현이구나\n");
    assert_string_equal(shown_program_name(cabinet), "New program");
}

static void test_renaming_copying_and_deleting(void **unused)
{
    write_in(cabinet, "mine");
    show_shelf();
    press("more-0");
    type_and_submit("  ");
    assert_mentions(notice_in(cabinet), "Type a name");
    type_and_submit("12345678901234567890123456789012345678901");
    assert_mentions(notice_in(cabinet), "40 characters at most");
    type_and_submit(" 내\t것 ");
    assert_string_equal(shown_program_name(cabinet), "내 것");
    now++;
    press("more-0");
    press("copy");
    assert_string_equal(stored(), "내 것 (2)=mine;내 것=mine;");

    press("more-1");
    press("delete");
    assert_string_equal(question(), "delete program");
    press("no");
    assert_string_equal(stored(), "내 것 (2)=mine;내 것=mine;");
    press("delete");
    press("yes");
    assert_string_equal(shown_program_name(cabinet), "내 것 (2)");
    press("more-0");
    press("delete");
    press("yes");
    switch_off();
    assert_string_equal(stored(), "");
}

static void note_offered_file(const char *name, Span bytes)
{
    buffer_clear(&copied);
    buffer_printf(&copied, "%s=%.*s", name, (int)bytes.size, bytes.data);
}

static void test_a_program_that_cannot_be_stored_can_still_be_saved_as_a_file(void **unused)
{
    cabinet->host.offer_file = note_offered_file;
    memory.store.write = refuse_to_write;
    open_playground_on_program(cabinet, "../a:b", span_of("old"));
    write_in(cabinet, "new");
    show_shelf();
    press("more-0");
    press("save-file");
    assert_string_equal(buffer_text(&copied), "_._a_b.dh=new");
    memory.store.write = memory_store().store.write;
}

static void test_a_file_that_outgrows_the_limit_as_utf_8_is_refused(void **unused)
{
    buffer_set(&copied, span_of("\xff\xfe"));
    while (copied.size < PROGRAM_SIZE_LIMIT * 3 / 4)
        buffer_add(&copied, span_of("\xd9\xb3\xd9\xb3\xd9\xb3\xd9\xb3")); /* 동, in UTF-16 */
    cabinet_receive_file(cabinet, "large.dh", buffer_span(&copied));
    assert_mentions(notice_in(cabinet), "4 MiB");
    assert_string_equal(stored(), "Hello=나는;");
}

static void test_deleting_spares_what_another_copy_has_written_since(void **unused)
{
    Cabinet *other = second_tab();
    show_shelf();
    press("more-0");
    press("delete");
    write_in(other, "theirs");
    press("yes");
    assert_mentions(notice_in(cabinet), "has just changed");
    assert_string_equal(stored(), "Hello=theirs;");
    cabinet_destroy(other);
}

static void test_the_arrows_reach_the_end_of_a_long_shelf(void **unused)
{
    enum { COUNT = 200 };
    for (int i = 1; i <= COUNT; i++) {
        KeptProgram program = {.id = 100 + i, .name = text_format("Number %d", i), .date = NOON - i};
        program.puzzle = i > COUNT - 20 ? i - (COUNT - 20) : 0; /* the last are under a heading */
        program_save(&memory.store, &program, (ProgramText){.code = span_of(program.name.text)});
    }
    show_shelf();
    for (int i = 0; i < COUNT; i++)
        tap("ArrowDown");
    assert_true(cabinet->ui.widget_count < 40);
    tap("Enter");
    assert_string_equal(code_in(cabinet), "Number 200");
}

/* ---- Links ---- */

static void assert_spans_equal(Span span, const char *text)
{
    assert_true(span_equals(span, span_of(text)));
}

static void test_a_link_of_version_1_opens_wherever_it_stands_in_a_message(void **unused)
{
    const char *const surroundings[][2] = {
        {"", ""}, {" #", "\r\n"}, {"봐: (http://a/?playground#", "). 재밌어"}};
    LinkedProgram program;
    for (int i = 0; i < COUNT_OF(surroundings); i++) {
        Label message = text_format("%s%s%s", surroundings[i][0], GOLDEN_LINK, surroundings[i][1]);
        assert_true(link_read(span_of(message.text), &scratch, &program, &(Problem){0}));
        assert_spans_equal(program.name, "합 2");
        assert_spans_equal(program.code, SUM);
        assert_spans_equal(program.input, "3 -4");
    }
}

static void test_any_text_comes_through_a_link_as_letters_and_digits(void **unused)
{
    const int ranges[] = {0x7f, 0x1000, 0xd7ff, LAST_CHARACTER};
    Rng rng = rng_start(1, STREAM_VIEW);
    Buffer code = {0};
    for (int round = 0; round < seed_count(200); round++) {
        buffer_clear(&code);
        for (int i = rng_below(&rng, 30); i > 0; i--) {
            if (rng_below(&rng, 2))
                buffer_add(&code, span_of(KEYWORDS[rng_below(&rng, WORD_SPACE)].spelling));
            else
                utf8_add(&code, 1 + rng_below(&rng, ranges[i % COUNT_OF(ranges)]));
        }
        LinkedProgram read;
        assert_true(link_write((LinkedProgram){.code = buffer_span(&code), .puzzle = round % 30}, &copied,
                               &(Problem){0}));
        assert_int_equal(
            strspn(copied.data, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"),
            copied.size);
        assert_true(link_read(buffer_span(&copied), &scratch, &read, &(Problem){0}));
        assert_spans_equal(read.code, buffer_text(&code));
        assert_int_equal(read.puzzle, round % 30 <= 20 ? round % 30 : 0);
    }
    buffer_free(&code);
}

static void assert_refused(Span link, const char *reason)
{
    Problem problem;
    assert_false(link_read(link, &scratch, &(LinkedProgram){0}, &problem));
    assert_mentions(problem.text[ENGLISH], reason);
}

static void test_a_bad_link_says_what_is_wrong_with_it(void **unused)
{
    for (size_t size = strlen("dh"); size < strlen(GOLDEN_LINK); size++)
        assert_refused((Span){GOLDEN_LINK, size}, "cut short or changed");
    for (size_t at = strlen("dh1"); at < strlen(GOLDEN_LINK); at++) {
        Label changed = text_format("%s", GOLDEN_LINK);
        changed.text[at] = changed.text[at] == 'a' ? 'b' : 'a';
        assert_refused(span_of(changed.text), "cut short or changed");
    }
    assert_refused(span_of("http://a/?game=zoo"), "not a link to a program");
    assert_refused((Span){0}, "not a link to a program");
    assert_refused(span_of("#dh2abcdefgh"), "newer");
}

static void test_a_link_has_a_limit_both_ways(void **unused)
{
    enum { FRAME = 15 }; /* the mark, two breaks and the check */
    Buffer code = {0};
    for (int i = 0; i < LINK_SIZE_LIMIT - FRAME; i++)
        buffer_add(&code, span_of("오"));
    assert_true(link_write((LinkedProgram){.code = buffer_span(&code)}, &copied, &(Problem){0}));
    assert_true(link_read(buffer_span(&copied), &scratch, &(LinkedProgram){0}, &(Problem){0}));
    buffer_add_byte(&copied, 'M');
    assert_refused(buffer_span(&copied), "16000 characters at most");

    shared_link = (Label){0};
    type_in(cabinet, buffer_text(&code)); /* which has a name too */
    share_program(cabinet);
    assert_mentions(notice_in(cabinet), "Save it as a file");
    assert_string_equal(shared_link.text, "");

    buffer_clear(&code);
    while (code.size <= PLAYGROUND_INPUT_LIMIT)
        buffer_add(&code, span_of("동현이구나"));
    assert_true(link_write((LinkedProgram){.input = buffer_span(&code)}, &copied, &(Problem){0}));
    cabinet_open_link(cabinet, buffer_span(&copied));
    assert_mentions(notice_in(cabinet), "over 64 KiB");
    buffer_free(&code);
}

static void copy_text(const char *text)
{
    buffer_set(&copied, span_of(text));
    cabinet_report_copy(cabinet, true);
}

static void test_a_window_says_which_kind_of_link_it_has_copied(void **unused)
{
    cabinet->host.share = NULL;
    cabinet->host.copy = copy_text;
    write_in(cabinet, SUM);
    cabinet->server_address = "http://school:8080/";
    share_program(cabinet);
    assert_true(span_starts_with(buffer_span(&copied), "http://school:8080/?playground#dh1"));
    assert_mentions(notice_in(cabinet), "The link is copied");
    cabinet->server_address = NULL;
    share_program(cabinet);
    assert_true(span_starts_with(buffer_span(&copied), "#dh1"));
    assert_mentions(notice_in(cabinet), "not as a web address");

    start_on_the_desk(unused);
    show_shelf();
    press("paste-link");
    type_and_submit("#dh1abc");
    assert_string_equal(top_screen(cabinet)->name, "paste-link");
    type_and_submit(buffer_text(&copied));
    assert_string_equal(code_in(cabinet), SUM);
}

static void test_a_link_pauses_a_game_and_back_returns_to_it(void **unused)
{
    switch_on("blocks");
    tap("Space");
    wait_seconds(4);
    tap("Space");
    int ticks = ticks_played();
    cabinet_open_link(cabinet, span_of(GOLDEN_LINK));
    wait_seconds(1);
    assert_string_equal(code_in(cabinet), SUM);
    cabinet_go_back(cabinet);
    assert_int_equal(cabinet->play->phase, PLAY_PAUSED);
    assert_true(ticks > 0);
    assert_int_equal(ticks_played(), ticks);
}

/* ---- Backups ---- */

static void test_an_import_adds_programs_and_replaces_none(void **unused)
{
    Buffer backup = {0};
    write_in(cabinet, "older");
    assert_true(backup_export(&memory.store, &backup, &(Problem){0}));
    write_in(cabinet, "newer");
    for (int i = 0; i < 2; i++)
        cabinet_receive_file(cabinet, "a.backup", buffer_span(&backup));
    assert_mentions(notice_in(cabinet), "Nothing new");
    assert_string_equal(stored(), "Hello=newer;Hello (2)=older;");
    cabinet_open_playground(cabinet);
    assert_string_equal(code_in(cabinet), "newer");
    buffer_free(&backup);
}

static void test_a_backup_of_version_4_brings_programs_answers_and_bests(void **unused)
{
    PuzzleBests bests;
    write_in(cabinet, "mine");
    drop_golden("programs-4.backup");
    assert_string_equal(notice_in(cabinet), "Imported: playground programs (2), puzzle results (1).");
    assert_string_equal(stored(), "Hello=mine;합 2=나는;1. One=answer;");
    puzzle_bests_load(&bests, &memory.store);
    assert_int_equal(count_solved_puzzles(&bests), 1);
    cabinet_open_playground(cabinet);
    assert_true(show_puzzle_program(cabinet, 1, "1. 하나", (Span){0}));
    assert_string_equal(code_in(cabinet), "answer");
}

static void test_a_program_file_of_version_1_opens(void **unused)
{
    KeptProgram program;
    ProgramText text;
    assert_true(read_file(GOLDEN_FOLDER "/program-1.dat", 1 << 20, &scratch, &(Problem){0}));
    assert_true(program_read(buffer_span(&scratch), &program, &text, &(Problem){0}));
    assert_string_equal(program.name.text, "합 2");
    assert_int_equal(program.date, NOON);
    assert_spans_equal(text.code, SUM);
    assert_spans_equal(text.input, "3 -4");
}

static void test_the_first_program_is_narrow_enough_for_a_phone(void **unused)
{
    for (Language language = KOREAN; language < LANGUAGE_COUNT; language++) {
        cabinet->ui.language = language;
        show_example(cabinet, FIRST_EXAMPLE);
        float widest = 15 * text_width(span_of("동"), FACE_CODE, 16);
        for (Span rest = span_of(code_in(cabinet)); rest.size;)
            assert_true(text_width(span_cut(&rest, '\n'), FACE_CODE, 16) <= widest);
    }
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_program_saves_itself_and_is_there_next_time, start_on_the_desk),
        cmocka_unit_test_setup(test_typing_that_never_stops_is_saved_too, start_on_the_desk),
        cmocka_unit_test_setup(test_the_examples_run_in_both_languages, start_on_the_desk),
        cmocka_unit_test_setup(test_nothing_that_arrives_replaces_a_program_of_its_name, start_on_the_desk),
        cmocka_unit_test_setup(test_two_copies_that_edit_one_program_keep_a_text_each, start_on_the_desk),
        cmocka_unit_test_setup(test_two_copies_that_save_at_once_keep_a_text_each, start_on_the_desk),
        cmocka_unit_test_setup(test_a_failed_save_spares_the_last_and_keeps_the_text_on_the_desk,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_answers_follow_the_programs_and_two_that_clash_are_told_apart,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_a_new_program_has_the_caret_between_its_two_statements,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_renaming_copying_and_deleting, start_on_the_desk),
        cmocka_unit_test_setup(test_a_program_that_cannot_be_stored_can_still_be_saved_as_a_file,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_a_file_that_outgrows_the_limit_as_utf_8_is_refused, start_on_the_desk),
        cmocka_unit_test_setup(test_deleting_spares_what_another_copy_has_written_since, start_on_the_desk),
        cmocka_unit_test_setup(test_the_arrows_reach_the_end_of_a_long_shelf, start_on_the_desk),
        cmocka_unit_test_setup(test_a_link_of_version_1_opens_wherever_it_stands_in_a_message,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_any_text_comes_through_a_link_as_letters_and_digits, start_on_the_desk),
        cmocka_unit_test_setup(test_a_bad_link_says_what_is_wrong_with_it, start_on_the_desk),
        cmocka_unit_test_setup(test_a_link_has_a_limit_both_ways, start_on_the_desk),
        cmocka_unit_test_setup(test_a_window_says_which_kind_of_link_it_has_copied, start_on_the_desk),
        cmocka_unit_test_setup(test_a_link_pauses_a_game_and_back_returns_to_it, start_on_the_desk),
        cmocka_unit_test_setup(test_an_import_adds_programs_and_replaces_none, start_on_the_desk),
        cmocka_unit_test_setup(test_a_backup_of_version_4_brings_programs_answers_and_bests,
                               start_on_the_desk),
        cmocka_unit_test_setup(test_a_program_file_of_version_1_opens, start_on_the_desk),
        cmocka_unit_test_setup(test_the_first_program_is_narrow_enough_for_a_phone, start_on_the_desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
