/* What the crow says: its hints, and what it thinks of things. */
#include "games/castle/view/prose/advice.h"
#include "games/castle/view/prose/things.h"

#include "base/memory.h"

static void say(Teller teller, const char *words)
{
    tell(teller, TONE_GOOD, "까마귀: \"%s\"", "The crow: \"%s\"", words);
}

static const char *where_is(const Castle *castle, int room, Language language)
{
    switch (castle->rooms[room].place.floor) {
    case CELLAR: return SAY(language, "지하", "in the cellar");
    case GROUND_FLOOR: return SAY(language, "1층", "on the ground floor");
    default: return SAY(language, "2층", "upstairs");
    }
}

/* ---- Hints ---- */

/* The first hint. Those that are missing have a name in them: see nudge. */
static const Phrase NUDGES[ADVICE_KINDS] = {
    [ADVISE_NOTHING] = {"미안하오. 이번에는 나도 수가 없소.", "I'm sorry. This time I see no way."},
    [ADVISE_GEAR] = {"그 차림으로 가려고? 내 보따리부터 보시오.", "Going like that? Look in my pack first."},
    [ADVISE_FOOD] = {"금화는 먹을 수 없소. 내가 파는 건 되지만.",
                     "You can't eat gold. I sell something that you can."},
    [ADVISE_MEAL] = {"방금 그 소리, 괴물이 아니라 당신 배요.", "That growl was no monster. It was you."},
    [ADVISE_FEAST] = {"출구가 코앞이오. 배부른 사람이 점수도 높지.",
                      "The way out is right here. The well fed score best."},
    [ADVISE_TAKING] = {"나라면 반짝이는 걸 두고 가진 않겠소.", "I never leave a shiny thing lying."},
    [ADVISE_GOLD] = {"그 주머니로는 끝까지 못 가오. 금화부터 찾으시오.",
                     "That purse won't see you out. Find some gold first."},
    [ADVISE_FIGHT] = {"이번에는 물러설 때가 아니오.", "This is no time to be shy."},
    [ADVISE_RUNNING_PAST] = {"괴물마다 다 상대해 줄 필요는 없소.", "You needn't fight all that you meet."},
    [ADVISE_RETREAT] = {"빈속으로 싸우는 건 아니오.", "Never fight on an empty stomach."},
};

static Label nudge(const Castle *castle, Advice advice, Language language)
{
    if (advice.kind == ADVISE_KEY)
        return sentence_label(SAY(language, "%s부터 찾으시오. %s에 있소.", "You need the %s. It is %s."),
                              ITEM_WORDS[castle->rooms[advice.goal].key].name[language],
                              where_is(castle, advice.goal, language));
    if (advice.kind != ADVISE_WAY_OUT)
        return text_format("%s", NUDGES[advice.kind][language]);
    if (castle->mode == CASTLE_CLASSIC && advice.steps > 1 && !castle->rooms[LIFT].visited)
        return text_format("%s", SAY(language, "나가려면 먼저 올라가야 하오. 2층에서 승강기를 찾으시오.",
                                     "The way out is up, and then down. Find the lift, upstairs."));
    return text_format("%s", SAY(language, "이제 나갈 일만 남았소. 뒷현관의 새벽빛을 찾으시오.",
                                 "Only the way out is left. Look for daylight in the rear vestibule."));
}

/* The second hint says what to do. */
static Label plain_hint(const Castle *castle, Advice advice, Language language)
{
    Action action = advice.action;
    switch (action.kind) {
    case CASTLE_GO:
        if (advice.steps == 1)
            return sentence_label(SAY(language, "%s{이} 바로 옆이오.", "The %s is next door."),
                                  ROOM_WORDS[advice.goal].name[language]);
        return sentence_label(
            SAY(language, "%s{으로} 가시오. 여기서 %d걸음이오.", "Make for the %s, %d steps from here."),
            ROOM_WORDS[advice.goal].name[language], advice.steps);
    case CASTLE_BUY:
        return sentence_label(
            SAY(language, "%s{을} 사시오. 금화 %d닢이면 되오.", "Buy the %s. It comes to %d gold."),
            ITEM_WORDS[action.a].name[language], PRICES[action.a] * action.b);
    case CASTLE_EAT:
        return text_format(SAY(language, "힘이 %d뿐이오. 한 번에 많이 드시오.",
                               "Your strength is only %d. Eat, and plenty at once."),
                           castle->strength);
    case CASTLE_FIGHT:
        return sentence_label(SAY(language, "싸우시오. %s{이} 제일 낫겠소.", "Fight, and trust to your %s."),
                              ITEM_WORDS[action.a].name[language]);
    case CASTLE_RUN:
        if (advice.kind == ADVISE_RETREAT)
            return text_format("%s", SAY(language, "온 길로 도망쳐서 배부터 채우시오.",
                                         "Run back to an empty room, and eat."));
        return text_format("%s", SAY(language, "도망치시오. 가던 쪽으로 뛰면 일석이조요.",
                                     "Run, and run the way that you were going."));
    default:
        return text_format("%s", SAY(language, "바닥에 있는 걸 주우시오.", "Pick up what is on the floor."));
    }
}

