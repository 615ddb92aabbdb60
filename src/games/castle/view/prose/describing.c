/* Describing the room that the player is in. */
#include "games/castle/view/prose/story.h"

#include "base/graphemes.h"

enum {
    UNSEEN_WORTH = 1000
}; /* more than any treasure, so the mirror prefers a room that has not been seen */

const MonsterWords *monster_as_seen(const Castle *castle, int monster)
{
    if (!castle_is_lit(castle))
        return &MONSTER_WORDS[NO_MONSTER];
    return &MONSTER_WORDS[monster];
}

/* "north, east and up" */
static void list_exits(Buffer *list, const Room *room, Language language)
{
    Way ways[WAYS];
    int count = 0;
    for (Way way = 0; way < WAYS; way++)
        if (room->exits[way])
            ways[count++] = way;
    for (int i = 0; i < count; i++) {
        if (i > 0 && i == count - 1)
            buffer_printf(list, "%s", SAY(language, ", ", " and "));
        else if (i > 0)
            buffer_printf(list, ", ");
        buffer_printf(list, "%s", WAY_NAMES[ways[i]][language]);
    }
}

/* The list of ways, and then a line for any that is special. */
void tell_exits(Teller teller)
{
    const Castle *castle = teller.castle;
    const Room *room = room_here(castle);
    Language language = teller.language;
    Buffer list = {0};
    list_exits(&list, room, language);
    if (castle_is_lit(castle))
        tell(teller, TONE_ASIDE, "길은 %s{으로} 나 있다.", "You can go %s.", buffer_text(&list));
    else
        tell(teller, TONE_ASIDE, "벽을 더듬어 보니 %s{으로} 갈 수 있다.", "By feel, you can go %s.",
             buffer_text(&list));
    buffer_free(&list);
    for (int way = 0; way < WAYS; way++) {
        const char *name = WAY_NAMES[way][language];
        if (room->exits[way] == WAY_OUT)
            tell(teller, TONE_GOOD, "%s 문틈으로 새벽빛이 새어 든다.", "Daylight shows under the %s door.",
                 name);
        if (room->exits[way] == LIFT && castle_is_lit(castle))
            tell(teller, TONE_ASIDE, "%s 승강기에 '내려가기만 함'이라고 쓰여 있다.",
                 "A notice on the lift, to the %s, says DOWN ONLY.", name);
        if (room->locks[way])
            tell(teller, TONE_ASIDE, "%s{으로} 가는 문은 잠겨 있다. %s{이} 맞겠다.",
                 "The way %s is locked, and takes the %s.", name,
                 ITEM_WORDS[room->locks[way]].name[language]);
    }
}

/* The richest room that has not been seen; or failing that, the richest that has; or NO_ROOM. */
static int room_to_hint_at(const Castle *castle)
{
    int best = NO_ROOM;
    int most = 0;
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        int worth = castle->rooms[room].treasure;
        if (worth > 0 && !castle->rooms[room].seen)
            worth += UNSEEN_WORTH;
        if (worth > most) {
            best = room;
            most = worth;
        }
    }
    return best;
}

/* The dressing chamber's mirror gives a hint, backward. */
void tell_inscription(Teller teller)
{
    Language language = teller.language;
    int room = room_to_hint_at(teller.castle);
    Label hint;
    if (room == NO_ROOM)
        hint = text_format("%s", SAY(language, "남은 보물은 없다", "No gold is left"));
    else
        hint =
            text_format(SAY(language, "보물은 %s에 있다", "Seek gold: %s"), ROOM_WORDS[room].name[language]);
    Buffer backward = {0};
    add_reversed(&backward, span_of(hint.text));
    tell(teller, TONE_GOOD, "거울에 글씨가 떠오른다: \"%s\"", "Writing swims up in the glass: \"%s\"",
         buffer_text(&backward));
    buffer_free(&backward);
}

/* In the dark, exits can still be felt and a monster heard. Nothing else is told. */
void tell_room(Teller teller)
{
    const Castle *castle = teller.castle;
    const Room *room = room_here(castle);
    if (castle_is_lit(castle)) {
        tell_phrase(teller, TONE_HEADING, ROOM_WORDS[castle->here].name);
        tell_phrase(teller, TONE_PLAIN, ROOM_WORDS[castle->here].description);
        if (castle->here == DRESSING_CHAMBER)
            tell_inscription(teller);
        if (room->treasure)
            tell(teller, TONE_GOOD, "금화 %d닢이 불빛에 반짝인다.", "%d gold coins wink in the torchlight.",
                 room->treasure);
        if (room->key)
            tell(teller, TONE_GOOD, "%s{이} 바닥에 떨어져 있다.", "The %s lies on the floor.",
                 ITEM_WORDS[room->key].name[teller.language]);
    } else {
        tell(teller, TONE_HEADING, "어둠 속", "In the dark");
        tell(teller, TONE_PLAIN, "코앞의 손도 보이지 않는다.", "You cannot see your hand before your face.");
    }
    tell_exits(teller);
    if (room->monster)
        tell_phrase(teller, TONE_BAD, monster_as_seen(teller.castle, room->monster)->sight);
}
