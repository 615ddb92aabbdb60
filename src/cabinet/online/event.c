/* Finding an event, joining it, and asking for its news for as long as its screen is open. */
#include "cabinet/online/event.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/online/account.h"
#include "cabinet/online/errands.h"
#include "cabinet/online/online.h"
#include "cabinet/online/outbox.h"
#include "cabinet/online/room.h"
#include "cabinet/online/typed_code.h"
#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"
#include "cabinet/play/rounds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINK = 2000 /* bytes */ };

/* Seconds between two requests for news. It is no slower behind a game: if the host ends the event early, a
 * try counts only if it ends within five seconds of that. */
static const double POLL_SECONDS = 3;
static const double HIDDEN_POLL_SECONDS = 30;

/* The event that was last joined on this device. The next pupil at the computer wants it too, so it is not
 * kept with an account. */
static const Setting RECALLED_CODE = {.name = "event-code", .highest = 999999};
static const Setting RECALLED_SERVER = {.name = "event-server", .highest = INT32_MAX}; /* a hash */
static const Setting RECALLED_END = {.name = "event-end", .highest = INT32_MAX}; /* minutes since 1970 */

EventVisit *event_visit_create(void)
{
    EventVisit *visit = allocate(1, sizeof *visit);
    visit->field.edit.limit = LONGEST_LINK;
    return visit;
}

void event_visit_destroy(EventVisit *visit)
{
    edit_free(&visit->field.edit);
    free(visit);
}

EventStep event_step(const Cabinet *cabinet)
{
    const EventVisit *visit = cabinet->event;
    if (!visit->is_found)
        return AT_THE_CODE;
    if (visit->news.has_joined || visit->news.stage == EVENT_HAS_ENDED)
        return ON_THE_FLOOR;
    return signed_in(cabinet) ? AT_THE_JOINING : AT_THE_NAME;
}

int event_seconds_left(const Cabinet *cabinet)
{
    if (cabinet->event->news.stage != EVENT_IS_OPEN)
        return 0;
    return max_int(0, (int)ceil(cabinet->event->ends_at - real_seconds(cabinet)));
}

/* ---- Remembering it ------------------------------------------------------------------------------------ */

static int server_hash(const Cabinet *cabinet)
{
    return (int)(hash_bytes(span_of(cabinet->online->link.server)) % INT32_MAX);
}

static int minutes_now(const Cabinet *cabinet)
{
    return (int)(cabinet->host.clock() / 60);
}

/* 0 if there is none. */
static int recalled_code(const Cabinet *cabinet)
{
    if (setting_value(&cabinet->settings, RECALLED_SERVER) != server_hash(cabinet))
        return 0;
    return setting_value(&cabinet->settings, RECALLED_CODE);
}

bool recalled_event_is_on(const Cabinet *cabinet)
{
    return recalled_code(cabinet) && minutes_now(cabinet) <= setting_value(&cabinet->settings, RECALLED_END);
}

static int shown_code(const Cabinet *cabinet)
{
    return (int)strtol(cabinet->event->code, NULL, 10);
}

static void remember_event(Cabinet *cabinet)
{
    Settings *settings = &cabinet->settings;
    const EventNews *news = &cabinet->event->news;
    int minutes_left = news->stage == EVENT_IS_OPEN ? news->seconds_left / 60 : news->minutes;
    int end = minutes_now(cabinet) + minutes_left + 1;
    bool is_known = recalled_code(cabinet) == shown_code(cabinet);
    if (is_known
        && abs(setting_value(settings, RECALLED_END) - end) <= 1) /* or each answer would be a write */
        return;
    setting_choose(settings, RECALLED_SERVER, server_hash(cabinet));
    setting_choose(settings, RECALLED_END, end);
    choose_setting(cabinet, RECALLED_CODE, shown_code(cabinet));
}

static void forget_event(Cabinet *cabinet)
{
    if (recalled_code(cabinet) != shown_code(cabinet))
        return;
    settings_reset(&cabinet->settings, "event-");
    settings_save(&cabinet->settings, cabinet->host.store);
}

/* ---- The server's answers ------------------------------------------------------------------------------ */

static void take_news(Cabinet *cabinet, const Answer *answer);

static void ask_for_news(Cabinet *cabinet, double wait)
{
    EventVisit *visit = cabinet->event;
    Label path = text_format("api/v1/events/%s?limit=%d", visit->code, TOP_ENTRANTS);
    visit->is_asking = wait == 0;
    errand_send(cabinet, (Errand){.path = path.text,
                                  .is_signed = true,
                                  .wait = wait,
                                  .is_background = visit->is_found,
                                  .on_answer = take_news});
}

