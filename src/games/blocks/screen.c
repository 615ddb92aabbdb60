/* Where everything goes, and what stands round a field: the town behind, hold, next, figures, buttons. */
#include "games/blocks/view.h"

#include "media/motion.h"

/* In a field's own units. A side is a field between two columns. */
static const float COLUMN = 3.1f * BRICK, COLUMN_GAP = 12, HEADROOM = 1.1f * BRICK, FOOTROOM = 14;
static const float BUTTON_HEIGHT = 50, CLUSTER_WIDTH = 150;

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

static Rect draw_tray(DrawList *list, Rect rect, const char *name)
{
    draw_box(list, rect, 11, (Paint){WHITE, SAND, INK, .line_width = 2.5f});
    draw_text(list, name, rect_inset(cut_top(&rect, 24, -3), 4, 0), (TextStyle){.size = 15});
    draw_box(list, rect_inset(rect, 4.5f, 4.5f), 7, (Paint){.fill = 0x2d2255ffu});
    return rect_inset(rect, 5, 5);
}

static void draw_figures(const Scene *scene, int seat, Rect column)
{
    Ui *ui = scene->ui;
    Figure figures[MOST_FIGURES];
    int count = blocks_figures(scene->state, seat, ui->language, figures);
    Rect rest = cut_bottom(&column, 46 * (float)count + 10, 0);
    draw_box(&ui->draw, rest, 11, (Paint){WHITE, SAND, INK, .line_width = 2.5f});
    rest = rect_inset(rest, 5, 7);
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rest, 42, 4);
        ui_describe(ui, text_format("figure-%d-%d", seat, i).text,
                    text_format("%s %s", figures[i].name, figures[i].value.text).text, row);
        draw_text(&ui->draw, figures[i].name, cut_top(&row, 17, 0), (TextStyle){14, .color = FADED_INK});
        draw_text(&ui->draw, figures[i].value.text, row, (TextStyle){.size = 22});
    }
}

static void draw_columns(const Scene *scene, int seat, Rect left, Rect right)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[seat];
    DrawList *list = &scene->ui->draw;
    Language language = scene->ui->language;
    draw_figures(scene, seat, left);
    if (game->mode == CLASSIC)
        return;
    Rect hold = draw_tray(list, cut_top(&left, 76, 8), SAY(language, "맡김", "Hold"));
    Rect next = draw_tray(list, cut_top(&right, 250, 0), SAY(language, "다음", "Next"));
    if (game->mode == VERSUS)
        ui_text(scene->ui, blocks_seat_name(game, seat, language), cut_top(&left, 24, 0),
                (TextStyle){20, WHITE, .outline = INK});
    if (scene->paused)
        return;
    if (side->held != NO_SHAPE)
        blocks_draw_shape(list, side->held, rect_centre(hold), 15,
                          SHAPE_COLORS[side->has_held ? SHAPE_GARBAGE : side->held]);
    for (int i = 0; i < PREVIEWS; i++)
        blocks_draw_shape(list, side->queue[i], rect_centre(rect_part(next, 1, PREVIEWS, i, 0)), i ? 13 : 15,
                          SHAPE_COLORS[side->queue[i]]);
}

static void draw_start_card(const Scene *scene, int seat, Rect field)
{
    Ui *ui = scene->ui;
    Legend legend = blocks_legend(scene, seat);
    Rect rest = rect_centred(rect_inset(field, 8, 0), field.width, 32 * (float)legend.count + 84);
    Rect start = cut_bottom(&rest, 68, 16);
    ui_legend(ui, &legend, rest, WHITE);
    if (seat == 0
        && ui_button(ui, "start", rect_inset(start, 16, 0),
                     (Button){SAY(ui->language, "시작", "Start"), ICON_PLAY, .color = SUN}))
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
}

Rect blocks_field_rect(const Blocks *game)
{
    return game->mode == CLASSIC ? (Rect){0, 0, FIELD_WIDTH * BRICK, FIELD_HEIGHT * BRICK}
                                 : (Rect){0, 0, WELL_WIDTH * BRICK, SEEN_ROWS * BRICK};
}

static float scale_to_fit(Rect field, Rect room)
{
    return min_float(room.width / (field.width + 2 * (COLUMN + COLUMN_GAP)),
                     room.height / (field.height + HEADROOM + FOOTROOM));
}

/* Puts the origin at a field's top left, with the field's middle at `middle`. */
static Lens enter_field(DrawList *list, Rect field, Point middle, float scale)
{
    Lens lens = draw_shift(list, middle.x - scale * field.width / 2, middle.y - scale * field.height / 2);
    draw_zoom(list, (Point){0}, scale);
    return lens;
}

static void draw_side(BlocksView *view, const Scene *scene, int seat, Rect room, bool holds_rival)
{
    const Blocks *game = scene->state;
    DrawList *list = &scene->ui->draw;
    Rect field = blocks_field_rect(game);
    float scale = scale_to_fit(field, room);
    Lens lens =
        enter_field(list, field, rect_centre(rect_moved(room, 0, scale * (HEADROOM - FOOTROOM) / 2)), scale);
    Rect right = {field.width + COLUMN_GAP, -8, COLUMN, field.height + 16};
    view->brick = scale * BRICK;
    draw_columns(scene, seat, rect_moved(right, -field.width - COLUMN - 2 * COLUMN_GAP, 0), right);
    blocks_draw_field(view, scene, seat);
    bool is_played = scene->showing == SHOW_PLAYING && (seat == 0 || game->rival == SECOND_PLAYER);
    if (game->phase == BLOCKS_WAITING && is_played && !scene->paused)
        draw_start_card(scene, seat, field);
    if (holds_rival) {
        Rect small = cut_bottom(&right, 2 * COLUMN - 6, 8);
        ui_text(scene->ui, blocks_seat_name(game, 1, scene->ui->language), cut_bottom(&right, 20, 0),
                (TextStyle){17, WHITE, .outline = INK});
        enter_field(list, field, rect_centre(small), COLUMN / (field.width + 16));
        blocks_draw_field(view, scene, 1);
    }
    draw_restore(list, lens);
}

