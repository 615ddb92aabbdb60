/* Drawing the board: its frame, the cursor, the gate that hides a new deal, and the closing banner. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

static const Rect BOARD = {0, 0, BOARD_SIZE, BOARD_SIZE};

static const Color CURSOR_PINK = 0xff3dc8ffu;

static const float GATE_SECONDS = 0.25f; /* to open, or to shut */
static const float SHAKE_SECONDS = 0.3f;
static const float SHAKE_DISTANCE = 4;

/* A shadow, the wood, and a dark lip round the lawn. */
static void draw_frame(DrawList *list, ZooLayout layout)
{
    float thickness = layout.board.x - layout.frame.x;
    Paint wood = {.fill = color_lighter(ZOO_WOOD, 0.25f), .low = ZOO_WOOD, .line = INK, .line_width = 3};
    draw_box(list, rect_moved(layout.frame, 0, 5), 16, (Paint){.fill = color_faded(INK, 0.28f)});
    draw_box(list, layout.frame, 8 + thickness, wood);
    draw_box(list, rect_inset(layout.board, -2, -2), 8, (Paint){.fill = color_darker(ZOO_WOOD, 0.6f)});
}

/* A bright ring on a dark one, so that it shows against any face. It throbs, to catch the eye. */
static void draw_cursor(const ZooView *view, const Scene *scene, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    bool has_keys = zoo_key_name(scene, BUTTON_CONFIRM) != NULL; /* a mouse or a finger needs no cursor */
    if (scene->showing != SHOW_PLAYING || zoo->phase != PHASE_PLAYING || !has_keys)
        return;
    float breath = ui->calm ? 0 : 2 * wave(now, 1.5f);
    Rect ring = rect_inset(zoo_cell_rect(view->cursor), -6 - breath, -6 - breath);
    Color color = view->picked == NO_CELL ? CURSOR_PINK : SUN;
    draw_box(&ui->draw, rect_inset(ring, -2, -2), 16, (Paint){.line = INK, .line_width = 10});
    draw_box(&ui->draw, ring, 14, (Paint){.line = color, .line_width = 6});
}

/* From 0 for shut to 1 for open. */
static float gate_opening(const ZooView *view, const Zoo *zoo, float now)
{
    if (zoo->phase == PHASE_WAITING)
        return 1 - ease_out(progress(now - view->waiting_since, GATE_SECONDS));
    return ease_out(progress(now - view->started_at, GATE_SECONDS));
}

/* Two doors of green planks, with a nail at each end of each, which slide apart. */
static void draw_gate(DrawList *list, float opening)
{
    const Paint nail = {.fill = 0x1d5f55ffu};
    for (int plank = 0; plank < GRID_SIDE; plank++) {
        float slide = opening * BOARD_SIZE / 2;
        if (plank < GRID_SIDE / 2)
            slide = -slide;
        Rect rect = {(float)plank * CELL_SIZE + slide, -8, CELL_SIZE + 0.5f, BOARD_SIZE + 16};
        Color green = color_mix(0x2f9c7cffu, 0x3db48cffu, scatter(plank));
        Paint paint = {
            .fill = green, .low = color_darker(green, 0.25f), .line = 0x1d5f55aau, .line_width = 1};
        draw_box(list, rect, 0, paint);
        draw_circle(list, (Point){rect_centre(rect).x, 10}, 2.5f, nail);
        draw_circle(list, (Point){rect_centre(rect).x, BOARD_SIZE - 10}, 2.5f, nail);
    }
}

