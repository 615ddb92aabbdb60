/* What stands round a field: the town behind, hold, next, figures, buttons. */
#include "games/blocks/view/view.h"

#include "media/motion.h"

/* Words and pieces grow and shrink with a column, and are their own size in one this wide. */
static const float USUAL_COLUMN = 3.1f * BRICK;

static void draw_dusk(DrawList *list, Rect screen, float seconds)
{
    screen = rect_inset(screen, -2, -2);
    draw_box(list, screen, 0, (Paint){.fill = 0x5b46b8ffu, .low = 0xff9f8effu});
    for (int i = 0; i < (int)(screen.width / 46); i++) {
        Point at = {screen.x + screen.width * scatter(i), screen.y + screen.height * 0.5f * scatter(i + 300)};
        draw_star(list, at, 3 + 4 * scatter(i + 50) + wave(seconds + 9 * scatter(i), 0.3f), 4, 0.4f,
                  (Paint){.fill = color_faded(WHITE, 0.5f)});
    }
    for (int layer = 0; layer < 2; layer++) { /* a skyline of stacked blocks */
        float size = layer ? 44 : 32;
        for (int i = 0; (float)i * size < screen.width; i++) {
            int floors = (layer ? 1 : 4) + (int)(scatter(i / 2 + 70 * layer) * 4 + scatter(i + 900) * 2);
            Rect tower = {screen.x + (float)i * size, rect_bottom(screen) - (float)floors * size, size + 1,
                          (float)floors * size + 8};
            draw_box(
                list, tower, 5,
                (Paint){.fill = layer ? 0x583a94ffu : 0x9a62b5ffu, .low = layer ? 0x422a78ffu : 0xb06cb0ffu});
            for (int floor = 0; floor < floors && layer; floor++)
                if (scatter(i * 9 + floor) < 0.45f)
                    draw_box(
                        list,
                        rect_around((Point){tower.x + size / 2, tower.y + ((float)floor + 0.5f) * size}, 14,
                                    14),
                        3,
                        (Paint){.fill = color_faded(
                                    SUN, 0.55f + 0.2f * wave(seconds + 20 * scatter(i + floor), 0.15f))});
        }
    }
}

static float readable(float size)
{
    return max_float(size, SMALLEST_TEXT_SIZE);
}

/* Returns the room inside it. */
static Rect draw_tray(DrawList *list, Rect rect, const char *name, float unit)
{
    draw_box(list, rect, 11 * unit, (Paint){WHITE, SAND, INK, .line_width = 2.5f * unit});
    Rect heading = cut_top(&rect, max_float(19, 24 * unit), -3);
    draw_text(list, name, rect_inset(heading, 4, 0), (TextStyle){.size = readable(15 * unit)});
    draw_box(list, rect_inset(rect, 4.5f * unit, 4.5f * unit), 7 * unit, (Paint){.fill = 0x2d2255ffu});
    return rect_inset(rect, 5 * unit, 5 * unit);
}

/* A tray that lies on its side shows as many of the coming pieces as it has room for. */
static void draw_queue(DrawList *list, const Side *side, Rect tray, float brick, bool is_sideways)
{
    int count = PREVIEWS;
    if (is_sideways)
        count = clamp_int((int)(tray.width / (4.2f * brick)), 1, PREVIEWS);
    else
        brick = min_float(brick, tray.height / PREVIEWS / 2.3f);
    for (int i = 0; i < count; i++) {
        Rect place = is_sideways ? rect_part(tray, count, 1, i, 0) : rect_part(tray, 1, count, i, 0);
        blocks_draw_shape(list, side->queue[i], rect_centre(place), i == 0 ? brick : 0.87f * brick,
                          SHAPE_COLORS[side->queue[i]]);
    }
}

static void draw_trays(const Scene *scene, int seat, const SideLayout *layout)
{
    const Side *side = &((const Blocks *)scene->state)->sides[seat];
    DrawList *list = &scene->ui->draw;
    Language language = scene->ui->language;
    float unit = layout->hold.width / USUAL_COLUMN, brick = layout->is_stacked ? 8 : 15 * unit;
    Rect hold = draw_tray(list, layout->hold, SAY(language, "맡김", "Hold"), unit);
    Rect next = draw_tray(list, layout->next, SAY(language, "다음", "Next"), unit);
    if (scene->paused)
        return;
    if (side->held != NO_SHAPE)
        blocks_draw_shape(list, side->held, rect_centre(hold), brick,
                          SHAPE_COLORS[side->has_held ? SHAPE_GARBAGE : side->held]);
    draw_queue(list, side, next, brick, layout->is_stacked);
}

