/* What is drawn flat over places in the town: padlocks, the way out, names, and the numbers that fly up.
 * Each takes only room that is still free, so they are drawn in order of importance. */
#include "games/hole/view/view.h"

#include "media/motion.h"

/* In a hole's radii from its centre, toward the bottom of the screen. */
static const float OVER_HOLE = -1.3f, UNDER_HOLE = 1.25f;
/* In the screen's units. */
static const float TAG_WIDTH = 96, TAG_HEIGHT = 30;
static const float MOST_NUDGE = 80; /* a sign that would have to go further from its place is left out */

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

    Rect tag = rect_around(at, TAG_WIDTH, TAG_HEIGHT);
    draw_box(list, tag, tag.height / 2, (Paint){.fill = INK});
    Rect left_end = cut_left(&tag, 32, 0);
    hole_draw_padlock(list, rect_centre(left_end), size);
    draw_text(list, level.text, rect_inset(rect_moved(tag, -3, 0), 3, 0),
              (TextStyle){.size = 16, .color = WHITE});
}

/* A tag rises rather than cover the hole, and shrinks away rather than be cut off at the screen's edge. */
static void place_wall_tag(const HoleView *view, const Scene *scene, const SignSpace *space, Point at)
{
    const float rises_within = 110, rising_distance = 50, risen_height = 80; /* from the hole */
    const float shrinking_distance = 15, padlock_overhang = 4;
    Point hole = rect_centre(view->frame);
    float distance = hypotf(at.x - hole.x, at.y - hole.y);
    at.y = mix(at.y, hole.y - risen_height, progress(rises_within - distance, rising_distance));
    Rect rect = rect_around(at, TAG_WIDTH, TAG_HEIGHT + 2 * padlock_overhang);
    float scale = progress(sign_margin(space, rect), shrinking_distance);
    if (scale <= 0 || !find_room_for_sign(space, &rect, 0, TAG_HEIGHT / 2))
        return;
    Lens lens = draw_zoom(&scene->ui->draw, rect_centre(rect), scale);
    draw_wall_tag(view, scene, rect_centre(rect));
    draw_restore(&scene->ui->draw, lens);
}

/* One at every other sector's edge; the first zone is small, and has one at each. */
static void draw_wall_tags(const HoleView *view, const Scene *scene, const SignSpace *space)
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
            place_wall_tag(view, scene, space, on_screen(view, place));
    }
}

/* Arrowheads that drift away from the hole, fading in and out. */
static void draw_guide(const HoleView *view, const Scene *scene, const SignSpace *space)
{
    enum { ARROWS = 3 };
    const float first_radii = 1.45f, radii_apart = 0.55f, steps_a_second = 1.5f, arrow_size = 20;
    const HoleGame *game = scene->state;
    const Hole *hole = &game->holes[0];
    DrawList *list = &scene->ui->draw;
    Vec3 place = hole_shown_place(scene, hole);
    float drift = 0.5f;
    if (!scene->ui->calm)
        drift = fmodf(steps_a_second * hole_now(view, scene), 1);

    /* They may touch each other, so all find room before any is drawn. */
    Point points[ARROWS];
    bool fits[ARROWS];
    for (int i = 0; i < ARROWS; i++) {
        float distance = hole_radius(hole) * (first_radii + radii_apart * ((float)i + drift));
        points[i] = on_screen(view, along3(place, unit3(view->guide), distance));
        fits[i] = sign_fits(space, rect_around(points[i], 2 * arrow_size, 2 * arrow_size));
    }
    Point from = on_screen(view, place);
    for (int i = 0; i < ARROWS; i++) {
        if (!fits[i])
            continue;
        Paint paint = {.fill = SUN, .low = ORANGE, .line = INK, .line_width = 3};
        paint.angle = atan2f(points[i].x - from.x, from.y - points[i].y);
        Lens lens = draw_fade(list, min_float(1, 2 * hump(((float)i + drift) / ARROWS)));
        draw_star(list, points[i], arrow_size, 3, 0.5f, paint); /* of three points: a triangle */
        draw_restore(list, lens);
    }
}

/* A line of outlined text, as near to `at` as there is room. One that is too wide for the screen shrinks. */
static void draw_sign(const Scene *scene, const SignSpace *space, const char *text, Point at, TextStyle style,
                      float most_up, float most_down)
{
    const float widest_share = 0.9f;
    float width = text_width(span_of(text), FACE_ROUND, style.size);
    Rect rect = rect_around(at, min_float(width, widest_share * space->area.width), style.size);
    style.outline = INK;
    if (find_room_for_sign(space, &rect, most_up, most_down))
        draw_text(&scene->ui->draw, text, rect, style);
}

/* Over the hole or under it, as asked; but while there are arrows, on the side away from them. `drift` is how
 * far it has moved away from the hole. */
