/* A game of Blocks as bytes, and as JSON. */
#include "games/blocks/rules/rules.h"

#include "base/numbers.h"

enum { SNAPSHOT_VERSION = 1 };

/* A snapshot may come from a stranger. No real game gets near these limits, which keep sums in range. */
enum {
    MANY = 1 << 24,
    MOST_LINES = 1 << 21,
    MOST_FALL_PROGRESS = 1 << 26,
    MOST_CLEARS_IN_A_ROW = 100,
    LONGEST_WAIT_TICKS = 200,
    LONGEST_HELD_TICKS = 100,
    MOST_OVERHANG = 3, /* cells of a piece's box that can be outside the field */
};

/* For a value that is not kept in an int: an enum, whose size is the compiler's choice, or a byte. */
static int archive_choice(Archive *archive, int value, int highest)
{
    archive_int(archive, &value, 0, highest);
    return value;
}

static void archive_well(Archive *archive, Well *well)
{
    for (int y = 0; y < WELL_HEIGHT; y++) {
        well->rows[y] = (uint16_t)archive_choice(archive, well->rows[y], FULL_ROW - 1);
        for (int x = 0; x < WELL_WIDTH; x++)
            if (has_bit(well->rows[y], x))
                well->shapes[y][x] = (uint8_t)archive_choice(archive, well->shapes[y][x], SHAPE_GARBAGE);
    }
}

/* The piece in play, and its timers. */
static void archive_piece(Archive *archive, Side *side)
{
    archive_int(archive, &side->piece.shape, 0, SHAPES - 1);
    archive_int(archive, &side->piece.state, 0, PIECE_STATES - 1);
    archive_int(archive, &side->piece.corner.x, -MOST_OVERHANG, WELL_WIDTH);
    archive_int(archive, &side->piece.corner.y, -MOST_OVERHANG, WELL_HEIGHT);
    archive_int(archive, &side->wait, 0, LONGEST_WAIT_TICKS);
    archive_int(archive, &side->fall_progress, 0, MOST_FALL_PROGRESS);
    archive_int(archive, &side->last_kick, NO_KICK, KICKS);
    archive_int(archive, &side->lowest_row, 0, WELL_HEIGHT);
    archive_int(archive, &side->lock_ticks, 0, LOCK_TICKS);
    archive_int(archive, &side->resets_used, 0, MOST_RESETS);
}

static void archive_keys(Archive *archive, HeldKeys *keys, int key_count)
{
    archive_int(archive, &keys->down, 0, (1 << key_count) - 1);
    archive_int(archive, &keys->direction, -1, 1);
    archive_int(archive, &keys->direction_ticks, 0, MANY);
}

static void archive_tally(Archive *archive, Tally *tally)
{
    archive_int(archive, &tally->pieces, 0, MANY);
    archive_int(archive, &tally->presses, 0, MANY);
    archive_int(archive, &tally->faults, 0, MANY);
    archive_int(archive, &tally->attack, 0, MANY);
    archive_int(archive, &tally->steering.presses, 0, MANY);
    archive_bool(archive, &tally->steering.has_half_turn);
    archive_bool(archive, &tally->steering.has_crawled);
}

static void archive_dig(Archive *archive, Dig *dig)
{
    archive_int(archive, &dig->cleared, 0, DIG_ROWS);
    archive_int(archive, &dig->in_field, 0, min_int(DIG_ROWS - dig->cleared, DIG_ROWS_AT_ONCE));
    archive_int(archive, &dig->gap, 0, WELL_WIDTH - 1);
}

static void archive_side_version_2(Archive *archive, Side *side)
{
    archive_int(archive, &side->moves_waiting, 0, MOST_WAITING_MOVES);
    for (int i = 0; i < side->moves_waiting; i++)
        archive_int(archive, &side->waiting_moves[i], 0, MOVES - 1);
    archive_int(archive, &side->script.dealt, 0, side->script.count);
    archive_int(archive, &side->sweeps, 0, MANY);
    archive_tally(archive, &side->tally);
    if (side->terms.digs)
        archive_dig(archive, &side->dig);
}

