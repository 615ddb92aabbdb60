/* The buttons on a touch screen. Held upright, it has a deck of them under the stage. On its side the stage
 * fills it, and shows through them. */
#include "games/dash/view/view.h"

#include "media/figures.h"

/* Lengths are the screen's pixels. */
enum { PAD_SIZE = 156, JUMP_SIZE = 108, DECK_HEIGHT = PAD_SIZE + 28, DECK_MARGIN = 16 };
static const float DECK_SHARE = 0.33f; /* of the height, if that is more */

/* On its side. */
enum { CORNER_MARGIN = 12, JUMP_RAISE = 14, MOST_OVERHANG = TOUCH_SIZE + 8 };
static const float PAD_SHARE = 0.35f;     /* of the height, at most */
static const float JUMP_SHARE = 0.72f;    /* of the pad's size */
static const float OVER_THE_STAGE = 0.5f; /* how opaque they are */

static Rect place_below(DashView *view, Rect area, Rect screen)
{
    Rect deck = cut_bottom(&area, max_float(DECK_HEIGHT, area.height * DECK_SHARE), 0);
    deck = rect_inset(deck, DECK_MARGIN, 0);
    view->pad = rect_centred(cut_left(&deck, PAD_SIZE, 0), PAD_SIZE, PAD_SIZE);
    view->jump = rect_centred(cut_right(&deck, JUMP_SIZE + DECK_MARGIN, 0), JUMP_SIZE, JUMP_SIZE);
    return (Rect){screen.x, screen.y, screen.width, rect_bottom(area) - screen.y};
}

/* The area is clear of notches. Jump may hang over into the strip that the cabinet keeps at its right. */
static void place_in_corners(DashView *view, Rect area, Rect screen)
{
    float pad = min_float(PAD_SIZE, area.height * PAD_SHARE);
    float jump = pad * JUMP_SHARE;
    area.width += min_float(rect_right(screen) - rect_right(area), MOST_OVERHANG);
    area = rect_inset(area, CORNER_MARGIN, CORNER_MARGIN);
    view->pad = (Rect){area.x, rect_bottom(area) - pad, pad, pad};
    view->jump =
        (Rect){rect_right(area) - jump - JUMP_RAISE, rect_bottom(area) - jump - JUMP_RAISE, jump, jump};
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
    place_in_corners(view, scene->area, screen);
    return screen;
}

/* The deck is the front of a toy: a case with a rim, a loudspeaker and a badge. */
static void draw_deck(DrawList *list, const DashView *view, Rect deck)
{
    deck.height += 4; /* so that only the top of its outline shows */
    draw_box(list, rect_inset(deck, -4, -2), 0,
             (Paint){.fill = color_darker(MINT, 0.1f),
                     .low = color_darker(MINT, 0.45f),
                     .line = INK,
                     .line_width = 4});
    draw_box(list, (Rect){deck.x, deck.y + 2, deck.width, 5}, 0, (Paint){.fill = color_lighter(MINT, 0.4f)});
    Paint hollow = {.fill = color_faded(INK, 0.3f), .low = color_faded(INK, 0.12f)};
    draw_oval(list, rect_inset(view->pad, -7, -7), hollow);
    draw_oval(list, rect_inset(view->jump, -9, -9), hollow);
    Point middle = {(rect_right(view->pad) + view->jump.x) / 2, rect_centre(view->pad).y};
    draw_figure(list, "deck-trim", (Stance){.at = middle, .scale = 1});
}

/* A stick, whose knob leans any of eight ways. */
static void draw_pad(DrawList *list, Rect pad, int held)
{
    Point knob = rect_centre(pad);
    float lean = pad.width * 0.2f;
    draw_emblem(list, "thumb-pad", pad, 0);
    if (held & (HOLD_LEFT | HOLD_RIGHT))
        knob.x += held & HOLD_LEFT ? -lean : lean;
    if (held & (HOLD_UP | HOLD_DOWN))
        knob.y += held & HOLD_UP ? -lean : lean;
    Paint paint = {.fill = WHITE, .low = held & ~HOLD_JUMP ? ORANGE : SAND, .line = INK, .line_width = 3};
    draw_circle(list, knob, lean, paint);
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
    bool has_deck = window.height < screen.height;
    Lens lens = draw_fade(&ui->draw, has_deck ? 1 : OVER_THE_STAGE);
    if (has_deck)
        draw_deck(&ui->draw, view, cut_bottom(&screen, screen.height - window.height, 0));
    draw_pad(&ui->draw, view->pad, held);
    draw_jump(&ui->draw, view->jump, label, held);
    draw_restore(&ui->draw, lens);
    ui_describe(ui, "touch-pad", SAY(ui->language, "방향", "Directions"), view->pad);
    ui_describe(ui, "touch-jump", label, view->jump);
}
