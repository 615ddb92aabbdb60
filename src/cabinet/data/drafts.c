#include "cabinet/data/drafts.h"

#include "base/utf8.h"

#include <stdio.h>

const FileFormat DRAFT_FORMAT = {
    "ORKSLdra", {"코드", "code lab"}, .version = 2, .size_limit = 8 << 20, .dated_from = 2};

Key draft_key(const Game *game, int page)
{
    Key key;
    if (page == PAGE_MINE)
        snprintf(key.text, sizeof key.text, "draft-%s.dat", game->id);
    else if (page == PAGE_FILE)
        snprintf(key.text, sizeof key.text, "draft-%s-file.dat", game->id);
    else
        snprintf(key.text, sizeof key.text, "draft-%s-example-%d.dat", game->id, page);
    return key;
}

bool save_draft(Store *store, const Game *game, int page, Span program)
{
    return store_save(store, draft_key(game, page).text, &DRAFT_FORMAT, program);
}

bool load_draft(Store *store, const Game *game, int page, Buffer *program)
{
    return store_load(store, draft_key(game, page).text, &DRAFT_FORMAT, program)
           && utf8_valid_size(buffer_span(program)) == program->size;
}
