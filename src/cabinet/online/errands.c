/* The queue of errands, and the reading of an answer before its callback gets it. */
#include "cabinet/online/errands.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/online/account.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/parts/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_SUCCESS = 299, FIRST_SERVER_FAULT = 500 };
enum { LONGEST_ERROR = 100 }; /* characters of a refusal that are shown */
enum { LONGEST_ADDRESS = 150 };
static const double POLL_SECONDS = 0.02; /* for a link that has to be asked whether its answer has come */
static const char CAUSE_LETTERS[] = "abcdefghijklmnopqrstuvwxyz-";

/* An errand with its own copies of all that it pointed to. */
typedef struct {
    Buffer method, path, token, body;
    bool is_signed, is_background;
    double due_at;
    TakeAnswer *on_answer;
} KeptErrand;

typedef struct Errands {
    KeptErrand *waiting; /* in the order in which they were sent */
    size_t count, capacity;
    bool is_one_out;
    KeptErrand out; /* it has no callback if it has been cancelled */
    bool is_unreachable;
    bool has_told_of_move;
} Errands;

Errands *errands_create(void)
{
    return allocate(1, sizeof(Errands));
}

static void free_errand(KeptErrand *errand)
{
    buffer_free(&errand->method);
    buffer_free(&errand->path);
    buffer_free(&errand->token);
    buffer_free(&errand->body);
}

void errands_destroy(Errands *errands)
{
    for (size_t i = 0; i < errands->count; i++)
        free_errand(&errands->waiting[i]);
    free_errand(&errands->out);
    free(errands->waiting);
    free(errands);
}

static KeptErrand take_errand(Errands *errands, size_t index)
{
    KeptErrand errand = errands->waiting[index];
    errands->count--;
    memmove(&errands->waiting[index], &errands->waiting[index + 1], (errands->count - index) * sizeof errand);
    return errand;
}

void errand_cancel(Cabinet *cabinet, TakeAnswer *on_answer)
{
    Errands *errands = cabinet->online->errands;
    if (errands->out.on_answer == on_answer)
        errands->out.on_answer = NULL;
    for (size_t i = 0; i < errands->count; i++) {
        if (errands->waiting[i].on_answer == on_answer) {
            KeptErrand cancelled = take_errand(errands, i);
            free_errand(&cancelled);
            return;
        }
    }
}

void errand_send(Cabinet *cabinet, Errand errand)
{
    Errands *errands = cabinet->online->errands;
    if (!cabinet->online->link.request)
        return;
    KeptErrand kept = {.is_signed = errand.is_signed,
                       .is_background = errand.is_background,
                       .due_at = real_seconds(cabinet) + errand.wait,
                       .on_answer = errand.on_answer};
    buffer_printf(&kept.method, "%s", errand.method ? errand.method : "GET");
    buffer_printf(&kept.path, "%s", errand.path ? errand.path : "");
    buffer_printf(&kept.token, "%s", errand.token ? errand.token : "");
    buffer_keep(&kept.body, errand.body);
    errand_cancel(cabinet, errand.on_answer);
    errands->waiting = grow(errands->waiting, &errands->capacity, errands->count + 1, sizeof kept);
    errands->waiting[errands->count++] = kept;
}

bool errand_is_under_way(const Cabinet *cabinet, TakeAnswer *on_answer)
{
    const Errands *errands = cabinet->online->errands;
    for (size_t i = 0; i < errands->count; i++)
        if (errands->waiting[i].on_answer == on_answer)
            return true;
    return errands->out.on_answer == on_answer;
}

bool server_is_unreachable(const Cabinet *cabinet)
{
    return cabinet->online->errands->is_unreachable;
}

/* ---- Answers ------------------------------------------------------------------------------------------- */

bool has_cause(const Answer *answer, const char *cause)
{
    return strcmp(answer->cause.text, cause) == 0;
}

Problem failure_in_words(const Answer *answer)
{
    Problem problem;
    if (answer->moved_to.text[0])
        fail(&problem, "서버가 다른 주소로 가라고 해요. 믿을 만한 주소라면 이렇게 시작하세요: --server %s",
             "The server points to another address. If you trust it, start with: --server %s",
             answer->moved_to.text);
    else if (answer->is_unreachable)
        fail(&problem, "서버에 닿지 않아요", "The server cannot be reached");
    else if (answer->status == HTTP_UNAUTHORIZED && answer->error.text[0])
        fail(&problem, "로그인이 풀렸어요. 이름을 다시 정해 주세요",
             "You are no longer signed in. Take a name again");
    else if (answer->status == HTTP_TOO_MANY_REQUESTS)
        fail(&problem, "서버가 바빠요. 잠시 뒤에 다시 해 보세요",
             "The server is busy. Try again in a moment");
    else
        fail(&problem, "서버가 거절했어요 (%d): %s", "The server refused (%d): %s", answer->status,
             answer->error.text);
    return problem;
}

int rules_version_in(const Answer *answer, const char *field)
{
    int version;
    if (!json_integer(answer->json, field, 1, INT32_MAX, &version, &(Problem){0}))
        return 1;
    return version;
}