/* The order here is that of the bytes in saves, so it cannot be tidied. */
static void archive_side(Archive *archive, Side *side)
{
    archive_int(archive, &side->queued, PREVIEWS, 2 * SHAPES);
    archive_int(archive, &side->held, NO_SHAPE, SHAPES - 1);
    archive_piece(archive, side);
    archive_keys(archive, &side->keys, side_key_count(side));
    archive_int(archive, &side->early_turn, ANTICLOCKWISE, CLOCKWISE);
    archive_int(archive, &side->guard_ticks, 0, DROP_GUARD_TICKS);
    archive_int(archive, &side->lines, 0, MOST_LINES);
    archive_int(archive, &side->pieces, 0, MANY);
    archive_int(archive, &side->clears_in_a_row, 0, MOST_CLEARS_IN_A_ROW);
    archive_int(archive, &side->garbage, 0, MANY);
    archive_bool(archive, &side->has_held);
    archive_bool(archive, &side->has_rested);
    archive_bool(archive, &side->early_hold);
    archive_bool(archive, &side->was_difficult);
    for (int i = 0; i < side->queued; i++)
        archive_int(archive, &side->queue[i], 0, SHAPES - 1);
    archive_well(archive, &side->well);
    archive_bits(archive, &side->deal_rng.state);
    archive_bits(archive, &side->garbage_rng.state);
    archive_int64(archive, &side->score, 0, LARGEST_EXACT_INTEGER);
    side->ending = (SideEnding)archive_choice(archive, (int)side->ending, TOPPED_OUT);
    if (side_has_piece(side))
        archive_require(archive, piece_fits(&side->well, side->piece));
    if (side->terms.keeps_order)
        archive_side_version_2(archive, side);
}

/* As in practice, whose history counts on it. The first piece has a wait of 1. */
static bool has_no_wait(const Side *side)
{
    return side->wait <= 1 && side->moves_waiting == 0;
}

static void archive_practice(Archive *archive, History *history, Side *side)
{
    archive_require(archive, has_no_wait(side));
    archive_bool(archive, &side->floats);
    archive_int(archive, &history->oldest, max_int(0, side->pieces - MOST_UNDOS), side->pieces);
    archive_int(archive, &history->newest, side->pieces, history->oldest + MOST_UNDOS);
    for (int pieces = history->oldest; pieces <= history->newest && !archive->failed; pieces++) {
        Side *moment = history_moment(history, pieces);
        if (archive_is_loading(archive))
            *moment = *side; /* for what `start` fixes */
        archive_side(archive, moment);
        archive_require(archive, moment->pieces == pieces && has_no_wait(moment));
    }
}

static void archive_classic(Archive *archive, Classic *classic)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            archive_bool(archive, &classic->bricks[y][x]);
    archive_int(archive, &classic->piece.shape, 0, SHAPES - 1);
    archive_int(archive, &classic->piece.state, 0, PIECE_STATES - 1);
    archive_int(archive, &classic->piece.pivot.x, 0, FIELD_WIDTH - 1);
    archive_int(archive, &classic->piece.pivot.y, 0, FIELD_HEIGHT - 1);
    archive_int(archive, &classic->fall_counter, 0, FRAMES_PER_FALL - 1);
    archive_int(archive, &classic->lines, 0, MANY);
    archive_int(archive, &classic->pieces, 0, MANY);
    archive_bool(archive, &classic->over);
    archive_bits(archive, &classic->rng.state);
    if (classic->over) { /* the piece that ends a game overlaps bricks, but is still inside the field */
        const Classic empty = {0};
        archive_require(archive, classic_fits(&empty, classic->piece));
    } else {
        archive_require(archive, classic_fits(classic, classic->piece));
    }
}

