/* Running a compiled program. */
#include "donghyun/program.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    REMEMBERED_PRINTS = 256,
    INPUT_WORD_LIMIT = 1 << 16, /* bytes; an endless word must not fill the memory */
    PRINT_EFFORT = 40,          /* printing takes about as long as this many other operations */
};

/* The next statement to run is numbered from 0 here. These stand in its place when there is none. */
enum { STOP = -1, GO_ON = -2 };

typedef struct {
    size_t output_end;
    const Op *op;
    int statement;
} Print;

struct Machine {
    Program program;
    Report report;
    int64_t *slots;
    int64_t step_limit;
    int statement;
    __extension__ __int128 gathered; /* thousands of large atoms can outgrow 64 bits */
    ReadByte *read;
    void *context;
    Buffer input, word; /* input that was read but not yet used, and the last word taken from it */
    Print prints[REMEMBERED_PRINTS];
    int print_count;
};

static Place place_of(const Machine *machine, const Op *op, int statement)
{
    return place_in(buffer_span(&machine->program.source), (size_t)op->from, (size_t)op->to, statement + 1);
}

static bool explain(const Machine *machine, Fault fault, const Op *op, Problem *p)
{
    Span source = span_between(buffer_span(&machine->program.source), (size_t)op->from, (size_t)op->to);
    Excerpt text = utf8_excerpt(source, 20), word = utf8_excerpt(buffer_span(&machine->word), 20);
    /* It looks right on screen, so it needs saying. Every loose initial consonant starts with these bytes. */
    if (fault <= FAULT_UNKNOWN_WORD && span_find(source, "\xE1\x84") < source.size)
        return fail(p, "'%s'의 한글이 자모로 풀려 있습니다. 다시 입력해 주세요",
                    "the Hangul in '%s' is decomposed into letters; type it again", text.text);
    switch (fault) {
    case FAULT_NO_OPENING:
        return fail(p, "첫 문장은 '나는 동현이냐?'여야 합니다",
                    "the first statement must be '나는 동현이냐?'");
    case FAULT_NO_CLOSING:
        return fail(p, "마지막 문장은 '동현이구나'여야 합니다", "the last statement must be '동현이구나'");
    case FAULT_UNKNOWN_STATEMENT:
        return fail(p, "알 수 없는 문장입니다: '%s'", "unknown statement '%s'", text.text);
    case FAULT_UNKNOWN_WORD:
        return fail(p, "식에 쓸 수 없는 말입니다: '%s'", "'%s' cannot stand in an expression", text.text);
    case FAULT_NO_LEFT_TERM:
        return fail(p, "'%s' 앞에 값이 없습니다", "'%s' has no value before it", text.text);
    case FAULT_NO_RIGHT_TERM:
        return fail(p, "'%s' 뒤에 값이 없습니다", "'%s' has no value after it", text.text);
    case FAULT_NO_QUESTION_MARK: return fail(p, "조건 뒤에 '?'가 없습니다", "the condition has no '?'");
    case FAULT_DIVISION_BY_ZERO: return fail(p, "0으로 나눌 수 없습니다", "division by zero");
    case FAULT_OVERFLOW: return fail(p, "값이 ±(2^53 - 1)을 넘었습니다", "the value is beyond ±(2^53 - 1)");
    case FAULT_BAD_CHARACTER:
        return fail(p, "글자 번호는 0부터 1114111까지입니다", "a character's code must be from 0 to 1114111");
    case FAULT_BAD_INPUT:
        return fail(p, "입력이 정수가 아닙니다: '%s'", "the input '%s' is not an integer", word.text);
    case FAULT_HUGE_INPUT:
        return fail(p, "입력이 ±(2^53 - 1)을 넘습니다: '%s'", "the input '%s' is beyond ±(2^53 - 1)",
                    word.text);
    default:
        return fail(p, "%" PRId64 "걸음 안에 끝나지 않아 멈췄습니다",
                    "stopped after %" PRId64 " steps without ending", machine->step_limit);
    }
}

