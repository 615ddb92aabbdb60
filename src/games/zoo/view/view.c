#include "games/zoo/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

enum {
    WISH_TICKS = 15,                    /* how long a swap waits for a tile that is still moving */
    DRAG_DISTANCE = CELL_SIZE * 3 / 10, /* any shorter and a wobbly tap would swap */
    HURRY_PERCENT = 25,
};
static const float LONG_AGO = -100, HURRIED_TEMPO = 1.3f;

const Character CHARACTERS[TILE_SPARKLE + 1] = {
    [FACE_PUPPY] = {"puppy", {"포동이", "Podong"}, 0xffb347ffu},
    [FACE_RABBIT] = {"rabbit", {"슈슈", "Shushu"}, 0xffd9e6ffu},
    [FACE_CUB] = {"cub", {"라이언", "Ryan"}, 0xf0432effu},
    [FACE_FLY] = {"fly", {"초파리", "Fruit Fly"}, 0x9b5de5ffu},
    [FACE_FROG] = {"frog", {"둠가이", "Doomguy"}, 0x58c43affu},
    [FACE_KNIGHT] = {"knight", {"기사", "Knight"}, 0xaab6c8ffu},
    [FACE_SQUIRREL] = {"squirrel", {"꼬리콥터", "Tailcopter"}, 0x3a9bf4ffu},
    [TILE_WILD] = {"soldier", {"보병", "Soldier"}, SUN},
    [TILE_SPARKLE] = {NULL, {"반짝 판", "Sparkle"}, SUN},
};

const Color ZOO_SEAT_COLORS[2] = {0x2f9c7cffu, 0xd9485affu};

float zoo_now(const ZooView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

bool zoo_is_short_of_time(const Zoo *zoo)
{
    return zoo->phase == PHASE_PLAYING && !zoo_level_is_done(zoo)
           && zoo->bar < zoo_full_bar(zoo->level) / 100 * HURRY_PERCENT;
}

void zoo_start_view(ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    view->cursor = cell_at(4, 3);
    view->picked = NO_CELL;
    view->started_at = view->cleared_at = view->shaken_at = view->refilled_at = view->earned_at = LONG_AGO;
    view->waiting_since = LONG_AGO;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        view->landed_at[cell] = LONG_AGO;
    for (int face = 0; face < FACES; face++) {
        view->quotas[face] = zoo->quotas[face];
        view->quota_changed_at[face] = LONG_AGO;
    }
    view->shown_score = (float)zoo->score;
    view->shown_bar = (float)zoo->bar / (float)zoo_full_bar(zoo->level);
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
}

static void try_wish(ZooView *view, const Scene *scene)
{
    if (view->wish_ticks > 0 && zoo_can_swap(scene->state, view->wish.first, view->wish.second)) {
        add_action(scene->actions, (Action){.kind = ZOO_SWAP, view->wish.first, view->wish.second});
        view->wish_ticks = 0;
    }
}

static void swap_picked_with(ZooView *view, const Scene *scene, int other)
{
    view->wish = (Swap){view->picked, other};
    view->wish_ticks = WISH_TICKS;
    view->cursor = other;
    view->picked = NO_CELL;
    view->dragging = false;
    try_wish(view, scene);
}

static void pick_up(ZooView *view, const Scene *scene, int cell)
{
    const Zoo *zoo = scene->state;
    view->cursor = cell;
    view->picked = NO_CELL;
    if (cell == zoo_find_sparkle(zoo)) {
        add_action(scene->actions, (Action){.kind = ZOO_PRESS_SPARKLE, .a = cell});
    } else if (zoo->tiles[cell].motion != MOTION_POPPING && zoo->tiles[cell].motion != MOTION_GONE) {
        view->picked = cell;
        play_sound(scene->speaker, "zoo-pick", 0);
    }
}

static void let_go(ZooView *view, const Scene *scene)
{
    if (view->picked != NO_CELL)
        play_sound(scene->speaker, "zoo-pick", -5);
    view->picked = NO_CELL;
}

static void move_cursor(ZooView *view, const Scene *scene, int direction)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    int next = cell_toward(GRID_SIDE, view->cursor, direction);
    if (next == NO_CELL)
        return;
    if (view->picked != NO_CELL) {
        swap_picked_with(view, scene, next);
        return;
    }
    view->cursor = next;
    view->news =
        text_format(SAY(language, "%s, %d행 %d열", "%s, row %d, column %d"),
                    CHARACTERS[zoo->tiles[next].kind].name[language], row_of(next) + 1, column_of(next) + 1);
    play_sound(scene->speaker, "step", 0);
}

