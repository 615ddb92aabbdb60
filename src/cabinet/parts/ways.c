/* The buttons of a shelf of programs or stages. */
#include "cabinet/parts/parts.h"

enum { WAYS_HEIGHT = 54, NARROWEST_UNSTACKED_WAY = 130 };

bool way_button(Ui *ui, const ShelfWay *way, Rect rect, Color color)
{
    Button button = {.label = way->label[ui->language],
                     .icon = way->icon,
                     .color = color,
                     .is_stacked = rect.width < NARROWEST_UNSTACKED_WAY};
    return ui_button(ui, way->id, rect, button);
}

const ShelfWay *draw_ways(Ui *ui, const ShelfWay ways[SHELF_WAY_COUNT], Color color, Rect *page)
{
    const ShelfWay *pressed = NULL;
    cut_top(page, GRID_GAP, 0);
    Rect row = cut_top(page, WAYS_HEIGHT, GRID_GAP);
    for (int i = 0; i < SHELF_WAY_COUNT; i++)
        if (way_button(ui, &ways[i], rect_part(row, SHELF_WAY_COUNT, 1, i, GRID_GAP), pale(color)))
            pressed = &ways[i];
    return pressed;
}
