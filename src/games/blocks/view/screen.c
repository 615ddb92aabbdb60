/* The whole screen: the card before the start, the buttons for thumbs, and each side. */
#include "games/blocks/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

/* ---- Before the start ---- */

typedef struct {
    float margin; /* from the field's sides */
    float gap, button_height;
} CardSpacing;

static const CardSpacing ROOMY_CARD = {.margin = 3, .gap = 12, .button_height = 58};
static const CardSpacing TIGHT_CARD = {.margin = 2, .gap = 6, .button_height = TOUCH_SIZE + 4};
static const float SHORTEST_ROOMY_FIELD = 330, NARROWEST_FIELD_FOR_KEYS = 230, WIDE_CARD = 290;

/* For the modes whose names leave it open. */
static const Phrase AIMS[PRACTICE + 1] = {
    [ZEN] = {"끝도 없고 지지도 않아요", "No clock, and no losing"},
    [DIG] = {"회색 줄 18개를 파내요", "Dig out 18 grey rows"},
    [PRACTICE] = {"마음껏 되돌려 보세요", "Try it, and take it back"},
};

/* One player's keys or pad take many rows, too low to wrap in. If the field is too narrow for those, the card
 * is shown in place of the whole side. */
static bool card_needs_more_room(const Scene *scene, const SideLayout *layout)
{
    bool has_many_rows = scene->ui->device != DEVICE_TOUCH && blocks_people(scene->state) == 1;
    return has_many_rows && layout->field.width < NARROWEST_FIELD_FOR_KEYS;
}

/* Over a field, it lets the bricks show through. Returns the room on it. */
static Rect draw_shade(const Scene *scene, const SideLayout *layout, float zoom)
{
    Rect shade = rect_scaled(layout->field, 1 / zoom);
    if (!card_needs_more_room(scene, layout)) {
        draw_box(&scene->ui->draw, shade, 5, (Paint){.fill = color_faded(NIGHT, 0.65f)});
        return shade;
    }
    shade = rect_around(rect_centre(shade), WIDE_CARD, shade.height + 8);
    if (layout->rival.width > 0)
        shade.x = rect_centre(scene->area).x - WIDE_CARD / 2;
    draw_box(&scene->ui->draw, shade, 14, (Paint){.fill = NIGHT, .line = CREAM, .line_width = 3});
    return rect_inset(shade, 8, 4);
}

static void draw_start_button(const Scene *scene, Rect place)
{
    Button start = {.label = SAY(scene->ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = SUN};
    if (ui_button(scene->ui, "start", place, start))
        add_action(scene->actions, (Action){.kind = BLOCKS_START});
}

/* The aim, the controls and a Start button. It grows with a large field, but never shrinks with a small one.
 */
static void draw_start_card(const BlocksView *view, const Scene *scene, int seat, const SideLayout *layout)
{
    const float row_height = 32;      /* in which a long line can wrap */
    const float button_share = 0.85f; /* of the field's width */
    const float aim_height = 36;
    const Blocks *game = scene->state;
    CardSpacing spacing = layout->field.height < SHORTEST_ROOMY_FIELD ? TIGHT_CARD : ROOMY_CARD;
    Ui *ui = scene->ui;
    Legend legend = blocks_legend(scene, seat);
    const char *aim = AIMS[game->mode][ui->language];
    if (!blocks_has_gravity(view, game))
        aim = blocks_gravity_words(false, ui->language);
    float zoom = max_float(1, layout->scale);
    Lens lens = draw_zoom(&ui->draw, rect_centre(layout->field), zoom);

    Rect shade = draw_shade(scene, layout, zoom);
    Rect room = rect_inset(shade, spacing.margin, spacing.gap / 2);
    float height = row_height * (float)legend.count + spacing.gap + spacing.button_height;
    if (aim)
        height += aim_height;
    Rect card = rect_centred(room, room.width, height);
    Rect bottom = cut_bottom(&card, spacing.button_height, spacing.gap);
    if (aim)
        ui_text(ui, aim, rect_inset(cut_top(&card, aim_height, 0), 4, 0),
                (TextStyle){.size = 20, .color = SUN});
    ui_legend(ui, &legend, card, WHITE);
    if (seat == 0) {
        Rect place = rect_centred(bottom, layout->field.width / zoom * button_share, spacing.button_height);
        draw_start_button(scene, place);
    }
    draw_restore(&ui->draw, lens);
}

/* ---- The whole screen ---- */

static void draw_side(BlocksView *view, const Scene *scene, int seat, const SideLayout *layout)
{
    const Blocks *game = scene->state;
    bool is_played = scene->showing == SHOW_PLAYING && seat < blocks_people(game);
    bool waits = game->phase == BLOCKS_WAITING && is_played && !scene->paused;
    bool has_card = waits && scene->setup->map.size == 0; /* a board that was opened is there to be studied */
    if (!has_card || !card_needs_more_room(scene, layout)) {
        blocks_draw_panels(view, scene, seat, layout);
        blocks_draw_field(view, scene, seat, layout->field);
        if (layout->rival.width > 0)
            blocks_draw_field(view, scene, 1, layout->rival);
    }
    if (has_card)
        draw_start_card(view, scene, seat, layout);
    else if (waits)
        draw_start_button(scene, (Rect){layout->field.x, layout->field.y, layout->field.width, TOUCH_SIZE});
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
        [PLAY_TURN] = {.color = 0x9bdcffffu},
        [PLAY_TURN_BACK] = {.color = 0x9bdcffffu},
        [PLAY_HALF_TURN] = {.color = 0xcdb8ffffu},
        [PLAY_HOLD] = {.icon = ICON_SWAP, .color = 0xffb3cdffu},
    };
    Color color = looks[key].color;
    if (button_is_pressed(view, key)) { /* it sinks, and darkens */
        rect = rect_moved(rect, 0, 2);
        color = color_darker(color, 0.2f);
    }
    draw_box(&ui->draw, rect, 15,
             (Paint){.fill = color_lighter(color, 0.4f), .low = color, .line = INK, .line_width = 3});
    Stance arrow = {.at = rect_centre(rect), .scale = 0.28f, .mirrored = key == PLAY_TURN_BACK, .tint = INK};
    if (key == PLAY_HALF_TURN)
        draw_text(&ui->draw, "180", rect, (TextStyle){.size = 19});
    else if (key == PLAY_TURN || key == PLAY_TURN_BACK)
        draw_figure(&ui->draw, "blocks-turn", arrow);
    else
        draw_icon(&ui->draw, looks[key].icon, rect_centre(rect), 25, INK);
    ui_describe(ui, text_format("touch-%d", key).text, "", rect);
}

void blocks_draw_screen(BlocksView *view, const Scene *scene, Rect screen)
{
    const Blocks *game = scene->state;
    BlocksLayout layout = blocks_layout(scene);
    float seconds = scene->ui->calm ? 0 : blocks_now(view, scene);
    if (game->mode == ZEN)
        blocks_draw_lake(&scene->ui->draw, screen, seconds);
    else
        blocks_draw_dusk(&scene->ui->draw, screen, seconds);
    for (int key = 0; key < PLAY_KEYS; key++)
        if (layout.buttons[key].width > 0)
            draw_touch_button(view, scene->ui, key, layout.buttons[key]);
    for (int seat = 0; seat < layout.side_count; seat++)
        draw_side(view, scene, seat, &layout.sides[seat]);
}
