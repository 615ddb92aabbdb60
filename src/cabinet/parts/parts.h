/* parts.h: what many screens draw. */
#pragma once

#include "cabinet/cabinet.h"

#define WARNING_PINK 0xffb0a6ffu /* a button that discards something */
#define GOLD_PAPER 0xffe27affu   /* behind a best result */

enum { CARD_MARGIN = 8, CARD_PADDING = 14, GRID_GAP = 6 };

/* hall.c */
void draw_hall(Cabinet *cabinet);

/* A machine's front in the hall, with a lit sign and a Back button. Returns the room inside it. */
Rect draw_page(Cabinet *cabinet, const char *title, Color color, float width);
Rect begin_page_scroll(Cabinet *cabinet, Rect window);
void draw_back_button(Cabinet *cabinet, Rect rect);

/* Dims all that is drawn so far, and makes it deaf. */
void cover_screen(Cabinet *cabinet);
/* Pops a panel up in the middle of `area`. Restore the lens once the panel is filled. */
Rect begin_card(Cabinet *cabinet, Rect area, float width, float height, float age, Lens *lens);
/* The title of a page or a card, in letters of `colors`, which ends with 0. */
void draw_heading(Ui *ui, const char *title, Rect rect, const Color *colors);
/* Has a screen reader say this at once. */
void announce(Ui *ui, const char *text);
/* Cuts as much off `page` as the text needs, and writes it there. */
void add_paragraph(Ui *ui, Rect *page, const char *text, TextStyle style);

/* A tinted box round some rows of a page. Cut the rows off `rest`, and then end it. */
typedef struct {
    Rect rest;
    size_t box; /* in the draw list: its height is not known until the end */
} Section;

Section begin_section(Ui *ui, const Rect *page, Color color);
void add_section_heading(Ui *ui, Section *section, Icon icon, const char *title, Color color);
void end_section(Ui *ui, Section section, Rect *page);

/* Equal cells, in as few rows as leaves each wide enough. */
typedef struct {
    Rect rect;
    int columns, rows;
} Grid;

Grid cut_grid(Rect *page, int count, float least_width, float cell_height);
Rect grid_cell(Grid grid, int index);

void draw_name_as_art(Ui *ui, const Game *game, Rect rect);
/* The same, on a lit sign. */
void draw_sign(Ui *ui, const Game *game, Rect rect);
/* One of a row of games to choose from. */
bool game_tab(Ui *ui, const Game *game, Rect rect, bool is_on);
/* A round badge with a place on it, from 1. */
void draw_medal(DrawList *list, Point centre, float radius, int place);
Color pale(Color color);

void draw_mute_button(Cabinet *cabinet, Rect rect);
void draw_devices(Cabinet *cabinet, Rect rect);
void draw_notice(Cabinet *cabinet);
void draw_field(Cabinet *cabinet, Field *field, Rect rect);
