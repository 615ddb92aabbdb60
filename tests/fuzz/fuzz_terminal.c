/* What a terminal sends, to the menu or to a game. */
#include "fuzz.h"

#include "front/terminal/keyboard.h"

void fuzz(Span input)
{
    static Canvas canvas;
    const Game *game =
        game_named((const char *[]){"", "zoo", "blocks", "duel", "castle"}[take_choice(&input, 5)]);
    bool reports_releases = take_choice(&input, 2);
    Cabinet *cabinet = switch_on(game, game ? usual_setup(game, 0, 1) : (Setup){0}, true);
    Keyboard keyboard = {0};
    InputReport report;
    cabinet_draw_cells(cabinet, &canvas);
    for (int i = 0; take_report(&input, false, reports_releases, &report)
                    || take_report(&input, true, reports_releases, &report);
         i++) {
        if (i > 30) /* the rest is only parsed, which is far quicker */
            continue;
        if (report.kind == REPORT_POINTER)
            cabinet_point_at_cell(cabinet, &canvas, report.phase, report.column, report.row);
        else if (report.keys[0] || report.character)
            keyboard_pass_on(&keyboard, cabinet, &report, i);
        cabinet_frame(cabinet, 0.05);
        cabinet_draw_cells(cabinet, &canvas);
    }
    require(!input.size);
    cabinet_destroy(cabinet);
}
