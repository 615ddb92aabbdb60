/* Drawing whatever stands on a tile, from bones to belts, and the moving platforms. */
#include "games/dash/view/cast.h"

#include "games/dash/rules/race.h"
#include "media/figures.h"
#include "media/motion.h"

static const float FIGURE_SCALE = TILE_PIXELS / 40.0f; /* a tile's figure is drawn 40 across */
static const Point FALSE_ROCK_SHOWS = {2.5f * TILE_PIXELS, 3 * TILE_PIXELS}; /* this near to the hero */

static const float FLAG_RAISING_SECONDS = 0.5f;
static const float MAT_SAG = 9;        /* pixels, under a bounce, */
static const float MAT_SAG_REACH = 30; /* and how far to each side the mat feels it */
static const float MAT_QUIVER_SECONDS = 0.6f;

enum { TILE_LETTERS = 128 };                                   /* a tile is an ASCII character */
enum { LONGEST_POST = 5, LONGEST_ROPE = 9, WIDEST_ROOM = 12 }; /* tiles */

/* Those that need more than a figure have their own functions, below. */
static const char *const TILE_FIGURES[TILE_LETTERS] = {
    [LADDER] = "rungs",
    [SPIKES] = "spikes",
    [SPRING] = "spring",
    [CRACKED] = "cracked",
    [IRON] = "iron-plate",
    [FALSE_ROCK] = "faint-cracks",
    [WIND] = "wind-seed",
    [CRUMBLING] = "crumbling",
    [BLINK_FIRST] = "blink-first",
    [BLINK_SECOND] = "blink-second",
    [BONE] = "bone",
    [GOLDEN_BONE] = "golden-bone",
    [STAR] = "lucky-star",
    [START] = "podong-at-start",
    [FLAG] = "green-flag",
    [GOAL] = "goal",
    [LIFT] = "lift",
    [TRACK_ACROSS] = "track",
    [TRACK_UP] = "track",
    [BUBBLES] = "air-vent",
    [BOUNCER] = "trampoline",
};

/* What each zone's ledges, ladders and door frames are made of. */
static const struct {
    const char *ledge;
    Color color;
} TIMBERS[ZONES] = {
    [ZONE_MEADOW] = {.ledge = "ledge", .color = 0xb5733affu},
    [ZONE_CAVE] = {.ledge = "ledge-of-crystal", .color = 0x9080c8ffu},
    [ZONE_FACTORY] = {.ledge = "ledge-of-steel", .color = 0xd85848ffu},
    [ZONE_SKY] = {.ledge = "ledge-of-cloud", .color = 0xe0b050ffu},
    [ZONE_SEA] = {.ledge = "ledge-of-driftwood", .color = 0xd0a888ffu},
    [ZONE_SNOW] = {.ledge = "ledge-of-snow", .color = 0x9a6040ffu},
};

/* ---- Things as they are before anything happens to them ---- */

/* A stringer along the slope, with three treads on it. */
static void draw_stairs(DrawList *list, CourseTile tile, Rect place)
{
    enum { TREADS = 3 };
    float rise = dash_slope_rise(tile);
    float y = place.y + dash_slope_start(tile);
    draw_line(list, (Point){place.x, y + 4}, (Point){rect_right(place), y - rise + 4}, 3,
              (Paint){.fill = 0x9a6235ffu, .line = INK, .line_width = 0.7f});
    for (int i = 0; i < TREADS; i++) {
        float treads_along = (float)i + 0.5f;
        Point middle = {place.x + TILE_PIXELS * treads_along / TREADS,
                        y - rise * treads_along / TREADS + 1.5f};
        draw_box(list, rect_around(middle, 8, 3.6f), 1,
                 (Paint){.fill = 0xffd898ffu, .line = INK, .line_width = 0.8f});
    }
}

