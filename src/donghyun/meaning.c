#include "donghyun/meaning.h"

#include "base/utf8.h"
#include "donghyun/words.h"

#include <inttypes.h>
#include <string.h>

/* In characters. Once an expression, or a row of conditions, is longer than this, "…" stands for the rest. */
enum { ENOUGH_TO_READ = 70 };

/* What was done last in an expression, which decides whether it needs brackets as a part of something. */
typedef enum { SHAPE_NUMBER, SHAPE_NAME, SHAPE_PRODUCT, SHAPE_OTHER } Shape;

typedef struct {
    Buffer text;
    Shape shape;
    int64_t value; /* of a SHAPE_NUMBER */
} Formula;

bool fold_constant(const Op *op, int64_t *value)
{
    int64_t result = op->constant;
    if (op->code == OP_MULTIPLY && __builtin_mul_overflow(*value, (int64_t)op->constant, &result))
        return false;
    if (op->code == OP_DIVIDE || op->code == OP_REMAINDER) {
        if (op->constant == 0)
            return false;
        result = op->code == OP_DIVIDE ? *value / op->constant : *value % op->constant;
    }
    if (!is_in_range(result))
        return false;
    *value = result;
    return true;
}

static bool is_long(const Buffer *text)
{
    return utf8_count(buffer_span(text)) > ENOUGH_TO_READ;
}

static void surround(Buffer *text, const char *before, const char *after)
{
    buffer_replace(text, 0, 0, span_of(before));
    buffer_add(text, span_of(after));
}

static Formula number_formula(int64_t value)
{
    Formula formula = {.shape = SHAPE_NUMBER, .value = value};
    buffer_printf(&formula.text, "%" PRId64, value);
    return formula;
}

/* "variable 1 + input - 2". It is read from the source, since the operations do not keep the atoms' order. */
static Formula sum_formula(const Program *program, const Op *op, Language language)
{
    Formula sum = {.shape = SHAPE_NAME};
    for (Span rest = source_of(program, op); rest.size;) {
        Word atom = read_word(rest);
        rest = span_after(rest, atom.size);
        if (atom.kind != WORD_VARIABLE && atom.kind != WORD_INPUT)
            continue;
        if (sum.text.size) {
            sum.shape = SHAPE_OTHER;
            buffer_printf(&sum.text, " + ");
        }
        if (is_long(&sum.text)) {
            buffer_printf(&sum.text, "…");
            return sum;
        }
        if (atom.kind == WORD_INPUT)
            buffer_printf(&sum.text, SAY(language, "입력값", "input"));
        else
            buffer_printf(&sum.text, SAY(language, "변수%d", "variable %d"), atom.number);
    }
    if (op->constant) {
        sum.shape = SHAPE_OTHER;
        buffer_printf(&sum.text, " %c %d", op->constant < 0 ? '-' : '+',
                      max_int(op->constant, -op->constant));
    }
    return sum;
}

/* Takes an operation's term. Constants that follow are folded in as far as they can be: all of them at the
 * start of an expression, and elsewhere "× 2 × 3" as "× 6", and "÷ 2 ÷ 3" as "÷ 6". */
static Formula take_term(const Program *program, const Op **next, Language language)
{
    const Op *op = (*next)++;
    if (!has_constant_term(op))
        return sum_formula(program, op, language);
    int64_t value = op->constant;
    for (; is_arithmetic(*next) && has_constant_term(*next); ++*next) {
        Op folded = **next;
        if (op->code != OP_LOAD) {
            if (folded.code != op->code || op->code == OP_REMAINDER)
                break;
            folded.code = OP_MULTIPLY;
        }
        if (!fold_constant(&folded, &value))
            break;
    }
    return number_formula(value);
}

static void apply_term(Formula *left, OpCode code, Formula *right, Language language)
{
    /* Division drops the fraction, so what is done after it gets brackets too: (7 ÷ 2) × 4 is not 14. */
    if (left->shape == SHAPE_OTHER || (left->shape == SHAPE_PRODUCT && code == OP_REMAINDER))
        surround(&left->text, "(", ")");
    if (right->shape == SHAPE_OTHER || (right->shape == SHAPE_NUMBER && right->value < 0))
        surround(&right->text, "(", ")");
    buffer_printf(&left->text, " %s %s", code == OP_MULTIPLY ? "×" : "÷", buffer_text(&right->text));
    if (code == OP_REMAINDER)
        surround(&left->text, SAY(language, "", "the remainder of "), SAY(language, "의 나머지", ""));
    left->shape = code == OP_MULTIPLY ? SHAPE_PRODUCT : SHAPE_OTHER;
}

/* Takes the operations of an expression, and stops at the one that uses its value. */
static Formula take_formula(const Program *program, const Op **next, Language language)
{
    Formula formula = {0};
    bool is_cut = false;
    while ((*next)->code < OP_IF_ZERO) {
        OpCode code = (*next)->code;
        if (is_cut || !is_arithmetic(*next)) {
            ++*next;
        } else if (code == OP_LOAD) {
            buffer_free(&formula.text);
            formula = take_term(program, next, language);
        } else if (is_long(&formula.text)) {
            buffer_printf(&formula.text, " …");
            is_cut = true;
        } else {
            Formula term = take_term(program, next, language);
            apply_term(&formula, code, &term, language);
            buffer_free(&term.text);
        }
    }
    return formula;
}

/* Those that the arcade's fonts and every terminal can draw: ASCII, and Hangul letters and syllables. */
static bool can_be_shown(int64_t code)
{
    return (code > ' ' && code <= '~') || (code >= 0x3131 && code <= 0x3163)
           || (code >= 0xAC00 && code <= 0xD7A3);
}

