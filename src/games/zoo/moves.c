/* What an outside bot sees of Zoo, and the moves that it may choose from. */
#include "games/zoo/moves.h"

#include "games/zoo/rules/quest.h"
#include "games/zoo/view/view.h"

#include <ctype.h>
#include <stdio.h>

enum {
    /* A quick person's pace. Much faster, and every catch is a long chain, so it matters little which. */
    MOVE_TICKS = 60,
    TIRING_TICKS = 3, /* more on each level, when two bots meet: good ones would still keep up for ever */
    START_TICKS = 20,
    WAIT_TICKS = 6,
    NO_ACTION = -1, /* the kind of the move "wait" */
};

/* ---- The state ---- */

/* New tiles fall in from above the board, where nobody can see them. */
static bool is_in_view(const Zoo *zoo, int cell)
{
    Tile tile = zoo->tiles[cell];
    if (zoo->phase == PHASE_WAITING || tile.motion == MOTION_GONE)
        return false;
    return tile.lift < (row_of(cell) + 1) * CELL_HEIGHT;
}

static char letter_at(const Zoo *zoo, int cell, bool shows_motion)
{
    Tile tile = zoo->tiles[cell];
    if (!is_in_view(zoo, cell) || tile.motion == MOTION_POPPING)
        return '.';
    if (tile.motion == MOTION_RESTING)
        return TILE_LETTERS[tile.kind];
    if (shows_motion)
        return (char)tolower(TILE_LETTERS[tile.kind]);
    return '.';
}

static void tell_board(const Zoo *zoo, bool shows_motion, JsonWriter *json)
{
    json_open_array(json, "board");
    for (int y = 0; y < GRID_SIDE; y++) {
        char row[GRID_SIDE + 1] = "";
        for (int x = 0; x < GRID_SIDE; x++)
            row[x] = letter_at(zoo, cell_at(y, x), shows_motion);
        json_put_text(json, NULL, row);
    }
    json_close_array(json);
}

static void tell_quotas(const Zoo *zoo, JsonWriter *json)
{
    json_open_object(json, "quotas");
    for (int face = 0; face < FACES; face++) {
        char letter[] = {TILE_LETTERS[face], '\0'};
        json_put_number(json, letter, zoo->quotas[face]);
    }
    json_close_object(json);
}

static void tell_sparkle(const Zoo *zoo, JsonWriter *json)
{
    int cell = zoo_find_sparkle(zoo);
    char face[2] = "";
    if (cell != NO_CELL && letter_at(zoo, cell, true) != '.')
        face[0] = TILE_LETTERS[zoo_sparkle_face(zoo)];
    json_put_text_or_null(json, "sparkle", face);
}

static void tell_task(const Zoo *zoo, JsonWriter *json)
{
    static const char *const COUNTED_NAMES[] = {
        [COUNT_NOTHING] = "quotas",  [COUNT_CHAINS] = "chains", [COUNT_LONG_CHAINS] = "long-chains",
        [COUNT_UPRIGHT] = "upright", [COUNT_ACROSS] = "across", [COUNT_BIG] = "big",
        [COUNT_WILD] = "wild",       [COUNT_POINTS] = "points",
    };
    const Task *task = zoo_task(zoo);
    json_open_object(json, "task");
    json_put_text(json, "counts", COUNTED_NAMES[task->counted]);
    json_put_number(json, "left", zoo_task_left(zoo));
    json_put_truth(json, "forbids_frogs", task->forbids_frogs);
    json_close_object(json);
    json_open_array(json, "stars");
    for (int done = 0; done < zoo->level - 1; done++)
        json_put_number(json, NULL, zoo->stars[done]);
    json_close_array(json);
}

/* Two people see each other's boards in full. Of a bot's there is only a glimpse of the resting tiles. */
static void tell_rival(const Zoo *rival, JsonWriter *json)
{
    bool is_in_full_view = rival->rival == SECOND_PLAYER;
    json_open_object(json, "rival");
    tell_board(rival, is_in_full_view, json);
    json_put_number(json, "bar", zoo_bar_percent(rival));
    json_put_number_or_null(json, "score", rival->score, is_in_full_view);
    json_close_object(json);
}

static void tell_state(const void *state, int seat, JsonWriter *json)
{
    const Zoo *boards = state;
    const Zoo *zoo = &boards[seat];
    tell_board(zoo, true, json);
    tell_quotas(zoo, json);
    tell_sparkle(zoo, json);
    json_put_number(json, "score", zoo->score);
    json_put_number(json, "level", zoo->level);
    json_put_number(json, "chain", zoo->chain);
    if (zoo->mode != ZOO_ZEN) {
        json_put_number(json, "bar", zoo_bar_percent(zoo));
        json_put_number(json, "binoculars", zoo->binoculars);
    }
    if (zoo->mode == ZOO_TIME_ATTACK)
        json_put_number(json, "ticks_left", TIME_ATTACK_TICKS - zoo->clock);
    if (zoo->mode == ZOO_QUEST) {
        json_put_number(json, "ticks_left", TASK_TICKS - zoo->clock);
        tell_task(zoo, json);
    }
    if (zoo->mode == ZOO_VERSUS)
        tell_rival(zoo_other_board(zoo), json);
}

