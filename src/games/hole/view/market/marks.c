/* What is drawn flat over things: a pin on what is wanted, a cross on what is forbidden, and pointers to what
 * is off the screen. They differ in shape, so none needs its colour. Lengths are the screen's units. */
#include "base/memory.h"
#include "games/hole/view/market/parts.h"
#include "media/motion.h"

enum {
    MOST_POINTERS = 3,
    MOST_PINS_AT_A_FEAST = 15, /* while more is left, all that is seen is wanted */
};
static const float PIN_SIZE = 9, BAN_RADIUS = 9, TAG_RADIUS = 12, POINTER_SIZE = 11, POINTER_MARGIN = 14;
static const float BUTTON_ROOM = 56; /* on a low screen, a button of the cabinet's is beside the room's top */
static const float BAN_WITHIN = 2.2f, BAN_FADING = 0.8f; /* the hole's radii, from its rim */
static const float DARK_WITHIN = 1.2f;                   /* metres from the dark: it is then in danger */

void market_draw_pin(DrawList *list, Point tip, float size)
{
    draw_star(list, (Point){tip.x, tip.y - size}, size, 3, 0.5f,
              (Paint){.fill = WHITE, .line = INK, .line_width = size / 5, .angle = PI});
}

void market_draw_ban(DrawList *list, Point centre, float radius)
{
    draw_circle(list, centre, radius, (Paint){.fill = TOMATO, .line = INK, .line_width = radius / 5});
    draw_icon(list, ICON_CROSS, centre, 1.05f * radius, WHITE);
}

void market_draw_star(DrawList *list, Point centre, float radius, StarState state)
{
    Paint paint = {.fill = WHITE, .line = INK, .line_width = radius / 7};
    if (state == STAR_EARNED)
        paint = (Paint){.fill = SUN, .low = ORANGE, .line = INK, .line_width = radius / 5};
    else if (state == STAR_LOST)
        paint = (Paint){.fill = SAND, .line = FADED_INK, .line_width = radius / 7};
    draw_star(list, centre, radius, 5, 0.52f, paint);
    if (state == STAR_LOST)
        draw_icon(list, ICON_CROSS, centre, radius, INK);
}

void market_draw_flag(DrawList *list, Point centre, float radius)
{
    draw_circle(list, centre, radius, (Paint){.fill = WHITE, .line = INK, .line_width = 2});
    draw_icon(list, ICON_FLAG, centre, 1.1f * radius, INK);
}

static void draw_tag(DrawList *list, Point foot, const char *text, Color color)
{
    Point centre = {foot.x, foot.y - TAG_RADIUS};
    draw_circle(list, centre, TAG_RADIUS, (Paint){.fill = color, .line = INK, .line_width = 2});
    draw_text(list, text, rect_around(centre, 2 * TAG_RADIUS, 2 * TAG_RADIUS), (TextStyle){.size = 16});
}

static Vec3 place_of(const HoleGame *game, int id)
{
    return physics_body(game->town.world, id)->motion.position;
}

static float distance_from_hole(const HoleGame *game, Vec3 place)
{
    return length2(place.x - game->holes[0].place.x, place.z - game->holes[0].place.z);
}

static float distance_from_dark(const HoleGame *game, Vec3 place)
{
    return hole_wall(game) - length2(place.x, place.z);
}

static Point point_over(const HoleView *view, const Scene *scene, int id)
{
    const HoleGame *game = scene->state;
    const Kind *kind = game->town.things[id].kind;
    const Motion3 *motion = &physics_body(game->town.world, id)->motion;
    Vec3 top = along3(motion->position, motion->velocity, -hole_seconds_behind(scene));
    top.y += kind->size.y / 2 + kind->girth / 2; /* from above, its far edge looks higher than its top */
    return camera_project(&view->camera, view->frame, top);
}

/* The role of what tops the tower that it is in; or THING_SPARE, if nothing that has a mark is over it. */
static ErrandRole role_overhead(const HoleGame *game, int id)
{
    const ErrandItem *items = game->market->items;
    const Kind *kind = game->town.things[id].kind;
    for (int other = game->town.count - 1; other > id; other--) {
        Vec3 way = sub3(place_of(game, other), place_of(game, id));
        if (items[other].role != THING_SPARE && !items[other].is_done && way.y > kind->size.y / 2
            && length2(way.x, way.z) < kind->girth)
            return items[other].role;
    }
    return THING_SPARE;
}

