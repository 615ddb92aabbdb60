/* debugger.h: running a program so that it can be watched, stopped at breakpoints, and taken back.
 *
 * Give it somewhere to go, and then let it work a slice at a time until it is there:
 *
 *     debugger_aim(debugger, AIM_BACK);
 *     while (debugger_is_busy(debugger))
 *         debugger_work(debugger, 100000);
 */
#pragma once

#include "donghyun/donghyun.h"

enum { DEBUGGER_OUTPUT_LIMIT = 1 << 20 /* bytes; a program that prints more fails, and says so */ };

typedef enum {
    AIM_NOWHERE, /* stop where it is. A step back that is under way is finished first */
    AIM_STEP,    /* one step on */
    AIM_BACK,    /* one step back, even from an end or an error */
    AIM_RUN,     /* to the end, or until the next statement has a breakpoint. It takes at least one step */
} Aim;

typedef struct {
    int number; /* how many 동 it has */
    int64_t value;
    bool has_just_changed; /* the last step stored in it */
    int64_t old_value;     /* before that step */
} Variable;

typedef struct Debugger Debugger;

/* It copies both, and stands before the first statement. There is no step limit. */
Debugger *debugger_start(Span source, Span input);
void debugger_free(Debugger *debugger);

/* Steps on and back wait their turn, so none is lost. Any aim cuts short a run that was asked for before it.
 */
void debugger_aim(Debugger *debugger, Aim aim);
bool debugger_is_busy(const Debugger *debugger);
/* For about `effort` operations, as donghyun_run. */
void debugger_work(Debugger *debugger, int effort);
void debugger_set_breakpoint(Debugger *debugger, int statement, bool is_on);

/* The rest tell how it stands. While a step back is under way, they may tell of an earlier step. */
const Report *debugger_report(const Debugger *debugger);
/* The one that would run next, from 1; or 0 when the program has ended or failed. */
int debugger_next_statement(const Debugger *debugger);
/* How many bytes of the input it has read. */
size_t debugger_input_used(const Debugger *debugger);
/* True once a 꽥꽥 has found no number left, and so has given 0. */
bool debugger_has_run_out_of_input(const Debugger *debugger);
/* Those that the program names, in order. */
int debugger_variable_count(const Debugger *debugger);
Variable debugger_variable(const Debugger *debugger, int index);
