#include "endings.h"

#include "base/memory.h"
#include "games/blocks/bot.h"
#include "games/blocks/rules/rules.h"
#include "games/castle/rules/rules.h"
#include "games/duel/bot.h"
#include "games/duel/rules/rules.h"
#include "games/hole/bot.h"
#include "games/hole/rules/rules.h"
#include "games/zoo/bot.h"
#include "games/zoo/rules/rules.h"

#include <string.h>

Player dash_bot; /* its header's names clash with the other games' */

/* It catches only when its bar runs low, and so lasts without getting far. */
static void zoo_dawdler(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *zoo = state;
    if (zoo->phase != PHASE_PLAYING || zoo->bar < zoo_full_bar(zoo->level) / 2)
        zoo_bot(mind, state, actions);
}

/* The bot leaves a second person's board alone, so it is shown that board as if it were the first. */
static void zoo_second_player(Mind *mind, const void *state, Actions *actions)
{
    int first = actions->count;
    zoo_bot(mind, (const Zoo *)state + 1, actions);
    for (int i = first; i < actions->count; i++)
        actions->list[i].seat = 1;
}

static void drop_at_once(int seat, Actions *actions)
{
    add_action(actions, (Action){seat, BLOCKS_PRESS, PLAY_HARD});
    add_action(actions, (Action){seat, BLOCKS_RELEASE, PLAY_HARD});
}

static void blocks_first_drops(Mind *mind, const void *state, Actions *actions)
{
    blocks_idle_player(mind, state, actions);
    drop_at_once(0, actions);
}

static void blocks_second_drops(Mind *mind, const void *state, Actions *actions)
{
    blocks_idle_player(mind, state, actions);
    drop_at_once(1, actions);
}

static void blocks_both_drop(Mind *mind, const void *state, Actions *actions)
{
    blocks_first_drops(mind, state, actions);
    drop_at_once(1, actions);
}

static void blocks_finisher(Mind *mind, const void *state, Actions *actions)
{
    blocks_idle_player(mind, state, actions);
    if (((const Blocks *)state)->ticks == 4 * TICKS_PER_SECOND)
        add_action(actions, (Action){.kind = BLOCKS_FINISH});
}

static void blocks_dropping_finisher(Mind *mind, const void *state, Actions *actions)
{
    blocks_finisher(mind, state, actions);
    drop_at_once(0, actions);
}

/* It takes any swap at all, as soon as it may. */
static void duel_bungler(Mind *mind, const void *state, Actions *actions)
{
    const Duel *duel = state;
    duel_idle_player(mind, state, actions);
    if (duel->phase == DUEL_CHOOSING && duel_is_person(duel, duel->mover))
        add_action(actions, duel_choose(duel, (Temperament){.slip_percent = 100}, &mind->rng));
}

/* The bot, without its pauses for thought. */
static void duel_hurrier(Mind *mind, const void *state, Actions *actions)
{
    mind->wait_ticks = 0;
    duel_bot(mind, state, actions);
}

/* It plays well until it meets the rival who has Poison. */
static void duel_falterer(Mind *mind, const void *state, Actions *actions)
{
    if (((const Duel *)state)->rival != RIVAL_MADAM_EIGHT)
        duel_hurrier(mind, state, actions);
    else
        duel_bungler(mind, state, actions);
}

static void duel_first_plays_better(Mind *mind, const void *state, Actions *actions)
{
    if (((const Duel *)state)->mover == 0)
        duel_hurrier(mind, state, actions);
    else
        duel_bungler(mind, state, actions);
}

static void duel_second_plays_better(Mind *mind, const void *state, Actions *actions)
{
    mind->seat = ((const Duel *)state)->mover;
    if (mind->seat == 1)
        duel_hurrier(mind, state, actions);
    else
        duel_bungler(mind, state, actions);
}

static void castle_quitter(Mind *mind, const void *state, Actions *actions)
{
    castle_idle_player(mind, state, actions);
    add_action(actions, (Action){.kind = CASTLE_QUIT});
}

/* A loaf a visit, and never a bite. */
static void castle_hoarder(Mind *mind, const void *state, Actions *actions)
{
    castle_idle_player(mind, state, actions);
    add_action(actions, (Action){.kind = CASTLE_SHOP, .a = 1});
    add_action(actions, (Action){.kind = CASTLE_BUY, .a = FOOD, .b = 1});
    add_action(actions, (Action){.kind = CASTLE_SHOP, .a = 0});
}

