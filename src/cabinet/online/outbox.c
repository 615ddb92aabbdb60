/* Sends the results that wait, one step at a time: ask whether the server knows its rules, send it, and ask
 * for its verdict until there is one. Each result has its own pause between tries, so none holds up another.
 */
#include "cabinet/online/outbox.h"

#include "base/memory.h"
#include "cabinet/online/account.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. Each pause is twice the one before. */
static const double FIRST_RETRY = 1;
static const double LONGEST_RETRY = 30;
static const double LONGEST_RETRY_IN_EVENT = 4; /* the class is watching the standings */
static const double FIRST_LOOK = 0.25;          /* at whether there is a verdict */
static const double LONGEST_LOOK = 8;

enum {
    HEAD_START_OF_ENTRIES = 3
}; /* an entry goes first, until it has failed this much more than the rest */

/* How the sending of one result has gone since the arcade was started. */
typedef struct {
    uint64_t key;
    int failures, looks;
    double due_at;       /* see real_seconds */
    bool is_surely_ours; /* see read_verdict */
} Effort;

/* How far the server's rules for one mode go. */
typedef struct {
    const Game *game;
    int mode;
    int newest_version; /* 0 if it has no such mode */
} ServerRules;

typedef struct Sender {
    Effort *efforts;
    size_t effort_count, effort_capacity;
    ServerRules *rules;
    size_t rules_count, rules_capacity;

    bool is_asking;
    OutboxItem asked_about;
    int failures; /* in a row, of any result */
    double rests_until;
    int verdicts;
    double last_verdict_at;
} Sender;

Sender *sender_create(void)
{
    return allocate(1, sizeof(Sender));
}

void sender_destroy(Sender *sender)
{
    free(sender->efforts);
    free(sender->rules);
    free(sender);
}

int outbox_verdicts_heard(const Cabinet *cabinet)
{
    return cabinet->online->sender->verdicts;
}

double outbox_seconds_since_verdict(const Cabinet *cabinet)
{
    const Sender *sender = cabinet->online->sender;
    return sender->verdicts ? real_seconds(cabinet) - sender->last_verdict_at : NEVER;
}

static Effort *effort_for(Sender *sender, uint64_t key)
{
    for (size_t i = 0; i < sender->effort_count; i++)
        if (sender->efforts[i].key == key)
            return &sender->efforts[i];
    sender->efforts =
        grow(sender->efforts, &sender->effort_capacity, sender->effort_count + 1, sizeof(Effort));
    sender->efforts[sender->effort_count] = (Effort){.key = key};
    return &sender->efforts[sender->effort_count++];
}

/* NULL if the server has not been asked about this mode. */
static const ServerRules *rules_for(const Sender *sender, Leaderboard leaderboard)
{
    for (size_t i = 0; i < sender->rules_count; i++)
        if (sender->rules[i].game == leaderboard.game && sender->rules[i].mode == leaderboard.mode)
            return &sender->rules[i];
    return NULL;
}

/* A server rejects for good a replay whose rules it does not know. So that one is held back, for the day when
 * the server is upgraded. */
static bool is_held_back(const Sender *sender, const OutboxItem *item)
{
    const ServerRules *rules = rules_for(sender, item->leaderboard);
    return item->state == ITEM_WAITING && rules && item->leaderboard.rules_version > rules->newest_version;
}

/* ---- Answers ------------------------------------------------------------------------------------------- */

static double doubled(double first, int times, double longest)
{
    return fmin(first * pow(2, times), longest);
}

static void note_failure(Cabinet *cabinet, const OutboxItem *item)
{
    Sender *sender = cabinet->online->sender;
    Effort *effort = effort_for(sender, item->key);
    double longest = item_is_entry(item) ? LONGEST_RETRY_IN_EVENT : LONGEST_RETRY;
    double now = real_seconds(cabinet);
    effort->due_at = now + doubled(FIRST_RETRY, effort->failures, longest);
    effort->failures++;
    sender->rests_until = now + doubled(FIRST_RETRY, sender->failures, longest);
    sender->failures++;
}

static void store_item(Cabinet *cabinet, const OutboxItem *item)
{
    if (!outbox_update(cabinet->host.store, *item))
        note_failure(cabinet, item); /* or a full disk would have it sent again and again, with no pause */
    outbox_load(&cabinet->outbox, cabinet->host.store, cabinet->player.server);
    refresh(cabinet);
}

