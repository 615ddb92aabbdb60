/* event.h: the cabinet's visit to an event, in which a class plays the same rounds (docs/events.md).
 *
 *   event_screen.c     the screen, which is one of these, as the visit goes on:
 *       event_door.c       typing its code, and saying who is to join
 *       event_floor.c      the clock, the standings and the final result
 *       event_rounds.c     a card for each round
 *   event.c            finding it, joining it, and keeping up with it
 *   event_news.c       reading what the server says of it */
#pragma once

#include "cabinet/online/event_news.h"

typedef enum {
    AT_THE_CODE, /* no event has been found yet */
    AT_THE_NAME, /* nobody is signed in */
    AT_THE_JOINING,
    ON_THE_FLOOR, /* the player has joined, or it is too late to */
} EventStep;

typedef struct EventVisit {
    Field field;
    char code[EVENT_CODE_DIGITS + 1]; /* empty until one is given */
    bool is_recalled;                 /* it was not typed just now, but kept from an earlier visit */
    bool is_found;
    EventNews news;
    Problem trouble; /* why the last step failed. It is empty if it did not */

    bool joins_once_named;    /* the player has been asked for a name, and need not be asked again to join */
    uint64_t asked_as;        /* a hash of the token with which the news was asked for */
    int verdicts_heard;       /* by then */
    bool is_asking;           /* for news, just now */
    double heard_at, ends_at; /* see real_seconds */
    EventStep shown_step;
} EventVisit;

/* event.c */
EventVisit *event_visit_create(void);
void event_visit_destroy(EventVisit *visit);
/* Back to the field for a code. */
void event_start_over(Cabinet *cabinet);
/* Takes an event's code, or a room's, or a link to either. */
void event_take_code(Cabinet *cabinet, Span typed);
/* Looks for the event that was last joined here, if there is one. */
void event_recall(Cabinet *cabinet);
/* To go by what was last heard of that one. */
bool recalled_event_is_on(const Cabinet *cabinet);
void event_look_for(Cabinet *cabinet, const char *code);
void event_join(Cabinet *cabinet);
bool event_is_joining(const Cabinet *cabinet);
/* Whenever the screen is drawn. */
void event_keep_up(Cabinet *cabinet);
EventStep event_step(const Cabinet *cabinet);
int event_seconds_left(const Cabinet *cabinet);

/* event_screen.c */
extern const Screen EVENT_SCREEN;
void open_event(Cabinet *cabinet);

/* event_door.c */
void draw_event_code(Cabinet *cabinet);
void draw_event_name(Cabinet *cabinet);
void draw_event_joining(Cabinet *cabinet);
/* True if it was pressed. */
bool draw_other_event_button(Ui *ui, Rect *page);

/* event_floor.c */
void draw_event_floor(Cabinet *cabinet);
/* The host's title for it, or just "Event". */
const char *event_title(const Cabinet *cabinet);

/* event_rounds.c */
enum { NO_ROUND = -1 };
/* Returns the one whose button was pressed. */
int draw_round_cards(Cabinet *cabinet, Rect *page);
void play_event_round(Cabinet *cabinet, int index);
