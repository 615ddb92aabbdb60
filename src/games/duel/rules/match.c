/* What matches, and what a fighter's relics make of it. A turn and a prediction both ask board_match, so what
 * a player is told of a swap is what it does. */
#include "games/duel/rules/board.h"

#include "base/numbers.h"
#include "games/duel/rules/shapes.h"

/* A set of cells for each kind of tile. */
typedef struct {
    Cells of[TILE_KINDS];
} TileSets;

static TileSets sort_tiles(const DuelBoard *board)
{
    TileSets tiles = {0};
    for (int row = 0; row < DUEL_SIDE; row++) {
        for (int column = 0; column < DUEL_SIDE; column++) {
            int cell = cell_at(row, column);
            int kind = board->grid.kinds[cell];
            if (kind != KIND_BLANK)
                tiles.of[kind] |= only_cell(cell);
        }
    }
    return tiles;
}

/* ---- One match ---- */

/* All that a relic may ask about. */
typedef struct {
    TileSets tiles;
    Cells present; /* a prediction has gaps, since nothing new falls in */
    Cells matched, across, upright, long_groups;
    int kinds, upright_lines; /* how many were matched */
    bool is_cascade;
    bool is_first_swap; /* of the turn, or a cascade of that */
} Findings;

static void note_relic(Match *match, Relic relic, Cells cells)
{
    match->relics |= only_relic(relic);
    match->touched[relic] |= cells;
}

/* A square is a long match too. Slants, and lines round the edge, do not touch and so never are. */
static void find_kind(Findings *found, Cells alike, Relics relics, Cells swapped, Match *match)
{
    Cells across = lines_across(alike);
    Cells upright = lines_upright(alike);
    Cells matched = across | upright;
    for (Relic relic = RELIC_STAMP; relic <= RELIC_RING; relic++) {
        Cells shapes = includes_relic(relics, relic) ? shapes_through(relic, alike, swapped) : 0;
        if (shapes)
            note_relic(match, relic, shapes);
        matched |= shapes;
    }
    if (!matched)
        return;
    found->matched |= matched;
    found->across |= across;
    found->upright |= upright;
    found->long_groups |= long_groups(across | upright | (match->touched[RELIC_STAMP] & alike));
    found->kinds++;
    found->upright_lines += count_cells(upright & ~(upright << GRID_SIDE)); /* the top end of each */
}

/* The tiles that it would work on; none if this match does not set it off. */
static Cells relic_target(Relic relic, const Findings *found)
{
    const Cells top_and_bottom = DUEL_TOP_ROW | DUEL_TOP_ROW << cell_at(DUEL_SIDE - 1, 0);
    const Cells sides = DUEL_LEFT_COLUMN | DUEL_LEFT_COLUMN << (DUEL_SIDE - 1);
    const Cells *of = found->tiles.of;
    Cells matched = found->matched;
    Cells opening = found->is_first_swap ? matched : 0; /* or turns could go on for ever */
    switch (relic) {
    case RELIC_KEG: return found->is_cascade ? 0 : cells_beside(found->long_groups) & ~matched;
    case RELIC_BROOM:
        return (rows_through(found->across & top_and_bottom) | columns_through(found->upright & sides))
               & ~matched;
    case RELIC_ROD: return columns_through(found->upright) & ~matched;
    case RELIC_MAGNET:
        return cells_beside(matched & (of[TILE_ATTACK] | of[TILE_SHIELD])) & of[TILE_MANA] & ~matched;
    case RELIC_ROSE:
        return cells_beside(matched & of[TILE_ATTACK]) & (of[TILE_HEART] | of[TILE_SHIELD]) & ~matched;
    case RELIC_SLING: return matched & of[TILE_COIN];
    case RELIC_BELL: return found->is_cascade ? matched : 0;
    case RELIC_HOURGLASS: return opening & top_and_bottom & sides;
    case RELIC_CHERRIES: return found->kinds >= 2 ? opening : 0;
    case RELIC_ANCHOR: return rows_through(matched & of[TILE_SHIELD]);
    case RELIC_NETTLE: return cells_beside(matched & of[TILE_HEART]) & ~matched;
    case TRAIT_BASH: return matched & of[TILE_SHIELD];
    case TRAIT_SPELL: return opening & of[TILE_MANA];
    case TRAIT_ARROW: return found->upright;
    default: return 0; /* the rest work on a swap, and not on a match */
    }
}

static void use_relic(DuelBoard *board, int foe, Relic relic, const Findings *found, Match *match)
{
    Cells target = relic_target(relic, found);
    if (relic != RELIC_ANCHOR) /* which locks places, and not tiles */
        target &= found->present;
    if (!target)
        return;
    note_relic(match, relic, target);
    switch (relic) {
    case RELIC_ROSE:
        board_turn_into(board, target, TILE_ATTACK);
        match->taken |= target;
        break;
    case RELIC_SLING: match->bonus[TILE_ATTACK] += SLING_TILES; break;
    case TRAIT_BASH: match->bonus[TILE_ATTACK] += BASH_TILES; break;
    case TRAIT_ARROW: match->bonus[TILE_ATTACK] += ARROW_TILES * found->upright_lines; break;
    case RELIC_BELL:
        for (int kind = 0; kind < TILE_KINDS; kind++)
            match->bonus[kind] += count_cells(target & found->tiles.of[kind]);
        break;
    case RELIC_HOURGLASS:
    case RELIC_CHERRIES:
    case TRAIT_SPELL: match->goes_again = true; break;
    case RELIC_ANCHOR:
        board->locked[foe] |= target;
        board->lock_turns[foe] = max_int(1, board->lock_turns[foe]);
        break;
    case RELIC_NETTLE: board->poisoned[foe] |= target; break;
    default: match->taken |= target; break;
    }
}

