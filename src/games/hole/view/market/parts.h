/* parts.h: what the parts of the market's view share.
 *   view.c    answering events                    world.c   the market, in three dimensions
 *   marks.c   what is drawn over things           panels.c  the clock, the stars, the list and the card
 *   pages.c   rules, and the end card's picture   words.c   the errands' names, and how one ended */
#pragma once

#include "games/hole/rules/market/market.h"
#include "games/hole/view/view.h"

static const Color MARKET_BACKDROP = 0xffe9bdffu;
/* After the end, the stars are given one by one. */
static const float FIRST_STAR_SECONDS = 0.3f, NEXT_STAR_SECONDS = 0.3f;

/* In the order in which they are always shown. */
enum { DOING_STAR, QUICK_STAR, POUCH_STAR };
typedef enum { STAR_POSSIBLE, STAR_EARNED, STAR_LOST } StarState;

/* marks.c */
/* Pointers keep to the edge of `room`, widened past any buttons, and off what is `covered`. */
void market_draw_marks(const HoleView *view, const Scene *scene, Rect room, Rect covered);
void market_draw_pin(DrawList *list, Point tip, float size);
void market_draw_ban(DrawList *list, Point centre, float radius);
void market_draw_flag(DrawList *list, Point centre, float radius);
void market_draw_star(DrawList *list, Point centre, float radius, StarState state);

/* panels.c */
StarState market_star_state(const HoleGame *game, int star);
void market_draw_panels(const HoleView *view, const Scene *scene);

/* pages.c */
void market_draw_rules(Ui *ui, Rect *page, int mode);
void market_draw_ending(void *view, const Scene *scene, Rect rect);
void market_draw_level_picture(Ui *ui, Rect rect, int mode, int level);

/* words.c */
extern const Phrase ERRAND_NAMES[ERRANDS];
const Model *market_model(const HoleGame *game, const Solid *solid);
/* A sentence, for an errand that is over. */
Label market_tell_verdict(const HoleGame *game, Language language);
/* What the card asks for. */
Label market_tell_errand(const HoleGame *game, Language language);
const char *market_name_wanted(const HoleGame *game, int step, Language language);
/* What is still to be done: "Dumpling 3/12". */
Label market_tell_headway(const HoleGame *game, int step, Language language);
void market_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);
Label market_tell_standing(Standing standing, Language language);
