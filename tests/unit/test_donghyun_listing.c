#include "unit.h"

#include "base/memory.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "donghyun/listing.h"

static Buffer source, words;
static Listing listing;

static void list_whole(const char *whole)
{
    listing_free(&listing);
    listing = list_statements(span_of(whole));
}

/* The body starts at statement 2. In it, a digit stands for that number: 3 is 도오오옹. */
static void list_body(const char *body)
{
    buffer_set(&source, span_of("나는 동현이냐?\n"));
    for (const char *at = body; *at; at++) {
        if (*at >= '1' && *at <= '9')
            buffer_printf(&source, "도%.*s옹", (*at - '1') * (int)strlen("오"), "오오오오오오오오");
        else
            buffer_add_byte(&source, (unsigned char)*at);
    }
    buffer_add(&source, span_of("\n동현이구나"));
    list_whole(source.data);
}

static const char *meaning_of(int number, Language language)
{
    buffer_clear(&words);
    explain_statement(&listing, number, language, &words);
    return buffer_text(&words);
}

static void test_each_kind_of_statement_has_a_plain_meaning(void **unused)
{
    static const char *const cases[][3] = {
        {"동동현아 동현 3", "variable 2 ← variable 1 × 3", "변수2 ← 변수1 × 3"},
        {"동현아", "variable 1 ← 0", "변수1 ← 0"},
        {"뿡뿡 3ㅠ", "print 2", "2 출력"},
        {"뿡뿡 7 뚱띠 2 4", "print 12", "12 출력"},
        {"뿡뿡 동현ㅠ꽥꽥동동현ㅠ", "print variable 1 + input + variable 2 - 2",
         "변수1 + 입력값 + 변수2 - 2 출력"},
        {"뿡뿡 동현1 꽥꽥ㅠ", "print (variable 1 + 1) × (input - 1)", "(변수1 + 1) × (입력값 - 1) 출력"},
        {"뿡뿡 동현 뚱띠 2 4", "print (variable 1 ÷ 2) × 4", "(변수1 ÷ 2) × 4 출력"},
        {"뿡뿡 동현 2 5 뚱띠 3 뚱띠 3", "print variable 1 × 10 ÷ 9", "변수1 × 10 ÷ 9 출력"},
        {"뿡뿡 동현 또치 2 ㅠ", "print (the remainder of variable 1 ÷ 2) × (-1)",
         "(변수1 ÷ 2의 나머지) × (-1) 출력"},
        {"뿡뿡뿡 5 67", "print 'A'", "'A' 출력"},
        {"뿡뿡뿡", "print a line feed", "줄 바꿈 출력"},
        {"뿡뿡뿡 4 8", "print a space", "빈칸 출력"},
        {"뿡뿡뿡 3 9", "print the character with code 27", "27번 글자 출력"},
        {"뿡뿡뿡 동현", "print the character with code variable 1", "(변수1)번 글자 출력"},
        {"포동이 ㅠ 5", "print -0.005", "-0.005 출력"},
        {"포동이 동현1", "print (variable 1 + 1) ÷ 1000 as a decimal", "(변수1 + 1) ÷ 1000을 소수로 출력"},
        {"신중동 동현? 신중동역 3", "if variable 1 is 0, go to 3", "변수1이 0이면 3번으로 이동"},
        {"뭉치 꽥꽥?", "if input is negative, do nothing", "입력값이 음수면 아무것도 안 함"},
        {"뭉치 ㅠ 동동현? 신중동 동현 또치 3?",
         "if -1 × variable 2 is negative, if the remainder of variable 1 ÷ 3 is 0, do nothing",
         "-1 × 변수2가 음수면 변수1 ÷ 3의 나머지가 0이면 아무것도 안 함"},
        {"신중동 동현 동현4? 뿡뿡", "if variable 1 × (variable 1 + 4) is 0, print 0",
         "변수1 × (변수1 + 4)가 0이면 0 출력"},
        {"신중동역 9", "end, as there is no statement 9", "끝 (9번 문장은 없음)"},
        {"신중동역 동현", "go to the statement numbered variable 1", "(변수1)번으로 이동"},
        {"오겡끼데스까 3", "end with exit code 3", "끝 (종료 코드: 3)"},
        {"신중동? 동현이구나", "if 0 is 0, end", "0이 0이면 끝"},
        {"뿡뿡 6 뚱띠 1ㅠ", "print 6 ÷ 0", "6 ÷ 0 출력"},
        {"뭉치 동현? 몰라", "if variable 1 is negative, (a mistake)", "변수1이 음수면 (잘못된 문장)"},
        {"ㅋㅋ 주석", "", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        list_body(cases[i][0]);
        assert_string_equal(meaning_of(2, ENGLISH), cases[i][1]);
        assert_string_equal(meaning_of(2, KOREAN), cases[i][2]);
    }
    assert_string_equal(meaning_of(1, ENGLISH), "begin");
    assert_string_equal(meaning_of(3, ENGLISH), "end");
}

static void test_a_very_long_statement_has_a_short_meaning(void **unused)
{
    static const char *const cases[][3] = {
        {"뿡뿡 ", "동현", "1"},
        {"뿡뿡 ", "동현 또치 ", "2"},
        {"", "신중동 꽥꽥?", "뿡뿡 7"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer body = {0};
        buffer_add(&body, span_of(cases[i][0]));
        for (int repeat = 0; repeat < 2000; repeat++)
            buffer_add(&body, span_of(cases[i][1]));
        buffer_add(&body, span_of(cases[i][2]));
        list_body(body.data);
        assert_mentions(meaning_of(2, ENGLISH), "…");
        assert_mentions(words.data, "print");
        assert_in_range(utf8_count(buffer_span(&words)), 1, 130);
        buffer_free(&body);
    }
}

static void test_statements_have_their_places_and_jumps(void **unused)
{
    list_whole(
        "\r\n~ 나는 동현이냐? ㅋㅋ 가~ 신중동역 도오옹\r\n\r\n뭉치 동현? 신중동역 꽥꽥~신중동역\n동현이구나\n");
    static const struct {
        const char *text;
        int line, column, jumps_to;
    } wanted[] = {
        {"나는 동현이냐?", 2, 3, NO_JUMP},
        {"신중동역 도오옹", 2, 18, 2},
        {"", 3, 1, NO_JUMP},
        {"뭉치 동현? 신중동역 꽥꽥", 4, 1, JUMP_VARIES},
        {"신중동역", 4, 16, JUMPS_OUT},
        {"동현이구나", 5, 1, NO_JUMP},
        {"", 6, 1, NO_JUMP},
    };
    assert_int_equal(listing.count, COUNT_OF(wanted));
    assert_int_equal(listing.mistake_count, 0);
    for (int i = 0; i < listing.count; i++) {
        assert_true(span_equals(statement_text(&listing, i + 1), span_of(wanted[i].text)));
        assert_int_equal(listing.statements[i].place.line, wanted[i].line);
        assert_int_equal(listing.statements[i].place.column, wanted[i].column);
        assert_int_equal(listing.statements[i].jumps_to, wanted[i].jumps_to);
    }
}

static void assert_mistake(int number, const char *cause)
{
    Problem problem;
    Place place;
    assert_true(find_mistake(&listing, number, &problem, &place));
    assert_mentions(problem.text[ENGLISH], cause);
    assert_int_equal(place.line, listing.statements[number - 1].place.line);
}

static void test_what_is_sure_to_fail_is_a_mistake(void **unused)
{
    list_body(
        "몰라~뿡뿡 도~뭉치 1~뿡뿡 꽥꽥 또치 1ㅠ~뿡뿡 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9~뭉치 동현? 뿡뿡뿡 ㅠ");
    assert_int_equal(listing.mistake_count, 6);
    assert_mistake(2, "unknown statement");
    assert_mistake(3, "cannot stand");
    assert_mistake(4, "no '?'");
    assert_mistake(5, "division by zero");
    assert_mistake(6, "beyond");
    assert_mistake(7, "character's code");

    list_body(
        "뿡뿡 1 뚱띠 동현~뿡뿡뿡 동현 ㅠ~뿡뿡 동현 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9~신중동역 ㅠ");
    assert_int_equal(listing.mistake_count, 0);
}

static void test_a_program_without_its_ends_is_still_listed(void **unused)
{
    list_whole("뿡뿡 도옹\n몰라\n뿡뿡 도오옹\n");
    assert_int_equal(listing.count, 4);
    assert_int_equal(listing.mistake_count, 3);
    assert_string_equal(meaning_of(1, ENGLISH), "print 1");
    assert_mistake(1, "first statement");
    assert_mistake(2, "unknown statement");
    assert_mistake(4, "last statement");

    static const char *const empty_programs[] = {"", "\n~\r\n", " ㅋㅋ"};
    for (int i = 0; i < COUNT_OF(empty_programs); i++) {
        list_whole(empty_programs[i]);
        assert_int_equal(listing.count, 1);
        assert_string_equal(meaning_of(1, ENGLISH), "");
        assert_mistake(1, "first statement");
    }
}

/* With no variable, input or condition, the listing knows all that a run does. */
static void test_a_constant_statement_is_a_mistake_exactly_when_it_fails(void **unused)
{
    static const char *const commands[] = {"뿡뿡 ", "뿡뿡뿡 ", "포동이 "};
    static const char *const parts[] = {"1", "ㅠ", "3", "9 ", "9 9 9 9 9 9 9 ", "뚱띠2", "또치7", "뚱띠1ㅠ"};
    Rng rng = rng_start(8, 0);
    Buffer body = {0};
    for (int round = 0; round < seed_count(600); round++) {
        buffer_set(&body, span_of(commands[round % COUNT_OF(commands)]));
        for (int count = rng_below(&rng, 8); count > 0; count--)
            buffer_add(&body, span_of(parts[rng_below(&rng, COUNT_OF(parts))]));
        list_body(body.data);
        Machine *machine = donghyun_start(buffer_span(&source), 0, NULL, NULL);
        const Report *report = donghyun_report(machine);
        Problem problem;
        Place place;
        assert_int_equal(find_mistake(&listing, 2, &problem, &place), donghyun_run(machine, 1000) == FAILED);
        if (report->progress == FAILED) {
            assert_mentions(report->problem.text[KOREAN], problem.text[KOREAN]);
            assert_int_equal(place.column, report->place.column);
        } else if (round % COUNT_OF(commands) != 1) {
            assert_string_equal(meaning_of(2, ENGLISH) + strlen("print "), report->output.data);
        }
        donghyun_free(machine);
    }
    buffer_free(&body);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_kind_of_statement_has_a_plain_meaning),
        cmocka_unit_test(test_a_very_long_statement_has_a_short_meaning),
        cmocka_unit_test(test_statements_have_their_places_and_jumps),
        cmocka_unit_test(test_what_is_sure_to_fail_is_a_mistake),
        cmocka_unit_test(test_a_program_without_its_ends_is_still_listed),
        cmocka_unit_test(test_a_constant_statement_is_a_mistake_exactly_when_it_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
