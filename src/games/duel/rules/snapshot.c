/* Duel's state as bytes, and as JSON. The order of the bytes is fixed: saves hold them, and replays their
 * hash. */
#include "games/duel/rules/rules.h"

enum { SAVED_GAP = -1 };

/* A set that reaches off the board is refused. */
static void archive_cells(Archive *archive, Cells *cells)
{
    archive_bits(archive, cells);
    archive_require(archive, (*cells & ~DUEL_CELLS) == 0);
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

static void archive_tile(uint8_t *tile, bool may_be_gap, Archive *archive)
{
    int kind = *tile;
    if (kind == KIND_BLANK)
        kind = SAVED_GAP;
    int lowest = may_be_gap ? SAVED_GAP : 0;
    archive_int(archive, &kind, lowest, TILE_KINDS - 1);
    if (kind == SAVED_GAP)
        kind = KIND_BLANK;
    *tile = (uint8_t)kind;
}

/* A fight ends as its last tiles are removed, so their gaps are never filled. */
static void archive_board(DuelBoard *board, int phase, Archive *archive)
{
    bool may_have_gaps = phase == DUEL_REMOVED || phase == DUEL_FALLING || phase >= DUEL_DECIDED;
    for (int row = 0; row < DUEL_SIDE; row++)
        for (int column = 0; column < DUEL_SIDE; column++)
            archive_tile(&board->grid.kinds[cell_at(row, column)], may_have_gaps, archive);
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        archive_cells(archive, &board->poisoned[seat]);
        archive_cells(archive, &board->locked[seat]);
        archive_int(archive, &board->lock_turns[seat], 0, LOCK_TURNS);
    }
}

/* The fight and the upgrades come first, since the fighters' limits follow from them. */
void duel_archive(void *state, Archive *archive)
{
    Duel *duel = state;
    int last_fight = duel->mode == DUEL_CAMPAIGN ? FIGHTS - 1 : 0;
    int last_mover = duel->mode == DUEL_PRACTICE ? 0 : 1;
    archive_bits(archive, &duel->deck.state);
    archive_bits(archive, &duel->rival_rng.state);
    archive_int(archive, &duel->fight, 0, last_fight);
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        archive_int(archive, &duel->upgrades[upgrade], 0, MOST_UPGRADES);
    duel->rival = duel->fight;
    if (archive_is_loading(archive))
        duel_set_up_fighters(duel);
    archive_fighter(&duel->fighters[0], archive);
    archive_fighter(&duel->fighters[1], archive);
    archive_int(archive, &duel->phase, 0, DUEL_LOST);
    archive_int(archive, &duel->age, 0, OLDEST_AGE);
    archive_board(&duel->board, duel->phase, archive);
    archive_int(archive, &duel->mover, 0, last_mover);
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

/* A string for each row, with a digit for each tile's kind. */
static void add_rows(const DuelBoard *board, Buffer *json)
{
    buffer_printf(json, ",\"board\":[");
    for (int row = 0; row < DUEL_SIDE; row++) {
        if (row > 0)
            buffer_printf(json, ",");
        buffer_printf(json, "\"");
        for (int column = 0; column < DUEL_SIDE; column++)
            buffer_printf(json, "%d", board->grid.kinds[cell_at(row, column)]);
        buffer_printf(json, "\"");
    }
    buffer_printf(json, "]");
}

/* The move that the bot would make. */
static void add_advice(const Duel *duel, Buffer *json)
{
    Rng unused = {0}; /* it never slips */
    Action advice = duel_choose(duel, BEST_TEMPERAMENT, &unused);
    buffer_printf(json, ",\"advice\":{\"casts\":%s,\"a\":%d,\"b\":%d}", json_bool(advice.kind == DUEL_CAST),
                  advice.a, advice.b);
}

/* Other programs read these names, and know the phase as "stage". */
void duel_inspect(const void *state, Buffer *json)
{
    static const char *const PHASE_NAMES[] = {
        [DUEL_CAMP] = "camp",         [DUEL_CHOOSING] = "choosing",   [DUEL_SPRINGING] = "springing",
        [DUEL_SWAPPING] = "swapping", [DUEL_MARKED] = "marked",       [DUEL_REMOVED] = "removed",
        [DUEL_FALLING] = "falling",   [DUEL_REFILLING] = "refilling", [DUEL_CASTING] = "casting",
        [DUEL_DEALING] = "dealing",   [DUEL_DECIDED] = "decided",     [DUEL_WON] = "won",
        [DUEL_LOST] = "lost",
    };
    const Duel *duel = state;
    buffer_printf(json, ",\"stage\":\"%s\",\"mover\":%d", PHASE_NAMES[duel->phase], duel->mover);
    if (duel->phase != DUEL_CHOOSING)
        return;
    add_rows(&duel->board, json);
    add_advice(duel, json);
}
