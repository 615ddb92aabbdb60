/* What each thing in a fight says of itself, with the numbers as they stand. tips.c shows it. */
#include "games/duel/view/looks.h"

void duel_offer_tip(DuelView *view, const Scene *scene, const char *id, Rect rect, Tip tip)
{
    ui_describe(scene->ui, id, tip_sentence(&tip).text, rect);
    tips_offer(&view->tips, scene->ui, rect, tip);
}

static void append(Tip *tip, const char *sentence)
{
    tip->words = text_format("%s %s", tip->words.text, sentence);
}

/* "Blob's Devour". What belongs to the only person here needs no name. */
static Label owned_by(const Scene *scene, int seat, const char *thing)
{
    if (duel_is_only_me(scene, seat))
        return text_format("%s", thing);
    return text_format(SAY(scene->ui->language, "%s의 %s", "%s's %s"), duel_fighter_name(scene, seat), thing);
}

/* ---- Tiles ---- */

static const Phrase TILE_TITLES[TILE_KINDS] = {
    [TILE_ATTACK] = {"공격 타일", "Attack tile"}, [TILE_SHIELD] = {"방패 타일", "Shield tile"},
    [TILE_HEART] = {"하트 타일", "Heart tile"},   [TILE_MANA] = {"마나 타일", "Mana tile"},
    [TILE_COIN] = {"동전 타일", "Coin tile"},
};

static Label worth_of_tile(const Duel *duel, int seat, DuelTile kind, Language language)
{
    if (duel->mode == DUEL_PRACTICE)
        return text_format(
            "%s", SAY(language, "연습에서는 어느 타일이든 1점이에요.", "In practice, any tile scores 1."));
    if (!duel_is_fight(duel))
        return text_format(
            "%s", SAY(language, "셋 이상 나란히 놓으면 사라져요.", "Line up three or more to clear them."));
    if (kind == TILE_COIN && duel_coins_are_mana(&duel->fighters[seat]))
        kind = TILE_MANA;
    int power = duel_power(duel, seat, kind);
    switch (kind) {
    case TILE_ATTACK:
        return text_format(
            SAY(language, "하나마다 피해를 %d씩 줘요 (상대는 %d).", "Each hits for %d; for them, %d."), power,
            duel_power(duel, duel_other_seat(seat), kind));
    case TILE_SHIELD:
        return text_format(SAY(language, "하나마다 피해를 %d씩 막아 줘요.", "Each blocks %d damage."), power);
    case TILE_HEART: return text_format(SAY(language, "하나마다 체력이 %d씩 차요.", "Each heals %d."), power);
    case TILE_MANA:
        return text_format(
            SAY(language, "하나마다 기술에 쓸 마나가 %d씩 차요.", "Each gives %d mana, for skills."), power);
    default:
        return text_format(
            SAY(language, "하나마다 강화를 살 동전이 %d개씩 생겨요.", "Each gives %d coin, for upgrades."),
            power);
    }
}

/* What lies on the tile against this seat matters more than what lies on it against the other. */
static void add_poison(Tip *tip, const DuelBoard *board, int seat, int cell, Language language)
{
    if (includes_cell(board->poisoned[seat], cell))
        append(tip, text_format(SAY(language, "독이 묻어서, 맞추면 내가 %d만큼 다쳐요.",
                                    "Poisoned: matching it costs you %d."),
                                POISON_DAMAGE)
                        .text);
    else if (includes_cell(board->poisoned[duel_other_seat(seat)], cell))
        append(tip, text_format(SAY(language, "독이 묻어서, 상대가 맞추면 %d만큼 다쳐요.",
                                    "Poisoned: matching it costs them %d."),
                                POISON_DAMAGE)
                        .text);
}

static void add_lock(Tip *tip, const DuelBoard *board, int seat, int cell, Language language)
{
    int foe = duel_other_seat(seat);
    if (includes_cell(board->locked[seat], cell))
        append(tip, text_format(SAY(language, "잠겨서 %d차례 동안 못 옮겨요.",
                                    "Locked: you cannot move it (turns left: %d)."),
                                board->lock_turns[seat])
                        .text);
    else if (includes_cell(board->locked[foe], cell))
        append(tip, text_format(SAY(language, "잠겨서 상대는 %d차례 동안 못 옮겨요.",
                                    "Locked: they cannot move it (turns left: %d)."),
                                board->lock_turns[foe])
                        .text);
}

