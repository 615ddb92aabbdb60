/* Blocks' bot. Before each key it tries every place that it could reach at its own pace, and judges the
 * stack that would be left, by the measures that Pierre Dellacherie's player made known. */
#include "games/blocks/bot.h"

#include "base/numbers.h"
#include "games/blocks/rules/rules.h"

enum { NOTE_PIECES, NOTE_WHIM, SAFE_HEIGHT = 9 };

typedef struct {
    int think_ticks, key_ticks;
    int blur; /* how far it may misjudge a place */
    bool builds_quads;
} Skill;

static const Skill SKILLS[] = {[0] = {5, 4, 0, true},
                               [EASY_RIVAL] = {45, 22, 170},
                               [FAIR_RIVAL] = {22, 12, 60, true},
                               [HARD_RIVAL] = {8, 6, 0, true}};

/* Either set of rules' field, from the bottom up. */
typedef struct {
    uint32_t rows[WELL_HEIGHT + FIELD_HEIGHT];
    int width, height;
} Stack;

typedef struct {
    int worth;
    PlayKey first_key;
} Choice;

static int remove_full_rows(Stack *stack)
{
    int kept = 0, height = stack->height;
    for (int y = 0; y < height; y++)
        if (stack->rows[y] && stack->rows[y] != (1u << stack->width) - 1)
            stack->rows[kept++] = stack->rows[y];
    return height - (stack->height = kept);
}

/* `walled` is a column that counts as filled, because it is being kept clear on purpose. */
static int roughness(const Stack *stack, uint32_t walled)
{
    uint32_t full = (1u << stack->width) - 1, above = 0, last = walled;
    int edges = 0, steps = 0, holes = 0, wells = 0, depths[32] = {0};
    for (int y = stack->height - 1; y >= 0; y--) {
        uint32_t row = stack->rows[y] | walled, with_walls = row << 1 | 1 | 2u << stack->width;
        uint32_t between = ~row & with_walls & with_walls >> 2 & full;
        edges += __builtin_popcount((with_walls ^ with_walls >> 1) & (2 * full + 1)) - 2;
        steps += __builtin_popcount(row ^ last);
        holes += __builtin_popcount(above & ~stack->rows[y]);
        for (int x = 0; x < stack->width; x++)
            wells += depths[x] = between >> x & 1 ? depths[x] + 1 : 0;
        above |= stack->rows[y];
        last = row;
    }
    steps += __builtin_popcount(last ^ full);
    return 32 * edges + 93 * steps + 79 * holes + 34 * wells + (walled ? 200 * holes : 0);
}

static int judge(Stack stack, const Spot cells[CELLS_PER_PIECE], bool wants_quad)
{
    uint32_t well = wants_quad ? 1u << (stack.width - 1) : 0;
    int heights = 0, in_well = 0;
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        stack.rows[cells[i].y] |= 1u << cells[i].x;
        stack.height = max_int(stack.height, cells[i].y + 1);
        heights += cells[i].y;
        in_well += (1u << cells[i].x) == well;
    }
    int rows = remove_full_rows(&stack);
    int aim = !wants_quad ? 34 * rows : rows == 4 ? 2000 : -400 * (in_well > 0);
    return aim - 11 * heights - roughness(&stack, well);
}

/* The same for one place all through a piece's fall, so that it does not change its mind at every key. */
static int misjudgement(const Mind *mind, const Spot cells[CELLS_PER_PIECE], int blur)
{
    unsigned place = 0;
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        place += (unsigned)((cells[i].x + 1) * (cells[i].x + 3) * (2 * cells[i].y + 37));
    Rng rng = rng_start((uint64_t)mind->notes[NOTE_WHIM], place);
    return blur ? rng_below(&rng, blur) : 0;
}

typedef struct {
    const Mind *mind;
    const Well *well;
    Stack stack;
    Skill skill;
    bool wants_quad;
    int rows_per_key; /* that a piece falls */
    Choice best;
} Search;

static void consider(Search *search, const Spot cells[CELLS_PER_PIECE], PlayKey first_key, int keys)
{
    int worth = judge(search->stack, cells, search->wants_quad)
                + misjudgement(search->mind, cells, search->skill.blur) - keys;
    if (worth > search->best.worth)
        search->best = (Choice){worth, first_key};
}

static void sink(const Search *search, Piece *piece)
{
    for (int row = 0; row < search->rows_per_key && piece_move(search->well, piece, 0, -1);)
        row++;
}

static void search_shifts(Search *search, Piece turned, PlayKey first_key, int keys)
{
    for (int way = -1; way <= 1; way += 2) {
        Piece piece = turned;
        for (int shifts = 0; shifts == 0 || piece_move(search->well, &piece, way, 0); shifts++) {
            Spot cells[CELLS_PER_PIECE];
            Piece landed = piece_dropped(search->well, piece);
            for (int i = 0; i < CELLS_PER_PIECE; i++)
                cells[i] = piece_cell(landed, i);
            consider(search, cells,
                     keys || !shifts ? first_key
                     : way < 0       ? PLAY_LEFT
                                     : PLAY_RIGHT,
                     keys + shifts);
            if (shifts)
                sink(search, &piece);
        }
    }
}

/* Turns first, and then shifts. `keys` have been pressed already, starting with `first_key`. */
static void search_places(Search *search, Piece start, PlayKey first_key, int keys)
{
    static const int turnings[] = {0, 1, 2, -1};
    for (int i = 0; i < (start.shape == SHAPE_O ? 1 : 4); i++) {
        int way = turnings[i] < 0 ? -1 : 1, turns = way * turnings[i], done = 0;
        Piece piece = start;
        for (; done < turns && piece_turn(search->well, &piece, way); done++)
            sink(search, &piece);
        if (done == turns)
            search_shifts(search, piece,
                          keys || !turns ? first_key
                          : way > 0      ? PLAY_TURN
                                         : PLAY_TURN_BACK,
                          keys + turns);
    }
}

