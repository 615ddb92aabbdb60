#include "lab/bots/conversation.h"

#include "base/utf8.h"
#include "lab/timing.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    STATUS_NOT_RUNNABLE = 126, /* these two are the shell's */
    STATUS_NOT_FOUND = 127,
    MOST_LAST_WORDS = 4096, /* bytes */
};

typedef enum { HEARD_MORE, HEARD_NOTHING, HEARD_THE_END } Heard;

static double seconds_from_now(double seconds)
{
    return milliseconds_now() + 1000 * seconds;
}

/* Sends as much as the pipe has room for. False if the bot has closed its end. */
static bool send_some(const Process *process, Span *unsent)
{
    ssize_t sent = write(process->input, unsent->data, unsent->size);
    if (sent < 0)
        return errno == EAGAIN || errno == EINTR;
    *unsent = span_after(*unsent, (size_t)sent);
    return true;
}

/* Goes on sending until the bot prints something, which is added to `answer`. Neither waits for the other, so
 * a bot that prints and never reads cannot hang the workbench. */
static Heard send_and_listen(const Process *process, Span *unsent, double deadline, BotAnswer *answer)
{
    for (;;) {
        bool has_more = unsent->size > 0 && send_some(process, unsent) && unsent->size > 0;
        struct pollfd pipes[] = {{.fd = process->output, .events = POLLIN},
                                 {.fd = process->input, .events = POLLOUT}};
        double left = fmax(0, deadline - milliseconds_now());
        poll(pipes, has_more ? 2 : 1, (int)ceil(left));
        if (pipes[0].revents)
            break;
        if (left == 0)
            return HEARD_NOTHING;
    }
    ssize_t size = read(process->output, answer->bytes + answer->size, sizeof answer->bytes - answer->size);
    if (size <= 0)
        return HEARD_THE_END;
    answer->size += (size_t)size;
    return HEARD_MORE;
}

/* ---- What can go wrong --------------------------------------------------------------------------------- */

static void blame_silence(double seconds, BotFault *fault)
{
    fail(&fault->cause, "봇이 %g초 동안 답하지 않았습니다", "the bot gave no answer in %g s", seconds);
    fail(
        &fault->advice,
        "답마다 줄을 바꾸고 바로 내보냈나요(flush)? 파이썬에서는 print(move, flush=True)입니다.\n"
        "입력은 한 줄씩 읽으세요(for line in sys.stdin). json.load(sys.stdin)이나 read()는 영영 기다립니다.\n"
        "디버깅 출력은 표준 오류로 보내세요. 시간이 더 필요하면 --timeout SECONDS를 쓰세요.",
        "Does it flush each answer, as a whole line? In Python: print(move, flush=True)\n"
        "Does it read a line at a time (for line in sys.stdin)? json.load(sys.stdin) and read() wait for ever.\n"
        "Debugging prints belong on standard error. If it needs longer, use --timeout SECONDS.");
}

static void blame_ending(const Process *process, BotFault *fault)
{
    int status;
    if (!process_ends_by(process, seconds_from_now(PARTING_SECONDS), &status)) {
        fail(&fault->cause, "봇이 게임 도중에 표준 출력을 닫았습니다",
             "the bot closed its standard output before the game was over");
    } else if (status == STATUS_NOT_FOUND) {
        fail(&fault->cause, "봇의 명령을 찾지 못했습니다 (종료 코드 %d)",
             "the bot's command was not found (exit status %d)", status);
    } else if (status == STATUS_NOT_RUNNABLE) {
        fail(&fault->cause, "봇의 명령을 실행할 수 없습니다 (종료 코드 %d)",
             "the bot's command could not be run (exit status %d)", status);
    } else if (status > STATUS_OF_SIGNALS && status < STATUS_OF_SIGNALS + 32) {
        int number = status - STATUS_OF_SIGNALS;
        fail(&fault->cause, "봇이 시그널 %d(%s) 때문에 죽었습니다", "the bot died of signal %d (%s)", number,
             strsignal(number));
    } else {
        fail(&fault->cause, "봇이 게임 도중에 끝났습니다 (종료 코드 %d)",
             "the bot exited with status %d before the game was over", status);
    }
}

static bool blame_not_reading(const char *move, BotFault *fault)
{
    fail(&fault->advice, "한 줄을 읽을 때마다 한 줄만 답하세요. 그 밖의 출력은 표준 오류로 보내세요.",
         "Print one line for each line that it reads. Anything else belongs on standard error.");
    return fail(&fault->cause, "봇이 질문을 읽지 않고 답했습니다: '%s'",
                "the bot printed '%s' without having read its question", move);
}

/* ---- Asking -------------------------------------------------------------------------------------------- */

/* A line that comes while the question still lies in the pipe is no answer to it. */
static bool has_taken_question(const Process *process, Span question, Span unsent)
{
    int unread = 0;
    ioctl(process->input, FIONREAD, &unread);
    return unsent.size == 0 && (size_t)unread < question.size;
}

bool conversation_ask(Conversation *conversation, Span question, const BotMoves *moves, int *chosen,
                      BotFault *fault)
{
    const Process *process = &conversation->process;
    double seconds = conversation->answer_seconds;
    if (conversation->answer_count == 0)
        seconds += STARTING_SECONDS;
    double deadline = seconds_from_now(seconds);
    Span unsent = question;
    BotAnswer answer = {0};
    AnswerVerdict verdict = ANSWER_UNFINISHED;
    while (verdict == ANSWER_UNFINISHED) {
        Heard heard = send_and_listen(process, &unsent, deadline, &answer);
        if (heard != HEARD_MORE) {
            if (heard == HEARD_NOTHING)
                blame_silence(seconds, fault);
            else
                blame_ending(process, fault);
            answer_quote_unfinished(&answer, &fault->cause);
            return false;
        }
        verdict = answer_judge(&answer, moves, chosen, fault);
    }
    if (verdict == ANSWER_BAD)
        return false;
    if (!has_taken_question(process, question, unsent))
        return blame_not_reading(moves->list[*chosen].name, fault);
    conversation->answer_count++;
    return true;
}

/* ---- Parting ------------------------------------------------------------------------------------------- */

/* Standard output is for the result alone. */
static void pass_on(Span last_words)
{
    Buffer line = {0};
    while (last_words.size > 0) {
        Span words = span_cut(&last_words, '\n');
        if (words.size > 0 && words.data[words.size - 1] == '\r')
            words.size--;
        buffer_clear(&line);
        utf8_add_harmless(&line, words);
        fprintf(stderr, "%s\n", buffer_text(&line));
    }
    buffer_free(&line);
}

void conversation_end(Conversation *conversation, Span last_line)
{
    Process *process = &conversation->process;
    double deadline = seconds_from_now(PARTING_SECONDS);
    send_some(process, &last_line); /* it fits, as the bot has read all that came before */
    process_close_input(process);

    Buffer last_words = {0};
    BotAnswer piece = {0};
    Span nothing = {0};
    while (milliseconds_now() < deadline
           && send_and_listen(process, &nothing, deadline, &piece) == HEARD_MORE) {
        if (last_words.size < MOST_LAST_WORDS)
            buffer_add(&last_words, (Span){piece.bytes, piece.size});
        piece.size = 0;
    }
    int status;
    process_ends_by(process, deadline, &status);
    process_stop(process);
    pass_on(buffer_span(&last_words));
    buffer_free(&last_words);
}
