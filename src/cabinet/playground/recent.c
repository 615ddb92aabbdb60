/* What is not saved with a program, but should be there on coming back to it: its undo, caret and
 * breakpoints. They are kept for the last few programs, until the arcade is closed. */
#include "cabinet/playground/desk.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RECENT = 12 };

typedef struct {
    Label name;
    TextEdit edit;
    int breakpoints[MOST_BREAKPOINTS];
    int breakpoint_count;
} Work;

typedef struct RecentWork {
    Work works[MOST_RECENT]; /* the oldest first */
    int count;
} RecentWork;

RecentWork *recent_work_create(void)
{
    return allocate(1, sizeof(RecentWork));
}

void recent_work_destroy(RecentWork *recent)
{
    for (int i = 0; i < recent->count; i++)
        edit_free(&recent->works[i].edit);
    free(recent);
}

static Work take_work(RecentWork *recent, int index)
{
    Work work = recent->works[index];
    recent->count--;
    memmove(&recent->works[index], &recent->works[index + 1], (size_t)(recent->count - index) * sizeof work);
    return work;
}

void set_work_aside(Cabinet *cabinet)
{
    RecentWork *recent = cabinet->recent_work;
    Playground *playground = cabinet->playground;
    Editor *editor = &playground->desk->editor;
    TextEdit *edit = &playground->code.edit;
    if (playground->desk->programs_seen != playground->programs_shown || playground->programs_shown == 0)
        return; /* it has not even been drawn */
    if (recent->count == MOST_RECENT) {
        Work oldest = take_work(recent, 0);
        edit_free(&oldest.edit);
    }
    editor_look_at_text(editor);
    Work *work = &recent->works[recent->count++];
    work->name = text_format("%s", shown_program_name(cabinet));
    work->edit = *edit;
    work->breakpoint_count = editor->breakpoint_count;
    memcpy(work->breakpoints, editor->breakpoints, sizeof work->breakpoints);
    *edit = (TextEdit){.limit = edit->limit, .revision = edit->revision + 1};
}

bool take_work_up_again(Cabinet *cabinet)
{
    RecentWork *recent = cabinet->recent_work;
    Editor *editor = &desk_of(cabinet)->editor;
    TextEdit *edit = &cabinet->playground->code.edit;
    for (int i = recent->count - 1; i >= 0; i--) {
        const Work *candidate = &recent->works[i];
        if (strcmp(candidate->name.text, shown_program_name(cabinet)) != 0
            || !span_equals(buffer_span(&candidate->edit.text), buffer_span(&edit->text)))
            continue;
        Work work = take_work(recent, i);
        work.edit.revision = edit->revision; /* the text is the same, so there is nothing to save */
        edit_free(edit);
        *edit = work.edit;
        editor_look_at_text(editor);
        editor->breakpoint_count = work.breakpoint_count;
        memcpy(editor->breakpoints, work.breakpoints, sizeof work.breakpoints);
        return true;
    }
    return false;
}
