#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "donghyun/donghyun.h"
#include "donghyun/words.h"

static Machine *machine;
static Buffer source;

static int read_from(void *context)
{
    const char **text = context;
    return **text ? (unsigned char)*(*text)++ : -1;
}

static const Report *run_in_slices(const char *body, const char *input, int effort)
{
    Buffer whole = {0};
    buffer_printf(&whole, "나는 동현이냐?\n%s\n동현이구나", body);
    donghyun_free(machine);
    machine = donghyun_start(buffer_span(&whole), 20000, read_from, &input);
    buffer_free(&whole);
    while (donghyun_run(machine, effort) == RUNNING)
        ;
    return donghyun_report(machine);
}

static void test_programs_print_what_the_rules_say(void **unused)
{
    static const char *const cases[][3] = {
        {"뿡뿡 도오옹도옹 도오오오옹ㅠ", "", "9"},
        {"뿡뿡 꽥꽥 뚱띠 꽥꽥 도오옹", "-7 +2", "-6"},
        {"뿡뿡 꽥꽥또치꽥꽥", "\xEF\xBB\xBF-7\u3000 2", "-1"},
        {"포동이 꽥꽥~뿡뿡뿡~포동이 꽥꽥~뿡뿡 꽥꽥", "3142 -5", "3.142\n-0.0050"},
        {"뿡뿡뿡 꽥꽥~뿡뿡뿡 꽥꽥", "44032 55296", "가\uFFFD"},
        {"동현아 도옹~동동현아 도오옹~뿡뿡 동현동동현동현동동현도옹동동동현", "", "7"},
        {"신중동 도옹? 틀린 말~뭉치 ㅠ? 신중동? 뿡뿡 도옹 ㅋㅋ 주석~뿡뿡 ㅠ", "", "1-1"},
        {"신중동역 도오오오옹\n뿡뿡 ㅠ\n\n뿡뿡 도옹~신중동역 ㅠ~뿡뿡", "", "1"},
        {"동현아 꽥꽥~뿡뿡 도옹 뚱띠 동현동현동현", "9007199254740991", "0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Report *report = run_in_slices(cases[i][0], cases[i][1], 1);
        assert_int_equal(report->progress, FINISHED);
        assert_string_equal(buffer_text(&report->output), cases[i][2]);
    }
}

static void test_each_fault_has_its_cause_and_column(void **unused)
{
    static const struct {
        const char *body, *input, *cause;
        int column;
    } cases[] = {
        {"뿡뿡 도오", "", "'도오' cannot stand", 4},
        {"뿡뿡 또치 도옹", "", "no value before", 4},
        {"뿡뿡 도옹 뚱띠", "", "no value after", 7},
        {"  뭉치 도옹", "", "no '?'", 3},
        {"뿡뿡 꽥꽥도옹", "9007199254740991", "beyond", 4},
        {"뿡뿡 꽥꽥", "9007199254740992", "input '9007199254740992' is beyond", 4},
        {"뿡뿡 꽥꽥", "1.5", "not an integer", 4},
        {"뿡뿡뿡 ㅠ", "", "character's code", 1},
        {"뿡뿡 도옹\t도옹", "", "U+0009", 6},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Report *report = run_in_slices(cases[i].body, cases[i].input, 100);
        assert_mentions(report->problem.text[ENGLISH], cases[i].cause);
        assert_int_equal(report->place.statement, 2);
        assert_int_equal(report->place.column, cases[i].column);
    }
}

static void test_a_term_that_would_wrap_round_64_bits_is_an_error(void **unused)
{
    buffer_set(&source, span_of("동현아 꽥꽥~뿡뿡 "));
    for (int i = 0; i < 4096; i++)
        buffer_add(&source, span_of("동현"));
    assert_mentions(run_in_slices(source.data, "4503599627370496", 100)->problem.text[ENGLISH], "beyond");
}

static void test_conditions_nest_without_limit(void **unused)
{
    buffer_clear(&source);
    for (int i = 0; i < 200000; i++)
        buffer_add(&source, span_of("신중동?"));
    buffer_add(&source, span_of("뿡뿡 도옹"));
    const Report *report = run_in_slices(source.data, "", 100);
    assert_string_equal(buffer_text(&report->output), "1");
    assert_int_equal(report->steps, 3);
}

static void test_the_size_of_a_slice_never_changes_a_run(void **unused)
{
    Rng rng = rng_start(3, 0);
    Buffer output = {0};
    for (int round = 0; round < seed_count(1000); round++) {
        buffer_clear(&source);
        for (int line = 0; line < 6; line++) {
            buffer_printf(&source, "\n%s", KEYWORDS[WORD_GO_TO + rng_below(&rng, 7)].spelling);
            for (int words = rng_below(&rng, 4); words > 0; words--)
                buffer_printf(&source, "%s%s",
                              KEYWORDS[WORD_NUMBER + rng_below(&rng, round % 2 ? 4 : 9)].spelling,
                              words % 2 ? "" : " ");
        }
        Report whole = *run_in_slices(source.data, "3 -2 8", INT32_MAX);
        buffer_set(&output, buffer_span(&whole.output));
        const Report *sliced = run_in_slices(source.data, "3 -2 8", 1 + round % 7);
        assert_true(span_equals(buffer_span(&sliced->output), buffer_span(&output)));
        assert_int_equal(sliced->steps, whole.steps);
        assert_string_equal(sliced->problem.text[KOREAN], whole.problem.text[KOREAN]);
    }
    buffer_free(&output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_programs_print_what_the_rules_say),
        cmocka_unit_test(test_each_fault_has_its_cause_and_column),
        cmocka_unit_test(test_a_term_that_would_wrap_round_64_bits_is_an_error),
        cmocka_unit_test(test_conditions_nest_without_limit),
        cmocka_unit_test(test_the_size_of_a_slice_never_changes_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
