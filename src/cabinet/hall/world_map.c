/* A game's world map, and the card of the stop that is chosen on it. The game draws both, from plain data. */
#include "cabinet/hall/state.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"

#include <math.h>

enum {
    CARD_PADDING_SIDE = 10,
    CARD_PADDING_END = 7,
    DETAILS_HEIGHT = 46,
    SECOND_LINE_HEIGHT = 16, /* which they may need on a narrow card */
    BUTTONS_HEIGHT = 48,
    LEAST_ONE_ROW_WIDTH = 600, /* a card this wide has its buttons beside the details */
    MOST_STACKED_WIDTH = 280,  /* and one this narrow has one above the other */
    SCROLL_MARGIN = 8,
};

/* Stops a tick: a trot, and faster the farther there is to go. */
static const float WALKING_PACE = 0.03f;
static const float HURRY = 0.04f;

/* A terminal can only set out a list. */
bool shows_world(const Cabinet *cabinet, const Game *game)
{
    return game->world && !cabinet->host.is_terminal;
}

static void choose_stop(Cabinet *cabinet, int level)
{
    MapVisit *visit = &cabinet->hall->map;
    visit->chosen = level;
    if (!visit->place || cabinet->ui.calm || cabinet->host.is_thin)
        visit->walker = (float)level;
}

/* The hero stands where the player is, and moves on when a game has taken the player farther. */
Journey journey_so_far(Cabinet *cabinet, const Game *game)
{
    MapVisit *visit = &cabinet->hall->map;
    Journey journey = {0};
    int place = look_up_journey(cabinet, game, &journey);
    const Save *save = save_to_continue(cabinet, game);
    /* A story that was left between two levels still counts as on the first of them. */
    if (save && save->setup.mode == 0 && save->occasion.origin == ORIGIN_OWN
        && save->standing.level != place - 1)
        place = clamp_int(save->standing.level, 1, game->modes[0].last_level);
    if (place != visit->place)
        choose_stop(cabinet, place);
    visit->place = place;
    journey.chosen = visit->chosen;
    journey.walker = visit->walker;
    return journey;
}

/* The button of the first mode that can be played there. */
static Label play_id(const Cabinet *cabinet, const Game *game, int level)
{
    int mode = 0;
    while (mode + 1 < game->mode_count && level > farthest_level(cabinet, game, mode))
        mode++;
    return level_button_id(&game->modes[mode], level);
}

void finish_page_with_map(Cabinet *cabinet, const Journey *journey, Rect page)
{
    Ui *ui = &cabinet->ui;
    MapVisit *visit = &cabinet->hall->map;
    const Game *game = shown_subject(cabinet)->game;
    float foot = rect_bottom(ui->scroll->window);
    Rect room = page;
    room.height = floorf(foot - SCROLL_MARGIN - (page.y + ui->scroll->offset));
    Rect map = cut_top(&page, max_float(room.height, game->world->least_height(room)), 0);
    int pressed = game->world->draw(ui, map, journey);
    ui_end_scroll(ui, page);

    const Widget *stop = ui_find(ui, world_stop_id(journey->chosen).text);
    if (!visit->has_scrolled && !cabinet->hall->shows_all_saves)
        ui_wheel(ui, rect_centre(stop->rect).y - rect_centre(ui->scroll->window).y);
    visit->has_scrolled = true;

    ui_prefer(ui, play_id(cabinet, game, journey->chosen).text);
    /* A second press of the same key plays it. Its button is there only from the frame after the first. */
    if (visit->was_pressed)
        ui_focus(ui, play_id(cabinet, game, journey->chosen).text);
    visit->was_pressed = pressed != 0;
    if (pressed)
        choose_stop(cabinet, pressed);
}

float stop_card_height(float width)
{
    float height = BUTTONS_HEIGHT + 2 * CARD_PADDING_END;
    if (width < LEAST_ONE_ROW_WIDTH)
        height += DETAILS_HEIGHT + GRID_GAP;
    if (width < MOST_STACKED_WIDTH)
        height += BUTTONS_HEIGHT + GRID_GAP + SECOND_LINE_HEIGHT;
    return height;
}

static bool draw_mode_button(Cabinet *cabinet, Leaderboard leaderboard, Rect rect)
{
    const Mode *mode = &leaderboard.game->modes[leaderboard.mode];
    Label best = best_on_leaderboard(cabinet, leaderboard);
    Button button = {.label = mode->name[cabinet->ui.language], .icon = ICON_PLAY, .color = SUN};
    if (mode->ranking == RANK_BY_TIME) { /* whose best is among the details */
        button.icon = ICON_CLOCK;
        button.color = pale(leaderboard.game->color);
    } else if (best.text[0]) {
        button.note = best.text;
    }
    if (leaderboard.first_level > farthest_level(cabinet, leaderboard.game, leaderboard.mode)) {
        button.icon = ICON_LOCK;
        button.disabled = true;
    }
    return ui_button(&cabinet->ui, level_button_id(mode, leaderboard.first_level).text, rect, button);
}

void draw_stop_card(Cabinet *cabinet, const Journey *journey, Rect rect, Leaderboard *chosen)
{
    const Game *game = shown_subject(cabinet)->game;
    Rect rest = rect_inset(rect, CARD_PADDING_SIDE, CARD_PADDING_END);
    draw_panel(&cabinet->ui.draw, rect, CREAM);
    Grid buttons = {.columns = game->mode_count, .rows = 1};
    if (rect.width < MOST_STACKED_WIDTH)
        buttons = (Grid){.columns = 1, .rows = game->mode_count};
    if (rect.width < LEAST_ONE_ROW_WIDTH)
        buttons.rect =
            cut_bottom(&rest, (float)buttons.rows * (BUTTONS_HEIGHT + GRID_GAP) - GRID_GAP, GRID_GAP);
    else
        buttons.rect = cut_right(&rest, rest.width / 2, 2 * GRID_GAP);
    game->world->draw_details(&cabinet->ui, rest, journey);
    for (int mode = 0; mode < game->mode_count; mode++) {
        Leaderboard leaderboard = newest_leaderboard(game, mode, journey->chosen);
        if (draw_mode_button(cabinet, leaderboard, grid_cell(buttons, mode)))
            *chosen = leaderboard;
    }
}

void tick_world_map(Cabinet *cabinet, const Game *game)
{
    MapVisit *visit = &cabinet->hall->map;
    float way = (float)visit->chosen - visit->walker;
    float step = WALKING_PACE + HURRY * fabsf(way);
    if (fabsf(way) <= step)
        visit->walker = (float)visit->chosen;
    else
        visit->walker += copysignf(step, way);
    reread_old_records(cabinet, game, &visit->rereading);
}

void leave_world_map(Hall *hall)
{
    rereading_free(&hall->map.rereading);
    hall->map = (MapVisit){0};
}