/* A dark band, with an arrow that slides the way that the belt runs. */
static void draw_belt(DrawList *list, CourseTile tile, Rect place, float now)
{
    float way = tile.kind == BELT_LEFT ? -1 : 1;
    Color color = tile.kind == BELT_LEFT ? TOMATO : LEAF;
    Rect band = {place.x - 0.3f, place.y - 0.5f, TILE_PIXELS + 0.6f, 9};
    Point arrow = {place.x + 8 + way * (fmodf(now * 80, TILE_PIXELS) - 8) * 0.6f, place.y + 4};
    draw_box(list, band, 0, (Paint){.fill = INK});
    draw_star(list, arrow, 4.2f, 3, 0.5f, (Paint){.fill = color, .angle = way * PI / 2});
}

/* Both ends of a link have the same colour, and the same number or letter. */
static void draw_link(DrawList *list, CourseTile tile, Stance stance)
{
    static const Color colors[LINK_COLORS] = {TOMATO, SUN, SKY};
    int link = link_of(tile.kind);
    if (is_door(tile.kind))
        draw_figure(list, "door-frame", stance);
    stance.tint = colors[link % LINK_COLORS];
    if (is_door(tile.kind))
        draw_figure(list, "cottage-door", stance);
    else if (is_teleporter(tile.kind))
        draw_figure(list, "gate-in", stance);
    else
        draw_figure(list, "gate-out", stance);
    char mark[] = {"123456789XYZ"[link], 0};
    Lens lens = draw_as_scenery(list);
    draw_text(list, mark, rect_moved(rect_around(stance.at, 12, 12), 0, -8),
              (TextStyle){.size = 11, .color = WHITE, .outline = INK});
    draw_restore(list, lens);
}

static Stance stance_on(Rect place, Zone zone)
{
    return (Stance){.at = rect_centre(place), .scale = FIGURE_SCALE, .tint = TIMBERS[zone].color};
}

void dash_draw_untouched(DrawList *list, CourseTile tile, Zone zone, Rect place, float seconds)
{
    Stance stance = stance_on(place, zone);
    stance.seconds = seconds;
    if (tile.kind == LEDGE)
        draw_figure(list, TIMBERS[zone].ledge, stance);
    else if (TILE_FIGURES[tile.kind])
        draw_figure(list, TILE_FIGURES[tile.kind], stance);
    else if (is_stairs(tile.kind))
        draw_stairs(list, tile, place);
    else if (is_belt(tile.kind))
        draw_belt(list, tile, place, seconds);
    else if (link_of(tile.kind) != NO_LINK)
        draw_link(list, tile, stance);
}

/* ---- Things in a race ---- */

/* How many steps it is to the first ground that way, or 0 if it is more than `most`. */
static int steps_to_ground(const Course *course, Spot from, Spot step, int most)
{
    for (int steps = 1; steps <= most; steps++) {
        const CourseTile *tile = dash_tile_shown(course, from.x + steps * step.x, from.y + steps * step.y);
        if (tile->kind == ROCK || tile->kind == ICE || tile->kind == FALSE_ROCK || tile->run)
            return steps;
    }
    return 0;
}

/* Each end of a ledge that is not set in a wall stands on a post, or hangs from a roof or a balloon. */
static void draw_support(DrawList *list, const Course *course, Spot tile, Stance stance)
{
    bool is_left_end = dash_tile_shown(course, tile.x - 1, tile.y)->kind != LEDGE;
    bool is_right_end = dash_tile_shown(course, tile.x + 1, tile.y)->kind != LEDGE;
    if ((!is_left_end && !is_right_end) || steps_to_ground(course, tile, (Spot){is_left_end ? -1 : 1, 0}, 1))
        return;
    int down = steps_to_ground(course, tile, (Spot){0, 1}, LONGEST_POST);
    int up = steps_to_ground(course, tile, (Spot){0, -1}, LONGEST_ROPE);
    Rect post = {stance.at.x - 1.5f, stance.at.y - 4, 3, (float)(down * TILE_PIXELS) - 4};
    Paint paint = {.fill = color_darker(stance.tint, 0.15f), .low = color_darker(stance.tint, 0.4f)};
    if (down) {
        CourseTile ground = *dash_tile_shown(course, tile.x, tile.y + down);
        if (ground.run)
            post.height += dash_slope_start(ground) - dash_slope_rise(ground) / 2;
        draw_box(list, post, 0, paint);
    } else if (up) {
        float length = (float)((up - 1) * TILE_PIXELS);
        draw_box(list, (Rect){stance.at.x - 0.5f, post.y - 4 - length, 1, length}, 0, paint);
    } else {
        stance.tint = is_left_end ? PINK : SUN;
        draw_figure(list, "ledge-balloon", stance);
    }
}