static void draw_own_sign(const HoleView *view, const Scene *scene, const SignSpace *space, const char *text,
                          TextStyle style, bool is_over_hole, float drift)
{
    const float clearly_upright = 0.3f; /* of the guide's length */
    const HoleGame *game = scene->state;
    if (fabsf(view->guide.z) > clearly_upright * length3(view->guide))
        is_over_hole = view->guide.z > 0;
    Point at = beside_hole(view, scene, &game->holes[0], is_over_hole ? OVER_HOLE : UNDER_HOLE);
    float away = style.size / 2 + drift;
    if (is_over_hole)
        draw_sign(scene, space, text, (Point){at.x, at.y - away}, style, MOST_NUDGE, drift);
    else
        draw_sign(scene, space, text, (Point){at.x, at.y + away}, style, drift, MOST_NUDGE);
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

static void draw_rival_name(const HoleView *view, const Scene *scene, const SignSpace *space, int seat)
{
    const float lift = 10, most_nudge = 130; /* enough to get out from under a panel */
    const HoleGame *game = scene->state;
    const Hole *rival = &game->holes[seat];
    Language language = scene->ui->language;
    if (rival->away_ticks > 0
        || !camera_sees(&view->camera, hole_shown_place(scene, rival), hole_radius(rival)))
        return;
    Label name = hole_seat_name(scene, seat);
    Label text = text_format("%s%s", name.text, advice_about(game, rival, &game->holes[0], language));
    Point at = beside_hole(view, scene, rival, OVER_HOLE);
    draw_sign(scene, space, text.text, (Point){at.x, at.y - lift},
              (TextStyle){.size = 20, .color = color_lighter(SEAT_COLORS[seat], 0.6f)}, most_nudge,
              most_nudge);
}

/* One number that swells with each pop in a row, and then floats away. */
static void draw_tally(const HoleView *view, const Scene *scene, const SignSpace *space)
{
    enum { MOST_SWELLING_POPS = 12 };
    const float least_size = 22, size_per_pop = 1.5f, drift = 16;
    const float settling_seconds = 0.1f, staying_seconds = 0.6f, leaving_seconds = 0.3f;
    float age = ((float)(POP_TICKS - view->pop_wait) + scene->blend) / TICKS_PER_SECOND; /* of the last pop */
    float gone = progress(age - staying_seconds, leaving_seconds);
    if (view->tally < EXPERIENCE_PARTS || gone == 1)
        return;
    float size = least_size + size_per_pop * (float)min_int(view->pops_in_a_row, MOST_SWELLING_POPS);
    size *= 1.3f - 0.3f * progress(age, settling_seconds); /* each pop makes it jump by 30% */
    Label text = text_format("+%s", text_number(view->tally / EXPERIENCE_PARTS).text);
    Lens lens = draw_fade(&scene->ui->draw, 1 - gone);
    draw_own_sign(view, scene, space, text.text, (TextStyle){.size = size, .color = 0xfff3b8ffu, .low = SUN},
                  false, drift * gone);
    draw_restore(&scene->ui->draw, lens);
}

/* It pops up, drifts off, and has shrunk away after a second. */
static void draw_cheer(const HoleView *view, const Scene *scene, const SignSpace *space, const char *text,
                       Color color, float since, bool is_over_hole)
{
    const float full_size = 32, drift = 20, popping_seconds = 0.25f, shrinking_seconds = 0.15f;
    float age = hole_now(view, scene) - since;
    float size = full_size * ease_pop(progress(age, popping_seconds)) * progress(1 - age, shrinking_seconds);
    if (size > 1)
        draw_own_sign(view, scene, space, text, (TextStyle){.size = size, .color = WHITE, .low = color},
                      is_over_hole, drift * ease_out(age));
}

void hole_draw_sparks(const HoleView *view, const Scene *scene)
{
    const float fingertip_radius = 17;
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    Lens lens = draw_as_scenery(list);
    if (view->is_pulling)
        draw_circle(list, view->pointer.at, fingertip_radius,
                    (Paint){.fill = color_faded(WHITE, 0.35f), .line = WHITE, .line_width = 3});
    Point middle = on_screen(view, hole_shown_place(scene, &game->holes[0]));
    draw_shift(list, middle.x, middle.y);
    particles_draw(&view->particles, list, hole_now(view, scene));
    draw_restore(list, lens);
}

void hole_draw_signs(const HoleView *view, const Scene *scene, size_t first_panel_item)
{
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    SignSpace space = {.list = list, .first_item = first_panel_item, .area = scene->area};
    Lens lens = draw_as_scenery(list);
    for (int seat = 1; seat < game->seats; seat++)
        draw_rival_name(view, scene, &space, seat);
    draw_wall_tags(view, scene, &space);
    if (square3(view->guide) > 0 && game->has_begun && !game->is_over)
        draw_guide(view, scene, &space);
    draw_cheer(view, scene, &space, hole_tell_gulp(scene, view->eaten_seat).text,
               SEAT_COLORS[view->eaten_seat], view->ate_at, false);
    draw_tally(view, scene, &space);
    Label level = text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), game->holes[0].level);
    if (!hole_mode_view((int)game->mode)->grows_quietly)
        draw_cheer(view, scene, &space, level.text, 0xa8f0ffffu, view->grew_at, true);
    draw_restore(list, lens);
}
