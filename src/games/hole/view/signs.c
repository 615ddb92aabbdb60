/* What is drawn flat over places in the town: padlocks, the way out, names, and the numbers that fly up. */
#include "games/hole/view/view.h"

#include "media/motion.h"

static Point on_screen(const HoleView *view, Vec3 place)
{
    return camera_project(&view->camera, view->frame, place);
}

Label hole_seat_name(const HoleGame *game, int seat, Language language)
{
    if (seat && game->people >> seat & 1)
        return text_format(SAY(language, "상대 %d", "Rival %d"), seat);
    return seat ? text_format(SAY(language, "봇 %d", "Bot %d"), seat)
                : text_format("%s", SAY(language, "나", "You"));
}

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

/* One at every other sector's edge, saying which level opens the wall. */
static void draw_padlocks(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    const Zone *zone = zone_at(game->open_zone);
    float now = hole_now(view, scene), size = 26 + 10 * hump(progress(now - view->bumped_at, 0.3f));
    if (game->mode == HOLE_BATTLE || game->open_zone == ZONES - 1 || now - view->opened_at < 1.6f)
        return;
    for (int i = 0; i < zone->sectors; i += game->open_zone ? 2 : 1) {
        Vec3 place = point_in_zone(zone, 2 * STREET + 17, 360 * (float)i / (float)zone->sectors);
        if (!camera_sees(&view->camera, place, zone->unit))
            continue;
        Point at = on_screen(view, place), hole = rect_centre(view->frame);
        /* It rises rather than cover the hole, and shrinks away rather than poke out from behind the panels.
         */
        at.y = mix(at.y, hole.y - 80, progress(110 - hypotf(at.x - hole.x, at.y - hole.y), 50));
        float shown = progress(at.y - view->frame.y - 95, 15);
        if (shown <= 0)
            continue;
        Lens lens = draw_zoom(list, at, shown);
        Rect tag = rect_around(at, 96, 30);
        draw_box(list, tag, 15, (Paint){.fill = INK});
        hole_draw_padlock(list, rect_centre(cut_left(&tag, 32, 0)), size);
        draw_text(list,
                  text_format(SAY(scene->ui->language, "%d단계", "Level %d"),
                              (game->open_zone + 1) * LEVELS_PER_ZONE)
                      .text,
                  rect_inset(rect_moved(tag, -3, 0), 3, 0), (TextStyle){16, .color = WHITE});
        draw_restore(list, lens);
    }
}

static void draw_way_out(const HoleView *view, const Scene *scene)
{
    const Hole *hole = ((const HoleGame *)scene->state)->holes;
    Vec3 place = hole_shown_place(scene, hole),
         outward = square3(place) > 0 ? unit3(place) : (Vec3){0, 0, -1};
    float drift = scene->ui->calm ? 0.5f : fmodf(1.5f * hole_now(view, scene), 1);
    for (int i = 0; i < 3; i++) {
        float step = (float)i + drift;
        Point from = on_screen(view, place),
              at = on_screen(view, along3(place, outward, hole_radius(hole) * (1.45f + 0.55f * step)));
        Lens lens = draw_fade(&scene->ui->draw, min_float(1, 2 * hump(step / 3)));
        draw_star(&scene->ui->draw, at, 20, 3, 0.5f,
                  (Paint){SUN, ORANGE, INK, 3, .angle = atan2f(at.x - from.x, from.y - at.y)});
        draw_restore(&scene->ui->draw, lens);
    }
}

/* A mark says which of the two could swallow the other, so that it does not take an eye for sizes. */
static void draw_rival_name(const HoleView *view, const Scene *scene, int seat)
{
    const Hole *own = ((const HoleGame *)scene->state)->holes, *rival = &own[seat];
    Language language = scene->ui->language;
    Vec3 place = hole_shown_place(scene, rival);
    if (rival->away_ticks || !camera_sees(&view->camera, place, hole_radius(rival)))
        return;
    Point at = on_screen(view, along3(place, (Vec3){0, 0, -1.3f}, hole_radius(rival)));
    const char *mark = hole_can_swallow(rival, own)   ? SAY(language, " 위험!", " Run!")
                       : hole_can_swallow(own, rival) ? SAY(language, " 냠냠", " Yum!")
                                                      : "";
    draw_text(&scene->ui->draw,
              text_format("%s%s", hole_seat_name(scene->state, seat, language).text, mark).text,
              rect_around((Point){at.x, at.y - 10}, 160, 22),
              (TextStyle){20, color_lighter(SEAT_COLORS[seat], 0.6f), .outline = INK});
}

/* One number that swells with each pop in a row, and then floats away. */
static void draw_tally(const HoleView *view, const Scene *scene, Point at)
{
    float age = ((float)(POP_TICKS - view->pop_wait) + scene->blend) / TICKS_PER_SECOND,
          leaving = progress(age - 0.6f, 0.3f);
    float size = (22 + 1.5f * (float)min_int(view->pops_in_a_row, 12)) * (1.3f - 0.3f * progress(age, 0.1f));
    if (view->tally < EXPERIENCE_PARTS || leaving == 1)
        return;
    Lens lens = draw_fade(&scene->ui->draw, 1 - leaving);
    draw_text(&scene->ui->draw, text_format("+%s", text_number(view->tally / EXPERIENCE_PARTS).text).text,
              rect_around((Point){at.x, at.y + 18 - 24 * leaving}, 300, size),
              (TextStyle){size, 0xfff3b8ffu, SUN, .outline = INK});
    draw_restore(&scene->ui->draw, lens);
}

void hole_draw_signs(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    DrawList *list = &scene->ui->draw;
    const Hole *hole = game->holes;
    float now = hole_now(view, scene), age = now - view->grew_at;
    Lens outside = draw_as_scenery(list);
    draw_padlocks(view, scene);
    if (view->shows_way_out && game->has_begun && !game->is_over)
        draw_way_out(view, scene);
    for (int seat = 1; seat < game->seats; seat++)
        draw_rival_name(view, scene, seat);

    Vec3 place = hole_shown_place(scene, hole);
    Point middle = on_screen(view, place),
          top = on_screen(view, along3(place, (Vec3){0, 0, -1.3f}, hole_radius(hole)));
    draw_tally(view, scene, on_screen(view, along3(place, (Vec3){0, 0, 1.25f}, hole_radius(hole))));
    if (view->is_pulling)
        draw_circle(list, view->pointer.at, 17,
                    (Paint){.fill = color_faded(WHITE, 0.35f), .line = WHITE, .line_width = 3});
    Lens lens = draw_shift(list, middle.x, middle.y);
    particles_draw(&view->particles, list, now);
    draw_restore(list, lens);
    float size = 32 * ease_pop(progress(age, 0.25f)) * progress(1 - age, 0.15f);
    if (size > 1)
        draw_text(list, text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), hole->level).text,
                  rect_around((Point){top.x, top.y - 16 - 20 * ease_out(age)}, 300, size),
                  (TextStyle){size, WHITE, 0xa8f0ffffu, .outline = INK});
    draw_restore(list, outside);
}
