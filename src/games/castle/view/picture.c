/* The picture of the room: its walls and exits from the plan, and its furniture from assets/castle. */
#include "games/castle/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

static const float FLOOR_Y = 40, BACK_WALL = 150, LIFT_SECONDS = 1.6f, FIGHT_SECONDS = 0.6f;
static const Rect EVERYWHERE = {-2 * STAGE_WIDTH, -2 * STAGE_HEIGHT, 4 * STAGE_WIDTH, 4 * STAGE_HEIGHT};

static void draw_shell(DrawList *list, int room)
{
    Color wall = ROOM_WORDS[room].wall, floor = color_darker(color_mix(wall, 0xb08050ffu, 0.5f), 0.25f);
    draw_box(list, EVERYWHERE, 0, (Paint){.fill = color_darker(wall, 0.34f)});
    draw_box(list, (Rect){-BACK_WALL, EVERYWHERE.y, 2 * BACK_WALL, FLOOR_Y - EVERYWHERE.y}, 0,
             (Paint){color_darker(wall, 0.6f), wall, color_faded(INK, 0.6f), .line_width = 2});
    for (int brick = 0; brick < 70; brick++) {
        int row = brick / 7;
        if (scatter(brick + 70 * room) < 0.4f)
            draw_box(
                list,
                (Rect){(float)(brick % 7 * 40 + row % 2 * 16) - 146, FLOOR_Y - 22 - 20 * (float)row, 36, 16},
                4, (Paint){.fill = color_faded(brick % 3 ? INK : WHITE, 0.1f)});
    }
    Paint boards = {floor, color_lighter(floor, 0.2f)}, gaps = {.fill = color_faded(INK, 0.22f)};
    draw_wedge(list, (Rect){-BACK_WALL - 200, FLOOR_Y, 201, 160}, 1, boards);
    draw_wedge(list, (Rect){BACK_WALL - 1, FLOOR_Y, 201, 160}, 0, boards);
    draw_box(list, (Rect){-BACK_WALL, FLOOR_Y, 2 * BACK_WALL, 160}, 0, boards);
    for (int i = -4; i <= 4; i++)
        draw_line(list, (Point){37.5f * (float)i, FLOOR_Y}, (Point){87.5f * (float)i, FLOOR_Y + 160},
                  i * i == 16 ? 3 : 1.5f, gaps);
}

static void draw_exits(DrawList *list, const Room *room, float seconds)
{
    static const struct {
        const char *figure;
        Point at, lock;
    } PLACES[WAYS] = {{"door", {0, 40}, {0, 5}},           {"threshold", {0, 93}, {0, 80}},
                      {"side-door", {178, 62}, {178, 20}}, {"side-door", {-178, 62}, {-178, 20}},
                      {"stair-up", {104, 44}, {92, 6}},    {"stair-down", {-92, 66}, {-92, 58}}};
    for (int way = 0; way < WAYS; way++) {
        if (!room->exits[way])
            continue;
        Color beyond = room->exits[way] == WAY_OUT ? 0xffe9a0ffu
                       : room->locks[way]          ? 0x8a5630ffu
                                                   : 0x1c1230ffu;
        draw_figure(list, room->exits[way] == LIFT ? "lift-gate" : PLACES[way].figure,
                    (Stance){PLACES[way].at, 1, .mirrored = way == WEST, .tint = beyond, .seconds = seconds});
        if (room->locks[way])
            draw_figure(list, "padlock",
                        (Stance){PLACES[way].lock, 0.3f, .tint = ITEM_WORDS[room->locks[way]].tint});
    }
}

/* A beaten monster stays for the fight's last blows, and then goes up in smoke. */
static void draw_monster(const CastleView *view, const Scene *scene, float now)
{
    const Castle *castle = scene->state;
    DrawList *list = &scene->ui->draw;
    float age = now - view->fought_at, calm = scene->ui->calm ? 0 : 1;
    int monster = age < FIGHT_SECONDS ? view->fought : castle->rooms[castle->here].monster;
    if (!monster)
        return;
    float lunge = hump(progress(now - view->hurt_at + 0.15f, 0.3f)),
          blow = age < FIGHT_SECONDS ? wave(age, 5) : 0;
    Stance stance = {{8 * blow * calm, 86},
                     1.15f
                         * (ease_pop(progress(now - view->arrived_at - 0.2f, 0.35f)) + 0.35f * lunge * calm),
                     .squash = 0.025f * wave(now, 0.7f) * calm,
                     .seconds = now * calm};
    stance.wash = !castle_is_lit(castle) ? 0x080410ffu : blow > 0.5f && calm > 0 ? 0xffffffa0u : 0;
    draw_oval(list, rect_around(stance.at, 130, 20), (Paint){.fill = color_faded(INK, 0.4f), .blur = 4});
    draw_figure(list, MONSTER_WORDS[monster].figure, stance);
    if (!castle_is_lit(castle))
        draw_figure(list, "glowing-eyes", (Stance){stance.at, stance.scale});
    if (age < FIGHT_SECONDS)
        draw_figure(list, ITEM_WORDS[view->weapon].figure,
                    (Stance){{-62 + 26 * blow, 34}, 0.8f, .angle = 0.7f * blow});
}

