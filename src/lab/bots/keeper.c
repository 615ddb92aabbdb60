#include "lab/bots/keeper.h"

#include "lab/bots/process.h"
#include "lab/timing.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STATUS_CANNOT_RUN = 126,
    TIDYING_MILLISECONDS = 250, /* from SIGTERM to SIGKILL */
    GLANCE_MICROSECONDS = 500,
};

static _Noreturn void become_shell(const char *command)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* in case the keeper itself is killed */
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(STATUS_CANNOT_RUN);
}

/* Collects the children that have ended. True if the shell was one. */
static bool shell_has_ended(pid_t shell, int *status)
{
    int ending;
    for (pid_t child; (child = waitpid(-1, &ending, WNOHANG)) > 0;) {
        if (child == shell) {
            *status = WIFEXITED(ending) ? WEXITSTATUS(ending) : STATUS_OF_SIGNALS + WTERMSIG(ending);
            return true;
        }
    }
    return false;
}

/* Returns the shell's status, or 0 if the keeper was told to stop first. */
static int wait_for_an_end(pid_t shell)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    int status = 0;
    while (sigwaitinfo(&awaited, NULL) != SIGTERM && !shell_has_ended(shell, &status))
        continue;
    return status;
}

static bool has_children(void)
{
    pid_t ended;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0;
}

/* /proc/PID/stat begins "PID (NAME) STATE PARENT", and the name may hold anything. 0 if it is not there. */
static pid_t parent_of(pid_t process)
{
    char path[32], text[256] = "";
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    int file = open(path, O_RDONLY);
    if (file < 0)
        return 0;
    ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    const char *name_end = strrchr(text, ')');
    if (size <= 0 || !name_end)
        return 0;
    return (pid_t)strtol(name_end + strlen(") S "), NULL, 10);
}

/* Returns how many there were. */
static int kill_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && parent_of(process) == getpid() && kill(process, SIGKILL) == 0)
            count++;
    }
    closedir(processes);
    return count;
}

static void leave_nothing_running(pid_t shell)
{
    if (!has_children())
        return;
    kill(-shell, SIGTERM);
    double deadline = milliseconds_now() + TIDYING_MILLISECONDS;
    while (has_children() && milliseconds_now() < deadline)
        usleep(GLANCE_MICROSECONDS);
    if (has_children())
        kill(-shell, SIGKILL);
    /* Some may have left the shell's group. As each dies its children become ours, for the next round. */
    while (has_children() && kill_children() > 0)
        waitpid(-1, NULL, 0);
}

_Noreturn void keep_command(const char *command, int input, int output, pid_t workbench)
{
    setsid(); /* what kills the workbench's whole group must spare the keeper */
    prctl(PR_SET_NAME, "oraksil-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != workbench) /* it has died already */
        _exit(STATUS_CANNOT_RUN);

    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1); /* such as the pipes of a rival */
    pid_t shell = fork();
    if (shell < 0)
        _exit(STATUS_CANNOT_RUN);
    if (shell == 0)
        become_shell(command);
    setpgid(shell, shell); /* the shell does this too, as either of us may run first */
    close(STDIN_FILENO);
    close(STDOUT_FILENO);

    int status = wait_for_an_end(shell);
    leave_nothing_running(shell);
    _exit(status);
}
