/* screen.h: the parts of Castle's screen.
 *   layout.c     where each part goes         picture.c  the room
 *   map.c        the map                      page.c     the story
 *   gauges.c     strength, gold and food      buttons.c  a button for each command
 *   rule_page.c  each mode's rules            posters.c  the title, and each mode's card
 *   sights.c     a button for each thing      cells.c    all of it in a terminal */
#pragma once

#include "games/castle/view/view.h"

#define OLD_INK 0x6e5666ffu /* quieter than the rest, and still easy to read */
#define MAP_PEN 0x7a4a2affu
#define UNSEEN_ROOM 0xb5a6b8ffu /* on a map */
#define BRASS 0xd9a85cffu

/* The buttons are three rows of what a finger can hit. */
enum {
    BUTTON_ROWS = 3,
    LEAST_BUTTON_GAP = 4,
    BUTTONS_SIZE = BUTTON_ROWS * TOUCH_SIZE + 2 * LEAST_BUTTON_GAP
};

/* A part that there is no room for has no size. */
typedef struct {
    Rect gauges, picture, page, buttons;
    Rect map;    /* with none of its own, it takes the picture's place when it is asked for */
    Rect prompt; /* where commands are typed */
} CastleLayout;

/* A map shows one floor, and of that only the rooms that have been visited. */
static inline bool room_is_on_map(const Castle *castle, int room)
{
    return castle->rooms[room].visited && castle->rooms[room].place.floor == room_here(castle)->place.floor;
}

CastleLayout castle_lay_out(const CastleView *view, const Scene *scene);

void castle_draw_picture(const CastleView *view, const Scene *scene, Rect rect);
void castle_draw_ending(void *view, const Scene *scene, Rect rect);
void castle_draw_map(CastleView *view, const Scene *scene, Rect rect);
void castle_draw_page(CastleView *view, const Scene *scene, Rect rect);
void castle_draw_gauges(const CastleView *view, const Scene *scene, Rect rect);
void castle_draw_buttons(CastleView *view, const Scene *scene, Rect rect);

void castle_draw_marquee(Ui *ui, Rect rect);
void castle_draw_mode_picture(Ui *ui, Rect rect, int mode);
void castle_draw_rules(Ui *ui, Rect *page, int mode);

void castle_draw_cells(void *view, const Scene *scene, Canvas *canvas, bool is_small);

/* Turns the story back by some pages, or forward for a negative number: in a window and in a terminal. */
void castle_scroll_page(CastleView *view, int pages_back);
void castle_scroll_cells(CastleView *view, int pages_back);
