/* Blocks' bot. Before each key it tries every place that it could reach at its own pace, and judges the
 * stack that would be left, by the measures that Pierre Dellacherie's player made known. */
#include "games/blocks/bot.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/blocks/rules/rules.h"

typedef struct {
    int think_ticks; /* before a piece's first key */
    int key_ticks;   /* between keys */
    int blur;        /* how far it may misjudge a place, in the units of the costs below */
    bool builds_quads;
} Skill;

/* In the first seat it shows how well the game can be played. */
static const Skill BEST_SKILL = {.think_ticks = 5, .key_ticks = 4, .builds_quads = true};
static const Skill RIVAL_SKILLS[] = {
    [EASY_RIVAL] = {.think_ticks = 45, .key_ticks = 22, .blur = 170},
    [FAIR_RIVAL] = {.think_ticks = 22, .key_ticks = 12, .blur = 60, .builds_quads = true},
    [HARD_RIVAL] = {.think_ticks = 8, .key_ticks = 6, .builds_quads = true},
};

/* What a place is judged by. Each key that it takes to get there costs 1. */
enum {
    ROW_CHANGE_COST = 32,    /* wherever a filled and an empty cell lie side by side */
    COLUMN_CHANGE_COST = 93, /* wherever one lies on the other */
    HOLE_COST = 79,          /* an empty cell with something over it */
    SHAFT_COST = 34,         /* an empty cell between two filled ones, times its depth in such a shaft */
    HEIGHT_COST = 11,        /* for each row that each of the piece's cells is off the floor */
    ROW_WORTH = 34,

    /* While it builds for a quad, it keeps the last column clear. */
    QUAD_WORTH = 2000,
    SPOILED_QUAD_COST = 400,
    QUAD_HOLE_COST = 200, /* more, for each hole */
};

enum {
    SAFE_HEIGHT = 9,   /* rows: on a higher stack it gives up building, and clears what it can */
    HOLD_KEYS = 8,     /* a hold counts as this many keys, so that it does not hold for next to nothing */
    BLUR_PER_LINE = 4, /* classic never speeds up, so the bot tires instead, or it would play for ever */
    WHIMS = 1 << 30,
    ENDLESS_TICKS = 120 * TICKS_PER_SECOND, /* after which it has had enough of an endless mode */
};

typedef struct {
    int piece_number; /* of the piece that it is placing, from 1 */
    int whim;         /* drawn for that piece: the seed of its misjudgements */
} Memory;

/* ---- Judging a place ---- */

enum { WIDEST_STACK = 32 }; /* a row's bits */

/* Either set of rules' field, from the bottom up. A row has a bit for each filled cell. */
typedef struct {
    uint32_t rows[WELL_HEIGHT + FIELD_HEIGHT];
    int width, height;
} Stack;

static uint32_t full_row(const Stack *stack)
{
    return (1u << stack->width) - 1;
}

/* Returns how many went. */
static int remove_full_rows(Stack *stack)
{
    int kept = 0;
    for (int y = 0; y < stack->height; y++)
        if (stack->rows[y] != 0 && stack->rows[y] != full_row(stack))
            stack->rows[kept++] = stack->rows[y];
    int removed = stack->height - kept;
    stack->height = kept;
    return removed;
}

static int count_holes(const Stack *stack)
{
    uint32_t covered = 0;
    int holes = 0;
    for (int y = stack->height - 1; y >= 0; y--) {
        holes += count_bits(covered & ~stack->rows[y]);
        covered |= stack->rows[y];
    }
    return holes;
}

/* `kept_clear` has a bit for a column that counts as filled, because it is being kept clear on purpose. The
 * walls and the floor count as filled too. */
