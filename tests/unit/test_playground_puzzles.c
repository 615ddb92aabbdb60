/* The playground's puzzles: their checks, the judge, and the bests. */
#include "puzzle_solutions.h"

#include "base/memory.h"
#include "donghyun/puzzles/judge.h"
#include "runs/memory_store.h"
#include "runs/puzzle_bests.h"

enum {
    THREE = 1,
    THREE_TWO_ONE = 3,
    ECHO = 4,
    BONES = 5,
    SQUARE = 6,
    ACORNS = 8,
    HIGH_SCORE = 12,
    IS_IT_PRIME = 19
};

static Judge *judge;
static int slices; /* that the last judging took */

static const Ruling *rule_in_slices(int puzzle, const char *source, int effort)
{
    judge_free(judge);
    judge = judge_start(puzzle, span_of(source));
    for (slices = 0; judge_ruling(judge)->kind == RULING_PENDING; slices++)
        judge_work(judge, effort);
    return judge_ruling(judge);
}

static const Ruling *rule(int puzzle, const char *source)
{
    return rule_in_slices(puzzle, source, 100000);
}

/* ---- The puzzles ---- */

static void test_each_solution_passes_and_sets_its_par(void **unused)
{
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++) {
        const Ruling *ruling = rule(puzzle, solution_to(puzzle));
        assert_string_equal(ruling->why.text[ENGLISH], "");
        assert_int_equal(ruling->kind, RULING_PASSED);
        assert_int_equal(ruling->check, count_puzzle_checks(puzzle));
        assert_int_equal(ruling->steps, code_puzzle(puzzle)->par.steps);
        assert_int_equal(program_length(span_of(solution_to(puzzle))), code_puzzle(puzzle)->par.length);
        assert_int_equal(rule_in_slices(puzzle, solution_to(puzzle), 7)->steps,
                         code_puzzle(puzzle)->par.steps);
    }
}

static void test_the_examples_have_the_answers_that_the_tasks_describe(void **unused)
{
    static const char *const answers[CODE_PUZZLE_COUNT] = {
        "3", "100", "3\n2\n1",    "7",   "7",          "64", "7",  "3\n2", "D", "3.500",
        "1", "50",  "4\n3\n2\n1", "160", "#\n##\n###", "13", "14", "3",    "1", "2\n3\n5\n7"};
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++) {
        PuzzleCheck example = make_puzzle_check(puzzle, EXAMPLE_CHECK);
        assert_string_equal(buffer_text(&example.answer), text_format("%s\n", answers[puzzle - 1]).text);
        puzzle_check_free(&example);
    }
}

/* Bests by steps that players have kept could no longer be compared. Never change this number. */
static void test_the_checks_stay_as_they_were_released(void **unused)
{
    Buffer all = {0};
    for (int puzzle = 1; puzzle <= 20; puzzle++) {
        for (int number = 1; number <= count_puzzle_checks(puzzle); number++) {
            PuzzleCheck check = make_puzzle_check(puzzle, number);
            buffer_printf(&all, "%s:%s", buffer_text(&check.input), buffer_text(&check.answer));
            puzzle_check_free(&check);
        }
    }
    assert_int_equal(hash_bytes(buffer_span(&all)), UINT64_C(0x6de1edfaa6798353));
    buffer_free(&all);
}

/* ---- The judge ---- */

/* A program that prints that text, whatever its input. */
static void write_parrot(Span text, Buffer *source)
{
    buffer_printf(source, "나는 동현이냐?\n");
    for (size_t at = 0; at < text.size; at++) {
        buffer_printf(source, "뿡뿡뿡 ");
        for (int i = 0; i < text.data[at]; i++)
            buffer_printf(source, "도옹");
        buffer_printf(source, "\n");
    }
    buffer_printf(source, "동현이구나");
}

static const Ruling *rule_on_printing(int puzzle, const char *text)
{
    Buffer source = {0};
    write_parrot(span_of(text), &source);
    const Ruling *ruling = rule(puzzle, buffer_text(&source));
    buffer_free(&source);
    return ruling;
}