/* A tower has one pin: at its top or, if something else is there, at its foot. */
static bool has_pin(const HoleGame *game, int id)
{
    ErrandRole overhead = role_overhead(game, id);
    bool is_on_ground = place_of(game, id).y < game->town.things[id].kind->size.y;
    return overhead == THING_SPARE || (overhead != THING_WANTED && is_on_ground);
}

static void mark_wanted(const HoleView *view, const Scene *scene, int id, Point at)
{
    const float bob = 2, bobs_a_second = 1.3f;
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    if (game->market->errand.goal == GOAL_SUM) {
        draw_tag(list, at, text_format("%d", game->market->items[id].worth).text, CREAM);
    } else if (game->market->errand.goal == GOAL_HERD) {
        market_draw_flag(list, (Point){at.x, at.y - BAN_RADIUS}, BAN_RADIUS);
    } else if (market_dusk(game) > 0 && distance_from_dark(game, place_of(game, id)) < DARK_WITHIN) {
        draw_tag(list, at, "!", ORANGE);
    } else if (!market_fits(game, id)) {
        hole_draw_padlock(list, (Point){at.x, at.y - TAG_RADIUS}, 2 * TAG_RADIUS);
    } else if (has_pin(game, id)) {
        if (!scene->ui->calm)
            at.y += bob * wave(hole_now(view, scene) + scatter(id), bobs_a_second);
        market_draw_pin(list, at, PIN_SIZE);
    }
}

/* Before the start, every one is shown. After it, only those that the hole is near. */
static void mark_forbidden(const Scene *scene, int id, Point at)
{
    const HoleGame *game = scene->state;
    float gap = distance_from_hole(game, place_of(game, id)) - hole_radius(&game->holes[0])
                - game->town.things[id].kind->girth;
    float size = game->has_begun ? progress(BAN_WITHIN - gap / hole_radius(&game->holes[0]), BAN_FADING) : 1;
    if (market_is_out_of_danger(game, id) && game->market->errand.top_level > 0 && game->has_begun)
        return; /* the hole may pass under it, as yet */
    if (size > 0 && role_overhead(game, id) == THING_SPARE)
        market_draw_ban(&scene->ui->draw, at, size * BAN_RADIUS);
}

static bool is_in_play(const HoleGame *game, int id)
{
    const BodyState *body = physics_body(game->town.world, id);
    return body->hole < 0 && distance_from_dark(game, body->motion.position) > 0;
}

/* Those of one frame. */
typedef struct {
    const HoleView *view;
    DrawList *list;
    Rect room, covered;
    float buttons_left;
    Point places[MOST_POINTERS + 2]; /* with those to the pouch and the pen */
    int count;
} Pointers;

static bool is_on_screen(const Pointers *pointers, Vec3 place)
{
    Point at = camera_project(&pointers->view->camera, pointers->view->frame, place);
    return rect_contains(pointers->room, at) && !rect_contains(pointers->covered, at);
}

/* A pin with a shaft. `way` has a length of 1. */
static void draw_arrow(DrawList *list, Point at, Point way)
{
    const float shaft_length = 17, shaft_width = 5, outline = 2;
    Point tail = {at.x - shaft_length * way.x, at.y - shaft_length * way.y};
    draw_line(list, tail, at, shaft_width + 2 * outline, (Paint){.fill = INK});
    draw_star(list, at, POINTER_SIZE, 3, 0.5f,
              (Paint){.fill = WHITE, .line = INK, .line_width = outline, .angle = atan2f(way.x, -way.y)});
    draw_line(list, tail, at, shaft_width, (Paint){.fill = WHITE});
}

