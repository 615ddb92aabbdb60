/* driving.h: works a cabinet as a front end does, for the tests that need one. */
#pragma once

#include "unit.h"

#include "base/memory.h"
#include "cabinet/ending/ending.h"
#include "cabinet/hall/hall.h"
#include "cabinet/online/account.h"
#include "cabinet/online/leaderboards.h"
#include "cabinet/online/online.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/state.h"
#include "cabinet/records/records.h"
#include "cabinet/settings/settings.h"
#include "front/native/files.h"
#include "runs/memory_store.h"

enum { NOON = 1798200000 };

static MemoryStore memory;
static Cabinet *cabinet;
static int64_t now = NOON;
static Label shared_link; /* the query of the last challenge that was sent */

static inline int64_t read_clock(void)
{
    return now;
}

static inline void note_shared_link(const char *query, const char *message)
{
    shared_link = text_format("%s", query);
}

static inline Cabinet *new_copy(LaunchWords words)
{
    static uint64_t entropy;
    Launch launch;
    Cabinet *copy = cabinet_create((Host){.store = &memory.store,
                                          .language = ENGLISH,
                                          .clock = read_clock,
                                          .entropy = entropy++,
                                          .share = note_shared_link});
    cabinet_set_device(copy, DEVICE_KEYBOARD, true);
    assert_true(launch_read(words, &launch, &(Problem){0}));
    cabinet_launch(copy, &launch, (Span){0});
    return copy;
}

static inline void switch_off(void)
{
    if (cabinet)
        cabinet_destroy(cabinet);
    cabinet = NULL;
}

static inline void open_address(LaunchWords words)
{
    switch_off();
    cabinet = new_copy(words);
}

/* On seed 7 of a game, or with NULL as a plain start. */
static inline void switch_on(const char *game)
{
    open_address((LaunchWords){game, .seed = game ? "7" : NULL});
}

static inline int start_on_the_menu(void **unused)
{
    switch_off();
    memory_store_free(&memory);
    now = NOON;
    switch_on(NULL);
    return 0;
}

static inline void wait(int ticks)
{
    while (ticks-- > 0)
        cabinet_frame(cabinet, 1.0 / 60);
}

/* Quicker, since only every fifth tick is drawn. */
static inline void wait_seconds(int seconds)
{
    for (int i = 0; i < seconds * 12; i++)
        cabinet_frame(cabinet, 5.0 / 60);
}

static inline void hold(const char *key, bool down)
{
    cabinet_key(cabinet, key_named(key), down, false);
}

static inline void tap(const char *key)
{
    hold(key, true);
    hold(key, false);
}

static inline bool shows(const char *id)
{
    return ui_find(&cabinet->ui, id) != NULL;
}

static inline const char *label_of(const char *id)
{
    assert_string_equal(shows(id) ? id : "no such widget", id);
    return ui_label(&cabinet->ui, ui_find(&cabinet->ui, id));
}

/* Then waits for longer than a double press takes. */
static inline void press(const char *id)
{
    label_of(id);
    cabinet_activate(cabinet, id, 0);
    for (int i = 0; i < 7; i++)
        cabinet_frame(cabinet, 5.0 / 60);
}

static inline void touch(PointerPhase phase, Point at)
{
    cabinet_pointer(cabinet, DEVICE_TOUCH,
                    (Pointer){phase, 1, {at.x * cabinet->scale, at.y * cabinet->scale}}, 1, false);
}

static inline Point centre_of(const char *id)
{
    label_of(id);
    return rect_centre(ui_find(&cabinet->ui, id)->rect);
}

static inline const char *question(void)
{
    return question_name(cabinet);
}

static inline int ticks_played(void)
{
    return cabinet->play->viewer.run.tick;
}

static inline Standing standing(void)
{
    return run_standing(&cabinet->play->viewer.run);
}

/* Through the same actions as a person, and with nothing drawn meanwhile. */
static inline void let_play(PlayerKind kind, int seconds)
{
    Play *play = cabinet->play;
    Seats people = play->seats;
    play->seats = seats_for(&play->viewer.run, play->replay.game->players[kind]);
    for (int i = 0; i < seconds * TICKS_PER_SECOND && play->phase == PLAY_RUNNING; i++) {
        play->viewer.actions.count = 0; /* or the view would let go of the keys that the bot holds */
        PLAY_SCREEN.tick(cabinet);
    }
    play->seats = people;
    refresh(cabinet);
}

static inline void wait_for_end_card(void)
{
    assert_int_equal(cabinet->play->phase, PLAY_ENDED);
    for (int i = 0; i < AFTERGLOW_TICKS; i++)
        PLAY_SCREEN.tick(cabinet);
    wait(1);
}

static inline void drop_golden(const char *name)
{
    Buffer file = {0};
    assert_true(read_file(text_format("%s/%s", GOLDEN_FOLDER, name).text, 1 << 20, &file, &(Problem){0}));
    cabinet_receive_file(cabinet, name, buffer_span(&file));
    buffer_free(&file);
}

static inline void install_fonts(void)
{
    font_install_assets(FONT_ASSETS);
    font_install(FACE_SPARE,
                 asset_named(FONT_ASSETS, "code.ttf")); /* our own texts must not need the spare */
}
