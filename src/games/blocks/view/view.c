/* Answering events with sounds, sparks and call-outs. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

static const float LONG_AGO = -100;
enum { DANGER_HEIGHT = 15 };

static void start(void *self, const Scene *scene)
{
    BlocksView *view = self;
    view->went_at = view->ended_at = LONG_AGO;
    for (SideView *side = view->sides; side < view->sides + 2; side++)
        side->dropped_at = side->locked_at = side->cleared_at = side->called_at = side->rose_at = LONG_AGO;
    blocks_picture(scene->state, 0, &view->before);
    if (scene->showing == SHOW_PLAYING)
        blocks_let_go(view, scene);
}

static void call_out(SideView *shown, Clear clear, Language language, float now)
{
    static const Phrase rows[] = {
        {"", ""}, {"싱글", "Single"}, {"더블", "Double"}, {"트리플", "Triple"}, {"쿼드", "Quad"}};
    static const Phrase spins[] = {{"", ""}, {"미니 T스핀 ", "Mini T-spin "}, {"T스핀 ", "T-spin "}};
    if (clear.rows < 2 && clear.spin == NO_SPIN && !clear.combo && !clear.is_perfect)
        return;
    memset(shown->calls, 0, sizeof shown->calls);
    shown->called_at = now;
    if (clear.is_perfect)
        snprintf(shown->calls[0], sizeof shown->calls[0], "%s", SAY(language, "싹쓸이!", "All clear!"));
    else if (clear.rows > 1 || clear.spin != NO_SPIN)
        snprintf(shown->calls[0], sizeof shown->calls[0], "%s%s", spins[clear.spin][language],
                 rows[clear.rows][language]);
    if (clear.is_back_to_back)
        snprintf(shown->calls[1], sizeof shown->calls[1], "%s", SAY(language, "백투백", "Back-to-back"));
    if (clear.combo)
        snprintf(shown->calls[2], sizeof shown->calls[2], SAY(language, "%d콤보", "Combo %d"), clear.combo);
}

/* The lowest rows that the falling piece would fill if it were dropped. */
static uint64_t classic_rows_filled(const Picture *before, int count)
{
    int drop = before->height;
    uint64_t rows = 0;
    for (int i = 0; i < before->width * before->height; i++) {
        int x = i % before->width, y = i / before->width, below = y - 1;
        while (below >= 0 && before->squares[below][x].kind != SQUARE_LOCKED)
            below--;
        drop = before->squares[y][x].kind == SQUARE_FALLING ? min_int(drop, y - 1 - below) : drop;
    }
    for (int y = 0; y + drop < before->height && count > 0; y++) {
        bool is_full = true;
        for (int x = 0; x < before->width; x++)
            is_full &= before->squares[y][x].kind == SQUARE_LOCKED
                       || before->squares[y + drop][x].kind == SQUARE_FALLING;
        rows |= (uint64_t)is_full << y;
        count -= is_full;
    }
    return rows;
}

static void burst_rows(SideView *shown, const Picture *field, float now)
{
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width && shown->cleared_rows >> y & 1; x++)
            particles_burst(&shown->particles, now + 0.012f * (float)x,
                            (Point){((float)x + 0.5f) * BRICK, ((float)(field->height - y) - 0.5f) * BRICK},
                            (Burst){PARTICLE_CONFETTI, 2, 0, 11, 210, 620, 0.75f});
}

static void react_to_lock(BlocksView *view, const Scene *scene, Event event, Speaker *speaker)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[event.seat];
    SideView *shown = &view->sides[event.seat];
    bool is_classic = game->mode == CLASSIC;
    Clear clear = is_classic ? (Clear){.rows = min_int(event.a, 4)} : side->clear;
    float now = blocks_now(view, scene);
    shown->locked = side->locked;
    shown->locked_at = now;
    shown->cleared_rows = is_classic ? classic_rows_filled(&view->before, event.a) : event.set;
    shown->cleared_at = now;
    burst_rows(shown, &view->before, now);
    if (!is_classic)
        call_out(shown, clear, scene->ui->language, now);
    play_sound(speaker, "blocks-lock", 0);
    if (clear.spin != NO_SPIN)
        play_sound(speaker, "blocks-spin", 0);
    if (clear.rows)
        play_sound(speaker,
                   clear.is_perfect            ? "fanfare"
                   : clear_is_difficult(clear) ? "blocks-quad"
                                               : "blocks-clear",
                   min_int(2 * clear.combo, 14));
    if (clear.rows && event.seat == 0)
        view->news = text_format(SAY(scene->ui->language, "%d줄 지움 %s", "Rows cleared: %d %s"), clear.rows,
                                 shown->called_at == now ? shown->calls[0] : "");
}

