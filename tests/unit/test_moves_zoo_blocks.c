/* Zoo and Blocks for outside bots: each move does what its name says, and what is hidden stays hidden. */
#include "unit.h"

#include "base/memory.h"
#include "games/blocks/blocks.h"
#include "games/blocks/moves/moves.h"
#include "games/zoo/rules/rules.h"
#include "games/zoo/zoo.h"
#include "runs/playback.h"

static BotMoves moves;

/* ---- Either game ---- */

static void write_sight(const Game *game, const void *state, int seat, Buffer *sight)
{
    static BotMoves listed;
    listed.count = 0;
    game->bot_play->list_moves(state, seat, &listed);
    game->bot_play->tell_state(state, seat, &(JsonWriter){.out = sight});
    for (int i = 0; i < listed.count; i++)
        buffer_printf(sight, "|%s", listed.list[i].name);
}

static bool look_alike(const Game *game, const void *one, const void *other, int seat)
{
    Buffer sights[2] = {0};
    write_sight(game, one, seat, &sights[0]);
    write_sight(game, other, seat, &sights[1]);
    bool are_alike = span_equals(buffer_span(&sights[0]), buffer_span(&sights[1]));
    buffer_free(&sights[0]);
    buffer_free(&sights[1]);
    return are_alike;
}

static void assert_sight_mentions(const Game *game, const void *state, const char *part)
{
    Buffer sight = {0};
    write_sight(game, state, 0, &sight);
    assert_mentions(buffer_text(&sight), part);
    buffer_free(&sight);
}

static const BotMove *move_named(const char *name)
{
    for (int i = 0; i < moves.count; i++)
        if (strcmp(moves.list[i].name, name) == 0)
            return &moves.list[i];
    return NULL;
}

/* A name's word, from 0, as a number. */
static int number_in(const char *name, int word)
{
    for (int i = 0; i < word; i++)
        name = strchr(name, ' ') + 1;
    return (int)strtol(name, NULL, 10);
}

typedef struct {
    const Game *game;
    /* Checks a turn, and picks one of `moves`. */
    const BotMove *(*choose)(const void *state, int seat, Rng *rng);
    int turns;
} Trip;

/* Outside bots take every seat that people could. The replay must verify. */
static void play_and_verify(Trip trip, Setup setup)
{
    const Mode *mode = &trip.game->modes[setup.mode];
    int seats = mode->shared_level ? 2 : 1;
    if (mode->shared_level)
        setup.level = mode->shared_level;
    Run run = {0};
    Playback playback = {0};
    run_start(&run, trip.game, setup);
    replay_begin(&playback.replay, &run, true);
    BotHands hands[2] = {{.mind = mind_for_seat(&setup, 0)}, {.mind = mind_for_seat(&setup, 1)}};
    int last_turn_tick = 0;
    for (int turn = 0; turn < trip.turns && !run_standing(&run).over;) {
        Actions actions = {0};
        for (int seat = 0; seat < seats; seat++) {
            if (bot_has_choice(trip.game->bot_play, &hands[seat], run.state, &moves)) {
                for (int i = 0; i < moves.count; i++)
                    assert_ptr_equal(move_named(moves.list[i].name), &moves.list[i]); /* no two alike */
                bot_choose(&hands[seat], trip.choose(run.state, seat, &hands[seat].mind.rng));
                last_turn_tick = run.tick;
                turn++;
            }
            bot_act(trip.game->bot_play, &hands[seat], run.state, &actions);
        }
        replay_record_tick(&playback.replay, &run, &actions);
        assert_in_range(run.tick - last_turn_tick, 0, 10 * TICKS_PER_SECOND);
    }
    replay_conclude(&playback.replay, &run);
    assert_true(playback_verify(&playback, &run, &(Problem){0}));
    playback_free(&playback);
    run_free(&run);
}

/* Any but "finish", which is last. */
static const BotMove *any_move(Rng *rng)
{
    int count = moves.count;
    if (count > 1 && move_named("finish"))
        count--;
    return &moves.list[rng_below(rng, count)];
}

/* Plays a move on a state, and gives the first event of a kind that it causes. Its kind is -1 if none. */
static Event event_of_move(const Game *game, void *state, int seat, const BotMove *move, int kind)
{
    static Events events;
    BotHands hands = {.mind = {.seat = seat}};
    bot_choose(&hands, move);
    while (hands.is_busy) {
        Actions actions = {0};
        events.count = 0;
        bot_act(game->bot_play, &hands, state, &actions);
        game->rules->tick(state, &actions, &events);
        for (int i = 0; i < events.count; i++)
            if (events.list[i].kind == kind && events.list[i].seat == seat)
                return events.list[i];
    }
    return (Event){.kind = -1};
}

