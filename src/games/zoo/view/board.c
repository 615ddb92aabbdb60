/* Drawing the board: tiles, the cursor, and the gate that hides a new board. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

#include <string.h>

static const Color LAWN = 0xfdf0c8ffu, MOWN_LAWN = 0xf5dfa6ffu, WOOD = 0xc9803fffu, HINT_BLUE = 0x1669f0ffu;
static const Rect BOARD = {0, 0, BOARD_SIZE, BOARD_SIZE};
static const float FACE_SIZE = 44, GATE_SECONDS = 0.25f;

Point zoo_cell_centre(int cell)
{
    return (Point){((float)column_of(cell) + 0.5f) * CELL_SIZE, ((float)row_of(cell) + 0.5f) * CELL_SIZE};
}

static Rect cell_rect(int cell)
{
    return rect_around(zoo_cell_centre(cell), CELL_SIZE, CELL_SIZE);
}

Lens zoo_enter_board(DrawList *list, Rect board)
{
    Lens lens = draw_shift(list, board.x, board.y);
    draw_zoom(list, (Point){0, 0}, board.width / BOARD_SIZE);
    return lens;
}

void zoo_draw_face(DrawList *list, int kind, Mood mood, Rect rect, float angle, Color wash)
{
    static const char *const endings[] = {"", "-blink", "-worried", "-caught"};
    char name[48];
    stpcpy(stpcpy(name, CHARACTERS[kind].sprite), endings[mood]); /* printf is slow for 64 faces a frame */
    draw_sprite(list, name, rect, angle, wash);
}

void zoo_draw_sparkle(DrawList *list, int face, Rect rect, float seconds)
{
    Point centre = rect_centre(rect);
    float size = rect.width;
    draw_box(list, rect_scaled(rect, 1.05f), size * 0.2f,
             (Paint){.fill = GRAPE, .low = NIGHT, .line = INK, .line_width = size * 0.04f});
    draw_star(list, centre, size * 0.6f, 8, 0.68f,
              (Paint){.fill = 0xfffbd0ffu,
                      .low = SUN,
                      .line = ORANGE,
                      .line_width = size * 0.03f,
                      .angle = seconds * 2});
    zoo_draw_face(list, face, MOOD_CALM, rect_scaled(rect, 0.68f), 0, 0);
    for (int i = 0; i < 2; i++) {
        float side = i ? 0.4f : -0.4f, twinkle = 0.75f + 0.25f * wave(seconds + 0.25f * (float)i, 2);
        draw_star(list, (Point){centre.x + side * size, centre.y - side * size}, size * 0.22f * twinkle, 4,
                  0.35f, (Paint){.fill = WHITE});
    }
}

void zoo_draw_lawn(DrawList *list)
{
    draw_box(list, BOARD, 6, (Paint){.fill = LAWN});
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if ((row_of(cell) + column_of(cell)) % 2)
            draw_box(list, cell_rect(cell), 6, (Paint){.fill = MOWN_LAWN});
}

/* The rest of the board is veiled, and each swap gets a blue frame and a pair of arrows. */
void zoo_draw_legal_swaps(DrawList *list, const Zoo *zoo, float strength)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    Cells veiled = ~(Cells)0;
    Lens lens = draw_fade(list, strength);
    for (int i = 0; i < count; i++)
        veiled &= ~just(swaps[i].first) & ~just(swaps[i].second);
    while (veiled)
        draw_box(list, cell_rect(take_cell(&veiled)), 0, (Paint){.fill = color_faded(LAWN, 0.55f)});
    for (int i = 0; i < count; i++) {
        Rect first = cell_rect(swaps[i].first), second = cell_rect(swaps[i].second);
        Rect both = {first.x, first.y, rect_right(second) - first.x, rect_bottom(second) - first.y};
        draw_box(list, both, 14,
                 (Paint){.fill = color_faded(HINT_BLUE, 0.16f), .line = HINT_BLUE, .line_width = 4});
    }
    for (int i = 0; i < count; i++) {
        Point from = zoo_cell_centre(swaps[i].first), to = zoo_cell_centre(swaps[i].second);
        draw_circle(list, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2}, 12, (Paint){.fill = HINT_BLUE});
        for (int end = 0; end < 2; end++) {
            float share = end ? 0.59f : 0.41f, angle = (from.x < to.x ? -PI / 2 : 0) + (end ? PI : 0);
            draw_star(list, (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)}, 5.5f, 3, 0.5f,
                      (Paint){.fill = WHITE, .angle = angle});
        }
    }
    draw_restore(list, lens);
}