__attribute__((cold)) static int stop_with_fault(Machine *machine, Fault fault, const Op *op, int statement)
{
    Report *report = &machine->report;
    report->progress = FAILED;
    report->place = place_of(machine, op, statement);
    explain(machine, fault, op, &report->problem);
    fail_at(&report->problem, "%d번 문장: ", "statement %d: ", statement + 1);
    return STOP;
}

static int stop_with_code(Machine *machine, int64_t code)
{
    machine->report.progress = FINISHED;
    machine->report.exit_code = code;
    return STOP;
}

static bool is_in_range(int64_t value)
{
    return value >= -LARGEST_EXACT_INTEGER && value <= LARGEST_EXACT_INTEGER;
}

/* Reads no further than the white space after the word, so that a program can hold a dialogue. */
static void read_input_word(Machine *machine)
{
    Buffer *character = &machine->input;
    buffer_clear(&machine->word);
    while (machine->read && machine->word.size < INPUT_WORD_LIMIT) {
        int byte = machine->read(machine->context);
        if (byte >= 0)
            buffer_add_byte(character, (unsigned)byte);
        Span so_far = buffer_span(character);
        if (byte >= 0 && so_far.size < 4 && utf8_valid_size(so_far) < so_far.size)
            continue;
        bool is_space = so_far.size && is_white_space(utf8_next(so_far, &(size_t){0}));
        if (!is_space)
            buffer_add(&machine->word, so_far);
        buffer_clear(character);
        if (byte < 0 || (is_space && machine->word.size))
            return;
    }
}

__attribute__((noinline)) static int gather_input(Machine *machine, const Op *op, int statement)
{
    read_input_word(machine);
    Span word = buffer_span(&machine->word);
    int64_t value = 0;
    if (word.size && !parse_integer(word.data, word.size, &value))
        return stop_with_fault(machine, FAULT_BAD_INPUT, op, statement);
    if (!is_in_range(value) || word.size >= INPUT_WORD_LIMIT)
        return stop_with_fault(machine, FAULT_HUGE_INPUT, op, statement);
    machine->gathered += value;
    return GO_ON;
}

/* Any term this far out of range folds to the same result, so it can be cut down to fit. */
static int64_t take_gathered(Machine *machine)
{
    const int64_t far = INT64_C(1) << 62;
    int64_t term = machine->gathered > far    ? far
                   : machine->gathered < -far ? -far
                                              : (int64_t)machine->gathered;
    machine->gathered = 0;
    return term;
}

__attribute__((noinline)) static int print(Machine *machine, const Op *op, int statement, int64_t value)
{
    Buffer *output = &machine->report.output;
    int64_t size = value < 0 ? -value : value;
    if (op->code == OP_PRINT_NUMBER)
        buffer_printf(output, "%" PRId64, value);
    else if (op->code == OP_PRINT_THOUSANDTHS)
        buffer_printf(output, "%s%" PRId64 ".%03d", value < 0 ? "-" : "", size / 1000, (int)(size % 1000));
    else if (value >= 0 && value <= LAST_CHARACTER)
        utf8_add(output, (uint32_t)value);
    else
        return stop_with_fault(machine, FAULT_BAD_CHARACTER, op, statement);
    if (machine->print_count < REMEMBERED_PRINTS)
        machine->prints[machine->print_count++] = (Print){output->size, op, statement};
    return statement + 1;
}

static inline int unless_out_of_range(Machine *machine, bool in_range, const Op *op, int statement)
{
    return in_range ? GO_ON : stop_with_fault(machine, FAULT_OVERFLOW, op, statement);
}