/* ---- Zoo ---- */

static int sparkles_checked, hidden_tiles_changed;

static void check_zoo_move(const Zoo *boards, int seat, const BotMove *move)
{
    Zoo after[VERSUS_BOARDS] = {boards[0], boards[1]};
    if (span_starts_with(span_of(move->name), "swap")) {
        int cell = cell_at(number_in(move->name, 2), number_in(move->name, 1));
        int other = strstr(move->name, "right") ? cell + 1 : cell + GRID_SIDE;
        Event swap = event_of_move(&ZOO, after, seat, move, ZOO_SWAPPED);
        assert_int_equal(swap.kind, ZOO_SWAPPED);
        assert_int_equal(swap.a, cell);
        assert_int_equal(swap.b, other);
        Grid swapped = with_swap(zoo_resting_grid(&boards[seat]), cell, other);
        assert_true(lined_up_cells(&swapped) & (only_cell(cell) | only_cell(other)));
    } else if (span_starts_with(span_of(move->name), "sparkle")) {
        Event press = event_of_move(&ZOO, after, seat, move, ZOO_SPARKLED);
        if (press.kind != ZOO_SPARKLED) { /* the level may end before the face comes round */
            assert_false(zoo_takes_moves(&after[seat]));
            return;
        }
        for (Cells caught = press.set & ~only_cell(press.b); caught;)
            assert_int_equal(TILE_LETTERS[after[seat].tiles[take_cell(&caught)].kind], move->name[8]);
        sparkles_checked++;
    }
}

static void scramble_hidden_tiles(Zoo *zoo, Rng *rng)
{
    zoo->rng = rng_start(rng_next(rng), 0);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile *tile = &zoo->tiles[cell];
        bool is_above_the_board = tile->lift >= (row_of(cell) + 1) * CELL_HEIGHT;
        if (zoo->phase == PHASE_WAITING || is_above_the_board) {
            tile->kind = rng_below(rng, TILE_WILD + 1);
            hidden_tiles_changed += is_above_the_board;
        }
    }
}

static const BotMove *check_zoo_turn(const void *state, int seat, Rng *rng)
{
    const Zoo *boards = state;
    Zoo changed[VERSUS_BOARDS] = {boards[0], boards[1]};
    for (int i = 0; i < zoo_board_count(boards); i++)
        scramble_hidden_tiles(&changed[i], rng);
    assert_true(look_alike(&ZOO, boards, changed, seat));

    Tile *seen = &changed[seat].tiles[rng_below(rng, GRID_CELLS)];
    if (boards->phase == PHASE_PLAYING && seen->motion == MOTION_RESTING) {
        seen->kind = (seen->kind + 1) % FACES;
        assert_false(look_alike(&ZOO, boards, changed, seat));
    }
    for (int i = 0; i < moves.count; i++)
        check_zoo_move(boards, seat, &moves.list[i]);
    return any_move(rng);
}

static void test_zoo_in_every_mode(void **unused)
{
    for (int seed = 1; seed <= seed_count(1); seed++) {
        for (int mode = 0; mode < ZOO.mode_count; mode++) {
            Setup setup = usual_setup(&ZOO, mode, seed);
            setup.level = ZOO.modes[mode].takes_code ? FIRST_WILD_LEVEL : 1;
            for (; setup.rules_version >= 1; setup.rules_version--)
                play_and_verify((Trip){.game = &ZOO, .choose = check_zoo_turn, .turns = 80}, setup);
        }
    }
    assert_true(sparkles_checked > 0);
    assert_true(hidden_tiles_changed > 0);
}

static void test_zoo_keeps_quiet_about_a_sparkle_that_is_still_above_the_board(void **unused)
{
    Zoo boards[VERSUS_BOARDS] = {0};
    Setup setup = usual_setup(&ZOO, ZOO_NORMAL, 1);
    ZOO_RULES.start(boards, &setup);
    boards->phase = PHASE_PLAYING;
    boards->tiles[0] = (Tile){.kind = TILE_SPARKLE, .motion = MOTION_FALLING, .lift = CELL_HEIGHT};
    assert_sight_mentions(&ZOO, boards, "\"sparkle\":null");
    boards->tiles[0].lift--;
    assert_sight_mentions(&ZOO, boards, "\"sparkle\":\"A\"");
    assert_sight_mentions(&ZOO, boards, "\"board\":[\"s");
}

