/* The world map: six islands, a road through them, and a stop on it for each stage. */
#include "games/dash/view/world.h"

#include "base/memory.h"
#include "games/dash/view/cast.h"
#include "media/figures.h"
#include "media/motion.h"

#define OCEAN 0x58c4f0ffu
#define ROAD 0xffe8b0ffu
#define FOG 0xc8dcf878u /* over a land that has not been reached */
#define CLEARED_GREEN 0xb6f06affu
#define CLOSED_GREY 0xb8b0c0ffu

/* Each island has a cell of a grid, whose rows the road takes from left and right in turn. In a cell of the
 * least size the stops are just far enough apart for a finger. */
enum { LEAST_CELL_WIDTH = 170, LEAST_CELL_HEIGHT = 118, TOTALS_HEIGHT = 30, TOTALS_WIDTH = 300 };
enum { LEAST_ROOMY_HEIGHT = 150, NAME_HEIGHT = 28, SMALL_NAME_HEIGHT = 16 }; /* of a cell, and its name */
enum { STOP_WIDTH = 40, STOP_HEIGHT = 27, BOSS_SIZE = 38, PRIZE_SIZE = 21, ROAD_DOTS = 7, WAVES = 40 };
enum { BADGE_RADIUS = 8, BADGE_ICON_SIZE = 11 };
static const float WIDE_PROPORTION = 1.2f; /* a map that is wider than this has three islands to a row */
static const float LANDMARK_DROP = 0.5f;   /* the foot of an island's scenery, as a share of its cell */

/* Per cent of the cell, where the road runs to the right. */
static const struct {
    uint8_t x, y;
} STOP_PLACES[STAGE_COUNT] = {
    {19, 64}, {49, 75}, {80, 63},           /* the meadow */
    {19, 74}, {49, 64}, {81, 73},           /* the cave */
    {19, 62}, {50, 75}, {81, 66},           /* the factory */
    {19, 64}, {49, 74}, {81, 68},           /* the sky */
    {17, 64}, {44, 78}, {72, 79}, {83, 41}, /* the sea */
    {17, 60}, {45, 78}, {74, 79}, {83, 41}, /* the snow */
};

const Color LAND_COLORS[ZONES] = {
    [ZONE_MEADOW] = 0x84d858ffu, [ZONE_CAVE] = 0x8c78c0ffu, [ZONE_FACTORY] = 0xf0a878ffu,
    [ZONE_SKY] = 0xf0d8f8ffu,    [ZONE_SEA] = 0xffe090ffu,  [ZONE_SNOW] = 0xf4faffffu,
};

typedef struct {
    Ui *ui;
    const Journey *journey;
    Rect lands;
    int columns;
    float seconds;
} Chart;

/* ---- Where things are ---- */

static int count_columns(Rect rect)
{
    bool is_wide = rect.width >= 3 * LEAST_CELL_WIDTH && rect.width > WIDE_PROPORTION * rect.height;
    return is_wide ? 3 : 2;
}

static float least_height(Rect room)
{
    int rows = ZONES / count_columns(room);
    return (float)(rows * LEAST_CELL_HEIGHT + TOTALS_HEIGHT);
}

static bool runs_left(const Chart *chart, Zone zone)
{
    return (int)zone / chart->columns % 2 == 1;
}

static Rect cell_of(const Chart *chart, Zone zone)
{
    int index = (int)zone;
    if (runs_left(chart, zone))
        index += chart->columns - 1 - 2 * (index % chart->columns);
    return rect_part(chart->lands, chart->columns, ZONES / chart->columns, index, 0);
}

static Point place_of(const Chart *chart, int stage)
{
    Zone zone = dash_zone_of_stage(stage);
    Rect cell = cell_of(chart, zone);
    float across = (float)STOP_PLACES[stage - 1].x / 100;
    float down = (float)STOP_PLACES[stage - 1].y / 100;
    if (runs_left(chart, zone))
        across = 1 - across;
    return (Point){cell.x + across * cell.width, cell.y + down * cell.height};
}

