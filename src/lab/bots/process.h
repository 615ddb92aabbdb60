/* process.h: running a command, in such a way that nothing it starts can outlive the workbench.
 *
 *     workbench --> keeper --> sh -c COMMAND --> whatever that starts
 *
 * The keeper is a copy of the workbench that only waits. Linux hands it every orphan below it, and signals it
 * when the workbench dies, even of SIGKILL. Then, or when the command ends, it kills all that is left. */
#pragma once

#include "base/language.h"

#include <sys/types.h>

typedef struct {
    pid_t keeper; /* 0 when nothing runs */
    int input;    /* to the command's standard input. Writing never blocks. -1 once closed */
    int output;   /* from its standard output */
} Process;

enum { STATUS_OF_SIGNALS = 128 /* as in a shell, the status is this plus the signal that ended a command */ };

/* From here on Ctrl-C, SIGTERM and SIGHUP only stop the commands, and leave the workbench a few seconds to
 * keep what it has. */
void catch_interruptions(void);
bool was_interrupted(void);
/* If one came, the workbench now dies of it, as a shell expects. */
void stop_catching_interruptions(void);

/* The command shares the workbench's standard error. At most MOST_SEATS run at once. */
bool process_start(Process *process, const char *command, Problem *problem);
void process_close_input(Process *process);
/* True, with its exit status, if it ends by itself before `deadline`, as milliseconds_now() counts. */
bool process_ends_by(const Process *process, double deadline, int *status);
/* Returns once the command, and all that it started, is gone. */
void process_stop(Process *process);
