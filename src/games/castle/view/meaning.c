/* What a sentence means here and now: "3" may answer a question, "it" is the last thing spoken of, and "in"
 * is a different way in each room. */
#include "games/castle/view/view.h"

#include "games/castle/view/prose/things.h"

/* ---- What was left unsaid ---- */

/* "again" repeats the last command, and "two more" does so with another amount. */
static Sentence repeated(Sentence last, const Sentence *again)
{
    if (again->has_amount && (last.verb == VERB_EAT || (last.verb == VERB_BUY && last.item == FOOD))) {
        last.has_amount = true;
        last.amount = again->amount;
    } else if (again->has_amount && again->amount != 1) {
        return *again;
    }
    return last;
}

/* "kill it" and "take it" are about what is in the room, unless something has just been looked at. */
static Sentence with_it(Sentence sentence, const Sentence *last)
{
    bool has_own_object =
        sentence.verb == VERB_FIGHT || sentence.verb == VERB_PICK_UP || sentence.verb == VERB_RUN;
    if (names_a_thing(&sentence) || sentence.has_way || sentence.verb == VERB_NONE
        || sentence.verb == VERB_GO)
        return sentence;
    if (has_own_object && (last->verb != VERB_EXAMINE || sentence.verb == VERB_RUN))
        return sentence;
    sentence.item = last->item;
    sentence.nouns = last->nouns;
    sentence.named = last->named;
    sentence.monster = last->monster;
    if (sentence.verb == VERB_EAT && last->verb == VERB_BUY && !sentence.has_amount) {
        sentence.has_amount = last->has_amount;
        sentence.amount = last->amount;
    }
    return sentence;
}

static Verb verb_for_using(Item item)
{
    if (item == FOOD)
        return VERB_EAT;
    if (is_weapon(item))
        return VERB_FIGHT;
    return is_for_sale((int)item) ? VERB_USE : VERB_UNLOCK;
}

/* A line with no verb answers the last question, picks from the shop's list, or names what to use. */
static Sentence fill_in(const Castle *castle, Question question, Sentence sentence)
{
    bool is_amount = sentence.has_amount && (!sentence.item || sentence.item == FOOD) && !sentence.named;
    bool is_number = sentence.has_amount && !sentence.item;
    bool is_vague = verb_is_vague(sentence.verb);
    bool picks_from_list = castle->is_shopping && sentence.verb == VERB_NONE;
    if (is_amount && question == ASKS_FOOD_TO_BUY && (is_vague || sentence.verb == VERB_BUY)) {
        sentence.verb = VERB_BUY;
        sentence.item = FOOD;
    } else if (!is_vague) {
        return sentence;
    } else if (sentence.has_way || sentence.rooms || sentence.goes_back) {
        sentence.verb = question == ASKS_WAY_TO_RUN ? VERB_RUN : VERB_GO;
    } else if (is_amount && question == ASKS_FOOD_TO_EAT) {
        sentence.verb = VERB_EAT;
    } else if (picks_from_list && is_number && sentence.amount == 0) {
        sentence.verb = VERB_LEAVE;
    } else if (picks_from_list && (is_number || sentence.item)) {
        sentence.verb = VERB_BUY;
    } else if (sentence.item) {
        sentence.verb = verb_for_using(sentence.item);
    } else if (question == ASKS_WEAPON && sentence.named == NAMES_HANDS) {
        sentence.verb = VERB_FIGHT;
    }
    return sentence;
}

/* Words for leaving first close whatever is open, and only then mean what they otherwise would. */
static Verb verb_here(const CastleView *view, const Castle *castle, const Sentence *sentence)
{
    bool is_asked = view->question != ASKS_NOTHING;
    bool can_close = castle->is_shopping || is_asked;
    bool is_bare = !names_a_thing(sentence);
    switch (sentence->verb) {
    case VERB_STOP: return can_close && view->question != ASKS_TO_QUIT ? VERB_LEAVE : VERB_QUIT;
    case VERB_OUT: return can_close && is_bare ? VERB_LEAVE : VERB_OUT;
    case VERB_NO: return can_close ? VERB_LEAVE : VERB_NO;
    case VERB_BACK:
        if (view->question == ASKS_WAY_TO_RUN)
            return VERB_RUN;
        return can_close ? VERB_LEAVE : VERB_GO;
    case VERB_HURRY: return room_here(castle)->monster ? VERB_RUN : VERB_GO;
    case VERB_PICK_UP:
        return castle->is_shopping && is_for_sale((int)sentence->item) ? VERB_BUY : VERB_PICK_UP;
    default: return sentence->verb;
    }
}

