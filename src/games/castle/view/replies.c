/* What is said for free: refusals, the shop's list, help, the map in words, and the mirror. */
#include "games/castle/view/story.h"

#include "base/graphemes.h"
#include "base/utf8.h"
#include "games/castle/view/names.h"

static const Phrase REFUSALS[] = {
    [REFUSED_NONSENSE] = {"그건 할 수 없다.", "You cannot do that."},
    [REFUSED_MONSTER] = {"괴물 앞에서는 싸우거나 도망칠 수밖에 없다.",
                         "Not with a monster here: fight, or run."},
    [REFUSED_CORNERED] = {"달아날 길이 막혔다. 도끼냐, 칼이냐?",
                          "There is no getting away now. Axe or sword?"},
    [REFUSED_NO_MONSTER] = {"여기에는 괴물이 없다.", "There is no monster here."},
    [REFUSED_NO_PATH] = {"거기로 가는 길은 아직 모른다.", "You know no clear way there."},
    [REFUSED_ALREADY_HERE] = {"바로 여기다.", "You are there already."},
    [REFUSED_DARK] = {"너무 어두워 아무것도 찾을 수 없다. 횃불이 필요하다.",
                      "It is too dark to find anything. You need a torch."},
    [REFUSED_NOTHING_HERE] = {"주울 만한 것이 없다.", "There is nothing here worth picking up."},
    [REFUSED_SECOND_COPY] = {"\"그건 한 사람에 하나요.\"", "\"Only one of those to a customer.\""},
    [REFUSED_WHICH_WEAPON] = {"도끼로 싸울까, 칼로 싸울까?", "With the axe, or the sword?"},
};

static Item item_used_by(Action action)
{
    return action.kind == CASTLE_EAT ? FOOD : action.kind == CASTLE_AMULET ? AMULET : (Item)action.a;
}

void tell_refusal(Teller teller, Refusal refusal, Action action)
{
    const Castle *castle = teller.castle;
    Language language = teller.language;
    switch (refusal) {
    case REFUSED_WALL:
        tell(teller, TONE_BAD, "%s{으로}는 길이 없다.", "There is no way %s from here.",
             WAY_NAMES[action.a][language]);
        break;
    case REFUSED_LOCKED:
        tell(teller, TONE_BAD, "잠겨 있다. %s{이} 있어야 한다.", "It is locked. You need the %s.",
             ITEM_WORDS[castle->rooms[castle->here].locks[action.a]].name[language]);
        break;
    case REFUSED_AMOUNT:
        tell(teller, TONE_BAD, "개수는 1부터 %d까지의 정수라야 한다.",
             "The amount must be a whole number from 1 to %d.", LARGEST_AMOUNT);
        break;
    case REFUSED_TOO_DEAR:
        tell(teller, TONE_BAD, "\"금화 %d닢인데 %d닢뿐이군. 외상은 없소.\"",
             "\"That's %d gold, and you have %d. No credit.\"", PRICES[action.a] * action.b, castle->wealth);
        break;
    case REFUSED_NOT_OWNED:
        tell(teller, TONE_BAD, "%s{이} 없다.", "You have no %s.",
             ITEM_WORDS[item_used_by(action)].name[language]);
        break;
    case REFUSED_TOO_LITTLE_FOOD:
        tell(teller, TONE_BAD, "음식은 %d개뿐이다.", "You have only %d food.", castle->owned[FOOD]);
        break;
    default: story_add(teller, TONE_BAD, span_of(REFUSALS[refusal][language]));
    }
}

void tell_wares(Teller teller)
{
    Buffer wares = {0}, owned = {0};
    for (int item = TORCH; item < ITEMS; item++) {
        const char *name = ITEM_WORDS[item].name[teller.language];
        int count = teller.castle->owned[item];
        if (item <= ARMOUR)
            buffer_printf(&wares, SAY(teller.language, "%d) %s %d닢, ", "%d) %s %d gold, "), item, name,
                          PRICES[item]);
        if (count)
            buffer_printf(&owned, "%s%s", owned.size ? ", " : "", name);
        if (count && item == FOOD)
            buffer_printf(&owned, " %d", count);
    }
    tell(teller, TONE_PLAIN, "까마귀가 내려앉아 보따리를 푼다.", "The crow lands and undoes its pack.");
    tell(teller, TONE_PLAIN, "%s0) 닫기.", "%s0) leave.", buffer_text(&wares));
    tell(teller, TONE_ASIDE, "가진 것: %s.", "You carry: %s.",
         owned.size ? owned.data : SAY(teller.language, "없음", "nothing"));
    buffer_free(&wares);
    buffer_free(&owned);
}

void tell_help(Teller teller)
{
    tell(
        teller, TONE_PLAIN,
        "북 남 동 서 위 아래 (n s e w u d), '부엌으로 가', 줍기 (p), 상점 (i), '음식 3개 사', 먹기 (c), 싸우기 (f), 도망 (r), 부적 (m), 포기 (q).",
        "north south east west up down (n s e w u d), 'go to kitchen', take (p), shop (i), 'buy 3 food', eat (c), fight (f), run (r), amulet (m), quit (q).");
    tell(teller, TONE_PLAIN, "무엇이든 하면 힘이 5 든다. 보기, 지도, 도움말, '거울 아무 말'은 공짜다.",
         "Each deed costs 5 strength. look, map, help and 'mirror any words' are free.");
}

static const char *known_name(Teller teller, int room)
{
    return teller.castle->rooms[room].seen ? ROOM_WORDS[room].name[teller.language]
                                           : SAY(teller.language, "어두운 방", "a dark room");
}

void tell_map(Teller teller)
{
    const Castle *castle = teller.castle;
    for (int room = HALLWAY; room < ROOMS; room++) {
        const Room *from = &castle->rooms[room];
        Buffer exits = {0};
        if (!from->visited || room == LIFT)
            continue;
        for (int way = 0; way < WAYS; way++)
            if (from->exits[way])
                buffer_printf(&exits, "%s%s %s", exits.size ? ", " : "", WAY_NAMES[way][teller.language],
                              from->walked[way] ? known_name(teller, from->exits[way]) : "?");
        tell(teller, room == castle->here ? TONE_HEADING : TONE_PLAIN, "%s%s: %s", "%s%s: %s",
             known_name(teller, room), room == castle->here ? SAY(teller.language, " (여기)", " (here)") : "",
             buffer_text(&exits));
        buffer_free(&exits);
    }
}

void tell_mirrored(Teller teller, Span text)
{
    Buffer safe = {0}, backward = {0};
    utf8_add_harmless(&safe, text);
    add_reversed(&backward, buffer_span(&safe));
    story_add(teller, TONE_GOOD, span_of(buffer_text(&backward)));
    buffer_free(&safe);
    buffer_free(&backward);
}
