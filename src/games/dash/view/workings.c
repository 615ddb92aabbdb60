/* For whoever asks in the settings: the boxes that the rules use, and the name of each foe's state. */
#include "games/dash/view/view.h"

static const Color REACH_COLOR = 0x20e040ffu;

/* A state's name, in the stage's pixels. */
enum { NAME_WIDTH = 60, NAME_SIZE = 8, NAME_RAISE = 5 };

const Phrase FOE_STATE_WORDS[STATE_NAMES] = {
    [PATROL] = {"순찰", "patrol"},       [WAIT] = {"대기", "wait"},       [NOTICE] = {"발견", "notice"},
    [CHASE] = {"추격", "chase"},         [AIM] = {"조준", "aim"},         [FIRE] = {"발사", "fire"},
    [GUARD] = {"방어", "guard"},         [LEAP] = {"도약", "leap"},       [DIVE] = {"급강하", "dive"},
    [RETURN] = {"복귀", "return"},       [STUNNED] = {"기절", "stunned"}, [REELING] = {"휘청", "reeling"},
    [DESTROYED] = {"파괴", "destroyed"},
};

static void outline(DrawList *list, Box box, Color color)
{
    Point corner = in_pixels(box.left, box.top);
    Point size = in_pixels(box.right - box.left, box.bottom - box.top);
    draw_box(list, (Rect){corner.x, corner.y, size.x, size.y}, 0,
             (Paint){.fill = color_faded(color, 0.2f), .line = color, .line_width = 0.7f});
}

static void outline_foe(const Scene *scene, int index, Rect seen)
{
    Ui *ui = scene->ui;
    const FoeState *state = foe_state(scene->state, index);
    Box box = foe_box(scene->state, index);
    Point over = in_pixels((box.left + box.right) / 2, box.top - NAME_RAISE * PIXEL);
    if (!rect_contains(seen, over))
        return;
    outline(&ui->draw, box, state->is_harmless ? SKY : TOMATO);
    ui_text(ui, FOE_STATE_WORDS[state->name][ui->language], rect_around(over, NAME_WIDTH, NAME_SIZE),
            (TextStyle){.size = NAME_SIZE, .color = WHITE, .outline = INK});
}

static void outline_spikes(DrawList *list, const Course *course, Rect seen)
{
    int first_row = (int)(seen.y / TILE_PIXELS);
    int first_column = (int)(seen.x / TILE_PIXELS);
    for (int row = first_row; (float)(row * TILE_PIXELS) < rect_bottom(seen); row++)
        for (int column = first_column; (float)(column * TILE_PIXELS) < rect_right(seen); column++)
            if (course_tile(course, column, row).kind == SPIKES)
                outline(list, dash_spikes_box(column, row), TOMATO);
}

/* Whatever hurts is red. */
void dash_draw_workings(const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    outline(list, hero_reach(&dash->race.hero), REACH_COLOR);
    outline(list, hero_hit_box(&dash->race.hero), WHITE);
    for (int i = 0; i < dash->course.foe_count; i++)
        outline_foe(scene, i, seen);
    for (int i = 0; i < MOST_SHOTS; i++) {
        const Shot *shot = &dash->race.shots[i];
        if (shot->kind != NO_SHOT)
            outline(list, shot_box(shot), shot->kind == SHOT_BONE ? SUN : TOMATO);
    }
    outline_spikes(list, &dash->course, seen);
}