static void react_to_end(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    bool second_player_won = game->rival == SECOND_PLAYER && !game->sides[1].ending;
    bool is_cheerful = game->won || second_player_won;
    view->ended_at = blocks_now(view, scene);
    play_sound(scene->speaker, is_cheerful ? "victory" : "game-over", 0);
    if (is_cheerful)
        particles_burst(&view->sides[game->won ? 0 : 1].particles, view->ended_at,
                        (Point){5 * BRICK, 8 * BRICK}, (Burst){PARTICLE_CONFETTI, 90, 0, 12, 460, 300, 1.8f});
}

static void react_to(BlocksView *view, const Scene *scene, Event event)
{
    const Blocks *game = scene->state;
    SideView *shown = &view->sides[event.seat];
    Speaker *speaker =
        event.seat == 0 || game->rival == SECOND_PLAYER ? scene->speaker : NULL; /* a bot plays quietly */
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
    case BLOCKS_TURNED: play_sound(speaker, "blocks-turn", event.a > 1 ? 3 : 0); break;
    case BLOCKS_HELD: play_sound(speaker, "blocks-hold", 0); break;
    case BLOCKS_DROPPED:
        shown->dropped_at = now;
        shown->dropped_rows = event.a;
        play_sound(speaker, "blocks-drop", 0);
        break;
    case BLOCKS_LOCKED: react_to_lock(view, scene, event, speaker); break;
    case BLOCKS_LEVEL_UP:
        particles_popup(&shown->particles, now, (Point){5 * BRICK, 3 * BRICK},
                        text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), event.a).text, 30, SKY);
        play_sound(speaker, "blocks-level", 0);
        break;
    case BLOCKS_ROSE:
        shown->rose_at = now;
        shown->risen_rows = event.a;
        play_sound(speaker, "blocks-rise", 0);
        break;
    case BLOCKS_ENDED: react_to_end(view, scene); break;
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

/* The pieces and each column's height: enough to play by ear at a slow level. */
static void describe(const BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    Language language = scene->ui->language;
    Picture field;
    blocks_picture(game, 0, &field);
    Label text = text_format(
        SAY(language, "조각 %c. 높이:", "Piece %c. Heights:"),
        SHAPE_LETTERS[game->mode == CLASSIC ? game->classic.piece.shape : game->sides[0].piece.shape]);
    for (int x = 0; x < field.width; x++) {
        int height = field.height;
        while (height > 0 && field.squares[height - 1][x].kind != SQUARE_LOCKED)
            height--;
        text = text_format("%s %d", text.text, height);
    }
    ui_describe(scene->ui, "board", game->phase == BLOCKS_PLAYING ? text.text : "", scene->area);
    ui_describe(scene->ui, "news", view->news.text, scene->area);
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
        scene->speaker->tempo = well_height(&game->sides[0].well) >= DANGER_HEIGHT
                                    ? 1.25f
                                    : 1 + 0.008f * (float)min_int(side_level(game->sides), 20);
    }
}

static const Control CONTROLS[] = {
    {"blocks.turn", {"돌리기", "Turn"}, {"KeyX"}, PAD_A},
    {"blocks.turn-back", {"거꾸로 돌리기", "Turn back"}, {"KeyZ"}, PAD_B},
    {"blocks.drop", {"떨어뜨리기", "Hard drop"}, {"Space"}, PAD_UP},
    {"blocks.hold", {"맡기기", "Hold"}, {"KeyC", "ShiftLeft"}, PAD_L},
    {"blocks.restart", {"처음부터", "Restart"}, {"KeyR"}, PAD_NONE},
    {"blocks.left-turn", {"1P: 돌리기", "1P: turn"}, {"KeyW"}, PAD_X},
    {"blocks.left-down", {"1P: 아래", "1P: down"}, {"KeyS"}, PAD_NONE},
    {"blocks.left-left", {"1P: 왼쪽", "1P: left"}, {"KeyA"}, PAD_NONE},
    {"blocks.left-right", {"1P: 오른쪽", "1P: right"}, {"KeyD"}, PAD_NONE},
    {"blocks.right-drop", {"2P: 떨구기", "2P: drop"}, {"Enter"}, PAD_NONE},
    {"blocks.right-hold", {"2P: 맡기기", "2P: hold"}, {"Slash", "ShiftRight"}, PAD_R},
    {"blocks.right-back", {"2P: 거꾸로", "2P: back"}, {"Period"}, PAD_Y},
};

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"옮기고 돌리기", "Move and turn"}},
    {BUTTON_TURN, .meaning = {"돌리기", "Turn"}},
    {BUTTON_TURN_BACK, .meaning = {"거꾸로 돌리기", "Turn back"}},
    {BUTTON_DROP, .meaning = {"떨어뜨리기", "Hard drop"}},
    {BUTTON_HOLD, .meaning = {"맡기기", "Hold"}},
    {BUTTON_RESTART, .meaning = {"처음부터", "Restart"}},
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
