/* Choosing a move from the board and the fighters' numbers, which anyone can see. The deck is never read.
 *
 * Each swap is played out on a copy of the board and given a worth: what it gains, times the chooser's taste
 * for that. So at a taste of 10, a point of damage is worth 10. */
#include "games/duel/rules/rules.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    WINNING_WORTH = 5000, /* more than any other swap can add up to */
    ANOTHER_TURN_WORTH = 110,
    POISON_WORTH = -10 * POISON_DAMAGE, /* for each tile */
    MANA_WEIGHT = 2,                    /* a point of mana counts as this many of health */
    NETTLE_WORTH = 40,                  /* the tiles that it poisons may never be matched */
    FREE_SWAP_WORTH = 120,              /* one is spent only to gain this much */
    ENOUGH_TILES = 5,                   /* for a skill that works on tiles to be worth its mana */
    ENOUGH_ATTACKS = 3,                 /* among them, for one that takes every kind */
};

const Temperament BEST_TEMPERAMENT = {
    .tastes = {.attack = 10, .shield = 10, .heart = 10, .mana = 10, .coin = 10}, .looks_ahead = true};

/* What anyone is expected to want on the move after this one. */
static const Tastes EXPECTED_TASTES = {.attack = 10, .shield = 10, .heart = 10, .mana = 10, .coin = 5};

/* Shield, health and mana count only as far as there is room for them. */
static int worth_of(const Duel *duel, int seat, SwapPrediction prediction, Tastes tastes)
{
    const Fighter *self = &duel->fighters[seat];
    const Fighter *foe = &duel->fighters[duel_other_seat(seat)];
    const int *tiles = prediction.tiles;
    int damage = tiles[TILE_ATTACK] * duel_power(duel, seat, TILE_ATTACK);
    int shield = min_int(tiles[TILE_SHIELD] * self->power[TILE_SHIELD], self->most_shield - self->shield);
    int health = min_int(tiles[TILE_HEART] * self->power[TILE_HEART], self->most_health - self->health);
    int coins = tiles[TILE_COIN] * self->power[TILE_COIN];
    int mana = tiles[TILE_MANA];
    if (duel_coins_are_mana(self))
        mana += tiles[TILE_COIN];
    mana = min_int(mana, MOST_MANA - self->mana);

    bool wins = damage >= foe->health + foe->shield;
    int worth = wins ? WINNING_WORTH : damage * tastes.attack;
    worth += shield * tastes.shield;
    worth += health * tastes.heart;
    worth += mana * MANA_WEIGHT * tastes.mana;
    worth += coins * tastes.coin;
    worth += prediction.poisoned * POISON_WORTH;
    if (prediction.goes_again)
        worth += ANOTHER_TURN_WORTH;
    if (includes_relic(prediction.relics, RELIC_NETTLE))
        worth += NETTLE_WORTH;
    return worth;
}

/* Of the best swap that `seat` could make on this board. A win that is yet to come counts as half. */
static int worth_of_next_move(const Duel *duel, const DuelBoard *board, int seat)
{
    Swap swaps[MOST_SWAPS];
    int count = board_swaps(board, seat, swaps);
    int best = 0;
    for (int i = 0; i < count; i++) {
        DuelBoard after = *board;
        SwapPrediction prediction = board_predict(&after, seat, swaps[i]);
        best = max_int(best, worth_of(duel, seat, prediction, EXPECTED_TASTES));
    }
    return min_int(best, WINNING_WORTH / 2);
}

/* The next move counts for less than this one, since new tiles will have fallen by then. */
static int worth_of_swap(const Duel *duel, Temperament temperament, Swap swap)
{
    int seat = duel->mover;
    DuelBoard after = duel->board;
    SwapPrediction prediction = board_predict(&after, seat, swap);
    int worth = worth_of(duel, seat, prediction, temperament.tastes);
    if (!temperament.looks_ahead)
        return worth;
    if (prediction.goes_again)
        return worth + worth_of_next_move(duel, &after, seat) / 3;
    return worth - worth_of_next_move(duel, &after, duel_other_seat(seat)) * 2 / 3;
}