/* ---- Blocks ---- */

static int spins_checked;

static void check_classic_lock(const Classic *before, const Classic *after, const Landing *landing)
{
    Classic placed = *before;
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        placed.bricks[landing->cells[i].y][landing->cells[i].x] = true;
    int row_after = FIELD_HEIGHT - 1;
    for (int y = FIELD_HEIGHT - 1; y >= 0; y--)
        if (memchr(placed.bricks[y], false, FIELD_WIDTH))
            assert_memory_equal(placed.bricks[y], after->bricks[row_after--], FIELD_WIDTH);
    assert_int_equal(after->pieces, before->pieces + 1);
}

static bool covers(Piece piece, Spot cell)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot own = spot_for_bot(piece_cell(piece, i));
        if (own.x == cell.x && own.y == cell.y)
            return true;
    }
    return false;
}

static void check_place(const Blocks *game, int seat, const Place *place)
{
    static Side moments[MOST_UNDOS + 1];
    Blocks after = *game;
    after.history.moments = moments; /* the real game's must not be written to */
    Event lock = event_of_move(&BLOCKS, &after, seat, move_named(place->name), BLOCKS_LOCKED);
    if (lock.kind != BLOCKS_LOCKED) { /* time ran out on the way */
        assert_int_equal(after.phase, BLOCKS_OVER);
        return;
    }
    if (game->mode == CLASSIC) {
        check_classic_lock(&game->classic, &after.classic, &place->landing);
        return;
    }
    const Side *side = &after.sides[seat];
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        assert_true(covers(side->locked, place->landing.cells[i]));
    assert_int_equal(strchr(place->name, ' ')[1], SHAPE_LETTERS[side->locked.shape]);
    assert_int_equal(side->held != game->sides[seat].held, place->name[0] == 'h');
    assert_int_equal(side->clear.spin, place->landing.spin);
    spins_checked += side->clear.spin != NO_SPIN;
}

static void scramble_hidden_pieces(Blocks *game, Rng *rng)
{
    game->classic.rng = rng_start(rng_next(rng), 0);
    for (int seat = 0; seat < blocks_side_count(game); seat++) {
        Side *side = &game->sides[seat];
        side->deal_rng = rng_start(rng_next(rng), 0);
        side->garbage_rng = rng_start(rng_next(rng), 0);
        for (int i = PREVIEWS; i < COUNT_OF(side->queue); i++)
            side->queue[i] = rng_below(rng, SHAPES);
    }
}

static void check_what_blocks_hides(const Blocks *game, int seat, Rng *rng)
{
    Blocks changed = *game;
    scramble_hidden_pieces(&changed, rng);
    assert_true(look_alike(&BLOCKS, game, &changed, seat));
    if (game->mode == CLASSIC) {
        changed.classic.bricks[FIELD_HEIGHT - 1][0] ^= true;
    } else { /* the last preview: in versus, the rival's */
        int *shape = &changed.sides[game->mode == VERSUS ? other_seat(seat) : seat].queue[PREVIEWS - 1];
        *shape = (*shape + 1) % SHAPES;
    }
    assert_false(look_alike(&BLOCKS, game, &changed, seat));
}

/* It checks the place that is hardest to reach, and any other. It plays carelessly, to make caves. */
static const BotMove *check_blocks_turn(const void *state, int seat, Rng *rng)
{
    const Blocks *game = state;
    if (rng_below(rng, 8) == 0)
        check_what_blocks_hides(game, seat, rng);
    Places *places = blocks_find_places(game, seat);
    const BotMove *choice = any_move(rng);
    if (places->count > 0) {
        const Place *hardest = &places->list[0];
        for (int i = 1; i < places->count; i++)
            if (places->list[i].route.count > hardest->route.count)
                hardest = &places->list[i];
        check_place(game, seat, hardest);
        check_place(game, seat, &places->list[rng_below(rng, places->count)]);
    }
    free(places);
    return choice;
}

