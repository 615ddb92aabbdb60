/* Duel's state as bytes, and as JSON. The order of the bytes is fixed: saves hold them, and replays their
 * hash. */
#include "games/duel/rules/rules.h"

#include "base/numbers.h"
#include "games/duel/rules/puzzle_play.h"

enum { SAVED_GAP = -1 };

/* A set that reaches off the board is refused. */
static void archive_cells(Archive *archive, Cells *cells)
{
    archive_bits(archive, cells);
    archive_require(archive, (*cells & ~DUEL_CELLS) == 0);
}

/* The limits and powers follow from the fight and the upgrades. */
static void archive_fighter(Fighter *fighter, Skill last_skill, Archive *archive)
{
    archive_int(archive, &fighter->health, 0, fighter->most_health);
    archive_int(archive, &fighter->shield, 0, fighter->most_shield);
    archive_int(archive, &fighter->mana, 0, MOST_MANA);
    archive_int(archive, &fighter->coins, 0, MOST_COINS);
    for (int slot = 0; slot < fighter->skill_count; slot++)
        archive_int(archive, &fighter->skills[slot], 0, (int)last_skill);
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

static void archive_prizes(int prizes[PRIZES], Archive *archive)
{
    for (int prize = 0; prize < PRIZES; prize++)
        archive_int(archive, &prizes[prize], 0, RELICS - 1);
}

/* A hero has at most a relic for each win, less the one still to be chosen: more could leave none to offer.
 */
static void archive_own_relics(Duel *duel, Archive *archive)
{
    const Relics all_relics = only_relic(RELICS) - 1;
    int relics = (int)(duel->board.relics[0] & all_relics);
    int rewards_taken = duel->stop == CAMP_REWARD ? duel->fight - 1 : duel->fight;
    archive_int(archive, &relics, 0, (int)all_relics);
    archive_require(archive, count_relics((Relics)relics) <= rewards_taken);
    duel->board.relics[0] = (Relics)relics;
    if (duel->stop != CAMP_HERO)
        duel->board.relics[0] |= only_relic(HERO_KITS[duel->hero].trait);
}

/* What has been chosen in the camp, and what is on offer there. */
static void archive_choices(Duel *duel, Archive *archive)
{
    int hero = (int)duel->hero;
    archive_int(archive, &hero, 0, HEROES - 1);
    duel->hero = (Hero)hero;
    archive_bits(archive, &duel->road_rng.state);
    archive_int(archive, &duel->stop, 0, CAMP_RIVAL);
    archive_require(archive, duel->stop != CAMP_HERO || duel->fight == 0);
    archive_int(archive, &duel->card, 0, max_int(0, duel_card_count(duel) - 1));
    archive_own_relics(duel, archive);
    archive_int(archive, &duel->rival, 0, RIVALS - 1);
    archive_bool(archive, &duel->is_fierce);
    archive_prizes(duel->prizes, archive);
    for (int fight = 0; fight < duel->fight; fight++)
        archive_int(archive, &duel->beaten[fight], 0, RIVALS - 1);
    for (int road = 0; road < ROADS; road++) {
        archive_int(archive, &duel->roads[road].rival, 0, RIVALS - 1);
        archive_prizes(duel->roads[road].prizes, archive);
    }
}

/* With no choice of rival, there is nothing to save. */
static void meet_rivals_in_order(Duel *duel)
{
    duel->rival = duel->fight;
    for (int fight = 0; fight < duel->fight; fight++)
        duel->beaten[fight] = fight;
}

static void archive_relics_at_work(Duel *duel, Archive *archive)
{
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        archive_int(archive, &duel->board.free_swaps[seat], 0, FREE_SWAPS);
        archive_int(archive, &duel->board.swaps_made[seat], 0, 2);
    }
    for (int kind = 0; kind < TILE_KINDS; kind++)
        archive_int(archive, &duel->bonus[kind], 0, GRID_CELLS);
}