/* Every relic looks at the same findings, so none sets off another, and their order does not matter. */
Match board_match(DuelBoard *board, int seat, Cells swapped, bool is_cascade)
{
    Relics relics = board->relics[seat];
    Findings found = {.tiles = sort_tiles(board), .is_cascade = is_cascade};
    Match match = {0};
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        Cells alike = found.tiles.of[kind];
        found.present |= alike;
        bool was_moved = (alike & swapped) != swapped; /* swapping two alike changes nothing */
        find_kind(&found, alike, relics, was_moved ? swapped : 0, &match);
    }
    match.taken = found.matched;
    match.goes_again = found.long_groups != 0;
    if (!found.matched)
        return match;
    if (swapped)
        board->swaps_made[seat] = min_int(2, board->swaps_made[seat] + 1);
    found.is_first_swap = board->swaps_made[seat] == 1;
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
        if (includes_relic(relics, relic))
            use_relic(board, duel_other_seat(seat), relic, &found, &match);
    return match;
}

bool board_has_long_match(const DuelBoard *board)
{
    TileSets tiles = sort_tiles(board);
    for (int kind = 0; kind < TILE_KINDS; kind++)
        if (long_groups(lines_across(tiles.of[kind]) | lines_upright(tiles.of[kind])))
            return true;
    return false;
}

/* ---- Swaps ---- */

/* `alike` has one of the swapped cells. Flipping both bits moves that tile to the other. */
static bool lands_in_match(Cells alike, Cells swapped, Relics relics)
{
    alike ^= swapped;
    if ((lines_across(alike) | lines_upright(alike)) & swapped)
        return true;
    if (!(relics & SHAPE_RELICS))
        return false;
    for (Relic relic = RELIC_STAMP; relic <= RELIC_RING; relic++)
        if (includes_relic(relics, relic) && shapes_through(relic, alike, swapped))
            return true;
    return false;
}

static bool swap_matches(const DuelBoard *board, const TileSets *tiles, int seat, Swap swap)
{
    int first = board->grid.kinds[swap.first];
    int second = board->grid.kinds[swap.second];
    Cells swapped = cells_of_swap(swap);
    if (first == second || first == KIND_BLANK || second == KIND_BLANK || (board->locked[seat] & swapped))
        return false;
    return lands_in_match(tiles->of[first], swapped, board->relics[seat])
           || lands_in_match(tiles->of[second], swapped, board->relics[seat]);
}

/* Trying right and down from every cell meets each pair once. Past the edge, a grid is blank. */
int board_swaps(const DuelBoard *board, int seat, Swap swaps[MOST_SWAPS])
{
    TileSets tiles = sort_tiles(board);
    int count = 0;
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells);
        Swap with_right = {cell, cell + 1};
        Swap with_below = {cell, cell + GRID_SIDE};
        if (swap_matches(board, &tiles, seat, with_right))
            swaps[count++] = with_right;
        if (swap_matches(board, &tiles, seat, with_below))
            swaps[count++] = with_below;
    }
    return count;
}

bool board_has_swap(const DuelBoard *board, int seat)
{
    Swap swaps[MOST_SWAPS];
    return board_swaps(board, seat, swaps) > 0;
}

/* Adds one match, or one cascade, to the prediction. */
static void count_match(const DuelBoard *board, int seat, const Match *match, SwapPrediction *prediction)
{
    if (match->goes_again)
        prediction->goes_again = true;
    prediction->relics |= match->relics;
    prediction->poisoned += count_cells(match->taken & board->poisoned[seat]);
    for (int kind = 0; kind < TILE_KINDS; kind++)
        prediction->tiles[kind] += match->bonus[kind];
    for (Cells taken = match->taken; taken;) {
        int kind = board->grid.kinds[take_cell(&taken)];
        prediction->tiles[kind]++;
    }
}

SwapPrediction board_predict(DuelBoard *board, int seat, Swap swap)
{
    bool changes_board = board->grid.kinds[swap.first] != board->grid.kinds[swap.second];
    board_swap(board, swap);
    Match match = board_match(board, seat, cells_of_swap(swap), false);
    if (!match.taken && changes_board && board->free_swaps[seat] > 0)
        return (SwapPrediction){.is_free = true, .goes_again = true, .relics = only_relic(RELIC_GLOVE)};

    SwapPrediction prediction = {.first_match = match.taken};
    while (match.taken) {
        count_match(board, seat, &match, &prediction);
        board_remove(board, match.taken);
        board_fall(board);
        match = board_match(board, seat, 0, true);
    }
    return prediction;
}
