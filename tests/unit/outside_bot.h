/* outside_bot.h: a test in the place of an outside program, for Hole and Dash. */
#pragma once

#include "unit.h"

#include "base/json.h"
#include "games/bot_play.h"
#include "runs/playback.h"

/* The test takes the first seat, and the game's own bots the others. */
typedef struct {
    Run run;
    Playback playback; /* its replay is the one being recorded */
    Seats seats;
    BotHands hands;
    BotMoves moves;
} Table;

static inline void sit_down(Table *table, const Game *game, Setup setup)
{
    run_start(&table->run, game, setup);
    replay_begin(&table->playback.replay, &table->run, true);
    table->seats = seats_for(&table->run, NULL);
    table->hands = (BotHands){.mind = mind_for_seat(&setup, 0)};
}

static inline bool has_choice(Table *table)
{
    return bot_has_choice(table->run.game->bot_play, &table->hands, table->run.state, &table->moves);
}

/* Plays on until the next choice, or the end. */
static inline void make_move(Table *table, const char *name)
{
    assert_true(has_choice(table));
    int index = 0;
    while (index < table->moves.count && strcmp(table->moves.list[index].name, name) != 0)
        index++;
    assert_true(index < table->moves.count);
    bot_choose(&table->hands, &table->moves.list[index]);
    while (!has_choice(table) && !run_standing(&table->run).over) {
        Actions actions = {0};
        bot_act(table->run.game->bot_play, &table->hands, table->run.state, &actions);
        seats_play(&table->seats, &table->run, &actions);
        replay_record_tick(&table->playback.replay, &table->run, &actions);
    }
}

static inline void make_any_move(Table *table, Rng *rng)
{
    assert_true(has_choice(table));
    BotMove move = table->moves.list[rng_below(rng, table->moves.count)];
    make_move(table, move.name);
}

/* The replay must verify. */
static inline void get_up(Table *table)
{
    Problem problem;
    replay_conclude(&table->playback.replay, &table->run);
    assert_true(playback_verify(&table->playback, &table->run, &problem));
    playback_free(&table->playback);
    run_free(&table->run);
    *table = (Table){0};
}

/* The state and the moves, as one JSON object. */
static inline const char *tell_all(const BotPlay *play, const void *state, int seat, Buffer *text)
{
    static BotMoves moves;
    JsonWriter json = {.out = text};
    buffer_clear(text);
    moves.count = 0;
    play->list_moves(state, seat, &moves);
    json_open_object(&json, NULL);
    play->tell_state(state, seat, &json);
    json_open_array(&json, "moves");
    for (int i = 0; i < moves.count; i++)
        json_put_text(&json, NULL, moves.list[i].name);
    json_close_array(&json);
    json_close_object(&json);
    return buffer_text(text);
}

/* The number at OBJECT.MEMBER of what was told. */
static inline int told_number(const Buffer *text, const char *object, const char *member)
{
    Problem problem;
    int number = 0;
    Json *whole = json_parse(buffer_span(text), &problem);
    assert_non_null(whole);
    Json *part = json_parse(json_member(whole, object), &problem);
    assert_true(part && json_integer(part, member, INT32_MIN, INT32_MAX, &number, &problem));
    free(whole);
    free(part);
    return number;
}