/* A haze, and in every other tile a seed that sways as it rises, three tiles a second. */
static void draw_wind(DrawList *list, int column, int row, float now)
{
    Rect place = dash_tile_rect(column, row);
    float tiles_risen = now * 3 + scatter(column);
    draw_box(list, place, 0, (Paint){.fill = 0xffffff30u});
    if ((row + (int)tiles_risen + column) % 2 == 0)
        return;
    float sway = 3 * wave(now + scatter(column), 0.6f);
    Point at = {place.x + 8 + sway, rect_bottom(place) - TILE_PIXELS * fmodf(tiles_risen, 1)};
    draw_figure(list, "seed", (Stance){.at = at, .scale = 0.12f});
}

bool dash_false_rock_shows(const Hero *hero, int column, int row)
{
    Rect place = dash_tile_rect(column, row);
    Point at = in_pixels(hero->x, hero->y);
    return fabsf(place.x - at.x) < FALSE_ROCK_SHOWS.x && fabsf(place.y - at.y) < FALSE_ROCK_SHOWS.y;
}

/* With a roof overhead and a wall to each side, the hero may be in a hidden room, and needs the way out. */
bool dash_false_rock_leads_out(const Course *course, const Hero *hero, int column, int row)
{
    Spot tile = {hero->x / TILE, (hero->y - 1) / TILE};
    return abs(column - tile.x) + abs(row - tile.y) <= WIDEST_ROOM
           && steps_to_ground(course, tile, (Spot){0, -1}, WIDEST_ROOM)
           && steps_to_ground(course, tile, (Spot){-1, 0}, WIDEST_ROOM)
           && steps_to_ground(course, tile, (Spot){1, 0}, WIDEST_ROOM);
}

/* From afar it has faint cracks. Then it opens, and whoever is shut in sees arrows that lead out. */
static void draw_false_rock(DrawList *list, const Dash *dash, int column, int row, Stance stance)
{
    bool leads_out = dash_false_rock_leads_out(&dash->course, &dash->race.hero, column, row);
    if (!leads_out && !dash_false_rock_shows(&dash->race.hero, column, row)) {
        stance.angle = 9 * scatter(column + 7 * row); /* no two alike */
        draw_figure(list, TILE_FIGURES[FALSE_ROCK], stance);
        return;
    }
    Rect opening = rect_inset(dash_tile_rect(column, row), -4, -0.3f); /* it covers the wall's outline too */
    draw_box(list, opening, 0, (Paint){.fill = dash_back_wall_color(&dash->course)});
    Point hero = in_pixels(dash->race.hero.x, dash->race.hero.y - TILE / 2);
    float right = stance.at.x - hero.x;
    float down = stance.at.y - hero.y;
    stance.angle = fabsf(right) > fabsf(down) ? atan2f(0, right) : atan2f(down, 0);
    if (leads_out && fabsf(right) + fabsf(down) > 2 * TILE_PIXELS)
        draw_figure(list, "current", stance);
}

