#include "unit.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "donghyun/donghyun.h"
#include "donghyun/listing.h"
#include "donghyun/words.h"
#include "donghyun/writing.h"

#include <inttypes.h>
#include <stdio.h>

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

static const Report *run_whole(const char *whole)
{
    donghyun_free(machine);
    machine = donghyun_start(span_of(whole), 100, NULL, NULL);
    donghyun_run(machine, INT32_MAX);
    return donghyun_report(machine);
}

#define OPENING "나는 동현이냐?\n"
#define CLOSING "\n동현이구나\n"

static void test_a_look_alike_is_named_and_pointed_at(void **unused)
{
    static const struct {
        const char *program, *code, *advice;
        int line, column;
    } cases[] = {
        {"나는 동현이냐\uFF1F" CLOSING, "U+FF1F", "type '?'", 1, 8},
        {"나는\u00A0동현이냐?" CLOSING, "U+00A0", "ordinary space", 1, 3},
        {"나는 \u3000동현이냐?" CLOSING, "U+3000", "ordinary space", 1, 4},
        {"나는\t동현이냐?" CLOSING, "U+0009", "tab", 1, 3},
        {"나는 동현\uFEFF이냐?" CLOSING, "U+FEFF", "delete", 1, 6},
        {"\u200B\n" OPENING CLOSING, "U+200B", "delete", 1, 1},
        {"나는 동현이냐?\uFF5E동현이구나", "U+FF5E", "type '~'", 1, 9},
        {"나는 동현이냐?\r뿡뿡\r동현이구나\r", "U+000D", "line feed", 1, 9},
        {"나는 동현이냐?\u2028동현이구나", "U+2028", "line feed", 1, 9},
        {OPENING "동현이구나\u3164\n", "U+3164", "ordinary space", 2, 6},
        {OPENING "동현이구나 \u200B\n", "U+200B", "delete", 2, 7},
        {OPENING "동현이구나 \u110F\u110F 끝", "U+110F", "type 'ㅋ'", 2, 7},
        {OPENING "동현이구나\n\x1A", "U+001A", "delete", 3, 1},
        {OPENING "뿡뿡\t도옹\u301C동현이구나\n", "U+301C", "type '~'", 2, 6},
        {OPENING "ㅋㅋ 끝\uFF5E동현이구나\n", "U+FF5E", "type '~'", 2, 5},
        {OPENING "뿡뿡 도옹\r동현이구나\n", "U+000D", "line feed", 2, 6},
        {OPENING "뿡뿡 도옹\r뿡뿡" CLOSING, "U+000D", "line feed", 2, 6},
        {OPENING "신중동\t동현\uFF1F 뿡뿡" CLOSING, "U+FF1F", "type '?'", 2, 7},
        {OPENING "신중동\u2060역 도옹" CLOSING, "U+2060", "delete", 2, 4},
        {OPENING "뿡\u00AD뿡 도옹" CLOSING, "U+00AD", "delete", 2, 2},
        {OPENING "동동현\u200D아 도옹" CLOSING, "U+200D", "delete", 2, 4},
        {OPENING "뿡뿡 도오\u200B옹" CLOSING, "U+200B", "delete", 2, 6},
        {OPENING "뿡뿡 도옹 뚱\uFEFF띠 도옹" CLOSING, "U+FEFF", "delete", 2, 8},
        {OPENING "뿡뿡 도옹\u3000도옹" CLOSING, "U+3000", "ordinary space", 2, 6},
        {OPENING "뿡뿡 도옹\u1172" CLOSING, "U+1172", "type 'ㅠ'", 2, 6},
        {OPENING "뿡뿡 도옹ㅜ" CLOSING, "U+315C", "type 'ㅠ'", 2, 6},
        {OPENING "뿡뿡 도\u110B\u1169\u11BC" CLOSING, "U+110B", "decomposed", 2, 5},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Report *report = run_whole(cases[i].program);
        assert_mentions(report->problem.text[ENGLISH], cases[i].code);
        assert_mentions(report->problem.text[KOREAN], cases[i].code);
        assert_mentions(report->problem.text[ENGLISH], cases[i].advice);
        assert_int_equal(report->place.line, cases[i].line);
        assert_int_equal(report->place.column, cases[i].column);

        Listing listing = list_statements(span_of(cases[i].program));
        Problem problem;
        Place place;
        int number = 1;
        while (!find_mistake(&listing, number, &problem, &place))
            assert_true(++number <= listing.count);
        assert_mentions(report->problem.text[ENGLISH], problem.text[ENGLISH]);
        assert_int_equal(place.line, cases[i].line);
        assert_int_equal(place.column, cases[i].column);
        listing_free(&listing);
    }
}