/* The fight, the upgrades and the choices come first, since the fighters' limits follow from them. */
void duel_archive(void *state, Archive *archive)
{
    Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_archive(duel, archive);
        return;
    }
    int last_fight = duel->mode == DUEL_CAMPAIGN ? FIGHTS - 1 : 0;
    int last_mover = duel->mode == DUEL_PRACTICE ? 0 : 1;
    Skill last_skill = duel_has_heroes(duel) ? SKILLS - 1 : SKILL_BLAZE;
    archive_bits(archive, &duel->deck.state);
    archive_bits(archive, &duel->rival_rng.state);
    archive_int(archive, &duel->fight, 0, last_fight);
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        archive_int(archive, &duel->upgrades[upgrade], 0, MOST_UPGRADES);
    if (duel_has_heroes(duel))
        archive_choices(duel, archive);
    else
        meet_rivals_in_order(duel);
    if (archive_is_loading(archive))
        duel_set_up_fighters(duel);
    archive_fighter(&duel->fighters[0], last_skill, archive);
    archive_fighter(&duel->fighters[1], last_skill, archive);
    archive_int(archive, &duel->phase, 0, DUEL_LOST);
    archive_int(archive, &duel->age, 0, OLDEST_AGE);
    archive_board(&duel->board, duel->phase, archive);
    archive_int(archive, &duel->mover, 0, last_mover);
    archive_bool(archive, &duel->goes_again);
    archive_int(archive, &duel->swap.first, 0, GRID_CELLS - 1);
    archive_int(archive, &duel->swap.second, 0, GRID_CELLS - 1);
    archive_cells(archive, &duel->marked);
    archive_int(archive, &duel->cast, 0, (int)last_skill);
    archive_int(archive, &duel->match_count, 0, DUEL_SIDE * DUEL_SIDE);
    archive_int(archive, &duel->chain, 0, GRID_CELLS);
    archive_int(archive, &duel->turns, 0, MOST_TURNS);
    archive_bool(archive, &duel->may_learn);
    archive_int(archive, &duel->score, 0, HIGHEST_SCORE);
    archive_require(archive, !duel->may_learn || duel->fight > 0);
    if (duel_has_heroes(duel))
        archive_relics_at_work(duel, archive);
}

void duel_report(const void *state, Buffer *json)
{
    const Duel *duel = state;
    if (duel->mode == DUEL_PUZZLES) {
        puzzle_report(duel, json);
        return;
    }
    buffer_printf(json, ",\"health\":[%d,%d],\"match_count\":%d", duel->fighters[0].health,
                  duel->fighters[1].health, duel->match_count);
    if (duel_has_heroes(duel) && duel->stop != CAMP_HERO)
        buffer_printf(json, ",\"hero\":%d,\"relics\":%d", duel->hero + 1,
                      count_relics(duel->board.relics[0]));
}

/* A string for each row, with a digit for each tile's kind, and f for a gap. */
static void add_rows(const DuelBoard *board, Buffer *json)
{
    buffer_printf(json, ",\"board\":[");
    for (int row = 0; row < DUEL_SIDE; row++) {
        if (row > 0)
            buffer_printf(json, ",");
        buffer_printf(json, "\"");
        for (int column = 0; column < DUEL_SIDE; column++)
            buffer_printf(json, "%x", board->grid.kinds[cell_at(row, column)]);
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
    static const char *const STOP_NAMES[] = {
        [CAMP_SHOP] = "shop", [CAMP_HERO] = "hero", [CAMP_REWARD] = "reward", [CAMP_RIVAL] = "rival"};
    const Duel *duel = state;
    buffer_printf(json, ",\"stage\":\"%s\",\"mover\":%d", PHASE_NAMES[duel->phase], duel->mover);
    if (duel->phase == DUEL_CAMP)
        buffer_printf(json, ",\"stop\":\"%s\"", STOP_NAMES[duel->stop]);
    if (duel->phase != DUEL_CHOOSING)
        return;
    add_rows(&duel->board, json);
    if (duel->mode != DUEL_PUZZLES)
        add_advice(duel, json);
}