Tip duel_tile_tip(const Scene *scene, int cell)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    int kind = duel->board.grid.kinds[cell];
    if (kind == KIND_BLANK)
        return (Tip){.title = text_format("%s", SAY(language, "빈칸", "Gap")),
                     .words = text_format("%s", SAY(language, "타일이 없어요.", "No tile is here.")),
                     .needs_hold = true};
    int seat = duel_seat_in_hand(duel);
    Tip tip = {.title = text_format("%s", TILE_TITLES[kind][language]),
               .words = worth_of_tile(duel, seat, (DuelTile)kind, language),
               .figure = TILE_LOOKS[kind].figure,
               .needs_hold = true};
    add_poison(&tip, &duel->board, seat, cell, language);
    add_lock(&tip, &duel->board, seat, cell, language);
    return tip;
}

/* ---- Fighters ---- */

Tip duel_skill_tip(const Scene *scene, int seat, int slot)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    Skill skill = (Skill)duel->fighters[seat].skills[slot];
    const Look *look = &SKILL_LOOKS[skill];
    Label name =
        text_format(SAY(language, "%s (마나 %d)", "%s (%d mana)"), look->name[language], SKILL_COSTS[skill]);
    Tip tip = {.title = owned_by(scene, seat, name.text),
               .words = text_format("%s.", duel_skill_words(duel, seat, skill, language).text),
               .figure = look->figure,
               .color = SUN};
    int touched = count_cells(duel_skill_target(&duel->board, skill));
    int lacking = SKILL_COSTS[skill] - duel->fighters[seat].mana;
    if (touched > 0)
        append(&tip, text_format(SAY(language, "지금은 %d칸이에요.", "Tiles now: %d."), touched).text);
    int missing = duel_room_for(&duel->fighters[seat], TILE_HEART);
    if (skill == SKILL_MEND && missing == 0)
        append(&tip, SAY(language, "체력이 이미 가득해요.", "Health is already full."));
    else if (lacking <= 0 && duel_skill_is_idle(duel, seat, skill))
        append(&tip, SAY(language, "지금은 써도 소용없어요.", "It would do nothing now."));
    else if (lacking > 0)
        append(&tip, text_format(SAY(language, "마나가 %d 모자라요.", "Needs %d more mana."), lacking).text);
    else
        append(&tip, SAY(language, "준비 끝! 차례는 쓰지 않아요.", "Ready, and costs no turn."));
    return tip;
}

Label duel_gauge_id(int seat, DuelTile kind)
{
    return text_format("about-gauge-%d-%d", seat, kind);
}

Tip duel_gauge_tip(const Scene *scene, int seat, DuelTile kind)
{
    const Duel *duel = scene->state;
    const Fighter *fighter = &duel->fighters[seat];
    Language language = scene->ui->language;
    int power = duel_power(duel, seat, kind);
    Label title;
    Label words;
    switch (kind) {
    case TILE_HEART:
        title = text_format(SAY(language, "체력 %d / %d", "Health %d / %d"), fighter->health,
                            fighter->most_health);
        words = text_format(SAY(language, "0이 되면 져요. 하트 하나에 %d씩 차요.",
                                "At 0 the fight is lost. Each heart heals %d."),
                            power);
        break;
    case TILE_SHIELD:
        title = text_format(SAY(language, "방패 %d / %d", "Shield %d / %d"), fighter->shield,
                            fighter->most_shield);
        words = text_format(SAY(language, "체력보다 먼저 깎여요. 방패 타일 하나에 %d씩 차요.",
                                "It takes blows before health does. Each shield tile adds %d."),
                            power);
        break;
    case TILE_MANA:
        title = text_format(SAY(language, "마나 %d / %d", "Mana %d / %d"), fighter->mana, MOST_MANA);
        words = text_format(SAY(language, "기술을 쓰는 데 들어요. 마나 타일 하나에 %d씩 차요.",
                                "It pays for skills. Each mana tile adds %d."),
                            power);
        break;
    default:
        title = text_format(SAY(language, "동전 %d", "Coins %d"), fighter->coins);
        words = text_format("%s", SAY(language, "싸움이 끝난 뒤에 강화를 사요. 남으면 그대로 가져가요.",
                                      "They buy upgrades between fights, and keep until spent."));
        break;
    }
    return (Tip){
        .title = owned_by(scene, seat, title.text), .words = words, .figure = TILE_LOOKS[kind].figure};
}