static void test_a_look_alike_that_is_not_the_cause_is_not_blamed(void **unused)
{
    static const char *const programs[] = {
        "뿡뿡\t도옹" CLOSING,         OPENING "뿡뿡\u00A0도옹\n",
        OPENING "몰라\uFF1F" CLOSING, OPENING "뿡뿡 도\t" CLOSING,
        OPENING "\r몰라\r" CLOSING,   OPENING "뭉치\u3000도옹 ㅋㅋ 왜\uFF1F" CLOSING,
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        const Report *report = run_whole(programs[i]);
        assert_int_equal(report->progress, FAILED);
        assert_null(strstr(report->problem.text[ENGLISH], "U+"));
    }
}

static void test_a_look_alike_in_the_input_is_named(void **unused)
{
    static const char *const cases[][2] = {
        {"1\uFF17", "(U+FF17) only looks right, so type '7'"},
        {"\u22125", "(U+2212) only looks right, so type '-'"},
        {"12\u200B", "(U+200B), so delete it"},
        {"1\u31642", "U+3164 only looks like a space"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_mentions(run_in_slices("뿡뿡 꽥꽥", cases[i][0], 100)->problem.text[ENGLISH], cases[i][1]);
}

static void assert_prints_number(int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    const Report *report = run_in_slices(source.data, "", INT32_MAX);
    assert_int_equal(report->progress, FINISHED);
    assert_string_equal(buffer_text(&report->output), digits);
}

/* Returns how many characters it has. */
static int check_expression_for(int64_t number)
{
    buffer_set(&source, span_of("뿡뿡 "));
    assert_true(write_number(number, &source));
    assert_prints_number(number);
    return utf8_count(buffer_span(&source)) - utf8_count(span_of("뿡뿡 "));
}

static void test_a_written_number_has_its_value_and_is_short(void **unused)
{
    for (int number = -130; number <= 130; number++)
        assert_in_range(check_expression_for(number), 1, 39);
    assert_int_equal(check_expression_for(-3), 3);  /* ㅠㅠㅠ */
    assert_int_equal(check_expression_for(16), 11); /* 4 × 4 */
    assert_int_equal(check_expression_for(37), 23); /* 5 × 5 × 3 ÷ 2 */

    Rng rng = rng_start(5, 0);
    int64_t limit = 1;
    for (int digits = 1; digits <= 14; digits++) {
        limit *= 10;
        for (int round = 0; round < seed_count(4); round++) {
            int64_t number = (int64_t)(rng_next(&rng) % (uint64_t)limit);
            assert_in_range(check_expression_for(round % 2 ? number : -number), 1, 17 * digits + 16);
        }
    }
    /* The hardest kind: one below a multiple of everything up to 20, and up to 31. */
    assert_in_range(check_expression_for(INT64_C(232792560) - 1), 1, 160);
    assert_in_range(check_expression_for(INT64_C(72201776446800) - 1), 1, 260);
}

static void test_any_number_can_be_put_in_a_variable(void **unused)
{
    const int64_t largest_prime = INT64_C(9007199254740881);
    buffer_clear(&source);
    assert_false(write_number(largest_prime, &source));
    assert_int_equal(source.size, 0);
    for (int below = 0; below < seed_count(12); below++) {
        int64_t number = below < 2 ? largest_prime : LARGEST_EXACT_INTEGER - (below - 2) / 2;
        if (below % 2)
            number = -number;
        buffer_clear(&source);
        write_storing(number, 3, &source);
        assert_in_range(utf8_count(buffer_span(&source)), 1, 550);
        buffer_add(&source, span_of("뿡뿡 동동동현"));
        assert_prints_number(number);
    }
}

static void test_written_statements_print_any_text(void **unused)
{
    static const uint32_t limits[] = {0x80, 0x80, 0xD800, LAST_CHARACTER + 1};
    Rng rng = rng_start(6, 0);
    Buffer text = {0};
    buffer_add(&text, span_of("안녕, 2090~ㅋㅋ?\r\n\U0001F600"));
    buffer_add_byte(&text, 0);
    for (int i = 0; i < seed_count(120); i++)
        utf8_add(&text, (uint32_t)rng_below(&rng, (int)limits[i % COUNT_OF(limits)]));
    buffer_clear(&source);
    write_printing(buffer_span(&text), &source);
    const Report *report = run_in_slices(source.data, "", INT32_MAX);
    assert_int_equal(report->progress, FINISHED);
    assert_true(span_equals(buffer_span(&report->output), buffer_span(&text)));
    buffer_free(&text);

    buffer_clear(&source);
    write_printing(span_of("10 \n"), &source);
    assert_string_equal(source.data, "뿡뿡 도옹\n뿡뿡\n뿡뿡뿡 도오옹 도오오오옹 도오오오옹\n뿡뿡뿡\n");
}

static void test_a_written_number_reads_as_plain_factors(void **unused)
{
    static const struct {
        int number;
        const char *figures;
    } cases[] = {
        {100, "4 × 5 × 5"}, {-100, "-4 × 5 × 5"},  {8, "8"}, {0, "0"}, {-1, "-1"},
        {34, "2 × 17"},     {37, "3 × 5 × 5 ÷ 2"},
    };
    Buffer words = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer_clear(&source);
        buffer_clear(&words);
        write_number(cases[i].number, &source);
        explain_number(buffer_span(&source), &words);
        assert_string_equal(buffer_text(&words), cases[i].figures);
    }
    buffer_set(&words, span_of("= "));
    explain_number(span_of("도옹 동현"), &words);
    assert_string_equal(buffer_text(&words), "= ");
    buffer_free(&words);

    buffer_clear(&source);
    write_printing(span_of("Hi, 동현! 37"), &source);
    assert_null(strstr(source.data, "ㅠ"));
}

static void test_a_common_slip_gets_advice_after_its_cause(void **unused)
{
    static const char *const cases[][3] = {
        {"동현아동현ㅠ뭉치동현?뿡뿡", "'뭉치' cannot stand in an expression; start a new line before '뭉치'",
         "식에 쓸 수 없는 말입니다: '뭉치'. '뭉치' 앞에서 줄을 바꾸세요"},
        {"뿡뿡뿡동동현아 도옹", "new line before '동동현아'", "'동동현아' 앞에서"},
        {"신중동? 뿡뿡 도옹뿡뿡뿡", "new line before '뿡뿡뿡'", "'뿡뿡뿡' 앞에서"},
        {"신중동 동현 뭉치 동현? 뿡뿡", "put a '?' before it", "'?'를 넣으세요"},
        {"신중동역 동현? 뿡뿡", "start a condition with", "조건은"},
        {"뿡뿡 동현아\n도옹", "leave out the '아'", "'아'를 빼세요"},
        {"뿡뿡 도옹오", "write numbers as", "수는 도옹"},
        {"뿡뿡 도오", "write numbers as", "수는 도옹"},
        {"뿡뿡 12", "write numbers as", "수는 도옹"},
        {"오", "write numbers as", "수는 도옹"},
        {"동현아동꽥꽥", "write variables as", "변수는 동현"},
        {"뿡 도옹", "add one 뿡", "하나 더"},
        {"뿡뿡뿡뿡", "take one 뿡 away", "하나 빼세요"},
        {"뿡뿡 꽥", "with 꽥꽥", "꽥꽥으로"},
        {"뿡뿡 도옹+도옹", "join values to add", "붙여 쓰고"},
        {"동동현도옹", "unknown statement '동동현도옹'; to store, start with '동동현아'", "'동동현아'로"},
        {"동현", "put 뿡뿡 in front", "앞에 뿡뿡을"},
        {"도오옹 꽥꽥", "put 뿡뿡 in front", "앞에 뿡뿡을"},
        {"동현이구나뿡뿡", "new line after '동현이구나'", "뒤에서 줄을"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Report *report = run_in_slices(cases[i][0], "", 100);
        assert_mentions(report->problem.text[ENGLISH], cases[i][1]);
        assert_mentions(report->problem.text[KOREAN], cases[i][2]);
    }
    assert_mentions(run_whole("나는 동현이냐?뿡뿡" CLOSING)->problem.text[ENGLISH], "new line after '나는");
    assert_mentions(run_whole(OPENING "뿡뿡동현이구나\n")->problem.text[ENGLISH], "new line before '동현이");

    static const char *const without_advice[] = {"몰라", "오겡끼", "동현이구", "뿡뿡 가"};
    for (int i = 0; i < COUNT_OF(without_advice); i++)
        assert_null(strchr(run_in_slices(without_advice[i], "", 100)->problem.text[ENGLISH], ';'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_programs_print_what_the_rules_say),
        cmocka_unit_test(test_each_fault_has_its_cause_and_column),
        cmocka_unit_test(test_a_term_that_would_wrap_round_64_bits_is_an_error),
        cmocka_unit_test(test_conditions_nest_without_limit),
        cmocka_unit_test(test_the_size_of_a_slice_never_changes_a_run),
        cmocka_unit_test(test_a_look_alike_is_named_and_pointed_at),
        cmocka_unit_test(test_a_look_alike_that_is_not_the_cause_is_not_blamed),
        cmocka_unit_test(test_a_look_alike_in_the_input_is_named),
        cmocka_unit_test(test_a_written_number_has_its_value_and_is_short),
        cmocka_unit_test(test_any_number_can_be_put_in_a_variable),
        cmocka_unit_test(test_written_statements_print_any_text),
        cmocka_unit_test(test_a_written_number_reads_as_plain_factors),
        cmocka_unit_test(test_a_common_slip_gets_advice_after_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
