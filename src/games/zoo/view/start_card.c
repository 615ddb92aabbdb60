/* What the closed gate says before each level: its name, its aim, the controls, and Start. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

/* Heights, from top to bottom. A small board has a card of its own: shrinking the usual one would make its
 * words too small to read, and its button too small to press. */
typedef struct {
    float margin, title, aim, parade, start, gap;
} CardSizes;

static const CardSizes USUAL_CARD = {
    .margin = 16, .title = 50, .aim = 26, .parade = 38, .start = 56, .gap = 7};
static const CardSizes SMALL_CARD = {.margin = 7, .title = 30, .aim = 20, .start = TOUCH_SIZE + 2, .gap = 4};

enum {
    SMALLEST_USUAL_CARD = 340,
    START_WIDTH = 200,
    GAP_UNDER_TITLE = 2,
    ROWS_UNDER_PARADE = 5, /* a longer legend needs the parade's room too */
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

/* The legend on a dark plate, over Start. */
static void draw_controls(const Scene *scene, Rect rect, CardSizes sizes)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Rect start_row = cut_bottom(&rect, sizes.start, sizes.gap);
    draw_box(&ui->draw, rect, 14, (Paint){.fill = color_faded(NIGHT, 0.4f)});
    ui_legend(ui, scene->legend, rect_inset(rect, sizes.gap, sizes.gap), WHITE);
    if (zoo->seat != 0)
        return; /* one Start does for both boards */
    Button start = {.label = SAY(ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = SUN};
    if (ui_button(ui, "start", rect_centred(start_row, START_WIDTH, sizes.start), start))
        add_action(scene->actions, (Action){.kind = ZOO_START});
}

/* Someone who is only watching gets no controls. */
static void draw_card(const Scene *scene, Rect card, float now)
{
    static const Color TITLE_COLORS[] = {SUN, 0};
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    CardSizes sizes = card.width < SMALLEST_USUAL_CARD ? SMALL_CARD : USUAL_CARD;
    Rect rest = rect_inset(card, sizes.margin, sizes.margin);
    Rect title_row = cut_top(&rest, sizes.title, GAP_UNDER_TITLE);
    Rect aim_row = cut_top(&rest, sizes.aim, sizes.gap);

    Label title = zoo_heading(zoo, ui->language);
    if (zoo->mode == ZOO_VERSUS && !scene->is_split)
        title = text_format("%s", SAY(ui->language, "대결!", "Versus!"));
    draw_title(&ui->draw, title.text, title_row, TITLE_COLORS, ui->calm ? 0 : now);
    ui_text(ui, zoo_aim(zoo, ui->language).text, aim_row,
            (TextStyle){.size = 21, .color = WHITE, .outline = INK});

    bool is_played = scene->showing == SHOW_PLAYING;
    bool has_long_legend = is_played && scene->legend->count > ROWS_UNDER_PARADE;
    if (sizes.parade > 0 && !has_long_legend)
        draw_parade(ui, cut_top(&rest, sizes.parade, sizes.gap), now);
    if (is_played)
        draw_controls(scene, rest, sizes);
}

/* It grows with a large board, but never shrinks with a small one. */
void zoo_draw_start_card(const Scene *scene, Rect board, float opacity, float now)
{
    DrawList *list = &scene->ui->draw;
    float zoom = max_float(1, board.width / BOARD_SIZE);
    Lens lens = draw_zoom(list, rect_centre(board), zoom);
    draw_fade(list, opacity);
    draw_card(scene, rect_scaled(board, 1 / zoom), now);
    draw_restore(list, lens);
}
