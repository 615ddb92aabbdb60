/* The panel that shows what the mode asks for: the quotas, or the task, or the rival to outlast. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

/* ---- Quotas ---- */

typedef struct {
    Color paper, ink;
    Mood mood;
} QuotaLook;

static const QuotaLook QUOTA_MET = {.paper = 0xc9f0b0ffu, .ink = 0x23862fffu, .mood = MOOD_BLINK}; /* green */
static const QuotaLook ONE_LEFT = {.paper = 0xffd9d0ffu, .ink = 0xe01414ffu, .mood = MOOD_WORRIED}; /* red */
static const QuotaLook MANY_LEFT = {.paper = SAND, .ink = INK, .mood = MOOD_CALM};

static QuotaLook look_of_quota(int left)
{
    if (left == 0)
        return QUOTA_MET;
    if (left == 1)
        return ONE_LEFT;
    return MANY_LEFT;
}

/* Cuts a square for the face off `rest`, and leaves the room under it or beside it for the number. */
static Rect cut_portrait(Rect *rest, bool is_stacked)
{
    if (is_stacked) {
        float size = min_float(rest->width, rest->height * 0.62f);
        return rect_centred(cut_top(rest, size, 0), size, size);
    }
    float size = min_float(rest->height, rest->width * 0.56f);
    return rect_centred(cut_left(rest, size, 0), size, size);
}

/* A face, and how many of it are left to catch. It bulges for a moment as that changes. */
static void draw_quota(const ZooView *view, const Scene *scene, int face, Rect place, float now)
{
    enum { LARGEST_NUMBER_SIZE = 24 };
    const float bulge_seconds = 0.3f;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    int left = zoo->quotas[face];
    QuotaLook look = look_of_quota(left);
    Label spoken = text_format(SAY(ui->language, "%s %d마리 남음", "%s: %d to go"),
                               CHARACTERS[face].species[ui->language], left);
    ui_describe(ui, text_format("quota-%d", face).text, spoken.text, place);
    draw_box(&ui->draw, place, 10, (Paint){.fill = look.paper});

    float bulge = 0;
    if (!ui->calm)
        bulge = hump(progress(now - view->quota_changed_at[face], bulge_seconds));
    Lens lens = draw_zoom(&ui->draw, rect_centre(place), 1 + 0.25f * bulge);
    bool is_stacked = place.height > place.width * 0.85f;
    Rect number = rect_inset(place, 3, 2);
    Rect portrait = cut_portrait(&number, is_stacked);
    zoo_draw_plain_face(&ui->draw, face, look.mood, portrait);
    float size = min_float(LARGEST_NUMBER_SIZE, number.height * 1.05f);
    if (left == 0)
        draw_icon(&ui->draw, ICON_CHECK, rect_centre(number), size * 0.9f, look.ink);
    else
        draw_text(&ui->draw, text_format("%d", left).text, number,
                  (TextStyle){.size = size, .color = look.ink});
    draw_restore(&ui->draw, lens);
}

static void draw_quotas_in_a_row(const ZooView *view, const Scene *scene, Rect rect, float now)
{
    enum { GAP = 3 };
    for (int face = 0; face < FACES; face++)
        draw_quota(view, scene, face, rect_part(rect, FACES, 1, face, GAP), now);
}

/* Seven faces leave one of eight places free: the first, which gets a heading. */
static void draw_quotas_in_a_grid(const ZooView *view, const Scene *scene, Rect rect, float now)
{
    enum { COLUMNS = 2, ROWS = 4, GAP = 4 };
    for (int face = 0; face < FACES; face++)
        draw_quota(view, scene, face, rect_part(rect, COLUMNS, ROWS, face + 1, GAP), now);
    Rect heading = rect_inset(rect_part(rect, COLUMNS, ROWS, 0, GAP), 4, 2);
    draw_paragraph(&scene->ui->draw, SAY(scene->ui->language, "잡을\n얼굴", "Still\nto catch"), heading,
                   (TextStyle){.size = 17, .color = FADED_INK});
}

/* ---- A task ---- */

/* A task that was passed shows its stars, and one that was missed a cross. The rest are dots. */
static void draw_task_mark(DrawList *list, const Zoo *zoo, int task, Rect place)
{
    const float star_size = 17;
    const float digit_width = 9;
    int task_in_hand = zoo->level - 1;
    if (zoo->stars[task] > 0) {
        Rect digit = rect_centred(place, star_size + digit_width, place.height);
        Rect star = cut_left(&digit, star_size, 0);
        zoo_draw_star(list, rect_centre(star), star_size / 2);
        draw_text(list, text_number(zoo->stars[task]).text, digit, (TextStyle){.size = 14});
    } else if (task < task_in_hand || (task == task_in_hand && zoo->has_failed)) {
        draw_icon(list, ICON_CROSS, rect_centre(place), 13, FADED_INK);
    } else {
        Color color = task == task_in_hand ? MINT : SAND;
        draw_circle(list, rect_centre(place), 5,
                    (Paint){.fill = color, .line = FADED_INK, .line_width = 1.5f});
    }
}

