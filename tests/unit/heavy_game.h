/* heavy_game.h: a game with the bulk and the slowness of Hole's bricks, and none of its cost to a test. */
#pragma once

#include "core_game.h"
#include "runs/run.h"

#include <stdlib.h>

enum { HEAVY_GAME_PRESSES = 9 }; /* it is over after so many */

static struct {
    size_t snapshot_size;
    double tick_seconds;
    int awake;

    double clock; /* moves only with ticks */
    int starts;
} heavy;

static inline void heavy_start(void *state, const Setup *setup)
{
    heavy.starts++;
}

static inline void heavy_tick(void *state, const Actions *actions, Events *events)
{
    tapper_tick(state, actions, events);
    heavy.clock += heavy.tick_seconds;
}

static inline void heavy_archive(void *state, Archive *archive)
{
    char *zeros = allocate(heavy.snapshot_size, 1);
    tapper_archive(state, archive);
    archive_span(archive, &(Span){zeros, heavy.snapshot_size});
    free(zeros);
}

static inline Standing heavy_standing(const void *state)
{
    const Tapper *tapper = state;
    return (Standing){.score = tapper->presses, .over = tapper->presses >= HEAVY_GAME_PRESSES};
}

static inline int heavy_count_awake(const void *state)
{
    return heavy.awake;
}

static inline bool heavy_prepare_to_reload(void *state)
{
    return true;
}

static inline const Game *add_heavy_game(void)
{
    static const Mode mode = {.id = "normal", .name = {"보통", "Normal"}, .is_heavy = true};
    static const Rules rules = {.state_size = sizeof(Tapper),
                                .start = heavy_start,
                                .tick = heavy_tick,
                                .archive = heavy_archive,
                                .standing = heavy_standing,
                                .is_costly = true,
                                .count_awake = heavy_count_awake,
                                .prepare_to_reload = heavy_prepare_to_reload};
    Game *game = new_core_game(0);
    game->id = "heavy";
    game->rules = &rules;
    game->modes = &mode;
    game->mode_count = 1;
    catalog_add(game, &(Problem){0});
    return game_named("heavy");
}
