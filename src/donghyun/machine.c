/* Running a compiled program. */
#include "donghyun/machine.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "donghyun/faults.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    INPUT_WORD_LIMIT = 1 << 16, /* bytes; an endless word must not fill the memory */
    PRINT_EFFORT = 40,          /* printing takes about as long as this many other operations */
};

/* The next statement to run is numbered from 0 here. These stand in its place when there is none. */
enum { STOP = -1, GO_ON = -2 };

static Place place_of(const Machine *machine, Span text, int statement)
{
    Span source = buffer_span(&machine->program.source);
    size_t from = (size_t)(text.data - source.data);
    return place_in(source, from, from + text.size, statement + 1);
}

__attribute__((cold)) static int stop_at_text(Machine *machine, Fault fault, Span text, int statement)
{
    Report *report = &machine->report;
    if (fault == FAULT_STEP_LIMIT)
        fail(&report->problem, "%" PRId64 "걸음 안에 끝나지 않아 멈췄습니다",
             "stopped after %" PRId64 " steps without ending", machine->step_limit);
    else if (fault == FAULT_OUTPUT_LIMIT)
        fail(&report->problem, "출력이 너무 많아요. 반복이 끝나지 않는 건 아닐까요?",
             "it printed too much. Is there a loop that never ends?");
    else if (fault == FAULT_BAD_INPUT || fault == FAULT_HUGE_INPUT)
        describe_input_fault(fault, buffer_span(&machine->word), &report->problem);
    else
        text = describe_fault(fault, &machine->program, text, &report->problem);
    fail_at(&report->problem, "%d번 문장: ", "statement %d: ", statement + 1);
    report->place = place_of(machine, text, statement);
    report->progress = FAILED;
    return STOP;
}

__attribute__((cold, noinline)) static int stop_with_fault(Machine *machine, Fault fault, const Op *op,
                                                           int statement)
{
    return stop_at_text(machine, fault, source_of(&machine->program, op), statement);
}

static int stop_with_code(Machine *machine, int64_t code)
{
    machine->report.progress = FINISHED;
    machine->report.exit_code = code;
    return STOP;
}

