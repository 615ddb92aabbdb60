/* What the closed gate says before each level: its name, its aim, how to catch, the controls, and Start. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

#include <float.h>

/* Heights, from top to bottom. A small board has a card of its own: shrinking the usual one would make its
 * words too small to read, and its button too small to press. */
typedef struct {
    float margin, title, aim, start, gap;
} CardSizes;

static const CardSizes USUAL_CARD = {.margin = 10, .title = 42, .aim = 24, .start = 50, .gap = 6};
static const CardSizes SMALL_CARD = {.margin = 7, .title = 30, .aim = 20, .start = TOUCH_SIZE + 2, .gap = 4};

enum {
    SMALLEST_USUAL_CARD = 340,
    BUTTONS_WIDTH = 310,
    START_WIDTH = 200,
    GAP_UNDER_TITLE = 2,
    PICTURE_HEIGHT = 38,
    LEAST_PRACTICE_HEIGHT = 76,
};

/* The faces hop in a row, one after another, and shut their eyes at the top. */
static void draw_parade(Ui *ui, Rect rect, float now)
{
    for (int face = 0; face < FACES; face++) {
        float hop = 0;
        if (!ui->calm)
            hop = 5 * max_float(0, wave(now - 0.09f * (float)face, 1.1f));
        Mood mood = hop > 4 ? MOOD_BLINK : MOOD_CALM;
        Rect place = rect_centred(rect_part(rect, FACES, 1, face, 0), rect.height, rect.height);
        zoo_draw_plain_face(&ui->draw, face, mood, rect_moved(place, 0, -hop));
    }
}

/* A tile, and a line about it. */
static void draw_notice(Ui *ui, Rect rect, int kind, const char *words)
{
    draw_box(&ui->draw, rect, 12, (Paint){.fill = CREAM, .line = INK, .line_width = 2});
    rect = rect_inset(rect, 8, 2);
    Rect picture = rect_inset(cut_left(&rect, rect.height, 6), 2, 2);
    if (kind == TILE_SPARKLE)
        zoo_draw_sparkle(&ui->draw, FACE_FROG, picture, 0);
    else
        zoo_draw_plain_face(&ui->draw, kind, MOOD_CALM, picture);
    ui_paragraph(ui, words, rect, (TextStyle){.size = 15});
}

/* The tile that this level brings in, or else the parade. */
static void draw_picture(const Scene *scene, Rect room, float now)
{
    Ui *ui = scene->ui;
    Rect rect = rect_centred(room, room.width, PICTURE_HEIGHT + 6);
    int new_tile = zoo_new_tile(scene);
    if (new_tile != NO_NEW_TILE)
        draw_notice(ui, rect, new_tile, zoo_news_of_tile(new_tile, ui->language));
    else
        draw_parade(ui, rect_centred(rect, rect.width, PICTURE_HEIGHT), now);
}