static int roughness(const Stack *stack, uint32_t kept_clear)
{
    const uint32_t last_column = 1u << (stack->width - 1);
    uint32_t row_above = kept_clear;
    int shaft_depths[WIDEST_STACK] = {0};
    int cost = 0;
    for (int y = stack->height - 1; y >= 0; y--) {
        uint32_t row = stack->rows[y] | kept_clear;
        uint32_t filled_on_left = row << 1 | 1; /* a bit for each cell whose left neighbour is filled */
        uint32_t filled_on_right = row >> 1 | last_column;

        int changes = count_bits((row ^ filled_on_left) & full_row(stack));
        if ((row & last_column) == 0)
            changes++;
        cost += ROW_CHANGE_COST * (changes - 2); /* any row with a gap has two */
        cost += COLUMN_CHANGE_COST * count_bits(row ^ row_above);

        uint32_t shafts = ~row & filled_on_left & filled_on_right;
        for (int x = 0; x < stack->width; x++) {
            shaft_depths[x] = has_bit(shafts, x) ? shaft_depths[x] + 1 : 0;
            cost += SHAFT_COST * shaft_depths[x];
        }
        row_above = row;
    }
    return cost + COLUMN_CHANGE_COST * count_bits(row_above ^ full_row(stack));
}

/* What it is worth to put a piece's cells there. The stack arrives by value, so this changes only a copy. */
static int judge(Stack stack, const Spot cells[CELLS_PER_PIECE], bool wants_quad)
{
    int last_column = stack.width - 1;
    int worth = 0;
    bool uses_last_column = false;
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        stack.rows[cells[i].y] |= 1u << cells[i].x;
        stack.height = max_int(stack.height, cells[i].y + 1);
        worth -= HEIGHT_COST * cells[i].y;
        if (cells[i].x == last_column)
            uses_last_column = true;
    }
    int rows = remove_full_rows(&stack);
    int holes = count_holes(&stack);
    worth -= HOLE_COST * holes;
    if (!wants_quad)
        return worth + ROW_WORTH * rows - roughness(&stack, 0);

    if (rows == QUAD)
        worth += QUAD_WORTH;
    else if (uses_last_column)
        worth -= SPOILED_QUAD_COST;
    return worth - QUAD_HOLE_COST * holes - roughness(&stack, 1u << last_column);
}

/* The same for one place all through a piece's fall, so that it does not change its mind at every key. */
static int misjudgement(int whim, const Spot cells[CELLS_PER_PIECE], int blur)
{
    if (blur == 0)
        return 0;
    unsigned place = 0; /* a rough hash: any number that differs from place to place would do */
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        place += (unsigned)((cells[i].x + 1) * (cells[i].x + 3) * (2 * cells[i].y + 37));
    Rng rng = rng_start((uint64_t)whim, place);
    return rng_below(&rng, blur);
}

/* ---- Searching ---- */

/* The keys that lead to a place. Only the first is ever pressed, since the bot then searches again. */
typedef struct {
    PlayKey first_key;
    int key_count;
} Route;

static const Route STRAIGHT_DOWN = {.first_key = PLAY_HARD};

static Route route_with(Route route, PlayKey key)
{
    if (route.key_count == 0)
        route.first_key = key;
    route.key_count++;
    return route;
}

typedef struct {
    Stack stack;
    int whim, blur;
    bool wants_quad;

    /* Under the modern rules. */
    const Well *well;
    int rows_per_key; /* that a piece falls between two of its keys */

    int best_worth;
    Route best;
} Search;

static void consider(Search *search, const Spot cells[CELLS_PER_PIECE], Route route)
{
    int worth = judge(search->stack, cells, search->wants_quad)
                + misjudgement(search->whim, cells, search->blur) - route.key_count;
    if (worth > search->best_worth) {
        search->best_worth = worth;
        search->best = route;
    }
}

static void fall_until_next_key(const Search *search, Piece *piece)
{
    int rows = 0;
    while (rows < search->rows_per_key && piece_move(search->well, piece, 0, -1))
        rows++;
}

static void consider_drop(Search *search, Piece piece, Route route)
{
    Piece landed = piece_dropped(search->well, piece);
    Spot cells[CELLS_PER_PIECE];
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        cells[i] = piece_cell(landed, i);
    consider(search, cells, route);
}

/* Every column that one arrow can take it to. */
static void search_shifts(Search *search, Piece piece, Route route, PlayKey arrow)
{
    while (piece_move(search->well, &piece, direction_of_key(arrow), 0)) {
        route = route_with(route, arrow);
        consider_drop(search, piece, route);
        fall_until_next_key(search, &piece);
    }
}

