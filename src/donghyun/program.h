/* program.h: a compiled program, shared by the compiler, the machine and the listing.
 *
 * Each statement becomes a few operations on one running value. Nearly every term is at most two
 * variables plus a constant, so an operation carries its term inside it and needs no stack.
 * A mistake in the source becomes an operation too, since it only counts if it is reached. */
#pragma once

#include "base/numbers.h"
#include "donghyun/donghyun.h"

typedef enum {
    /* Folding a term into the running value. */
    OP_LOAD,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    /* Adding up a longer term beforehand, into LONG_TERM. */
    OP_GATHER_VARIABLE,
    OP_GATHER_INPUT,
    OP_GATHERED,
    /* A condition that does not hold ends its statement. */
    OP_IF_ZERO,
    OP_IF_NEGATIVE,
    /* Every statement ends with one of these. */
    OP_NOTHING,
    OP_STORE,
    OP_GO_TO,
    OP_PRINT_NUMBER,
    OP_PRINT_THOUSANDTHS,
    OP_PRINT_CHARACTER,
    OP_EXIT,
    OP_FAULT,
} OpCode;

/* Variable n lives in slot LONG_TERM + n. */
enum { ALWAYS_ZERO, LONG_TERM };

typedef struct {
    OpCode code;
    int first, second; /* slots; the term is their values plus the constant */
    int constant;      /* for OP_FAULT, which fault */
    int from, to;      /* the source that it came from */
} Op;

typedef struct {
    Buffer source;             /* with every CR dropped */
    bool *follows_lone_return; /* for each byte, if any CR that was dropped had no line feed after it */
    Op *ops;
    size_t op_count, op_capacity;
    int *starts; /* statement n begins at ops[starts[n - 1]] */
    size_t statement_count, start_capacity;
    int slot_count;
    Span first, last; /* the first and last statements that are not empty */
    bool has_opening, has_closing;
} Program;

Program compile_program(Span source);
void free_program(Program *program);
/* The statement that starts at `*at`, without its comment and the spaces round it. `*at` moves to the next,
 * and so beyond the source's size after the last. */
Span take_statement(Span source, size_t *at);
Place place_in(Span source, size_t from, size_t to, int statement);

/* The source that an operation came from. */
static inline Span source_of(const Program *program, const Op *op)
{
    return span_between(buffer_span(&program->source), (size_t)op->from, (size_t)op->to);
}

static inline bool is_in_range(int64_t value)
{
    return value >= -LARGEST_EXACT_INTEGER && value <= LARGEST_EXACT_INTEGER;
}

/* True of the operations that fold a term into the running value. */
static inline bool is_arithmetic(const Op *op)
{
    return op->code <= OP_REMAINDER;
}

/* True of such an operation if its term has no variable and no input in it. */
static inline bool has_constant_term(const Op *op)
{
    return op->first == ALWAYS_ZERO && op->second == ALWAYS_ZERO;
}

static inline bool ends_statement(const Op *op)
{
    return op->code >= OP_NOTHING;
}