static Point between(Point from, Point to, float share)
{
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

/* ---- The land ---- */

static void draw_ocean(const Chart *chart, Rect rect)
{
    DrawList *list = &chart->ui->draw;
    draw_box(list, rect, 16, (Paint){.fill = OCEAN, .low = 0x2c88d8ffu, .line = INK, .line_width = 3});
    rect = rect_inset(rect, 18, 12);
    for (int i = 0; i < WAVES; i++) {
        Point at = {rect.x + scatter(i) * rect.width, rect.y + scatter(WAVES + i) * rect.height};
        at.x += 3 * wave(chart->seconds + (float)i, 0.3f);
        draw_figure(list, "world-wave", (Stance){.at = at, .scale = 1});
    }
}

/* The ground is stretched to fill its cell, and the scenery on it keeps its shape. */
static void draw_island(const Chart *chart, Zone zone, bool is_open)
{
    DrawList *list = &chart->ui->draw;
    Rect cell = cell_of(chart, zone);
    float across = cell.width / LEAST_CELL_WIDTH, down = cell.height / LEAST_CELL_HEIGHT;
    Stance stance = {.at = rect_centre(cell),
                     .scale = (across + down) / 2,
                     .squash = (across - down) / (across + down),
                     .mirrored = zone % 2 == 1,
                     .tint = LAND_COLORS[zone],
                     .wash = is_open ? 0 : FOG,
                     .seconds = chart->seconds};
    draw_figure(list, zone == ZONE_SKY ? "world-cloud" : "world-island", stance);
    stance.at.y = cell.y + LANDMARK_DROP * cell.height;
    stance.scale = min_float(across, down);
    stance.squash = 0;
    stance.mirrored = runs_left(chart, zone);
    draw_figure(list, text_format("world-land-%d", zone).text, stance);
    bool is_roomy = cell.height >= LEAST_ROOMY_HEIGHT;
    draw_text(list, ZONE_LOOKS[zone].name[chart->ui->language],
              cut_top(&cell, is_roomy ? NAME_HEIGHT : SMALL_NAME_HEIGHT, 0),
              (TextStyle){.size = is_roomy ? 17 : 14, .color = WHITE, .outline = INK});
}

/* The road is paved as far as the player has got, and only dotted from there. */
static void draw_road(const Chart *chart, int to_stage)
{
    DrawList *list = &chart->ui->draw;
    Point from = place_of(chart, to_stage - 1), to = place_of(chart, to_stage);
    Paint dot = {.fill = color_faded(INK, 0.5f)};
    if (chart->journey->stops[to_stage - 1].is_open) {
        draw_line(list, from, to, 13, (Paint){.fill = ROAD, .line = INK, .line_width = 2});
        dot.fill = ORANGE;
    }
    for (int i = 1; i < ROAD_DOTS; i++)
        draw_circle(list, between(from, to, (float)i / ROAD_DOTS), 2, dot);
}

/* ---- The stops ---- */

static void draw_badge(DrawList *list, Point at, Icon icon, Color color)
{
    draw_circle(list, at, BADGE_RADIUS, (Paint){.fill = color, .line = INK, .line_width = 1.5f});
    draw_icon(list, icon, at, BADGE_ICON_SIZE, INK);
}

/* Records from before there were prizes count too. */
static bool is_cleared(WorldStop stop)
{
    return stop.prizes || stop.best_clock;
}

void dash_draw_stop(DrawList *list, Point at, int stage, bool is_open)
{
    Rect disc = rect_around(at, STOP_WIDTH, STOP_HEIGHT);
    Color color = is_open ? CREAM : CLOSED_GREY;
    if (dash_stage_ends_zone(stage)) {
        Rect place = rect_around((Point){at.x + 8, disc.y - BOSS_SIZE / 3.0f}, BOSS_SIZE, BOSS_SIZE);
        dash_draw_foe_icon(list, FIRST_BOSS + dash_zone_of_stage(stage), place);
        if (is_open)
            color = 0xff9c90ffu;
    }
    Paint paint = {.fill = color_darker(color, 0.35f), .line = INK, .line_width = 2};
    draw_oval(list, rect_moved(disc, 0, 4), paint);
    paint.fill = color;
    draw_oval(list, disc, paint);
    /* A stage's name begins with its number, such as 2-1. */
    Label number = text_format("%.3s", STAGE_NAMES[stage - 1][ENGLISH]);
    draw_text(list, number.text, disc, (TextStyle){.size = 15});
    if (!is_open)
        draw_badge(list, (Point){disc.x + 2, disc.y}, ICON_LOCK, CLOSED_GREY);
}

void dash_draw_walker(Ui *ui, Point from, Point to, float share)
{
    float seconds = ui->calm ? 0 : ui->seconds;
    Stance stance = {.at = between(from, to, share), .scale = 0.4f, .seconds = seconds};
    Label figure = text_format("podong-stand");
    stance.at.x -= 8; /* beside a boss */
    stance.at.y -= 7; /* and clear of the number */
    if (share > 0 && share < 1) {
        figure = text_format("podong-run-%d", 1 + (int)(seconds * 14) % 4);
        stance.mirrored = to.x < from.x;
    }
    draw_figure(&ui->draw, figure.text, stance);
}

static Label stop_in_words(int stage, WorldStop stop, Language language)
{
    Label words = text_format("%s", STAGE_NAMES[stage - 1][language]);
    int medal = dash_best_medal(stop.prizes);
    if (dash_stage_ends_zone(stage))
        words = text_format(SAY(language, "%s, 보스", "%s, boss"), words.text);
    if (medal != NO_MEDAL)
        words = text_format("%s, %s", words.text, MEDAL_NAMES[medal][language]);
    else if (is_cleared(stop))
        words = text_format(SAY(language, "%s, 깼어요", "%s, cleared"), words.text);
    if (stop.prizes & GOLDEN_BONE_PRIZE)
        words = text_format(SAY(language, "%s, 황금 뼈다귀", "%s, golden bone"), words.text);
    if (!stop.is_open)
        words = text_format(SAY(language, "%s, 잠김", "%s, closed"), words.text);
    return words;
}

static bool offer_stop(const Chart *chart, int stage)
{
    Ui *ui = chart->ui;
    WorldStop stop = chart->journey->stops[stage - 1];
    Point at = place_of(chart, stage);
    Rect rect = rect_around(at, TOUCH_SIZE, TOUCH_SIZE);
    Label id = world_stop_id(stage);
    bool is_chosen = stage == chart->journey->chosen;
    if (is_chosen || span_equals(span_of(ui->hovered), span_of(id.text)))
        draw_oval(&ui->draw, rect_inset(rect_moved(rect, 0, 2), -4, 2), (Paint){.fill = SUN, .blur = 2});
    ui_focus_ring(ui, id.text, rect, TOUCH_SIZE / 2.0f);
    dash_draw_stop(&ui->draw, at, stage, stop.is_open);

    int medal = dash_best_medal(stop.prizes);
    Point medal_place = {at.x - 11, at.y + 20};
    if (medal != NO_MEDAL)
        dash_draw_medal(&ui->draw, medal_place, PRIZE_SIZE, medal);
    else if (is_cleared(stop))
        draw_badge(&ui->draw, medal_place, ICON_CHECK, CLEARED_GREEN);
    if (stop.prizes & GOLDEN_BONE_PRIZE)
        dash_draw_golden_bone(&ui->draw, (Point){at.x + 11, at.y + 20}, PRIZE_SIZE, true);
    return ui_widget(ui, id.text, stop_in_words(stage, stop, ui->language).text,
                     (Widget){.role = ROLE_SWITCH, .rect = rect, .value = is_chosen});
}

/* ---- The whole map ---- */

static void draw_totals(Ui *ui, Rect rect, const Journey *journey)
{
    enum { ACTS = STAGE_COUNT - ZONES, PLACES = MEDALS + 2 }; /* the bones take two */
    int medals[MEDALS + 1] = {0}, bones = 0;
    for (int i = 0; i < STAGE_COUNT; i++) {
        medals[dash_best_medal(journey->stops[i].prizes)]++;
        if (journey->stops[i].prizes & GOLDEN_BONE_PRIZE)
            bones++;
    }
    Label words = text_format(SAY(ui->language, "금메달 %d, 은메달 %d, 동메달 %d, 황금 뼈다귀 %d / %d",
                                  "Gold %d, silver %d, bronze %d, golden bones %d / %d"),
                              medals[GOLD_MEDAL], medals[SILVER_MEDAL], medals[BRONZE_MEDAL], bones, ACTS);
    ui_describe(ui, "totals", words.text, rect);
    draw_panel(&ui->draw, rect, CREAM);
    TextStyle style = {.size = 17, .align = ALIGN_LEFT};
    rect = rect_inset(rect, 12, 0);
    float width = rect.width / PLACES;
    for (int medal = 0; medal < MEDALS; medal++) {
        Rect place = cut_left(&rect, width, 4);
        dash_draw_medal(&ui->draw, rect_centre(cut_left(&place, PRIZE_SIZE, 4)), PRIZE_SIZE, medal);
        draw_text(&ui->draw, text_number(medals[medal]).text, place, style);
    }
    dash_draw_golden_bone(&ui->draw, rect_centre(cut_left(&rect, PRIZE_SIZE, 8)), PRIZE_SIZE, true);
    draw_text(&ui->draw, text_format("%d / %d", bones, ACTS).text, rect, style);
}

static int draw(Ui *ui, Rect rect, const Journey *journey)
{
    Chart chart = {.ui = ui,
                   .journey = journey,
                   .lands = rect,
                   .columns = count_columns(rect),
                   .seconds = ui->calm ? 0 : ui->seconds};
    Rect top = cut_top(&chart.lands, TOTALS_HEIGHT, 0);
    draw_ocean(&chart, rect);
    for (int stage = 1; stage <= STAGE_COUNT; stage++)
        if (stage == 1 || dash_stage_ends_zone(stage - 1))
            draw_island(&chart, dash_zone_of_stage(stage), journey->stops[stage - 1].is_open);
    draw_totals(ui, rect_centred(top, TOTALS_WIDTH, TOTALS_HEIGHT), journey);
    for (int stage = 2; stage <= STAGE_COUNT; stage++)
        draw_road(&chart, stage);
    int pressed = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++)
        if (offer_stop(&chart, stage))
            pressed = stage;

    float from = floorf(journey->walker), to = ceilf(journey->walker);
    if (journey->walker > (float)journey->chosen) { /* on the way back */
        from = to;
        to = floorf(journey->walker);
    }
    dash_draw_walker(ui, place_of(&chart, (int)from), place_of(&chart, (int)to),
                     fabsf(journey->walker - from));
    return pressed;
}