static void test_blocks_in_every_mode(void **unused)
{
    Trip trip = {.game = &BLOCKS, .choose = check_blocks_turn, .turns = 10};
    for (int seed = 1; seed <= seed_count(1); seed++) {
        for (int mode = 0; mode < BLOCKS.mode_count; mode++) {
            Setup setup = usual_setup(&BLOCKS, mode, seed);
            int oldest_version = mode > CLASSIC ? 2 : 1;
            for (; setup.rules_version >= oldest_version; setup.rules_version--)
                play_and_verify(trip, setup);
        }
        Setup hasty = usual_setup(&BLOCKS, MARATHON, seed);
        hasty.level = 1 + (seed + 11) % 15;
        hasty.options[OPTION_DAS] = 2;
        hasty.options[OPTION_ARR] = hasty.options[OPTION_SPAWN_WAIT] = hasty.options[OPTION_CLEAR_WAIT] = 0;
        hasty.options[OPTION_SOFT_DROP] = INSTANT_SOFT_DROP;
        play_and_verify(trip, hasty);
    }
}

/* Its first piece has just appeared. `rows` are the lowest, top first, each ended by a slash. */
static Blocks blocks_with(Setup setup, int shape, const char *rows)
{
    static Events events;
    Blocks game = {0};
    BLOCKS_RULES.start(&game, &setup);
    game.phase = BLOCKS_PLAYING;
    game.classic.piece.shape = shape;
    game.sides[0].queue[0] = shape;
    int height = (int)strlen(rows) / (WELL_WIDTH + 1);
    for (int row = 0; row < height; row++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            if (rows[row * (WELL_WIDTH + 1) + x] != '#')
                continue;
            game.classic.bricks[FIELD_HEIGHT - height + row][x] = true;
            game.sides[0].well.rows[height - 1 - row] |= (uint16_t)(1 << x);
            game.sides[0].well.shapes[height - 1 - row][x] = SHAPE_GARBAGE;
        }
    }
    do {
        events.count = 0;
        BLOCKS_RULES.tick(&game, &(Actions){0}, &events);
    } while (!bot_has_choice(BLOCKS.bot_play, &(BotHands){0}, &game, &moves));
    return game;
}

static void check_place_named(const Blocks *game, const char *name)
{
    assert_non_null(move_named(name));
    Places *places = blocks_find_places(game, 0);
    for (int i = 0; i < places->count; i++)
        if (strcmp(places->list[i].name, name) == 0)
            check_place(game, 0, &places->list[i]);
    free(places);
}

static const char T_SLOT[] = "####....../"
                             "###...####/"
                             "####.#####/";

static void test_a_t_spin_is_made_at_any_speed_and_with_garbage_on_its_way(void **unused)
{
    spins_checked = 0;
    for (int version = 1; version <= 2; version++) {
        for (int level = 1; level <= 20; level += 2) {
            Setup setup = usual_setup(&BLOCKS, VERSUS, 1);
            setup.rules_version = version;
            Blocks game = blocks_with(setup, SHAPE_T, T_SLOT);
            game.sides[0].first_level = level;
            game.sides[0].garbage = 4;
            assert_true(bot_has_choice(BLOCKS.bot_play, &(BotHands){0}, &game, &moves));
            check_place_named(&game, "put T 3 21 2 spin");
            if (level == 1)
                assert_sight_mentions(&BLOCKS, &game, "\"put T 3 21 2 spin\":[[5,21],[4,21],[3,21],[4,22]]");
        }
    }
    assert_int_equal(spins_checked, 20);
}

static void test_a_piece_is_tucked_into_a_cave_half_way_down(void **unused)
{
    const char *cave = "###......./"
                       "........../"
                       "........../"
                       "###......./"
                       "###......./";
    Blocks modern = blocks_with(usual_setup(&BLOCKS, MARATHON, 1), SHAPE_O, cave);
    check_place_named(&modern, "put O 0 19 0");
    Blocks classic = blocks_with(usual_setup(&BLOCKS, CLASSIC, 1), SHAPE_O, cave);
    check_place_named(&classic, "put O 0 16 0");
}

/* Whenever classic's gravity comes, the piece locks where it should, and no drop hits the next one. */
static void test_classic_routes_keep_step_with_gravity(void **unused)
{
    for (int counter = 0; counter < FRAMES_PER_FALL; counter++) {
        Blocks game = blocks_with(usual_setup(&BLOCKS, CLASSIC, 1), SHAPE_I, "####....../........../");
        game.classic.fall_counter = counter;
        assert_true(bot_has_choice(BLOCKS.bot_play, &(BotHands){0}, &game, &moves));
        check_place_named(&game, "put I 3 19 0");
    }
}

