/* Answering events with sounds, sparks and call-outs. */
#include "games/blocks/view/view.h"

#include "media/motion.h"

#include <string.h>

/* Sounds are moved by semitones. */
enum { COMBO_PITCH_STEP = 2, HIGHEST_COMBO_PITCH = 14, KICKED_TURN_PITCH = 3, BAD_NEWS_PITCH = -5 };

/* In a field's own units. */
static const Burst CLEARED_BRICK = {
    .shape = PARTICLE_CONFETTI, .count = 2, .size = 11, .speed = 210, .gravity = 620, .life = 0.75f};
static const Burst VICTORY = {
    .shape = PARTICLE_CONFETTI, .count = 90, .size = 12, .speed = 460, .gravity = 300, .life = 1.8f};
static const Burst SWEPT_ROW = {.shape = PARTICLE_STAR,
                                .count = 3,
                                .color = CREAM,
                                .size = 16,
                                .speed = 300,
                                .gravity = -90,
                                .life = 1.2f};
static const Point VICTORY_PLACE = {5 * BRICK, 8 * BRICK}, LEVEL_UP_PLACE = {5 * BRICK, 3 * BRICK};
static const float LEVEL_UP_TEXT_SIZE = 30;
static const float SECONDS_PER_COLUMN = 0.012f; /* a row bursts from left to right */
static const float SECONDS_PER_SWEPT_ROW = 0.025f;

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

/* How many rows the falling piece would go down if it were dropped. */
static int room_to_drop(const Picture *picture)
{
    int rows = picture->height;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (picture->squares[y][x].kind == SQUARE_FALLING)
                rows = min_int(rows, y - blocks_height_under(picture, x, y));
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

/* It is shown, and read out. */
static void take_note(BlocksView *view, const Scene *scene, const char *text, Color color)
{
    view->note = (Note){.text = text_format("%s", text), .color = color, .shown_at = blocks_now(view, scene)};
    view->news = view->note.text;
}

static void react_to_turn(SideView *shown, Event event, Speaker *speaker, float now)
{
    int pitch = event.a > 1 ? KICKED_TURN_PITCH : 0;
    if (event.b == HALF_TURN) {
        shown->half_turned_at = now;
        play_sound(speaker, "blocks-half-turn", pitch);
    } else {
        play_sound(speaker, "blocks-turn", pitch);
    }
}

/* The last split is the end, which has a card of its own. */
static void react_to_split(BlocksView *view, const Scene *scene, int index)
{
    const Blocks *game = scene->state;
    if (game->phase == BLOCKS_OVER)
        return;
    Split split = blocks_split(view, game, index, scene->ui->language);
    take_note(view, scene, blocks_split_in_a_line(&split).text, split.is_behind ? PINK : MINT);
    play_sound(scene->speaker, "blocks-level", split.is_behind ? BAD_NEWS_PITCH : 0);
}

/* Other modes count faults quietly. */
static void react_to_fault(BlocksView *view, const Scene *scene, int extra_presses)
{
    const Blocks *game = scene->state;
    if (game->mode != PRACTICE)
        return;
    view->faulted = game->sides[0].locked;
    view->faulted_at = blocks_now(view, scene);
    Label text = text_format(SAY(scene->ui->language, "피네스 실수 +%d", "Finesse fault +%d"), extra_presses);
    take_note(view, scene, text.text, ORANGE);
    play_sound(scene->speaker, "blocks-fault", 0);
}

/* Stars rise from each row, from the top down. */
static void react_to_sweep(BlocksView *view, const Scene *scene)
{
    view->swept = view->before;
    view->swept_at = blocks_now(view, scene);
    for (int row = 0; row < SEEN_ROWS; row++) {
        Point place = {(0.15f + 0.7f * scatter(row)) * WELL_WIDTH * BRICK, ((float)row + 0.5f) * BRICK};
        float when = view->swept_at + SECONDS_PER_SWEPT_ROW * (float)row;
        particles_burst(&view->sides[0].particles, when, place, SWEPT_ROW);
    }
    take_note(view, scene, SAY(scene->ui->language, "비우고 다시 천천히", "A fresh start"), CREAM);
    play_sound(scene->speaker, "blocks-sweep", 0);
}

/* What was still being shown of the last piece is no longer true. */
static void forget_last_piece(BlocksView *view)
{
    SideView *shown = &view->sides[0];
    shown->cleared_rows = 0;
    shown->dropped_at = LONG_AGO;
    shown->locked_at = LONG_AGO;
    shown->called_at = LONG_AGO;
    view->faulted_at = LONG_AGO;
    view->note.shown_at = LONG_AGO;
}

static void react_to_undo(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    const Side *side = &game->sides[0];
    forget_last_piece(view);
    if (side->pieces < view->pieces_before) { /* otherwise only a hold was taken back */
        view->undone = history_moment(&game->history, side->pieces + 1)->locked;
        view->undone_at = blocks_now(view, scene);
    }
    view->news = text_format(SAY(scene->ui->language, "되돌림. 놓은 조각 %d개", "Undone. Pieces placed: %d"),
                             side->pieces);
    play_sound(scene->speaker, "blocks-undo", 0);
}

static void react_to_redo(BlocksView *view, const Scene *scene)
{
    const Blocks *game = scene->state;
    forget_last_piece(view);
    view->sides[0].locked = game->sides[0].locked;
    view->sides[0].locked_at = blocks_now(view, scene);
    if (game->sides[0].clear.rows > 0) /* the piece is not where it locked, so it must not glow there */
        view->sides[0].locked_at = LONG_AGO;
    view->news =
        text_format(SAY(scene->ui->language, "다시 놓음. 놓은 조각 %d개", "Redone. Pieces placed: %d"),
                    game->sides[0].pieces);
    play_sound(scene->speaker, "blocks-redo", 0);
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
    case BLOCKS_TURNED: react_to_turn(shown, event, speaker, now); break;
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
    case BLOCKS_SPLIT: react_to_split(view, scene, event.a); break;
    case BLOCKS_FAULTED: react_to_fault(view, scene, event.a); break;
    case BLOCKS_SWEPT: react_to_sweep(view, scene); break;
    case BLOCKS_STUCK:
        view->ended_at = now;
        view->news = text_format(
            "%s", SAY(scene->ui->language, "꽉 찼어요. 되돌릴 수 있어요.", "Topped out. You can undo."));
        play_sound(speaker, "blocks-rise", BAD_NEWS_PITCH);
        break;
    case BLOCKS_UNDONE: react_to_undo(view, scene); break;
    case BLOCKS_REDONE: react_to_redo(view, scene); break;
    case BLOCKS_GRAVITY_SWITCHED:
        take_note(view, scene, blocks_gravity_words(event.a == 1, scene->ui->language), SKY);
        play_sound(speaker, "blocks-hold", event.a == 1 ? BAD_NEWS_PITCH : -BAD_NEWS_PITCH);
        break;
    }
}

void blocks_react(void *self, const Scene *scene, const Events *events)
{
    BlocksView *view = self;
    const Blocks *game = scene->state;
    view->ticks++;
    blocks_send_late_actions(view, scene);
    blocks_remember_best(view, scene);
    for (int i = 0; i < events->count; i++)
        react_to(view, scene, events->list[i]);
    if (game->mode == CLASSIC || game->mode == ZEN)
        blocks_picture(game, 0, &view->before);
    view->pieces_before = game->sides[0].pieces;
    view->was_floating = !blocks_has_gravity(view, game);
}