static void draw_room(const CastleView *view, const Scene *scene, int shown, float now)
{
    const Castle *castle = scene->state;
    const Room *room = &castle->rooms[shown];
    DrawList *list = &scene->ui->draw;
    float seconds = scene->ui->calm ? 0 : now;
    bool is_indoors = ROOM_WORDS[shown].wall, is_lit = castle_is_lit(castle);
    if (is_indoors)
        draw_shell(list, is_lit ? shown : DUNGEON);
    if (is_lit)
        draw_figure(list, ROOM_WORDS[shown].figure, (Stance){.scale = 1, .seconds = seconds});
    if (is_indoors && shown != LIFT)
        draw_exits(list, room, seconds);
    if (is_lit && room->treasure)
        draw_figure(list, "hoard",
                    (Stance){{72, 72}, 0.42f + (float)room->treasure / 900, .seconds = seconds});
    if (is_lit && room->key)
        draw_figure(list, "key",
                    (Stance){{room->monster ? -100.0f : -50, 72 + 2 * wave(seconds, 0.8f)},
                             0.42f,
                             .tint = ITEM_WORDS[room->key].tint});
    float darkness = is_lit ? 0.8f * (1 - progress(now - view->lit_at, 0.6f)) : 0.8f;
    if (darkness > 0)
        draw_box(list, EVERYWHERE, 0, (Paint){.fill = color_faded(0x120a28ffu, darkness)});
    if (shown != castle->here)
        return;
    if (is_indoors && is_lit) {
        draw_circle(list, (Point){150, 60}, 110 + 5 * wave(seconds, 2.3f),
                    (Paint){.fill = 0xffb04030u, .blur = 70});
        draw_figure(list, "torch", (Stance){{152, 84}, 0.8f, -0.25f, .seconds = 2 * seconds});
    }
    if (castle->is_shopping || castle->phase == CASTLE_NAMING)
        draw_figure(list, "crow", (Stance){{-112, 94}, 0.9f, .seconds = seconds});
    draw_monster(view, scene, now);
}

static void draw_pack(const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    DrawList *list = &scene->ui->draw;
    float size = clamp_float(rect.height / 6, 24, 38);
    Rect row = cut_top(&rect, size, 0);
    for (int item = ITEMS - 1; item > TORCH; item--) {
        if (item == FOOD || !castle->owned[item])
            continue;
        Rect place = cut_right(&row, size, 3);
        draw_box(list, place, 8, (Paint){.fill = color_faded(CREAM, 0.85f), .line = INK, .line_width = 2});
        draw_emblem(list, ITEM_WORDS[item].figure, rect_scaled(place, 0.85f), ITEM_WORDS[item].tint);
    }
}

void castle_draw_picture(const CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    DrawList *list = &scene->ui->draw;
    float now = castle_now(view, scene), age = now - view->arrived_at;
    bool is_sinking = view->came_by_lift && age < LIFT_SECONDS;
    float far = 1 - ease_out(progress(view->came_by_lift && !is_sinking ? age - LIFT_SECONDS : age, 0.45f));
    float hurt = now > view->hurt_at && !scene->ui->calm ? 1 - progress(now - view->hurt_at, 0.5f) : 0,
          slide = scene->ui->calm ? 0 : 40 * far;
    int way = view->arrived_by;
    Lens lens = draw_clip(list, rect_inset(rect, 4, 4));
    draw_as_scenery(list);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0, 0}, min_float(rect.width / STAGE_WIDTH, rect.height / STAGE_HEIGHT * 1.1f));
    draw_shift(list, slide * (float)((way == EAST) - (way == WEST)) + 7 * hurt * wave(now, 14),
               slide * (float)((way == SOUTH || way == DOWN) - (way == NORTH || way == UP))
                   + (is_sinking ? 14 * age : 0));
    draw_room(view, scene, is_sinking ? LIFT : castle->here, now);
    particles_draw(&view->particles, list, now);
    if (far > 0 || hurt > 0 || castle->phase == CASTLE_DEAD)
        draw_box(list, EVERYWHERE, 0,
                 (Paint){.fill = far > 0 ? color_faded(way == WAYS ? GRAPE : NIGHT, far)
                                         : color_faded(0x701030ffu,
                                                       castle->phase == CASTLE_DEAD ? 0.5f : 0.5f * hurt)});
    draw_restore(list, lens);
    draw_box(list, rect, 12, (Paint){.line = INK, .line_width = 7});
    draw_box(list, rect_inset(rect, 2, 2), 10, (Paint){.line = 0xd9a85cffu, .line_width = 3});
    draw_pack(scene, rect_inset(rect, 11, 11));
}

/* The room where it ended: the open road, if the player got out. */
void castle_draw_ending(void *view, const Scene *scene, Rect rect)
{
    castle_draw_picture(view, scene, rect_centred(rect, rect.height * 2.4f, rect.width * 0.75f));
}
