#include "media/coach.h"

#include "media/figures.h"
#include "media/motion.h"

/* One showing of the move, in seconds from its start. */
static const float PRESS_AT = 0.5f;        /* the hand has come in, and goes down */
static const float CARRY_AT = COACH_STILL; /* it starts to move the tile */
static const float ARRIVE_AT = 1.4f;       /* the line is made */
static const float RETURN_AT = 2.3f;       /* the tiles go back, to be shown again */
static const float ROUND_TIME = 2.6f;

enum { CAP_HEIGHT = 32, CAP_GAP = 5 };

const char *coach_key(const Ui *ui, const Legend *legend, int button)
{
    if (!legend || ui->device == DEVICE_MOUSE || ui->device == DEVICE_TOUCH)
        return NULL;
    if (ui->device == DEVICE_PAD && legend->pad[button][0])
        return legend->pad[button];
    return legend->keys[button];
}

/* ---- The move ---- */

Direction coach_direction(const CoachMove *move)
{
    return direction_of(move->to.x - move->from.x, move->to.y - move->from.y);
}

static Rect around_both(Rect a, Rect b)
{
    float left = min_float(a.x, b.x);
    float top = min_float(a.y, b.y);
    return (Rect){left, top, max_float(rect_right(a), rect_right(b)) - left,
                  max_float(rect_bottom(a), rect_bottom(b)) - top};
}

Rect coach_bounds(const CoachMove *move)
{
    Rect bounds = around_both(move->from, move->to);
    for (int i = 0; i < move->mark_count; i++)
        bounds = around_both(bounds, move->marks[i]);
    return bounds;
}

/* With reduced motion time stands still, just after the press. */
static float time_in_round(const Ui *ui, float seconds)
{
    return ui->calm ? CARRY_AT : fmodf(seconds, ROUND_TIME);
}

static float share_between(float time, float start, float end)
{
    return ease_in_out(progress(time - start, end - start));
}

float coach_carry(const Ui *ui, float seconds)
{
    float time = time_in_round(ui, seconds);
    return share_between(time, CARRY_AT, ARRIVE_AT) - share_between(time, RETURN_AT, ROUND_TIME);
}

static Rect on_the_way(const CoachMove *move, float share)
{
    return rect_moved(move->from, (move->to.x - move->from.x) * share, (move->to.y - move->from.y) * share);
}

/* A light ring on a dark one, so that it shows against any tile. */
static void draw_ring(DrawList *list, Rect tile, Color color)
{
    float unit = tile.width / 48;
    draw_box(list, rect_inset(tile, -unit, -unit), 13 * unit,
             (Paint){.line = INK, .line_width = 5.5f * unit});
    draw_box(list, tile, 12 * unit, (Paint){.line = color, .line_width = 3.5f * unit});
}

/* It sits on the edge between the two tiles. */
static void draw_arrow(DrawList *list, const CoachMove *move)
{
    static const float ANGLES[] = {
        [DIRECTION_UP] = 0, [DIRECTION_DOWN] = PI, [DIRECTION_LEFT] = -PI / 2, [DIRECTION_RIGHT] = PI / 2};
    Point at = rect_centre(on_the_way(move, 0.6f));
    float radius = move->from.width * 0.24f;
    draw_circle(list, at, radius, (Paint){.fill = TOMATO, .line = INK, .line_width = 2});
    draw_star(list, at, radius * 0.62f, 3, 0.5f,
              (Paint){.fill = WHITE, .angle = ANGLES[coach_direction(move)]});
}

/* It floats in, sinks onto the tile with a ripple, carries it over, and fades away. */
static void draw_hand(DrawList *list, Rect tile, float time)
{
    float lift = 1 - share_between(time, 0, PRESS_AT) + share_between(time, ARRIVE_AT + 0.2f, RETURN_AT);
    float ripple = progress(time - PRESS_AT, CARRY_AT - PRESS_AT);
    Point tip = rect_centre(rect_moved(tile, tile.width * 0.1f, tile.height * 0.2f));
    if (ripple > 0 && ripple < 1)
        draw_circle(list, tip, tile.width * 0.6f * ease_out(ripple),
                    (Paint){.line = color_faded(WHITE, 1 - ripple), .line_width = 4});
    tip.x += tile.width * 0.35f * lift;
    tip.y += tile.height * 0.45f * lift;
    Lens lens = draw_fade(list, min_float(1, 4 * (1 - lift)));
    Stance stance = {.at = tip, .scale = tile.width / 85 * (1 + 0.2f * lift), .angle = -0.45f, .tint = SKY};
    draw_figure(list, "coach-hand", stance);
    draw_restore(list, lens);
}

