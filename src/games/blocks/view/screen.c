/* What stands round a field: the town behind, hold, next, facts, buttons.
 * Words and pieces grow and shrink with their column: a `scale` is 1 in one that is COLUMN_WIDTH wide. */
#include "games/blocks/view/view.h"

#include "media/motion.h"

/* ---- The town at dusk. What is added to a number inside scatter() only picks another random number. ---- */

/* They twinkle, in the upper half of the sky. */
static void draw_stars(DrawList *list, Rect screen, float seconds)
{
    const float width_per_star = 46;
    for (int i = 0; i < (int)(screen.width / width_per_star); i++) {
        Point at = {screen.x + screen.width * scatter(i), screen.y + screen.height * 0.5f * scatter(i + 300)};
        float radius = 3 + 4 * scatter(i + 50) + wave(seconds + 9 * scatter(i), 0.3f);
        draw_star(list, at, radius, 4, 0.4f, (Paint){.fill = color_faded(WHITE, 0.5f)});
    }
}

/* A row of towers, each a stack of square floors. */
typedef struct {
    float floor_size;
    int fewest_floors;
    int seed;
    Paint paint;
    bool has_windows;
} Skyline;

static const Skyline FAR_SKYLINE = {
    .floor_size = 32,
    .fewest_floors = 4,
    .paint = {.fill = 0x9a62b5ffu, .low = 0xb06cb0ffu},
};
static const Skyline NEAR_SKYLINE = {
    .floor_size = 44,
    .fewest_floors = 1,
    .seed = 70,
    .paint = {.fill = 0x583a94ffu, .low = 0x422a78ffu},
    .has_windows = true,
};

/* Nearly half of the floors have a lit window, which slowly brightens and dims. */
static void draw_windows(DrawList *list, Rect tower, int tower_number, int floors, float size, float seconds)
{
    for (int floor = 0; floor < floors; floor++) {
        bool is_lit = scatter(tower_number * 9 + floor) < 0.45f;
        if (!is_lit)
            continue;
        Point middle = {tower.x + size / 2, tower.y + ((float)floor + 0.5f) * size};
        float brightness = 0.55f + 0.2f * wave(seconds + 20 * scatter(tower_number + floor), 0.15f);
        draw_box(list, rect_around(middle, 14, 14), 3, (Paint){.fill = color_faded(SUN, brightness)});
    }
}

static void draw_skyline(DrawList *list, Rect screen, const Skyline *skyline, float seconds)
{
    float size = skyline->floor_size;
    for (int i = 0; (float)i * size < screen.width; i++) {
        /* Towers come in pairs of about the same height. */
        int floors =
            skyline->fewest_floors + (int)(scatter(i / 2 + skyline->seed) * 4 + scatter(i + 900) * 2);
        float height = (float)floors * size;
        /* A little too large, to leave no seam and to hide its round corners under the screen's edge. */
        Rect tower = {screen.x + (float)i * size, rect_bottom(screen) - height, size + 1, height + 8};
        draw_box(list, tower, 5, skyline->paint);
        if (skyline->has_windows)
            draw_windows(list, tower, i, floors, size, seconds);
    }
}

static void draw_dusk(DrawList *list, Rect screen, float seconds)
{
    screen = rect_inset(screen, -2, -2);
    draw_box(list, screen, 0, (Paint){.fill = DUSK_SKY, .low = DUSK_HORIZON});
    draw_stars(list, screen, seconds);
    draw_skyline(list, screen, &FAR_SKYLINE, seconds);
    draw_skyline(list, screen, &NEAR_SKYLINE, seconds);
}

/* ---- Trays and facts ---- */

static float readable(float size)
{
    return max_float(size, SMALLEST_TEXT_SIZE);
}

static void draw_plate(DrawList *list, Rect rect, float scale)
{
    draw_box(list, rect, 11 * scale,
             (Paint){.fill = WHITE, .low = SAND, .line = INK, .line_width = 2.5f * scale});
}

/* A plate with a heading over a dark hollow. Returns the room inside that. */
static Rect draw_tray(DrawList *list, Rect rect, const char *name, float scale)
{
    draw_plate(list, rect, scale);
    Rect heading = cut_top(&rect, max_float(19, 24 * scale), -3);
    draw_text(list, name, rect_inset(heading, 4, 0), (TextStyle){.size = readable(15 * scale)});
    draw_box(list, rect_inset(rect, 4.5f * scale, 4.5f * scale), 7 * scale, (Paint){.fill = 0x2d2255ffu});
    return rect_inset(rect, 5 * scale, 5 * scale);
}