static Problem refusal_in_words(const Answer *answer, const char *code)
{
    Problem words = failure_in_words(answer);
    bool lacks_the_route =
        answer->status == HTTP_NOT_FOUND && answer->error.text[0] && !answer->cause.text[0];
    if (has_cause(answer, "no-such-event"))
        fail(&words, "코드가 %s인 대회가 없어요. 숫자를 다시 확인해 주세요",
             "There is no event with the code %s. Check the digits", code);
    else if (has_cause(answer, "event-ended"))
        fail(&words, "이 대회는 이미 끝났어요", "This event has already ended");
    else if (has_cause(answer, "event-full"))
        fail(&words, "이 대회는 자리가 다 찼어요", "This event is full");
    else if (lacks_the_route)
        fail(&words, "이 서버는 예전 버전이라 대회가 없어요",
             "This server is an older one, and has no events");
    else if (answer->is_success)
        fail(&words, "서버의 답을 읽을 수 없어요", "The server's answer cannot be read");
    return words;
}

static bool host_has_renamed_player(const Cabinet *cabinet)
{
    const EventNews *news = &cabinet->event->news;
    return news->has_joined && strcmp(news->own.player.name, cabinet->player.name) != 0;
}

/* True if the answer was an event. */
static bool hear_news(Cabinet *cabinet, const Answer *answer)
{
    EventVisit *visit = cabinet->event;
    const EventNews *news = &visit->news;
    if (!answer->is_success || !read_event_news(answer->json, &visit->news))
        return false;
    /* The server counts in whole seconds, so following its every answer would make the clock stumble. */
    double ends_at = real_seconds(cabinet) + news->seconds_left;
    if (fabs(ends_at - visit->ends_at) > 1)
        visit->ends_at = ends_at;
    if (!visit->is_found || host_has_renamed_player(cabinet))
        account_check(cabinet); /* the host may also have removed whoever is signed in here */
    if (!visit->is_found)
        visit->trouble = (Problem){0};
    visit->is_found = true;
    if (news->stage != EVENT_IS_WAITING)
        rounds_hear_time_left(cabinet, visit->code, news->seconds_left);
    if (news->stage != EVENT_HAS_ENDED && news->has_joined)
        remember_event(cabinet);
    return true;
}

static void give_up_on_event(Cabinet *cabinet, const Answer *answer)
{
    EventVisit *visit = cabinet->event;
    Problem why = refusal_in_words(answer, visit->code);
    if (visit->is_found) {
        fail(&why, "진행자가 이 대회를 지웠어요. 새 코드를 넣으세요",
             "The host has removed this event. Enter a new code");
        edit_replace_all(&visit->field.edit, (Span){0});
        account_check(cabinet); /* starting afresh removes the players too */
    }
    bool is_gone = has_cause(answer, "no-such-event");
    bool is_old_news = is_gone && visit->is_recalled && !visit->is_found;
    if (is_gone) {
        forget_event(cabinet);
        rounds_hear_time_left(cabinet, visit->code, 0);
    }
    visit->code[0] = '\0';
    visit->is_found = false;
    if (is_old_news)
        event_start_over(cabinet);
    else
        visit->trouble = why;
}

static void sound_new_stage(Cabinet *cabinet)
{
    if (top_screen(cabinet) == &EVENT_SCREEN)
        play_sound(&cabinet->ui.speaker, cabinet->event->news.stage == EVENT_IS_OPEN ? "go" : "fanfare", 0);
}

static void take_news(Cabinet *cabinet, const Answer *answer)
{
    EventVisit *visit = cabinet->event;
    const EventNews *news = &visit->news;
    bool was_found = visit->is_found;
    EventStage stage_before = news->stage;
    visit->is_asking = false;
    visit->heard_at = real_seconds(cabinet);
    if (!was_found && answer->is_unreachable) { /* the code may well be right, so it is tried again */
        visit->trouble = failure_in_words(answer);
        ask_for_news(cabinet, POLL_SECONDS);
        return;
    }
    if (!hear_news(cabinet, answer) && (!was_found || has_cause(answer, "no-such-event"))) {
        give_up_on_event(cabinet, answer);
        refresh(cabinet);
        return;
    }
    bool is_someone_elses_past = visit->is_recalled && news->stage == EVENT_HAS_ENDED && !news->has_joined;
    if (!was_found && is_someone_elses_past) {
        forget_event(cabinet);
        event_start_over(cabinet);
        return;
    }
    bool is_wanted_soon = !cabinet->is_hidden || play_game(cabinet);
    ask_for_news(cabinet, is_wanted_soon ? POLL_SECONDS : HIDDEN_POLL_SECONDS);
    if (was_found && news->stage != stage_before) {
        sound_new_stage(cabinet);
        refresh(cabinet);
    }
}

static void take_joining(Cabinet *cabinet, const Answer *answer)
{
    EventVisit *visit = cabinet->event;
    if (!hear_news(cabinet, answer))
        visit->trouble = refusal_in_words(answer, visit->code);
    ask_for_news(cabinet, POLL_SECONDS); /* in place of one that was sent before the joining */
}