static void archive_keypad(Archive *archive, Keypad *keypad)
{
    archive_int(archive, &keypad->queued, 0, CLASSIC_QUEUE_SIZE);
    for (int i = 0; i < keypad->queued; i++)
        archive_int(archive, &keypad->queue[i], NO_KEY, DROP_KEY);
    archive_int(archive, &keypad->held, NO_KEY, DROP_KEY);
    archive_int(archive, &keypad->held_ticks, 0, LONGEST_HELD_TICKS);
    archive_int(archive, &keypad->wait, 0, LONGEST_WAIT_TICKS);
}

void blocks_archive(void *state, Archive *archive)
{
    Blocks *game = state;
    int version = SNAPSHOT_VERSION;
    archive_int(archive, &version, 1, SNAPSHOT_VERSION);
    game->phase = (BlocksPhase)archive_choice(archive, (int)game->phase, BLOCKS_OVER);
    int most_ticks = game->phase == BLOCKS_GETTING_READY ? READY_TICKS - 1 : MANY;
    archive_int(archive, &game->ticks, 0, most_ticks);
    archive_bool(archive, &game->won);
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        archive_side(archive, &game->sides[seat]);
        if (side_is_out(&game->sides[seat]) && game->mode != PRACTICE)
            archive_require(archive, game->phase == BLOCKS_OVER);
    }
    if (game->is_online)
        for (int slot = 0; slot < FLIGHT_TICKS; slot++)
            for (int seat = 0; seat < MOST_BLOCKS_SIDES; seat++)
                archive_int(archive, &game->rows_in_flight[slot][seat], 0, MANY);
    if (game->mode == CLASSIC) {
        archive_classic(archive, &game->classic);
        archive_keypad(archive, &game->keypad);
    }
    if (game->rules_version >= 2)
        for (int split = 0; split < blocks_split_count(game); split++)
            archive_int(archive, &game->splits[split], 0, MANY);
    if (game->mode == PRACTICE)
        archive_practice(archive, &game->history, &game->sides[0]);
}

static void report_hundredths(Buffer *json, const char *name, int hundredths)
{
    buffer_printf(json, ",\"%s\":%d.%02d", name, hundredths / 100, hundredths % 100);
}

static void report_splits(const Blocks *game, Buffer *json)
{
    buffer_printf(json, ",\"splits\":[");
    for (int split = 0; split < blocks_split_count(game) && game->splits[split] > 0; split++)
        buffer_printf(json, "%s%d", split > 0 ? "," : "", game->splits[split]);
    buffer_printf(json, "]");
}

void blocks_report(const void *state, Buffer *json)
{
    const Blocks *game = state;
    buffer_printf(json, ",\"lines\":%d,\"pieces\":%d", blocks_lines(game, 0), blocks_pieces(game, 0));
    Figures figures = blocks_figures(game, 0);
    if (!figures.is_whole)
        return;
    report_hundredths(json, "pieces_per_second", figures.pieces_per_second);
    report_hundredths(json, "keys_per_piece", figures.keys_per_piece);
    report_hundredths(json, "attack_per_minute", figures.attack_per_minute);
    buffer_printf(json, ",\"finesse_faults\":%d", figures.faults);
    if (blocks_split_count(game) > 0)
        report_splits(game, json);
    if (game->mode == DIG)
        buffer_printf(json, ",\"dug\":%d", game->sides[0].dig.cleared);
}

void blocks_inspect(const void *state, Buffer *json)
{
    const Blocks *game = state;
    buffer_printf(json, ",\"sides\":[");
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        const Side *side = &game->sides[seat];
        if (seat > 0)
            buffer_printf(json, ",");
        buffer_printf(json, "{\"x\":%d,\"y\":%d,\"state\":%d,\"held\":%d,\"pieces\":%d,\"das\":%d}",
                      side->piece.corner.x, side->piece.corner.y, side->piece.state, side->held, side->pieces,
                      side->handling.das);
    }
    buffer_printf(json, "]");
}