static float cap_width(const char *key)
{
    return max_float(CAP_HEIGHT, text_width(span_of(key), FACE_ROUND, 18) + 16);
}

static void draw_cap(DrawList *list, Rect rect, const char *key, bool is_down)
{
    float depth = is_down ? 1 : 4;
    cut_top(&rect, 4 - depth, 0);
    draw_box(list, rect, 8, (Paint){.fill = is_down ? ORANGE : FADED_INK, .line = INK, .line_width = 2});
    cut_bottom(&rect, depth, 0);
    draw_box(list, rect, 8,
             (Paint){.fill = WHITE, .low = is_down ? SUN : SAND, .line = INK, .line_width = 2});
    draw_text(list, key, rect, (TextStyle){.size = 18});
}

/* They stand off to one side of the tile's path, where no tile of its line can be. Each goes down in turn. */
static void draw_caps(Ui *ui, const CoachMove *move, float time)
{
    Point at = rect_centre(move->from);
    float pick_width = cap_width(move->pick_key);
    Rect row = rect_around(at, pick_width + CAP_GAP + cap_width(move->swap_key), CAP_HEIGHT);
    bool goes_across = coach_direction(move) >= DIRECTION_LEFT;
    if (goes_across)
        row.y = move->from.y - CAP_HEIGHT - CAP_GAP;
    else if (at.x > ui->draw.width / 3)
        row.x = move->from.x - row.width - CAP_GAP;
    else
        row.x = rect_right(move->from) + CAP_GAP;
    row.x = clamp_float(row.x, 0, max_float(0, ui->draw.width - row.width));
    row.y = clamp_float(row.y, 0, max_float(0, ui->draw.height - row.height));
    draw_cap(&ui->draw, cut_left(&row, pick_width, CAP_GAP), move->pick_key, time > 0.3f && time < CARRY_AT);
    draw_cap(&ui->draw, row, move->swap_key, time > CARRY_AT && time < ARRIVE_AT + 0.2f);
}

void coach_draw_move(Ui *ui, const CoachMove *move, float seconds)
{
    float time = time_in_round(ui, seconds);
    float carry = coach_carry(ui, seconds);
    Rect carried = on_the_way(move, carry);
    Color color = carry == 1 ? WHITE : SUN; /* they light up as the line is made */
    for (int i = 0; i < move->mark_count; i++)
        draw_ring(&ui->draw, move->marks[i], color);
    draw_ring(&ui->draw, carried, color);
    if (move->walk_key)
        draw_cap(&ui->draw, rect_around(rect_centre(move->cursor), cap_width(move->walk_key), CAP_HEIGHT),
                 move->walk_key, true);
    else if (move->pick_key)
        draw_caps(ui, move, time);
    else
        draw_hand(&ui->draw, carried, time);
    if (carry == 0)
        draw_arrow(&ui->draw, move);
}

void coach_point_out(Ui *ui, Rect rect, float seconds)
{
    float margin = ui->calm ? 3 : 3 + 1.5f * wave(seconds, 1.2f);
    Rect ring = rect_inset(rect, -margin, -margin);
    draw_box(&ui->draw, rect_inset(ring, -1.5f, -1.5f), 19, (Paint){.line = INK, .line_width = 7});
    draw_box(&ui->draw, ring, 17.5f, (Paint){.line = SUN, .line_width = 4});
}

/* ---- Words ---- */

static const Phrase WAYS[] = {[DIRECTION_UP] = {"위로", "up"},
                              [DIRECTION_DOWN] = {"아래로", "down"},
                              [DIRECTION_LEFT] = {"왼쪽으로", "left"},
                              [DIRECTION_RIGHT] = {"오른쪽으로", "right"}};

Label coach_how(const Ui *ui, const CoachMove *move)
{
    if (move->pick_key)
        return text_format(SAY(ui->language, "집을 때는 %s, 바꿀 때는 %s", "%s picks it up, %s swaps it"),
                           move->pick_key, move->swap_key);
    return text_format(SAY(ui->language, "%s 끌어 보세요", "Drag it %s"),
                       WAYS[coach_direction(move)][ui->language]);
}

