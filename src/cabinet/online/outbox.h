/* outbox.h: sending the results that wait (runs/outbox.h), and what the player is told of them. */
#pragma once

#include "cabinet/online/errands.h"

/* ---- outbox_news.c ---- */

typedef struct {
    Label what;  /* "Zoo, Normal: 1,240" */
    Label words; /* "Waiting to be sent", "3rd today, 12th of all time", "Not ranked: ..." */
    ItemState state;
    int64_t ended_at;
} OutboxLine;

/* The signed-in player's results that wait, and then their latest verdicts, the newest first. Returns how
 * many lines it has filled. */
int outbox_lines(const Cabinet *cabinet, OutboxLine *lines, int most);
/* How many of the signed-in player's results have no verdict yet. */
int outbox_waiting_count(const Cabinet *cabinet);
/* The server's count for a round, from 0, may lack entries that are on their way. This one has them. A try
 * that can be continued is not among them. */
int event_tries_used(const Cabinet *cabinet, const char *code, int round, int server_count);

/* Results that are nobody's: played signed out, or imported. Their lines have no `words`. With no `lines` it
 * only counts them all. */
int earlier_results(const Cabinet *cabinet, OutboxLine *lines, int most);
enum { ALL_EARLIER_RESULTS = -1 };
/* Makes that one of them, or all, the signed-in player's. They are then sent. */
void publish_earlier_results(Cabinet *cabinet, int index);

/* Once a frame: tells of a verdict that the player has not seen, unless a game is being played. */
void outbox_tell_news(Cabinet *cabinet);
/* A notice that waits in the same way. */
void tell_between_games(Cabinet *cabinet, const Problem *words, bool is_bad);

/* ---- outbox_formers.c ---- */

/* Fills in the token under which that owner's results can be sent. False if this device has none. */
bool find_token(Cabinet *cabinet, const Owner *owner, Buffer *token);
/* The server does not know it. Whatever waited for it goes on waiting, for its owner to sign in again. */
void forget_former_token(Cabinet *cabinet, const char *token);
/* Deals with the results of players who are gone, and lets go of the tokens that are no longer needed. */
void outbox_settle_formers(Cabinet *cabinet);

/* ---- outbox.c ---- */

/* Tries all that waits now, and not after its pause. Call it when a screen about the server opens. */
void outbox_hurry(Cabinet *cabinet);
/* It goes up with each verdict, so a screen can tell when to ask for its standings again. */
int outbox_verdicts_heard(const Cabinet *cabinet);
double outbox_seconds_since_verdict(const Cabinet *cabinet);
/* Something may have been added. */
void outbox_wake(Cabinet *cabinet);
struct Sender *sender_create(void);
void sender_destroy(struct Sender *sender);
