/* The map, which fills in a floor at a time. Pressing a room walks there. */
#include "games/castle/view.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color PAPER = 0xf0d9a4ffu, PEN = 0x7a4a2affu;
static const Point STEPS[WAYS] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

static Rect place_of(const Room *room, Rect grid)
{
    return rect_part(grid, MAP_COLUMNS, MAP_ROWS, room->row * MAP_COLUMNS + room->column, 0);
}

/* An exit that has been walked is a solid line, and one that has not is a red stub. */
static void draw_passages(DrawList *list, const Room *room, Rect place)
{
    Point middle = rect_centre(place);
    for (int way = 0; way < UP; way++) {
        Point end = {middle.x + STEPS[way].x * (place.width / 2 - 1),
                     middle.y + STEPS[way].y * (place.height / 2 - 1)};
        if (!room->exits[way])
            continue;
        draw_line(list, middle, end, room->walked[way] ? 7 : 3,
                  (Paint){.fill = room->walked[way] ? PEN : TOMATO});
        if (!room->walked[way])
            draw_circle(list, end, 4,
                        (Paint){room->locks[way] ? ITEM_WORDS[room->locks[way]].tint : TOMATO, .line = INK,
                                .line_width = 1});
    }
}

static void draw_marks(DrawList *list, const Room *room, Rect box)
{
    for (int way = UP; way < WAYS; way++)
        if (room->exits[way])
            draw_star(list, (Point){rect_right(box) - 1, way == UP ? box.y + 3 : rect_bottom(box) - 3}, 8, 3,
                      0.5f,
                      (Paint){room->walked[way] ? SKY : TOMATO, .line = INK, .line_width = 1.5f,
                              .angle = way == UP ? 0 : PI});
    Rect corner = rect_around((Point){box.x + 2, box.y + 2}, 17, 17);
    if (room->monster)
        draw_emblem(list, "skull", corner, 0);
    else if (room->seen && (room->key || room->treasure))
        draw_emblem(list, room->key ? "key" : "coin", corner, ITEM_WORDS[room->key].tint);
}

static void draw_room(CastleView *view, const Scene *scene, int index, Rect place, bool is_reachable)
{
    const Castle *castle = scene->state;
    const Room *room = &castle->rooms[index];
    Ui *ui = scene->ui;
    bool is_here = index == castle->here;
    const char *name = room->seen ? ROOM_WORDS[index].name[ui->language] : "?";
    Rect box =
        rect_scaled(rect_inset(place, 5, 6),
                    is_here ? ease_pop(progress(castle_now(view, scene) - view->arrived_at, 0.3f)) : 1);
    Label id = text_format("room-%d", index);
    ui_focus_ring(ui, id.text, box, 6);
    draw_box(&ui->draw, box, 6,
             (Paint){is_here      ? SUN
                     : room->seen ? CREAM
                                  : 0xb5a6b8ffu,
                     .line = is_here ? INK : PEN, .line_width = is_here ? 3 : 2});
    TextStyle style = {.size = 13};
    for (Span rest = span_of(name); rest.size;) /* no word is broken */
        style.size = min_float(style.size, (box.width - 6) / text_width(span_cut(&rest, ' '), FACE_ROUND, 1));
    draw_paragraph(&ui->draw, name, rect_inset(box, 2.5f, 2), style);
    draw_marks(&ui->draw, room, box);
    if (is_reachable && place.width >= TOUCH_SIZE && place.height >= TOUCH_SIZE
        && ui_widget(ui, id.text, name, (Widget){.rect = place}))
        castle_walk_to(view, scene, index);
}

void castle_draw_map(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Ui *ui = scene->ui;
    Routes routes = castle_routes(castle, false);
    bool can_walk = scene->showing == SHOW_PLAYING && castle->phase == CASTLE_EXPLORING
                    && !castle->rooms[castle->here].monster;
    draw_panel(&ui->draw, rect, PAPER);
    Rect grid = rect_inset(rect, 8, 5),
         heading = cut_top(&grid, clamp_float(grid.height - 3 * TOUCH_SIZE, 14, 30), 0);
    ui_text(ui, FLOOR_NAMES[castle->rooms[castle->here].floor + 1][ui->language], rect_inset(heading, 8, 0),
            (TextStyle){min_float(18, heading.height), PEN, .align = ALIGN_LEFT});
    draw_text(&ui->draw, SAY(ui->language, "북 ↑", "N ↑"), rect_inset(heading, 8, 0),
              (TextStyle){14, PEN, .align = ALIGN_RIGHT});
    for (int cell = 0; cell < MAP_COLUMNS * MAP_ROWS; cell++)
        draw_circle(&ui->draw, rect_centre(rect_part(grid, MAP_COLUMNS, MAP_ROWS, cell, 0)), 2,
                    (Paint){.fill = color_faded(PEN, 0.3f)});
    for (int i = 0; i < 2 * ROOMS; i++) {
        const Room *room = &castle->rooms[i % ROOMS];
        if (!room->visited || room->floor != castle->rooms[castle->here].floor)
            continue;
        if (i < ROOMS)
            draw_passages(&ui->draw, room, place_of(room, grid));
        else
            draw_room(view, scene, i % ROOMS, place_of(room, grid), can_walk && routes.steps[i % ROOMS] > 0);
    }
}
