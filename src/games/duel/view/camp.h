/* camp.h: the screens between fights. Each file calls only those below it.
 *   camp.c     the panel that they share: a heading, what the hero carries, and the button that goes on
 *   choices.c  what the cards say: the heroes, the rewards and the rivals
 *   shop.c     the shop, and the briefing that stands in for it before the first fight
 *   cards.c    how a card looks, and the small things that explain themselves */
#pragma once

#include "games/duel/view/looks.h"

enum { CAMP_GAP = 6, CHIP_ROWS = 2, CHIPS_IN_ROW = 2 };

typedef struct {
    const Scene *scene;
    const Duel *duel;
    Ui *ui;
    Language language;
    Tips *tips;
    int *slot_to_forget;
    bool is_in_terminal;
    bool is_wide; /* so things stand side by side */
} Camp;

/* A skill or a relic in small: its picture and its name. */
typedef struct {
    const Look *look; /* NULL for none */
    Tip tip;
} Chip;

typedef struct {
    Label heading; /* it may be empty */
    Chip chips[CHIPS_IN_ROW];
} ChipRow;

/* One thing that may be chosen. */
typedef struct {
    const Look *look;
    Label title, facts, words;
    bool is_rival;  /* so it faces left */
    bool is_fierce; /* so it stands in a red burst */
    ChipRow rows[CHIP_ROWS];
} Card;

/* ---- choices.c ---- */

Card camp_card(const Camp *camp, int index);
/* The rival of the fight that comes next. */
Card camp_next_rival(const Camp *camp);

/* ---- shop.c ---- */

/* Each has two halves, which stand side by side or one over the other. */
void camp_draw_upgrades(const Camp *camp, Rect rect);
void camp_draw_skills(const Camp *camp, Rect rect);
void camp_draw_basics(const Camp *camp, Rect rect);

/* ---- cards.c ---- */

Chip camp_skill_chip(const Camp *camp, int seat, Skill skill);
Chip camp_relic_chip(const Camp *camp, Relic relic);
/* Words for a screen reader, and a line to themselves in a terminal. */
void camp_note(const Camp *camp, const char *words, Rect rect);
/* Its title and its facts, which camp_draw_card leaves to its caller to note. */
Label camp_card_label(const Card *card);
void camp_draw_card(const Camp *camp, const Card *card, Rect rect);