/* At the edge of the room, on the line from its middle; unless another is there already. */
static void draw_pointer(Pointers *pointers, Vec3 place, ErrandRole role)
{
    Rect room = rect_inset(pointers->room, POINTER_MARGIN, POINTER_MARGIN);
    Point at = camera_project(&pointers->view->camera, pointers->view->frame, place);
    Point middle = rect_centre(room);
    Point way = {at.x - middle.x, at.y - middle.y};
    float beyond = max_float(2 * fabsf(way.x) / room.width, 2 * fabsf(way.y) / room.height);
    Point edge = {middle.x + way.x / beyond, middle.y + way.y / beyond};
    if (rect_contains(rect_inset(pointers->covered, -POINTER_MARGIN, -POINTER_MARGIN), edge)) {
        if (edge.x > room.x + POINTER_MARGIN) /* it is on the top edge, and keeps to that */
            edge.x = rect_right(pointers->covered) + POINTER_MARGIN;
        else
            edge.y = rect_bottom(pointers->covered) + POINTER_MARGIN;
    }
    if (edge.y < room.y + BUTTON_ROOM)
        edge.x = min_float(edge.x, pointers->buttons_left - POINTER_MARGIN);
    for (int i = 0; i < pointers->count; i++)
        if (hypotf(edge.x - pointers->places[i].x, edge.y - pointers->places[i].y) < 2 * POINTER_SIZE)
            return;
    if (pointers->count == COUNT_OF(pointers->places))
        return;
    pointers->places[pointers->count++] = edge;

    float length = hypotf(way.x, way.y);
    way = (Point){way.x / length, way.y / length};
    Point badge = {edge.x - 2 * POINTER_SIZE * way.x, edge.y - 2 * POINTER_SIZE * way.y};
    draw_arrow(pointers->list, edge, way);
    if (role == THING_POUCH)
        market_draw_star(pointers->list, badge, POINTER_SIZE, STAR_EARNED);
    else if (role == THING_SCENERY) /* the pen */
        market_draw_flag(pointers->list, badge, POINTER_SIZE);
}

/* The lower, the sooner it should be fetched. */
static float urgency_of(const HoleGame *game, int id)
{
    if (game->market->errand.last_wall < game->market->errand.wall)
        return distance_from_dark(game, place_of(game, id));
    return distance_from_hole(game, place_of(game, id));
}

/* To the few most urgent. Each is taken off the list as it is found. */
static void point_at_wanted(Pointers *pointers, const HoleGame *game, int *ids, int count)
{
    for (int tried = 0; tried < MOST_POINTERS && count > 0; tried++) {
        int first = 0;
        for (int i = 1; i < count; i++)
            if (urgency_of(game, ids[i]) < urgency_of(game, ids[first]))
                first = i;
        draw_pointer(pointers, place_of(game, ids[first]), THING_WANTED);
        count--;
        ids[first] = ids[count];
    }
}

static void mark_pen(Pointers *pointers, Vec3 pen)
{
    const float radius = 14;
    const HoleView *view = pointers->view;
    if (is_on_screen(pointers, pen))
        market_draw_flag(pointers->list, camera_project(&view->camera, view->frame, pen), radius);
    else
        draw_pointer(pointers, pen, THING_SCENERY);
}

void market_draw_marks(const HoleView *view, const Scene *scene, Rect room, Rect covered)
{
    const HoleGame *game = scene->state;
    const Errand *errand = &game->market->errand;
    DrawList *list = &scene->ui->draw;
    Headway headway = market_headway(game, EVERY_STEP);
    bool has_pins = errand->goal != GOAL_EVERYTHING || headway.needed - headway.done <= MOST_PINS_AT_A_FEAST;
    Pointers pointers = {
        .view = view, .list = list, .room = room, .covered = covered, .buttons_left = rect_right(room)};
    pointers.room.width = max_float(room.width, view->frame.width - 2 * (room.x - view->frame.x));
    int unseen[MOST_MARKET_THINGS], unseen_count = 0;

    Lens outside = draw_as_scenery(list);
    if (errand->goal == GOAL_HERD)
        mark_pen(&pointers, (Vec3){errand->pen.x, 0, errand->pen.z + errand->pen_radius / 2});
    for (int id = 0; id < game->town.count; id++) {
        ErrandRole role = market_role(game, id);
        if (role == THING_SCENERY || role == THING_SPARE || !is_in_play(game, id))
            continue;
        Point at = point_over(view, scene, id);
        bool is_seen = is_on_screen(&pointers, place_of(game, id));
        if (role == THING_FORBIDDEN)
            mark_forbidden(scene, id, at);
        else if (role == THING_POUCH && is_seen)
            market_draw_star(list, (Point){at.x, at.y - PIN_SIZE}, PIN_SIZE, STAR_EARNED);
        else if (role == THING_POUCH)
            draw_pointer(&pointers, place_of(game, id), role);
        else if (has_pins && is_seen)
            mark_wanted(view, scene, id, at);
        else if (has_pins)
            unseen[unseen_count++] = id;
    }
    point_at_wanted(&pointers, game, unseen, unseen_count);
    draw_restore(list, outside);
}
