/* Answering events with sounds, sparks and call-outs. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

static const float LONG_AGO = -100; /* seconds */

/* Sounds are moved by semitones. */
enum { COMBO_PITCH_STEP = 2, HIGHEST_COMBO_PITCH = 14, KICKED_TURN_PITCH = 3 };
/* The tune speeds up with the level, and hurries when the stack is high. */
enum { DANGER_HEIGHT = 15, FASTEST_TUNE_LEVEL = 20 };
static const float TEMPO_PER_LEVEL = 0.008f, DANGER_TEMPO = 1.25f;

/* In a field's own units. */
static const Burst CLEARED_BRICK = {
    .shape = PARTICLE_CONFETTI, .count = 2, .size = 11, .speed = 210, .gravity = 620, .life = 0.75f};
static const Burst VICTORY = {
    .shape = PARTICLE_CONFETTI, .count = 90, .size = 12, .speed = 460, .gravity = 300, .life = 1.8f};
static const Point VICTORY_PLACE = {5 * BRICK, 8 * BRICK}, LEVEL_UP_PLACE = {5 * BRICK, 3 * BRICK};
static const float LEVEL_UP_TEXT_SIZE = 30;
static const float SECONDS_PER_COLUMN = 0.012f; /* a row bursts from left to right */

static void start(void *self, const Scene *scene)
{
    BlocksView *view = self;
    view->went_at = LONG_AGO;
    view->ended_at = LONG_AGO;
    for (int seat = 0; seat < MOST_BLOCKS_SIDES; seat++) {
        SideView *shown = &view->sides[seat];
        shown->dropped_at = LONG_AGO;
        shown->locked_at = LONG_AGO;
        shown->cleared_at = LONG_AGO;
        shown->called_at = LONG_AGO;
        shown->rose_at = LONG_AGO;
    }
    blocks_picture(scene->state, 0, &view->before);
    if (scene->showing == SHOW_PLAYING)
        blocks_let_go(view, scene);
}

/* A plain single is too common to call out. */
static void call_out(SideView *shown, Clear clear, Language language, float now)
{
    static const Phrase row_names[] = {
        [NO_ROWS] = {"", ""},          [SINGLE] = {"싱글", "Single"},
        [DOUBLE] = {"더블", "Double"}, [TRIPLE] = {"트리플", "Triple"},
        [QUAD] = {"쿼드", "Quad"},
    };
    static const Phrase spin_names[] = {
        [NO_SPIN] = {"", ""},
        [MINI_SPIN] = {"미니 T스핀 ", "Mini T-spin "},
        [FULL_SPIN] = {"T스핀 ", "T-spin "},
    };
    bool has_name = clear.rows >= DOUBLE || clear.spin != NO_SPIN;
    if (!has_name && clear.combo == 0 && !clear.is_perfect)
        return;
    memset(shown->calls, 0, sizeof shown->calls);
    shown->called_at = now;
    if (clear.is_perfect)
        shown->calls[CALL_NAME] = text_format("%s", SAY(language, "싹쓸이!", "All clear!"));
    else if (has_name)
        shown->calls[CALL_NAME] =
            text_format("%s%s", spin_names[clear.spin][language], row_names[clear.rows][language]);
    if (clear.is_back_to_back)
        shown->calls[CALL_BACK_TO_BACK] = text_format("%s", SAY(language, "백투백", "Back-to-back"));
    if (clear.combo > 0)
        shown->calls[CALL_COMBO] = text_format(SAY(language, "%d콤보", "Combo %d"), clear.combo);
}

/* In a column, under row y: the number of rows up to the highest locked square. */
static int height_under(const Picture *picture, int x, int y)
{
    while (y > 0 && picture->squares[y - 1][x].kind != SQUARE_LOCKED)
        y--;
    return y;
}

/* How many rows the falling piece would go down if it were dropped. */
static int room_to_drop(const Picture *picture)
{
    int rows = picture->height;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (picture->squares[y][x].kind == SQUARE_FALLING)
                rows = min_int(rows, y - height_under(picture, x, y));
    return rows;
}

static bool is_full_after_drop(const Picture *picture, int y, int drop)
{
    for (int x = 0; x < picture->width; x++)
        if (picture->squares[y][x].kind != SQUARE_LOCKED
            && picture->squares[y + drop][x].kind != SQUARE_FALLING)
            return false;
    return true;
}

/* A bit for each of the lowest `count` rows that the falling piece would fill if it were dropped. */
static uint64_t classic_rows_filled(const Picture *before, int count)
{
    int drop = room_to_drop(before);
    uint64_t rows = 0;
    for (int y = 0; y + drop < before->height && count > 0; y++) {
        if (is_full_after_drop(before, y, drop)) {
            rows |= UINT64_C(1) << y;
            count--;
        }
    }
    return rows;
}