static void end_step(Cabinet *cabinet, const Answer *answer, bool has_worked)
{
    Sender *sender = cabinet->online->sender;
    sender->is_asking = false;
    if (answer->is_unreachable) /* it may come back as a newer one */
        sender->rules_count = 0;
    if (has_worked)
        sender->failures = 0;
    else
        note_failure(cabinet, &sender->asked_about);
    outbox_wake(cabinet);
}

static void take_rules(Cabinet *cabinet, const Answer *answer)
{
    Sender *sender = cabinet->online->sender;
    Leaderboard leaderboard = sender->asked_about.leaderboard;
    bool lacks_it = answer->status == HTTP_NOT_FOUND && answer->error.text[0];
    end_step(cabinet, answer, answer->is_success || lacks_it);
    if (!answer->is_success && !lacks_it)
        return;
    sender->rules =
        grow(sender->rules, &sender->rules_capacity, sender->rules_count + 1, sizeof(ServerRules));
    sender->rules[sender->rules_count++] = (ServerRules){
        .game = leaderboard.game,
        .mode = leaderboard.mode,
        .newest_version = lacks_it ? 0 : rules_version_in(answer, "newest_rules"),
    };
}

/* If the server has just given this id, then whichever result had it before has been lost there. */
static void send_again_what_had_the_id(Cabinet *cabinet, const OutboxItem *newcomer)
{
    for (size_t i = 0; i < cabinet->outbox.count; i++) {
        OutboxItem item = cabinet->outbox.list[i];
        if (item.state == ITEM_CHECKING && item.replay_id == newcomer->replay_id
            && item.key != newcomer->key) {
            item.state = ITEM_WAITING;
            outbox_update(cabinet->host.store, item);
        }
    }
}

static void take_receipt(Cabinet *cabinet, const Answer *answer)
{
    Sender *sender = cabinet->online->sender;
    OutboxItem item = sender->asked_about;
    bool is_read = read_receipt(answer, &item);
    end_step(cabinet, answer, is_read);
    if (!is_read)
        return;
    if (item.state == ITEM_CHECKING) {
        Effort *effort = effort_for(sender, item.key);
        effort->is_surely_ours = item.replay_id == sender->asked_about.replay_id;
        effort->due_at = real_seconds(cabinet) + doubled(FIRST_LOOK, effort->looks, LONGEST_LOOK);
        send_again_what_had_the_id(cabinet, &item);
    }
    store_item(cabinet, &item);
}

static void take_verdict(Cabinet *cabinet, const Answer *answer)
{
    Sender *sender = cabinet->online->sender;
    OutboxItem item = sender->asked_about;
    Effort *effort = effort_for(sender, item.key);
    bool is_read = read_verdict(answer, effort->is_surely_ours, &item);
    effort->looks++;
    if (item.state == ITEM_CHECKING)
        effort->due_at = real_seconds(cabinet) + doubled(FIRST_LOOK, effort->looks, LONGEST_LOOK);
    if (!is_read)
        effort->is_surely_ours = false;
    end_step(cabinet, answer, is_read);
    if (!item_is_open(&item)) {
        sender->verdicts++;
        sender->last_verdict_at = real_seconds(cabinet);
        account_check(cabinet);
    }
    if (item.state != ITEM_CHECKING)
        store_item(cabinet, &item);
}

/* ---- Requests ------------------------------------------------------------------------------------------ */

/* Any page of a mode's scores says which rules are the server's newest. */
static Label path_for_rules(Leaderboard leaderboard)
{
    const Game *game = leaderboard.game;
    return text_format("api/v1/scores/%s/%s?limit=1", game->id, game->modes[leaderboard.mode].id);
}

static Label path_for_sending(const OutboxItem *item, int64_t now)
{
    Label path = text_format("api/v1/replays?key=%016" PRIx64, item->key);
    if (item->ended_at > 0)
        path = text_format("%s&ago=%" PRId64, path.text, now > item->ended_at ? now - item->ended_at : 0);
    if (item_is_entry(item))
        path = text_format("%s&event=%s&round=%d", path.text, item->event.code, item->event.round + 1);
    return path;
}

