/* names.h: what things in the castle are called, and how they are described. */
#pragma once

#include "games/castle/rules/rules.h"
#include "media/color.h"

typedef struct {
    Phrase name;
    const char *called; /* the words that name it in a command */
    const char *figure;
    Color wall;         /* 0 out of doors */
    Phrase description; /* never of its exits: those are told from the plan */
} RoomWords;

typedef struct {
    Phrase name;
    const char *figure;
    Phrase sight, attack, death; /* as the player comes in, as it strikes first, and as it dies */
} MonsterWords;

typedef struct {
    Phrase name;
    const char *figure;
    Color tint;
} ItemWords;

extern const RoomWords ROOM_WORDS[ROOMS];
extern const MonsterWords MONSTER_WORDS[MONSTERS];
extern const ItemWords ITEM_WORDS[ITEMS];
extern const Phrase WAY_NAMES[WAYS];

const char *floor_name(int floor, Language language);
