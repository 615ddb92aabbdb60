/* What is seen in a thing, a way or another room. */
#include "games/castle/view/prose/advice.h"
#include "games/castle/view/prose/things.h"

/* These are known by touch or by ear. */
static bool needs_no_light(const Thing *thing)
{
    switch (thing->kind) {
    case THING_SELF:
    case THING_CROW:
    case THING_ROOM:
    case THING_DOOR:
    case THING_WALL:
    case THING_STAIRS:
    case THING_DAYLIGHT:
    case THING_MAP:
    case THING_MERE_WORD:
    case THING_TREASURE: return true;
    case THING_ITEM: return thing->item < COPPER_KEY;
    case THING_MONSTER: return thing->monster == NO_MONSTER;
    case THING_AIRY: return !thing->rooms;
    default: return false;
    }
}

bool is_hidden_by_dark(const Castle *castle, const Thing *thing)
{
    return !castle_is_lit(castle) && !needs_no_light(thing);
}

static void tell_absence(Teller teller, const Thing *thing)
{
    Language language = teller.language;
    Label name = thing_name(thing, language);
    int room = room_seen_among(teller.castle, thing->rooms);
    if (is_for_sale((int)thing->item))
        tell(teller, TONE_ASIDE, "%s{은} 아직 없다. 까마귀가 금화 %d닢에 판다.",
             "You have no %s. The crow asks %d gold.", name.text, PRICES[thing->item]);
    else if (room != NO_ROOM && thing->kind != THING_WINDOW)
        tell(teller, TONE_ASIDE, "%s{은} 여기 없다. %s에서 보았다.", "You see no %s here. Try the %s.",
             name.text, ROOM_WORDS[room].name[language]);
    else
        tell(teller, TONE_ASIDE, "여기에 그런 것은 보이지 않는다.", "You see no such thing here.");
}

/* The dark gives the same answer whether the thing is here or not, so that it gives nothing away. */
bool tell_if_out_of_sight(Teller teller, const Thing *thing)
{
    const Castle *castle = teller.castle;
    if (is_hidden_by_dark(castle, thing)) {
        tell(teller, TONE_ASIDE, "너무 어두워서 있는지 없는지도 모르겠다. 횃불이 필요하다.",
             "It is too dark to tell if there is any such thing. You need a torch.");
        return true;
    }
    if (thing_is_at_hand(castle, thing))
        return false;
    tell_absence(teller, thing);
    return true;
}

/* The bounds follow the table of fights won in docs/castle.md: from 78, 64 and 43 in a hundred. */
static const char *odds_at(int danger, Language language)
{
    if (danger <= 4)
        return SAY(language, "거의 이긴다", "you should win");
    if (danger <= 6)
        return SAY(language, "세 번에 두 번은 이긴다", "you would win two times in three");
    if (danger <= 10)
        return SAY(language, "반반이다", "it is about even");
    return SAY(language, "아마 진다. 도망이 낫다", "you would probably lose. Better to run");
}

void tell_odds(Teller teller, Monster monster)
{
    Item weapon = best_weapon(teller.castle, monster);
    int danger = castle_danger(monster, weapon, teller.castle->owned[ARMOUR]);
    tell(teller, TONE_HEADING, "지금 %s{으로} 싸우면 %s.", "With your %s, %s.",
         ITEM_WORDS[weapon].name[teller.language], odds_at(danger, teller.language));
}

static void tell_monster(Teller teller)
{
    Monster monster = (Monster)room_here(teller.castle)->monster;
    if (!castle_is_lit(teller.castle)) {
        tell(teller, TONE_PLAIN, "크고, 가깝고, 이쪽을 보고 있다. 더 알려면 횃불이 있어야 한다.",
             "It is large, and near, and it can see you. A torch would tell you more.");
        return;
    }
    for (const Thing *thing = COMMON_THINGS; thing->called[ENGLISH]; thing++)
        if (thing->kind == THING_MONSTER && thing->monster == monster)
            tell_phrase(teller, TONE_PLAIN, thing->answer);
    tell_odds(teller, monster);
}

