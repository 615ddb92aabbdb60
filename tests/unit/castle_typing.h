/* castle_typing.h: plays Castle by typed lines, for the tests of what it says. */
#pragma once

#include "unit.h"

#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "games/castle/castle.h"
#include "games/castle/view/prose/things.h"
#include "games/castle/view/screen/screen.h"

static Viewer viewer;
static Ui ui;
static Castle *castle;
static Buffer answer;

static inline const char *last_answer(void)
{
    buffer_clear(&answer);
    CASTLE_VIEW.add_answer(viewer.view, ui.language, &answer);
    return buffer_text(&answer);
}

static inline const char *say(const char *line)
{
    Scene scene = viewer_scene(&viewer, &ui);
    CASTLE_VIEW.hear(viewer.view, &scene, span_of(line));
    while (viewer.actions.count > 0 || agenda_has_more(&((CastleView *)viewer.view)->agenda)) {
        run_tick(&viewer.run, &viewer.actions);
        viewer_react(&viewer, &ui, true);
    }
    return last_answer();
}

/* The game then waits for a name. */
static inline void open_castle(CastleMode mode, int seed, Language language)
{
    ui.language = language;
    run_start(&viewer.run, &CASTLE, usual_setup(&CASTLE, mode, seed));
    viewer_show(&viewer, &ui, SHOW_PLAIN);
    castle = viewer.run.state;
}

static inline void begin(CastleMode mode, int seed, Language language)
{
    open_castle(mode, seed, language);
    say("");
}

/* With a torch, and with nothing in the room but its scenery. */
static inline Room *stand_in(int index)
{
    Room *room = &castle->rooms[index];
    castle->here = index;
    castle->owned[TORCH] = 1;
    room->visited = room->seen = true;
    room->monster = room->treasure = room->key = 0;
    return room;
}

/* The answer has these words, and the game is exactly as it was. */
static inline void assert_free(const char *line, const char *part)
{
    uint64_t before = run_hash(&viewer.run);
    say(line);
    assert_mentions(buffer_text(&answer), part);
    assert_int_equal(run_hash(&viewer.run), before);
}

static inline int close_castle(void **unused)
{
    viewer_free(&viewer);
    ui_free(&ui);
    buffer_free(&answer);
    return 0;
}