/* It walks anywhere with a torch and no food, and fights whatever it meets. */
static void castle_rambler(Mind *mind, const void *state, Actions *actions)
{
    const Castle *castle = state;
    castle_idle_player(mind, state, actions);
    if (!castle->owned[TORCH])
        add_action(actions, (Action){.kind = CASTLE_BUY, .a = TORCH, .b = 1});
    else if (castle->rooms[castle->here].monster)
        add_action(actions, (Action){.kind = CASTLE_FIGHT});
    else
        add_action(actions, (Action){.kind = CASTLE_GO, .a = rng_below(&mind->rng, WAYS)});
}

const PlayedEnding ENDINGS[] = {
    {.name = "last level cleared",
     .game = "zoo",
     .mode = "normal",
     .level = 20,
     .seed = 1,
     .play = zoo_bot,
     .results = "W",
     .title = "You win!",
     .reason = "cleared level 20"},
    {.name = "finished",
     .game = "zoo",
     .mode = "zen",
     .level = 1,
     .seed = 1,
     .play = zoo_bot,
     .results = "F",
     .title = "Well rested",
     .reason = "finish on level"},
    {.name = "bar runs out",
     .game = "zoo",
     .mode = "normal",
     .level = 20,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "L",
     .title = "Game over",
     .reason = "ran out on level 20"},
    {.name = "last hundred",
     .game = "zoo",
     .mode = "tokoton",
     .level = 20,
     .seed = 2,
     .play = zoo_bot,
     .results = "W",
     .title = "You win!",
     .reason = "cleared level 20"},
    {.name = "bar runs out",
     .game = "zoo",
     .mode = "tokoton",
     .level = 19,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "L",
     .title = "Game over",
     .reason = "ran out on level 19"},
    {.name = "six minutes",
     .game = "zoo",
     .mode = "time-attack",
     .level = 1,
     .seed = 1,
     .play = zoo_dawdler,
     .results = "F",
     .title = "Time's up!",
     .reason = "six minutes"},
    {.name = "last level cleared",
     .game = "zoo",
     .mode = "time-attack",
     .level = 20,
     .seed = 1,
     .play = zoo_bot,
     .results = "W",
     .title = "You win!",
     .reason = "cleared level 20"},
    {.name = "bar runs out",
     .game = "zoo",
     .mode = "time-attack",
     .level = 20,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "L",
     .title = "Game over",
     .reason = "ran out on level 20"},
    {.name = "tasks passed",
     .game = "zoo",
     .mode = "quest",
     .level = 1,
     .seed = 1,
     .play = zoo_bot,
     .results = "W",
     .title = "You win!",
     .reason = "takes 7"},
    {.name = "tasks missed",
     .game = "zoo",
     .mode = "quest",
     .level = 1,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "L",
     .title = "Game over",
     .reason = "passed 0"},
    {.name = "bot beaten",
     .game = "zoo",
     .mode = "versus",
     .level = EASY_RIVAL,
     .seed = 1,
     .play = zoo_bot,
     .results = "WL",
     .title = "You win!",
     .reason = "ran out of time first"},
    {.name = "bot wins",
     .game = "zoo",
     .mode = "versus",
     .level = HARD_RIVAL,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "LW",
     .title = "You lose",
     .reason = "ran out of time first"},
    {.name = "Player 1 wins",
     .game = "zoo",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = zoo_bot,
     .results = "WL",
     .title = "Player 1 wins!",
     .reason = "ran out of time first"},
    {.name = "Player 2 wins",
     .game = "zoo",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = zoo_second_player,
     .results = "LW",
     .title = "Player 2 wins!",
     .reason = "ran out of time first"},
    {.name = "neither moves",
     .game = "zoo",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = zoo_idle_player,
     .results = "DD",
     .title = "A draw!",
     .reason = "same moment"},
    {.name = "fully grown",
     .game = "hole",
     .mode = "classic",
     .level = 99,
     .seed = 1,
     .play = hole_bot,
     .results = "W",
     .title = "You win!",
     .reason = "level 100"},
    {.name = "time runs out",
     .game = "hole",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = hole_idle_player,
     .results = "L",
     .title = "Time's up!",
     .reason = "Time ran out"},
    {.name = "fully grown",
     .game = "hole",
     .mode = "zen",
     .level = 99,
     .seed = 1,
     .play = hole_bot,
     .results = "W",
     .title = "You win!",
     .reason = "level 100"},
    {.name = "first place",
     .game = "hole",
     .mode = "battle",
     .level = 1,
     .seed = 1,
     .play = hole_bot,
     .clock_ticks = 120,
     .results = "WLLLLLLL",
     .title = "You win!",
     .reason = "ahead"},
    {.name = "a bot leads",
     .game = "hole",
     .mode = "battle",
     .level = 1,
     .seed = 2,
     .play = hole_idle_player,
     .clock_ticks = 120,
     .results = "LWLLLLLL",
     .title = "Place 6 of 8",
     .reason = "ahead"},
    {.name = "all level",
     .game = "hole",
     .mode = "battle",
     .level = 1,
     .seed = 1,
     .play = hole_idle_player,
     .clock_ticks = 1,
     .results = "DDDDDDDD",
     .title = "A draw!",
     .reason = "8 holes level"},
    {.name = "some came down",
     .game = "hole",
     .mode = "bricks",
     .level = 1,
     .seed = 1,
     .play = hole_bot,
     .clock_ticks = 600,
     .results = "F",
     .title = "Time's up!",
     .reason = "You brought down"},
    {.name = "all still stand",
     .game = "hole",
     .mode = "bricks",
     .level = 1,
     .seed = 1,
     .play = hole_idle_player,
     .clock_ticks = 60,
     .results = "F",
     .title = "Time's up!",
     .reason = "every building stands"},
    {.name = "done",
     .game = "hole",
     .mode = "market",
     .level = 6,
     .seed = 1,
     .play = hole_bot,
     .results = "W",
     .title = "Three stars!",
     .reason = "errand is done"},
    {.name = "a jar",
     .game = "hole",
     .mode = "market",
     .level = 2,
     .seed = 1,
     .play = hole_random_player,
     .results = "L",
     .title = "Oops!",
     .reason = "A jar fell in"},
    {.name = "late",
     .game = "hole",
     .mode = "market",
     .level = 11,
     .seed = 1,
     .play = hole_idle_player,
     .results = "L",
     .title = "Oops!",
     .reason = "The dark reached"},
    {.name = "all shut out",
     .game = "hole",
     .mode = "survival",
     .level = 1,
     .seed = 1,
     .play = hole_idle_player,
     .clock_ticks = 361,
     .results = "LLLLWLLL",
     .title = "Place 4 of 8",
     .reason = "went out together"},
    {.name = "all rows",
     .game = "blocks",
     .mode = "marathon",
     .level = 1,
     .seed = 1,
     .play = blocks_bot,
     .results = "W",
     .title = "Finished!",
     .reason = "150 rows"},
    {.name = "topped out",
     .game = "blocks",
     .mode = "marathon",
     .level = 1,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "L",
     .title = "Topped out",
     .reason = "reached the top"},
    {.name = "all rows",
     .game = "blocks",
     .mode = "sprint",
     .level = 1,
     .seed = 1,
     .play = blocks_bot,
     .results = "W",
     .title = "Finished!",
     .reason = "40 rows"},
    {.name = "topped out",
     .game = "blocks",
     .mode = "sprint",
     .level = 1,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "L",
     .title = "Topped out",
     .reason = "reached the top"},
    {.name = "two minutes",
     .game = "blocks",
     .mode = "ultra",
     .level = 1,
     .seed = 3,
     .play = blocks_idle_player,
     .results = "F",
     .title = "Time's up!",
     .reason = "two minutes"},
    {.name = "topped out",
     .game = "blocks",
     .mode = "ultra",
     .level = 1,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "L",
     .title = "Topped out",
     .reason = "reached the top"},
    {.name = "bot buried",
     .game = "blocks",
     .mode = "versus",
     .level = EASY_RIVAL,
     .seed = 1,
     .play = blocks_bot,
     .results = "WL",
     .title = "You win!",
     .reason = "top"},
    {.name = "bot wins",
     .game = "blocks",
     .mode = "versus",
     .level = EASY_RIVAL,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "LW",
     .title = "You lose",
     .reason = "reached the top"},
    {.name = "Player 1 wins",
     .game = "blocks",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = blocks_second_drops,
     .results = "WL",
     .title = "Player 1 wins!",
     .reason = "reached the top"},
    {.name = "Player 2 wins",
     .game = "blocks",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "LW",
     .title = "Player 2 wins!",
     .reason = "reached the top"},
    {.name = "both buried",
     .game = "blocks",
     .mode = "versus",
     .level = SECOND_PLAYER,
     .seed = 1,
     .play = blocks_both_drop,
     .results = "DD",
     .title = "A draw!",
     .reason = "same moment"},
    {.name = "no room",
     .game = "blocks",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "F",
     .title = "Finished!",
     .reason = "no room"},
    {.name = "finished",
     .game = "blocks",
     .mode = "zen",
     .level = 1,
     .seed = 1,
     .play = blocks_finisher,
     .results = "F",
     .title = "Well rested",
     .reason = "without ever filling"},
    {.name = "swept",
     .game = "blocks",
     .mode = "zen",
     .level = 1,
     .seed = 1,
     .play = blocks_dropping_finisher,
     .results = "F",
     .title = "Well rested",
     .reason = "Fresh starts"},
    {.name = "all rows",
     .game = "blocks",
     .mode = "dig",
     .level = 1,
     .seed = 1,
     .play = blocks_bot,
     .results = "W",
     .title = "Dug out!",
     .reason = "18 rows"},
    {.name = "topped out",
     .game = "blocks",
     .mode = "dig",
     .level = 1,
     .seed = 1,
     .play = blocks_first_drops,
     .results = "L",
     .title = "Topped out",
     .reason = "reached the top"},
    {.name = "finished",
     .game = "blocks",
     .mode = "practice",
     .level = 1,
     .seed = 1,
     .play = blocks_dropping_finisher,
     .results = "F",
     .title = "Practice over",
     .reason = "finished practising"},
    {.name = "all beaten",
     .game = "duel",
     .mode = "campaign",
     .level = 1,
     .seed = 7,
     .play = duel_hurrier,
     .results = "W",
     .title = "You win!",
     .reason = "You beat Cinder"},
    {.name = "struck down",
     .game = "duel",
     .mode = "campaign",
     .level = 1,
     .seed = 6,
     .play = duel_bungler,
     .results = "L",
     .title = "Game over",
     .reason = "attack by Foxglove"},
    {.name = "poisoned",
     .game = "duel",
     .mode = "campaign",
     .level = 1,
     .seed = 9,
     .play = duel_falterer,
     .results = "L",
     .title = "Game over",
     .reason = "Madam Eight had poisoned. Your relics: "},
    {.name = "bot beaten",
     .game = "duel",
     .mode = "versus",
     .level = 2,
     .seed = 1,
     .play = duel_hurrier,
     .results = "WL",
     .title = "You win!",
     .reason = "Attack tiles"},
    {.name = "bot wins",
     .game = "duel",
     .mode = "versus",
     .level = 4,
     .seed = 2,
     .play = duel_bungler,
     .results = "LW",
     .title = "You lose",
     .reason = "Attack tiles"},
    {.name = "Player 1 wins",
     .game = "duel",
     .mode = "versus",
     .level = TWO_PLAYERS,
     .seed = 3,
     .play = duel_first_plays_better,
     .results = "WL",
     .title = "Player 1 wins!",
     .reason = "skill Strike"},
    {.name = "Player 2 wins",
     .game = "duel",
     .mode = "versus",
     .level = TWO_PLAYERS,
     .seed = 1,
     .play = duel_second_plays_better,
     .results = "LW",
     .title = "Player 2 wins!",
     .reason = "Attack tiles"},
    {.name = "poisoned",
     .game = "duel",
     .mode = "versus",
     .level = TWO_PLAYERS,
     .seed = 15,
     .play = duel_bungler,
     .results = "WL",
     .title = "Player 1 wins!",
     .reason = "poisoned tiles"},
    {.name = "twenty swaps",
     .game = "duel",
     .mode = "practice",
     .level = 1,
     .seed = 1,
     .play = duel_hurrier,
     .results = "F",
     .title = "Practice done!",
     .reason = "20 swaps"},
    {.name = "solved cleanly",
     .game = "duel",
     .mode = "puzzles",
     .level = 5,
     .seed = 1,
     .play = duel_hurrier,
     .results = "W",
     .title = "Perfect!",
     .reason = "no undo and no hint"},
    {.name = "solved with help",
     .game = "duel",
     .mode = "puzzles",
     .level = 10,
     .seed = 15,
     .play = duel_random_player,
     .results = "W",
     .title = "Solved!",
     .reason = "every tile is gone"},
    {.name = "the last solved",
     .game = "duel",
     .mode = "puzzles",
     .level = 40,
     .seed = 1,
     .play = duel_hurrier,
     .results = "W",
     .title = "Perfect!",
     .reason = "last and hardest"},
    {.name = "skipped",
     .game = "duel",
     .mode = "puzzles",
     .level = 2,
     .seed = 1,
     .play = duel_idle_player,
     .results = "L",
     .title = "Skipped",
     .reason = "come back to it"},
    {.name = "escaped",
     .game = "castle",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = castle_bot,
     .results = "W",
     .title = "Escaped!",
     .reason = "alive"},
    {.name = "gave up",
     .game = "castle",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = castle_quitter,
     .results = "L",
     .title = "Gave up",
     .reason = "gave up"},
    {.name = "starved",
     .game = "castle",
     .mode = "classic",
     .level = 1,
     .seed = 2,
     .play = castle_rambler,
     .results = "L",
     .title = "You died",
     .reason = "nothing to eat"},
    {.name = "never ate",
     .game = "castle",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = castle_hoarder,
     .results = "L",
     .title = "You died",
     .reason = "20 food still uneaten"},
    {.name = "slain",
     .game = "castle",
     .mode = "classic",
     .level = 1,
     .seed = 1,
     .play = castle_rambler,
     .results = "L",
     .title = "You died",
     .reason = "before the Ice Dragon"},
    {.name = "escaped",
     .game = "castle",
     .mode = "wander",
     .level = 1,
     .seed = 1,
     .play = castle_bot,
     .results = "W",
     .title = "Escaped!",
     .reason = "alive"},
    {.name = "gave up",
     .game = "castle",
     .mode = "wander",
     .level = 1,
     .seed = 1,
     .play = castle_quitter,
     .results = "L",
     .title = "Gave up",
     .reason = "gave up"},
    {.name = "starved",
     .game = "castle",
     .mode = "wander",
     .level = 1,
     .seed = 1,
     .play = castle_rambler,
     .results = "L",
     .title = "You died",
     .reason = "nothing to eat"},
    {.name = "last boss",
     .game = "dash",
     .mode = "story",
     .level = 20,
     .seed = 1,
     .play = dash_bot,
     .results = "W",
     .title = "The end!",
     .reason = "Big Yeti"},
    {.name = "gold",
     .game = "dash",
     .mode = "time-attack",
     .level = 1,
     .seed = 1,
     .play = dash_bot,
     .results = "W",
     .title = "Gold medal!",
     .reason = "1-1 Clover Run within 0:29"},
};

const int ENDING_COUNT = COUNT_OF(ENDINGS);

Setup ending_setup(const PlayedEnding *ending)
{
    const Game *game = game_named(ending->game);
    Setup setup = usual_setup(game, mode_named(game, ending->mode), ending->seed);
    setup.level = ending->level;
    return setup;
}

void ending_prepare(const PlayedEnding *ending, void *state)
{
    if (ending->clock_ticks)
        ((HoleGame *)state)->clock = ending->clock_ticks;
}

Result ending_result(const PlayedEnding *ending, int seat)
{
    switch (ending->results[seat]) {
    case 'W': return RESULT_WIN;
    case 'L': return RESULT_LOSS;
    case 'D': return RESULT_DRAW;
    default: return RESULT_FINISH;
    }
}

const PlayedEnding *ending_named(const char *game, const char *mode, const char *name)
{
    for (const PlayedEnding *ending = ENDINGS; ending < ENDINGS + ENDING_COUNT; ending++)
        if (strcmp(ending->game, game) == 0 && strcmp(ending->mode, mode) == 0
            && strcmp(ending->name, name) == 0)
            return ending;
    return NULL;
}