/* ---- What the player does ------------------------------------------------------------------------------ */

void event_start_over(Cabinet *cabinet)
{
    EventVisit *visit = cabinet->event;
    errand_cancel(cabinet, take_news);
    errand_cancel(cabinet, take_joining);
    edit_replace_all(&visit->field.edit, (Span){0});
    *visit = (EventVisit){.field = visit->field, .shown_step = visit->shown_step};
}

static bool is_event_code(const char *code)
{
    return strlen(code) == EVENT_CODE_DIGITS && strspn(code, "0123456789") == EVENT_CODE_DIGITS;
}

void event_look_for(Cabinet *cabinet, const char *code)
{
    EventVisit *visit = cabinet->event;
    visit->trouble = (Problem){0};
    visit->is_asking = false;
    errand_cancel(cabinet, take_news);
    if (!is_event_code(code)) {
        fail(&visit->trouble, "대회 코드는 숫자 여섯 자리예요", "An event's code is six digits");
        return;
    }
    edit_replace_all(&visit->field.edit, span_of(code));
    snprintf(visit->code, sizeof visit->code, "%s", code);
    visit->is_recalled = false;
    visit->asked_as = cabinet->player.token_hash;
    ask_for_news(cabinet, 0);
}

void event_recall(Cabinet *cabinet)
{
    if (!recalled_code(cabinet))
        return;
    event_look_for(cabinet, text_format("%d", recalled_code(cabinet)).text);
    cabinet->event->is_recalled = true;
}

/* It begins with its server's letter. */
static bool is_room_code(const char *code)
{
    return strlen(code) == CODE_LENGTH && code[0] >= 'A' && code[0] <= 'Z' && !strchr(code, '?');
}

void event_take_code(Cabinet *cabinet, Span typed)
{
    if (value_in_link(typed, "event").size > 0)
        typed = value_in_link(typed, "event");
    else if (value_in_link(typed, "room").size > 0)
        typed = value_in_link(typed, "room");
    Label code = code_as_typed(typed);
    if (!is_room_code(code.text)) {
        event_look_for(cabinet, code.text);
    } else if (has_rooms(cabinet)) {
        close_screen(cabinet);
        cabinet_join_room(cabinet, code.text);
    } else {
        fail(&cabinet->event->trouble, "방 코드 같아요. 방에는 브라우저에서 들어갈 수 있어요",
             "That looks like a room's code. Rooms are played in a browser");
    }
}

void event_join(Cabinet *cabinet)
{
    EventVisit *visit = cabinet->event;
    Label path = text_format("api/v1/events/%s/join?limit=%d", visit->code, TOP_ENTRANTS);
    visit->trouble = (Problem){0};
    visit->joins_once_named = false;
    errand_send(cabinet,
                (Errand){.method = "POST", .path = path.text, .is_signed = true, .on_answer = take_joining});
}

bool event_is_joining(const Cabinet *cabinet)
{
    return errand_is_under_way(cabinet, take_joining);
}

/* What is known of the last player must never be shown as the next one's. */
static void notice_new_player(Cabinet *cabinet)
{
    EventVisit *visit = cabinet->event;
    visit->asked_as = cabinet->player.token_hash;
    visit->news.has_joined = false;
    memset(visit->news.own_rounds, 0, sizeof visit->news.own_rounds);
    visit->trouble = (Problem){0};
    errand_cancel(cabinet, take_joining);
    if (signed_in(cabinet) && visit->joins_once_named)
        event_join(cabinet);
    else
        ask_for_news(cabinet, 0);
}

void event_keep_up(Cabinet *cabinet)
{
    EventVisit *visit = cabinet->event;
    if (!visit->is_found)
        return;
    if (visit->asked_as != cabinet->player.token_hash)
        notice_new_player(cabinet);
    if (event_step(cabinet) == AT_THE_NAME)
        visit->joins_once_named = true;
    if (visit->news.stage == EVENT_HAS_ENDED) /* the player has now seen that */
        forget_event(cabinet);

    double now = real_seconds(cabinet);
    bool is_stale = now > visit->heard_at + 2 * POLL_SECONDS; /* as when a hidden page is shown again */
    if ((is_stale || visit->verdicts_heard != outbox_verdicts_heard(cabinet)) && !visit->is_asking) {
        visit->verdicts_heard = outbox_verdicts_heard(cabinet);
        ask_for_news(cabinet, 0);
    }
    /* A frame whenever the clock's figure changes, which also shows whatever news has come. */
    double part_of_second = visit->ends_at - now - floor(visit->ends_at - now);
    redraw_after(cabinet, part_of_second > 0 ? part_of_second : 1);
}
