/* The moves that a board offers, for the binoculars to show and the lesson to choose from. */
#include "games/zoo/view/view.h"

#include <stdlib.h>

/* The group that the tile from one cell would join in the other; or no cells. */
static Cells line_made_by(const Grid *grid, int from, int to)
{
    Grid after = with_swap(*grid, from, to);
    Group groups[MOST_GROUPS];
    int count = find_groups(&after, groups);
    for (int i = 0; i < count; i++)
        if (includes_cell(groups[i].cells, to))
            return groups[i].cells;
    return 0;
}

int zoo_find_moves(const Zoo *zoo, ZooMove moves[MOST_MOVES])
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int swap_count = find_legal_swaps(&grid, swaps);
    int count = 0;
    for (int i = 0; i < swap_count; i++) {
        int first = swaps[i].first;
        int second = swaps[i].second;
        ZooMove forth = {.from = first, .to = second, .line = line_made_by(&grid, first, second)};
        ZooMove back = {.from = second, .to = first, .line = line_made_by(&grid, second, first)};
        if (forth.line)
            moves[count++] = forth;
        if (back.line)
            moves[count++] = back;
    }
    return count;
}

Direction zoo_direction_of(ZooMove move)
{
    return direction_of((float)(column_of(move.to) - column_of(move.from)),
                        (float)(row_of(move.to) - row_of(move.from)));
}

Cells zoo_cells_of(ZooMove move)
{
    return move.line | only_cell(move.from);
}

/* Two players may have come here with a mouse, but they cannot share it. */
const char *zoo_key_name(const Scene *scene, int button)
{
    static const Phrase PAD_WAYS[] = {[BUTTON_UP] = {"십자키 ↑", "D-pad ↑"},
                                      [BUTTON_DOWN] = {"십자키 ↓", "D-pad ↓"},
                                      [BUTTON_LEFT] = {"십자키 ←", "D-pad ←"},
                                      [BUTTON_RIGHT] = {"십자키 →", "D-pad →"}};
    const Zoo *zoo = scene->state;
    const Ui *ui = scene->ui;
    if (!scene->legend)
        return NULL;
    if (zoo->rival == SECOND_PLAYER && ui->device == DEVICE_MOUSE)
        return scene->legend->keys[button];
    bool has_pad = ui->device == DEVICE_PAD && scene->legend->pad[BUTTON_CONFIRM][0];
    if (has_pad && button <= BUTTON_RIGHT)
        return PAD_WAYS[button][ui->language];
    return coach_key(ui, scene->legend, button);
}

CoachMove zoo_coach_move(const Scene *scene, ZooMove move, Rect board)
{
    CoachMove shown = {.from = rect_part(board, GRID_SIDE, GRID_SIDE, move.from, 0),
                       .to = rect_part(board, GRID_SIDE, GRID_SIDE, move.to, 0),
                       .pick_key = zoo_key_name(scene, BUTTON_CONFIRM),
                       .swap_key = zoo_key_name(scene, (int)zoo_direction_of(move))};
    Cells others = move.line & ~only_cell(move.to);
    while (others && shown.mark_count < MOST_COACH_MARKS)
        shown.marks[shown.mark_count++] = rect_part(board, GRID_SIDE, GRID_SIDE, take_cell(&others), 0);
    return shown;
}

static int steps_between(int a, int b)
{
    return abs(row_of(a) - row_of(b)) + abs(column_of(a) - column_of(b));
}

/* The lower the better. The smallest catch is the easiest to see, and gives a keen player the least. */
static int rank_of(const Zoo *zoo, ZooMove move, int cursor)
{
    enum { PER_TILE_CAUGHT = 100, FOR_UNWANTED_FACE = 1000 };
    Grid after = with_swap(zoo_resting_grid(zoo), move.from, move.to);
    int rank = PER_TILE_CAUGHT * count_cells(lined_up_cells(&after)) + steps_between(cursor, move.from);
    int kind = zoo->tiles[move.from].kind;
    if (zoo->mode == ZOO_ZEN && (kind >= FACES || zoo->quotas[kind] == 0))
        rank += FOR_UNWANTED_FACE;
    return rank;
}

ZooMove zoo_plainest_move(const Zoo *zoo, int cursor)
{
    ZooMove moves[MOST_MOVES];
    int count = zoo_find_moves(zoo, moves);
    ZooMove plainest = {0};
    for (int i = 0; i < count; i++)
        if (i == 0 || rank_of(zoo, moves[i], cursor) < rank_of(zoo, plainest, cursor))
            plainest = moves[i];
    return plainest;
}