static void draw_facts(const Scene *scene, int seat, const SideLayout *layout)
{
    Ui *ui = scene->ui;
    Fact facts[MOST_FACTS];
    int count = blocks_facts(scene->state, seat, ui->language, facts);
    if (layout->is_stacked) { /* there is room for the first alone */
        ui_text(ui, text_format("%s %s", facts[0].name, facts[0].value.text).text, layout->facts,
                (TextStyle){16, WHITE, .outline = INK});
        return;
    }
    float unit = layout->facts.width / USUAL_COLUMN;
    draw_box(&ui->draw, layout->facts, 11 * unit, (Paint){WHITE, SAND, INK, .line_width = 2.5f * unit});
    for (int i = 0; i < count; i++) {
        Rect row = rect_part(rect_inset(layout->facts, 4, 6), 1, count, i, 3);
        ui_describe(ui, text_format("figure-%d-%d", seat, i).text,
                    text_format("%s %s", facts[i].name, facts[i].value.text).text, row);
        draw_text(&ui->draw, facts[i].name, cut_top(&row, row.height * 0.42f, 0),
                  (TextStyle){readable(14 * unit), .color = FADED_INK});
        draw_text(&ui->draw, facts[i].value.text, row, (TextStyle){.size = readable(22 * unit)});
    }
}

static void draw_name(const Scene *scene, int seat, Rect rect)
{
    ui_text(scene->ui, blocks_seat_name(scene->state, seat, scene->ui->language), rect,
            (TextStyle){rect.height * 0.85f, WHITE, .outline = INK});
}

/* It grows with a large field, but never shrinks with a small one. */
static void draw_start_card(const Scene *scene, int seat, const SideLayout *layout)
{
    const float row_height = 32; /* in which a long line can wrap */
    bool is_short = layout->field.height < 330;
    float start_height = is_short ? TOUCH_SIZE + 4 : 58, gap = is_short ? 6 : 12;
    Ui *ui = scene->ui;
    Legend legend = blocks_legend(scene, seat);
    float zoom = max_float(1, layout->scale);
    Lens lens = draw_zoom(&ui->draw, rect_centre(layout->field), zoom);
    Rect card = rect_inset(rect_scaled(layout->field, 1 / zoom), is_short ? -2 : 3, 0);
    Rect rest = rect_centred(card, card.width, row_height * (float)legend.count + gap + start_height);
    Rect start = rect_centred(cut_bottom(&rest, start_height, gap), card.width * 0.85f, start_height);
    ui_legend(ui, &legend, rest, WHITE);
    if (seat == 0
        && ui_button(ui, "start", start,
                     (Button){SAY(ui->language, "시작", "Start"), ICON_PLAY, .color = SUN}))
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
    draw_restore(&ui->draw, lens);
}

static void draw_side(const BlocksView *view, const Scene *scene, int seat, const SideLayout *layout)
{
    const Blocks *game = scene->state;
    draw_facts(scene, seat, layout);
    if (layout->hold.width > 0)
        draw_trays(scene, seat, layout);
    if (layout->name.width > 0)
        draw_name(scene, seat, layout->name);
    blocks_draw_field(view, scene, seat, layout->field);
    bool is_played = scene->showing == SHOW_PLAYING && (seat == 0 || game->rival == SECOND_PLAYER);
    if (game->phase == BLOCKS_WAITING && is_played && !scene->paused)
        draw_start_card(scene, seat, layout);
    if (layout->rival.width > 0) {
        draw_name(scene, 1, layout->rival_name);
        blocks_draw_field(view, scene, 1, layout->rival);
    }
}

static void draw_button(const BlocksView *view, Ui *ui, int key, Rect rect)
{
    static const struct {
        Icon icon;
        Color color;
    } looks[PLAY_KEYS] = {
        [PLAY_LEFT] = {ICON_BACK, CREAM},       [PLAY_RIGHT] = {ICON_NEXT, CREAM},
        [PLAY_SOFT] = {ICON_DOWN, CREAM},       [PLAY_HARD] = {ICON_DROP, SUN},
        [PLAY_TURN] = {ICON_REDO, 0x9bdcffffu}, [PLAY_TURN_BACK] = {ICON_UNDO, 0x9bdcffffu},
        [PLAY_HOLD] = {ICON_SWAP, 0xffb3cdffu},
    };
    bool is_down = false;
    for (int i = 0; i < MOST_FINGERS; i++)
        is_down |= view->fingers[i].is_down && !view->fingers[i].is_drag && view->fingers[i].key == key;
    rect = rect_moved(rect, 0, is_down ? 2 : 0);
    Color color = color_darker(looks[key].color, is_down ? 0.2f : 0);
    draw_box(&ui->draw, rect, 15, (Paint){color_lighter(color, 0.4f), color, INK, .line_width = 3});
    draw_icon(&ui->draw, looks[key].icon, rect_centre(rect), 25, INK);
    ui_describe(ui, text_format("touch-%d", key).text, "", rect);
}

void blocks_draw_screen(const BlocksView *view, const Scene *scene, Rect screen)
{
    BlocksLayout layout = blocks_layout(scene);
    draw_dusk(&scene->ui->draw, screen, scene->ui->calm ? 0 : blocks_now(view, scene));
    for (int key = 0; key < PLAY_KEYS; key++)
        if (layout.buttons[key].width > 0)
            draw_button(view, scene->ui, key, layout.buttons[key]);
    for (int seat = 0; seat < layout.side_count; seat++)
        draw_side(view, scene, seat, &layout.sides[seat]);
}
