#include "lab/bots/process.h"

#include "base/memory.h"
#include "front/native/files.h"
#include "games/rules.h"
#include "lab/bots/keeper.h"
#include "lab/timing.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GLANCE_MICROSECONDS = 500, WINDING_UP_SECONDS = 5 /* from an interruption to the exit, at most */ };

static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP};

/* A signal handler can be given nothing, so these are global. */
static volatile sig_atomic_t keepers[MOST_SEATS];
static volatile sig_atomic_t interruption; /* the first signal that came, or 0 */

static void replace_keeper(pid_t old, pid_t new)
{
    for (int i = 0; i < MOST_SEATS; i++) {
        if (keepers[i] == old) {
            keepers[i] = new;
            return;
        }
    }
}

/* For when winding up is stuck, as on an output that nobody reads. The keepers tidy up by themselves. */
static void die_of_interruption(int alarm_signal)
{
    (void)alarm_signal;
    signal(interruption, SIG_DFL);
    raise(interruption);
}

/* Stopping the bots also ends any wait for an answer. */
static void note_interruption(int number)
{
    if (interruption)
        return;
    interruption = number;
    for (int i = 0; i < MOST_SEATS; i++)
        if (keepers[i])
            kill(keepers[i], SIGTERM);
    signal(SIGALRM, die_of_interruption);
    alarm(WINDING_UP_SECONDS);
}

static void handle_interruptions(void (*handler)(int))
{
    for (int i = 0; i < COUNT_OF(INTERRUPTIONS); i++)
        if (signal(INTERRUPTIONS[i], handler) == SIG_IGN)
            signal(INTERRUPTIONS[i], SIG_IGN); /* as nohup asked */
}

void catch_interruptions(void)
{
    handle_interruptions(note_interruption);
}

bool was_interrupted(void)
{
    return interruption != 0;
}

void stop_catching_interruptions(void)
{
    if (interruption) {
        signal(SIGPIPE, SIG_IGN); /* Ctrl-C may have ended the reader too */
        fflush(stdout);
    }
    handle_interruptions(SIG_DFL);
    if (interruption)
        raise(interruption);
}

/* Signals wait meanwhile, so that none finds the keeper unready, or not yet on the list. */
static pid_t start_keeper(const char *command, int input, int output)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    pid_t workbench = getpid();
    pid_t keeper = fork();
    if (keeper == 0)
        keep_command(command, input, output, workbench);
    if (keeper > 0)
        replace_keeper(0, keeper);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return keeper;
}

bool process_start(Process *process, const char *command, Problem *problem)
{
    enum { READING, WRITING };
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    pid_t keeper = -1;
    signal(SIGPIPE, SIG_IGN); /* writing to a bot that has died must only fail */
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, exit statuses would be lost */
    if (pipe(input) == 0 && pipe(output) == 0)
        keeper = start_keeper(command, input[READING], output[WRITING]);
    if (keeper < 0)
        fail_with_errno(problem, "sh");
    close(input[READING]);
    close(output[WRITING]);
    if (keeper < 0) {
        close(input[WRITING]);
        close(output[READING]);
        return false;
    }
    fcntl(input[WRITING], F_SETFL, O_NONBLOCK);
    *process = (Process){.keeper = keeper, .input = input[WRITING], .output = output[READING]};
    return true;
}

void process_close_input(Process *process)
{
    if (process->input >= 0)
        close(process->input);
    process->input = -1;
}

bool process_ends_by(const Process *process, double deadline, int *status)
{
    do {
        siginfo_t ending = {0};
        waitid(P_PID, (id_t)process->keeper, &ending, WEXITED | WNOHANG | WNOWAIT);
        if (ending.si_pid) {
            *status = ending.si_status;
            if (ending.si_code != CLD_EXITED)
                *status += STATUS_OF_SIGNALS;
            return true;
        }
        usleep(GLANCE_MICROSECONDS);
    } while (milliseconds_now() < deadline);
    return false;
}

/* The pipes are closed last, or a bot would add its complaints about them to the real message. */
void process_stop(Process *process)
{
    if (!process->keeper)
        return;
    kill(process->keeper, SIGTERM);
    while (waitpid(process->keeper, NULL, 0) < 0 && errno == EINTR)
        continue;
    replace_keeper(process->keeper, 0);
    process_close_input(process);
    close(process->output);
    *process = (Process){0};
}