/* "Best 0:31.2 · Gold within 0:29" */
static Label times_in_words(int stage, WorldStop stop, Language language)
{
    Label best = text_format("%s", SAY(language, "기록 없음", "No time yet"));
    if (stop.best_is_old)
        best = text_format(SAY(language, "이전 규칙 %s", "Earlier rules %s"),
                           dash_clock_words(stop.best_clock).text);
    else if (stop.best_clock)
        best = text_format(SAY(language, "최고 %s", "Best %s"), dash_clock_words(stop.best_clock).text);
    else if (is_cleared(stop)) /* in the story, which keeps no time for a stage */
        best = text_format("%s", SAY(language, "깼어요! 타임 어택은 아직", "Cleared! No time attack yet"));
    Label next = dash_next_medal_words(stage, DASH_NEWEST_RULES, dash_best_medal(stop.prizes), language);
    if (!next.text[0])
        return best;
    return text_format("%s · %s", best.text, next.text);
}

static void draw_details(Ui *ui, Rect rect, const Journey *journey)
{
    int stage = journey->chosen;
    WorldStop stop = journey->stops[stage - 1];
    Label times = times_in_words(stage, stop, ui->language);
    Label words = text_format("%s. %s", stop_in_words(stage, stop, ui->language).text, times.text);
    ui_describe(ui, "news", words.text, rect);

    Rect row = cut_top(&rect, NAME_HEIGHT, 0);
    if (!dash_stage_ends_zone(stage))
        dash_draw_golden_bone(&ui->draw, rect_centre(cut_right(&row, NAME_HEIGHT, 2)), NAME_HEIGHT - 4,
                              stop.prizes & GOLDEN_BONE_PRIZE);
    dash_draw_medal(&ui->draw, rect_centre(cut_right(&row, NAME_HEIGHT, 0)), NAME_HEIGHT,
                    dash_best_medal(stop.prizes));
    ui_text(ui, STAGE_NAMES[stage - 1][ui->language], row, (TextStyle){.size = 23, .align = ALIGN_LEFT});
    ui_text(ui, times.text, rect, (TextStyle){.size = 15, .align = ALIGN_LEFT});
}

static const char *const PRIZE_IDS[] = {[GOLD_MEDAL] = "gold-medal",
                                        [SILVER_MEDAL] = "silver-medal",
                                        [BRONZE_MEDAL] = "bronze-medal",
                                        [MEDALS] = "golden-bone",
                                        [MEDALS + 1] = "cleared"};

const StageWorld DASH_WORLD = {
    .prize_ids = PRIZE_IDS,
    .prize_count = COUNT_OF(PRIZE_IDS),
    .prizes_won = dash_prizes_won,
    .least_height = least_height,
    .draw = draw,
    .draw_details = draw_details,
};