void zoo_press(ZooView *view, const Scene *scene, int pressed, bool down)
{
    const Zoo *zoo = scene->state;
    if (down && zoo->phase == PHASE_WAITING && pressed == BUTTON_CONFIRM)
        add_action(scene->actions, (Action){.kind = ZOO_START});
    if (!down || zoo->phase != PHASE_PLAYING)
        return;
    if (pressed <= BUTTON_RIGHT)
        move_cursor(view, scene, pressed);
    else if (pressed == BUTTON_CONFIRM && view->picked == NO_CELL)
        pick_up(view, scene, view->cursor);
    else if (pressed == BUTTON_CONFIRM || pressed == BUTTON_BACK)
        let_go(view, scene);
    else if (pressed == BUTTON_BINOCULARS)
        add_action(scene->actions, (Action){.kind = ZOO_BINOCULARS});
}

static void press_cell(ZooView *view, const Scene *scene, int cell, Pointer pointer)
{
    bool beside_picked = are_neighbours(&(Grid){.side = GRID_SIDE}, view->picked, cell);
    if (beside_picked && cell != zoo_find_sparkle(scene->state)) {
        swap_picked_with(view, scene, cell);
        return;
    }
    view->lets_go = cell == view->picked;
    if (!view->lets_go)
        pick_up(view, scene, cell);
    view->dragging = view->picked != NO_CELL;
    view->drag = pointer;
}

static void drag_to(ZooView *view, const Scene *scene, Point at)
{
    float x = at.x - view->drag.at.x, y = at.y - view->drag.at.y;
    int other = cell_toward(GRID_SIDE, view->picked, (int)direction_of(x, y));
    if (max_float(fabsf(x), fabsf(y)) >= DRAG_DISTANCE && other != NO_CELL)
        swap_picked_with(view, scene, other);
}

void zoo_point(ZooView *view, const Scene *scene, Pointer pointer)
{
    const Zoo *zoo = scene->state;
    Rect board = zoo_layout(scene).board;
    bool inside = rect_contains(board, pointer.at);
    pointer.at = (Point){(pointer.at.x - board.x) * BOARD_SIZE / board.width,
                         (pointer.at.y - board.y) * BOARD_SIZE / board.height};
    if (zoo->phase != PHASE_PLAYING)
        return;
    if (pointer.phase == POINTER_DOWN && inside) {
        int row = min_int((int)pointer.at.y / CELL_SIZE, GRID_SIDE - 1);
        press_cell(view, scene, cell_at(row, min_int((int)pointer.at.x / CELL_SIZE, GRID_SIDE - 1)), pointer);
    } else if (view->dragging && view->picked != NO_CELL && pointer.finger == view->drag.finger) {
        if (pointer.phase != POINTER_CANCEL)
            drag_to(view, scene, pointer.at);
        if (pointer.phase == POINTER_UP && view->lets_go)
            let_go(view, scene);
        view->dragging &= pointer.phase == POINTER_MOVE;
    }
}

