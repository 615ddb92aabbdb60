/* What an outside bot is told of a game: all that its seat's player sees, and nothing else. */
#include "games/blocks/moves/moves.h"

#include "base/numbers.h"

#include <stdlib.h>

/* The screen shows one row over the field, and nothing higher. */
static bool is_in_view(int well_row)
{
    return well_row <= SEEN_ROWS;
}

static void tell_shape(JsonWriter *json, const char *name, int shape)
{
    char letter[2] = "";
    if (shape != NO_SHAPE)
        letter[0] = SHAPE_LETTERS[shape];
    json_put_text_or_null(json, name, letter);
}

static void tell_cell(JsonWriter *json, Spot cell)
{
    json_open_array(json, NULL);
    json_put_number(json, NULL, cell.x);
    json_put_number(json, NULL, cell.y);
    json_close_array(json);
}

static void tell_classic(const Blocks *game, JsonWriter *json)
{
    const Classic *classic = &game->classic;
    json_open_array(json, "board");
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        char row[FIELD_WIDTH + 1] = "";
        for (int x = 0; x < FIELD_WIDTH; x++)
            row[x] = classic->bricks[y][x] ? '#' : '.';
        json_put_text(json, NULL, row);
    }
    json_close_array(json);

    bool has_piece = game->phase == BLOCKS_PLAYING;
    tell_shape(json, "piece", has_piece ? classic->piece.shape : NO_SHAPE);
    json_open_array(json, "cells");
    for (int i = 0; has_piece && i < CELLS_PER_PIECE; i++)
        tell_cell(json, classic_cell(classic->piece, i));
    json_close_array(json);
    json_put_number(json, "lines", classic->lines);
}

static char letter_in_well(const Well *well, int x, int y)
{
    if (!is_in_view(y) || !well_is_filled(well, x, y))
        return '.';
    if (well->shapes[y][x] == SHAPE_GARBAGE)
        return '#';
    return SHAPE_LETTERS[well->shapes[y][x]];
}

static void tell_well(const Well *well, JsonWriter *json)
{
    json_open_array(json, "board");
    for (int y = BOT_BOARD_ROWS - 1; y >= 0; y--) {
        char row[WELL_WIDTH + 1] = "";
        for (int x = 0; x < WELL_WIDTH; x++)
            row[x] = letter_in_well(well, x, y);
        json_put_text(json, NULL, row);
    }
    json_close_array(json);
}

static void tell_falling_piece(const Blocks *game, const Side *side, JsonWriter *json)
{
    bool has_piece = game->phase == BLOCKS_PLAYING && side_has_piece(side);
    tell_shape(json, "piece", has_piece ? side->piece.shape : NO_SHAPE);
    json_open_array(json, "cells");
    for (int i = 0; has_piece && i < CELLS_PER_PIECE; i++) {
        Spot cell = piece_cell(side->piece, i);
        if (is_in_view(cell.y))
            tell_cell(json, spot_for_bot(cell));
    }
    json_close_array(json);
}

static void tell_side(const Blocks *game, const Side *side, JsonWriter *json)
{
    tell_well(&side->well, json);
    tell_falling_piece(game, side, json);
    char next[PREVIEWS + 1] = "";
    for (int i = 0; i < PREVIEWS; i++)
        next[i] = SHAPE_LETTERS[side->queue[i]];
    json_put_text(json, "next", next);
    tell_shape(json, "hold", side->held);
    json_put_number(json, "lines", side->lines);
    json_put_number(json, "level", side_level(side));
    json_put_number(json, "garbage", min_int(side->garbage, SEEN_ROWS)); /* the meter shows no more */
    json_put_number(json, "combo", side->clears_in_a_row);
    json_put_truth(json, "back_to_back", side->was_difficult);
}

static void tell_goal(const Blocks *game, const Side *side, JsonWriter *json)
{
    if (game->mode == MARATHON)
        json_put_number(json, "lines_left", MARATHON_ROWS - side->lines);
    else if (game->mode == SPRINT)
        json_put_number(json, "lines_left", SPRINT_ROWS - side->lines);
    else if (game->mode == DIG)
        json_put_number(json, "lines_left", DIG_ROWS - side->dig.cleared);
    else if (game->mode == ULTRA)
        json_put_number(json, "ticks_left", ULTRA_TICKS - BLOCKS_RULES.standing(game).clock);
}

static void tell_places(const Blocks *game, int seat, JsonWriter *json)
{
    Places *places = blocks_find_places(game, seat);
    json_open_object(json, "places");
    for (int i = 0; i < places->count; i++) {
        json_open_array(json, places->list[i].name);
        for (int cell = 0; cell < CELLS_PER_PIECE; cell++)
            tell_cell(json, places->list[i].landing.cells[cell]);
        json_close_array(json);
    }
    json_close_object(json);
    free(places);
}

void blocks_tell_bot(const void *state, int seat, JsonWriter *json)
{
    const Blocks *game = state;
    const Side *side = &game->sides[seat];
    if (game->mode == CLASSIC) {
        tell_classic(game, json);
    } else {
        tell_side(game, side, json);
        json_put_number(json, "score", side->score);
        json_put_number(json, "clock", BLOCKS_RULES.standing(game).clock);
        tell_goal(game, side, json);
    }
    if (game->mode == VERSUS) {
        json_open_object(json, "rival");
        tell_side(game, &game->sides[other_seat(seat)], json);
        json_close_object(json);
    }
    tell_places(game, seat, json);
}
