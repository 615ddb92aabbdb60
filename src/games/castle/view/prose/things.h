/* things.h: everything in the castle that has a noun, and the free answers that are about such things.
 *   things/      the tables: the scenery of each floor, and what is tied to no room
 *   things.c     which thing some words mean        examining.c  what is seen in it
 *   idling.c     deeds that change nothing          crow.c       the crow's talk, and its hints
 *   advice.h     what the crow would do
 *   answering.c  which of those a sentence gets
 * tests/unit/test_castle_things.c fails if the prose has a noun that is in none of the tables. */
#pragma once

#include "games/castle/view/parser/words.h"
#include "games/castle/view/prose/story.h"

/* What a thing is, as far as an answer cares. */
typedef enum {
    THING_SCENERY,
    THING_DISTANT,   /* out of reach: the moon */
    THING_AIRY,      /* there is nothing to get hold of: a smell, the dark */
    THING_EDIBLE,    /* or it was once */
    THING_SEAT,      /* to sit or lie on */
    THING_MERE_WORD, /* it has an answer for whoever types it, and no button */
    THING_WINDOW,
    THING_MIRROR,
    THING_LIFT,
    THING_DAYLIGHT,
    THING_STAIRS,
    THING_DOOR,
    THING_WALL,
    THING_CASTLE,
    THING_ROOM,
    THING_MAP,
    THING_SELF,
    THING_CROW,
    THING_TREASURE,
    THING_ITEM,
    THING_MONSTER,
} ThingKind;

typedef struct {
    ThingKind kind;
    RoomSet rooms;   /* whose text names it; 0 for what is tied to no room */
    Item item;       /* for THING_ITEM */
    Monster monster; /* that it is, or that it belongs to */
    /* The words for it, with a space between each two: its name, its other nouns, the nouns of its parts, and
     * their adjectives. They have small letters and no particles. Several things may share a word. */
    Phrase called;
    Phrase answer; /* to "examine" */
} Thing;

/* For Thing.rooms: set_of, in a form that a table can use. */
#define IN(room) ((RoomSet)1 << (room))

/* things/. Each table ends with a thing that has no words. */
extern const Thing GROUND_FLOOR_THINGS[], UPSTAIRS_THINGS[], CELLAR_THINGS[], COMMON_THINGS[];
/* Adjectives that belong to no one thing. The parser accepts them, and they change no meaning. */
extern const char *const THING_FILLERS;

/* things.c */
int thing_count(void);
const Thing *thing_at(int index);
Label thing_name(const Thing *thing, Language language);
bool thing_is_called(const Thing *thing, Span word);
/* It is in this room, or carried. In the dark it may be at hand and yet not be seen. */
bool thing_is_at_hand(const Castle *castle, const Thing *thing);
/* The thing that fits most of the words, and of several such, one that is at hand. NULL for no words. */
const Thing *thing_meant(const Castle *castle, Nouns nouns);
/* NULL for an item that is not one: NO_ITEM. */
const Thing *thing_for_item(Item item);
/* The first of the rooms that has been seen by a light, or NO_ROOM. */
int room_seen_among(const Castle *castle, RoomSet rooms);

/* examining.c */
void tell_thing(Teller teller, const Thing *thing);
bool is_hidden_by_dark(const Castle *castle, const Thing *thing);
/* If the thing is somewhere else, or hidden by the dark, it says so and returns true. */
bool tell_if_out_of_sight(Teller teller, const Thing *thing);
/* How a fight would go, with what the player has now. */
void tell_odds(Teller teller, Monster monster);
/* For "examine kitchen", with the rooms that the words may name. */
void tell_other_room(Teller teller, RoomSet rooms);
/* For "look north". */
void tell_way(Teller teller, Way way);

/* idling.c. The thing may be NULL. */
void tell_idle(Teller teller, Verb verb, const Thing *thing);

/* crow.c */
/* Each hint since the last turn is plainer than the one before. */
void tell_hint(Teller teller);
void tell_crow_on_thing(Teller teller, const Thing *topic);
void tell_crow_on_rooms(Teller teller, RoomSet rooms);

/* answering.c. For every verb from VERB_EXAMINE on. */
void tell_answer(Teller teller, const Sentence *sentence);
