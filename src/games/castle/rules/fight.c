/* One fight with a monster. */
#include "games/castle/rules/rules.h"

#include "base/numbers.h"

enum { BLOW_PERCENT = 40, ANOTHER_ROUND_PERCENT = 64, WOUND = 5 };

int castle_danger(Monster monster, Item weapon, bool has_armour)
{
    int danger = 5 * (int)monster;
    if (has_armour)
        danger = 3 * (danger / 4);
    if (weapon == SWORD)
        return 3 * (danger / 4);
    return weapon == AXE ? 4 * (danger / 5) : danger + danger / 5;
}

static bool happens(Castle *castle, int percent)
{
    return rng_below(&castle->rng, 100) < percent;
}

void castle_fight(Castle *castle, Item weapon, Events *events)
{
    Room *room = &castle->rooms[castle->here];
    int danger = castle_danger((Monster)room->monster, weapon, castle->owned[ARMOUR]);
    add_event(events, (Event){.kind = CASTLE_ENGAGED, room->monster, (int)weapon});
    do {
        int round = happens(castle, BLOW_PERCENT) ? ROUND_MONSTER_ATTACKS : 0;
        if (happens(castle, BLOW_PERCENT)) {
            danger = 5 * danger / 6;
            round |= ROUND_WOUNDS_MONSTER;
        }
        if (happens(castle, BLOW_PERCENT)) {
            castle->strength = max_int(0, castle->strength - WOUND);
            round |= ROUND_WOUNDS_PLAYER;
        }
        add_event(events, (Event){.kind = CASTLE_ROUND, room->monster, round});
    } while (castle->strength > 0 && happens(castle, ANOTHER_ROUND_PERCENT));

    bool wins = castle->strength > 0 && 16 * rng_below(&castle->rng, 10) > 10 * danger;
    add_event(events, (Event){.kind = wins ? CASTLE_KILLED : CASTLE_BEATEN, room->monster});
    if (wins) {
        room->monster = NO_MONSTER;
        castle->kills++;
    } else {
        castle->strength /= 2;
    }
}