/* It trembles, falls, and in the end swells back into place. */
static void draw_crumbling(DrawList *list, const Dash *dash, CourseTile tile, Stance stance, float now)
{
    enum { FALLING_TICKS = 40, SWELLING_TICKS = 15 };
    int age = dash_crumble_age(&dash->race, tile.item);
    int fallen = max_int(0, age - dash->tuning->tiles.crumble_ticks);
    int swollen = age - (dash->tuning->tiles.regrow_ticks - SWELLING_TICKS);
    if (swollen >= 0) {
        stance.scale *= (float)swollen / SWELLING_TICKS;
    } else if (fallen > FALLING_TICKS) {
        return;
    } else if (age > 0) {
        stance.at.x += 0.8f * wave(now, 14);
        stance.at.y += 0.12f * (float)(fallen * fallen);
    }
    draw_figure(list, "crumbling", stance);
}

int dash_blink_warning_ticks(const Dash *dash)
{
    enum { TICKS_BEFORE_OTHER_SET = 10 };
    return dash->tuning->tiles.beat_overlap_ticks + TICKS_BEFORE_OTHER_SET;
}

static void draw_blinking(DrawList *list, const Dash *dash, CourseTile tile, Stance stance)
{
    int ticks_left = dash_blink_left(dash, tile.kind);
    int shrinking_ticks = dash_blink_warning_ticks(dash);
    if (!ticks_left) {
        stance.tint = tile.kind == BLINK_FIRST ? PINK : SKY;
        draw_figure(list, "blink-off", stance);
        return;
    }
    stance.scale *= 0.7f + 0.3f * progress((float)ticks_left, (float)shrinking_ticks);
    draw_figure(list, TILE_FIGURES[tile.kind], stance);
}

/* The one that has just thrown the hero hops. */
static void draw_spring(DrawList *list, const DashView *view, Stance stance, float now)
{
    if (fabsf(stance.at.x - view->spring.x) < 1)
        stance.at.y -= 6 * hump(progress(now - view->sprang_at, 0.25f));
    draw_figure(list, "spring", stance);
}

/* The mat sags where the hero has bounced, and quivers back. Each tile is two lengths of it. */
static void draw_trampoline(DrawList *list, const DashView *view, Stance stance, float now)
{
    float age = now - view->sprang_at;
    float sag = 0;
    if (fabsf(stance.at.y - view->spring.y) < TILE_PIXELS)
        sag = MAT_SAG * wave(age + 0.03f, 4) * (1 - progress(age, MAT_QUIVER_SECONDS));
    draw_figure(list, "trampoline-legs", stance);
    Point points[3];
    for (int i = 0; i < 3; i++) {
        float x = stance.at.x + (float)((i - 1) * TILE_PIXELS) / 2;
        points[i] =
            (Point){x, stance.at.y - 6 + sag * (1 - progress(fabsf(x - view->spring.x), MAT_SAG_REACH))};
    }
    for (int i = 0; i < 2; i++)
        draw_line(list, points[i], points[i + 1], 5,
                  (Paint){.fill = i == 0 ? TOMATO : SUN, .line = INK, .line_width = 0.9f});
}

/* Its pennant droops at half mast until the hero passes, and then runs up the pole. */
static void draw_flag(DrawList *list, bool is_passed, Stance stance, float age)
{
    float raised = is_passed ? ease_pop(progress(age, FLAG_RAISING_SECONDS)) : 0;
    stance.tint = is_passed ? LEAF : CREAM;
    Stance pennant = stance;
    pennant.at.y += 12 * (1 - raised);
    draw_figure(list, "pennant", pennant);
    draw_figure(list, "flagpole", stance);
}

