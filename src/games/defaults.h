/* defaults.h: what a game gets for each thing that it leaves out. */
#pragma once

#include "games/game.h"

/* The game itself if it leaves nothing out, and else a copy with the gaps filled, which is never freed. */
const Game *game_with_defaults(const Game *game);

/* A sentence or two on what the game is. */
const char *game_about(const Game *game, Language language);

/* Some of a view's functions cannot be filled in like that, since their defaults must know which game they
 * are for. The cabinet calls these in their place. */

void game_draw_marquee(const Game *game, Ui *ui, Rect rect);
void game_draw_mode_picture(const Game *game, int mode, Ui *ui, Rect rect);
void game_draw_rules(const Game *game, int mode, Ui *ui, Rect *page);
void game_draw_ending(const Game *game, void *view, const Scene *scene, Rect rect);

/* A finger or a mouse that is down. Start as {0}. */
typedef struct {
    bool is_down, has_moved;
    int finger;
    Point from;
} Swipe;

void game_take_pointer(const Game *game, void *view, const Scene *scene, Swipe *swipe, Pointer pointer);
