/* One fight with a monster: some rounds of blows, and then one throw that decides it. */
#include "games/castle/rules/rules.h"

#include "base/numbers.h"

enum {
    BLOW_PERCENT = 40,          /* for each of the three things that can happen in a round */
    ANOTHER_ROUND_PERCENT = 64, /* so a fight has about three */
    WOUND = 5,                  /* strength */
    THROW_SIDES = 10,           /* the deciding throw is from 0 to 9, */
    THROW_TENTHS = 16,          /* and 1.6 times it must beat the danger */
};

static const int DANGERS[MONSTERS] = {[WEREWOLF] = 5, [FLESHGORGER] = 10, [MALDEMER] = 15, [ICE_DRAGON] = 20};

/* The brackets matter: each division rounds down before the multiplication. */
int castle_danger(Monster monster, Item weapon, bool has_armour)
{
    int danger = DANGERS[monster];
    if (has_armour)
        danger = 3 * (danger / 4);
    if (weapon == SWORD)
        return 3 * (danger / 4);
    if (weapon == AXE)
        return 4 * (danger / 5);
    return danger + danger / 5;
}

static bool happens(Castle *castle, int percent)
{
    return rng_below(&castle->rng, 100) < percent;
}

/* Returns ROUND_ flags. Who attacks first changes only how it is told. */
static int fight_round(Castle *castle, int *danger)
{
    int round = 0;
    if (happens(castle, BLOW_PERCENT))
        round |= ROUND_MONSTER_ATTACKS;
    if (happens(castle, BLOW_PERCENT)) {
        *danger = 5 * *danger / 6;
        round |= ROUND_WOUNDS_MONSTER;
    }
    if (happens(castle, BLOW_PERCENT)) {
        castle->strength = max_int(0, castle->strength - WOUND);
        round |= ROUND_WOUNDS_PLAYER;
    }
    return round;
}

/* True if the player wins. */
static bool fight_to_the_end(Castle *castle, Monster monster, int danger, Events *events)
{
    do {
        int round = fight_round(castle, &danger);
        add_event(events, (Event){.kind = CASTLE_ROUND, .a = (int)monster, .b = round});
        if (castle->strength <= 0)
            return false;
    } while (happens(castle, ANOTHER_ROUND_PERCENT));
    int thrown = rng_below(&castle->rng, THROW_SIDES);
    return THROW_TENTHS * thrown > 10 * danger;
}

void castle_fight(Castle *castle, Item weapon, Events *events)
{
    Room *room = &castle->rooms[castle->here];
    Monster monster = (Monster)room->monster;
    int danger = castle_danger(monster, weapon, castle->owned[ARMOUR]);
    add_event(events, (Event){.kind = CASTLE_ENGAGED, .a = (int)monster, .b = (int)weapon});
    if (fight_to_the_end(castle, monster, danger, events)) {
        add_event(events, (Event){.kind = CASTLE_KILLED, .a = (int)monster});
        room->monster = NO_MONSTER;
        castle->kills++;
    } else {
        add_event(events, (Event){.kind = CASTLE_BEATEN, .a = (int)monster});
        castle->strength /= 2;
    }
}
