/* Drawing what flies over the board: matched tiles, the emblem of a skill or a relic, and sparks. */
#include "games/duel/view/looks.h"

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

/* The middle of them; or of the board, if there are none. */
static Point middle_of(Cells cells, Rect board)
{
    if (!cells)
        return rect_centre(board);
    float count = (float)count_cells(cells);
    Point middle = {0};
    while (cells) {
        Point centre = rect_centre(duel_cell_rect(board, take_cell(&cells)));
        middle.x += centre.x / count;
        middle.y += centre.y / count;
    }
    return middle;
}

/* Its emblem and its name, on a tag that pops up, drifts upward and fades. */
static void draw_relic_tag(const Scene *scene, Relic relic, Rect tag, float done)
{
    const Look *look = &RELIC_LOOKS[relic];
    DrawList *list = &scene->ui->draw;
    Lens lens = draw_fade(list, progress(1 - done, 0.2f));
    if (!scene->ui->calm) {
        draw_shift(list, 0, -0.5f * tag.height * ease_out(done));
        draw_zoom(list, rect_centre(tag), 0.3f + 0.7f * ease_pop(progress(done, 0.15f)));
    }
    draw_box(list, tag, tag.height / 2, (Paint){.fill = NIGHT, .line = SUN, .line_width = 2.5f});
    Rect disc = rect_scaled(cut_left(&tag, tag.height, 2), 1.2f);
    draw_oval(list, disc, (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 2});
    draw_emblem(list, look->figure, rect_scaled(disc, 0.8f), look->color);
    draw_text(list, look->name[scene->ui->language], rect_inset(rect_moved(tag, -2, 0), 4, 0),
              (TextStyle){.size = tag.height * 0.6f, .color = WHITE});
    draw_restore(list, lens);
}

/* By the tiles that the first of them worked on, and one under another. They keep to the foot of the board,
 * since "Cascade!" and "Go again!" float up from its middle. */
static void draw_acting_relics(const DuelView *view, const Scene *scene, Rect board, int seat)
{
    float height = clamp_float(board.width / 11, 26, 42);
    Point at = {0};
    bool is_first = true;
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++) {
        if (!duel_relic_is_acting(view, seat, relic))
            continue;
        if (is_first) {
            at = middle_of(view->acted_on[relic], board);
            at.y = max_float(at.y, board.y + 0.68f * board.height);
        }
        is_first = false;
        const char *name = RELIC_LOOKS[relic].name[scene->ui->language];
        Rect tag = rect_around(at, height * (1.7f + text_width(span_of(name), FACE_ROUND, 0.6f)), height);
        tag.x = clamp_float(tag.x, board.x, rect_right(board) - tag.width);
        draw_relic_tag(scene, relic, tag,
                       progress(duel_now(view, scene) - view->acted_at[seat][relic], ACTING_SECONDS));
        at.y += 1.25f * height;
    }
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
    for (int seat = 0; seat < DUEL_SEATS && !scene->paused; seat++)
        draw_acting_relics(view, scene, layout.board, seat);
    draw_restore(list, lens);
}