static Mood mood_of(const ZooView *view, const Zoo *zoo, int cell, float now)
{
    Motion motion = zoo->tiles[cell].motion;
    if (motion == MOTION_POPPING)
        return MOOD_CAUGHT;
    if (zoo->phase == PHASE_CELEBRATING || zoo->phase == PHASE_WON)
        return MOOD_BLINK;
    if (cell == view->picked || motion == MOTION_RETURNING || zoo->phase == PHASE_LOST
        || zoo_is_short_of_time(zoo))
        return MOOD_WORRIED;
    return fmodf(now + 40 * scatter(cell), 4 + 4 * scatter(cell + GRID_CELLS)) < 0.16f ? MOOD_BLINK
                                                                                       : MOOD_CALM;
}

typedef struct {
    Rect rect;
    float angle;
    Color wash;
} Pose;

/* What the rules say of a tile's place, carried on to the moment between two ticks. */
static Pose pose_from_rules(const Scene *scene, int cell)
{
    const Zoo *zoo = scene->state;
    Tile tile = zoo->tiles[cell];
    float blend = zoo->phase == PHASE_PLAYING ? scene->blend : 0, left = (float)tile.ticks_left - blend;
    Pose pose = {.rect = rect_around(zoo_cell_centre(cell), FACE_SIZE, FACE_SIZE)};
    if (tile.motion == MOTION_SWAPPING || tile.motion == MOTION_RETURNING) {
        Point from = zoo_cell_centre(tile.partner), to = zoo_cell_centre(cell);
        float t = 1 - left / SWAP_TICKS, way = ease_in_out(t);
        float size = FACE_SIZE * (1 + (cell > tile.partner ? 0.18f : -0.15f) * hump(t));
        pose.rect = rect_around((Point){mix(from.x, to.x, way), mix(from.y, to.y, way)}, size, size);
    } else if (tile.motion == MOTION_FALLING) {
        pose.rect.y -= max_float(0, (float)tile.lift - FALL_SPEED * blend) * CELL_SIZE / CELL_HEIGHT;
    } else if (tile.motion == MOTION_POPPING) {
        float t = 1 - left / POP_TICKS;
        pose.rect =
            rect_scaled(pose.rect, t < 0.6f ? 1 + 0.25f * ease_out(t / 0.6f) : 1.25f * (1 - t) / 0.4f);
        pose.angle = 0.2f * wave(t, 1.5f);
        pose.wash = scene->ui->calm ? 0 : color_faded(WHITE, 0.7f * t * t);
    }
    return pose;
}

/* The same, with squashes, shivers and jumps for joy on top. */
static Pose pose_of(const ZooView *view, const Scene *scene, int cell, float now)
{
    const Zoo *zoo = scene->state;
    Pose pose = pose_from_rules(scene, cell);
    if (cell == view->picked)
        pose.rect = rect_moved(rect_scaled(pose.rect, 1.14f), 0, -2);
    if (scene->ui->calm || zoo->tiles[cell].motion != MOTION_RESTING)
        return pose;
    float squash = FACE_SIZE * 0.16f * hump(progress(now - view->landed_at[cell], 0.16f));
    pose.rect = rect_inset(pose.rect, -squash / 3, 0);
    cut_top(&pose.rect, squash, 0);
    if (cell == view->picked)
        pose.angle = 0.12f * wave(now, 3);
    else if (zoo_is_short_of_time(zoo))
        pose.rect.x += 0.9f * wave(now + scatter(cell), 9);
    else if (zoo->phase == PHASE_CELEBRATING || zoo->phase == PHASE_WON)
        pose.rect.y -= 9 * max_float(0, wave(now - 0.05f * (float)(row_of(cell) + column_of(cell)), 2));
    return pose;
}

static void draw_tile(const ZooView *view, const Scene *scene, int cell, float now)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    int kind = zoo->tiles[cell].kind;
    Pose pose = pose_of(view, scene, cell, now);
    float spin = scene->ui->calm ? 0 : now;
    if (kind == TILE_SPARKLE) {
        zoo_draw_sparkle(list, zoo_sparkle_face(zoo), pose.rect, spin);
        return;
    }
    if (kind == TILE_WILD)
        draw_star(list, rect_centre(pose.rect), pose.rect.width * 0.62f, 12, 0.82f,
                  (Paint){.fill = PINK, .low = SUN, .line = WHITE, .line_width = 1.5f, .angle = spin});
    zoo_draw_face(list, kind, mood_of(view, zoo, cell, now), pose.rect, pose.angle, pose.wash);
}

