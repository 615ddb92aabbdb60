/* moves.h: Duel for outside bots (docs/duel.md).
 *   moves.c  the moves that may be made, and carrying one out
 *   sight.c  what the screen tells, as JSON
 *   ids.c    the word for each thing, in both of those */
#pragma once

#include "games/bot_play.h"
#include "games/duel/rules/rules.h"
#include "games/duel/view/puzzle_view.h"

/* ---- moves.c ---- */

extern const BotPlay DUEL_BOT_PLAY;

/* The swaps that would not spring back. There are none unless it is this seat's turn to choose. */
int duel_offered_swaps(const Duel *duel, int seat, Swap swaps[MOST_SWAPS]);
/* "swap 2 3 right" */
Label duel_swap_name(Swap swap);
/* The move that takes a card of the camp: "hero witch" */
Label duel_card_name(const Duel *duel, int card);
/* The first puzzle shows its move unasked. */
HintGrade duel_hint_on_show(const Duel *duel);

/* ---- sight.c ---- */

void duel_tell_state(const void *state, int seat, JsonWriter *json);

/* ---- ids.c ---- */

extern const char *const DUEL_TILE_IDS[TILE_KINDS];
extern const char *const DUEL_SKILL_IDS[SKILLS];
extern const char *const DUEL_RELIC_IDS[RELICS_AND_TRAITS];
extern const char *const DUEL_HERO_IDS[HEROES];
extern const char *const DUEL_UPGRADE_IDS[UPGRADES];