static bool names_part_of_monster(const Castle *castle, const Sentence *sentence)
{
    for (int i = 0; i < sentence->nouns.count; i++) {
        const Thing *thing = thing_meant(castle, (Nouns){.list = {sentence->nouns.list[i]}, .count = 1});
        if (thing && thing->kind == THING_MONSTER)
            return true;
    }
    return false;
}

/* A deed that is aimed at the wrong kind of thing is only answered: "take the throne", "eat the sword". */
static Verb verb_for_object(const Castle *castle, const Sentence *sentence)
{
    unsigned named = sentence->named & ~(unsigned)NAMES_ROOM;
    bool has_other = named || sentence->rooms;
    bool has_scenery = sentence->rooms || (named & ~(unsigned)(NAMES_SELF | NAMES_HANDS));
    switch (sentence->verb) {
    case VERB_NONE:
        if (has_other && !(named & NAMES_SIDE))
            return VERB_EXAMINE;
        break;
    case VERB_GO:
    case VERB_ENTER: {
        bool has_aim = sentence->has_way || sentence->rooms || sentence->goes_back;
        bool is_thing = named & ~(unsigned)(NAMES_PASSAGE | NAMES_CASTLE | NAMES_SELF | NAMES_SIDE);
        if (is_thing && !has_aim)
            return VERB_EXAMINE;
        break;
    }
    case VERB_USE:
        if (named & NAMES_KEY)
            return VERB_UNLOCK;
        if (has_other && !sentence->item)
            return VERB_TOUCH;
        break;
    case VERB_PICK_UP:
        if (is_for_sale((int)sentence->item) || (has_scenery && !sentence->item && !(named & NAMES_LOOT)))
            return VERB_CARRY;
        break;
    case VERB_EAT:
        if (sentence->item != FOOD && (sentence->item || has_scenery))
            return VERB_TASTE;
        break;
    case VERB_FIGHT: {
        bool is_subject =
            named == NAMES_SELF
            && span_equals(sentence->nouns.list[0], span_of("나")); /* "나 싸울래", and not "hit me" */
        bool names_monster = (named & NAMES_MONSTER) || names_part_of_monster(castle, sentence);
        if ((named == NAMES_SELF && !is_subject) || (has_scenery && !names_monster))
            return VERB_BREAK;
        break;
    }
    default: break;
    }
    return sentence->verb;
}

/* ---- Which way ---- */

/* Of several doors to a room, the one that was come through, or else one that has been tried. */
static Way way_to(const CastleView *view, const Castle *castle, RoomSet rooms)
{
    const Room *room = room_here(castle);
    if (view->came_by != NO_WAY && set_has(rooms, room->exits[opposite_way(view->came_by)]))
        return opposite_way(view->came_by);
    Way found = NO_WAY;
    for (Way way = 0; way < WAYS; way++)
        if (set_has(rooms, room->exits[way])
            && (found == NO_WAY || (room->walked[way] && !room->walked[found])))
            found = way;
    return found;
}

/* NO_WAY unless there is exactly one from `first` on. */
static Way only_way(const Room *room, Way first)
{
    Way found = NO_WAY;
    for (Way way = first; way < WAYS; way++) {
        if (room->exits[way] && found != NO_WAY)
            return NO_WAY;
        if (room->exits[way])
            found = way;
    }
    return found;
}