/* Sparks fly from each caught tile, and the points float up from their middle. */
static Point celebrate_catch(ZooView *view, const Zoo *zoo, Event event, float now)
{
    Point middle = {0, 0};
    int count = count_cells(event.set);
    for (Cells cells = event.set; cells;) {
        int cell = take_cell(&cells);
        Point at = zoo_cell_centre(cell);
        Color color = CHARACTERS[zoo->tiles[cell].kind].color;
        float pop = now + 0.1f;
        particles_burst(&view->particles, now, at,
                        (Burst){PARTICLE_RING, 1, WHITE, .size = 76, .life = 0.4f});
        particles_burst(&view->particles, pop, at, (Burst){PARTICLE_DOT, 4, color, 10, 300, 420, 0.6f});
        particles_burst(&view->particles, pop, at,
                        (Burst){PARTICLE_STAR, 1 + count / 5, SUN, 20, 320, 300, 0.7f});
        middle = (Point){middle.x + at.x / (float)count, middle.y + at.y / (float)count};
        if (cell == view->picked)
            view->picked = NO_CELL;
    }
    middle = (Point){clamp_float(middle.x, 60, BOARD_SIZE - 60), max_float(middle.y, 70)};
    particles_popup(&view->particles, now, middle, text_number(event.a).text, count > 3 ? 30 : 25, WHITE);
    view->refilled_at = now;
    return middle;
}

static void react_to_catch(ZooView *view, const Scene *scene, Event event, bool first, float now)
{
    static const int scale[] = {0, 2, 4, 5, 7, 9, 11, 12}; /* each link of a chain is a note higher */
    static const Color heat[] = {SUN, ORANGE, PINK, TOMATO, GRAPE};
    Language language = scene->ui->language;
    Point middle = celebrate_catch(view, scene->state, event, now);
    view->news = text_format(SAY(language, "%d마리 잡아 %d점", "Caught %d for %d points"),
                             count_cells(event.set), event.a);
    if (count_cells(event.set) > 4 || event.b > 3)
        view->shaken_at = now;
    if (!first)
        return;
    play_sound(scene->speaker, count_cells(event.set) > 3 ? "zoo-big-catch" : "zoo-catch",
               scale[min_int(event.b, COUNT_OF(scale)) - 1]);
    if (event.b > 1)
        particles_popup(&view->particles, now, (Point){middle.x, middle.y - 30},
                        text_format(SAY(language, "%d연쇄!", "Chain %d!"), event.b).text,
                        26 + 2 * (float)min_int(event.b, 6), heat[min_int(event.b - 2, COUNT_OF(heat) - 1)]);
}

static void throw_confetti(ZooView *view, float now)
{
    for (int i = 0; i < 5; i++)
        particles_burst(&view->particles, now + 0.12f * (float)i,
                        (Point){BOARD_SIZE * (0.1f + 0.8f * scatter(i + view->ticks)), BOARD_SIZE * 0.3f},
                        (Burst){PARTICLE_CONFETTI, 30, 0, 13, 480, 220, 1.6f});
}

static void react_to(ZooView *view, const Scene *scene, Event event, float now)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    switch ((ZooEvent)event.kind) {
    case ZOO_STARTED:
        view->started_at = now;
        play_sound(scene->speaker, "go", 0);
        break;
    case ZOO_SWAPPED: play_sound(scene->speaker, "zoo-swap", 0); break;
    case ZOO_SPRANG_BACK: play_sound(scene->speaker, "zoo-spring", 0); break;
    case ZOO_CAUGHT: break; /* zoo_react sounds these, once for all that share a moment */
    case ZOO_SPARKLED:
        celebrate_catch(view, zoo, event, now);
        particles_burst(&view->particles, now, zoo_cell_centre(event.b),
                        (Burst){PARTICLE_RING, 1, SUN, .size = 520, .life = 0.7f});
        view->shaken_at = now;
        play_sound(scene->speaker, "zoo-sparkle", 0);
        break;
    case ZOO_LANDED:
        while (event.set)
            view->landed_at[take_cell(&event.set)] = now;
        play_sound(scene->speaker, "zoo-land", view->ticks % 4);
        break;
    case ZOO_QUOTA_MET: play_sound(scene->speaker, "zoo-quota", 0); break;
    case ZOO_LOOKED: play_sound(scene->speaker, "zoo-look", 0); break;
    case ZOO_EARNED_BINOCULARS:
        view->earned_at = now;
        play_sound(scene->speaker, "zoo-earn", 0);
        break;
    case ZOO_DEALT_AGAIN:
        view->picked = NO_CELL;
        view->news = text_format("%s", SAY(language, "다시 섞어요!", "No moves! New deal"));
        particles_popup(&view->particles, now, (Point){BOARD_SIZE / 2.0f, BOARD_SIZE / 2.0f}, view->news.text,
                        36, SKY);
        play_sound(scene->speaker, "zoo-deal", 0);
        break;
    case ZOO_CLEARED:
        view->cleared_at = now;
        view->clear_points = event.a;
        view->picked = NO_CELL;
        view->news = text_format("%s: %s", zoo_heading(zoo, language).text, zoo_verdict(zoo, language).text);
        if (!zoo->has_failed)
            throw_confetti(view, now);
        play_sound(scene->speaker, zoo->has_failed ? "refuse" : "fanfare", 0);
        break;
    case ZOO_SPED_UP:
        view->news = text_format(SAY(language, "%d단계!", "Level %d!"), event.a);
        particles_popup(&view->particles, now, (Point){BOARD_SIZE / 2.0f, BOARD_SIZE / 3.0f}, view->news.text,
                        40, SKY);
        play_sound(scene->speaker, "zoo-earn", 0);
        break;
    case ZOO_NEXT_LEVEL: view->waiting_since = now; break;
    case ZOO_ENDED:
        view->picked = NO_CELL;
        view->shaken_at = now;
        view->clear_points = 0;
        view->cleared_at = now;
        if (zoo->phase == PHASE_WON)
            throw_confetti(view, now);
        play_sound(scene->speaker, zoo->phase == PHASE_WON ? "victory" : "game-over", 0);
        break;
    }
}

