/* The map, which fills in a floor at a time. Pressing a room walks there. */
#include "games/castle/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color PAPER = 0xf0d9a4ffu, PEN = 0x7a4a2affu;
static const Point STEPS[WAYS] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

/* Short enough for a room on a phone's map: two lines, of eight letters or four syllables. */
static const Phrase SHORT_NAMES[ROOMS] = {
    [HALLWAY] = {"복도", "Hallway"},
    [AUDIENCE_CHAMBER] = {"알현실", "Audience"},
    [GREAT_HALL] = {"대연회장", "Great hall"},
    [MEETING_ROOM] = {"회의실", "Meeting room"},
    [INNER_HALLWAY] = {"안쪽 복도", "Inner hallway"},
    [ENTRANCE] = {"입구", "Start"},
    [KITCHEN] = {"부엌", "Kitchen"},
    [STOREROOM] = {"곳간", "Pantry"},
    [LIFT] = {"승강기", "Lift"},
    [REAR_VESTIBULE] = {"뒷현관", "Rear"},
    [WAY_OUT] = {"출구", "Way out"},
    [DUNGEON] = {"지하 감옥", "Dungeon"},
    [GUARDROOM] = {"위병소", "Guard-\nroom"},
    [MASTER_BEDROOM] = {"성주의 침실", "Master bedroom"},
    [UPPER_HALLWAY] = {"위층 복도", "Upper hallway"},
    [TREASURY] = {"보물 창고", "Vault"},
    [MAIDS_BEDROOM] = {"하녀 침실", "Maids' bedroom"},
    [DRESSING_CHAMBER] = {"옷방", "Dressing chamber"},
    [LIFT_ROOM] = {"승강기 옆방", "By the lift"},
    [CHAPEL] = {"예배당", "Chapel"},
    [GLASSHOUSE] = {"온실", "Glass-\nhouse"},
    [WINE_CELLAR] = {"술 저장고", "Wine cellar"},
    [ARMOURY] = {"무기고", "Armoury"},
    [CRYPT] = {"납골당", "Crypt"},
    [LIBRARY] = {"서재", "Library"},
    [GALLERY] = {"초상화 방", "Gallery"},
    [MUSIC_ROOM] = {"음악실", "Music room"},
    [OBSERVATORY] = {"천문대", "Obser-\nvatory"},
};

static Rect place_of(const Room *room, Rect grid)
{
    return rect_part(grid, MAP_COLUMNS, MAP_ROWS, room->row * MAP_COLUMNS + room->column, 0);
}

static Point doorway(Rect place, int way)
{
    Point middle = rect_centre(place);
    return (Point){middle.x + STEPS[way].x * place.width / 2, middle.y + STEPS[way].y * place.height / 2};
}

static void draw_walked_passages(DrawList *list, const Room *room, Rect place)
{
    for (int way = 0; way < UP; way++)
        if (room->exits[way] && room->walked[way])
            draw_line(list, rect_centre(place), doorway(place, way), 9, (Paint){.fill = PEN});
}

/* Each is a red dot, or one of its key's colour. */
static void draw_untried_doors(DrawList *list, const Room *room, Rect place)
{
    for (int way = 0; way < UP; way++)
        if (room->exits[way] && !room->walked[way])
            draw_circle(list, doorway(place, way), 4.5f,
                        (Paint){room->locks[way] ? ITEM_WORDS[room->locks[way]].tint : TOMATO, .line = INK,
                                .line_width = 1});
}

static void draw_marks(DrawList *list, const Room *room, Rect box)
{
    for (int way = UP; way < WAYS; way++)
        if (room->exits[way])
            draw_star(list, (Point){rect_right(box) - 4, way == UP ? box.y + 1 : rect_bottom(box) - 1}, 8, 3,
                      0.5f,
                      (Paint){room->walked[way] ? SKY : TOMATO, .line = INK, .line_width = 1.5f,
                              .angle = way == UP ? 0 : PI});
    Rect corner = rect_around((Point){box.x + 4, box.y}, 16, 16);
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
    Rect box = rect_inset(place, clamp_float(place.width - 54, 2, 6), 5);
    float swell = is_here ? 1 + 0.2f * hump(progress(castle_now(view, scene) - view->arrived_at, 0.3f)) : 1;
    Color paper = room->seen ? CREAM : 0xb5a6b8ffu;
    Label id = text_format("room-%d", index);
    ui_focus_ring(ui, id.text, box, 6);
    draw_box(&ui->draw, rect_scaled(box, swell), 6,
             (Paint){is_here ? SUN : paper, .line = is_here ? INK : PEN, .line_width = 2});
    draw_paragraph(&ui->draw, room->seen ? SHORT_NAMES[index][ui->language] : "?", rect_inset(box, 2, 1),
                   (TextStyle){.size = 14});
    draw_marks(&ui->draw, room, box);
    Rect target = rect_centred(place, box.width, place.height);
    if (is_reachable && target.width >= TOUCH_SIZE && target.height >= TOUCH_SIZE
        && ui_widget(ui, id.text, name, (Widget){.rect = target}))
        castle_walk_to(view, scene, index);
}

static bool is_on_map(const Castle *castle, int room)
{
    return castle->rooms[room].visited && castle->rooms[room].floor == castle->rooms[castle->here].floor;
}

void castle_draw_map(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Ui *ui = scene->ui;
    Routes routes = castle_routes(castle, false);
    bool is_busy =
        castle->rooms[castle->here].monster || castle->is_shopping || view->question != ASKS_NOTHING;
    bool can_walk = scene->showing == SHOW_PLAYING && castle->phase == CASTLE_EXPLORING && !is_busy;
    draw_panel(&ui->draw, rect, PAPER);
    Rect grid = rect_inset(rect, 6, 3);
    Rect heading = cut_top(&grid, clamp_float(grid.height - MAP_ROWS * (TOUCH_SIZE + 1), 13, 30), 0);
    ui_text(ui, FLOOR_NAMES[castle->rooms[castle->here].floor + 1][ui->language], rect_inset(heading, 8, 0),
            (TextStyle){min_float(18, heading.height), PEN, .align = ALIGN_LEFT});
    draw_text(&ui->draw, SAY(ui->language, "북 ↑", "N ↑"), rect_inset(heading, 8, 0),
              (TextStyle){14, PEN, .align = ALIGN_RIGHT});
    for (int cell = 0; cell < MAP_COLUMNS * MAP_ROWS; cell++)
        draw_circle(&ui->draw, rect_centre(rect_part(grid, MAP_COLUMNS, MAP_ROWS, cell, 0)), 2,
                    (Paint){.fill = color_faded(PEN, 0.3f)});
    for (int i = 0; i < ROOMS; i++)
        if (is_on_map(castle, i))
            draw_walked_passages(&ui->draw, &castle->rooms[i], place_of(&castle->rooms[i], grid));
    for (int i = 0; i < ROOMS; i++)
        if (is_on_map(castle, i))
            draw_room(view, scene, i, place_of(&castle->rooms[i], grid), can_walk && routes.steps[i] > 0);
    for (int i = 0; i < ROOMS; i++)
        if (is_on_map(castle, i))
            draw_untried_doors(&ui->draw, &castle->rooms[i], place_of(&castle->rooms[i], grid));
}
