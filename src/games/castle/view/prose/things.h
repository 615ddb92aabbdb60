/* things.h: everything in the castle that has a noun, and the free answers that are about such things. */
#pragma once

#include "games/castle/view/prose/story.h"

/* What a thing is, as far as a command cares. */
typedef enum {
    THING_SCENERY, /* it is in its rooms, and can only be looked at */
    THING_DISTANT, /* the same, but out of reach: the moon */
    THING_EDIBLE,  /* the same, but one might try to eat or drink it */
    THING_WINDOW,
    THING_SEAT, /* to sit or lie on */
    THING_MIRROR,
    THING_LIFT,
    THING_STAIRS,
    THING_DOOR,
    THING_CASTLE,
    THING_ROOM, /* "room", "here" */
    THING_SELF,
    THING_CROW,
    THING_TREASURE,
    THING_ITEM,    /* `item` says which; NO_ITEM for "key", which may be any of the three */
    THING_MONSTER, /* `monster` says which; NO_MONSTER for "monster", which may be any */
} ThingKind;

typedef struct {
    ThingKind kind;
    RoomSet rooms; /* whose text names it; 0 for what is not tied to a room */
    Item item;
    Monster monster;
    /* Its nouns, with a comma between each two: "herb garden,garden,mint". The first is its name. They are
     * in small letters, with no particles, and a plural is listed only if the text uses it. Several things
     * may share a noun. */
    Phrase called;
    Phrase answer; /* to "examine" */
} Thing;

/* things.c */
int thing_count(void);
const Thing *thing_at(int index);
/* Of the things that have this noun, in either language: one that is at hand, or else the first. NULL if
 * none has. Spaces in a Korean noun do not matter. */
const Thing *thing_called(const Castle *castle, Span noun);
/* It is in this room, or carried. In the dark it may be at hand and yet not be seen. */
bool thing_is_at_hand(const Castle *castle, const Thing *thing);
/* The first thing of a kind. */
const Thing *thing_of_kind(ThingKind kind);
const Thing *thing_for_item(Item item);
/* Words that the text puts before its nouns, with a space between each two. They change no meaning. */
extern const Phrase THING_ADJECTIVES;

/* examining.c */
/* It has an answer for the dark too, and for a thing that is somewhere else. */
void tell_thing(Teller teller, const Thing *thing);
/* For "examine kitchen", with the rooms that the words may name. */
void tell_other_room(Teller teller, RoomSet rooms);
/* For "look north". */
void tell_way(Teller teller, Way way);

/* Deeds that change nothing in this castle. */
typedef enum {
    IDLE_TAKE, /* of what cannot be picked up: "take stairs" */
    IDLE_EAT,  /* of what is not food */
    IDLE_HIT,  /* of what is not a monster: also break, kick, cut */
    IDLE_USE,
    IDLE_BUY, /* of what is not for sale */
    IDLE_ENTER,
    IDLE_OPEN,
    IDLE_CLOSE,
    IDLE_UNLOCK,
    IDLE_PUSH, /* also pull, move, turn, lift */
    IDLE_TOUCH,
    IDLE_KNOCK,
    IDLE_CLIMB,
    IDLE_READ,
    IDLE_SEARCH, /* also dig, look under */
    IDLE_SMELL,
    IDLE_LISTEN,
    IDLE_DRINK,
    IDLE_BURN,
    IDLE_DROP, /* also put, take off, put out */
    IDLE_THROW,
    IDLE_GIVE, /* also sell, feed */
    IDLE_WEAR,
    IDLE_PLAY,
    IDLE_KISS, /* also hug, pet */
    IDLE_SIT,
    IDLE_STAND, /* "get up" */
    IDLE_SLEEP, /* also rest, lie down */
    IDLE_WAIT,
    IDLE_JUMP,
    IDLE_SWIM,
    IDLE_HIDE,
    IDLE_SING,
    IDLE_DANCE,
    IDLE_SHOUT,
    IDLE_PRAY,
    IDLE_THINK,
    IDLE_CRY, /* also laugh */
    IDLE_GREET,
    IDLE_THANK,
    IDLE_SWEAR,
    IDLE_MAGIC, /* "xyzzy" */
    IDLE_SAVE,  /* also load */
    IDLE_UNDO,
    IDLE_RESTART,
    IDLE_DEEDS,
} IdleDeed;

/* idling.c. The thing may be NULL. */
void tell_idle(Teller teller, IdleDeed deed, const Thing *thing);

/* crow.c. `times_asked` counts the hints that were given since the last turn: each is plainer than the one
 * before. */
void tell_hint(Teller teller, int times_asked);
/* For "talk to crow", or to anything else. With NULL it is the crow, whose talk is a hint. */
void tell_talk(Teller teller, const Thing *listener, int times_asked);
/* For "ask crow about sword", and "ask crow about kitchen" or "about the way out". */
void tell_crow_on_thing(Teller teller, const Thing *topic);
void tell_crow_on_rooms(Teller teller, RoomSet rooms);
