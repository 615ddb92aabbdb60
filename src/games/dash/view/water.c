/* Drawing water, its currents, and how much breath the hero has left. */
#include "games/dash/view/water.h"

void dash_draw_water(const DashView *view, const Scene *scene, Rect seen)
{
    (void)view;
    const Dash *dash = scene->state;
    TileRange range = dash_tiles_in(seen);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            if (dash_tile_shown(&dash->course, column, row)->water)
                draw_box(&scene->ui->draw, dash_tile_rect(column, row), 0, (Paint){.fill = 0x2090e070u});
}
