/* What is drawn flat over the city: the score and the clock, the map, the chain, and news of buildings. */
#include "games/hole/view/bricks/view.h"

#include "media/motion.h"

/* In the screen's units. */
static const float MARGIN = 8, MAP_SIZE = 84;
static const float NEWS_WIDTH = 270, ROW_WIDTH = 210, ROW_HEIGHT = 24, ROW_GAP = 4;

static const float TOPPLING_SECONDS = 2.2f;
/* Of the way to being down: less is only a scratch. */
static const float WORTH_A_METER = 0.03f, WORTH_A_TAG = 0.15f;
enum { TOPPLINGS_SHOWN = 3, LARGE_PIECES = 250 /* a building of so many is on the map */ };

static const Color MAP_GROUND = 0xfff6e0e0u, MAP_BUILDING = 0xf08a70ffu;

static Point on_map(const City *city, Rect map, Vec3 place)
{
    float scale = 0.46f * map.width / city->radius;
    return (Point){rect_centre(map).x + scale * place.x, rect_centre(map).y + scale * place.z};
}

/* A landmark is a star, and another large building a square. Small ones would only be specks, and are left
 * out. Once the game is over, a cross marks each that came down. */
static void draw_on_map(DrawList *list, const HoleGame *game, int index, Rect map)
{
    const Bricks *bricks = game->bricks;
    const Building *building = &bricks->city.buildings[index];
    Point at = on_map(&bricks->city, map, building->foot);
    float unit = map.width / 100;
    float side = unit * (2 + sqrtf((float)building->piece_count) / 9);
    if (bricks->is_down[index]) {
        if (game->is_over)
            draw_star(list, at, side, 4, 0.35f, (Paint){.fill = INK, .angle = PI / 4});
    } else if (building->piece_count >= LANDMARK_PIECES) {
        draw_star(list, at, 8 * unit, 5, 0.5f, (Paint){.fill = SUN, .line = INK, .line_width = unit});
    } else if (building->piece_count >= LARGE_PIECES) {
        draw_box(list, rect_around(at, side, side), unit / 2, (Paint){.fill = MAP_BUILDING});
    }
}

void bricks_draw_map(DrawList *list, const HoleGame *game, Rect rect)
{
    const City *city = &game->bricks->city;
    float unit = rect.width / 100;
    draw_oval(list, rect, (Paint){.fill = MAP_GROUND, .line = INK, .line_width = 3});
    for (int i = 0; i < city->building_count; i++)
        draw_on_map(list, game, i, rect);
    draw_circle(list, on_map(city, rect, game->holes[0].place), 7 * unit,
                (Paint){.fill = NIGHT, .line = SKY, .line_width = 3 * unit});
}

static void draw_pills(const HoleView *view, const Scene *scene, Rect bar)
{
    const float count_share = 0.3f, clock_share = 0.42f; /* each of the width that is left */
    const HoleGame *game = scene->state;
    const BricksView *own = &view->bricks;
    Ui *ui = scene->ui;
    Rect count = cut_left(&bar, bar.width * count_share, PILL_GAP);
    Rect clock = cut_left(&bar, bar.width * clock_share, PILL_GAP);
    const Toppling *latest = &own->topplings[(own->next_toppling + MOST_TOPPLINGS - 1) % MOST_TOPPLINGS];
    if (latest->points > 0)
        count = rect_scaled(count, 1 + 0.15f * hump(progress(hole_now(view, scene) - latest->at, 0.3f)));
    Label down = text_format("%d/%d", bricks_count_down(game->bricks), game->bricks->city.building_count);
    hole_draw_pill(ui, "toppled", count, SUN, SAY(ui->language, "건물", "Down"), down.text);
    hole_draw_clock(game, ui, clock);
    hole_draw_pill(ui, "score", bar, CREAM, SAY(ui->language, "점수", "Score"),
                   text_number(bricks_score(game)).text);
}

/* A dark bar, `share` of it filled, with words on it. */
static void draw_meter(Ui *ui, Rect rect, float share, Color color, const char *words)
{
    Rect inside = rect_inset(rect, 3, 3);
    Rect filled = inside;
    filled.width = mix(inside.height, inside.width, share);
    draw_box(&ui->draw, rect, rect.height / 2, (Paint){.fill = INK});
    draw_box(&ui->draw, filled, inside.height / 2, (Paint){.fill = color, .low = color_darker(color, 0.25f)});
    draw_text(&ui->draw, words, rect_inset(inside, 4, 0),
              (TextStyle){.size = 15, .color = WHITE, .outline = INK});
}

/* What the next building will be multiplied by, and the time that is left for it. */
static void draw_chain(Ui *ui, const Bricks *bricks, Rect row)
{
    int next_factor = min_int(bricks->chain + 1, MOST_CHAIN_FACTOR);
    Label words = text_format(SAY(ui->language, "연쇄! 다음 건물 ×%d", "Chain! Next ×%d"), next_factor);
    draw_meter(ui, row, (float)bricks->chain_ticks / CHAIN_TICKS, PINK, words.text);
    ui_describe(ui, "chain", words.text, row);
}

/* The nearest that is damaged but not down, if the hole is at it; or NO_BUILDING. */
static int building_in_hand(const HoleGame *game)
{
    const Bricks *bricks = game->bricks;
    const Hole *hole = &game->holes[0];
    int nearest = NO_BUILDING;
    float least_gap = 2 * hole_radius(hole);
    for (int i = 0; i < bricks->city.building_count; i++) {
        const Building *building = &bricks->city.buildings[i];
        float gap = length3(sub3(building->foot, hole->place)) - building->radius;
        if (gap < least_gap && !bricks->is_down[i]
            && demolition_progress(&bricks->demolition, i) >= WORTH_A_METER) {
            least_gap = gap;
            nearest = i;
        }
    }
    return nearest;
}

