/* What there is to show, the same for a window and a terminal. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

const Color SHAPE_COLORS[SHAPE_GARBAGE + 1] = {
    [SHAPE_I] = 0x3fd4f0ffu, [SHAPE_O] = SUN,    [SHAPE_S] = LEAF,        [SHAPE_Z] = TOMATO,
    [SHAPE_J] = 0x4f86f7ffu, [SHAPE_L] = ORANGE, [SHAPE_T] = 0xb56ef2ffu, [SHAPE_GARBAGE] = 0x9a96adffu,
};
/* Classic does not remember which shape a brick was part of, so they shade from the floor up. */
static const Color LOWEST_BRICK = 0xd9674affu, HIGHEST_BRICK = 0xffc58affu;
static const float GO_SECONDS = 0.45f;

_Static_assert((int)FIELD_WIDTH <= MOST_SHOWN_SIDE - 2 && (int)FIELD_HEIGHT <= MOST_SHOWN_SIDE,
               "the field is too large to show");

/* What is out of sight is left out. */
static void set_square(Picture *picture, Spot spot, SquareKind kind, Color color)
{
    if (spot.x >= 0 && spot.x < picture->width && spot.y >= 0 && spot.y <= picture->height)
        picture->squares[spot.y][spot.x] = (Square){.kind = kind, .color = color};
}

/* Classic counts its rows from the top, so they are turned over. */
static void picture_classic(const Classic *classic, bool is_playing, Picture *picture)
{
    picture->width = FIELD_WIDTH;
    picture->height = FIELD_HEIGHT;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (classic->bricks[FIELD_HEIGHT - 1 - y][x])
                set_square(picture, (Spot){x, y}, SQUARE_LOCKED,
                           color_mix(LOWEST_BRICK, HIGHEST_BRICK, (float)y / FIELD_HEIGHT));
    if (!is_playing)
        return;
    for (int i = 0; i < CELLS_PER_PIECE; i++) {
        Spot cell = classic_cell(classic->piece, i);
        set_square(picture, (Spot){cell.x, FIELD_HEIGHT - 1 - cell.y}, SQUARE_FALLING,
                   SHAPE_COLORS[classic->piece.shape]);
    }
}

static void set_piece(Picture *picture, Piece piece, SquareKind kind)
{
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        set_square(picture, piece_cell(piece, i), kind, SHAPE_COLORS[piece.shape]);
}

static void picture_modern(const Side *side, bool is_playing, Picture *picture)
{
    picture->width = WELL_WIDTH;
    picture->height = SEEN_ROWS;
    for (int y = 0; y <= SEEN_ROWS; y++)
        for (int x = 0; x < WELL_WIDTH; x++)
            if (well_is_filled(&side->well, x, y))
                set_square(picture, (Spot){x, y}, SQUARE_LOCKED, SHAPE_COLORS[side->well.shapes[y][x]]);
    if (!is_playing || side->wait > 0)
        return;
    set_piece(picture, piece_dropped(&side->well, side->piece), SQUARE_GHOST);
    set_piece(picture, side->piece, SQUARE_FALLING); /* second, since it may cover its ghost */
}

void blocks_picture(const Blocks *game, int seat, Picture *picture)
{
    bool is_playing = game->phase == BLOCKS_PLAYING;
    memset(picture, 0, sizeof *picture);
    if (game->mode == CLASSIC)
        picture_classic(&game->classic, is_playing, picture);
    else
        picture_modern(&game->sides[seat], is_playing, picture);
}

Color blocks_held_color(const Side *side)
{
    if (side->has_held)
        return SHAPE_COLORS[SHAPE_GARBAGE];
    return SHAPE_COLORS[side->held];
}

int blocks_goal(const Blocks *game)
{
    if (game->mode == MARATHON)
        return MARATHON_ROWS;
    if (game->mode == SPRINT)
        return SPRINT_ROWS;
    return 0;
}

static Label rows_cleared(const Blocks *game, int seat)
{
    if (blocks_goal(game) == 0)
        return text_number(blocks_lines(game, seat));
    return text_format("%d/%d", blocks_lines(game, seat), blocks_goal(game));
}

/* Ultra's counts down, and is rounded up so that it shows 0 only at the end. */
static Label shown_clock(const Blocks *game)
{
    int ticks = BLOCKS_RULES.standing(game).clock;
    if (game->mode == ULTRA)
        ticks = ULTRA_TICKS - ticks + TICKS_PER_SECOND - 1;
    return text_clock(ticks / TICKS_PER_SECOND);
}

