/* What things are called and how they look. */
#include "games/duel/view/looks.h"

const Look TILE_LOOKS[TILE_KINDS] = {
    [TILE_ATTACK] = {.name = {"공격", "attack"},
                     .figure = "sword",
                     .color = 0xffb070ffu,
                     .words = {"상대를 때려요", "hurts the other side"}},
    [TILE_SHIELD] = {.name = {"방패", "shield"},
                     .figure = "shield",
                     .color = 0xa8dcffffu,
                     .words = {"피해를 대신 받아요", "takes blows for you"}},
    [TILE_HEART] = {.name = {"하트", "heart"},
                    .figure = "heart",
                    .color = 0xffd0dcffu,
                    .words = {"체력을 채워요", "heals you"}},
    [TILE_MANA] = {.name = {"마나", "mana"},
                   .figure = "gem",
                   .color = 0xb6efc8ffu,
                   .words = {"기술에 써요", "pays for skills"}},
    [TILE_COIN] = {.name = {"동전", "coin"},
                   .figure = "coin",
                   .color = 0xfff3b8ffu,
                   .words = {"싸움 사이에 강화를 사요", "buys upgrades between fights"}},
};

const Look SKILL_LOOKS[SKILLS] = {
    [SKILL_STRIKE] = {.name = {"강타", "Strike"},
                      .figure = "fist",
                      .color = ORANGE,
                      .words = {"공격 타일 셋만큼 때려요", "Hits as hard as three attack tiles"}},
    [SKILL_MEND] = {.name = {"치유", "Mend"},
                    .figure = "potion",
                    .color = PINK,
                    .words = {"체력을 5분의 1 채워요", "Heals a fifth of your health"}},
    [SKILL_DEVOUR] = {.name = {"꿀꺽", "Devour"},
                      .figure = "slime",
                      .color = LEAF,
                      .words = {"판 위의 하트를 모두 먹고 체력을 채워요",
                                "Eats every heart on the board, to heal"}},
    [SKILL_GILD] = {.name = {"도금", "Gild"},
                    .figure = "coin",
                    .color = SUN,
                    .words = {"방패 타일을 동전으로 바꾸고, 상대의 방패를 없애요",
                              "Turns shields into coins, and strips the foe's"}},
    [SKILL_CHAIN] = {.name = {"쇠사슬", "Chain"},
                     .figure = "padlock",
                     .color = 0xaab6c8ffu,
                     .words = {"세로 한 줄을 세 차례 동안 잠가요",
                               "Locks a column against the foe for three turns"}},
    [SKILL_POISON] = {.name = {"독", "Poison"},
                      .figure = "venom",
                      .color = LEAF,
                      .words = {"공격 타일에 독을 발라, 상대가 맞추면 5씩 다쳐요",
                                "Poisons attack tiles: 5 each if the foe matches"}},
    [SKILL_FREEZE] = {.name = {"꽁꽁", "Freeze"},
                      .figure = "snowflake",
                      .color = SKY,
                      .words = {"가로 두 줄을 세 차례 동안 얼려요",
                                "Freezes two rows against the foe for three turns"}},
    [SKILL_QUAKE] = {.name = {"지진", "Quake"},
                     .figure = "boulder",
                     .color = 0xc9a070ffu,
                     .words = {"맨 아랫줄을 통째로 맞춘 것으로 쳐요",
                               "The whole bottom row counts as matched"}},
    [SKILL_BLOODLUST] = {.name = {"피의 갈증", "Bloodlust"},
                         .figure = "bat",
                         .color = TOMATO,
                         .words = {"하트를 모두 공격 타일로 바꿔요",
                                   "Turns every heart into an attack tile"}},
    [SKILL_BLAZE] = {.name = {"불바다", "Blaze"},
                     .figure = "flame",
                     .color = TOMATO,
                     .words = {"동전을 모두 태워, 하나하나 공격이 돼요",
                               "Burns every coin, and each one is an attack"}},
    [SKILL_METEOR] = {.name = {"별똥별", "Meteor"},
                      .figure = "meteor",
                      .color = SUN,
                      .words = {"공격이 가장 많은 3x3 칸을 맞춘 것으로 쳐요",
                                "The 3x3 with most attacks counts as matched"}},
    [SKILL_ALCHEMY] = {.name = {"연금술", "Alchemy"},
                       .figure = "gem",
                       .color = GRAPE,
                       .words = {"동전을 모두 마나 타일로 바꿔요", "Turns every coin into a mana tile"}},
    [SKILL_VOLLEY] = {.name = {"화살비", "Volley"},
                      .figure = "volley",
                      .color = LEAF,
                      .words = {"공격이 가장 많은 세로줄을 맞춘 것으로 쳐요",
                                "The column with most attacks counts as matched"}},
    [SKILL_PILFER] = {.name = {"슬쩍", "Pilfer"},
                      .figure = "swag",
                      .color = GRAPE,
                      .words = {"상대의 마나를 모두 가져와요", "Steals all of the foe's mana"}},
};