static void tell_self(Teller teller)
{
    const Castle *castle = teller.castle;
    if (castle->strength <= FAINT_STRENGTH)
        tell(teller, TONE_PLAIN, "다리가 후들거린다. 까마귀가 벌써 장부를 꺼내고 있다.",
             "Your legs are shaking. The crow has its ledger out already.");
    else if (castle->kills)
        tell(teller, TONE_PLAIN, "괴물을 물리친 얼굴이다. 본인이 제일 놀랐다.",
             "You have the face of one who has beaten a monster, and is still surprised.");
    else
        tell(teller, TONE_PLAIN, "비에 젖었고 길을 잃었지만, 아직은 한 덩어리다.",
             "Wet, lost, and so far in one piece.");
    tell_pack(teller);
}

static void tell_treasure(Teller teller)
{
    const Castle *castle = teller.castle;
    int here = room_here(castle)->treasure;
    if (here && castle_is_lit(castle))
        tell(teller, TONE_PLAIN, "금화 %d닢. 새겨진 왕이 하나같이 주워 달라는 얼굴이다.",
             "%d coins, and on each a king who is asking to be picked up.", here);
    else
        tell(teller, TONE_PLAIN, "주머니에 금화가 %d닢 있다. 다시 세어도 늘지 않는다.",
             "You have %d gold. Counting it again does not help.", castle->wealth);
}

void tell_thing(Teller teller, const Thing *thing)
{
    if (tell_if_out_of_sight(teller, thing)) {
        if (is_for_sale((int)thing->item)) /* so that one can look before buying */
            tell_phrase(teller, TONE_PLAIN, thing->answer);
        return;
    }
    switch (thing->kind) {
    case THING_SELF: tell_self(teller); break;
    case THING_TREASURE: tell_treasure(teller); break;
    case THING_MONSTER: tell_monster(teller); break;
    case THING_ROOM: tell_room(teller); break;
    case THING_MAP: tell_map(teller); break;
    default: tell_phrase(teller, TONE_PLAIN, thing->answer);
    }
    if (thing->kind == THING_DOOR)
        tell_exits(teller);
    if (thing->kind == THING_MIRROR)
        tell_inscription(teller);
}

void tell_other_room(Teller teller, RoomSet rooms)
{
    const Castle *castle = teller.castle;
    int room = room_seen_among(castle, rooms);
    if (set_has(rooms, castle->here) && castle_is_lit(castle)) {
        tell_room(teller);
    } else if (room != NO_ROOM) {
        tell(teller, TONE_ASIDE, "%s{을} 떠올려 본다.", "You think back to the %s.",
             ROOM_WORDS[room].name[teller.language]);
        tell_phrase(teller, TONE_PLAIN, ROOM_WORDS[room].description);
    } else {
        tell(teller, TONE_ASIDE, "아직 보지 못한 곳이다. 까마귀는 알지도 모른다.",
             "You have not seen it yet. You might ask the crow about it.");
    }
}

void tell_way(Teller teller, Way way)
{
    const Castle *castle = teller.castle;
    const Room *room = room_here(castle);
    int beyond = room->exits[way];
    Action step = {.kind = CASTLE_GO, .a = (int)way};
    if (beyond == NO_ROOM)
        tell_refusal(teller, REFUSED_WALL, step);
    else if (room->locks[way] && !castle->owned[room->locks[way]])
        tell_refusal(teller, REFUSED_LOCKED, step);
    else if (room->walked[way] && castle->rooms[beyond].seen)
        tell(teller, TONE_PLAIN, "그쪽은 %s{으로} 이어진다.", "That way is the %s.",
             ROOM_WORDS[beyond].name[teller.language]);
    else
        tell(teller, TONE_PLAIN, "길은 있는데, 무엇이 있는지는 가 봐야 안다.",
             "There is a way, and only one way to learn where it leads.");
}