int blocks_facts(const Blocks *game, int seat, Language language, Fact facts[MOST_FACTS])
{
    const Side *side = &game->sides[seat];
    int count = 0;
    facts[count++] = (Fact){.name = SAY(language, "줄", "Rows"), .value = rows_cleared(game, seat)};
    if (game->mode == CLASSIC)
        return count;
    if (game->mode == MARATHON || game->mode == ULTRA)
        facts[count++] = (Fact){.name = SAY(language, "점수", "Score"), .value = text_number(side->score)};
    facts[count++] = (Fact){.name = SAY(language, "단계", "Level"), .value = text_number(side_level(side))};
    facts[count++] = (Fact){.name = SAY(language, "시간", "Time"), .value = shown_clock(game)};
    facts[count++] =
        (Fact){.name = SAY(language, "조각/초", "Pieces/s"), .value = blocks_piece_rate(game, seat)};
    return count;
}

Label blocks_piece_rate(const Blocks *game, int seat)
{
    int ticks = BLOCKS_RULES.standing(game).clock;
    if (game->phase != BLOCKS_OVER) /* over whole seconds, so that it does not flicker */
        ticks = (ticks / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    int64_t pieces = blocks_pieces(game, seat);
    int hundredths = (int)(pieces * 100 * TICKS_PER_SECOND / max_int(1, ticks));
    return text_format("%d.%02d", hundredths / 100, hundredths % 100);
}

const char *blocks_seat_name(const Blocks *game, int seat, Language language)
{
    if (game->rival == SECOND_PLAYER) {
        if (seat == 0)
            return SAY(language, "1P", "Player 1");
        return SAY(language, "2P", "Player 2");
    }
    if (seat == 0)
        return SAY(language, "나", "You");
    return RIVAL_NAMES[game->rival - EASY_RIVAL][language];
}

bool blocks_is_a_draw(const Blocks *game)
{
    return game->mode == VERSUS && side_is_out(&game->sides[0]) && side_is_out(&game->sides[1]);
}

static const char *closing_banner(const Blocks *game, int seat, Language language)
{
    if (blocks_is_a_draw(game))
        return SAY(language, "무승부!", "Draw!");
    if (game->mode == VERSUS && side_is_out(&game->sides[seat]))
        return SAY(language, "패배", "Buried");
    if (game->mode == VERSUS)
        return SAY(language, "승리!", "Winner!");
    if (game->won)
        return SAY(language, "완주!", "Finish!");
    return SAY(language, "게임 끝", "Game over");
}

const char *blocks_banner(const BlocksView *view, const Scene *scene, int seat)
{
    const Blocks *game = scene->state;
    Language language = scene->ui->language;
    if (game->phase == BLOCKS_GETTING_READY)
        return SAY(language, "준비", "Ready");
    if (game->phase == BLOCKS_OVER)
        return closing_banner(game, seat, language);
    if (blocks_now(view, scene) - view->went_at < GO_SECONDS)
        return SAY(language, "시작!", "Go!");
    return NULL;
}

enum { NO_BUTTON = -1 };

/* For each line, the one or two buttons of each seat. */
static const struct {
    Phrase meaning;
    int buttons[MOST_BLOCKS_SIDES][2];
} SHARED_KEYBOARD[] = {
    {.meaning = {"옮기기", "Move"},
     .buttons = {{BUTTON_1P_LEFT, BUTTON_1P_RIGHT}, {BUTTON_LEFT, BUTTON_RIGHT}}},
    {.meaning = {"돌리기", "Turn"},
     .buttons = {{BUTTON_1P_UP, BUTTON_TURN_BACK}, {BUTTON_UP, BUTTON_2P_TURN_BACK}}},
    {.meaning = {"내리기", "Drop"},
     .buttons = {{BUTTON_1P_DOWN, BUTTON_DROP}, {BUTTON_DOWN, BUTTON_2P_DROP}}},
    {.meaning = {"맡기기", "Hold"}, .buttons = {{BUTTON_HOLD, NO_BUTTON}, {BUTTON_2P_HOLD, NO_BUTTON}}},
    {.meaning = {"처음부터", "Restart"},
     .buttons = {{BUTTON_RESTART, NO_BUTTON}, {BUTTON_RESTART, NO_BUTTON}}},
};

Legend blocks_legend(const Scene *scene, int seat)
{
    const Legend *usual = scene->legend;
    if (blocks_people(scene->state) == 1)
        return *usual;
    Legend legend = {.count = COUNT_OF(SHARED_KEYBOARD)};
    for (int i = 0; i < legend.count; i++) {
        int first = SHARED_KEYBOARD[i].buttons[seat][0];
        int second = SHARED_KEYBOARD[i].buttons[seat][1];
        if (second == NO_BUTTON)
            snprintf(legend.rows[i].how, sizeof legend.rows[i].how, "%s", usual->keys[first]);
        else
            snprintf(legend.rows[i].how, sizeof legend.rows[i].how, "%s  %s", usual->keys[first],
                     usual->keys[second]);
        legend.rows[i].what = SHARED_KEYBOARD[i].meaning[scene->ui->language];
    }
    return legend;
}
