/* A game of Blocks as bytes, and as JSON. */
#include "games/blocks/rules/rules.h"

#include "base/numbers.h"

enum { SNAPSHOT_VERSION = 1, MANY = 1 << 24 };

/* For an enum, whose size is the compiler's choice. */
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
            if (well->rows[y] >> x & 1)
                well->shapes[y][x] = (uint8_t)archive_choice(archive, well->shapes[y][x], SHAPE_GARBAGE);
    }
}

static void archive_side(Archive *archive, Side *side)
{
    const struct {
        int *value, lowest, highest;
    } numbers[] = {
        {&side->queued, PREVIEWS, 2 * SHAPES},
        {&side->held, NO_SHAPE, SHAPES - 1},
        {&side->piece.shape, 0, SHAPES - 1},
        {&side->piece.state, 0, 3},
        {&side->piece.corner.x, -3, WELL_WIDTH},
        {&side->piece.corner.y, -3, WELL_HEIGHT},
        {&side->wait, 0, 200},
        {&side->progress, 0, 1 << 26},
        {&side->last_kick, 0, KICKS},
        {&side->lowest_row, 0, WELL_HEIGHT},
        {&side->lock_ticks, 0, LOCK_TICKS},
        {&side->resets_used, 0, MOST_RESETS},
        {&side->keys_down, 0, (1 << PLAY_KEYS) - 1},
        {&side->way, -1, 1},
        {&side->way_ticks, 0, MANY},
        {&side->early_turn, -1, 1},
        {&side->guard_ticks, 0, DROP_GUARD_TICKS},
        {&side->lines, 0, 1 << 21},
        {&side->pieces, 0, MANY},
        {&side->run, 0, 100},
        {&side->garbage, 0, MANY},
    };
    bool *flags[] = {&side->has_held, &side->has_rested, &side->early_hold, &side->was_difficult};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        archive_int(archive, numbers[i].value, numbers[i].lowest, numbers[i].highest);
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++)
        archive_bool(archive, flags[i]);
    for (int i = 0; i < side->queued; i++)
        archive_int(archive, &side->queue[i], 0, SHAPES - 1);
    archive_well(archive, &side->well);
    archive_bits(archive, &side->deal.state);
    archive_bits(archive, &side->garbage_dice.state);
    archive_int64(archive, &side->score, 0, LARGEST_EXACT_INTEGER);
    side->ending = (Ending)archive_choice(archive, (int)side->ending, TOPPED_OUT);
    archive_require(archive, side->wait || side->ending || piece_fits(&side->well, side->piece));
}

static void archive_classic(Archive *archive, Classic *classic, Keypad *keypad)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            archive_bool(archive, &classic->bricks[y][x]);
    archive_int(archive, &classic->piece.shape, 0, SHAPES - 1);
    archive_int(archive, &classic->piece.state, 0, 3);
    archive_int(archive, &classic->piece.pivot.x, 0, FIELD_WIDTH - 1);
    archive_int(archive, &classic->piece.pivot.y, 0, FIELD_HEIGHT - 1);
    archive_int(archive, &classic->fall_counter, 0, FRAMES_PER_FALL - 1);
    archive_int(archive, &classic->lines, 0, MANY);
    archive_int(archive, &classic->pieces, 0, MANY);
    archive_bool(archive, &classic->over);
    archive_bits(archive, &classic->rng.state);
    /* The piece that ends a game overlaps bricks, but is still inside the field. */
    archive_require(archive, classic_fits(classic->over ? &(Classic){0} : classic, classic->piece));
    archive_int(archive, &keypad->queued, 0, CLASSIC_QUEUE_SIZE);
    for (int i = 0; i < keypad->queued; i++)
        archive_int(archive, &keypad->queue[i], NO_KEY, DROP_KEY);
    archive_int(archive, &keypad->held, NO_KEY, DROP_KEY);
    archive_int(archive, &keypad->held_ticks, 0, 100);
    archive_int(archive, &keypad->wait, 0, 200);
}

void blocks_archive(void *state, Archive *archive)
{
    Blocks *game = state;
    archive_int(archive, &(int){SNAPSHOT_VERSION}, 1, SNAPSHOT_VERSION);
    game->phase = (BlocksPhase)archive_choice(archive, (int)game->phase, BLOCKS_OVER);
    archive_int(archive, &game->ticks, 0, game->phase == BLOCKS_GETTING_READY ? READY_TICKS - 1 : MANY);
    archive_bool(archive, &game->won);
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        archive_side(archive, &game->sides[seat]);
        archive_require(archive, !game->sides[seat].ending || game->phase == BLOCKS_OVER);
    }
    for (int i = 0; i < 2 * FLIGHT_TICKS && game->is_online; i++)
        archive_int(archive, &game->rows_in_flight[i / 2][i % 2], 0, MANY);
    if (game->mode == CLASSIC)
        archive_classic(archive, &game->classic, &game->keypad);
}

void blocks_report(const void *state, Buffer *json)
{
    const Blocks *game = state;
    bool is_classic = game->mode == CLASSIC;
    buffer_printf(json, ",\"lines\":%d,\"pieces\":%d",
                  is_classic ? game->classic.lines : game->sides[0].lines,
                  is_classic ? game->classic.pieces : game->sides[0].pieces);
}

void blocks_inspect(const void *state, Buffer *json)
{
    const Blocks *game = state;
    buffer_printf(json, ",\"sides\":[");
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        const Side *side = &game->sides[seat];
        buffer_printf(json, "%s{\"x\":%d,\"y\":%d,\"state\":%d,\"held\":%d,\"pieces\":%d,\"das\":%d}",
                      seat ? "," : "", side->piece.corner.x, side->piece.corner.y, side->piece.state,
                      side->held, side->pieces, side->handling.das);
    }
    buffer_printf(json, "]");
}