/* When a bot has one of these, the foe is whoever is reading. */
static const Phrase SKILLS_AGAINST_ME[SKILLS] = {
    [SKILL_GILD] = {"방패 타일을 동전으로 바꾸고, 내 방패를 없애요",
                    "Turns shields into coins, and strips yours"},
    [SKILL_CHAIN] = {"세로 한 줄을 세 차례 동안 잠가요", "Locks a column against you for three turns"},
    [SKILL_POISON] = {"공격 타일에 독을 발라, 내가 맞추면 5씩 다쳐요",
                      "Poisons attack tiles: each that you match hurts you by 5"},
    [SKILL_FREEZE] = {"가로 두 줄을 세 차례 동안 얼려요", "Freezes two rows against you for three turns"},
    [SKILL_PILFER] = {"내 마나를 모두 가져가요", "Steals all of your mana"},
};

const Look RIVAL_LOOKS[RIVALS] = {
    [RIVAL_BLOB] = {.name = {"말랑이", "Blob"},
                    .figure = "slime",
                    .color = 0x7ccf6affu,
                    .words = {"먹보. 하트만 보면 달려들어요", "A glutton, who cannot pass a heart"}},
    [RIVAL_FOXGLOVE] = {.name = {"여우 도둑", "Foxglove"},
                        .figure = "fox",
                        .color = 0xf0a850ffu,
                        .words = {"욕심쟁이. 동전부터 챙겨요", "Greedy: coins come first"}},
    [RIVAL_TURNKEY] = {.name = {"해골 간수", "Old Turnkey"},
                       .figure = "jailer",
                       .color = 0x8c8cb8ffu,
                       .words = {"조심쟁이. 방패 뒤에 숨어요", "Cautious, and fond of shields"}},
    [RIVAL_MADAM_EIGHT] = {.name = {"거미 마녀", "Madam Eight"},
                           .figure = "spider",
                           .color = 0x9a62c8ffu,
                           .words = {"꾀보. 마나를 차곡차곡 모아요", "A schemer, who hoards mana"}},
    [RIVAL_FLURRY] = {.name = {"설인", "Big Flurry"},
                      .figure = "yeti",
                      .color = 0x7cc8f0ffu,
                      .words = {"막무가내. 공격밖에 몰라요", "Headlong: it only wants to hit"}},
    [RIVAL_CAIRN] = {.name = {"바위 거인", "Cairn"},
                     .figure = "golem",
                     .color = 0xc09868ffu,
                     .words = {"고집불통. 좀처럼 쓰러지지 않아요", "Stubborn, and slow to fall"}},
    [RIVAL_VELVET] = {.name = {"박쥐 백작", "Count Velvet"},
                      .figure = "vampire",
                      .color = 0xb0406cffu,
                      .words = {"능구렁이. 한 수 앞을 봐요", "Cunning: he looks a move ahead"}},
    [RIVAL_CINDER] = {.name = {"불룡", "Cinder"},
                      .figure = "fire-dragon",
                      .color = 0xe85838ffu,
                      .words = {"불같은 성미. 실수가 거의 없어요", "Furious, and almost never wrong"}},
    [RIVAL_MOREL] = {.name = {"버섯 도사", "Old Morel"},
                     .figure = "toadstool",
                     .color = 0x58b8a0ffu,
                     .words = {"느림보. 큰 한 방을 노려요", "Patient: he saves up for one great blow"}},
    [RIVAL_PINCH] = {.name = {"집게 선장", "Captain Pinch"},
                     .figure = "pirate-crab",
                     .color = 0x4888d8ffu,
                     .words = {"심술쟁이. 남의 마나를 노려요", "A pirate, with an eye on your mana"}},
};

