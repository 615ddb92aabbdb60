/* state.h: the hall's state, and what this folder's files ask of one another. */
#pragma once

#include "cabinet/hall/hall.h"
#include "cabinet/parts/viewer.h"
#include "cabinet/play/progress.h"

/* A game that its bot plays, behind a machine's glass. */
typedef struct {
    Viewer viewer; /* its run has no game until it is first in view */
    Seats seats;
    bool is_in_view;
} Preview;

/* A world map, while its page is open. */
typedef struct {
    int place;         /* the level that the story would go on from; 0 until the map is first drawn */
    int chosen;        /* as in Journey */
    float walker;      /* likewise */
    bool has_scrolled; /* to the chosen stop */
    bool was_pressed;  /* a stop was, in the last frame */
    float arrived_at;  /* when the page last came to the top, as the cabinet's `opened_at` */
    Rereading rereading;
} MapVisit;

typedef struct Hall {
    Preview *previews; /* in the order of the catalog */
    size_t preview_count, preview_capacity;
    int starts_left;      /* previews that may yet be started before the next drawing */
    bool shows_all_saves; /* on a game's page */
    MapVisit map;
} Hall;

/* previews.c. Only those that were in view when the screen was last drawn are played. */
void begin_previews(Hall *hall);
void tick_previews(Cabinet *cabinet);
void draw_preview(Cabinet *cabinet, const Game *game, Rect glass);
/* A terminal shows one at a time, on the right. */
void put_preview_in_view(Hall *hall, const Game *game);
void draw_preview_cells(Cabinet *cabinet, const Game *game, Canvas *canvas);

/* What was pressed on the menu. It is acted on once all the machines are drawn. */
typedef struct {
    const Game *to_play, *to_look_at;
} MenuPress;

/* machines.c */
Label play_button_id(const Game *game);
Label modes_button_id(const Game *game);
void draw_machines(Cabinet *cabinet, Rect floor, MenuPress *pressed);

/* level_tiles.c: for a mode whose levels have pictures. It cuts rows off `rest`, and sets `chosen` as below.
 */
Label level_button_id(const Mode *mode, int level);
void draw_level_tiles(Cabinet *cabinet, const Game *game, int mode, Rect *rest, Leaderboard *chosen);

/* mode_cards.c: if one is pressed, `chosen` is given its game, mode and level. */
void draw_mode_cards(Cabinet *cabinet, const Game *game, Rect *page, Leaderboard *chosen);
/* "★ 12,300", or empty. */
Label best_on_leaderboard(const Cabinet *cabinet, Leaderboard leaderboard);

/* What was pressed among a game's saves. */
typedef struct {
    const Save *to_continue, *to_discard;
} SavePress;

/* saved_games.c: for a page of cards, and for one with a map. */
void draw_saves(Cabinet *cabinet, const Game *game, Rect *page, SavePress *pressed);
Rect begin_page_under_saves(Cabinet *cabinet, const Game *game, Rect rest, SavePress *pressed);

/* world_map.c: for a game that has a world. */
bool shows_world(const Cabinet *cabinet, const Game *game);
Journey journey_so_far(Cabinet *cabinet, const Game *game);
/* Fills what is left of the scrolling page, and ends the scroll. */
void finish_page_with_map(Cabinet *cabinet, const Journey *journey, Rect page);
/* The chosen stop, with a button for each mode. `chosen` is as for draw_mode_cards. */
float stop_card_height(float width);
void draw_stop_card(Cabinet *cabinet, const Journey *journey, Rect rect, Leaderboard *chosen);
void tick_world_map(Cabinet *cabinet, const Game *game);
void leave_world_map(Hall *hall);