Label coach_where(Language language, int row, int column, Direction direction)
{
    return text_format(SAY(language, "%d행 %d열을 %s 옮겨요.", "Move row %d, column %d %s."), row + 1,
                       column + 1, WAYS[direction][language]);
}

/* ---- The bubble ---- */

enum {
    WIDEST_BUBBLE = 400,
    PADDING = 10,
    SKIP_WIDTH = 76,
    TAIL = 9,      /* how far it sticks out */
    CLEARANCE = 6, /* between the tail and what it points at */
    CORNER = 16,
};

static const Color BUBBLE_COLOR = 0x6443b8ffu; /* dark, to stand out from the games' pale panels */
static const TextStyle BUBBLE_STYLE = {.size = 17, .color = WHITE};

/* Just large enough for its words. */
static Rect place_bubble(CoachBubble bubble)
{
    float beside_words = 2 * PADDING;
    if (bubble.can_skip)
        beside_words += SKIP_WIDTH + PADDING;
    float one_line = text_width(span_of(bubble.text), FACE_ROUND, BUBBLE_STYLE.size) + 2;
    float width = min_float(one_line + beside_words, min_float(bubble.room.width, WIDEST_BUBBLE));
    float words_height = paragraph_height(bubble.text, width - beside_words, BUBBLE_STYLE);
    float height = max_float(words_height, bubble.can_skip ? TOUCH_SIZE : 0) + 2 * PADDING;

    Rect rect = rect_around(rect_centre(bubble.about), width, height);
    if (bubble.about.y - bubble.room.y > rect_bottom(bubble.room) - rect_bottom(bubble.about))
        rect.y = bubble.about.y - height - TAIL - CLEARANCE;
    else
        rect.y = rect_bottom(bubble.about) + TAIL + CLEARANCE;
    rect.x = max_float(bubble.room.x, min_float(rect.x, rect_right(bubble.room) - width));
    rect.y = max_float(bubble.room.y, min_float(rect.y, rect_bottom(bubble.room) - height));
    return rect;
}

/* The tail is a square on its corner: outlined under the body, and then plain over the body's edge. */
static void draw_balloon(DrawList *list, Rect rect, Point target)
{
    const float outline = 3;
    Point root = {clamp_float(target.x, rect.x + CORNER + TAIL, rect_right(rect) - CORNER - TAIL),
                  rect.y + 4};
    if (target.y > rect_centre(rect).y)
        root.y = rect_bottom(rect) - 4;
    if (target.x < rect.x - 2 * TAIL && target.y > rect.y) /* it stands in a column beside its subject */
        root = (Point){rect.x + 4, rect_centre(rect).y};
    Rect tail = rect_around(root, 2.2f * TAIL, 2.2f * TAIL);
    draw_box(list, rect_moved(rect, 0, 4), CORNER, (Paint){.fill = color_faded(INK, 0.3f)});
    draw_box(list, tail, 3, (Paint){.fill = INK, .angle = PI / 4});
    draw_box(list, rect, CORNER, (Paint){.fill = BUBBLE_COLOR, .line = INK, .line_width = outline});
    draw_box(list, rect_inset(tail, outline, outline), 1, (Paint){.fill = BUBBLE_COLOR, .angle = PI / 4});
}

/* It fades in where it will stay: words that grew from nothing would be too small to read on the way. */
bool coach_say(Ui *ui, CoachBubble bubble)
{
    Rect rect = place_bubble(bubble);
    Lens lens = draw_fade(&ui->draw, ui->calm ? 1 : ease_out(progress(bubble.age, 0.25f)));
    draw_balloon(&ui->draw, rect, rect_centre(bubble.about));
    Rect words = rect_inset(rect, PADDING, PADDING);
    bool is_skipped = false;
    if (bubble.can_skip) {
        Rect place = rect_centred(cut_right(&words, SKIP_WIDTH, PADDING), SKIP_WIDTH, TOUCH_SIZE);
        Button skip = {
            .label = SAY(ui->language, "건너뛰기", "Skip"), .note = bubble.skip_key, .text_size = 15};
        is_skipped = ui_button(ui, "coach-skip", place, skip);
    }
    ui_describe(ui, "coach", bubble.text, words);
    draw_paragraph(&ui->draw, bubble.text, words, BUBBLE_STYLE);
    draw_restore(&ui->draw, lens);
    return is_skipped;
}
