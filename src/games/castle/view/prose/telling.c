/* The narrator: the opening, each deed and the ending. */
#include "games/castle/view/prose/advice.h"
#include "games/castle/view/prose/story.h"

#include "base/memory.h"
#include "base/utf8.h"

/* A player who gave no name has one in each language. */
static Label name_of(Teller teller)
{
    Buffer name = {0};
    for (int i = 0; i < teller.castle->name_length; i++)
        utf8_add(&name, (uint32_t)teller.castle->name[i]);
    if (!name.size)
        buffer_printf(&name, "%s", SAY(teller.language, "나그네", "Wanderer"));
    Label label = text_format("%s", buffer_text(&name));
    buffer_free(&name);
    return label;
}

void tell_opening(Teller teller)
{
    tell(
        teller, TONE_PLAIN,
        "비에 쫓겨 숲을 헤매다 보니, 길은 낡은 성 앞에서 끝난다. 숲을 벗어나려면 이 성을 지나는 수밖에 없다.",
        "The rain has chased you through the forest all day, and now the road ends at an old castle. The only way on is through it.");
    tell(teller, TONE_PLAIN, "문 옆에서 까마귀 행상이 장부를 편다. \"이름이 뭐요?\"",
         "By the door a crow with a pedlar's pack opens its ledger. \"Name?\"");
}

static void tell_welcome(Teller teller)
{
    tell(
        teller, TONE_PLAIN,
        "까마귀는 '%s'{을} 장부에 적는다. \"안은 칠흑이오. 횃불 없이는 발밑의 금화도 못 줍지. 걸으면 배도 고플 테고. '상점'이나 '힌트' 하고 부르면 어디든 날아가리다.\"",
        "\"%s,\" it writes. \"Black as my back in there. Without a torch you'd not find gold under your own boots, and walking is hungry work. Call 'shop' or 'hint', and I'll fly to you anywhere.\"",
        name_of(teller).text);
}

void tell_gauges(Teller teller)
{
    const Castle *castle = teller.castle;
    tell(teller, TONE_ASIDE, "[힘 %d, 금화 %d, 음식 %d]", "[Strength %d, gold %d, food %d]", castle->strength,
         castle->wealth, castle->owned[FOOD]);
}

static const char *wounds_of(int round, Language language)
{
    bool wounds_monster = round & ROUND_WOUNDS_MONSTER;
    bool wounds_player = round & ROUND_WOUNDS_PLAYER;
    if (wounds_monster && wounds_player)
        return SAY(language, "한 대씩 주고받는다. 힘이 5 빠진다.", "You wound it, but lose 5 strength.");
    if (wounds_monster)
        return SAY(language, "내 일격이 제대로 들어간다!", "Your blow goes home!");
    if (wounds_player)
        return SAY(language, "아얏! 힘이 5 빠진다.", "That hurt: you lose 5 strength.");
    return SAY(language, "둘 다 허공만 가른다.", "You both hit nothing but air.");
}

/* A round is two sentences: who goes first, and who is wounded. */
static void tell_round(Teller teller, const MonsterWords *monster, int round)
{
    static const Phrase lunges[] = {{"내가 먼저 달려든다.", "You rush in."},
                                    {"틈을 노려 파고든다.", "You see a gap, and go for it."},
                                    {"옆으로 돌아 덤빈다.", "You circle, and spring."}};
    const char *opening = lunges[teller.story->rounds[teller.language]++ % COUNT_OF(lunges)][teller.language];
    if (round & ROUND_MONSTER_ATTACKS)
        opening = monster->attack[teller.language];
    tell(teller, TONE_PLAIN, "%s %s", "%s %s", opening, wounds_of(round, teller.language));
}

static void tell_purchase(Teller teller, Item item, int amount)
{
    static const Phrase remarks[ARMOUR + 1] = {
        [TORCH] = {"불이 확 붙고, 어둠이 구석으로 물러난다.",
                   "It flares, and the dark backs into the corners."},
        [AXE] = {"\"장작 패던 거지만, 괴물은 모를 거요.\"",
                 "\"Meant for firewood, but they won't know that.\""},
        [SWORD] = {"\"뾰족한 쪽이 앞이오.\"", "\"Sharp end away from you.\""},
        [AMULET] = {"\"어디로 보내 줄지는 나도 모르오.\"", "\"It takes you somewhere. I can't say where.\""},
        [ARMOUR] = {"조금 크지만, 든든하다.", "It is a little large, and a great comfort."},
    };
    if (item == FOOD)
        tell(teller, TONE_GOOD, "음식 %d개를 금화 %d닢에 샀다.", "You buy %d food for %d gold.", amount,
             amount * PRICES[FOOD]);
    else
        tell(teller, TONE_GOOD, "%s{을} 샀다. %s", "You buy the %s. %s",
             ITEM_WORDS[item].name[teller.language], remarks[item][teller.language]);
    if (item == TORCH && teller.castle->here != ENTRANCE) /* the room can be seen at last */
        tell_room(teller);
}

