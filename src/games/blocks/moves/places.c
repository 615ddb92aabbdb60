/* Every place that a piece can reach. It is a breadth-first search: from each pose it tries each key, and a
 * pose that is new joins the end of a queue. A hard drop from any of them is a place. */
#include "games/blocks/moves/moves.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BOX_OVERHANG = 3, /* cells by which a piece's box may lie beyond a wall or the floor */
    POSE_COLUMNS = WELL_WIDTH + FIELD_WIDTH + BOX_OVERHANG, /* enough for either set of rules */
    POSE_ROWS = WELL_HEIGHT + FIELD_HEIGHT + BOX_OVERHANG,
    TURNING_ROOM = 2, /* rows under a piece in which it can turn without meeting anything */
};

typedef struct {
    bool is_seen[POSE_ROWS][POSE_COLUMNS][PIECE_STATES][FULL_SPIN + 1];
    Trial *queue;
    size_t queued, queue_capacity;
    bool holds;
    Places *places;
} Search;

static bool *seen_mark(Search *search, Pose pose)
{
    return &search->is_seen[pose.spot.y + BOX_OVERHANG][pose.spot.x + BOX_OVERHANG][pose.state][pose.spin];
}

/* ---- Listing places ---- */

/* Of the smallest rectangle round its cells. */
static Spot top_left(const Landing *landing)
{
    Spot corner = landing->cells[0];
    for (int i = 1; i < CELLS_PER_PIECE; i++) {
        corner.x = min_int(corner.x, landing->cells[i].x);
        corner.y = min_int(corner.y, landing->cells[i].y);
    }
    return corner;
}

static Place *listed_place(Search *search, const Landing *landing)
{
    Spot corner = top_left(landing);
    for (int i = 0; i < search->places->count; i++) {
        Place *place = &search->places->list[i];
        if (place->holds != search->holds || place->landing.turns != landing->turns)
            continue;
        Spot other = top_left(&place->landing);
        if (other.x == corner.x && other.y == corner.y && place->landing.spin == landing->spin)
            return place;
    }
    return NULL;
}

static void name_place(Place *place)
{
    static const char *const SPIN_WORDS[] = {[NO_SPIN] = "", [MINI_SPIN] = " mini", [FULL_SPIN] = " spin"};
    const Landing *landing = &place->landing;
    Spot corner = top_left(landing);
    snprintf(place->name, sizeof place->name, "%s %c %d %d %d%s", place->holds ? "hold" : "put",
             SHAPE_LETTERS[landing->shape], corner.x, corner.y, landing->turns, SPIN_WORDS[landing->spin]);
}

/* Of two routes to one place, it keeps the shorter. */
static void note_place(Search *search, const Trial *trial)
{
    Places *places = search->places;
    Landing landing = trial_landing(trial);
    if (top_left(&landing).y < 0)
        return; /* so high that it is wholly out of sight, which would only end the game */
    Place *place = listed_place(search, &landing);
    if (place && trial->route.count + 1 < place->route.count)
        place->route = trial_route_to_lock(trial);
    if (place || places->count == MOST_PLACES)
        return;
    place = &places->list[places->count++];
    *place = (Place){.landing = landing, .holds = search->holds, .route = trial_route_to_lock(trial)};
    name_place(place);
}

/* ---- Two short cuts, which make the modern rules' search many times quicker ---- */

/* Nothing new can be done in the open air over the stack, so a soft drop goes on down through it. */
static int rows_of_open_air(const Side *side)
{
    return piece_lowest_row(side->piece) - well_height(&side->well) - TURNING_ROOM;
}

/* A glance at where the key points, which is far cheaper than playing its ticks. */
static bool may_lead_somewhere_new(Search *search, const Side *side, PlayKey key)
{
    Piece piece = side->piece;
    int kick = NO_KICK;
    if (key == PLAY_SOFT)
        piece_move(&side->well, &piece, 0, -max_int(1, rows_of_open_air(side)));
    else if (is_shift_key((int)key))
        piece_move(&side->well, &piece, direction_of_key(key), 0);
    else if (key == PLAY_HALF_TURN)
        kick = piece_turn(&side->well, &piece, HALF_TURN);
    else
        kick = piece_turn(&side->well, &piece, key == PLAY_TURN ? CLOCKWISE : ANTICLOCKWISE);
    Pose pose = {.spot = piece.corner, .state = piece.state, .spin = spin_of(&side->well, piece, kick)};
    return !*seen_mark(search, pose);
}

/* False if the piece locked on the way. */
static bool sink(Trial *trial)
{
    do {
        if (!trial_press(trial, PLAY_SOFT))
            return false;
    } while (rows_of_open_air(&trial->side) > 0);
    return true;
}

/* ---- The search ---- */

static void visit(Search *search, const Trial *trial)
{
    bool *is_seen = seen_mark(search, trial_pose(trial));
    if (*is_seen)
        return;
    *is_seen = true;
    note_place(search, trial);
    search->queue = grow(search->queue, &search->queue_capacity, search->queued + 1, sizeof(Trial));
    search->queue[search->queued++] = *trial;
}

static void try_classic_keys(Search *search, const Trial *from)
{
    static const PlayKey KEYS[] = {PLAY_TURN, PLAY_LEFT, PLAY_RIGHT, PLAY_SOFT};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Trial trial = *from;
        if (trial_press(&trial, (int)KEYS[i]))
            visit(search, &trial);
    }
}

static void try_modern_keys(Search *search, const Trial *from)
{
    static const PlayKey KEYS[] = {PLAY_SOFT,      PLAY_TURN, PLAY_TURN_BACK,
                                   PLAY_HALF_TURN, PLAY_LEFT, PLAY_RIGHT};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        PlayKey key = KEYS[i];
        if ((int)key >= side_key_count(&from->side) || !may_lead_somewhere_new(search, &from->side, key))
            continue;
        Trial trial = *from;
        bool is_in_play = key == PLAY_SOFT ? sink(&trial) : trial_press(&trial, (int)key);
        if (is_in_play)
            visit(search, &trial);
    }
}

static void search_from(const Trial *first, bool holds, Places *places)
{
    Search search = {.holds = holds, .places = places};
    visit(&search, first);
    for (size_t done = 0; done < search.queued; done++) {
        Trial from = search.queue[done]; /* a copy, since the queue moves as it grows */
        if (from.is_classic)
            try_classic_keys(&search, &from);
        else
            try_modern_keys(&search, &from);
    }
    free(search.queue);
}

/* In classic a route keeps step with the frames. Under the modern rules a drop must not be ignored. */
static bool is_ready_for_route(const Blocks *game, int seat)
{
    if (game->phase != BLOCKS_PLAYING)
        return false;
    if (game->mode == CLASSIC)
        return game->keypad.wait <= 1;
    return side_has_piece(&game->sides[seat]) && game->sides[seat].guard_ticks == 0;
}

static bool hold_brings_a_change(const Side *side)
{
    return !side->has_held && side->held != side->piece.shape;
}

Places *blocks_find_places(const Blocks *game, int seat)
{
    Places *places = allocate(1, sizeof(Places));
    if (!is_ready_for_route(game, seat))
        return places;
    Trial trial = trial_of(game, seat);
    search_from(&trial, false, places);
    if (!trial.is_classic && hold_brings_a_change(&trial.side) && trial_press(&trial, PLAY_HOLD))
        search_from(&trial, true, places);
    return places;
}