static void draw_building_meter(Ui *ui, const Bricks *bricks, int index, Rect row)
{
    float share = demolition_progress(&bricks->demolition, index);
    Label words =
        text_format("%s %d%%", bricks->city.buildings[index].name[ui->language], (int)(100 * share));
    draw_meter(ui, row, share, MINT, words.text);
}

/* Over each building that was left half done, so that a player knows to go back. */
static void draw_unfinished_tags(const HoleView *view, const Scene *scene)
{
    const float width = 44, height = 20;
    const HoleGame *game = scene->state;
    const Bricks *bricks = game->bricks;
    DrawList *list = &scene->ui->draw;
    int in_hand = building_in_hand(game);
    Lens lens = draw_as_scenery(list);
    for (int i = 0; i < bricks->city.building_count; i++) {
        const Building *building = &bricks->city.buildings[i];
        float share = demolition_progress(&bricks->demolition, i);
        bool is_left = i != in_hand && !bricks->is_down[i] && share >= WORTH_A_TAG;
        if (!is_left || !camera_sees(&view->camera, building->foot, 0))
            continue;
        Vec3 middle = along3(building->foot, UPWARD, building->height / 2);
        Rect tag = rect_around(camera_project(&view->camera, view->frame, middle), width, height);
        draw_box(list, tag, height / 2, (Paint){.fill = color_faded(INK, 0.8f)});
        draw_text(list, text_format("%d%%", (int)(100 * share)).text, tag,
                  (TextStyle){.size = 14, .color = MINT});
    }
    draw_restore(list, lens);
}

/* It pops up, and fades away. */
static void draw_toppling(Ui *ui, const Bricks *bricks, const Toppling *toppling, float age, Rect row)
{
    const float popping_seconds = 0.3f, fading_seconds = 0.3f;
    const char *name = bricks->city.buildings[toppling->building].name[ui->language];
    Label words = text_format("%s +%s", name, text_number(toppling->points).text);
    if (toppling->chain_factor > 1)
        words = text_format("%s (×%d)", words.text, toppling->chain_factor);
    Lens lens = draw_fade(&ui->draw, progress(TOPPLING_SECONDS - age, fading_seconds));
    draw_as_scenery(&ui->draw);
    if (!ui->calm)
        draw_zoom(&ui->draw, rect_centre(row), mix(0.6f, 1, ease_pop(progress(age, popping_seconds))));
    draw_text(&ui->draw, words.text, row,
              (TextStyle){.size = 26, .color = WHITE, .low = SUN, .outline = INK});
    draw_restore(&ui->draw, lens);
}

/* The newest first. */
static void draw_topplings(const HoleView *view, const Scene *scene, Rect column)
{
    const float height = 28;
    const HoleGame *game = scene->state;
    const BricksView *own = &view->bricks;
    for (int i = 1; i <= TOPPLINGS_SHOWN; i++) {
        const Toppling *toppling =
            &own->topplings[(own->next_toppling + MOST_TOPPLINGS - i) % MOST_TOPPLINGS];
        float age = hole_now(view, scene) - toppling->at;
        if (toppling->points > 0 && age < TOPPLING_SECONDS)
            draw_toppling(scene->ui, game->bricks, toppling, age, cut_top(&column, height, 0));
    }
}

/* Each row keeps its room while it is empty, so that none of the others jumps. */
static void draw_news(const HoleView *view, const Scene *scene, Rect column)
{
    const HoleGame *game = scene->state;
    Rect building_row = rect_centred(cut_top(&column, ROW_HEIGHT, ROW_GAP), ROW_WIDTH, ROW_HEIGHT);
    Rect chain_row = rect_centred(cut_top(&column, ROW_HEIGHT, ROW_GAP), ROW_WIDTH, ROW_HEIGHT);
    int building = building_in_hand(game);
    if (building != NO_BUILDING)
        draw_building_meter(scene->ui, game->bricks, building, building_row);
    if (game->bricks->chain_ticks > 0)
        draw_chain(scene->ui, game->bricks, chain_row);
    draw_topplings(view, scene, column);
}

void bricks_draw_panels(const HoleView *view, const Scene *scene)
{
    const float closing_seconds = 1.5f;
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    Rect area = scene->area;
    Rect bar = hole_cut_bar(scene, &area);
    draw_unfinished_tags(view, scene);
    draw_pills(view, scene, bar);

    Rect column = {area.x + MARGIN, rect_bottom(bar) + MARGIN, area.width - 2 * MARGIN, area.height};
    Rect map = cut_left(&column, MAP_SIZE, MARGIN);
    if (column.width > 2 * NEWS_WIDTH) /* off to the side, or it would hide the top of a tower */
        column = cut_left(&column, NEWS_WIDTH, 0);
    bricks_draw_map(&scene->ui->draw, game, cut_top(&map, MAP_SIZE, 0));
    if (game->is_over) {
        Banner banner = {.title = SAY(language, "시간 끝!", "Time's up!"),
                         .age = hole_now(view, scene) - view->ended_at,
                         .life = closing_seconds};
        cut_top(&area, MAP_SIZE, 0);
        hole_draw_banner(scene->ui, area, &banner);
        return;
    }
    draw_news(view, scene, column);
    hole_draw_invitation(scene, area,
                         SAY(language, "움직이면 시작! 건물 밑을 파요", "Move to start. Dig under a wall!"));
}
