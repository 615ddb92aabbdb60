#include "runs/drafts.h"

#include "base/utf8.h"

#include <stdio.h>

const FileFormat DRAFT_FORMAT = {
    .mark = "ORKSLdra", .name = {"코드", "code lab"}, .version = 2, .size_limit = 8 << 20, .dated_from = 2};

FileName draft_name(const Game *game, int page)
{
    FileName file_name;
    if (page == PAGE_MINE)
        snprintf(file_name.text, sizeof file_name.text, "draft-%s.dat", game->id);
    else if (page == PAGE_FILE)
        snprintf(file_name.text, sizeof file_name.text, "draft-%s-file.dat", game->id);
    else
        snprintf(file_name.text, sizeof file_name.text, "draft-%s-example-%d.dat", game->id, page);
    return file_name;
}

bool save_draft(Store *store, const Game *game, int page, Span program)
{
    return store_save(store, draft_name(game, page).text, &DRAFT_FORMAT, program);
}

bool load_draft(Store *store, const Game *game, int page, Buffer *program)
{
    return store_load(store, draft_name(game, page).text, &DRAFT_FORMAT, program)
           && utf8_valid_size(buffer_span(program)) == program->size;
}
