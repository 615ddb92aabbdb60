/* What is said for free: refusals, questions, the shop's list, help, the map in words, and the mirror. */
#include "games/castle/view/prose/story.h"

#include "base/graphemes.h"
#include "base/memory.h"
#include "base/utf8.h"

/* The others have a number or a name in them: see tell_refusal. */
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

/* Eating and the amulet do not name their item, as buying and fighting do. */
static Item item_used_by(Action action)
{
    if (action.kind == CASTLE_EAT)
        return FOOD;
    if (action.kind == CASTLE_AMULET)
        return AMULET;
    return (Item)action.a;
}

static void tell_lack(Teller teller, Item item)
{
    tell(teller, TONE_BAD, "%s{이} 없다.", "You have no %s.", ITEM_WORDS[item].name[teller.language]);
}

static void tell_locked(Teller teller, int way)
{
    int key = room_here(teller.castle)->locks[way];
    tell(teller, TONE_BAD, "잠겨 있다. %s{이} 있어야 한다.", "It is locked. You need the %s.",
         ITEM_WORDS[key].name[teller.language]);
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
    case REFUSED_LOCKED: tell_locked(teller, action.a); break;
    case REFUSED_AMOUNT:
        tell(teller, TONE_BAD, "개수는 1부터 %d까지의 정수라야 한다.",
             "The amount must be a whole number from 1 to %d.", LARGEST_AMOUNT);
        break;
    case REFUSED_TOO_DEAR:
        tell(teller, TONE_BAD, "\"금화 %d닢인데 %d닢뿐이군. 외상은 없소.\"",
             "\"That's %d gold, and you have %d. No credit.\"", PRICES[action.a] * action.b, castle->wealth);
        break;
    case REFUSED_NOT_OWNED: tell_lack(teller, item_used_by(action)); break;
    case REFUSED_TOO_LITTLE_FOOD:
        tell(teller, TONE_BAD, "음식은 %d개뿐이다.", "You have only %d food.", castle->owned[FOOD]);
        break;
    default: tell_phrase(teller, TONE_BAD, REFUSALS[refusal]);
    }
}

void tell_question(Teller teller, Question question)
{
    const Castle *castle = teller.castle;
    if (question == ASKS_FOOD_TO_BUY)
        tell(teller, TONE_HEADING, "\"몇 개 드릴까? %d개까지 되겠군.\"", "\"How many? You could run to %d.\"",
             food_affordable(castle));
    else if (question == ASKS_FOOD_TO_EAT)
        tell(teller, TONE_HEADING, "몇 개를 먹을까? %d개 있다.", "How much will you eat? You have %d.",
             castle->owned[FOOD]);
    else if (question == ASKS_TO_QUIT)
        tell(teller, TONE_HEADING, "정말 여기서 포기할까? (예/아니요)", "Really give up here? (yes/no)");
    else
        tell(teller, TONE_HEADING, "어느 쪽으로 도망칠까?", "Which way will you run?");
}

void tell_needless_use(Teller teller, Item item)
{
    if (teller.castle->owned[item])
        tell(teller, TONE_ASIDE, "%s{은} 이미 제 몫을 하고 있다.", "Your %s is already doing its job.",
             ITEM_WORDS[item].name[teller.language]);
    else
        tell_lack(teller, item);
}

static void add_to_list(Buffer *list, const char *words)
{
    if (list->size)
        buffer_printf(list, ", ");
    buffer_printf(list, "%s", words);
}

void tell_pack(Teller teller)
{
    Buffer list = {0};
    for (int item = TORCH; item < ITEMS; item++) {
        int count = teller.castle->owned[item];
        if (!count)
            continue;
        add_to_list(&list, ITEM_WORDS[item].name[teller.language]);
        if (item == FOOD)
            buffer_printf(&list, " %d", count);
    }
    if (!list.size)
        add_to_list(&list, SAY(teller.language, "없음", "nothing"));
    tell(teller, TONE_ASIDE, "가진 것: %s.", "You carry: %s.", buffer_text(&list));
    buffer_free(&list);
}

static const Phrase WARE_USES[ARMOUR + 1] = {
    [TORCH] = {"보고 줍는 데 필요", "to see and take"},  [AXE] = {"소박한 무기", "a cheap weapon"},
    [SWORD] = {"더 좋은 무기", "a better one"},          [FOOD] = {"하나에 힘 5", "5 strength each"},
    [AMULET] = {"아무 방으로 이동", "to a random room"}, [ARMOUR] = {"싸움에 유리", "easier fights"},
};

