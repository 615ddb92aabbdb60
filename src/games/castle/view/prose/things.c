/* Which thing some words mean, and whether it is at hand. */
#include "games/castle/view/prose/things.h"

#include "base/memory.h"

/* Where a word fits two things equally well, the earlier table wins. */
static const Thing *const TABLES[] = {GROUND_FLOOR_THINGS, UPSTAIRS_THINGS, CELLAR_THINGS, COMMON_THINGS};

/* NULL past the last. */
const Thing *thing_at(int index)
{
    for (int table = 0; table < COUNT_OF(TABLES); table++) {
        for (const Thing *thing = TABLES[table]; thing->called[ENGLISH]; thing++) {
            if (index == 0)
                return thing;
            index--;
        }
    }
    return NULL;
}

int thing_count(void)
{
    int count = 0;
    for (int table = 0; table < COUNT_OF(TABLES); table++)
        for (const Thing *thing = TABLES[table]; thing->called[ENGLISH]; thing++)
            count++;
    return count;
}

Label thing_name(const Thing *thing, Language language)
{
    if (thing->kind == THING_ITEM)
        return text_format("%s", ITEM_WORDS[thing->item].name[language]);
    if (thing->kind == THING_MONSTER && thing->monster)
        return text_format("%s", MONSTER_WORDS[thing->monster].name[language]);
    Span words = span_of(thing->called[language]);
    Span first = span_cut(&words, ' ');
    return text_format("%.*s", (int)first.size, first.data);
}

bool thing_is_called(const Thing *thing, Span word)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Span words = span_of(thing->called[language]);
        while (words.size)
            if (span_equals(span_cut(&words, ' '), word))
                return true;
    }
    return false;
}

static bool leads_to(const Room *room, int beyond)
{
    for (Way way = 0; way < WAYS; way++)
        if (room->exits[way] == beyond)
            return true;
    return false;
}

bool thing_is_at_hand(const Castle *castle, const Thing *thing)
{
    const Room *room = room_here(castle);
    if (thing->kind == THING_LIFT && !castle->rooms[LIFT].exists)
        return false;
    if (thing->rooms)
        return set_has(thing->rooms, castle->here);
    if (thing->monster)
        return room->monster == (int)thing->monster;
    switch (thing->kind) {
    case THING_MONSTER: return room->monster != NO_MONSTER;
    case THING_STAIRS: return room->exits[UP] || room->exits[DOWN];
    case THING_DAYLIGHT: return leads_to(room, WAY_OUT);
    case THING_ITEM:
        return thing->item == BARE_HANDS || castle->owned[thing->item] || room->key == (int)thing->item;
    default: return true;
    }
}

/* One more word that fits outweighs being at hand. Of the things at hand, what has just turned up comes
 * first: beside a Werewolf, "head" is his. Of those that are not, one that has been seen does. */
static int fitness(const Castle *castle, const Thing *thing, Nouns nouns)
{
    enum { SEEN_BEFORE = 1, AT_HAND = 2, TURNED_UP = 3, WORD = 4 };
    int fit = 0;
    for (int i = 0; i < nouns.count; i++)
        if (thing_is_called(thing, nouns.list[i]))
            fit += WORD;
    if (fit == 0)
        return 0;
    if (thing_is_at_hand(castle, thing)) {
        bool lies_here = thing->item && room_here(castle)->key == (int)thing->item;
        return fit + (thing->monster || lies_here ? TURNED_UP : AT_HAND);
    }
    if (thing->kind == THING_ITEM || room_seen_among(castle, thing->rooms) != NO_ROOM)
        return fit + SEEN_BEFORE;
    return fit;
}

const Thing *thing_meant(const Castle *castle, Nouns nouns)
{
    const Thing *best = NULL;
    int best_fit = 0;
    for (int table = 0; table < COUNT_OF(TABLES); table++) {
        for (const Thing *thing = TABLES[table]; thing->called[ENGLISH]; thing++) {
            int fit = fitness(castle, thing, nouns);
            if (fit > best_fit) {
                best = thing;
                best_fit = fit;
            }
        }
    }
    return best;
}

const Thing *thing_for_item(Item item)
{
    for (const Thing *thing = COMMON_THINGS; thing->called[ENGLISH]; thing++)
        if (item != NO_ITEM && thing->item == item)
            return thing;
    return NULL;
}

int room_seen_among(const Castle *castle, RoomSet rooms)
{
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (set_has(rooms, room) && castle->rooms[room].seen)
            return room;
    return NO_ROOM;
}
