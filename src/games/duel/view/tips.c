/* When a tip's bubble opens, and how it looks. */
#include "games/duel/view/tips.h"

#include "media/figures.h"
#include "media/motion.h"

static const float HOLD_SECONDS = 0.45f; /* longer than a slow tap */
static const float HOVER_SECONDS = 0.2f; /* so that a passing mouse opens nothing */
static const float WOBBLE = 10;          /* how far a finger may stray, and still be holding */
static const float POP_SECONDS = 0.16f;

/* ---- Opening and closing ---- */

void tips_close(Tips *tips)
{
    tips->shown = NO_TIP;
    tips->hovered = NO_TIP;
}

void tips_open(Tips *tips, const Ui *ui, int index)
{
    if (index != tips->shown)
        tips->shown_at = ui->seconds;
    tips->shown = index;
}

void tips_begin(Tips *tips)
{
    tips->count = 0;
}

void tips_offer(Tips *tips, const Ui *ui, Rect rect, Tip tip)
{
    if (tips->count < MOST_TIPS)
        tips->offers[tips->count++] = (TipOffer){.tip = tip, .rect = draw_place(&ui->draw, rect)};
}

/* The smallest, since a small thing may lie on a large one. */
static int tip_under(const Tips *tips, Point at)
{
    int found = NO_TIP;
    float least_area = INFINITY;
    for (int i = 0; i < tips->count; i++) {
        Rect rect = tips->offers[i].rect;
        if (rect_contains(rect, at) && rect.width * rect.height < least_area) {
            found = i;
            least_area = rect.width * rect.height;
        }
    }
    return found;
}

/* One that opens without being held. */
static int eager_tip_under(const Tips *tips, Point at)
{
    int found = tip_under(tips, at);
    if (found != NO_TIP && tips->offers[found].tip.needs_hold)
        return NO_TIP;
    return found;
}

static void begin_press(Tips *tips, const Ui *ui, Point at)
{
    tips_close(tips);
    tips->at = at;
    tips->since = ui->seconds;
    tips->is_down = true;
    tips->was_held = false;
}

static void follow_mouse(Tips *tips, const Ui *ui, Point at)
{
    int under = eager_tip_under(tips, at);
    bool has_left_the_bubble = tips->shown != NO_TIP && tips->shown != tip_under(tips, at);
    tips->at = at;
    if (under == tips->hovered && !has_left_the_bubble)
        return;
    tips->shown = NO_TIP;
    tips->hovered = under;
    tips->since = ui->seconds;
}

void tips_point(Tips *tips, const Ui *ui, Pointer pointer)
{
    float distance = hypotf(pointer.at.x - tips->at.x, pointer.at.y - tips->at.y);
    if (pointer.phase == POINTER_DOWN) {
        int before = tips->shown;
        int under = eager_tip_under(tips, pointer.at);
        begin_press(tips, ui, pointer.at);
        if (under != before || ui->device == DEVICE_MOUSE) /* a second tap puts it away */
            tips_open(tips, ui, under);
    } else if (pointer.phase != POINTER_MOVE) {
        tips->is_down = false;
    } else if (tips->is_down && distance > WOBBLE) { /* it was the start of a drag */
        tips->is_down = false;
        tips->was_held = false;
        tips_close(tips);
    } else if (!tips->is_down && pointer.finger == 0) {
        follow_mouse(tips, ui, pointer.at);
    }
}

static void follow_press_on_button(Tips *tips, const Ui *ui)
{
    bool is_on_button = ui->pressing && !ui->dragging;
    if (is_on_button && !tips->is_on_button)
        begin_press(tips, ui, ui->press.at);
    else if (!is_on_button && tips->is_on_button)
        tips->is_down = false;
    tips->is_on_button = is_on_button;
}

void tips_end(Tips *tips, Ui *ui)
{
    follow_press_on_button(tips, ui);
    float waited = ui->seconds - tips->since;
    int under = tip_under(tips, tips->at);
    if (tips->is_down && !tips->was_held && waited >= HOLD_SECONDS && under != NO_TIP) {
        tips_open(tips, ui, under);
        tips->was_held = true;
        ui->held[0] = '\0'; /* so that lifting the finger presses nothing */
    } else if (tips->hovered != NO_TIP && waited >= HOVER_SECONDS) {
        tips_open(tips, ui, tips->hovered);
    }
}

void tips_step(Tips *tips, const Ui *ui)
{
    int next = tips->shown + 1;
    const Widget *focused = ui_find(ui, ui->focused);
    if (tips->shown == NO_TIP && ui->shows_focus && focused)
        next = max_int(0, tip_under(tips, rect_centre(focused->rect)));
    tips_close(tips);
    if (next < tips->count)
        tips_open(tips, ui, next);
}