/* Runs one statement and returns the next, or STOP. This loop is where a program spends its time. */
static inline int run_statement(Machine *machine, int statement, int *effort)
{
    int64_t *slots = machine->slots, value = 0;
    int next = GO_ON;
    const Op *op = &machine->program.ops[machine->program.starts[statement]];
    /* Nearly every statement starts by loading a term. Doing that here saves a trip round the switch. */
    if (op->code == OP_LOAD) {
        value = slots[op->first] + slots[op->second] + op->constant;
        next = unless_out_of_range(machine, is_in_range(value), op++, statement);
    }
    for (; next == GO_ON; op++) {
        int64_t term = slots[op->first] + slots[op->second] + op->constant;
        --*effort;
        switch (op->code) {
        case OP_LOAD:
            value = term;
            next = unless_out_of_range(machine, is_in_range(value), op, statement);
            break;
        case OP_MULTIPLY: {
            bool fits = !__builtin_mul_overflow(value, term, &value) && is_in_range(value);
            next = unless_out_of_range(machine, fits, op, statement);
            break;
        }
        case OP_DIVIDE:
            if (term == 0)
                return stop_with_fault(machine, FAULT_DIVISION_BY_ZERO, op, statement);
            value /= term;
            break;
        case OP_REMAINDER:
            if (term == 0)
                return stop_with_fault(machine, FAULT_DIVISION_BY_ZERO, op, statement);
            value %= term;
            break;
        case OP_GATHER_VARIABLE: machine->gathered += term; break;
        case OP_GATHER_INPUT: next = gather_input(machine, op, statement); break;
        case OP_GATHERED:
            machine->gathered += term;
            slots[LONG_TERM] = take_gathered(machine);
            break;
        case OP_IF_ZERO:
            if (value != 0)
                return statement + 1;
            break;
        case OP_IF_NEGATIVE:
            if (value >= 0)
                return statement + 1;
            break;
        case OP_NOTHING: return statement + 1;
        case OP_STORE: slots[op->first] = value; return statement + 1;
        case OP_GO_TO:
            if (value < 1 || value > (int64_t)machine->program.statement_count)
                return stop_with_code(machine, 0);
            return (int)value - 1;
        case OP_PRINT_NUMBER:
        case OP_PRINT_THOUSANDTHS:
        case OP_PRINT_CHARACTER: *effort -= PRINT_EFFORT; return print(machine, op, statement, value);
        case OP_EXIT: return stop_with_code(machine, value);
        case OP_FAULT: return stop_with_fault(machine, (Fault)op->constant, op, statement);
        }
    }
    return next;
}

Progress donghyun_run(Machine *machine, int effort)
{
    int statement = machine->statement, count = (int)machine->program.statement_count;
    int64_t steps = machine->report.steps;
    while (statement != STOP && effort > 0) {
        if (statement == count) {
            statement = stop_with_code(machine, 0);
        } else if (steps == machine->step_limit) {
            const Op *first = &machine->program.ops[machine->program.starts[statement]];
            statement = stop_with_fault(machine, FAULT_STEP_LIMIT, first, statement);
        } else {
            steps++;
            statement = run_statement(machine, statement, &effort);
        }
    }
    machine->statement = statement;
    machine->report.steps = steps;
    return machine->report.progress;
}

Machine *donghyun_start(Span source, int64_t step_limit, ReadByte *read, void *context)
{
    Machine *machine = allocate(1, sizeof *machine);
    machine->program = compile_program(source);
    machine->slots = allocate((size_t)machine->program.slot_count, sizeof *machine->slots);
    machine->step_limit = step_limit ? step_limit : INT64_MAX;
    machine->read = read;
    machine->context = context;
    if (machine->program.refused_at) {
        machine->statement = machine->program.refused_at - 1;
        donghyun_run(machine, 1);
    }
    return machine;
}

Report *donghyun_report(Machine *machine)
{
    return &machine->report;
}

Place donghyun_place_of_output(const Machine *machine, size_t offset)
{
    if (machine->print_count == 0)
        return (Place){.line = 1, .column = 1, .statement = 1};
    const Print *found = machine->prints;
    while (found->output_end <= offset && found + 1 < machine->prints + machine->print_count)
        found++;
    return place_of(machine, found->op, found->statement);
}

void donghyun_free(Machine *machine)
{
    if (!machine)
        return;
    free_program(&machine->program);
    buffer_free(&machine->report.output);
    buffer_free(&machine->input);
    buffer_free(&machine->word);
    free(machine->slots);
    free(machine);
}
