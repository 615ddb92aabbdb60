#include "front/terminal/tty.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <term.h> /* last, because it defines many plain words */

/* Mouse presses and drags, focus, no wrapping, and the kitty protocol's key releases, with a question
 * that only a terminal that has them answers. */
#define MODES_ON "\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?7l\x1b[>31u\x1b[?u"
#define MODES_OFF "\x1b[<u\x1b[?7h\x1b[?1004l\x1b[?1006l\x1b[?1002l\x1b[0m"

/* A signal handler can reach only globals, and can build no text, so all that it needs is ready here. */
static struct termios usual;
static char entering[256], leaving[256];
static volatile sig_atomic_t is_taken, quits, was_resized, was_stopped;
static sigset_t usual_signals;

static const char *ability(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

void tty_write(Span bytes)
{
    while (bytes.size) {
        ssize_t written = write(STDOUT_FILENO, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR) {
            quits = true; /* the terminal has gone */
            return;
        }
        bytes = span_after(bytes, written < 0 ? 0 : (size_t)written);
    }
}

static void take_over(void)
{
    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(ICRNL | IXON);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    is_taken = true;
    tty_write(span_of(entering));
}

/* It calls only what a signal handler may. Unread input is dropped, or the shell would get mouse reports. */
void tty_close(void)
{
    if (!is_taken)
        return;
    is_taken = false;
    if (write(STDOUT_FILENO, leaving, strlen(leaving)) < 0)
        quits = true;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
}

static void note_signal(int number)
{
    if (number == SIGWINCH || number == SIGCONT)
        was_resized = true;
    else if (number == SIGTSTP)
        was_stopped = true;
    else
        quits = true;
}

/* The handler has been reset by now, so the signal then does what it would have done. */
static void crash(int number)
{
    tty_close();
    raise(number);
}

/* The ordinary signals get through only while tty_read waits, so that none comes just before a wait and is
 * missed. */
static void catch_signals(void)
{
    static const int ordinary[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(ordinary); i++) {
        sigaddset(&blocked, ordinary[i]);
        sigaction(ordinary[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    for (int i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &(struct sigaction){.sa_handler = crash, .sa_flags = (int)SA_RESETHAND}, NULL);
    sigprocmask(SIG_BLOCK, &blocked, &usual_signals);
}

bool tty_open(Problem *problem)
{
    int status;
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &usual) != 0)
        return fail(problem, "표준 입력과 출력이 터미널이 아닙니다",
                    "standard input and output are not a terminal");
    /* A terminal that this machine has not heard of is nearly always a new one, reached over SSH. */
    if ((setupterm(NULL, STDOUT_FILENO, &status) != 0
         && setupterm("xterm-256color", STDOUT_FILENO, &status) != 0)
        || !ability("cup")[0])
        return fail(problem,
                    "이 터미널(TERM)은 커서를 옮기지 못합니다. ./play --web 으로 브라우저에서 할 수 있습니다",
                    "this terminal (TERM) cannot place its cursor; ./play --web plays in a browser");
    snprintf(entering, sizeof entering, "%.64s%.64s" MODES_ON, ability("smcup"), ability("civis"));
    snprintf(leaving, sizeof leaving, MODES_OFF "%.64s%.64s", ability("cnorm"),
             ability("rmcup")[0] ? ability("rmcup") : "\x1b[H\x1b[J");
    catch_signals();
    atexit(tty_close);
    take_over();
    return true;
}

void tty_suspend(void)
{
    tty_close();
    kill(0, SIGSTOP); /* the whole job, as the terminal would */
    tcgetattr(STDIN_FILENO, &usual);
    take_over();
}

ColorDepth tty_color_depth(void)
{
    const char *refused = getenv("NO_COLOR"), *depth = getenv("COLORTERM");
    if (refused && refused[0])
        return NO_COLORS;
    if (depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0))
        return TRUE_COLOR;
    return tigetnum("colors") >= 256 ? COLORS_256 : NO_COLORS;
}

void tty_size(int *width, int *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col ? size.ws_col : 80;
    *height = size.ws_row ? size.ws_row : 24;
}

TtyNews tty_take_news(void)
{
    TtyNews news = {quits, was_resized, was_stopped};
    was_resized = was_stopped = false;
    return news;
}

void tty_read(Buffer *input, int milliseconds)
{
    char bytes[1024];
    fd_set readable;
    struct timespec wait = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    if (pselect(STDIN_FILENO + 1, &readable, NULL, NULL, milliseconds < 0 ? NULL : &wait, &usual_signals)
        <= 0)
        return;
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0)
        buffer_add(input, (Span){bytes, (size_t)count});
    else
        quits = true;
}

/* An old terminal's entry may ask for a delay, as $<5>, which nothing today needs. */
static void add_ability(Buffer *out, const char *text)
{
    Span whole = span_of(text);
    buffer_add(out, span_between(whole, 0, span_find(whole, "$<")));
}

void tty_add_move(Buffer *out, int column, int row)
{
    add_ability(out, tiparm(ability("cup"), row, column));
}

void tty_add_clear(Buffer *out)
{
    add_ability(out, ability("clear"));
}
