/* What each skill does. None leaves anything to chance, so a player can see what is coming. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"

/* In mana. */
const int SKILL_COSTS[SKILLS] = {
    [SKILL_STRIKE] = 7,  [SKILL_MEND] = 7,    [SKILL_DEVOUR] = 6, [SKILL_GILD] = 6,       [SKILL_CHAIN] = 4,
    [SKILL_POISON] = 6,  [SKILL_FREEZE] = 6,  [SKILL_QUAKE] = 8,  [SKILL_BLOODLUST] = 11, [SKILL_BLAZE] = 13,
    [SKILL_METEOR] = 13, [SKILL_ALCHEMY] = 5, [SKILL_VOLLEY] = 7, [SKILL_PILFER] = 4,
};

bool duel_can_cast(const Duel *duel, int seat, int slot)
{
    const Fighter *fighter = &duel->fighters[seat];
    if (duel->mode == DUEL_PRACTICE || slot < 0 || slot >= fighter->skill_count)
        return false;
    int skill = fighter->skills[slot];
    return fighter->mana >= SKILL_COSTS[skill];
}

static Cells whole_row(int row)
{
    return DUEL_TOP_ROW << cell_at(row, 0);
}

/* Slides `band` across the board, `step` cells at a time, and returns it where it spoils the most swaps. */
static Cells best_place_to_lock(const DuelBoard *board, Cells band, int step)
{
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&board->grid, swaps);
    Cells best = band;
    int most_spoiled = -1;
    while ((band & ~DUEL_CELLS) == 0) { /* until a part of it is off the board */
        int spoiled = 0;
        for (int i = 0; i < count; i++)
            if (band & cells_of_swap(swaps[i]))
                spoiled++;
        if (spoiled > most_spoiled) {
            most_spoiled = spoiled;
            best = band;
        }
        band <<= step;
    }
    return best;
}

/* Of the places where a block of this size fits, the first that holds the most attack tiles. */
static Cells best_place_to_take(const DuelBoard *board, int rows, int columns)
{
    Cells block = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            block |= only_cell(cell_at(row, column));
    Cells attacks = board_cells_of(board, TILE_ATTACK);
    Cells best = block;
    for (int row = 0; row + rows <= DUEL_SIDE; row++) {
        for (int column = 0; column + columns <= DUEL_SIDE; column++) {
            Cells moved = block << cell_at(row, column);
            if (count_cells(moved & attacks) > count_cells(best & attacks))
                best = moved;
        }
    }
    return best;
}

Cells duel_skill_target(const DuelBoard *board, Skill skill)
{
    switch (skill) {
    case SKILL_DEVOUR:
    case SKILL_BLOODLUST: return board_cells_of(board, TILE_HEART);
    case SKILL_GILD: return board_cells_of(board, TILE_SHIELD);
    case SKILL_CHAIN: return best_place_to_lock(board, DUEL_LEFT_COLUMN, 1);
    case SKILL_POISON: return board_cells_of(board, TILE_ATTACK);
    case SKILL_FREEZE: return best_place_to_lock(board, whole_row(0) | whole_row(1), GRID_SIDE);
    case SKILL_QUAKE: return whole_row(DUEL_SIDE - 1);
    case SKILL_METEOR: return best_place_to_take(board, 3, 3);
    case SKILL_VOLLEY: return best_place_to_take(board, DUEL_SIDE, 1);
    case SKILL_ALCHEMY:
    case SKILL_BLAZE: return board_cells_of(board, TILE_COIN);
    default: return 0; /* Strike, Mend and Pilfer touch no tile */
    }
}

static void mend(Duel *duel, int seat, Events *events)
{
    Fighter *self = &duel->fighters[seat];
    int healed = min_int(self->most_health - self->health, self->most_health * MEND_PERCENT / 100);
    self->health += healed;
    add_event(events, (Event){.seat = seat, .kind = DUEL_GAINED, .a = TILE_HEART, .b = healed});
}

static void pilfer(Duel *duel, int seat, Events *events)
{
    Fighter *self = &duel->fighters[seat];
    Fighter *foe = &duel->fighters[duel_other_seat(seat)];
    int gained = min_int(foe->mana, MOST_MANA - self->mana);
    self->mana += gained;
    foe->mana = 0;
    add_event(events, (Event){.seat = seat, .kind = DUEL_GAINED, .a = TILE_MANA, .b = gained});
}

/* Tiles that are taken are then marked and collected, as if they had been matched. */
Cells duel_apply_skill(Duel *duel, Skill skill, Events *events)
{
    DuelBoard *board = &duel->board;
    int seat = duel->mover;
    int foe = duel_other_seat(seat);
    Cells target = duel_skill_target(board, skill);
    Cells taken = 0;
    switch (skill) {
    case SKILL_STRIKE:
        duel_hurt(duel, foe, STRIKE_TILES * duel_power(duel, seat, TILE_ATTACK), events);
        break;
    case SKILL_MEND: mend(duel, seat, events); break;
    case SKILL_DEVOUR:
    case SKILL_METEOR:
    case SKILL_VOLLEY:
    case SKILL_QUAKE: taken = target; break;
    case SKILL_ALCHEMY: board_turn_into(board, target, TILE_MANA); break;
    case SKILL_PILFER: pilfer(duel, seat, events); break;
    case SKILL_GILD:
        board_turn_into(board, target, TILE_COIN);
        duel->fighters[foe].shield = 0;
        break;
    case SKILL_CHAIN:
    case SKILL_FREEZE:
        board->locked[foe] = target;
        board->lock_turns[foe] = LOCK_TURNS;
        break;
    case SKILL_POISON: board->poisoned[foe] |= target; break;
    case SKILL_BLOODLUST: board_turn_into(board, target, TILE_ATTACK); break;
    case SKILL_BLAZE:
        board_turn_into(board, target, TILE_ATTACK);
        taken = target;
        break;
    case SKILLS: break;
    }
    return taken;
}