static void burst_rows(SideView *shown, const Picture *field, float now)
{
    for (int y = 0; y < field->height; y++) {
        if (!has_bit(shown->cleared_rows, y))
            continue;
        for (int x = 0; x < field->width; x++) {
            Point middle = {((float)x + 0.5f) * BRICK, ((float)(field->height - y) - 0.5f) * BRICK};
            particles_burst(&shown->particles, now + SECONDS_PER_COLUMN * (float)x, middle, CLEARED_BRICK);
        }
    }
}

static void sound_lock(Speaker *speaker, Clear clear)
{
    play_sound(speaker, "blocks-lock", 0);
    if (clear.spin != NO_SPIN)
        play_sound(speaker, "blocks-spin", 0);
    int pitch = min_int(COMBO_PITCH_STEP * clear.combo, HIGHEST_COMBO_PITCH);
    if (clear.is_perfect)
        play_sound(speaker, "fanfare", pitch);
    else if (clear_is_difficult(clear))
        play_sound(speaker, "blocks-quad", pitch);
    else if (clear.rows > 0)
        play_sound(speaker, "blocks-clear", pitch);
}

static void react_to_lock(BlocksView *view, const Scene *scene, Event event, Speaker *speaker)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[event.seat];
    SideView *shown = &view->sides[event.seat];
    Language language = scene->ui->language;
    float now = blocks_now(view, scene);
    Clear clear = side->clear;
    if (game->mode == CLASSIC) {
        clear = (Clear){.rows = min_int(event.a, QUAD)};
        shown->cleared_rows = classic_rows_filled(&view->before, event.a);
    } else {
        shown->cleared_rows = event.set;
        call_out(shown, clear, language, now);
    }
    shown->locked = side->locked;
    shown->locked_at = now;
    shown->cleared_at = now;
    burst_rows(shown, &view->before, now);
    sound_lock(speaker, clear);
    if (clear.rows > 0 && event.seat == 0) {
        const char *name = shown->called_at == now ? shown->calls[CALL_NAME].text : "";
        view->news = text_format(SAY(language, "%d줄 지움 %s", "Rows cleared: %d %s"), clear.rows, name);
    }
}

/* It is a victory if anyone at this machine won. */
static void react_to_end(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    bool second_player_won = game->rival == SECOND_PLAYER && !side_is_out(&game->sides[1]);
    view->ended_at = blocks_now(view, scene);
    if (!game->won && !second_player_won) {
        play_sound(scene->speaker, "game-over", 0);
        return;
    }
    int winner = game->won ? 0 : 1;
    play_sound(scene->speaker, "victory", 0);
    particles_burst(&view->sides[winner].particles, view->ended_at, VICTORY_PLACE, VICTORY);
}

static void react_to(BlocksView *view, const Scene *scene, Event event)
{
    const Blocks *game = scene->state;
    SideView *shown = &view->sides[event.seat];
    Speaker *speaker = event.seat < blocks_people(game) ? scene->speaker : NULL; /* a bot plays quietly */
    float now = blocks_now(view, scene);
    switch ((BlocksEvent)event.kind) {
    case BLOCKS_READY: play_sound(speaker, "count", 0); break;
    case BLOCKS_GO:
        view->went_at = now;
        play_sound(speaker, "go", 0);
        if (scene->showing == SHOW_PLAYING)
            blocks_press_held_keys(view, scene);
        break;
    case BLOCKS_SHIFTED: play_sound(speaker, "blocks-shift", 0); break;
    case BLOCKS_TURNED: play_sound(speaker, "blocks-turn", event.a > 1 ? KICKED_TURN_PITCH : 0); break;
    case BLOCKS_HELD: play_sound(speaker, "blocks-hold", 0); break;
    case BLOCKS_DROPPED:
        shown->dropped_at = now;
        shown->dropped_rows = event.a;
        play_sound(speaker, "blocks-drop", 0);
        break;
    case BLOCKS_LOCKED: react_to_lock(view, scene, event, speaker); break;
    case BLOCKS_LEVEL_UP:
        particles_popup(&shown->particles, now, LEVEL_UP_PLACE,
                        text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), event.a).text,
                        LEVEL_UP_TEXT_SIZE, SKY);
        play_sound(speaker, "blocks-level", 0);
        break;
    case BLOCKS_ROSE:
        shown->rose_at = now;
        shown->risen_rows = event.a;
        play_sound(speaker, "blocks-rise", 0);
        break;
    case BLOCKS_ENDED: react_to_end(view, scene); break;
    default: break;
    }
}

static void react(void *self, const Scene *scene, const Events *events)
{
    BlocksView *view = self;
    const Blocks *game = scene->state;
    view->ticks++;
    for (int i = 0; i < events->count; i++)
        react_to(view, scene, events->list[i]);
    if (game->mode == CLASSIC)
        blocks_picture(game, 0, &view->before);
}

