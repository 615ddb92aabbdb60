/* What the campaign's heroes, relics and upgrades are called, how they look, and what they are said to do. */
#include "games/duel/view/looks.h"

const Look HERO_LOOKS[HEROES] = {
    [HERO_KNIGHT] = {.name = {"고양이 기사", "Cat Knight"},
                     .figure = "cat-knight",
                     .color = SKY,
                     .words = {"막으면서 때려요", "Hits from behind a shield"}},
    [HERO_WITCH] = {.name = {"토끼 마법사", "Hare Witch"},
                    .figure = "hare-witch",
                    .color = GRAPE,
                    .words = {"약하지만 쉴 새 없이 움직여요", "Frail, but seldom stops moving"}},
    [HERO_ARCHER] = {.name = {"개구리 궁수", "Frog Archer"},
                     .figure = "frog-archer",
                     .color = LEAF,
                     .words = {"세로줄이 모두 화살이에요", "Makes an arrow of any upright line"}},
};

static_assert(SLING_TILES == 4 && BASH_TILES == 2 && ARROW_TILES == 1 && FREE_SWAPS == 3
                  && POISON_DAMAGE == 5,
              "the words below give these numbers");

const Look RELIC_LOOKS[RELICS_AND_TRAITS] = {
    [RELIC_STAMP] = {.name = {"네모 도장", "Square Stamp"},
                     .figure = "relic-stamp",
                     .color = TOMATO,
                     .words = {"같은 타일 넷을 네모로 모아도 맞고, 한 번 더 해요",
                               "A swap may match four in a square, which earns another turn"}},
    [RELIC_KITE] = {.name = {"가오리연", "Kite"},
                    .figure = "relic-kite",
                    .color = SKY,
                    .words = {"대각선으로 셋을 놓아도 맞아요", "A swap may match three on a slant"}},
    [RELIC_RING] = {.name = {"뱀 반지", "Snake Ring"},
                    .figure = "relic-ring",
                    .color = LEAF,
                    .words = {"판의 양 끝이 이어져서, 끝을 넘어가는 줄도 맞아요",
                              "A swap may match a line that runs off one edge and in at the other"}},
    [RELIC_KEG] = {.name = {"화약통", "Powder Keg"},
                   .figure = "relic-keg",
                   .color = ORANGE,
                   .words = {"넷 이상을 직접 맞추면 터져서, 옆의 타일도 가져요",
                             "A swap that matches four or more also takes the tiles beside them"}},
    [RELIC_BROOM] = {.name = {"빗자루", "Broom"},
                     .figure = "relic-broom",
                     .color = SUN,
                     .words = {"가장자리를 따라 맞추면 그 줄을 다 쓸어 와요",
                               "A line along an edge sweeps up that whole edge"}},
    [RELIC_ROD] = {.name = {"번개 지팡이", "Storm Rod"},
                   .figure = "relic-rod",
                   .color = SUN,
                   .words = {"세로로 맞추면 그 세로줄을 다 가져요",
                             "An upright line takes its whole column"}},
    [RELIC_MAGNET] = {.name = {"자석", "Magnet"},
                      .figure = "relic-magnet",
                      .color = TOMATO,
                      .words = {"공격이나 방패를 맞추면 옆의 마나를 끌어와요",
                                "A match of attacks or shields pulls in the mana beside it"}},
    [RELIC_ROSE] = {.name = {"가시 장미", "Thorn Rose"},
                    .figure = "relic-rose",
                    .color = PINK,
                    .words = {"공격을 맞추면 옆의 하트와 방패도 공격이 되어 날아가요",
                              "Hearts and shields beside an attack match turn into attacks, and join it"}},
    [RELIC_SLING] = {.name = {"새총", "Sling"},
                     .figure = "relic-sling",
                     .color = ORANGE,
                     .words = {"동전을 맞추면 공격 타일 4개만큼 때려요",
                               "A match of coins also hits, as 4 attack tiles"}},
    [RELIC_BELL] = {.name = {"메아리 종", "Echo Bell"},
                    .figure = "relic-bell",
                    .color = SUN,
                    .words = {"연쇄로 맞은 타일은 두 배로 쳐요",
                              "Tiles that line up in a cascade count twice"}},
    [RELIC_HOURGLASS] = {.name = {"모래시계", "Hourglass"},
                         .figure = "relic-hourglass",
                         .color = SKY,
                         .words = {"차례의 첫 수로 구석 칸을 맞추면 한 번 더 해요",
                                   "Go again if your turn's first swap matches a corner tile"}},
    [RELIC_CHERRIES] = {.name = {"쌍둥이 체리", "Twin Cherries"},
                        .figure = "relic-cherries",
                        .color = TOMATO,
                        .words = {"차례의 첫 수로 두 가지를 한꺼번에 맞추면 한 번 더 해요",
                                  "Go again if your turn's first swap matches two kinds at once"}},
    [RELIC_ANCHOR] = {.name = {"닻", "Anchor"},
                      .figure = "relic-anchor",
                      .color = SKY,
                      .words = {"방패를 맞춘 가로줄을 다른 편이 한 차례 못 움직여요",
                                "A match of shields locks its rows against the other side for a turn"}},
    [RELIC_NETTLE] =
        {.name = {"독풀", "Nettle"},
         .figure = "relic-nettle",
         .color = LEAF,
         .words = {"하트를 맞추면 옆 타일에 독이 묻어, 다른 편이 맞추면 5씩 다쳐요",
                   "A heart match poisons the tiles beside it: each costs the other side 5 to match"}},
    [RELIC_GLOVE] = {.name = {"요술 장갑", "Magic Glove"},
                     .figure = "relic-glove",
                     .color = GRAPE,
                     .words = {"결투마다 3번, 맞지 않아도 차례를 쓰지 않고 바꿔요",
                               "3 times a fight, a swap that matches nothing stays and costs no turn"}},
    [TRAIT_BASH] = {.name = {"방패 치기", "Shield Bash"},
                    .figure = "shield",
                    .color = SKY,
                    .words = {"방패를 맞추면 공격 타일 2개만큼 때려요",
                              "A match of shields also hits, as 2 attack tiles"}},
    [TRAIT_SPELL] = {.name = {"빠른 주문", "Quick Spell"},
                     .figure = "gem",
                     .color = GRAPE,
                     .words = {"차례의 첫 수로 마나를 맞추면 한 번 더 해요",
                               "Go again if your turn's first swap matches mana"}},
    [TRAIT_ARROW] = {.name = {"곧은 화살", "True Arrow"},
                     .figure = "arrow-up",
                     .color = LEAF,
                     .words = {"무엇이든 세로로 맞추면 공격 타일 1개만큼 때려요",
                               "Any upright line also hits, as 1 attack tile"}},
};