/* The rooms next door that the player can know of: the story tells of the lift and the way out. */
static RoomSet rooms_known(const Castle *castle)
{
    const Room *room = room_here(castle);
    RoomSet known = set_of(WAY_OUT);
    if (castle_is_lit(castle))
        known |= set_of(LIFT);
    for (Way way = 0; way < WAYS; way++)
        if (room->walked[way] && castle->rooms[room->exits[way]].seen)
            known |= set_of(room->exits[way]);
    return known;
}

/* A game that was resumed does not remember the last room, but it is plain if only one door has been used. */
static RoomSet rooms_behind(const CastleView *view, const Castle *castle)
{
    if (view->came_from != NO_ROOM)
        return set_of(view->came_from);
    RoomSet behind = 0;
    for (Way way = 0; way < WAYS; way++)
        if (room_here(castle)->walked[way])
            behind |= set_of(room_here(castle)->exits[way]);
    bool is_one_room = (behind & (behind - 1)) == 0;
    return is_one_room ? behind : 0;
}

static Way way_meant(const CastleView *view, const Castle *castle, const Sentence *sentence)
{
    const Room *room = room_here(castle);
    bool is_at_the_gate = castle->here == ENTRANCE;
    if (sentence->goes_back)
        return way_to(view, castle, rooms_behind(view, castle));
    if (sentence->verb == VERB_OUT) {
        bool is_this_room = (sentence->named & NAMES_ROOM) || set_has(sentence->rooms, castle->here);
        if (is_this_room && !is_at_the_gate)
            return only_way(room, NORTH);
        return way_to(view, castle, set_of(WAY_OUT));
    }
    if (sentence->rooms) {
        RoomSet told_of = sentence->verb == VERB_RUN ? ~(RoomSet)0 : set_of(LIFT) | set_of(WAY_OUT);
        return way_to(view, castle, sentence->rooms & told_of & rooms_known(castle));
    }
    if (sentence->verb == VERB_CLIMB && room->exits[UP])
        return UP;
    if (sentence->verb == VERB_CLIMB || (sentence->named & NAMES_STAIRS))
        return only_way(room, UP);
    bool goes_in = sentence->verb == VERB_ENTER || (sentence->named & NAMES_CASTLE);
    if ((goes_in && is_at_the_gate) || (sentence->named & NAMES_DOOR))
        return only_way(room, NORTH);
    return NO_WAY;
}

Sentence castle_interpret(const CastleView *view, const Castle *castle, Sentence sentence)
{
    bool repeats_verb = sentence.says_again && has_no_object(&sentence) && sentence.verb == view->last.verb;
    if (view->last.verb != VERB_NONE && (sentence.verb == VERB_AGAIN || repeats_verb))
        sentence = repeated(view->last, &sentence);
    else if (sentence.says_it)
        sentence = with_it(sentence, &view->last);
    if (sentence.says_too && !sentence.verb && view->last.verb == VERB_BUY && sentence.item)
        sentence.verb = VERB_BUY;
    sentence = fill_in(castle, view->question, sentence);
    sentence.verb = verb_here(view, castle, &sentence);
    sentence.verb = verb_for_object(castle, &sentence);
    if (sentence.verb == VERB_BUY && sentence.is_count && !sentence.item) /* nothing else is counted */
        sentence.item = FOOD;
    return sentence;
}

Sentence castle_find_way(const CastleView *view, const Castle *castle, Sentence sentence)
{
    Verb verb = sentence.verb;
    bool moves = verb == VERB_GO || verb == VERB_RUN || verb == VERB_ENTER || verb == VERB_OUT;
    bool climbs_stairs = verb == VERB_CLIMB && (!names_a_thing(&sentence) || (sentence.named & NAMES_STAIRS));
    if (sentence.has_way || !(moves || climbs_stairs))
        return sentence;
    Way way = way_meant(view, castle, &sentence);
    if (way != NO_WAY)
        return (Sentence){.verb = verb == VERB_RUN ? VERB_RUN : VERB_GO, .has_way = true, .way = way};
    if (sentence.goes_back && verb == VERB_GO) /* the door led one way only, but there may be a way round */
        sentence.rooms = rooms_behind(view, castle);
    return sentence;
}