/* Its words, how much is left of it, and a mark for each of the ten. */
static void draw_task(const Scene *scene, Rect rect, bool upright)
{
    enum { MARK_HEIGHT = 19, COUNT_WIDTH = 52, CAPTION_HEIGHT = 18, LARGEST_COUNT_SIZE = 44 };
    const Color count_green = 0x1d7f63ffu;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Label aim = zoo_aim(zoo, ui->language);
    int mark_rows = upright ? 1 : 2;
    Rect marks = cut_bottom(&rect, (float)mark_rows * MARK_HEIGHT, 1);
    Rect count;
    if (upright) {
        count = cut_right(&rect, COUNT_WIDTH, 4);
        ui_paragraph(ui, aim.text, rect, (TextStyle){.size = 17});
    } else {
        count = cut_bottom(&rect, rect.height * 0.42f, 0);
        Rect caption = cut_top(&count, CAPTION_HEIGHT, 0);
        ui_paragraph(ui, aim.text, rect, (TextStyle){.size = 21});
        draw_text(&ui->draw, SAY(ui->language, "목표까지", "To go"), caption,
                  (TextStyle){.size = 15, .color = FADED_INK});
    }
    TextStyle count_style = {.size = min_float(LARGEST_COUNT_SIZE, count.height), .color = count_green};
    ui_text(ui, text_number(zoo_task_left(zoo)).text, count, count_style);
    for (int task = 0; task < TASKS; task++)
        draw_task_mark(&ui->draw, zoo, task, rect_part(marks, TASKS / mark_rows, mark_rows, task, 0));
}

/* ---- A rival ---- */

/* A dot of colour for each resting tile. */
static void draw_glimpse(const Scene *scene, const Zoo *rival, Rect board)
{
    DrawList *list = &scene->ui->draw;
    draw_box(list, board, 4, (Paint){.fill = color_darker(ZOO_SEAT_COLORS[1], 0.4f)});
    if (rival->phase == PHASE_WAITING || scene->paused)
        return; /* it was dealt the same tiles, so it would give the hidden board away */
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = rival->tiles[cell];
        if (tile.motion == MOTION_RESTING)
            draw_box(list, rect_part(board, GRID_SIDE, GRID_SIDE, cell, 1), 2,
                     (Paint){.fill = CHARACTERS[tile.kind].color});
    }
}

/* The rival's name over their bar, and a glimpse of their board. */
static void draw_rival(const Scene *scene, Rect rect, bool upright)
{
    enum { NAME_HEIGHT = 22, NAME_AND_BAR_HEIGHT = 44, ROOM_ABOVE_GLIMPSE = 52 };
    const Zoo *rival = zoo_other_board(scene->state);
    Ui *ui = scene->ui;
    float side;
    Rect glimpse;
    if (upright) {
        side = min_float(rect.width, rect.height);
        glimpse = cut_left(&rect, side, 10);
    } else {
        side = min_float(rect.width, rect.height - ROOM_ABOVE_GLIMPSE);
        glimpse = cut_bottom(&rect, side, 6);
    }
    draw_glimpse(scene, rival, rect_centred(glimpse, side, side));

    rect = rect_centred(rect, rect.width, NAME_AND_BAR_HEIGHT);
    Label name = zoo_heading_in(scene, rival, rect.width);
    int percent = zoo_bar_percent(rival);
    ui_describe(ui, "rival", text_format("%s %d%%", name.text, percent).text, rect);
    Rect name_row = cut_top(&rect, NAME_HEIGHT, 4);
    draw_text(&ui->draw, name.text, name_row, (TextStyle){.size = 18});
    zoo_draw_small_bar(&ui->draw, rect, (float)percent / 100, TOMATO);
}

void zoo_draw_goals(const ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    enum { MARGIN = 7, UPRIGHT_MARGIN_Y = 5 };
    const Zoo *zoo = scene->state;
    float margin_y = layout.upright ? UPRIGHT_MARGIN_Y : MARGIN;
    Rect inside = rect_inset(layout.goals, MARGIN, margin_y);
    draw_panel(&scene->ui->draw, layout.goals, CREAM);
    if (zoo->mode == ZOO_QUEST)
        draw_task(scene, inside, layout.upright);
    else if (zoo->mode == ZOO_VERSUS)
        draw_rival(scene, inside, layout.upright);
    else if (layout.upright)
        draw_quotas_in_a_row(view, scene, inside, now);
    else
        draw_quotas_in_a_grid(view, scene, inside, now);
}
