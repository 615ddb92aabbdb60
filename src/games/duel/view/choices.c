/* What the camp's cards say: the heroes, the rewards and the rivals. */
#include "games/duel/view/camp.h"

static const Look PURSE_LOOK = {.name = {"동전 주머니", "Purse"}, .figure = "purse", .color = SUN};

static Label strength_in_words(int health, int attack, Language language)
{
    return text_format(SAY(language, "체력 %d, 공격 %d", "Health %d, attack %d"), health, attack);
}

static Card hero_card(const Camp *camp, Hero hero)
{
    const HeroKit *kit = &HERO_KITS[hero];
    Language language = camp->language;
    Card card = {.look = &HERO_LOOKS[hero],
                 .title = text_format("%s", HERO_LOOKS[hero].name[language]),
                 .facts = duel_hero_facts(hero, language),
                 .words = camp_relic_chip(camp, kit->trait).tip.words};
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        card.rows[0].chips[slot] = camp_skill_chip(camp, 0, kit->skills[slot]);
    return card;
}

static Card relic_card(const Camp *camp, Relic relic)
{
    Chip chip = camp_relic_chip(camp, relic);
    return (Card){.look = chip.look,
                  .title = chip.tip.title,
                  .facts = text_format("%s", SAY(camp->language, "유물", "Relic")),
                  .words = chip.tip.words};
}

static Card purse_card(Language language)
{
    return (Card){.look = &PURSE_LOOK,
                  .title = text_format("%s", PURSE_LOOK.name[language]),
                  .facts = text_format(SAY(language, "동전 %d", "%d coins"), PURSE_COINS),
                  .words = text_format("%s", SAY(language, "유물 대신 받아서, 상점에서 강화를 사요.",
                                                 "In place of a relic, to spend on upgrades in the shop."))};
}

/* A fierce one shows its relic beside its skill. */
static Card rival_card(const Camp *camp, int rival, bool is_fierce, Relic relic)
{
    const Look *look = &RIVAL_LOOKS[rival];
    Language language = camp->language;
    Strength strength = duel_rival_strength(camp->duel, rival, is_fierce);
    Card card = {.look = look,
                 .title = text_format(SAY(language, "%s (봇)", "%s (bot)"), look->name[language]),
                 .facts = strength_in_words(strength.health, strength.attack, language),
                 .words = text_format("%s.", look->words[language]),
                 .is_rival = true,
                 .is_fierce = is_fierce};
    card.rows[0].chips[0] = camp_skill_chip(camp, 1, duel_skill_of_rival(rival));
    if (is_fierce)
        card.rows[0].chips[1] = camp_relic_chip(camp, relic);
    return card;
}

static Card road_card(const Camp *camp, int index)
{
    const Road *road = &camp->duel->roads[index];
    Language language = camp->language;
    bool is_fierce = index == ROAD_FIERCE;
    Card card = rival_card(camp, road->rival, is_fierce, (Relic)road->prizes[0]);
    const char *sort =
        is_fierce ? SAY(language, "사나운 맞수", "Fierce") : SAY(language, "순한 맞수", "Safer");
    card.facts = text_format("%s: %s", sort, card.facts.text);
    card.rows[0].heading = text_format("%s", SAY(language, "쓰는 것:", "Fights with:"));
    card.rows[1].heading =
        text_format(SAY(language, "이기면 동전 %d개와 둘 중 하나:", "Win %d coins and one of:"),
                    duel_coins_for_win(is_fierce));
    for (int prize = 0; prize < PRIZES; prize++)
        card.rows[1].chips[prize] = camp_relic_chip(camp, (Relic)road->prizes[prize]);
    return card;
}

Card camp_card(const Camp *camp, int index)
{
    const Duel *duel = camp->duel;
    if (duel->stop == CAMP_HERO)
        return hero_card(camp, (Hero)index);
    if (duel->stop == CAMP_RIVAL)
        return road_card(camp, index);
    if (index == REWARD_PURSE)
        return purse_card(camp->language);
    return relic_card(camp, (Relic)duel->prizes[index]);
}

Card camp_next_rival(const Camp *camp)
{
    const Duel *duel = camp->duel;
    Card card = rival_card(camp, duel->rival, duel->is_fierce, (Relic)duel->prizes[0]);
    card.title = text_format("%d/%d  %s", duel->fight + 1, FIGHTS, card.title.text);
    return card;
}