static void tell_ending(Teller teller)
{
    const Castle *castle = teller.castle;
    Label name = name_of(teller);
    if (castle->phase == CASTLE_ESCAPED) {
        tell_phrase(teller, TONE_HEADING, ROOM_WORDS[WAY_OUT].name);
        tell_phrase(teller, TONE_PLAIN, ROOM_WORDS[WAY_OUT].description);
        tell(teller, TONE_GOOD, "%s{은} 살아서 성을 빠져나왔다!", "%s has escaped the castle alive!",
             name.text);
    } else if (castle->phase == CASTLE_DEAD) {
        tell(teller, TONE_BAD, "다리가 풀린다. %s{은} 다시 일어나지 못했다. 까마귀가 장부에 줄을 긋는다.",
             "Your legs fold. %s is dead, and somewhere a crow rules a line through its ledger.", name.text);
    } else {
        tell(teller, TONE_BAD, "%s{은} 여기서 그만두기로 했다. 성은 기다리는 데 익숙하다.",
             "%s gives up. The castle is used to waiting.", name.text);
    }
}

void tell_score(Teller teller)
{
    const Castle *castle = teller.castle;
    tell(teller, TONE_HEADING, "점수 %d (차례 %d, 힘 %d, 금화 %d, 음식 %d, 물리친 괴물 %d)",
         "Score %d (turns %d, strength %d, gold %d, food %d, kills %d)", castle_score(castle), castle->turns,
         castle->strength, castle->wealth, castle->owned[FOOD], castle->kills);
}

/* A room that a long walk only passes through is named, and not described. */
static void tell_step(Teller teller, Event event, bool is_passing)
{
    const char *way = WAY_NAMES[event.a][teller.language];
    if (is_passing && teller.castle->rooms[event.b].seen)
        tell(teller, TONE_ASIDE, "%s{으로}, %s{을} 지난다.", "You go %s (%s).", way,
             ROOM_WORDS[event.b].name[teller.language]);
    else
        tell(teller, TONE_ASIDE, "%s{으로} 간다.", "You go %s.", way);
}

static void tell_finds(Teller teller, int treasure, int key)
{
    if (treasure)
        tell(teller, TONE_GOOD, "금화 %d닢을 챙겼다. 주머니가 기분 좋게 처진다.",
             "You pocket %d gold, and walk a little lopsided.", treasure);
    if (key)
        tell(teller, TONE_GOOD, "%s{을} 주웠다.", "You take the %s.", ITEM_WORDS[key].name[teller.language]);
}

static void tell_shop_visit(Teller teller, bool begins)
{
    if (begins)
        tell_wares(teller);
    else
        tell(teller, TONE_ASIDE, "까마귀가 보따리를 여미고 날아간다.",
             "The crow buckles its pack and flaps off.");
}

static void tell_fight(Teller teller, Event event)
{
    Language language = teller.language;
    const MonsterWords *monster = monster_as_seen(teller.castle, event.a);
    switch (event.kind) {
    case CASTLE_ENGAGED:
        tell(teller, TONE_HEADING, "%s{과} %s{으로} 맞선다.", "You face the %s with your %s.",
             monster->name[language], ITEM_WORDS[event.b].name[language]);
        break;
    case CASTLE_ROUND: tell_round(teller, monster, event.b); break;
    case CASTLE_KILLED: tell_phrase(teller, TONE_GOOD, monster->death); break;
    case CASTLE_BEATEN:
        tell(teller, TONE_BAD, "%s{이} 나를 벽에 내동댕이친다. 힘이 반으로 줄고, 놈은 그대로다.",
             "The %s throws you against the wall. Half your strength is gone, and it is still here.",
             monster->name[language]);
        break;
    default: break;
    }
}

