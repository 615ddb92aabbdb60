/* Duel's state as bytes, and as JSON. */
#include "games/duel/rules/rules.h"

static void archive_cells(Archive *archive, Cells *cells)
{
    archive_bits(archive, cells);
    archive_require(archive, !(*cells & ~DUEL_CELLS));
}

/* The limits and powers follow from the fight and the upgrades. */
static void archive_fighter(Fighter *fighter, Archive *archive)
{
    archive_int(archive, &fighter->health, 0, fighter->most_health);
    archive_int(archive, &fighter->shield, 0, fighter->most_shield);
    archive_int(archive, &fighter->mana, 0, MOST_MANA);
    archive_int(archive, &fighter->coins, 0, MOST_COINS);
    for (int slot = 0; slot < fighter->skill_count; slot++)
        archive_int(archive, &fighter->skills[slot], 0, SKILLS - 1);
}

static void archive_board(DuelBoard *board, bool may_have_gaps, Archive *archive)
{
    for (Cells cells = DUEL_CELLS; cells;) {
        uint8_t *tile = &board->grid.kinds[take_cell(&cells)];
        int kind = *tile == KIND_BLANK ? -1 : *tile;
        archive_int(archive, &kind, may_have_gaps ? -1 : 0, TILE_KINDS - 1);
        *tile = (uint8_t)(kind < 0 ? KIND_BLANK : kind);
    }
    for (int seat = 0; seat < 2; seat++) {
        archive_cells(archive, &board->poisoned[seat]);
        archive_cells(archive, &board->locked[seat]);
        archive_int(archive, &board->lock_turns[seat], 0, LOCK_TURNS);
    }
}

void duel_archive(void *state, Archive *archive)
{
    Duel *duel = state;
    archive_bits(archive, &duel->deck.state);
    archive_bits(archive, &duel->whims.state);
    archive_int(archive, &duel->fight, 0, duel->mode == DUEL_CAMPAIGN ? RIVALS - 1 : 0);
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        archive_int(archive, &duel->upgrades[upgrade], 0, MOST_UPGRADES);
    if (archive_is_loading(archive))
        duel_muster(duel);
    archive_fighter(&duel->fighters[0], archive);
    archive_fighter(&duel->fighters[1], archive);
    archive_int(archive, &duel->phase, 0, DUEL_LOST);
    archive_int(archive, &duel->age, 0, OLDEST_AGE);
    archive_board(&duel->board,
                  duel->phase == DUEL_REMOVED || duel->phase == DUEL_FALLING || duel->phase >= DUEL_DECIDED,
                  archive);
    archive_int(archive, &duel->mover, 0, duel->mode != DUEL_PRACTICE);
    archive_bool(archive, &duel->goes_again);
    archive_int(archive, &duel->swap.first, 0, GRID_CELLS - 1);
    archive_int(archive, &duel->swap.second, 0, GRID_CELLS - 1);
    archive_cells(archive, &duel->marked);
    archive_int(archive, &duel->cast, 0, SKILLS - 1);
    archive_int(archive, &duel->match_count, 0, DUEL_SIDE * DUEL_SIDE);
    archive_int(archive, &duel->chain, 0, GRID_CELLS);
    archive_int(archive, &duel->turns, 0, MOST_TURNS);
    archive_bool(archive, &duel->may_learn);
    archive_int(archive, &duel->score, 0, HIGHEST_SCORE);
}

void duel_report(const void *state, Buffer *json)
{
    const Duel *duel = state;
    buffer_printf(json, ",\"health\":[%d,%d],\"match_count\":%d", duel->fighters[0].health,
                  duel->fighters[1].health, duel->match_count);
}

/* `advice` is the move that the bot would make. */
void duel_inspect(const void *state, Buffer *json)
{
    static const char *const phases[] = {"camp",    "choosing", "springing", "swapping", "marked",
                                         "removed", "falling",  "refilling", "casting",  "dealing",
                                         "decided", "won",      "lost"};
    const Duel *duel = state;
    buffer_printf(json, ",\"stage\":\"%s\",\"mover\":%d", phases[duel->phase], duel->mover);
    if (duel->phase != DUEL_CHOOSING)
        return;
    for (int row = 0; row < DUEL_SIDE; row++) {
        buffer_printf(json, row ? "\",\"" : ",\"board\":[\"");
        for (int column = 0; column < DUEL_SIDE; column++)
            buffer_printf(json, "%d", duel->board.grid.kinds[cell_at(row, column)]);
    }
    buffer_printf(json, "\"]");
    Action advice = duel_choose(duel, BOT_TEMPERAMENT, &(Rng){0});
    buffer_printf(json, ",\"advice\":{\"casts\":%s,\"a\":%d,\"b\":%d}", json_bool(advice.kind == DUEL_CAST),
                  advice.a, advice.b);
}