static void say_print_character(Formula *code, Language language, Buffer *words)
{
    bool is_known = code->shape == SHAPE_NUMBER;
    if (is_known && code->value == '\n') {
        buffer_printf(words, SAY(language, "줄 바꿈 출력", "print a line feed"));
    } else if (is_known && code->value == ' ') {
        buffer_printf(words, SAY(language, "빈칸 출력", "print a space"));
    } else if (is_known && can_be_shown(code->value)) {
        buffer_clear(&code->text);
        utf8_add(&code->text, (uint32_t)code->value);
        buffer_printf(words, SAY(language, "'%s' 출력", "print '%s'"), buffer_text(&code->text));
    } else {
        if (!is_known && language == KOREAN)
            surround(&code->text, "(", ")");
        buffer_printf(words, SAY(language, "%s번 글자 출력", "print the character with code %s"),
                      buffer_text(&code->text));
    }
}

static void say_print_thousandths(Formula *amount, Language language, Buffer *words)
{
    if (amount->shape == SHAPE_NUMBER) {
        int64_t size = amount->value < 0 ? -amount->value : amount->value;
        buffer_printf(words, SAY(language, "%s%" PRId64 ".%03d 출력", "print %s%" PRId64 ".%03d"),
                      amount->value < 0 ? "-" : "", size / 1000, (int)(size % 1000));
        return;
    }
    if (amount->shape == SHAPE_OTHER)
        surround(&amount->text, "(", ")");
    buffer_printf(words, SAY(language, "%s ÷ 1000을 소수로 출력", "print %s ÷ 1000 as a decimal"),
                  buffer_text(&amount->text));
}

static void say_go_to(const Program *program, Formula *target, Language language, Buffer *words)
{
    const char *text = buffer_text(&target->text);
    if (target->shape != SHAPE_NUMBER)
        buffer_printf(words, SAY(language, "(%s)번으로 이동", "go to the statement numbered %s"), text);
    else if (target->value >= 1 && target->value <= (int64_t)program->statement_count)
        buffer_printf(words, SAY(language, "%s번으로 이동", "go to %s"), text);
    else
        buffer_printf(words, SAY(language, "끝 (%s번 문장은 없음)", "end, as there is no statement %s"),
                      text);
}

static void say_action(const Program *program, const Op *op, Formula *formula, Language language,
                       Buffer *words)
{
    const char *text = buffer_text(&formula->text);
    Span source = source_of(program, op);
    switch (op->code) {
    case OP_STORE:
        buffer_printf(words, SAY(language, "변수%d ← %s", "variable %d ← %s"), op->first - LONG_TERM, text);
        break;
    case OP_GO_TO: say_go_to(program, formula, language, words); break;
    case OP_PRINT_NUMBER: buffer_printf(words, SAY(language, "%s 출력", "print %s"), text); break;
    case OP_PRINT_THOUSANDTHS: say_print_thousandths(formula, language, words); break;
    case OP_PRINT_CHARACTER: say_print_character(formula, language, words); break;
    case OP_EXIT:
        if (read_word(source).kind == WORD_CLOSING)
            buffer_printf(words, SAY(language, "끝", "end"));
        else
            buffer_printf(words, SAY(language, "끝 (종료 코드: %s)", "end with exit code %s"), text);
        break;
    case OP_NOTHING:
        if (source.size)
            buffer_printf(words, SAY(language, "시작", "begin"));
        else if (words->size) /* after a condition */
            buffer_printf(words, SAY(language, "아무것도 안 함", "do nothing"));
        break;
    default: buffer_printf(words, SAY(language, "(잘못된 문장)", "(a mistake)"));
    }
}

/* Korean marks a subject with 가 after a vowel, and otherwise with 이. Of what a formula can end in, 2, 4, 5,
 * 9 and 나머지 are spoken with a vowel last. */
static const char *subject_particle(Span formula)
{
    while (formula.data[formula.size - 1] == ')')
        formula.size--;
    size_t size = strlen("지");
    bool is_remainder =
        formula.size >= size && span_starts_with(span_after(formula, formula.size - size), "지");
    return is_remainder || strchr("2459", formula.data[formula.size - 1]) ? "가" : "이";
}

static void say_condition(const Op *op, const Formula *formula, Language language, Buffer *words)
{
    const char *text = buffer_text(&formula->text);
    bool is_for_zero = op->code == OP_IF_ZERO;
    if (language == KOREAN)
        buffer_printf(words, "%s%s %s ", text, subject_particle(span_of(text)),
                      is_for_zero ? "0이면" : "음수면");
    else
        buffer_printf(words, "if %s is %s, ", text, is_for_zero ? "0" : "negative");
}

void add_meaning(const Program *program, int number, Language language, Buffer *words)
{
    Buffer meaning = {0};
    const Op *op = &program->ops[program->starts[number - 1]];
    for (bool is_done = false; !is_done; op++) {
        if (is_long(&meaning)) {
            /* The conditions that remain are left out, but not what they lead to. */
            const Op *first_left_out = op;
            for (const Op *ahead = op; !ends_statement(ahead); ahead++)
                if (ahead->code == OP_IF_ZERO || ahead->code == OP_IF_NEGATIVE)
                    op = ahead + 1;
            if (op != first_left_out)
                buffer_printf(&meaning, "… ");
        }
        Formula formula = take_formula(program, &op, language);
        is_done = ends_statement(op);
        if (is_done)
            say_action(program, op, &formula, language, &meaning);
        else
            say_condition(op, &formula, language, &meaning);
        buffer_free(&formula.text);
    }
    buffer_add(words, buffer_span(&meaning));
    buffer_free(&meaning);
}