/* Each has its number, so that typing the number alone buys it. */
void tell_wares(Teller teller)
{
    const Castle *castle = teller.castle;
    Language language = teller.language;
    tell(teller, TONE_PLAIN, "까마귀가 내려앉아 보따리를 푼다.", "The crow lands and undoes its pack.");
    for (int item = TORCH; item <= ARMOUR; item++) {
        bool can_buy = castle_refusal(castle, (Action){.kind = CASTLE_BUY, .a = item, .b = 1}) == ALLOWED;
        const char *remark = WARE_USES[item][language];
        if (item != FOOD && castle->owned[item])
            remark = SAY(language, "가지고 있음", "you have one");
        tell(teller, can_buy ? TONE_PLAIN : TONE_ASIDE, "%d) %s %d닢: %s", "%d) %s, %d gold: %s", item,
             ITEM_WORDS[item].name[language], PRICES[item], remark);
    }
    tell(teller, TONE_PLAIN, "0) 닫기", "0) leave");
    tell_pack(teller);
}

void tell_help(Teller teller)
{
    static const Phrase lines[] = {
        {"힘이 5 드는 일: 북 남 동 서 위 아래 (n s e w u d), 뒤로, '부엌으로 가', 줍기 (p), '음식 3개 사', 먹기 (c), 싸우기 (f), 도망 (r), 부적 (m).",
         "For 5 strength: north south east west up down (n s e w u d), back, 'go to kitchen', take (p), 'buy 3 food', eat (c), fight (f), run (r), amulet (m)."},
        {"공짜: 보기, '창문 살펴봐' (x), 힌트, '까마귀에게 칼에 대해 물어봐', 상점 (i), 소지품, 길, 점수, 지도, '거울 아무 말', 포기 (q).",
         "Free: look, 'examine window' (x), hint, 'ask crow about sword', shop (i), inventory, exits, score, map, 'mirror any words', quit (q)."},
        {"한 줄에 여러 명령도 된다: '횃불과 칼 사고 동쪽으로 가'. 다시 (g)는 방금 한 일을 되풀이한다.",
         "A line can hold several: 'buy torch and sword. east'. again (g) repeats the last."},
        {"↑ 키는 전에 쓴 줄을 불러오고, PageUp은 지난 이야기를 보여 준다.",
         "The Up key recalls earlier lines, and PageUp scrolls back."},
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        tell_phrase(teller, TONE_PLAIN, lines[i]);
}

static const char *known_name(Teller teller, int room)
{
    if (!teller.castle->rooms[room].seen)
        return SAY(teller.language, "어두운 방", "a dark room");
    return ROOM_WORDS[room].name[teller.language];
}

/* "Hallway: south Audience chamber, east ?" */
void tell_room_on_map(Teller teller, int index)
{
    const Room *room = &teller.castle->rooms[index];
    const char *name = known_name(teller, index);
    Buffer exits = {0};
    for (Way way = 0; way < WAYS; way++) {
        if (!room->exits[way])
            continue;
        const char *beyond = "?";
        if (room->walked[way])
            beyond = known_name(teller, room->exits[way]);
        add_to_list(&exits, WAY_NAMES[way][teller.language]);
        buffer_printf(&exits, " %s", beyond);
    }
    if (index == teller.castle->here)
        tell(teller, TONE_HEADING, "%s (여기): %s", "%s (here): %s", name, buffer_text(&exits));
    else
        tell(teller, TONE_PLAIN, "%s: %s", "%s: %s", name, buffer_text(&exits));
    buffer_free(&exits);
}

/* For plain play, which has no picture. */
void tell_map(Teller teller)
{
    for (int room = FIRST_ROOM; room < ROOMS; room++)
        if (teller.castle->rooms[room].visited && room != LIFT)
            tell_room_on_map(teller, room);
}

/* What was typed may hold control characters, which must not reach a terminal. */
static void tell_backward(Teller teller, Span text)
{
    Buffer safe = {0};
    Buffer backward = {0};
    utf8_add_harmless(&safe, text);
    add_reversed(&backward, buffer_span(&safe));
    story_add(teller, TONE_GOOD, span_of(buffer_text(&backward)));
    buffer_free(&safe);
    buffer_free(&backward);
}

/* With no words to turn round, "mirror" means the one that stands in the dressing chamber. */
void tell_mirrored(Teller teller, Span text)
{
    if (text.size)
        tell_backward(teller, text);
    else if (teller.castle->here == DRESSING_CHAMBER)
        tell_room(teller);
    else
        tell(teller, TONE_ASIDE, "'거울' 뒤에 비출 말을 써 보자.", "Put some words after 'mirror'.");
}
