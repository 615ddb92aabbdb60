/* The maker as the cabinet sees it: opening and writing stages, and the screen as a whole. */
#include "games/dash/maker/maker.h"

#include "base/archive.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "games/dash/maker/bench.h"

#include <stdlib.h>
#include <string.h>

static const float TUNE_TEMPO = 0.8f; /* the zone's own, at a stroll */

static void release(void *self)
{
    Bench *bench = self;
    check_stop(bench);
    draft_free(&bench->draft);
}

static bool open_stage(void *self, Span text, Problem *problem)
{
    static const char first_recent[RECENT_PIECES + 1] = "#/ob=S^F";
    Bench *bench = self;
    int changes = bench->draft.changes;
    release(bench);
    memset(bench, 0, sizeof *bench);
    bench->draft.changes = changes;
    if (!draft_open(&bench->draft, text, problem))
        return false;
    for (int i = 0; i < RECENT_PIECES; i++)
        bench->recent[i] = piece_of(first_recent[i]);
    bench->piece = bench->recent[0];
    sketch_find(&bench->draft.sketch, START, &bench->cursor);
    return true;
}

/* A stroke that is not yet finished is not part of the stage. */
static void write_stage(const void *self, Span name, Buffer *text)
{
    const Bench *bench = self;
    sketch_write(&bench->draft.settled, name, buffer_span(&bench->draft.comments), text);
}

static void write_trial(const void *self, Span name, Buffer *text)
{
    const Bench *bench = self;
    Sketch *trial = allocate(1, sizeof *trial);
    *trial = bench->draft.settled;
    sketch_start_near(trial, bench->cursor);
    sketch_write(trial, name, (Span){0}, text);
    free(trial);
}

static int count_changes(const void *self)
{
    const Bench *bench = self;
    return bench->draft.changes;
}

/* A text that is no stage gives as much as could be read of it. The caller frees the sketch. */
static Sketch *sketch_of(Span text, StageHeading *heading)
{
    Sketch *sketch = allocate(1, sizeof *sketch);
    Problem unused;
    sketch_read(text, sketch, heading, &unused);
    return sketch;
}

static Label name_of(Span text)
{
    StageHeading heading = {0};
    Buffer name = {0};
    free(sketch_of(text, &heading));
    utf8_add_harmless(&name, heading.name);
    Label label = text_format("%s", buffer_text(&name));
    label.text[utf8_valid_size(span_of(label.text))] = '\0'; /* a long one may be cut within a character */
    buffer_free(&name);
    return label;
}

/* Bests are kept under it, so it must stay the same from one release to the next. */
static uint64_t fingerprint(Span text)
{
    Sketch *sketch = sketch_of(text, &(StageHeading){0});
    Buffer plain = {0};
    sketch_write(sketch, (Span){0}, (Span){0}, &plain);
    uint64_t hash = hash_bytes(buffer_span(&plain));
    buffer_free(&plain);
    free(sketch);
    return hash;
}

static void draw_thumbnail(Ui *ui, Rect rect, Span text)
{
    Sketch *sketch = sketch_of(text, &(StageHeading){0});
    draw_sketch_in_small(&ui->draw, rect, sketch);
    free(sketch);
}

static Span example(int index)
{
    if (index >= STAGE_COUNT)
        return (Span){0};
    return dash_stage_text(index + 1, DASH_NEWEST_RULES);
}

/* ---- The screen ---- */

/* The bars come first, so that the stage already shows what their buttons have just done. */
static void draw(void *self, const MakerScene *scene)
{
    Bench *bench = self;
    ui_describe(scene->ui, "title", scene->name, (Rect){0});
    frame_canvas(bench, bench_draw_bars(bench, scene));
    bench_build(bench);
    bench_draw_stage(bench, scene);
    Rect room = bench_room_for_notes(bench);
    bench_draw_controls(bench, scene, &room);
    bench_draw_floating_buttons(bench, scene, &room);
    bench_draw_note(bench, scene, room);
    if (bench->sheet)
        bench_draw_sheet(bench, scene);
    if (scene->speaker) {
        scene->speaker->tune = ZONE_LOOKS[bench->draft.sketch.zone].tune;
        scene->speaker->tempo = TUNE_TEMPO;
    }
}

static void tick(void *self, const MakerScene *scene)
{
    Bench *bench = self;
    for (int i = 0; i < MOST_POPS; i++)
        bench->pops[i].ticks_left = max_int(0, bench->pops[i].ticks_left - 1);
    check_tick(bench, scene);
    bench_pan_at_edge(bench, scene);
    frame_glide(bench, scene->ui->calm);
}

static bool is_moving(const void *self)
{
    const Bench *bench = self;
    for (int i = 0; i < MOST_POPS; i++)
        if (bench->pops[i].ticks_left > 0)
            return true;
    return bench->stroke.is_active || frame_is_gliding(bench) || check_is_busy(&bench->check);
}

const StageMaker DASH_MAKER = {
    .size = sizeof(Bench),
    .suffix = ".stage",
    .open = open_stage,
    .release = release,
    .write = write_stage,
    .write_trial = write_trial,
    .count_changes = count_changes,
    .name_of = name_of,
    .fingerprint = fingerprint,
    .draw_thumbnail = draw_thumbnail,
    .draw = draw,
    .tick = tick,
    .is_moving = is_moving,
    .button = bench_button,
    .pointer = bench_pointer,
    .wheel = bench_wheel,
    .controls = MAKER_CONTROLS,
    .control_count = COUNT_OF(MAKER_CONTROLS),
    .undo_button = MAKER_UNDO,
    .redo_button = MAKER_REDO,
    .example = example,
};