static void draw_tiles(const ZooView *view, const Scene *scene, float now)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    if (view->picked != NO_CELL)
        draw_box(list, cell_rect(view->picked), 10, (Paint){.fill = WHITE, .line = ORANGE, .line_width = 3});
    for (int pass = 0; pass < 2; pass++) { /* whatever is lifted off the board goes on top */
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            Motion motion = zoo->tiles[cell].motion;
            bool lifted = cell == view->picked || (motion != MOTION_RESTING && motion != MOTION_FALLING);
            if (motion != MOTION_GONE && lifted == pass)
                draw_tile(view, scene, cell, now);
        }
    }
    int nearer_end = min_int(zoo->looking_ticks, BINOCULARS_TICKS - zoo->looking_ticks);
    if (zoo->looking_ticks > 0)
        zoo_draw_legal_swaps(list, zoo, progress((float)nearer_end, 6));
}

static void draw_cursor(const ZooView *view, const Scene *scene, float now)
{
    const Zoo *zoo = scene->state;
    Device device = scene->ui->device;
    if (scene->showing != SHOW_PLAYING || zoo->phase != PHASE_PLAYING || device == DEVICE_MOUSE
        || device == DEVICE_TOUCH)
        return;
    float breath = scene->ui->calm ? 0 : wave(now, 1.5f);
    Rect rect = rect_inset(cell_rect(view->cursor), -3 - breath, -3 - breath);
    draw_box(&scene->ui->draw, rect_inset(rect, -1.5f, -1.5f), 13, (Paint){.line = INK, .line_width = 7});
    draw_box(&scene->ui->draw, rect, 11.5f,
             (Paint){.line = view->picked == NO_CELL ? WHITE : SUN, .line_width = 4});
}

/* Two wooden doors, which slide apart as `open` goes from 0 to 1. */
static void draw_gate(DrawList *list, float open)
{
    for (int plank = 0; plank < GRID_SIDE; plank++) {
        float slide = (plank < GRID_SIDE / 2 ? -open : open) * BOARD_SIZE / 2;
        Rect rect = {(float)plank * CELL_SIZE + slide, -8, CELL_SIZE + 0.5f, BOARD_SIZE + 16};
        Color color = color_mix(0x2f9c7cffu, 0x3db48cffu, scatter(plank));
        draw_box(
            list, rect, 0,
            (Paint){.fill = color, .low = color_darker(color, 0.25f), .line = 0x1d5f55aau, .line_width = 1});
        for (int nail = 0; nail < 2; nail++)
            draw_circle(list, (Point){rect_centre(rect).x, nail ? BOARD_SIZE - 10 : 10}, 2.5f,
                        (Paint){.fill = 0x1d5f55ffu});
    }
}

static void draw_parade(Ui *ui, Rect rect, float now)
{
    for (int face = 0; face < FACES; face++) {
        float hop = ui->calm ? 0 : 5 * max_float(0, wave(now - 0.09f * (float)face, 1.1f));
        Rect place = rect_centred(rect_part(rect, FACES, 1, face, 0), rect.height, rect.height);
        zoo_draw_face(&ui->draw, face, hop > 4 ? MOOD_BLINK : MOOD_CALM, rect_moved(place, 0, -hop), 0, 0);
    }
}

/* Heights, from top to bottom. A small board has a card of its own: shrinking the usual one would make its
 * words too small to read, and its button too small to press. */
typedef struct {
    float margin, title, aim, parade, start, gap;
} CardSizes;

static const CardSizes USUAL_CARD = {
    .margin = 16, .title = 50, .aim = 26, .parade = 38, .start = 56, .gap = 7};
static const CardSizes SMALL_CARD = {.margin = 7, .title = 30, .aim = 20, .start = TOUCH_SIZE + 2, .gap = 4};
static const float SMALLEST_USUAL_CARD = 340;
enum { ROWS_UNDER_PARADE = 5 }; /* a longer legend needs the parade's room too */