static void search_columns(Search *search, Piece piece, Route route)
{
    consider_drop(search, piece, route);
    search_shifts(search, piece, route, PLAY_LEFT);
    search_shifts(search, piece, route, PLAY_RIGHT);
}

static void search_after_turns(Search *search, Piece piece, Route route, int way, int turns)
{
    for (int i = 0; i < turns; i++) {
        int kick = piece_turn(search->well, &piece, way);
        if (kick == NO_KICK)
            return;
        fall_until_next_key(search, &piece);
        route = route_with(route, way == CLOCKWISE ? PLAY_TURN : PLAY_TURN_BACK);
    }
    search_columns(search, piece, route);
}

/* It turns first, and then shifts. */
static void search_places(Search *search, Piece piece, Route route)
{
    search_columns(search, piece, route);
    if (piece.shape == SHAPE_O)
        return;
    search_after_turns(search, piece, route, CLOCKWISE, 1);
    search_after_turns(search, piece, route, CLOCKWISE, 2);
    search_after_turns(search, piece, route, ANTICLOCKWISE, 1);
}

static Stack stack_of_well(const Well *well)
{
    Stack stack = {.width = WELL_WIDTH, .height = well_height(well)};
    for (int y = 0; y < stack.height; y++)
        stack.rows[y] = well->rows[y];
    return stack;
}

static PlayKey choose_modern_key(const Side *side, Skill skill, int whim)
{
    int microseconds_per_key = skill.key_ticks * MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
    Search search = {
        .stack = stack_of_well(&side->well),
        .whim = whim,
        .blur = skill.blur,
        .well = &side->well,
        .rows_per_key = microseconds_per_key / microseconds_per_row(side_level(side)),
        .best_worth = INT32_MIN,
    };
    bool is_safe = search.stack.height + side->garbage < SAFE_HEIGHT && search.rows_per_key <= 1;
    search.wants_quad = skill.builds_quads && is_safe && count_holes(&search.stack) == 0;
    search_places(&search, side->piece, STRAIGHT_DOWN);

    int after_hold = side->held == NO_SHAPE ? side->queue[0] : side->held;
    if (!side->has_held && piece_fits(&side->well, piece_at_spawn(after_hold))) {
        Piece piece = piece_spawned(&side->well, after_hold);
        fall_until_next_key(&search, &piece);
        search_places(&search, piece, (Route){.first_key = PLAY_HOLD, .key_count = HOLD_KEYS});
    }
    return search.best.first_key;
}

/* Classic counts its rows from the top, and a Stack from the bottom. */
static int stack_row(int classic_row)
{
    return FIELD_HEIGHT - 1 - classic_row;
}

static Stack stack_of_classic(const Classic *classic)
{
    Stack stack = {.width = FIELD_WIDTH};
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        int row = stack_row(y);
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (classic->bricks[y][x]) {
                stack.rows[row] |= 1u << x;
                stack.height = max_int(stack.height, row + 1);
            }
        }
    }
    return stack;
}

/* The piece must fit where it is. */
static void consider_classic_drop(Search *search, const Classic *classic, ClassicPiece piece, Route route)
{
    while (classic_fits(classic, piece))
        piece.pivot.y++;
    piece.pivot.y--;
    Spot cells[CELLS_PER_PIECE];
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = classic_cell(piece, i);
        cells[i] = (Spot){cell.x, stack_row(cell.y)};
    }
    consider(search, cells, route);
}

/* Its own column, and every one that an arrow can take it to. */
static void search_classic_shifts(Search *search, const Classic *classic, ClassicPiece piece, Route route,
                                  PlayKey arrow)
{
    while (classic_fits(classic, piece)) {
        consider_classic_drop(search, classic, piece, route);
        piece.pivot.x += direction_of_key(arrow);
        route = route_with(route, arrow);
    }
}

