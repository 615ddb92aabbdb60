/* What each skill does. None leaves anything to chance, so a player can see what is coming. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

enum { STRIKE_TILES = 3, MEND_PERCENT = 20 };

const int SKILL_COSTS[SKILLS] = {
    [SKILL_STRIKE] = 7, [SKILL_MEND] = 7,   [SKILL_DEVOUR] = 6, [SKILL_GILD] = 6,       [SKILL_CHAIN] = 4,
    [SKILL_POISON] = 6, [SKILL_FREEZE] = 6, [SKILL_QUAKE] = 8,  [SKILL_BLOODLUST] = 11, [SKILL_BLAZE] = 13,
};

bool duel_can_cast(const Duel *duel, int seat, int slot)
{
    const Fighter *fighter = &duel->fighters[seat];
    return duel->mode != DUEL_PRACTICE && slot >= 0 && slot < fighter->skill_count
           && fighter->mana >= SKILL_COSTS[fighter->skills[slot]];
}

/* Of `line` and its copies, each `step` cells further on: the one that spoils the most swaps. */
static Cells busiest(const DuelBoard *board, Cells line, int step)
{
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&board->grid, swaps), most = -1;
    Cells best = line;
    for (; !(line & ~DUEL_CELLS); line <<= step) {
        int spoiled = 0;
        for (int i = 0; i < count; i++)
            spoiled += (line & (just(swaps[i].first) | just(swaps[i].second))) != 0;
        best = spoiled > most ? line : best;
        most = max_int(most, spoiled);
    }
    return best;
}

Cells duel_skill_target(const DuelBoard *board, Skill skill)
{
    switch (skill) {
    case SKILL_DEVOUR:
    case SKILL_BLOODLUST: return board_cells_of(board, TILE_HEART);
    case SKILL_GILD: return board_cells_of(board, TILE_SHIELD);
    case SKILL_CHAIN: return busiest(board, DUEL_COLUMN, 1);
    case SKILL_POISON: return board_cells_of(board, TILE_ATTACK);
    case SKILL_FREEZE: return busiest(board, DUEL_ROW | DUEL_ROW << GRID_SIDE, GRID_SIDE);
    case SKILL_QUAKE: return DUEL_ROW << cell_at(DUEL_SIDE - 1, 0);
    case SKILL_BLAZE: return board_cells_of(board, TILE_COIN);
    default: return 0;
    }
}

static void turn_into(DuelBoard *board, Cells cells, DuelTile kind)
{
    while (cells)
        board->grid.kinds[take_cell(&cells)] = (uint8_t)kind;
}

Cells duel_work_skill(Duel *duel, Skill skill, Events *events)
{
    DuelBoard *board = &duel->board;
    int seat = duel->mover, foe = !seat;
    Fighter *self = &duel->fighters[seat];
    int healed = min_int(self->most_health - self->health, self->most_health * MEND_PERCENT / 100);
    Cells target = duel_skill_target(board, skill);
    switch (skill) {
    case SKILL_STRIKE: duel_hurt(duel, foe, STRIKE_TILES * duel_attack(duel, seat), events); break;
    case SKILL_MEND:
        self->health += healed;
        add_event(events, (Event){seat, DUEL_GAINED, TILE_HEART, healed});
        break;
    case SKILL_GILD:
        turn_into(board, target, TILE_COIN);
        duel->fighters[foe].shield = 0;
        break;
    case SKILL_CHAIN:
    case SKILL_FREEZE:
        board->locked[foe] = target;
        board->lock_turns[foe] = LOCK_TURNS;
        break;
    case SKILL_POISON: board->poisoned[foe] |= target; break;
    case SKILL_BLOODLUST: turn_into(board, target, TILE_ATTACK); break;
    case SKILL_BLAZE: turn_into(board, target, TILE_ATTACK); return target;
    default: return target;
    }
    return 0;
}