static void draw_start_card(const Scene *scene, Rect card, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    CardSizes sizes = card.width < SMALLEST_USUAL_CARD ? SMALL_CARD : USUAL_CARD;
    Rect rest = rect_inset(card, sizes.margin, sizes.margin);
    Label title = zoo_heading(zoo, ui->language);
    if (zoo->mode == ZOO_VERSUS && !scene->is_split)
        title = text_format("%s", SAY(ui->language, "대결!", "Versus!"));
    draw_title(&ui->draw, title.text, cut_top(&rest, sizes.title, 2), (Color[]){SUN, 0}, ui->calm ? 0 : now);
    ui_text(ui, zoo_aim(zoo, ui->language).text, cut_top(&rest, sizes.aim, sizes.gap),
            (TextStyle){21, WHITE, .outline = INK});
    bool has_long_legend = scene->showing == SHOW_PLAYING && scene->legend->count > ROWS_UNDER_PARADE;
    if (sizes.parade > 0 && !has_long_legend)
        draw_parade(ui, cut_top(&rest, sizes.parade, sizes.gap), now);
    if (scene->showing != SHOW_PLAYING)
        return;
    Rect start = rect_centred(cut_bottom(&rest, sizes.start, sizes.gap), 200, sizes.start);
    draw_box(&ui->draw, rest, 14, (Paint){.fill = color_faded(NIGHT, 0.4f)});
    ui_legend(ui, scene->legend, rect_inset(rest, sizes.gap, sizes.gap), WHITE);
    if (zoo->seat == 0
        && ui_button(ui, "start", start,
                     (Button){SAY(ui->language, "시작", "Start"), ICON_PLAY, .color = SUN}))
        add_action(scene->actions, (Action){.kind = ZOO_START});
}

/* It grows with a large board, but never shrinks with a small one. */
static void place_start_card(const Scene *scene, Rect board, float opacity, float now)
{
    DrawList *list = &scene->ui->draw;
    float zoom = max_float(1, board.width / BOARD_SIZE);
    Lens lens = draw_zoom(list, rect_centre(board), zoom);
    draw_fade(list, opacity);
    draw_start_card(scene, rect_scaled(board, 1 / zoom), now);
    draw_restore(list, lens);
}

static void draw_banner(const ZooView *view, const Scene *scene, float now)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    bool lost = zoo->phase == PHASE_LOST;
    if (!lost && zoo->phase != PHASE_CELEBRATING && zoo->phase != PHASE_WON)
        return;
    float age = now - (lost ? view->shaken_at : view->cleared_at);
    Rect band = rect_centred(BOARD, BOARD_SIZE, 124 * ease_out(progress(age, 0.2f)));
    draw_box(&ui->draw, band, 0, (Paint){.fill = color_faded(NIGHT, 0.72f)});
    Lens lens = draw_zoom(&ui->draw, rect_centre(BOARD), ease_pop(progress(age, 0.35f)));
    Rect words = rect_centred(BOARD, 340, lost ? 64 : 104);
    draw_title(&ui->draw, zoo_verdict(zoo, ui->language).text, cut_top(&words, 64, 6),
               lost || zoo->has_failed ? (Color[]){TOMATO, 0} : (Color[]){SUN, LEAF, SKY, PINK, 0},
               ui->calm ? 0 : now);
    if (!lost && view->clear_points)
        draw_text(&ui->draw, text_format("+%s", text_number(view->clear_points).text).text, words,
                  (TextStyle){28, .color = WHITE});
    draw_restore(&ui->draw, lens);
}

void zoo_draw_board(ZooView *view, const Scene *scene, ZooLayout layout)
{
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    float now = zoo_now(view, scene),
          shake = scene->ui->calm ? 0 : 4 * (1 - progress(now - view->shaken_at, 0.3f));
    float open = zoo->phase == PHASE_WAITING ? 1 - ease_out(progress(now - view->waiting_since, GATE_SECONDS))
                                             : ease_out(progress(now - view->started_at, GATE_SECONDS));
    Lens outside = draw_shift(list, shake * wave(now, 17), shake * wave(now, 23));
    draw_box(list, rect_moved(layout.frame, 0, 5), 16, (Paint){.fill = color_faded(INK, 0.28f)});
    draw_box(list, layout.frame, 8 + (layout.board.x - layout.frame.x),
             (Paint){.fill = color_lighter(WOOD, 0.25f), .low = WOOD, .line = INK, .line_width = 3});
    draw_box(list, rect_inset(layout.board, -2, -2), 8, (Paint){.fill = color_darker(WOOD, 0.6f)});
    zoo_enter_board(list, layout.board);
    draw_as_scenery(list); /* a banner pops up from nothing, and points float away */

    Lens unclipped = draw_clip(list, BOARD);
    bool hidden = scene->paused || zoo->phase == PHASE_WAITING;
    zoo_draw_lawn(list);
    if (!hidden)
        draw_tiles(view, scene, now);
    if (scene->paused || open < 1)
        draw_gate(list, scene->paused ? 0 : open);
    if (!scene->paused)
        draw_banner(view, scene, now);
    draw_restore(list, unclipped);

    if (!hidden) {
        draw_cursor(view, scene, now);
        particles_draw(&view->particles, list, now);
    }
    draw_restore(list, outside);
    if (zoo->phase == PHASE_WAITING && !scene->paused)
        place_start_card(scene, layout.board, 1 - open, now);
}
