/* Choosing the answer to a sentence that the rules never hear of. */
#include "games/castle/view/prose/things.h"

static bool is_crow(const Castle *castle, Span noun)
{
    const Thing *thing = thing_meant(castle, (Nouns){.list = {noun}, .count = 1});
    return thing && thing->kind == THING_CROW;
}

/* In "ask the crow about the dragon", the first crow is only the one who is asked. */
static Nouns topic_of(const Castle *castle, const Nouns *nouns)
{
    Nouns topic = {0};
    bool has_listener = false;
    for (int i = 0; i < nouns->count; i++) {
        if (!has_listener && is_crow(castle, nouns->list[i]))
            has_listener = true;
        else
            topic.list[topic.count++] = nouns->list[i];
    }
    return topic;
}

static const Thing *thing_in(const Castle *castle, const Sentence *sentence, Nouns nouns)
{
    const Thing *thing = thing_meant(castle, nouns);
    if (thing)
        return thing;
    return thing_for_item(sentence->item);
}

static bool is_one_room(RoomSet rooms)
{
    return (rooms & (rooms - 1)) == 0;
}

/* Some words are in the name of a room and of a thing too: "lift", "wine", "music room". */
static bool means_a_room(const Castle *castle, RoomSet rooms, const Thing *thing)
{
    if (!rooms || !thing)
        return rooms != 0;
    if (thing->kind == THING_ROOM)
        return is_one_room(rooms);
    return !thing_is_at_hand(castle, thing);
}

static void tell_examined(Teller teller, const Sentence *sentence)
{
    const Thing *thing = thing_in(teller.castle, sentence, sentence->nouns);
    if (means_a_room(teller.castle, sentence->rooms, thing))
        tell_other_room(teller, sentence->rooms);
    else if (sentence->has_way && (!thing || thing->kind == THING_DOOR))
        tell_way(teller, sentence->way);
    else if (thing)
        tell_thing(teller, thing);
    else
        tell_room(teller);
}

static void tell_talk(Teller teller, const Sentence *sentence)
{
    const Thing *topic = thing_in(teller.castle, sentence, topic_of(teller.castle, &sentence->nouns));
    if (means_a_room(teller.castle, sentence->rooms, topic))
        tell_crow_on_rooms(teller, sentence->rooms);
    else if (topic)
        tell_crow_on_thing(teller, topic);
    else
        tell_hint(teller);
}

void tell_answer(Teller teller, const Sentence *sentence)
{
    switch (sentence->verb) {
    case VERB_EXAMINE: tell_examined(teller, sentence); break;
    case VERB_TALK:
    case VERB_HINT: tell_talk(teller, sentence); break;
    case VERB_SCORE:
        tell_score(teller);
        tell(teller, TONE_ASIDE, "살아서 나가야 기록에 남는다.", "It counts only if you get out alive.");
        break;
    case VERB_EXITS:
        tell_exits(teller);
        tell_room_on_map(teller, teller.castle->here);
        break;
    case VERB_INVENTORY:
        tell_pack(teller);
        tell_gauges(teller);
        if (is_for_sale((int)sentence->item) && !teller.castle->owned[sentence->item])
            tell_crow_on_thing(teller, thing_for_item(sentence->item));
        break;
    default: tell_idle(teller, sentence->verb, thing_in(teller.castle, sentence, sentence->nouns));
    }
}
