/* From source text to operations. */
#include "donghyun/program.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/faults.h"
#include "donghyun/words.h"

#include <stdlib.h>
#include <string.h>

static Op *emit(Program *program, OpCode code, Span text)
{
    program->ops = grow(program->ops, &program->op_capacity, program->op_count + 1, sizeof(Op));
    int from = (int)(text.data - buffer_text(&program->source));
    program->ops[program->op_count] = (Op){.code = code, .from = from, .to = from + (int)text.size};
    return &program->ops[program->op_count++];
}

static bool emit_fault(Program *program, Fault fault, Span text)
{
    emit(program, OP_FAULT, text)->constant = (int)fault;
    return false;
}

static int slot_of(Program *program, int variable)
{
    program->slot_count = max_int(program->slot_count, LONG_TERM + variable + 1);
    return LONG_TERM + variable;
}

static Word next_word(Span text)
{
    return text.size ? read_word(text) : (Word){.kind = WORD_BREAK};
}

/* Takes the atoms at the front of `text`, and folds their sum into the running value. */
static void compile_term(Program *program, OpCode fold, Span *text)
{
    Span whole = *text;
    int slots[2] = {ALWAYS_ZERO, ALWAYS_ZERO}, constant = 0;
    bool gathers = false;
    for (Word atom; is_atom((atom = next_word(*text)).kind); *text = span_after(*text, atom.size)) {
        Span spelling = span_between(*text, 0, atom.size);
        if (atom.kind == WORD_NUMBER || atom.kind == WORD_MINUS_ONE) {
            constant += atom.kind == WORD_NUMBER ? atom.number : -1;
        } else if (atom.kind == WORD_INPUT) {
            emit(program, OP_GATHER_INPUT, spelling);
            gathers = true;
        } else if (slots[1] == ALWAYS_ZERO) {
            slots[slots[0] == ALWAYS_ZERO ? 0 : 1] = slot_of(program, atom.number);
        } else {
            emit(program, OP_GATHER_VARIABLE, spelling)->first = slot_of(program, atom.number);
            gathers = true;
        }
    }
    whole.size -= text->size;
    if (gathers) {
        emit(program, OP_GATHERED, whole)->first = slots[1];
        slots[1] = LONG_TERM;
    }
    Op *op = emit(program, fold, whole);
    op->first = slots[0];
    op->second = slots[1];
    op->constant = constant;
}

/* Returns false if it ended in a fault, after which nothing more of the statement can be reached. */
static bool compile_expression(Program *program, Span text)
{
    Span sign = {0}; /* a 뚱띠 or 또치 that still waits for its right side */
    OpCode fold = OP_LOAD;
    while (text.size) {
        Word word = read_word(text);
        Span spelling = span_between(text, 0, word.size);
        if (is_atom(word.kind)) {
            compile_term(program, fold, &text);
            fold = OP_MULTIPLY;
            sign.size = 0;
            continue;
        }
        if (word.kind == WORD_DIVIDE || word.kind == WORD_REMAINDER) {
            if (fold != OP_MULTIPLY)
                return emit_fault(program, FAULT_NO_LEFT_TERM, spelling);
            fold = word.kind == WORD_DIVIDE ? OP_DIVIDE : OP_REMAINDER;
            sign = spelling;
        } else if (word.kind != WORD_SPACE) {
            return emit_fault(program, FAULT_UNKNOWN_WORD, spelling);
        }
        text = span_after(text, word.size);
    }
    if (sign.size)
        return emit_fault(program, FAULT_NO_RIGHT_TERM, sign);
    if (fold == OP_LOAD)
        emit(program, OP_LOAD, text); /* an empty expression is 0 */
    return true;
}

static bool is_exactly(Span text, WordKind kind)
{
    return span_equals(text, span_of(KEYWORDS[kind].spelling));
}