static PlayKey choose_modern_key(const Mind *mind, const Blocks *game, Skill skill)
{
    const Side *side = &game->sides[mind->seat];
    Search search = {mind,
                     &side->well,
                     {.width = WELL_WIDTH, .height = well_height(&side->well)},
                     skill,
                     .best = {INT32_MIN}};
    uint32_t above = 0, buried = 0;
    for (int y = search.stack.height - 1; y >= 0; y--) {
        buried |= above & ~(search.stack.rows[y] = side->well.rows[y]);
        above |= side->well.rows[y];
    }
    search.rows_per_key =
        skill.key_ticks * 1000000 / TICKS_PER_SECOND / microseconds_per_row(side_level(side));
    search.wants_quad = skill.builds_quads && !buried && search.stack.height + side->garbage < SAFE_HEIGHT
                        && search.rows_per_key < 2;
    search_places(&search, side->piece, PLAY_HARD, 0);
    int other = side->held == NO_SHAPE ? side->queue[0] : side->held;
    if (!side->has_held && piece_fits(&side->well, piece_at_spawn(other))) {
        Piece piece = piece_spawned(&side->well, other);
        sink(&search, &piece);
        search_places(&search, piece, PLAY_HOLD, 8);
    }
    return search.best.first_key;
}

static void consider_classic(Search *search, const Classic *classic, ClassicPiece piece, PlayKey first_key,
                             int keys)
{
    Spot cells[CELLS_PER_PIECE];
    while (classic_fits(classic, piece))
        piece.pivot.y++;
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        cells[i] = (Spot){classic_cell(piece, i).x, FIELD_HEIGHT - classic_cell(piece, i).y};
    consider(search, cells, first_key, keys);
}

/* Classic never speeds up, so the bot tires instead, or it would play for ever. */
static PlayKey choose_classic_key(const Mind *mind, const Classic *classic)
{
    Search search = {mind, .stack.width = FIELD_WIDTH, .skill.blur = 4 * classic->lines,
                     .best = {INT32_MIN, PLAY_HARD}};
    for (int i = 0; i < FIELD_WIDTH * FIELD_HEIGHT; i++) {
        int y = i / FIELD_WIDTH;
        search.stack.rows[y] |= (uint32_t)classic->bricks[FIELD_HEIGHT - 1 - y][i % FIELD_WIDTH]
                                << i % FIELD_WIDTH;
        search.stack.height = search.stack.rows[y] ? y + 1 : search.stack.height;
    }
    ClassicPiece turned = classic->piece;
    for (int turns = 0; turns < 4 && classic_fits(classic, turned);
         turns++, turned.state = (turned.state + 1) % 4) {
        for (int way = -1; way <= 1; way += 2) {
            ClassicPiece piece = turned;
            for (int shifts = 0; classic_fits(classic, piece); shifts++, piece.pivot.x += way) {
                PlayKey shift = way < 0 ? PLAY_LEFT : PLAY_RIGHT, unturned = shifts ? shift : PLAY_HARD;
                consider_classic(&search, classic, piece, turns ? PLAY_TURN : unturned, turns + shifts);
            }
        }
    }
    return search.best.first_key;
}

/* False while there is nothing to play. A second person's seat is left alone. */
static bool is_in_play(const Mind *mind, const Blocks *game, Actions *actions)
{
    if (game->phase == BLOCKS_WAITING && mind->seat == 0)
        add_action(actions, (Action){.kind = BLOCKS_START});
    return game->phase == BLOCKS_PLAYING && (mind->seat == 0 || game->rival != SECOND_PLAYER);
}

void blocks_bot(Mind *mind, const void *state, Actions *actions)
{
    const Blocks *game = state;
    const Side *side = &game->sides[mind->seat];
    bool is_classic = game->mode == CLASSIC;
    if (!is_in_play(mind, game, actions) || (is_classic ? game->keypad.queued : side->wait))
        return;
    Skill skill = SKILLS[mind->seat ? game->rival : 0];
    int pieces = 1 + (is_classic ? game->classic.pieces : side->pieces);
    if (mind->notes[NOTE_PIECES] != pieces) {
        mind->notes[NOTE_PIECES] = pieces;
        mind->notes[NOTE_WHIM] = rng_below(&mind->rng, 1 << 30);
        mind->wait_ticks = skill.think_ticks;
    }
    if (--mind->wait_ticks > 0)
        return;
    mind->wait_ticks = skill.key_ticks;
    PlayKey key =
        is_classic ? choose_classic_key(mind, &game->classic) : choose_modern_key(mind, game, skill);
    add_action(actions, (Action){mind->seat, BLOCKS_PRESS, (int)key});
    add_action(actions, (Action){mind->seat, BLOCKS_RELEASE, (int)key});
}

void blocks_random_player(Mind *mind, const void *state, Actions *actions)
{
    if (!is_in_play(mind, state, actions))
        return;
    while (rng_below(&mind->rng, 4) == 0) {
        int kind = rng_below(&mind->rng, 2) ? BLOCKS_PRESS : BLOCKS_RELEASE;
        add_action(actions, (Action){mind->seat, kind, rng_below(&mind->rng, PLAY_KEYS + 2) - 1});
    }
}

void blocks_idle_player(Mind *mind, const void *state, Actions *actions)
{
    is_in_play(mind, state, actions);
}