/* ---- The moves ---- */

/* Tiles move before a tick's actions are taken, so this is the board that an action will meet. Whatever
 * lands in that one tick is already in view. */
static Zoo board_that_an_action_meets(const Zoo *zoo)
{
    Zoo next = *zoo;
    Events unheard;
    unheard.count = 0;
    zoo_move_tiles(&next, &unheard);
    return next;
}

static int move_ticks(const Zoo *zoo)
{
    if (zoo->rival != SECOND_PLAYER)
        return MOVE_TICKS;
    return MOVE_TICKS + TIRING_TICKS * (zoo->level - 1);
}

static void add_swaps(const Zoo *zoo, const Zoo *next, BotMoves *moves)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    for (int i = 0; i < count; i++) {
        Swap swap = swaps[i];
        if (!zoo_can_swap(next, swap.first, swap.second))
            continue;
        bool is_across = row_of(swap.first) == row_of(swap.second);
        char name[MOVE_NAME_SIZE];
        snprintf(name, sizeof name, "swap %d %d %s", column_of(swap.first), row_of(swap.first),
                 is_across ? "right" : "down");
        add_bot_move(moves, name, (Action){.kind = ZOO_SWAP, .a = swap.first, .b = swap.second},
                     move_ticks(zoo));
    }
}

/* The cell of a sparkle that can be pressed in the coming tick, or NO_CELL. */
static int pressable_sparkle(const Zoo *zoo, const Zoo *next)
{
    int cell = zoo_find_sparkle(zoo);
    if (cell == NO_CELL || !zoo_takes_moves(next))
        return NO_CELL;
    bool stays = zoo->tiles[cell].motion == MOTION_RESTING && next->tiles[cell].motion == MOTION_RESTING;
    return stays ? cell : NO_CELL;
}

/* A move's `b` is the face to wait for. Zen's sparkle does not turn by itself, so it has only one. */
static void add_sparkle_presses(const Zoo *zoo, const Zoo *next, BotMoves *moves)
{
    if (pressable_sparkle(zoo, next) == NO_CELL)
        return;
    for (int face = 0; face < FACES; face++) {
        if (zoo->mode == ZOO_ZEN && face != zoo_sparkle_face(zoo))
            continue;
        char name[MOVE_NAME_SIZE];
        snprintf(name, sizeof name, "sparkle %c", TILE_LETTERS[face]);
        add_bot_move(moves, name, (Action){.kind = ZOO_PRESS_SPARKLE, .b = face}, move_ticks(zoo));
    }
}

static void list_moves(const void *state, int seat, BotMoves *moves)
{
    const Zoo *boards = state;
    const Zoo *zoo = &boards[seat];
    if (zoo->phase == PHASE_WAITING)
        add_bot_move(moves, "start", (Action){.kind = ZOO_START}, START_TICKS);
    if (!zoo_takes_moves(zoo))
        return;
    Zoo next = board_that_an_action_meets(zoo);
    add_swaps(zoo, &next, moves);
    add_sparkle_presses(zoo, &next, moves);
    if (moves->count == 0)
        return;
    if (!zoo_board_rests(zoo))
        add_bot_move(moves, "wait", (Action){.kind = NO_ACTION}, WAIT_TICKS);
    if (zoo->mode == ZOO_ZEN)
        add_bot_move(moves, "finish", (Action){.kind = ZOO_FINISH}, MOVE_TICKS);
}

/* It watches the sparkle, as a player would, and gives up if the level ends meanwhile. */
static bool press_sparkle_on(const Zoo *zoo, int face, Actions *actions)
{
    if (!zoo_takes_moves(zoo))
        return true;
    if (zoo_sparkle_face(zoo) != face)
        return false;
    Zoo next = board_that_an_action_meets(zoo);
    int cell = pressable_sparkle(zoo, &next);
    if (cell == NO_CELL)
        return false; /* it is falling, and the face will come round again */
    add_action(actions, (Action){.seat = zoo->seat, .kind = ZOO_PRESS_SPARKLE, .a = cell});
    return true;
}

static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    (void)age;
    const Zoo *boards = state;
    if (move->action.kind == ZOO_PRESS_SPARKLE)
        return press_sparkle_on(&boards[mind->seat], move->action.b, actions);
    if (move->action.kind != NO_ACTION)
        add_action(actions, move->action);
    return true;
}

static int64_t score_of(const void *state, int seat)
{
    const Zoo *boards = state;
    return boards[seat].score;
}

const BotPlay ZOO_BOT_PLAY = {
    .list_moves = list_moves,
    .tell_state = tell_state,
    .carry_out = carry_out,
    .score_of = score_of,
};