/* Reads no further than the white space after the word, so that a program can hold a dialogue. */
static void read_input_word(Machine *machine)
{
    Buffer *character = &machine->input;
    buffer_clear(&machine->word);
    while (machine->read && machine->word.size < INPUT_WORD_LIMIT) {
        int byte = machine->read(machine->context);
        if (byte > ' ' && byte <= '~' && character->size == 0) { /* nearly all input is digits */
            buffer_add_byte(&machine->word, (unsigned)byte);
            continue;
        }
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
    if (word.size == 0)
        machine->report.has_run_out_of_input = true;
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

/* Several times quicker than printf, which a program that prints much would spend most of its time in. */
static void add_digits(Buffer *output, int64_t number, int fewest_digits)
{
    char digits[sizeof "9007199254740991"];
    size_t first = sizeof digits; /* the last digit is found first, so they are filled in from the end */
    for (int count = 0; number > 0 || count < fewest_digits; count++) {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    }
    buffer_add(output, (Span){digits + first, sizeof digits - first});
}

static void add_printed_number(Buffer *output, int64_t value, bool in_thousandths)
{
    int64_t size = value < 0 ? -value : value;
    if (value < 0)
        buffer_add_byte(output, '-');
    add_digits(output, in_thousandths ? size / 1000 : size, 1);
    if (in_thousandths) {
        buffer_add_byte(output, '.');
        add_digits(output, size % 1000, 3);
    }
}

__attribute__((noinline)) static int print(Machine *machine, const Op *op, int statement, int64_t value)
{
    Buffer *output = &machine->report.output;
    size_t size_before = output->size;
    if (op->code != OP_PRINT_CHARACTER)
        add_printed_number(output, value, op->code == OP_PRINT_THOUSANDTHS);
    else if (value >= 0 && value <= LAST_CHARACTER)
        utf8_add(output, (uint32_t)value);
    else
        return stop_with_fault(machine, FAULT_BAD_CHARACTER, op, statement);
    if (output->size > machine->output_limit) {
        buffer_replace(output, size_before, output->size, span_of(""));
        return stop_with_fault(machine, FAULT_OUTPUT_LIMIT, op, statement);
    }
    if (machine->print_count < REMEMBERED_PRINTS)
        machine->prints[machine->print_count++] = (Print){output->size, op, statement};
    return statement + 1;
}

static inline int unless_out_of_range(Machine *machine, bool in_range, const Op *op, int statement)
{
    return in_range ? GO_ON : stop_with_fault(machine, FAULT_OVERFLOW, op, statement);
}

static inline int64_t term_of(const Op *op, const int64_t *slots)
{
    return slots[op->first] + slots[op->second] + op->constant;
}

/* Runs one statement and returns the next, or STOP. This loop is where a program spends its time. */
static inline int run_statement(Machine *machine, int statement, int *effort)
{
    int64_t *slots = machine->slots, value = 0;
    int next = GO_ON;
    const Op *op = &machine->program.ops[machine->program.starts[statement]];
    /* Nearly every statement starts by loading a term. Doing that here saves a trip round the switch. */
    if (op->code == OP_LOAD) {
        value = term_of(op, slots);
        next = unless_out_of_range(machine, is_in_range(value), op++, statement);
    }
    for (; next == GO_ON; op++) {
        --*effort;
        switch (op->code) {
        case OP_LOAD:
            value = term_of(op, slots);
            next = unless_out_of_range(machine, is_in_range(value), op, statement);
            break;
        case OP_MULTIPLY: {
            bool fits = !__builtin_mul_overflow(value, term_of(op, slots), &value) && is_in_range(value);
            next = unless_out_of_range(machine, fits, op, statement);
            break;
        }
        case OP_DIVIDE:
            if (term_of(op, slots) == 0)
                return stop_with_fault(machine, FAULT_DIVISION_BY_ZERO, op, statement);
            value /= term_of(op, slots);
            break;
        case OP_REMAINDER:
            if (term_of(op, slots) == 0)
                return stop_with_fault(machine, FAULT_DIVISION_BY_ZERO, op, statement);
            value %= term_of(op, slots);
            break;
        case OP_GATHER_VARIABLE: machine->gathered += term_of(op, slots); break;
        case OP_GATHER_INPUT: next = gather_input(machine, op, statement); break;
        case OP_GATHERED:
            machine->gathered += term_of(op, slots);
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
        case OP_STORE:
            machine->last_store = (LastStore){op->first, slots[op->first]};
            slots[op->first] = value;
            return statement + 1;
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

int machine_run_until(Machine *machine, int64_t last_step, int effort)
{
    int statement = machine->statement, count = (int)machine->program.statement_count;
    int64_t steps = machine->report.steps;
    /* As an unsigned number STOP is huge, so one comparison finds both ways of ending. */
    for (; (unsigned)statement < (unsigned)count && steps < last_step && effort > 0; steps++)
        statement = run_statement(machine, statement, &effort);
    if (statement == count)
        statement = stop_with_code(machine, 0);
    machine->statement = statement;
    machine->report.steps = steps;
    return effort;
}

Progress donghyun_run(Machine *machine, int effort)
{
    machine_run_until(machine, machine->step_limit, effort);
    if (machine->statement != STOP && machine->report.steps == machine->step_limit) {
        const Op *first = &machine->program.ops[machine->program.starts[machine->statement]];
        machine->statement = stop_with_fault(machine, FAULT_STEP_LIMIT, first, machine->statement);
    }
    return machine->report.progress;
}

StepTaken donghyun_step(Machine *machine)
{
    StepTaken step = {.statement = machine->statement + 1};
    machine->last_store = (LastStore){0};
    donghyun_run(machine, 1); /* every statement takes some effort */
    step.next_statement = machine->statement + 1;
    if (machine->last_store.slot != ALWAYS_ZERO) {
        step.variable = machine->last_store.slot - LONG_TERM;
        step.old_value = machine->last_store.old_value;
        step.value = machine->slots[machine->last_store.slot];
    }
    return step;
}

Machine *donghyun_start(Span source, int64_t step_limit, ReadByte *read, void *context)
{
    Machine *machine = allocate(1, sizeof *machine);
    machine->program = compile_program(source);
    machine->slots = allocate((size_t)machine->program.slot_count, sizeof *machine->slots);
    machine->step_limit = step_limit ? step_limit : INT64_MAX;
    machine->read = read;
    machine->context = context;
    machine->output_limit = SIZE_MAX;

    const Program *program = &machine->program;
    if (!program->has_opening)
        machine->statement = stop_at_text(machine, FAULT_NO_OPENING, program->first, 0);
    else if (!program->has_closing)
        machine->statement =
            stop_at_text(machine, FAULT_NO_CLOSING, program->last, (int)program->statement_count - 1);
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
    return place_of(machine, source_of(&machine->program, found->op), found->statement);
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
