/* What things are called and how they look, and the sentences that say how a turn stands. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

const Look TILE_LOOKS[TILE_KINDS] = {
    {{"공격", "attack"}, "sword", 0xffb070ffu, {"상대를 때려요", "hurts the other side"}},
    {{"방패", "shield"}, "shield", 0xa8dcffffu, {"피해를 대신 받아요", "takes blows for you"}},
    {{"하트", "heart"}, "heart", 0xffd0dcffu, {"체력을 채워요", "heals you"}},
    {{"마나", "mana"}, "gem", 0xb6efc8ffu, {"기술에 써요", "pays for skills"}},
    {{"동전", "coin"}, "coin", 0xfff3b8ffu, {"싸움 사이에 강화를 사요", "buys upgrades between fights"}},
};

const Look SKILL_LOOKS[SKILLS] = {
    {{"강타", "Strike"}, "fist", ORANGE, {"공격 타일 셋만큼 때려요", "Hits as hard as three attack tiles"}},
    {{"치유", "Mend"}, "potion", PINK, {"체력을 5분의 1 채워요", "Heals a fifth of your health"}},
    {{"꿀꺽", "Devour"}, "slime", LEAF, {"판 위의 하트를 모두 먹어요", "Eats every heart on the board"}},
    {{"도금", "Gild"},
     "coin",
     SUN,
     {"방패 타일을 동전으로 바꾸고, 상대의 방패를 없애요",
      "Turns shields into coins, and strips the foe's shield"}},
    {{"쇠사슬", "Chain"},
     "padlock",
     0xaab6c8ffu,
     {"세로 한 줄을 세 차례 동안 잠가요", "Locks a column against the foe for three turns"}},
    {{"독", "Poison"},
     "venom",
     LEAF,
     {"공격 타일에 독을 발라요. 맞춘 상대는 하나에 5씩 다쳐요",
      "Poisons the attack tiles: each costs the foe 5"}},
    {{"꽁꽁", "Freeze"},
     "snowflake",
     SKY,
     {"가로 두 줄을 세 차례 동안 얼려요", "Freezes two rows against the foe for three turns"}},
    {{"지진", "Quake"}, "boulder", 0xc9a070ffu, {"맨 아랫줄을 통째로 가져요", "Takes the whole bottom row"}},
    {{"피의 갈증", "Bloodlust"},
     "bat",
     TOMATO,
     {"하트를 모두 공격 타일로 바꿔요", "Turns every heart into an attack tile"}},
    {{"불바다", "Blaze"},
     "flame",
     TOMATO,
     {"동전을 모두 태워, 하나하나 공격이 돼요", "Burns every coin, and each one is an attack"}},
};

const Look RIVAL_LOOKS[RIVALS] = {
    {{"말랑이", "Blob"},
     "slime",
     0x7ccf6affu,
     {"먹보. 하트만 보면 달려들어요", "A glutton, who cannot pass a heart"}},
    {{"여우 도둑", "Foxglove"},
     "fox",
     0xf0a850ffu,
     {"욕심쟁이. 동전부터 챙겨요", "Greedy: coins come first"}},
    {{"해골 간수", "Old Turnkey"},
     "jailer",
     0x8c8cb8ffu,
     {"조심쟁이. 방패 뒤에 숨어요", "Cautious, and fond of shields"}},
    {{"거미 마녀", "Madam Eight"},
     "spider",
     0x9a62c8ffu,
     {"꾀보. 마나를 차곡차곡 모아요", "A schemer, who hoards mana"}},
    {{"설인", "Big Flurry"},
     "yeti",
     0x7cc8f0ffu,
     {"막무가내. 공격밖에 몰라요", "Headlong: it only wants to hit"}},
    {{"바위 거인", "Cairn"},
     "golem",
     0xc09868ffu,
     {"고집불통. 좀처럼 쓰러지지 않아요", "Stubborn, and slow to fall"}},
    {{"박쥐 백작", "Count Velvet"},
     "vampire",
     0xb0406cffu,
     {"능구렁이. 한 수 앞을 봐요", "Cunning: he looks a move ahead"}},
    {{"불룡", "Cinder"},
     "fire-dragon",
     0xe85838ffu,
     {"불같은 성미. 실수가 거의 없어요", "Furious, and almost never wrong"}},
};

Look duel_side_look(const Duel *duel, int seat)
{
    /* The second side's, for each level of versus, and last in a room. */
    static const Phrase opponents[REMOTE_RIVAL] = {{"2P", "Player 2"},
                                                   {"쉬운 봇", "Easy bot"},
                                                   {"보통 봇", "Fair bot"},
                                                   {"센 봇", "Hard bot"},
                                                   {"상대", "Rival"}};
    if (seat == 0 && duel_is_person(duel, 1))
        return (Look){.name = {"1P", "Player 1"}, .figure = "cat-knight", .color = SKY};
    if (seat == 0)
        return (Look){.name = {"나", "You"}, .figure = "cat-knight", .color = SKY};
    if (duel->mode == DUEL_CAMPAIGN)
        return RIVAL_LOOKS[duel->fight];
    const char *const *name = opponents[duel->strength - 1];
    return (Look){.name = {name[KOREAN], name[ENGLISH]}, .figure = "cat-knight", .color = TOMATO};
}