/* The castle is as the whole turn left it, so what was true along the way must come from the event. */
static void tell_event(Teller teller, Event event, bool is_passing)
{
    Language language = teller.language;
    switch ((CastleEvent)event.kind) {
    case CASTLE_BEGAN:
        tell_welcome(teller);
        tell_room(teller);
        break;
    case CASTLE_WENT: tell_step(teller, event, is_passing); break;
    case CASTLE_FLED:
        tell(teller, TONE_GOOD, "뒤도 안 보고 %s{으로} 달아난다!", "You bolt %s and do not look back!",
             WAY_NAMES[event.a][language]);
        break;
    case CASTLE_UNLOCKED:
        tell(teller, TONE_GOOD, "%s{이} 철컥 돌아간다.", "The %s turns with a clunk.",
             ITEM_WORDS[event.a].name[language]);
        break;
    case CASTLE_SANK: tell_phrase(teller, TONE_PLAIN, ROOM_WORDS[LIFT].description); break;
    case CASTLE_VANISHED:
        tell(teller, TONE_GOOD, "부적을 쥐자 세상이 양말처럼 뒤집힌다.",
             "You grip the amulet, and the world turns inside out like a sock.");
        break;
    case CASTLE_ARRIVED: tell_room(teller); break;
    case CASTLE_PICKED_UP: tell_finds(teller, event.a, event.b); break;
    case CASTLE_SHOPPED: tell_shop_visit(teller, event.a != 0); break;
    case CASTLE_BOUGHT: tell_purchase(teller, (Item)event.a, event.b); break;
    case CASTLE_ATE:
        tell(teller, TONE_GOOD, "음식 %d개를 먹고 힘 %d{을} 얻었다.", "You eat %d food, for %d strength.",
             event.a, event.a * FOOD_STRENGTH);
        break;
    case CASTLE_CAUGHT:
        tell(teller, TONE_BAD, "한발 늦었다. 길이 막혔다. 싸울 수밖에!",
             "Too slow: it gets there first. You must fight!");
        break;
    case CASTLE_ENGAGED:
    case CASTLE_ROUND:
    case CASTLE_KILLED:
    case CASTLE_BEATEN: tell_fight(teller, event); break;
    case CASTLE_ENDED: tell_ending(teller); break;
    case CASTLE_WEAKENED: /* it comes too late to buy food, so tell_hunger does not wait for it */
    case CASTLE_EVENTS: break;
    }
}

/* It names only a remedy that is still to be had. */
static void tell_hunger(Teller teller)
{
    const Castle *castle = teller.castle;
    int food = castle->owned[FOOD];
    int turns_left = (castle->strength - 1) / TURN_COST;
    bool has_meal = food >= SMALLEST_USEFUL_MEAL;
    bool can_buy_meal = can_shop_and_live(castle) && food + food_affordable(castle) >= SMALLEST_USEFUL_MEAL;
    if (room_here(castle)->monster && turns_left > 0)
        tell(teller, TONE_BAD, "힘이 얼마 없다. 괴물 앞에서는 먹을 수도 없다.",
             "You are faint, and there is no eating with a monster here.");
    else if (room_here(castle)->monster || (turns_left == 0 && !has_meal && !can_buy_meal))
        tell(teller, TONE_BAD, "눈앞이 어두워진다. 한 차례를 더 보낼 힘이 없다.",
             "Your sight dims. You have no strength for another turn.");
    else if (has_meal && turns_left <= 1)
        tell(teller, TONE_BAD, "눈앞이 핑 돈다. 당장 먹지 않으면 쓰러진다!",
             "Your head swims. Eat now, or you will fall!");
    else if (has_meal)
        tell(teller, TONE_BAD, "배에서 소리가 난다. 곧 먹어야 한다.", "Your stomach growls. Eat soon.");
    else if (can_buy_meal && turns_left <= 1)
        tell(teller, TONE_BAD, "눈앞이 핑 돈다. 당장 음식을 사서 먹자. 다음 차례에는 늦는다!",
             "Your head swims. Buy food now, and eat it: next turn will be too late!");
    else if (can_buy_meal)
        tell(teller, TONE_BAD, "배에서 소리가 난다. 힘이 남았을 때 음식을 사자. 사는 데도 힘이 5 든다.",
             "Your stomach growls. Buy food while you can: shopping takes 5 strength too.");
    else
        tell(teller, TONE_BAD, "먹을 것도 살 돈도 없다. 금화나 출구를 찾아야 한다. 남은 차례: %d",
             "No meal, and no gold for one. Find gold, or the way out. Turns left: %d", turns_left);
}

void tell_events(Teller teller, const Events *events)
{
    teller.story->hints[teller.language] = 0;
    for (int i = 0; i < events->count; i++) {
        bool is_passing = i + 1 < events->count && events->list[i + 1].kind == CASTLE_WENT;
        tell_event(teller, events->list[i], is_passing);
    }
    if (teller.castle->strength <= FAINT_STRENGTH && !castle_is_over(teller.castle))
        tell_hunger(teller);
}