/* A tray that lies on its side shows as many of the coming pieces as it has room for. */
static void draw_queue(DrawList *list, const Side *side, Rect tray, float brick, bool is_sideways)
{
    const float bricks_across = 4.2f, bricks_down = 2.3f; /* the room that each piece needs */
    const float later_scale = 0.87f;                      /* so that the very next one stands out */
    int columns = 1, rows = 1;
    if (is_sideways) {
        columns = clamp_int((int)(tray.width / (bricks_across * brick)), 1, PREVIEWS);
    } else {
        rows = PREVIEWS;
        brick = min_float(brick, tray.height / PREVIEWS / bricks_down);
    }
    for (int i = 0; i < columns * rows; i++) {
        int shape = side->queue[i];
        Point middle = rect_centre(rect_part(tray, columns, rows, i, 0));
        float size = i == 0 ? brick : later_scale * brick;
        blocks_draw_shape(list, shape, middle, size, SHAPE_COLORS[shape]);
    }
}

static void draw_trays(const Scene *scene, const Side *side, const SideLayout *layout)
{
    const float stacked_brick = 8, usual_brick = 15;
    DrawList *list = &scene->ui->draw;
    Language language = scene->ui->language;
    float scale = layout->hold.width / COLUMN_WIDTH;
    float brick = layout->is_stacked ? stacked_brick : usual_brick * scale;
    Rect hold = draw_tray(list, layout->hold, SAY(language, "맡김", "Hold"), scale);
    Rect next = draw_tray(list, layout->next, SAY(language, "다음", "Next"), scale);
    if (scene->paused)
        return;
    if (side->held != NO_SHAPE)
        blocks_draw_shape(list, side->held, rect_centre(hold), brick, blocks_held_color(side));
    draw_queue(list, side, next, brick, layout->is_stacked);
}

static Label fact_in_a_line(const Fact *fact)
{
    return text_format("%s %s", fact->name, fact->value.text);
}

/* On a plate, each as a small name over a large value. */
static void draw_facts(const Scene *scene, int seat, const SideLayout *layout)
{
    const float name_share = 0.42f; /* of a fact's height */
    Ui *ui = scene->ui;
    Fact facts[MOST_FACTS];
    int count = blocks_facts(scene->state, seat, ui->language, facts);
    if (layout->is_stacked) { /* there is room for the first alone */
        ui_text(ui, fact_in_a_line(&facts[0]).text, layout->facts,
                (TextStyle){.size = 16, .color = WHITE, .outline = INK});
        return;
    }
    float scale = layout->facts.width / COLUMN_WIDTH;
    draw_plate(&ui->draw, layout->facts, scale);
    for (int i = 0; i < count; i++) {
        Rect row = rect_part(rect_inset(layout->facts, 4, 6), 1, count, i, 3);
        ui_describe(ui, text_format("figure-%d-%d", seat, i).text, fact_in_a_line(&facts[i]).text, row);
        Rect name = cut_top(&row, row.height * name_share, 0);
        draw_text(&ui->draw, facts[i].name, name,
                  (TextStyle){.size = readable(14 * scale), .color = FADED_INK});
        draw_text(&ui->draw, facts[i].value.text, row, (TextStyle){.size = readable(22 * scale)});
    }
}

static void draw_name(const Scene *scene, int seat, Rect rect)
{
    Label name = text_format("%s", blocks_seat_name(scene->state, seat, scene->ui->language));
    if (scene->names)
        name = text_elided(scene->names[seat].text, rect.width, SMALLEST_TEXT_SIZE);
    ui_text(scene->ui, name.text, rect,
            (TextStyle){.size = rect.height * 0.85f, .color = WHITE, .outline = INK});
}

/* ---- Before the start ---- */

typedef struct {
    float margin; /* from the field's sides */
    float gap, button_height;
} CardSpacing;

static const CardSpacing ROOMY_CARD = {.margin = 3, .gap = 12, .button_height = 58};
static const CardSpacing TIGHT_CARD = {.margin = -2, .gap = 6, .button_height = TOUCH_SIZE + 4};
static const float SHORTEST_ROOMY_FIELD = 330;

