/* A link is a list of numbers (link_numbers.h): the rules version, the seed, the text, and the inputs. */
#include "runs/stage_link.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runs/link_numbers.h"
#include "runs/playback.h"

#define HEADING "stage1" /* the mark and the version */

enum {
    MOST_TICKS = LONGEST_LINKED_MINUTES * 60 * TICKS_PER_SECOND,
    LONGEST_TEXT = 128 * 1024, /* bytes */
    ACTION_KINDS = 64,
    ARGUMENTS = 1024, /* an action's `a` and `b` are each from 0 to one less than this */
};

static bool fail_as_too_large(Problem *problem)
{
    return fail(problem, "너무 커요. 스테이지와 기록은 합쳐서 %d자, 기록은 %d분까지예요",
                "That is too large: a stage and its run may take %d characters, and the run %d minutes",
                STAGE_LINK_SIZE_LIMIT, LONGEST_LINKED_MINUTES);
}

/* ---- The inputs: for each, the ticks since the one before, and its action as one number ---- */

static bool fits_in_a_number(Action action)
{
    return action.seat == 0 && action.kind >= 0 && action.kind < ACTION_KINDS && action.a >= 0
           && action.a < ARGUMENTS && action.b >= 0 && action.b < ARGUMENTS;
}

static void add_inputs(Buffer *fragment, const Replay *proof)
{
    Vocabulary actions = {0};
    int tick = 0;
    for (size_t i = 0; i < proof->input_count; i++) {
        Input input = proof->inputs[i];
        if (!fits_in_a_number(input.action)) /* if it mattered, reading the link back will show that */
            continue;
        link_add_number(fragment, input.tick - tick);
        link_add_word(fragment, &actions,
                      input.action.kind + ACTION_KINDS * (input.action.a + ARGUMENTS * input.action.b));
        tick = input.tick;
    }
}

/* They go on to the end of the link. */
static void take_inputs(LinkReader *reader, Replay *proof)
{
    Vocabulary actions = {0};
    int tick = 0;
    int in_this_tick = 0;
    while (reader->rest.size && !reader->has_failed) {
        int wait = link_take_number(reader, proof->ticks - 1 - tick);
        int word = link_take_word(reader, &actions, ACTION_KINDS * ARGUMENTS * ARGUMENTS - 1);
        tick += wait;
        in_this_tick = wait > 0 ? 1 : in_this_tick + 1;
        if (in_this_tick > MOST_ACTIONS)
            reader->has_failed = true;
        Action action = {.kind = word % ACTION_KINDS,
                         .a = word / ACTION_KINDS % ARGUMENTS,
                         .b = word / ACTION_KINDS / ARGUMENTS};
        proof->inputs = grow(proof->inputs, &proof->input_capacity, proof->input_count + 1, sizeof(Input));
        proof->inputs[proof->input_count++] = (Input){.tick = tick, .action = action};
    }
}

/* ---- Reading ---- */

/* The text has a line for the game's id, one for the mode's, and then the stage. */
static bool take_setup(Span text, int rules_version, int seed, Replay *proof, Problem *problem)
{
    Span game_id = span_cut(&text, '\n');
    Span mode_id = span_cut(&text, '\n');
    const Game *game = game_named(text_format("%.*s", (int)game_id.size, game_id.data).text);
    int mode = -1;
    if (game && game->maker)
        mode = mode_named(game, text_format("%.*s", (int)mode_id.size, mode_id.data).text);
    if (mode < 0 || rules_version > newest_rules_version(game, mode))
        return fail_as_newer_link(problem);
    if (!game->check_map(text, problem))
        return fail_at(problem, "링크의 스테이지가 잘못되었어요: ", "The stage in that link has a mistake: ");
    proof->game = game;
    proof->setup = usual_setup(game, mode, seed);
    proof->setup.rules_version = rules_version;
    proof->setup.map = buffer_keep(&proof->map, text);
    return true;
}

/* Plays the run, and writes down how it ends. */
static bool verify(Replay *proof, Problem *problem)
{
    Playback playback = {.replay = *proof}; /* borrowed, so it is not freed */
    Run run = {0};
    playback_rewind(&playback, &run);
    while (!playback_is_over(&playback, &run))
        playback_step(&playback, &run);
    replay_conclude(proof, &run);
    bool ends_in_a_win = proof->standing.won && run.tick == proof->ticks;
    run_free(&run);
    if (!ends_in_a_win)
        return fail(problem, "링크가 바뀌었어요. 링크에 든 기록대로 달리면 스테이지를 깨지 못해요",
                    "That link has been changed: the run in it does not clear its stage");
    return true;
}

static bool read_body(Span body, Buffer *text, Replay *proof, Problem *problem)
{
    LinkReader reader = {.rest = body};
    int rules_version = link_take_number(&reader, INT32_MAX);
    int seed = link_take_number(&reader, USUAL_SEEDS);
    proof->ticks = link_take_number(&reader, INT32_MAX);
    if (proof->ticks > MOST_TICKS)
        return fail_as_too_large(problem);
    link_take_text(&reader, text, LONGEST_TEXT);
    take_inputs(&reader, proof);
    if (reader.has_failed || rules_version < 1)
        return fail_as_damaged_link(problem);
    return take_setup(buffer_span(text), rules_version, seed, proof, problem) && verify(proof, problem);
}

static bool read_fragment(Span fragment, Replay *proof, Problem *problem)
{
    if (!span_starts_with(fragment, &STAGE_LINK_SIGN[1]))
        return fail(problem, "스테이지 링크가 아니에요. 스테이지 링크에는 #stage가 들어 있어요",
                    "That is not a link to a stage, which would have #stage in it");
    if (fragment.size > STAGE_LINK_SIZE_LIMIT)
        return fail_as_too_large(problem);
    Span body;
    Buffer storage = {0};
    bool is_read =
        fragment_open(fragment, HEADING, &body, problem) && read_body(body, &storage, proof, problem);
    buffer_free(&storage);
    return is_read;
}

bool stage_link_read(Span text, Replay *proof, Problem *problem)
{
    Buffer joined = {0};
    replay_free(proof);
    Span fragment = fragment_find_wrapped(text, STAGE_LINK_SIGN, STAGE_LINK_SIZE_LIMIT, &joined);
    bool is_read = read_fragment(fragment, proof, problem);
    buffer_free(&joined);
    return is_read;
}

/* ---- Writing ---- */

bool stage_link_write(Span stage, const Replay *proof, Buffer *fragment, Problem *problem)
{
    const Game *game = proof->game;
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s\n", game->id, game->modes[proof->setup.mode].id);
    buffer_add(&text, stage);
    buffer_set(fragment, span_of(HEADING));
    link_add_number(fragment, proof->setup.rules_version);
    link_add_number(fragment, game->rules->ignores_seed ? 1 : (int)(proof->setup.seed % USUAL_SEEDS));
    link_add_number(fragment, proof->ticks);
    link_add_text(fragment, buffer_span(&text));
    add_inputs(fragment, proof);
    fragment_add_check(fragment);
    buffer_free(&text);

    /* Nothing is sent that the friend's arcade would refuse. */
    Replay read_back = {0};
    bool is_good = stage_link_read(buffer_span(fragment), &read_back, problem);
    replay_free(&read_back);
    return is_good;
}
