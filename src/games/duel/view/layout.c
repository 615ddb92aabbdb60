/* Where the board, the two panels and the line of news go, on a screen of any shape. */
#include "games/duel/view/view.h"

#include "base/numbers.h"

enum {
    MARGIN_X = 6,
    MARGIN_Y = 4,
    PANEL_GAP = 4,
    NEWS_GAP = 2,
    BOARD_FRAME = 10, /* the room for it, on each side */
};

/* The largest board that fits, with its frame. */
static Rect board_in(Rect rect)
{
    float side = min_float(rect.width, rect.height) - 2 * BOARD_FRAME;
    return rect_centred(rect, side, side);
}

/* The badges go under the board; or down both sides of it, if that leaves it larger. */
static void fit_belts_and_board(DuelLayout *layout, Rect room)
{
    enum { THINNEST_BELT = 32 };
    float spare = room.height - room.width;
    if (spare > -THINNEST_BELT) {
        layout->belts[0] = cut_bottom(&room, clamp_float(spare, THINNEST_BELT, 2 * TOUCH_SIZE), 0);
    } else {
        float width = max_float(THINNEST_BELT, -spare / 2);
        layout->belts[0] = cut_left(&room, width, 0);
        layout->belts[1] = cut_right(&room, width, 0);
    }
    layout->board = board_in(room);
}

/* From the top: the rival, the news, the board, the player, and the player's skills. */
static DuelLayout upright_layout(Rect area, bool has_skill_buttons, int badges)
{
    enum {
        WIDEST = 460,
        TALLEST = 760,
        SNUG_HEIGHT = 578, /* on a taller screen, each panel gets a quarter of what is spare, */
        MOST_SPARE = 20,   /* up to this */
        RIVAL_HEIGHT = 84,
        PLAYER_HEIGHT = 66,
        NEWS_HEIGHT = TOUCH_SIZE,
    };
    Rect rest = rect_centred(area, WIDEST, TALLEST);
    float spare = clamp_float((rest.height - SNUG_HEIGHT) / 4, 0, MOST_SPARE);
    float skills = has_skill_buttons ? TOUCH_SIZE + PANEL_GAP : 0;

    DuelLayout layout = {.upright = true};
    layout.panels[1] = cut_top(&rest, RIVAL_HEIGHT + spare, PANEL_GAP);
    layout.panels[0] = cut_bottom(&rest, PLAYER_HEIGHT + skills + spare, PANEL_GAP);
    layout.news = cut_top(&rest, NEWS_HEIGHT, NEWS_GAP);
    layout.board = board_in(rest);
    if (badges > 0)
        fit_belts_and_board(&layout, rest);

    /* A portrait is a square at one end of its panel, so that the two face each other. */
    Rect player = layout.panels[0];
    Rect rival = layout.panels[1];
    player.height -= skills;
    layout.portraits[0] = cut_left(&player, player.height, 0);
    layout.portraits[1] = cut_right(&rival, rival.height, 0);
    return layout;
}

/* Over the player's head: as many rows as the badges need, in up to half of the portrait's room. */
static Rect cut_belt(Rect *portrait, int badges)
{
    int in_a_row = max_int(1, (int)(portrait->width / TOUCH_SIZE));
    int rows = (badges + in_a_row - 1) / in_a_row;
    return cut_top(portrait, min_float((float)(rows * TOUCH_SIZE), portrait->height / 2), 0);
}

/* A column on each side of the board, in which a fighter stands on its panel. The news is underneath. */
static DuelLayout sideways_layout(Rect area, int badges)
{
    enum {
        WIDEST = 1060,
        TALLEST = 620,
        NEWS_HEIGHT = 46,
        NEWS_ROOM = NEWS_HEIGHT + 2 * NEWS_GAP,
        NARROWEST_COLUMN = 136, /* with its gap */
        NARROW_COLUMN = 200,    /* a wider one is roomy */
        WIDEST_COLUMN = 270,
        ROOMY_GAPS = 28, /* on both sides of the board together */
        PANEL_HEIGHT = 206,
        ROOMY_PANEL_HEIGHT = 250,
    };
    Rect rest = rect_centred(area, WIDEST, TALLEST);
    float side = min_float(rest.height - NEWS_ROOM, rest.width - 2 * NARROWEST_COLUMN);
    float column = min_float((rest.width - side) / 2 - PANEL_GAP, WIDEST_COLUMN);
    float gaps = 2 * PANEL_GAP;
    float panel_height = PANEL_HEIGHT;
    if (column > NARROW_COLUMN) {
        gaps = ROOMY_GAPS;
        panel_height = ROOMY_PANEL_HEIGHT;
    }
    rest = rect_centred(rest, side + 2 * column + gaps, side + NEWS_ROOM);

    DuelLayout layout = {0};
    layout.panels[0] = cut_left(&rest, column, PANEL_GAP);
    layout.panels[1] = cut_right(&rest, column, PANEL_GAP);
    layout.news = cut_bottom(&rest, NEWS_HEIGHT, NEWS_GAP);
    layout.board = board_in(rest);
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        Rect *panel = &layout.panels[seat];
        layout.portraits[seat] = cut_top(panel, panel->height - panel_height, 0);
    }
    layout.belts[0] = cut_belt(&layout.portraits[0], badges);
    return layout;
}

DuelLayout duel_layout(const Scene *scene)
{
    Rect area = rect_inset(scene->area, MARGIN_X, MARGIN_Y);
    Badge badges[MOST_BADGES];
    int count = duel_list_badges(scene->state, 0, badges);
    if (area.height > area.width)
        return upright_layout(area, scene->showing != SHOW_PREVIEW, count);
    return sideways_layout(area, count);
}

Rect duel_cell_rect(Rect board, int cell)
{
    int place = row_of(cell) * DUEL_SIDE + column_of(cell); /* cells are numbered eight to a row */
    return rect_part(board, DUEL_SIDE, DUEL_SIDE, place, 0);
}
