/* What there is to show, the same for a window and a terminal. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

const Color SHAPE_COLORS[SHAPE_GARBAGE + 1] = {0x3fd4f0ffu, SUN,    LEAF,        TOMATO,
                                               0x4f86f7ffu, ORANGE, 0xb56ef2ffu, 0x9a96adffu};

_Static_assert((int)FIELD_WIDTH <= MOST_SHOWN_SIDE - 2 && (int)FIELD_HEIGHT <= MOST_SHOWN_SIDE,
               "the field is too large to show");

static void set_square(Picture *picture, Spot spot, SquareKind kind, Color color)
{
    if (spot.x >= 0 && spot.x < picture->width && spot.y >= 0 && spot.y <= picture->height) {
        picture->squares[spot.y][spot.x].kind = kind;
        picture->squares[spot.y][spot.x].color = color;
    }
}

static void picture_classic(const Blocks *game, Picture *picture)
{
    const Classic *classic = &game->classic;
    picture->width = FIELD_WIDTH;
    picture->height = FIELD_HEIGHT;
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (classic->bricks[FIELD_HEIGHT - 1 - y][x])
                set_square(picture, (Spot){x, y}, SQUARE_LOCKED,
                           color_mix(0xd9674affu, 0xffc58affu, (float)y / FIELD_HEIGHT));
    for (int i = 0; i < CELLS_PER_PIECE && game->phase == BLOCKS_PLAYING; i++) {
        Spot cell = classic_cell(classic->piece, i);
        set_square(picture, (Spot){cell.x, FIELD_HEIGHT - 1 - cell.y}, SQUARE_FALLING,
                   SHAPE_COLORS[classic->piece.shape]);
    }
}

void blocks_picture(const Blocks *game, int seat, Picture *picture)
{
    const Side *side = &game->sides[seat];
    memset(picture, 0, sizeof *picture);
    if (game->mode == CLASSIC) {
        picture_classic(game, picture);
        return;
    }
    picture->width = WELL_WIDTH;
    picture->height = SEEN_ROWS;
    for (int y = 0; y <= SEEN_ROWS; y++)
        for (int x = 0; x < WELL_WIDTH; x++)
            if (well_is_filled(&side->well, x, y))
                set_square(picture, (Spot){x, y}, SQUARE_LOCKED, SHAPE_COLORS[side->well.shapes[y][x]]);
    if (side->wait || game->phase != BLOCKS_PLAYING)
        return;
    Piece ghost = piece_dropped(&side->well, side->piece);
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        set_square(picture, piece_cell(ghost, i), SQUARE_GHOST, SHAPE_COLORS[ghost.shape]);
    for (int i = 0; i < CELLS_PER_PIECE; i++)
        set_square(picture, piece_cell(side->piece, i), SQUARE_FALLING, SHAPE_COLORS[ghost.shape]);
}

int blocks_facts(const Blocks *game, int seat, Language language, Fact facts[MOST_FACTS])
{
    const Side *side = &game->sides[seat];
    int ticks = BLOCKS_RULES.standing(game).clock, count = 0;
    int goal = game->mode == MARATHON ? MARATHON_ROWS : game->mode == SPRINT ? SPRINT_ROWS : 0;
    int lines = game->mode == CLASSIC ? game->classic.lines : side->lines;
    facts[count++] =
        (Fact){SAY(language, "줄", "Rows"), goal ? text_format("%d/%d", lines, goal) : text_number(lines)};
    if (game->mode == CLASSIC)
        return count;
    if (game->mode == MARATHON || game->mode == ULTRA)
        facts[count++] = (Fact){SAY(language, "점수", "Score"), text_number(side->score)};
    facts[count++] = (Fact){SAY(language, "단계", "Level"), text_number(side_level(side))};
    int shown = game->mode == ULTRA ? ULTRA_TICKS - ticks + TICKS_PER_SECOND - 1 : ticks;
    facts[count++] = (Fact){SAY(language, "시간", "Time"), text_clock(shown / TICKS_PER_SECOND)};
    facts[count++] = (Fact){SAY(language, "조각/초", "Pieces/s"), blocks_piece_rate(game, seat)};
    return count;
}

Label blocks_piece_rate(const Blocks *game, int seat)
{
    int ticks = BLOCKS_RULES.standing(game).clock;
    if (game->phase != BLOCKS_OVER) /* over whole seconds, so that it does not flicker */
        ticks = (ticks / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    int pieces = game->mode == CLASSIC ? game->classic.pieces : game->sides[seat].pieces;
    int hundredths = (int)((int64_t)100 * TICKS_PER_SECOND * pieces / max_int(1, ticks));
    return text_format("%d.%02d", hundredths / 100, hundredths % 100);
}

const char *blocks_seat_name(const Blocks *game, int seat, Language language)
{
    if (game->rival == SECOND_PLAYER)
        return seat ? SAY(language, "2P", "Player 2") : SAY(language, "1P", "Player 1");
    return seat ? RIVAL_NAMES[game->rival - 1][language] : SAY(language, "나", "You");
}

bool blocks_is_drawn(const Blocks *game)
{
    return game->mode == VERSUS && game->sides[0].ending && game->sides[1].ending;
}

const char *blocks_banner(const BlocksView *view, const Scene *scene, int seat)
{
    const Blocks *game = scene->state;
    Language language = scene->ui->language;
    if (game->phase == BLOCKS_GETTING_READY)
        return SAY(language, "준비", "Ready");
    if (game->phase != BLOCKS_OVER)
        return blocks_now(view, scene) - view->went_at < 0.45f ? SAY(language, "시작!", "Go!") : NULL;
    if (blocks_is_drawn(game))
        return SAY(language, "무승부!", "Draw!");
    if (game->mode == VERSUS)
        return game->sides[seat].ending ? SAY(language, "패배", "Buried") : SAY(language, "승리!", "Winner!");
    return game->won ? SAY(language, "완주!", "Finish!") : SAY(language, "게임 끝", "Game over");
}

Legend blocks_legend(const Scene *scene, int seat)
{
    static const struct {
        int buttons[2][2];
        Phrase meaning;
    } rows[] = {
        {{{BUTTON_WASD + BUTTON_LEFT, BUTTON_WASD + BUTTON_RIGHT}, {BUTTON_LEFT, BUTTON_RIGHT}},
         {"옮기기", "Move"}},
        {{{BUTTON_WASD + BUTTON_UP, BUTTON_TURN_BACK}, {BUTTON_UP, BUTTON_2P_TURN_BACK}}, {"돌리기", "Turn"}},
        {{{BUTTON_WASD + BUTTON_DOWN, BUTTON_DROP}, {BUTTON_DOWN, BUTTON_2P_DROP}}, {"내리기", "Drop"}},
        {{{BUTTON_HOLD, -1}, {BUTTON_2P_HOLD, -1}}, {"맡기기", "Hold"}},
        {{{BUTTON_RESTART, -1}, {BUTTON_RESTART, -1}}, {"처음부터", "Restart"}},
    };
    if (((const Blocks *)scene->state)->rival != SECOND_PLAYER)
        return *scene->legend;
    Legend legend = {.count = COUNT_OF(rows)};
    for (int i = 0; i < legend.count; i++) {
        const int *buttons = rows[i].buttons[seat];
        snprintf(legend.rows[i].how, sizeof legend.rows[i].how, "%s%s%s", scene->legend->keys[buttons[0]],
                 buttons[1] < 0 ? "" : "  ", buttons[1] < 0 ? "" : scene->legend->keys[buttons[1]]);
        legend.rows[i].what = rows[i].meaning[scene->ui->language];
    }
    return legend;
}