/* The action as it would be typed. */
static Label command_for(Action action, Language language)
{
    switch (action.kind) {
    case CASTLE_GO:
        return sentence_label(SAY(language, "%s{으로} 가", "go %s"), WAY_NAMES[action.a][language]);
    case CASTLE_RUN:
        return sentence_label(SAY(language, "%s{으로} 도망", "run %s"), WAY_NAMES[action.a][language]);
    case CASTLE_EAT: return text_format(SAY(language, "음식 %d개 먹어", "eat %d food"), action.a);
    case CASTLE_BUY:
        if (action.a == FOOD)
            return text_format(SAY(language, "음식 %d개 사", "buy %d food"), action.b);
        return text_format(SAY(language, "%s 사", "buy %s"), ITEM_WORDS[action.a].name[language]);
    case CASTLE_FIGHT:
        if (action.a == BARE_HANDS)
            return text_format("%s", SAY(language, "싸워", "fight"));
        return sentence_label(SAY(language, "%s{으로} 싸워", "fight with %s"),
                              ITEM_WORDS[action.a].name[language]);
    default: return text_format("%s", SAY(language, "줍기", "take"));
    }
}

void tell_hint(Teller teller)
{
    Language language = teller.language;
    Advice advice = castle_advise(teller.castle);
    int given = teller.story->hints[language]++;
    if (given == 0 || advice.kind == ADVISE_NOTHING)
        say(teller, nudge(teller.castle, advice, language).text);
    else if (given == 1)
        say(teller, plain_hint(teller.castle, advice, language).text);
    else
        tell(teller, TONE_GOOD, "까마귀가 한숨을 쉬고 또박또박 말한다. \"%s.\"",
             "The crow sighs, and spells it out: \"%s.\"", command_for(advice.action, language).text);
    if (given == 0 && advice.kind != ADVISE_NOTHING)
        tell(teller, TONE_ASIDE, "다시 물으면 더 자세히 알려 준다.", "Ask again, and it will say more.");
}

/* ---- Topics ---- */

static void speak_of_key(Teller teller, Item key)
{
    const Castle *castle = teller.castle;
    Language language = teller.language;
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (castle->rooms[room].key == (int)key) {
            say(teller, nudge(castle, (Advice){.kind = ADVISE_KEY, .goal = room}, language).text);
            return;
        }
    }
    if (castle->owned[key])
        say(teller, SAY(language, "당신 주머니에 있지 않소.", "It's in your pocket."));
    else
        say(teller, SAY(language, "이 성에는 잠긴 문이 없소.", "Nothing is locked in this castle."));
}

/* For the scenery, of which it knows nothing. */
static const Phrase SHRUGS[] = {
    {"팔 수 없는 것에는 관심 없소.", "If I can't sell it, I haven't noticed it."},
    {"궁금하면 직접 살펴보시오. 보는 건 공짜요.", "Examine it yourself. Looking is free."},
    {"지난 손님도 그걸 물었지. 좋은 사람이었는데.", "My last customer asked that. Nice fellow, he was."},
};

void tell_crow_on_thing(Teller teller, const Thing *topic)
{
    const Castle *castle = teller.castle;
    Language language = teller.language;
    if (topic->item >= COPPER_KEY) {
        speak_of_key(teller, topic->item);
    } else if (is_for_sale((int)topic->item)) {
        say(teller, text_format(SAY(language, "금화 %d닢이오. 설명서에는 이렇게 쓰여 있소.",
                                    "%d gold. Here's what the label says."),
                                PRICES[topic->item])
                        .text);
        tell_phrase(teller, TONE_PLAIN, topic->answer);
    } else if (topic->kind == THING_MONSTER) {
        if (thing_is_at_hand(castle, topic) && !is_hidden_by_dark(castle, topic))
            tell(teller, TONE_PLAIN, "놈은 말 대신 침을 흘린다.", "The monster only drools.");
        say(teller, SAY(language, "늑대인간, 살코기먹보, 멀미귀신, 얼음용. 뒤로 갈수록 고약하오.",
                        "Werewolf, Fleshgorger, Maldemer, Ice Dragon: each is worse than the last."));
        if (topic->monster)
            tell_odds(teller, topic->monster);
    } else if (topic->kind == THING_TREASURE) {
        say(teller, SAY(language, "왕의 회의실과 보물 창고에 많소. 나머지는 옷방 거울이 알지.",
                        "Most is in the meeting room and the treasury. For the rest, ask the mirror."));
    } else if (topic->kind == THING_CROW) {
        say(teller, SAY(language, "나 말이오? 손님이 살아 있어야 장사가 되는 새요.",
                        "Me? A bird who does better out of live customers."));
    } else if (topic->kind == THING_SCENERY || topic->kind == THING_WALL || topic->rooms) {
        say(teller, SHRUGS[(castle->turns + topic->called[ENGLISH][0]) % COUNT_OF(SHRUGS)][language]);
    } else {
        tell_hint(teller);
    }
}

void tell_crow_on_rooms(Teller teller, RoomSet rooms)
{
    const Castle *castle = teller.castle;
    Language language = teller.language;
    if (set_has(rooms, castle->here)) {
        say(teller, SAY(language, "지금 서 있는 데가 거기요.", "You're standing in it."));
        return;
    }
    for (int room = FIRST_ROOM; room < ROOMS; room++) {
        if (!set_has(rooms, room) || !castle->rooms[room].exists)
            continue;
        if (room == WAY_OUT && castle->mode == CASTLE_CLASSIC)
            say(teller, nudge(castle, (Advice){.kind = ADVISE_WAY_OUT, .steps = ROOMS}, language).text);
        else
            say(teller, text_format(SAY(language, "%s? %s에 있소.", "The %s? That's %s."),
                                    ROOM_WORDS[room].name[language], where_is(castle, room, language))
                            .text);
        return;
    }
    say(teller, SAY(language, "이 성에 그런 방은 없소.", "There's no such room in this castle."));
}