/* A thumb's three arrows and the other thumb's turns, with the two rarer keys above them. */
static void place_buttons(Rect buttons[PLAY_KEYS], Rect left, Rect right)
{
    Rect arrows = cut_top(&left, left.height / 2, 3), turns = cut_bottom(&right, right.height / 2, 3);
    buttons[PLAY_LEFT] = rect_part(arrows, 2, 1, 0, 5);
    buttons[PLAY_RIGHT] = rect_part(arrows, 2, 1, 1, 5);
    buttons[PLAY_SOFT] = rect_inset(left, left.width / 5, 0);
    buttons[PLAY_TURN_BACK] = rect_part(turns, 2, 1, 0, 5);
    buttons[PLAY_TURN] = rect_part(turns, 2, 1, 1, 5);
    buttons[PLAY_HOLD] = rect_part(right, 2, 1, 0, 5);
    buttons[PLAY_HARD] = rect_part(right, 2, 1, 1, 5);
}

/* The buttons' room is cut off the area, so they never cover a field. */
static void draw_buttons(BlocksView *view, const Scene *scene, Rect *area)
{
    static const struct {
        Icon icon;
        Color color;
    } looks[PLAY_KEYS] = {{ICON_BACK, CREAM},      {ICON_NEXT, CREAM},       {ICON_DOWN, CREAM},
                          {ICON_DROP, SUN},        {ICON_REDO, 0x9bdcffffu}, {ICON_UNDO, 0x9bdcffffu},
                          {ICON_SWAP, 0xffb3cdffu}};
    bool is_upright = area->height > area->width,
         is_classic = ((const Blocks *)scene->state)->mode == CLASSIC;
    Rect strip =
        is_upright ? rect_inset(cut_bottom(area, 2 * BUTTON_HEIGHT + 10, 0), 6, 4) : rect_inset(*area, 6, 8);
    strip = cut_bottom(&strip, is_upright ? strip.height : 2.6f * BUTTON_HEIGHT, 0);
    Rect left = cut_left(&strip, CLUSTER_WIDTH, 0), right = cut_right(&strip, CLUSTER_WIDTH, 0);
    place_buttons(view->buttons, left, right);
    if (!is_upright)
        *area = rect_inset(*area, CLUSTER_WIDTH + 8, 0);
    if (is_classic) { /* it has one turn, and no hold */
        view->buttons[PLAY_TURN_BACK].width = right.width;
        view->buttons[PLAY_HARD] = (Rect){right.x, right.y, right.width, view->buttons[PLAY_HARD].height};
        view->buttons[PLAY_TURN] = view->buttons[PLAY_HOLD] = (Rect){0};
    }
    for (int key = 0; key < PLAY_KEYS; key++) {
        bool is_down = false;
        for (int i = 0; i < MOST_FINGERS; i++)
            is_down |= view->fingers[i].is_down && !view->fingers[i].is_drag && view->fingers[i].key == key;
        Rect rect = rect_moved(view->buttons[key], 0, is_down ? 2 : 0);
        if (rect.width <= 0)
            continue;
        Color color = color_darker(looks[key].color, is_down ? 0.2f : 0);
        draw_box(&scene->ui->draw, rect, 15,
                 (Paint){color_lighter(color, 0.4f), color, INK, .line_width = 3});
        draw_icon(&scene->ui->draw, looks[key].icon, rect_centre(rect), 25, INK);
        ui_describe(scene->ui, text_format("touch-%d", key).text, "", rect);
    }
}

void blocks_draw_screen(BlocksView *view, const Scene *scene, Rect screen)
{
    const Blocks *game = scene->state;
    Rect area = scene->area, field = blocks_field_rect(game);
    draw_dusk(&scene->ui->draw, screen, scene->ui->calm ? 0 : blocks_now(view, scene));
    for (int key = 0; key < PLAY_KEYS; key++)
        view->buttons[key] = (Rect){0};
    if (scene->showing == SHOW_PLAYING && scene->ui->device == DEVICE_TOUCH)
        draw_buttons(view, scene, &area);
    area = rect_inset(area, 3, 0);
    float alone = scale_to_fit(field, area);
    Rect both = rect_centred(area, alone * 2 * (field.width + 2 * (COLUMN + COLUMN_GAP)) + 30, area.height);
    bool has_room = scale_to_fit(field, rect_part(both, 2, 1, 0, 30)) > 0.8f * alone;
    if (game->mode == VERSUS && (has_room || game->rival == SECOND_PLAYER)) {
        draw_side(view, scene, 1, rect_part(both, 2, 1, 1, 30), false);
        draw_side(view, scene, 0, rect_part(both, 2, 1, 0, 30), false);
    } else {
        draw_side(view, scene, 0, area, game->mode == VERSUS);
    }
}
