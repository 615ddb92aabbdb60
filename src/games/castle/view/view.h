/* view.h: what the parts of Castle's view share. A command goes through them in this order:
 *   parser/     from a typed line to a Sentence
 *   hearing.c   what to do with a line: a name, a reply or a sentence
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

/* Times are seconds on the view's own clock, which counts ticks. */
typedef struct {
    int ticks;
    Story story;
    bool awaits_events; /* the answer that has begun is not over */
    Question question;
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

/* orders.c */
/* For a sentence whose answer has begun already, with the echo of its line. */
void castle_carry_out(CastleView *view, const Scene *scene, Sentence sentence);
/* For one that a button stands for. */
void castle_obey(CastleView *view, const Scene *scene, Sentence sentence);
void castle_walk_to(CastleView *view, const Scene *scene, int room);

/* effects.c */
void castle_show_events(CastleView *view, const Scene *scene, const Events *events);
