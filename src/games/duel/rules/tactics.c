/* Choosing a move from the board and the two sides' numbers, which anyone can see. The deck is never read. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

enum { WINNING = 5000, ANOTHER_TURN = 110, MANA_WORTH = 2, FEW_TILES = 5 };

static int worth_of(const Duel *duel, int seat, Haul haul, const int *tastes)
{
    const Fighter *self = &duel->fighters[seat], *foe = &duel->fighters[!seat];
    int damage = haul.tiles[TILE_ATTACK] * duel_attack(duel, seat);
    int mana = haul.tiles[TILE_MANA] + (self->power[TILE_COIN] ? 0 : haul.tiles[TILE_COIN]);
    return (damage >= foe->health + foe->shield ? WINNING : damage * tastes[TILE_ATTACK])
           + min_int(haul.tiles[TILE_SHIELD] * self->power[TILE_SHIELD], self->most_shield - self->shield)
                 * tastes[TILE_SHIELD]
           + min_int(haul.tiles[TILE_HEART] * self->power[TILE_HEART], self->most_health - self->health)
                 * tastes[TILE_HEART]
           + min_int(mana, MOST_MANA - self->mana) * MANA_WORTH * tastes[TILE_MANA]
           + haul.tiles[TILE_COIN] * self->power[TILE_COIN] * tastes[TILE_COIN] + haul.is_long * ANOTHER_TURN
           - haul.poisoned * POISON_DAMAGE * 10;
}

static int best_worth(const Duel *duel, const DuelBoard *board, int seat)
{
    static const int sensible[TILE_KINDS] = {10, 10, 10, 10, 5};
    Swap swaps[MOST_SWAPS];
    int best = 0;
    for (int i = 0, count = board_swaps(board, seat, swaps); i < count; i++) {
        DuelBoard after = *board;
        best = max_int(best, worth_of(duel, seat, board_foresee(&after, seat, swaps[i]), sensible));
    }
    return min_int(best, WINNING / 2);
}

static bool is_worth_casting(const Duel *duel, Skill skill)
{
    const Fighter *self = &duel->fighters[duel->mover];
    int foe = !duel->mover;
    Cells target = duel_skill_target(&duel->board, skill);
    switch (skill) {
    case SKILL_STRIKE: return true;
    case SKILL_MEND: return self->health * 2 < self->most_health;
    case SKILL_DEVOUR: return self->health * 4 < self->most_health * 3 && count_cells(target) >= FEW_TILES;
    case SKILL_CHAIN:
    case SKILL_FREEZE: return !duel->board.locked[foe];
    case SKILL_POISON: return count_cells(target & ~duel->board.poisoned[foe]) >= FEW_TILES;
    default: return count_cells(target) >= FEW_TILES;
    }
}

Action duel_choose(const Duel *duel, Temperament temperament, Rng *whims)
{
    int seat = duel->mover;
    for (int slot = SKILL_SLOTS - 1; slot >= 0; slot--)
        if (duel_can_cast(duel, seat, slot)
            && is_worth_casting(duel, (Skill)duel->fighters[seat].skills[slot]))
            return (Action){seat, DUEL_CAST, slot};
    Swap swaps[MOST_SWAPS] = {{0}};
    int count = board_swaps(&duel->board, seat, swaps), best = rng_below(whims, max_int(1, count)),
        most = INT32_MIN;
    if (rng_below(whims, 100) < temperament.slip_percent)
        count = 0;
    for (int i = 0; i < count; i++) {
        DuelBoard after = duel->board;
        Haul haul = board_foresee(&after, seat, swaps[i]);
        int worth = worth_of(duel, seat, haul, temperament.tastes);
        if (temperament.looks_ahead)
            worth +=
                haul.is_long ? best_worth(duel, &after, seat) / 3 : -best_worth(duel, &after, !seat) * 2 / 3;
        best = worth > most ? i : best;
        most = max_int(most, worth);
    }
    return (Action){seat, DUEL_SWAP, swaps[best].first, swaps[best].second};
}
