/* Drawing what flies over the board: matched tiles, the emblem of a skill, and sparks. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

/* It gathers speed along an arc, spinning, and is largest at the top. */
static void draw_flight(DrawList *list, Flight flight, DuelLayout layout, float now)
{
    float done = (now - flight.born) / FLIGHT_SECONDS;
    if (done < 0 || done >= 1)
        return;
    float tile = layout.board.width / DUEL_SIDE;
    Point from = rect_centre(duel_cell_rect(layout.board, flight.cell));
    Point to = rect_centre(layout.portraits[flight.seat]);
    float way = done * done;
    Stance stance = {
        .at = {mix(from.x, to.x, way), mix(from.y, to.y, way) - tile * hump(done)},
        .scale = tile / 130 * (1 + 0.4f * hump(done)),
        .angle = done * 5,
    };
    draw_figure(list, TILE_LOOKS[flight.kind].figure, stance);
}

/* Its emblem pops up on a star in the first quarter of the phase, and is gone by the last. */
static void draw_casting(const Scene *scene, Rect board)
{
    const Duel *duel = scene->state;
    const Look *look = &SKILL_LOOKS[duel->cast];
    DrawList *list = &scene->ui->draw;
    float done = duel_phase_progress(scene);
    float scale = ease_pop(progress(done, 0.25f)) * progress(0.75f - done, 0.15f);
    Paint star = {.fill = WHITE, .low = look->color, .line = INK, .line_width = 3};
    if (!scene->ui->calm)
        star.angle = done;
    draw_star(list, rect_centre(board), 96 * scale, 12, 0.72f, star);
    draw_emblem(list, look->figure, rect_around(rect_centre(board), 110 * scale, 110 * scale), SUN);
}

void duel_draw_effects(const DuelView *view, const Scene *scene, DuelLayout layout)
{
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    float now = duel_now(view, scene);
    for (int i = 0; i < MOST_FLIGHTS; i++)
        draw_flight(list, view->flights[i], layout, now);
    if (duel->phase == DUEL_CASTING && !scene->paused)
        draw_casting(scene, layout.board);
    Lens lens = draw_as_scenery(list); /* numbers may float off the screen */
    particles_draw(&view->particles, list, now);
    draw_restore(list, lens);
}