/* A keyword and one expression. */
static void compile_command(Program *program, Span text)
{
    static const OpCode codes[] = {
        [WORD_EXIT] = OP_EXIT,
        [WORD_GO_TO] = OP_GO_TO,
        [WORD_PRINT_THOUSANDTHS] = OP_PRINT_THOUSANDTHS,
        [WORD_PRINT_CHARACTER] = OP_PRINT_CHARACTER,
        [WORD_PRINT_NUMBER] = OP_PRINT_NUMBER,
        [WORD_STORE] = OP_STORE,
    };
    Word keyword = read_word(text);
    Span expression = utf8_trim_start(span_after(text, keyword.size));
    if (keyword.kind < WORD_EXIT || keyword.kind > WORD_STORE) {
        emit_fault(program, FAULT_UNKNOWN_STATEMENT, text);
        return;
    }
    if (keyword.kind == WORD_PRINT_CHARACTER && expression.size == 0)
        emit(program, OP_LOAD, text)->constant = '\n';
    else if (!compile_expression(program, expression))
        return;
    emit(program, codes[keyword.kind], text)->first =
        keyword.kind == WORD_STORE ? slot_of(program, keyword.number) : ALWAYS_ZERO;
}

/* Takes the conditions off the front. It is a loop, since a program may nest them by the thousand. */
static bool compile_conditions(Program *program, Span *text)
{
    for (Word word = next_word(*text); word.kind == WORD_IF_ZERO || word.kind == WORD_IF_NEGATIVE;
         word = next_word(*text)) {
        Span rest = utf8_trim_start(span_after(*text, word.size));
        size_t mark = span_find(rest, "?");
        if (mark == rest.size)
            return emit_fault(program, FAULT_NO_QUESTION_MARK, *text);
        if (!compile_expression(program, span_between(rest, 0, mark)))
            return false;
        emit(program, word.kind == WORD_IF_ZERO ? OP_IF_ZERO : OP_IF_NEGATIVE, *text);
        *text = utf8_trim_start(span_after(rest, mark + 1));
    }
    return true;
}

static void compile_statement(Program *program, Span text)
{
    program->starts =
        grow(program->starts, &program->start_capacity, program->statement_count + 1, sizeof(int));
    program->starts[program->statement_count++] = (int)program->op_count;
    if (!compile_conditions(program, &text))
        return;
    if (text.size == 0 || is_exactly(text, WORD_OPENING)) {
        emit(program, OP_NOTHING, text);
    } else if (is_exactly(text, WORD_CLOSING)) {
        emit(program, OP_LOAD, text);
        emit(program, OP_EXIT, text);
    } else {
        compile_command(program, text);
    }
}

Span take_statement(Span source, size_t *at)
{
    size_t end = *at;
    while (end < source.size && source.data[end] != '\n' && source.data[end] != '~')
        end++;
    Span text = span_between(source, *at, end);
    *at = end + 1;
    return utf8_trim(span_between(text, 0, span_find(text, KEYWORDS[WORD_COMMENT].spelling)));
}

/* A CR by itself ends no line, though editors show it so. A mistake that comes of that has to say why. */
static void copy_without_returns(Program *program, Span source)
{
    for (Span rest = source; rest.size;) {
        buffer_add(&program->source, span_cut(&rest, '\r'));
        if (rest.size == 0 || rest.data[0] == '\n' || rest.data[0] == '\r')
            continue;
        if (!program->follows_lone_return)
            program->follows_lone_return = allocate(source.size, sizeof(bool));
        program->follows_lone_return[program->source.size] = true;
    }
    buffer_add(&program->source, span_of("")); /* even an empty source needs an address */
}

Program compile_program(Span source)
{
    Program program = {.slot_count = LONG_TERM + 1};
    copy_without_returns(&program, source);

    Span text = buffer_span(&program.source);
    program.first = program.last = span_between(text, 0, 0);
    for (size_t at = 0; at <= text.size;) {
        Span statement = take_statement(text, &at);
        if (program.first.size == 0 && statement.size)
            program.first = statement;
        if (statement.size)
            program.last = statement;
        if (program.first.size)
            compile_statement(&program, statement);
    }
    if (program.statement_count == 0)
        compile_statement(&program, program.first); /* the missing opening needs a statement to blame */
    program.has_opening = is_exactly(program.first, WORD_OPENING);
    program.has_closing = is_exactly(program.last, WORD_CLOSING);
    return program;
}

void free_program(Program *program)
{
    buffer_free(&program->source);
    free(program->follows_lone_return);
    free(program->ops);
    free(program->starts);
}

Place place_in(Span source, size_t from, size_t to, int statement)
{
    Place place = {.from = from, .to = to, .line = 1, .statement = statement};
    size_t line_start = 0;
    for (size_t at = 0; at < from; at++) {
        if (source.data[at] == '\n') {
            place.line++;
            line_start = at + 1;
        }
    }
    place.column = utf8_count(span_between(source, line_start, from)) + 1;
    return place;
}