/* The controls, over a Start button. It grows with a large field, but never shrinks with a small one. */
static void draw_start_card(const Scene *scene, int seat, const SideLayout *layout)
{
    const float row_height = 32;      /* in which a long line can wrap */
    const float button_share = 0.85f; /* of the card's width */
    CardSpacing spacing = layout->field.height < SHORTEST_ROOMY_FIELD ? TIGHT_CARD : ROOMY_CARD;
    Ui *ui = scene->ui;
    Legend legend = blocks_legend(scene, seat);
    float zoom = max_float(1, layout->scale);
    Lens lens = draw_zoom(&ui->draw, rect_centre(layout->field), zoom);

    Rect room = rect_inset(rect_scaled(layout->field, 1 / zoom), spacing.margin, 0);
    float height = row_height * (float)legend.count + spacing.gap + spacing.button_height;
    Rect card = rect_centred(room, room.width, height);
    Rect bottom = cut_bottom(&card, spacing.button_height, spacing.gap);
    ui_legend(ui, &legend, card, WHITE);
    if (seat == 0) {
        Rect place = rect_centred(bottom, room.width * button_share, spacing.button_height);
        Button start = {.label = SAY(ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = SUN};
        if (ui_button(ui, "start", place, start))
            add_action(scene->actions, (Action){.kind = BLOCKS_START});
    }
    draw_restore(&ui->draw, lens);
}

/* ---- The whole screen ---- */

static void draw_side(const BlocksView *view, const Scene *scene, int seat, const SideLayout *layout)
{
    const Blocks *game = scene->state;
    draw_facts(scene, seat, layout);
    if (layout->hold.width > 0)
        draw_trays(scene, &game->sides[seat], layout);
    if (layout->name.width > 0)
        draw_name(scene, seat, layout->name);
    blocks_draw_field(view, scene, seat, layout->field);
    bool is_played = scene->showing == SHOW_PLAYING && seat < blocks_people(game);
    if (game->phase == BLOCKS_WAITING && is_played && !scene->paused)
        draw_start_card(scene, seat, layout);
    if (layout->rival.width > 0) {
        draw_name(scene, 1, layout->rival_name);
        blocks_draw_field(view, scene, 1, layout->rival);
    }
}

static bool button_is_pressed(const BlocksView *view, int key)
{
    for (int i = 0; i < MOST_FINGERS; i++)
        if (view->fingers[i].is_down && !view->fingers[i].is_drag && view->fingers[i].key == key)
            return true;
    return false;
}

static void draw_touch_button(const BlocksView *view, Ui *ui, int key, Rect rect)
{
    static const struct {
        Icon icon;
        Color color;
    } looks[PLAY_KEYS] = {
        [PLAY_LEFT] = {.icon = ICON_BACK, .color = CREAM},
        [PLAY_RIGHT] = {.icon = ICON_NEXT, .color = CREAM},
        [PLAY_SOFT] = {.icon = ICON_DOWN, .color = CREAM},
        [PLAY_HARD] = {.icon = ICON_DROP, .color = SUN},
        [PLAY_TURN] = {.icon = ICON_REDO, .color = 0x9bdcffffu},
        [PLAY_TURN_BACK] = {.icon = ICON_UNDO, .color = 0x9bdcffffu},
        [PLAY_HOLD] = {.icon = ICON_SWAP, .color = 0xffb3cdffu},
    };
    Color color = looks[key].color;
    if (button_is_pressed(view, key)) { /* it sinks, and darkens */
        rect = rect_moved(rect, 0, 2);
        color = color_darker(color, 0.2f);
    }
    draw_box(&ui->draw, rect, 15,
             (Paint){.fill = color_lighter(color, 0.4f), .low = color, .line = INK, .line_width = 3});
    draw_icon(&ui->draw, looks[key].icon, rect_centre(rect), 25, INK);
    ui_describe(ui, text_format("touch-%d", key).text, "", rect);
}

void blocks_draw_screen(const BlocksView *view, const Scene *scene, Rect screen)
{
    BlocksLayout layout = blocks_layout(scene);
    float seconds = scene->ui->calm ? 0 : blocks_now(view, scene);
    draw_dusk(&scene->ui->draw, screen, seconds);
    for (int key = 0; key < PLAY_KEYS; key++)
        if (layout.buttons[key].width > 0)
            draw_touch_button(view, scene->ui, key, layout.buttons[key]);
    for (int seat = 0; seat < layout.side_count; seat++)
        draw_side(view, scene, seat, &layout.sides[seat]);
}