Tip duel_fighter_tip(const Scene *scene, int seat)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    Look look = duel_fighter_look(duel, seat);
    Tip tip = {
        .title = text_format("%s", duel_fighter_name(scene, seat)),
        .words = text_format(SAY(language, "공격 타일 하나에 피해 %d.", "Hits for %d with each attack tile."),
                             duel_power(duel, seat, TILE_ATTACK)),
        .figure = look.figure,
        .color = look.color};
    if (look.words[language])
        tip.words = text_format("%s. %s", look.words[language], tip.words.text);
    if (seat == 1 && duel->is_fierce)
        append(&tip, SAY(language, "사나운 맞수라 더 세요.", "Fierce, and so stronger than usual."));
    if (duel_fury(duel) > 0)
        append(&tip,
               text_format(SAY(language, "분노로 +%d.", "Fury gives %d of that."), duel_fury(duel)).text);
    return tip;
}

/* ---- Badges ---- */

/* For those that hit: as hard as how many attack tiles. */
static const int TILES_OF_DAMAGE[RELICS_AND_TRAITS] = {
    [RELIC_SLING] = SLING_TILES, [TRAIT_BASH] = BASH_TILES, [TRAIT_ARROW] = ARROW_TILES};

static Tip relic_tip(const Scene *scene, int seat, Relic relic)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    const Look *look = &RELIC_LOOKS[relic];
    const char *sort = relic < RELICS ? SAY(language, "유물", "relic") : SAY(language, "특기", "trait");
    Tip tip = {.title = owned_by(scene, seat, text_format("%s (%s)", look->name[language], sort).text),
               .words = text_format("%s.", duel_relic_words(relic, language).text),
               .figure = look->figure,
               .color = look->color};
    int damage = TILES_OF_DAMAGE[relic] * duel_power(duel, seat, TILE_ATTACK);
    if (damage > 0)
        append(&tip, text_format(SAY(language, "지금은 피해 %d.", "That is %d damage."), damage).text);
    if (relic == RELIC_GLOVE)
        append(&tip,
               text_format(SAY(language, "%d번 남았어요.", "%d left."), duel->board.free_swaps[seat]).text);
    return tip;
}

/* What all that were bought of this kind come to. */
static Label upgrade_total(const Duel *duel, Upgrade upgrade, Language language)
{
    const Fighter *hero = &duel->fighters[0];
    switch (upgrade) {
    case UPGRADE_SWORD:
        return text_format(SAY(language, "공격 타일 하나에 피해 %d.", "Each attack tile hits for %d."),
                           duel_power(duel, 0, TILE_ATTACK));
    case UPGRADE_SHIELD:
        return text_format(SAY(language, "방패 타일 하나가 %d만큼 막아 줘요.", "Each shield tile blocks %d."),
                           duel_power(duel, 0, TILE_SHIELD));
    case UPGRADE_HEART:
        return text_format(SAY(language, "최대 체력 %d.", "Full health is %d."), hero->most_health);
    default:
        return text_format(
            SAY(language, "싸움을 시작할 때 마나 +%d.", "Each fight starts with %d more mana."),
            MANA_PER_UPGRADE * duel->upgrades[upgrade]);
    }
}

static Tip upgrade_tip(const Duel *duel, Upgrade upgrade, Language language)
{
    const Look *look = &UPGRADE_LOOKS[upgrade];
    return (Tip){.title = text_format(SAY(language, "%s (강화)", "%s (upgrade)"), look->name[language]),
                 .words = text_format(SAY(language, "%d번 샀어요 (최대 %d번). %s", "Bought %d of %d. %s"),
                                      duel->upgrades[upgrade], MOST_UPGRADES,
                                      upgrade_total(duel, upgrade, language).text),
                 .figure = look->figure,
                 .color = look->color};
}

Tip duel_badge_tip(const Scene *scene, Badge badge)
{
    if (badge.is_upgrade)
        return upgrade_tip(scene->state, (Upgrade)badge.which, scene->ui->language);
    return relic_tip(scene, badge.seat, (Relic)badge.which);
}
