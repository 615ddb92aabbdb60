/* core_game.h: games that have the core of game.h and no more, for filling the catalog with. */
#pragma once

#include "base/memory.h"
#include "games/catalog.h"

/* Each press is a point, and it is over two seconds after the last. */
typedef struct {
    int presses, quiet_ticks;
} Tapper;

static inline void tapper_start(void *state, const Setup *setup)
{
}

static inline void tapper_tick(void *state, const Actions *actions, Events *events)
{
    Tapper *tapper = state;
    tapper->presses += actions->count;
    if (actions->count > 0)
        tapper->quiet_ticks = 0;
    else if (tapper->presses > 0)
        tapper->quiet_ticks++;
}

static inline void tapper_archive(void *state, Archive *archive)
{
    Tapper *tapper = state;
    archive_int(archive, &tapper->presses, 0, INT32_MAX);
    archive_int(archive, &tapper->quiet_ticks, 0, INT32_MAX);
}

static inline Standing tapper_standing(const void *state)
{
    const Tapper *tapper = state;
    return (Standing){.score = tapper->presses, .over = tapper->quiet_ticks >= 2 * TICKS_PER_SECOND};
}

static inline void tapper_button(void *view, const Scene *scene, int button, bool down)
{
    if (down)
        add_action(scene->actions, (Action){.kind = button});
}

static inline void tapper_draw(void *view, const Scene *scene, Rect screen)
{
    const Tapper *tapper = scene->state;
    draw_box(&scene->ui->draw, screen, 0, (Paint){.fill = SKY});
    draw_text(&scene->ui->draw, text_format("%d", tapper->presses).text, scene->area,
              (TextStyle){.size = 90});
}

/* A game called "tapper-7", say. It can be changed before it is added to the catalog. */
static inline Game *new_core_game(int number)
{
    enum { MOST_CORE_GAMES = 32 };
    static const Rules rules = {.state_size = sizeof(Tapper),
                                .start = tapper_start,
                                .tick = tapper_tick,
                                .archive = tapper_archive,
                                .standing = tapper_standing};
    static const View view = {.button = tapper_button, .draw = tapper_draw};
    static struct {
        Label id, korean, english;
        Game game;
    } made[MOST_CORE_GAMES];
    assert(number < MOST_CORE_GAMES);
    made[number].id = text_format("tapper-%d", number);
    made[number].korean = text_format("누르기 %d", number);
    made[number].english = text_format("Tapper %d", number);
    made[number].game = (Game){.id = made[number].id.text,
                               .name = {made[number].korean.text, made[number].english.text},
                               .rules = &rules,
                               .view = &view};
    return &made[number].game;
}
