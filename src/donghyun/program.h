/* program.h: a compiled program, shared by the compiler and the machine.
 *
 * Each statement becomes a few operations on one running value. Nearly every term is at most two
 * variables plus a constant, so an operation carries its term inside it and needs no stack.
 * A mistake in the source becomes an operation too, since it only counts if it is reached. */
#pragma once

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

typedef enum {
    FAULT_NO_OPENING,
    FAULT_NO_CLOSING,
    FAULT_UNKNOWN_STATEMENT,
    FAULT_UNKNOWN_WORD,
    FAULT_NO_LEFT_TERM,
    FAULT_NO_RIGHT_TERM,
    FAULT_NO_QUESTION_MARK,
    FAULT_DIVISION_BY_ZERO,
    FAULT_OVERFLOW,
    FAULT_BAD_CHARACTER,
    FAULT_BAD_INPUT,
    FAULT_HUGE_INPUT,
    FAULT_STEP_LIMIT,
} Fault;

/* Variable n lives in slot LONG_TERM + n. */
enum { ALWAYS_ZERO, LONG_TERM };

typedef struct {
    OpCode code;
    int first, second; /* slots; the term is their values plus the constant */
    int constant;      /* for OP_FAULT, which fault */
    int from, to;      /* the source that it came from */
} Op;

typedef struct {
    Buffer source; /* with every CR dropped */
    Op *ops;
    size_t op_count, op_capacity;
    int *starts; /* statement n begins at ops[starts[n - 1]] */
    size_t statement_count, start_capacity;
    int slot_count;
    int refused_at; /* the statement whose fault keeps the program from starting, or 0 */
} Program;

Program compile_program(Span source);
void free_program(Program *program);
Place place_in(Span source, size_t from, size_t to, int statement);
