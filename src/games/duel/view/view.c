/* Duel's input, and answering events with sound and sparks. A swap is aimed first and made second, so that
 * what it would do can be read in between. */
#include "games/duel/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

static const float LONG_AGO = -100, DRAG_SHARE = 0.35f; /* of a tile; any less and a wobbly tap would aim */

float duel_now(const DuelView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

bool duel_takes_moves(const Scene *scene)
{
    const Duel *duel = scene->state;
    return scene->showing == SHOW_PLAYING && duel->phase == DUEL_CHOOSING
           && duel_is_person(duel, duel->mover);
}

static void let_go(DuelView *view)
{
    view->picked = view->aimed = NO_TILE;
    view->dragging = false;
}

static void start(void *self, const Scene *scene)
{
    DuelView *view = self;
    const Duel *duel = scene->state;
    let_go(view);
    view->cursor = cell_at(3, 2);
    view->eyed_skill = -1;
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
    for (int i = 0; i < MOST_FLIGHTS; i++)
        view->flights[i].born = LONG_AGO;
    for (int seat = 0; seat < 2; seat++) {
        view->hurt_at[seat] = view->struck_at[seat] = LONG_AGO;
        view->shown_health[seat] = (float)duel->fighters[seat].health;
    }
}

static void act(const Scene *scene, DuelAction kind, int a, int b)
{
    add_action(scene->actions, (Action){((const Duel *)scene->state)->mover, (int)kind, a, b});
}

static void pick(DuelView *view, const Scene *scene, int cell)
{
    const Duel *duel = scene->state;
    bool is_locked = duel->board.locked[duel->mover] & just(cell);
    view->cursor = cell;
    view->picked = is_locked ? NO_TILE : cell;
    view->aimed = NO_TILE;
    play_sound(scene->speaker, is_locked ? "refuse" : "duel-pick", 0);
}

static void aim(DuelView *view, const Scene *scene, int cell)
{
    const Duel *duel = scene->state;
    view->aimed = board_may_try(&duel->board, duel->mover, view->picked, cell) ? cell : NO_TILE;
}

static void swap_as_aimed(DuelView *view, const Scene *scene)
{
    act(scene, DUEL_SWAP, view->picked, view->aimed);
    view->cursor = view->aimed;
    let_go(view);
}

static void step(DuelView *view, const Scene *scene, int direction)
{
    const Duel *duel = scene->state;
    Language language = scene->ui->language;
    int next = cell_toward(DUEL_SIDE, view->cursor, direction);
    if (next < 0)
        return;
    if (view->picked == NO_TILE) {
        int kind = duel->board.grid.kinds[view->cursor = next];
        view->news = text_format(SAY(language, "%s, %d행 %d열", "%s, row %d, column %d"),
                                 kind < TILE_KINDS ? TILE_LOOKS[kind].name[language] : "", row_of(next) + 1,
                                 column_of(next) + 1);
    } else if (next == view->aimed) {
        swap_as_aimed(view, scene);
    } else {
        aim(view, scene, next);
    }
    play_sound(scene->speaker, "step", 0);
}

static void button(void *self, const Scene *scene, int pressed, bool down)
{
    DuelView *view = self;
    pressed -= pressed >= BUTTON_LEFT_HAND ? BUTTON_LEFT_HAND : 0;
    if (!down)
        return;
    if (pressed <= BUTTON_RIGHT)
        step(view, scene, pressed);
    else if (pressed == BUTTON_CONFIRM && duel_awaits_step(scene->state))
        act(scene, DUEL_GO_ON, 0, 0);
    else if (!duel_takes_moves(scene))
        return;
    else if (pressed >= BUTTON_SKILL)
        act(scene, DUEL_CAST, pressed - BUTTON_SKILL, 0);
    else if (pressed == BUTTON_CONFIRM && view->aimed != NO_TILE)
        swap_as_aimed(view, scene);
    else if (pressed == BUTTON_CONFIRM && view->picked == NO_TILE)
        pick(view, scene, view->cursor);
    else if (pressed == BUTTON_CONFIRM || pressed == BUTTON_BACK)
        let_go(view);
}

static int cell_under(Rect board, Point at)
{
    int row = (int)((at.y - board.y) * DUEL_SIDE / board.height),
        column = (int)((at.x - board.x) * DUEL_SIDE / board.width);
    return rect_contains(board, at) ? cell_at(min_int(row, DUEL_SIDE - 1), min_int(column, DUEL_SIDE - 1))
                                    : NO_TILE;
}

static void press_tile(DuelView *view, const Scene *scene, int cell, Pointer pointer)
{
    view->lets_go = cell == view->picked;
    aim(view, scene, cell);
    if (view->aimed == NO_TILE && !view->lets_go)
        pick(view, scene, cell);
    view->dragging = view->picked != NO_TILE;
    view->drag = pointer;
    if (view->aimed != NO_TILE) /* a second tap is a drag that has already arrived */
        view->drag.at = rect_centre(duel_cell_rect(duel_layout(scene).board, view->picked));
}

static void point(void *self, const Scene *scene, Pointer pointer)
{
    DuelView *view = self;
    Rect board = duel_layout(scene).board;
    int cell = cell_under(board, pointer.at);
    if (pointer.phase == POINTER_DOWN && cell != NO_TILE && duel_awaits_step(scene->state))
        act(scene, DUEL_GO_ON, 0, 0);
    if (!duel_takes_moves(scene) || (view->dragging && pointer.finger != view->drag.finger))
        return;
    if (pointer.phase == POINTER_DOWN && cell != NO_TILE) {
        press_tile(view, scene, cell, pointer);
    } else if (view->dragging) {
        float x = pointer.at.x - view->drag.at.x, y = pointer.at.y - view->drag.at.y;
        bool is_far = max_float(fabsf(x), fabsf(y)) > DRAG_SHARE * board.width / DUEL_SIDE
                      && pointer.phase != POINTER_CANCEL;
        view->lets_go &= !is_far;
        view->dragging = pointer.phase == POINTER_MOVE;
        aim(view, scene, is_far ? cell_toward(DUEL_SIDE, view->picked, (int)direction_of(x, y)) : NO_TILE);
        if (pointer.phase == POINTER_UP && view->aimed != NO_TILE)
            swap_as_aimed(view, scene);
        else if (pointer.phase == POINTER_UP && view->lets_go)
            let_go(view);
    } else if (pointer.phase == POINTER_MOVE && scene->ui->device == DEVICE_MOUSE) {
        aim(view, scene, cell);
    }
}

static void burst_from(DuelView *view, Rect board, Cells cells, float when, Color color)
{
    float tile = board.width / DUEL_SIDE;
    while (cells)
        particles_burst(&view->particles, when, rect_centre(duel_cell_rect(board, take_cell(&cells))),
                        (Burst){PARTICLE_DOT, 5, color, tile / 5, 5 * tile, 6 * tile, 0.5f});
}

static void show_phase(DuelView *view, const Scene *scene, Event event, float now)
{
    static const char *const sounds[DUEL_LOST + 1] = {
        [DUEL_SPRINGING] = "duel-spring", [DUEL_SWAPPING] = "duel-swap", [DUEL_MARKED] = "duel-match",
        [DUEL_REFILLING] = "duel-land",   [DUEL_CASTING] = "duel-cast",  [DUEL_DEALING] = "duel-deal",
        [DUEL_DECIDED] = "fanfare",       [DUEL_WON] = "victory",        [DUEL_LOST] = "game-over"};
    const Duel *duel = scene->state;
    Rect board = duel_layout(scene).board;
    bool is_defeat = event.a == DUEL_DECIDED && !duel->fighters[0].health && !duel_is_person(duel, 1);
    if (event.a >= DUEL_WON) /* in a room, whose win it is depends on the seat */
        event.a = duel->phase;
    if (sounds[event.a] && !is_defeat)
        play_sound(scene->speaker, sounds[event.a],
                   event.a == DUEL_MARKED ? 2 * min_int(duel->chain - 1, 6) : 0);
    let_go(view);
    if (event.a == DUEL_REMOVED)
        burst_from(view, board, duel->marked, now, WHITE);
    if (event.a == DUEL_CASTING)
        burst_from(view, board, duel_skill_target(&duel->board, (Skill)duel->cast), now + 0.9f,
                   SKILL_LOOKS[duel->cast].color);
    if ((event.a == DUEL_DECIDED && !is_defeat) || event.a == DUEL_WON)
        particles_burst(&view->particles, now + FLIGHT_SECONDS, rect_centre(board),
                        (Burst){PARTICLE_CONFETTI, 90, 0, 13, 700, 220, 1.6f});
    if (event.a == DUEL_MARKED && duel->chain > 1)
        particles_popup(&view->particles, now, (Point){rect_centre(board).x, board.y + board.height * 0.3f},
                        text_format(SAY(scene->ui->language, "%d연쇄!", "Cascade %d!"), duel->chain).text, 32,
                        PINK);
    if (event.a == DUEL_MARKED || event.a == DUEL_CASTING || event.a == DUEL_CHOOSING
        || event.a == DUEL_DECIDED)
        view->news = duel_outlook(view, scene);
}

static void show_gain(DuelView *view, const Scene *scene, Event event, float now)
{
    static const char *const sounds[TILE_KINDS] = {"duel-swish", "duel-shield", "duel-heal", "duel-mana",
                                                   "coins"};
    static const Color colors[TILE_KINDS] = {0, SKY, PINK, GRAPE, SUN};
    Point at = rect_centre(duel_layout(scene).portraits[event.seat]);
    for (int i = 0; event.set; i++)
        view->flights[view->next_flight++ % MOST_FLIGHTS] = (Flight){
            take_cell(&event.set), event.a, event.seat ^ (event.a == TILE_ATTACK), now + 0.02f * (float)i};
    view->next_flight %= MOST_FLIGHTS;
    play_sound(scene->speaker, sounds[event.a], 0);
    if (event.a != TILE_ATTACK)
        particles_popup(&view->particles, now + FLIGHT_SECONDS,
                        (Point){at.x + 8 * (float)(event.a - 2), at.y + 8 * (float)event.a},
                        text_format("+%d", event.b).text, 26, colors[event.a]);
}

static void show_event(DuelView *view, const Scene *scene, Event event, float now)
{
    DuelLayout layout = duel_layout(scene);
    Point face = rect_centre(layout.portraits[event.seat]);
    switch ((DuelEvent)event.kind) {
    case DUEL_ENTERED: show_phase(view, scene, event, now); break;
    case DUEL_GAINED: show_gain(view, scene, event, now); break;
    case DUEL_HURT:
        view->struck_at[!event.seat] = now;
        view->hurt_at[event.seat] = now + FLIGHT_SECONDS;
        particles_burst(
            &view->particles, now + FLIGHT_SECONDS, face,
            (Burst){PARTICLE_STAR, 4 + min_int(event.a, 40) / 3, event.a ? SUN : SKY, 20, 360, 300, 0.6f});
        particles_popup(&view->particles, now + FLIGHT_SECONDS, (Point){face.x, face.y + 16},
                        event.a ? text_format("-%d", event.a).text
                                : SAY(scene->ui->language, "막음!", "Blocked!"),
                        event.a ? 36 : 22, event.a ? TOMATO : SKY);
        play_sound(scene->speaker, event.a ? "duel-hit" : "duel-block", 0);
        break;
    case DUEL_POISONED: burst_from(view, layout.board, event.set, now, LEAF); break;
    case DUEL_GOES_AGAIN:
        particles_popup(&view->particles, now, rect_centre(layout.board),
                        SAY(scene->ui->language, "한 번 더!", "Go again!"), 40, SUN);
        play_sound(scene->speaker, "duel-again", 0);
        break;
    case DUEL_BOUGHT: play_sound(scene->speaker, "coins", 0); break;
    }
}

static void react(void *self, const Scene *scene, const Events *events)
{
    DuelView *view = self;
    const Duel *duel = scene->state;
    float now = (float)++view->ticks / TICKS_PER_SECOND;
    for (int i = 0; i < events->count; i++)
        show_event(view, scene, events->list[i], now);
    for (int seat = 0; seat < 2; seat++)
        if (now >= view->hurt_at[seat])
            view->shown_health[seat] =
                mix(view->shown_health[seat], (float)duel->fighters[seat].health, 0.15f);
}

static bool shows_choices(const void *view, const Scene *scene)
{
    (void)view;
    return ((const Duel *)scene->state)->phase == DUEL_CAMP;
}

/* The last five stand for the first five shared buttons, for Player 1 of two. */
static const Control CONTROLS[] = {
    {"duel.skill-1", {"첫째 기술", "First skill"}, {"Digit1"}, PAD_Y},
    {"duel.skill-2", {"둘째 기술", "Second skill"}, {"Digit2"}, PAD_X},
    {"duel.left-up", {"1P: 위", "1P: up"}, {"KeyW"}, PAD_NONE},
    {"duel.left-down", {"1P: 아래", "1P: down"}, {"KeyS"}, PAD_NONE},
    {"duel.left-left", {"1P: 왼쪽", "1P: left"}, {"KeyA"}, PAD_NONE},
    {"duel.left-right", {"1P: 오른쪽", "1P: right"}, {"KeyD"}, PAD_NONE},
    {"duel.left-pick", {"1P: 집기", "1P: pick up"}, {"KeyF"}, PAD_NONE},
};

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"이동, 겨누기", "Move, then aim"}},
    {BUTTON_CONFIRM, .meaning = {"집기, 바꾸기", "Pick, then swap"}},
    {BUTTON_BACK, .meaning = {"놓기", "Let go"}},
    {BUTTON_SKILL, .meaning = {"첫째 기술", "First skill"}},
    {BUTTON_SKILL + 1, .meaning = {"둘째 기술", "Second skill"}},
    {.gesture = {"끌기", "Drag"},
     .meaning = {"결과를 미리 보고, 놓으면 바꾸기", "See what it does; let go to swap"}},
    {.gesture = {"둘 누르기", "Press two"}, .meaning = {"이렇게도 바꿔요", "That swaps them too"}},
};

const View DUEL_VIEW = {
    .size = sizeof(DuelView),
    .start = start,
    .button = button,
    .pointer = point,
    .react = react,
    .draw = duel_draw,
    .draw_marquee = duel_draw_marquee,
    .draw_ending = duel_draw_ending,
    .draw_mode_rules = duel_draw_rules,
    .draw_mode_picture = duel_draw_mode_picture,
    .shows_choices = shows_choices,
    .draw_cells = duel_draw_cells,
    .point_at_cell = duel_point_at_cell,
    .controls = CONTROLS,
    .control_count = COUNT_OF(CONTROLS),
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .repeats_directions = true,
};
