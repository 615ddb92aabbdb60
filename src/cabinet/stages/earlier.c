/* A way back that outlives the maker's undo list: a stage's text from before its last big change, such as a
 * fill that buried it. Small changes leave that file alone, so a first try at mending does not lose it. */
#include "cabinet/stages/state.h"

#include <limits.h>
#include <stdlib.h>

enum { BIG_CHANGE = 40 }; /* characters of the text, which is about as many tiles */

FileName earlier_file_name(const KeptStage *stage)
{
    return kept_file_name("earlier-", span_of(text_format("%s %s", stage->game->id, stage->name.text).text));
}

/* Characters are counted and not compared in place, since one more would put all the rest out of step. */
static bool is_big_change(Span before, Span after)
{
    int gained[UCHAR_MAX + 1] = {0};
    int changed = 0;
    for (size_t i = 0; i < before.size; i++)
        gained[(unsigned char)before.data[i]]--;
    for (size_t i = 0; i < after.size; i++)
        gained[(unsigned char)after.data[i]]++;
    for (int character = ' ' + 1; character <= UCHAR_MAX; character++)
        changed += abs(gained[character]);
    return changed >= BIG_CHANGE;
}

void set_aside_if_big_change(Cabinet *cabinet, Span before)
{
    StageShelf *shelf = cabinet->stage_shelf;
    if (is_big_change(before, buffer_span(&shelf->stage.text)))
        store_write(cabinet->host.store, earlier_file_name(&shelf->stage).text, before);
    shelf->has_earlier = store_has(cabinet->host.store, earlier_file_name(&shelf->stage));
}

void move_earlier_version(Cabinet *cabinet, const KeptStage *from, const KeptStage *to)
{
    Store *store = cabinet->host.store;
    FileName file_name = earlier_file_name(from);
    Buffer text = {0};
    if (store->read(store, file_name.text, &text)) {
        store->remove(store, file_name.text);
        if (to)
            store_write(store, earlier_file_name(to).text, buffer_span(&text));
    }
    buffer_free(&text);
}
