/* oraksil-dash-bench: how fast Dash's rules run on each stage, and how long its maker takes over a frame of
 * the largest stage. Prints a line of JSON; bench/dash.mjs makes the table. */
#include "games/dash/dash.h"
#include "base/assets.h"
#include "base/memory.h"
#include "cabinet/stages/stages.h"
#include "front/native/requests.h"
#include "games/dash/rules/rules.h"
#include "lab/timing.h"
#include "runs/memory_store.h"
#include "runs/playback.h"

#include <math.h>
#include <stdio.h>

enum { REPLAYS = 20, CROWDED_TICKS = 60 * TICKS_PER_SECOND };
enum { ZOOMS = 24, FRAMES_AT_A_ZOOM = 60, WHEEL_NOTCH = 100, STROKE_LENGTH = 70 /* pixels */ };

/* ---- The rules ---- */

/* Game time over wall time, for a recorded game that is played again. */
static double times_real_time(Setup setup, PlayerKind player, int most_ticks)
{
    Run run = {0};
    Playback playback = {0};
    run_start(&run, &DASH, setup);
    replay_begin(&playback.replay, &run, true);
    Seats seats = seats_for(&run, DASH.players[player]);
    while (!run_standing(&run).over && run.tick < most_ticks) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&playback.replay, &run, &actions);
    }
    replay_conclude(&playback.replay, &run);

    double began = milliseconds_now();
    int ticks = 0;
    for (int i = 0; i < REPLAYS; i++)
        ticks += playback_verify(&playback, &run, &(Problem){0}) ? run.tick : 0;
    double seconds = (milliseconds_now() - began) / 1000;
    playback_free(&playback);
    run_free(&run);
    return (double)ticks / TICKS_PER_SECOND / seconds;
}

static double slowest_stage(void)
{
    double slowest = INFINITY;
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    for (setup.level = 1; setup.level <= STAGE_COUNT; setup.level++)
        slowest = fmin(slowest, times_real_time(setup, PLAYER_BOT, MOST_RUN_TICKS));
    return slowest;
}

/* As many foes and platforms as a stage may have, all near enough to be awake. */
static double crowded_stage(void)
{
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.map = span_of("oraksil-stage 1\nmap\n"
                        "M- M- M- M- M- M-   #\nM- M- M- M- M-      #\nM- M- M- M- M-      #\n"
                        " v v k v v k v v k v#\n\nbhcbhcbhcfbhcbh     #\n====================#\n"
                        "                    #\n                    #\nP   bhcbhcbhcfgrbhc #G\n"
                        "######################\n");
    return times_real_time(setup, PLAYER_RANDOM, CROWDED_TICKS);
}

/* ---- The maker ---- */

/* Every tile is drawn by chance, which leaves the picture no long runs to merge. */
static void write_largest_stage(Buffer *text)
{
    static const char TILES[] = "####   ~~=^I";
    Rng rng = rng_start(1, STREAM_BOT);
    buffer_printf(text, "oraksil-stage 2\nzone sea\nmap\n\nP G\n");
    for (int row = 2; row < MOST_MAP_ROWS; row++) {
        for (int column = 0; column < MOST_MAP_COLUMNS; column++)
            buffer_add_byte(text, (unsigned)TILES[rng_below(&rng, COUNT_OF(TILES) - 1)]);
        buffer_add_byte(text, '\n');
    }
}

static void move_mouse(Cabinet *cabinet, PointerPhase phase, Point at)
{
    cabinet_pointer(cabinet, DEVICE_MOUSE, (Pointer){.phase = phase, .at = at}, 1, false);
}

/* Each frame paints a stroke, which the next erases, so that each has a change to take in. */
static double time_painting(Cabinet *cabinet, Point at)
{
    Timings timings = {0};
    for (int frame = 0; frame < FRAMES_AT_A_ZOOM; frame++) {
        cabinet_activate(cabinet, frame % 2 == 0 ? "draw" : "erase", 0);
        move_mouse(cabinet, POINTER_DOWN, at);
        double began = milliseconds_now();
        move_mouse(cabinet, POINTER_MOVE, (Point){at.x + STROKE_LENGTH, at.y});
        cabinet_frame(cabinet, 1.0 / TICKS_PER_SECOND);
        timings_add(&timings, milliseconds_now() - began);
        move_mouse(cabinet, POINTER_UP, at);
    }
    return timings_finish(&timings).p95;
}

static int64_t noon(void)
{
    return 1800000000;
}

/* The p95 of a frame, at the worst of the zooms from the nearest out to the whole stage. */
static double slowest_maker_frame(float width, float height)
{
    MemoryStore memory = memory_store();
    Cabinet *cabinet = cabinet_create((Host){.store = &memory.store, .language = KOREAN, .clock = noon});
    Buffer text = {0};
    Point middle = {width / 2, height / 2};
    write_largest_stage(&text);
    cabinet_resize(cabinet, width, height, (Insets){0});
    keep_and_edit_stage(cabinet, &DASH, buffer_span(&text));
    cabinet_frame(cabinet, 0);
    cabinet_activate(cabinet, "whole", 0);

    double slowest = 0;
    for (int zoom = 0; zoom < ZOOMS; zoom++) {
        for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) /* the picture glides to its new size */
            cabinet_frame(cabinet, 1.0 / TICKS_PER_SECOND);
        slowest = fmax(slowest, time_painting(cabinet, middle));
        cabinet_wheel(cabinet, middle, (Point){0, -WHEEL_NOTCH});
    }
    buffer_free(&text);
    cabinet_destroy(cabinet);
    memory_store_free(&memory);
    return slowest;
}

static int measure(const Arguments *arguments)
{
    (void)arguments;
    font_install_assets(FONT_ASSETS);
    printf("{\"slowest_stage\":%.0f", slowest_stage());
    printf(",\"crowded_stage\":%.0f", crowded_stage());
    printf(",\"maker_on_phone\":%.2f", slowest_maker_frame(390, 844));
    printf(",\"maker_on_desktop\":%.2f}\n", slowest_maker_frame(1280, 720));
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {{NULL, 0, 0, 0, measure}};
    return run_command_line("oraksil-dash-bench", argv, commands,
                            (Phrase){"oraksil-dash-bench\n", "oraksil-dash-bench\n"});
}
