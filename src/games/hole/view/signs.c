/* What is drawn flat over places in the town: padlocks, the way out, names, and the numbers that fly up. */
#include "games/hole/view/view.h"

#include "media/motion.h"

/* In a hole's radii from its centre, toward the bottom of the screen. */
static const float OVER_HOLE = -1.3f, UNDER_HOLE = 1.25f;
static const float WIDE_ENOUGH = 300; /* for any line of text here */

static Point on_screen(const HoleView *view, Vec3 place)
{
    return camera_project(&view->camera, view->frame, place);
}

static Point beside_hole(const HoleView *view, const Scene *scene, const Hole *hole, float radii)
{
    return on_screen(view, along3(hole_shown_place(scene, hole), (Vec3){0, 0, radii}, hole_radius(hole)));
}

/* A white shackle with a dark edge, a golden body, and a keyhole. */
void hole_draw_padlock(DrawList *list, Point centre, float size)
{
    Rect shackle = rect_around((Point){centre.x, centre.y - 0.14f * size}, 0.62f * size, 0.78f * size);
    Rect body = rect_around((Point){centre.x, centre.y + 0.18f * size}, 0.88f * size, 0.64f * size);
    draw_box(list, shackle, 0.31f * size, (Paint){.line = INK, .line_width = 0.22f * size});
    draw_box(list, rect_inset(shackle, 0.06f * size, 0.06f * size), 0.25f * size,
             (Paint){.line = WHITE, .line_width = 0.1f * size});
    draw_box(list, body, 0.15f * size,
             (Paint){.fill = SUN, .low = ORANGE, .line = INK, .line_width = 0.07f * size});
    draw_circle(list, rect_centre(body), 0.1f * size, (Paint){.fill = INK});
}

/* A dark pill with a padlock at its left end, and the level that opens the wall. */
static void draw_wall_tag(const HoleView *view, const Scene *scene, Point at)
{
    const float usual_size = 26, swelling = 10, swelling_seconds = 0.3f; /* of the padlock, at a bump */
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    float since_bump = hole_now(view, scene) - view->bumped_at;
    float size = usual_size + swelling * hump(progress(since_bump, swelling_seconds));
    Label level =
        text_format(SAY(scene->ui->language, "%d단계", "Level %d"), first_level_of_zone(game->open_zone + 1));

    Rect tag = rect_around(at, 96, 30);
    draw_box(list, tag, tag.height / 2, (Paint){.fill = INK});
    Rect left_end = cut_left(&tag, 32, 0);
    hole_draw_padlock(list, rect_centre(left_end), size);
    draw_text(list, level.text, rect_inset(rect_moved(tag, -3, 0), 3, 0),
              (TextStyle){.size = 16, .color = WHITE});
}

/* A tag rises rather than cover the hole, and shrinks away rather than poke out from behind the panels. */
static void place_wall_tag(const HoleView *view, const Scene *scene, Point at)
{
    const float rises_within = 110, rising_distance = 50, risen_height = 80; /* from the hole */
    const float panels_height = 95, shrinking_distance = 15;
    Point hole = rect_centre(view->frame);
    float distance = hypotf(at.x - hole.x, at.y - hole.y);
    at.y = mix(at.y, hole.y - risen_height, progress(rises_within - distance, rising_distance));
    float scale = progress(at.y - view->frame.y - panels_height, shrinking_distance);
    if (scale <= 0)
        return;
    Lens lens = draw_zoom(&scene->ui->draw, at, scale);
    draw_wall_tag(view, scene, at);
    draw_restore(&scene->ui->draw, lens);
}

/* One at every other sector's edge; the first zone is small, and has one at each. */
static void draw_wall_tags(const HoleView *view, const Scene *scene)
{
    enum { JUST_PAST_WALL = 2 * STREET + 17 }; /* hundredths of the zone's unit */
    const HoleGame *game = scene->state;
    bool is_last_wall = !hole_has_gates(game) || game->open_zone == ZONES - 1;
    bool is_moving = hole_now(view, scene) - view->opened_at < OPENING_SECONDS;
    if (is_last_wall || is_moving)
        return;
    const Zone *zone = hole_zone(game, game->open_zone);
    int step = game->open_zone == 0 ? 1 : 2;
    for (int i = 0; i < zone->sectors; i += step) {
        Vec3 place = point_in_zone(zone, JUST_PAST_WALL, 360 * (float)i / (float)zone->sectors);
        if (camera_sees(&view->camera, place, zone->unit))
            place_wall_tag(view, scene, on_screen(view, place));
    }
}

/* Arrowheads that drift outward from the hole, fading in and out. */
static void draw_way_out(const HoleView *view, const Scene *scene)
{
    enum { ARROWS = 3 };
    const float first_radii = 1.45f, radii_apart = 0.55f, steps_a_second = 1.5f, arrow_size = 20;
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    DrawList *list = &scene->ui->draw;
    Vec3 place = hole_shown_place(scene, hole);
    Vec3 outward = {0, 0, -1};
    if (square3(place) > 0)
        outward = unit3(place);
    float drift = 0.5f;
    if (!scene->ui->calm)
        drift = fmodf(steps_a_second * hole_now(view, scene), 1);

    Point from = on_screen(view, place);
    for (int i = 0; i < ARROWS; i++) {
        float step = (float)i + drift;
        float distance = hole_radius(hole) * (first_radii + radii_apart * step);
        Point at = on_screen(view, along3(place, outward, distance));
        Paint paint = {.fill = SUN, .low = ORANGE, .line = INK, .line_width = 3};
        paint.angle = atan2f(at.x - from.x, from.y - at.y);
        Lens lens = draw_fade(list, min_float(1, 2 * hump(step / ARROWS)));
        draw_star(list, at, arrow_size, 3, 0.5f, paint); /* of three points: a triangle */
        draw_restore(list, lens);
    }
}

