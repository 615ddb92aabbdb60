/* looks.h: the names, pictures and explanations of what the campaign offers. An explanation is one sentence
 * with the real numbers in it, and leaves the name out. */
#pragma once

#include "games/duel/view/view.h"

extern const Look HERO_LOOKS[HEROES]; /* its words say how it plays; its trait is among the relics */
extern const Look RELIC_LOOKS[RELICS_AND_TRAITS];
extern const Look UPGRADE_LOOKS[UPGRADES];

/* One of the hero's numbers, before and after an upgrade. */
typedef struct {
    int from, to;
} Rise;

Rise duel_upgrade_rise(const Duel *duel, Upgrade upgrade);

/* A hero's health, and what an attack tile and a shield tile are worth to it. */
Label duel_hero_facts(Hero hero, Language language);
/* Those, and its trait. */
Label duel_hero_words(Hero hero, Language language);
Label duel_relic_words(Relic relic, Language language);
/* By one Mend, if that much is missing. */
int duel_most_mended(const Fighter *fighter);
/* As this seat would cast it. The cost is left out. */
Label duel_skill_words(const Duel *duel, int seat, Skill skill, Language language);
/* What the next one would do for the hero. */
Label duel_upgrade_words(const Duel *duel, Upgrade upgrade, Language language);
/* A list with one more item, after a comma if it is not the first. */
Label duel_list_with(Label list, const char *item);