const Phrase STEP_NAMES[STEPS] = {
    [STEP_SWAP] = {"바꾸기", "Swap"},     [STEP_MARK] = {"표시", "Mark"},
    [STEP_REMOVE] = {"지우기", "Remove"}, [STEP_FALL] = {"떨어뜨리기", "Fall"},
    [STEP_REFILL] = {"채우기", "Refill"},
};

/* Who has the second seat, outside the campaign. */
static const Phrase OPPONENT_NAMES[REMOTE_RIVAL + 1] = {
    [TWO_PLAYERS] = {"2P", "Player 2"},        [DUEL_EASY_BOT] = {"쉬운 봇", "Easy bot"},
    [DUEL_FAIR_BOT] = {"보통 봇", "Fair bot"}, [DUEL_HARD_BOT] = {"센 봇", "Hard bot"},
    [REMOTE_RIVAL] = {"상대", "Rival"},
};

/* All but the campaign's fighters are the same knight, in blue or in red. */
Look duel_fighter_look(const Duel *duel, int seat)
{
    if (seat == 0 && duel_is_person(duel, 1))
        return (Look){.name = {"1P", "Player 1"}, .figure = "cat-knight", .color = SKY};
    if (seat == 0 && duel_has_heroes(duel))
        return HERO_LOOKS[duel->hero];
    if (seat == 0)
        return (Look){.name = {"나", "You"}, .figure = "cat-knight", .color = SKY};
    if (duel->mode == DUEL_CAMPAIGN)
        return RIVAL_LOOKS[duel->rival];
    Look look = {.figure = "cat-knight", .color = TOMATO};
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        look.name[language] = OPPONENT_NAMES[duel->opponent][language];
    return look;
}

const char *duel_fighter_name(const Scene *scene, int seat)
{
    const char *given = scene_seat_name(scene, seat);
    if (given)
        return given;
    return duel_fighter_look(scene->state, seat).name[scene->ui->language];
}

int duel_most_mended(const Fighter *fighter)
{
    return fighter->most_health * MEND_PERCENT / 100;
}

Label duel_skill_words(const Duel *duel, int seat, Skill skill, Language language)
{
    if (skill == SKILL_STRIKE)
        return text_format(
            SAY(language, "공격 타일 셋만큼 때려요 (피해 %d)", "Hits for %d, as three attack tiles do"),
            STRIKE_TILES * duel_power(duel, seat, TILE_ATTACK));
    if (skill == SKILL_MEND)
        return text_format(
            SAY(language, "체력을 5분의 1 채워요 (최대 %d)", "Heals up to %d, a fifth of full health"),
            duel_most_mended(&duel->fighters[seat]));
    bool is_bots = !duel_is_person(duel, seat) && duel->opponent != REMOTE_RIVAL;
    if (is_bots && SKILLS_AGAINST_ME[skill][language])
        return text_format("%s", SKILLS_AGAINST_ME[skill][language]);
    return text_format("%s", SKILL_LOOKS[skill].words[language]);
}

Label duel_list_with(Label list, const char *item)
{
    if (list.text[0] == '\0')
        return text_format("%s", item);
    return text_format("%s, %s", list.text, item);
}
