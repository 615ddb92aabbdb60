/* view.h: what the parts of Castle's view share. A command goes through them in this order:
 *   parser/     from a typed line to a Sentence for each command in it
 *   hearing.c   what to do with a line: a name, a reply or some commands
 *   agenda.c    takes the commands one at a time, and knows when to stop
 *   meaning.c   what a Sentence means in this room, after what was said before
 *   orders.c    from a Sentence, typed or tapped, to an action for the rules
 *   prose/      what came of it, in words
 *   effects.c   and in sound and motion
 *   screen/     the room, the map, the page and the buttons, in a window or a terminal
 *   view.c      puts them together */
#pragma once

#include "games/castle/view/parser/words.h"
#include "games/castle/view/prose/names.h"
#include "games/castle/view/prose/story.h"
#include "games/view.h"
#include "media/particles.h"

/* The numbers that are always on show. */
enum { GAUGE_STRENGTH, GAUGE_WEALTH, GAUGE_FOOD, GAUGES };

enum { LOW_STRENGTH = FAINT_STRENGTH + 1 /* any less is shown in red, and the story warns of it */ };

#define LONG_AGO (-100.0f) /* an animation that began then is over */
#define FIGHT_SECONDS 0.6f /* the rules settle a fight at once, but its blows are shown for this long */

/* What has been typed and not yet done. */
typedef struct {
    Reading line;
    int next;                       /* of its commands */
    int rest_ticks;                 /* before that one, so that the last can be read */
    bool turns_page;                /* it then begins an answer of its own */
    Action action;                  /* that the last one came to */
    char mirrored[LONGEST_COMMAND]; /* a copy of the mirror's text, which may be needed after its line is gone
                                     */
    char ahead[4 * LONGEST_COMMAND]; /* lines that were sent meanwhile, with a line end after each */
    size_t ahead_size;
} Agenda;

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    Story story;
    bool awaits_events; /* the answer that has begun is not over */
    Question question;
    Agenda agenda;
    Sentence last;  /* for "again" and "it" */
    int came_from;  /* these two for "back": the room before this one, or NO_ROOM, */
    Way came_by;    /* and the way that was taken from it, or NO_WAY */
    int room;       /* that the player was in at the last tick */
    bool shows_map; /* in place of the room, where there is no space for both */

    Scroll scroll;
    size_t scrolled_for_story; /* these two say what the scroll was last set for */
    float scrolled_for_height;

    float arrived_at, fought_at, hurt_at, lit_at;
    Way arrived_by; /* NO_WAY for the amulet */
    bool came_by_lift;
    int fought, weapon;   /* the monster in the last fight, and what it was fought with */
    float gauges[GAUGES]; /* as shown: they run up or down to the true numbers */
    Particles particles;
} CastleView;

static inline float castle_now(const CastleView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

/* view.c */
extern const View CASTLE_VIEW;

/* hearing.c */
void castle_hear(void *view, const Scene *scene, Span line);
/* Begins on a line that was sent while another was being done, if there is one. */
void castle_hear_next(CastleView *view, const Scene *scene);

/* agenda.c */
bool agenda_has_more(const Agenda *agenda);
/* Does the line's commands from the next on, up to one that the rules must play. */
void castle_go_on(CastleView *view, const Scene *scene);
/* After a turn has been told: is the rest of the line still to be done, and how soon? */
void castle_review_agenda(CastleView *view, const Scene *scene, const Events *events);
/* Once after each tick. */
void castle_tick_agenda(CastleView *view, const Scene *scene);
/* Gives up all that is waiting, and says so. */
void castle_drop_agenda(CastleView *view, const Scene *scene);

/* meaning.c */
/* Fills in what was left unsaid. What comes out can be done again in another room. */
Sentence castle_interpret(const CastleView *view, const Castle *castle, Sentence sentence);
/* Turns "back", "in" or "by the stairs" into a way, if it is plain which. */
Sentence castle_find_way(const CastleView *view, const Castle *castle, Sentence sentence);

/* orders.c */
typedef enum { UPSHOT_DONE, UPSHOT_ASKED, UPSHOT_FAILED } Upshot;
/* For a sentence whose answer has begun already, with the echo of its line. */
Upshot castle_carry_out(CastleView *view, const Scene *scene, Sentence sentence);
/* For one that a button stands for. */
void castle_obey(CastleView *view, const Scene *scene, Sentence sentence);
void castle_walk_to(CastleView *view, const Scene *scene, int room);

/* effects.c */
void castle_show_events(CastleView *view, const Scene *scene, const Events *events);
