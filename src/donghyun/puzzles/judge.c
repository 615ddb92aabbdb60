#include "donghyun/puzzles/judge.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "donghyun/donghyun.h"
#include "donghyun/program.h"

#include <stdio.h>
#include <stdlib.h>

struct Judge {
    int puzzle;
    Buffer source;
    Ruling ruling;

    /* The check that is running. */
    PuzzleCheck check;
    size_t input_used;
    Machine *machine; /* NULL between two */
};

/* Each ends a sentence that starts "The example is right, but". */
static const Phrase INPUT_KINDS[] = {
    [INPUT_ORDINARY] = {"다른 입력에서 틀렸어요. 여러 수를 직접 넣어 보세요.",
                        "another ordinary input goes wrong. Try several of your own."},
    [INPUT_SMALLEST] = {"가장 작은 입력에서 틀렸어요.", "it goes wrong on the smallest input."},
    [INPUT_LARGEST] = {"가장 큰 입력에서 틀렸어요.", "it goes wrong on the largest input."},
    [INPUT_WITH_ZERO] = {"0이 든 입력에서 틀렸어요.", "it goes wrong when the input has a 0 in it."},
    [INPUT_NEGATIVE] = {"음수 입력에서 틀렸어요.", "it goes wrong when the numbers are negative."},
    [INPUT_EQUAL] = {"두 수가 같은 입력에서 틀렸어요.", "it goes wrong when two numbers are equal."},
    [INPUT_FIRST_SMALLER] = {"첫 수가 더 작은 입력에서 틀렸어요.",
                             "it goes wrong when the first number is the smaller."},
    [INPUT_FIRST_LARGER] = {"첫 수가 더 큰 입력에서 틀렸어요.",
                            "it goes wrong when the first number is the larger."},
    [INPUT_PRIME] = {"소수인 입력에서 틀렸어요.", "it goes wrong when the input is a prime."},
    [INPUT_SQUARE] = {"어떤 수의 제곱인 입력에서 틀렸어요.",
                      "it goes wrong when the input is some number times itself."},
};

_Static_assert(CHECK_STEP_LIMIT == 1000000 && CHECK_OUTPUT_LIMIT == 10000, "the rulings spell these out");

int program_length(Span source)
{
    int length = 0;
    for (size_t start = 0; start < source.size;) {
        Span statement = take_statement(source, &start);
        for (size_t at = 0; at < statement.size;)
            if (!is_white_space(utf8_next(statement, &at)))
                length++;
    }
    return length;
}

/* If not, it says where they part. */
static bool outputs_match(Span printed, Span answer, Problem *why)
{
    printed = utf8_trim(printed);
    answer = utf8_trim(answer);
    if (printed.size == 0)
        return fail(why, "아무것도 출력하지 않았어요.", "Nothing was printed.");
    for (int line = 1; printed.size || answer.size; line++) {
        if (printed.size == 0)
            return fail(why, "출력한 줄이 모자라요.", "Too few lines were printed.");
        if (answer.size == 0)
            return fail(why, "출력한 줄이 너무 많아요.", "Too many lines were printed.");
        Span printed_line = utf8_trim(span_cut(&printed, '\n'));
        if (!span_equals(printed_line, span_cut(&answer, '\n')))
            return fail(why, "출력의 %d번 줄이 정답과 달라요.", "Line %d of the output is wrong.", line);
    }
    return true;
}

static bool is_answer_to_example(int puzzle, Span printed)
{
    PuzzleCheck example = make_puzzle_check(puzzle, EXAMPLE_CHECK);
    bool matches = outputs_match(printed, buffer_span(&example.answer), &(Problem){0});
    puzzle_check_free(&example);
    return matches;
}

static RulingKind rule_on_output(Judge *judge, Span printed, Problem *why)
{
    if (outputs_match(printed, buffer_span(&judge->check.answer), why))
        return RULING_PASSED;
    if (judge->ruling.check == EXAMPLE_CHECK)
        buffer_set(&judge->ruling.printed, printed);
    else if (judge->input_used == 0 && is_answer_to_example(judge->puzzle, printed))
        fail(why, "입력을 읽지 않고 예시의 답만 출력했어요. 꽥꽥으로 입력을 읽어 보세요.",
             "It printed the example's answer without reading the input. Read that with 꽥꽥.");
    return RULING_WRONG_OUTPUT;
}

