/* Opening a draft, and its steps.
 *
 * A step lists the bytes of the sketch that it changed, each as its place and the bits that were flipped.
 * Flipping them again undoes the step, and flipping them once more redoes it, whatever kind of edit it was.
 */
#include "games/dash/maker/draft.h"

#include "base/numbers.h"

#include <string.h>

enum { NEW_COLUMNS = 40, NEW_ROWS = 16, NEW_GROUND_ROWS = 3, NEW_MARGIN = 2 };

typedef struct {
    uint16_t place;
    uint16_t bits;
} Flip;

_Static_assert(sizeof(Sketch) <= UINT16_MAX, "a flip must be able to name any byte of a sketch");

static void begin_new_stage(Sketch *sketch)
{
    int ground = NEW_ROWS - NEW_GROUND_ROWS;
    sketch_clear(sketch);
    sketch->columns = NEW_COLUMNS;
    sketch->rows = NEW_ROWS;
    sketch_paint_box(sketch, (CellBox){0, ground, NEW_COLUMNS - 1, NEW_ROWS - 1}, ROCK);
    sketch_put(sketch, NEW_MARGIN, ground - 1, START);
    sketch_put(sketch, NEW_COLUMNS - 1 - NEW_MARGIN, ground - 1, GOAL);
}

bool draft_open(Draft *draft, Span text, Problem *problem)
{
    Sketch *sketch = &draft->sketch;
    draft_free(draft);
    if (!text.size)
        begin_new_stage(sketch);
    else if (!sketch_read(text, sketch, &(StageHeading){.comments = &draft->comments}, problem))
        return false;
    if (draft->comments.size > LONGEST_COMMENTS)
        return fail(problem, "주석이 너무 깁니다 (한도 %d KiB)",
                    "its comments are too long (the limit is %d KiB)", LONGEST_COMMENTS / 1024);
    if (sketch->rows == 0) { /* an empty map has no tile to put the cursor on */
        sketch->columns = NEW_COLUMNS;
        sketch->rows = NEW_ROWS;
    }
    draft->settled = *sketch;
    draft->changes++;
    return true;
}

static void forget_steps_from(Draft *draft, int first)
{
    while (draft->step_count > first)
        buffer_free(&draft->steps[--draft->step_count]);
    draft->steps_done = first;
}

void draft_free(Draft *draft)
{
    forget_steps_from(draft, 0);
    buffer_free(&draft->comments);
}

bool draft_commit(Draft *draft)
{
    const uint8_t *before = (const uint8_t *)&draft->settled;
    const uint8_t *after = (const uint8_t *)&draft->sketch;
    Buffer step = {0};
    for (size_t place = 0; place < sizeof(Sketch); place++) {
        Flip flip = {.place = (uint16_t)place, .bits = before[place] ^ after[place]};
        if (flip.bits)
            buffer_add(&step, (Span){(const char *)&flip, sizeof flip});
    }
    if (!step.size)
        return false;
    forget_steps_from(draft, draft->steps_done);
    if (draft->step_count == MOST_UNDO_STEPS) { /* the oldest makes room */
        buffer_free(&draft->steps[0]);
        draft->step_count--;
        memmove(draft->steps, draft->steps + 1, sizeof step * (size_t)draft->step_count);
    }
    draft->steps[draft->step_count++] = step;
    draft->steps_done = draft->step_count;
    draft->settled = draft->sketch;
    draft->changes++;
    return true;
}

void draft_revert(Draft *draft)
{
    draft->sketch = draft->settled;
}

static void flip_step(Draft *draft, const Buffer *step, MapCell *where)
{
    uint8_t *bytes = (uint8_t *)&draft->settled;
    for (size_t at = 0; at < step->size; at += sizeof(Flip)) {
        Flip flip;
        memcpy(&flip, step->data + at, sizeof flip);
        bytes[flip.place] ^= (uint8_t)flip.bits;
        int tile = flip.place - (int)offsetof(Sketch, letters);
        if (at == 0 && tile >= 0) /* a step that changes the size or the zone begins with that */
            *where = (MapCell){tile % MOST_MAP_COLUMNS, tile / MOST_MAP_COLUMNS};
    }
    draft_revert(draft);
    draft->changes++;
}

bool draft_undo(Draft *draft, MapCell *where)
{
    if (draft->steps_done == 0)
        return false;
    draft->steps_done--;
    flip_step(draft, &draft->steps[draft->steps_done], where);
    return true;
}

bool draft_redo(Draft *draft, MapCell *where)
{
    if (draft->steps_done == draft->step_count)
        return false;
    flip_step(draft, &draft->steps[draft->steps_done], where);
    draft->steps_done++;
    return true;
}