static void ask_about(Cabinet *cabinet, const OutboxItem *item)
{
    Sender *sender = cabinet->online->sender;
    Buffer replay = {0};
    Buffer token = {0};
    Label path;
    Errand errand = {.is_background = true};
    if (item->state == ITEM_CHECKING) {
        path = text_format("api/v1/replays/%" PRId64, item->replay_id);
        errand.on_answer = take_verdict;
    } else if (!item_is_entry(item) && !rules_for(sender, item->leaderboard)) {
        path = path_for_rules(item->leaderboard);
        errand.on_answer = take_rules;
    } else {
        path = path_for_sending(item, cabinet->host.clock());
        outbox_read(cabinet->host.store, item->owner.server, item->key, &(OutboxItem){0}, &replay);
        find_token(cabinet, &item->owner, &token);
        errand.method = "POST";
        errand.body = buffer_span(&replay);
        errand.token = buffer_text(&token);
        errand.on_answer = take_receipt;
    }
    errand.path = path.text;
    sender->is_asking = true;
    sender->asked_about = *item;
    errand_send(cabinet, errand);
    buffer_free(&replay);
    buffer_free(&token);
}

/* ---- Whose turn it is ---------------------------------------------------------------------------------- */

static bool can_go(Cabinet *cabinet, const OutboxItem *item)
{
    Buffer token = {0};
    bool can = item->state == ITEM_CHECKING
               || (item->state == ITEM_WAITING && !is_held_back(cabinet->online->sender, item)
                   && find_token(cabinet, &item->owner, &token));
    buffer_free(&token);
    return can;
}

/* The lowest goes first. */
static int turn_of(Sender *sender, const OutboxItem *item)
{
    int failures = effort_for(sender, item->key)->failures;
    return item_is_entry(item) ? failures - HEAD_START_OF_ENTRIES : failures;
}

static void mark_what_is_held_back(Cabinet *cabinet)
{
    for (size_t i = 0; i < cabinet->outbox.count; i++) {
        OutboxItem item = cabinet->outbox.list[i];
        if (is_held_back(cabinet->online->sender, &item) && !item.cause[0]) {
            memcpy(item.cause, HELD_BACK, strlen(HELD_BACK) + 1);
            store_item(cabinet, &item);
        }
    }
}

static void take_next_step(Cabinet *cabinet, const Answer *unused);

static void step_after(Cabinet *cabinet, double seconds)
{
    errand_send(cabinet, (Errand){.wait = seconds, .is_background = true, .on_answer = take_next_step});
}

/* The store is read each time, since another tab may be at the same work. Of equals the oldest goes first,
 * and the list has it last. */
static void take_next_step(Cabinet *cabinet, const Answer *unused)
{
    (void)unused;
    Sender *sender = cabinet->online->sender;
    account_read_again(cabinet);
    outbox_settle_formers(cabinet);
    mark_what_is_held_back(cabinet);
    const OutboxItem *next = NULL;
    double soonest = NEVER;
    for (size_t i = 0; i < cabinet->outbox.count; i++) {
        const OutboxItem *item = &cabinet->outbox.list[i];
        if (!can_go(cabinet, item))
            continue;
        double wait =
            fmax(effort_for(sender, item->key)->due_at, sender->rests_until) - real_seconds(cabinet);
        soonest = fmin(soonest, wait);
        if (wait <= 0 && (!next || turn_of(sender, item) <= turn_of(sender, next)))
            next = item;
    }
    if (next)
        ask_about(cabinet, next);
    else if (soonest < NEVER)
        step_after(cabinet, soonest);
    else
        outbox_tidy(&cabinet->outbox, cabinet->host.store);
}

void outbox_wake(Cabinet *cabinet)
{
    if (!cabinet->online->sender->is_asking)
        step_after(cabinet, 0);
}

void outbox_hurry(Cabinet *cabinet)
{
    Sender *sender = cabinet->online->sender;
    sender->rules_count = 0; /* the server may have been upgraded since it was last asked */
    sender->failures = 0;
    sender->rests_until = 0;
    for (size_t i = 0; i < sender->effort_count; i++)
        sender->efforts[i].due_at = 0;
    outbox_wake(cabinet);
}