const TipOffer *tips_shown(const Tips *tips)
{
    if (tips->shown == NO_TIP || tips->shown >= tips->count)
        return NULL;
    return &tips->offers[tips->shown];
}

Label tip_sentence(const Tip *tip)
{
    return text_format("%s: %s", tip->title.text, tip->words.text);
}

/* ---- The bubble ---- */

enum {
    WIDEST_BUBBLE = 320,
    PADDING = 10,
    PICTURE_SIZE = 44,
    PICTURE_GAP = 8,
    TITLE_HEIGHT = 24,
    TAIL_LENGTH = 10,
    TAIL_WIDTH = 18,
    CORNER_RADIUS = 14,
};

static const TextStyle TITLE_STYLE = {.size = 19, .color = SUN, .align = ALIGN_LEFT};
static const TextStyle WORDS_STYLE = {.size = 16, .color = WHITE, .align = ALIGN_LEFT};
static const Color BUBBLE_PURPLE = 0x41296bffu;

/* Above the thing, where no finger hides it; or else below. */
static Rect place_bubble(const TipOffer *offer, Rect area)
{
    Rect bubble = {.width = min_float(WIDEST_BUBBLE, area.width)};
    float words_width = bubble.width - 2 * PADDING;
    if (offer->tip.figure)
        words_width -= PICTURE_SIZE + PICTURE_GAP;
    bubble.height =
        2 * PADDING + TITLE_HEIGHT + paragraph_height(offer->tip.words.text, words_width, WORDS_STYLE);
    bubble.x =
        clamp_float(rect_centre(offer->rect).x - bubble.width / 2, area.x, rect_right(area) - bubble.width);
    bubble.y = offer->rect.y - TAIL_LENGTH - bubble.height;
    if (bubble.y < area.y)
        bubble.y = min_float(rect_bottom(offer->rect) + TAIL_LENGTH, rect_bottom(area) - bubble.height);
    return bubble;
}

/* The tail is a square on its corner, half hidden by the bubble. */
static void draw_outline(DrawList *list, Rect bubble, Rect thing)
{
    const float clear_of_corner = CORNER_RADIUS + TAIL_WIDTH / 2.0f;
    Point root = {
        clamp_float(rect_centre(thing).x, bubble.x + clear_of_corner, rect_right(bubble) - clear_of_corner),
        bubble.y < thing.y ? rect_bottom(bubble) - 2 : bubble.y + 2};
    Rect tail = rect_around(root, TAIL_WIDTH, TAIL_WIDTH);
    draw_box(list, rect_moved(bubble, 0, 4), CORNER_RADIUS,
             (Paint){.fill = color_faded(INK, 0.45f), .blur = 6});
    draw_box(list, tail, 3, (Paint){.fill = SUN, .angle = PI / 4});
    draw_box(list, bubble, CORNER_RADIUS, (Paint){.fill = BUBBLE_PURPLE, .line = SUN, .line_width = 2.5f});
    draw_box(list, rect_inset(tail, 2.5f, 2.5f), 1, (Paint){.fill = BUBBLE_PURPLE, .angle = PI / 4});
}

void tips_draw(const Tips *tips, Ui *ui, Rect area)
{
    const TipOffer *offer = tips_shown(tips);
    if (!offer)
        return;
    const Tip *tip = &offer->tip;
    DrawList *list = &ui->draw;
    Rect bubble = place_bubble(offer, rect_inset(area, 4, 4));
    ui_describe(ui, "tip", tip_sentence(tip).text, bubble);

    float arrived = ui->calm ? 1 : ease_out(progress(ui->seconds - tips->shown_at, POP_SECONDS));
    Lens lens = draw_fade(list, 0.5f + 0.5f * arrived);
    draw_box(list, offer->rect, 10, (Paint){.line = SUN, .line_width = 3});
    draw_shift(list, 0, (1 - arrived) * TAIL_LENGTH * (bubble.y < offer->rect.y ? 1.0f : -1.0f));
    draw_outline(list, bubble, offer->rect);
    Rect rest = rect_inset(bubble, PADDING, PADDING);
    if (tip->figure) {
        Rect picture = rect_centred(cut_left(&rest, PICTURE_SIZE, PICTURE_GAP), PICTURE_SIZE, PICTURE_SIZE);
        draw_box(list, picture, 10, (Paint){.fill = CREAM, .low = SAND});
        draw_emblem(list, tip->figure, rect_scaled(picture, 0.86f), tip->color);
    }
    draw_text(list, tip->title.text, cut_top(&rest, TITLE_HEIGHT, 0), TITLE_STYLE);
    draw_paragraph(list, tip->words.text, rect_inset(rest, 0, -0.5f), WORDS_STYLE);
    draw_restore(list, lens);
}