void zoo_react(ZooView *view, const Scene *scene, const Events *events)
{
    const Zoo *zoo = scene->state;
    float now = (float)++view->ticks / TICKS_PER_SECOND;
    for (int i = 0, catches = 0; i < events->count; i++) {
        if (events->list[i].seat != zoo->seat)
            continue;
        if (events->list[i].kind == ZOO_CAUGHT)
            react_to_catch(view, scene, events->list[i], catches++ == 0, now);
        react_to(view, scene, events->list[i], now);
    }
    for (int face = 0; face < FACES; face++) {
        if (zoo->quotas[face] != view->quotas[face])
            view->quota_changed_at[face] = now;
        view->quotas[face] = zoo->quotas[face];
    }
    view->shown_score = min_float((float)zoo->score, mix(view->shown_score, (float)zoo->score, 0.15f) + 1);
    float bar = (float)zoo->bar / (float)zoo_full_bar(zoo->level);
    view->shown_bar = min_float(bar, view->shown_bar + 0.02f);
    if (zoo_is_short_of_time(zoo) && view->ticks % 30 == 0)
        play_sound(scene->speaker, "zoo-tick", view->ticks % 60 ? 0 : 5);
    try_wish(view, scene);
    view->wish_ticks = max_int(0, view->wish_ticks - 1);
}

static void describe(const ZooView *view, const Scene *scene, Rect board)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    Buffer text = {0};
    for (int cell = 0; cell < GRID_CELLS && zoo->phase == PHASE_PLAYING && !scene->paused; cell++) {
        buffer_add(&text, span_of(CHARACTERS[zoo->tiles[cell].kind].name[language]));
        buffer_add(&text, span_of(column_of(cell) == GRID_SIDE - 1 ? ".\n" : ", "));
    }
    ui_describe(scene->ui, "board", buffer_text(&text), board);
    ui_describe(scene->ui, "news", view->news.text, board);
    buffer_free(&text);
}

void zoo_draw_view(ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    ZooLayout layout = zoo_layout(scene);

    zoo_draw_panels(view, scene, layout);
    zoo_draw_board(view, scene, layout);
    if (scene->showing != SHOW_PREVIEW)
        describe(view, scene, layout.board);
    if (scene->speaker && (zoo->phase == PHASE_PLAYING || zoo->phase == PHASE_WAITING)) {
        scene->speaker->tune = zoo->phase == PHASE_PLAYING ? "zoo-tune" : "zoo-waiting";
        scene->speaker->tempo = zoo_is_short_of_time(zoo) ? HURRIED_TEMPO : 1;
    }
}