/* It says which of the two could swallow the other, so that it does not take an eye for sizes. */
static const char *advice_about(const HoleGame *game, const Hole *rival, const Hole *own, Language language)
{
    if (hole_can_swallow(game, rival, own))
        return SAY(language, " 위험!", " Run!");
    if (hole_can_swallow(game, own, rival))
        return SAY(language, " 냠냠", " Yum!");
    return "";
}

static void draw_rival_name(const HoleView *view, const Scene *scene, int seat)
{
    const float width = 160, height = 22, lift = 10;
    const HoleGame *game = scene->state;
    const Hole *rival = &game->holes[seat];
    Language language = scene->ui->language;
    if (rival->away_ticks > 0
        || !camera_sees(&view->camera, hole_shown_place(scene, rival), hole_radius(rival)))
        return;
    Label name = hole_seat_name(scene, seat);
    Label text = text_format("%s%s", name.text, advice_about(game, rival, &game->holes[0], language));
    Point at = beside_hole(view, scene, rival, OVER_HOLE);
    draw_text(&scene->ui->draw, text.text, rect_around((Point){at.x, at.y - lift}, width, height),
              (TextStyle){.size = 20, .color = color_lighter(SEAT_COLORS[seat], 0.6f), .outline = INK});
}

/* One number that swells with each pop in a row, and then floats away. */
static void draw_tally(const HoleView *view, const Scene *scene, Point at)
{
    enum { MOST_SWELLING_POPS = 12 };
    const float least_size = 22, size_per_pop = 1.5f, drop = 18, rise = 24;
    const float settling_seconds = 0.1f, staying_seconds = 0.6f, leaving_seconds = 0.3f;
    float age = ((float)(POP_TICKS - view->pop_wait) + scene->blend) / TICKS_PER_SECOND; /* of the last pop */
    float gone = progress(age - staying_seconds, leaving_seconds);
    if (view->tally < EXPERIENCE_PARTS || gone == 1)
        return;
    float size = least_size + size_per_pop * (float)min_int(view->pops_in_a_row, MOST_SWELLING_POPS);
    size *= 1.3f - 0.3f * progress(age, settling_seconds); /* each pop makes it jump by 30% */
    Label text = text_format("+%s", text_number(view->tally / EXPERIENCE_PARTS).text);
    Rect rect = rect_around((Point){at.x, at.y + drop - rise * gone}, WIDE_ENOUGH, size);
    Lens lens = draw_fade(&scene->ui->draw, 1 - gone);
    draw_text(&scene->ui->draw, text.text, rect,
              (TextStyle){.size = size, .color = 0xfff3b8ffu, .low = SUN, .outline = INK});
    draw_restore(&scene->ui->draw, lens);
}

/* It pops up, rises, and has shrunk away after a second. */
static void draw_new_level(const HoleView *view, const Scene *scene, const Hole *hole)
{
    const float full_size = 32, lift = 16, rise = 20, popping_seconds = 0.25f, shrinking_seconds = 0.15f;
    float age = hole_now(view, scene) - view->grew_at;
    float size = full_size * ease_pop(progress(age, popping_seconds)) * progress(1 - age, shrinking_seconds);
    if (size <= 1)
        return;
    Label text = text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), hole->level);
    Point top = beside_hole(view, scene, hole, OVER_HOLE);
    Rect rect = rect_around((Point){top.x, top.y - lift - rise * ease_out(age)}, WIDE_ENOUGH, size);
    draw_text(&scene->ui->draw, text.text, rect,
              (TextStyle){.size = size, .color = WHITE, .low = 0xa8f0ffffu, .outline = INK});
}

void hole_draw_signs(const HoleView *view, const Scene *scene)
{
    const float fingertip_radius = 17;
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    DrawList *list = &scene->ui->draw;
    Lens outside = draw_as_scenery(list);
    draw_wall_tags(view, scene);
    if (view->shows_way_out && game->has_begun && !game->is_over)
        draw_way_out(view, scene);
    for (int seat = 1; seat < game->seats; seat++)
        draw_rival_name(view, scene, seat);
    draw_tally(view, scene, beside_hole(view, scene, hole, UNDER_HOLE));
    if (view->is_pulling)
        draw_circle(list, view->pointer.at, fingertip_radius,
                    (Paint){.fill = color_faded(WHITE, 0.35f), .line = WHITE, .line_width = 3});

    Point middle = on_screen(view, hole_shown_place(scene, hole));
    Lens lens = draw_shift(list, middle.x, middle.y);
    particles_draw(&view->particles, list, hole_now(view, scene));
    draw_restore(list, lens);
    draw_new_level(view, scene, hole);
    draw_restore(list, outside);
}