static PlayKey choose_classic_key(const Classic *classic, int whim)
{
    Search search = {
        .stack = stack_of_classic(classic),
        .whim = whim,
        .blur = BLUR_PER_LINE * classic->lines,
        .best_worth = INT32_MIN,
        .best = STRAIGHT_DOWN,
    };
    ClassicPiece piece = classic->piece;
    Route route = STRAIGHT_DOWN;
    for (int turns = 0; turns < PIECE_STATES && classic_fits(classic, piece); turns++) {
        search_classic_shifts(&search, classic, piece, route, PLAY_LEFT);
        search_classic_shifts(&search, classic, piece, route, PLAY_RIGHT);
        piece.state = (piece.state + 1) % PIECE_STATES;
        route = route_with(route, PLAY_TURN);
    }
    return search.best.first_key;
}

/* ---- Playing ---- */

static bool is_rival(const Mind *mind)
{
    return mind->seat != 0 && !mind->stands_in;
}

static void start_and_finish(const Mind *mind, const Blocks *game, Actions *actions)
{
    if (game->phase == BLOCKS_WAITING && mind->seat == 0)
        add_action(actions, (Action){.kind = BLOCKS_START});
    if (blocks_is_endless(game) && game->ticks >= ENDLESS_TICKS)
        add_action(actions, (Action){.kind = BLOCKS_FINISH});
}

/* A second person's seat is left alone. */
static bool is_in_play(const Mind *mind, const Blocks *game)
{
    return game->phase == BLOCKS_PLAYING && (!is_rival(mind) || game->rival != SECOND_PLAYER);
}

/* There is a piece, and the last key has had its effect on it. */
static bool is_ready_for_key(const Blocks *game, int seat)
{
    if (game->mode == CLASSIC)
        return game->keypad.queued == 0;
    return side_has_piece(&game->sides[seat]);
}

void blocks_bot(Mind *mind, const void *state, Actions *actions)
{
    const Blocks *game = state;
    start_and_finish(mind, game, actions);
    if (!is_in_play(mind, game) || !is_ready_for_key(game, mind->seat))
        return;

    Skill skill = is_rival(mind) ? RIVAL_SKILLS[game->rival] : BEST_SKILL;
    Memory *memory = mind_memory(mind, sizeof(Memory));
    int piece_number = 1 + blocks_pieces(game, mind->seat);
    if (memory->piece_number != piece_number) {
        memory->piece_number = piece_number;
        memory->whim = rng_below(&mind->rng, WHIMS);
        mind->wait_ticks = skill.think_ticks;
    }
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = skill.key_ticks;

    PlayKey key;
    if (game->mode == CLASSIC)
        key = choose_classic_key(&game->classic, memory->whim);
    else
        key = choose_modern_key(&game->sides[mind->seat], skill, memory->whim);
    add_action(actions, (Action){.seat = mind->seat, .kind = BLOCKS_PRESS, .a = (int)key});
    add_action(actions, (Action){.seat = mind->seat, .kind = BLOCKS_RELEASE, .a = (int)key});
}

/* In one tick out of four it sends an action, and then perhaps more. */
void blocks_random_player(Mind *mind, const void *state, Actions *actions)
{
    const Blocks *game = state;
    start_and_finish(mind, game, actions);
    if (!is_in_play(mind, game))
        return;
    if (game->mode == PRACTICE && rng_below(&mind->rng, TICKS_PER_SECOND) == 0) {
        static const BlocksAction kinds[] = {BLOCKS_UNDO, BLOCKS_UNDO, BLOCKS_REDO, BLOCKS_SWITCH_GRAVITY};
        add_action(actions, (Action){.kind = (int)kinds[rng_below(&mind->rng, COUNT_OF(kinds))]});
    }
    while (rng_below(&mind->rng, 4) == 0) {
        bool is_press = rng_below(&mind->rng, 2) == 1;
        /* One too far each way, since the rules must ignore a key that there is not. */
        int key = rng_below(&mind->rng, side_key_count(&game->sides[0]) + 2) - 1;
        add_action(actions,
                   (Action){.seat = mind->seat, .kind = is_press ? BLOCKS_PRESS : BLOCKS_RELEASE, .a = key});
    }
}

void blocks_idle_player(Mind *mind, const void *state, Actions *actions)
{
    start_and_finish(mind, state, actions);
}
