/* donghyun.h: Donghyun-lang (docs/donghyun.md).
 *
 * A program is compiled once and then run a slice at a time, so that a screen can go on drawing
 * beside an endless loop:
 *
 *     Machine *machine = donghyun_start(source, STEP_LIMIT, NULL, NULL);
 *     while (donghyun_run(machine, 100000) == RUNNING)
 *         draw_a_frame();
 *     donghyun_free(machine);
 */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

enum {
    PROGRAM_SIZE_LIMIT = 4 << 20, /* bytes */
    STEP_LIMIT = 10000000,        /* the usual one */
};

/* A stretch of the source. Lines, columns (in characters) and statements count from 1. */
typedef struct {
    size_t from, to;
    int line, column, statement;
} Place;

typedef enum { RUNNING, FINISHED, FAILED } Progress;

typedef struct {
    Progress progress;
    int64_t steps;
    int64_t exit_code; /* when FINISHED */
    Problem problem;   /* when FAILED: "statement N: the cause" */
    Place place;       /* when FAILED */
    Buffer output;     /* may be emptied between slices */

    bool has_run_out_of_input; /* a 꽥꽥 has found no number left, and so has given 0 */
} Report;

/* What one step did, apart from what the report tells. */
typedef struct {
    int statement, next_statement; /* the next is 0 once the program has stopped */
    int variable;                  /* the one that it stored in, or 0 */
    int64_t old_value, value;      /* of that variable */
} StepTaken;

/* Gives the next byte of the program's input, or -1 at its end. */
typedef int ReadByte(void *context);

typedef struct Machine Machine;

/* Turns a file as someone saved it into source text, or says why not and on which line. */
bool donghyun_decode(Span file, Buffer *source, Problem *problem, Place *place);

/* Always gives a machine: one for a program that cannot start has already FAILED.
 * A step limit of 0 is none, and with no `read` the input is empty. */
Machine *donghyun_start(Span source, int64_t step_limit, ReadByte *read, void *context);
/* Runs for about `effort` operations, each a few nanoseconds. */
Progress donghyun_run(Machine *machine, int effort);
/* Runs one statement. */
StepTaken donghyun_step(Machine *machine);
Report *donghyun_report(Machine *machine);
/* Which statement printed the byte at this offset of the output. The first 256 prints are known. */
Place donghyun_place_of_output(const Machine *machine, size_t offset);
void donghyun_free(Machine *machine);
