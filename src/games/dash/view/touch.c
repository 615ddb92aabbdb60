/* The buttons on a touch screen. They have their own part of it, so that no thumb hides the stage. */
#include "games/dash/view/view.h"

#include "base/memory.h"

/* Lengths are the screen's pixels. Held upright, it has a deck of buttons under the stage. */
enum {
    PAD_SIZE = 148,
    JUMP_SIZE = 104,
    JUMP_ROOM = JUMP_SIZE + 10,
    DECK_HEIGHT = PAD_SIZE + 32,
    DECK_MARGIN = 14
};
static const float DECK_SHARE = 0.3f; /* of the height, if that is more */

/* On its side, it has them left and right of the stage, raised to where thumbs rest. */
enum { PAD_MARGIN = 4, PAD_RAISE = 30, JUMP_RAISE = 50, GAP = 6, MOST_OVERHANG = TOUCH_SIZE + 8 };
static const float PAD_SHARE = 0.21f;  /* of the width, at most */
static const float JUMP_SHARE = 0.66f; /* of the pad's size */

/* The pad is a grid of three by three, with its parts counted as one reads. */
static const struct {
    int button, part;
    float angle;
} ARROWS[] = {
    {.button = HOLD_UP, .part = 1, .angle = 0},
    {.button = HOLD_DOWN, .part = 7, .angle = PI},
    {.button = HOLD_LEFT, .part = 3, .angle = -PI / 2},
    {.button = HOLD_RIGHT, .part = 5, .angle = PI / 2},
};

static Rect place_below(DashView *view, Rect area, Rect screen)
{
    Rect deck = cut_bottom(&area, max_float(DECK_HEIGHT, area.height * DECK_SHARE), 0);
    deck = rect_inset(deck, DECK_MARGIN, 0);
    view->pad = rect_centred(cut_left(&deck, PAD_SIZE, 0), PAD_SIZE, PAD_SIZE);
    view->jump = rect_centred(cut_right(&deck, JUMP_ROOM, 0), JUMP_SIZE, JUMP_SIZE);
    return (Rect){screen.x, screen.y, screen.width, rect_bottom(area) - screen.y};
}

/* Jump may hang over into the strip that the cabinet keeps at the right, under its buttons. */
static Rect place_beside(DashView *view, Rect area, Rect screen)
{
    float pad = min_float(PAD_SIZE, area.width * PAD_SHARE);
    float jump = pad * JUMP_SHARE;
    float strip = rect_right(screen) - rect_right(area);
    float overhang = min_float(min_float(jump, strip), MOST_OVERHANG);
    float bottom = rect_bottom(area);
    view->pad = (Rect){area.x + PAD_MARGIN, bottom - pad - PAD_RAISE, pad, pad};
    view->jump = (Rect){rect_right(area) + overhang - jump - GAP, bottom - jump - JUMP_RAISE, jump, jump};
    float between = view->jump.x - rect_right(view->pad);
    return (Rect){rect_right(view->pad) + GAP, screen.y, between - 2 * GAP, screen.height};
}

Rect dash_place_touch_buttons(DashView *view, const Scene *scene, Rect screen)
{
    if (scene->showing != SHOW_PLAYING || scene->ui->device != DEVICE_TOUCH) {
        view->pad = (Rect){0};
        view->jump = (Rect){0};
        return screen;
    }
    if (scene->area.height > scene->area.width)
        return place_below(view, scene->area, screen);
    return place_beside(view, scene->area, screen);
}

/* A held arrow sinks and lights up. */
static void draw_pad(DrawList *list, Rect pad, int held)
{
    draw_circle(list, rect_centre(pad), pad.width / 2, (Paint){.fill = color_faded(INK, 0.35f)});
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        Rect place = rect_part(pad, 3, 3, ARROWS[i].part, 0);
        Paint paint = {.fill = WHITE, .low = SAND, .line = INK, .line_width = 3};
        float scale = 1.04f;
        if (held & ARROWS[i].button) {
            paint.fill = SUN;
            paint.low = ORANGE;
            scale = 0.94f;
        }
        draw_box(list, rect_scaled(place, scale), 12, paint);
        draw_star(list, rect_centre(place), place.width * 0.27f, 3, 0.5f, /* a triangle */
                  (Paint){.fill = INK, .angle = ARROWS[i].angle});
    }
}

static void draw_jump(DrawList *list, Rect jump, const char *label, int held)
{
    Paint paint = {.fill = color_lighter(SUN, 0.4f), .low = ORANGE, .line = INK, .line_width = 4};
    float radius = jump.width * 0.5f;
    if (held & HOLD_JUMP) {
        paint.low = TOMATO;
        radius = jump.width * 0.46f;
    }
    draw_circle(list, rect_centre(jump), radius, paint);
    draw_text(list, label, jump, (TextStyle){.size = jump.width / 4});
}

void dash_draw_touch_buttons(const DashView *view, const Scene *scene, int held, Rect screen, Rect window)
{
    Ui *ui = scene->ui;
    const char *label = SAY(ui->language, "점프", "Jump");
    /* A frame round the stage. Where that is as wide as the screen, its sides are out of sight. */
    float outset = window.width < screen.width ? 2 : 8;
    draw_box(&ui->draw, rect_inset(window, -outset, -2), 0, (Paint){.line = INK, .line_width = 4});
    draw_pad(&ui->draw, view->pad, held);
    draw_jump(&ui->draw, view->jump, label, held);
    ui_describe(ui, "touch-pad", SAY(ui->language, "방향", "Directions"), view->pad);
    ui_describe(ui, "touch-jump", label, view->jump);
}