static void test_at_high_speed_a_piece_cannot_climb_a_wall(void **unused)
{
    const char *wall = ".#......../.#......../.#......../.#......../.#......../.#......../"
                       ".#......../.#......../.#......../.#......../.#......../.#......../";
    Setup setup = usual_setup(&BLOCKS, MARATHON, 1);
    blocks_with(setup, SHAPE_I, wall);
    assert_non_null(move_named("put I 0 19 1"));
    setup.level = 15;
    Blocks game = blocks_with(setup, SHAPE_I, wall);
    assert_null(move_named("put I 0 19 1"));
    Places *places = blocks_find_places(&game, 0);
    for (int i = 0; i < places->count; i++)
        check_place(&game, 0, &places->list[i]);
    free(places);
}

enum { BEYOND = 3 };
typedef bool Reached[WELL_HEIGHT + BEYOND][WELL_WIDTH + BEYOND][PIECE_STATES];

static bool is_listed(Piece piece, const Places *places)
{
    for (int i = 0; i < places->count; i++) {
        const Spot *cells = places->list[i].landing.cells;
        if (covers(piece, cells[0]) && covers(piece, cells[1]) && covers(piece, cells[2])
            && covers(piece, cells[3]))
            return true;
    }
    return false;
}

/* With no gravity and no clock. Each place at which the piece can rest must be listed. */
static void flood(const Well *well, Piece first, const Places *places)
{
    Reached reached = {0};
    Piece waiting[sizeof reached + 1] = {first};
    for (int count = 1; count > 0;) {
        Piece piece = waiting[--count];
        Piece next[6] = {piece, piece, piece, piece, piece, piece};
        if (!piece_move(well, &next[0], 0, -1))
            assert_true(is_listed(piece, places));
        piece_move(well, &next[1], -1, 0);
        piece_move(well, &next[2], 1, 0);
        piece_turn(well, &next[3], CLOCKWISE);
        piece_turn(well, &next[4], ANTICLOCKWISE);
        piece_turn(well, &next[5], HALF_TURN);
        for (int i = 0; i < COUNT_OF(next); i++) {
            bool *mark = &reached[next[i].corner.y + BEYOND][next[i].corner.x + BEYOND][next[i].state];
            if (!*mark)
                waiting[count++] = next[i];
            *mark = true;
        }
    }
}

static void test_at_low_speed_every_place_is_listed(void **unused)
{
    for (int seed = 0; seed < seed_count(21); seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        char rows[8 * (WELL_WIDTH + 1) + 1] = "";
        for (size_t i = 0; i + 1 < sizeof rows; i++)
            rows[i] = rng_below(&rng, 5) == 0 ? '#' : '.';
        Blocks game = blocks_with(usual_setup(&BLOCKS, SPRINT, seed), seed % SHAPES, rows);
        game.sides[0].has_held = true;
        Places *places = blocks_find_places(&game, 0);
        flood(&game.sides[0].well, game.sides[0].piece, places);
        free(places);
    }
}

static void test_a_board_shows_no_more_than_the_screen(void **unused)
{
    Blocks game = blocks_with(usual_setup(&BLOCKS, MARATHON, 1), SHAPE_O, "");
    for (int y = SEEN_ROWS; y < BOT_BOARD_ROWS; y++) {
        game.sides[0].well.rows[y] = 1;
        game.sides[0].well.shapes[y][0] = SHAPE_L;
    }
    assert_sight_mentions(&BLOCKS, &game, "\"board\":[\"..........\",\"..........\",\"L.........\",\"....");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_zoo_in_every_mode),
        cmocka_unit_test(test_zoo_keeps_quiet_about_a_sparkle_that_is_still_above_the_board),
        cmocka_unit_test(test_blocks_in_every_mode),
        cmocka_unit_test(test_a_t_spin_is_made_at_any_speed_and_with_garbage_on_its_way),
        cmocka_unit_test(test_a_piece_is_tucked_into_a_cave_half_way_down),
        cmocka_unit_test(test_classic_routes_keep_step_with_gravity),
        cmocka_unit_test(test_at_high_speed_a_piece_cannot_climb_a_wall),
        cmocka_unit_test(test_at_low_speed_every_place_is_listed),
        cmocka_unit_test(test_a_board_shows_no_more_than_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