/* Of the free swaps, the one that opens the best move, if that is much better than any that is open already.
 * Otherwise `usual`. */
static Swap choose_free_swap(const Duel *duel, Swap usual)
{
    int seat = duel->mover;
    Swap best = usual;
    int best_worth = worth_of_next_move(duel, &duel->board, seat) + FREE_SWAP_WORTH;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const Swap swaps[] = {{cell, cell + 1}, {cell, cell + GRID_SIDE}};
        for (int i = 0; i < COUNT_OF(swaps); i++) {
            DuelBoard after = duel->board;
            if (!board_may_try(&after, seat, swaps[i].first, swaps[i].second)
                || !board_predict(&after, seat, swaps[i]).is_free)
                continue;
            int worth = worth_of_next_move(duel, &after, seat);
            if (worth > best_worth) {
                best_worth = worth;
                best = swaps[i];
            }
        }
    }
    return best;
}

/* The best swap, and of equals the first; or on a slip, any. */
static Swap choose_swap(const Duel *duel, Temperament temperament, Rng *rng)
{
    Swap swaps[MOST_SWAPS] = {{0}};
    int count = board_swaps(&duel->board, duel->mover, swaps);
    /* Both are drawn every time, and in this order, or old replays would play differently. */
    int any = rng_below(rng, max_int(1, count));
    bool slips = rng_below(rng, 100) < temperament.slip_percent;
    Swap best = swaps[any];
    if (slips)
        return best;
    int best_worth = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int worth = worth_of_swap(duel, temperament, swaps[i]);
        if (worth > best_worth) {
            best_worth = worth;
            best = swaps[i];
        }
    }
    if (duel->board.free_swaps[duel->mover] > 0)
        return choose_free_swap(duel, best);
    return best;
}

/* How many tiles Alchemy would line up. */
static int mana_from_alchemy(const Duel *duel, Cells coins)
{
    DuelBoard after = duel->board;
    board_turn_into(&after, coins, TILE_MANA);
    return count_cells(lined_up_cells(&after.grid));
}

/* Rules of thumb: no skill is played out as a swap is. */
static bool is_worth_casting(const Duel *duel, Skill skill)
{
    const Fighter *self = &duel->fighters[duel->mover];
    int foe = duel_other_seat(duel->mover);
    Cells target = duel_skill_target(&duel->board, skill);
    bool is_under_half = self->health * 2 < self->most_health;
    bool is_under_three_quarters = self->health * 4 < self->most_health * 3;
    switch (skill) {
    case SKILL_STRIKE: return true;
    case SKILL_MEND: return is_under_half;
    case SKILL_DEVOUR: return is_under_three_quarters && count_cells(target) >= ENOUGH_TILES;
    case SKILL_CHAIN:
    case SKILL_FREEZE: return duel->board.locked[foe] == 0;
    case SKILL_POISON: return count_cells(target & ~duel->board.poisoned[foe]) >= ENOUGH_TILES;
    case SKILL_METEOR:
    case SKILL_VOLLEY:
        return count_cells(target & board_cells_of(&duel->board, TILE_ATTACK)) >= ENOUGH_ATTACKS;
    case SKILL_ALCHEMY: return mana_from_alchemy(duel, target) > SKILL_COSTS[skill];
    case SKILL_PILFER: return duel->fighters[foe].mana >= SKILL_COSTS[skill];
    default: return count_cells(target) >= ENOUGH_TILES;
    }
}

/* A skill costs no turn, so it comes first. The second is asked before Strike, which always says yes. */
Action duel_choose(const Duel *duel, Temperament temperament, Rng *rng)
{
    int seat = duel->mover;
    for (int slot = SKILL_SLOTS - 1; slot >= 0; slot--) {
        Skill skill = (Skill)duel->fighters[seat].skills[slot];
        if (duel_can_cast(duel, seat, slot) && is_worth_casting(duel, skill))
            return (Action){.seat = seat, .kind = DUEL_CAST, .a = slot};
    }
    Swap swap = choose_swap(duel, temperament, rng);
    return (Action){.seat = seat, .kind = DUEL_SWAP, .a = swap.first, .b = swap.second};
}