static void test_printing_the_example_passes_no_puzzle_that_has_input(void **unused)
{
    for (int puzzle = ECHO; puzzle <= CODE_PUZZLE_COUNT; puzzle++) {
        PuzzleCheck example = make_puzzle_check(puzzle, EXAMPLE_CHECK);
        const Ruling *ruling = rule_on_printing(puzzle, buffer_text(&example.answer));
        assert_int_equal(ruling->kind, RULING_WRONG_OUTPUT);
        assert_true(ruling->check > EXAMPLE_CHECK);
        assert_mentions(ruling->why.text[ENGLISH], "without reading the input");
        puzzle_check_free(&example);
    }
}

static void test_no_solution_passes_a_later_puzzle(void **unused)
{
    for (int puzzle = 1; puzzle <= CODE_PUZZLE_COUNT; puzzle++)
        for (int earlier = 1; earlier < puzzle; earlier++)
            assert_int_not_equal(rule(puzzle, solution_to(earlier))->kind, RULING_PASSED);
}

static void test_white_space_round_lines_and_output_is_forgiven(void **unused)
{
    static const char *const passes[] = {"3\n2\n1", "3\n2\n1\n\n\n", "\n 3 \r\n2\t\n 1  "};
    for (int i = 0; i < COUNT_OF(passes); i++)
        assert_int_equal(rule_on_printing(THREE_TWO_ONE, passes[i])->kind, RULING_PASSED);
    assert_int_equal(rule(THREE, PROGRAM("뿡뿡 도오오옹\n오겡끼데스까 도옹\n엉터리"))->kind, RULING_PASSED);
}