const char *duel_stage_name(int stage, Language language)
{
    static const Phrase names[] = {{"바꾸기", "Swap"},
                                   {"표시", "Mark"},
                                   {"지우기", "Remove"},
                                   {"떨어뜨리기", "Fall"},
                                   {"채우기", "Refill"}};
    return names[stage][language];
}

static bool is_aiming(const DuelView *view, const Scene *scene)
{
    return duel_takes_moves(scene) && view->picked != NO_TILE && view->aimed != NO_TILE;
}

static Label describe_haul(const Duel *duel, Haul haul, Language language)
{
    const Fighter *self = &duel->fighters[duel->mover];
    Label words = {0};
    if (!haul.match_count)
        return text_format("%s", SAY(language, "맞는 것이 없어요", "No match"));
    if (duel->mode == DUEL_PRACTICE)
        return text_format(SAY(language, "%d개가 맞아요", "It matches %d"), haul.match_count);
    haul.tiles[TILE_MANA] += self->power[TILE_COIN] ? 0 : haul.tiles[TILE_COIN];
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        int amount =
            haul.tiles[kind] * (kind == TILE_ATTACK ? duel_attack(duel, duel->mover) : self->power[kind]);
        if (amount)
            words = text_format("%s%s%s %d", words.text, words.text[0] ? ", " : "",
                                TILE_LOOKS[kind].name[language], amount);
    }
    if (haul.poisoned)
        words = text_format(SAY(language, "%s, 독 -%d", "%s, poison -%d"), words.text,
                            haul.poisoned * POISON_DAMAGE);
    return haul.is_long ? text_format(SAY(language, "%s, 한 번 더!", "%s, go again!"), words.text) : words;
}

Label duel_outlook(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    DuelBoard board = duel->board;
    int skill = duel->phase == DUEL_CASTING ? duel->cast : view->eyed_skill;
    if (is_aiming(view, scene))
        return describe_haul(duel, board_foresee(&board, duel->mover, (Swap){view->picked, view->aimed}),
                             language);
    if (duel->phase >= DUEL_WON) /* the end card gives the verdict */
        return (Label){0};
    if (skill >= 0)
        return text_format("%s: %s", SKILL_LOOKS[skill].name[language], SKILL_LOOKS[skill].words[language]);
    if (duel->match_count
        && (duel->mode == DUEL_PRACTICE || (duel->phase >= DUEL_MARKED && duel->phase <= DUEL_REFILLING)))
        return text_format(SAY(language, "맞춘 수: %d", "Match count: %d"), duel->match_count);
    if (duel->mode == DUEL_PRACTICE)
        return text_format("%s", SAY(language, "셋을 나란히 놓아 보세요", "Line up three"));
    if (duel->phase >= DUEL_DECIDED)
        return text_format(SAY(language, "%s 승리!", "Winner: %s"),
                           duel_side_look(duel, !duel->fighters[0].health).name[language]);
    if (duel->mover == 0 && !duel_is_person(duel, 1))
        return text_format("%s", SAY(language, "내 차례", "Your turn"));
    return text_format(SAY(language, "%s 차례", "%s's turn"),
                       duel_side_look(duel, duel->mover).name[language]);
}

Label duel_threat(const DuelView *view, const Scene *scene)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    int foe = !duel->mover, hardest = 0;
    Label skills = {0};
    if (duel->mode == DUEL_PRACTICE || !is_aiming(view, scene))
        return duel_fury(duel)
                   ? text_format(SAY(language, "분노! 공격 타일마다 +%d", "Fury! +%d for each attack tile"),
                                 duel_fury(duel))
                   : skills;
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        if (duel_can_cast(duel, foe, slot))
            skills = text_format("%s%s%s", skills.text, skills.text[0] ? ", " : "",
                                 SKILL_LOOKS[duel->fighters[foe].skills[slot]].name[language]);
    DuelBoard after = duel->board;
    Swap swaps[MOST_SWAPS];
    Haul own = board_foresee(&after, duel->mover, (Swap){view->picked, view->aimed});
    for (int i = 0, count = own.match_count && !own.is_long ? board_swaps(&after, foe, swaps) : 0; i < count;
         i++) {
        DuelBoard reply = after;
        hardest = max_int(hardest,
                          board_foresee(&reply, foe, swaps[i]).tiles[TILE_ATTACK] * duel_attack(duel, foe));
    }
    return text_format(SAY(language, "상대에게 열리는 공격 %d, 쓸 수 있는 기술: %s",
                           "Leaves them attack %d. They can afford: %s"),
                       hardest, skills.text[0] ? skills.text : SAY(language, "없음", "nothing"));
}
