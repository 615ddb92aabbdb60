/* The hall's opening and closing. */
#include "cabinet/hall/state.h"

#include "base/memory.h"
#include "games/catalog.h"

#include <stdlib.h>

Hall *hall_create(void)
{
    return allocate(1, sizeof(Hall));
}

void hall_destroy(Hall *hall)
{
    for (size_t i = 0; i < hall->preview_count; i++)
        viewer_free(&hall->previews[i].viewer);
    free(hall->previews);
    leave_world_map(hall);
    free(hall);
}

/* One at a time is enough for whoever is mending them. */
void tell_of_games_left_out(Cabinet *cabinet)
{
    const LeftOut *first = left_out_at(0);
    if (first)
        cabinet_complain(cabinet, &first->problem);
}