static void test_wrong_output_is_shown_with_where_it_goes_wrong(void **unused)
{
    static const struct {
        const char *printed, *why;
    } cases[] = {
        {"", "Nothing was printed"}, {"321", "Line 1 "},    {"3 2 1", "Line 1 "},
        {"3\n\n2\n1", "Line 2 "},    {"3\n2\n", "Too few"}, {"3\n2\n1\n0", "Too many"},
        {"3\n2\n10", "Line 3 "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Ruling *ruling = rule_on_printing(THREE_TWO_ONE, cases[i].printed);
        assert_int_equal(ruling->kind, RULING_WRONG_OUTPUT);
        assert_mentions(ruling->why.text[ENGLISH], cases[i].why);
        assert_string_equal(buffer_text(&ruling->printed), cases[i].printed);
    }
}

static void test_a_hidden_failure_tells_the_kind_of_input_but_not_the_input(void **unused)
{
    const Ruling *ruling = rule(HIGH_SCORE, PROGRAM("동현아 꽥꽥\n뿡뿡 꽥꽥"));
    assert_string_equal(ruling->why.text[ENGLISH],
                        "The example is right, but it goes wrong when the first number is the larger.\n"
                        "Line 1 of the output is wrong.");
    assert_mentions(ruling->why.text[KOREAN], "첫 수가 더 큰 입력에서 틀렸어요");
    assert_int_equal(ruling->printed.size, 0);
}

static void test_the_usual_slips_about_primes_are_caught(void **unused)
{
    const char *counts_one = PROGRAM("동현아 꽥꽥\n뿡뿡 도옹");
    assert_mentions(rule(IS_IT_PRIME, counts_one)->why.text[ENGLISH], "the smallest");

    Buffer stops_early = {0}; /* it tries the divisors below the root, but not the root */
    buffer_set(&stops_early, span_of(solution_to(IS_IT_PRIME)));
    size_t at = span_find(buffer_span(&stops_early), "신중동 동현") + strlen("신중동 동현");
    buffer_replace(&stops_early, at, at, span_of("ㅠ"));
    assert_mentions(rule(IS_IT_PRIME, buffer_text(&stops_early))->why.text[ENGLISH], "times itself");
    buffer_free(&stops_early);
}

static void test_an_error_names_its_statement(void **unused)
{
    const Ruling *ruling = rule(BONES, PROGRAM("동현아 꽥꽥\n뿡 동현"));
    assert_int_equal(ruling->kind, RULING_ERROR);
    assert_mentions(ruling->error.text[ENGLISH], "statement 3: unknown statement");
    assert_mentions(rule(BONES, "")->error.text[ENGLISH], "the first statement must be");

    ruling = rule(ECHO, PROGRAM("동현아 꽥꽥\n뿡뿡 동현 동현뚱띠동현"));
    assert_int_equal(ruling->kind, RULING_ERROR);
    assert_mentions(ruling->why.text[ENGLISH], "has a 0 in it.\nThe program stopped with an error.");
    assert_string_equal(ruling->error.text[ENGLISH], "statement 3: division by zero");
}

static void test_an_endless_program_is_stopped_a_slice_at_a_time(void **unused)
{
    const Ruling *ruling = rule(ACORNS, PROGRAM("신중동역 도오옹"));
    assert_int_equal(ruling->kind, RULING_TOO_MANY_STEPS);
    assert_mentions(ruling->why.text[ENGLISH], "1,000,000 steps it was still running, at statement 2");
    assert_true(slices >= 10);
    assert_int_equal(rule(ACORNS, PROGRAM("뿡뿡 도옹\n신중동역 도오옹"))->kind, RULING_TOO_MUCH_OUTPUT);
}

static void test_length_leaves_out_comments_and_white_space(void **unused)
{
    assert_int_equal(program_length(span_of("")), 0);
    assert_int_equal(program_length(span_of("나는 동현이냐?~뿡뿡도옹~동현이구나")), 7 + 4 + 5);
    assert_int_equal(
        program_length(span_of("ㅋㅋ 설명\n나는 동현이냐?\r\n\n\t뿡뿡 도옹 ㅋㅋ 하나\n동현이구나\n")), 16);
    assert_int_equal(program_length(span_of("ㅋㅋ a comment ends at~뿡뿡도옹")), 4);
}

/* ---- The bests ---- */

static MemoryStore memory;
static PuzzleBests bests;

static int empty_the_store(void **unused)
{
    memory_store_free(&memory);
    memory = memory_store();
    puzzle_bests_load(&bests, &memory.store);
    return 0;
}

static void add(const char *program, int steps)
{
    assert_true(puzzle_bests_add(&bests, &memory.store, BONES, span_of(program), steps));
}

static void assert_best_is(PuzzleMeasure measure, const char *expected)
{
    Buffer program = {0};
    assert_true(load_puzzle_program(&memory.store, puzzle_best(&bests, BONES, measure), &program));
    assert_string_equal(buffer_text(&program), expected);
    buffer_free(&program);
}

static void test_each_best_keeps_its_own_program(void **unused)
{
    add("middling", 50);
    add("short", 90);
    add("long but quick", 10);
    add("long and slow too", 95);
    add("equal", 90);
    assert_best_is(BY_LENGTH, "short");
    assert_best_is(BY_STEPS, "long but quick");
    assert_int_equal(memory.count, 2);
    assert_int_equal(count_solved_puzzles(&bests), 1);
    assert_null(puzzle_best(&bests, ECHO, BY_STEPS));

    add("brief", 89); /* a tie goes to the other measure */
    assert_best_is(BY_LENGTH, "brief");
    assert_true(puzzle_bests_add(&bests, &memory.store, ECHO, span_of("x"), 1));
    add("all", 5);
    assert_best_is(BY_STEPS, "all");
    assert_int_equal(memory.count, 2);
}

static void test_a_copy_of_the_arcade_that_is_behind_loses_no_best(void **unused)
{
    PuzzleBests others = bests;
    add("short", 90);
    assert_true(puzzle_bests_add(&others, &memory.store, BONES, span_of("long but quick"), 10));
    add("middling", 50);
    assert_best_is(BY_LENGTH, "short");
    assert_best_is(BY_STEPS, "long but quick");
}

static bool refuse_to_write(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    return fail(problem, "가득 참", "full");
}

static void test_a_failed_write_spares_the_last_best(void **unused)
{
    add("the first", 50);
    memory.store.write = refuse_to_write;
    assert_false(puzzle_bests_add(&bests, &memory.store, BONES, span_of("better"), 10));
    assert_true(memory.store.troubled);
    assert_best_is(BY_STEPS, "the first");
}

static void test_a_damaged_file_is_set_aside_and_a_newer_one_is_left(void **unused)
{
    FileFormat newer = PUZZLE_RESULT_FORMAT;
    newer.version++;
    store_save(&memory.store, "puzzle-05-newer.dat", &newer, span_of("from a later release"));
    store_write(&memory.store, "puzzle-05-torn.dat", span_of("ORKSLpuz"));
    add("mine", 50);
    assert_mentions(memory.store.trouble.text[ENGLISH], "puzzle-05-torn.dat could not be read");
    assert_int_equal(memory.count, 3);
    assert_best_is(BY_STEPS, "mine");
}

static void test_the_first_version_of_the_file_still_opens(void **unused)
{
    Buffer file = {0};
    PuzzleResult result;
    Span program;
    assert_true(read_file(GOLDEN_FOLDER "/puzzle-1.dat", 1 << 20, &file, &(Problem){0}));
    assert_true(read_puzzle_result(buffer_span(&file), &result, &program, &(Problem){0}));
    assert_int_equal(result.puzzle, BONES);
    assert_int_equal(result.measured[BY_LENGTH], 18);
    assert_int_equal(result.measured[BY_STEPS], 60);
    store_write(&memory.store, result.file_name.text, buffer_span(&file));
    puzzle_bests_load(&bests, &memory.store);
    assert_best_is(BY_LENGTH, PROGRAM("뿡뿡 꽥꽥꽥꽥"));
    buffer_free(&file);
}

static void test_reading_past_the_input_is_told_of_only_with_a_failure(void **unused)
{
    const Ruling *ruling = rule(SQUARE, PROGRAM("뿡뿡꽥꽥 꽥꽥"));
    assert_mentions(ruling->why.text[ENGLISH], "more numbers than there were");
    assert_mentions(ruling->why.text[KOREAN], "입력보다 많은 수");
    assert_mentions(rule(SQUARE, PROGRAM("뿡뿡꽥꽥뚱띠꽥꽥"))->why.text[ENGLISH], "more numbers");
    assert_string_equal(rule(SQUARE, PROGRAM("뿡뿡꽥꽥"))->why.text[ENGLISH],
                        "Line 1 of the output is wrong.");
    assert_string_equal(rule(ECHO, PROGRAM("뿡뿡꽥꽥꽥꽥"))->why.text[ENGLISH], "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_solution_passes_and_sets_its_par),
        cmocka_unit_test(test_the_examples_have_the_answers_that_the_tasks_describe),
        cmocka_unit_test(test_the_checks_stay_as_they_were_released),
        cmocka_unit_test(test_printing_the_example_passes_no_puzzle_that_has_input),
        cmocka_unit_test(test_no_solution_passes_a_later_puzzle),
        cmocka_unit_test(test_white_space_round_lines_and_output_is_forgiven),
        cmocka_unit_test(test_wrong_output_is_shown_with_where_it_goes_wrong),
        cmocka_unit_test(test_a_hidden_failure_tells_the_kind_of_input_but_not_the_input),
        cmocka_unit_test(test_the_usual_slips_about_primes_are_caught),
        cmocka_unit_test(test_an_error_names_its_statement),
        cmocka_unit_test(test_an_endless_program_is_stopped_a_slice_at_a_time),
        cmocka_unit_test(test_length_leaves_out_comments_and_white_space),
        cmocka_unit_test_setup(test_each_best_keeps_its_own_program, empty_the_store),
        cmocka_unit_test_setup(test_a_copy_of_the_arcade_that_is_behind_loses_no_best, empty_the_store),
        cmocka_unit_test_setup(test_a_failed_write_spares_the_last_best, empty_the_store),
        cmocka_unit_test_setup(test_a_damaged_file_is_set_aside_and_a_newer_one_is_left, empty_the_store),
        cmocka_unit_test_setup(test_the_first_version_of_the_file_still_opens, empty_the_store),
        cmocka_unit_test(test_reading_past_the_input_is_told_of_only_with_a_failure),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    judge_free(judge);
    memory_store_free(&memory);
    return failed;
}