/* The piece and each column's height: enough to play by ear at a slow level. */
static void describe(const BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    Picture field;
    blocks_picture(game, 0, &field);
    int shape = game->mode == CLASSIC ? game->classic.piece.shape : game->sides[0].piece.shape;
    Label text =
        text_format(SAY(scene->ui->language, "조각 %c. 높이:", "Piece %c. Heights:"), SHAPE_LETTERS[shape]);
    for (int x = 0; x < field.width; x++)
        text = text_format("%s %d", text.text, height_under(&field, x, field.height));
    ui_describe(scene->ui, "board", game->phase == BLOCKS_PLAYING ? text.text : "", scene->area);
    ui_describe(scene->ui, "news", view->news.text, scene->area);
}

static float tempo_for(const Side *side)
{
    if (well_height(&side->well) >= DANGER_HEIGHT)
        return DANGER_TEMPO;
    return 1 + TEMPO_PER_LEVEL * (float)min_int(side_level(side), FASTEST_TUNE_LEVEL);
}

static void draw(void *self, const Scene *scene, Rect screen)
{
    BlocksView *view = self;
    const Blocks *game = scene->state;
    if (scene->paused)
        blocks_let_go(view, scene);
    blocks_draw_screen(view, scene, screen);
    describe(view, scene);
    if (scene->speaker && game->phase == BLOCKS_PLAYING) {
        scene->speaker->tune = "blocks-tune";
        scene->speaker->tempo = tempo_for(&game->sides[0]);
    }
}

/* In the order of the buttons in view.h. */
static const Control CONTROLS[] = {
    {.id = "blocks.turn", .name = {"돌리기", "Turn"}, .keys = {"KeyX"}, .pad = PAD_A},
    {.id = "blocks.turn-back", .name = {"거꾸로 돌리기", "Turn back"}, .keys = {"KeyZ"}, .pad = PAD_B},
    {.id = "blocks.drop", .name = {"떨어뜨리기", "Hard drop"}, .keys = {"Space"}, .pad = PAD_UP},
    {.id = "blocks.hold", .name = {"맡기기", "Hold"}, .keys = {"KeyC", "ShiftLeft"}, .pad = PAD_L},
    {.id = "blocks.restart", .name = {"처음부터", "Restart"}, .keys = {"KeyR"}},
    {.id = "blocks.left-turn", .name = {"1P: 돌리기", "1P: turn"}, .keys = {"KeyW"}, .pad = PAD_X},
    {.id = "blocks.left-down", .name = {"1P: 아래", "1P: down"}, .keys = {"KeyS"}},
    {.id = "blocks.left-left", .name = {"1P: 왼쪽", "1P: left"}, .keys = {"KeyA"}},
    {.id = "blocks.left-right", .name = {"1P: 오른쪽", "1P: right"}, .keys = {"KeyD"}},
    {.id = "blocks.right-drop", .name = {"2P: 떨구기", "2P: drop"}, .keys = {"Enter"}},
    {.id = "blocks.right-hold",
     .name = {"2P: 맡기기", "2P: hold"},
     .keys = {"Slash", "ShiftRight"},
     .pad = PAD_R},
    {.id = "blocks.right-back", .name = {"2P: 거꾸로", "2P: back"}, .keys = {"Period"}, .pad = PAD_Y},
};

static const Hint HINTS[] = {
    {.button = BUTTON_UP, .meaning = {"옮기고 돌리기", "Move and turn"}},
    {.button = BUTTON_TURN, .meaning = {"돌리기", "Turn"}},
    {.button = BUTTON_TURN_BACK, .meaning = {"거꾸로 돌리기", "Turn back"}},
    {.button = BUTTON_DROP, .meaning = {"떨어뜨리기", "Hard drop"}},
    {.button = BUTTON_HOLD, .meaning = {"맡기기", "Hold"}},
    {.button = BUTTON_RESTART, .meaning = {"처음부터", "Restart"}},
    {.gesture = {"끌기", "Drag"}, .meaning = {"옮기기", "Move"}},
    {.gesture = {"톡", "Tap"}, .meaning = {"돌리기", "Turn"}},
    {.gesture = {"아래로 휙", "Flick down"}, .meaning = {"떨어뜨리기", "Hard drop"}},
    {.gesture = {"위로 휙", "Flick up"}, .meaning = {"맡기기", "Hold"}},
};

const View BLOCKS_VIEW = {
    .size = sizeof(BlocksView),
    .start = start,
    .button = blocks_press,
    .pointer = blocks_point,
    .react = react,
    .draw = draw,
    .draw_marquee = blocks_draw_marquee,
    .draw_ending = blocks_draw_ending,
    .draw_mode_rules = blocks_draw_rules,
    .draw_mode_picture = blocks_draw_mode_picture,
    .draw_cells = blocks_draw_cells,
    .controls = CONTROLS,
    .control_count = COUNT_OF(CONTROLS),
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .restart_button = BUTTON_RESTART,
    .takes_no_mouse = true,
};
