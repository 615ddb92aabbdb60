/* Trying keys on a copy of the game. The real rules play it, so gravity, kicks and the lock timer all count.
 */
#include "games/blocks/moves/moves.h"

Trial trial_of(const Blocks *game, int seat)
{
    Trial trial = {.is_classic = game->mode == CLASSIC, .route = blocks_empty_route(game)};
    if (trial.is_classic) {
        trial.classic = game->classic;
        trial.keypad = game->keypad;
    } else {
        trial.side = game->sides[seat];
    }
    return trial;
}

/* False if the piece locked, or if a hold brought one that had no room. */
static bool play_tick(Trial *trial, int age)
{
    /* Both are large, so only their counts are cleared. */
    Actions actions;
    actions.count = 0;
    Events unheard;
    unheard.count = 0;

    if (trial->is_classic) {
        int pieces = trial->classic.pieces;
        blocks_follow_route(&trial->route, 0, age, &actions);
        keypad_tick(&trial->keypad, &trial->classic, &actions, &unheard);
        return trial->classic.pieces == pieces;
    }
    Side *side = &trial->side;
    int pieces = side->pieces;
    int sweeps = side->sweeps;
    blocks_follow_route(&trial->route, side->seat, age, &actions);
    side_tick(side, &actions, &unheard);
    return side->pieces == pieces && side->sweeps == sweeps && !side_is_out(side);
}

bool trial_press(Trial *trial, int key)
{
    Route *route = &trial->route;
    if (route->count == LONGEST_ROUTE - 1) /* the last key is for the drop */
        return false;
    int first_age = blocks_route_ticks(route);
    route->keys[route->count++] = (uint8_t)key;
    for (int age = first_age; age < blocks_route_ticks(route); age++)
        if (!play_tick(trial, age))
            return false;
    return true;
}

Pose trial_pose(const Trial *trial)
{
    if (trial->is_classic)
        return (Pose){.spot = trial->classic.piece.pivot, .state = trial->classic.piece.state};
    const Side *side = &trial->side;
    return (Pose){.spot = side->piece.corner,
                  .state = side->piece.state,
                  .spin = spin_of(&side->well, side->piece, side->last_kick)};
}

static int fewest_turns(int shape, int state)
{
    if (shape == SHAPE_O)
        return 0;
    if (shape == SHAPE_I || shape == SHAPE_S || shape == SHAPE_Z)
        return state % HALF_TURN;
    return state;
}

static ClassicPiece classic_dropped(const Classic *classic)
{
    ClassicPiece piece = classic->piece;
    while (classic_fits(classic, piece))
        piece.pivot.y++;
    piece.pivot.y--;
    return piece;
}

static Landing classic_landing(const Classic *classic)
{
    ClassicPiece piece = classic_dropped(classic);
    Landing landing = {.shape = piece.shape, .turns = fewest_turns(piece.shape, piece.state)};
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        landing.cells[i] = classic_cell(piece, i);
    return landing;
}

static Landing modern_landing(const Side *side)
{
    Piece piece = piece_dropped(&side->well, side->piece);
    Landing landing = {.shape = piece.shape, .turns = fewest_turns(piece.shape, piece.state)};
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        landing.cells[i] = spot_for_bot(piece_cell(piece, i));
    if (piece.corner.y == side->piece.corner.y) /* a fall after the turn would spoil it */
        landing.spin = spin_of(&side->well, piece, side->last_kick);
    return landing;
}

Landing trial_landing(const Trial *trial)
{
    if (trial->is_classic)
        return classic_landing(&trial->classic);
    return modern_landing(&trial->side);
}

/* In classic, gravity comes before a frame's key. If it locks the piece, a drop would hit the next one. */
static bool is_about_to_lock(const Classic *classic)
{
    bool rests = classic_dropped(classic).pivot.y == classic->piece.pivot.y;
    return rests && classic->fall_counter == FRAMES_PER_FALL - 1;
}

Route trial_route_to_lock(const Trial *trial)
{
    Route route = trial->route;
    if (trial->is_classic && is_about_to_lock(&trial->classic))
        route.keys[route.count++] = NO_PRESS;
    else
        route.keys[route.count++] = PLAY_HARD;
    return route;
}