static void read_refusal(Answer *answer)
{
    Problem ignored;
    Buffer text = {0};
    Span cause;
    json_text(answer->json, "error", &text, &ignored);
    answer->error = text_format("%s", utf8_excerpt(buffer_span(&text), LONGEST_ERROR).text);
    if (json_letters(answer->json, "cause", CAUSE_LETTERS, &cause, &ignored) && cause.size < CAUSE_SIZE)
        answer->cause = text_format("%.*s", (int)cause.size, cause.data);
    bool is_redirect = answer->status > LAST_SUCCESS && answer->status < HTTP_BAD_REQUEST;
    if (is_redirect && json_text(answer->json, "moved_to", &text, &ignored))
        answer->moved_to = text_format("%s", utf8_excerpt(buffer_span(&text), LONGEST_ADDRESS).text);
    buffer_free(&text);
}

/* Nothing will ever get through, so even an errand in the background says so, once. */
static void tell_of_move(Cabinet *cabinet, const Answer *answer)
{
    Problem words = failure_in_words(answer);
    if (!cabinet->online->errands->has_told_of_move)
        tell_between_games(cabinet, &words, true);
    cabinet->online->errands->has_told_of_move = true;
}

static void hand_over_answer(Cabinet *cabinet, KeptErrand errand, int status, Span body)
{
    Json *json = json_parse(utf8_trim(body), &(Problem){0});
    if (!json)
        json = json_parse(span_of("{}"), &(Problem){0});
    Answer answer = {.status = status,
                     .is_success = status >= HTTP_OK && status <= LAST_SUCCESS,
                     .is_unreachable = status == NO_ANSWER || status >= FIRST_SERVER_FAULT,
                     .token = buffer_text(&errand.token),
                     .body = body,
                     .json = json};
    read_refusal(&answer);
    if (answer.moved_to.text[0] && errand.is_background)
        tell_of_move(cabinet, &answer);
    /* A proxy that wants a password says 401 too, but not in our words. */
    if (status == HTTP_UNAUTHORIZED && answer.token[0] && answer.error.text[0])
        account_note_unknown_token(cabinet, answer.token);
    if (errand.on_answer)
        errand.on_answer(cabinet, &answer);
    if (errand.on_answer && !errand.is_background)
        refresh(cabinet);
    free(json);
    free_errand(&errand);
}

void cabinet_take_answer(Cabinet *cabinet, int status, Span body)
{
    Errands *errands = cabinet->online->errands;
    if (!errands->is_one_out)
        return;
    KeptErrand errand = errands->out;
    errands->out = (KeptErrand){0};
    errands->is_one_out = false;
    errands->is_unreachable = status == NO_ANSWER || status >= FIRST_SERVER_FAULT;
    hand_over_answer(cabinet, errand, status, body);
}

/* ---- Whose turn it is ---------------------------------------------------------------------------------- */

/* Nobody is looking at a hidden page, so it need not keep its screen up to date. */
static bool is_held_up(const Cabinet *cabinet, const KeptErrand *errand)
{
    bool needs_the_line = errand->path.size > 0;
    return (needs_the_line && cabinet->online->errands->is_one_out)
           || (cabinet->is_hidden && !errand->is_background);
}

static bool find_due_errand(const Cabinet *cabinet, bool is_background, size_t *index)
{
    const Errands *errands = cabinet->online->errands;
    double now = real_seconds(cabinet);
    for (*index = 0; *index < errands->count; (*index)++) {
        const KeptErrand *errand = &errands->waiting[*index];
        if (errand->is_background == is_background && errand->due_at <= now && !is_held_up(cabinet, errand))
            return true;
    }
    return false;
}

static void run_errand(Cabinet *cabinet, KeptErrand errand)
{
    Errands *errands = cabinet->online->errands;
    if (errand.path.size == 0) {
        hand_over_answer(cabinet, errand, HTTP_OK, span_of(""));
        return;
    }
    if (errand.is_signed && signed_in(cabinet))
        buffer_set(&errand.token, buffer_span(&signed_in(cabinet)->token));
    errands->out = errand;
    errands->is_one_out = true;
    cabinet->online->link.request(buffer_text(&errand.method), buffer_text(&errand.path),
                                  buffer_text(&errand.token), buffer_span(&errand.body));
}

void errands_work(Cabinet *cabinet)
{
    enum { MOST_AT_ONCE = 8 }; /* so that a timer that sets itself again at once cannot hang the arcade */
    Errands *errands = cabinet->online->errands;
    if (errands->is_one_out && cabinet->online->link.poll)
        cabinet->online->link.poll();
    size_t index;
    for (int i = 0; i < MOST_AT_ONCE; i++) {
        if (!find_due_errand(cabinet, false, &index) && !find_due_errand(cabinet, true, &index))
            return;
        run_errand(cabinet, take_errand(errands, index));
    }
}

double errands_next_work(const Cabinet *cabinet)
{
    const Errands *errands = cabinet->online->errands;
    double seconds = NEVER;
    if (errands->is_one_out && cabinet->online->link.poll)
        seconds = POLL_SECONDS;
    for (size_t i = 0; i < errands->count; i++)
        if (!is_held_up(cabinet, &errands->waiting[i]))
            seconds = fmin(seconds, errands->waiting[i].due_at - real_seconds(cabinet));
    return seconds;
}