/* On the check that is running. */
static RulingKind rule_on_check(Judge *judge, const Report *report, Problem *why)
{
    if (report->output.size > CHECK_OUTPUT_LIMIT) {
        fail(why, "출력이 10,000바이트를 넘었어요. 반복이 끝나지 않는 건 아닐까요?",
             "It printed more than 10,000 bytes. Is there a loop that never ends?");
        return RULING_TOO_MUCH_OUTPUT;
    }
    if (report->progress == RUNNING)
        return RULING_PENDING;
    if (report->progress == FINISHED)
        return rule_on_output(judge, buffer_span(&report->output), why);
    if (report->steps == CHECK_STEP_LIMIT) {
        fail(why,
             "1,000,000걸음이 지나도 끝나지 않아 %d번 문장에서 멈췄어요. 반복이 끝나지 않는 건 아닐까요?",
             "After 1,000,000 steps it was still running, at statement %d. Is there a loop that never ends?",
             report->place.statement);
        return RULING_TOO_MANY_STEPS;
    }
    fail(why, "프로그램에서 오류가 났어요.", "The program stopped with an error.");
    judge->ruling.error = report->problem;
    return RULING_ERROR;
}

/* Enough to think about, but not enough to write a program that knows only the hidden inputs. */
static void name_hidden_check(Judge *judge)
{
    Problem *why = &judge->ruling.why;
    for (Language language = KOREAN; language < LANGUAGE_COUNT; language++) {
        Problem cause = *why;
        snprintf(why->text[language], sizeof why->text[language],
                 SAY(language, "예시는 맞았지만 %s\n%.380s", "The example is right, but %s\n%.380s"),
                 INPUT_KINDS[judge->check.kind][language], cause.text[language]);
    }
}

static void explain_failure(Judge *judge, const Report *report)
{
    if (report->has_run_out_of_input)
        fail_at(&judge->ruling.why,
                "입력보다 많은 수를 읽었어요. 꽥꽥은 쓸 때마다 다음 수를 읽고, 없으면 0이 돼요.\n",
                "It read more numbers than there were. Each 꽥꽥 takes the next, or 0 if none is left.\n");
    if (judge->ruling.check != EXAMPLE_CHECK)
        name_hidden_check(judge);
}

static int read_input_byte(void *context)
{
    Judge *judge = context;
    if (judge->input_used == judge->check.input.size)
        return -1;
    return judge->check.input.data[judge->input_used++];
}

static void begin_check(Judge *judge)
{
    judge->check = make_puzzle_check(judge->puzzle, judge->ruling.check);
    judge->input_used = 0;
    judge->machine = donghyun_start(buffer_span(&judge->source), CHECK_STEP_LIMIT, read_input_byte, judge);
}

static void end_check(Judge *judge)
{
    puzzle_check_free(&judge->check);
    donghyun_free(judge->machine);
    judge->machine = NULL;
}

Judge *judge_start(int puzzle, Span source)
{
    Judge *judge = allocate(1, sizeof *judge);
    judge->puzzle = puzzle;
    judge->ruling.check = EXAMPLE_CHECK;
    buffer_set(&judge->source, source);
    return judge;
}

void judge_work(Judge *judge, int effort)
{
    Ruling *ruling = &judge->ruling;
    if (ruling->kind != RULING_PENDING)
        return;
    if (!judge->machine)
        begin_check(judge);
    donghyun_run(judge->machine, effort);
    const Report *report = donghyun_report(judge->machine);
    RulingKind kind = rule_on_check(judge, report, &ruling->why);
    if (kind == RULING_PENDING)
        return;

    if (kind == RULING_PASSED)
        ruling->steps += (int)report->steps;
    else
        explain_failure(judge, report);
    if (kind == RULING_PASSED && ruling->check < count_puzzle_checks(judge->puzzle))
        ruling->check++;
    else
        ruling->kind = kind;
    end_check(judge);
}

const Ruling *judge_ruling(const Judge *judge)
{
    return &judge->ruling;
}

void judge_free(Judge *judge)
{
    if (!judge)
        return;
    end_check(judge);
    buffer_free(&judge->source);
    buffer_free(&judge->ruling.printed);
    free(judge);
}