const Look UPGRADE_LOOKS[UPGRADES] = {
    [UPGRADE_SWORD] = {.name = {"공격 +1", "Attack +1"}, .figure = "sword", .color = ORANGE},
    [UPGRADE_SHIELD] = {.name = {"방패 +1", "Shield +1"}, .figure = "shield", .color = SKY},
    [UPGRADE_HEART] = {.name = {"체력 +25", "Health +25"}, .figure = "heart", .color = PINK},
    [UPGRADE_MANA] = {.name = {"첫 마나 +3", "Mana +3"}, .figure = "gem", .color = GRAPE},
};

Label duel_hero_facts(Hero hero, Language language)
{
    Strength strength = HERO_KITS[hero].strength;
    return text_format(SAY(language, "체력 %d, 공격 %d, 방패 %d", "Health %d, attack %d, shield %d"),
                       strength.health, strength.attack, strength.guard);
}

Label duel_hero_words(Hero hero, Language language)
{
    return text_format("%s. %s", duel_hero_facts(hero, language).text,
                       RELIC_LOOKS[HERO_KITS[hero].trait].words[language]);
}

Label duel_relic_words(Relic relic, Language language)
{
    return text_format("%s", RELIC_LOOKS[relic].words[language]);
}

Rise duel_upgrade_rise(const Duel *duel, Upgrade upgrade)
{
    const Fighter *hero = &duel->fighters[0];
    switch (upgrade) {
    case UPGRADE_SWORD: return (Rise){.from = hero->power[TILE_ATTACK], .to = hero->power[TILE_ATTACK] + 1};
    case UPGRADE_SHIELD: return (Rise){.from = hero->power[TILE_SHIELD], .to = hero->power[TILE_SHIELD] + 1};
    case UPGRADE_HEART:
        return (Rise){.from = hero->most_health, .to = hero->most_health + HEALTH_PER_UPGRADE};
    default: return (Rise){.from = hero->mana, .to = hero->mana + MANA_PER_UPGRADE};
    }
}

Label duel_upgrade_words(const Duel *duel, Upgrade upgrade, Language language)
{
    Rise rise = duel_upgrade_rise(duel, upgrade);
    switch (upgrade) {
    case UPGRADE_SWORD:
        return text_format(SAY(language, "공격 타일 하나의 피해가 %d에서 %d까지 올라요",
                               "Each attack tile hits for 1 more: from %d to %d"),
                           rise.from, rise.to);
    case UPGRADE_SHIELD:
        return text_format(SAY(language, "방패 타일 하나가 막는 양이 %d에서 %d까지 올라요",
                               "Each shield tile blocks 1 more: from %d to %d"),
                           rise.from, rise.to);
    case UPGRADE_HEART:
        return text_format(
            SAY(language, "최대 체력이 %d에서 %d까지 올라요", "Full health rises from %d to %d"), rise.from,
            rise.to);
    default:
        return text_format(SAY(language, "결투를 시작할 때의 마나가 %d에서 %d까지 올라요",
                               "The mana that you start each fight with rises from %d to %d"),
                           rise.from, rise.to);
    }
}
