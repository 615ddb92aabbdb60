/* The map, which fills in a floor at a time. Pressing a room walks there. */
#include "games/castle/view/screen/screen.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color PAPER = 0xf0d9a4ffu;

/* Pixels. A room's box is narrower than its place, to leave room for passages, if its name still fits. */
enum {
    PASSAGE_WIDTH = 9,
    NAME_WIDTH = 54,
    LEAST_SIDE_GAP = 2,
    MOST_SIDE_GAP = 6,
    TOP_GAP = 5,
    MARK_SIZE = 16,
    LOWEST_HEADING = 13, /* it gets what is left once the rooms are tall enough to press */
    TALLEST_HEADING = 30,
};

static const Point STEPS[COMPASS_WAYS] = {
    [NORTH] = {0, -1}, [SOUTH] = {0, 1}, [EAST] = {1, 0}, [WEST] = {-1, 0}};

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
    return rect_part(grid, MAP_COLUMNS, MAP_ROWS, room->place.row * MAP_COLUMNS + room->place.column, 0);
}

/* The middle of one edge of a room's place, where its neighbour's passage meets its own. */
static Point doorway(Rect place, int way)
{
    Point middle = rect_centre(place);
    return (Point){middle.x + STEPS[way].x * place.width / 2, middle.y + STEPS[way].y * place.height / 2};
}

static void draw_walked_passages(DrawList *list, const Room *room, Rect place)
{
    for (int way = 0; way < COMPASS_WAYS; way++)
        if (room->exits[way] && room->walked[way])
            draw_line(list, rect_centre(place), doorway(place, way), PASSAGE_WIDTH, (Paint){.fill = MAP_PEN});
}

/* Each is a red dot, or one of its key's colour. */
static void draw_untried_doors(DrawList *list, const Room *room, Rect place)
{
    for (int way = 0; way < COMPASS_WAYS; way++) {
        if (!room->exits[way] || room->walked[way])
            continue;
        int key = room->locks[way];
        Color color = key ? ITEM_WORDS[key].tint : TOMATO;
        draw_circle(list, doorway(place, way), 4.5f, (Paint){.fill = color, .line = INK, .line_width = 1});
    }
}

/* A triangle that points up or down, red until it has been tried. */
static void draw_stair(DrawList *list, const Room *room, Way way, Point at, float angle)
{
    if (!room->exits[way])
        return;
    Color color = room->walked[way] ? SKY : TOMATO;
    draw_star(list, at, 8, 3, 0.5f, (Paint){.fill = color, .line = INK, .line_width = 1.5f, .angle = angle});
}

/* Stairs at the right corners, and at the top left whatever is waiting in the room. */
static void draw_marks(DrawList *list, const Room *room, Rect box)
{
    draw_stair(list, room, UP, (Point){rect_right(box) - 4, box.y + 1}, 0);
    draw_stair(list, room, DOWN, (Point){rect_right(box) - 4, rect_bottom(box) - 1}, PI);
    Rect corner = rect_around((Point){box.x + 4, box.y}, MARK_SIZE, MARK_SIZE);
    if (room->monster)
        draw_emblem(list, "skull", corner, 0);
    else if (room->seen && room->key)
        draw_emblem(list, "key", corner, ITEM_WORDS[room->key].tint);
    else if (room->seen && room->treasure)
        draw_emblem(list, "coin", corner, 0);
}

/* The room that the player is in is yellow, and swells for a moment on arriving. */
static void draw_room_box(const CastleView *view, const Scene *scene, int index, Rect box)
{
    const Castle *castle = scene->state;
    Paint paint = {.fill = castle->rooms[index].seen ? CREAM : UNSEEN_ROOM, .line = MAP_PEN, .line_width = 2};
    float swell = 1;
    if (index == castle->here) {
        paint.fill = SUN;
        paint.line = INK;
        swell += 0.2f * hump(progress(castle_now(view, scene) - view->arrived_at, 0.3f));
    }
    draw_box(&scene->ui->draw, rect_scaled(box, swell), 6, paint);
}

/* A room is a button only if it can be walked to, and is large enough for a finger. */
static void draw_room(CastleView *view, const Scene *scene, int index, Rect place, bool is_reachable)
{
    const Castle *castle = scene->state;
    const Room *room = &castle->rooms[index];
    Ui *ui = scene->ui;
    const char *name = "?";
    const char *short_name = "?";
    if (room->seen) {
        name = ROOM_WORDS[index].name[ui->language];
        short_name = SHORT_NAMES[index][ui->language];
    }
    Label id = text_format("room-%d", index);
    Rect box =
        rect_inset(place, clamp_float(place.width - NAME_WIDTH, LEAST_SIDE_GAP, MOST_SIDE_GAP), TOP_GAP);
    ui_focus_ring(ui, id.text, box, 6);
    draw_room_box(view, scene, index, box);
    draw_paragraph(&ui->draw, short_name, rect_inset(box, 2, 1), (TextStyle){.size = 14});
    draw_marks(&ui->draw, room, box);

    Rect target = rect_centred(place, box.width, place.height);
    if (!is_reachable || target.width < TOUCH_SIZE || target.height < TOUCH_SIZE)
        return;
    if (ui_widget(ui, id.text, name, (Widget){.rect = target}))
        castle_walk_to(view, scene, index);
}

/* The paper, its heading, and a dot wherever a room could be. Returns the part that the rooms go in. */
static Rect draw_sheet(Ui *ui, Rect rect, int floor)
{
    Rect grid = rect_inset(rect, 6, 3);
    float height = clamp_float(grid.height - MAP_ROWS * (TOUCH_SIZE + 1), LOWEST_HEADING, TALLEST_HEADING);
    Rect heading = rect_inset(cut_top(&grid, height, 0), 8, 0);
    draw_panel(&ui->draw, rect, PAPER);
    ui_text(ui, floor_name(floor, ui->language), heading,
            (TextStyle){.size = min_float(18, heading.height), .color = MAP_PEN, .align = ALIGN_LEFT});
    draw_text(&ui->draw, SAY(ui->language, "북 ↑", "N ↑"), heading,
              (TextStyle){.size = 14, .color = MAP_PEN, .align = ALIGN_RIGHT});
    for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
        Point middle = rect_centre(rect_part(grid, MAP_COLUMNS, MAP_ROWS, i, 0));
        draw_circle(&ui->draw, middle, 2, (Paint){.fill = color_faded(MAP_PEN, 0.3f)});
    }
    return grid;
}

/* In three layers: passages lie under the rooms, and untried doors over them. */
void castle_draw_map(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Ui *ui = scene->ui;
    Routes routes = castle_routes(castle, STOP_AT_MONSTERS);
    bool is_busy = room_here(castle)->monster || castle->is_shopping || view->question != ASKS_NOTHING;
    bool can_walk = scene->showing == SHOW_PLAYING && castle->phase == CASTLE_EXPLORING && !is_busy;
    Rect grid = draw_sheet(ui, rect, room_here(castle)->place.floor);
    for (int i = 0; i < ROOMS; i++)
        if (room_is_on_map(castle, i))
            draw_walked_passages(&ui->draw, &castle->rooms[i], place_of(&castle->rooms[i], grid));
    for (int i = 0; i < ROOMS; i++)
        if (room_is_on_map(castle, i))
            draw_room(view, scene, i, place_of(&castle->rooms[i], grid), can_walk && routes.steps[i] > 0);
    for (int i = 0; i < ROOMS; i++)
        if (room_is_on_map(castle, i))
            draw_untried_doors(&ui->draw, &castle->rooms[i], place_of(&castle->rooms[i], grid));
}
