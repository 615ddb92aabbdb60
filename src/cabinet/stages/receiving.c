/* A friend's link, on its way in. */
#include "cabinet/stages/stages.h"

struct StageLinks *stage_links_create(void)
{
    return NULL;
}

void stage_links_destroy(struct StageLinks *links)
{
    (void)links;
}

void open_stage_pasting(Cabinet *cabinet, const Game *game)
{
    (void)cabinet, (void)game;
}

bool receive_stage_link(Cabinet *cabinet, Span text)
{
    (void)cabinet, (void)text;
    return false;
}
