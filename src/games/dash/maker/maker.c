/* The maker as the cabinet sees it: opening and writing stages. */
#include "games/dash/maker/maker.h"

#include "base/archive.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "games/dash/maker/bench.h"

#include <stdlib.h>

static bool open_stage(void *self, Span text, Problem *problem)
{
    Bench *bench = self;
    if (!draft_open(&bench->draft, text, problem))
        return false;
    sketch_find(&bench->draft.sketch, START, &bench->cursor);
    return true;
}

static void release(void *self)
{
    Bench *bench = self;
    draft_free(&bench->draft);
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
};