/* A flag counts from any height, so a beam rises from each that is waiting, even if it is out of sight. */
static void draw_flag_beams(DrawList *list, const Dash *dash, Rect seen, float seconds)
{
    enum { SPARK_SPACING = 28 }; /* pixels */
    for (int flag = 1; flag < dash->course.flag_count; flag++) {
        Spot foot = dash->course.flags[flag];
        Point at = in_pixels(foot.x, foot.y);
        if (flag == dash->race.flag || at.x < seen.x - TILE_PIXELS || at.x > rect_right(seen) + TILE_PIXELS)
            continue;
        Spot tile = {foot.x / TILE, foot.y / TILE - 1};
        int roof = steps_to_ground(&dash->course, tile, (Spot){0, -1}, tile.y);
        float top = roof ? at.y - (float)(roof * TILE_PIXELS) : seen.y;
        draw_box(list, (Rect){at.x - 5, top, 10, at.y - top}, 0, (Paint){.fill = 0xffe06868u, .blur = 3});
        for (int spark = 1; spark * SPARK_SPACING < (int)(at.y - top); spark++) {
            float y = at.y - SPARK_SPACING * ((float)spark - 1 + fmodf(seconds, 1));
            draw_star(list, (Point){at.x + 3 * wave(y, 0.01f), y}, 3, 4, 0.4f, (Paint){.fill = WHITE});
        }
    }
}

static void draw_thing(const DashView *view, const Scene *scene, int column, int row)
{
    const Dash *dash = scene->state;
    Zone zone = dash->course.zone;
    DrawList *list = &scene->ui->draw;
    CourseTile tile = *dash_tile_shown(&dash->course, column, row);
    Rect place = dash_tile_rect(column, row);
    float now = dash_now(view, scene);
    Stance stance = stance_on(place, zone);
    /* Each column is a little later than the last, so a row of bones bobs in a wave. */
    stance.seconds = dash_flutter(view, scene) + (float)column / 9;
    switch (tile.kind) {
    case AIR:
    case ROCK:
    case START: break;
    case FLAG: draw_flag(list, dash->race.flag == tile.item, stance, now - view->flag_at); break;
    case LIFT: draw_figure(list, "track", stance); break;
    case SPRING: draw_spring(list, view, stance, now); break;
    case BOUNCER: draw_trampoline(list, view, stance, now); break;
    case CRUMBLING: draw_crumbling(list, dash, tile, stance, now); break;
    case BLINK_FIRST:
    case BLINK_SECOND: draw_blinking(list, dash, tile, stance); break;
    case WIND: draw_wind(list, column, row, now); break;
    case BELT_LEFT:
    case BELT_RIGHT: draw_belt(list, tile, place, now); break;
    case BONE:
    case GOLDEN_BONE:
    case STAR:
    case CRACKED:
    case IRON:
        if (!dash_is_gone(&dash->race, tile))
            draw_figure(list, TILE_FIGURES[tile.kind], stance);
        break;
    case FALSE_ROCK: draw_false_rock(list, dash, column, row, stance); break;
    default: dash_draw_untouched(list, tile, zone, place, stance.seconds);
    }
}

static void draw_lift(const DashView *view, const Scene *scene, int lift)
{
    const Dash *dash = scene->state;
    Spot from = dash_lift_at(dash, lift, view->last.clock);
    Spot to = dash_lift_at(dash, lift, dash->race.clock);
    Point at = {mix((float)from.x, (float)to.x, scene->blend) / PIXEL,
                mix((float)from.y, (float)to.y, scene->blend) / PIXEL};
    draw_figure(&scene->ui->draw, "lift",
                (Stance){.at = at, .scale = FIGURE_SCALE, .seconds = 4 * dash_flutter(view, scene)});
}

void dash_draw_things(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    TileRange range = dash_tiles_in(seen);
    float flutter = dash_flutter(view, scene);
    if (dash_flags_count_from_any_height(dash))
        draw_flag_beams(list, dash, seen, flutter);
    for (int row = range.top - LONGEST_POST; row <= range.bottom + LONGEST_ROPE; row++) {
        for (int column = range.left; column <= range.right; column++) {
            if (dash_tile_shown(&dash->course, column, row)->kind != LEDGE)
                continue;
            Stance stance = stance_on(dash_tile_rect(column, row), dash->course.zone);
            stance.seconds = flutter / 2 + scatter(column);
            draw_support(list, &dash->course, (Spot){column, row}, stance);
        }
    }
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            draw_thing(view, scene, column, row);
    for (int lift = 0; lift < dash->course.lift_count; lift++)
        draw_lift(view, scene, lift);
}
