/* machine.h: the inside of a machine, for the debugger, which has to save it and put it back. */
#pragma once

#include "donghyun/program.h"

enum { REMEMBERED_PRINTS = 256 };

typedef struct {
    size_t output_end;
    const Op *op;
    int statement;
} Print;

typedef struct {
    int slot; /* ALWAYS_ZERO when there was none */
    int64_t old_value;
} LastStore;

struct Machine {
    Program program;
    Report report;
    int64_t *slots;
    int64_t step_limit;
    size_t output_limit; /* bytes */
    int statement;       /* the next to run, numbered from 0; negative once the program has stopped */
    LastStore last_store;
    __extension__ __int128 gathered; /* thousands of large atoms can outgrow 64 bits */
    ReadByte *read;
    void *context;
    Buffer input, word; /* input that was read but not yet used, and the last word taken from it */
    Print prints[REMEMBERED_PRINTS];
    int print_count;
};

/* Runs until it has taken `last_step` steps in all, or stops, or has spent the effort. Returns the effort
 * that is left, which is negative if the last statement took more than there was. */
int machine_run_until(Machine *machine, int64_t last_step, int effort);