/* A dark band unrolls across the board, and the verdict pops up on it, over the points that it earned. */
static void draw_banner(const ZooView *view, const Scene *scene, float now)
{
    enum { BAND_HEIGHT = 124, WORDS_WIDTH = 340, VERDICT_HEIGHT = 64, POINTS_HEIGHT = 34, GAP = 6 };
    static const Color SAD_COLORS[] = {TOMATO, 0};
    static const Color GLAD_COLORS[] = {SUN, LEAF, SKY, PINK, 0};
    const float unroll_seconds = 0.2f;
    const float pop_seconds = 0.35f;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    bool has_lost = zoo->phase == PHASE_LOST;
    bool has_missed = zoo->phase == PHASE_CELEBRATING && zoo->has_failed;
    float age = now - view->cleared_at;
    float words_height = VERDICT_HEIGHT + GAP + POINTS_HEIGHT;
    if (has_lost) {
        age = now - view->shaken_at;
        words_height = VERDICT_HEIGHT;
    }

    Rect band = rect_centred(BOARD, BOARD_SIZE, BAND_HEIGHT * ease_out(progress(age, unroll_seconds)));
    draw_box(&ui->draw, band, 0, (Paint){.fill = color_faded(NIGHT, 0.72f)});

    Lens lens = draw_zoom(&ui->draw, rect_centre(BOARD), ease_pop(progress(age, pop_seconds)));
    Rect words = rect_centred(BOARD, WORDS_WIDTH, words_height);
    Rect verdict_row = cut_top(&words, VERDICT_HEIGHT, GAP);
    const Color *colors = GLAD_COLORS;
    if (has_lost || has_missed)
        colors = SAD_COLORS;
    draw_title(&ui->draw, zoo_verdict(zoo, ui->language).text, verdict_row, colors, ui->calm ? 0 : now);
    if (has_missed) {
        draw_text(&ui->draw, zoo_miss_in_words(view->miss, ui->language), words,
                  (TextStyle){.size = 26, .color = WHITE});
    } else if (!has_lost && view->clear_points > 0) {
        Label points = text_format("+%s", text_number(view->clear_points).text);
        draw_text(&ui->draw, points.text, words, (TextStyle){.size = 28, .color = WHITE});
    }
    draw_restore(&ui->draw, lens);
}

/* All that lies within the frame, in the board's own units. A paused board hides behind its gate. */
static void draw_inside(const ZooView *view, const Scene *scene, float opening, float now)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    bool shows_tiles = !scene->paused && zoo->phase != PHASE_WAITING;
    bool has_verdict = zoo->phase != PHASE_WAITING && zoo->phase != PHASE_PLAYING;

    Lens unclipped = draw_clip(list, BOARD);
    zoo_draw_lawn(list);
    if (shows_tiles)
        zoo_draw_tiles(view, scene, now);
    if (scene->paused)
        draw_gate(list, 0);
    else if (opening < 1)
        draw_gate(list, opening);
    if (has_verdict && !scene->paused)
        draw_banner(view, scene, now);
    draw_restore(list, unclipped);

    if (shows_tiles) { /* these may spill over the frame */
        draw_cursor(view, scene, now);
        particles_draw(&view->particles, list, now);
    }
}

/* For screen readers: the faces row by row, and the latest news. */
static void describe(const ZooView *view, const Scene *scene, Rect board)
{
    const Zoo *zoo = scene->state;
    Buffer text = {0};
    if (zoo->phase == PHASE_PLAYING && !scene->paused) {
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            const Character *character = &CHARACTERS[zoo->tiles[cell].kind];
            bool ends_row = column_of(cell) == GRID_SIDE - 1;
            buffer_add(&text, span_of(character->species[scene->ui->language]));
            buffer_add(&text, span_of(ends_row ? ".\n" : ", "));
        }
    }
    ui_describe(scene->ui, "board", buffer_text(&text), board);
    ui_describe(scene->ui, "news", view->news.text, board);
    buffer_free(&text);
}

void zoo_draw_board(ZooView *view, const Scene *scene, ZooLayout layout)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    float now = zoo_now(view, scene);
    float opening = gate_opening(view, zoo, now);
    float shake = 0;
    if (!scene->ui->calm)
        shake = SHAKE_DISTANCE * (1 - progress(now - view->shaken_at, SHAKE_SECONDS));

    /* Across and down it shakes at different rates, or it would only slide along a line. */
    Lens outside = draw_shift(list, shake * wave(now, 17), shake * wave(now, 23));
    draw_frame(list, layout);
    zoo_enter_board(list, layout.board);
    draw_as_scenery(list); /* a banner pops up from nothing, and points float away */
    draw_inside(view, scene, opening, now);
    draw_restore(list, outside);

    if (zoo->phase == PHASE_WAITING && !scene->paused)
        zoo_draw_start_card(view, scene, layout.board, 1 - opening);
    if (scene->showing != SHOW_PREVIEW)
        describe(view, scene, layout.board);
}
