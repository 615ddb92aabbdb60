/* The page that the story is written on. Earlier lines are dim, and scroll away above the last answer. */
#include "games/castle/view/screen/screen.h"

#include "base/numbers.h"

static const Color HEADING_INK = 0x6a35b8ffu;
static const Color GOOD_INK = 0x1c7440ffu;
static const Color BAD_INK = 0xc0262dffu;
static const float HEADING_SCALE = 1.15f;
static const float PAGE_SHARE = 0.8f; /* of the window, that PageUp moves */
static const float ENDLESS = 1e5f;    /* the height of a column that lines are cut from */

/* Pixels. */
enum {
    SIDE_MARGIN = 14,
    TOP_MARGIN = 5,
    LINE_GAP = 3,
    WIDE_FROM = 400, /* a wider page has larger text */
    LARGE_TEXT = 18,
    USUAL_TEXT = 16,
    SMALLEST_TEXT = 13,
    SPARE_HEIGHT = 12, /* an answer fits if it leaves this much */
    SCROLL_PADDING = 16,
    PREVIEW_PADDING = 8,
};

enum { MOST_EARLIER = 6000 /* bytes: every line is measured in every frame, so the oldest are left out */ };

/* Some lines of the story, and how they are to be set. */
typedef struct {
    Span lines;
    float size;
    bool is_old;
} Passage;

static TextStyle style_for(Passage passage, Tone tone)
{
    TextStyle style = {.size = passage.size, .align = ALIGN_LEFT};
    switch (tone) {
    case TONE_HEADING:
        style.size *= HEADING_SCALE;
        style.color = HEADING_INK;
        break;
    case TONE_GOOD: style.color = GOOD_INK; break;
    case TONE_BAD: style.color = BAD_INK; break;
    case TONE_ECHO:
    case TONE_ASIDE: style.color = OLD_INK; break;
    case TONE_PLAIN: break;
    }
    if (passage.is_old)
        style.color = OLD_INK;
    return style;
}

/* Cuts each line off `column`, and draws those that are in the window. With no list it only measures. */
static void set_passage(DrawList *list, Passage passage, Rect *column, Rect window)
{
    Buffer text = {0};
    while (passage.lines.size) {
        StoryLine line = story_take_line(&passage.lines);
        TextStyle style = style_for(passage, line.tone);
        buffer_set(&text, line.text);
        float height = paragraph_height(buffer_text(&text), column->width, style);
        Rect place = cut_top(column, height, LINE_GAP);
        if (list && rect_bottom(place) > window.y && place.y < rect_bottom(window))
            draw_paragraph(list, buffer_text(&text), place, style);
    }
    buffer_free(&text);
}

static float height_of(Passage passage, float width)
{
    Rect column = {.width = width, .height = ENDLESS};
    set_passage(NULL, passage, &column, column);
    return column.y;
}

static void describe_answer(const CastleView *view, Ui *ui, Rect rect)
{
    Buffer spoken = {0};
    story_copy_answer(&view->story, ui->language, &spoken);
    ui_describe(ui, "news", buffer_text(&spoken), rect);
    buffer_free(&spoken);
}

/* On the menu nothing can be scrolled, so there is only the answer. */
static void draw_preview(DrawList *list, Passage answer, Rect window)
{
    Rect column = {window.x, window.y + PREVIEW_PADDING, window.width, ENDLESS};
    Lens lens = draw_clip(list, window);
    set_passage(list, answer, &column, window);
    draw_restore(list, lens);
}

static bool ends_with_a_warning(Span lines)
{
    Tone last = TONE_PLAIN;
    while (lines.size)
        last = story_take_line(&lines).tone;
    return last == TONE_BAD;
}

/* A new answer is brought into view from its first line, unless that would hide a warning at its end.
 * Otherwise the page stays where the player put it. */
static void scroll_to_news(CastleView *view, Passage earlier, Passage answer, Rect window)
{
    size_t story_mark = earlier.lines.size + answer.lines.size + (size_t)view->story.answers;
    if (view->scrolled_for_story == story_mark && view->scrolled_for_height == window.height)
        return;
    view->scrolled_for_story = story_mark;
    view->scrolled_for_height = window.height;
    view->scroll.offset = height_of(earlier, window.width);
    view->scroll.content_height = view->scroll.offset + height_of(answer, window.width) + SCROLL_PADDING;
    if (ends_with_a_warning(answer.lines))
        view->scroll.offset = view->scroll.content_height;
}

void castle_scroll_page(CastleView *view, int pages_back)
{
    view->scroll.offset -= (float)pages_back * PAGE_SHARE * view->scroll.window.height;
    view->scroll.offset = clamp_float(view->scroll.offset, 0, view->scroll.content_height);
}

/* A tab on the page's top edge, which says that there is more above. */
static void draw_more_mark(DrawList *list, Rect page)
{
    Point middle = {rect_centre(page).x, page.y + 1};
    Point tip = {middle.x, middle.y - 2};
    draw_box(list, (Rect){middle.x - 16, middle.y - 6, 32, 12}, 6,
             (Paint){.fill = BRASS, .line = INK, .line_width = 1.5f});
    draw_line(list, (Point){tip.x - 5, tip.y + 4}, tip, 2, (Paint){.fill = INK});
    draw_line(list, (Point){tip.x + 5, tip.y + 4}, tip, 2, (Paint){.fill = INK});
}

void castle_draw_page(CastleView *view, const Scene *scene, Rect rect)
{
    Ui *ui = scene->ui;
    Rect window = rect_inset(rect, SIDE_MARGIN, TOP_MARGIN);
    float size = window.width > WIDE_FROM ? LARGE_TEXT : USUAL_TEXT;
    Span all = story_all(&view->story, ui->language);
    Passage answer = {.lines = story_answer(&view->story, ui->language), .size = size};
    Passage earlier = {
        .lines = span_between(all, 0, all.size - answer.lines.size), .size = size, .is_old = true};
    while (earlier.lines.size > MOST_EARLIER)
        story_take_line(&earlier.lines);
    /* The answer is set smaller if that makes all of it fit. */
    while (answer.size > SMALLEST_TEXT && height_of(answer, window.width) > window.height - SPARE_HEIGHT)
        answer.size--;
    draw_panel(&ui->draw, rect, CREAM);
    describe_answer(view, ui, rect);
    if (scene->showing == SHOW_PREVIEW) {
        draw_preview(&ui->draw, answer, window);
        return;
    }
    scroll_to_news(view, earlier, answer, window);
    Rect column = ui_begin_scroll(ui, &view->scroll, window);
    set_passage(&ui->draw, earlier, &column, window);
    if (earlier.lines.size) /* a line marks where the news begins */
        draw_box(&ui->draw, (Rect){column.x, column.y - 2.5f, column.width, 2}, 1, (Paint){.fill = BRASS});
    set_passage(&ui->draw, answer, &column, window);
    ui_end_scroll(ui, column);
    if (view->scroll.offset > SCROLL_PADDING)
        draw_more_mark(&ui->draw, rect);
}