/* Start, and for someone who plays alone at this screen, Show me or Skip. */
static void draw_buttons(ZooView *view, const Scene *scene, Rect row)
{
    const float lesson_share = 0.38f;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    row = rect_centred(row, zoo_offers_lesson(zoo) ? BUTTONS_WIDTH : START_WIDTH, row.height);
    Rect beside = {0};
    if (zoo_offers_lesson(zoo))
        beside = cut_right(&row, row.width * lesson_share, 8);
    Button start = {.label = SAY(ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = SUN};
    if (ui_button(ui, "start", row, start))
        add_action(scene->actions, (Action){.kind = ZOO_START});
    if (!zoo_offers_lesson(zoo))
        return;

    bool skips = zoo_shows_practice(view, scene);
    Button button = zoo_lesson_button(scene, skips);
    button.is_final = true; /* each undoes the other */
    if (!ui_button(ui, zoo_lesson_button_id(skips), beside, button))
        return;
    if (skips)
        zoo_skip_lesson(view);
    else
        zoo_ask_for_lesson(view);
}

/* With an id each, the interface can tell that a double tap has met a new button. */
const char *zoo_lesson_button_id(bool skips)
{
    return skips ? "skip-lesson" : "lesson";
}

Button zoo_lesson_button(const Scene *scene, bool skips)
{
    Ui *ui = scene->ui;
    if (skips)
        return (Button){.label = SAY(ui->language, "건너뛰기", "Skip"),
                        .note = zoo_key_name(scene, BUTTON_BACK),
                        .text_size = 17};
    return (Button){.label = SAY(ui->language, "방법 보기", "Show me"),
                    .note = zoo_key_name(scene, BUTTON_BINOCULARS),
                    .text_size = 17};
}

/* The legend on a dark plate, cut off the bottom of `rest`. Its rows close up to leave `spare` above it. */
static void draw_controls(const Scene *scene, Rect *rest, float spare, CardSizes sizes)
{
    enum { LOWEST_ROW = 19, HIGHEST_ROW = 26 };
    Ui *ui = scene->ui;
    float rows = (float)scene->legend->count;
    float padding = 2 * sizes.gap;
    float height = clamp_float(rest->height - spare - sizes.gap, LOWEST_ROW * rows + padding,
                               HIGHEST_ROW * rows + padding);
    Rect plate = cut_bottom(rest, min_float(height, rest->height), sizes.gap);
    draw_box(&ui->draw, plate, 14, (Paint){.fill = color_faded(NIGHT, 0.4f)});
    ui_legend(ui, scene->legend, rect_inset(plate, sizes.gap, sizes.gap), WHITE);
}

/* A task has a plate of its own, as the one thing to read. Praise for a try at the practice goes here, where
 * it hides none of the faces. */
static void draw_aim(const ZooView *view, const Scene *scene, Rect *rest, CardSizes sizes, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Label aim = zoo_aim(zoo, ui->language);
    bool practises = zoo_shows_practice(view, scene);
    if (zoo->mode == ZOO_QUEST && !practises) {
        Rect plate = cut_top(rest, 2 * sizes.aim, sizes.gap);
        draw_box(&ui->draw, plate, 12, (Paint){.fill = NIGHT, .line = SUN, .line_width = 3});
        ui_paragraph(ui, aim.text, rect_inset(plate, 8, 2), (TextStyle){.size = 21, .color = WHITE});
        return;
    }
    Rect row = cut_top(rest, sizes.aim, sizes.gap);
    if (practises && zoo_practice_applauds(&view->practice, now))
        ui_text(ui, SAY(ui->language, "바로 그거예요!", "That's it!"), row,
                (TextStyle){.size = 24, .color = SUN, .outline = INK});
    else
        ui_text(ui, aim.text, row, (TextStyle){.size = 21, .color = WHITE, .outline = INK});
}

/* Someone who is only watching gets no controls. The picture takes whatever room is left. */
static void draw_card(ZooView *view, const Scene *scene, Rect card, float now)
{
    static const Color TITLE_COLORS[] = {SUN, 0};
    static const TextStyle ADVICE_STYLE = {.size = 17, .color = 0xfff2a0ffu, .outline = INK};
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    bool practises = zoo_shows_practice(view, scene);
    CardSizes sizes = card.width < SMALLEST_USUAL_CARD || practises ? SMALL_CARD : USUAL_CARD;
    Rect rest = rect_inset(card, sizes.margin, sizes.margin);

    bool has_missed = view->miss != MISS_NONE;
    if (has_missed) /* it is past, so it comes before the title, and in small print */
        ui_text(ui, zoo_last_miss(view, zoo, ui->language).text, cut_top(&rest, SMALL_CARD.aim, 0),
                (TextStyle){.size = 14, .color = WHITE});
    Label title = zoo_heading_in(scene, zoo, FLT_MAX);
    if (zoo->mode == ZOO_VERSUS && !scene->is_split)
        title = text_format("%s", SAY(ui->language, "대결!", "Versus!"));
    draw_title(&ui->draw, title.text, cut_top(&rest, sizes.title, GAP_UNDER_TITLE), TITLE_COLORS,
               ui->calm ? 0 : now);
    if (!zoo_can_still_win(zoo))
        ui_text(ui, ZOO_OUT_OF_REACH[ui->language], cut_top(&rest, sizes.aim, 0), ADVICE_STYLE);
    else if (!has_missed)
        ui_text(ui, ZOO_HOW_TO_CATCH[ui->language], cut_top(&rest, sizes.aim, 0), ADVICE_STYLE);
    draw_aim(view, scene, &rest, sizes, now);

    if (scene->showing == SHOW_PLAYING) {
        Rect buttons = cut_bottom(&rest, sizes.start, sizes.gap);
        if (zoo->seat == 0) /* one Start does for both boards */
            draw_buttons(view, scene, buttons);
        draw_controls(scene, &rest, practises ? 1.5f * LEAST_PRACTICE_HEIGHT : PICTURE_HEIGHT + 6, sizes);
    }
    if (practises && rest.height >= LEAST_PRACTICE_HEIGHT)
        zoo_draw_practice(&view->practice, scene, rest, now);
    else if (rest.height >= PICTURE_HEIGHT)
        draw_picture(scene, rest, now);
}

/* It grows with a large board, but never shrinks with a small one. */
void zoo_draw_start_card(ZooView *view, const Scene *scene, Rect board, float opacity)
{
    DrawList *list = &scene->ui->draw;
    float zoom = max_float(1, board.width / BOARD_SIZE);
    Lens lens = draw_zoom(list, rect_centre(board), zoom);
    draw_fade(list, opacity);
    draw_card(view, scene, rect_scaled(board, 1 / zoom), zoo_now(view, scene));
    draw_restore(list, lens);
}
